"""An admin's pages for webhooks and their deliveries."""

from copy import copy

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from catalog.access import Role, role_required
from catalog.paging import page_of
from catalog.shown_once import show_once
from catalog.views.common import show_errors, whole_numbers
from review.storefront import webhooks
from review.storefront.models import Delivery, Topic, Webhook


class WebhookForm(forms.ModelForm[Webhook]):
    class Meta:
        model = Webhook
        fields = ["url", "display_changes", "group_changes", "is_on"]

    def submit(self) -> Webhook | None:
        try:
            return webhooks.save_webhook(self.instance, **self.cleaned_data) if self.is_valid() else None
        except ValidationError as error:
            show_errors(self, error)
            return None


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
def index(request: HttpRequest) -> HttpResponse:
    form = WebhookForm(request.POST or None)
    del form.fields["is_on"]
    if made := form.submit():
        _show_secret(request, made)
        return redirect(made)
    failing = Delivery.objects.filter(webhook=OuterRef("pk"), status=Delivery.Status.WAITING, attempts__gt=0)
    rows = Webhook.objects.annotate(is_failing=Exists(failing)).order_by("pk")
    return render(request, "review/storefront/webhooks.html", {"form": form, "webhooks": rows})


@role_required(Role.ADMIN)
@require_http_methods(["GET", "POST"])
@never_cache
def detail(request: HttpRequest, pk: int) -> HttpResponse:
    webhook = get_object_or_404(Webhook, pk=pk)
    form = WebhookForm(request.POST or None, instance=copy(webhook))
    if form.submit():
        messages.success(request, _("The webhook is saved."))
        return redirect(webhook)
    page = page_of(request, webhook.deliveries.all())
    return render(request, "review/storefront/webhook.html", {"webhook": webhook, "form": form, "page": page})


@role_required(Role.ADMIN)
@require_POST
def act(request: HttpRequest, pk: int) -> HttpResponse:
    webhook = get_object_or_404(Webhook, pk=pk)
    match request.POST.get("do"):
        case "delete":
            webhook.delete()
            messages.success(request, _("The webhook is deleted."))
            return redirect("review:webhooks")
        case "secret":
            webhooks.renew_secret(webhook)
            _show_secret(request, webhook)
        case "test":
            test = webhooks.send_test(webhook)
            level = messages.SUCCESS if test.status == Delivery.Status.DELIVERED else messages.ERROR
            messages.add_message(request, level, f"{test.get_status_display()}: {test.outcome}")
        case "retry":
            webhooks.retry_now(webhook)
            messages.success(request, _("It will be tried again within seconds."))
        case "again":
            sent = webhook.deliveries.exclude(topic=Topic.TEST)
            webhooks.send_again_from(get_object_or_404(sent, pk__in=whole_numbers([request.POST.get("delivery", "")])))
            messages.success(request, _("Those events and all later ones will be sent again."))
    return redirect(webhook)


def _show_secret(request: HttpRequest, webhook: Webhook) -> None:
    show_once(
        request, _("The receiver verifies messages with this secret. Copy it now: it is shown once."), webhook.secret
    )


urlpatterns = [
    path("admin/webhooks/", index, name="webhooks"),
    path("admin/webhooks/<int:pk>/", detail, name="webhook"),
    path("admin/webhooks/<int:pk>/act/", act, name="webhook-act"),
]
