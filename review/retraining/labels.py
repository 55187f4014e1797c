"""The verdicts that a run may use, each on the side that teaches or the side that tests."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ml.evaluation.judged import JudgedPair
from ml.model.listing_weights import Inputs
from review.moderation.models import Decision, Verdict
from review.retraining import albums
from review.retraining.models import JudgedPhoto

FEWEST = 60
FEWEST_OF_EACH_KIND = 5
MOST = 5000  # The newest.
MOST_COUNTED = 10_000  # Listings.
HELD_OUT_SHARE = 0.25


@dataclass(frozen=True)
class Supply:
    duplicates: int
    rejections: int
    listings: int = 0  # With several photos.

    @property
    def needed(self) -> int:
        """How many more verdicts a run takes."""
        return 0 if self.listings >= albums.FEWEST else self.verdicts_short

    @property
    def verdicts_short(self) -> int:
        by_kind = sum(max(FEWEST_OF_EACH_KIND - count, 0) for count in (self.duplicates, self.rejections))
        return max(FEWEST - self.duplicates - self.rejections, by_kind)

    @property
    def shortage(self) -> str:
        """Empty when there are enough."""
        if not self.needed:
            return ""
        needed = ngettext("%(count)s more verdict is needed.", "%(count)s more verdicts are needed.", self.needed)
        needed %= {"count": self.needed}
        return _(
            "%(needed)s A run takes %(fewest)s, with at least %(fewest_of_each_kind)s “duplicate” (now "
            "%(duplicates)s) and %(fewest_of_each_kind)s “different” or “variant” (now %(rejections)s). "
            "Or it takes %(fewest_listings)s listings with two or more photos (now %(listings)s)."
        ) % {
            "needed": needed,
            "fewest": FEWEST,
            "fewest_of_each_kind": FEWEST_OF_EACH_KIND,
            "duplicates": self.duplicates,
            "rejections": self.rejections,
            "fewest_listings": albums.FEWEST,
            "listings": self.listings,
        }


class Label(NamedTuple):
    verdict_id: int
    pair: JudgedPair
    hashes: tuple[str, str]
    groups: tuple[int, int]
    inputs: Inputs | None = None  # What the two listings were scored from.


class Split(NamedTuple):
    training: list[Label]
    held_out: list[Label]


def supply() -> Supply:
    """Of the verdicts that a run would use."""
    duplicate = Q(decision=Decision.DUPLICATE)
    counts = {"duplicates": Count("pk", filter=duplicate), "rejections": Count("pk", filter=~duplicate)}
    return Supply(
        **Verdict.objects.labels().order_by("-pk")[:MOST].aggregate(**counts), listings=albums.count(MOST_COUNTED)
    )


def load_split(last_verdict_id: int) -> Split:
    """Also records the side of each photo that has none yet. A verdict across the two sides is on neither."""
    verdicts = Verdict.objects.labels().filter(pk__lte=last_verdict_id).order_by("-pk")
    rows = verdicts.values_list(
        *("pk", "decision", "low_photo", "high_photo", "low_sha256", "high_sha256", "evidence__inputs"),
        *(Coalesce(f"{end}__group", end, output_field=Verdict._meta.pk) for end in ("low", "high")),
    )
    labels = [
        Label(pk, JudgedPair(a, b, decision == Decision.DUPLICATE), (hash_a, hash_b), (group_a, group_b), inputs)
        for pk, decision, a, b, hash_a, hash_b, inputs, group_a, group_b in reversed(rows[:MOST])
    ]
    known = JudgedPhoto.objects.filter(pk__in={sha256 for label in labels for sha256 in label.hashes})
    sides = choose_sides(labels, dict(known.values_list("pk", "is_held_out")))
    JudgedPhoto.objects.bulk_create(
        (JudgedPhoto(sha256=sha256, is_held_out=side) for sha256, side in sides.items()),
        update_conflicts=True,
        unique_fields=["sha256"],
        update_fields=["is_held_out"],
    )
    return Split(*([each for each in labels if {sides[h] for h in each.hashes} == {side}] for side in (False, True)))


def choose_sides(labels: Sequence[Label], known: dict[str, bool]) -> dict[str, bool]:
    """Which photos are held out. A duplicate group is on one side, and look-alikes stay together where they can."""
    photos = _photos_by_group(labels)
    sides = dict(known)
    seen: Counter[bool] = Counter()
    held_out: Counter[bool] = Counter()

    def side_of(group: int) -> bool | None:
        taken = {sides[sha256] for sha256 in photos[group] if sha256 in sides}
        return all(taken) if taken else None

    for label in labels:
        kind = label.pair.is_duplicate
        seen[kind] += 1
        taken = [side for group in label.groups if (side := side_of(group)) is not None]
        side = taken[0] if taken else held_out[kind] + 1 <= seen[kind] * HELD_OUT_SHARE
        for group in label.groups:
            own = side_of(group)
            sides.update(dict.fromkeys(photos[group], side if own is None else own))
        held_out[kind] += all(sides[sha256] for sha256 in label.hashes)
    return sides


def _photos_by_group(labels: Iterable[Label]) -> dict[int, set[str]]:
    photos = defaultdict(set)
    for label in labels:
        for group, sha256 in zip(label.groups, label.hashes, strict=True):
            photos[group].add(sha256)
    return photos
