"""Reads XML of any size in flat memory, whatever its namespaces."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import IO, Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse


def elements(file: IO[Any], names: Collection[str]) -> Iterator[Element]:
    """The outermost elements of these names, each whole."""
    open_elements: list[Element] = []
    inside = 0
    for event, element in iterparse(file, ("start", "end")):
        is_wanted = local_name(element.tag) in names
        if event == "start":
            open_elements.append(element)
            inside += is_wanted
            continue
        open_elements.pop()
        inside -= is_wanted
        if not inside:
            if is_wanted:
                yield element
            if open_elements:
                del open_elements[-1][:]  # Or the tree would grow with the file.


@lru_cache(256)
def local_name(tag: str) -> str:
    return tag.rpartition("}")[2].casefold()
