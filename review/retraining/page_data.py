"""Shapes stored results for the pages."""

from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from catalog.retelling import retold
from ml.evaluation.charts import line_chart, precision_recall_chart
from ml.evaluation.comparison import Change, Contest
from review.moderation.models import Verdict
from review.retraining.models import Assessment, TrainingRun

PAIRS_SHOWN = 24


@dataclass(frozen=True)
class Trial:
    """One of an assessment's two sets of pairs."""

    pairs: int
    duplicates: int
    changes: list[Change]
    chart: SafeString
    fixed: int
    broken: int
    errors: dict[str, list[int]]  # For each kind, the old model's and the new one's.


@dataclass(frozen=True)
class ChangedPair:
    verdict: Verdict
    before: float
    after: float


def trials(assessment: Assessment) -> dict[str, Trial]:
    """One of the first stored format has none on listings."""
    return {name: _trial(assessment, name) for name in assessment.TRIALS if name in assessment.changes}


def _trial(assessment: Assessment, name: str) -> Trial:
    contest = Contest(**getattr(assessment, name))
    (before, after), (fixed, broken) = contest.curves(), contest.fixed_and_broken()
    return Trial(
        len(contest.truths),
        sum(contest.truths),
        [Change(*change) for change in assessment.changes[name]],
        mark_safe(
            precision_recall_chart(
                {_("New"): after, _("Old"): before},
                x_name=_("Recall"),
                y_name=_("Precision"),
                label=_("Precision against recall for the new model and the old"),
            )
        ),
        len(fixed),
        len(broken),
        dict(zip((_("False flags"), _("Missed")), contest.errors(), strict=True)),
    )


def changed_pairs(assessment: Assessment) -> dict[str, list[ChangedPair]]:
    contest = Contest(**assessment.verdicts)
    shown = {}
    for heading, rows in zip((_("Fixed"), _("Broken")), contest.fixed_and_broken(), strict=True):
        row_of = {assessment.verdict_ids[row]: row for row in rows}
        # The join leaves out photos that were deleted since.
        verdicts = Verdict.objects.labels().filter(pk__in=row_of).select_related("low_photo", "high_photo")
        shown[heading] = [
            ChangedPair(verdict, contest.before[row_of[verdict.pk]], contest.after[row_of[verdict.pk]])
            for verdict in verdicts.order_by("pk")[:PAIRS_SHOWN]
        ]
    return shown


def loss_charts(run: TrainingRun) -> dict[str, SafeString]:
    charts = {}
    for stage, points in sorted(run.losses.items(), key=lambda item: run.log.find(item[0])):  # JSONB keeps no order.
        steps, losses = zip(*points, strict=True)
        last_step = run.total if stage == run.stage else steps[-1]
        name = retold(stage)
        chart = line_chart(
            {name: (steps, losses)},
            pgettext("training", "Step"),
            _("Loss"),
            x_end=last_step,
            y_end=max(losses) or 1,
            label=_("Loss against step for %(name)s") % {"name": name},
        )
        charts[stage] = mark_safe(chart)
    return charts
