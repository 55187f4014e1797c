from dataclasses import replace

import numpy as np

from ml.training.data.batches import render_batch
from ml.training.data.dataset import merge_identical, split
from ml.training.data.sampler import Sampler


def families(sampler):
    grouped = {}
    for pair in sampler.pairs(400, np.random.default_rng(0)):
        if not pair.on_carton:
            grouped.setdefault(pair.family, []).append(pair)
    return list(grouped.values())


def test_a_pair_shows_one_product_and_uses_its_other_photos(photos):
    pairs = [pair for family in families(Sampler(photos)) for pair in family]
    assert all(photos[pair.photos[0]].product == photos[pair.photos[1]].product for pair in pairs)
    assert any(pair.photos[0] != pair.photos[1] for pair in pairs)


def test_lookalikes_bring_colourways_and_dyed_twins_as_other_products(photos):
    drawn = families(Sampler(photos))
    assert all(len({pair.product for pair in family}) == len(family) for family in drawn)
    assert all(len({photos[pair.photos[0]].style for pair in family if not pair.dye}) == 1 for family in drawn)
    assert any(pair.dye for family in drawn for pair in family)
    assert any(sum(pair.dye is None for pair in family) == 2 for family in drawn)
    assert {len(family) for family in families(Sampler(photos, lookalikes=False))} == {1}


def test_mined_mistakes_join_the_batches(photos):
    sampler = Sampler(photos, lookalikes=False)
    sampler.mistakes = np.array([[20, 21]])
    assert {(20, 21)} == {tuple(p.photos[0] for p in family) for family in families(sampler) if len(family) > 1}


def test_a_batch_links_only_rows_of_one_source_photo(photos):
    sampler, random = Sampler(photos), np.random.default_rng(0)
    pairs = sampler.pairs(16, random)
    batch = render_batch(sampler, pairs, random)
    sources = np.array([(pair.family,) * 2 if pair.on_carton else pair.photos for pair in pairs]).T.ravel()
    assert (sources[batch.partners] == sources).all()
    assert not batch.cell_weights[batch.partners == np.arange(32)].any()
    assert batch.cell_weights.any()


def test_the_split_keeps_a_style_on_one_side_whatever_the_order(photos):
    teaching, judging = ({photo.style for photo in part} for part in split(photos, 0.25))
    assert (len(teaching | judging), teaching & judging) == (36, set())
    assert {photo.style for photo in split(photos[::-1], 0.25)[1]} == judging


def test_half_of_the_few_styles_with_second_photos_are_held_out(photos):
    singles = [replace(photos[0], product=f"single {n}", style=f"single {n}") for n in range(100)]
    twice = [replace(photos[0], product=f"twice {n}", style=f"twice {n}", source="studio") for n in range(10)] * 2
    held_out = [photo.style.split()[0] for photo in split(singles + twice, 0.2)[1]]
    assert (held_out.count("single"), held_out.count("twice")) == (20, 10)


def test_a_second_product_with_the_very_same_photo_is_dropped(photos):
    kept = merge_identical([*photos[:9], replace(photos[4], product="another size")])
    assert [photo.product for photo in kept] == [photo.product for photo in photos[:9]]
