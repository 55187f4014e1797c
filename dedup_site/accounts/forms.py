from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.core.exceptions import ValidationError

from catalog.access import Role
from catalog.models import Merchant
from dedup_site.accounts.models import ApiToken, User


def submit[Result](form: forms.BaseForm, service: Callable[..., Result], **arguments: Any) -> Result | None:
    """Calls the service with a valid form's data. What it refuses is shown on the form."""
    if form.is_valid():
        try:
            return service(**form.cleaned_data, **arguments)
        except ValidationError as error:
            form.add_error(None, error)
    return None


class NewPasswordForm(SetPasswordForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = "At least 10 characters, and neither a common password nor your name."
        self.fields["new_password2"].label, self.fields["new_password2"].help_text = "New password again", ""


class ChangePasswordForm(NewPasswordForm, PasswordChangeForm):
    pass


class EmailForm(forms.Form):
    email = forms.EmailField(label="Email address", required=False, help_text="Optional. Only for password resets.")


class OwnEmailForm(EmailForm):
    """Whoever sets the address can reset the password, so it takes the password to set it."""

    password = forms.CharField(strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}))

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise ValidationError("That is not your password.")


class NewUserForm(EmailForm):
    username = forms.CharField(label="User name", max_length=150)
    role = forms.ChoiceField(
        choices=[("", "Choose…"), *Role.choices],
        help_text="Merchants see their own listings. Moderators judge pairs. Admins also manage models and accounts.",
    )
    field_order = ["username", "role", "email"]


class UserForm(NewUserForm):
    is_active = forms.BooleanField(
        label="May sign in", required=False, help_text="A suspended account keeps its history, and its tokens stop."
    )


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name"]
        labels = {"name": "What is it for?"}


class MerchantForm(forms.ModelForm[Merchant]):
    class Meta:
        model = Merchant
        fields = ["name"]
        help_texts = {"name": "Feeds name a merchant by exactly this text."}


class SearchForm(forms.Form):
    q = forms.CharField(required=False)
    after = forms.CharField(required=False, strip=False)
