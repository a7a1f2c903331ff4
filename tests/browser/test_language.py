from playwright.sync_api import expect


def test_the_switch_lasts_across_pages_and_visits_without_a_cookie(board, context):
    page = board.open().page
    board.press("draw", "menu")
    page.get_by_role("link", name="한국어").tap()
    expect(board.action("undo")).to_have_text("되돌리기")
    board.expect_moves(1)
    assert page.url == f"{board.site.url}/"
    board.press("menu")
    page.get_by_role("link", name="게임 방법").tap()
    expect(page.get_by_role("heading", name="이 앱이 쓰는 값")).to_be_visible()
    page.wait_for_url(f"{board.site.url}/guide/")

    page.goto(board.site.url, wait_until="commit")
    expect(board.action("undo")).to_have_text("되돌리기")
    assert context.cookies() == []


WRAP_EACH_TEXT = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter(({ data }) => data.trim())) {
        const [outer, inner] = [0, 1].map(() => document.createElement("font"));
        text.replaceWith(outer);
        outer.append(inner);
        inner.append(text);
    }
}"""


def test_every_control_works_when_a_translator_has_wrapped_its_text(board):
    def click(target):
        board.page.evaluate(WRAP_EACH_TEXT)
        target.locator("font font").first.click()

    board.open()
    for name, count in [("draw", 1), ("undo", 0), ("redo", 1), ("restart", 1), ("confirm", 0)]:
        click(board.action(name))
        board.expect_moves(count)
    board.press("menu")
    click(board.page.get_by_role("link", name="한국어"))
    expect(board.action("undo")).to_have_text("되돌리기")
    assert board.page.evaluate("localStorage['haru.language']") == "ko"
