from importlib.util import find_spec

from django.contrib.auth.views import LogoutView
from django.urls import include, path

from dedup_site.accounts.views import home

urlpatterns = [
    path("", home, name="home"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    *(path("", include(module)) for module in ("catalog.urls", "review.urls") if find_spec(module)),
    *(path("api/v1/", include(module)) for module in ("catalog.api_urls", "review.api_urls") if find_spec(module)),
]
