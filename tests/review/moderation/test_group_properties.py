"""Whatever people and merchants do, in any order, the stored state equals a naive reading of the log."""

import contextlib
from functools import partial

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from catalog import services
from catalog.models import Product
from review.matching.models import Offence
from review.moderation.actions import auto_confirm, bulk, clusters, policy, splitting, takedowns, undo, verdicts
from review.moderation.errors import Refusal
from review.moderation.ledger import effects
from review.moderation.ledger.forecast import Forecast
from review.moderation.ledger.knowledge import Knowledge
from review.moderation.ledger.partition import Partition, hidden_in_favour_of
from review.moderation.models import (
    CandidatePair,
    Decision,
    DisplayChange,
    Dossier,
    Kind,
    Policy,
    Step,
    Treatment,
    Verdict,
)
from review.moderation.reading.queue import Filters
from review.registry.models import ModelVersion
from tests.catalog.factories import make_merchant, make_product, photo_bytes
from tests.review.moderation.factories import connect, decide, finish_work, hidden

SEEDED = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck), phases=["generate"]
)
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
        self.models = [ModelVersion.objects.create(name=str(n), threshold=0.5, is_active=not n) for n in range(2)]
        merchants = [make_merchant(), make_merchant()]
        self.listings = [make_product(merchants[n % 2], [photo_bytes(n)], title="Mug") for n in range(5)]
        self.check_listings()

    def check_listings(self):
        model = ModelVersion.objects.get(is_active=True)
        connect(list(Product.objects.live().order_by("pk")), neighbours=9, sure=True, model=model.pk)

    def pick(self, rows, number):
        rows = list(rows.order_by("pk"))
        if not rows:
            raise Refusal
        return rows[number % len(rows)]

    def confirm(self, number):
        pair = self.pick(CandidatePair.objects.exclude(status="decided"), number)
        keep = pair.products[number % 2] if number % 3 == 0 and pair.status == "pending" else 0
        with doing(Forecast(pair.products).of_confirming([pair], keep=keep)):
            decide(pair, self.admin, keep=keep)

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
        with doing(policy.preview(same_merchant=same, cross_merchant=cross).effect):
            policy.set_policy(same_merchant=same, cross_merchant=cross, admin=self.admin)

    def group_view(self, number):
        shown = dict(Product.objects.live().order_by("pk").values_list("pk", "photo_revision"))
        copies = {pk for place, pk in enumerate(shown) if number >> place & 1}
        choice = {"shown": shown, "copies": copies, "others": [None, "different"][number // 32], "keep": None}
        settle = partial(clusters.settle_cluster, moderator=self.admin, **choice)
        with doing(effects.rehearse(settle)):
            settle()
        known = Knowledge(shown)
        assert len({known.group_of(pk) for pk in copies}) == 1
        assert not choice["others"] or all(
            known.groups_of([min(copies), pk]) in known.rejections for pk in shown.keys() - copies
        )

    def confirm_all(self, number):
        asked = {"filters": Filters(min_score=0.9, kind=["", *Kind.values][number % 3]), "moderator": self.admin}
        offer = bulk.offer(**asked)
        with doing(offer.effect):
            step = bulk.confirm_all(up_to=offer.up_to, offered=[pair.pk for pair in offer.pairs], **asked)
        assert step.progress == len(offer.pairs)

    def hide(self, number):
        product, reason = self.pick(Product.objects.live(), number).pk, Offence.values[number % 3]
        with doing(Forecast([product]).of_takedown(product, reason)):
            takedowns.hide(product_id=product, reason=reason, moderator=self.admin)

    def show(self, number):
        takedowns.show(product_id=self.pick(takedowns.in_force(), number).dossier.product_id, moderator=self.admin)

    def turn_rule_on(self, number):
        auto_confirm.turn_rule_on(min_score=0.9, kind=["", *Kind.values][number % 3], admin=self.admin)

    def switch_model(self, number):
        with doing(effects.Effect(), verdicts_given=0):
            ModelVersion.objects.update(is_active=False)
            ModelVersion.objects.filter(pk=self.models[number % 2].pk).update(
                is_active=True, activated_at=timezone.now()
            )
            CandidatePair.objects.pending().filter(pk__in=[self.pick(CandidatePair.objects, number).pk]).delete()
            self.check_listings()

    def add_photo(self, number):
        listing = self.pick(Product.objects.live(), number)
        with doing(effects.Effect(), verdicts_given=0):
            make_product(listing.merchant, sku=listing.sku, title=listing.title, add=True)
            finish_work()
            self.check_listings()

    def arrive(self, number):
        make_product(self.listings[number % 2].merchant, title=["Mug", "Mug 2"][number % 3 // 2])
        self.check_listings()

    def remove(self, number):
        (services.delete_products, services.retire_products)[number % 2]([self.pick(Product.objects, number).pk])

    def upload(self, number):
        """Other photos, or the first ones again."""
        listing = self.listings[number % 5]
        make_product(listing.merchant, [photo_bytes(number % 10)], sku=listing.sku, title="Mug")
        self.check_listings()


@contextlib.contextmanager
def doing(effect, verdicts_given=None):
    """Fails unless the display changes just as was said."""
    before, count = hidden().keys(), Verdict.objects.count()
    yield
    finish_work()
    assert (hidden().keys() - before, before - hidden().keys()) == (effect.hides, effect.shows)
    assert verdicts_given in (None, Verdict.objects.count() - count)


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
    covers = {pk: product.images.all()[0] for pk, product in products.items()}  # Every verdict is about these.
    offences = dict(takedowns.in_force().values_list("dossier__product", "reason"))
    live = {each.product_id: each for each in dossiers.values() if each.is_live}
    assert live.keys() <= products.keys() and offences.keys() & products.keys() <= live.keys()
    for verdict in standing:
        for dossier, sha256 in (verdict.low, verdict.low_sha256), (verdict.high, verdict.high_sha256):
            if sha256 and dossier.product_id in products.keys() - offences.keys():
                assert covers[dossier.product_id].photo.sha256 != sha256 or dossier.product_id in live
        if verdict.source in Verdict.UNSEEN_SOURCES:
            assert verdict.low.title == verdict.high.title
        assert verdict.source != "relisted" or Verdict.objects.seen().filter(pk=verdict.rests_on_id).exists()

    rules, expected = Policy.current(), {}
    relisted = {verdict.evidence.get("relisting") for verdict in standing}
    for group in set(groups.values()):
        members = [products[product] for product, dossier in live.items() if dossier.pk in group]
        by_photo = sorted(members, key=lambda each: (live[each.pk].pk in relisted, covers[each.pk].shown_since))
        merchants = [each.merchant_id for each in by_photo]
        thieves = {each.merchant_id for each in members if offences.get(each.pk) == "stolen"}
        members.sort(key=lambda each: (merchants.index(each.merchant_id), live[each.pk].pk in relisted, each.listed_at))
        members.sort(key=lambda each: -(live[each.pk].chosen_in_id or 0))
        members.sort(key=lambda each: (each.merchant_id in thieves, offences.get(each.pk) == "other"))
        expected |= hidden_in_favour_of(
            [(each.pk, each.merchant_id) for each in members],
            hide_own=rules.same_merchant == "hide",
            hide_others=rules.cross_merchant == "hide",
        )
    expected |= dict.fromkeys(offences.keys() & products.keys())
    assert hidden() == expected
    replayed = {change.product_id: change for change in DisplayChange.objects.order_by("pk")}
    assert {product: change.kept_id for product, change in replayed.items() if change.event == "hidden"} == expected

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
ACTIONS += [
    "group_view",
    "confirm_all",
    "hide",
    "show",
    "turn_rule_on",
    "switch_model",
    "add_photo",
    "arrive",
    "arrive",
]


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
@given(
    steps=actions(
        ["confirm", "confirm", "judge", "change", "keep", "split", "group_view", "hide", "show"], min_size=5, max_size=9
    )
)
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
