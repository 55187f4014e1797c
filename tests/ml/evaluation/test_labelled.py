import pytest

from ml.evaluation.labelled import UnusableLabels, find_scenarios, read_labelled


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "photos").mkdir()
    for name in ("a.jpg", "b, 2.jpg"):
        (tmp_path / "photos" / name).touch()
    return tmp_path


@pytest.mark.parametrize(
    "table",
    [
        'file,product,source\na.jpg,007,shop\n"b, 2.jpg",7,shop\n',
        "\ufeffFile;PRODUCT; Source \r\na.jpg;007;shop\r\n;;\r\n\r\nb, 2.jpg;7;shop\r\n",
        "Labels, spring\n\nsource\tproduct\tfile\nshop\t007\tphotos/a.jpg\nshop\t7\tb, 2.jpg",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(folder, table):
    (folder / "labels.csv").write_text(table, newline="")
    assert [(photo.path.name, photo.product, photo.style, photo.category) for photo in read_labelled(folder)] == [
        ("a.jpg", "007", "007", "shop"),
        ("b, 2.jpg", "7", "7", "shop"),
    ]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (b"file,sku\na.jpg,1\n", "no header row with the columns file and product"),
        (b"file,product\n", "lists no photos"),
        (b"file,product\na.jpg,\n", "line 2: the product is empty"),
        (b"file,product\na.jpg,1\nc.jpg,1\n", "line 3: there is no file c.jpg"),
        (b"file,product\na.jpg,1\na.jpg,2\n", "line 3: a.jpg was already given the product 1"),
        ("file,product\na.jpg,café\n".encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(folder, table, cause):
    (folder / "truth.csv").write_bytes(table)
    with pytest.raises(UnusableLabels, match=cause):
        read_labelled(folder)


def test_a_folder_without_a_table_says_what_it_needs(folder):
    with pytest.raises(UnusableLabels, match=r"has no truth\.csv or labels\.csv"):
        find_scenarios(folder)
