"""Every kind of mishap, overlapping, on a fast clock. `make chaos` runs an hour of them with a new seed."""

import os
import random
import resource
import struct
import time
from collections import Counter
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest
from chaos_checks import SceneChecks, scores_on
from chaos_providers import ChaosProviders
from console import PASSWORD, ConsoleClient, wait_for_console_url
from waiting import wait_until

MINUTES = int(os.environ.get("ISPORT_CHAOS_MINUTES", 12))
SEED_TEXT = os.environ.get("ISPORT_CHAOS_SEED", "16")
SEED = random.randrange(1_000_000) if SEED_TEXT == "random" else int(SEED_TEXT)
SPEED = 20
MEMORY_CAP_MIB = 200
YEAR = timedelta(days=365)


class Venue:
    """A kiosk with a club, and the mishaps that can befall it. Each mishap may return the function that ends it."""

    def __init__(self, isport, open_window, clock_library, providers, chosen):
        self.providers = providers
        self.checks = SceneChecks(providers)
        self.random = random.Random(SEED)
        self.saved_texts = []
        self.peak_memory = 0
        self._open_window = open_window
        self._clock_file = isport.home / "clock"
        self._clock_file.touch()
        self._clock_environment = {"LD_PRELOAD": str(clock_library), "CLOCK_OFFSET": str(self._clock_file)}
        self._settings = isport.home / "isport.conf"
        self._settings.write_text(
            f"espn.url = {providers.url}\nnews.feeds = {providers.url}/rss.xml\nscores.leagues = ita.1\n"
            "club.enabled = yes\nbetting.mode = touch\ndisplay.screens = live\ngoals.celebrate = none\n"
            f"network.timeout = 3\nweather.url = {providers.url}\n"
            f"scores.provider = {chosen}\nfootballdata.url = {providers.url}\nfootballdata.key = any\n"
        )
        isport.run("admin", "ada", stdin=PASSWORD + "\n")
        self._plain_environment = isport.environment
        self._isport = isport
        self._start()

    def _start(self):
        self._clock_offset = self.providers.now().timestamp() - time.time()
        self._move_clock(timedelta())
        self._isport.environment = self._plain_environment | self._clock_environment
        self.window = self._open_window("--config", self._settings, "--speed", str(SPEED), "--unattended")
        self._isport.environment = self._plain_environment
        self.ada = ConsoleClient(wait_for_console_url(self.window)).sign_in("ada")

    def _move_clock(self, error):
        with self._clock_file.open("r+b") as file:
            file.write(struct.pack("q", round(self._clock_offset + error.total_seconds())))

    def check(self):
        """Checks every scene since the last call, and returns the latest."""
        self.peak_memory = max(self.peak_memory, self.window.peak_memory_mib())
        assert self.peak_memory < MEMORY_CAP_MIB
        return self._check_scenes()

    def _check_scenes(self):
        scenes = self.window.take_scenes()
        for scene in scenes:
            self.checks.check(scene)
        return scenes[-1]

    def tap_one_of(self, *prefixes):
        """Taps a target with the first of these prefixes that the screen has."""
        targets = self.check().targets
        for prefix in prefixes:
            if names := [name for name in targets if name.startswith(prefix)]:
                self.window.tap_at(*targets[self.random.choice(names)])
                break
        time.sleep(0.15)

    def go_to_the_scores(self):
        self.tap_one_of("tab:live", "done")
        self.tap_one_of("tab:live", "done")

    # What people do

    def save_a_slip(self):
        known = len(self.checks.slip_codes)
        for _ in range(10):
            has_legs = "Slip · " in self.check().text
            if len(self.checks.slip_codes) > known:
                break
            # The same bet would keep its code, so the stake varies.
            on_the_slip = self.random.choice(("save", "save", "stake:"))
            self.tap_one_of(on_the_slip, "continue", *["slip"] * has_legs, "pick:4", "pick:5", "tab:odds", "done")
        self.go_to_the_scores()

    def save_in_the_console(self):
        text = f"Item {self.random.randrange(10**9)}"
        if self.random.random() < 0.5:
            path, fields = "/wall/notices", {"notice": text}
        else:
            path, fields = "/activities/new", {"kind": "trip", "title": text, "first_day": "2028-01-01", "levels": 1}
        # With the clock far ahead the session has expired, and the redirect is to the sign-in page.
        if "done=saved" in self.ada.submit(path, **fields).headers.get("Location", ""):
            self.saved_texts.append(text)

    # Mishaps

    def flapping_provider(self):
        return self._trouble("flapping")

    def slow_provider(self):
        return self._trouble("slow")

    def failing_provider(self):
        return self._trouble("failing")

    def provider_down(self):
        return self._trouble("down")

    def lagging_reserve(self):
        return self._trouble("down", "lagging")

    def disagreeing_reserve(self):
        return self._trouble("down", "disagreeing")

    def _trouble(self, *names):
        self.providers.troubles.update(names)
        return lambda: self.providers.troubles.difference_update(names)

    def huge_pages(self):
        for _ in range(2):
            for prefix in ("tab:news", "story", "done"):
                self.tap_one_of(prefix)
        self.go_to_the_scores()

    def busy_phones(self):
        connections = ExitStack()
        for phone, path in ((self.ada, "/activities/new"), (ConsoleClient(f"http://{self.ada.address}"), "/sign-in")):
            for _ in range(30):
                connections.enter_context(phone.send_most_of_a_form(path))
                phone.send("GET", "/football")
        return connections.close

    def clock_jump(self):
        self._move_clock(self.random.choice((YEAR, YEAR, -YEAR, -55 * YEAR)))
        return lambda: self._move_clock(timedelta())

    def full_disk(self):
        self.window.limit_file_size(0)
        return lambda: self.window.limit_file_size(resource.RLIM_INFINITY)

    def kill_9(self):
        self.check()
        self.window.kill()
        self._check_scenes()
        self.checks.forget_scores()
        self._start()


MISHAPS = (
    Venue.flapping_provider,
    Venue.slow_provider,
    Venue.failing_provider,
    Venue.provider_down,
    Venue.lagging_reserve,
    Venue.disagreeing_reserve,
    Venue.huge_pages,
    Venue.busy_phones,
    Venue.clock_jump,
    Venue.full_disk,
    Venue.kill_9,
)


def run_mishaps(venue):
    """One begins about every venue minute, and lasts for up to three. Returns how many there were of each."""
    order = random.Random(SEED)
    mishaps = [mishap for _ in range(MINUTES) for mishap in order.sample(MISHAPS, len(MISHAPS))][:MINUTES]
    endings = []
    for mishap in mishaps:
        next_start = venue.providers.now() + timedelta(minutes=1)
        duration = timedelta(seconds=order.randint(20, 180))
        if end := mishap(venue):
            endings.append((venue.providers.now() + duration, end))
        order.choice((venue.save_a_slip, venue.save_in_the_console))()
        while True:
            venue.check()
            now = venue.providers.now()
            for ending in [ending for ending in endings if ending[0] <= now]:
                endings.remove(ending)
                ending[1]()
            if now >= next_start:
                break
            time.sleep(0.05)
    for _, end in endings:
        end()
    return Counter(mishap.__name__ for mishap in mishaps)


@pytest.mark.parametrize("chosen", ["espn", "espn, footballdata"])
def test_no_score_is_wrong_no_event_repeats_and_nothing_saved_is_lost(isport, open_window, clock_library, chosen):
    print(f"\nTo repeat this order of mishaps: make chaos SEED={SEED}")
    with closing(ChaosProviders(SPEED, SEED)) as providers:
        venue = Venue(isport, open_window, clock_library, providers, chosen)
        checks = venue.checks
        # Something of each kind is saved, and a page is read, however the mishaps then fall.
        wait_until(lambda: venue.save_a_slip() or checks.slip_codes, venue.check)
        wait_until(lambda: venue.huge_pages() or providers.pages_served, venue.check)
        venue.save_in_the_console()
        counts = run_mishaps(venue)

        def has_recovered():
            venue.go_to_the_scores()
            scene = venue.check()
            return scene.shows("Up to date") and scores_on(scene) and checks.events

        wait_until(has_recovered, venue.check)
        venue.kill_9()
        pages = venue.ada.get("/wall").text + venue.ada.get("/activities").text

    assert (providers.reserve_polls > 0) == ("footballdata" in chosen)
    assert venue.saved_texts
    assert [text for text in venue.saved_texts if text not in pages] == []
    for code in checks.slip_codes:
        assert isport.json("slip", "show", "--code", code, "--now", "2026-03-14T12:00:00Z")["legs"]
    print(dict(counts))
    print(
        f"{checks.scores_checked} fresh scores and {len(checks.events)} events checked; {len(checks.slip_codes)} slips"
        f" and {len(venue.saved_texts)} forms saved; {providers.pages_served} huge pages;"
        f" {providers.reserve_polls} polls of the reserve; peak {venue.peak_memory:.0f} MiB"
    )
