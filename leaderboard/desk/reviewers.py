"""The ready-made group that can work the review desk and nothing else."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections

GROUP_NAME = "Reviewers"
PERMISSIONS = ("review", "view_decision", "view_rejectedreplay", "view_restriction", "view_result")


def create_reviewers_group(app_config: AppConfig, using: str, **kwargs: Any) -> None:
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return  # only some of the apps were migrated
    # Django's own receiver, which makes the permissions, may not have run yet.
    create_permissions(app_config, verbosity=0, using=using)
    group, _ = Group.objects.using(using).get_or_create(name=GROUP_NAME)
    group.permissions.add(
        *Permission.objects.using(using).filter(
            content_type__app_label=app_config.label, codename__in=PERMISSIONS
        )
    )
