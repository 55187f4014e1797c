from django.urls import include, path

app_name = "review"

urlpatterns = [
    path("", include("review.matching.urls")),
    path("", include("review.moderation.urls")),
    path("", include("review.retraining.urls")),
    path("", include("review.storefront.views")),
]
