"""Many high-scoring pairs on one screen, and confirming all of them."""

from functools import partial

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from review.moderation.actions import auto_confirm, bulk, undo, verdicts
from review.moderation.forms import ConfirmAllForm, FilterForm, GridForm
from review.moderation.ledger import safeguards
from review.moderation.reading import queue, statements
from review.moderation.reading.cards import build_cards
from review.moderation.views.common import cleaned, confirm_or_preview, refusal_as_message, staff_only

DEFAULT_MIN_SCORE = "95"
LEAD = gettext_lazy("Confirming the ticked pairs")


def _filter_form(request: HttpRequest) -> FilterForm:
    return FilterForm(request.GET.dict() | {"min_score": request.GET.get("min_score", "").strip() or DEFAULT_MIN_SCORE})


def _record(filters: queue.Filters) -> auto_confirm.TrackRecord | None:
    return auto_confirm.track_record(min_score=filters.min_score, kind=filters.kind) if filters.min_score else None


@require_http_methods(["GET", "POST"])
@staff_only
@never_cache
def grid(request: HttpRequest) -> HttpResponse:
    form = _filter_form(request)
    if not form.is_valid():
        return render(request, "review/grid.html", {"form": form})
    if request.method == "POST":
        return _confirm(request, form)

    pairs, leased_until = queue.deal_grid(request.user, form.filters)
    ticked = sorted(pair.pk for pair in safeguards.never_judged(pairs, Q(stands=True)) if pair.is_sure)
    choice = {"ticked": ticked, "unticked": []}
    confirm = partial(verdicts.confirm_grid, moderator=request.user, **choice)
    context = {
        "form": form,
        "cards": build_cards([[pair] for pair in pairs]),
        "ticked": ticked,
        "effect": pairs and statements.rehearsed(LEAD, confirm, choice),
        "leased_until": leased_until.isoformat(),
        "record": _record(form.filters),
        "last_step": undo.latest_step(request.user),
    }
    return render(request, "review/grid.html", context)


def _confirm(request: HttpRequest, form: FilterForm) -> HttpResponse:
    sent = cleaned(ticks := GridForm(request.POST))
    if "all" in request.POST:
        offer = bulk.offer(filters=form.filters, moderator=request.user, unticked=ticks.unticked)
        context = {"offer": offer, "unticked": ticks.unticked, "form": form, "record": _record(form.filters)}
        effect = statements.state(_("This") if offer.is_all else _("Confirming these first ones"), offer.effect)
        return render(request, "review/confirm_all.html", context | {"effect": effect})
    with refusal_as_message(request):
        choice = {"ticked": sorted(sent["pairs"]), "unticked": ticks.unticked}
        if preview := confirm_or_preview(request, LEAD, choice, verdicts.confirm_grid, sent["promise"]):
            return preview
    return redirect(request.get_full_path())


@require_POST
@staff_only
def confirm_all(request: HttpRequest) -> HttpResponse:
    choice, form = cleaned(ConfirmAllForm(request.POST)), _filter_form(request)
    if form.is_valid():  # Otherwise the grid says what is wrong with the filters.
        with refusal_as_message(request):
            choice["offered"] = choice["offered"] or None
            bulk.confirm_all(filters=form.filters, moderator=request.user, **choice)
    return redirect(reverse("review:grid", query=request.GET))
