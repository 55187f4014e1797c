from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from catalog.access import Role
from dedup_site.accounts.models import User
from dedup_site.accounts.services import create_account, generate_password, issue_token


class Command(BaseCommand):
    help = "Creates an account, and prints its password and, on the last line, an API token."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", required=True, choices=Role.values)
        parser.add_argument("--email", default="", help="where to send a password reset")

    def handle(self, *, name: str, role: str, email: str, **options: Any) -> None:
        user = User.objects.filter(username__iexact=name).first()
        if user is None:
            password = generate_password()
            try:
                user = create_account(username=name, role=role, password=password, email=email)
            except ValidationError as error:
                raise CommandError(" ".join(error.messages)) from error
            self.stdout.write(f"Created the {role} {user.username}.\nPassword: {password}\nAPI token:")
        elif user.role != role:
            raise CommandError(f"{user.username} already exists, with the role {user.role}.")
        elif not user.is_active:
            raise CommandError(f"{user.username} already exists, and is suspended.")
        else:
            self.stdout.write(f"{user.username} already exists, and keeps its password.\nA new API token:")
        self.stdout.write(issue_token(user=user, name="Command line")[1])
