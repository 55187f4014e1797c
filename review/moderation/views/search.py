from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from ml.index.store import StoreUnavailable
from ml.photos.decoding import MAX_BYTES, UnreadablePhoto, is_blank
from review.matching.search import Query, search_by_photo
from review.moderation.reading.cards import load_listings, showing
from review.moderation.views.common import staff_only


@require_http_methods(["GET", "POST"])
@staff_only
def photo_search(request: HttpRequest) -> HttpResponse:
    context = _search(request.FILES.get("image")) if request.method == "POST" else {}
    template = "review/_hits.html" if "HX-Request" in request.headers else "review/search.html"
    return render(request, template, {"max_bytes": MAX_BYTES, **context})


def _search(image: UploadedFile | None) -> dict[str, Any]:
    if image is None:
        return {"error": "Choose a photo to look for."}
    try:
        query = Query(image.read(MAX_BYTES + 1))
        if is_blank(query.pixels):
            return {"error": f"{image.name} is blank or of one colour, so there is nothing to compare."}
        hits = search_by_photo(query)
    except UnreadablePhoto as error:
        return {"error": f"{image.name}: {error}"}
    except StoreUnavailable as error:
        return {"error": str(error)}
    listings = load_listings([hit.product_id for hit in hits])
    found = [(hit, showing(listings[hit.product_id], hit.photo_id)) for hit in hits if hit.product_id in listings]
    return {"searched": True, "hits": sorted(found, key=lambda one: not one[0].flagged)}
