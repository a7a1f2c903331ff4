from django.urls import include, path

from leaderboard import views

urlpatterns = [
    path("ranking/", views.ranking, name="ranking"),
    path("ranking/<day:day>/", views.ranking, name="ranking-day"),
    path("ranking/<day:day>/watch/<int:result_id>/", views.watch, name="watch"),
    path("privacy/", views.privacy, name="privacy"),
    path("api/", include("leaderboard.api.urls")),
]
