"""What a reader asks when a file can mean two things, and how a person's reply answers it."""

import codecs
import hashlib
import io
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from catalog.feeds import values
from catalog.feeds.rows import FeedError
from ml.wording import stored

ENCODING, COLUMNS, FOLDERS = "encoding", "columns", "folders"
IGNORE = "ignore"
ROLES = {
    IGNORE: stored("Do not import"),
    "sku": "SKU",
    "title": stored("Title"),
    "photos": stored("Photos"),
    "parent": stored("Parent or group of variants"),
    "price": stored("Price"),
    "currency": stored("Currency"),
    "gtin": stored("Barcode"),
    "category": stored("Category"),
    "url": stored("Storefront URL"),
    "listed_at": stored("First listed"),
    "status": stored("On sale or draft"),
    "merchant": stored("Merchant"),
    "id": stored("Number that variants refer to"),
    "type": stored("Says “variation” on variants"),
    "start": stored("Empty on variants"),
    "variants": stored("SKUs of its variants"),
}
SINGLE_ROLES = ("sku", "merchant", "parent", "id")  # A row without one must not borrow it from a lesser column.
FOLDER_LAYOUTS = {
    "folders": stored("Each folder of photos is a listing"),
    "photos": stored("Each photo is a listing"),
    "contents": stored("Each folder in it is a listing, with its sub-folders"),
    "whole": stored("All of it is one listing"),
    "paths": stored("Each folder of photos is a listing, named by its whole path"),
    "mixed": stored("Each folder as its names and your earlier imports suggest"),
}
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")


@dataclass
class Question:
    """Plain values, so that it can wait as JSON. The answer is an encoding, a role for each column, or a layout."""

    kind: str
    key: str  # The same for the same question about a later file.
    file: str = ""
    doubts: list[str] = field(default_factory=list)  # Without any, the guess is certain.
    guess: Any = None
    is_general: bool = True  # Whether its answer holds for later files.
    choices: list[dict[str, Any]] = field(default_factory=list)  # Each with its `value`, `label` and an example.
    columns: list[str] = field(default_factory=list)
    sample: dict[str, Any] = field(default_factory=dict)  # What `tables.preview` needs.


class Unanswered(FeedError):
    def __init__(self, question: Question) -> None:
        super().__init__(" ".join([f"{question.file}:"] * bool(question.file) + question.doubts))
        self.question = question


Ask = Callable[[Question], Any]  # Gives the answer, or None if it has none.


def key_of(kind: str, subject: bytes) -> str:
    return f"{kind}:{hashlib.sha256(subject).hexdigest()}"


def answer_to(question: Question, ask: Ask) -> Any:
    """None if the guess is certain and nobody says otherwise."""
    answer = ask(question)
    if answer is None and question.doubts:
        raise Unanswered(question)
    return answer


@dataclass(frozen=True)
class Reply:
    """What a person says, with or without having seen the question. Its `to` is an `Ask`."""

    encoding: str = ""
    columns: dict[str, str] = field(default_factory=dict)  # Roles by column name. Other columns keep their guess.
    folders: str = ""

    def __post_init__(self) -> None:
        try:
            io.TextIOWrapper(io.BytesIO(), name := codecs.lookup(self.encoding or "utf-8").name)
            if name in _NOT_FOR_FILES:
                raise LookupError(name)
        except LookupError, ValueError:
            raise FeedError(
                stored("“{encoding}” is no encoding. Name one such as gb18030 or cp1252.", encoding=self.encoding)
            ) from None
        if unknown := set(self.columns.values()) - ROLES.keys():
            raise FeedError(
                stored(
                    "“{name}” is not something a column can be. Choose from {names}.",
                    name=min(unknown),
                    names=", ".join(ROLES),
                )
            )
        if self.folders and self.folders not in FOLDER_LAYOUTS:
            raise FeedError(
                stored(
                    "“{folders}” is no layout of folders. Choose from {names}.",
                    folders=self.folders,
                    names=", ".join(FOLDER_LAYOUTS),
                )
            )

    def to(self, question: Question) -> Any:
        if question.kind != COLUMNS:
            return getattr(self, question.kind) or None
        if not self.columns or self.strangers(question):  # It speaks of another table.
            return None
        return checked(self.roles(question))

    def strangers(self, question: Question) -> list[str]:
        return [name for name in self.columns if _index(question, name) is None]

    def roles(self, question: Question) -> list[str]:
        taken = set(self.columns.values()).intersection(SINGLE_ROLES)
        given = {_index(question, name): role for name, role in self.columns.items()}
        return [given.get(index, IGNORE if role in taken else role) for index, role in enumerate(question.guess)]


def checked(roles: list[str]) -> list[str]:
    """With every column ignored, the table is left out."""
    if set(roles) != {IGNORE} and not {"sku", "id", "parent"}.intersection(roles):
        raise FeedError(stored("Choose the column that holds the SKU: the code or name that tells the products apart."))
    for role in SINGLE_ROLES:
        if roles.count(role) > 1:
            raise FeedError(stored("Only one column can be “{role!s}”.", role=ROLES[role]))
    return roles


def _index(question: Question, name: str) -> int | None:
    for spell in str, values.column_key:
        if spell(name) in (spelled := list(map(spell, question.columns))):
            return spelled.index(spell(name))
    return None
