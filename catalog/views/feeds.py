from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from catalog.access import Role, has_role
from catalog.forms import FeedForm
from catalog.imports import schedules
from catalog.models import SavedFeed
from catalog.services import acting_merchant
from catalog.views.common import merchant_or_admin, show_errors

RUNS_SHOWN = 10


@require_http_methods(["GET", "POST"])
@merchant_or_admin
def edit(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    feed = SavedFeed() if pk is None else get_object_or_404(SavedFeed.objects.visible_to(request.user), pk=pk)
    name_merchant = pk is None and has_role(request.user, Role.ADMIN)
    form = FeedForm(request.POST or None, initial=model_to_dict(feed), name_merchant=name_merchant)
    if form.is_valid():
        try:
            changes = dict(form.cleaned_data)
            if pk is None:
                merchant = acting_merchant(request.user, changes.pop("merchant_name", ""))
                changes |= {"merchant": merchant, "saved_by": request.user}
            saved = schedules.save_feed(SavedFeed(pk=pk), **changes)
        except ValidationError as error:
            show_errors(form, error)
        else:
            messages.success(request, _("The feed is saved."))
            return redirect(saved.last_run if saved.last_run and saved.last_run != feed.last_run else "catalog:imports")
    runs = feed.runs.order_by("-pk")[:RUNS_SHOWN] if pk else []
    context = {"form": form, "feed": feed, "jobs": runs, "is_busy": any(run.is_running for run in runs)}
    return render(request, "catalog/feed.html", context)


@require_POST
@merchant_or_admin
def act(request: HttpRequest, pk: int) -> HttpResponse:
    feed = get_object_or_404(SavedFeed.objects.visible_to(request.user), pk=pk)
    if request.POST.get("action") == "delete":
        feed.delete()
        messages.success(request, _("The feed is deleted. Its listings stay."))
        return redirect("catalog:imports")
    try:
        return redirect(schedules.run_now(feed))
    except ValidationError as error:
        messages.info(request, error.message)
        return redirect("catalog:imports")
