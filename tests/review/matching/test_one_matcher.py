"""Scan, the site and search, on one catalogue."""

import numpy as np
import pytest

from catalog.models import Product
from ml.model import Model
from ml.photos.decoding import encode_jpeg
from ml.scan.scanning import scan_photos
from review import tasks
from review.index import live_index, snapshots, vector_log
from review.matching import search
from review.moderation.models import CandidatePair
from tests.catalog.factories import make_product
from tests.ml.generated_shop import generated_shop, is_true, write
from tests.review.matching.helpers import check_all, goods

pytestmark = pytest.mark.usefixtures("version")


@pytest.fixture(scope="module")
def files():
    return generated_shop(products=40, copied=12)


@pytest.fixture(scope="module")
def scanned(files, tmp_path_factory):
    result = scan_photos(write(tmp_path_factory.mktemp("shop"), files), Model())
    flagged = (match for match in result.matches if match.flagged)
    return {frozenset((result.paths[m.a].name, result.paths[m.b].name)): (m.kind, m.score) for m in flagged}


def queue_after(files, names, one_by_one):
    for name in names:
        make_product(sku=name, photos=[files[name]])
        if one_by_one:
            check_all()
    check_all()
    tasks.sweep()
    check_all()
    rows = (
        CandidatePair.objects.pending().filter(flagged=True).values_list("low__sku", "high__sku", "match_kind", "score")
    )
    return {frozenset((a, b)): (kind, score) for a, b, kind, score in rows}


def agrees(found, wanted):
    return found == {pair: (kind, pytest.approx(score, abs=0.02)) for pair, (kind, score) in wanted.items()}


def test_scan_the_queue_and_search_give_the_same_pairs_kinds_and_scores(files, scanned):
    assert sum(map(is_true, scanned)) >= 10
    assert agrees(queue_after(files, files, one_by_one=False), scanned)
    sku = dict(Product.objects.values_list("pk", "sku"))
    searched = {
        frozenset((name, sku[hit.product_id])): (hit.match_kind, hit.score)
        for name, data in files.items()
        for hit in search.search_by_photo(search.Query(data))
        if hit.flagged and sku[hit.product_id] != name
    }
    assert agrees(searched, scanned)


@pytest.mark.parametrize("step", [1, -1])
def test_the_order_of_arrival_changes_at_most_one_pair(files, scanned, step):
    assert len(queue_after(files, list(files)[::step], one_by_one=True).keys() ^ scanned.keys()) <= 1


@pytest.mark.parametrize("folded", [False, True])
def test_a_collage_is_found_by_its_panel_until_it_is_deleted(version, folded):
    collage = make_product(photos=[np.vstack([np.hstack([goods(0), goods(2)]), np.hstack([goods(3), goods(4)])])])
    check_all()
    if folded:
        snapshots.fold(version)
    query = search.Query(encode_jpeg(goods(2)))
    assert [(hit.product_id, hit.flagged) for hit in search.search_by_photo(query)] == [(collage.pk, True)]
    vector_log.remove(list(collage.images.values_list("photo", flat=True)))
    assert live_index.search(version, version.load().embed([query.pixels]).vectors, 5)[1].max() == -1
