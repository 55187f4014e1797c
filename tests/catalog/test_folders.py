"""Which listings a folder or ZIP of photos makes, today and when it comes again."""

import io
import zlib

import pytest

from catalog.feeds.archives import bundle
from catalog.imports.previews import question_of
from catalog.models import Product
from catalog.photo_store import Upload
from catalog.services import save_product
from tests.catalog.factories import make_merchant, photo_bytes
from tests.catalog.helpers import answered, imported, live_skus, photo_names, question_about, read, zipped


def photo(path):
    return photo_bytes(zlib.crc32(path.encode()), (16, 16))


def dropped(*paths, **others):
    files = {path: photo(path) for path in paths} | others
    bundle(((path, io.BytesIO(data)) for path, data in files.items()), file := io.BytesIO())
    return file.getvalue()


def as_zip(*paths):
    return zipped({path: photo(path) for path in paths})


def counted(feed, **reply):
    return {sku: len(row.photos) for sku, row in read(feed, **reply)[0].items()}


TEAPOT, KETTLE = ["teapot/1.jpg", "teapot/2.jpg"], ["kettle/1.jpg", "kettle/2.jpg"]
TWELVE = [f"product {letter}" for letter in "abcdefghijkl"]


@pytest.mark.parametrize("pack", [dropped, as_zip])
@pytest.mark.parametrize(
    ("paths", "listings"),
    [
        (TEAPOT, {"teapot": 2}),
        (["teapot/front.jpg", "teapot/Back view.jpg", "teapot/teapot-3.jpg"], {"teapot": 3}),
        (["teapot/photos/1.jpg", "teapot/photos/2.jpg"], {"teapot": 2}),
        (["shop/mug/a.jpg", "shop/mug/b.jpg"], {"mug": 2}),
        (["shop/kitchen/mug/1.jpg", "shop/cap/1.jpg", "shop/hat.jpg"], {"mug": 1, "cap": 1, "hat": 1}),
        ([f"export/photos/{name}.jpg" for name in TWELVE], dict.fromkeys(TWELVE, 1)),
        ([f"photos/{number}.jpg" for number in range(60)], {str(number): 1 for number in range(60)}),
    ],
)
def test_a_paths_sku_does_not_depend_on_what_comes_with_it(pack, paths, listings):
    assert counted(pack(*paths)) == listings
    assert counted(pack(*paths, "loose.jpg")) == listings | {"loose": 1}
    assert counted(pack(*paths, *KETTLE)) == listings | {"kettle": 2}


def test_a_dropped_folder_of_named_photos_is_no_listing():
    spring = ["Spring/mug.jpg", "Spring/cap.jpg"]
    assert counted(dropped(*spring)) == counted(as_zip(*spring)) == {"mug": 1, "cap": 1}
    assert question_about(dropped(*spring, "loose.jpg")).guess == "photos"
    assert "one product, or one each" in question_about(as_zip(*spring, "loose.jpg")).doubts[0]


@pytest.mark.parametrize(
    ("paths", "layout", "count"),
    [
        ([f"export/spring/{name}.jpg" for name in TWELVE], "photos", 12),
        ([f"teapot/{number}.jpg" for number in range(1, 52)], "folders", 1),
        (["teapot/IMG_2041.jpg", "teapot/IMG_2042.jpg"], "folders", 1),
        (["front.jpg", "back.jpg"], "whole", 1),
        (["shop/tee/red/1.jpg", "shop/cap/red/1.jpg", "shop/cap/blue/1.jpg"], "contents", 2),
        (["shop/tee/red/1.jpg", "shop/cap/red/1.jpg", "shop/cap/blue/1.jpg"], "paths", 3),
    ],
)
def test_a_layout_that_can_mean_two_things_is_asked_about(paths, layout, count):
    offered = {choice["value"]: choice["count"] for choice in question_about(dropped(*paths)).choices}
    assert offered[layout] == len(counted(dropped(*paths), folders=layout)) == count


def test_a_zip_that_comes_with_a_folder_is_read_as_it_would_be_alone():
    feed = dropped(*TEAPOT, **{"more.zip": as_zip("shop/mug/1.jpg", "shop/cap.jpg")})
    assert counted(feed) == {"teapot": 2, "mug": 1, "cap": 1}
    export = zipped({"products.csv": "sku,images\nA,a.jpg", "a.jpg": b""})
    assert counted(dropped(*TEAPOT, **{"export.zip": export})) == {"A": 1, "teapot": 2}


def test_a_table_finds_its_photos_in_a_zip_beside_it_and_tells_of_those_that_it_does_not_name():
    feed = dropped(**{"products.csv": b"sku,images\nA,images/a.jpg", "images.zip": as_zip("a.jpg", "b.jpg")})
    products, problems = read(feed)
    assert ([row.photos for row in products.values()], problems) == (
        [["images.zip/a.jpg"]],
        [(None, "No row names this photo.")],
    )


def test_a_table_without_photos_takes_those_that_are_named_for_its_skus():
    feed = dropped(
        "shop/teapot/1.jpg", "shop/teapot/2.jpg", "shop/MUG.jpg", **{"shop/a.csv": b"sku,title\nteapot,T\nmug,M"}
    )
    assert counted(feed) == {"teapot": 2, "mug": 1}


def test_a_table_with_unknown_headers_in_a_folder_is_asked_about():
    feed = dropped("shop/a.jpg", **{"shop/lista.csv": b"tunnus;nimike;kuva\nA1;Blue mug;a.jpg"})
    assert (question_about(feed).file, question_about(feed).guess) == ("shop/lista.csv", ["sku", "title", "photos"])
    assert counted(feed, columns={"tunnus": "sku"}) == {"A1": 1}
    assert counted(feed, columns=dict.fromkeys(["tunnus", "nimike", "kuva"], "ignore")) == {"a": 1}


@pytest.mark.django_db
class TestAgain:
    @pytest.fixture
    def shop(self):
        return make_merchant()

    def test_one_products_folder_after_anothers_makes_two_listings(self, shop):
        for paths in TEAPOT, KETTLE:
            imported(dropped(*paths), shop)
        assert {sku: photo_names(sku) for sku in live_skus()} == dict.fromkeys(["kettle", "teapot"], ["1.jpg", "2.jpg"])  # noqa: RUF024

    def test_one_folder_called_photos_is_not_another(self, shop):
        imported(dropped("photos/1.jpg", "photos/2.jpg"), shop)
        assert imported(dropped("teapot/photos/1.jpg", "teapot/photos/2.jpg"), shop).created == 1

    def test_a_folder_keeps_its_skus_as_it_grows(self, shop):
        spring = ["Spring/mug.jpg", "Spring/cap.jpg"]
        for paths in TEAPOT, spring, [f"teapot/{number}.jpg" for number in range(1, 53)], [*spring, "loose.jpg"]:
            assert imported(as_zip(*paths), shop).status == "done"
        assert (live_skus(), len(photo_names("teapot"))) == (["cap", "loose", "mug", "teapot"], 50)

    @pytest.mark.parametrize(
        ("earlier", "paths"),
        [
            ({"1": ["teapot/1.jpg"], "2": ["teapot/2.jpg"]}, TEAPOT),
            ({"kitchen/mug": ["shop/kitchen/mug/1.jpg"]}, ["shop/kitchen/mug/1.jpg"]),
            ({"kitchen/mug": ["folder/kitchen/mug/1.jpg"]}, ["shop/kitchen/mug/1.jpg"]),
            ({"shop/mug": ["shop/mug/1.jpg"]}, ["shop/mug/1.jpg"]),
            ({"photos": ["export/photos/a1.jpg"]}, ["export/photos/a1.jpg", "export/photos/b2.jpg"]),
            ({"mug": ["folder/mug.jpg"]}, ["Spring/mug.jpg"]),
        ],
    )
    def test_listings_of_the_first_version_are_updated_in_place(self, shop, earlier, paths):
        for sku, names in earlier.items():
            save_product(merchant=shop, sku=sku, uploads=[Upload.of_bytes(name, photo_bytes()) for name in names])
        job = imported(dropped(*paths), shop)
        assert (job.updated, job.created, live_skus()) == (len(earlier), 0, sorted(earlier))

    def test_the_first_versions_command_named_no_folder_so_the_photos_tell_which_it_was(self, shop):
        for path in TEAPOT:
            name = path.replace("teapot", "folder")
            save_product(merchant=shop, sku=path[-5], uploads=[Upload.of_bytes(name, photo(path))])
        assert answered(imported(dropped(*KETTLE), shop)).created == 1
        assert (imported(dropped(*TEAPOT), shop).created, live_skus()) == (0, ["1", "2", "kettle"])

    @pytest.mark.parametrize(
        ("first", "second"),
        [
            (as_zip("tee/red/1.jpg"), as_zip("cap/red/1.jpg")),
            (as_zip("teapot/a.jpg", "teapot/b.jpg"), as_zip("kettle/a.jpg", "kettle/b.jpg")),
            (as_zip("1.jpg", "2.jpg"), zipped({"1.jpg": photo("x"), "2.jpg": photo("y")})),
        ],
        ids=["sub-folders", "letters", "flat"],
    )
    def test_names_that_meet_by_chance_replace_nothing_unasked(self, shop, first, second):
        imported(first, shop)
        before = set(Product.objects.values_list("sku", "images__photo__sha256"))
        job = imported(second, shop, name="kettle.zip")
        choices = question_of(job)[0].choices
        lost = {(one["sku"], sha256) for choice in choices for one in choice["replaced"] for sha256 in one["photos"]}
        assert lost == before
        assert answered(job).created == 1
        assert before < set(Product.objects.values_list("sku", "images__photo__sha256"))
