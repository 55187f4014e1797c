"""The admin's pages for training, comparing and activating models."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import OuterRef, Subquery
from django.forms import Form
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh

from catalog.access import Role, is_htmx, role_required
from catalog.paging import page_of
from catalog.retelling import retold
from review.moderation.errors import Refusal
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import activation, deleting, labels, page_data, runs, thresholds, transfer
from review.retraining.forms import AuditForm, ImportForm, RunForm, ScheduleForm, ThresholdForm
from review.retraining.models import Activation, Assessment, Schedule, TrainingRun
from review.retraining.options import DEFAULTS
from review.templatetags.scores import percent

admins_only = role_required(Role.ADMIN)


def action(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
    """An admin's POST. A refusal is shown on the overview."""

    @wraps(view)
    def attempt(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            messages.error(request, str(refusal))
        except ValidationError as error:
            messages.error(request, " ".join(error.messages))
        return redirect("review:training")

    return admins_only(require_POST(attempt))


@admins_only
@require_GET
def overview(request: HttpRequest) -> HttpResponse:
    live = versions.active()
    outcome = Assessment.objects.filter(model=OuterRef("pk"), against=live).order_by("-pk").values("outcome")[:1]
    context = {
        "live": live,
        "implied": thresholds.implications(live, live.thresholds),
        "gain": activation.waiting_gain(),
        "recall": thresholds.implied_recall(live),
        "rollback": activation.rollback_target(),
        "switch": Activation.objects.select_related("model").order_by("-pk").first(),
        "supply": labels.supply(),
        "form": RunForm(initial=DEFAULTS),
        "schedule_form": ScheduleForm(initial={"every_verdicts": Schedule.current().every_verdicts}),
        "audit_form": AuditForm(initial={"percent": f"{live.audit_share * 100:g}"}),
        "import_form": ImportForm(),
        "runs": page_of(request, TrainingRun.objects.defer("losses", "log"), parameter="runs"),
        "models": page_of(request, ModelVersion.objects.annotate(outcome=Subquery(outcome)), parameter="models"),
    }
    return render(request, "review/retraining/overview.html", context)


@action
def start_run(request: HttpRequest) -> HttpResponse:
    return redirect(runs.start_training(DEFAULTS | _valid(RunForm(request.POST)), request.user))


@admins_only
@require_GET
@vary_on_headers("HX-Request")
def run_page(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(TrainingRun, pk=pk)
    context = {
        "run": run,
        "charts": page_data.loss_charts(run),
        "assessment": run.model and activation.current_assessment(run.model),
    }
    return render(request, f"review/retraining/{'_run' if is_htmx(request) else 'run'}.html", context)


@action
def cancel_run(request: HttpRequest, pk: int) -> HttpResponse:
    run = get_object_or_404(TrainingRun, pk=pk)
    runs.cancel(run)
    return redirect(run)


@admins_only
@require_GET
def model_page(request: HttpRequest, pk: int) -> HttpResponse:
    model = get_object_or_404(ModelVersion, pk=pk)
    comparisons = model.assessments.exclude(against=model).select_related("against")
    context: dict[str, Any] = {
        "model": model,
        "assessment": (assessment := comparisons.order_by("-against__is_active", "-pk").first()),
        "objection": activation.objection(model),
        "can_delete": not deleting.objection(model),
        "implied": thresholds.implications(model, model.thresholds),
        "comparing": model.runs.filter(status__in=TrainingRun.UNFINISHED).first(),
    }
    if assessment:
        context["trials"] = page_data.trials(assessment)
        context["changed"] = page_data.changed_pairs(assessment)
    return render(request, "review/retraining/model.html", context)


@action
def compare(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(runs.start_comparison(get_object_or_404(ModelVersion, pk=pk), request.user))


@action
def activate(request: HttpRequest, pk: int) -> HttpResponse:
    activation.request_activation(get_object_or_404(ModelVersion, pk=pk), request.user, force="force" in request.POST)
    return redirect("review:training")


@action
def delete_model(request: HttpRequest, pk: int) -> HttpResponse:
    deleting.delete_model(model := get_object_or_404(ModelVersion, pk=pk))
    messages.success(request, _("The model “%(name)s” is deleted.") % {"name": retold(model.name)})
    return redirect("review:training")


@admins_only
@require_GET
def switch_progress(request: HttpRequest) -> HttpResponse:
    switch = Activation.objects.filter(status__in=Activation.UNFINISHED).order_by("pk").first()
    return (
        render(request, "review/retraining/_switch.html", {"switch": switch}) if switch else HttpResponseClientRefresh()
    )


@admins_only
@require_GET
def preview_threshold(request: HttpRequest) -> HttpResponse:
    live, form = versions.active(), ThresholdForm(request.GET)
    implied = thresholds.implications(live, thresholds.chosen(live, form.cleaned_data if form.is_valid() else {}))
    return render(request, "review/retraining/_implied.html", {"implied": implied})


@action
def move_threshold(request: HttpRequest, pk: int) -> HttpResponse:
    model = get_object_or_404(ModelVersion, pk=pk)
    thresholds.move(model, thresholds.chosen(model, _valid(ThresholdForm(request.POST))))
    photo, product = map(percent, model.thresholds)
    messages.success(
        request,
        _("The thresholds are now %(photo)s and %(product)s. The queue follows in the background.")
        % {"photo": photo, "product": product},
    )
    return redirect("review:training")


@action
def set_audit_share(request: HttpRequest) -> HttpResponse:
    thresholds.set_audit_share(versions.active(), _valid(AuditForm(request.POST))["percent"] / 100)
    messages.success(request, _("The share of spot checks is saved."))
    return redirect("review:training")


@action
def set_schedule(request: HttpRequest) -> HttpResponse:
    Schedule(pk=1, **_valid(ScheduleForm(request.POST))).save()
    messages.success(request, _("The schedule is saved."))
    return redirect("review:training")


@action
def import_model(request: HttpRequest) -> HttpResponse:
    file = _valid(ImportForm(request.POST, request.FILES))["file"]
    return redirect(transfer.import_zip(file, file.name, request.user).runs.get())


def _valid(form: Form) -> dict[str, Any]:
    if not form.is_valid():
        raise ValidationError([f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()])
    return form.cleaned_data
