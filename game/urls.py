from django.urls import path

from game.pages import views

urlpatterns = [
    path("", views.today, name="today"),
    path("d/<day:day>/", views.day, name="day"),
    path("guide/", views.guide, name="guide"),
]
