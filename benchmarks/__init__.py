"""Timed comparisons. `python -m benchmarks` runs them all, and `python -m benchmarks.<name> --help` describes one."""
