from django.apps import AppConfig
from django.urls import register_converter

from game.converters import DayConverter


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        register_converter(DayConverter, "day")
