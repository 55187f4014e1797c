import gc
import weakref

import pytest

from catalog.models import Status
from catalog.services import delete_products
from ml.model.questions import Thresholds
from ml.samples import draw
from ml.titles.census import Census
from ml.titles.index import TitleIndex
from ml.titles.likeness import Title, probes
from review.matching import title_index
from review.matching.models import TitleCensus, TitleKeys
from review.moderation.models import CandidatePair
from review.retraining import switching
from tests.catalog.factories import make_merchant, make_product
from tests.review.matching.helpers import check_all, flagged, goods, pair_of, statuses

pytestmark = pytest.mark.usefixtures("version")

TITLE = "Sonavia WH-1000 wireless noise cancelling headphones with travel case"
REWORDED = "Wireless headphones Sonavia WH1000, noise cancelling, with case"


def listing(title, photo, merchant=None):
    return make_product(merchant or make_merchant(), [photo], title=title)


@pytest.fixture
def by_titles():
    """Two sellers' listings whose photos have nothing in common."""
    listings = listing(TITLE, goods(1)), listing(REWORDED, goods(2))
    check_all()
    return listings


def test_titles_propose_a_pair_which_is_never_sure_and_says_why(by_titles, client_as):
    pair = CandidatePair.objects.get()
    assert (pair.products, pair.match_kind, pair.is_sure) == ([each.pk for each in by_titles], "same-product", False)
    assert pair.reasons == ["different photos", "similar titles"]
    assert pair.evidence["inputs"]["photo"] < 0.1 < pair.evidence["inputs"]["title"]
    assert "Similar titles" in client_as("moderator").get("/review/", follow=True).text


def test_one_merchants_range_and_vague_titles_make_no_pairs():
    merchant = make_merchant()
    for number in range(3):
        listing(TITLE, goods(number), merchant)
        listing(f"Norvik insulated steel drinking bottle with straw, {number + 5}00 ml", goods(3 + number))
        listing("Blue mug", goods(6 + number))
    check_all()
    assert flagged() == set()


def test_one_shot_in_two_colours_outweighs_one_title():
    listing(TITLE, draw("shirt", "red", 1)), listing(TITLE, draw("shirt", "green", 1))
    check_all()
    assert flagged() == set()


def test_titles_do_not_lower_a_copied_photo():
    listing(TITLE, goods(1)), listing(TITLE.replace("1000", "2000"), goods(1, "mirror"))
    check_all()
    pair = CandidatePair.objects.get()
    assert (pair.match_kind, pair.flagged, pair.evidence["inputs"]) == ("same-photo", True, {"photo": pair.score})


def test_a_new_title_ends_its_old_pair_and_finds_its_new_one(by_titles, django_capture_on_commit_callbacks):
    first, second = by_titles
    third = listing("Marlowe walnut writing desk with brass handles", goods(3))
    check_all()
    with django_capture_on_commit_callbacks(execute=True):
        make_product(second.merchant, None, second.sku, title=third.title)
    check_all()
    assert flagged() == {pair_of(second, third)}
    assert statuses(first) == [Status.CLEAR]


def test_scoring_again_keeps_what_the_titles_said_until_the_threshold_passes_it(by_titles, version):
    before = CandidatePair.objects.get()
    switching.follow_growth()
    after = CandidatePair.objects.get()
    assert (after.score, after.reasons) == (pytest.approx(before.score), before.reasons)
    switching.move_threshold(version, Thresholds(version.threshold, 0.9999))
    switching.settle()
    assert flagged() == set()


def test_a_deleted_listings_title_leaves_the_index(by_titles):
    delete_products([by_titles[0].pk])
    assert list(TitleKeys.objects.values_list("product", flat=True)) == [by_titles[1].pk]


def test_postgres_finds_the_neighbours_that_a_scan_does():
    merchant = make_merchant()
    texts = [f"{a} {b} lamp {n}" for a in ("Oak", "Brass", "Paper") for b in ("desk", "floor") for n in range(7)]
    ids = [listing(text, goods(1), merchant).pk for text in texts]
    title_index.store(dict(zip(ids, texts, strict=True)))
    title_index.recount_if_due()
    census = title_index.census()
    assert (census.counts == Census.of(texts, len(texts)).counts).all()
    titles = [Title.of(text, census) for text in texts]
    asked = {pk: probes(title, census) for pk, title in zip(ids, titles, strict=True)}
    in_memory = TitleIndex(ids, [title.words for title in titles])
    found = {pk: [row[0] for row in rows] for pk, rows in title_index.neighbours(asked).items()}
    assert found == {pk: in_memory.neighbours(keys, pk) for pk, keys in asked.items()}


def test_a_check_counts_only_a_sample_and_leaves_the_rest_to_the_sweep(monkeypatch):
    monkeypatch.setattr(title_index, "QUICK_TO_COUNT", 3)
    for number in range(6):
        listing(f"Lamp {number}", goods(1))
    check_all()
    assert TitleCensus.objects.get().sampled == 3
    title_index.recount_if_due()
    assert TitleCensus.objects.get().sampled == 6


def test_a_process_lets_go_of_a_census_that_has_been_replaced(by_titles):
    old = weakref.ref(title_index.census())
    listing("Marlowe walnut writing desk", goods(3)), listing("Norvik steel bottle", goods(4))
    check_all()
    gc.collect()
    assert old() is None
