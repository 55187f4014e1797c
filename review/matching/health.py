from review.matching import snapshots
from review.matching.models import ModelVersion


def matcher_ready() -> bool:
    """Whether there is a live model, and an index that a process can open. The sweep provides both."""
    version = ModelVersion.objects.filter(is_active=True).first()
    return version is not None and snapshots.hot_length(version) <= snapshots.HOT_CAP
