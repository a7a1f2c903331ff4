from django.contrib import admin
from django.urls import include, path

from haru_site import offline
from haru_site.middleware import health
from haru_site.robots import robots

urlpatterns = [
    path("", include("game.urls")),
    path("", include("leaderboard.urls")),
    path("admin/", admin.site.urls),
    path(health.PATH, health.healthz, name="healthz"),
    path("offline/", offline.board, name="offline-board"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("robots.txt", robots),
]
