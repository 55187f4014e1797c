"""A real `dedup up` in a data folder of its own, for tests, proofs and benchmarks."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urljoin

import psutil
import requests

from dedup_site.home import Home
from dedup_site.launcher import ledger

REPOSITORY = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(REPOSITORY / "manage.py"))
SITE_VARIABLES = ("DEDUP_", "S3_", "PINECONE_", "DATABASE_URL", "BROKER_URL", "EMAIL_URL")


def wait_until(condition, what="the condition", timeout=180, pause=0.2):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what}")
        time.sleep(pause)
    return value


class Api(requests.Session):
    """Takes paths, such as "/api/v1/products/"."""

    def __init__(self, site, token=None):
        super().__init__()
        self.site = site
        self.trust_env = False
        if token:
            self.headers["Authorization"] = f"Token {token}"

    def request(self, method, url, **options):
        options.setdefault("timeout", 120)
        return super().request(method, urljoin(self.site.url, url), **options)

    def all(self, url):
        """Every row of a paged list."""
        rows = []
        while url:
            response = self.get(url)
            response.raise_for_status()
            rows += response.json()["results"]
            url = response.json()["next"]
        return rows


class Site:
    def __init__(self, home, *arguments, environment=None, command=MANAGE, **popen_options):
        self.home = Path(home)
        self.arguments = arguments
        self.command = command
        self.popen_options = popen_options
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(SITE_VARIABLES)}
        self.environment |= {"DEDUP_HOME": str(home), "DEDUP_SIGLIP": "off", **(environment or {})}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # A dozen processes would each compile everything.
        self.url = None
        self.port = 0
        self.process = None
        self.tokens = {}
        self.passwords = {}
        self._output = self.home.with_name(f"{self.home.name}.out")

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def output(self):
        return self._output.read_text()

    def start(self):
        """Returns when the site is ready. A restart keeps the port."""
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*self.command, "up", f"--port={self.port}", *self.arguments],
                env=self.environment,
                stdout=output,
                stderr=subprocess.STDOUT,
                **self.popen_options,
            )
        try:
            wait_until(lambda: "Ready." in self.output or self.process.poll() is not None, "dedup up", timeout=600)
            if self.process.poll() is not None:
                raise RuntimeError(f"dedup up failed:\n{self.output}")
        except BaseException:
            self.stop()
            raise
        if address := re.search(r"Address +(http://[^:]+:(\d+))", self.output):
            self.url, self.port = address[1], int(address[2])
        if password := re.search(r"Password +(\S+)", self.output):
            self.passwords["admin"] = password[1]
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(timeout=120)

    def run(self, *arguments, check=True):
        """Runs a `dedup` command on this site."""
        command = [*self.command, *map(str, arguments)]
        result = subprocess.run(command, env=self.environment, capture_output=True, text=True, **self.popen_options)
        if check and result.returncode:
            raise RuntimeError(f"dedup {arguments[0]} failed:\n{result.stdout}{result.stderr}")
        return result

    def python(self, code):
        """Runs code in the site's Django shell, and returns what it printed."""
        return self.run("shell", "--no-imports", "--command", code).stdout.strip()

    def add_user(self, name, role):
        output = self.run("adduser", name, "--role", role).stdout
        self.tokens[name] = output.splitlines()[-1]
        if password := re.search(r"Password: (\S+)", output):
            self.passwords[name] = password[1]
        return self.api(name)

    def api(self, name=None):
        return Api(self, self.tokens[name] if name else None)

    def sign_in(self, page, name):
        page.goto(self.url)
        page.fill("[name=username]", name)
        page.fill("[name=password]", self.passwords[name])
        with page.expect_navigation():
            page.get_by_role("button", name="Sign in").click()

    def service(self, name):
        """The process of "web", "postgres", "valkey", "scheduler" or "worker-<queue>"."""
        entries = ledger.read(Home(self.home).ledger)
        return psutil.Process(next(entry.pid for entry in entries if entry.name == name))

    def processes(self):
        return psutil.Process(self.process.pid).children(recursive=True)
