"""Days of matches through the real binary, on a fast clock. `make soak` plays thirty, and prints the figures."""

import os
import random
import statistics
import time
from collections import defaultdict
from contextlib import closing, suppress
from datetime import timedelta
from typing import NamedTuple

import pytest
from processes import Process
from program import set_options
from simulated_season import START, SimulatedSeason
from waiting import TIMEOUT_SECONDS, wait_until

DAYS = int(os.environ.get("ISPORT_SOAK_DAYS", 4))
SPEED = int(os.environ.get("ISPORT_SOAK_SPEED", 10_000))
REQUIRED_SCREENS = {"live", "odds", "news", "match"}


class Usage(NamedTuple):
    memory_kb: float
    anonymous_kb: float
    descriptors: float
    threads: float
    disk_kb: float


@pytest.fixture
def season():
    with closing(SimulatedSeason(SPEED)) as season:
        yield season


def disk_kb(folder):
    blocks = 0
    for path in folder.rglob("*"):
        # The kiosk evicts pictures while they are being counted.
        with suppress(FileNotFoundError):
            blocks += path.stat().st_blocks
    return blocks / 2


def measure(process, data_folder):
    return Usage(
        memory_kb=process.figure("smaps_rollup", "Rss"),
        anonymous_kb=process.figure("smaps_rollup", "Anonymous"),
        descriptors=len(os.listdir(f"/proc/{process.pid}/fd")),
        threads=process.figure("status", "Threads"),
        disk_kb=disk_kb(data_folder),
    )


def median_usage(samples):
    return Usage(*(statistics.median(column) for column in zip(*samples)))


def test_memory_descriptors_threads_and_disk_stay_flat(open_window, isport, season):
    window = open_window(*season.arguments(), *set_options("pictures.cache_mb=2", "betting.clear_after=6h"))
    seeded = random.Random(6)
    screens_shown = set()
    samples_by_day = defaultdict(list)

    def today():
        return (season.now() - START).days

    def tap_at_random_and_measure():
        scenes = window.take_scenes()
        screens_shown.update(scene.screen for scene in scenes)
        if points := list(scenes[-1].targets.values()):
            for x, y in seeded.choices(points, k=3):
                window.tap_at(x, y)
        samples_by_day[today()].append(measure(window, isport.data))
        time.sleep(0.1)

    # Warm up for a day, or for longer if the main screens have not all been drawn by then.
    deadline = time.monotonic() + 86_400 / SPEED + TIMEOUT_SECONDS
    while today() < 1 or not REQUIRED_SCREENS <= screens_shown:
        assert time.monotonic() < deadline, f"never shown: {REQUIRED_SCREENS - screens_shown}"
        tap_at_random_and_measure()
    baseline_day = today()
    last_day = baseline_day + DAYS - 2
    assert last_day > baseline_day, "ISPORT_SOAK_DAYS must be at least 3"
    while today() <= last_day:
        requests_before = season.request_count
        day = today()
        while today() == day:
            tap_at_random_and_measure()
        assert day == baseline_day or season.request_count > requests_before, "the kiosk stopped polling"

    medians = {day: median_usage(samples) for day, samples in samples_by_day.items() if day <= last_day}
    print(f"\n{season.request_count} requests; screens seen: {' '.join(sorted(screens_shown))}")
    print("day   RSS kB  anon kB  files  threads  disk kB")
    for day, usage in medians.items():
        print("{:3} {:8.0f} {:8.0f} {:6.0f} {:8.0f} {:8.0f}".format(day + 1, *usage))
    baseline = medians[baseline_day]
    last = medians[last_day]
    assert baseline.disk_kb > 0
    # The heap grows by some 4 MB until the sixth day, and then stays level. Pages of code cannot leak, and are left out.
    assert last.anonymous_kb <= baseline.anonymous_kb + 5000
    assert last.descriptors <= baseline.descriptors + 4
    assert last.threads <= baseline.threads + 2
    assert last.disk_kb <= baseline.disk_kb + 1024


def test_a_matchday_writes_under_20_mb(isport, season):
    """With no window and no trace, nearly all that the process writes goes to its files."""
    environment = isport.environment | {"SDL_VIDEODRIVER": "dummy"}
    with closing(Process([isport.binary, *season.arguments()], environment)) as kiosk:
        wait_until(lambda: season.request_count > 0, kiosk.log)
        # This sleep is the day that is being measured.
        time.sleep(timedelta(days=1).total_seconds() / SPEED)
        wait_until(lambda: kiosk.figure("io", "wchar") > 1e6, lambda: "less than 1 MB was written")
        written = kiosk.figure("io", "wchar")
    print(f"\n{written / 1e6:.1f} MB written in a day of {season.request_count} requests")
    assert written < 20e6
