"""A loopback server in place of the services that the console calls: ntfy, a webhook and Open-Meteo."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import urlsplit

from fake_providers import sample_reply


class FakeServices(ThreadingHTTPServer):
    """Answers every POST with `post_status`, and records it only if that is 200."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), ServiceHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.posts: list[tuple[str, Any]] = []
        self.post_status = 200
        self.league_calendar = b""
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def posted_to(self, path: str) -> list[Any]:
        return [body for posted_path, body in self.posts if posted_path == path]


class ServiceHandler(BaseHTTPRequestHandler):
    server: FakeServices

    def do_GET(self) -> None:
        resource = urlsplit(self.path).path.split("/")[-1]
        is_calendar = resource.endswith(".ics")
        self.reply(200, self.server.league_calendar if is_calendar else sample_reply(f"open-meteo/{resource}.json"))

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status = self.server.post_status
        if status == 200:
            self.server.posts.append((self.path, body))
        self.reply(status, b"{}")

    def reply(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments: object) -> None:
        """Keeps requests out of the test output."""
