"""Fake providers whose replies are as large as real ones, or larger."""

import functools
import io
import json
import random
from datetime import datetime, timedelta
from email.message import Message
from typing import Any

from fake_providers import API_KEY, FakeProviders, ProviderHandler, Query, StatusAndBody, sample_reply
from PIL import Image, ImageFilter
from program import MATCHDAY_CLOCK, set_options
from simulated_season import SimulatedSeason


def noise(mode: str, size: tuple[int, int]) -> Image.Image:
    width, height = size
    return Image.frombytes(mode, size, random.Random(10).randbytes(width * height * len(mode)))


@functools.cache
def crest_png() -> bytes:
    file = io.BytesIO()
    noise("RGBA", (500, 500)).resize((25, 25)).resize((500, 500)).save(file, "PNG")
    return file.getvalue()


@functools.cache
def photograph_jpeg() -> bytes:
    file = io.BytesIO()
    noise("RGB", (1200, 675)).filter(ImageFilter.BoxBlur(1)).save(file, "JPEG")
    return file.getvalue()


class LiveAfternoon(SimulatedSeason):
    """ESPN in real time, with matches in play in two leagues, and crests and photographs at their real sizes."""

    def __init__(self) -> None:
        super().__init__(speed=1, offset=timedelta(hours=11, minutes=10))
        self.override = None
        self._extra_goals = 0

    def score_goal(self) -> None:
        """For the home side of one match in play in each league."""
        self._extra_goals += 1

    def espn_event(self, league: str, day: datetime, slot: int) -> dict[str, Any]:
        event = super().espn_event(league, day, slot)
        home = event["competitions"][0]["competitors"][0]
        if slot == 4 and day.date() == self.now().date():
            home["score"] = str(int(home["score"]) + self._extra_goals)
        return event

    def answer(self, path: str, query: Query, headers: Message) -> StatusAndBody:
        if path.endswith(".png"):
            return 200, crest_png() if "crest" in path else photograph_jpeg()
        return super().answer(path, query, headers)


class QuietMorning(SimulatedSeason):
    """ESPN in real time, hours before the day's first match."""

    def __init__(self) -> None:
        super().__init__(speed=1, offset=timedelta(hours=2))
        self.override = None


class ManyMatches(FakeProviders):
    """apifootball with `count` matches, a third of them in play, and five bookmakers' prices on each.

    While `is_changing`, it alternates between two versions of each reply, so the kiosk must decode every one.
    """

    def __init__(self, count: int) -> None:
        super().__init__()
        self.match_count = count
        self.is_changing = False
        self.replies_served = {"get_events": 0, "get_odds": 0}
        self._replies = {
            "get_events": [self._matches_reply(count, version) for version in (0, 1)],
            "get_odds": [self._odds_reply(count, version) for version in (0, 1)],
        }
        self.override = self._reply_uncompressed

    def arguments(self) -> list[str]:
        return MATCHDAY_CLOCK + set_options(
            "scores.provider=apifootball",
            f"apifootball.url={self.url}",
            f"apifootball.key={API_KEY}",
            f"news.feeds={self.url}/rss.xml",
        )

    def _matches_reply(self, count: int, version: int) -> bytes:
        return json.dumps([self._match(number, version) for number in range(count)]).encode()

    def _match(self, number: int, version: int) -> dict[str, Any]:
        match = self.apifootball_matches[number % 3] | {
            "match_id": str(number),
            "league_id": str(number // 10),
            "league_name": f"League {number // 10}",
            "match_hometeam_name": f"Home Town {number}",
            "match_awayteam_name": f"Away Town {number}",
        }
        if number % 3 == 0:
            match["match_status"] = str(67 + version)
        return match

    def _odds_reply(self, count: int, version: int) -> bytes:
        fullest_row = max(json.loads(sample_reply("apifootball/odds.json")), key=len)
        rows = []
        for number in range(count):
            for bookmaker in range(5):
                price = f"2.{(number + bookmaker + version) % 90}"
                changes = {"match_id": str(number), "odd_bookmakers": f"Book {bookmaker}", "odd_1": price}
                rows.append(fullest_row | changes)
        return json.dumps(rows).encode()

    def _reply_uncompressed(self, handler: ProviderHandler) -> bool:
        """Compressing such large replies would take CPU from the kiosk that is being measured."""
        if "league_id" in handler.path:
            handler.reply(200, b"[]")
            return True
        for action, versions in self._replies.items():
            if action in handler.path:
                self.replies_served[action] += 1
                version = self.replies_served[action] % 2 if self.is_changing else 0
                handler.reply(200, versions[version])
                return True
        return False
