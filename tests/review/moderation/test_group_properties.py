"""Whatever people and merchants do, in any order, the stored state equals a naive reading of the log."""

import contextlib

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalog import services
from catalog.models import Product
from review.moderation.actions import policy, splitting, undo, verdicts
from review.moderation.errors import Refusal
from review.moderation.ledger.partition import Partition, hidden_in_favour_of
from review.moderation.models import CandidatePair, Decision, DisplayChange, Dossier, Policy, Step, Treatment, Verdict
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.review.moderation.factories import connect, decide, finish_work, hidden

SEEDED = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
links = st.lists(st.lists(st.integers(0, 9), min_size=2, max_size=2, unique=True).map(tuple), max_size=25)


def naive_groups(members, same, apart):
    group = {member: frozenset([member]) for member in members}
    for a, b in same:
        merged = group[a] | group[b]
        if not any({x, y} <= merged for x, y in apart):
            group.update(dict.fromkeys(merged, merged))
    return group


@SEEDED
@given(same=links, apart=links)
def test_a_partition_joins_all_that_it_may_and_no_more(same, apart):
    partition = Partition(apart)
    for link in same:
        partition.join(*link)
    expected = naive_groups(range(10), same, apart)
    assert [partition.group_of(member) for member in range(10)] == [min(expected[member]) for member in range(10)]


@SEEDED
@given(
    merchants=st.lists(st.integers(0, 3), min_size=1, max_size=12), hide_own=st.booleans(), hide_others=st.booleans()
)
def test_what_stays_on_display_obeys_the_policy(merchants, hide_own, hide_others):
    gone = hidden_in_favour_of(list(enumerate(merchants)), hide_own=hide_own, hide_others=hide_others)
    shown = [merchant for listing, merchant in enumerate(merchants) if listing not in gone]
    for listing, kept in gone.items():
        assert kept < listing
        assert kept not in gone
        assert hide_own if merchants[listing] == merchants[kept] else hide_others
    assert not hide_own or len(shown) == len(set(shown))
    assert not hide_others or len(set(shown)) == 1


class Marketplace:
    """Five listings of two merchants. Each action picks its object by a number, and may be refused."""

    def __init__(self, admin):
        self.admin = admin
        merchants = [make_merchant(), make_merchant()]
        self.listings = [make_product(merchants[number % 2], [photo_bytes(number)]) for number in range(5)]
        self.check_listings()

    def check_listings(self):
        connect(list(Product.objects.live().order_by("pk")), neighbours=5)

    def pick(self, rows, number):
        rows = list(rows.order_by("pk"))
        if not rows:
            raise Refusal
        return rows[number % len(rows)]

    def confirm(self, number):
        decide(self.pick(CandidatePair.objects.exclude(status="decided"), number), self.admin)

    def judge(self, number):
        decide(self.pick(CandidatePair.objects, number), self.admin, Decision.values[number % 4])

    def change(self, number):
        verdict = self.pick(Verdict.objects.filter(stands=True), number)
        verdicts.change_verdict(
            verdict_id=verdict.pk, moderator=self.admin, decision=[*Decision.values, None][number % 5]
        )

    def undo(self, number):
        undo.undo_step(step_id=self.pick(Step.objects.filter(state="done"), number).pk, user=self.admin)

    def keep(self, number):
        member = self.pick(Dossier.objects.filter(is_live=True), number)
        splitting.keep_listing(group=member.pk, product_id=member.product_id, moderator=self.admin)

    def split(self, number):
        member = self.pick(Dossier.objects.filter(is_live=True, group__isnull=False), number)
        splitting.split_group(
            group=member.pk, product_ids=[member.product_id], decision="variant", moderator=self.admin
        )

    def set_policy(self, number):
        same, cross = Treatment.values[number % 3], Treatment.values[number // 3 % 3]
        policy.set_policy(same_merchant=same, cross_merchant=cross, admin=self.admin)

    def remove(self, number):
        (services.delete_products, services.retire_products)[number % 2]([self.pick(Product.objects, number).pk])

    def upload(self, number):
        """Other photos, or the first ones again."""
        listing = self.listings[number % 5]
        make_product(listing.merchant, [photo_bytes(number % 10)], sku=listing.sku)
        self.check_listings()


def assert_state_follows_from_the_log():
    dossiers = Dossier.objects.in_bulk()
    standing = list(Verdict.objects.standing().order_by("pk"))
    same = [(v.low_id, v.high_id) for v in standing if v.decision == "duplicate"]
    apart = [(v.low_id, v.high_id) for v in standing if v.decision != "duplicate"]
    groups = naive_groups(dossiers, same, apart)
    assert {pk: dossier.group_key for pk, dossier in dossiers.items()} == {pk: min(groups[pk]) for pk in dossiers}
    for verdict in standing:
        assert verdict.is_contradicted == (
            verdict.decision == "duplicate" and verdict.high_id not in groups[verdict.low_id]
        )

    products = Product.objects.live().with_photos().in_bulk()
    photos = {pk: sorted(image.photo.sha256 for image in product.images.all()) for pk, product in products.items()}
    live = {s.product_id: s for s in dossiers.values() if photos.get(s.product_id) == s.photo_hashes}
    assert {s.pk for s in live.values()} == {s.pk for s in dossiers.values() if s.is_live}

    rules, expected = Policy.current(), {}
    for group in set(groups.values()):
        members = [product for product, dossier in live.items() if dossier.pk in group]
        by_photo = sorted(members, key=lambda product: products[product].images.all()[0].shown_since)
        merchants = [products[product].merchant_id for product in by_photo]
        members.sort(key=lambda product: (merchants.index(products[product].merchant_id), products[product].listed_at))
        members.sort(key=lambda product: -(live[product].chosen_in_id or 0))
        expected |= hidden_in_favour_of(
            [(product, products[product].merchant_id) for product in members],
            hide_own=rules.same_merchant == "hide",
            hide_others=rules.cross_merchant == "hide",
        )
    assert hidden() == expected
    replayed = dict(DisplayChange.objects.order_by("pk").values_list("product_id", "kept_id"))
    assert {product: kept for product, kept in replayed.items() if kept} == expected

    asked = set()
    for pair in CandidatePair.objects.all():
        assert set(pair.products) <= products.keys()
        one, other = (groups[live[product].pk] if product in live else {None} for product in pair.products)
        known = one is other or any({a, b} & one and {a, b} & other for a, b in apart)
        assert (pair.status == "pending") == (not known and rules.treatment(pair.kind) != "ignore")
        asked.update(pair.products if pair.status == "pending" else ())
    for pk, product in products.items():
        assert product.status == ("duplicate" if pk in expected else "in_review" if pk in asked else "clear")


ACTIONS = ["confirm"] * 3 + ["judge", "change", "undo", "keep", "split", "set_policy", "remove", "upload"]


def actions(names, **size):
    return st.lists(st.tuples(st.sampled_from(names), st.integers(0, 59)), **size)


@contextlib.contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def play(market, name, number):
    with contextlib.suppress(Refusal):
        getattr(market, name)(number)
    finish_work()


@pytest.mark.django_db
@settings(SEEDED, max_examples=15)
@given(steps=actions(ACTIONS, min_size=10, max_size=16))
def test_groups_statuses_and_the_feed_always_follow_from_the_log(admin, steps):
    with rolled_back():
        market = Marketplace(admin)
        for step in steps:
            play(market, *step)
            assert_state_follows_from_the_log()


@pytest.mark.django_db
@settings(SEEDED, max_examples=8)
@given(steps=actions(["confirm", "confirm", "judge", "change", "keep", "split"], min_size=5, max_size=9))
def test_undo_retraces_every_state(admin, steps):
    def state():
        return hidden(), list(CandidatePair.objects.order_by("pk").values_list("status", "unsure_by"))

    with rolled_back():
        market, trail = Marketplace(admin), []
        for step in steps:
            before, count = state(), Step.objects.count()
            play(market, *step)
            trail += [before] * (Step.objects.count() - count)
        for before in reversed(trail):
            undo.undo_step(step_id=undo.latest_step(admin).pk, user=admin)
            assert state() == before
