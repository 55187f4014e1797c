from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from catalog.access import Role, role_required
from catalog.models import Photo
from catalog.services import merchant_for
from ml.index.store import StoreUnavailable
from ml.photos.decoding import MAX_BYTES, UnreadablePhoto
from review.matching import search

SHOWN = 3


@require_POST
@role_required(Role.MERCHANT)
def own_matches(request: HttpRequest) -> HttpResponse:
    """A fragment that points out the merchant's listings with this `image`, apart from the one being edited.

    It is only a hint, so it is empty when it cannot tell: saving the listing is what reports a bad photo.
    """
    merchant = merchant_for(request.user)
    hits = []
    if image := request.FILES.get("image"):
        with suppress(UnreadablePhoto, StoreUnavailable):
            hits = search.own_matches(
                merchant, image.read(MAX_BYTES + 1), request.POST.get("sku", "").replace("\0", "")
            )
    products = merchant.products.in_bulk([hit.product_id for hit in hits])
    photos = Photo.objects.in_bulk([hit.photo_id for hit in hits])
    matches = [(products[hit.product_id], photos.get(hit.photo_id)) for hit in hits if hit.product_id in products]
    if not matches:
        return HttpResponse()
    return render(
        request, "review/matching/_own_matches.html", {"name": image and image.name, "matches": matches[:SHOWN]}
    )
