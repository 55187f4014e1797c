from functools import partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from catalog.access import Role, has_role, is_htmx, role_required
from catalog.models import Product
from catalog.paging import page_of
from review.matching.models import BlockedPhoto
from review.moderation.actions import appeals, takedowns
from review.moderation.errors import Refusal
from review.moderation.forms import AppealForm, RulingForm
from review.moderation.ledger.forecast import Forecast
from review.moderation.models import Appeal, AppealDecision, Dossier, HiddenAs
from review.moderation.reading import outcomes, statements
from review.moderation.reading.cards import card_of_appeal
from review.moderation.reading.listings import load_listings
from review.moderation.views.common import cleaned, refusal_as_message, staff_only


@require_http_methods(["GET", "POST"])
@role_required(*Role)
def listing_outcome(request: HttpRequest, pk: int) -> HttpResponse:
    """A fragment of the listing's page: what it looks like, why it is hidden, and its appeal."""
    product = outcomes.listing_for(request.user, pk)
    outcome, is_merchant = outcomes.outcome_of(product), has_role(request.user, Role.MERCHANT)
    if request.method == "GET" and request.GET.get("seen") == outcome.state:
        return HttpResponse(status=204)  # Nothing is swapped, so what is being typed stays.
    form = AppealForm(
        request.POST if request.method == "POST" else None, is_duplicate=outcome.reason == HiddenAs.DUPLICATE
    )
    if form.is_bound and not is_merchant:
        raise PermissionDenied
    refusal = None
    if form.is_valid():
        try:
            appeals.file_appeal(product=product, **form.cleaned_data)
        except Refusal as error:
            refusal = error
        outcome = outcomes.outcome_of(product)
    if form.is_bound and not is_htmx(request):
        return redirect(product)
    context = {"product": product, "outcome": outcome, "refusal": refusal}
    return render(request, "review/_outcome.html", context | ({"form": form} if is_merchant else _for_staff(product)))


def _for_staff(product: Product) -> dict[str, Any]:
    takedown = takedowns.in_force().filter(dossier__product=product).select_related("step__user").first()
    effect = takedown and Forecast([product.pk]).of_takedown(product.pk, "")
    return {
        "is_staff": True,
        "dossier": Dossier.objects.filter(product=product, is_live=True).first(),
        "open_pair": outcomes.open_pairs(product).first(),
        "takedown": takedown,
        "effect": effect and statements.state(_("It"), effect, names={product.pk: _("this listing")}),
        "has_blocked_photos": BlockedPhoto.objects.filter(dossier__product=product, lifted_in=None).exists(),
    }


@require_GET
@staff_only
def appeal_list(request: HttpRequest) -> HttpResponse:
    closed = "closed" in request.GET
    everything = Appeal.objects.select_related("dossier", "takedown", "decided_in__user")
    shown = everything.exclude(status=Appeal.Status.OPEN) if closed else everything.filter(status=Appeal.Status.OPEN)
    return render(
        request, "review/appeals.html", {"page": page_of(request, shown, "-pk" if closed else "pk"), "closed": closed}
    )


@require_http_methods(["GET", "POST"])
@staff_only
def appeal_page(request: HttpRequest, pk: int) -> HttpResponse:
    appeal = get_object_or_404(Appeal.objects.select_related("dossier", "decided_in__user"), pk=pk)
    if request.method == "POST":
        with refusal_as_message(request):
            appeal = appeals.decide_appeal(appeal_id=pk, moderator=request.user, **cleaned(RulingForm(request.POST)))
            messages.success(request, str(appeal.decided_in))
        return redirect("review:appeals")

    ground = appeals.ground_of(appeal)
    may_decide = appeal.status == Appeal.Status.OPEN and appeals.may_decide(appeal, request.user)
    accept = partial(
        appeals.decide_appeal, appeal_id=pk, decision=AppealDecision.ACCEPT, reply="", moderator=request.user
    )
    context = {
        "appeal": appeal,
        "ground": ground,
        "card": None if appeal.takedown_id else card_of_appeal(appeal.dossier, ground),
        "listing": load_listings([appeal.dossier.product_id]).get(appeal.dossier.product_id),
        "may_decide": may_decide,
        "effect": may_decide and statements.rehearsed(_("Accepting the appeal"), accept, None),
        "longest_reply": appeals.LONGEST_MESSAGE,
    }
    return render(request, "review/appeal.html", context)
