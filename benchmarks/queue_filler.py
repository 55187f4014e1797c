"""Gives a site a queue and a past, in SQL. The rows are real; the photos are one file under many hashes."""

import re

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from catalog.models import Merchant
from dedup_site.accounts.models import User
from review.moderation.models import Step
from review.moderation.reading import dashboard
from review.registry import versions
from tests.catalog.factories import make_product, photo_of

# Listings 2n and 2n + 1 are pair n. The first `decided` pairs have a verdict, and three in four of those a group.
FILL = """
    SELECT setseed(0);
    CREATE TEMPORARY TABLE listing AS
    SELECT n, n + 1000 AS id, n / 2 < %(decided)s AS decided, n / 2 < %(decided)s AND n / 2 %% 4 > 0 AS grouped,
           (%(merchants)s::bigint[])[1 + n / 2 %% cardinality(%(merchants)s::bigint[])] AS merchant,
           'category ' || n / 2 %% 20 || ' > goods' AS category, md5(n::text) || md5(n::text) AS sha256
    FROM generate_series(0, 2 * (%(decided)s + %(pending)s) - 1) AS n;

    INSERT INTO catalog_photo (id, sha256, width, height, file_key)
    SELECT id, sha256, 96, 96, %(file_key)s FROM listing;
    INSERT INTO catalog_product (id, merchant_id, sku, title, category, status)
    SELECT id, merchant, 'sku-' || n, 'Stoneware mug no' || n / 2, category,
           CASE WHEN NOT decided THEN 'in_review' WHEN grouped AND n %% 2 = 1 THEN 'duplicate' ELSE 'clear' END
    FROM listing;
    INSERT INTO catalog_productimage (product_id, photo_id, position, name) SELECT id, id, 0, '' FROM listing;

    INSERT INTO review_candidatepair (
        low_id, high_id, low_photo_id, high_photo_id, score, priority, flagged, evidence, status, created_at, kind,
        low_merchant_id, high_merchant_id, low_category, high_category, unsure_by, match_kind, is_sure)
    SELECT id, id + 1, id, id + 1, score, score, true, '{"reasons": ["same photo"]}',
           CASE WHEN decided THEN 'decided' ELSE 'pending' END, now(), 'same_merchant',
           merchant, merchant, category, category, '{}', 'same-photo', true
    FROM (SELECT *, 0.5 + random() / 2 AS score FROM listing WHERE n %% 2 = 0) AS first;

    INSERT INTO review_subject (
        id, product_id, photo_hashes, sku, title, merchant_name, merchant_id, is_live, "group", group_size, kept_id,
        hidden_as, ended_hidden, pixels)
    SELECT id, id, ARRAY[sha256], 'sku-' || n, 'Stoneware mug no' || n / 2, 'Shop', merchant, true,
           CASE WHEN grouped THEN id - n %% 2 END, CASE WHEN grouped AND n %% 2 = 0 THEN 2 ELSE 0 END,
           CASE WHEN grouped AND n %% 2 = 1 THEN id - 1 END,
           CASE WHEN grouped AND n %% 2 = 1 THEN 'duplicate' ELSE '' END, false, 96 * 96
    FROM listing WHERE decided;
    SELECT setval('review_subject_id_seq', (SELECT max(id) FROM listing));

    INSERT INTO review_verdict (
        low_id, high_id, low_photo_id, high_photo_id, low_sha256, high_sha256, decision, source, step_id, moderator_id,
        author, created_at, kind, same_photo, score, flagged, evidence, stands, is_contradicted,
        model_version_id, match_kind, was_routine)
    SELECT id, id + 1, id, id + 1, sha256, repeat(md5((n + 1)::text), 2),
           CASE WHEN grouped THEN 'duplicate' ELSE 'different' END, 'card',
           %(step)s, %(user)s, 'moderator', now(), 'same_merchant', false, 0.5 + random() / 2, true, '{}', true, false,
           %(model)s, 'same-photo', true
    FROM listing WHERE decided AND n %% 2 = 0;
"""


def fill(pending: int, decided: int) -> None:
    user = User.objects.get(username="moderator")
    merchants = Merchant.objects.bulk_create(Merchant(name=f"Seller {n}") for n in range(max(pending // 100, 2)))
    values = {
        "pending": pending,
        "decided": decided,
        "merchants": [merchant.pk for merchant in merchants],
        "file_key": photo_of(make_product()).file_key,
        "user": user.pk,
        "model": versions.active().pk,
        "step": Step.objects.create(action=Step.Action.DECIDE, user=user, summary="Earlier work").pk,
    }
    with connection.cursor() as cursor:
        cursor.execute(FILL, values)
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    dashboard.make_report()


def print_query_count() -> None:
    """Of one verdict with its next card."""
    client = Client(SERVER_NAME="localhost", headers={"HX-Request": "true"})
    client.force_login(User.objects.get(username="moderator"), "django.contrib.auth.backends.ModelBackend")
    first, second = re.findall(r'data-pair="(\d+)"', client.get("/review/").text)
    with CaptureQueriesContext(connection) as queries:
        client.post("/review/decide/", {"pairs": first, "next": second, "decision": "duplicate"})
    print(len(queries))
