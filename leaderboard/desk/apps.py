from django.contrib.admin import apps


class DeskAdminConfig(apps.AdminConfig):
    default_site = "leaderboard.desk.site.DeskSite"
