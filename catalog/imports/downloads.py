"""The files that an import offers: the template to fill in, and the problems that it met."""

import io
from collections.abc import Iterator

from django.http import FileResponse, HttpResponseBase
from django.utils import translation

from catalog.models import FeedImport, ImportProblem
from catalog.retelling import retold
from catalog.spreadsheets import csv_download

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
PROBLEM_COLUMNS = ("file", "row", "merchant", "sku", "outcome", "cause")
_EXAMPLE = {
    "sku": "00123",
    "title": "Blue stoneware mug, 350 ml",
    "price": "12.50",
    "currency": "EUR",
    "gtin": "0012345678905",
    "category": "Kitchen > Mugs",
    "url": "https://shop.example/blue-mug",
    "listed_at": "2024-12-31",
    "images": "https://shop.example/front.jpg, https://shop.example/side.jpg",
}


def problem_rows(job: FeedImport) -> Iterator[tuple[object, ...]]:
    with translation.override(None):  # Scripts match these.
        labels = {value: str(label) for value, label in ImportProblem.Outcome.choices}
    for *place, outcome, cause in job.problems.order_by("file", "row", "pk").values_list(*PROBLEM_COLUMNS).iterator():
        yield (*place, labels[outcome], retold(cause))


def problems_download(job: FeedImport) -> HttpResponseBase:
    return csv_download(f"import-{job.pk}-problems.csv", PROBLEM_COLUMNS, problem_rows(job))


def template_download(kind: str, *, for_operator: bool) -> HttpResponseBase:
    example = {"merchant": "Example shop"} | _EXAMPLE if for_operator else _EXAMPLE
    if kind == "csv":
        return csv_download("products.csv", list(example), [list(example.values())])
    from openpyxl import Workbook  # Late, as in `catalog.feeds.tables`.

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title = "Products"
    sheet.append(list(example))
    sheet.append(list(example.values()))
    for heading, cell in zip(sheet[1], sheet[2], strict=True):
        column = sheet.column_dimensions[heading.column_letter]
        column.width = len(cell.value) + 4
        if heading.value in ("sku", "gtin"):  # As text, or Excel drops their leading zeros.
            column.number_format = cell.number_format = "@"
    file = io.BytesIO()
    workbook.save(file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="products.xlsx", content_type=XLSX)
