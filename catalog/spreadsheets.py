"""CSV downloads in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


def csv_download(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> StreamingHttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name) or ""
    return StreamingHttpResponse(
        csv_text(header, rows), content_type="text/csv; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield "\ufeff"  # Without it, Excel does not read the file as UTF-8.
    rows = iter(rows)
    chunk: list[Sequence[object]] = [header]
    while chunk:
        text = io.StringIO()
        # Quoted throughout, or a spreadsheet that splits on semicolons could start a cell in the middle of a text.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in chunk)
        yield text.getvalue()
        chunk = list(islice(rows, 1000))


def _inert(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value
