from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from dedup_site.audit.models import Action, Entry

COLUMNS = ["id", "at", "action", "actor", "actor_id", "via", "token", "address", "subject", "subject_id", "details"]
DAYS = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))]


class Search(forms.Form):
    """For the page, the API and the export."""

    q = forms.CharField(label=_("Words"), required=False, max_length=200, widget=forms.SearchInput)
    actor = forms.CharField(label=_("User"), required=False)
    action = forms.ChoiceField(label=_("Action"), required=False, choices=[("", _("Any")), *Action.choices])
    since = forms.DateField(label=_("From"), required=False, validators=DAYS, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label=_("To"), required=False, validators=DAYS, widget=forms.DateInput({"type": "date"}))

    def entries(self) -> QuerySet[Entry]:
        """Newest first."""
        asked, found = self.cleaned_data, Entry.objects.order_by("-pk")
        for word in asked["q"].split():
            found = found.filter(Q(subject__icontains=word) | Q(actor__icontains=word) | Q(details__icontains=word))
        conditions = {
            "actor__iexact": asked["actor"],
            "action": asked["action"],
            "at__gte": asked["since"] and _start_of(asked["since"]),
            "at__lt": asked["until"] and _start_of(asked["until"] + timedelta(days=1)),
        }
        return found.filter(**{lookup: value for lookup, value in conditions.items() if value})


def _start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))


def rows(entries: QuerySet[Entry]) -> Iterator[list[object]]:
    for entry in entries.iterator(5000):
        written = {"at": entry.at.isoformat(timespec="seconds"), "details": entry.details_text}
        yield [written.get(column, getattr(entry, column)) for column in COLUMNS]
