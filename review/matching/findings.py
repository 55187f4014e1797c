"""What a check returns. Moderation alone acts on it."""

from dataclasses import dataclass, field
from typing import Any

from ml.model.questions import MatchKind


@dataclass(frozen=True)
class Finding:
    """Two listings, a and b, that may be one product, with the photo of each that matches best.

    Every key of `evidence` is optional, and its values are plain JSON:

    reasons        list[str]: what the photos show, such as "same photo, mirrored". Merchants may read these.
    text_reasons   list[str]: what the text shows, such as "same barcode". Staff only: these may quote a listing.
    title_reasons  list[str]: how the titles bore on the score. Staff only, likewise.
    inputs         dict[str, float]: what the score was made from, as `ml.model.listing_weights` reads it.
    text_conflict  bool: their barcodes, or the numbers in their titles, differ.
    others_differ  bool: each listing has a photo that the other lacks.
    covers_differ  bool: one listing's cover matches nothing of the other.
    is_common      bool: the photo is a chart, or one that many products show.
    same_gtin      bool: the pair holds even without its photos.
    same_photo     bool: the two photos are one picture, perhaps edited.
    identical      bool: they are one picture, at most re-encoded or resized. Rejecting it teaches a model nothing.
    transform      2×3 nested list that takes b's 0..1 coordinates to a's, for the aligned views.
    differences    Boxes on a where the aligned photos differ: left, top, right and bottom, from 0 to 1.
    """

    products: tuple[int, int]
    photos: tuple[int | None, int | None]
    score: float  # Of the photos and titles. A barcode stands beside it.
    flagged: bool = True  # False for a spot check.
    model_version_id: int | None = None
    evidence: dict[str, Any] = field(default_factory=dict)
    match_kind: MatchKind = MatchKind.SAME_PRODUCT
    is_sure: bool = False
    crowd: int | None = None  # Names a much-shown picture. It defaults to the photo, when both have the same one.


@dataclass(frozen=True)
class Discount:
    """The copies of one picture, which was not taken as evidence."""

    photos: set[int]
    reason: str


@dataclass(frozen=True)
class BlockedCopy:
    """A listing's photo that resembles one on the blocklist."""

    product: int
    photo: int
    blocked: int
    score: float
    match_kind: MatchKind
    reasons: list[str]
    is_sure: bool
    is_cover: bool


@dataclass(frozen=True)
class Findings:
    checked: dict[int, int]  # The `photo_revision` at which each listing was checked.
    unusable: dict[int, int]  # Likewise, for those that have no photo to compare.
    pairs: list[Finding]
    blocked_copies: list[BlockedCopy]
    crowds: list[set[int]]  # Each holds the copies of a picture that many listings show.
    discounts: list[Discount]
    placeholder_copies: dict[int, int]  # By photo, the placeholder that it is a copy of.
    taken_as_ordinary: set[int]  # The pairs' photos that were not known to be common.
