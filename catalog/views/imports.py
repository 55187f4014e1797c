from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from catalog.access import Role, has_role
from catalog.forms import ImportForm
from catalog.imports import services
from catalog.imports.staging import absent_products
from catalog.limits import MAX_UNPACKED_BYTES, ZIP_TOO_LARGE
from catalog.models import FeedImport
from catalog.search import newest
from catalog.services import acting_merchant
from catalog.views.common import go_to, merchant_or_admin, show_errors, whole_numbers

PAGE_SIZE = 20
PROBLEMS_SHOWN = 20


@require_http_methods(["GET", "POST"])
@merchant_or_admin
def index(request: HttpRequest) -> HttpResponse:
    form = ImportForm(
        request.POST if request.method == "POST" else None, name_merchant=has_role(request.user, Role.ADMIN)
    )
    if form.is_valid():
        try:
            return go_to(request, _start(request, form).get_absolute_url())
        except ValidationError as error:
            show_errors(form, error)
    before = next(iter(whole_numbers(request.GET.getlist("cursor"))), None)
    jobs = newest(
        FeedImport.objects.visible_to(request.user).select_related("merchant"), count=PAGE_SIZE + 1, before=before
    )
    context = {
        "form": form,
        "jobs": jobs[:PAGE_SIZE],
        "next_cursor": jobs[PAGE_SIZE - 1].pk if len(jobs) > PAGE_SIZE else None,
        "max_bytes": MAX_UNPACKED_BYTES,
        "too_large": ZIP_TOO_LARGE,
    }
    return render(request, "catalog/imports.html", context)


def _start(request: HttpRequest, form: ImportForm) -> FeedImport:
    if not (files := request.FILES.getlist("file")):
        raise ValidationError("Choose a file, some photos or a folder.")
    merchant = acting_merchant(request.user, form.cleaned_data.get("merchant_name", ""))
    return services.import_uploads(
        files=files, merchant=merchant, user=request.user, full_sync=form.cleaned_data["full_sync"]
    )


@require_GET
@merchant_or_admin
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(FeedImport.objects.visible_to(request.user), pk=pk)
    context = {
        "job": job,
        "problems": sorted(job.problems.order_by("pk")[:PROBLEMS_SHOWN], key=lambda one: (one.file, one.row or 0)),
        "can_retry": not job.is_running and job.catalogue().filter(retry_urls__isnull=False).exists(),
        "absent": absent_products(job)[:10] if job.to_retire else [],
    }
    return render(request, "catalog/import.html", context)


@require_POST
@merchant_or_admin
def act(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(FeedImport.objects.visible_to(request.user), pk=pk)
    try:
        match request.POST.get("action"):
            case "stop":
                services.stop_import(job)
            case "retire":
                services.retire_absent(job)
            case "keep":
                services.keep_absent(job)
            case "retry":
                job = services.retry_photos(merchant=job.merchant, user=request.user)
    except ValidationError as error:
        messages.info(request, error.message)
    return redirect(job)
