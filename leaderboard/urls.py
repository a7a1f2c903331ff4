from django.urls import include, path

from leaderboard import views
from leaderboard.pages import circles, field, me

urlpatterns = [
    path("ranking/", views.ranking, name="ranking"),
    path("ranking/<day:day>/", views.ranking, name="ranking-day"),
    path("ranking/<day:day>/field/", field.field, name="field"),
    path("ranking/<day:day>/watch/par/", views.watch_par, name="watch-par"),
    path("ranking/<day:day>/watch/<int:result_id>/", views.watch, name="watch"),
    path("circles/", circles.circles, name="circles"),
    path("circles/<int:circle_id>/", circles.circles, name="circle"),
    path("circles/<int:circle_id>/<day:day>/", circles.circles, name="circle-day"),
    # An invitation may have been cut short, or have swallowed the words that followed it.
    path("join/", circles.invitation),
    path("join/<path:text>", circles.invitation),
    path("me/", me.me, name="me"),
    path("link/", me.link, name="link"),
    path("privacy/", views.privacy, name="privacy"),
    path("api/", include("leaderboard.api.urls")),
]
