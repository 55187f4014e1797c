"""The group view: the listings around one pair, settled on one screen."""

from collections import Counter
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from review.moderation.actions import clusters
from review.moderation.forms import ClusterForm
from review.moderation.ledger.forecast import Forecast
from review.moderation.ledger.locking import moderation_lock
from review.moderation.reading import queue, statements
from review.moderation.reading.cards import matching_photos
from review.moderation.reading.listings import load_listings, mark_against_the_commonest
from review.moderation.views.common import cleaned, confirm_or_preview, refusal_as_message, staff_only

LEAD = gettext_lazy("This")


@require_http_methods(["GET", "POST"])
@staff_only
@never_cache
def cluster(request: HttpRequest, pk: int) -> HttpResponse:
    back_to_cards = redirect(reverse("review:queue", query=request.GET))
    if request.method == "POST":
        sent = cleaned(ClusterForm(request.POST))
        shown = dict(zip(sent["shown"], sent["revisions"], strict=False))
        keep = sent["keep"] if sent["keep"] != sent["suggested"] else None
        choice = _choice(shown, sent["copies"], sent["as_of"], sent["others"] or None, keep)
        with refusal_as_message(request):
            return confirm_or_preview(request, LEAD, choice, clusters.settle_cluster, sent["promise"]) or back_to_cards
        return redirect(request.get_full_path())

    free = queue.free_for(request.user, queue.Filters())
    with moderation_lock():
        if not (start := free.filter(pk=pk).first()):
            messages.info(request, _("That pair is no longer open, or another moderator has it."))
            return back_to_cards
        pairs = clusters.gather(start, free)
        leased_until, as_of = queue.lease(request.user, pairs), clusters.newest_verdict_id()
    photos = matching_photos(pairs)
    loaded = load_listings(photos)
    order = Forecast(photos).keeping_order(photos.items())
    listings = [loaded[product].showing(photos[product]) for product in order if product in loaded]
    mark_against_the_commonest(Counter(listing.product.title for listing in listings), listings)
    ticked = clusters.likely_copies(pairs)
    choice = _choice({each.product.pk: each.product.photo_revision for each in listings}, sorted(ticked), as_of)
    context = {
        "listings": listings,
        "ticked": ticked,
        "as_of": as_of,
        "effect": statements.rehearsed(
            LEAD, partial(clusters.settle_cluster, moderator=request.user, **choice), choice
        ),
        "is_cut_off": len(photos) >= clusters.MOST_LISTINGS,
        "leased_until": leased_until.isoformat(),
    }
    return render(request, "review/cluster.html", context)


def _choice(
    shown: dict[int, int], copies: list[int], as_of: int | None, others: str | None = None, keep: int | None = None
) -> dict[str, Any]:
    return {"shown": shown, "copies": sorted(copies), "as_of": as_of, "others": others, "keep": keep}
