from django.urls import include, path

from leaderboard.pages import circles, field, me, ranking

MEMBERS_LINE = "circles/<int:circle_id>/<day:day>/watch/<int:result_id>/"

urlpatterns = [
    path("ranking/", ranking.ranking, name="ranking"),
    path("ranking/<day:day>/", ranking.ranking, name="ranking-day"),
    path("ranking/<day:day>/field/", field.field, name="field"),
    path("ranking/<day:day>/watch/par/", ranking.watch_par, name="watch-par"),
    path("ranking/<day:day>/watch/<int:result_id>/", ranking.watch, name="watch"),
    path("circles/", circles.circles, name="circles"),
    path("circles/new/", circles.new_circle, name="new-circle"),
    path("circles/<int:circle_id>/", circles.circles, name="circle"),
    path("circles/<int:circle_id>/<day:day>/", circles.circles, name="circle-day"),
    path(MEMBERS_LINE, ranking.watch, name="watch-member"),
    path(f"{MEMBERS_LINE}name/", circles.watched_name, name="watched-name"),
    # An invitation may have been cut short, or have swallowed the words that followed it.
    path("join/", circles.invitation),
    path("join/<path:text>", circles.invitation),
    path("me/", me.me, name="me"),
    path("link/", me.link, name="link"),
    path("privacy/", ranking.privacy, name="privacy"),
    path("api/", include("leaderboard.api.urls")),
]
