"""Brings the .po files up to date with the code, and compiles them: `uv run python -m tests.languages`."""

import sys

from babel.messages import pofile

from tests.languages.catalogues import LOCALES, compiled, faults, file_of, marked, translations


def main():
    found = []
    for locale in LOCALES:
        for domain, wanted in marked().items():
            catalogue = translations(locale, domain)
            catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
            with file_of(locale, domain, ".po").open("wb") as file:
                pofile.write_po(file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True)
            file_of(locale, domain, ".mo").write_bytes(compiled(translations(locale, domain)))
            found += [f"{locale.name}/{domain}: {fault}" for fault in faults(wanted, catalogue)]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
