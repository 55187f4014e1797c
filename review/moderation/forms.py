"""What the pages accept. People read scores as percentages, and the services as shares."""

from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.access import STAFF
from catalog.models import Merchant
from catalog.retelling import retold
from review.matching.models import Offence
from review.moderation.actions.appeals import LONGEST_MESSAGE
from review.moderation.models import AppealDecision, Decision, Kind, Match, Rejection, Rule, Treatment
from review.moderation.reading.history import Standing
from review.moderation.reading.queue import Filters

KINDS = [("", _("Both kinds")), *Kind.choices]
PLACEHOLDER = "placeholder"
MOST_RULES_OFFERED = 50


class PercentField(forms.FloatField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=100, **options)

    def clean(self, value: Any) -> float | None:
        percent = super().clean(value)
        return None if percent is None else round(percent / 100, 8)


class IdField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**63 - 1, **options)


class IdsField(forms.Field):
    """Takes repeated values, each of which may list several ids with commas."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[int]:
        return [IdField().clean(part) for text in value or () for part in text.split(",")]


class FilterForm(forms.Form):
    min_score = PercentField(label=_("Score from, %"), required=False)
    max_score = PercentField(label=_("Score to, %"), required=False)
    merchant = forms.CharField(label=_("Merchant"), required=False, max_length=200)
    category = forms.CharField(label=_("Category"), required=False, max_length=500)
    kind = forms.ChoiceField(label=_("Kind"), choices=KINDS, required=False)
    match_kind = forms.ChoiceField(label=_("Match"), choices=[("", _("Any match")), *Match.choices], required=False)

    def clean_merchant(self) -> int | None:
        if not (name := self.cleaned_data["merchant"]):
            return None
        if merchant := Merchant.meant_by(name):
            return merchant.pk
        raise forms.ValidationError(_("No merchant is called “%(name)s”.") % {"name": name})

    @property
    def filters(self) -> Filters:
        return Filters(**{name: self.cleaned_data[name] for name in FilterForm.base_fields})


class QueueForm(FilterForm):
    order = forms.ChoiceField(
        label=_("Order"),
        choices=[("", _("New uploads first")), ("score", _("Best score first")), ("old", _("Oldest first"))],
        required=False,
    )


class PromisesField(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: list[str] | None) -> list[str]:
        return value or []


class PromisingForm(forms.Form):
    promise = PromisesField(required=False)


class AnswerForm(PromisingForm):
    """What every card sends."""

    token = forms.RegexField(r"^\w{1,32}$", required=False)  # The same when a card is sent again.
    next = forms.RegexField(r"^([a-z]+-)?[0-9]{1,18}$", required=False)


class CardForm(AnswerForm):
    pairs = IdsField()
    decision = forms.ChoiceField(choices=[*Decision.choices, (PLACEHOLDER, PLACEHOLDER)])
    keep = IdField(required=False)
    suggested = IdField(required=False)


class SecondLookForm(AnswerForm):
    decision = forms.ChoiceField(choices=Decision.choices)


class BlocklistMatchForm(AnswerForm):
    decision = forms.ChoiceField(choices=[("copy", "copy"), ("no_copy", "no_copy")])


class GridForm(PromisingForm):
    pairs = IdsField(required=False)
    preticked = IdsField(required=False)

    @property
    def unticked(self) -> list[int]:
        return sorted(set(self.cleaned_data["preticked"]) - set(self.cleaned_data["pairs"]))


class ConfirmAllForm(forms.Form):
    up_to = IdField()
    offered = IdsField(required=False)
    unticked = IdsField(required=False)


class ClusterForm(PromisingForm):
    shown = IdsField()
    revisions = IdsField()
    as_of = IdField(required=False)
    copies = IdsField(required=False)
    others = forms.ChoiceField(choices=Rejection.choices, required=False)
    keep = IdField(required=False)
    suggested = IdField(required=False)


class GroupForm(PromisingForm):
    keep = IdField(required=False)
    products = IdsField(required=False)
    together = forms.BooleanField(required=False)
    decision = forms.ChoiceField(choices=Rejection.choices, required=False)


class HideForm(forms.Form):
    reason = forms.ChoiceField(choices=Offence.choices)
    note = forms.CharField(max_length=LONGEST_MESSAGE, required=False)
    block_photos = forms.BooleanField(required=False)


class OffenceFilterForm(forms.Form):
    q = forms.CharField(label=_("Title, SKU or merchant"), required=False, max_length=200, widget=forms.SearchInput)
    reason = forms.ChoiceField(label=_("Reason"), choices=[("", _("Any")), *Offence.choices], required=False)


class SecondLookShareForm(forms.Form):
    share = PercentField(label=_("Verdicts sent to a second person, %"))


def staff_choices() -> list[tuple[int, str]]:
    staff = get_user_model()._default_manager.filter(role__in=STAFF)
    return list(staff.order_by("username").values_list("pk", "username"))


class HistoryForm(forms.Form):
    q = forms.CharField(label=_("Title, SKU or merchant"), required=False, max_length=200, widget=forms.SearchInput)
    decision = forms.ChoiceField(label=_("Decision"), choices=[("", _("Any")), *Decision.choices], required=False)
    moderator = forms.TypedChoiceField(
        label=_("Moderator"),
        choices=lambda: [("", _("Anyone")), *staff_choices()],
        coerce=int,
        empty_value=None,
        required=False,
    )
    standing = forms.ChoiceField(label=_("State"), choices=[("", _("Any")), *Standing.choices], required=False)
    product = IdField(required=False, widget=forms.HiddenInput)


class ChangeForm(forms.Form):
    decision = forms.ChoiceField(choices=Decision.choices, required=False)


class PolicyForm(forms.Form):
    same_merchant = forms.ChoiceField(label=_("Duplicates of one merchant"), choices=Treatment.choices)
    cross_merchant = forms.ChoiceField(
        label=_("Duplicates of different merchants"),
        choices=Treatment.choices,
        help_text=_("Resellers rightly share a maker’s photos. “Hide” keeps whoever showed the photo first."),
    )


class RuleForm(forms.Form):
    min_score = PercentField(label=_("Confirm from a score of, %"), initial=99)
    kind = forms.ChoiceField(label=_("For"), choices=KINDS, required=False)


def author_choices() -> list[tuple[StrOrPromise, Any]]:
    rules = Rule.objects.order_by("-pk")[:MOST_RULES_OFFERED]
    return [
        ("", _("Choose…")),
        (_("Moderators"), [(f"user-{pk}", name) for pk, name in staff_choices()]),
        (_("Rules"), [(f"rule-{rule.pk}", retold(rule)) for rule in rules]),
    ]


def moment_field(label: StrOrPromise) -> forms.DateTimeField:
    return forms.DateTimeField(label=label, widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"))


class RevertForm(forms.Form):
    author = forms.ChoiceField(label=_("Verdicts of"), choices=author_choices)
    since = moment_field(_("From"))
    until = moment_field(_("To"))

    def clean_author(self) -> Any:
        kind, pk = self.cleaned_data["author"].split("-")
        return (Rule if kind == "rule" else get_user_model())._default_manager.get(pk=pk)

    def clean_until(self) -> Any:
        """The field holds minutes, and the last one counts in full."""
        until = self.cleaned_data["until"].replace(second=59, microsecond=999_999)
        if until < self.cleaned_data.get("since", until):
            raise forms.ValidationError(_("The period ends before it begins."))
        return until


class AppealForm(forms.Form):
    message = forms.CharField(
        label=_("Why is this not a duplicate?"), max_length=LONGEST_MESSAGE, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, *args: Any, is_duplicate: bool, **options: Any) -> None:
        super().__init__(*args, **options)
        if not is_duplicate:
            self.fields["message"].label = _("Why should it be shown again?")


class RulingForm(forms.Form):
    decision = forms.ChoiceField(choices=AppealDecision.choices)
    reply = forms.CharField(max_length=LONGEST_MESSAGE, required=False)
