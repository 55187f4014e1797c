"""Matching over files, with no database."""
