"""Times `dedup backup` and `dedup restore` on a running site, as its catalogue of real photos grows."""

import tempfile
from pathlib import Path

from benchmarks import harness, photos


def main() -> None:
    parser = harness.options(__doc__)
    parser.add_argument("--counts", type=int, nargs="+", default=[2000, 20_000])
    arguments = harness.parse(parser)
    for count in arguments.counts:
        with harness.new_site() as site, tempfile.TemporaryDirectory() as scratch:
            site.run("import", photos.ordinary(arguments.shared, arguments.data, count))
            file = Path(scratch, "backup")
            saving = harness.seconds_of(site.run, "backup", file)
            restoring = harness.seconds_of(site.run, "restore", file, "--replace")
            figures = f"{saving:.1f} s for {file.stat().st_size / 1e6:.0f} MB; restored in {restoring:.1f} s"
            harness.report(f"Backup of {count:,} listings", figures)


if __name__ == "__main__":
    main()
