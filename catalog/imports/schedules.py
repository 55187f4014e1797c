"""Saved feeds: imports them when they are due, and tells a person of a run that went wrong."""

from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog.access import Role, has_role
from catalog.imports.fetching import prepared
from catalog.imports.services import queue_import
from catalog.mailing import letters
from catalog.models import FeedImport, Merchant, SavedFeed, own_merchant

MAX_FEEDS = 20  # Of one merchant, or of the operator.
BETWEEN_EMAILS = timedelta(hours=20)  # One a day, whenever in the hour the run ends.


@transaction.atomic
def save_feed(feed: SavedFeed, **changes: Any) -> SavedFeed:
    """A new URL is imported at once, while there is a person to answer its questions."""
    if feed.pk:
        feed = _locked(feed)
    is_new = not feed.pk or changes.get("url", feed.url) != feed.url
    for name, value in changes.items():
        setattr(feed, name, value)
    try:
        prepared(feed.url)
    except ValueError:
        raise ValidationError({"url": _("Enter a web address that starts with https://")}) from None
    list(Merchant.objects.filter(pk=feed.merchant_id or 0).select_for_update(no_key=True))
    others = list(SavedFeed.objects.filter(merchant=feed.merchant).exclude(pk=feed.pk))
    if len(others) >= MAX_FEEDS:
        raise ValidationError(_("At most %(limit)s feeds can be saved. Delete one first.") % {"limit": MAX_FEEDS})
    if any(other.url == feed.url for other in others):
        raise ValidationError({"url": _("This feed is saved already.")})
    if others and any(one.full_sync for one in (feed, *others)):
        raise ValidationError(
            _("A feed of the whole catalogue must be the only one, or it would retire the others' listings.")
        )
    feed.next_run_at = feed.run_after(timezone.now())
    feed.save()
    if is_new and feed.next_run_at:
        _run(feed)
    return feed


@transaction.atomic
def run_now(feed: SavedFeed) -> FeedImport:
    feed = _locked(feed)
    if feed.last_run and feed.last_run.is_running:
        raise ValidationError(_("This feed is being imported already."))
    return _run(feed)


def run_due_feeds() -> None:
    """A run that is still going takes the next one's place. Runs that were missed are made up once."""
    due = SavedFeed.objects.filter(next_run_at__lte=timezone.now()).select_for_update(skip_locked=True, no_key=True)
    while True:
        with transaction.atomic():
            if (feed := due.order_by("next_run_at").first()) is None:
                return
            feed.next_run_at = feed.run_after(timezone.now())
            feed.save(update_fields=["next_run_at"])
            is_suspended = feed.merchant and feed.merchant.user and not feed.merchant.user.is_active
            if not is_suspended and not (feed.last_run and feed.last_run.is_running):
                _run(feed)


def _locked(feed: SavedFeed) -> SavedFeed:
    if found := SavedFeed.objects.select_for_update(no_key=True).filter(pk=feed.pk).first():
        return found
    raise ValidationError(_("This feed has been deleted."))


def _run(feed: SavedFeed) -> FeedImport:
    # Answers that hold for no other file still hold for this feed's next.
    answers = {
        key: one for key, one in (feed.last_run.answers if feed.last_run else {}).items() if not one["is_general"]
    }
    feed.last_run = job = queue_import(
        name=str(feed),
        url=feed.url,
        merchant=feed.merchant,
        started_by=feed.saved_by,
        full_sync=feed.full_sync,
        saved_feed=feed,
        answers=answers,
        is_reported=False,
    )
    feed.save(update_fields=["last_run"])
    return job


def troubled_feeds(user: Any) -> list[SavedFeed]:
    """Those that this person answers for, whose last run went wrong."""
    own = Q(merchant=None) | Q(saved_by=user) if has_role(user, Role.ADMIN) else Q(merchant=own_merchant(user))
    feeds = SavedFeed.objects.filter(own, next_run_at__isnull=False).select_related("last_run").order_by("-pk")
    return [feed for feed in feeds[: 10 * MAX_FEEDS] if feed.last_run and feed.last_run.trouble][:3]


def report_runs() -> None:
    ended = FeedImport.objects.filter(is_reported=False).exclude(status=FeedImport.Status.RUNNING)
    for pk in list(ended.values_list("pk", flat=True)):
        with transaction.atomic():  # An email that cannot be sent is tried again.
            if job := ended.select_for_update(skip_locked=True, no_key=True).filter(pk=pk).first():
                job.store(is_reported=True)
                if job.trouble and job.saved_feed and settings.MAILERS:
                    _mail(job.saved_feed, job)


def _mail(feed: SavedFeed, job: FeedImport) -> None:
    people = [feed.saved_by, feed.merchant.user if feed.merchant else None]
    context = {"job": job, "site_url": settings.SITE_URL}
    written = letters(
        people, lambda: (_("Your dedup feed needs attention"), render_to_string("catalog/feed_trouble.txt", context))
    )
    if written and not (feed.mailed_at and feed.mailed_at > timezone.now() - BETWEEN_EMAILS):
        for letter in written:
            with suppress(SMTPRecipientsRefused):  # That would never pass, and would keep the others waiting.
                letter.send()
        SavedFeed.objects.filter(pk=feed.pk).update(mailed_at=timezone.now())
