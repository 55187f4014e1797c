from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from catalog.access import is_htmx
from catalog.retelling import retold
from ml.index.store import StoreUnavailable
from ml.photos.decoding import MAX_BYTES, UnreadablePhoto, is_blank
from review.matching.search import Query, search_by_photo
from review.moderation.reading.history import blocked_like
from review.moderation.reading.listings import load_listings
from review.moderation.views.common import staff_only


@require_http_methods(["GET", "POST"])
@staff_only
def photo_search(request: HttpRequest) -> HttpResponse:
    context = _search(request.FILES.get("image")) if request.method == "POST" else {}
    template = "review/_hits.html" if is_htmx(request) else "review/search.html"
    return render(request, template, {"max_bytes": MAX_BYTES, **context})


def _search(image: UploadedFile | None) -> dict[str, Any]:
    if image is None:
        return {"error": _("Choose a photo to look for.")}
    try:
        query = Query(image.read(MAX_BYTES + 1))
        if is_blank(query.pixels):
            return {
                "error": _("%(name)s is blank or of one colour, so there is nothing to compare.") % {"name": image.name}
            }
        hits = search_by_photo(query)
    except UnreadablePhoto as error:
        return {"error": retold(f"{image.name}: {error}")}
    except StoreUnavailable as error:
        return {"error": str(error)}
    listings = load_listings([hit.product_id for hit in hits])
    found = [(hit, listings[hit.product_id].showing(hit.photo_id)) for hit in hits if hit.product_id in listings]
    found.sort(key=lambda one: not one[0].flagged)
    return {"searched": True, "hits": found, "blocked": blocked_like(query.pixels)}
