"""Settings come from the environment: docs/deployment.md lists the variables."""

from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured

from dedup_site.home import Home
from dedup_site.mail import mailer
from ml.parallel import CORES

django_stubs_ext.monkeypatch()
env = environ.Env()

HOME = Home.from_environment()
DEDUP_HOME = HOME.path
try:
    HOME.create()
    SECRET_KEY = env.str("DEDUP_SECRET_KEY", "") or HOME.secret_key()
except OSError as error:
    raise ImproperlyConfigured(f"Cannot use {DEDUP_HOME} as the data folder (DEDUP_HOME): {error}") from error

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
PACKAGE = Path(__file__).resolve().parent
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DEBUG = False
ROOT_URLCONF = "dedup_site.urls"
WSGI_APPLICATION = "dedup_site.wsgi.application"
WEB_WORKERS = env.int("DEDUP_WEB_WORKERS", 2)
WEB_SILENCE_SECONDS = env.int("DEDUP_WEB_SILENCE_SECONDS", 60)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = env.str("DEDUP_TIME_ZONE", "UTC")
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "Simplified Chinese")]
LOCALE_PATHS = [PACKAGE / "locale"]
LANGUAGE_COOKIE_NAME = "dedup_language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600

INSTALLED_APPS = [
    "dedup_site",
    "dedup_site.accounts",
    "dedup_site.audit",
    "catalog",
    "review",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "axes",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "dedup_site.middleware.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "dedup_site.middleware.content_security_policy",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "dedup_site.accounts.second_factor.DemandSecondFactor",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n", "catalog.templatetags.retelling"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "dedup_site.navigation.navigation",
            ],
        },
    },
]

# Database and broker

EMBEDDED_DATABASE = not env.str("DATABASE_URL", "")
DATABASES: dict[str, dict[str, Any]] = {
    "default": {"NAME": "dedup", "USER": "dedup", "HOST": str(HOME.postgres_socket_folder), "PORT": 5432}
    if EMBEDDED_DATABASE
    else env.db_url("DATABASE_URL")
}
DATABASES["default"].update(ENGINE="django.db.backends.postgresql", CONN_MAX_AGE=600, CONN_HEALTH_CHECKS=True)
# A server that has vanished is noticed within a minute. apps.py has the server do the same for us.
TIMEOUTS = {"connect_timeout": 10, "keepalives_idle": 20, "keepalives_interval": 5, "keepalives_count": 4}
DATABASES["default"]["OPTIONS"] = TIMEOUTS | DATABASES["default"].get("OPTIONS", {})

EMBEDDED_BROKER = not env.str("BROKER_URL", "")
VALKEY_URL = HOME.valkey_url if EMBEDDED_BROKER else env.str("BROKER_URL")
if not EMBEDDED_BROKER and urlsplit(VALKEY_URL).scheme not in ("redis", "rediss"):
    raise ImproperlyConfigured("BROKER_URL must name a Valkey or Redis server: redis://host:6379/0, or rediss://…")

CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": VALKEY_URL,
        "KEY_PREFIX": "dedup",
        "OPTIONS": {"socket_connect_timeout": 2, "socket_timeout": 5},
    }
}

# Tasks. The broker only hurries work along: what is due is in Postgres, where the periodic sweeps find it.

CELERY_BROKER_URL = VALKEY_URL.replace("unix://", "redis+socket://")
# Celery would trust any certificate. This cannot go in the URL, which its workers read from the environment.
CELERY_BROKER_USE_SSL = urlsplit(VALKEY_URL).scheme == "rediss" and {"ssl_cert_reqs": "required"}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_connect_timeout": 2,
    "socket_timeout": 10,
    "max_retries": 0,
    # An acknowledgement that fails would hold the worker's one slot for good. Sweeps make up for lost messages.
    "ack_emulation": False,
}
CELERY_TASK_PUBLISH_RETRY_POLICY = {"max_retries": 1, "interval_start": 0, "interval_step": 0}
CELERY_TASK_DEFAULT_QUEUE = "bulk"
CELERY_TASK_ROUTES = {
    "catalog.tasks.run_import": {"queue": "imports"},
    "dedup_site.tasks.check_a_sample": {"queue": "uploads"},
    "review.retraining.tasks.train": {"queue": "training"},
    "review.storefront.tasks.deliver": {"queue": "imports"},  # Those workers are the ones that wait for other hosts.
    "review.retraining.tasks.run_second_tower": {"queue": "training"},
    "review.tasks.check_uploads": {"queue": "uploads"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_DB_REUSE_MAX = 10_000  # Tasks for each database connection. Celery would open one for every task.
# Forked processes share their parent's imports. FAISS would hang in them if the parent had used it, and none does.
CELERY_WORKER_POOL_START_METHOD = "fork"
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_PROC_ALIVE_TIMEOUT = 120  # On a busy machine, a process of low priority starts slowly.
IMPORT_WORKERS = env.int("DEDUP_IMPORT_WORKERS", 2)
BULK_WORKERS = env.int("DEDUP_BULK_WORKERS", min(max(2, CORES), 8))
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    # catalog
    "resume-imports": {"task": "catalog.tasks.resume_imports", "schedule": 15},
    "run-saved-feeds": {"task": "catalog.tasks.run_saved_feeds", "schedule": 30},
    "prune-imports": {"task": "catalog.tasks.prune_imports", "schedule": 3600},
    "purge-orphaned-photos": {"task": "catalog.tasks.purge_orphaned_photos", "schedule": 3600},
    # review.matching
    "matching-sweep": {"task": "review.tasks.sweep", "schedule": 10},
    "free-unused-vectors": {"task": "review.tasks.free_unused_vectors", "schedule": 3600},
    "retry-set-aside": {"task": "review.tasks.retry_set_aside", "schedule": 6 * 3600},
    # review.moderation
    "resume-moderation": {"task": "review.moderation.tasks.resume_work", "schedule": 30},
    "refresh-dashboard": {"task": "review.moderation.tasks.refresh_dashboard", "schedule": 300},
    # review.retraining
    "resume-training": {"task": "review.retraining.tasks.sweep", "schedule": 15},
    # review.storefront
    "deliver-webhooks": {"task": "review.storefront.tasks.deliver", "schedule": 5},
    "prune-deliveries": {"task": "review.storefront.tasks.prune_deliveries", "schedule": 3600},
    # dedup_site
    "delete-merchants": {"task": "dedup_site.accounts.tasks.delete_merchants", "schedule": 60},
    "check-a-sample": {"task": "dedup_site.tasks.check_a_sample", "schedule": 30},
    "clear-sessions": {"task": "dedup_site.tasks.clear_sessions", "schedule": 3600},
}

# The cold tier of the search index

VECTOR_STORE = env.str("DEDUP_VECTOR_STORE", "faiss")
PINECONE_HOST = env.str("PINECONE_HOST", "")
PINECONE_API_KEY = env.str("PINECONE_API_KEY", "")
if VECTOR_STORE not in ("faiss", "pinecone"):
    raise ImproperlyConfigured("DEDUP_VECTOR_STORE must be faiss or pinecone.")
if VECTOR_STORE == "pinecone" and not (PINECONE_HOST and PINECONE_API_KEY):
    raise ImproperlyConfigured("DEDUP_VECTOR_STORE=pinecone needs PINECONE_HOST and PINECONE_API_KEY.")

# Files

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True  # No collectstatic step.
MEDIA_ROOT = HOME.files
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
STORAGES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "dedup_site.storage.DurableStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
if env.str("S3_BUCKET", ""):
    STORAGES["default"] = {
        "BACKEND": "storages.backends.s3.S3Storage",
        "OPTIONS": {
            "bucket_name": env.str("S3_BUCKET"),
            "endpoint_url": env.str("S3_ENDPOINT_URL", "") or None,
            "region_name": env.str("S3_REGION", "") or None,
            "access_key": env.str("S3_ACCESS_KEY_ID", "") or None,
            "secret_key": env.str("S3_SECRET_ACCESS_KEY", "") or None,
            "file_overwrite": False,  # As on disk.
            "max_memory_size": 8 * 2**20,  # Larger files, such as snapshots, are spooled to disk.
        },
    }

# Photo URLs in imports

FETCH_PER_HOST = max(1, env.int("DEDUP_FETCH_PER_HOST", 48))
FETCH_PRIVATE_HOSTS: list[str] = env.list("DEDUP_FETCH_PRIVATE_HOSTS", default=[])

# Accounts and security

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_VERBOSE = False
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_CLIENT_IP_CALLABLE = "dedup_site.accounts.lockout.client_address"
AXES_USERNAME_CALLABLE = "dedup_site.accounts.lockout.attempted_name"
PASSWORD_RESET_TIMEOUT = 24 * 3600
SESSION_COOKIE_NAME = "dedup_session"  # Other sites on localhost share its cookies.
CSRF_FAILURE_VIEW = "dedup_site.errors.csrf_failure"

# allauth: the second factor, and single sign-on

ROLES = ("merchant", "moderator", "admin")
ACCOUNT_ADAPTER = "dedup_site.accounts.second_factor.Adapter"
ACCOUNT_EMAIL_VERIFICATION = "none"
MFA_TOTP_ISSUER = "dedup"
MFA_TOTP_TOLERANCE = 1  # A code still counts if its half minute ended while it was typed.
SECOND_FACTOR_ROLES: list[str] = [role.strip() for role in env.list("DEDUP_SECOND_FACTOR_ROLES", default=[])]
if set(SECOND_FACTOR_ROLES) - set(ROLES):
    raise ImproperlyConfigured("DEDUP_SECOND_FACTOR_ROLES must list roles, such as moderator,admin.")

OIDC_NAME = env.str("DEDUP_OIDC_NAME", "") or "SSO"
OIDC_ROLE_CLAIM = env.str("DEDUP_OIDC_ROLE_CLAIM", "") or "roles"
OIDC_ROLES = {
    role: [value.strip() for value in env.list(f"DEDUP_OIDC_{role.upper()}S", default=[])] or [f"dedup-{role}"]
    for role in ROLES
}
SOCIALACCOUNT_ADAPTER = "dedup_site.accounts.provider.Adapter"
SOCIALACCOUNT_REQUESTS_TIMEOUT = 15
SOCIALACCOUNT_PROVIDERS: dict[str, Any] = {}
if OIDC_ISSUER := env.str("DEDUP_OIDC_ISSUER", "").rstrip("/"):
    # TLS is what vouches for the provider's answers.
    if urlsplit(OIDC_ISSUER).scheme != "https" and urlsplit(OIDC_ISSUER).hostname not in ("localhost", "127.0.0.1"):
        raise ImproperlyConfigured(f"DEDUP_OIDC_ISSUER must start with https://, not {OIDC_ISSUER}")
    OIDC_SCOPES = ["openid", "profile", "email", *env.list("DEDUP_OIDC_SCOPES", default=[])]
    SOCIALACCOUNT_PROVIDERS["openid_connect"] = {
        "APP": {
            "provider_id": "sso",
            "name": OIDC_NAME,
            "client_id": env.str("DEDUP_OIDC_CLIENT_ID"),
            "secret": env.str("DEDUP_OIDC_CLIENT_SECRET"),
            "settings": {
                "server_url": OIDC_ISSUER,
                "scope": OIDC_SCOPES,
                "oauth_pkce_enabled": True,
                "token_auth_method": env.str("DEDUP_OIDC_CLIENT_AUTH", "") or "client_secret_basic",
            },
        }
    }

# The address that users type. With https, a proxy in front ends TLS and sets X-Forwarded-Proto and X-Forwarded-For.
SITE_URL = env.str("DEDUP_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
BEHIND_HTTPS = urlsplit(SITE_URL).scheme == "https"
if SITE_URL:
    if urlsplit(SITE_URL).scheme not in ("http", "https") or urlsplit(SITE_URL).path:
        raise ImproperlyConfigured(f"DEDUP_URL must be like https://dedup.example.com, with no path, not {SITE_URL}")
    ALLOWED_HOSTS.append(str(urlsplit(SITE_URL).hostname))
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
if BEHIND_HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
MAILERS = {"default": mailer(env.str("EMAIL_URL"))} if SENDS_EMAIL else {}
SILENCED_SYSTEM_CHECKS = ["mail.W001"]  # A site need not send email.
DEFAULT_FROM_EMAIL = env.str("DEDUP_EMAIL_FROM", f"dedup@{urlsplit(SITE_URL).hostname or 'localhost'}")

METRICS_TOKEN = env.str("DEDUP_METRICS_TOKEN", "")

# Logs: one JSON object a line.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {
            "()": "pythonjsonlogger.json.JsonFormatter",
            "fmt": "%(levelname)s %(name)s %(message)s %(process)d",
            "rename_fields": {"levelname": "level", "name": "logger"},
            "timestamp": "time",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": env.str("DEDUP_LOG_LEVEL", "").upper() or "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        "faiss": {"level": "WARNING"},
        "waitress.queue": {"level": "ERROR"},  # It warns whenever a request waits for a thread.
        "celery": {"level": "WARNING"},  # dedup_site.operations.workers logs each task once instead.
    },
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "dedup_site.api.authentication.HashedTokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["catalog.access.IsAdmin"],  # A view that forgets to say is closed, not open.
    "DEFAULT_PAGINATION_CLASS": "catalog.paging.CursorPages",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "dedup_site.api.schema.SchemaWithErrors",
    "DEFAULT_THROTTLE_CLASSES": ["dedup_site.api.throttling.PerUserThrottle"],
    "EXCEPTION_HANDLER": "dedup_site.api.errors.handle_exception",
}
API_REQUESTS_PER_MINUTE = env.int("DEDUP_API_REQUESTS_PER_MINUTE", 60_000)
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "dedup API",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "DESCRIPTION": "Send `Authorization: Token …`. Create one under **API tokens** in the account menu.",
    "TAGS": [{"name": name} for name in ("products", "imports")],  # These come first.
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_PERMISSIONS": ["rest_framework.permissions.IsAuthenticated"],
    # Choice sets whose fields share a name, or that go by several.
    "ENUM_NAME_OVERRIDES": {
        "AppealStatus": "review.moderation.models.Appeal.Status",
        "MatchKind": "review.moderation.models.Match",
        "FoundMatchKind": ["same-photo", "same-product"],
        "PairStatus": "review.moderation.models.CandidatePair.Status",
        "ImportStatus": "catalog.models.FeedImport.Status",
        "ProductStatus": "catalog.models.Status",
        **{
            name: f"review.moderation.models.{name}"
            for name in ("Decision", "Rejection", "AppealDecision", "Treatment")
        },
        "HiddenAs": "review.moderation.models.HiddenAs",
        "Offence": "review.matching.models.Offence",
    },
}
