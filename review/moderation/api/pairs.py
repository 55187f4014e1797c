from typing import Any

from django.db.models import QuerySet, prefetch_related_objects
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.api.common import validated
from catalog.models import Product
from review.moderation.actions import bulk, clusters, placeholders, verdicts
from review.moderation.api import inputs, outputs
from review.moderation.api.base import StaffViewSet, step_answer
from review.moderation.ledger.safeguards import reread_text
from review.moderation.ledger.settling import touching
from review.moderation.models import CandidatePair, Verdict
from review.moderation.reading import queue
from review.moderation.reading.cards import matching_photos


@extend_schema(tags=["pairs"])
@extend_schema_view(
    list=extend_schema(summary="List suspected pairs", parameters=[inputs.PairQuery]),
    retrieve=extend_schema(summary="Read a pair"),
)
class PairViewSet(ListModelMixin, RetrieveModelMixin, StaffViewSet):
    queryset = CandidatePair.objects.prefetch_related("low_photo", "high_photo")
    serializer_class = outputs.PairSerializer

    def paginate_queryset(self, queryset: Any) -> Any:
        pairs = super().paginate_queryset(queryset)
        reread_text(pairs or [])
        return pairs

    def get_object(self) -> CandidatePair:
        reread_text([pair := super().get_object()])
        return pair

    def filter_queryset(self, queryset: QuerySet) -> QuerySet:
        if self.action != "list":
            return queryset
        query = validated(inputs.PairQuery, self.request.query_params)
        if status := query.pop("status", None):
            queryset = queryset.filter(status=status)
        if status == CandidatePair.Status.PENDING:
            queryset = queryset.exclude(unsure_by__contains=[self.request.user.pk])
        if "product" in query:
            queryset = queryset.filter(touching([query.pop("product")]))
        return queue.Filters(**query).apply(queryset)

    @extend_schema(
        summary="Decide a pair", request=inputs.NewVerdict, responses={201: outputs.CheckedVerdictSerializer}
    )
    @action(["post"], detail=True)
    def verdict(self, request: Request, pk: int) -> Response:
        """Answers 409 if the pair is already decided, and 404 if a listing has gone or got other photos."""
        pair = self.get_object()
        verdict = verdicts.record_verdict(
            pair_id=pair.pk, moderator=request.user, **validated(inputs.NewVerdict, request.data)
        )
        verdict.refresh_from_db(fields=["is_contradicted"])
        return Response(outputs.CheckedVerdictSerializer(verdict).data, status=201)

    @extend_schema(
        summary="Mark a pair's photos as placeholders", request=None, responses={201: outputs.StepSerializer}
    )
    @action(["post"], detail=True)
    def placeholder(self, request: Request, pk: int) -> Response:
        step = placeholders.mark_placeholder(pair_ids=[self.get_object().pk], moderator=request.user)
        return step_answer(step)

    @extend_schema(summary="Read the open pairs around a pair", responses=outputs.ClusterSerializer)
    @action(["get"], detail=True)
    def cluster(self, request: Request, pk: int) -> Response:
        as_of = clusters.newest_verdict_id()
        pairs = clusters.gather(self.get_object(), queue.free_for(request.user, queue.Filters()))
        prefetch_related_objects(pairs, "low_photo", "high_photo")
        shown = Product.objects.filter(pk__in=matching_photos(pairs)).order_by("pk")
        return Response(outputs.ClusterSerializer({"shown": shown, "pairs": pairs, "as_of": as_of}).data)

    @extend_schema(summary="Settle a cluster", request=inputs.ClusterVerdict, responses={201: outputs.StepSerializer})
    @action(["post"], detail=False, url_path="settle-cluster")
    def settle_cluster(self, request: Request) -> Response:
        """Confirms `copies` as one product. `others` is the decision on the rest, which otherwise stay open."""
        choice = validated(inputs.ClusterVerdict, request.data)
        choice["shown"] = {listing["product"]: listing["photo_revision"] for listing in choice["shown"]}
        step = clusters.settle_cluster(moderator=request.user, **choice)
        return step_answer(step)

    @extend_schema(summary="Take the next cards", request=inputs.NextCards, responses=outputs.HandSerializer)
    @action(["post"], detail=False, url_path="next")
    def next_cards(self, request: Request) -> Response:
        """Leases two cards, which no other moderator gets, in place of those that you held."""
        query = validated(inputs.NextCards, request.data)
        order = query.pop("order")
        hand = queue.deal(request.user, queue.Filters(**query), order=order, only_pairs=True)
        runs = [card for card in hand.cards if isinstance(card, list)]
        pairs = [pair for run in runs for pair in run]
        prefetch_related_objects(pairs, "low_photo", "high_photo")
        reread_text(pairs)
        cards = [{"pairs": run} for run in runs]
        return Response(outputs.HandSerializer({"cards": cards, "leased_until": hand.leased_until}).data)

    @extend_schema(summary="Decide several pairs", request=inputs.ManyVerdicts, responses={201: outputs.StepSerializer})
    @action(["post"], detail=False)
    def decide(self, request: Request) -> Response:
        choice = validated(inputs.ManyVerdicts, request.data)
        step = verdicts.decide_pairs(
            pair_ids=choice["pairs"], decision=choice["decision"], moderator=request.user, source=Verdict.Source.GRID
        )
        return step_answer(step)

    @extend_schema(
        summary="Confirm all matching pairs", request=inputs.ConfirmAll, responses={202: outputs.StepSerializer}
    )
    @action(["post"], detail=False, url_path="confirm-all")
    def confirm_all(self, request: Request) -> Response:
        """Runs in the background as one step. Only sure copies of one photo that nothing speaks against are taken."""
        filters = queue.Filters(**validated(inputs.ConfirmAll, request.data))
        step = bulk.confirm_all(filters=filters, up_to=bulk.newest_pair_id(), moderator=request.user)
        return step_answer(step, 202)
