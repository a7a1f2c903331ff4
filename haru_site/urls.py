from django.contrib import admin
from django.urls import include, path

from haru_site import health
from haru_site.robots import robots

urlpatterns = [
    path("", include("game.urls")),
    path("", include("leaderboard.urls")),
    path("admin/", admin.site.urls),
    path(health.PATH, health.healthz, name="healthz"),
    path("robots.txt", robots),
]
