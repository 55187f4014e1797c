"""The exports that are known by their column names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catalog.feeds.questions import IGNORE, SINGLE_ROLES
from ml.wording import stored

# Columns that may be added to any export. Each list is in order of preference, spelled as `column_key` does.
_COMMON = {
    "title": "title name producttitle productname itemname",
    "merchant": "merchant merchantname seller sellername shop shopname store storename externalsellerid vendor",
    "currency": "currency currencycode pricecurrency",
    "gtin": "gtin barcode ean upc isbn gtin13 ean13",
    "url": "url storefronturl producturl link productlink permalink",
    "listed_at": "listedat listed listedon datelisted listingdate originaldate createdat created datecreated dateadded"
    " publishedat date",
}
_PHOTOS = (
    r"(main|base|primary|featured|product|additional|other|extra|gallery)?(image|img|photo|picture)s?\d*"
    r"(url|link|src|file|filename|name|path)?s?\d*"
)
_PARENT = (
    "parent parentsku parentid parentproduct parentproductid parentitem itemgroupid groupid groupsku variantgroup"
    " variantgroupid variantof"
)
NUMBERS = "id productid"


@dataclass(frozen=True)
class Layout:
    name: str
    signs: Sequence[str]  # Patterns, each of which some column must match.
    columns: dict[str, str]
    photos: str = ""  # Pattern of its photo columns, beside the usual ones.
    spare: str = ""  # Pattern of columns that look like photos or a parent, and are known to be neither.

    def aliases(self, role: str) -> list[str]:
        return f"{self.columns.get(role, '')} {_COMMON.get(role, '')}".split()

    def roles(self, keys: Sequence[str]) -> list[str]:
        photos = re.compile(f"{_PHOTOS}|{self.photos or _PHOTOS}")
        roles = ["photos" if photos.fullmatch(key) else IGNORE for key in keys]
        for role in self.columns | _COMMON:
            found = [index for alias in self.aliases(role) for index, key in enumerate(keys) if key == alias]
            for index in found[:1] if role in (*SINGLE_ROLES, "status", "title") else found:
                roles[index] = role
        return roles


SHOPIFY = Layout(
    "Shopify",
    ["(url)?handle", "title|imagesrc|productimageurl|variant.*"],
    {
        "sku": "handle urlhandle",
        "price": "variantprice price",
        "gtin": "variantbarcode variantbarcodes barcode barcodes",
        "category": "productcategory type producttype googleshoppinggoogleproductcategory",
        "status": "status published publishedononlinestore",
    },
    "variantimage(url)?",
    r"imagealttext|body(html)?|description|tags|option\d.*|googleshopping.*|(variant)?sku|(related|complementary)products",
)
MAGENTO = Layout(
    "Magento",
    ["sku", "baseimage|configurablevariations|productonline"],
    {
        "sku": "sku",
        "parent": _PARENT,
        "variants": "configurablevariations",
        "price": "specialprice price",
        "category": "categories category",
        "status": "productonline status",
    },
    "(small|thumbnail)image",
    "swatchimage|.*labels?|.*skus|urlkey|hidefromproductpage",
)
WOOCOMMERCE = Layout(
    "WooCommerce",
    ["sku|id", "name", "parent|regularprice"],
    {
        "sku": "sku",
        "id": "id",
        "type": "type",
        "parent": _PARENT,
        "title": "name",
        "price": "saleprice regularprice price",
        "gtin": "gtinupceanorisbn",
        "category": "categories category",
        "url": "externalurl",
        "status": "published status",
    },
    spare=r"download\d+.*|groupedproducts|upsells|crosssells|attribute\d+.*|(short)?description",
)
EBAY = Layout(
    "eBay",
    ["action", "customlabel", "title"],
    {
        "sku": "customlabel",
        "type": "relationship",
        "price": "buyitnowprice startprice",
        "gtin": "pupc pean pisbn",
        "category": "categoryname",
        "status": "action",
    },
    "itemphotourl|picurl",
    "description",
)
GOOGLE = Layout(
    "Google Merchant",
    ["id", "imagelink|itemgroupid"],
    {
        "sku": "id",
        "parent": "itemgroupid",
        "price": "saleprice price",
        "category": "producttype googleproductcategory",
        "listed_at": "pubdate published",
        "status": "status",
    },
    spare="mobilelink|adsredirect|canonicallink|mpn",
)
_PLAIN_SKU = f"sku productsku itemsku sellersku {NUMBERS}"
_FILES = "file(name)?s?"
PLAIN = Layout(
    stored("Plain table"),
    [_PLAIN_SKU.replace(" ", "|"), f"{_COMMON['title'].replace(' ', '|')}|{_PHOTOS}|{_FILES}"],
    {
        "sku": _PLAIN_SKU,
        "parent": _PARENT,
        "price": "price unitprice",
        "category": "category categories",
        "status": "status productstatus published",
    },
    _FILES,
)
LAYOUTS = {layout.name: layout for layout in (SHOPIFY, MAGENTO, WOOCOMMERCE, EBAY, GOOGLE, PLAIN)}


def recognise(keys: Sequence[str]) -> Layout | None:
    for layout in LAYOUTS.values():
        if all(any(map(re.compile(sign).fullmatch, keys)) for sign in layout.signs):
            return layout
    return None
