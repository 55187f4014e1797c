from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from catalog.access import Role, RolePermission
from catalog.limits import MAX_MERCHANT_NAME
from catalog.retelling import retold


class IsMerchantOrAdmin(RolePermission):
    roles = (Role.MERCHANT, Role.ADMIN)


class MerchantName(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_MERCHANT_NAME, required=False, allow_blank=True, **kwargs)


@extend_schema_field(OpenApiTypes.BINARY)
class AnyFile(serializers.FileField):
    """An empty file passes, so that it is refused by name like any other unreadable one."""

    def __init__(self) -> None:
        super().__init__(allow_empty_file=True)


class FileList(serializers.ListField):
    child = AnyFile()


def validated(kind: type[serializers.BaseSerializer[Any]], data: Any, *, partial: bool = False) -> dict[str, Any]:
    serializer = kind(data=data, partial=partial)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


class RetoldField(serializers.CharField):
    def to_representation(self, value: object) -> str:
        return retold(value)
