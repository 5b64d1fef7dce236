"""Draws every screen with the arm64 program under qemu-user, and compares it with this machine's picture."""

import functools
import re
import subprocess
from pathlib import Path

from fake_providers import ROOT
from PIL import Image, ImageChops
from processes import Argument
from program import MATCHDAY_CLOCK

NATIVE: list[Argument] = [ROOT / ".build/release/isport"]

View = tuple[str, str]


def in_checkout(script: str) -> str:
    return subprocess.check_output(["bash", "-ec", script], cwd=ROOT, text=True).strip()


def build_arm64() -> Path:
    return Path(in_checkout("Scripts/cross-build.sh arm64"))


@functools.cache
def views() -> list[View]:
    """Each screen, with each face."""
    refusal = subprocess.run([*NATIVE, "snapshot", "--screen", "?"], capture_output=True, text=True).stderr
    screens = re.search("one of (.*), not", refusal)[1].split(", ")
    assert "live" in screens
    return [(screen, mode) for screen in screens for mode in ("tv", "touch")]


def differing_views(arm64_binary: Path, folder: Path) -> list[View]:
    """The pictures are left in the folder."""
    emulators, libraries = in_checkout(". Scripts/roots.sh; emulator_root; library_root arm64").split("\n")
    emulated = [f"{emulators}/usr/bin/qemu-aarch64", "-cpu", "cortex-a72", "-L", libraries, arm64_binary]

    def picture(program: list[Argument], screen: str, mode: str) -> Image.Image:
        path = folder / f"{screen}-{mode}-{'native' if program is NATIVE else 'arm64'}.png"
        arguments = ["snapshot", "--demo", *MATCHDAY_CLOCK, "--screen", screen, "--out", path]
        arguments += ["--set", f"display.mode={mode}"]
        subprocess.run([*program, *arguments], env={"HOME": str(folder), "TZ": "UTC"}, check=True, capture_output=True)
        return Image.open(path).convert("RGB")

    return [
        view for view in views() if ImageChops.difference(picture(NATIVE, *view), picture(emulated, *view)).getbbox()
    ]
