"""The private Postgres and Valkey. They listen only on Unix sockets inside the data folder."""

import os
import pwd
import shutil
import signal
import subprocess
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import psutil
import psycopg2
import redis

from dedup_site.home import Home
from dedup_site.launcher import programs
from dedup_site.launcher.errors import LaunchError
from dedup_site.launcher.supervisor import Service, Supervisor

POSTGRES_SETTINGS = (
    "listen_addresses=",
    "port=5432",
    "unix_socket_directories=.",
    "shared_buffers=256MB",
    "work_mem=16MB",
    "maintenance_work_mem=128MB",
    "random_page_cost=1.1",
    "default_toast_compression=lz4",  # The default spends 70 µs on a photo's features, and saves nothing.
)


def start_postgres(supervisor: Supervisor, extra_settings: Sequence[str] = ()) -> None:
    home = supervisor.home
    binaries = programs.install()
    if not home.postgres.exists():
        _create_cluster(binaries, home)
    data, options = _as_postgres_user(home.postgres)
    # After a power cut, the pid in these may be another program's, and Postgres would refuse to start.
    for stale in ("postmaster.pid", ".s.PGSQL.5432.lock"):
        _remove_if_stale(home.postgres / stale)
    settings = [f"--{setting}" for setting in (*POSTGRES_SETTINGS, *extra_settings)]
    command = [str(binaries / "postgres"), "-D", data, *settings]
    supervisor.start(Service("postgres", command, stop_signal=signal.SIGINT, grace=60, options=options))
    supervisor.wait_until(lambda: _ensure_database(home), "Postgres")


def start_valkey(supervisor: Supervisor, extra_arguments: Sequence[str] = ()) -> None:
    home = supervisor.home
    # Nothing is saved: work that the broker loses is found again in Postgres.
    arguments = ["--port", "0", "--unixsocket", home.valkey_socket.name, "--save", "", *extra_arguments]
    supervisor.start(Service("valkey", [programs.install() / "valkey-server", *arguments], options={"cwd": home.run}))
    supervisor.wait_until(lambda: _valkey_answers(home), "Valkey")


def _create_cluster(binaries: Path, home: Home) -> None:
    draft = home.postgres.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(mode=0o700)
    data, options = _as_postgres_user(draft)
    arguments = ["--username=dedup", "--auth=trust", "--encoding=UTF8", "--locale=C"]
    arguments += ["--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    result = subprocess.run([binaries / "initdb", "-D", data, *arguments], capture_output=True, text=True, **options)
    if result.returncode:
        raise LaunchError(f"Could not create the database in {home.postgres}:\n{result.stderr}")
    draft.rename(home.postgres)


def _as_postgres_user(folder: Path) -> tuple[str, dict[str, Any]]:
    """Returns the name by which Postgres can reach the folder, and how to start it."""
    options: dict[str, Any] = {"cwd": folder, "env": {"PATH": os.defpath, "LC_ALL": "C"}}
    if os.geteuid() != 0:
        return str(folder), options
    # Postgres refuses to run as root. Its stand-in may not pass through the folders above, but it can start inside.
    nobody = pwd.getpwnam("nobody")
    if folder.stat().st_uid != nobody.pw_uid:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, nobody.pw_uid, nobody.pw_gid, follow_symlinks=False)
    return "/proc/self/cwd", options | {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _remove_if_stale(lock_file: Path) -> None:
    with suppress(FileNotFoundError, ValueError, psutil.Error):
        owner = psutil.Process(int(lock_file.read_text().partition("\n")[0]))
        # A killed Postgres keeps its pid until its new parent collects it, which some take seconds to do.
        if owner.name() != "postgres" or owner.status() == psutil.STATUS_ZOMBIE:
            lock_file.unlink()


def _ensure_database(home: Home) -> bool:
    try:
        connection = psycopg2.connect(host=str(home.postgres_socket_folder), port=5432, user="dedup", dbname="postgres")
    except psycopg2.OperationalError:
        return False
    connection.autocommit = True
    with closing(connection), connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_database WHERE datname = 'dedup'")
        if not cursor.rowcount:
            cursor.execute("CREATE DATABASE dedup")
    return True


def _valkey_answers(home: Home) -> bool:
    try:
        with redis.from_url(home.valkey_url) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
