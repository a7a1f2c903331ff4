from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from leaderboard.desk.rejected import RejectedReplayAdmin
from leaderboard.desk.restrictions import RestrictionAdmin
from leaderboard.desk.results import ResultAdmin
from leaderboard.models import RejectedReplay, Restriction, Result

admin.site.site_header = admin.site.site_title = _("Haru Solitaire")
admin.site.enable_nav_sidebar = False  # the lists need its room, and the header has their links

admin.site.register(RejectedReplay, RejectedReplayAdmin)
admin.site.register(Result, ResultAdmin)
admin.site.register(Restriction, RestrictionAdmin)
