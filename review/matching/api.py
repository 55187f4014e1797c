from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, serializers
from rest_framework.decorators import api_view, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from catalog.access import IsMerchant, IsStaff
from catalog.api.common import RetoldField
from catalog.models import Product
from catalog.retelling import retold
from catalog.services import merchant_for
from ml.index.store import StoreUnavailable
from ml.model.questions import MatchKind
from ml.photos.decoding import MAX_BYTES, UnreadablePhoto
from review.matching import search

MAX_PRODUCTS = 1000


class IndexUnavailable(exceptions.APIException):
    status_code = 503
    default_code = "index_unavailable"


class OnePhoto(serializers.FileField):
    def get_value(self, dictionary: Any) -> Any:
        sent = dictionary.getlist(self.field_name) if hasattr(dictionary, "getlist") else []
        if len(sent) > 1:
            raise serializers.ValidationError({"image": _("Send one photo. `checks/` takes a whole listing.")})
        return super().get_value(dictionary)


class SearchInput(serializers.Serializer[Any]):
    image = OnePhoto(required=False, help_text="A photo to look for. Send it as multipart.")
    products = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1),
        required=False,
        max_length=MAX_PRODUCTS,
        help_text="Listings whose neighbours to find, by their stored vectors.",
    )
    limit = serializers.IntegerField(default=10, min_value=1, max_value=20, help_text="Results for each query.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("image" in attrs) == bool(attrs.get("products")):
            raise serializers.ValidationError(_("Send either `image` or `products`."))
        return attrs


class SearchResult(serializers.Serializer[Any]):
    product = serializers.IntegerField()
    merchant = serializers.CharField(required=False, help_text="For `image`.")
    sku = serializers.CharField(required=False, help_text="For `image`.")
    similarity = serializers.FloatField(help_text="The cosine of the two closest photos' vectors.")
    query = serializers.IntegerField(required=False, help_text="For `products`: the listing that was asked about.")
    score = serializers.FloatField(required=False, help_text="For `image`: the probability of a duplicate.")
    match_kind = serializers.ChoiceField(
        list(MatchKind), required=False, help_text="For `image`: the question that `score` answers."
    )
    flagged = serializers.BooleanField(required=False, help_text="For `image`: whether a moderator would be asked.")
    reasons = serializers.ListField(child=RetoldField(), required=False)


class SearchOutput(serializers.Serializer[Any]):
    results = SearchResult(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null.")
    skipped = serializers.ListField(
        child=serializers.IntegerField(), help_text="Those of `products` that are unknown, retired or not yet checked."
    )


class OwnMatchesInput(serializers.Serializer[Any]):
    image = OnePhoto()
    sku = serializers.CharField(default="", allow_blank=True, help_text="The listing being edited, which is left out.")


class OwnMatch(serializers.Serializer[Any]):
    product = serializers.IntegerField(source="product_id")
    reasons = serializers.ListField(child=RetoldField())


class OwnMatchesOutput(serializers.Serializer[Any]):
    results = OwnMatch(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null.")


@extend_schema(request=SearchInput, responses=SearchOutput, summary="Find the listings nearest to a photo or listings")
@api_view(["POST"])
@permission_classes([IsStaff])
def search_listings(request: Request) -> Response:
    payload = SearchInput(data=request.data)
    payload.is_valid(raise_exception=True)
    asked = payload.validated_data
    with _explained(asked):
        results, skipped = _by_photo(asked) if "image" in asked else _by_products(asked)
    # Built by hand: for ten thousand rows, a serializer takes longer than the search.
    return Response({"results": results, "next": None, "skipped": skipped})


@extend_schema(
    request={"multipart/form-data": OwnMatchesInput},
    responses=OwnMatchesOutput,
    summary="Find your listings that already show a photo",
)
@api_view(["POST"])
@permission_classes([IsMerchant])
def own_matches(request: Request) -> Response:
    payload = OwnMatchesInput(data=request.data)
    payload.is_valid(raise_exception=True)
    asked = payload.validated_data
    with _explained(asked):
        hits = search.own_matches(merchant_for(request.user), asked["image"].read(MAX_BYTES + 1), asked["sku"])
    return Response(OwnMatchesOutput({"results": hits, "next": None}).data)


@contextmanager
def _explained(asked: dict[str, Any]) -> Iterator[None]:
    try:
        yield
    except UnreadablePhoto as error:
        raise serializers.ValidationError({"image": retold(f"{asked['image'].name}: {error}")}) from error
    except StoreUnavailable as error:
        raise IndexUnavailable(str(error)) from error


def _by_photo(asked: dict[str, Any]) -> tuple[list[dict[str, Any]], list[int]]:
    query = search.Query(asked["image"].read(MAX_BYTES + 1))
    fields = ("similarity", "score", "match_kind", "flagged", "reasons")
    hits = search.search_by_photo(query, asked["limit"])
    found = Product.objects.filter(pk__in=[hit.product_id for hit in hits]).values_list("pk", "merchant__name", "sku")
    names = {pk: {"product": pk, "merchant": merchant, "sku": sku} for pk, merchant, sku in found}
    return [names[hit.product_id] | {f: getattr(hit, f) for f in fields} for hit in hits if hit.product_id in names], []


def _by_products(asked: dict[str, Any]) -> tuple[list[dict[str, Any]], list[int]]:
    ids = list(dict.fromkeys(asked["products"]))
    found = search.neighbours(ids, asked["limit"])
    results = [
        {"query": query, "product": product, "similarity": round(similarity, 4)}
        for query in ids
        for product, similarity in found.get(query, ())
    ]
    return results, [query for query in ids if query not in found]
