"""Stored wordings that no other line of the code spells out. This file is read for its strings, and never run."""

from ml.wording import stored

CODES_IN_SENTENCES = [
    *(stored("duplicate"), stored("variant"), stored("different"), stored("unsure")),
    *(stored("accepted"), stored("rejected"), stored("hide"), stored("group"), stored("ignore")),
    *(stored("stolen photo"), stored("banned item"), stored("other")),
    *(stored("title"), stored("category"), stored("currency"), stored("price"), stored("merchant")),
    *(stored("sku"), stored("status")),
    *(stored("capacity"), stored("volume"), stored("weight"), stored("length"), stored("power")),
    *(stored("battery capacity"), stored("quantity"), stored("size")),
    *(stored("better"), stored("similar"), stored("worse"), stored("verdicts"), stored("listings"), stored("copies")),
    *(stored("quick"), stored("deep"), stored("comparison"), stored("tower"), stored("siglip"), stored("int8")),
    *(stored("same photo"), stored("same product")),
]
# Where a field holds a person's name for something, or a library's error, in place of stored text.
WITH_OTHERS_WORDS = [
    stored("{folder} cannot run as a model: {error}."),
    stored("{folder} cannot be opened as a model: {error}."),
    stored("Reverted the verdicts of {author} from {start} to {end}"),
    stored("Against “{model}”: {outcome!s}."),
]
# When a wording changes, its old form goes here, for the rows that hold it.
OF_EARLIER_RELEASES = [
    stored("The names in the ZIP are not UTF-8. Upload the folder itself, or zip it again with UTF-8 names."),
    stored("The XML is damaged or not UTF-8 ({error}). Export it again, as UTF-8."),
    stored("The workbook is an old .xls file, or has a password. Save it as .xlsx, without a password."),
    stored(
        "No row of the file names the columns of a known format. Upload an unedited export from Shopify, WooCommerce or"
        " Google Merchant Center, or a table with the columns sku, title and images."
    ),
    stored(
        "The file is not UTF-8 text. In your spreadsheet, choose Save As, then “CSV UTF-8” or “Excel Workbook (.xlsx)”."
    ),
    stored("Its photos: there are more than the limit of {limit}"),
    stored("it has format {format}, and this version of dedup reads format {known}"),
    stored("a worker process was killed, perhaps for lack of memory"),
    stored("Shipped model"),
    stored("pair scorer"),
    stored("{verdicts:d} verdicts and {photos:d} catalogue photos teach; {held_out:d} verdicts test."),
    stored("The new threshold is {threshold:.0%}."),
]
