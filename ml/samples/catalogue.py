"""Sample listings: distinct products, copies of some, and colourways of others."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from random import Random

from PIL import Image

from ml.samples.goods import GOODS, KINDS
from ml.samples.palette import COLOURS, brand_name
from ml.samples.studio import EDITS, draw

MERCHANTS = ("Harbour Goods", "Maple Market", "Bargain Barn")
_STYLES_PER_SEED = 10_000_000


@dataclass(frozen=True)
class SampleListing:
    """Listings with one `product` are duplicates. Those with one `style` and another `product` are colourways."""

    sku: str
    title: str
    merchant: str
    category: str
    price: Decimal
    product: str
    style: str
    photos: list[bytes]  # One JPEG.
    edit: str | None = None  # How a copy was made from the original.


def sample_catalogue(
    seed: int = 0, products: int = 18, copies: int | None = None, colourways: int | None = None
) -> list[SampleListing]:
    """`products` unrelated listings, then `copies` of the first ones, then `colourways` of the last ones.

    By default half of the products have a copy and a quarter a colourway. Copies take EDITS in turn; every third
    is by the original's own merchant. With more copies than products, a product has several.
    """
    copies = products // 2 if copies is None else copies
    colourways = products // 4 if colourways is None else colourways
    if colourways > products or copies > products * len(EDITS):
        raise ValueError(f"Each product can have one colourway and {len(EDITS)} copies at most.")
    listings = [_listing(seed, number, f"{number:04}") for number in range(products)]
    for copy in range(copies):
        round_, number = divmod(copy, products)
        edit = EDITS[(number + round_) % len(EDITS)]
        listings.append(_listing(seed, number, f"{number:04}-{edit}", edit=edit, resold=copy % 3 != 2))
    for number in range(products - colourways, products):
        listings.append(_listing(seed, number, f"{number:04}-colourway", recoloured=True))
    return listings


def _listing(
    seed: int, number: int, code: str, *, edit: str | None = None, resold: bool = False, recoloured: bool = False
) -> SampleListing:
    style = seed * _STYLES_PER_SEED + number
    round_, place = divmod(number, len(KINDS))
    kind, goods = KINDS[place], GOODS[KINDS[place]]
    # Steps of 3 round the wheel keep the products of one kind far apart in colour.
    colour = list(COLOURS)[(seed + 7 * place + 3 * round_ + recoloured * len(COLOURS) // 2) % len(COLOURS)]
    brand = brand_name(style)
    price = round(goods.usual_price * Random(style).uniform(0.8, 1.3) * (0.85 if resold else 1))
    photo = io.BytesIO()
    Image.fromarray(draw(kind, colour, style, edit)).save(photo, "JPEG", quality=88)
    return SampleListing(
        sku=f"{kind}-{seed}-{code}".upper(),
        title=f"{colour.capitalize()} {goods.noun} by {brand}" if edit else f"{brand} {goods.noun}, {colour}",
        merchant=MERCHANTS[2 if resold else number % 2],
        category=goods.category,
        price=price - Decimal("0.01"),
        product=f"{kind}-{style}-{colour}",
        style=f"{kind}-{style}",
        photos=[photo.getvalue()],
        edit=edit,
    )


def write_labelled_folder(folder: Path, listings: Iterable[SampleListing], table: str = "labels.csv") -> Path:
    """Write `photos/` and the table that `dedup train` and `dedup evaluate` read. Returns `folder`."""
    (folder / "photos").mkdir(parents=True, exist_ok=True)
    with (folder / table).open("w", newline="", encoding="utf-8") as handle:
        writer = csv.writer(handle)
        writer.writerow(["file", "product", "style", "source", "category", "title"])
        for listing in listings:
            name = f"{listing.sku}.jpg"
            (folder / "photos" / name).write_bytes(listing.photos[0])
            writer.writerow([name, listing.product, listing.style, "samples", listing.category, listing.title])
    return folder
