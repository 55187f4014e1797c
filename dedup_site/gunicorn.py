"""gunicorn's configuration."""

from pathlib import Path

from dedup_site import settings

workers = settings.WEB_WORKERS
preload_app = True  # Workers share the imports. Nothing may use FAISS before the fork, or it would hang in them.
worker_class = "dedup_site.web_worker.WebWorker"
timeout = 120
graceful_timeout = 3
control_socket_disable = True
# Workers prove that they are alive through a file, which must not depend on the disk having room.
worker_tmp_dir = "/dev/shm" if Path("/dev/shm").is_dir() else None
logconfig_dict = settings.LOGGING | {
    "loggers": {
        "gunicorn.error": {"level": "INFO", "propagate": True},
        "gunicorn.access": {"level": "WARNING"},  # dedup_site.middleware logs requests.
    }
}
