"""A loopback server in place of every provider of scores and news. It serves Fixtures/replies."""

import gzip
import json
import ssl
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

from waiting import wait_until

ROOT = Path(__file__).resolve().parents[2]
API_KEY = "k3y&s3cret"
# The file in Fixtures/replies/espn-sports for each league of another sport.
SPORTS = {
    "basketball/nba": "basketball",
    "football/nfl": "american_football",
    "hockey/nhl": "ice_hockey",
    "baseball/mlb": "baseball",
    "rugby/180659": "rugby",
    "tennis/atp": "tennis",
}

Query = dict[str, str]
StatusAndBody = tuple[int, bytes]
# Replies to a request itself, or returns False to leave it to the usual reply.
Override = Callable[["ProviderHandler"], bool | None]


def sample_reply(name: str) -> bytes:
    return (ROOT / "Fixtures" / "replies" / name).read_bytes()


def replying(status: int, body: bytes = b"", headers: dict[str, object] | None = None) -> Override:
    """An override that gives every request the same reply."""
    return lambda handler: handler.reply(status, body, headers)


@dataclass(frozen=True)
class Request:
    path: str
    headers: Message


class FakeProviders(ThreadingHTTPServer):
    """A test can set `override` to inject a fault, or edit `apifootball_matches` while a kiosk runs."""

    # The kiosk opens many connections at once, and one that does not fit the queue is retried only after a second.
    request_queue_size = 128

    def __init__(self, tls: ssl.SSLContext | None = None, address: str = "127.0.0.1") -> None:
        super().__init__((address, 0), ProviderHandler)
        self.url = f"http://{address}:{self.server_port}"
        self.tls = tls
        self.requests: list[Request] = []
        self.override: Override | None = None
        self.closing = threading.Event()
        self.apifootball_matches = json.loads(sample_reply("apifootball/v3_events.json"))
        self.espn_scoreboard = json.loads(sample_reply("espn/scoreboard.json"))
        self.espn_boards = {path: json.loads(sample_reply(f"espn-sports/{name}.json")) for path, name in SPORTS.items()}
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request: object, client_address: object) -> None:
        """Stays quiet, because the kiosk hangs up on purpose in several tests."""

    def requests_for(self, path_part: str) -> list[Request]:
        return [request for request in self.requests if path_part in request.path]

    def apifootball_match(self, match_id: str) -> dict[str, Any]:
        return next(match for match in self.apifootball_matches if match.get("match_id") == match_id)

    def finish_apifootball_match(self, match_id: str, home: int, away: int) -> None:
        result = {"match_status": "Finished", "match_hometeam_score": str(home), "match_awayteam_score": str(away)}
        self.apifootball_match(match_id).update(result)

    def score_polls(self) -> list[Request]:
        """The requests for apifootball's matches of the day, as opposed to a league's fixtures."""
        return [request for request in self.requests_for("get_events") if "league_id" not in request.path]

    def wait_for_score_polls(self, count: int) -> None:
        wanted = len(self.score_polls()) + count
        wait_until(lambda: len(self.score_polls()) >= wanted, lambda: f"fewer than {count} more polls came")

    def answer(self, path: str, query: Query, headers: Message) -> StatusAndBody:
        if "action" in query:
            return 200, self._answer_as_apifootball(query)
        if "/soccer/" in path:
            return self._answer_as_espn(path, query, headers)
        if (league := "/".join(path.split("/")[-3:-1])) in SPORTS:
            return self._answer_for_another_sport(league, path.split("/")[-1], query)
        if path.endswith("top-headlines"):
            if headers.get("X-Api-Key") != API_KEY:
                return 401, b'{"status":"error","code":"apiKeyInvalid"}'
            return 200, sample_reply("newsapi/top_headlines.json")
        if path.endswith(".xml"):
            return 200, sample_reply("feeds/atom.xml" if "atom" in path else "feeds/rss.xml")
        if path.endswith(".jpg"):
            return 200, (ROOT / "Fixtures/demo/pictures/cup.jpg").read_bytes()
        if path == "/keeper":
            return 200, sample_reply("articles/keeper.html")
        return 404, b"<html>Not found</html>"

    def _answer_as_apifootball(self, query: Query) -> bytes:
        if query.get("APIkey") != API_KEY:
            return b'{"error":404,"message":"Authentification failed!"}'
        if query["action"] != "get_events":
            return sample_reply(f"apifootball/{query['action'].removeprefix('get_')}.json")
        first_day = query.get("from", "0000-00-00")
        last_day = query.get("to", "9999-99-99")
        matches = [match for match in self.apifootball_matches if first_day <= match["match_date"] <= last_day]
        if not matches:
            return b'{"error":404,"message":"No event found (please check your plan)!"}'
        return json.dumps(matches).encode()

    def _answer_as_espn(self, path: str, query: Query, headers: Message) -> StatusAndBody:
        league, resource = path.split("/")[-2:]
        if not headers.get("User-Agent", "").startswith("curl/"):
            return 403, b"<html>Denied</html>"
        if "-" in query.get("dates", "") or league == "bad.1":
            return 400, b'{"code":400}'
        if resource == "summary" and query["event"] != "71":
            return 404, b'{"code":404}'
        if resource != "scoreboard":
            return 200, sample_reply(f"espn/{resource}.json")
        events = self.espn_scoreboard["events"] if league == "ita.1" else []
        events = [event for event in events if day_in_new_york(event).startswith(query["dates"])]
        return 200, json.dumps(self.espn_scoreboard | {"events": events}).encode()

    def _answer_for_another_sport(self, league: str, resource: str, query: Query) -> StatusAndBody:
        if resource == "scoreboard":
            # A tennis board holds whole tournaments, whatever the date.
            events = self.espn_boards[league]["events"]
            on_date = [e for e in events if "groupings" in e or day_in_new_york(e).startswith(query["dates"])]
            return 200, json.dumps({"events": on_date}).encode()
        if resource == "teams":
            games = [event["competitions"][0] for event in self.espn_boards[league]["events"]]
            teams = {side["team"]["id"]: {"team": side["team"]} for game in games for side in game["competitors"]}
            return 200, json.dumps({"sports": [{"leagues": [{"teams": list(teams.values())}]}]}).encode()
        if league == "basketball/nba" and (resource == "standings" or query.get("event") == "101"):
            return 200, sample_reply(f"espn-sports/basketball_{resource}.json")
        return 404, b'{"code":404}'


def day_in_new_york(event: dict[str, Any]) -> str:
    """ESPN files a match under the day on which it starts there."""
    kickoff = datetime.fromisoformat(event["competitions"][0]["date"])
    return f"{kickoff.astimezone(ZoneInfo('America/New_York')):%Y%m%d}"


class ProviderHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Otherwise a reply stalls for 40 ms between its headers and its body.
    disable_nagle_algorithm = True
    server: FakeProviders

    def do_CONNECT(self) -> None:
        """As a proxy it forwards nothing: it answers for whichever host was asked for."""
        self.send_response(200)
        self.end_headers()
        self.request = self.server.tls.wrap_socket(self.request, server_side=True)
        self.setup()
        self.close_connection = False

    def do_GET(self) -> None:
        self.server.requests.append(Request(self.path, self.headers))
        override = self.server.override
        if override and override(self) is not False:
            return
        url = urlsplit(self.path)
        status, body = self.server.answer(url.path, dict(parse_qsl(url.query)), self.headers)
        for host in (b"https://news.example", b"https://club.example"):
            body = body.replace(host, self.server.url.encode())
        etag = f'"{zlib.crc32(body)}"'
        if self.headers.get("If-None-Match") == etag:
            self.reply(304, b"")
        elif "gzip" in self.headers.get("Accept-Encoding", ""):
            self.reply(status, gzip.compress(body), {"ETag": etag, "Content-Encoding": "gzip"})
        else:
            self.reply(406, b"")

    def reply(self, status: int, body: bytes, headers: dict[str, object] | None = None) -> None:
        self.send_response(status)
        all_headers = {"Content-Length": len(body)} | (headers or {})
        for name, value in all_headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def cut_off(self) -> None:
        self.reply(200, b'[{"match_id":', {"Content-Length": 5000})
        self.close_connection = True

    def hang(self) -> None:
        self.server.closing.wait()

    def log_message(self, *arguments: object) -> None:
        """Keeps requests out of the test output."""
