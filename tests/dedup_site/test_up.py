import signal
import socket
from contextlib import ExitStack

import psutil

from tests.support.site import Site, wait_until


def still_running(processes):
    def runs(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return list(filter(runs, processes))


def test_a_running_site_is_healthy(live_site):
    response = live_site.api().get("/healthz")
    assert (response.status_code, response.json()) == (200, {"database": True, "broker": True, "matcher": True})


def test_the_printed_password_signs_the_first_admin_in(live_site, page):
    live_site.sign_in(page, "admin")
    assert any(cookie["name"] == "dedup_session" for cookie in page.context.cookies())


def stalled_upload(site):
    client = socket.create_connection(("127.0.0.1", site.port), timeout=60)
    headers = f"Host: localhost\r\nAuthorization: Token {site.tokens['merchant']}\r\nContent-Length: 2000000\r\n"
    headers += "Content-Type: multipart/form-data; boundary=x\r\n"
    client.sendall(f"POST /api/v1/products/ HTTP/1.1\r\n{headers}\r\n".encode() + bytes(1_000_000))
    return client


def test_forty_stalled_uploads_stop_nobody(live_site):
    with ExitStack() as stack:
        for _ in range(40):
            stack.enter_context(stalled_upload(live_site))
        assert all(live_site.api("merchant").get("/api/v1/products/", timeout=30).ok for _ in range(5))


def test_a_second_launcher_is_refused(live_site):
    result = live_site.run("up", "--port=0", check=False)
    assert result.returncode == 1
    assert "already running" in result.stderr
    assert live_site.api().get("/healthz").ok


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = Site(tmp_path / "home").run("up", f"--port={port}", check=False)
    assert result.returncode == 1
    assert f"port {port}" in result.stderr


def test_a_command_says_when_the_site_is_not_running(tmp_path):
    result = Site(tmp_path / "home").run("adduser", "ann", "--role=merchant", check=False)
    assert result.returncode == 1
    assert "`dedup up`" in result.stderr


def test_data_outlives_a_killed_launcher_and_no_process_does(tmp_path):
    # Too long for a socket's path, and with a space.
    with Site(tmp_path / ("a long name " * 8).strip()) as site:
        site.add_user("ann", "merchant")
        first = site.processes()
        site.process.kill()
        site.process.wait()

        site.start()
        assert not still_running(first)
        assert "Password" not in site.output
        assert "already exists" in site.run("adduser", "ann", "--role=merchant").stdout

        web = site.service("web")
        web.kill()
        wait_until(lambda: "web stopped and was started again" in site.output)
        assert site.api().get("/healthz").ok

        second = site.processes()
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(timeout=120) == 0
        assert not still_running(second)
