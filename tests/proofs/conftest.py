"""Proofs take minutes, so a plain `pytest` leaves them out. Name one to run it: `pytest tests/proofs/faults.py`."""

from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def hooked(tmp_path_factory):
    """The environment that loads hooks/ into a site. No process of any proof may call an outside host."""
    calls = tmp_path_factory.mktemp("hooks") / "outside-calls"
    calls.touch()
    yield {"PYTHONPATH": str(Path(__file__).with_name("hooks")), "PROOF_OUTSIDE_CALLS": str(calls)}
    assert calls.read_text() == ""
