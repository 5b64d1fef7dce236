"""What must hold of every scene that the kiosk draws, whatever is going wrong."""

import re
from datetime import datetime, timedelta

from chaos_providers import ChaosProviders
from kiosk_window import Scene

# Data counts as fresh for two polls and 30 s, and one of the provider's caches is a minute behind.
LONGEST_UNMARKED_LAG = timedelta(minutes=2)
BANNERS = ("GOAL", "KICK-OFF", "FULL TIME")

Score = tuple[int, int]


class SceneChecks:
    def __init__(self, providers: ChaosProviders) -> None:
        self.scores_checked = 0
        self.slip_codes: set[str] = set()
        # When each banner was first shown.
        self.events: dict[tuple[str, str], datetime] = {}
        self._providers = providers
        self._highest: dict[int, Score] = {}

    def forget_scores(self) -> None:
        """After a restart the stored scores may be older than those last shown. They are then marked as old."""
        self._highest.clear()

    def check(self, scene: Scene) -> None:
        self.slip_codes.update(re.findall(r"code is (\d+)", scene.text))
        assert "DISALLOWED" not in scene.text, f"no goal is ever disallowed: {scene}"
        time = self._time_on(scene)
        if time:
            self._check_banner(scene, time)
        for match, score in scores_on(scene).items():
            self._check_score(scene, match, score, time)

    def _time_on(self, scene: Scene) -> datetime | None:
        """By the kiosk's own clock, so that no check depends on how soon a scene is read. Jumps are of whole days."""
        clock = next((text for text in scene.texts if re.fullmatch(r"(\d\d|--):(\d\d|--)", text)), "--")
        if clock.startswith("--"):
            return None
        hour, minute = map(int, clock.split(":"))
        return self._providers.start.replace(hour=hour, minute=minute)

    def _check_banner(self, scene: Scene, time: datetime) -> None:
        for event in zip(scene.texts, scene.texts[1:]):
            if event[0] in BANNERS:
                # A banner can be covered for a moment, and is gone within a minute.
                first = self.events.setdefault(event, time)
                assert time - first <= timedelta(minutes=1), f"{event} was first shown at {first:%H:%M}: {scene}"

    def _check_score(self, scene: Scene, match: int, score: Score, time: datetime | None) -> None:
        providers = self._providers
        minutes = range(-100, (providers.now() - providers.start) // timedelta(minutes=1) + 1)
        so_far = {providers.score(match, providers.start + timedelta(minutes=minute)) for minute in minutes}
        assert score in so_far, f"match {match} has never stood at {score}: {scene}"
        assert score >= self._highest.get(match, (0, 0)), f"match {match} went back to {score}: {scene}"
        self._highest[match] = score
        if time and scene.shows("Up to date"):
            self.scores_checked += 1
            earlier = providers.score(match, time - LONGEST_UNMARKED_LAG)
            assert score >= earlier, f"match {match} is stale at {score}, and not marked: {scene}"


def scores_on(scene: Scene) -> dict[int, Score]:
    """By the match's number, from the rows of the live screen."""
    scores = {}
    match = None
    for text in scene.texts if scene.screen == "live" else []:
        if home := re.fullmatch(r"Home(\d)", text):
            match = int(home[1])
        elif score := re.fullmatch(r"(\d+) – (\d+)", text):
            scores[match] = (int(score[1]), int(score[2]))
    return scores
