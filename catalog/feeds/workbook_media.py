"""The links and pictures of a workbook's cells, which openpyxl's streaming reader leaves out."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from catalog.feeds import values
from catalog.feeds.rows import FeedError
from catalog.feeds.xml_stream import elements, local_name
from catalog.limits import MAX_ROWS, TOO_MANY_ROWS


class Media:
    def __init__(self, package: ZipFile, prefix: str) -> None:
        self._package, self._prefix = package, prefix

    def read(self, part: str, *names: str) -> Iterator[Element]:
        if part in self._package.NameToInfo:
            with self._package.open(part) as file:
                yield from elements(file, names)

    def related(self, part: str, kind: str) -> dict[str, str]:
        """By id: an address, or the name of another part."""
        folder, name = posixpath.split(part)
        targets = {}
        for relation in self.read(f"{folder}/_rels/{name}.rels", "relationship"):
            if relation.get("Type", "").endswith(f"/{kind}"):
                target = relation.get("Target", "")
                if relation.get("TargetMode") != "External":
                    target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
                    target = f"{self._prefix}{target}" if kind == "image" else target
                elif not values.is_web_address(target):  # A photo beside the workbook.
                    target = unquote(target)
                targets[relation.get("Id", "")] = target
        return targets

    @cached_property
    def by_name(self) -> dict[str, str]:
        """The pictures that WPS Office puts in cells, by the name that DISPIMG gives."""
        images = self.related(part := "xl/cellimages.xml", "image")
        return {
            label.get("name", ""): picture
            for element in self.read(part, "pic")
            for label in element.findall(".//{*}cNvPr")
            for picture in pictures_in(element, images)
        }

    @cached_property
    def by_metadata(self) -> dict[str, str]:
        """The pictures that Excel places in cells. A cell's `vm` leads to each through four numbered lists."""
        images = self.related(part := "xl/richData/richValueRel.xml", "image")
        files = [images.get(_relation(element), "") for element in self.read(part, "rel")]
        shapes = [[key.get("n") for key in shape] for shape in self.read("xl/richData/rdrichvaluestructure.xml", "s")]
        pictures = []
        for value in self.read("xl/richData/rdrichvalue.xml", "rv"):
            fields = dict(zip(shapes[int(value.get("s", 0))], value.findall("{*}v"), strict=False))
            number = fields.get("_rvRel:LocalImageIdentifier")
            pictures.append("" if number is None else files[int(number.text or 0)])
        rich = [int(block.get("i", 0)) for block in self.read("xl/metadata.xml", "rvb")]
        lists = self.read("xl/metadata.xml", "valuemetadata")
        blocks = [int(record.get("v", 0)) for found in lists for record in found.findall("{*}bk/{*}rc")]
        return {str(number): pictures[rich[block]] for number, block in enumerate(blocks, 1) if block < len(rich)}


class SheetMedia:
    """`links` and `pictures` are by row number, then by column from 0."""

    def __init__(self, book: Media, part: str) -> None:
        self.book, self.part = book, part

    @cached_property
    def links(self) -> dict[int, dict[int, str]]:
        from openpyxl.utils import range_boundaries

        links: dict[int, dict[int, str]] = defaultdict(dict)
        count = 0
        if targets := self.book.related(self.part, "hyperlink"):  # They come last, so finding them costs a whole pass.
            for link in self.book.read(self.part, "hyperlink"):
                column, first, _, last = range_boundaries(link.get("ref", ""))
                if column and first and last and (target := targets.get(_relation(link))):
                    if (count := count + last - first + 1) > 4 * MAX_ROWS:
                        raise FeedError(TOO_MANY_ROWS)
                    for row in range(first, last + 1):
                        links[row][column - 1] = target
        return links

    @cached_property
    def pictures(self) -> dict[int, dict[int, list[str]]]:
        """Those that float above the sheet, each on the cell that it was put on."""
        pictures: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        for drawing in self.book.related(self.part, "drawing").values():
            images = self.book.related(drawing, "image")
            for anchor in self.book.read(drawing, "onecellanchor", "twocellanchor"):
                if found := pictures_in(anchor, images):
                    pictures[_cell(anchor, "row", "cy") + 1][_cell(anchor, "col", "cx")] += found
        return pictures


def pictures_in(element: Element, images: dict[str, str]) -> list[str]:
    return [images[name] for blip in element.findall(".//{*}blip") if (name := _relation(blip)) in images]


def _relation(element: Element) -> str:
    return next((value for name, value in element.items() if local_name(name) in ("id", "embed", "link")), "")


def _cell(anchor: Element, axis: str, extent: str) -> int:
    """Where it starts, unless it merely overhangs from the next row or column, which holds most of it."""
    start, end, reach = (
        int(anchor.findtext(f"{{*}}{corner}/{{*}}{name}") or 0)
        for corner, name in (("from", axis), ("to", axis), ("to", f"{axis}Off"))
    )
    size = next((int(box.get(extent, 0)) for box in anchor.findall(".//{*}xfrm/{*}ext")), 0)
    return end if end == start + 1 and 0 < size < 2 * reach else start
