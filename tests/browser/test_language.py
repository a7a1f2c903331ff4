from playwright.sync_api import expect


def test_the_switch_lasts_across_pages_and_visits_without_a_cookie(board, context):
    page = board.open().page
    board.press("draw")
    page.get_by_role("link", name="한국어").tap()
    expect(board.action("undo")).to_have_text("되돌리기")
    board.expect_moves(1)
    page.get_by_role("link", name="안내").tap()
    expect(page.get_by_role("heading", name="이 앱이 쓰는 값")).to_be_visible()

    page.goto(board.site.url, wait_until="commit")
    expect(board.action("undo")).to_have_text("되돌리기")
    assert context.cookies() == []
