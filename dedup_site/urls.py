from allauth.socialaccount.providers.openid_connect.views import callback
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

from dedup_site import languages
from dedup_site.accounts import provider
from dedup_site.accounts.views.sign_in import home
from dedup_site.api.docs import docs
from dedup_site.operations import views as operations

urlpatterns = [
    path("", home, name="home"),
    path("sign-in/", home, name="account_login"),
    path("sso/callback/", callback, {"provider_id": provider.ID}, name="openid_connect_callback"),
    path("language/", languages.choose_language, name="choose-language"),
    path("language/words.js", languages.script_words, name="script-words"),
    path("healthz", operations.healthz, name="healthz"),
    path("metrics", operations.Metrics.as_view(), name="metrics"),
    path("admin/status/", operations.status, name="status"),
    path("", include("dedup_site.accounts.urls")),
    path("", include("dedup_site.accounts.second_factor")),
    path("", include("dedup_site.audit.views")),
    path("", include("catalog.urls")),
    path("", include("review.urls")),
    path("api/docs/", docs, name="api-docs"),
    path("api/v1/schema/", SpectacularAPIView.as_view(serve_public=False), name="api-schema"),
    path("api/v1/status/", operations.Status.as_view(), name="api-status"),
    path("api/v1/", include("dedup_site.accounts.api")),
    path("api/v1/", include("catalog.api_urls")),
    path("api/v1/", include("review.api_urls")),
]

handler400 = "dedup_site.errors.bad_request"
handler403 = "dedup_site.errors.forbidden"
handler404 = "dedup_site.errors.not_found"
handler500 = "dedup_site.errors.server_error"
