from playwright.sync_api import expect

from tests.support.server import ADMIN_PASSWORD

PAGES = ["auth/user/", "auth/user/add/", "auth/group/add/", "password_change/", ""]


def test_djangos_own_admin_pages_work_under_the_policy_with_the_files_we_collect(page, site):
    site.create_admin("policy")
    complaints = []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error.message))

    page.goto(f"{site.url}/admin/")
    page.locator("[name=username]").fill("policy")
    page.locator("[name=password]").fill(ADMIN_PASSWORD)
    page.locator("[type=submit]").click()
    expect(page.locator("#user-tools")).to_be_visible()
    for path in PAGES:
        assert page.goto(f"{site.url}/admin/{path}").ok
    page.goto(f"{site.url}/admin/auth/user/?q=policy")
    page.locator("#result_list").get_by_role("link", name="policy").click()
    expect(page.locator("#id_groups_to")).to_be_visible()  # drawn by the admin's scripts
    assert complaints == []
