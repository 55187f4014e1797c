from functools import partial

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from catalog.paging import page_of
from review.moderation.actions import splitting, undo
from review.moderation.forms import GroupForm
from review.moderation.ledger import groups
from review.moderation.models import Dossier, Rejection, Verdict
from review.moderation.reading import history
from review.moderation.reading.listings import load_listings
from review.moderation.views.common import cleaned, confirm_or_preview, refusal_as_message, staff_only

MEMBERS_ON_A_PAGE = 120


@require_GET
@staff_only
def group_list(request: HttpRequest) -> HttpResponse:
    leaders = Dossier.objects.filter(group_size__gt=1)
    if words := request.GET.get("q", "").strip():
        leaders = leaders.filter(history.naming(words, "group", key="group"))
    page = page_of(request, leaders)
    listings = load_listings([leader.product_id for leader in page.rows])
    rows = [listings[leader.product_id] for leader in page.rows if leader.product_id in listings]
    return render(request, "review/groups.html", {"page": page, "listings": rows, "words": words})


@require_http_methods(["GET", "POST"])
@staff_only
def group(request: HttpRequest, pk: int) -> HttpResponse:
    dossier = get_object_or_404(Dossier, pk=pk)
    if request.method == "POST":
        with refusal_as_message(request):
            return _change(request, dossier)
        return redirect(request.get_full_path())

    page = Paginator(groups.members(dossier) if dossier.group else [dossier], MEMBERS_ON_A_PAGE).get_page(
        request.GET.get("page")
    )
    listings = load_listings([member.product_id for member in page])
    ids = [member.pk for member in page]
    context = {
        "page": page,
        "listings": [listings[member.product_id] for member in page if member.product_id in listings],
        "contradicted": Verdict.objects.filter(Q(low__in=ids) | Q(high__in=ids), is_contradicted=True).select_related(
            "low", "high"
        )[:5],
        "last_step": undo.latest_step(request.user),
    }
    return render(request, "review/group.html", context)


def _change(request: HttpRequest, dossier: Dossier) -> HttpResponse:
    sent = cleaned(GroupForm(request.POST))
    if sent["keep"]:
        splitting.keep_listing(group=dossier.pk, product_id=sent["keep"], moderator=request.user)
        return redirect(request.get_full_path())
    members = Dossier.objects.filter(group=dossier.group_key, is_live=True).order_by("pk")
    staying = members.exclude(product__in=sent["products"]).first() or dossier
    split = partial(splitting.split_group, group=dossier.pk, decision=sent["decision"] or Rejection.DIFFERENT)
    choice = {"product_ids": sorted(sent["products"]), "together": sent["together"]}
    preview = confirm_or_preview(request, _("Splitting them off"), choice, split, sent["promise"])
    return preview or redirect("review:group", staying.pk)
