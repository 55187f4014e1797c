from review.index import snapshots
from review.registry.models import ModelVersion


def matcher_ready() -> bool:
    """Whether there is a live model, and an index that a process can open. The sweep provides both."""
    version = ModelVersion.objects.filter(is_active=True).first()
    return version is not None and all(
        snapshots.hot_length(version, lens) <= snapshots.HOT_CAP for lens in version.logs
    )
