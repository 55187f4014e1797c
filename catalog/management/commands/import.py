import signal
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Any

from django.core.management import BaseCommand, CommandError
from django.db.models import Count
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from catalog.feeds.archives import folder_files, is_photo
from catalog.feeds.reader import check_size, read_feed
from catalog.feeds.rows import FeedError
from catalog.imports.downloads import PROBLEM_COLUMNS, problem_rows
from catalog.imports.services import packed, retire_absent, start_import
from catalog.limits import MAX_MERCHANT_NAME
from catalog.models import FeedImport, Merchant, Status
from catalog.services import merchant_named
from catalog.spreadsheets import csv_text

DEFAULT_MERCHANT = "Marketplace"
PROBLEMS_SHOWN = 20
POLL_SECONDS = 0.1


class Command(BaseCommand):
    help = "Imports a shop export, a ZIP or a folder of photos into the running site, and waits until it is checked."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE_OR_FOLDER")
        parser.add_argument("--merchant", metavar="NAME", help="whose products these are (default: each row says)")
        parser.add_argument("--full-sync", action="store_true", help="retire the listings that the file does not name")
        parser.add_argument("--retire-many", action="store_true", help="with --full-sync: even if unusually many")
        parser.add_argument("--problems", type=Path, metavar="CSV", help="write every problem to this file")

    def handle(self, *args: Any, **options: Any) -> None:
        for number in (signal.SIGTERM, signal.SIGHUP):  # As for Ctrl-C, so that a half-packed folder is deleted.
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
        columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        with Progress(*columns, console=Console(stderr=True)) as progress:
            try:
                job = self._start(options["path"], options["merchant"], options["full_sync"], progress)
            except FeedError as error:
                raise CommandError(f"{options['path']}: {error}") from error
            except OSError as error:
                raise CommandError(f"{error.filename or options['path']}: {error.strerror}") from error
            except KeyboardInterrupt:
                raise CommandError("Stopped before the import began.") from None
            try:
                _follow(job, options["retire_many"], progress)
            except KeyboardInterrupt:
                raise CommandError(f"The site goes on with the import: see {job.get_absolute_url()}") from None
        self._report(job, options["problems"])

    def _start(self, path: Path, merchant_name: str | None, full_sync: bool, progress: Progress) -> FeedImport:
        with self._as_one_file(path, progress) as file:
            # Reading the header here refuses a wrong file before it is copied.
            if not read_feed(file).names_merchants and not merchant_name:
                merchant_name = DEFAULT_MERCHANT
            merchant = self._merchant(merchant_name) if merchant_name else None
            return start_import(file, name=path.resolve().name, merchant=merchant, full_sync=full_sync)

    def _as_one_file(self, path: Path, progress: Progress) -> AbstractContextManager[IO[bytes]]:
        """Workers may be on other machines, so a folder travels as a ZIP."""
        if path.is_dir():
            folder, paths = path, list(folder_files(path))
        else:
            with path.open("rb") as file:
                if not is_photo(path.name, file):
                    check_size(file)
                    return path.open("rb")
            folder, paths = path.parent, [path]

        def members() -> Iterator[tuple[str, IO[bytes]]]:
            for member in progress.track(paths, description="Packing"):
                try:
                    file = member.open("rb")
                except OSError as error:
                    self.stderr.write(f"{member}: skipped ({error.strerror})")
                    continue
                with file:
                    yield f"folder/{member.relative_to(folder).as_posix()}", file

        return packed(members())

    def _merchant(self, name: str) -> Merchant:
        if len(name) > MAX_MERCHANT_NAME:
            raise CommandError(f"A merchant's name may have at most {MAX_MERCHANT_NAME} characters.")
        merchant = Merchant.objects.filter(user__username=name).first() or Merchant.objects.filter(name=name).first()
        if merchant is None:
            self.stderr.write(f"Creating the merchant {name}, with no login.", style_func=str)
        return merchant or merchant_named(name)

    def _report(self, job: FeedImport, problems_file: Path | None) -> None:
        for problem in job.problems.order_by("pk")[:PROBLEMS_SHOWN]:
            place = [problem.file, f"row {problem.row}" if problem.row else "", problem.sku]
            self.stderr.write(f"{', '.join(filter(None, place))}: {problem.cause}", style_func=str)
        if problems_file:
            with problems_file.open("w", encoding="utf-8", newline="") as file:
                file.writelines(csv_text(PROBLEM_COLUMNS, problem_rows(job)))
        elif job.problem_count > PROBLEMS_SHOWN:
            self.stderr.write(f"All {job.problem_count:,} problems are at {job.get_absolute_url()}", style_func=str)
        if job.error:
            raise CommandError(job.error)
        self.stdout.write(
            f"{job.format}: {job.created:,} new, {job.updated:,} updated, {job.unchanged:,} unchanged,"
            f" {job.retired:,} retired. {job.failed:,} without a usable photo, {job.skipped_rows:,} rows skipped."
        )
        counts = job.catalogue().filter(revised_at__gte=job.started_at).values_list("status").annotate(Count("pk"))
        for status, count in counts.order_by("status"):
            self.stdout.write(f"{Status(status).label}: {count:,}")
        if job.to_retire:
            raise CommandError(
                f"{job.to_retire:,} listings are absent from the file, and were not retired. If that is right,"
                f" confirm it at {job.get_absolute_url()} or import again with --retire-many."
            )


def _follow(job: FeedImport, retire_many: bool, progress: Progress) -> None:
    saving = progress.add_task("Saving", total=None)
    while job.is_running:
        time.sleep(POLL_SECONDS)
        job.refresh_from_db()
        progress.update(saving, total=job.total, completed=job.processed)
        if job.to_retire and retire_many:
            retire_absent(job)
            job.refresh_from_db()
    if job.error:
        return
    checking = progress.add_task("Checking", total=job.total)
    pending = job.catalogue().filter(status=Status.PENDING, revised_at__lte=job.finished_at)
    while True:
        left = pending.count()
        progress.update(checking, completed=max(0, job.processed - left))
        if not left:
            return
        time.sleep(POLL_SECONDS + left / 20_000)  # Counting costs more while many are left.
