"""What shops call their columns and states. Column names are spelled as `values.column_key` does, best first."""

import re


def _words(text: str) -> list[str]:
    return text.casefold().split()


# Enough for a guess, never for certainty: a known export's own names are in `layouts`.
COLUMN_NAMES = {
    role: _words(names)
    for role, names in {
        "sku": """sku productcodesku productcode itemcode itemnumber itemno articlenumber articleno customlabel
            stockcode reference ref code ugs référence artikelnummer artikelnr artnr referencia código codigo codice
            referência kod varenummer артикул код 商品编号 商品编码 商家编码 货号 编号 编码 商品編號 貨號
            商品コード 商品番号 商品管理番号 品番 상품코드 stokkodu ürünkodu""",
        "title": """title name producttitle productname itemtitle itemname posttitle product item nom titre
            désignation libellé titel bezeichnung artikelname produktname nombre título titulo nome titolo naam
            nazwa název namn navn имя название наименование 商品名称 商品标题 宝贝名称 名称 标题 品名 商品名稱 名稱
            商品名 名前 상품명 이름 isim ürünadı""",
        "parent": """parent parentsku parentid parentcode parentproduct parentitem postparent mastersku masterid
            variantof variantgroup variationgroup übergeordnetesprodukt vaterartikel hauptartikel superior padre
            genitore ascendente pai hoofd nadrzędny родительский 父级 父sku 父商品 父商品编号 spu 親 親商品""",
        "price": """saleprice price startprice retailprice regularprice standardprice tarifpromo tarifrégulier prix
            angebotspreis regulärerpreis preis preciorebajado precionormal precio prezzoinofferta prezzodilistino
            prezzo preçopromocional preço actieprijs reguliereprijs prijs cenapromocyjna cena pris акционнаяцена
            базоваяцена цена 促销价格 常规售价 价格 售价 单价 價格 価格 販売価格 판매가 가격 fiyat""",
        "currency": "currency devise währung moneda valuta waluta валюта 货币 币种 通貨",
        "gtin": """gtin barcode ean upc isbn gtinupceanorisbn codebarres codebarre strichcode códigodebarras
            штрихкод 条形码 条码 商品条码 條碼 jan janコード 바코드 barkod""",
        "category": """category categories catégories catégorie kategorien kategorie categorías categoría categorie
            categorias categoria categorieën kategoria категории категория 分类 类目 分類 カテゴリー 카테고리""",
        "status": """status poststatus productstatus published visible productvisible active enabled ispublished
            isvisible isactive archived isarchived draft isdraft private isprivate publié statut veröffentlicht
            aktiv publicado estado pubblicato stato gepubliceerd opublikowano опубликован статус 已发布 状态
            商品状态 上架状态 狀態 公開済み""",
    }.items()
}
PHOTO_WORDS = (
    "image|img|photo|pic|thumb|gallery|foto|bild|imág|imag|immagin|afbeelding|zdjęci|obraz|фото|изображ|图|圖|画像|写真"
    "|이미지|resim|görsel"
)
PAGE_WORDS = (
    "page|(?<!po)site|manual|guide|canonical|description|supplier|brand|manufacturer|affiliate|(?<!p)review"
    "|(?<!re)source|shop"
)
ATTRIBUTE_WORDS = (
    "brand|make|manufacturer|supplier|colou?r|size|material|gender|condition|stock|quantity|qty|weight|width|height"
    "|length|unit|tax|tag|type|lang|country|ship|warehouse|avail|year|season|cost|price|date|note|marke|marque|marca"
)
VARIANT_ROW = re.compile("variation|^(variant|sku|image|video|rule)$")  # What a column of row types calls a variant.
# These name a product's variants in some shops, and a whole shelf of products in others.
GROUP_WORDS = (
    r".*parent.*|(belongsto|childof|partof).*|(main|base|master)(sku|product|item|article)(id|code|sku)?"
    r"|(product|item|variant|variation)?(group|family|groupe|gruppe|grupo)(id|code|sku|name)?"
)
MODEL_WORDS = (
    r"(style|model|modell|modèle|modelo|master|handle)(id|code|no|number|nummer)?|(product|item|listing)id|款号|型号"
)

# Without their spaces.
YES = _words("1 true yes y wahr ja vrai oui verdadero sí si sim да 是")
ON_SALE = YES + _words(
    """active enabled live online public publish published visible listed unlisted onsale available instock outofstock
    soldout add revise relist aktiv veröffentlicht actif publié activo publicado attivo ativo actief активен 上架 已上架
    在售 出售中 公開"""
)
# These say so under any heading.
WITHHELD = _words(
    """draft archived private inactive unpublished entwurf inaktiv archiviert privat brouillon archivé privé inactif
    borrador archivado privado inactivo bozza archiviato rascunho черновик архив 草稿 下架 已下架 仓库中 非公開
    下書き"""
)
OFF_SALE = WITHHELD + _words(
    """0 -1 2 false no n archive pending future trash disabled hidden offline discontinued deleted delete end ended
    falsch nein faux non falso não nee concept нет 否"""
)

# Folders that hold photos, and are no product.
CONTAINERS = (
    r"((all|my|new|product|shop|item)[ _-]?)?(photos?|images?|imgs?|pics|pictures|media|files|uploads?|exports?"
    r"|imports?|products|listings|catalog(ue)?|downloads|originals|dcim|fotos|bilder|imágenes|imagenes|immagini|图片|商品图片|照片"
    r"|画像|фото)"
)
# Files that are named for what they show of a product.
VIEWS = (
    "front|back|rear|side|left|right|top|bottom|main|cover|detail|details|inside|label|box|closeup|angle|hero|vorne"
    "|hinten|seite|face|dos|正面|背面|侧面|主图|详情|细节"
)
