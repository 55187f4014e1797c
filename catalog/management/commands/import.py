import signal
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db.models import Count
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from catalog.feeds.archives import folder_files, is_clutter, is_photo
from catalog.feeds.questions import COLUMNS, ENCODING, FOLDER_LAYOUTS, ROLES, Question, Reply, Unanswered
from catalog.feeds.reader import Source, check_size
from catalog.feeds.rows import FeedError
from catalog.imports import previews
from catalog.imports.answers import remembered
from catalog.imports.downloads import PROBLEM_COLUMNS, problem_rows
from catalog.imports.services import answer_import, packed, retire_absent, start_import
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
        answers = parser.add_argument_group("answers, for a file that leaves a doubt")
        answers.add_argument("--encoding", default="", help="of text and ZIP names that are not UTF-8, such as gb18030")
        answers.add_argument(
            "--column", action="append", default=[], metavar="NAME=ROLE", help=f"may be repeated: {', '.join(ROLES)}"
        )
        answers.add_argument("--folders", default="", choices=FOLDER_LAYOUTS, help="what one listing is")
        answers.add_argument("--yes", action="store_true", help="accept the guess for the rest")
        answers.add_argument("--preview", action="store_true", help="ask even if the file is certain, or was answered")

    def handle(self, *args: Any, **options: Any) -> None:
        for number in (signal.SIGTERM, signal.SIGHUP):  # As for Ctrl-C, so that a half-packed folder is deleted.
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, signal.default_int_handler)
        columns = "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        with Progress(*columns, console=Console(stderr=True)) as progress:
            try:
                job = self._start(options, progress)
            except FeedError as error:
                raise CommandError(f"{options['path']}: {error}") from error
            except OSError as error:
                raise CommandError(f"{error.filename or options['path']}: {error.strerror}") from error
            except KeyboardInterrupt:
                raise CommandError("Stopped before the import began.") from None
            try:
                _follow(job, options, progress)
            except ValidationError as error:
                raise CommandError(" ".join(error.messages)) from error
            except KeyboardInterrupt:
                raise CommandError(f"The site goes on with the import: see {job.get_absolute_url()}") from None
        if waiting := previews.question_of(job):
            self.stderr.write("\n".join(_spelled_out(waiting[0])), style_func=str)
            raise CommandError(f"The import needs an answer, and nothing is saved. See it at {job.get_absolute_url()}")
        self._report(job, options["problems"])

    def _start(self, options: dict[str, Any], progress: Progress) -> FeedImport:
        path, merchant_name = options["path"], options["merchant"]
        columns = {name: role for name, _, role in (text.rpartition("=") for text in options["column"])}
        reply = Reply(options["encoding"], columns, options["folders"])
        with self._as_one_file(path, progress) as file:
            # Reading the header here refuses a wrong file before it is copied.
            if not _names_merchants(file, reply) and not merchant_name:
                merchant_name = DEFAULT_MERCHANT
            return start_import(
                file,
                name=path.resolve().name,
                merchant=self._merchant(merchant_name) if merchant_name else None,
                full_sync=options["full_sync"],
                reply=reply,
                preview=options["preview"],
            )

    def _as_one_file(self, path: Path, progress: Progress) -> AbstractContextManager[IO[bytes]]:
        """Workers may be on other machines, so a folder travels as a ZIP."""
        if path.is_dir():
            # Its own name may be a product's, unless it is one that would hide it in the ZIP.
            name = path.resolve().name
            folder, top, paths = (
                path,
                "files/" if not name or is_clutter(name) else f"{name}/",
                list(folder_files(path)),
            )
        else:
            with path.open("rb") as file:
                if not is_photo(path.name, file):
                    check_size(file)
                    return path.open("rb")
            folder, top, paths = path.parent, "", [path]

        def members() -> Iterator[tuple[str, IO[bytes]]]:
            for member in progress.track(paths, description="Packing"):
                try:
                    file = member.open("rb")
                except OSError as error:
                    self.stderr.write(f"{member}: skipped ({error.strerror})")
                    continue
                with file:
                    yield f"{top}{member.relative_to(folder).as_posix()}", file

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
            + (f" {job.not_on_sale:,} not on sale." if job.not_on_sale else "")
        )
        counts = job.catalogue().filter(revised_at__gte=job.started_at).values_list("status").annotate(Count("pk"))
        for status, count in counts.order_by("status"):
            self.stdout.write(f"{Status(status).label}: {count:,}")
        if job.to_retire:
            raise CommandError(
                f"{job.to_retire:,} listings are absent from the file, and were not retired. If that is right,"
                f" confirm it at {job.get_absolute_url()} or import again with --retire-many."
            )
        if job.trouble:
            raise CommandError(job.trouble)


def _names_merchants(file: IO[bytes], reply: Reply) -> bool:
    """The site asks the questions. Until then a guess will do, and an English heading reads alike in Latin-1."""

    def ask(question: Question) -> Any:
        return reply.to(question) or remembered(None, question) or question.guess or "latin-1"

    try:
        with Source(file, ask) as source:
            return source.feed().names_merchants
    except Unanswered:
        return False


def _spelled_out(question: Question) -> Iterator[str]:
    yield str(Unanswered(question))
    if question.kind == COLUMNS:
        for column in previews.columns_of(question, question.guess):
            yield f"  {column['name']} = {column['role']}   ({', '.join(column['examples'])})"
        yield "The first listings would be:"
        for row in previews.first_listings(question, question.guess)[0]:
            yield f"  {row.sku}: {row.details.get('title', '')} (photos: {len(row.photos)})"
        yield "Import again with --yes if that is right, or with --column NAME=ROLE for each column that is wrong."
        return
    yield "Import again with one of these:"
    for choice in question.choices:
        if question.kind == ENCODING:
            yield f"  --encoding {choice['value']:10} {choice['text'][:80]}"
        else:
            skus, replaced = (", ".join(one["sku"] for one in choice[name]) for name in ("listings", "replaced"))
            yield f"  --folders {choice['value']:9} {choice['label']}. {choice['count']:,} in all: {skus}"
            if replaced:
                yield f"{'':22}It replaces photos of {choice['replaced_count']:,}: {replaced}"


def _follow(job: FeedImport, options: dict[str, Any], progress: Progress) -> None:
    saving = progress.add_task("Saving", total=None)
    while job.is_running:
        time.sleep(POLL_SECONDS)
        job.refresh_from_db()
        progress.update(saving, total=job.total, completed=job.processed)
        if job.to_retire and options["retire_many"]:
            retire_absent(job)
            job.refresh_from_db()
        elif options["yes"] and (waiting := previews.question_of(job)) and _is_guess_all(waiting[0], job):
            answer_import(job, Reply())
            job.refresh_from_db()
    if job.error or job.needs_answer:
        return
    checking = progress.add_task("Checking", total=job.total)
    pending = job.catalogue().filter(status=Status.PENDING, revised_at__lte=job.finished_at)
    while True:
        left = pending.count()
        progress.update(checking, completed=max(0, job.processed - left))
        if not left:
            return
        time.sleep(POLL_SECONDS + left / 20_000)  # Counting costs more while many are left.


def _is_guess_all(question: Question, job: FeedImport) -> bool:
    """An encoding is never guessed, and a column that the user misspelled is not passed over."""
    return question.kind != ENCODING and not (question.kind == COLUMNS and Reply(**job.reply).strangers(question))
