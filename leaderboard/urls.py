from django.urls import include, path

from leaderboard import views
from leaderboard.pages import field

urlpatterns = [
    path("ranking/", views.ranking, name="ranking"),
    path("ranking/<day:day>/", views.ranking, name="ranking-day"),
    path("ranking/<day:day>/field/", field.field, name="field"),
    path("ranking/<day:day>/watch/<int:result_id>/", views.watch, name="watch"),
    path("privacy/", views.privacy, name="privacy"),
    path("api/", include("leaderboard.api.urls")),
]
