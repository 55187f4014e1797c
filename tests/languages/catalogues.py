"""Finds the marked strings, and reads and compiles their translations. Babel does it, so gettext is not needed."""

import ast
import io
import re
from functools import cache
from pathlib import Path

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from django.utils.translation.template import templatize

REPOSITORY = Path(__file__).resolve().parents[2]
LOCALES = sorted(folder.parent for folder in REPOSITORY.glob("dedup_site/locale/*/LC_MESSAGES"))
DOMAINS = ("django", "djangojs", "stored")
KEYWORDS = {
    **dict.fromkeys(["_", "gettext", "gettext_lazy"]),
    "ngettext": (1, 2),
    **dict.fromkeys(["pgettext", "pgettext_lazy"], ((1, "c"), 2)),
    "npgettext": ((1, "c"), 2, 3),
}
_PLACEHOLDER = re.compile(r"%\(\w+\)s|%s|%%|\{\w+[^}]*\}|<[^>]+>")


def sources(*patterns):
    return {path: path.read_text() for pattern in patterns for path in sorted(REPOSITORY.glob(pattern))}


def templates():
    return sources("templates/**/*.html", "templates/**/*.txt")


def scripts():
    return sources("static/**/*.js")


@cache
def modules():
    found = sources(*(f"{package}/**/*.py" for package in ("dedup_site", "catalog", "review", "ml")))
    return {path: ast.parse(text) for path, text in found.items() if "migrations" not in path.parts}


@cache
def marked():
    """A catalogue without translations for each domain."""
    found = {domain: Catalog() for domain in DOMAINS}

    def add(domain, path, message, context=None):
        found[domain].add(message, locations=[(str(path.relative_to(REPOSITORY)), None)], context=context)

    for path, tree in modules().items():
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in (*KEYWORDS, "stored"):
                words = [argument.value for argument in call.args if isinstance(argument, ast.Constant)]
                context = words.pop(0) if "pgettext" in name else None
                message = tuple(words[:2]) if name.startswith("n") else words[0]
                add("stored" if name == "stored" else "django", path, message, context)
    as_python = {path: re.sub(r"(?m)^ +", "", templatize(text)) for path, text in templates().items()}
    for domain, method, texts in ("django", "python", as_python), ("djangojs", "javascript", scripts()):
        for path, text in texts.items():
            for _, message, _, context in extract(method, io.BytesIO(text.encode()), KEYWORDS):
                add(domain, path, message, context)
    return found


def file_of(locale, domain, suffix):
    return locale / "LC_MESSAGES" / f"{domain}{suffix}"


def translations(locale, domain):
    path = file_of(locale, domain, ".po")
    return pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=locale.name)


def compiled(catalogue):
    mofile.write_mo(file := io.BytesIO(), catalogue, use_fuzzy=False)
    return file.getvalue()


def faults(wanted, catalogue):
    """Strings with no translation, or with one that loses or invents a placeholder or a tag."""
    for message in filter(lambda message: message.id, wanted):
        known = catalogue.get(message.id, message.context)
        english = message.id[-1] if message.pluralizable else message.id
        forms = [known.string] if known and isinstance(known.string, str) else known and known.string
        if not forms or not all(forms) or known.fuzzy:
            yield f"Untranslated: {english}"
        elif any(sorted(_PLACEHOLDER.findall(form)) != sorted(_PLACEHOLDER.findall(english)) for form in forms):
            yield f"Other placeholders: {english}"
        elif any(form.count('"') > english.count('"') for form in forms):
            yield f"A straight quote would end an attribute: {english}"
