from django.urls import include, path, re_path

from leaderboard.api import views

# Days are read by the views, so that an impossible date is refused as `no_deal` too.
urlpatterns = [
    path("v1/results/", views.Results.as_view()),
    path("v1/days/<str:day>/ranking/", views.DayRanking.as_view()),
    path("v1/days/<str:day>/result/", views.DayResult.as_view()),
    path("v1/me/", views.Me.as_view(), name="api-me"),
    path("v1/me/link/", views.Link.as_view()),
    path("v1/me/merge/", views.Merge.as_view()),
    path("v1/me/rejected/", views.Rejected.as_view()),
    path("v1/", include("leaderboard.api.circles.urls")),
    path("v1/schema/", views.OpenApi.as_view()),
    re_path("", views.unmatched),
]
