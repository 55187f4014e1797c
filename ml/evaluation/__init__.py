"""Measures a duplicate finder on labelled photos."""
