import gc
import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dedup_site.settings")

application = get_wsgi_application()

# Each full collection would walk all that is imported, and hold a request up for 60 ms.
import_module(settings.ROOT_URLCONF)
gc.freeze()
