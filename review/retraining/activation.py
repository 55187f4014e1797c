"""Decides whether a model may go live, and takes it there."""

from celery import current_app
from django.db import transaction
from django.utils.translation import gettext as _

from ml.evaluation.comparison import Outcome
from review.moderation.errors import Refusal
from review.moderation.ledger.log import User
from review.registry import versions
from review.registry.models import ModelVersion
from review.retraining import jobs, switching
from review.retraining.models import Activation, Assessment


def current_assessment(model: ModelVersion) -> Assessment | None:
    """A comparison with a model that is no longer live says nothing about a switch now."""
    return model.assessments.filter(against__is_active=True).order_by("-pk").first()


def objection(model: ModelVersion) -> Refusal | None:
    """Why activating the model takes an override. Going back to one that has been live needs no comparison."""
    if model.is_active:
        return None
    assessment = current_assessment(model)
    if assessment and assessment.outcome == Outcome.WORSE:
        return Refusal(_("This model did worse than the live one."), "worse_model")
    if not assessment and not model.activated_at:
        return Refusal(_("This model has not been compared with the one that is live now."), "not_compared")
    return None


def waiting_gain() -> Assessment | None:
    """The latest comparison that found a model better than the live one, if that model has never been live."""
    better = Assessment.objects.filter(against__is_active=True, outcome=Outcome.BETTER, model__activated_at=None)
    return better.select_related("model").order_by("-pk").first()


def rollback_target() -> ModelVersion | None:
    """Of the models that are older than the live one, the last that was live."""
    older = ModelVersion.objects.filter(pk__lt=versions.active().pk).exclude(activated_at=None)
    previous = older.order_by("-activated_at").first()
    return previous if previous and not objection(previous) else None


def request_activation(model: ModelVersion, user: User, *, force: bool = False) -> Activation:
    versions.active()  # A new site registers its first model here.
    if not force and (refusal := objection(model)):
        raise refusal
    activation = Activation.objects.create(model=model, user=user, is_forced=force)
    transaction.on_commit(current_app.signature("review.retraining.tasks.activate").delay)
    return activation


@transaction.atomic
def follow_upgrade() -> None:
    """A site that ran the model of an earlier release moves to this one's. One that has its own keeps it."""
    if (shipped := versions.register_if_upgraded()) and versions.active().is_shipped:
        request_activation(shipped, None, force=True)


def carry_out(activation: Activation) -> None:
    # Another model may have gone live while this one waited.
    if not activation.is_forced and (refusal := objection(activation.model)):
        raise refusal
    switching.activate(activation.model, lambda done, total: jobs.save(activation, done=done, total=total))
