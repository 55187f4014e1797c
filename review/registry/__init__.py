"""Model versions and their folders."""
