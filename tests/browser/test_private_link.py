"""One player on several browsers, and their own page."""

import json
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.support import api
from tests.support.friend import Friend
from tests.support.server import ROOT

QR_READER = (ROOT / "node_modules/jsqr/dist/jsQR.js").read_text()
READ_THE_CODE = """async canvas => {
    const side = canvas.width * 4, pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, side, side);
    return jsQR(pen.getImageData(0, 0, side, side).data, side, side).data;
}"""
KAKAO = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0 Mobile Safari/537.36 KAKAOTALK/10.4.3"


def scan(player):
    code = player.page.locator("canvas[width]")
    code.wait_for()
    player.page.evaluate(QR_READER)
    return code.evaluate(READ_THE_CODE)


def test_the_key_leaves_the_address_bar_and_travels_in_one_header_alone(story, friend):
    phone, laptop = friend().become("봄이", extra=3), friend()
    link = phone.private_link()
    assert scan(phone) == link
    requests = []
    laptop.page.on("request", lambda request: requests.append(request))
    laptop.store("language", "ko")

    laptop.visit(link + "에서")
    expect(laptop.action("confirm")).to_have_text("내 기록 불러와서 이어 하기")
    expect(laptop.page).to_have_url(f"{story.site.url}/link/?lang=ko")
    laptop.page.reload()
    expect(laptop.action("confirm")).to_be_visible()
    laptop.page.get_by_role("link", name="English").tap()
    expect(laptop.action("confirm")).to_have_text("Continue as this player")
    expect(laptop.page.locator("#whose")).to_contain_text("봄이")
    assert laptop.key() is None

    laptop.press("confirm")
    expect(laptop.page.locator(".results li")).to_contain_text("3 moves over par")
    assert laptop.key() == phone.key()
    assert [laptop.stored(switch) for switch in ("challenge", "has-link")] == [True, True]
    for request in requests:
        headers = request.headers | {"authorization": ""}
        assert phone.key() not in f"{request.url} {request.post_data} {headers}"
    laptop.page.go_back()
    assert "/link/" not in laptop.page.url


def test_a_browser_with_results_is_merged_and_its_further_game_stays(story, friend):
    phone, laptop = friend().become("봄이", extra=8), friend().become("Bom", extra=2)
    phone.open_saved(story.deal, ["D"])
    laptop.visit(phone.private_link())
    expect(laptop.page.get_by_text("The two become one player")).to_be_visible()
    expect(laptop.page.locator("#game-note")).to_contain_text("comes along")

    other_tab = Friend(laptop.page.context.new_page(), story)
    other_tab.open_saved(story.deal, list(story.deal.proof[:20]))
    expect(laptop.page.get_by_label("This browser’s, after 20 moves")).to_be_checked()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    laptop.page.route("**/me/link/", lose_the_answer, times=1)
    laptop.press("confirm")
    expect(laptop.page.get_by_role("alert")).to_contain_text("Nothing is lost")
    laptop.press("confirm")
    laptop.expect_moves(20)
    assert (laptop.key(), story.ranked()) == (phone.key(), [("Bom", 2)])


def test_a_link_that_is_cut_off_or_missing_says_what_to_do(story, friend):
    phone, laptop = friend(), friend()
    phone.open_saved(story.deal, ["D"] * 9)
    link = phone.private_link()
    for address, advice in (link[:70], "Copy the whole of it"), ("/link/", "no private link"):
        laptop.visit("/privacy/").visit(address)
        expect(laptop.page.get_by_text(advice)).to_be_visible()
        expect(laptop.page.locator("#link button")).to_be_hidden()

    laptop.visit(link[:-8])
    expect(laptop.page.get_by_text("Copy the whole of it")).to_be_visible()
    laptop.press("salvage")
    expect(laptop.page.locator("#live")).to_contain_text("No results yet")
    assert (laptop.key(), laptop.saved(story.day)) == (phone.key(), None)


def paste(player, text):
    player.page.locator('input[name="link"]').fill(text)
    player.page.keyboard.press("Enter")


def test_a_replaced_link_is_refused_and_a_linked_browser_asks_for_the_new_one(story, friend):
    phone, app = friend().become("봄이"), friend()
    leaked = phone.private_link()
    paste(app.visit("/me/"), "https://other.example/link/" + leaked[leaked.index("#") :])
    expect(app.page.locator("#paste .refusal")).to_contain_text("of this site")
    paste(app, leaked)
    expect(app.action("confirm")).to_be_visible()
    expect(app.page.locator("#link")).not_to_contain_text("replaced", use_inner_text=True)
    app.press("confirm")
    expect(app.page.locator("#back")).to_be_visible()

    phone.win_and_post(9, "봄이")
    app.visit("/me/").page.get_by_role("link", name="Try for fewer").tap()
    expect(app.action("challenge")).to_have_attribute("aria-pressed", "true")
    expect(app.action("shorten")).to_contain_text(f"best {story.deal.par + 9}")

    phone.visit("/me/").press("replace-key", "confirm")
    expect(phone.notices()).to_contain_text("This is your new link")
    new = phone.page.locator("[data-link]").get_attribute("data-link")
    expect(phone.visit(leaked).page.get_by_text("This link was replaced")).to_be_visible()
    expect(phone.action("confirm")).to_have_count(0)

    app.open_saved(story.deal, api.win(story.day, 4), challenge=True).press("post")
    expect(app.page.locator("#remark")).to_contain_text("needs the new link")
    app.page.get_by_role("link", name="Paste the new link").tap()
    expect(app.notices()).to_contain_text("needs the new link")
    expect(app.action("link")).to_be_hidden()
    app.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    last, notice = app.page.locator(".site-links").bounding_box(), app.notices().bounding_box()
    assert last["y"] + last["height"] <= notice["y"]
    paste(app, new)
    app.press("confirm")
    expect(app.notices()).to_contain_text("has been posted")
    assert story.ranked() == [("봄이", 4)]


def test_a_saved_link_with_an_old_game_leads_to_the_results(story, friend):
    phone = friend().become("봄이", extra=3)
    phone.open_saved(story.deal, ["D"] * 4)
    saved = phone.private_link()
    story.at(60)
    later = friend().visit(saved)
    later.press("confirm")
    expect(later.page.locator(".results li")).to_contain_text("3 moves over par")
    later.page.get_by_role("link", name="Go on with the game").tap()
    later.expect_moves(4)


def test_a_page_whose_script_did_not_arrive_says_so_and_the_next_tap_works(friend):
    bom = friend()
    bom.page.route("**/me/link-panel.*", lambda route: route.abort())
    expect(bom.visit("/me/").page.locator("#not-loaded")).to_be_visible()
    bom.page.unroute("**/me/link-panel.*")
    bom.press("link")
    expect(bom.page.locator("[data-link]")).to_be_visible()


def test_kakaotalk_offers_the_phones_browser_with_the_game_as_it_is_at_the_tap(story, friend):
    kakao, browser = friend(user_agent=KAKAO), friend()
    way_out = kakao.page.get_by_role("link", name="Open in browser")
    kakao.visit("/ranking/").page.wait_for_load_state("networkidle")
    expect(way_out).to_have_count(0)
    kakao.open().play(["D"])
    kakao.page.wait_for_load_state("networkidle")
    expect(way_out).to_have_count(0)
    kakao.reload()
    expect(way_out).to_be_visible()
    kakao.play(["D"])
    assert kakao.key() is None
    copier = kakao.page.get_by_role("button", name="Copy my private link")
    expect(copier).to_have_count(0)
    kakao.page.evaluate(
        "addEventListener('click', event => event.preventDefault())"  # No app takes it here.
    )
    way_out.tap()
    scheme, address = way_out.get_attribute("href").split("?url=")
    assert scheme == "kakaotalk://web/openExternal"
    browser.visit(unquote(address)).press("confirm")
    browser.expect_moves(2)
    assert browser.key() == kakao.key()
    expect(browser.notices()).to_have_count(0)

    kakao.page.context.grant_permissions(["clipboard-write"])
    copier.tap()
    expect(kakao.toast()).to_contain_text("not an invitation. Never paste it into a chat")

    sent = []
    kakao.page.on("request", lambda request: sent.append(request.url))
    kakao.open()
    expect(way_out).to_be_visible()
    assert not [url for url in sent if "/api/v1/" in url]

    browser.visit("/me/").press("replace-key", "confirm")
    expect(browser.notices()).to_contain_text("This is your new link")
    expect(kakao.visit("/circles/").notices()).to_contain_text(["needs the new link"])
    expect(way_out).to_have_count(0)
    kakao.open().page.wait_for_load_state("networkidle")
    expect(way_out).to_have_count(0)


def test_kakaotalk_asks_about_browsers_once_a_first_win_is_posted(story, friend):
    circle = friend().become("봄이").ask("POST", "circles/", name="가족", member_name="봄이").json()
    kakao = friend(user_agent=KAKAO)
    kakao.join(circle["url"], "엄마")
    expect(kakao.action("compete")).to_be_visible()
    kakao.page.wait_for_load_state("networkidle")
    expect(kakao.notices()).to_have_count(0)
    kakao.press("compete")
    kakao.wait().play(story.deal.proof[:1])
    kakao.page.evaluate(
        """([key, moves]) => {
            const record = JSON.parse(localStorage[key]);
            localStorage[key] = JSON.stringify({ ...record, game: { ...record.game, moves } });
            dispatchEvent(new Event("storage"));
        }""",
        [f"haru.day.{story.day}", story.deal.proof],
    )
    expect(kakao.action("post")).to_be_visible()
    expect(kakao.notices()).to_have_count(0)
    kakao.post()
    expect(kakao.notices()).to_contain_text("Open in browser")


def test_a_player_renames_downloads_reviews_and_deletes_on_their_own_page(story, friend):
    bom = friend().become("봄이", extra=6)
    bom.ask("POST", "circles/", name="가족", member_name="막내")
    bom.visit("/me/").page.get_by_role("button", name="Rename or delete").tap()
    bom.page.get_by_role("button", name="Change name").tap()
    bom.answer("<i>가을</i>")
    expect(bom.page.locator(".results .name")).to_have_text("<i>가을</i>")

    with bom.page.expect_download() as download:
        bom.press("download")
    saved = json.loads(download.value.path().read_text())
    assert [result["moves"] for result in saved["results"]] == [api.win(story.day, 6)]
    assert ([circle["name"] for circle in saved["circles"]], saved["rejected"]) == (["가족"], [])
    bom.page.evaluate("() => { navigator.clipboard.writeText = undefined }")  # as a web view
    bom.page.get_by_role("button", name="Copy as text").tap()
    assert json.loads(bom.page.locator("#question textarea").input_value()) == saved

    story.at(31)
    bom.visit("/me/").page.locator("#live").get_by_role("link", name="Review").tap()
    expect(bom.page.locator("[data-review]")).to_be_visible()

    delete = bom.visit("/me/#edit").page.locator('[data-delete="result"]')
    # A translator wraps each text like this.
    delete.evaluate("button => button.innerHTML = '<font><font>Löschen</font></font>'")
    bom.page.route("**/result/", lambda route: route.abort())
    delete.tap()
    bom.press("confirm")
    expect(bom.toast()).to_contain_text("not yet known")
    bom.page.unroute("**/result/")
    assert story.ranked() == [("<i>가을</i>", 6)]
    bom.page.locator('[data-delete="result"]').tap()
    bom.press("confirm")
    expect(bom.page.locator("#live")).to_contain_text("No results yet")
    assert story.ranked() == []


def test_everything_is_deleted_from_the_privacy_page(story, friend):
    bom = friend().visit("/privacy/")
    delete = bom.page.locator('[data-delete="everything"]')
    expect(delete).to_be_hidden()
    bom.become("봄이", extra=1).ask("POST", "circles/", name="가족", member_name="봄이")
    bom.visit("/privacy/")
    delete.tap()
    bom.press("confirm")
    expect(bom.toast()).to_contain_text("have been deleted")
    assert (story.ranked(), bom.ask("GET", "me/").json()["circles"]) == ([], [])
