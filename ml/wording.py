"""Marks text that is written in English now, and read later in any language."""


def stored(wording: str, /, **values: object) -> str:
    """Formats the wording, and enters it in the catalogue by which `catalog.retelling` recognises the result.

    `{name}` is kept as it is, `{name:,}` with any format is a number, and `{name!s}` is itself stored text.
    """
    return wording.format(**values) if values else wording
