import csv
import html
import io
import re
from collections import Counter

import pytest
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.imports.schedules import report_runs, save_feed
from catalog.models import FeedImport, SavedFeed
from dedup_site.accounts.models import User
from dedup_site.accounts.tasks import send_password_links
from review.moderation.models import Step
from tests.catalog.helpers import imported, table
from tests.languages import shop, unmarked
from tests.languages.catalogues import DOMAINS, LOCALES, translations
from tests.review.moderation.factories import make_listings, make_pair

pytestmark = pytest.mark.django_db
CHINESE = {"Accept-Language": "zh-CN,zh;q=0.9,en;q=0.8"}
NOT_WORDS = {
    "UTC",
    "jpg",
    "csv",
    "localhost",
    "KB",
    "TB",
    "AP",
    "blocked",
    "look",
}  # The last two are in keys of cards.


def latin_words_of_the_translations():
    """Such as SKU and Shopify."""
    strings = (str(message.string) for domain in DOMAINS for message in translations(LOCALES[0], domain) if message.id)
    return {word for text in strings for word in re.findall("[A-Za-z]+", re.sub(r"%\(\w+\)s|{.*?}|<.*?>", "", text))}


def test_no_page_shows_english_to_a_chinese_browser(user_as, client_as):
    unlinked, allowed = shop.stock(user_as), latin_words_of_the_translations() | NOT_WORDS
    english, kinds = set(), Counter()
    for role, name in [*shop.ACCOUNTS.items(), ("anonymous", None)]:
        client, waiting, seen = client_as(role, name), ["/", *unlinked], Counter()
        for path in waiting:
            kind = re.sub(r"\d+|=[^&]*", "", path)
            seen[kind] += 1
            # The admin's walk takes in the staff's pages.
            if seen[kind] > (4 if path in unlinked or "imports" in path else 2) or (
                role == "admin" and kinds[kind] and "team" not in kind
            ):
                continue
            page = client.get(path, headers=CHINESE, follow=True)
            if page.status_code == 200:
                kinds[kind] += path != "/"
            english |= {(path, text) for text in unmarked.on_page(page.text, allowed)}
            links = re.findall(r'href="(/(?!static|photos|metrics|api/v1)[^"#]*)"', page.text)
            waiting += [link for link in dict.fromkeys(map(html.unescape, links)) if link not in waiting]
    assert not english, "\n".join(map(str, sorted(english)))
    assert {"/training/runs//", "/admin/webhooks//", "/review/appeals//", "/imports//", "/password/"} <= set(+kinds)


def test_a_choice_overrides_the_browser_and_is_kept_for_emails(client_as):
    client = client_as("merchant")
    assert "我的商品" in client.get("/listings/", headers=CHINESE).text
    assert "Your listings" in client.get("/listings/", headers={"Accept-Language": "de"}).text
    for language, heading in ("zh-hans", "我的商品"), ("en", "Your listings"):
        back = client.post("/language/", {"language": language}, headers={"Referer": "http://testserver/listings/?q=a"})
        assert back.url == "http://testserver/listings/?q=a"
        assert all(heading in client.get("/listings/", headers=headers).text for headers in ({}, CHINESE))
        assert User.objects.get().language == language
    client.post("/language/", {"language": "x" * 99})
    assert User.objects.get().language == "en"


def test_the_sign_in_page_has_the_switch_and_its_language_is_remembered(client):
    User.objects.create_user("owner", "a long password")
    assert 'value="zh-hans"' in client.get("/").text
    client.post("/language/", {"language": "zh-hans"})
    assert "用户名或密码错误" in client.post("/", {"username": "owner", "password": "wrong"}).text
    client.post("/", {"username": "owner", "password": "a long password"})
    assert User.objects.get().language == "zh-hans"


def test_scripts_get_their_words(client):
    assert r"\u5df2\u590d\u5236" in client.get("/language/words.js", headers=CHINESE).text


def test_the_api_translates_its_messages_and_not_its_codes(client_as):
    client = client_as("merchant")
    body = {"sku": "1", "title": "茶壶", "images": SimpleUploadedFile("1.jpg", b"<html>")}
    assert client.post("/api/v1/products/", body, headers=CHINESE).json()["error"] == {
        "code": "invalid",
        "message": "images: 1.jpg：文件是网页或其他标记文本，不是图片。",
        "fields": {"images": ["1.jpg：文件是网页或其他标记文本，不是图片。"]},
    }
    job = imported(table(["sku", "title", "images"], ["", "茶杯", "1.jpg"]), client.user.merchant)
    for headers, cause in ({}, "The row has no SKU."), (CHINESE, "此行没有 SKU。"):
        (problem,) = client.get(f"/api/v1/imports/{job.pk}/problems/", headers=headers).json()["results"]
        assert (problem["outcome"], problem["cause"]) == ("skipped", cause)
        download = client.get(f"/api/v1/imports/{job.pk}/problems/csv/", headers=headers).getvalue()
        (row,) = csv.DictReader(io.StringIO(download.decode("utf-8-sig")))
        assert (row["outcome"], row["cause"]) == ("Row skipped", cause)


def test_what_is_done_in_chinese_is_stored_in_english(client_as):
    client, (a, b, c) = client_as("moderator"), make_listings(3, title="茶壶")
    client.post(f"/api/v1/pairs/{make_pair(a, b).pk}/verdict/", {"decision": "variant"}, headers=CHINESE)
    client.post(f"/api/v1/products/{c.pk}/hide/", {"reason": "stolen"}, headers=CHINESE)
    assert [str(step) for step in Step.objects.order_by("pk")] == [
        "Variant: “茶壶” and “茶壶”",
        "Hidden (stolen photo): “茶壶”",
    ]
    steps = client.get("/api/v1/steps/", headers=CHINESE).json()["results"]
    assert {step["summary"] for step in steps} == {"变体：“茶壶”和“茶壶”", "已隐藏（盗图）：“茶壶”"}


def test_each_reader_gets_an_email_in_their_own_language(user_as):
    seller, admin = user_as("merchant"), user_as("admin")
    User.objects.filter(pk=seller.pk).update(email="seller@shop.example", language="zh-hans")
    User.objects.filter(pk=admin.pk).update(email="admin@shop.example")
    save_feed(SavedFeed(merchant=seller.merchant, saved_by=admin), url="https://localhost/feed")
    FeedImport.objects.update(status="failed", error="The file is empty.")
    report_runs()
    send_password_links("admin@shop.example", "https://localhost", "zh-hans")
    english, chinese, reset = mail.outbox
    assert (english.to, chinese.to) == (["admin@shop.example"], ["seller@shop.example"])
    assert ("The file is empty." in english.body, "文件为空。" in chinese.body) == (True, True)
    assert (chinese.subject, reset.subject) == ("您的 dedup 数据源需要处理", "设置新的 dedup 密码")
