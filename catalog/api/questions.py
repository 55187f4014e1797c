"""An import's question, and the answer to it."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from catalog.api.common import RetoldField
from catalog.feeds import values
from catalog.feeds.questions import COLUMNS, ENCODING, FOLDER_LAYOUTS, FOLDERS, ROLES, Question, Reply
from catalog.feeds.rows import FeedError
from catalog.imports import previews
from catalog.retelling import retold


class ColumnOutput(serializers.Serializer[Any]):
    name = serializers.CharField()
    role = serializers.CharField(help_text="The guess.")
    examples = serializers.ListField(child=serializers.CharField())


class PreviewListing(serializers.Serializer[Any]):
    sku = serializers.CharField()
    details = serializers.DictField(child=serializers.CharField(), required=False)
    photos = serializers.ListField(child=serializers.CharField())


class ChoiceOutput(serializers.Serializer[Any]):
    value = serializers.CharField()
    label = RetoldField()  # type: ignore[assignment]
    text = serializers.CharField(required=False, help_text="Some of the file, in this encoding.")
    count = serializers.IntegerField(required=False, help_text="How many listings this layout makes.")
    listings = PreviewListing(many=True, required=False, help_text="The first of them.")
    replaced_count = serializers.IntegerField(required=False, help_text="How many stored listings would lose photos.")
    replaced = PreviewListing(many=True, required=False, help_text="The first of them, with those photos' SHA-256.")


class QuestionOutput(serializers.Serializer[Any]):
    about = serializers.ChoiceField([ENCODING, COLUMNS, FOLDERS], help_text="The field that answers it.")
    file = serializers.CharField(help_text="The sheet, or the file in the ZIP.")
    doubts = serializers.ListField(child=RetoldField())
    columns = ColumnOutput(many=True, required=False)
    listings = PreviewListing(many=True, required=False, help_text="The first listings, if the columns are as guessed.")
    choices = ChoiceOutput(many=True, required=False)
    guess = serializers.CharField(required=False, allow_null=True, help_text="The `value` of a choice.")


def shown(question: Question) -> dict[str, Any]:
    asked: dict[str, Any] = {"about": question.kind, "file": question.file, "doubts": question.doubts}
    if question.kind == COLUMNS:
        asked["columns"] = previews.columns_of(question, question.guess)
        asked["listings"] = previews.first_listings(question, question.guess)[0]
    else:
        asked |= {"choices": question.choices, "guess": question.guess}
    return QuestionOutput(asked).data


class ReplyInput(serializers.Serializer[Any]):
    encoding = serializers.CharField(
        required=False, max_length=40, help_text="Of any text or ZIP names that are not UTF-8, such as gb18030."
    )
    columns = serializers.JSONField(
        required=False, help_text=f"Roles by column name. The others keep their guess. Roles: {', '.join(ROLES)}."
    )
    folders = serializers.ChoiceField(list(FOLDER_LAYOUTS), required=False, help_text="What one listing is.")

    def validate_columns(self, columns: Any) -> dict[str, str]:
        if not isinstance(columns, dict) or not all(isinstance(role, str) for role in columns.values()):
            raise serializers.ValidationError(_('Give roles by column name, such as {"Art.-Nr.": "sku"}.'))
        return {values.text(name): role for name, role in columns.items()}

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        try:
            reply = Reply(**{kind: fields.pop(kind) for kind in (ENCODING, COLUMNS, FOLDERS) if kind in fields})
        except FeedError as error:
            raise serializers.ValidationError(retold(error)) from error
        return fields | {"reply": reply}


class AnswerInput(ReplyInput):
    skip = serializers.BooleanField(default=False, help_text="Leave out the table that the question is about.")
