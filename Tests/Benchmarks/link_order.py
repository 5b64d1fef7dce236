"""Writes Packaging/link-order.txt: the functions that a running kiosk calls, for the linker to put side by side.

It runs the kiosk under callgrind. What a standing board goes on calling comes first, then what a rotation and a touch
add, and last what is called only to start. Any arguments name a further provider to stand and rotate on, since real
replies reach code that invented ones do not.
"""

import contextlib
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from fake_providers import ROOT
from heavy_providers import LiveAfternoon, ManyMatches
from measured_program import MeasuredProgram, running
from processes import Argument
from program import set_options
from programs import BINARY, compile_c, under_callgrind
from waiting import wait_until

ORDER_FILE = ROOT / "Packaging/link-order.txt"


def called_since_last_time(kiosk: MeasuredProgram) -> set[str]:
    names = set()
    is_own = False
    for line in kiosk.dump_callgrind_counts().splitlines():
        if line.startswith("ob="):
            is_own = Path(line).name.startswith("isport")
        # A function that calls itself is listed again with its depth, and one with no name by its address.
        elif is_own and (name := re.fullmatch(r"fn=([^0(][^' ]*)('\d+)?", line)):
            names.add(name[1])
    assert names, "callgrind saw none of the kiosk's functions"
    return names


@contextlib.contextmanager
def started(
    arguments: list[Argument], at_start: set[str], touch_library: Path | None = None
) -> Iterator[MeasuredProgram]:
    program = under_callgrind(BINARY, "--demangle=no", "--compress-strings=no")
    with running([*program, *arguments], touch_library) as kiosk:
        kiosk.seconds_until_scores_show()
        time.sleep(10)
        at_start |= called_since_last_time(kiosk)
        yield kiosk


def called_during(seconds: int, kiosk: MeasuredProgram, halfway: Callable[[], None] = lambda: None) -> set[str]:
    time.sleep(seconds / 2)
    halfway()
    time.sleep(seconds / 2)
    return called_since_last_time(kiosk)


def called_by_touches(kiosk: MeasuredProgram) -> set[str]:
    """Opens each tab, and taps what it has in a few places."""
    for tab in [point for name, point in kiosk.scenes()[-1].targets.items() if name.startswith("tab:")]:
        for point in (tab, (600, 250), (1400, 250), (600, 330)):
            for kind in ("down", "up"):
                kiosk.post_event(kind, *point)
            time.sleep(1)
    wait_until(lambda: kiosk.usage_over(1).cpu_percent <= 10, lambda: "it never went idle")
    return called_since_last_time(kiosk)


def main() -> None:
    at_start: set[str] = set()
    wall = set_options("display.mode=tv", "scores.refresh=10")
    standing: set[str] = set()
    rotating: set[str] = set()
    with contextlib.closing(LiveAfternoon()) as provider:
        for source in filter(None, [provider.arguments(), sys.argv[1:]]):
            with started([*source, *wall, "--screen", "live"], at_start) as kiosk:
                standing |= called_during(64, kiosk, halfway=provider.score_goal)
            with started([*source, *wall, *set_options("display.seconds=2")], at_start) as kiosk:
                rotating |= called_during(90, kiosk, halfway=provider.score_goal)
    with started(["--demo", *wall, *set_options("display.seconds=2")], at_start) as kiosk:
        demo = called_during(70, kiosk)
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(ManyMatches(30)) as provider:
        touch_library = compile_c(ROOT / "Tests/EndToEnd/fingers.c", Path(folder), "-shared", "-fPIC")
        with started([*provider.arguments(), "--trace", "trace"], at_start, touch_library) as kiosk:
            touched = called_by_touches(kiosk)

    names = dict.fromkeys(name for group in (standing, rotating, demo, touched, at_start) for name in sorted(group))
    ORDER_FILE.write_text("# Written by `make link-order`.\n" + "".join(f"{name}\n" for name in names))
    print(f"{len(names)} functions, of which a standing board calls {len(standing)}")


if __name__ == "__main__":
    main()
