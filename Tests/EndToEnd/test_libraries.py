"""Libraries that are loaded on first use: one that is missing costs only its own feature, and is named."""

import re
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from console import Console, ConsoleClient
from fake_providers import ROOT
from fleet import Fleet
from pictures import photograph
from program import Program, set_options

Remove = Callable[..., None]

# Such as "libcsv.so", from the declarations that Scripts/deb.sh reads too.
LIBRARIES = [
    name
    for shim in sorted((ROOT / "Sources/System").glob("*/shim.*"))
    for name in re.findall(r'^ISPORT_LIBRARY\(\w+, "(.+?\.so)', shim.read_text(), re.MULTILINE)
]


@pytest.fixture
def remove(isport: Program) -> Remove:
    """Hides libraries from the program, behind empty files of the same names."""
    folder = isport.home / "libraries"
    folder.mkdir()
    isport.environment["LD_LIBRARY_PATH"] = str(folder)
    installed = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True, check=True).stdout.split()

    def hide(*libraries: str) -> None:
        for name in installed:
            if name.startswith(libraries):
                (folder / name).touch()

    return hide


def test_a_wall_maps_no_library_that_it_does_not_use(console: Console) -> None:
    console.start()
    maps = Path(f"/proc/{console.process.pid}/maps").read_text()
    assert "libmicrohttpd" in maps
    unused = ["libcsv", "libexif", "libfribidi", "libgif", "libical", "libicui18n", "libmosquitto", "libsodium"]
    assert [library for library in unused if library in maps] == []


def test_a_console_with_nothing_to_fetch_does_not_map_libcurl(console: Console) -> None:
    console.provider_arguments = ["--demo"]
    console.start()
    assert "libcurl" not in Path(f"/proc/{console.process.pid}/maps").read_text()


def test_the_demo_is_drawn_with_all_of_them_missing(isport: Program, remove: Remove) -> None:
    assert len(LIBRARIES) >= 12
    arguments = ["--demo", "--now", "2026-03-14T15:24:00Z"]
    matches = isport.json("matches", *arguments)
    # Debian's SDL links libdrm itself.
    remove(*set(LIBRARIES) - {"libdrm.so"})
    assert isport.json("matches", *arguments) == matches
    assert "Navigli" in isport.snapshot_text(*arguments)


@pytest.mark.parametrize(
    ("library", "command"),
    [
        ("libcurl.so", ["matches"]),
        ("libxml2.so", ["news"]),
        ("libSDL2_image-2.0.so", ["snapshot", "--out", "live.png"]),
        ("libsodium.so", ["admin", "ada"]),
        ("libicui18n.so", ["config", "list", "--config", "windows.conf"]),
    ],
)
def test_a_command_names_the_library_that_it_lacks(
    isport: Program, remove: Remove, library: str, command: list[str]
) -> None:
    (isport.home / "windows.conf").write_bytes("venue.name = Caffè".encode("cp1252"))
    remove(library)
    result = isport.run(*command, *isport.espn, status=2 if "config" in command else 1, stdin="a long password\n")
    assert f"cannot load {library}" in result.stderr


@pytest.mark.parametrize(
    ("library", "name"),
    [("libfontconfig.so", "ბარი"), ("libfribidi.so", "בר"), ("libqrencode.so", "Bar")],
)
def test_a_screen_is_drawn_without_what_a_missing_library_would_add(
    isport: Program, remove: Remove, library: str, name: str
) -> None:
    remove(library)
    settings = set_options(f"venue.name={name}")
    result = isport.run("snapshot", "--demo", "--all", "--out", "screens", *settings)
    assert f"cannot load {library}" in result.stderr


def test_the_kiosk_runs_without_the_consoles_server(console: Console, remove: Remove) -> None:
    remove("libmicrohttpd.so")
    console.start_without_waiting()
    console.process.wait_for_log(r"console: cannot load libmicrohttpd\.so.*the kiosk goes on without it")
    console.process.assert_running()


def test_the_console_serves_nothing_without_libsodium(console: Console, remove: Remove) -> None:
    remove("libsodium.so")
    console.start()
    assert "cannot load libsodium.so" in ConsoleClient(console.url).get("/sign-in", 503).text


def test_uploads_name_their_missing_library_and_the_console_goes_on(console: Console, remove: Remove) -> None:
    remove("libcsv.so", "libexif.so")
    ada = console.start_with_club()
    assert "cannot load libcsv.so" in ada.post("/ranking/import", 500, file=("file", b"name,goals\nGina,1")).text
    assert (
        "cannot load libexif.so"
        in ada.add_activity("Lake day", status=422, file=("picture", photograph((40, 30)))).text
    )
    ada.add_activity("Lake day")


def test_a_hub_names_libmosquitto(fleet: Fleet, remove: Remove) -> None:
    remove("libmosquitto.so")
    hub = fleet.start_hub("--demo")
    hub.wait_for_log(r"cannot load libmosquitto\.so")
    hub.assert_running()
