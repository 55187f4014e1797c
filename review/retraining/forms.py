from django import forms
from django.utils.translation import gettext_lazy as _

from review.retraining import labels

LOWEST_THRESHOLD, HIGHEST_THRESHOLD = 0.05, 0.99
LONGEST_SCHEDULE = 10**9


class RunForm(forms.Form):
    depth = forms.ChoiceField(
        choices=[
            ("head", _("Quick: minutes, from stored features")),
            ("tower", _("Deep: fine-tunes the tower too, and reads every photo again")),
        ],
        widget=forms.RadioSelect,
        label=_("Kind of run"),
    )


class ScheduleForm(forms.Form):
    every_verdicts = forms.IntegerField(
        required=False,
        min_value=labels.FEWEST,
        max_value=LONGEST_SCHEDULE,
        label=_("New verdicts between quick runs"),
        help_text=_("Leave it empty for no automatic runs. A run’s model still waits for you to activate it."),
    )


class ThresholdForm(forms.Form):
    same_photo_threshold = forms.FloatField(min_value=LOWEST_THRESHOLD, max_value=HIGHEST_THRESHOLD)
    same_product_threshold = forms.FloatField(min_value=LOWEST_THRESHOLD, max_value=HIGHEST_THRESHOLD)


class AuditForm(forms.Form):
    percent = forms.FloatField(
        min_value=0,
        max_value=100,
        label=_("Spot checks, in percent"),
        help_text=_("Of the pairs just under the threshold, how many are mixed into the queue from now on."),
    )


class ImportForm(forms.Form):
    file = forms.FileField(label=_("A model's folder, as a ZIP"), widget=forms.FileInput({"accept": ".zip"}))
