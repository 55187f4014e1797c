"""Runs Postgres's own programs on the site's database."""

import os
import subprocess
import tempfile
from pathlib import Path
from typing import IO, Any

from django.db import connection
from psycopg2.extensions import make_dsn

from dedup_site.backup.archive import BackupError
from dedup_site.launcher import programs

# A session should not come back to life, and index snapshots are rebuilt from the vectors.
LEFT_OUT = ("django_session", "review_indexsnapshot")


def dump(snapshot: str, target: IO[bytes]) -> None:
    """Writes the database as the transaction that exported `snapshot` sees it."""
    arguments = ["--format=custom", "--compress=zstd:1", "--no-owner", "--no-privileges", f"--snapshot={snapshot}"]
    arguments += [f"--exclude-table-data={table}" for table in LEFT_OUT]
    result = subprocess.run(**_connected("pg_dump", *arguments), stdout=target, stderr=subprocess.PIPE)
    if result.returncode:
        raise BackupError(f"The database could not be dumped: {result.stderr.decode(errors='replace')}")


def replace_database(dump_file: Path) -> None:
    """In one transaction, so that a failure leaves the database as it was."""
    to_sql = [str(programs.install() / "pg_restore"), "--no-owner", "--no-privileges", "--file=-", str(dump_file)]
    client = _connected("psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1")
    with tempfile.TemporaryFile("w+") as errors:
        psql = subprocess.Popen(**client, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors, bufsize=0)
        assert psql.stdin
        psql.stdin.write(b"SET client_min_messages = error; BEGIN; DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n")
        failed = subprocess.run(to_sql, stdout=psql.stdin, stderr=errors).returncode
        psql.communicate(b"" if failed else b"COMMIT; ANALYZE;\n")
        if failed or psql.returncode:
            errors.seek(0)
            raise BackupError(f"The database could not be restored: {errors.read()}")


def _connected(program: str, *arguments: str) -> dict[str, Any]:
    parameters = connection.get_connection_params()
    parameters.pop("cursor_factory", None)
    password = parameters.pop("password", "")  # Not on the command line, which other users can read.
    command = [programs.install() / program, "--no-password", f"--dbname={make_dsn(**parameters)}", *arguments]
    return {"args": command, "env": os.environ | ({"PGPASSWORD": password} if password else {})}
