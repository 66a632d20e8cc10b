"""The site as docs/hosting.md sets it up. Only ports and paths differ from the page."""

import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.site.running import Server
from tests.store.postgres import free_port

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()


def _block(start):
    return re.search(rf"```\w+\n({start}.*?)```", PAGE, re.DOTALL)[1]


@contextmanager
def hosted_site(folder, database_url):
    """Yields the site's public address, and its two processes."""
    port = free_port()
    url = f"https://127.0.0.1:{port}/lucie/"
    settings = dict(line.split("=", 1) for line in shlex.split(_block("LUCIE_SITE_NAME")))
    settings |= {"LUCIE_BASE_URL": url, "LUCIE_DATA_DIR": str(folder)}
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=example.org"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    with (
        Server(database_url, environment=settings) as first,
        Server(database_url, environment=settings) as second,
    ):
        site = re.sub(
            "/etc/ssl/example.org|/var/lib/nginx", str(folder), _block("proxy_cache_path")
        )
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace(":8752;", f":{first.port};").replace(":8753;", f":{second.port};")
        with _nginx(folder, site, port):
            yield url, (first, second)


@contextmanager
def _nginx(folder, site, port):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid nginx.pid; events { worker_connections 2048; }"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {paths} {site} }}")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen(
        [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    ) as process:
        try:
            while not _listening(port):
                assert process.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
