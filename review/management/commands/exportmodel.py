import shutil
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from review.registry import versions
from review.registry.models import ModelVersion


class Command(BaseCommand):
    help = "Copies a model of the running site to a new folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)
        parser.add_argument("--model", type=int, metavar="ID", help="default: the live model")

    def handle(self, folder: Path, model: int | None, **_: Any) -> None:
        version = versions.active() if model is None else ModelVersion.objects.filter(pk=model).first()
        if version is None:
            raise CommandError(f"There is no model {model}.")
        try:
            shutil.copytree(versions.local_folder(version), folder)
        except OSError as error:
            raise CommandError(f"Cannot write {folder}: {error.strerror or error}.") from error
        self.stdout.write(f"Wrote “{version.name}” to {folder}.")
