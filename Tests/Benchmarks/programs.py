"""The programs that are measured: the kiosk, two browsers, and a minimal one in C."""

import contextlib
import html
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from fake_providers import ROOT
from heavy_providers import ManyMatches
from measured_program import MeasuredProgram, running
from processes import Argument
from program import set_options
from waiting import wait_until

BINARY = ROOT / ".build/release/isport"
CONSOLE = set_options("console.listen=127.0.0.1:0")
KIOSK = [BINARY, *CONSOLE]
FONT = ROOT / "Assets/Fonts/RobotoCondensed-Bold.ttf"
CHROMIUM_FLAGS = [
    "--kiosk",
    "--no-sandbox",
    "--test-type",
    "--no-first-run",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--window-size=1920,1080",
    "--window-position=0,0",
    # Keeps it off the network.
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


class Tools:
    """What is built for one run, in a folder."""

    def __init__(self, folder: Path) -> None:
        self.touch_library = compile_c(ROOT / "Tests/EndToEnd/fingers.c", folder, "-shared", "-fPIC")
        self.floor = compile_c(ROOT / "Tests/Benchmarks/floor.c", folder, "-O3", "-march=native", "-lSDL2_ttf")
        page = folder / "scores.html"
        page.write_text(scores_page(folder, FONT))
        self.chromium: list[Argument] = ["chromium", *CHROMIUM_FLAGS, page.as_uri()]
        self.surf: list[Argument] = ["surf", page.as_uri()]


def compile_c(source: Path, folder: Path, *flags: str) -> Path:
    target = folder / source.stem
    subprocess.run(["gcc", "-O2", source, "-o", target, *flags, "-lSDL2"], check=True)
    return target


def under_callgrind(binary: Path, *options: str) -> list[Argument]:
    """Debian 12's valgrind cannot read Swift's debug information, so it is given a copy without that."""
    copy = binary.with_name("isport-for-callgrind")
    subprocess.run(["strip", "--strip-debug", "-o", copy, binary], check=True)
    return ["valgrind", "--tool=callgrind", "--callgrind-out-file=counts", *options, copy, *CONSOLE]


def scores_page(data_folder: Path, font: Path) -> str:
    """A still page made from the kiosk's own live screen."""

    def box(frame: list[int], style: str, text: str = "") -> str:
        x, y, width, height = frame
        place = f"position:absolute;left:{x}px;top:{y}px;width:{width}px;height:{height}px"
        return f'<div style="{place};{style}">{html.escape(text)}</div>'

    snapshot = [BINARY, "snapshot", "--demo", "--json", "--config", "/dev/null", "--data-dir", data_folder]
    scene = json.loads(subprocess.check_output(snapshot))
    boxes = [box(target["frame"], "background:#141d30;border-radius:18px") for target in scene["targets"]]
    boxes += [box(text["frame"], f"font:{text['size']}px R", text["text"]) for text in scene["texts"]]
    return (
        f'<meta charset="utf-8"><style>@font-face{{font-family:R;src:url({font.as_uri()})}}</style>'
        f'<body style="background:#0a101c;color:#f4f7fb;white-space:pre;overflow:hidden">{"".join(boxes)}'
    )


@contextlib.contextmanager
def loaded_kiosk(
    provider: ManyMatches, touch_library: Path | None, *arguments: Argument, program: list[Argument] = KIOSK
) -> Iterator[MeasuredProgram]:
    """A kiosk that has taken in the provider's matches, and has gone idle."""
    with running([*program, *provider.arguments(), *arguments], touch_library) as kiosk:
        last_request = "get_odds" if provider.match_count else "get_events"
        wait_until(lambda: provider.replies_served[last_request], lambda: f"it never sent {last_request}")
        wait_until(lambda: kiosk.usage_over(1).cpu_percent <= 10, lambda: "it never went idle")
        yield kiosk
