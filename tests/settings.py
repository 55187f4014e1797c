"""Each test run gets a data folder of its own, and never sees a real site's settings."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith(("DEDUP_", "S3_", "PINECONE_")) or name in ("DATABASE_URL", "BROKER_URL", "EMAIL_URL"):
        del os.environ[name]
os.environ["DEDUP_HOME"] = tempfile.mkdtemp(prefix="dedup-tests-")
atexit.register(shutil.rmtree, os.environ["DEDUP_HOME"], ignore_errors=True)

from dedup_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
