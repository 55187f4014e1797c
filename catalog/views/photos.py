"""Photos go out as JPEGs that we encoded, so no upload's metadata or hidden content reaches a browser."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from catalog.access import STAFF, has_role
from catalog.api.negotiation import AnyAccept
from catalog.models import Photo, own_merchant
from catalog.photo_store import large_jpeg, thumbnail_jpeg


@extend_schema(exclude=True)
class PhotoView(APIView):
    """An API view, so that a token opens the photo URLs that the API gives out."""

    permission_classes = [IsAuthenticated]
    content_negotiation_class = AnyAccept
    throttle_classes = []
    large = False

    def get(self, request: Request, sha256: str) -> HttpResponse:
        photos = Photo.objects.filter(sha256=sha256)
        if not has_role(request.user, *STAFF):
            photos = photos.filter(images__product__merchant=own_merchant(request.user))
        photo = get_object_or_404(photos[:1])
        try:
            jpeg = large_jpeg(photo) if self.large else thumbnail_jpeg(photo)
        except FileNotFoundError as error:  # It was purged a moment ago.
            raise Http404 from error
        return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "private, max-age=86400, immutable"})
