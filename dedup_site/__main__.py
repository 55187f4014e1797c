import sys

from dedup_site.cli import main

if __name__ == "__main__":
    sys.exit(main())
