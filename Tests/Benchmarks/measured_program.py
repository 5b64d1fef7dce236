"""A program on a 1080p X server of its own, and what can be measured of it from outside."""

import contextlib
import mmap
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kiosk_window import Scene, x_server
from processes import Argument
from waiting import TIMEOUT_SECONDS, wait_until

WIDTH = 1920
HEIGHT = 1080


class Usage(NamedTuple):
    cpu_percent: float
    highest_mib: float


class LogEntry(NamedTuple):
    """A posted event, or a frame: that was painted by `time` and presented by `presented_time`."""

    kind: str
    time: float
    presented_time: float
    # All that the drawing thread has used so far.
    cpu_seconds: float


class Latency(NamedTuple):
    """The seconds from an event to the next frame."""

    painted: float
    presented: float


def read_proc(path: Path) -> str:
    """Empty for a process that has just ended."""
    try:
        return path.read_text()
    except OSError:
        return ""


def complete_lines(path: Path) -> list[str]:
    return path.read_text().split("\n")[:-1] if path.exists() else []


def cpu_clock_id(pid: int) -> int:
    """What clock_getcpuclockid(3) gives on Linux. Python does not wrap it."""
    return ~pid << 3 | 2


class MeasuredProgram:
    def __init__(self, process: subprocess.Popen[bytes], home: Path, display: str, started_at: float) -> None:
        self.process = process
        self.home = home
        self._display = display
        self._started_at = started_at

    def assert_running(self) -> None:
        assert self.process.poll() is None, f"{self.process.args[0]} ended while it was measured"

    def _pids(self) -> list[int]:
        """Every process with its session id, since a browser has many."""
        self.assert_running()
        pids = []
        for name in os.listdir("/proc"):
            with contextlib.suppress(ProcessLookupError):
                if name.isdigit() and os.getsid(int(name)) == self.process.pid:
                    pids.append(int(name))
        return pids

    def mebibytes(self, file: str, field: str) -> float:
        """The sum of a field in a /proc file over all its processes."""
        text = "".join(read_proc(Path(f"/proc/{pid}/{file}")) for pid in self._pids())
        sizes = re.findall(rf"^{field}:\s+(\d+)", text, re.MULTILINE)
        assert sizes, f"no {field} in {file}"
        return sum(int(size) for size in sizes) / 1024

    def memory(self) -> float:
        return self.mebibytes("smaps_rollup", "Pss")

    def peak_memory(self) -> float:
        """Sampling would miss a spike, so this adds to PSS how far the kernel's high-water mark is above RSS."""
        return self.memory() + self.mebibytes("status", "VmHWM") - self.mebibytes("status", "VmRSS")

    def cpu_seconds(self) -> float:
        """By each process's CPU clock, which also counts threads that have ended."""
        total = 0.0
        for pid in self._pids():
            with contextlib.suppress(OSError):
                total += time.clock_gettime(cpu_clock_id(pid))
        assert total > 0, "no CPU clock could be read"
        return total

    def usage_over(self, seconds: float) -> Usage:
        cpu_before = self.cpu_seconds()
        start = time.monotonic()
        highest = 0.0
        while time.monotonic() - start < seconds:
            time.sleep(0.5)
            highest = max(highest, self.memory())
        return Usage(100 * (self.cpu_seconds() - cpu_before) / (time.monotonic() - start), highest)

    def seconds_until_scores_show(self) -> float:
        """Watches Xvfb's pixels until several rows below the header have the many shades of anti-aliased text."""
        row_size = 4 * WIDTH
        with (
            (self.home / "Xvfb_screen0").open("rb") as file,
            mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
        ):
            # The file starts with a header.
            first_row = len(pixels) - HEIGHT * row_size

            def has_text(y: int) -> bool:
                row = pixels[first_row + y * row_size : first_row + (y + 1) * row_size]
                # A row of one colour is told quickly, so that watching takes little from the program that is starting.
                return row != row[:4] * WIDTH and len(set(memoryview(row).cast("I"))) > 30

            while sum(has_text(y) for y in range(150, HEIGHT - 100, 41)) < 5:
                self.assert_running()
                assert time.monotonic() - self._started_at < TIMEOUT_SECONDS, "it drew no scores"
                time.sleep(0.002)
        return time.monotonic() - self._started_at

    def fill_screen_if_surf(self) -> None:
        """With no window manager, surf opens at 800x600."""
        if self.process.args[0] == "surf":
            resize = f"xdotool search --sync --class surf windowsize %@ {WIDTH} {HEIGHT}".split()
            time.sleep(2)
            subprocess.run(resize, env={"DISPLAY": self._display}, capture_output=True, timeout=TIMEOUT_SECONDS)

    def dump_callgrind_counts(self) -> str:
        """For a program that runs `under_callgrind`: those since the last call."""
        earlier = set(self.home.glob("counts.*"))
        subprocess.run(["vgdb", f"--pid={self.process.pid}", "dump"], check=True, capture_output=True)
        (dump,) = set(self.home.glob("counts.*")) - earlier
        return dump.read_text()

    def scenes(self) -> list[Scene]:
        """For a kiosk started with `--trace trace`."""
        return [Scene(line) for line in complete_lines(self.home / "trace")]

    # The rest is for a kiosk with the touch library preloaded.

    def frame_log(self) -> list[LogEntry]:
        rows = [line.split() for line in complete_lines(self.home / "frames")]
        return [LogEntry(kind, *map(float, times)) for kind, *times, _ in rows]

    def wait_for_frame(self) -> None:
        wait_until(self.frame_log, lambda: "it drew no frame")

    def longest_turn_ms(self, since: float) -> float:
        """The longest that the drawing thread went between two waits for events. No frame can have been later."""
        turns = [[float(time) for time in line.split()] for line in complete_lines(self.home / "turns")]
        return 1000 * max(end - start for start, end in turns if start >= since)

    def post_event(self, kind: str, x: float = 0, y: float = 0) -> None:
        # With no reader, opening the pipe would block for good.
        self.assert_running()
        (self.home / "touches").write_text(f"{kind} {x / WIDTH} {y / HEIGHT}\n")

    def latencies(self, kinds: set[str]) -> list[Latency]:
        """One for each posted event of these kinds that a frame has followed."""
        unanswered: list[float] = []
        latencies = []
        for entry in self.frame_log():
            if entry.kind in kinds:
                unanswered.append(entry.time)
            elif entry.kind == "frame":
                answered = [posted for posted in unanswered if posted < entry.time]
                latencies += [Latency(entry.time - posted, entry.presented_time - posted) for posted in answered]
                unanswered = [posted for posted in unanswered if posted >= entry.time]
        return latencies


@contextlib.contextmanager
def running(command: Sequence[Argument], touch_library: Path | None = None) -> Iterator[MeasuredProgram]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        x_server("Xvfb", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder) as display,
    ):
        home = Path(folder)
        environment = {"PATH": os.environ["PATH"], "HOME": folder, "DISPLAY": display, "TZ": "UTC"}
        if touch_library:
            os.mkfifo(home / "touches")
            environment["LD_PRELOAD"] = str(touch_library)
            environment["FINGER_PIPE"] = str(home / "touches")
            environment["FRAME_LOG"] = str(home / "frames")
            environment["TURN_LOG"] = str(home / "turns")
        started_at = time.monotonic()
        process = subprocess.Popen(
            command,
            env=environment,
            cwd=home,
            start_new_session=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield MeasuredProgram(process, home, display, started_at)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
