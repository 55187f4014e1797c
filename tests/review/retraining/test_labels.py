import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from ml.evaluation.judged import JudgedPair
from review.moderation.actions.undo import undo_step
from review.retraining import labels
from review.retraining.labels import Label, Supply, choose_sides
from tests.catalog.factories import make_product, photo_bytes, photo_of
from tests.review.moderation.factories import decide, make_group, make_listings, make_pair
from tests.review.retraining.helpers import RUNS, judge

LATEST = 2**62


def label(a, b, groups):
    return Label(0, JudgedPair(a, b, groups[0] == groups[1]), (str(a), str(b)), groups)


def test_only_verdicts_that_speak_of_looks_are_labels(moderator, admin):
    judge(moderator, "duplicate", "variant", "different", "unsure")
    undone = decide(make_pair(), moderator)
    undo_step(step_id=undone.step_id, user=moderator)
    decide(make_pair(*make_listings(2, photo=photo_bytes())), moderator, "variant")
    decide(make_pair(identical=True, same_photo=True), moderator, "variant")
    decide(make_pair(identical=False, same_photo=True), moderator, "variant")  # One shot, recoloured.

    split = labels.load_split(LATEST)

    assert sorted(each.pair.is_duplicate for each in split.training + split.held_out) == [False, False, False, True]
    rows = csv.DictReader(io.StringIO(admin.get("/api/v1/training/labels/").getvalue().decode("utf-8-sig")))
    assert [row["decision"] for row in rows] == ["duplicate", "variant", "different", "variant"]


def test_verdicts_too_old_for_a_run_do_not_count_towards_one(moderator, monkeypatch):
    monkeypatch.setattr(labels, "MOST", 2)
    judge(moderator, "different", "duplicate", "duplicate", "unsure")
    assert labels.supply() == Supply(duplicates=2, rejections=0)


def test_a_replaced_photo_does_not_inherit_a_label(moderator):
    a, b = make_listings(2)
    decide(make_pair(a, b), moderator, "different")
    replaced = make_product(a.merchant, sku=a.sku)

    split = labels.load_split(LATEST)

    assert photo_of(replaced).pk not in {photo for each in split.training + split.held_out for photo in each.pair[:2]}


def test_the_split_keeps_groups_whole_and_survives_new_verdicts(moderator):
    for _ in range(8):
        make_group(3, moderator)
    first = labels.load_split(LATEST)
    judge(moderator, *["different"] * 8)
    second = labels.load_split(LATEST)

    assert (len(first.training), len(first.held_out)) == (12, 4)
    assert not {each.groups for each in first.training} & {each.groups for each in first.held_out}
    assert (second.training[:12], second.held_out[:4], len(second.held_out)) == (first.training, first.held_out, 6)


def test_a_held_out_group_that_merges_with_a_trained_one_stops_testing():
    known = {"1": False, "2": False, "3": True, "4": True}
    merged = [label(1, 2, (1, 1)), label(3, 4, (1, 1)), label(2, 3, (1, 1))]
    assert set(choose_sides(merged, known).values()) == {False}


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), max_size=40), st.integers(0, 40), st.integers(1, 6))
def test_a_photo_that_has_taught_never_tests(pairs, cut, group_size):
    before = choose_sides([label(a, b, (a, b)) for a, b in pairs[:cut]], {})
    after = choose_sides([label(a, b, (a // group_size, b // group_size)) for a, b in pairs], before)
    assert not [photo for photo, held_out in before.items() if after[photo] and not held_out]
    assert len({(int(photo) // group_size, side) for photo, side in after.items()}) == len(
        {int(photo) // group_size for photo in after}
    )


def test_a_hundred_verdicts_of_both_kinds_are_enough():
    assert [Supply(*counts).needed for counts in [(50, 50), (95, 5), (100, 1), (20, 10)]] == [0, 0, 4, 30]


def test_the_page_and_the_api_say_how_many_verdicts_are_needed(moderator, admin):
    judge(moderator, "duplicate", "different")
    response = admin.post(RUNS, {}, format="json")
    assert (response.status_code, response.json()["error"]["code"]) == (409, "too_few_verdicts")
    assert "58 more verdicts are needed" in response.json()["error"]["message"]
    assert "58 more verdicts are needed" in admin.get("/training/").text
    assert admin.get(RUNS).json()["results"] == []
