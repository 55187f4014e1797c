from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_http_methods

from catalog.access import Role, has_role, role_required
from review.moderation.actions import appeals
from review.moderation.errors import Refusal
from review.moderation.forms import AppealForm, RulingForm
from review.moderation.models import Appeal, Dossier
from review.moderation.reading.cards import card_of_appeal
from review.moderation.views.common import cleaned, page_of, refusal_as_message, staff_only


@require_http_methods(["GET", "POST"])
@role_required(*Role)
def listing_outcome(request: HttpRequest, pk: int) -> HttpResponse:
    """A fragment of the listing's page: what it looks like, why it is hidden, and its appeal."""
    product = appeals.listing_for(request.user, pk)
    is_merchant = has_role(request.user, Role.MERCHANT)
    form = AppealForm(request.POST if request.method == "POST" else None)
    if form.is_bound and not is_merchant:
        raise PermissionDenied
    refusal = None
    if form.is_valid():
        try:
            appeals.file_appeal(product=product, **form.cleaned_data)
        except Refusal as error:
            refusal = error
    if form.is_bound and "HX-Request" not in request.headers:
        return redirect(product)
    context = {
        "product": product,
        "outcome": appeals.outcome_of(product),
        "form": form if is_merchant else None,
        "refusal": refusal,
        "dossier": None if is_merchant else Dossier.objects.filter(product=product, is_live=True).first(),
        "open_pair": None if is_merchant else appeals.open_pairs(product).first(),
    }
    return render(request, "review/_outcome.html", context)


@require_GET
@staff_only
def appeal_list(request: HttpRequest) -> HttpResponse:
    closed = "closed" in request.GET
    everything = Appeal.objects.select_related("dossier", "decided_in__user")
    shown = everything.exclude(status=Appeal.Status.OPEN) if closed else everything.filter(status=Appeal.Status.OPEN)
    return render(
        request, "review/appeals.html", {"page": page_of(request, shown, oldest_first=not closed), "closed": closed}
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

    ground = appeals.main_ground(appeal.dossier)
    context = {
        "appeal": appeal,
        "ground": ground,
        "card": card_of_appeal(appeal.dossier, ground),
        "may_decide": appeal.status == Appeal.Status.OPEN and appeals.may_decide(appeal, request.user),
        "longest_reply": appeals.LONGEST_MESSAGE,
    }
    return render(request, "review/appeal.html", context)
