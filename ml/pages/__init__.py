"""Reports as single HTML files that need no server and fetch nothing."""

import base64
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from ml.matching.matcher import Match
from ml.photos.decoding import UnreadablePhoto, decode, encode_jpeg

_THUMBNAIL_SIDE = 240


@dataclass(frozen=True)
class ShownPair:
    paths: tuple[Path, Path]
    match: Match | None  # None for a pair that the search never proposed.


def write_page(path: Path, template: str, folder: Path, **context: object) -> None:
    """Photos are named relative to `folder`."""
    pages = Environment(loader=PackageLoader("ml", "pages"), autoescape=True, undefined=StrictUndefined)
    pages.filters["thumbnail"] = cache(_thumbnail)
    pages.filters["name"] = lambda photo: os.path.relpath(photo, folder)
    # A file's name may hold bytes that are not text.
    path.write_text(pages.get_template(template).render(folder=folder, **context), "utf-8", "backslashreplace")


def _thumbnail(photo: Path) -> str:
    try:
        return "data:image/jpeg;base64," + base64.b64encode(encode_jpeg(decode(photo, _THUMBNAIL_SIDE), 75)).decode()
    except UnreadablePhoto:
        return "data:,"
