"""Keeps the planner's statistics in step with a large import. Autovacuum would be a minute or more behind."""

from django.db import connection

_FEWEST_PAGES, _GROWTH = 2, 2


def refresh() -> None:
    """Of the tables that have doubled since they were last analysed, so that the work grows only as they do."""
    with connection.cursor() as cursor:
        cursor.execute(
            """SELECT oid::regclass::text FROM pg_class
               WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace
               AND pg_relation_size(oid) / current_setting('block_size')::int > greatest(%s * relpages, %s)""",
            [_GROWTH, _FEWEST_PAGES],
        )
        if tables := [name for [name] in cursor.fetchall()]:
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {', '.join(tables)}")
