from datetime import datetime, time
from typing import Any

from django import forms
from django.utils import timezone

from catalog.limits import MAX_MERCHANT_NAME
from catalog.listing import RETIRED
from catalog.models import Merchant, Product, Status
from catalog.services import DETAILS


class ProductFilter(forms.Form):
    q = forms.CharField(required=False, max_length=500)
    status = forms.ChoiceField(required=False, choices=[("", "Any state"), *Status.choices, (RETIRED, "Retired")])
    merchant = forms.CharField(required=False, max_length=MAX_MERCHANT_NAME)
    cursor = forms.IntegerField(required=False, min_value=1)

    def clean_merchant(self) -> str:
        typed = self.cleaned_data["merchant"]
        merchant = Merchant.meant_by(typed) if typed else None
        return merchant.name if merchant else typed


class ProductForm(forms.ModelForm[Product]):
    """Checks the details only: the services save them, with the photos."""

    merchant_name = forms.CharField(
        label="Merchant", max_length=MAX_MERCHANT_NAME, help_text="An unknown merchant is created, with no login."
    )
    listed_at = forms.DateField(
        label="First listed", required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    field_order = ["merchant_name", "title", "sku"]

    class Meta:
        model = Product
        fields = ["sku", *(name for name in DETAILS if name != "listed_at")]
        help_texts = {"sku": "Your own code for the product.", "gtin": "GTIN, EAN, UPC or ISBN."}
        widgets = {
            "currency": forms.TextInput({"placeholder": "Such as USD"}),
            "url": forms.URLInput({"placeholder": "https://"}),
        }

    def __init__(self, *args: Any, name_merchant: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not name_merchant:
            del self.fields["merchant_name"]
        if self.instance.pk:
            del self.fields["sku"]
            self.initial["listed_at"] = timezone.localdate(self.instance.listed_at)

    def details(self) -> dict[str, Any]:
        details = {name: self.cleaned_data[name] for name in DETAILS if name != "listed_at"}
        # The field shows only the day, so an untouched one must not drop the time.
        if "listed_at" in self.changed_data and (day := self.cleaned_data["listed_at"]):
            details["listed_at"] = datetime.combine(day, time(), timezone.get_current_timezone())
        return details


class ImportForm(forms.Form):
    merchant_name = forms.CharField(
        label="Merchant",
        required=False,
        max_length=MAX_MERCHANT_NAME,
        help_text="Leave it empty if each row names its merchant, in a column called merchant, seller or vendor.",
    )
    full_sync = forms.BooleanField(
        label="This is the whole catalogue: retire the listings that it does not name",
        required=False,
        help_text="If unusually many are absent, you are asked first. Importing a retired listing brings it back.",
    )

    def __init__(self, *args: Any, name_merchant: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not name_merchant:
            del self.fields["merchant_name"]
