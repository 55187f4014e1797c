import pytest
from playwright.sync_api import expect

from dedup_site.accounts.models import User

pytestmark = pytest.mark.django_db(transaction=True)


def test_pages_and_their_scripts_follow_the_browser_and_then_the_switch(live_server, new_page):
    User.objects.create_user("alice", "a long password", "moderator")
    page = new_page(base_url=live_server.url, locale="zh-CN")
    page.goto("/review/search/")
    page.get_by_label("用户名").fill("alice")
    page.get_by_label("密码").fill("a long password")
    page.get_by_role("button", name="登录").click()

    def expect_of_a_failed_request(heading, toast):
        expect(page.locator("h1")).to_have_text(heading)
        page.wait_for_load_state()
        page.evaluate("() => { htmx.ajax('GET', '/nowhere/', '#hits') }")
        expect(page.locator("#toasts")).to_contain_text(toast)

    expect_of_a_failed_request("以图搜图", "操作失败（错误 404）")
    page.locator(".menu summary").click()
    page.get_by_role("button", name="English").click()
    expect_of_a_failed_request("Search by photo", "That did not work (error 404)")
