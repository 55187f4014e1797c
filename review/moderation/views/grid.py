"""Many pairs on one screen: the grid of high scores, and the cluster around one pair."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from review.moderation.actions import auto_confirm, clusters, undo, verdicts
from review.moderation.errors import Refusal
from review.moderation.forms import ClusterForm, FilterForm, GridForm
from review.moderation.ledger.locking import moderation_lock
from review.moderation.models import Decision, Verdict
from review.moderation.reading import queue
from review.moderation.reading.cards import build_cards, in_keeping_order, load_listings, matching_photos, showing
from review.moderation.views.common import cleaned, refusal_as_message, staff_only

GRID_SIZE = 24
DEFAULT_MIN_SCORE = "95"


@require_http_methods(["GET", "POST"])
@staff_only
@never_cache
def grid(request: HttpRequest) -> HttpResponse:
    form = FilterForm({"min_score": DEFAULT_MIN_SCORE} | request.GET.dict())
    if not form.is_valid():
        return render(request, "review/grid.html", {"form": form})
    if request.method == "POST":
        with refusal_as_message(request):
            _confirm(request, form.filters)
        return redirect(request.get_full_path())

    offered = auto_confirm.undisputed(queue.free_for(request.user, form.filters))
    with moderation_lock():
        pairs = list(offered.order_by(*queue.ORDERS["score"])[:GRID_SIZE])
        leased_until = queue.lease(request.user, pairs)
    matching = queue.count_some(offered)
    context = {
        "form": form,
        "cards": build_cards([[pair] for pair in pairs], count_listings=False),
        "leased_until": leased_until.isoformat(),
        "matching": matching,
        "matching_is_more": matching >= queue.MOST_COUNTED,
        "up_to": auto_confirm.newest_pair_id(),
        "record": form.filters.min_score
        and auto_confirm.track_record(min_score=form.filters.min_score, kind=form.filters.kind),
        "last_step": undo.latest_step(request.user),
    }
    return render(request, "review/grid.html", context)


def _confirm(request: HttpRequest, filters: queue.Filters) -> None:
    choice = cleaned(GridForm(request.POST))
    if choice["up_to"] is not None:
        auto_confirm.confirm_all(filters=filters, up_to=choice["up_to"], moderator=request.user)
    elif choice["pairs"]:
        verdicts.decide_pairs(
            pair_ids=choice["pairs"], moderator=request.user, decision=Decision.DUPLICATE, source=Verdict.Source.GRID
        )
    else:
        raise Refusal("Tick the pairs to confirm.")


@require_http_methods(["GET", "POST"])
@staff_only
@never_cache
def cluster(request: HttpRequest, pk: int) -> HttpResponse:
    back_to_cards = redirect(reverse("review:queue", query=request.GET))
    if request.method == "POST":
        with refusal_as_message(request):
            _settle(request)
            return back_to_cards
        return redirect(request.get_full_path())

    free = queue.free_for(request.user, queue.Filters())
    with moderation_lock():
        if not (start := free.filter(pk=pk).first()):
            messages.info(request, "That pair is no longer open, or another moderator has it.")
            return back_to_cards
        pairs = clusters.gather(start, free)
        leased_until = queue.lease(request.user, pairs)
    photos = matching_photos(pairs)
    loaded = load_listings(photos)
    listings = in_keeping_order(showing(listing, photos[pk]) for pk, listing in loaded.items())
    context = {
        "listings": listings,
        "ticked": clusters.likely_copies(pairs),
        "pair_count": len(pairs),
        "is_cut_off": len(photos) >= clusters.MOST_LISTINGS,
        "leased_until": leased_until.isoformat(),
    }
    return render(request, "review/cluster.html", context)


def _settle(request: HttpRequest) -> None:
    choice = cleaned(ClusterForm(request.POST))
    clusters.settle_cluster(
        shown=dict(zip(choice["shown"], choice["revisions"], strict=False)),
        copies=choice["copies"],
        others=choice["others"] or None,
        keep=choice["keep"] if choice["keep"] != choice["suggested"] else None,
        moderator=request.user,
    )
