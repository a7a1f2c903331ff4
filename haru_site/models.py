from django.db import models


class Identity(models.Model):
    """One row, which tells this database from any other. A restore brings it along."""

    class Origin(models.TextChoices):
        NEW = "new"
        # Databases and backups once had no identity.
        UPGRADED = "upgraded"  # from such a database
        RESTORED = "restored"  # from such a backup

    token = models.CharField(max_length=32, primary_key=True)
    origin = models.CharField(max_length=8, choices=Origin)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.token
