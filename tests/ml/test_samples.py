import csv
from collections import Counter

import numpy as np
import pytest

from ml.samples import EDITS, KINDS, draw, sample_catalogue, write_labelled_folder


def test_the_seed_decides_the_catalogue():
    first, again, other = (sample_catalogue(seed, products=4) for seed in (1, 1, 2))
    assert first == again
    assert not {listing.photos[0] for listing in first} & {listing.photos[0] for listing in other}
    assert not {listing.sku for listing in first} & {listing.sku for listing in other}


def test_the_catalogue_holds_the_products_copies_and_colourways_asked_for():
    listings = sample_catalogue(products=11, copies=5, colourways=3)
    assert len({listing.sku for listing in listings}) == len({listing.photos[0] for listing in listings}) == 19
    assert len({listing.style for listing in listings}) == 11
    assert Counter(Counter(listing.product for listing in listings).values()) == {2: 5, 1: 9}
    assert {listing.edit for listing in listings} == {None, *EDITS}


@pytest.mark.parametrize("kind", KINDS)
def test_a_colourway_keeps_the_outline_and_another_style_does_not(kind):
    red, teal, other_style = draw(kind, "red", 3), draw(kind, "teal", 3), draw(kind, "red", 4)

    def outline_change(photo):
        return np.mean((photo == photo[0, 0]).all(axis=2) != (red == red[0, 0]).all(axis=2))

    assert np.mean(np.abs(red.astype(int) - teal).max(axis=2) > 60) > 0.08
    assert outline_change(teal) < outline_change(other_style)


def test_a_labelled_folder_names_every_photo(tmp_path):
    listings = sample_catalogue(products=2, copies=3, colourways=1)
    write_labelled_folder(tmp_path, listings)
    rows = list(csv.DictReader((tmp_path / "labels.csv").read_text().splitlines()))
    assert [(row["product"], (tmp_path / "photos" / row["file"]).read_bytes()) for row in rows] == [
        (listing.product, listing.photos[0]) for listing in listings
    ]
