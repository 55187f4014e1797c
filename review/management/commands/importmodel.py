from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from review.retraining import transfer


class Command(BaseCommand):
    help = "Adds a model's folder to the running site, and queues its comparison with the live model."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)
        parser.add_argument("--name", help="default: the folder's name")

    def handle(self, folder: Path, name: str | None, **_: Any) -> None:
        folder = folder.resolve()
        try:
            model = transfer.import_folder(folder, name or folder.name)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        self.stdout.write(f"Imported “{model.name}”. Activate it on the Training page. Its id is:\n{model.pk}")
