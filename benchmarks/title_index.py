"""Times the site's search by title as a catalogue of generated titles grows, and what titles add to a whole check."""

# ruff: noqa: E402
import io
import os
import time
from collections.abc import Iterator
from itertools import batched
from pathlib import Path

import django
import numpy as np

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings
from django.db import connection

from benchmarks import harness
from benchmarks.shops import rows_of
from catalog.services import merchant_named
from dedup_site.launcher.servers import start_postgres, start_valkey
from dedup_site.launcher.supervisor import Supervisor
from ml.titles.likeness import Title, among_neighbours, probes
from review.matching import title_index
from review.moderation.intake.checks import check
from tests.catalog.factories import make_product

VOCABULARY, QUERIES, CHECKED = 200_000, 200, 200
SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]


def generated(count: int, dice: np.random.Generator) -> Iterator[str]:
    """Six to twelve words, as common as Zipf's law has them. One title in three is the last with one word changed."""
    words: list[str] = []
    for _ in range(count):
        ranks = (VOCABULARY ** dice.random(dice.integers(6, 13))).astype(int).tolist()
        if words and dice.random() < 1 / 3:
            words[dice.integers(len(words))] = _word(ranks[0])
        else:
            words = list(map(_word, ranks))
        yield " ".join(words)


def _word(rank: int) -> str:
    return str(rank) if rank % 10 == 0 else "".join(SYLLABLES[rank // 75**place % 75] for place in range(3))


def reworded(title: str, dice: np.random.Generator) -> str:
    """In another order, with two words fewer and two others."""
    return " ".join([*dice.permutation(title.split())[2:], *next(generated(1, dice)).split()[:2]])


def fill(titles: list[str], first_id: int) -> None:
    merchant = merchant_named("Generated").pk
    for part in batched(enumerate(titles, first_id), 20_000, strict=False):
        with connection.cursor() as cursor:
            lines = io.StringIO("".join(f"{pk}\t{merchant}\t{pk}\t{title}\tclear\n" for pk, title in part))
            cursor.copy_expert("COPY catalog_product (id, merchant_id, sku, title, status) FROM STDIN", lines)
        title_index.store(dict(part))
    with connection.cursor() as cursor:
        cursor.execute("SELECT setval('catalog_product_id_seq', max(id)) FROM catalog_product; ANALYZE")


def search(titles: list[str], first_id: int, dice: np.random.Generator) -> None:
    counting = harness.seconds_of(title_index.recount_if_due)
    census, seconds, found = title_index.census(), [], 0
    for at in dice.integers(len(titles), size=QUERIES).tolist():
        query, started = reworded(titles[at], dice), time.perf_counter()
        title = Title.of(query, census)
        rows = title_index.neighbours({0: probes(title, census)})[0]
        among_neighbours(title, [Title.of(text, census) for _, _, text, _ in rows], census)
        seconds.append(time.perf_counter() - started)
        found += first_id + at in [row[0] for row in rows]
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_total_relation_size('review_titlekeys') >> 20")
        (size,) = cursor.fetchone()
    harness.report(
        f"Search among {len(titles):,} titles",
        f"{harness.p50(seconds) * 1e3:.1f} ms, p99 {harness.p99(seconds) * 1e3:.1f} ms; {found / QUERIES:.1%} of"
        f" reworded titles found; {size} MB; counted in {counting:.1f} s",
    )


def whole_checks(folder: Path) -> None:
    """Real listings, in turns with their titles and with one that says nothing."""
    seconds: dict[bool, list[float]] = {False: [], True: []}
    rows = [row for row in rows_of(folder / "truth.csv") if len(row["title"].split()) > 3][: 2 * CHECKED]
    for number, row in enumerate(rows):
        is_titled, photo = bool(number % 2), (folder / "photos" / row["file"]).read_bytes()
        listing = make_product(merchant_named(f"Shop {number % 7}"), [photo], title=row["title"] if is_titled else "-")
        seconds[is_titled].append(harness.seconds_of(lambda pk=listing.pk: check([pk], bulk=False)))
    without, with_titles = map(harness.p50, seconds.values())
    figures = f"{with_titles * 1e3:.0f} ms with a title, {with_titles / without:.2f}× that of one without"
    harness.report("Check of one listing", figures)


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--counts", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    arguments, dice, titles = harness.parse(parser), np.random.default_rng(0), list[str]()
    with Supervisor(settings.HOME) as supervisor:
        start_postgres(supervisor, ["fsync=off"])
        start_valkey(supervisor)
        connection.creation.create_test_db(verbosity=0)
        for count in sorted(arguments.counts):
            more = list(generated(count - len(titles), dice))
            fill(more, len(titles) + 1)
            titles += more
            search(titles, 1, dice)
        whole_checks(arguments.shared / "photos/bench/catalogue")


if __name__ == "__main__":
    main()
