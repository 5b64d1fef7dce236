"""A kiosk that serves its web console on a free port, and an HTTP client for that console."""

import http.client
import re
import socket
import ssl
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

from fake_services import FakeServices
from processes import Process
from program import Program, set_options
from waiting import TIMEOUT_SECONDS

PASSWORD = "eleven green corners"


def wait_for_console_url(process: Process) -> str:
    return process.wait_for_log(r"the console is at (\S+)")


@dataclass(frozen=True)
class Response:
    status: int
    headers: http.client.HTTPMessage
    content: bytes

    @property
    def text(self) -> str:
        return self.content.decode(errors="replace")


class ConsoleClient:
    """Keeps its cookie and its CSRF token as a browser would, and follows no redirect."""

    def __init__(self, url: str, tls: ssl.SSLContext | None = None) -> None:
        self.address = urlsplit(url).netloc
        self.cookie = ""
        self._tls = tls
        self._csrf_token = ""

    def send(
        self, method: str, path: str, body: bytes | str | None = None, headers: dict[str, str] | None = None
    ) -> Response:
        response = self.exchange(method, path, body, {"Cookie": self.cookie} | (headers or {}))
        if cookie := response.headers["Set-Cookie"]:
            self.cookie = cookie.split(";")[0]
        if token := re.search(r'name="csrf" value="(\w+)"', response.text):
            self._csrf_token = token[1]
        return response

    def exchange(self, method: str, path: str, body: bytes | str | None, headers: dict[str, str]) -> Response:
        if self._tls:
            connection = http.client.HTTPSConnection(self.address, timeout=TIMEOUT_SECONDS, context=self._tls)
        else:
            connection = http.client.HTTPConnection(self.address, timeout=TIMEOUT_SECONDS)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        response = Response(reply.status, reply.headers, reply.read())
        connection.close()
        return response

    def get(self, path: str, status: int = 200, headers: dict[str, str] | None = None) -> Response:
        response = self.send("GET", path, headers=headers)
        assert response.status == status, f"HTTP {response.status}: {response.text}"
        return response

    def post(self, path: str, status: int = 303, file: tuple[str, bytes] | None = None, **fields: object) -> Response:
        response = self.submit(path, file, **fields)
        assert response.status == status, f"HTTP {response.status}: {response.text}"
        return response

    def submit(self, path: str, file: tuple[str, bytes] | None = None, **fields: object) -> Response:
        """Sends a form, whatever comes of it. `file` is a field's name and its content."""
        fields["csrf"] = self._csrf_token
        if file:
            content_type = "multipart/form-data; boundary=BOUNDARY"
            body = multipart_body(file, fields)
        else:
            content_type = "application/x-www-form-urlencoded"
            body = urlencode(fields, doseq=True).encode()
        return self.send("POST", path, body, {"Content-Type": content_type})

    def send_most_of_a_form(self, path: str) -> socket.socket:
        """Leaves the connection open, a few bytes short of 2 MB in which both the names and the values are long."""
        body = b"&".join(b"%04d" % number + b"n" * 3600 + b"=" + b"v" * 400 for number in range(499))
        head = f"POST {path} HTTP/1.1\r\nHost: {self.address}\r\nCookie: {self.cookie}\r\n"
        head += f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body) + 9}\r\n\r\n"
        host, port = self.address.split(":")
        connection = socket.create_connection((host, int(port)), TIMEOUT_SECONDS)
        connection.sendall(head.encode() + body)
        return connection

    def sign_in(self, username: str, password: str = PASSWORD) -> "ConsoleClient":
        self.get("/sign-in")
        self.post("/sign-in", username=username, password=password)
        self.get("/account")
        return self

    def add_activity(self, title: str, **more: object) -> Response:
        defaults = {"kind": "trip", "title": title, "first_day": "2026-03-21", "levels": 1}
        return self.post("/activities/new", **(defaults | more))


def multipart_body(file: tuple[str, bytes], fields: dict[str, object]) -> bytes:
    def part(disposition: str, content: bytes) -> bytes:
        return f"--BOUNDARY\r\nContent-Disposition: form-data; {disposition}\r\n\r\n".encode() + content + b"\r\n"

    file_field, file_content = file
    body = part(f'name="{file_field}"; filename="upload"', file_content)
    for name, value in fields.items():
        body += part(f'name="{name}"', str(value).encode())
    return body + b"--BOUNDARY--\r\n"


class Console:
    """A kiosk with no visible window, whose settings file points the console at the fake services."""

    def __init__(self, isport: Program, services: FakeServices) -> None:
        self._isport = isport
        self.process: Process | None = None
        self.url = ""
        self.provider_arguments = isport.espn
        # The variable would override the settings file, which some tests change through the console.
        del isport.environment["ISPORT_CONSOLE_LISTEN"]
        self.settings_file = isport.home / "isport.conf"
        self.settings_file.write_text(
            "console.listen = 127.0.0.1:0\n"
            "venue.timezone = Europe/Rome\n"
            f"weather.url = {services.url}\n"
            f"ntfy.url = {services.url}/ntfy\n"
            f"webhook.url = {services.url}/hook\n"
        )

    def start_without_waiting(self, *settings: str) -> None:
        command = [self._isport.binary, "--windowed", "320x320", "--config", self.settings_file]
        command += self.provider_arguments + set_options(*settings)
        self.process = Process(command, self._isport.environment | {"SDL_VIDEODRIVER": "dummy"})

    def start(self, *settings: str) -> None:
        self.start_without_waiting(*settings)
        self.url = wait_for_console_url(self.process)

    def start_with_club(self, *settings: str) -> ConsoleClient:
        """Returns a client signed in as Ada, the club's administrator."""
        self._isport.run("admin", "ada", "--name", "Ada Inventata", *self.provider_arguments, stdin=PASSWORD + "\n")
        self.start("club.enabled=yes", *settings)
        return ConsoleClient(self.url).sign_in("ada")

    def close(self) -> None:
        if self.process:
            self.process.close()
