"""Turns verdicts into better models, and lets an admin judge, activate and roll back each one."""
