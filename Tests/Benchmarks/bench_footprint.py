"""Measures the kiosk beside two browsers and a minimal program, and prints the table in docs/performance.md.

Exits with status 1 if a target is missed. Any arguments choose another provider for the rows beside the browsers, and
ONLY names the parts to run, such as ONLY="touch changes".
"""

import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import rows_browsers
import rows_frames
import rows_input
import rows_large_day
from emulated_screens import build_arm64, differing_views, views
from programs import Tools
from table import Table


def check_arm64(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        different = table.measure(lambda: differing_views(build_arm64(), Path(folder)))
    measured = f"{len(different)} of {len(views())} differ" + "".join(
        f", {screen} ({mode})" for screen, mode in different
    )
    table.row("Every screen on arm64, under qemu-user", measured, "the same pixels", not different)


def main() -> None:
    other_provider = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        tools = Tools(Path(folder))
        parts: dict[str, Callable[[Table], None]] = {
            "memory": partial(rows_browsers.check_memory, tools=tools, other_provider=other_provider),
            "start": partial(rows_browsers.check_start, tools=tools, other_provider=other_provider),
            "cpu": partial(rows_browsers.check_cpu, tools=tools, other_provider=other_provider),
            "touch": partial(rows_input.check_touch, tools=tools),
            "changes": partial(rows_input.check_changes, tools=tools),
            "large-day": rows_large_day.check_large_day,
            "frames": partial(rows_frames.check_frames, tools=tools),
            "arm64": check_arm64,
        }
        chosen = os.environ.get("ONLY", "").split() or list(parts)
        if unknown := set(chosen) - set(parts):
            sys.exit(f"ONLY can name {', '.join(parts)}; not {', '.join(sorted(unknown))}")
        table = Table()
        for name in chosen:
            parts[name](table)
    table.exit()


if __name__ == "__main__":
    main()
