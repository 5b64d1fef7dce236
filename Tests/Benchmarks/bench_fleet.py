"""What a fleet costs the provider and the network, and how soon a goal or a command arrives.

docs/fleet.md has the method. Exits with status 1 if a target is missed. The arguments name the parts to run: requests, latency, commands,
matchday.
"""

import contextlib
import json
import os
import re
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from email.message import Message
from pathlib import Path
from typing import Any, TextIO

from console import PASSWORD, ConsoleClient, wait_for_console_url
from fake_providers import Query, StatusAndBody
from fleet import Fleet, Hub
from kiosk_window import x_server
from mqtt_clients import SimulatedKiosks, TrafficCounter
from processes import Process
from program import Program, set_options
from report import Report
from simulated_season import START, SimulatedSeason
from waiting import TIMEOUT_SECONDS, wait_until

KIOSKS = 500
REAL_KIOSKS = 3
SIMULATED_KIOSKS = KIOSKS - REAL_KIOSKS
REQUEST_SECONDS = 30
GOALS = 100
# Two more goals are scored than are timed, so that the last timed one has arrived everywhere by the end.
GOALS_SCORED = GOALS + 2
COMMANDS = 50
LATENCY_TARGET_MS = 250
MATCHDAY_SPEED = 240
AFTERNOON = timedelta(hours=12, minutes=10)
TIMED_MATCH = "ita.1-20260301-5"
# Higher than any other match's score, so that the timed match can be told apart in a trace.
STARTING_SCORE = 10


class Matchday(SimulatedSeason):
    """A day of the simulated season with no faults. While `is_scoring`, each poll finds a new goal in one match."""

    def __init__(self, speed: int = 1, offset: timedelta = AFTERNOON) -> None:
        super().__init__(speed, offset)
        self.override = None
        self.is_scoring = False
        self.goal_times: list[float] = []

    def answer(self, path: str, query: Query, headers: Message) -> StatusAndBody:
        if self.is_scoring and "ita.1/scoreboard" in path and query["dates"] == "20260301":
            self.goal_times.append(time.monotonic())
        return super().answer(path, query, headers)

    def espn_event(self, league: str, day: datetime, slot: int) -> dict[str, Any]:
        event = super().espn_event(league, day, slot)
        if event["id"] == TIMED_MATCH:
            home, away = event["competitions"][0]["competitors"]
            home["score"] = str(STARTING_SCORE + len(self.goal_times))
            away["score"] = "0"
        return event


class Trace:
    """Follows a kiosk's trace file, with no thread of its own to disturb the timing."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._partial_line = ""

    def new_lines(self) -> str:
        text = self._partial_line + self._file.read()
        complete_lines, _, self._partial_line = text.rpartition("\n")
        return complete_lines

    def new_home_scores(self) -> list[int]:
        """Those of the timed match that have been drawn since the last call."""
        return [int(score) for score in re.findall(r'"(\d\d+) – 0"', self.new_lines())]


class Trial(contextlib.ExitStack):
    """A provider and a broker, to which a hub and kiosks can be added. Leaving the `with` block ends them all."""

    def __init__(self, provider: Matchday, secured: bool = True) -> None:
        super().__init__()
        self.provider = self.enter_context(contextlib.closing(provider))
        self.isport = Program(Path(self.enter_context(tempfile.TemporaryDirectory())), provider)
        self.display = self.enter_context(x_server("Xvfb", "-screen", "0", "1280x720x24"))
        self.fleet = self.enter_context(contextlib.closing(Fleet(self.isport)))
        self.broker = self.fleet.start_broker(secured)
        self._processes: list[Process] = [self.broker.process]

    def start_hub(self, *settings: str) -> Hub:
        hub = self.fleet.start_hub(*self.provider.arguments(), *set_options(*settings))
        self._processes.append(hub)
        return hub

    def start_kiosk(self, name: str, *arguments: str, size: str = "1280x720") -> Trace:
        folder = self.isport.home / name
        trace = self.isport.home / f"{name}.trace"
        settings = self.isport.home / f"{name}.conf"
        trace.touch()
        settings.touch()
        command = [self.isport.binary, "--windowed", size, "--data-dir", folder, "--trace", trace, "--config", settings]
        command += [*self.fleet.subscriber_arguments(), *arguments]
        environment = self.isport.environment | {"DISPLAY": self.display, "RUNTIME_DIRECTORY": f"{folder}-memory"}
        kiosk = self.enter_context(contextlib.closing(Process(command, environment)))
        self._processes.append(kiosk)
        wait_until(trace.read_text, kiosk.log)
        return Trace(self.enter_context(trace.open()))

    def simulate_kiosks(self, count: int) -> SimulatedKiosks:
        return self.enter_context(contextlib.closing(SimulatedKiosks(self.broker, count)))

    def assert_all_running(self) -> None:
        for process in self._processes:
            process.assert_running()


def resident_kb(process: Process) -> int:
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])


def main_thread_cpu_seconds(process: Process) -> float:
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9


def count_requests(real_kiosks: int, simulated_kiosks: int) -> Counter[str]:
    with Trial(Matchday()) as trial:
        for number in range(real_kiosks):
            trial.start_kiosk(f"kiosk{number}", "--set", "display.seconds=1")
        simulated = trial.simulate_kiosks(simulated_kiosks)
        # 8 does not divide 30, so no poll falls at the very end, where it might or might not be counted.
        trial.start_hub("scores.refresh=8")
        simulated.receive_for(REQUEST_SECONDS)
        trial.assert_all_running()
        return Counter(request.path for request in trial.provider.requests)


def measure_requests(report: Report) -> None:
    for_one = count_requests(real_kiosks=1, simulated_kiosks=0)
    for_many = count_requests(REAL_KIOSKS, SIMULATED_KIOSKS)
    print(f"Provider requests in the hub's first {REQUEST_SECONDS} s")
    print(f"  1 kiosk: {for_one.total()}; {KIOSKS} kiosks: {for_many.total()}; the same: {for_one == for_many}")
    report.check("the hub polls the provider", for_one.total() > 0)
    report.check(f"{KIOSKS} kiosks cause the same requests as one", for_one == for_many)


def time_goals(provider: Matchday, simulated: SimulatedKiosks, traces: list[Trace]) -> tuple[list[float], list[float]]:
    """Milliseconds from the provider's reply until each simulated kiosk has a goal, and each real one draws it."""
    latest_match: dict[int, bytes] = {}
    # Parsing waits until the end, so that it delays no delivery.
    arrivals: list[tuple[int, bytes, float]] = []
    drawn_at: dict[tuple[int, int], float] = {}
    provider.is_scoring = True
    deadline = time.monotonic() + GOALS_SCORED + TIMEOUT_SECONDS
    while len(provider.goal_times) < GOALS_SCORED:
        assert time.monotonic() < deadline, "the hub stopped polling"
        for client, packet, now in simulated.receive():
            if packet.topic == f"isport/matches/{TIMED_MATCH}":
                latest_match[client] = packet.payload
            elif packet.topic == "isport/data/matches/ita.1/20260301" and client in latest_match:
                # A kiosk acts on a match only when the list that names it arrives.
                arrivals.append((client, latest_match[client], now))
        for kiosk, trace in enumerate(traces):
            for score in trace.new_home_scores():
                drawn_at.setdefault((kiosk, score), time.monotonic())

    received_at: dict[tuple[int, int], float] = {}
    for client, payload, now in arrivals:
        score = json.loads(payload)["match"]["score"]["home"]
        received_at.setdefault((client, score), now)

    scored_at = dict(enumerate(provider.goal_times[:GOALS], start=STARTING_SCORE + 1))

    def delays(times: dict[tuple[int, int], float]) -> list[float]:
        return [1000 * (now - scored_at[score]) for (_, score), now in times.items() if score in scored_at]

    return delays(received_at), delays(drawn_at)


def percentile(values: list[float], share: float) -> float:
    assert values, "nothing was measured"
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def check_delays(report: Report, subject: str, count: int, received: list[float], drawn: list[float]) -> None:
    for name, delays in ((f"all {KIOSKS}", received + drawn), (f"drawn by the {REAL_KIOSKS} real kiosks", drawn)):
        print(
            f"  {name}: median {percentile(delays, 0.5):.0f}, 99th {percentile(delays, 0.99):.0f},"
            f" worst {max(delays):.0f} ({len(delays)} deliveries)"
        )
        is_fast_enough = percentile(delays, 0.99) <= LATENCY_TARGET_MS
        report.check(f"99 % of {subject}s within {LATENCY_TARGET_MS} ms, {name}", is_fast_enough)
    report.check(f"every {subject} reaches every kiosk", len(received) + len(drawn) == KIOSKS * count)


def measure_latency(report: Report) -> None:
    with Trial(Matchday()) as trial:
        hub = trial.start_hub("scores.refresh=1")
        hub.wait_for_state("ready")
        live_screen = ["--screen", "live", "--set", "display.seconds=1h"]
        traces = [trial.start_kiosk(f"kiosk{number}", *live_screen) for number in range(REAL_KIOSKS)]
        broker = trial.broker.process
        memory_before = resident_kb(broker)
        cpu_before = main_thread_cpu_seconds(broker)
        simulated = trial.simulate_kiosks(SIMULATED_KIOSKS)
        simulated.receive_for(5)
        cpu_after_joining = main_thread_cpu_seconds(broker)
        received, drawn = time_goals(trial.provider, simulated, traces)
        trial.assert_all_running()
        kb_per_kiosk = (resident_kb(broker) - memory_before) / SIMULATED_KIOSKS
        seconds_per_join = (cpu_after_joining - cpu_before) / SIMULATED_KIOSKS
        seconds_per_delivery = (main_thread_cpu_seconds(broker) - cpu_after_joining) / KIOSKS / GOALS_SCORED
        hub_kb = resident_kb(hub)

    print(f"A goal, from the provider's reply, in ms ({GOALS} goals, over TLS)")
    check_delays(report, "goal", GOALS, received, drawn)
    print(
        f"The broker, for each kiosk: {kb_per_kiosk:.0f} kB of memory, {seconds_per_join * 1e3:.2f} ms of CPU to join,"
        f" {seconds_per_delivery * 1e6:.0f} µs for a goal"
    )
    print(f"The hub: {hub_kb / 1024:.0f} MB of memory")


def time_command(
    phone: ConsoleClient, seconds: int, simulated: SimulatedKiosks, traces: list[Trace]
) -> tuple[list[float], list[float]]:
    """Milliseconds from sending the form until each simulated kiosk has a new TV delay, and each real one draws it."""
    received: list[float] = []
    drawn: dict[int, float] = {}
    with ThreadPoolExecutor(1) as pool:
        sent_at = time.monotonic()
        posting = pool.submit(phone.post, "/wall/screens/control", to="all", command="delay", delay=seconds)
        while len(received) + len(drawn) < KIOSKS and time.monotonic() < sent_at + TIMEOUT_SECONDS:
            for delivery in simulated.receive():
                if (delivery.packet.topic or "").startswith("isport/commands/"):
                    received.append(1000 * (delivery.time - sent_at))
                    simulated.confirm(delivery)
            for kiosk, trace in enumerate(traces):
                if f"TV delay {seconds} s" in trace.new_lines():
                    drawn.setdefault(kiosk, 1000 * (time.monotonic() - sent_at))
        page = posting.result().headers["Location"]
    wait_until(lambda: ">Done.<" in phone.get(page).text, lambda: "the console never said that it was done")
    return received, list(drawn.values())


def measure_commands(report: Report) -> None:
    with Trial(Matchday()) as trial:
        trial.isport.run("admin", "ada", "--data-dir", trial.isport.home / "hub", stdin=PASSWORD + "\n")
        hub = trial.start_hub("scores.refresh=1")
        hub.wait_for_state("ready")
        traces = [trial.start_kiosk(f"kiosk{number}", "--screen", "live") for number in range(REAL_KIOSKS)]
        simulated = trial.simulate_kiosks(SIMULATED_KIOSKS)
        simulated.receive_for(5)
        phone = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
        rounds = [time_command(phone, number % 9 + 1, simulated, traces) for number in range(COMMANDS)]
        trial.assert_all_running()

    print(f"A command to all screens, from sending its form, in ms ({COMMANDS} commands, over TLS)")
    received = [delay for delays, _ in rounds for delay in delays]
    drawn = [delay for _, delays in rounds for delay in delays]
    check_delays(report, "command", COMMANDS, received, drawn)


def measure_matchday(report: Report) -> None:
    """The amount of traffic has no target, so this checks only that a whole day of it was counted."""
    with Trial(Matchday(MATCHDAY_SPEED, offset=timedelta()), secured=False) as trial:
        trial.start_hub()
        counter = TrafficCounter(trial.broker)
        arguments = ["--speed", str(MATCHDAY_SPEED), "--set", f"fleet.broker={counter.url}"]
        trial.start_kiosk("kiosk", *arguments, size="480x320")
        rest_of_day = START + timedelta(days=1) - trial.provider.now()
        time.sleep(rest_of_day.total_seconds() / MATCHDAY_SPEED)
        trial.assert_all_running()
        report.check("the kiosk stays connected all day", counter.is_relaying())
        sizes = counter.bytes.copy()
        counts = counter.messages.copy()
        requests = len(trial.provider.requests)

    print(f"One kiosk's matchday (24 h, 20 matches): {sizes.total() / 1e6:.1f} MB; the hub made {requests} requests")
    for category, size in sizes.most_common():
        messages = f"{counts[category]:8} messages" if counts[category] else ""
        print(f"  {category:20}{size / 1e3:8.0f} kB{messages}")
    for category in ("matches", "pictures"):
        report.check(f"the kiosk is sent {category}", counts[category] > 0)


PARTS = {
    "requests": measure_requests,
    "latency": measure_latency,
    "commands": measure_commands,
    "matchday": measure_matchday,
}


def main() -> None:
    names = sys.argv[1:] or list(PARTS)
    for name in names:
        if name not in PARTS:
            sys.exit(f"There is no part {name!r}. The parts are: {', '.join(PARTS)}.")
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{model[1] if model else os.uname().machine}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    report = Report()
    for name in names:
        PARTS[name](report)
    report.exit()


if __name__ == "__main__":
    main()
