import shlex
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from catalog.access import Role
from catalog.models import Merchant
from dedup_site.accounts.models import Scope, User
from dedup_site.accounts.services import WhichMerchant, create_account, generate_password, issue_token


class Command(BaseCommand):
    help = "Creates an account, and prints its password and, on the last line, an API token."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--role", required=True, choices=Role.values)
        parser.add_argument("--email", default="", help="where to send a password reset")
        parser.add_argument("--scope", default=Scope.FULL, choices=Scope.values, help="what the token may do")
        whose = parser.add_mutually_exclusive_group()
        whose.add_argument("--merchant", metavar="NAME", help="the existing merchant that the account is for")
        whose.add_argument("--new-merchant", action="store_true", help="make a new one although one has this name")

    def handle(self, *, name: str, role: str, scope: str, **options: Any) -> None:
        try:
            with transaction.atomic():
                user, note = self._account(name, role, options)
                _, secret = issue_token(user=user, name="Command line", scope=scope)
        except WhichMerchant as question:
            answers = f"--merchant {shlex.quote(question.namesakes[0].name)} or --new-merchant"
            raise CommandError(f"{question.message} Add {answers}.") from question
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        self.stdout.write(f"{note}\n{secret}")

    def _account(self, name: str, role: str, options: dict[str, Any]) -> tuple[User, str]:
        merchant = options["merchant"] and Merchant.objects.filter(name=options["merchant"]).first()
        if options["merchant"] and not merchant:
            raise CommandError(f"There is no merchant “{options['merchant']}”.")
        user = User.objects.filter(username__iexact=name).first()
        if user is None:
            password = generate_password()
            whose = {"merchant": merchant, "new_merchant": options["new_merchant"]}
            user = create_account(username=name, role=role, password=password, email=options["email"], **whose)
            return user, f"Created the {role} {user.username}.\nPassword: {password}\nAPI token:"
        if user.role != role:
            raise CommandError(f"{user.username} already exists, with the role {user.role}.")
        if not user.is_active:
            raise CommandError(f"{user.username} already exists, and is suspended.")
        if merchant and merchant.user_id != user.pk:
            raise CommandError(f"{user.username} already exists, and is not the account of {merchant.name}.")
        return user, f"{user.username} already exists, and keeps its password.\nA new API token:"
