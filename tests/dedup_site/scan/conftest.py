import csv

import pytest

from dedup_site.scan.command import main
from ml.photos.decoding import encode_jpeg


@pytest.fixture
def write(tmp_path):
    """Writes photos by name, or a table from its rows."""

    def write(name, content):
        path = tmp_path / name
        if isinstance(content, dict):
            path.mkdir(parents=True, exist_ok=True)
            for file, pixels in content.items():
                (path / file).write_bytes(encode_jpeg(pixels))
        else:
            with path.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(content)
        return path

    return write


@pytest.fixture
def run(capsys):
    """The command's pairs, and what it said."""

    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, errors = capsys.readouterr()
        return [(row["a"], row["b"]) for row in csv.DictReader(out.splitlines())], errors

    return run
