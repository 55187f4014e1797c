"""Proofs take minutes, so a plain `pytest` leaves them out. Name one to run it: `pytest tests/proofs/faults.py`."""

from pathlib import Path

import pytest

from tests.stored_format.tiny_model import write_tiny_model


@pytest.fixture(scope="session")
def hooked(tmp_path_factory):
    """The environment that loads hooks/ into a site. No process of any proof may call an outside host."""
    calls = tmp_path_factory.mktemp("hooks") / "outside-calls"
    calls.touch()
    yield {"PYTHONPATH": str(Path(__file__).with_name("hooks")), "PROOF_OUTSIDE_CALLS": str(calls)}
    assert calls.read_text() == ""


@pytest.fixture(scope="session")
def predictable(tmp_path_factory, hooked):
    """As `hooked`, with a stand-in model whose scores do not depend on the order in which photos arrive."""
    folder = tmp_path_factory.mktemp("tiny") / "model"
    write_tiny_model(folder)
    return hooked | {"PROOF_MODEL": str(folder)}
