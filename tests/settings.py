"""Each test run gets a data folder of its own, and never sees a real site's settings."""

import atexit
import os
import shutil
import tempfile

from tests.support.site import SITE_VARIABLES

for name in list(os.environ):
    if name.startswith(SITE_VARIABLES):
        del os.environ[name]
os.environ["DEDUP_HOME"] = tempfile.mkdtemp(prefix="dedup-tests-")
os.environ["DEDUP_SIGLIP"] = "off"  # Its own tests turn it on.
atexit.register(shutil.rmtree, os.environ["DEDUP_HOME"], ignore_errors=True)

from dedup_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MAILERS = {"default": {"BACKEND": "django.core.mail.backends.locmem.EmailBackend"}}
