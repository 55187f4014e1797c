"""Runs Postgres's own programs on the site's database, of which the site need only own its tables."""

import os
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.db import connection
from psycopg2.extensions import make_dsn

from dedup_site.backup.archive import BackupError
from dedup_site.launcher import programs
from dedup_site.launcher.errors import LaunchError

# A session should not come back to life, and index snapshots are rebuilt from the vectors.
LEFT_OUT = ("django_session", "review_indexsnapshot")
FIRST_WITH_ZSTD = 16
_DROP_OUR_TABLES = b"""
DO $$ DECLARE name regclass; BEGIN
  FOR name IN SELECT oid FROM pg_class WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema)::regnamespace
    AND pg_has_role(relowner, 'USAGE') AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE format('DROP TABLE %s CASCADE', name); END LOOP;
END $$;
"""


@dataclass(frozen=True)
class Client:
    folder: Path
    version: int

    @classmethod
    def at_least(cls, version: int) -> Client:
        """A Postgres of the user's own is served by the programs on the PATH, if they are new enough."""
        if not settings.EMBEDDED_DATABASE and all(found := list(map(shutil.which, ("pg_dump", "pg_restore", "psql")))):
            said = subprocess.run([str(found[0]), "--version"], capture_output=True, text=True).stdout
            if (number := re.search(r"\d+", said)) and int(number[0]) >= version:
                return cls(Path(str(found[0])).parent, int(number[0]))
        fetched = max(version, programs.POSTGRES)
        try:
            packages = programs.SERVERS if fetched == programs.POSTGRES else (f"postgresql {fetched}.*",)
            return cls(programs.install(packages), fetched)
        except LaunchError as error:
            if settings.EMBEDDED_DATABASE:
                raise
            raise BackupError(
                f"Put pg_dump, pg_restore and psql of PostgreSQL {version} or later on the PATH."
                f" They could not be fetched from conda-forge: {error.__cause__}"
            ) from error

    @classmethod
    def for_backup(cls) -> Client:
        return cls.at_least(max(connection.pg_version // 10_000, FIRST_WITH_ZSTD))  # type: ignore[attr-defined]

    def dump(self, snapshot: str, target: IO[bytes]) -> None:
        """Writes the site's schema as the transaction that exported `snapshot` sees it."""
        arguments = ["--format=custom", "--compress=zstd:1", f"--snapshot={snapshot}", f'--schema="{schema()}"']
        arguments += [f"--exclude-table-data={table}" for table in LEFT_OUT]
        result = subprocess.run(**self._connected("pg_dump", *arguments), stdout=target, stderr=subprocess.PIPE)
        if result.returncode:
            raise BackupError(f"The database could not be dumped: {result.stderr.decode(errors='replace')}")

    def replace_database(self, dump_file: Path) -> None:
        """In one transaction, so that a failure leaves the database as it was."""
        to_sql = [self.folder / "pg_restore", "--no-owner", "--no-privileges", f"--schema={schema()}", "--file=-"]
        client = self._connected("psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1")
        with (
            tempfile.TemporaryFile("w+") as errors,
            subprocess.Popen(list(map(str, [*to_sql, dump_file])), stdout=subprocess.PIPE, stderr=errors) as script,
        ):
            psql = subprocess.Popen(**client, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=errors)
            assert psql.stdin and script.stdout
            with suppress(BrokenPipeError):  # psql has met an error, and says which.
                psql.stdin.write(b"SET client_min_messages = error; BEGIN;" + _DROP_OUR_TABLES)
                _copy_for_any_server(script.stdout, psql.stdin)
                psql.stdin.write(b"" if script.wait() else b"COMMIT; ANALYZE;\n")
            psql.communicate()
            if psql.returncode or script.wait():
                errors.seek(0)
                raise BackupError(f"The database could not be restored: {errors.read()}")

    def _connected(self, program: str, *arguments: str) -> dict[str, Any]:
        parameters = connection.get_connection_params()
        parameters.pop("cursor_factory", None)
        password = parameters.pop("password", "")  # Not on the command line, which other users can read.
        command = [self.folder / program, "--no-password", f"--dbname={make_dsn(**parameters)}", *arguments]
        return {"args": command, "env": os.environ | ({"PGPASSWORD": password} if password else {})}


def schema() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_schema")
        return str(cursor.fetchone()[0])


def _copy_for_any_server(script: IO[bytes], target: IO[bytes]) -> None:
    """The script begins by turning off every timeout that its own version has. An older server knows fewer."""
    for line in script:
        if timeout := re.fullmatch(rb"SET (\w+_timeout) = 0;\n", line):
            line = b"SELECT set_config(name, '0', false) FROM pg_settings WHERE name = '%s';\n" % timeout[1]
        target.write(line)
        if line.startswith(b"CREATE "):
            break
    shutil.copyfileobj(script, target)
