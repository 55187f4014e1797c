"""gunicorn's configuration. There is no preload, because FAISS hangs after a fork."""

from pathlib import Path

from dedup_site import settings

workers = settings.WEB_WORKERS
worker_class = "gthread"
threads = 6
timeout = 120
graceful_timeout = 3
keepalive = 30
control_socket_disable = True
# Workers prove that they are alive through a file, which must not depend on the disk having room.
worker_tmp_dir = "/dev/shm" if Path("/dev/shm").is_dir() else None
logconfig_dict = settings.LOGGING | {
    "loggers": {
        "gunicorn.error": {"level": "INFO", "propagate": True},
        "gunicorn.access": {"level": "WARNING"},  # dedup_site.middleware logs requests.
    }
}
