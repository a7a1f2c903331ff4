from django import template

from leaderboard.desk import badges

register = template.Library()
register.filter(badges.who)
register.filter(badges.state)
