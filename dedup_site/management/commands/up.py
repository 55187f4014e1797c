import os
import signal
import socket
import time
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from dedup_site.launcher import database, preflight, servers, services
from dedup_site.launcher.errors import LaunchError
from dedup_site.launcher.supervisor import STOP_SIGNALS, Supervisor
from dedup_site.operations import self_check, workers
from dedup_site.tasks import check_a_sample
from review.index.health import matcher_ready

SECONDS_FOR_THE_MATCHER = 90


class Command(BaseCommand):
    help = "Starts the site, and keeps it running until Ctrl-C."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: loopback)")
        parser.add_argument("--only", choices=["web", "workers"], help="run one part, on one of several machines")
        parser.add_argument("--print-logs", action="store_true", help="write logs here instead of in the data folder")

    def handle(self, *, host: str, port: int, only: str | None, print_logs: bool, **options: Any) -> None:
        if only and (settings.EMBEDDED_DATABASE or settings.EMBEDDED_BROKER):
            raise CommandError("--only is for machines that share a site: set DATABASE_URL and BROKER_URL.")
        if only == "web" and not os.environ.get("DEDUP_SECRET_KEY"):
            self.say("DEDUP_SECRET_KEY is not set, so a sign-in on this machine will not hold on another web server.")
        for number in STOP_SIGNALS:
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Respect nohup.
                signal.signal(number, _stop)
        try:
            with Supervisor(settings.HOME, log_to_files=not print_logs) as supervisor, ExitStack() as stack:
                stack.callback(_ignore_stop_signals)
                listener = None if only == "workers" else stack.enter_context(_listen(host, port))
                self.start(supervisor, listener, with_workers=only != "web")
                self.watch(supervisor)
        except LaunchError as error:
            raise CommandError(error) from error
        except KeyboardInterrupt:
            if only != "web":
                workers.forget_those_here()
            self.say("Stopped.")

    def start(self, supervisor: Supervisor, listener: socket.socket | None, *, with_workers: bool) -> None:
        self.say(f"Starting, with data in {settings.DEDUP_HOME}")
        if settings.EMBEDDED_DATABASE:
            servers.start_postgres(supervisor)
        if settings.EMBEDDED_BROKER:
            servers.start_valkey(supervisor)
        preflight.check_broker()
        database.migrate()
        preflight.check_storage()
        password = database.create_first_admin()
        if listener:
            listener.listen()
            supervisor.start(services.web(listener))
            self.say(f"\n  Address   {settings.SITE_URL or _address_of(listener)}")
        if password:
            self.say(f"  User      {database.FIRST_ADMIN}\n  Password  {password}   (shown only this once)")
        if with_workers:
            workers.forget_those_here()
            for service in services.workers():
                supervisor.start(service)
            supervisor.wait_until(workers.all_here_are_up, "the workers")
            self.wait_for_matcher(supervisor)
        connection.close()
        self.say("\nReady. Press Ctrl-C to stop.")

    def wait_for_matcher(self, supervisor: Supervisor) -> None:
        deadline = time.monotonic() + SECONDS_FOR_THE_MATCHER
        supervisor.wait_until(lambda: matcher_ready() or time.monotonic() > deadline, "the matcher")
        if not matcher_ready():
            self.say("\nThe matcher is still building its index. Uploads are saved, and checked when it is done.")
            return
        check_a_sample.delay()
        supervisor.wait_until(lambda: self_check.last_fault() is not None or time.monotonic() > deadline, "a check")
        if fault := self_check.last_fault():
            self.say(f"\nPhotos cannot be checked: {fault}")

    def watch(self, supervisor: Supervisor) -> None:
        while True:
            time.sleep(0.5)
            if supervisor.pause_if_asked():
                self.say("The web server and the workers were restarted for a restore.")
            for name in supervisor.restart_dead():
                self.say(f"{name} stopped and was started again. See {supervisor.log_of(name)}")
            supervisor.trim_logs()

    def say(self, text: str) -> None:
        with suppress(OSError):  # A closed terminal or a full disk must not stop the site.
            self.stdout.write(text)
            self.stdout.flush()


def _listen(host: str, port: int) -> socket.socket:
    """The launcher holds the port, so that requests wait instead of failing while the web server restarts."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise LaunchError(f"Cannot listen on {host}, port {port}: {error}. Choose another with --port.") from error
    return listener


def _address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _stop(*_: object) -> None:
    _ignore_stop_signals()
    raise KeyboardInterrupt


def _ignore_stop_signals() -> None:
    """A second Ctrl-C must not cut the tidying short."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
