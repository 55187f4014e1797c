from django.urls import path
from rest_framework.routers import SimpleRouter

from review.retraining import api

router = SimpleRouter(use_regex_path=False)
router.register("training-runs", api.TrainingRunViewSet, "api-training-run")
router.register("models", api.ModelViewSet, "api-model")
router.register("activations", api.ActivationViewSet, "api-activation")

urlpatterns = [
    *router.urls,
    path("training/", api.TrainingStateView.as_view(), name="api-training"),
    path("training/labels/", api.LabelsView.as_view(), name="api-labels"),
]
