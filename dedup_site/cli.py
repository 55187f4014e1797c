"""The `dedup` command."""

import atexit
import gc
import os
import sys
from importlib import import_module

from dedup_site import __version__

USAGE = """\
Finds duplicate listings in a marketplace by their photos.

usage: dedup COMMAND [options]

The site
  up            start the web server, the workers, and a private database and broker
  adduser       create an account and print its API token
  import        import a shop export, a ZIP or a folder of photos
  recheck       give photos that were set aside another try
  backup        save the site to one file
  restore       load such a file into an empty site
  exportmodel   write one of the site's models to a folder
  importmodel   add a model folder to the site

With no site
  scan          find the duplicates in a folder of photos, a table or a feed
  train         train a model
  evaluate      measure a model

`dedup COMMAND --help` lists a command's options. Django's commands work too: `dedup help` lists them.
"""

# These need no database, and start faster without Django.
WITHOUT_SITE = {"scan": "dedup_site.scan.command", "train": "ml.commands.train", "evaluate": "ml.commands.evaluate"}


def main() -> int:
    command, *arguments = sys.argv[1:] or ["--help"]
    if command in ("-h", "--help"):
        print(USAGE, end="")
        return 0
    if command == "--version":
        print(__version__)
        return 0
    # Collecting garbage during the imports, and again on the way out, is a third of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if command in ("scan", "import"):
        # Their workers need the cores, and NumPy's own threads would only spin.
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    if command in WITHOUT_SITE:
        return int(import_module(WITHOUT_SITE[command]).main(arguments))
    return run_django_command()


def run_django_command() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "dedup_site.settings"
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import NotSupportedError, OperationalError

    try:
        # Django's dispatcher would answer a broken setting with "unknown command".
        import_module("dedup_site.settings")
        execute_from_command_line(sys.argv)
    except (ImproperlyConfigured, NotSupportedError) as error:  # The second names a Postgres that is too old.
        print(error, file=sys.stderr)
        return 1
    except OperationalError as error:
        from django.conf import settings

        print(f"The database did not answer: {str(error).strip()}", file=sys.stderr)
        if settings.EMBEDDED_DATABASE:
            print(f"Is the site running? `dedup up` starts the one in {settings.DEDUP_HOME}.", file=sys.stderr)
        return 1
    return 0
