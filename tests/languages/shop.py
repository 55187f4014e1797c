"""A small site in every state that its pages show. What people typed there is Chinese, so any English is the site's."""

import itertools
from dataclasses import asdict

from catalog.imports.schedules import save_feed
from catalog.models import SavedFeed
from dedup_site.accounts.services import issue_token
from ml.evaluation.comparison import Contest
from ml.model.folder import DEFAULT_MODEL
from ml.samples import draw
from review.matching.models import BlockedPhoto, DiscountedPhoto
from review.moderation.actions import appeals, placeholders, takedowns
from review.moderation.models import BlocklistMatch, SecondLook
from review.registry import versions
from review.retraining.forecast import Forecast
from review.retraining.models import Assessment, TrainingRun
from review.storefront.models import Webhook
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.catalog.helpers import imported, table, zipped
from tests.review.moderation.factories import connect, decide, finish_work, make_pair, sure_pair

ACCOUNTS = {"merchant": "晨光家居", "moderator": "审核员甲", "admin": "管理员乙"}


def stock(user_as):
    """Returns the addresses that no link leads to."""
    seller, moderator, admin = itertools.starmap(user_as, ACCOUNTS.items())
    skus = map(str, itertools.count(1000))

    def listing(title="陶瓷马克杯", edit=None, seed=0, **details):
        photo = draw("mug", "blue", seed, edit)[::2, ::2] if seed else photo_bytes()
        return make_product(seller.merchant, [photo], next(skus), title=title, price=39, **details)

    reasons = ["same photo, mirrored, in other light", "a detail differs"]
    verdict = decide(sure_pair(listing(), copy := listing(), reasons=reasons), moderator)
    SecondLook.objects.get_or_create(verdict=verdict)
    appeals.file_appeal(product=copy, message="尺寸不同。")
    decide(make_pair(listing(), listing()), moderator, "variant")
    placeholders.mark_placeholder(pair_ids=[make_pair(listing(), listing()).pk], moderator=moderator)
    banned = listing(status="clear")
    takedowns.hide(product_id=banned.pk, reason="banned", note="禁售。", block_photos=True, moderator=moderator)
    appeals.file_appeal(product=banned, message="这是正品。")
    again = listing(status="in_review")
    BlocklistMatch.objects.create(
        blocked=BlockedPhoto.objects.get(),
        product=again,
        photo=photo_of(again),
        score=0.8,
        match_kind="same-photo",
        reasons=reasons,
    )
    DiscountedPhoto.objects.create(photo=photo_of(listing()), picture=1, reason="chart")
    pair = make_pair(listing("陶瓷杯 2 只", seed=1), listing("陶瓷杯 4 只", "mirror", 1), score=0.93, reasons=reasons)
    sure_pair(listing(seed=2), listing(edit="crop", seed=2))
    connect([listing() for _ in range(4)], score=0.6, crowd=photo_of(again).pk)
    finish_work()

    rows = table(
        ["sku", "title", "price", "images"],
        ["1", "茶壶", "面议", "1.jpg"],
        ["", "茶杯", "", ""],
        ["3", "茶盘", "9", "3.jpg"],
    )
    imported(zipped({"商品.csv": rows, "1.jpg": photo_bytes(), "3.jpg": b"?"}), seller.merchant, name="茶具")
    imported(table(["甲", "乙"], ["1", "茶壶"], ["2", "茶杯"]), seller.merchant, name="表格")
    imported("货号,名称\n1,茶壶\n".encode("gb18030"), seller.merchant, name="旧表格")
    save_feed(SavedFeed(merchant=seller.merchant, saved_by=seller), url="https://localhost/商品")
    issue_token(user=admin, name="商城")
    Webhook.objects.create(url="https://localhost/推送")

    live, new = versions.active(), versions.register(DEFAULT_MODEL, "Quick run 1")
    contest = Contest([True, False] * 4, list(range(8)), [0.4] * 8, [0.9, 0.1] * 4, 0.5, 0.5)
    Assessment.objects.create(
        model=new,
        against=live,
        outcome="better",
        changes=dict.fromkeys(["verdicts", "copies"], contest.changes()),
        verdict_ids=[verdict.pk] * 8,
        verdicts=asdict(contest),
        copies=asdict(contest),
        forecast=asdict(Forecast([], 1, live.pk, 0, 0)),
    )
    TrainingRun.objects.create(
        status="running",
        stage="Trial head 1",
        total=2,
        losses={"Trial head 1": [[1, 0.5]]},
        log="10:00:00  Started.\n",
        user=admin,
    )
    return [
        "/nowhere/",
        "/review/?max_score=70",
        "/review/?min_score=90&max_score=94",
        f"/review/cluster/{pair.pk}/",
        "/review/policy/?same_merchant=group&cross_merchant=hide",
        "/review/policy/?min_score=99",
        *(f"/listings/{each.pk}/" for each in (copy, banned, again)),
        *(f"/review/outcome/{each.pk}/" for each in (copy, banned, pair.low)),
    ]
