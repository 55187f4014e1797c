"""A real site on servers such as a provider runs: the oldest Postgres, a broker behind TLS, and an SMTP server."""

import email
import email.policy
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import psycopg2
import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from dedup_site.backup import postgres
from dedup_site.backup.archive import BackupError
from dedup_site.home import Home
from dedup_site.launcher import preflight, programs
from dedup_site.launcher import servers as private
from dedup_site.launcher.errors import LaunchError
from dedup_site.launcher.supervisor import Service, Supervisor
from ml.photos.decoding import encode_jpeg
from ml.samples import draw
from tests.support.site import Site, wait_until

OLDEST_POSTGRES = ("postgresql 15.*",)
IMPATIENT = {"DEDUP_WEB_SILENCE_SECONDS": "3"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def run_sql(url, *statements):
    with closing(psycopg2.connect(url, user="provider")) as connection:
        connection.autocommit = True
        cursor = connection.cursor()
        for statement in statements:
            cursor.execute(statement)
        return cursor.description and cursor.fetchall()


def start_postgres(supervisor, data):
    """The site's role may create tables, and owns neither the database nor what else is in it."""
    binaries, port, options = programs.install(OLDEST_POSTGRES), free_port(), {"cwd": data}
    if os.geteuid() == 0:
        shutil.chown(data, "nobody")
        options["user"] = "nobody"
    cluster = ["--username=provider", "--auth=trust", "--locale=C.UTF-8", "--no-sync"]
    subprocess.run([binaries / "initdb", "-D", data, *cluster], check=True, capture_output=True, **options)
    command = [binaries / "postgres", "-D", data, "-F", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
    supervisor.start(Service("postgres", command, stop_signal=signal.SIGINT, options=options))
    is_ready = [binaries / "pg_isready", "--quiet", "-h", "127.0.0.1", "-p", str(port)]
    supervisor.wait_until(lambda: not subprocess.run(is_ready).returncode, "Postgres")
    url = f"postgres://shop@127.0.0.1:{port}/postgres"
    run_sql(url, "CREATE ROLE shop LOGIN", "GRANT CREATE ON SCHEMA public TO shop")
    run_sql(url, "CREATE EXTENSION pg_stat_statements", "CREATE SCHEMA provider CREATE TABLE backups ()")
    return url


def start_broker(supervisor, certificate):
    certificate.private_key_and_cert_chain_pem.write_to_path(pem := supervisor.home.run / "broker.pem")
    tls = ["--tls-cert-file", str(pem), "--tls-key-file", str(pem), "--tls-auth-clients", "no"]
    private.start_valkey(supervisor, ["--bind", "127.0.0.1", "--tls-port", str(port := free_port()), *tls])
    return f"rediss://127.0.0.1:{port}/0"


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


def start_mail(stack, certificate, inbox):
    certificate.configure_cert(context := ssl.create_default_context(ssl.Purpose.CLIENT_AUTH))
    server = Controller(
        inbox,
        "127.0.0.1",
        free_port(),
        tls_context=context,
        require_starttls=True,
        auth_required=True,
        authenticator=lambda *given: AuthResult(success=tuple(given[-1]) == (b"shop", b"p@ss")),
    )
    server.start()
    stack.callback(server.stop)
    return f"smtp+tls://shop:p%40ss@127.0.0.1:{server.port}"


@pytest.fixture(scope="module")
def provider(tmp_path_factory):
    folder, authority, inbox = tmp_path_factory.mktemp("provider"), trustme.CA(), Inbox()
    authority.cert_pem.write_to_path(trusted := folder / "authority.pem")
    certificate = authority.issue_cert("127.0.0.1")
    with TemporaryDirectory() as data, Supervisor(Home(folder / "servers")) as supervisor, ExitStack() as stack:
        environment = {
            "DATABASE_URL": start_postgres(supervisor, data),
            "BROKER_URL": start_broker(supervisor, certificate),
            "EMAIL_URL": start_mail(stack, certificate, inbox),
            "SSL_CERT_FILE": str(trusted),
        }
        yield SimpleNamespace(environment=environment, inbox=inbox, trusted=trusted)


@pytest.fixture(scope="module")
def site(provider, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site") / "home", environment=provider.environment | IMPATIENT) as site:
        site.add_user("ann", "merchant")
        yield site


@pytest.mark.parametrize(("host", "knows_authority"), [("127.0.0.1", False), ("localhost", True)])
def test_a_worker_refuses_a_broker_whose_certificate_is_not_right(provider, tmp_path, host, knows_authority):
    url = provider.environment["BROKER_URL"].replace("127.0.0.1", host)
    url += f"?ssl_ca_certs={provider.trusted}" * knows_authority
    given = {"BROKER_URL": url, "DJANGO_SETTINGS_MODULE": "dedup_site.settings", "CELERY_SKIP_CHECKS": "1"}
    environment = Site(tmp_path / "home", environment=given).environment
    command = [sys.executable, "-m", "celery", "--app=dedup_site.celery", "purge", "--force"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "certificate verify failed" in result.stderr


def test_a_password_link_arrives_by_email(site, provider, page):
    site.python(
        "from dedup_site.accounts.models import User; User.objects.filter(username='ann').update(email='a@b.example')"
    )
    page.goto(f"{site.url}/password/")
    page.fill("[name=email]", "a@b.example")
    page.keyboard.press("Enter")
    [message] = wait_until(lambda: provider.inbox, "the email")
    assert message["To"] == "a@b.example"
    page.goto(re.search(r"http\S+", message.get_content())[0])
    site.passwords["ann"] = "a new and long password"
    for name in "new_password1", "new_password2":
        page.fill(f"[name={name}]", site.passwords["ann"])
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.context.clear_cookies()
    site.sign_in(page, "ann")
    assert page.url.endswith("/listings/")


def test_a_stalled_upload_is_dropped(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as client:
        client.sendall(b"POST /api/v1/products/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nhalf")
        assert client.recv(1) == b""


def test_listings_are_checked_backed_up_and_restored(site, provider, tmp_path):
    def add(sku):
        photo = encode_jpeg(draw("mug", "red", 0))
        site.api("ann").post("/api/v1/products/", {"sku": sku, "title": "Café"}, files={"images": photo})

    def states():
        return {row["sku"]: row["status"] for row in site.api("ann").all("/api/v1/products/?q=cafe")}

    add("first"), add("copy")
    wait_until(lambda: states().get("copy") == "in_review", "the check")
    site.run("backup", tmp_path / "backup.tar")
    add("later")
    site.run("restore", tmp_path / "backup.tar", "--replace")
    assert set(states()) == {"first", "copy"}
    assert "insecure" not in (site.home / "logs/worker-uploads.log").read_text()
    others = "SELECT to_regclass('provider.backups')::text, to_regclass('pg_stat_statements')::text"
    assert run_sql(provider.environment["DATABASE_URL"], others) == [("backups", "pg_stat_statements")]


def test_a_backup_of_an_outside_database_needs_no_download_if_the_programs_are_there(settings, monkeypatch):
    def offline(packages):
        raise LaunchError("set DATABASE_URL") from OSError("no network")

    binaries = programs.install()
    settings.EMBEDDED_DATABASE = False
    monkeypatch.setattr(programs, "install", offline)
    monkeypatch.setenv("PATH", f"{binaries}{os.pathsep}{os.environ['PATH']}")
    assert postgres.Client.at_least(16) == postgres.Client(binaries, programs.POSTGRES)
    with pytest.raises(BackupError, match=r"PostgreSQL 99 or later on the PATH.*no network"):
        postgres.Client.at_least(99)


@pytest.mark.parametrize(("region", "named"), [("eu-west-1", ["eu-west-1"]), ("us-east-1", [])])
def test_a_bucket_is_created_in_its_region(settings, monkeypatch, region, named):
    class NoBuckets(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.wfile.write(b"HTTP/1.0 404 Not Found\r\n\r\n")

        def do_PUT(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")

    bodies = []
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    with HTTPServer(("127.0.0.1", 0), NoBuckets) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        options = {"bucket_name": "dedup", "region_name": region, "access_key": "key", "secret_key": "secret"}
        options["endpoint_url"] = f"http://127.0.0.1:{server.server_port}"
        settings.STORAGES = {"default": {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}}
        preflight.create_missing_bucket()
        server.shutdown()
    assert [re.findall("<LocationConstraint>(.*?)<", body) for body in bodies] == [named]
