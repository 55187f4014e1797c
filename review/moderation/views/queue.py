"""The card queue. Every action answers with the whole deck: the card to show, and the one behind it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from catalog.models import Product
from review.moderation.actions import placeholders, undo, verdicts
from review.moderation.forms import PLACEHOLDER, CardForm, QueueForm
from review.moderation.ledger import log
from review.moderation.models import Appeal, CandidatePair, Step, Verdict
from review.moderation.reading import queue
from review.moderation.reading.cards import build_cards
from review.moderation.views.common import cleaned, refusal_as_message, staff_only


class ReleaseForm(forms.Form):
    leased_until = forms.DateTimeField()


@require_GET
@staff_only
@never_cache
def cards(request: HttpRequest) -> HttpResponse:
    form = QueueForm(request.GET)
    context = {"form": form, **(_deck(request, form) if form.is_valid() else {})}
    return render(request, "review/_deck.html" if "HX-Request" in request.headers else "review/queue.html", context)


@require_POST
@staff_only
def decide(request: HttpRequest) -> HttpResponse:
    choice = cleaned(CardForm(request.POST))
    pairs, decision = choice["pairs"], choice["decision"]
    verdict = None
    with refusal_as_message(request):
        if decision == PLACEHOLDER:
            placeholders.mark_placeholder(pair_ids=pairs, moderator=request.user)
        elif len(pairs) > 1:
            verdicts.decide_pairs(
                pair_ids=pairs, moderator=request.user, decision=decision, source=Verdict.Source.GROUP
            )
        else:
            keep = choice["keep"] if choice["keep"] != choice["suggested"] else None
            verdict = verdicts.record_verdict(pair_id=pairs[0], moderator=request.user, decision=decision, keep=keep)
    contradicted = log.contradicted_by(verdict).select_related("low", "high")[:3] if verdict else ()
    return _answer(request, first=choice["next"], contradicted=contradicted)


@require_POST
@staff_only
def take_back(request: HttpRequest, pk: int) -> HttpResponse:
    step = get_object_or_404(Step, pk=pk)
    with refusal_as_message(request):
        undo.undo_step(step_id=step.pk, user=request.user)
        messages.info(request, f"Undone. {step}")
    return _answer(request, first=step.details.get("pair"))


@require_POST
@staff_only
def release(request: HttpRequest) -> HttpResponse:
    queue.release(request.user, cleaned(ReleaseForm(request.POST))["leased_until"])
    return HttpResponse(status=204)


def _answer(request: HttpRequest, first: int | None, **context: Any) -> HttpResponse:
    form = QueueForm(request.GET)
    if "HX-Request" not in request.headers:
        return redirect(reverse("review:queue", query=request.GET))
    if not form.is_valid():  # Its merchant has just been deleted.
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "review/_deck.html", _deck(request, form, first) | context | {"is_answer": True})


def _deck(request: HttpRequest, form: QueueForm, first: int | None = None) -> dict[str, Any]:
    hand = queue.deal(request.user, form.filters, order=form.cleaned_data["order"] or "new", first=first)
    waiting = queue.count_some(queue.waiting_for(request.user, form.filters))
    deck = {
        "cards": build_cards(hand.cards),
        "leased_until": hand.leased_until.isoformat(),
        "waiting": waiting,
        "waiting_is_more": waiting >= queue.MOST_COUNTED,
        "appeals": queue.count_some(Appeal.objects.filter(status=Appeal.Status.OPEN)),
        "last_step": undo.latest_step(request.user),
    }
    if not deck["cards"]:
        deck |= {
            "is_filtered": form.filters != queue.Filters(),
            "has_listings": Product.objects.exists(),
            "being_checked": queue.count_some(Product.objects.live().filter(status=Product.Status.PENDING)),
            "own_doubts": queue.count_some(form.filters.apply(CandidatePair.objects.pending())) > waiting,
        }
    return deck
