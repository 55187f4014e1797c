"""The links and pictures in a workbook's cells, as each program stores them."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image
from openpyxl.styles import Font

from catalog.feeds.reader import Source
from catalog.feeds.workbooks import sheets
from tests.catalog.factories import photo_bytes
from tests.catalog.helpers import question_about, read, rows_of, zipped

A, B = (f"https://shop.example/{name}.jpg" for name in "ab")
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def sheet_of(*rows):
    sheet = openpyxl.Workbook().active
    for row in rows:
        sheet.append(row)
    return sheet


def saved(sheet, parts=(), replace=(b"", b"")):
    sheet.parent.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as book:
        return zipped({name: book.read(name).replace(*replace) for name in book.namelist()} | dict(parts))


def pictures(feed, **reply):
    with Source(io.BytesIO(feed)) as source:  # Another than the one that named them, as in a later turn.
        return {row.sku: [source.archive.read_photo(name) for name in row.photos] for row in rows_of(feed, **reply)}


@pytest.mark.parametrize(
    ("cell", "link"),
    [
        ("View photo", A),
        (A, B),
        (f'=HYPERLINK("{A}","photo")', None),
        (f'=_xlfn.IMAGE("{A}")', None),
        ('=IMAGE("https://shop.example/"&$A2&".jpg",1)', None),
    ],
)
def test_a_cell_gives_the_photo_that_it_links_to_or_shows(cell, link):
    sheet = sheet_of(("sku", "title", "image", "url"), ("a", "Mug", cell, "Open"))
    sheet["C2"].hyperlink = link
    sheet["B2"].hyperlink = sheet["D2"].hyperlink = "https://shop.example/mug"
    row = read(saved(sheet))[0]["a"]
    assert (row.photos, row.details) == ([A], {"title": "Mug", "url": "https://shop.example/mug"})


def test_a_formula_that_was_filled_down_gives_each_row_its_own_photo():
    formula = 'IMAGE("https://shop.example/"&amp;A2&amp;".jpg")'
    sheet = sheet_of(("sku", "image"), ("a", "=FIRST"), ("b", "=NEXT"))
    feed = saved(sheet, replace=(b"<f>FIRST", f'<f t="shared" ref="B2:B3" si="0">{formula}'.encode()))
    with zipfile.ZipFile(io.BytesIO(feed)) as book:
        feed = zipped({name: book.read(name).replace(b"<f>NEXT", b'<f t="shared" si="0">') for name in book.namelist()})
    assert [row.photos for row in read(feed)[0].values()] == [[A], [B]]


@pytest.mark.parametrize("packing", [bytes, lambda book: zipped({"shop/products.xlsx": book})], ids=["alone", "zipped"])
def test_floating_pictures_belong_to_the_row_that_they_lie_on(packing):
    sheet = sheet_of(("Our range",), ("sku", "title", "image"), ("a", "Mug"), ("b", "Cap"))
    for seed, anchor in enumerate(["C1", "C4", "C3", "B4"]):
        sheet.add_image(Image(io.BytesIO(photo_bytes(seed))), anchor)
    assert pictures(packing(saved(sheet))) == {"a": [photo_bytes(2)], "b": [photo_bytes(1), photo_bytes(3)]}


def test_pictures_under_no_heading_are_asked_about():
    sheet = sheet_of(("sku", "title"), ("a", "Mug"))
    sheet.add_image(Image(io.BytesIO(photo_bytes(1))), "C2")
    feed = saved(sheet)
    assert question_about(feed).guess == ["sku", "title", "photos"]
    assert pictures(feed, columns={"Column 3": "photos"}) == {"a": [photo_bytes(1)]}


def image_relations(target):
    return f'<Relationships><Relationship Id="rId1" Type="{RELATIONS}/image" Target="{target}"/></Relationships>'


def test_a_picture_that_excel_placed_in_a_cell():
    parts = {
        "xl/metadata.xml": '<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata>'
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvaluestructure.xml": '<all><s><k n="_rvRel:LocalImageIdentifier"/><k n="Origin"/></s></all>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "xl/richData/richValueRel.xml": f'<all xmlns:r="{RELATIONS}"><rel r:id="rId1"/></all>',
        "xl/richData/_rels/richValueRel.xml.rels": image_relations("../media/1.jpeg"),
        "xl/media/1.jpeg": photo_bytes(1),
    }
    feed = saved(sheet_of(("sku", "image"), ("a", "#VALUE!")), parts, (b't="e"', b't="e" vm="1"'))
    assert pictures(feed) == {"a": [photo_bytes(1)]}


def test_a_picture_that_wps_placed_in_a_cell():
    parts = {
        "xl/cellimages.xml": f'<all xmlns:r="{RELATIONS}"><pic><cNvPr name="ID_1"/><blip r:embed="rId1"/></pic></all>',
        "xl/_rels/cellimages.xml.rels": image_relations("media/1.jpeg"),
        "xl/media/1.jpeg": photo_bytes(1),
    }
    feed = saved(sheet_of(("sku", "image"), ("a", '=_xlfn.DISPIMG("ID_1",1)')), parts)
    assert pictures(feed) == {"a": [photo_bytes(1)]}


def test_empty_formatted_cells_far_to_the_right_are_never_laid_out():
    sheet = sheet_of(("sku", "title"), ("a", "Mug"))
    for row in range(1, 200):
        sheet[f"XFD{row}"].font = Font(bold=True)
    ((_, records),) = sheets(io.BytesIO(saved(sheet)), "")
    assert [record.cells for record in records()] == [["sku", "title"], ["a", "Mug"]]


def test_beside_a_known_sheet_another_is_asked_about_if_it_has_photos_and_else_only_mentioned():
    sheet = sheet_of(("sku", "title"), ("a", "Mug"))
    other = sheet.parent.create_sheet("Other")
    other.append(("tunnus", "nimike", "kuva"))
    other.append(("b", "Red cap"))
    assert read(saved(sheet))[1] == [(None, "It was not read as a list of products.")]
    other["C2"] = A
    assert question_about(saved(sheet)).file == "Other"
