from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import GenericViewSet

from catalog.access import Role, has_role
from catalog.api.common import FileList, IsMerchantOrAdmin, MerchantName, RetoldField, validated
from catalog.api.negotiation import AnyAccept
from catalog.api.questions import AnswerInput, QuestionOutput, ReplyInput, shown
from catalog.imports import downloads, services
from catalog.imports.previews import question_of
from catalog.models import FeedImport, ImportProblem
from catalog.paging import CursorPages
from catalog.services import acting_merchant


class ImportOutput(serializers.ModelSerializer[FeedImport]):
    merchant = serializers.CharField(source="merchant.name", allow_null=True, default=None)
    error = RetoldField()
    stopped = serializers.BooleanField(source="is_stopped", help_text="It `failed` only because it was stopped.")
    got_no_photo = serializers.BooleanField(help_text="It is `done`, but no listing got a photo.")

    class Meta:
        model = FeedImport
        fields = [
            *("id", "status", "error", "name", "format", "merchant", "full_sync", "started_at", "finished_at"),
            *("rows", "skipped_rows", "total", "processed", "created", "updated", "unchanged", "failed"),
            *("not_on_sale", "overtaken", "retired", "to_retire", "problem_count", "is_pruned"),
            *("stopped", "got_no_photo", "saved_feed"),
        ]


class ImportDetail(ImportOutput):
    question = serializers.SerializerMethodField(help_text="While `status` is `needs_answer`.")

    class Meta(ImportOutput.Meta):
        fields = [*ImportOutput.Meta.fields, "question"]

    @extend_schema_field(QuestionOutput(allow_null=True))
    def get_question(self, job: FeedImport) -> dict[str, Any] | None:
        return shown(waiting[0]) if (waiting := question_of(job)) else None


class ProblemOutput(serializers.ModelSerializer[ImportProblem]):
    cause = RetoldField()

    class Meta:
        model = ImportProblem
        fields = downloads.PROBLEM_COLUMNS


class ImportScope(serializers.Serializer[Any]):
    merchant = MerchantName(help_text="For an admin: one merchant. Without it, all: each row names its own.")


class ImportInput(ImportScope, ReplyInput):
    file = FileList(allow_empty=False, help_text="One export or ZIP, or loose photos.")
    full_sync = serializers.BooleanField(default=False, help_text="Retire the listings that the file does not name.")
    preview = serializers.BooleanField(default=False, help_text="Ask first, even if the file is certain.")


class AbsentInput(serializers.Serializer[Any]):
    retire = serializers.BooleanField()


class NewestFirst(CursorPages):
    ordering = "-id"


class Imports(mixins.ListModelMixin, mixins.RetrieveModelMixin, GenericViewSet[Any]):
    """Imports of shop exports, tables and photos. They run in the background: ask again until `status` changes."""

    permission_classes = [IsMerchantOrAdmin]
    pagination_class = NewestFirst
    lookup_value_converter = "int"

    def get_serializer_class(self) -> type[ImportOutput]:
        return ImportOutput if self.action == "list" else ImportDetail

    def get_queryset(self) -> QuerySet[FeedImport]:
        return FeedImport.objects.visible_to(self.request.user).select_related("merchant")

    @extend_schema(request={"multipart/form-data": ImportInput}, responses={202: ImportOutput})
    def create(self, request: Request) -> Response:
        fields = validated(ImportInput, request.data)
        merchant = acting_merchant(request.user, fields.pop("merchant", ""))
        job = services.import_uploads(files=fields.pop("file"), merchant=merchant, user=request.user, **fields)
        return Response(ImportOutput(job).data, 202)

    @extend_schema(request=AnswerInput)
    @action(["POST"], detail=True)
    def answer(self, request: Request, pk: int) -> Response:
        """Answers the `question` of an import that `needs_answer`. An empty answer accepts the guess."""
        services.answer_import(self.get_object(), **validated(AnswerInput, request.data))
        return self.retrieve(request)

    @extend_schema(request=None, responses={202: ImportOutput}, operation_id="imports_retry_one")
    @action(["POST"], detail=True, url_path="retry")
    def retry_one(self, request: Request, pk: int) -> Response:
        """Downloads again the photos that this import could not fetch."""
        return Response(ImportOutput(services.retry_import(self.get_object(), user=request.user)).data, 202)

    @extend_schema(request=ImportScope, responses={202: ImportOutput})
    @action(["POST"], detail=False)
    def retry(self, request: Request) -> Response:
        """Downloads again every photo that an import could not fetch."""
        merchant = acting_merchant(request.user, validated(ImportScope, request.data).get("merchant", ""))
        return Response(ImportOutput(services.retry_photos(merchant=merchant, user=request.user)).data, 202)

    @extend_schema(request=None)
    @action(["POST"], detail=True)
    def stop(self, request: Request, pk: int) -> Response:
        """Stops an import that is running or needs an answer. The products saved so far stay."""
        services.stop_import(self.get_object())
        return self.retrieve(request)

    @extend_schema(request=AbsentInput)
    @action(["POST"], detail=True)
    def absent(self, request: Request, pk: int) -> Response:
        """Answers a full sync whose `to_retire` is not 0: retire the absent listings, or keep them."""
        job = self.get_object()
        (services.retire_absent if validated(AbsentInput, request.data)["retire"] else services.keep_absent)(job)
        return self.retrieve(request)

    @extend_schema(responses=ProblemOutput(many=True))
    @action(["GET"], detail=True, pagination_class=CursorPages)
    def problems(self, request: Request, pk: int) -> Response:
        """The rows, values and photos that could not be used, with their causes."""
        return self.get_paginated_response(
            ProblemOutput(self.paginate_queryset(self.get_object().problems.all()), many=True).data
        )

    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR})
    @action(["GET"], detail=True, url_path="problems/csv", content_negotiation_class=AnyAccept)
    def problems_csv(self, request: Request, pk: int) -> HttpResponseBase:
        """The same, as one CSV file."""
        return downloads.problems_download(self.get_object())

    @extend_schema(
        parameters=[OpenApiParameter("type", enum=["csv", "xlsx"], default="csv")],
        responses={(200, "text/csv"): OpenApiTypes.STR, (200, downloads.XLSX): OpenApiTypes.BINARY},
    )
    @action(["GET"], detail=False, content_negotiation_class=AnyAccept)
    def template(self, request: Request) -> HttpResponseBase:
        """A table to fill in, with one example row."""
        kind = request.query_params.get("type", "csv")
        if kind not in ("csv", "xlsx"):
            raise serializers.ValidationError({"type": _("Choose csv or xlsx.")})
        return downloads.template_download(kind, for_operator=has_role(request.user, Role.ADMIN))
