from collections.abc import Sequence
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import prefetch_related_objects
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.permissions import BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from catalog import samples, services
from catalog.api.common import FileList, IsMerchantOrAdmin, MerchantName, RetoldField, validated
from catalog.api.imports import ImportOutput
from catalog.drafts import DETAILS, Change
from catalog.imports.services import retry_product
from catalog.limits import MAX_PHOTOS
from catalog.listing import RETIRED, listings_page
from catalog.models import Merchant, Product, ProductImage, Status
from catalog.models.products import images_with_photos
from catalog.paging import CursorPages
from catalog.photo_store import Upload


class ImageOutput(serializers.ModelSerializer[ProductImage]):
    id = serializers.IntegerField(source="photo_id")
    url = serializers.CharField(source="photo.url")
    thumbnail_url = serializers.CharField(source="photo.thumbnail_url")
    width = serializers.IntegerField(source="photo.width")
    height = serializers.IntegerField(source="photo.height")

    class Meta:
        model = ProductImage
        fields = ["id", "name", "url", "thumbnail_url", "width", "height"]


class ProductOutput(serializers.ModelSerializer[Product]):
    merchant = serializers.CharField(source="merchant.name")
    status_reason = RetoldField()
    images = ImageOutput(many=True)
    retry_urls = serializers.ListField(child=serializers.CharField(), allow_null=True, help_text="Failed downloads.")

    class Meta:
        model = Product
        fields = [
            "id",
            "merchant",
            "sku",
            *DETAILS,
            "status",
            "status_reason",
            "barcodes",
            "retired_at",
            "is_off_sale",
            "images",
            "retry_urls",
        ]


class RefusedPhoto(serializers.Serializer[Any]):
    name = serializers.CharField()
    cause = RetoldField()


class SavedProductOutput(ProductOutput):
    refused_images = RefusedPhoto(many=True, help_text="The files that could not be used. All else was saved.")

    class Meta(ProductOutput.Meta):
        fields = [*ProductOutput.Meta.fields, "refused_images"]


class ProductEdit(serializers.ModelSerializer[Product]):
    images = FileList(required=False, help_text="Replace the product's photos.")
    add_images = serializers.BooleanField(default=False, help_text="Keep its photos, and add `images` to them.")
    remove_images = serializers.ListField(child=serializers.IntegerField(), required=False, help_text="Photo ids.")
    image_order = serializers.ListField(
        child=serializers.IntegerField(), required=False, max_length=MAX_PHOTOS, help_text="Photo ids, the cover first."
    )
    listed_at = serializers.DateTimeField(required=False, help_text="When it first went on sale. Default: now.")

    class Meta:
        model = Product
        fields = [*DETAILS, "images", "add_images", "remove_images", "image_order"]


class ProductInput(ProductEdit):
    merchant = MerchantName(help_text="For an admin: whose product it is. An unknown merchant is created.")

    class Meta(ProductEdit.Meta):
        fields = ["merchant", "sku", *ProductEdit.Meta.fields]
        validators: list[Any] = []  # A known SKU is an update, not a clash.


class ProductFilter(serializers.Serializer[Any]):
    status = serializers.ChoiceField([*Status.values, RETIRED], required=False)
    q = serializers.CharField(
        required=False, allow_blank=True, max_length=500, help_text="Words of the title, SKU or barcode."
    )
    sku = serializers.CharField(required=False, max_length=255)
    merchant = MerchantName()
    cursor = serializers.IntegerField(required=False, min_value=1)
    page_size = serializers.IntegerField(default=CursorPages.page_size, min_value=1)

    def validate_page_size(self, size: int) -> int:
        return min(size, CursorPages.max_page_size)


class ProductPage(serializers.Serializer[Any]):
    next = serializers.CharField(allow_null=True)
    results = ProductOutput(many=True)


class ProductList(APIView):
    def get_permissions(self) -> list[BasePermission]:
        return [IsMerchantOrAdmin() if self.request.method == "POST" else IsAuthenticated()]

    @extend_schema(operation_id="products_list", parameters=[ProductFilter], responses=ProductPage)
    def get(self, request: Request) -> Response:
        """Lists products, newest first. A merchant sees only their own."""
        page = listings_page(Product.objects.visible_to(request.user), **validated(ProductFilter, request.query_params))
        following = page.next_cursor and replace_query_param(request.build_absolute_uri(), "cursor", page.next_cursor)
        return Response(ProductPage({"next": following, "results": page.products}).data)

    @extend_schema(
        request={"multipart/form-data": ProductInput}, responses={201: SavedProductOutput, 200: SavedProductOutput}
    )
    def post(self, request: Request) -> Response:
        """Adds a product, or updates the one with this SKU. New photos or a new barcode start a new check."""
        fields = validated(ProductInput, request.data)
        merchant = services.acting_merchant(request.user, fields.pop("merchant", ""))
        if merchant is None:
            raise ValidationError({"merchant": _("Name the merchant whose product this is.")})

        def check(stored: Product | None) -> None:
            if stored is None and not fields.get("images"):
                raise ValidationError({"images": _("A new product needs at least one photo.")})

        return _save(merchant, check=check, **fields)


class ProductDetail(APIView):
    def get_permissions(self) -> list[BasePermission]:
        return [IsMerchantOrAdmin() if self.request.method == "PATCH" else IsAuthenticated()]

    @extend_schema(responses=ProductOutput)
    def get(self, request: Request, id: int) -> Response:
        """Reads a product, with its status and photos."""
        return Response(ProductOutput(_product(request, id)).data)

    @extend_schema(request=ProductEdit, responses=SavedProductOutput)
    def patch(self, request: Request, id: int) -> Response:
        """Changes the fields that are given, and adds, replaces or removes photos."""
        product = _product(request, id)
        fields = validated(ProductEdit, request.data, partial=True)
        return _save(product.merchant, sku=product.sku, check=partial(services.still_there, product), **fields)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Deletes a product, and the photos that no other product shows."""
        services.delete_products([_product(request, id).pk])
        return Response(status=204)


class ProductRetry(APIView):
    permission_classes = [IsMerchantOrAdmin]

    @extend_schema(request=None, responses={202: ImportOutput})
    def post(self, request: Request, id: int) -> Response:
        """Downloads the product's `retry_urls` again."""
        return Response(ImportOutput(retry_product(product=_product(request, id), user=request.user)).data, 202)


class SampleCatalogue(APIView):
    permission_classes = [IsMerchantOrAdmin]

    @extend_schema(
        request=None, responses={201: inline_serializer("SampleCount", {"count": serializers.IntegerField()})}
    )
    def post(self, request: Request) -> Response:
        """Fills an empty site with the sample catalogue."""
        return Response({"count": samples.load_samples(services.acting_merchant(request.user))}, 201)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Removes the sample listings."""
        samples.remove_samples(Product.objects.visible_to(request.user))
        return Response(status=204)


def _product(request: Request, id: int) -> Product:
    return get_object_or_404(Product.objects.visible_to(request.user).with_photos().select_related("merchant"), pk=id)


def _save(
    merchant: Merchant,
    *,
    images: Sequence[Any] = (),
    add_images: bool = False,
    remove_images: Sequence[int] = (),
    image_order: Sequence[int] = (),
    **fields: Any,
) -> Response:
    uploads = [Upload.of_file(image.name, image) for image in images]
    saved = services.save_product(
        merchant=merchant, uploads=uploads, add=add_images, drop=remove_images, order=image_order, **fields
    )
    product: Any = saved.product
    product.merchant, product.refused_images = merchant, saved.refused
    prefetch_related_objects([product], images_with_photos())
    return Response(SavedProductOutput(product).data, 201 if saved.change is Change.CREATED else 200)
