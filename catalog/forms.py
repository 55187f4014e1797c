import json
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from catalog.drafts import DETAILS
from catalog.limits import MAX_MERCHANT_NAME
from catalog.listing import RETIRED
from catalog.models import Merchant, Product, SavedFeed, Status


class ProductFilter(forms.Form):
    q = forms.CharField(required=False, max_length=500)
    status = forms.ChoiceField(required=False, choices=[("", _("Any state")), *Status.choices, (RETIRED, _("Retired"))])
    merchant = forms.CharField(required=False, max_length=MAX_MERCHANT_NAME)
    cursor = forms.IntegerField(required=False, min_value=1)

    def clean_merchant(self) -> str:
        typed = self.cleaned_data["merchant"]
        merchant = Merchant.meant_by(typed) if typed else None
        return merchant.name if merchant else typed


class ProductForm(forms.ModelForm[Product]):
    """Checks the details only: the services save them, with the photos."""

    merchant_name = forms.CharField(
        label=_("Merchant"), max_length=MAX_MERCHANT_NAME, help_text=_("An unknown merchant is created, with no login.")
    )
    listed_at = forms.DateField(
        label=_("First listed"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    # What the form showed when it was opened. Only what was changed from that is saved.
    seen = forms.JSONField(required=False, widget=forms.HiddenInput)
    field_order = ["merchant_name", "title", "sku"]

    class Meta:
        model = Product
        fields = ["sku", *(name for name in DETAILS if name != "listed_at")]
        labels = {
            "title": _("Title"),
            "price": _("Price"),
            "currency": _("Currency"),
            "gtin": _("Barcode"),
            "category": _("Category"),
            "url": _("Storefront URL"),
        }
        help_texts = {"sku": _("Your own code for the product."), "gtin": _("GTIN, EAN, UPC or ISBN.")}
        widgets = {
            "currency": forms.TextInput({"placeholder": _("Such as USD")}),
            "url": forms.URLInput({"placeholder": "https://"}),
        }

    def __init__(self, *args: Any, name_merchant: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not name_merchant:
            del self.fields["merchant_name"]
        if self.instance.pk:
            del self.fields["sku"]
            self.initial["seen"] = _as_shown(self.instance)
            self.initial["listed_at"] = timezone.localdate(self.instance.listed_at)

    def details(self) -> dict[str, Any]:
        """Those that the person changed. The date shows only the day, so an untouched one must not drop the time."""
        details = {name: self.cleaned_data[name] for name in DETAILS if self._differs(name, self._seen())}
        if day := details.pop("listed_at", None):
            details["listed_at"] = datetime.combine(day, time(), timezone.get_current_timezone())
        return details

    def refuse_clashes(self, stored: Product) -> None:
        """Where someone else has changed the same field since. The person can then save over it, knowingly."""
        seen, now = self._seen(), _as_shown(stored)
        if clashes := [name for name in self.details() if seen.get(name) != now[name] and self._differs(name, now)]:
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = json.dumps(seen | {name: now[name] for name in clashes})
            said = _("This was changed to “%(value)s” after you opened the form. Save again to put yours in its place.")
            raise ValidationError({name: said % {"value": now[name]} for name in clashes})

    def _seen(self) -> dict[str, Any]:
        seen = self.cleaned_data["seen"]
        return seen if isinstance(seen, dict) else self.initial.get("seen", {})

    def _differs(self, name: str, shown: dict[str, Any]) -> bool:
        typed = self.cleaned_data[name]
        return (f"{typed:.2f}" if isinstance(typed, Decimal) else str(typed or "")) != shown.get(name, "")


def _as_shown(product: Product) -> dict[str, str]:
    shown = {name: "" if (value := getattr(product, name)) is None else str(value) for name in DETAILS}
    return shown | {"listed_at": str(timezone.localdate(product.listed_at))}


class _ForMerchant(forms.Form):
    merchant_name = forms.CharField(
        label=_("Merchant"),
        required=False,
        max_length=MAX_MERCHANT_NAME,
        help_text=_("Leave it empty if each row names its merchant, in a column called merchant, seller or vendor."),
    )
    full_sync = forms.BooleanField(
        label=_("This is the whole catalogue: retire the listings that it does not name"),
        required=False,
        help_text=_("If unusually many are absent, you are asked first. Importing a retired listing brings it back."),
    )

    def __init__(self, *args: Any, name_merchant: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not name_merchant:
            del self.fields["merchant_name"]


class ImportForm(_ForMerchant):
    preview = forms.BooleanField(
        label=_("Show me the first listings before anything is saved"),
        required=False,
        help_text=_("A file that leaves any doubt is always shown first. Tick this to change an earlier answer."),
    )


class FeedForm(_ForMerchant):
    url = forms.CharField(
        label=_("URL of the file"),
        max_length=2000,
        widget=forms.URLInput({"placeholder": "https://"}),
        help_text=_("An export, a Google Merchant feed, a spreadsheet or a ZIP. It must open without signing in."),
    )
    schedule = forms.ChoiceField(label=_("Import it"), choices=SavedFeed.Schedule.choices)
    at = forms.TimeField(
        label=_("At"),
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        help_text=format_lazy(_("In the time zone {zone}. An hourly feed takes the minutes."), zone=settings.TIME_ZONE),
    )
    field_order = ["merchant_name", "url", "schedule", "at"]
