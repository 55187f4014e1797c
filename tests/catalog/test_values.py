import pytest

from catalog.feeds import values


@pytest.mark.parametrize(
    ("written", "amount", "currency"),
    [
        ("12", "12.00", ""),
        ("12.5", "12.50", ""),
        ("12,5", "12.50", ""),
        (".99", "0.99", ""),
        ("0.125", "0.13", ""),
        ("19.9900", "19.99", ""),
        ("1,299", "1299.00", ""),
        ("$1,299.50", "1299.50", ""),
        ("1.299,50 €", "1299.50", "EUR"),
        ("1 299,50", "1299.50", ""),
        ("CHF 1'299.-", "1299.00", "CHF"),
        ("₹1,23,456", "123456.00", "INR"),
        ("15.00 usd", "15.00", "USD"),
        ("4.5E+01", "45.00", ""),
        ("１２", "12.00", ""),
    ],
)
def test_prices(written, amount, currency):
    assert values.price(written) == (amount, currency)


@pytest.mark.parametrize(
    "written", ["1.299", "-5", "5-", "(5.00)", "free", "5k", "10-20", "1.2.3", ",", "1E+20", "inf"]
)
def test_an_unclear_price_is_refused(written):
    with pytest.raises(ValueError, match=r"price|thousands or decimals"):
        values.price(written)


@pytest.mark.parametrize(
    "written",
    [
        "2024-03-15",
        "2024/3/15",
        "20240315",
        "15.03.2024",
        "15/03/2024",
        "3/15/24",
        "15-Mar-24",
        "March 15, 2024",
        "2024年3月15日",
        "2024-03-15T01:00:00+01:00",
        "2024-03-14 19:00:00 -0500",
        "Fri, 15 Mar 2024 00:00:00 GMT",
        "1710460800",
    ],
)
def test_dates(written):
    assert values.date(written) == "2024-03-15T00:00:00+00:00"


def test_a_dotted_date_has_its_day_first():
    assert values.date("01.02.2024").startswith("2024-02-01")


def test_a_date_that_reads_both_ways_is_refused():
    with pytest.raises(ValueError, match="day or month first"):
        values.date("01/02/2024")


@pytest.mark.parametrize("written", ["March 2024", "15 March", "45366", "2024-02-30", "soon", "2024-03-15 10:00 CST"])
def test_an_incomplete_date_is_refused(written):
    with pytest.raises(ValueError, match="not a full date"):
        values.date(written)


@pytest.mark.parametrize(
    "written",
    [
        "0012345678905",
        "'0012345678905",
        '="0012345678905"',
        "0 012345-678905",
        "0012345678905.0",
        "0012345678905; 96385074",
        "ean:0012345678905",
    ],
)
def test_barcodes_keep_their_leading_zeros(written):
    assert values.barcode(written) == "0012345678905"


def test_a_barcode_that_a_spreadsheet_rounded_is_refused():
    with pytest.raises(ValueError, match="shortened by a spreadsheet"):
        values.barcode("9.00952E+12")


def test_a_comma_inside_a_url_does_not_split_it():
    cell = "https://cdn.example/w_100,h_100/a.jpg,https://cdn.example/b c.jpg | //cdn.example/d.jpg"
    assert values.photo_references(cell) == [
        "https://cdn.example/w_100,h_100/a.jpg",
        "https://cdn.example/b c.jpg",
        "https://cdn.example/d.jpg",
    ]
