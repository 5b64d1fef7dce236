"""An endless invented season in ESPN's format, on a fast clock, with matches every day and occasional faults."""

import json
import random
import struct
import time
import zlib
from datetime import UTC, datetime, timedelta
from email.message import Message
from typing import Any

from fake_providers import FakeProviders, ProviderHandler, Query, StatusAndBody, replying, sample_reply
from program import set_options

START = datetime(2026, 3, 1, 4, tzinfo=UTC)
LEAGUES = ("ita.1", "eng.1")
MATCHES_PER_DAY = 10
FAULT_RATE = 0.03
FAULTS = (
    replying(500),
    replying(429, headers={"Retry-After": 120}),
    replying(200, b"<html>Sign in</html>"),
    replying(200, b'{"events":[null]}'),
    ProviderHandler.cut_off,
)


def noise_png(seed: str, side: int) -> bytes:
    """A square PNG that, like a photograph, does not compress."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = b"".join(b"\0" + random.Random(f"{seed} {row}").randbytes(3 * side) for row in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def parse_day(digits: str) -> datetime:
    return datetime.strptime(digits, "%Y%m%d").replace(tzinfo=UTC)


class SimulatedSeason(FakeProviders):
    """Its clock starts `offset` after START, and runs `speed` times as fast as the real one."""

    def __init__(self, speed: int, offset: timedelta = timedelta(), address: str = "127.0.0.1") -> None:
        super().__init__(address=address)
        self.speed = speed
        self.request_count = 0
        self._clock_start = START + offset
        self._started_at = time.monotonic()
        self._random = random.Random(30)
        self.override = self._fail_sometimes

    def now(self) -> datetime:
        return self._clock_start + timedelta(seconds=(time.monotonic() - self._started_at) * self.speed)

    def arguments(self) -> list[str]:
        """What makes a kiosk or a hub use this season and its clock."""
        clock = ["--now", f"{self.now():%FT%TZ}", "--speed", str(self.speed)]
        sources = set_options(f"espn.url={self.url}", f"news.feeds={self.url}/rss.xml")
        return clock + sources + set_options(f"scores.leagues={','.join(LEAGUES)}")

    def _fail_sometimes(self, handler: ProviderHandler) -> bool:
        # A month of requests is too many to keep.
        self.requests.clear()
        self.request_count += 1
        if self._random.random() >= FAULT_RATE:
            return False
        self._random.choice(FAULTS)(handler)
        return True

    def answer(self, path: str, query: Query, headers: Message) -> StatusAndBody:
        if path.endswith(".png"):
            return 200, noise_png(path, 60 if "crest" in path else 200)
        if path.endswith(".xml"):
            return 200, self._rss().encode()
        league, resource = path.split("/")[-2:]
        if resource == "scoreboard":
            # A request for a whole month gets its 11th day.
            day = parse_day(query["dates"].ljust(8, "1"))
            events = [self.espn_event(league, day, slot) for slot in range(MATCHES_PER_DAY)]
            return 200, json.dumps({"events": events}).encode()
        if resource == "summary":
            league, digits, slot = query["event"].split("-")
            summary = json.loads(sample_reply("espn/summary.json"))
            summary["header"] = self.espn_event(league, parse_day(digits), int(slot))
            return 200, json.dumps(summary).encode()
        if resource == "page":
            return 200, sample_reply("articles/keeper.html")
        return super().answer(path, query, headers)

    def _rss(self) -> str:
        """Twelve stories, with a new one every half hour."""
        newest = int(self.now().timestamp()) // 1800
        items = "".join(
            f"<item><title>Story number {number} from the quay</title><link>{self.url}/{number}/page</link>"
            f'<enclosure type="image/png" url="{self.url}/story/{number}.png"/></item>'
            for number in range(newest, newest - 12, -1)
        )
        return f"<rss><channel><title>Daily Quay</title>{items}</channel></rss>"

    def espn_event(self, league: str, day: datetime, slot: int) -> dict[str, Any]:
        """The match in one of a day's hourly slots, as it stands now. Its id seeds its teams, goals and prices."""
        match_id = f"{league}-{day:%Y%m%d}-{slot}"
        kickoff = day + timedelta(hours=11 + slot)
        minute = (self.now() - kickoff) // timedelta(minutes=1)
        if minute < 0:
            state = "pre"
        elif minute < 90:
            state = "in"
        else:
            state = "post"

        seeded = random.Random(match_id)
        home, away = seeded.sample(range(20), 2)
        teams = {"home": str(home), "away": str(away)}
        all_goals = sorted((seeded.randint(1, 90), seeded.choice(list(teams))) for _ in range(seeded.randint(0, 5)))
        goals = [(goal_minute, side) for goal_minute, side in all_goals if goal_minute <= minute]
        price_drift = minute // 20 % 7
        moneyline = {
            outcome: {"current": {"odds": f"+{seeded.randint(100, 400) + price_drift}"}}
            for outcome in ("home", "draw", "away")
        }
        competition = {
            "date": f"{kickoff:%Y-%m-%dT%H:%MZ}",
            "status": {"displayClock": f"{minute + 1}'", "type": {"state": state, "completed": state == "post"}},
            "competitors": [
                {
                    "homeAway": side,
                    "score": str(sum(scoring_side == side for _, scoring_side in goals)),
                    "team": {"id": team, "displayName": f"Club {team}", "logo": f"{self.url}/crest/{league}{team}.png"},
                }
                for side, team in teams.items()
            ],
            "details": [
                {"scoringPlay": True, "team": {"id": teams[side]}, "clock": {"displayValue": f"{goal_minute}'"}}
                for goal_minute, side in goals
            ],
            "odds": [{"provider": {"name": "Birch"}, "moneyline": moneyline}],
        }
        return {"id": match_id, "competitions": [competition]}
