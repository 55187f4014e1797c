"""`dedup scan` and `import dedup`. They join the catalogue's readers to the matcher, and need no database."""
