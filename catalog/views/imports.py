from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from catalog.access import Role, has_role
from catalog.forms import ImportForm
from catalog.imports import retries, services
from catalog.imports.retiring import absent_products
from catalog.imports.schedules import troubled_feeds
from catalog.limits import MAX_UNPACKED_BYTES, ZIP_TOO_LARGE
from catalog.models import FeedImport, SavedFeed
from catalog.paging import page_of
from catalog.services import acting_merchant
from catalog.views.common import go_to, merchant_or_admin, show_errors
from catalog.views.questions import question_context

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
    jobs = page_of(request, FeedImport.objects.visible_to(request.user).select_related("merchant"))
    saved = SavedFeed.objects.visible_to(request.user).select_related("merchant", "last_run")
    feeds = page_of(request, saved, parameter="feeds")
    context = {
        "form": form,
        "jobs": jobs.rows,
        "page": jobs,
        "feeds": feeds,
        "troubled_feeds": troubled_feeds(request.user),
        "is_busy": any(job and job.is_running for job in (*jobs.rows, *(feed.last_run for feed in feeds.rows))),
        "max_bytes": MAX_UNPACKED_BYTES,
        "too_large": ZIP_TOO_LARGE,
    }
    return render(request, "catalog/imports.html", context)


def _start(request: HttpRequest, form: ImportForm) -> FeedImport:
    if not (files := request.FILES.getlist("file")):
        raise ValidationError(_("Choose a file, some photos or a folder."))
    merchant = acting_merchant(request.user, form.cleaned_data.pop("merchant_name", ""))
    return services.import_uploads(files=files, merchant=merchant, user=request.user, **form.cleaned_data)


@require_GET
@merchant_or_admin
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(FeedImport.objects.visible_to(request.user), pk=pk)
    context = {
        "job": job,
        "problems": sorted(job.problems.order_by("pk")[:PROBLEMS_SHOWN], key=lambda one: (one.file, one.row or 0)),
        "can_retry": not job.is_running and retries.waiting(job).exists(),
        "absent": absent_products(job)[:10] if job.to_retire else [],
    }
    return render(request, "catalog/import.html", context | question_context(job))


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
                job = services.retry_import(job, user=request.user)
    except ValidationError as error:
        messages.info(request, error.message)
    return redirect(job)
