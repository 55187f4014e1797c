"""The workbench in Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import expect

from catalog import services
from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from review.moderation.actions import appeals, placeholders, takedowns
from review.moderation.models import Appeal, Verdict
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.review.matching.helpers import check_all
from tests.review.moderation.factories import (
    connect,
    decide,
    group_of,
    hidden,
    make_group,
    make_listings,
    make_pair,
    pending,
    statuses,
    sure_pair,
)

pytestmark = pytest.mark.django_db(transaction=True)
BY_SCORE = "/review/?order=score"


@pytest.fixture
def visit(live_server, client_as, new_page):
    pages = []

    def signed_in(path, name="alice", role="moderator", **options):
        page = new_page(base_url=live_server.url, **options)
        session = client_as(role, name).cookies[settings.SESSION_COOKIE_NAME]
        page.context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
        page.goto(path)
        pages.append(page)
        return page

    yield signed_in
    for page in pages:  # A closing page gives back its cards, which would deadlock with emptying the database.
        if not page.is_closed():
            page.evaluate("navigator.sendBeacon = () => true")


def card(page):
    return page.locator(".pair-card:visible")


def expect_card(page, pair):
    expect(card(page)).to_have_attribute("data-pair", str(pair.pk))


def press(page, key):
    """Waits, as a person does, until the screen is ready for the key."""
    expect(page.locator(f"[data-key='{key}']:visible").first).to_be_enabled()
    page.keyboard.press(key)


def make_queue(count):
    return [sure_pair(score=0.99 - number / 100) for number in range(count)]


def decisions():
    return list(Verdict.objects.filter(stands=True).order_by("pk").values_list("pair_id", "decision"))


def test_one_key_decides_each_card_and_undo_retraces_them(visit):
    pairs = make_queue(4)
    page = visit(BY_SCORE)
    expect(card(page)).to_contain_text("99%")
    for pair, key in zip(pairs, "dvxu", strict=True):
        expect_card(page, pair)
        press(page, key)
    expect(page.get_by_text("The queue is clear")).to_be_visible()
    assert decisions() == list(
        zip([pair.pk for pair in pairs], ["duplicate", "variant", "different", "unsure"], strict=True)
    )

    for pair in reversed(pairs[1:]):
        press(page, "z")
        expect_card(page, pair)
    assert decisions() == [(pairs[0].pk, "duplicate")]


def test_the_next_card_shows_before_the_save_is_answered_and_a_failed_save_brings_the_card_back(visit):
    first, second = make_queue(2)
    page = visit(BY_SCORE)
    held = []
    page.route("**/decide/*", lambda route: held.append(route), times=1)
    page.wait_for_function(
        "[...document.querySelectorAll('.pair-card[hidden] .pane img')].every(img => img.naturalWidth)"
    )
    with page.expect_request("**/decide/*"):
        press(page, "d")
    expect_card(page, second)
    page.wait_for_timeout(500)
    page.keyboard.press("x")  # Seen by now, but the verdict before it is not saved.

    held[0].abort()
    expect(page.get_by_text("your verdict may or may not be saved")).to_be_visible()
    expect_card(page, first)
    press(page, "d")
    expect(page.locator("#waiting")).to_have_text("1")
    assert decisions() == [(first.pk, "duplicate")]


def test_a_lost_answer_is_not_called_unsaved_and_the_card_counts_once(visit):
    first, second = make_queue(2)
    page = visit(BY_SCORE)
    page.route("**/decide/*", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "d")
    expect(page.get_by_text("your verdict may or may not be saved")).to_be_visible()
    press(page, "d")
    expect(page.get_by_text("had been saved, and stands")).to_be_visible()
    expect_card(page, second)
    assert decisions() == [(first.pk, "duplicate")]


@pytest.mark.parametrize("key", "kz")
def test_keep_and_undo_are_not_lost_while_a_save_is_under_way(visit, key):
    first, second = make_queue(2)
    page = visit(BY_SCORE)
    held = []
    page.route("**/decide/*", lambda route: held.append(route), times=1)
    with page.expect_request("**/decide/*"):
        press(page, "x")
    expect_card(page, second)
    page.keyboard.press(key)
    held[0].continue_()
    if key == "z":
        expect(page.get_by_text("Undone.")).to_be_visible()
        expect_card(page, first)
        assert decisions() == []
    else:
        expect(page.locator("#waiting")).to_have_text("1")
        expect(card(page).locator(".effect:visible")).to_contain_text("hides A")
        press(page, "d")
        expect(page.get_by_text("The queue is clear")).to_be_visible()
        assert hidden() == {second.low_id: second.high_id}


def test_on_a_phone_the_toolbars_leave_the_card_three_quarters_of_the_screen(visit):
    make_queue(1)
    page = visit("/review/", "admin", "admin", viewport={"width": 390, "height": 800})
    top, bottom = (card(page).locator(part).bounding_box()["y"] for part in (".comparison", ".decisions"))
    assert bottom - top >= 0.75 * 800
    expect(card(page).get_by_role("button", name="Different")).to_be_in_viewport(ratio=1)


def test_a_held_or_doubled_key_decides_one_card(visit):
    first, second, third = make_queue(3)
    page = visit(BY_SCORE)
    expect(card(page).get_by_role("button", name="Duplicate")).to_be_enabled()
    page.keyboard.down("d")
    expect_card(page, second)
    expect(card(page).get_by_role("button", name="Duplicate")).to_be_enabled()
    page.keyboard.down("d")  # The keyboard's own repeat.
    page.keyboard.up("d")

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.keyboard.press("x")
    expect(page.locator("#waiting")).to_have_text("1")
    page.clock.run_for(150)
    page.keyboard.press("x")
    page.clock.resume()
    expect(card(page).get_by_role("button", name="Duplicate")).to_be_enabled()
    expect_card(page, third)
    assert decisions() == [(first.pk, "duplicate"), (second.pk, "different")]


def test_two_moderators_work_through_one_queue_without_meeting(visit):
    pairs = make_queue(4)
    one, other = visit(BY_SCORE), visit(BY_SCORE, "bob")
    for turn in range(2):
        expect_card(one, pairs[turn])
        expect_card(other, pairs[2 + turn])
        press(one, "d"), press(other, "x")
    for page in (one, other):
        expect(page.locator(".empty")).to_be_visible()
    authors = dict(Verdict.objects.values_list("pair_id", "author"))
    assert [authors[pair.pk] for pair in pairs] == ["alice", "alice", "bob", "bob"]


def test_a_card_that_was_decided_or_deleted_meanwhile_says_so(visit, bob):
    taken, deleted, last = make_queue(3)
    page = visit(BY_SCORE)
    decide(taken, bob, "different")
    press(page, "d")
    expect(page.get_by_text("bob already decided this pair: different")).to_be_visible()
    services.delete_products([deleted.low_id])
    press(page, "d")
    expect(page.get_by_text("That pair is gone")).to_be_visible()
    expect_card(page, last)
    assert decisions() == [(taken.pk, "different")]


def test_views_keys_and_the_choice_of_what_to_keep(visit):
    a, b = make_listings(2)
    make_pair(a, b, transform=[[-1, 0, 1], [0, 1, 0]])
    page = visit("/review/")
    upper, panes = page.locator(".upper"), page.locator(".side .magnified")
    press(page, "f")
    expect(upper).to_be_hidden()
    press(page, "f")
    expect(upper).to_be_visible()
    press(page, "o")
    expect(upper).to_have_css("mix-blend-mode", "difference")

    press(page, "s")
    width, height = page.locator(".pane").first.evaluate("pane => [pane.clientWidth, pane.clientHeight]")
    page.locator(".pane").first.click(position={"x": 100, "y": height / 2})
    expect(panes.last).to_have_css("transform", "matrix(3, 0, 0, 3, 0, 0)")
    mirrored = panes.last.evaluate("image => parseFloat(image.style.transformOrigin)")
    assert mirrored == pytest.approx(width - 100, abs=3)

    press(page, "?")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("x")  # Not while the list covers the card.
    page.keyboard.press("Escape")
    press(page, "k"), press(page, "d")
    expect(page.get_by_text("The queue is clear")).to_be_visible()
    assert hidden() == {a.pk: b.pk}


def test_twenty_copies_are_settled_on_one_screen_then_split(visit):
    listings = make_listings(20)
    connect(listings)
    page = visit("/review/")
    press(page, "g")
    expect(page.get_by_role("heading", name="20 connected listings")).to_be_visible()
    press(page, "d")
    expect(page.get_by_text("The queue is clear")).to_be_visible()
    assert (Verdict.objects.count(), statuses(listings)) == (19, ["clear"] + ["duplicate"] * 19)

    page.goto(f"/review/groups/{group_of(listings[0])}/")
    page.get_by_role("button", name=f"Keep {listings[5].sku}", exact=True).click()
    expect(page.locator(f"[data-product='{listings[5].pk}']")).to_contain_text("Kept")
    page.locator(f"[data-product='{listings[9].pk}']").get_by_role("checkbox").check()
    press(page, "v")
    expect(page.get_by_text("19 listings of one product")).to_be_visible()
    assert statuses([listings[0], listings[5], listings[9]]) == ["duplicate", "clear", "clear"]
    press(page, "z")
    expect(page.get_by_text("20 listings of one product")).to_be_visible()


def test_a_placeholder_goes_with_one_key_and_the_grid_confirms_what_is_ticked(visit):
    connect(make_listings(8, photo=photo_bytes()), score=1)
    pairs = make_queue(3)
    page = visit(BY_SCORE)
    expect(card(page).get_by_role("button", name="Placeholder")).to_contain_text("on 8 listings")
    press(page, "p")
    expect(page.locator("#waiting")).to_have_text("3")

    page.get_by_role("link", name="Grid").click()
    expect(page.locator(".effect")).to_contain_text(pairs[1].high.sku + ",")
    page.get_by_role("checkbox").nth(1).uncheck()
    expect(page.locator(".effect")).not_to_contain_text(pairs[1].high.sku + ",")
    press(page, "d")
    expect(page.get_by_text("1 more unticked, and left to the cards")).to_be_visible()
    assert decisions() == [(pairs[0].pk, "duplicate"), (pairs[2].pk, "duplicate")]
    press(page, "z")
    expect(page.get_by_role("checkbox")).to_have_count(3)


GIVE_FILE = """([name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "given.jpg"));
    const Kind = name === "paste" ? ClipboardEvent : DragEvent;
    document.dispatchEvent(new Kind(name, { clipboardData: data, dataTransfer: data }));
}"""


def test_a_pasted_or_dropped_photo_finds_its_listing(visit):
    mug, lamp = (encode_jpeg(draw(kind, "red", 1)) for kind in ("mug", "lamp"))
    make_product(photos=[mug], title="Red mug"), make_product(photos=[lamp], title="Red lamp")
    check_all()
    page = visit("/review/search/")
    for way, photo, found in [
        ("paste", mug, "Red mug"),
        ("drop", lamp, "Red lamp"),
        ("drop", b"<html>", "given.jpg: "),
    ]:
        page.evaluate(GIVE_FILE, [way, list(photo)])
        expect(page.locator("#hits :is(.tile, .alert)").first).to_contain_text(found)


def test_a_merchant_appeals_and_reads_the_outcome(visit, user_as, alice):
    _, copy = make_group(2, alice, user_as("merchant", "seller").merchant)
    seller = visit(copy.get_absolute_url(), "seller", "merchant")
    seller.get_by_label("Why is this not a duplicate?").fill("This one holds a litre.")
    seller.get_by_role("button", name="Send appeal").click()
    expect(seller.get_by_text("Waiting for a second moderator")).to_be_visible()

    page = visit("/review/appeals/", "bob")
    page.get_by_role("link", name=copy.title).click()
    page.get_by_label("Reply to the merchant").fill("Restored, sorry.")
    page.get_by_role("button", name="Variant: restore").click()
    expect(page.get_by_text("No open appeals")).to_be_visible()
    seller.reload()
    expect(seller.get_by_text("Restored, sorry.")).to_be_visible()
    assert (statuses([copy]), pending()) == (["clear"], 0)


def test_staff_hide_a_listing_and_its_open_page_follows_the_appeal(visit, user_as, bob):
    listing = make_product(user_as("merchant", "seller").merchant, status="clear")
    page = visit(listing.get_absolute_url())
    page.get_by_role("link", name="Hide…").click()
    page.get_by_label("Banned item").check()
    page.get_by_role("button", name="Hide this listing").click()
    expect(page.get_by_role("button", name="Show it again")).to_be_visible()

    seller = visit(listing.get_absolute_url(), "seller", "merchant")
    seller.get_by_label("Why should it be shown again?").fill("It is a toy.")
    seller.get_by_role("button", name="Send appeal").click()
    expect(seller.get_by_text("Waiting for a second moderator")).to_be_visible()
    appeals.decide_appeal(appeal_id=Appeal.objects.get().pk, decision="reject", reply="It is not.", moderator=bob)
    expect(seller.get_by_text("It is not.")).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 390)])
def test_no_page_has_a_serious_accessibility_fault_or_overflows(visit, alice, scheme, width):
    kept, copy = make_group(2, alice)
    appeal = appeals.file_appeal(product=copy, message="Another size. " + "W" * 500)
    takedowns.hide(product_id=make_product().pk, reason="stolen", block_photos=True, moderator=alice)
    placeholders.mark_placeholder(pair_ids=[make_pair().pk], moderator=alice)
    connect(make_listings(5, photo=photo_bytes()), score=0.6)
    merchant = make_merchant()
    sides = [make_product(merchant, [photo_bytes(), photo_bytes()], title="W" * 200, price=price) for price in (5, 6)]
    pair = make_pair(*sides, reasons=["same photo, mirrored"], text_reasons=["same barcode"])
    page = visit("/review/", "admin", "admin", color_scheme=scheme, viewport={"width": width, "height": 800})
    paths = [
        *("?min_score=90", "?max_score=70", "grid/", f"cluster/{pair.pk}/", "groups/", f"groups/{group_of(kept)}/"),
        *("history/", f"history/{Verdict.objects.get().pk}/", "history/steps/", "history/placeholders/"),
        *("appeals/", f"appeals/{appeal.pk}/", "dashboard/", "search/", "policy/?min_score=90"),
        *("blocklist/", "history/hidden/", f"hide/{kept.pk}/", "dashboard/merchants/", "dashboard/team/"),
    ]
    faults = []
    for path in paths:
        assert page.goto(f"/review/{path}").ok
        for violation in Axe().run(page).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                faults.append((path, violation["id"], violation["nodes"][0]["html"]))
        if page.evaluate("[...document.querySelectorAll('html, .flush')].some(e => e.scrollWidth > e.clientWidth)"):
            faults.append((path, "wider than the screen"))
    assert faults == []


def test_the_suggestion_in_the_group_view_follows_the_ticks(visit):
    oldest, middle, newest = make_listings(3)
    make_pair(oldest, middle, score=0.5)
    page = visit(f"/review/cluster/{make_pair(middle, newest).pk}/")
    kept = page.locator("[name=keep]:checked")
    expect(kept).to_have_value(str(middle.pk))
    page.check(f"[name=copies][value='{oldest.pk}']")
    expect(kept).to_have_value(str(oldest.pk))
    page.check(f"[name=keep][value='{newest.pk}']")
    page.uncheck(f"[name=copies][value='{oldest.pk}']")
    with page.expect_navigation():
        page.get_by_role("button", name="Confirm 2").click()
    assert hidden() == {middle.pk: newest.pk}
