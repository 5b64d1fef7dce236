"""football-data.org, API-Football and The Odds API beside the usual fake providers, with the matches of ESPN's board."""

import json
from email.message import Message
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from fake_providers import FakeProviders, ProviderHandler, sample_reply
from program import set_options

RESERVE_KEY = "r3serve-s3cret"


class Reserves:
    """It becomes the providers' override. A test can set `is_espn_down`, or edit `matches`."""

    def __init__(self, providers: FakeProviders) -> None:
        self.is_espn_down = False
        self.matches = [as_football_data(event) for event in providers.espn_scoreboard["events"][:3]]
        self.requests_left = 70
        self.settings = [
            f"{provider}.{setting}"
            for provider in ("footballdata", "apisports", "oddsapi")
            for setting in (f"url={providers.url}/{provider}", f"key={RESERVE_KEY}")
        ] + ["scores.leagues=ita.1"]
        self.arguments = set_options(*self.settings)
        providers.override = self._answer

    def _answer(self, handler: ProviderHandler) -> bool:
        url = urlsplit(handler.path)
        provider = url.path.split("/")[1]
        if "/soccer/" in url.path and self.is_espn_down:
            handler.reply(503, b"")
        elif provider == "footballdata":
            handler.reply(*self._as_football_data(url.path, handler.headers))
        elif provider == "apisports":
            self.requests_left -= 1
            quota = {"X-RateLimit-Requests-Limit": 100, "X-RateLimit-Requests-Remaining": self.requests_left}
            handler.reply(200, sample_reply("apisports/fixtures.json"), quota)
        elif provider == "oddsapi":
            handler.reply(*self._as_odds_api(dict(parse_qsl(url.query))["apiKey"]))
        else:
            return False
        return True

    def _as_football_data(self, path: str, headers: Message) -> tuple[int, bytes]:
        if headers["X-Auth-Token"] != RESERVE_KEY:
            return 400, b'{"message":"Your API token is invalid.","errorCode":400}'
        if path.endswith("standings"):
            return 404, b'{"errorCode":404}'
        asked = [match for match in self.matches if path.endswith(f"/matches/{match['id']}")]
        lists = {"competitions": [{"code": "SA"}], "matches": self.matches}
        return 200, json.dumps(asked[0] if asked else lists).encode()

    def _as_odds_api(self, key: str) -> tuple[int, bytes]:
        if key != RESERVE_KEY:
            return 401, json.dumps({"message": f"{key} is wrong", "error_code": "NEW"}).encode()
        events = []
        for match in self.matches:
            names = {"away_team": match["awayTeam"]["name"], "home_team": match["homeTeam"]["name"]}
            outcomes = [{"name": name, "price": price} for name, price in zip([*names.values(), "Draw"], (5.5, 1.5, 4))]
            market = {"key": "h2h", "last_update": "2026-03-14T15:09:00Z", "outcomes": outcomes}
            bookmakers = [{"title": "Hazel", "markets": [market]}]
            events.append({"id": f"e{match['id']}", "commence_time": match["utcDate"], "bookmakers": bookmakers} | names)
        return 200, json.dumps(events).encode()


def as_football_data(event: dict[str, Any]) -> dict[str, Any]:
    competition = event["competitions"][0]
    sides = {entry["homeAway"]: entry for entry in competition["competitors"]}
    state = (competition.get("status") or event["status"])["type"]["state"]
    return {
        "id": 500 + int(event["id"]),
        "utcDate": competition["date"],
        "competition": {"code": "SA"},
        "status": {"pre": "TIMED", "in": "IN_PLAY", "post": "FINISHED"}[state],
        "score": {"fullTime": {side: int(entry["score"]) for side, entry in sides.items()}},
    } | {f"{side}Team": {"id": side, "name": entry["team"]["displayName"] + " FC"} for side, entry in sides.items()}
