from datetime import datetime, time
from typing import Any
from urllib.parse import urlsplit

from dateutil import rrule
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from catalog.access import Role, has_role
from catalog.models.imports import FeedImport
from catalog.models.products import Merchant, own_merchant


class SavedFeedQuerySet(models.QuerySet["SavedFeed"]):
    def visible_to(self, user: Any) -> SavedFeedQuerySet:
        return self if has_role(user, Role.ADMIN) else self.filter(merchant=own_merchant(user))


class SavedFeed(models.Model):
    """A file at a URL, which is imported on a schedule."""

    class Schedule(models.TextChoices):
        DAILY = "daily", _("Every day")
        HOURLY = "hourly", _("Every hour")
        WEEKLY = "weekly", _("Every Monday")
        PAUSED = "paused", _("Paused")

    # None for the operator's, in which each row names its merchant.
    merchant = models.ForeignKey(Merchant, models.CASCADE, null=True, blank=True, related_name="saved_feeds")
    saved_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    url = models.CharField("URL", max_length=2000)
    schedule = models.CharField(max_length=10, choices=Schedule, default=Schedule.DAILY)
    at = models.TimeField(default=time(3), help_text="In the site's time zone. An hourly feed takes the minutes.")
    full_sync = models.BooleanField(default=False, help_text="Retire the listings that the file does not name.")
    next_run_at = models.DateTimeField(null=True, blank=True, db_index=True)
    last_run = models.ForeignKey(FeedImport, models.SET_NULL, null=True, blank=True, related_name="+")
    mailed_at = models.DateTimeField(null=True, blank=True)

    objects = SavedFeedQuerySet.as_manager()

    def __str__(self) -> str:
        """Without the password or token that the URL may hold."""
        parts = urlsplit(self.url)
        return f"{parts.hostname}{parts.path}"

    def get_absolute_url(self) -> str:
        return reverse("catalog:feed", args=[self.pk])

    def run_after(self, moment: datetime) -> datetime | None:
        if self.schedule == self.Schedule.PAUSED:
            return None
        return rrule.rrule(
            rrule.HOURLY,
            dtstart=timezone.localtime(moment).replace(minute=0, second=0, microsecond=0),
            byweekday=rrule.MO if self.schedule == self.Schedule.WEEKLY else None,
            byhour=None if self.schedule == self.Schedule.HOURLY else self.at.hour,
            byminute=self.at.minute,
        ).after(moment)
