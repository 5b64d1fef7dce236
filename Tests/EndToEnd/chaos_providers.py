"""An afternoon of matches whose true scores are known, from providers that can be told to misbehave."""

import json
import random
import time
from datetime import datetime, timedelta
from email.message import Message
from typing import Any

import huge_pages
from fake_providers import ProviderHandler, Query, StatusAndBody
from simulated_season import FAULTS, SimulatedSeason

# In minutes from the start. The last two stay open for bets throughout.
KICKOFFS = (-70, -40, -20, 5, 200, 220)
PAGES = (huge_pages.live_blog, huge_pages.unclosed_paragraphs, huge_pages.many_attributes)


class ChaosProviders(SimulatedSeason):
    """ESPN, and football-data.org as its reserve.

    `troubles` holds any of "flapping", "slow", "failing" and "down" for ESPN, and "lagging" and "disagreeing" for
    the reserve.
    """

    def __init__(self, speed: int, seed: int) -> None:
        super().__init__(speed, offset=timedelta(days=13, hours=11))
        self.start = self.now().replace(second=0, microsecond=0)
        self.troubles: set[str] = set()
        self.pages_served = 0
        self.reserve_polls = 0
        self._random = random.Random(seed)
        self._goals = [
            sorted((minute, self._random.choice(("home", "away"))) for minute in self._random.sample(range(1, 90), 9))
            for _ in KICKOFFS
        ]
        self._pages = [page() for page in PAGES]
        self._was_behind = False
        self._reserve_times = {"status": self.start - timedelta(hours=1), "score": self.start - timedelta(hours=1)}
        self.override = self._misbehave

    def score(self, match: int, time: datetime) -> tuple[int, int]:
        sides = [side for _, side in self._goals_by(match, time)]
        return sides.count("home"), sides.count("away")

    def _minute(self, match: int, time: datetime) -> int:
        return (time - self.start) // timedelta(minutes=1) - KICKOFFS[match]

    def _goals_by(self, match: int, time: datetime) -> list[tuple[int, str]]:
        return [goal for goal in self._goals[match] if goal[0] <= self._minute(match, time)]

    def _misbehave(self, handler: ProviderHandler) -> bool:
        if "/v4/" in handler.path:
            return False
        if "down" in self.troubles and "/soccer/" in handler.path:
            handler.reply(503, b"")
            return True
        if "slow" in self.troubles:
            time.sleep(self._random.uniform(0, 4))
        if "failing" in self.troubles and self._random.random() < 0.7:
            self._random.choice(FAULTS)(handler)
            return True
        return False

    def answer(self, path: str, query: Query, headers: Message) -> StatusAndBody:
        if path.endswith("/page"):
            self.pages_served += 1
            return 200, self._random.choice(self._pages)
        if path.startswith("/v4/"):
            return 200, json.dumps(self._answer_as_reserve(path)).encode()
        if path.endswith("/summary"):
            return 404, b'{"code":404}'
        if not path.endswith("/scoreboard"):
            return super().answer(path, query, headers)
        if "ita.1" not in path or query["dates"] != f"{self.start:%Y%m%d}":
            return 200, b'{"events":[]}'
        # Two caches take turns, and one of them is a minute behind.
        self._was_behind = "flapping" in self.troubles and not self._was_behind
        time = self.now() - timedelta(minutes=self._was_behind)
        return 200, json.dumps({"events": [self._event(match, time) for match in range(len(KICKOFFS))]}).encode()

    def _event(self, match: int, time: datetime) -> dict[str, Any]:
        minute = self._minute(match, time)
        state = "pre" if minute < 0 else "in" if minute < 90 else "post"
        scores = dict(zip(("home", "away"), self.score(match, time)))
        prices = {outcome: {"current": {"odds": "+200"}} for outcome in ("home", "draw", "away")}
        competition = {
            "date": f"{self.start + timedelta(minutes=KICKOFFS[match]):%Y-%m-%dT%H:%MZ}",
            "status": {"displayClock": f"{minute + 1}'", "type": {"state": state, "completed": state == "post"}},
            "competitors": [
                {
                    "homeAway": side,
                    "score": str(score),
                    "team": {"id": f"{side}{match}", "displayName": f"{side.title()}{match}"},
                }
                for side, score in scores.items()
            ],
            "details": [
                {"scoringPlay": True, "team": {"id": f"{side}{match}"}, "clock": {"displayValue": f"{goal_minute}'"}}
                for goal_minute, side in self._goals_by(match, time)
            ],
            "odds": [{"provider": {"name": "Birch"}, "moneyline": prices}],
        }
        return {"id": str(match), "competitions": [competition]}

    def _answer_as_reserve(self, path: str) -> dict[str, Any]:
        self.reserve_polls += path == "/v4/matches"
        # It falls behind by standing still. To go back would be to disallow a goal itself.
        lag = 6 * ("lagging" in self.troubles)
        for name, minutes in (("status", lag), ("score", lag + 20 * ("disagreeing" in self.troubles))):
            self._reserve_times[name] = max(self._reserve_times[name], self.now() - timedelta(minutes=minutes))
        matches = [self._reserve_match(match) for match in range(len(KICKOFFS))]
        return {"competitions": [{"code": "SA"}], "standings": [], "matches": matches}

    def _reserve_match(self, match: int) -> dict[str, Any]:
        """When it disagrees, it has the away side at home, a later kick-off, and an older score."""
        disagrees = "disagreeing" in self.troubles
        minute = self._minute(match, self._reserve_times["status"])
        score = self.score(match, self._reserve_times["score" if minute < 90 else "status"])
        sides = list(zip(("Home", "Away"), score))[:: -1 if disagrees else 1]
        return {
            # Each is the id of another match at ESPN.
            "id": len(KICKOFFS) - 1 - match,
            "utcDate": f"{self.start + timedelta(minutes=KICKOFFS[match] + 10 * disagrees):%Y-%m-%dT%H:%MZ}",
            "competition": {"code": "SA"},
            "status": "TIMED" if minute < 0 else "IN_PLAY" if minute < 90 else "FINISHED",
            "homeTeam": {"id": 1, "name": f"{sides[0][0]}{match} FC"},
            "awayTeam": {"id": 2, "name": f"{sides[1][0]}{match} FC"},
            "score": {"fullTime": {"home": sides[0][1], "away": sides[1][1]}},
        }
