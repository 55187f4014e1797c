from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from catalog.access import Role
from catalog.models import Merchant
from dedup_site.accounts.models import ApiToken, Scope, User
from dedup_site.accounts.services import WhichMerchant


def submit[Result](form: forms.BaseForm, service: Callable[..., Result], **arguments: Any) -> Result | None:
    """Calls the service with a valid form's data. What it refuses is shown on the form."""
    if form.is_valid():
        try:
            return service(**form.cleaned_data | arguments)
        except ValidationError as error:
            form.add_error(None, error)
    return None


class NewPasswordForm(SetPasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _(
            "At least 10 characters, and neither a common password nor your name."
        )
        self.fields["new_password2"].label, self.fields["new_password2"].help_text = _("New password again"), ""


class ChangePasswordForm(NewPasswordForm, PasswordChangeForm):
    pass


class EmailForm(forms.Form):
    email = forms.EmailField(
        label=_("Email address"), required=False, help_text=_("Optional. Only for password resets.")
    )


class OwnPasswordForm(forms.Form):
    """For a change that would let someone at an open browser keep the account."""

    password = forms.CharField(
        label=_("Password"), strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: Any = None, **options: Any) -> None:
        super().__init__(data, initial={"email": user.email}, **options)
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That is not your password."))


class OwnEmailForm(OwnPasswordForm, EmailForm):
    pass


class NewUserForm(EmailForm):
    NEW = "new"

    username = forms.CharField(label=_("User name"), max_length=150)
    role = forms.ChoiceField(
        label=_("Role"),
        choices=[("", _("Choose…")), *Role.choices],
        help_text=_(
            "Merchants see their own listings. Moderators judge pairs. Admins also manage models and accounts."
        ),
    )
    field_order = ["username", "role", "email"]

    def clean(self) -> dict[str, Any]:
        """Adds the answer to `_ask`, unless the name or role has been changed since the question."""
        data, answer = self.cleaned_data, self.data.get("merchant", "")
        if data.get("role") != Role.MERCHANT:
            return data
        namesakes = Merchant.objects.filter(name__iexact=data.get("username", ""))
        chosen = next((merchant for merchant in namesakes if str(merchant.pk) == answer), None)
        return data | {"merchant": chosen, "new_merchant": answer == self.NEW}

    def add_error(self, field: str | None, error: Any) -> None:
        if isinstance(error, WhichMerchant):
            self._ask(error.namesakes)
            error = _("There is already a merchant of this name. Say below whose account this is.")
        super().add_error(field, error)

    def _ask(self, namesakes: list[Merchant]) -> None:
        existing = _("The existing merchant “%(name)s”. The user can edit and delete its listings.")
        choices = [(str(merchant.pk), existing % {"name": merchant.name}) for merchant in namesakes]
        self.fields["merchant"] = forms.ChoiceField(
            label=_("Whose account is this?"),
            choices=[*choices, (self.NEW, _("A new merchant, with no listings."))],
            widget=forms.RadioSelect,
        )


class UserForm(NewUserForm):
    is_active = forms.BooleanField(
        label=_("May sign in"),
        required=False,
        help_text=_("A suspended account keeps its history, and its tokens stop."),
    )


class TokenForm(forms.ModelForm[ApiToken]):
    scope = forms.ChoiceField(
        label=_("What may it do?"), choices=Scope, initial=Scope.FULL, required=False, widget=forms.RadioSelect
    )

    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": _("What is it for?")}

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        if not user.is_staff:
            del self.fields["scope"]

    def clean_scope(self) -> str:
        return self.cleaned_data["scope"] or Scope.FULL


class MerchantForm(forms.ModelForm[Merchant]):
    class Meta:
        model = Merchant
        fields = ["name"]
        labels = {"name": _("Name")}
        help_texts = {"name": _("Feeds name a merchant by exactly this text.")}


class SearchForm(forms.Form):
    q = forms.CharField(required=False)
