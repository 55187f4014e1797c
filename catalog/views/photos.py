from collections.abc import Callable

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from catalog.models import Photo
from catalog.photo_store import large_jpeg, thumbnail_jpeg


@login_required
def large(request: HttpRequest, sha256: str) -> HttpResponse:
    return _serve(request, sha256, large_jpeg)


@login_required
def thumbnail(request: HttpRequest, sha256: str) -> HttpResponse:
    return _serve(request, sha256, thumbnail_jpeg)


def _serve(request: HttpRequest, sha256: str, render: Callable[[Photo], bytes]) -> HttpResponse:
    photos = Photo.objects.filter(sha256=sha256)
    if getattr(request.user, "role", None) not in ("moderator", "admin"):
        photos = photos.filter(images__product__merchant__user=request.user.pk)
    return HttpResponse(render(get_object_or_404(photos[:1])), "image/jpeg")
