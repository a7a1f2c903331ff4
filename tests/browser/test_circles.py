"""Friends in a circle, each on a phone of their own."""

import re

from playwright.sync_api import expect

from tests.support.lines import win

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def test_three_players_fill_a_circle_and_one_moves_to_a_second_browser_in_mid_game(story, friend):
    bom, mina, jun, juns_laptop = friend(**CLIPBOARD), friend(), friend(), friend()
    par = story.deal.par

    bom.visit("/circles/").page.get_by_label("The circle’s name").fill("우리 가족")
    bom.page.get_by_label("Your name in it").fill("봄이")
    bom.press("start", "invite")
    expect(bom.toast()).to_contain_text("Copied")
    invitation = bom.page.evaluate("navigator.clipboard.readText()").split()[-1]

    mina.join(invitation + "에서", "Admin")
    expect(mina.page.get_by_role("alert")).not_to_be_empty()
    mina.join(invitation, "<b>Mina</b>")
    expect(mina.names()).to_have_text(["봄이", "<b>Mina</b>"])
    mina.win_and_post(9)
    expect(mina.page.locator("#field > :first-child")).to_contain_text("우리 가족 1 of 2 posted")

    jun.join(invitation, "Jun")
    expect(jun.names()).to_have_text(["<b>Mina</b>", "봄이", "Jun"])
    line = win(story.deal, 4)
    jun.open_saved(story.deal, line[:-5], challenge=True).play(line[-5:-2])
    juns_laptop.visit(jun.private_link()).press("confirm")
    juns_laptop.expect_moves(len(line) - 2)
    juns_laptop.play(line[-2:])
    juns_laptop.press("post")
    juns_laptop.expect_rank(1)

    with bom.page.expect_response("**/circles/*/"):
        bom.wake()
    counts = bom.page.locator("#live .leaders td.count")
    expect(counts).to_have_text([str(par + 4), str(par + 9), "No result"])
    bom.win_and_post(20)
    expect(jun.visit("/circles/").page.locator(".leaders .me .count")).to_have_text(str(par + 4))
    assert [over_par for _name, over_par in story.ranked()] == [4, 9, 20]

    story.at(31)
    jun.wake()
    expect(jun.page.locator("#live td.count")).to_have_text(["No result"] * 3)
    jun.page.get_by_role("link", name="Earlier day").tap()
    jun.page.get_by_role("link", name="Watch the game of <b>Mina</b>").tap()
    expect(jun.page.locator("header bdi")).to_have_text("<b>Mina</b>")
    jun.wait().slide_to(par + 9)
    jun.expect_state("won")
    jun.page.get_by_role("link", name="To the circle").tap()
    expect(jun.page.locator("#day .won")).to_be_visible()


def test_joining_before_the_pages_scripts_have_arrived_is_not_lost(friend):
    bom, mina = friend().become("봄이"), friend()
    circle = bom.ask("POST", "circles/", name="가족", member_name="봄이").json()
    held = []
    mina.page.route("**/js/pages/join.*", lambda route: held.append(route))
    with mina.page.expect_response("**/js/pages/retry.*") as first_script:
        mina.page.goto(circle["url"], wait_until="commit")
    mina.page.evaluate("async url => void await import(url)", first_script.value.url)
    mina.page.locator('input[name="name"]').fill("Mina")
    mina.press("join")
    held[0].continue_()
    expect(mina.names()).to_have_text(["봄이", "Mina"])


def test_joining_under_a_members_name_asks_and_shows_the_private_links_way(friend):
    dad, laptop, uncle = friend().become("아빠"), friend(), friend()
    circle = dad.ask("POST", "circles/", name="가족", member_name="아빠").json()
    laptop.join(circle["url"], "아빠")
    expect(laptop.page.get_by_role("alertdialog")).to_contain_text("Is that you?")
    laptop.press("confirm")
    laptop.page.locator('input[name="link"]').fill(dad.private_link())
    laptop.page.keyboard.press("Enter")
    laptop.press("confirm")
    expect(laptop.page.locator("#back")).to_be_visible()
    assert (laptop.key(), laptop.stored("challenge")) == (dad.key(), True)

    uncle.join(circle["url"], "아빠")
    uncle.page.get_by_role("button", name="Join as a new member").tap()
    expect(uncle.page.locator("#day tbody th")).to_have_text(["아빠 (1)", "아빠 (2) You"])


def test_a_refresh_that_finds_no_change_keeps_the_page_and_ends_a_failures_message(friend):
    bom = friend().become("봄이")
    bom.ask("POST", "circles/", name="가족", member_name="봄이")
    expect(bom.visit("/circles/").names()).to_have_text(["봄이"])
    refresh = "document.querySelector('#refresh').dispatchEvent(new Event('refresh'))"
    bom.page.route("**/circles/*/", lambda route: route.abort(), times=1)
    bom.page.evaluate(refresh)
    expect(bom.toast()).not_to_be_empty()
    with bom.page.expect_response("**/circles/*/") as answer:
        bom.page.evaluate(refresh)
    assert answer.value.status == 204
    expect(bom.toast()).to_be_empty()
    expect(bom.names()).to_have_text(["봄이"])


def test_the_keeper_renames_removes_and_renews_and_the_last_to_leave_deletes(friend):
    bom, mina = friend().become("봄이"), friend().become("Mina")
    circle = bom.ask("POST", "circles/", name="가족", member_name="봄이").json()
    mina.join(circle["url"], "막내")
    expect(mina.names()).to_have_count(2)
    expect(mina.visit(circle["url"]).page.locator('input[name="name"]')).to_have_value("막내")
    mina.page.get_by_role("link", name="See the circle").tap()

    bom.visit("/circles/").page.get_by_text("Circle settings").tap()
    bom.press("rename-circle")
    bom.answer("가" * 21)
    expect(bom.page.locator("#question")).to_contain_text("20")
    bom.answer("동네")
    expect(bom.page.locator("#circle-title")).to_contain_text("동네")
    bom.page.get_by_role("button", name="Remove").tap()
    bom.press("confirm")
    expect(bom.names()).to_have_text(["봄이"])

    # Her page is from before, and changing her name must not bring her back in.
    mina.page.get_by_text("Circle settings").tap()
    mina.press("rename-self")
    mina.answer("Back again")
    expect(mina.page.locator("#live")).to_contain_text("not in this circle")

    mina.visit(circle["url"])
    bom.press("renew", "confirm")
    expect(bom.page.locator(".address")).not_to_contain_text(circle["invite"])
    mina.press("join")
    expect(mina.page.get_by_role("alert")).to_contain_text("for a new link")

    bom.press("leave")
    expect(bom.page.locator("#question")).to_contain_text("it will be deleted")
    bom.press("confirm")
    expect(bom.page.locator("#live")).to_contain_text("drop its link into your chat")
    expect(bom.page).to_have_url(re.compile("/circles/$"))


def test_a_lost_answer_makes_no_second_circle_and_an_open_page_is_never_behind(friend):
    bom, mina = friend().become("봄이"), friend(**CLIPBOARD)
    bom.page.route("**/v1/circles/", lambda route: (route.fetch(), route.abort()), times=1)
    bom.visit("/circles/new/").page.get_by_label("The circle’s name").fill("가족")
    bom.press("start")
    expect(bom.page.locator("#start .refusal")).to_contain_text("could not be reached")
    with bom.page.expect_navigation():
        bom.press("start")
    [circle] = bom.ask("GET", "me/").json()["circles"]

    mina.visit("/circles/").page.locator('input[name="link"]').fill(f"같이 해요 {circle['url']}")
    mina.page.keyboard.press("Enter")
    mina.page.locator('input[name="name"]').fill("Mina")
    mina.press("join")
    expect(mina.names()).to_have_count(2)
    renewed = bom.ask("POST", f"circles/{circle['id']}/invite/").json()
    mina.press("invite")
    expect(mina.toast()).to_contain_text("Copied")
    assert mina.page.evaluate("navigator.clipboard.readText()").endswith(renewed["url"])

    mina.page.get_by_text("Circle settings").tap()
    mina.press("rename-self")
    mina.answer("막내")
    expect(mina.names()).to_have_text(["봄이", "막내"])
    # A refresh that is asked for just as another has been swapped in is not lost.
    bom.ask("PATCH", f"circles/{circle['id']}/", name="동네")
    mina.page.evaluate(
        """() => new Promise(done => {
            const refresh = () => htmx.trigger("#refresh", "refresh");
            addEventListener("htmx:afterSwap", () => setTimeout(() => {
                addEventListener("htmx:beforeRequest", () => (window.isAsked = true));
                refresh();
                done();
            }), { once: true });
            refresh();
        })"""
    )
    assert mina.page.evaluate("window.isAsked")


def test_joining_keeps_the_name_while_offline_and_needs_a_browser_that_can_store(friend):
    circle = friend().become("봄이").ask("POST", "circles/", name="가족", member_name="봄이").json()
    forgetful = friend()
    forgetful.page.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    forgetful.join(circle["url"], "Ghost")
    expect(forgetful.page.get_by_role("alert")).to_contain_text("cannot store anything")

    mina = friend()
    mina.page.route("**/circles/join/", lambda route: route.abort(), times=1)
    mina.join(circle["url"], "Mina")
    expect(mina.page.get_by_role("alert")).to_contain_text("could not be reached")
    mina.press("join")
    expect(mina.names()).to_have_text(["봄이", "Mina"])
