from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from catalog.access import Role, role_required


@role_required(*Role)
@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    """drf-spectacular's own page needs inline script and style, which the content policy forbids."""
    return render(request, "api/docs.html")
