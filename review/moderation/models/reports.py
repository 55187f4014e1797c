from django.db import models


class QueueSample(models.Model):
    """The queue's size, once an hour."""

    hour = models.DateTimeField(unique=True)
    pending = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.pending} pending at {self.hour}"


class Report(models.Model):
    """The dashboard's figures. A large site reads them from here instead of counting on each visit."""

    figures = models.JSONField()
    made_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Report of {self.made_at}"
