"""Pictures that many listings show: size charts and logos, placeholders, and much-copied product photos."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import Q

from catalog.models import Photo
from review.matching import jobs
from review.matching.models import IgnoredPhoto
from review.matching.neighbourhood import Neighbourhood
from review.moderation.intake.pairs import withdraw_pairs
from review.moderation.ledger.locking import moderation_lock
from review.moderation.ledger.partition import Partition
from review.moderation.models import CandidatePair, PlaceholderPhoto
from review.moderation.reading.queue import CROWD

MANY = 6  # Different products that must show a picture before it stops counting.
LISTINGS_COMPARED = 24
PHOTOS_COMPARED = 6


def common_among(photo_ids: Collection[int]) -> set[int]:
    marks = IgnoredPhoto.objects.filter(photo__in=photo_ids, reason=IgnoredPhoto.Reason.COMMON)
    return set(marks.values_list("photo", flat=True))


def find_common(near: Neighbourhood) -> set[int]:
    """The photos, among those in play, that listings of many different products show. New ones are remembered."""
    known = common_among({photo for listing in near.listings.values() for photo in listing.photos})
    new: set[int] = set()
    judged: set[int] = set()
    for photo in near.photos:
        copies = set(near.copies(photo))
        if copies & (known | new) or (photo not in judged and _shown_by_many_products(near, copies)):
            new |= copies - known
        judged |= copies
    if new:
        still_there = Photo.objects.filter(pk__in=new).order_by("pk").values_list("pk", flat=True)
        marks = (IgnoredPhoto(photo_id=pk, reason=IgnoredPhoto.Reason.COMMON) for pk in still_there)
        IgnoredPhoto.objects.bulk_create(marks, ignore_conflicts=True)
        withdraw_resting_on(new)
    return known | new


def withdraw_resting_on(photo_ids: Collection[int]) -> None:
    """Takes back pairs proposed before these photos were known to be common. Their other photos get a new look."""
    pairs = CandidatePair.objects.pending().filter(Q(low_photo__in=photo_ids) | Q(high_photo__in=photo_ids))
    if products := {product for pair in pairs.values_list("low", "high") for product in pair}:
        withdraw_pairs(pairs)
        jobs.recheck(sorted(products))


def find_placeholders(near: Neighbourhood) -> set[int]:
    """A new copy of a placeholder becomes one too, as part of the same step, so that one undo frees them all."""
    marked = PlaceholderPhoto.objects.filter(photo__in={*near.photos, *near.matches})
    steps = dict(marked.values_list("photo", "step"))
    new = {}
    for photo in near.photos:
        if photo not in steps and (originals := steps.keys() & near.copies(photo)):
            new[photo] = steps[photo] = steps[min(originals)]
    still_there = Photo.objects.filter(pk__in=new).order_by("pk").values_list("pk", flat=True)
    marks = (PlaceholderPhoto(photo_id=pk, step_id=new[pk]) for pk in still_there)
    PlaceholderPhoto.objects.bulk_create(marks, ignore_conflicts=True)
    return set(steps)


def find_crowds(near: Neighbourhood) -> dict[int, int]:
    """For each copy of a picture that many listings show, the one id under which all their pairs are asked."""
    pictures = Partition()
    for photo in near.photos:
        for copy in near.copies(photo):
            pictures.join(photo, copy)
    members = defaultdict(set)
    for photo in near.photos:
        members[pictures.group_of(photo)].update(near.copies(photo))
    crowds: dict[int, int] = {}
    for copies in members.values():
        if len(copies) > 1 and len({listing.id for photo in copies for listing in near.showing(photo)}) >= CROWD:
            touching = CandidatePair.objects.pending().filter(Q(low_photo__in=copies) | Q(high_photo__in=copies))
            with moderation_lock():
                names = {name for name in touching.values_list("crowd", flat=True).distinct() if name}
                name = min(names | copies)
                CandidatePair.objects.pending().filter(crowd__in=names - {name}).update(crowd=name)
                touching.filter(crowd=None, evidence__same_photo=True).update(crowd=name)
            crowds |= dict.fromkeys(copies, name)
    return crowds


def _shown_by_many_products(near: Neighbourhood, copies: set[int]) -> bool:
    showing = {listing.id: listing for photo in copies for listing in near.showing(photo)}
    albums = sorted({tuple(pk for pk in showing[key].photos if pk not in copies) for key in showing} - {()})
    if len(albums) < MANY:
        return False
    step = -(-len(albums) // LISTINGS_COMPARED)
    return _count_products(near, [album[:PHOTOS_COMPARED] for album in albums[::step]]) >= MANY


def _count_products(near: Neighbourhood, albums: Sequence[Sequence[int]]) -> int:
    """Counts the albums that bring a picture which no earlier one has. Copies of one listing bring none."""
    albums = sorted(albums, key=len, reverse=True)
    first_in = {photo: number for number, album in reversed(list(enumerate(albums))) for photo in album}
    photos = sorted(first_in, key=first_in.__getitem__)
    vectors = near.gallery.features(photos).vectors
    similarities = vectors @ vectors.T
    pairs = []
    for row, photo in enumerate(photos):
        if earlier := sum(first_in[other] < first_in[photo] for other in photos):
            pairs.append((photo, photos[similarities[row, :earlier].argmax()]))
    matches = near.gallery.matcher.score(pairs)
    return 1 + len({max(first_in[m.a], first_in[m.b]) for m in matches if not near.is_same_picture(m)})
