from django.urls import include, path

urlpatterns = [path("api/", include("leaderboard.api.urls"))]
