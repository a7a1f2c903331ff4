"""The ranking's page, for what its script adds. `tests/leaderboard/pages` has the rest."""

from datetime import timedelta

from playwright.sync_api import expect

from leaderboard.results.ranking import PAGE_SIZE
from tests.support.friend import Friend


def test_the_own_standing_leads_every_page_and_paging_needs_no_script(story, friend):
    for extra in range(1, PAGE_SIZE + 2):
        story.rival(f"p{extra}", extra)
    page = friend().become("last", extra=60).visit("/ranking/").page
    expect(page.locator("[data-rank]")).to_have_attribute("data-rank", "52")
    expect(page.locator(".me")).to_be_in_viewport()

    page.evaluate("window.sameDocument = true")
    page.get_by_role("link", name="Next page").tap()
    expect(page.locator(".leaders bdi")).to_have_text(["p51", "last"])
    assert page.evaluate("window.sameDocument")
    page.go_back()
    expect(page.locator(".own-standing bdi")).to_have_text(["p50", "p51", "last"])

    plain = friend(java_script_enabled=False).visit("/ranking/").page
    plain.get_by_role("link", name="Next page").tap()
    expect(plain.locator(".leaders bdi")).to_have_text(["p51", "last"])


def test_it_refreshes_by_itself_says_when_it_cannot_and_keeps_to_its_day(story):
    story.rival("solver", 0)
    visitor, asked = Friend(story.page, story), []
    page = visitor.page
    page.on("request", lambda request: asked.append(request.url))
    visitor.visit("/ranking/")
    expect(page.get_by_text("Solver’s line")).to_be_hidden()
    page.get_by_text("Par or better 1 player").tap()

    page.route("**/ranking/*/", lambda route: route.abort(), times=1)
    page.clock.fast_forward(31_000)
    expect(visitor.toast()).to_contain_text("could not be reached")
    story.rival("late", 5)
    story.at(25).page.clock.fast_forward(31_000)
    expect(visitor.names()).to_have_text(["solver", "late"])
    expect(visitor.toast()).to_be_empty()
    expect(page.get_by_text("Solver’s line")).to_be_visible()
    expect(page.locator("h1 time")).to_have_attribute("datetime", str(story.day))
    expect(page.get_by_role("link", name="Today’s ranking")).to_be_visible()
    assert not [address for address in asked if "/api/v1/" in address]
    assert page.context.cookies() == []


def test_a_waiting_win_that_is_sent_from_here_is_told_and_listed(story):
    story.win(7).page.route("**/api/v1/results/", lambda route: route.abort())
    story.post("봄이")
    expect(story.page.locator("#remark")).to_contain_text("could not be sent")
    story.page.goto(f"{story.site.url}/ranking/", wait_until="networkidle")
    expect(story.page.locator(".empty")).to_be_visible()

    story.page.unroute("**/api/v1/results/")
    story.page.clock.fast_forward(6000)
    expect(story.notices()).to_contain_text("has been posted")
    expect(story.page.locator(".me .name")).to_have_text("봄이")


def test_changing_day_keeps_the_language_out_of_the_address_and_par_can_be_watched(story, friend):
    earlier = story.day - timedelta(days=1)
    visitor = friend().visit("/ranking/?lang=ko")
    page = visitor.page
    page.get_by_label("다른 날의 순위").fill(str(earlier))
    page.get_by_role("button", name="순위 보기").tap()
    expect(page).to_have_url(f"{story.site.url}/ranking/{earlier}/")
    page.get_by_role("link", name="다음 날").tap()
    expect(page.locator(".empty")).to_contain_text("아직 1위 자리가 비어 있어요")

    story.at(30)
    visitor.wake()
    page.get_by_role("link", name="컴퓨터 풀이 보기").tap()
    visitor.wait().slide_to(story.deal.par)
    visitor.expect_state("won")
