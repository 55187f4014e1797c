from django.urls import path

from review.retraining import views

urlpatterns = [
    path("training/", views.overview, name="training"),
    path("training/runs/", views.start_run, name="start-training"),
    path("training/runs/<int:pk>/", views.run_page, name="training-run"),
    path("training/runs/<int:pk>/cancel/", views.cancel_run, name="cancel-training"),
    path("training/models/", views.import_model, name="import-model"),
    path("training/models/<int:pk>/", views.model_page, name="model"),
    path("training/models/<int:pk>/compare/", views.compare, name="compare-model"),
    path("training/models/<int:pk>/activate/", views.activate, name="activate-model"),
    path("training/models/<int:pk>/delete/", views.delete_model, name="delete-model"),
    path("training/models/<int:pk>/threshold/", views.move_threshold, name="move-threshold"),
    path("training/switch/", views.switch_progress, name="switch-progress"),
    path("training/threshold/", views.preview_threshold, name="preview-threshold"),
    path("training/audit/", views.set_audit_share, name="set-audit-share"),
    path("training/schedule/", views.set_schedule, name="set-training-schedule"),
]
