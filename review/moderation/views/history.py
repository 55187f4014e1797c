from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from catalog.access import Role, has_role, is_htmx
from catalog.models import Photo
from catalog.paging import page_of
from review.moderation.actions import discounts, undo, verdicts
from review.moderation.forms import ChangeForm, HistoryForm
from review.moderation.ledger import log
from review.moderation.models import Decision, Dossier, PlaceholderPhoto, Step, Verdict
from review.moderation.reading import history
from review.moderation.reading.listings import Runs, marked
from review.moderation.views.common import cleaned, refusal_as_message, staff_only, way_back
from review.registry.models import ModelVersion


@require_GET
@staff_only
def verdict_list(request: HttpRequest) -> HttpResponse:
    form = HistoryForm(request.GET)
    page = page_of(request, history.search_verdicts(**form.cleaned_data) if form.is_valid() else Verdict.objects.none())
    _stand_in_photos(page.rows)
    lines = [(row, _marked_sides(row)) for row in page.rows]
    return render(request, "review/history.html", {"form": form, "page": page, "lines": lines})


def _marked_sides(verdict: Verdict) -> list[tuple[Dossier, Runs]]:
    sides = verdict.low, verdict.high
    return [(one, marked(one.title, against=other.title)) for one, other in (sides, sides[::-1])]


@require_http_methods(["GET", "POST"])
@staff_only
def verdict_page(request: HttpRequest, pk: int) -> HttpResponse:
    verdict = get_object_or_404(history.search_verdicts(), pk=pk)
    if request.method == "POST":
        with refusal_as_message(request):
            decision = cleaned(ChangeForm(request.POST))["decision"] or None
            step = verdicts.change_verdict(verdict_id=pk, moderator=request.user, decision=decision)
            messages.success(request, step.summary)
            verdict = step.verdicts.first() or verdict
        return redirect("review:verdict", verdict.pk)

    _stand_in_photos([verdict])
    context = {
        "verdict": verdict,
        "sides": [(verdict.low, verdict.low_photo), (verdict.high, verdict.high_photo)],
        "model": ModelVersion.objects.filter(pk=verdict.model_version_id or 0).first(),
        "contradicted": log.contradicted_by(verdict).select_related("low", "high")[:10],
        "same_pair": Verdict.objects.filter(low=verdict.low, high=verdict.high).order_by("-pk")[:20],
        "decisions": [choice for choice in Decision if choice != verdict.decision],
    }
    return render(request, "review/verdict.html", context)


def _stand_in_photos(rows: list[Verdict]) -> None:
    """Shows one of the listing's photos of the time, where a verdict was not about two particular photos."""
    sides = [(row, side) for row in rows for side in ("low", "high") if not getattr(row, f"{side}_sha256")]
    wanted = [next(iter(getattr(row, side).photo_hashes), "") for row, side in sides]
    photos = {photo.sha256: photo for photo in Photo.objects.filter(sha256__in=wanted)}
    for (row, side), sha256 in zip(sides, wanted, strict=True):
        setattr(row, f"{side}_photo", photos.get(sha256))


@require_GET
@staff_only
def step_list(request: HttpRequest) -> HttpResponse:
    steps = Step.objects.select_related("user")
    page = page_of(request, steps if has_role(request.user, Role.ADMIN) else steps.filter(user=request.user.pk))
    return render(request, "review/steps.html", {"page": page})


@require_http_methods(["GET", "POST"])
@staff_only
def step(request: HttpRequest, pk: int) -> HttpResponse:
    """GET is the step's progress, as a fragment. POST undoes it."""
    found = get_object_or_404(Step, pk=pk)
    if request.method == "GET":
        if not found.is_unfinished and is_htmx(request):
            return HttpResponse(headers={"HX-Refresh": "true"})
        return render(request, "review/_progress.html", {"step": found})
    with refusal_as_message(request, _("Not undone.")):
        messages.info(request, undo.outcome(undo.undo_step(step_id=pk, user=request.user)))
    return redirect(way_back(request, "review:steps"))


@require_GET
@staff_only
def placeholder_list(request: HttpRequest) -> HttpResponse:
    page = page_of(request, PlaceholderPhoto.objects.select_related("photo", "step__user"))
    return render(request, "review/placeholders.html", {"page": page})


@require_GET
@staff_only
def discount_list(request: HttpRequest) -> HttpResponse:
    page = page_of(request, discounts.pictures())
    return render(request, "review/discounts.html", {"page": page, "rows": discounts.with_listings(page.rows)})


@require_POST
@staff_only
def restore_photo(request: HttpRequest, pk: int) -> HttpResponse:
    with refusal_as_message(request):
        discounts.restore(discount_id=pk, moderator=request.user)
        messages.success(request, _("The photo counts again. Its listings are being checked, and come to the queue."))
    return redirect(way_back(request, "review:discounts"))
