"""What is logged. Receivers run inside the change's transaction, whichever page, call or command made it."""

from typing import Any

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from catalog.models import FeedImport, Merchant, Product, SavedFeed
from catalog.signals import absent_retiring, products_deleting
from dedup_site.accounts.models import ApiToken, User
from dedup_site.audit.models import Action, Entry
from dedup_site.audit.recording import changes, entry, record, watch
from dedup_site.models import MerchantDeletion
from review.moderation.models import Policy, Rule, Step, Takedown
from review.registry.models import ModelVersion
from review.retraining.models import Activation, Schedule, TrainingRun
from review.storefront.models import Webhook

watch(User, ["username", "email", "role", "is_active", "link_epoch"])
watch(Merchant, ["name", "user_id"])
watch(SavedFeed, ["url", "schedule", "at", "full_sync"])
watch(Step, ["undone_at"])
watch(Rule, ["is_on"])
watch(ModelVersion, ["threshold", "product_threshold", "audit_share"])
watch(Schedule, ["every_verdicts"])
watch(Webhook, ["url", "display_changes", "group_changes", "is_on", "secret_since"])

# Accounts


@receiver(post_save, sender=User)
def user_saved(instance: Any, created: bool, **_: Any) -> None:
    changed = changes(instance)
    if created:
        record(Action.USER_CREATED, instance, instance.pk, role=instance.role)
    elif instance._password is not None:  # Django clears it when it only renews a hash.
        record(Action.PASSWORD_SET, instance, instance.pk)
    if changed.pop("link_epoch", None):
        record(Action.LINK_MADE, instance, instance.pk)
    if changed:
        record(Action.USER_CHANGED, instance, instance.pk, **changed)


@receiver(user_logged_in)
def signed_in(user: User, **_: Any) -> None:
    record(Action.SIGNED_IN, user, user.pk, by=user)


@receiver(post_save, sender=SocialAccount)
def connected(instance: SocialAccount, created: bool, **_: Any) -> None:
    if created:
        record(Action.CONNECTED, instance.user, instance.user_id)


@receiver([post_save, pre_delete], sender=Authenticator)
def factor_changed(instance: Authenticator, created: bool | None = None, **_: Any) -> None:
    if instance.type == Authenticator.Type.TOTP and created is not False:
        record(Action.FACTOR_ADDED if created else Action.FACTOR_REMOVED, instance.user, instance.user_id)


@receiver([post_save, pre_delete], sender=ApiToken)
def token_changed(instance: ApiToken, created: bool | None = None, **_: Any) -> None:
    if created is not False:
        action = Action.TOKEN_CREATED if created else Action.TOKEN_REVOKED
        record(action, instance.user, instance.user_id, name=instance.name, ends_in=instance.hint, scope=instance.scope)


# The catalogue


@receiver(products_deleting)
def listings_deleted(product_ids: list[int], **_: Any) -> None:
    # A merchant's deletion is one entry, however many listings go with it.
    listings = Product.objects.filter(pk__in=product_ids, merchant__deletion=None).order_by("pk")
    rows = listings.values_list("pk", "title", "sku", "merchant", "merchant__name")
    Entry.objects.bulk_create(
        entry(Action.LISTING_DELETED, title, pk, merchants=[merchant_id], sku=sku, merchant=name)
        for pk, title, sku, merchant_id, name in rows
    )


@receiver(post_save, sender=FeedImport)
def import_started(instance: FeedImport, created: bool, **_: Any) -> None:
    if created:
        _record_import(Action.IMPORT_STARTED, instance, full_sync=instance.full_sync)


@receiver(absent_retiring)
def import_retiring(job: FeedImport, **_: Any) -> None:
    _record_import(Action.IMPORT_RETIRING, job, listings=job.to_retire)


def _record_import(action: Action, job: FeedImport, **details: object) -> None:
    whose = {"merchant": job.merchant.name} if job.merchant else {}
    record(action, job, job.pk, merchants=[job.merchant_id], **whose, **details)


@receiver(post_save, sender=SavedFeed)
def feed_saved(instance: SavedFeed, created: bool, **_: Any) -> None:
    changed = _without_passwords(instance)
    if created or changed:
        action = Action.FEED_CREATED if created else Action.FEED_CHANGED
        details = changed or {"schedule": instance.schedule, "full_sync": instance.full_sync}
        record(action, instance, instance.pk, merchants=[instance.merchant_id], **details)


@receiver(pre_delete, sender=SavedFeed)
def feed_deleted(instance: SavedFeed, **_: Any) -> None:
    record(Action.FEED_DELETED, instance, instance.pk, merchants=[instance.merchant_id])


@receiver(post_save, sender=Merchant)
def merchant_saved(instance: Merchant, **_: Any) -> None:
    if changed := changes(instance):
        record(Action.MERCHANT_CHANGED, instance, instance.pk, merchants=[instance.pk], **changed)


@receiver(post_save, sender=MerchantDeletion)
def merchant_doomed(instance: MerchantDeletion, **_: Any) -> None:
    record(Action.MERCHANT_DELETED, instance.merchant, instance.pk, merchants=[instance.pk])


# A deleted merchant is promised that their words go. Who did it, when, and to which id, stays.


@receiver(post_delete, sender=Merchant)
def forget_merchant(instance: Merchant, **_: Any) -> None:
    Entry.objects.filter(merchants__contains=[instance.pk]).update(subject="", details={})


@receiver(post_delete, sender=User)
def forget_account(instance: User, **_: Any) -> None:
    Entry.objects.filter(action__startswith="user.", subject_id=instance.pk).update(subject="", details={})
    Entry.objects.filter(actor_id=instance.pk).update(actor="", token="", address=None)


# Review


@receiver(post_save, sender=Step)
def step_saved(instance: Step, created: bool, **_: Any) -> None:
    told: dict[str, Any] = {"merchants": instance.quoted_merchants, "step": instance.action}
    if created and instance.action not in (Step.Action.HIDE, Step.Action.POLICY):  # These have their own entries.
        record(Action.STEP_TAKEN, instance, instance.pk, by=instance.user, **told)
    elif changes(instance):
        record(Action.STEP_UNDONE, instance, instance.pk, by=instance.undone_by, **told)


@receiver(post_save, sender=Takedown)
def listing_hidden(instance: Takedown, created: bool, **_: Any) -> None:
    if created:
        listing, by = instance.dossier, instance.step.user
        details: dict[str, object] = {"sku": listing.sku, "merchant": listing.merchant_name, "reason": instance.reason}
        if blocked := instance.step.blocked_photos.count():
            details["blocked_photos"] = blocked
        record(Action.LISTING_HIDDEN, listing, listing.product_id, merchants=[listing.merchant_id], by=by, **details)


@receiver(post_save, sender=Policy)
def policy_set(instance: Policy, **_: Any) -> None:
    earlier = Policy.objects.filter(pk__lt=instance.pk).order_by("-pk").first() or Policy()
    settings = ("same_merchant", "cross_merchant", "second_look_share")
    values = {name: {"from": getattr(earlier, name), "to": getattr(instance, name)} for name in settings}
    if changed := {name: value for name, value in values.items() if value["from"] != value["to"]}:
        record(Action.POLICY_CHANGED, "", instance.pk, **changed)


@receiver(post_save, sender=Rule)
def rule_saved(instance: Rule, created: bool, **_: Any) -> None:
    if created or changes(instance):
        record(Action.RULE_CREATED if created else Action.RULE_CHANGED, instance, instance.pk)


# Models


@receiver(post_save, sender=ModelVersion)
def model_saved(instance: ModelVersion, created: bool, **_: Any) -> None:
    if created and not instance.is_shipped:
        record(Action.MODEL_ADDED, instance, instance.pk)
    elif changed := changes(instance):
        record(Action.MODEL_CHANGED, instance, instance.pk, **changed)


@receiver(pre_delete, sender=ModelVersion)
def model_deleted(instance: ModelVersion, **_: Any) -> None:
    record(Action.MODEL_DELETED, instance, instance.pk)


@receiver(post_save, sender=Activation)
def model_activated(instance: Activation, created: bool, **_: Any) -> None:
    if created:
        record(Action.MODEL_ACTIVATED, instance.model, instance.model_id, forced=instance.is_forced)


@receiver(post_save, sender=TrainingRun)
def training_started(instance: TrainingRun, created: bool, **_: Any) -> None:
    if created and instance.options is not None:
        record(Action.TRAINING_STARTED, instance, instance.pk, kind=instance.kind)


@receiver(post_save, sender=Schedule)
def schedule_saved(instance: Schedule, created: bool, **_: Any) -> None:
    if changed := {"every_verdicts": {"from": None, "to": instance.every_verdicts}} if created else changes(instance):
        record(Action.SCHEDULE_CHANGED, **changed)


# The storefront


@receiver(post_save, sender=Webhook)
def webhook_saved(instance: Webhook, created: bool, **_: Any) -> None:
    if (changed := _without_passwords(instance)) or created:
        record(Action.WEBHOOK_CREATED if created else Action.WEBHOOK_CHANGED, instance, instance.pk, **changed)


@receiver(pre_delete, sender=Webhook)
def webhook_deleted(instance: Webhook, **_: Any) -> None:
    record(Action.WEBHOOK_DELETED, instance, instance.pk)


def _without_passwords(instance: SavedFeed | Webhook) -> dict[str, Any]:
    """Its changes, with each URL as the thing is named, since a whole one may hold a password."""
    changed = changes(instance)
    if "url" in changed:
        changed["url"] = {end: str(type(instance)(url=url)) for end, url in changed["url"].items()}
    return changed
