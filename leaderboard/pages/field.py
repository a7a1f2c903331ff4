"""The field that a player has won against, as the win's sheet shows it."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.days.calendar import offered_deal
from leaderboard.circles.tables import glances
from leaderboard.errors import bad_key, no_deal
from leaderboard.http.bearer import bearer_of
from leaderboard.pages.fragments import personal
from leaderboard.pages.standings import namesakes_among
from leaderboard.results.histogram import draw_histogram
from leaderboard.results.ranking import Ranking


@personal
def field(request: HttpRequest, day: date) -> HttpResponse:
    player, deal = bearer_of(request), offered_deal(day)
    if not player:
        raise bad_key()
    if not deal:
        raise no_deal(404)
    ranking = Ranking(day)
    context = {"deal": deal, "glances": glances(player, deal)}
    # The tally is read first, so it may lack a result that arrived this very moment.
    if ranking.players and (standing := ranking.standing_of(player)):
        histogram = draw_histogram(ranking.tally, deal.par, own=standing.row.move_count)
        namesakes = namesakes_among(standing.around)
        context |= {"standing": standing, "histogram": histogram, "namesakes": namesakes}
    return render(request, "leaderboard/_field.html", context)
