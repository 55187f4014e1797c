from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers


class ErrorDetailSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    message = serializers.CharField()
    fields = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))  # type: ignore[assignment]


class ErrorSerializer(serializers.Serializer[Any]):
    error = ErrorDetailSerializer()


class SchemaWithErrors(AutoSchema):
    """Adds the one error shape to every operation."""

    def get_summary(self) -> str:
        """For an operation that names none: the first sentence of its docstring."""
        return self.get_description().partition(".")[0]

    def _get_response_bodies(self, direction: Any = "response") -> Any:
        error = self._get_response_for_code(ErrorSerializer, "4XX", direction=direction)
        return {**super()._get_response_bodies(direction), "4XX": error | {"description": "Refused, with the cause."}}
