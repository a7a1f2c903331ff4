from django.apps import AppConfig
from django.core import checks

from haru_site.checks import check_operator, check_sqlite


class HaruSiteConfig(AppConfig):
    name = "haru_site"

    def ready(self) -> None:
        checks.register(check_sqlite)
        checks.register(check_operator, deploy=True)
