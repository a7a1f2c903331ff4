from django.apps import AppConfig
from django.core import checks
from django.urls import register_converter

from game.days.checks import check_table
from game.pages.converters import DayConverter


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        register_converter(DayConverter, "day")
        checks.register(check_table)
