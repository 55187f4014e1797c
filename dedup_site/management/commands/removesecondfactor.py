from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from dedup_site.accounts.models import User
from dedup_site.accounts.services import remove_second_factor


class Command(BaseCommand):
    help = "Removes an account's second factor, for someone who has lost it and their recovery codes."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *, name: str, **options: Any) -> None:
        if not (user := User.objects.filter(username__iexact=name).first()):
            raise CommandError(f"There is no account {name}.")
        remove_second_factor(user)
        self.stdout.write(f"{user.username} now has no second factor.")
