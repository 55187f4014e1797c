"""Runs every benchmark in turn, each in a process of its own."""

import subprocess
import sys
import time
from pathlib import Path

from benchmarks import harness

WITHOUT_PHOTOS = ("feed_size", "verdicts")  # They take neither --shared nor --data.
QUICK = {
    "retraining": ["--cases", "verdicts"],
    "scan": ["--counts", "500", "2000", "--large", "200"],
    "import_rate": ["--count", "1000", "--large", "200"],
    "chores": ["--count", "500"],
    "backup": ["--counts", "500"],
    "scale": ["--size", "30000", "--queries", "30", "--repeats", "3"],
    "feed_size": ["--rows", "10000"],
    "false_flags": ["--counts", "1000"],
    "storefront": ["--count", "300", "--queries", "20"],
    "toolkit": ["--parts", "int8"],
}


def main() -> int:
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    names = [path.stem for path in modules if 'if __name__ == "__main__":' in path.read_text()]
    names.remove("training_pool")  # It measures nothing.
    names.remove("real_size")  # It needs photos of its own.
    parser = harness.options(__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--quick", action="store_true", help="smaller inputs, to see that everything runs")
    parser.add_argument("--peers-python", help="a Python with imagededup and timm, as peers.py describes")
    arguments = harness.parse(parser)

    failed = []
    for name in arguments.only:
        command = [sys.executable, "-m", f"benchmarks.{name}", *(QUICK.get(name, []) if arguments.quick else [])]
        if name not in WITHOUT_PHOTOS:
            command += [f"--shared={arguments.shared}", f"--data={arguments.data}"]
        if name == "scan" and arguments.peers_python:
            command.append(f"--peers-python={arguments.peers_python}")
        print(f"\n== {name}", flush=True)
        started = time.perf_counter()
        if subprocess.run(command).returncode:
            failed.append(name)
        print(f"({time.perf_counter() - started:.0f} s)", flush=True)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
