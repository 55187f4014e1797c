"""Python loads this into every process of a site under proof. Variables choose what it does."""

import ipaddress
import os
import sys
import uuid
from pathlib import Path


def forbid_outside_hosts(record):
    def watch(event, arguments):
        if event in ("socket.getaddrinfo", "socket.gethostbyname"):
            host = arguments[0]
        elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
            host = arguments[1][0]
        else:
            return
        if not is_this_machine(host):
            with record.open("a") as file:
                print(event, host, sys.orig_argv, file=file)
            raise OSError(f"{host} is an outside host")

    sys.addaudithook(watch)


def is_this_machine(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host in (None, "", "localhost", os.uname().nodename)


def deliver_tasks_twice():
    from kombu.transport.redis import Channel

    put = Channel._put

    def put_twice(channel, queue, message, **options):
        put(channel, queue, message, **options)
        twin = message | {"properties": message["properties"] | {"delivery_tag": str(uuid.uuid4())}}
        put(channel, queue, twin, **options)

    Channel._put = put_twice


def crash_on_photos_of_width(width):
    from ml.model.folder import Model

    embed = Model.embed

    def embed_or_crash(model, photos):
        if any(photo.shape[1] == width for photo in photos):
            os.kill(os.getpid(), 9)
        return embed(model, photos)

    Model.embed = embed_or_crash


if record := os.environ.get("PROOF_OUTSIDE_CALLS"):
    forbid_outside_hosts(Path(record))
if folder := os.environ.get("PROOF_MODEL"):
    import ml.model.folder

    ml.model.folder.DEFAULT_MODEL = Path(folder)
if os.environ.get("PROOF_DELIVER_TWICE"):
    deliver_tasks_twice()
if (width := os.environ.get("PROOF_FATAL_WIDTH")) and "worker" in sys.orig_argv:
    crash_on_photos_of_width(int(width))
