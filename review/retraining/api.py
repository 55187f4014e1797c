"""The API for training runs and models."""

from dataclasses import asdict

from django.db.models import QuerySet
from django.http import FileResponse, StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from catalog.access import IsAdmin
from catalog.api.common import validated
from catalog.api.negotiation import AnyAccept
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import activation, deleting, labels, runs, serializers, thresholds, transfer
from review.retraining.models import Activation, Schedule, TrainingRun


class TrainingRunViewSet(viewsets.ReadOnlyModelViewSet):
    permission_classes = [IsAdmin]
    queryset = TrainingRun.objects.all()
    serializer_class = serializers.TrainingRunSerializer

    @extend_schema(request=serializers.RunOptionsSerializer, responses={202: serializers.TrainingRunSerializer})
    def create(self, request: Request) -> Response:
        """Starts a run; `{}` takes the defaults. With too few verdicts, 409 says how many are needed."""
        run = runs.start_training(validated(serializers.RunOptionsSerializer, request.data), request.user)
        return Response(self.get_serializer(run).data, 202)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        runs.cancel(run := self.get_object())
        return Response(self.get_serializer(run).data)


class ModelViewSet(viewsets.ReadOnlyModelViewSet):
    permission_classes = [IsAdmin]
    queryset = ModelVersion.objects.all()

    def get_queryset(self) -> QuerySet[ModelVersion]:
        versions.active()  # A new site registers its first model here.
        return super().get_queryset()

    def get_serializer_class(self) -> type[BaseSerializer]:
        return serializers.ModelVersionSerializer if self.action == "list" else serializers.ModelDetailSerializer

    @extend_schema(request=serializers.ModelFileSerializer)
    def create(self, request: Request) -> Response:
        """Imports a model, and queues its comparison with the live one."""
        file = validated(serializers.ModelFileSerializer, request.data)["file"]
        return Response(self.get_serializer(transfer.import_zip(file, file.name, request.user)).data, 201)

    @extend_schema(request=serializers.ModelSettingsSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Moves the live model's thresholds or audit share."""
        model, changes = self.get_object(), validated(serializers.ModelSettingsSerializer, request.data)
        if "audit_share" in changes:
            thresholds.set_audit_share(model, changes["audit_share"])
        if changes.keys() - {"audit_share"}:
            thresholds.move(model, thresholds.chosen(model, changes))
        return Response(self.get_serializer(model).data)

    def destroy(self, request: Request, pk: str) -> Response:
        """Deletes a model with its vectors and index. 409 if it is live, shipped, or needed by a run or a switch."""
        deleting.delete_model(self.get_object())
        return Response(status=204)

    @extend_schema(request=serializers.ForceSerializer, responses={202: serializers.ActivationSerializer})
    @action(["POST"], detail=True)
    def activate(self, request: Request, pk: str) -> Response:
        """Also rolls back. Without `force`, 409 for a model that is worse than the live one or not compared with it."""
        force = validated(serializers.ForceSerializer, request.data)["force"]
        switch = activation.request_activation(self.get_object(), request.user, force=force)
        return Response(serializers.ActivationSerializer(switch).data, 202)

    @extend_schema(request=None, responses={202: serializers.TrainingRunSerializer})
    @action(["POST"], detail=True)
    def compare(self, request: Request, pk: str) -> Response:
        """Compares the model with the live one, and estimates the queue at each threshold."""
        return Response(
            serializers.TrainingRunSerializer(runs.start_comparison(self.get_object(), request.user)).data, 202
        )

    @extend_schema(parameters=[serializers.ThresholdSerializer], responses=serializers.ImplicationsSerializer)
    @action(["GET"], detail=True)
    def preview(self, request: Request, pk: str) -> Response:
        """The precision and queue size that a threshold implies."""
        model = self.get_object()
        asked = thresholds.chosen(model, validated(serializers.ThresholdSerializer, request.query_params))
        return Response(serializers.ImplicationsSerializer(thresholds.implications(model, asked)).data)

    @extend_schema(responses={(200, "application/zip"): bytes})
    @action(["GET"], detail=True, content_negotiation_class=AnyAccept)
    def export(self, request: Request, pk: str) -> FileResponse:
        return transfer.model_download(self.get_object())


class ActivationViewSet(viewsets.ReadOnlyModelViewSet):
    permission_classes = [IsAdmin]
    queryset = Activation.objects.all()
    serializer_class = serializers.ActivationSerializer


class TrainingStateView(APIView):
    """How many usable verdicts there are, and after how many a run starts by itself."""

    permission_classes = [IsAdmin]
    serializer_class = serializers.TrainingStateSerializer

    def get(self, request: Request) -> Response:
        supply = labels.supply()
        return Response(
            {"every_verdicts": Schedule.current().every_verdicts, **asdict(supply), "needed": supply.needed}
        )

    def put(self, request: Request) -> Response:
        Schedule(pk=1, **validated(self.serializer_class, request.data)).save()
        return self.get(request)


class LabelsView(APIView):
    permission_classes = [IsAdmin]
    content_negotiation_class = AnyAccept

    @extend_schema(responses={(200, "text/csv"): bytes})
    def get(self, request: Request) -> StreamingHttpResponse:
        """Every verdict that is fit to learn from."""
        return transfer.labels_download()
