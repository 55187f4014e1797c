"""The card queue. Every action answers with the whole deck: the card to show, and the one behind it."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from catalog.access import is_htmx
from catalog.models import Product
from catalog.retelling import retold
from review.moderation.actions import placeholders, second_looks, takedowns, undo, verdicts
from review.moderation.forms import PLACEHOLDER, BlocklistMatchForm, CardForm, QueueForm, SecondLookForm
from review.moderation.ledger import log
from review.moderation.ledger.effects import hiding_at_most
from review.moderation.models import Appeal, BlocklistMatch, CandidatePair, SecondLook, Step, Verdict
from review.moderation.reading import queue, statements
from review.moderation.reading.cards import build_deck
from review.moderation.views.common import cleaned, refusal_as_message, staff_only

RECENT_STEPS = 10


class ReleaseForm(forms.Form):
    leased_until = forms.DateTimeField()


@require_GET
@staff_only
@never_cache
def cards(request: HttpRequest) -> HttpResponse:
    form = QueueForm(request.GET)
    context = {"form": form, **(_deck(request, form) if form.is_valid() else {})}
    return render(request, "review/_deck.html" if is_htmx(request) else "review/queue.html", context)


@require_POST
@staff_only
def decide(request: HttpRequest) -> HttpResponse:
    choice = cleaned(CardForm(request.POST))
    pairs, decision, user = choice["pairs"], choice["decision"], request.user
    keep = choice["keep"] if choice["keep"] != choice["suggested"] else None

    def act() -> Step:
        if decision == PLACEHOLDER:
            return placeholders.mark_placeholder(pair_ids=pairs, moderator=user)
        if len(pairs) > 1:
            return verdicts.decide_pairs(pair_ids=pairs, moderator=user, decision=decision, source=Verdict.Source.GROUP)
        return verdicts.record_verdict(pair_id=pairs[0], moderator=user, decision=decision, keep=keep).step

    return _save_once(request, str(pairs[0]), choice, act, keep)


@require_POST
@staff_only
def second_look(request: HttpRequest, pk: int) -> HttpResponse:
    choice = cleaned(SecondLookForm(request.POST))

    def act() -> Step:
        return second_looks.answer(look_id=pk, decision=choice["decision"], moderator=request.user)

    return _save_once(request, SecondLook(pk=pk).card_key, choice, act)


@require_POST
@staff_only
def blocklist_match(request: HttpRequest, pk: int) -> HttpResponse:
    choice = cleaned(BlocklistMatchForm(request.POST))

    def act() -> Step:
        return takedowns.decide_match(match_id=pk, is_copy=choice["decision"] == "copy", moderator=request.user)

    return _save_once(request, BlocklistMatch(pk=pk).card_key, choice, act)


def _save_once(
    request: HttpRequest, key: str, choice: dict[str, Any], act: Callable[[], Step], keep: int | None = None
) -> HttpResponse:
    """A card is sent again when its answer was lost. One that is refused comes back, if it is still open."""
    with refusal_as_message(request):
        with hiding_at_most(statements.promised(choice["promise"], keep)):
            recent = Step.objects.filter(user=request.user.pk).order_by("-pk")[:RECENT_STEPS]
            saved = (each for each in recent if choice["token"] and each.details.get("token") == choice["token"])
            if step := next(saved, None):
                messages.info(
                    request,
                    _("Your first answer to that card had been saved, and stands. %(step)s") % {"step": retold(step)},
                )
            else:
                step = act()
                step.details |= {"token": choice["token"], "pair": key}
                step.save(update_fields=["details"])
        verdict = step.verdicts.filter(source=Verdict.Source.CARD).first()
        contradicted = log.contradicted_by(verdict).select_related("low", "high")[:3] if verdict else ()
        return _answer(request, [choice["next"]], contradicted=contradicted)
    return _answer(request, [key, choice["next"]])


@require_POST
@staff_only
def take_back(request: HttpRequest, pk: int) -> HttpResponse:
    step = get_object_or_404(Step, pk=pk)
    with refusal_as_message(request, _("Not undone.")):
        messages.info(request, undo.outcome(undo.undo_step(step_id=step.pk, user=request.user)))
    return _answer(request, [str(step.details.get("pair", ""))])


@require_POST
@staff_only
def release(request: HttpRequest) -> HttpResponse:
    queue.release(request.user, cleaned(ReleaseForm(request.POST))["leased_until"])
    return HttpResponse(status=204)


def _answer(request: HttpRequest, first: Sequence[str], **context: Any) -> HttpResponse:
    form = QueueForm(request.GET)
    if not is_htmx(request):
        return redirect(reverse("review:queue", query=request.GET))
    if not form.is_valid():  # Its merchant has just been deleted.
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "review/_deck.html", _deck(request, form, first) | context | {"is_answer": True})


def _deck(request: HttpRequest, form: QueueForm, first: Sequence[str] = ()) -> dict[str, Any]:
    hand = queue.deal(request.user, form.filters, order=form.cleaned_data["order"] or "new", first=first)
    waiting = queue.count_some(queue.waiting_for(request.user, form.filters))
    deck = {
        "cards": build_deck(hand.cards),
        "token": secrets.token_hex(8),
        "blocklist_matches": queue.count_some(BlocklistMatch.waiting()),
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
