from contextlib import nullcontext
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from catalog.access import IsStaff
from catalog.api.common import RetoldField, validated
from catalog.api.products import RefusedPhoto
from catalog.feeds import values
from catalog.limits import MAX_MERCHANT_NAME, MAX_PHOTOS, TOO_MANY_PHOTOS
from catalog.photo_store import Upload
from catalog.retelling import retold
from catalog.services import tidy
from ml.index.store import StoreUnavailable
from ml.model.questions import MatchKind
from review.matching.api import IndexUnavailable
from review.storefront import checks


class CheckInput(serializers.Serializer[Any]):
    merchant = serializers.CharField(max_length=MAX_MERCHANT_NAME, help_text="The seller's name. It may be a new one.")
    title = serializers.CharField()
    gtin = serializers.CharField(default="", allow_blank=True)
    sku = serializers.CharField(default="", allow_blank=True, help_text="For an edit, or it would match itself.")
    images = serializers.ListField(child=serializers.FileField(allow_empty_file=True), required=False)
    image_urls = serializers.ListField(child=serializers.CharField(max_length=2000), required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        files, urls = attrs.pop("images", []), attrs.pop("image_urls", [])
        if bool(files) == bool(urls):
            raise serializers.ValidationError(_("Send either `images` or `image_urls`, with the cover first."))
        if len(files or urls) > MAX_PHOTOS:
            raise serializers.ValidationError({"images" if files else "image_urls": retold(TOO_MANY_PHOTOS)})
        details = {name: tidy(name, attrs[name]) for name in ("title", "gtin", "sku") if attrs[name]}
        return {"files": files, "urls": urls, "merchant": values.text(attrs["merchant"]), **details}


class CheckResult(serializers.Serializer[Any]):
    product = serializers.IntegerField(source="product.pk")
    merchant = serializers.CharField(source="product.merchant.name")
    sku = serializers.CharField(source="product.sku")
    score = serializers.FloatField(source="pair.score", help_text="Of the photos and titles.")
    match_kind = serializers.ChoiceField(list(MatchKind), source="pair.match_kind")
    flagged = serializers.BooleanField(help_text="False if the policy or an earlier verdict keeps it out of the queue.")
    reasons = serializers.ListField(source="pair.reasons", child=RetoldField())


class CheckOutput(serializers.Serializer[Any]):
    blocked = serializers.BooleanField(help_text="It shows a blocked photo, or staff have hidden that `sku`.")
    suspected = serializers.BooleanField(help_text="A moderator would be asked whether it shows a blocked photo.")
    reason = serializers.CharField(help_text="For either: `stolen`, `banned` or `other`.")
    results = CheckResult(many=True, help_text="The pairs that it would be in, best first.")
    refused_images = RefusedPhoto(many=True, help_text="Photos that could not be read, and so were not checked.")


class Checks(APIView):
    permission_classes = [IsStaff]

    @extend_schema(tags=["storefront"], request=CheckInput, responses=CheckOutput)
    def post(self, request: Request) -> Response:
        """Check a listing before it goes live. It stores nothing, and says what the queue would say."""
        asked = validated(CheckInput, request.data)
        files, urls = [Upload.of_file(file.name, file) for file in asked.pop("files")], asked.pop("urls")
        try:
            with checks.downloaded(urls) if urls else nullcontext(files) as uploads:
                return Response(CheckOutput(checks.check_listing(uploads=uploads, **asked)).data)
        except StoreUnavailable as error:
            raise IndexUnavailable(str(error)) from error
