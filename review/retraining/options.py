"""What the API can choose for a run."""

from dataclasses import fields
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from ml.training.settings import Settings

_TOOLKIT = {field.name: field for field in fields(Settings)}
DEFAULTS: dict[str, Any] = {
    "depth": "head",
    **{name: _TOOLKIT[name].default for name in ("loss", "miner", "mine_every", "int8")},
    "epochs": 10,
    "distil": False,
}


def _toolkit_choice(name: str, label: str, help_text: str) -> forms.ChoiceField:
    choices = [(choice, choice) for choice in _TOOLKIT[name].metadata["choices"]]
    return forms.ChoiceField(choices=choices, label=label, help_text=help_text)


class Options(forms.Form):
    depth = forms.ChoiceField(
        choices=[
            ("head", "Quick: refit the head and the pair scorer"),
            ("neck", "Deep: train all but the tower's body"),
            ("tower", "Deep: fine-tune the whole tower"),
        ],
        help_text="A deep run reads every catalogue photo again. The choices below are for deep runs.",
    )
    loss = _toolkit_choice("loss", "Loss", "InfoNCE uses the whole batch; the others take one negative per pair.")
    miner = _toolkit_choice(
        "miner", "Negative in a batch", "Which negative the triplet, contrastive and BCE losses take."
    )
    mine_every = forms.IntegerField(
        min_value=0, max_value=1000, label="Mine mistakes every", help_text="Epochs between searches; 0 for none."
    )
    epochs = forms.IntegerField(min_value=1, max_value=1000)
    int8 = _toolkit_choice("int8", "Int8 export", "After training (post), or with quantisation-aware training (aware).")
    distil = forms.BooleanField(required=False, label="Distil the live model into a compact tower")

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if chosen.get("depth") == "head":
            for name in [name for name, value in chosen.items() if value != DEFAULTS[name]]:
                self.add_error(name, _("This takes a deep run: choose the depth “neck” or “tower”."))
        elif chosen.get("distil") and chosen.get("depth") != "tower":
            self.add_error("distil", _("A new, compact tower must be trained whole: choose the depth “tower”."))
        return chosen
