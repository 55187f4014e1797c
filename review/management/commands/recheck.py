from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from review.matching import jobs
from review.moderation.intake import checks


class Command(BaseCommand):
    help = "Gives photos that were set aside another try, once the cause is mended."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--all", action="store_true", help="check every other listing again too")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Listings with photos that were set aside, now queued: {checks.retry_set_aside()}")
        if options["all"]:
            jobs.recheck_catalogue()
            self.stdout.write("Every other listing is queued too.")
