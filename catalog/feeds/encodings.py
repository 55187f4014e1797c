"""Text is UTF-8, or in the encoding that a person chooses by its look. Nothing here detects one."""

import codecs
from collections.abc import Callable
from contextlib import suppress

from catalog.feeds import values
from catalog.feeds.questions import ENCODING, Ask, Question, Unanswered, answer_to, key_of
from ml.wording import stored

ENCODINGS = {
    "utf-16": stored("Unicode text from Excel (UTF-16)"),
    "cp1252": stored("Western European (Windows)"),
    "gb18030": stored("Simplified Chinese (GB18030)"),
    "cp950": stored("Traditional Chinese (Big5)"),
    "cp932": stored("Japanese (Shift JIS)"),
    "cp949": stored("Korean"),
    "cp1250": stored("Central European"),
    "cp1251": stored("Cyrillic"),
    "cp1253": stored("Greek"),
    "cp1254": stored("Turkish"),
    "cp1255": stored("Hebrew"),
    "cp1256": stored("Arabic"),
    "cp1257": stored("Baltic"),
    "cp1258": stored("Vietnamese"),
    "cp874": stored("Thai"),
    "mac_roman": stored("Western European (old Mac)"),
    "cp850": stored("Western European (ZIP from Windows)"),
    "cp852": stored("Central European (ZIP from Windows)"),
    "cp866": stored("Cyrillic (ZIP from Windows)"),
}
EXAMPLE_BYTES = 160


def decoded[Result](read: Callable[[str], Result], ask: Ask, *, what: str, file: str, subject: bytes) -> Result:
    """`read` as UTF-8, which text in another encoding all but never is. The `subject` tells a like file later."""
    try:
        return read("utf-8")
    except UnicodeDecodeError as error:
        doubt = stored("{what!s} not UTF-8. Choose the encoding in which the text reads right.", what=what)
        question = Question(ENCODING, key_of(ENCODING, subject), file, [doubt], choices=_choices(error))
    encoding = answer_to(question, ask)
    try:
        return read(encoding)
    except UnicodeError:
        question.doubts = [
            stored("{what!s} neither UTF-8 nor {encoding}. Choose another encoding.", what=what, encoding=encoding)
        ]
        raise Unanswered(question) from None


def _choices(error: UnicodeDecodeError) -> list[dict[str, str]]:
    """The text around the first byte that is not UTF-8, in each encoding that can read it."""
    start = max(0, error.start - EXAMPLE_BYTES // 4)
    start += bytes(error.object[start : error.start]).rfind(b"\n") + 1
    example = bytes(error.object[start : start + EXAMPLE_BYTES])
    choices = []
    for encoding, label in ENCODINGS.items():
        with suppress(UnicodeError):
            text = values.text(codecs.getincrementaldecoder(encoding)().decode(example))
            choices.append({"value": encoding, "label": label, "text": text})
    return choices
