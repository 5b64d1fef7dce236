"""Fixtures for the tests that open a window."""

import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from kiosk_window import KioskWindow, x_server
from processes import Argument
from program import Program


@pytest.fixture(scope="session")
def display() -> Iterator[str]:
    with x_server("Xvfb", "-screen", "0", "1920x1080x24") as name:
        yield name


def build_library(name: str, folder: Path, *flags: str) -> Path:
    library = folder / f"{name}.so"
    source = Path(__file__).with_name(f"{name}.c")
    subprocess.run(["gcc", "-Wall", "-Werror", "-shared", "-fPIC", source, "-o", library, *flags], check=True)
    return library


@pytest.fixture(scope="session")
def touch_library(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The library that is preloaded into the kiosk to post touch events."""
    return build_library("fingers", tmp_path_factory.mktemp("touch"), "-lSDL2")


@pytest.fixture(scope="session")
def clock_library(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The library that is preloaded into the kiosk to move its clock."""
    return build_library("clock", tmp_path_factory.mktemp("clock"))


@pytest.fixture
def open_window(isport: Program, display: str, touch_library: Path) -> Iterator[Callable[..., KioskWindow]]:
    """Starts a kiosk with the given arguments, and returns once it has drawn something."""
    windows = []

    def start(*arguments: Argument) -> KioskWindow:
        window = KioskWindow(isport, display, touch_library, arguments)
        windows.append(window)
        window.wait_for_first_scene()
        return window

    yield start
    for window in windows:
        window.close()
