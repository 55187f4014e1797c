import csv
import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from catalog.feeds.questions import Reply, Unanswered
from catalog.feeds.reader import Source
from catalog.feeds.rows import BadRow
from catalog.imports.running import run_turn
from catalog.imports.services import answer_import, start_import
from catalog.models import Product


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


def rows_of(data, **reply):
    with Source(io.BytesIO(as_bytes(data)), Reply(**reply).to) as source:
        yield from source.feed("feed").rows()


def question_about(data, **reply):
    with pytest.raises(Unanswered) as asked:
        list(rows_of(data, **reply))
    return asked.value.question


def read(data, **reply):
    """The file's products by SKU, and its problems as (row, cause)."""
    products, problems = {}, []
    for row in rows_of(data, **reply):
        if isinstance(row, BadRow):
            problems.append((row.place.row, row.cause))
            continue
        problems += [(row.place.row, remark) for remark in row.remarks]
        if products.setdefault(row.sku, row) is not row:
            products[row.sku].absorb(row)
    return products, problems


def contents(data, **reply):
    products, problems = read(data, **reply)
    return {sku: (row.details, row.photos) for sku, row in products.items()}, [cause for _, cause in problems]


def finish(job):
    """Does the worker's part."""
    job.refresh_from_db()
    while run_turn(job.pk, job.turn):
        job.refresh_from_db()
    job.refresh_from_db()
    return job


def start(data, merchant, name="feed", **options):
    return start_import(io.BytesIO(as_bytes(data)), name=name, merchant=merchant, **options)


def imported(data, merchant, **options):
    return finish(start(data, merchant, **options))


def answered(job, **reply):
    answer_import(job, Reply(**reply))
    return finish(job)


def photo_names(sku):
    return [image.short_name for image in Product.objects.get(sku=sku).images.all()]


def live_skus():
    return sorted(Product.objects.live().values_list("sku", flat=True))


def problems_of(job):
    return [(problem.row, problem.outcome, problem.cause) for problem in job.problems.order_by("row", "pk")]
