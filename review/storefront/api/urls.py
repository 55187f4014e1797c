from django.urls import path
from rest_framework.routers import SimpleRouter

from review.storefront.api import checks, groups, webhooks

router = SimpleRouter(use_regex_path=False)
router.register("webhooks", webhooks.Webhooks, "api-webhook")

urlpatterns = [
    path("checks/", checks.Checks.as_view(), name="api-checks"),
    path("groups/csv/", groups.GroupsFile.as_view(), name="api-groups-csv"),
    path("group-changes/", groups.GroupChanges.as_view(), name="api-group-changes"),
    *router.urls,
]
