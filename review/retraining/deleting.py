"""Deletes a model that is not in use, with its files, vectors and index."""

from django.db.models import Q
from django.utils.translation import gettext as _

from catalog.locks import Lock, holding, locked_transaction
from review.index import snapshots
from review.index.models import PhotoFeatures
from review.matching.models import BlockedFeatures
from review.moderation.errors import Refusal
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining.models import Job, TrainingRun


def objection(model: ModelVersion) -> Refusal | None:
    if model.is_active:
        return Refusal(_("The live model cannot be deleted."), "model_in_use")
    if versions.is_shipped_now(model):
        return Refusal(_("This model comes with the program, and cannot be deleted."), "model_in_use")
    # A run compares with the model that was live when it began, and a switch takes vectors from the one before.
    unfinished = TrainingRun.objects.filter(status__in=Job.UNFINISHED)
    is_busy = (
        unfinished.filter(Q(model=model) | Q(base=model)).exists()
        or model.activations.filter(status__in=Job.UNFINISHED).exists()
        or (model.activated_at and (unfinished.exists() or versions.active().due))
    )
    return Refusal(_("A run or a switch still needs this model. Try again later."), "model_in_use") if is_busy else None


def delete_model(model: ModelVersion) -> None:
    """Verdicts keep its number, and the runs that trained it stay in the list."""
    with (
        holding(Lock.BUILD, model.pk, wait=False) as is_idle,
        holding(Lock.COMPACTION, model.pk, wait=False) as is_free,
    ):
        if not (is_idle and is_free):
            raise Refusal(_("An index is being built. Try again later."), "model_in_use")
        with locked_transaction(Lock.MODELS):
            # The row's lock makes a new run or activation of it either seen here, or wait and fail.
            if not (current := ModelVersion.objects.select_for_update().filter(pk=model.pk).first()):
                return
            if refusal := objection(current):
                raise refusal
            snapshots.discard_all(current)
            current.activations.all().delete()
            current.runs.filter(options__isnull=True).delete()
            current.runs.update(model=None)
            TrainingRun.objects.filter(base=current).update(base=None)
            current.delete()
            if not ModelVersion.objects.filter(trunk_id=current.trunk_id).exists():
                PhotoFeatures.objects.filter(trunk_id=current.trunk_id).delete()
                BlockedFeatures.objects.filter(trunk_id=current.trunk_id).delete()
        versions.delete_files_unless_used(current.fingerprint)
