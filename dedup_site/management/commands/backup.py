from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from dedup_site.backup.create import create_backup
from dedup_site.backup.terminal import reporting
from dedup_site.launcher import database


class Command(BaseCommand):
    help = "Saves the site's database, photos and models to one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, nargs="?", default=Path(), help="a new file, or a folder to put it in")

    def handle(self, *, file: Path, **options: Any) -> None:
        if settings.EMBEDDED_DATABASE and not settings.HOME.postgres.exists():
            raise CommandError(f"There is no site in {settings.DEDUP_HOME}. Is DEDUP_HOME right?")
        if file.is_dir():
            file /= f"dedup-{timezone.localtime():%Y-%m-%d-%H%M%S}.tar"
        if not file.parent.is_dir():
            raise CommandError(f"There is no folder {file.parent}.")
        with reporting("Backing up") as on_file, database.running():
            summary = create_backup(file, on_file)
        for name in summary.lost:
            self.stderr.write(f"Missing from the site's storage, and so from the backup: {name}")
        self.stdout.write(f"Saved {summary.listings:,} listings and {summary.files:,} files to\n{file}")
