from django.urls import re_path

from leaderboard.api.circles import views
from leaderboard.api.fields import ID_PATTERN

CIRCLE = f"^circles/(?P<circle>{ID_PATTERN})"
DAY = "days/(?P<day>[^/]+)"

urlpatterns = [
    re_path("^circles/$", views.Circles.as_view()),
    re_path("^circles/join/$", views.Join.as_view()),
    re_path(f"{CIRCLE}/$", views.OneCircle.as_view()),
    re_path(f"{CIRCLE}/invite/$", views.Invite.as_view()),
    re_path(f"{CIRCLE}/members/(?P<member>me|{ID_PATTERN})/$", views.OneMember.as_view()),
    re_path(f"{CIRCLE}/{DAY}/$", views.DayTable.as_view()),
    re_path(f"{CIRCLE}/{DAY}/week/$", views.WeekTable.as_view()),
    re_path(f"^{DAY}/circles/$", views.DayCircles.as_view()),
]
