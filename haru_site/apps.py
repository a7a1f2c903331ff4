from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core import checks

from haru_site.checks import check_operator, check_sqlite


class HaruSiteConfig(AppConfig):
    name = "haru_site"

    def ready(self) -> None:
        from haru_site.lockout import clear_own_failures

        user_logged_in.connect(clear_own_failures)
        checks.register(check_sqlite)
        checks.register(check_operator, deploy=True)
