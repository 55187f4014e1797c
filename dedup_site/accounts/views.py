from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

sign_in = LoginView.as_view(template_name="accounts/sign_in.html")


def home(request: HttpRequest) -> HttpResponseBase:
    if not request.user.is_authenticated:
        return sign_in(request)
    return redirect("review:queue" if request.user.is_staff else "catalog:products")
