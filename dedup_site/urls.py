from django.contrib.auth.views import LogoutView
from django.urls import include, path

from dedup_site.accounts.views import home
from dedup_site.operations import views as operations

urlpatterns = [
    path("", home, name="home"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("healthz", operations.healthz, name="healthz"),
    path("", include("catalog.urls")),
    path("", include("review.urls")),
    path("api/v1/", include("catalog.api_urls")),
    path("api/v1/", include("review.api_urls")),
]

handler400 = "dedup_site.errors.bad_request"
handler403 = "dedup_site.errors.forbidden"
handler404 = "dedup_site.errors.not_found"
handler500 = "dedup_site.errors.server_error"
