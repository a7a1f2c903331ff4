from django.urls import path

from game import offline, views

urlpatterns = [
    path("", views.today, name="today"),
    path("d/", views.pick_day, name="pick-day"),
    path("d/<day:day>/", views.day, name="day"),
    path("guide/", views.guide, name="guide"),
    path("offline/", offline.board, name="offline-board"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
]
