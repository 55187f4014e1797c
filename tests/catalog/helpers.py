import csv
import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.feeds.reader import read_feed
from catalog.feeds.rows import BadRow
from catalog.imports.running import run_turn
from catalog.imports.services import start_import


def table(*rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def upload(name, data):
    return SimpleUploadedFile(name, data)


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def read(data):
    """The file's products by SKU, and its problems as (row, cause)."""
    products, problems = {}, []
    for row in read_feed(io.BytesIO(as_bytes(data))).rows():
        if isinstance(row, BadRow):
            problems.append((row.place.row, row.cause))
            continue
        problems += [(row.place.row, remark) for remark in row.remarks]
        if products.setdefault(row.sku, row) is not row:
            products[row.sku].absorb(row)
    return products, problems


def contents(data):
    products, problems = read(data)
    return {sku: (row.details, row.photos) for sku, row in products.items()}, [cause for _, cause in problems]


def finish(job):
    """Does the worker's part."""
    job.refresh_from_db()
    while run_turn(job.pk, job.turn):
        job.refresh_from_db()
    job.refresh_from_db()
    return job


def imported(data, merchant, **options):
    return finish(start_import(io.BytesIO(as_bytes(data)), name="feed", merchant=merchant, **options))


def problems_of(job):
    return [(problem.row, problem.outcome, problem.cause) for problem in job.problems.order_by("row", "pk")]
