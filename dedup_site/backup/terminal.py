from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn

from dedup_site.backup.archive import BackupError
from dedup_site.launcher.errors import LaunchError


@contextmanager
def reporting(activity: str) -> Iterator[Callable[[], None]]:
    """Counts files on the terminal, and turns expected failures into a message."""
    console = Console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.description}: {task.completed:,} files")
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(activity, total=None)
            yield lambda: progress.advance(task)
    except (BackupError, LaunchError, OSError) as error:
        raise CommandError(error) from error
