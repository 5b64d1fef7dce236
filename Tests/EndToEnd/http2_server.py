"""nginx speaking HTTP/2 in front of the fake providers, behind a router that can drop its connections silently."""

import os
import select
import socket
import socketserver
import subprocess
import threading
from pathlib import Path

from processes import Process
from waiting import wait_until

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    log_format short '$connection $server_protocol $request_uri';
    access_log access.log short;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen unix:{socket} ssl http2;
        ssl_certificate server.pem;
        ssl_certificate_key server.pem;
        location / {{ proxy_pass {providers}; }}
    }}
}}
"""


class HTTP2Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, folder: Path, providers_url: str) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"https://127.0.0.1:{self.server_address[1]}"
        self.certificate = folder / "server.pem"
        self.nginx_socket = str(folder / "nginx")
        self.generation = 0
        self.closing = threading.Event()
        self._log = folder / "access.log"
        subprocess.run(
            ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
            + ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", self.certificate, "-out", self.certificate],
            check=True,
            capture_output=True,
        )
        (folder / "nginx.conf").write_text(CONFIGURATION.format(socket=self.nginx_socket, providers=providers_url))
        self._nginx = Process(["/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        wait_until(lambda: os.path.exists(self.nginx_socket), self._nginx.log)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()
        self._nginx.close()

    def drop_open_connections(self) -> None:
        """Nothing more passes on them, and neither end is told. New connections work."""
        self.generation += 1

    def requests_for(self, path_part: str) -> list[tuple[str, str]]:
        """Each as the number of its connection, and its protocol."""
        lines = [line.split() for line in self._log.read_text().splitlines()]
        return [(line[0], line[1]) for line in lines if path_part in line[-1]]


class Relay(socketserver.BaseRequestHandler):
    server: HTTP2Server

    def handle(self) -> None:
        generation = self.server.generation
        with socket.socket(socket.AF_UNIX) as nginx:
            nginx.connect(self.server.nginx_socket)
            other_end = {self.request: nginx, nginx: self.request}
            while True:
                source = select.select(list(other_end), [], [])[0][0]
                if generation != self.server.generation:
                    self.server.closing.wait()
                    return
                if not (piece := source.recv(1 << 16)):
                    return
                other_end[source].sendall(piece)
