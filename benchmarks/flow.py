"""Uploads a scenario's photos as listings, through the API of a real site, and scores the pairs that it flags.

A site asks only enough pairs to connect a group, so copies that are joined through other true pairs count as found.
"""

import time
from collections import Counter

from benchmarks import harness, photos
from ml.evaluation.metrics import count_true_pairs
from review.moderation.ledger.partition import Partition


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--scenario", default="watermark")
    arguments = harness.parse(parser)
    truth = photos.scenario(arguments.shared, arguments.scenario)

    with harness.new_site() as site:
        merchant, moderator = site.add_user("shop", "merchant"), site.add_user("judge", "moderator")
        started = time.perf_counter()
        product_of = {harness.upload(merchant, path.name, path.read_bytes()): truth[path] for path in truth}
        harness.wait_for_checks(moderator)
        seconds = time.perf_counter() - started
        flagged = [pair["products"] for pair in moderator.all("/api/v1/pairs/?status=pending") if pair["flagged"]]

    right = [(a, b) for a, b in flagged if product_of[a] == product_of[b]]
    groups = Partition()
    for a, b in right:
        groups.join(a, b)
    found = sum(size * (size - 1) // 2 for size in Counter(map(groups.group_of, product_of)).values())
    precision = len(right) / max(len(flagged), 1)
    recall = found / count_true_pairs(list(truth.values()))
    f1 = 2 * precision * recall / (precision + recall) if right else 0
    harness.report(
        f"Upload to flagged pairs, {len(truth)} photos of {arguments.scenario}",
        f"F1 {f1:.3f}, precision {precision:.3f} of {len(flagged)} pairs, recall {recall:.3f}; "
        f"{len(truth) / seconds:.0f} uploads/s",
        f1 >= 0.93 if arguments.scenario == "watermark" else None,
    )


if __name__ == "__main__":
    main()
