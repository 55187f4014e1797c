from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from dedup_site.backup.restore import restore_backup
from dedup_site.backup.terminal import reporting


class Command(BaseCommand):
    help = "Loads a backup into an empty site. If the site is running, it pauses meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `dedup backup`")
        parser.add_argument("--replace", action="store_true", help="also if the site has data, which is then lost")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        with reporting("Restoring") as on_file:
            manifest = restore_backup(file, replace=replace, on_file=on_file)
        self.stdout.write(f"Restored {manifest['listings']:,} listings, as of {manifest['created_at']}.")
        self.stdout.write("Accounts, passwords and API tokens are those of the backup.")
