from django.urls import path
from rest_framework.routers import SimpleRouter

from review.moderation.api import appeals, groups, history, pairs, people, policy, storefront, takedowns

router = SimpleRouter(use_regex_path=False)
router.register("pairs", pairs.PairViewSet, "api-pair")
router.register("verdicts", history.VerdictViewSet, "api-verdict")
router.register("steps", history.StepViewSet, "api-step")
router.register("placeholders", history.PlaceholderViewSet, "api-placeholder")
router.register("discounted-photos", history.DiscountViewSet, "api-discount")
router.register("second-looks", people.SecondLookViewSet, "api-second-look")
router.register("takedowns", takedowns.TakedownViewSet, "api-takedown")
router.register("blocklist", takedowns.BlocklistViewSet, "api-blocklist")
router.register("blocklist-matches", takedowns.BlocklistMatchViewSet, "api-blocklist-match")
router.register("groups", groups.GroupViewSet, "api-group")
router.register("appeals", appeals.AppealViewSet, "api-appeal")
router.register("rules", policy.RuleViewSet, "api-rule")

urlpatterns = [
    *router.urls,
    path("policy/", policy.PolicyView.as_view(), name="api-policy"),
    path("dashboard/", policy.DashboardView.as_view(), name="api-dashboard"),
    path("policy/preview/", policy.PolicyPreviewView.as_view(), name="api-policy-preview"),
    path("dashboard/merchants/", people.MerchantRecordsView.as_view(), name="api-merchant-records"),
    path("dashboard/team/", people.TeamView.as_view(), name="api-team"),
    path("blocklist/<int:pk>/photo/", takedowns.BlockedPhotoFile.as_view(), name="api-blocked-photo"),
    path("products/<int:pk>/hide/", takedowns.HideView.as_view(), name="api-hide"),
    path("products/<int:pk>/show/", takedowns.ShowView.as_view(), name="api-show"),
    path("hidden-listings/", storefront.HiddenListings.as_view(), name="api-hidden-listings"),
    path("hidden-listings/csv/", storefront.HiddenListingsFile.as_view(), name="api-hidden-listings-csv"),
    path("display-changes/", storefront.DisplayChanges.as_view(), name="api-display-changes"),
    path("products/<int:pk>/outcome/", appeals.OutcomeView.as_view(), name="api-outcome"),
    path("products/<int:pk>/appeal/", appeals.NewAppealView.as_view(), name="api-new-appeal"),
]
