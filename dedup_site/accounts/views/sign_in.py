"""Pages for people who are not signed in."""

from typing import Any

from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import AuthenticationForm, PasswordResetForm
from django.contrib.auth.views import LoginView, PasswordResetConfirmView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from dedup_site.accounts import links, provider, services
from dedup_site.accounts.forms import NewPasswordForm
from dedup_site.accounts.models import User
from dedup_site.accounts.tasks import send_password_links


class SignInForm(AuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": _("Wrong user name or password.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound:
            self.fields["username"].widget.attrs["autofocus"] = False
            self.fields["password"].widget.attrs["autofocus"] = True

    def get_invalid_login_error(self) -> ValidationError:
        """Only someone who knows the password learns of a suspension."""
        suspended = User.objects.filter(username__iexact=self.cleaned_data["username"], is_active=False).first()
        if suspended and suspended.check_password(self.cleaned_data["password"]):
            return ValidationError(services.SUSPENDED)
        return super().get_invalid_login_error()


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(provider=provider.name(), **context)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        """allauth asks for the second factor, if there is one."""
        return perform_login(self.request, form.get_user(), redirect_url=self.get_success_url())


sign_in = SignIn.as_view()


@require_POST
def sign_in_with_provider(request: HttpRequest) -> HttpResponse:
    return provider.visit(request)


def home(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return sign_in(request)
    return redirect("review:queue" if request.user.is_staff else "catalog:products")


@require_http_methods(["GET", "POST"])
def forgot_password(request: HttpRequest) -> HttpResponse:
    form = PasswordResetForm(request.POST or None)
    if settings.SENDS_EMAIL and form.is_valid():
        # A worker looks the address up, so that neither the answer nor its speed tells who has an account.
        send_password_links.delay(form.cleaned_data["email"], links.site_url(request), get_language())
        messages.success(request, _("If an account has that address, a link is on its way to it."))
        return redirect("home")
    return render(request, "accounts/forgot_password.html", {"form": form, "sends_email": settings.SENDS_EMAIL})


class ChoosePassword(PasswordResetConfirmView):
    template_name = "accounts/choose_password.html"
    form_class = NewPasswordForm
    success_url = reverse_lazy("home")
    token_generator = links.LinkTokens()

    def form_valid(self, form: Any) -> HttpResponse:
        services.unlock(form.user)
        messages.success(
            self.request,
            _("The password is set. You can now sign in as %(username)s.") % {"username": form.user.username},
        )
        return super().form_valid(form)
