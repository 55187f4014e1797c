from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from catalog.api.common import RetoldField
from ml.evaluation.comparison import Change
from review.registry.models import ModelVersion
from review.retraining import activation, labels, thresholds
from review.retraining.forms import HIGHEST_THRESHOLD, LONGEST_SCHEDULE, LOWEST_THRESHOLD
from review.retraining.models import Activation, TrainingRun
from review.retraining.options import DEFAULTS, Options

_PROGRESS = ["id", "status", "stage", "done", "total", "failure", "created_at", "finished_at"]


class RunOptionsSerializer(serializers.Serializer):
    """Has the fields of the page's form, which also checks them."""

    def get_fields(self) -> dict[str, serializers.Field]:
        kinds = {bool: serializers.BooleanField, int: serializers.IntegerField, str: serializers.CharField}
        return {
            name: kinds[type(DEFAULTS[name])](
                default=DEFAULTS[name], help_text=" or ".join(choice for choice, _ in getattr(field, "choices", ()))
            )
            for name, field in Options.base_fields.items()
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if unknown := set(self.initial_data) - set(attrs):
            raise serializers.ValidationError(dict.fromkeys(sorted(unknown), _("There is no such option.")))
        form = Options(attrs)
        if not form.is_valid():
            raise serializers.ValidationError(form.errors)
        return form.cleaned_data


class JobSerializer(serializers.ModelSerializer):
    status = serializers.CharField(help_text="queued, running, done or failed")
    stage = RetoldField()
    failure = RetoldField(source="error", help_text="Why it failed.")


class TrainingRunSerializer(JobSerializer):
    kind = serializers.CharField(help_text="quick, deep or comparison")

    class Meta:
        model = TrainingRun
        fields = [*_PROGRESS, "kind", "options", "is_automatic", "is_cancelled", "model", "losses", "log"]


class ActivationSerializer(JobSerializer):
    class Meta:
        model = Activation
        fields = [*_PROGRESS, "model", "is_forced"]


class ForceSerializer(serializers.Serializer):
    force = serializers.BooleanField(default=False, help_text="Activate a model that is worse, or not compared.")


def _threshold(help_text: str) -> serializers.FloatField:
    return serializers.FloatField(
        min_value=LOWEST_THRESHOLD, max_value=HIGHEST_THRESHOLD, required=False, help_text=help_text
    )


class ThresholdSerializer(serializers.Serializer):
    threshold = _threshold("For both kinds of pair.")
    same_photo_threshold = _threshold("For pairs in which one picture is made from the other.")
    same_product_threshold = _threshold("For different shots of one product.")


class ThresholdFields(serializers.Serializer):
    threshold = serializers.SerializerMethodField(help_text="The lower of the two.")
    same_photo_threshold = serializers.FloatField(source="thresholds.same_photo")
    same_product_threshold = serializers.FloatField(source="thresholds.same_product")

    def get_threshold(self, owner: ModelVersion | thresholds.Implications) -> float:
        return min(owner.thresholds)


class ModelSettingsSerializer(ThresholdSerializer):
    audit_share = serializers.FloatField(min_value=0, max_value=1, required=False)


class ModelFileSerializer(serializers.Serializer):
    file = serializers.FileField(help_text="A model's folder, as a ZIP.")


class ImplicationsSerializer(ThresholdFields):
    precision = serializers.FloatField(allow_null=True)
    verdicts = serializers.IntegerField(help_text="Those that the precision rests on.")
    queue_now = serializers.IntegerField()
    queue = serializers.IntegerField(allow_null=True)
    new_pairs = serializers.IntegerField(allow_null=True)
    new_pairs_low = serializers.IntegerField(allow_null=True, help_text="The range that `new_pairs` lies in.")
    new_pairs_high = serializers.IntegerField(allow_null=True)
    withdrawn = serializers.IntegerField(allow_null=True)


class ModelVersionSerializer(ThresholdFields, serializers.ModelSerializer):
    active = serializers.BooleanField(source="is_active")

    class Meta:
        model = ModelVersion
        fields = ["id", "name", "active", *ThresholdFields().fields, "audit_share", "created_at", "activated_at"]


class ModelDetailSerializer(ModelVersionSerializer):
    comparison = serializers.SerializerMethodField(help_text="With the live model.")
    preview = serializers.SerializerMethodField()
    recall = serializers.SerializerMethodField(help_text="What the audit samples imply.")

    class Meta(ModelVersionSerializer.Meta):
        fields = [*ModelVersionSerializer.Meta.fields, "comparison", "preview", "recall"]

    def get_comparison(self, model: ModelVersion) -> dict[str, Any] | None:
        assessment = None if model.is_active else activation.current_assessment(model)
        if assessment is None:
            return None
        changes = {name: [Change(*row)._asdict() for row in rows] for name, rows in assessment.changes.items()}
        return {"against": assessment.against_id, "outcome": assessment.outcome, **changes}

    @extend_schema_field(ImplicationsSerializer)
    def get_preview(self, model: ModelVersion) -> dict[str, Any]:
        return ImplicationsSerializer(thresholds.implications(model, model.thresholds)).data

    def get_recall(self, model: ModelVersion) -> dict[str, float] | None:
        recall = thresholds.implied_recall(model)
        return asdict(recall) if recall else None


class TrainingStateSerializer(serializers.Serializer):
    every_verdicts = serializers.IntegerField(min_value=labels.FEWEST, max_value=LONGEST_SCHEDULE, allow_null=True)
    duplicates = serializers.IntegerField(read_only=True)
    rejections = serializers.IntegerField(read_only=True)
    listings = serializers.IntegerField(read_only=True, help_text="With two or more photos, counted up to 10,000.")
    needed = serializers.IntegerField(read_only=True, help_text="How many more verdicts a run takes.")
