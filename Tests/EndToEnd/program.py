"""The isport binary under test, and the checks on its files that several tests share."""

import contextlib
import json
import os
import sqlite3
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fake_providers import API_KEY, ROOT, FakeProviders
from processes import Argument

# During the matches in Fixtures/replies.
MATCHDAY_CLOCK = ["--now", "2026-03-14T15:10:00Z"]


def set_options(*settings: str) -> list[str]:
    """Turns "a=1", "b=2" into `--set a=1 --set b=2`."""
    return [word for setting in settings for word in ("--set", setting)]


class Program:
    """The release binary, or ISPORT_BINARY, with its own home and a proxy that keeps every request on loopback."""

    def __init__(self, home: Path, providers: FakeProviders) -> None:
        self.binary = ROOT / os.environ.get("ISPORT_BINARY", ".build/release/isport")
        # What runs the binary on another host.
        self.launcher: list[str] = []
        self.home = home
        self.data = home / ".local/share/isport"
        self.environment = {
            "HOME": str(home),
            "TZ": "UTC",
            "PATH": os.environ["PATH"],
            "all_proxy": providers.url,
            # No kiosk may reach this machine's own Avahi.
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/bus",
            "ISPORT_CONSOLE_LISTEN": "127.0.0.1:0",
        }
        # The arguments that choose each fake provider.
        self.apifootball = MATCHDAY_CLOCK + set_options(
            "scores.provider=apifootball",
            f"apifootball.url={providers.url}",
            f"apifootball.key={API_KEY}",
            "news.provider=newsapi",
            f"newsapi.url={providers.url}",
            f"newsapi.key={API_KEY}",
        )
        self.espn = MATCHDAY_CLOCK + set_options(f"espn.url={providers.url}", f"news.feeds={providers.url}/rss.xml")

    def run(self, *arguments: Argument, status: int = 0, stdin: str = "") -> subprocess.CompletedProcess[str]:
        """Runs a command to its end, and checks its exit status."""
        result = subprocess.run(
            [self.binary, *arguments],
            env=self.environment,
            cwd=self.home,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=90,
        )
        assert result.returncode == status, f"exit status {result.returncode}:\n{result.stderr}{result.stdout}"
        return result

    def json(self, *arguments: Argument) -> Any:
        return json.loads(self.run(*arguments, "--json").stdout)

    def snapshot_text(self, *arguments: Argument) -> str:
        """All the text that `isport snapshot` draws. Never empty, so a check for absent words means something."""
        texts = self.json("snapshot", *arguments)["texts"]
        assert texts, "the snapshot has no text"
        return " ".join(text["text"] for text in texts)


def files_containing(content: bytes, paths: Iterable[Path]) -> list[Path]:
    """Fails if there is no file to search, since finding nothing would then prove nothing."""
    files = [path for path in paths if path.is_file()]
    assert files, "there are no files to search"
    return [file for file in files if content in file.read_bytes()]


def damage_table(database: Path, table: str) -> None:
    """Overwrites the first page of a SQLite table, as a worn memory card might."""
    with contextlib.closing(sqlite3.connect(database)) as connection:
        page = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()[0]
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"worn out" * 512)
