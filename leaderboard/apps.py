from django.apps import AppConfig
from django.core import checks
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class LeaderboardConfig(AppConfig):
    name = "leaderboard"
    verbose_name = _("Review desk")

    def ready(self) -> None:
        from leaderboard.desk.reviewers import create_reviewers_group
        from leaderboard.results import tally

        post_migrate.connect(create_reviewers_group, sender=self)
        post_migrate.connect(tally.install_triggers, sender=self)
        checks.register(tally.check_triggers, checks.Tags.database)
