"""Nothing is left in English. After a change of words, run `uv run python -m tests.languages`."""

import ast
import re

import pytest
from babel.messages.catalog import Catalog

from tests.languages import catalogues, unmarked
from tests.languages.catalogues import DOMAINS, LOCALES, REPOSITORY

# The command line and the API reference are in English. ml reaches the site only through these modules.
FOR_THE_SITE = re.compile(
    r"(?!.*(management/|api/schema|options\.py|metrics\.py|settings\.py))"
    r"(catalog|review|dedup_site/(accounts|api|audit|operations|errors|navigation)|ml/(photos|compare|matching|titles|training))"
)


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("locale", LOCALES, ids=lambda folder: folder.name)
def test_every_marked_string_is_translated_and_compiled(locale, domain):
    wanted, catalogue = catalogues.marked()[domain], catalogues.translations(locale, domain)
    assert len(wanted) > 20
    assert list(catalogues.faults(wanted, catalogue)) == []
    assert catalogues.file_of(locale, domain, ".mo").read_bytes() == catalogues.compiled(catalogue)


def test_every_offered_language_has_catalogues(settings):
    assert [locale.name.lower().replace("_", "-") for locale in LOCALES] == sorted(
        dict(settings.LANGUAGES).keys() - {"en"}
    )


@pytest.mark.parametrize(
    ("translation", "flags", "fault"),
    [
        (None, [], "Untranslated"),
        ("", [], "Untranslated"),
        ("隐藏 %(name)s", ["fuzzy"], "Untranslated"),
        ("隐藏", [], "Other placeholders"),
        ("<b>隐藏</b> %(name)s", [], "Other placeholders"),
        ('隐藏 "%(name)s"', [], "A straight quote would end an attribute"),
    ],
)
def test_a_missing_or_faulty_translation_is_found(translation, flags, fault):
    wanted, catalogue = Catalog(), Catalog()
    wanted.add("Hide %(name)s")
    if translation is not None:
        catalogue.add("Hide %(name)s", translation, flags=flags)
    assert list(catalogues.faults(wanted, catalogue)) == [f"{fault}: Hide %(name)s"]


def test_no_english_is_left_unmarked():
    modules = {
        path: tree
        for path, tree in catalogues.modules().items()
        if FOR_THE_SITE.match(str(path.relative_to(REPOSITORY)))
    }
    kinds = [
        (catalogues.templates(), unmarked.in_template),
        (catalogues.scripts(), unmarked.in_script),
        (modules, unmarked.in_module),
    ]
    assert all(sources for sources, _ in kinds)
    found = [f"{path}: {text}" for sources, find in kinds for path, source in sources.items() for text in find(source)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("find", "source", "found"),
    [
        (unmarked.in_template, '<p>{% translate "Yes" %} {{ name }}{% if more %}And more{% endif %}</p>', "And more"),
        (unmarked.in_template, '<img class="thumb" alt="Photo {{ number }}">', "Photo"),
        (unmarked.in_template, '{{ seen|default:"Never" }} {{ seen|default:_("Never") }}', "Never"),
        (unmarked.in_template, '{% include "_form.html" with button="Save it" %}', "Save it"),
        (unmarked.in_template, '{{ day|date:"j M Y" }}', "j M Y"),
        (unmarked.in_script, 'showToast(gettext("It is saved.")); showToast(`That was ${x}`);', "That was ${x}"),
        (unmarked.in_module, ast.parse('a = _("It is saved."); b = f"{name} is gone."'), "{} is gone."),
        (unmarked.in_module, ast.parse('raise UnreadablePhoto("the file is odd")'), "the file is odd"),
        (unmarked.in_module, ast.parse('forms.CharField(label="Colour")'), "Colour"),
        (unmarked.on_page, "<label>商家</label><label>Min score</label><code>dedup up</code>", "Min score"),
    ],
)
def test_unmarked_english_is_found(find, source, found):
    assert find(source) == [found]
