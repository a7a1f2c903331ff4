from django.contrib import admin
from django.contrib.auth.models import Group, User
from django.utils.translation import gettext_lazy as _

from leaderboard.desk.decisions import DecisionAdmin
from leaderboard.desk.held_names import HeldNameAdmin
from leaderboard.desk.rejected import RejectedReplayAdmin
from leaderboard.desk.restrictions import RestrictionAdmin
from leaderboard.desk.results import ResultAdmin
from leaderboard.models import Decision, HeldName, RejectedReplay, Restriction, Result

admin.site.register(RejectedReplay, RejectedReplayAdmin)
admin.site.register(Result, ResultAdmin)
admin.site.register(HeldName, HeldNameAdmin)
admin.site.register(Restriction, RestrictionAdmin)
admin.site.register(Decision, DecisionAdmin)

# Django names these tables once, at start-up and so in Korean, and lists them before a deletion.
for table, name, plural in [
    (User.groups.through, _("group membership"), _("group memberships")),
    (User.user_permissions.through, _("user’s permission"), _("user’s permissions")),
    (Group.permissions.through, _("group’s permission"), _("group’s permissions")),
]:
    table._meta.verbose_name = name
    table._meta.verbose_name_plural = plural
