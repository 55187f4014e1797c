"""What the API accepts."""

import math
from typing import Any

from django.contrib.auth import get_user_model
from django.utils.translation import gettext as _
from rest_framework import serializers

from review.matching.models import Offence
from review.moderation.actions.appeals import LONGEST_MESSAGE
from review.moderation.actions.clusters import MOST_LISTINGS
from review.moderation.models import (
    Appeal,
    AppealDecision,
    CandidatePair,
    Decision,
    Kind,
    Match,
    Rejection,
    Rule,
    Treatment,
)
from review.moderation.reading.history import Standing
from review.moderation.reading.people import MERCHANT_COLUMNS
from review.moderation.reading.queue import MOST_PAIRS_ON_A_CARD, ORDERS


class Id(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**63 - 1, **options)


class Score(serializers.FloatField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=1, **options)

    def to_internal_value(self, data: Any) -> float:
        if math.isnan(score := super().to_internal_value(data)):
            self.fail("invalid")
        return score


class PairFilters(serializers.Serializer):
    min_score = Score(required=False)
    max_score = Score(required=False)
    merchant = Id(required=False, help_text="Either listing's merchant.")
    category = serializers.CharField(required=False, max_length=500, help_text="Either listing's, or one above it.")
    kind = serializers.ChoiceField(Kind.choices, required=False)
    match_kind = serializers.ChoiceField(Match.choices, required=False)


class PairQuery(PairFilters):
    status = serializers.ChoiceField(
        CandidatePair.Status.choices, required=False, help_text="`pending` leaves out pairs that you were unsure of."
    )
    product = Id(required=False)


class NextCards(PairFilters):
    order = serializers.ChoiceField(list(ORDERS), default="new")


class ConfirmAll(PairFilters):
    min_score = Score()


class NewVerdict(serializers.Serializer):
    decision = serializers.ChoiceField(Decision.choices)
    keep = Id(required=False, help_text="For a duplicate: the listing to keep, instead of the suggested one.")


class ManyVerdicts(serializers.Serializer):
    pairs = serializers.ListField(child=Id(), min_length=1, max_length=MOST_PAIRS_ON_A_CARD)
    decision = serializers.ChoiceField(Decision.choices)


class ListingRevision(serializers.Serializer):
    product = Id()
    photo_revision = Id()


class ClusterVerdict(serializers.Serializer):
    shown = serializers.ListField(child=ListingRevision(), min_length=2, max_length=MOST_LISTINGS)
    copies = serializers.ListField(child=Id(), min_length=1, max_length=MOST_LISTINGS)
    others = serializers.ChoiceField(Rejection.choices, default=None, allow_null=True)
    keep = Id(default=None, allow_null=True)
    as_of = Id(default=None, allow_null=True, help_text="From the cluster. 409 if its listings have a newer verdict.")


class VerdictQuery(serializers.Serializer):
    q = serializers.CharField(required=False, max_length=200, help_text="Words of a title, SKU or merchant.")
    decision = serializers.ChoiceField(Decision.choices, required=False)
    standing = serializers.ChoiceField(Standing.choices, required=False)
    moderator = Id(required=False)
    product = Id(required=False)


class VerdictChange(serializers.Serializer):
    decision = serializers.ChoiceField(Decision.choices, allow_null=True, help_text="Null asks the pair again.")


class Revert(serializers.Serializer):
    moderator = Id(required=False)
    rule = Id(required=False)
    since = serializers.DateTimeField()
    until = serializers.DateTimeField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("moderator" in attrs) == ("rule" in attrs):
            raise serializers.ValidationError(_("Name either a moderator or a rule."))
        name, model = ("rule", Rule) if "rule" in attrs else ("moderator", get_user_model())
        if not (author := model._default_manager.filter(pk=attrs.pop(name)).first()):
            raise serializers.ValidationError(
                {name: _("There is no such rule.") if name == "rule" else _("There is no such moderator.")}
            )
        return attrs | {"author": author}


class Keep(serializers.Serializer):
    product = Id()


class Split(serializers.Serializer):
    products = serializers.ListField(child=Id(), min_length=1, max_length=10_000)
    decision = serializers.ChoiceField(Rejection.choices, default=Rejection.DIFFERENT)
    together = serializers.BooleanField(default=False, help_text="They are copies of each other, and stay one group.")


class PolicyChoice(serializers.Serializer):
    same_merchant = serializers.ChoiceField(Treatment.choices)
    cross_merchant = serializers.ChoiceField(Treatment.choices)


class RuleTerms(serializers.Serializer):
    min_score = Score()
    kind = serializers.ChoiceField(Kind.choices, default="", allow_blank=True, help_text="Leave out for both kinds.")


class FeedQuery(serializers.Serializer):
    after = Id(default=0, help_text="The `cursor` of the last answer that you applied.")


class AppealQuery(serializers.Serializer):
    status = serializers.ChoiceField(Appeal.Status.choices, required=False)


class NewAppeal(serializers.Serializer):
    message = serializers.CharField(max_length=LONGEST_MESSAGE)


class AppealRuling(serializers.Serializer):
    decision = serializers.ChoiceField(AppealDecision.choices, help_text="`reject` or `duplicate` leaves it hidden.")
    reply = serializers.CharField(max_length=LONGEST_MESSAGE, default="", allow_blank=True)


class Hide(serializers.Serializer):
    reason = serializers.ChoiceField(Offence.choices)
    note = serializers.CharField(
        max_length=LONGEST_MESSAGE, default="", allow_blank=True, help_text="For the merchant."
    )
    block_photos = serializers.BooleanField(default=False, help_text="Also hide new listings that copy its photos.")


class OffenceQuery(serializers.Serializer):
    q = serializers.CharField(required=False, max_length=200, help_text="Words of a title, SKU or merchant.")
    reason = serializers.ChoiceField(Offence.choices, required=False)


class PhotoQuery(serializers.Serializer):
    image = serializers.FileField()


class MatchDecision(serializers.Serializer):
    is_copy = serializers.BooleanField(help_text="True hides the listing.")


class SecondDecision(serializers.Serializer):
    decision = serializers.ChoiceField(Decision.choices)


class MerchantQuery(serializers.Serializer):
    order = serializers.ChoiceField(list(MERCHANT_COLUMNS), default="duplicates")


class SecondLookShare(serializers.Serializer):
    second_look_share = Score()
