"""Finds English that never meets a translation: in templates, scripts, modules and rendered pages."""

import ast
import re
from html.parser import HTMLParser

from tests.languages.catalogues import KEYWORDS

_WORD = re.compile(r"[A-Za-z]{2,}")
_TRANSLATED_OR_UNSEEN = re.compile(
    r"{% blocktranslate.*?endblocktranslate %}|{% block page_class %}.*?%}|{#.*?#}", re.DOTALL
)
_TEMPLATE_CODE = re.compile(r"{%.*?%}|{{.*?}}")
_WORDS_IN_CODE = re.compile(r'(?:default:|yesno:|\w=)"([A-Z][a-z]+[^"]*|[a-z]+ [a-z][^"]*)"|date:"([^"]*[MFD][^"]*)"')
_SCRIPT_STRING = re.compile(r'//.*|/\*[\s\S]*?\*/|(gettext\(|className: )?(["`])((?:\\.|(?!\2).)*)\2')
_SENTENCE = re.compile(r"[A-Z“{].* [a-z]+.*[.?]", re.DOTALL)
_PHRASE = re.compile(r"[A-Z][a-z]+( |$)|[a-z]+ [a-z]+")
_SHOWN_BY = re.compile(r"messages\.\w+|.*(ValidationError|Refusal|FeedError|NotAFeed|UnreadablePhoto|Progress|Loop)")
_FOR_DEVELOPERS = re.compile(r"logger\.\w+|extend_schema|OpenApi\w+|ImproperlyConfigured|_threshold|_toolkit_choice")


class _Visible(HTMLParser):
    ATTRIBUTES = ("alt", "title", "aria-label", "placeholder", "data-confirm", "data-too-large")

    def __init__(self, html):
        super().__init__()
        self.texts, self._exempt = [], None
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        if not self._exempt and (tag in ("code", "script") or ("translate", "no") in attrs):
            self._exempt = tag
        self.texts += [value for name, value in attrs if name in self.ATTRIBUTES and value]

    def handle_endtag(self, tag):
        if tag == self._exempt:
            self._exempt = None

    def handle_data(self, data):
        if not self._exempt:
            self.texts.append(data)


def on_page(html, allowed=frozenset({"dedup"})):
    return [text.strip() for text in _Visible(html).texts if set(_WORD.findall(text)) - allowed]


def in_template(source):
    source = _TRANSLATED_OR_UNSEEN.sub("", source)
    arguments = ["".join(found) for code in _TEMPLATE_CODE.findall(source) for found in _WORDS_IN_CODE.findall(code)]
    return on_page(_TEMPLATE_CODE.sub("", source)) + arguments


def in_script(source):
    strings = (text for marker, _, text in _SCRIPT_STRING.findall(source) if not marker)
    # Not selectors, key names or class names.
    return [text for text in strings if re.search(r"^[A-Z][a-z]+ [a-z$]|[a-z]{2} [a-z]+.*\.$", text)]


def in_module(node, is_shown=False):
    """Whole sentences anywhere, and shorter phrases where they are handed to what shows them."""
    match node:
        case ast.Expr(ast.Constant()) | ast.keyword("help_text" | "description") if not is_shown:
            return []  # Docstrings, and the API reference.
        case ast.Call(function):
            name = ast.unparse(function)
            if name in (*KEYWORDS, "stored") or _FOR_DEVELOPERS.fullmatch(name):
                return []
            is_shown = bool(_SHOWN_BY.fullmatch(name) or name.startswith("forms."))
        case ast.Constant(str()) | ast.JoinedStr():
            parts = getattr(node, "values", [node])
            text = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
            return [text] if _SENTENCE.fullmatch(text) or (is_shown and _PHRASE.match(text)) else []
    return [text for child in ast.iter_child_nodes(node) for text in in_module(child, is_shown)]
