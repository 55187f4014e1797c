"""Imports run in the background: the file is staged in Postgres, then saved in batches that survive a restart."""
