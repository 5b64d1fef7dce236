"""The booted kiosk's memory, beside that of Chromium under cage in the same virtual machine."""

import base64
import shlex
import time
from contextlib import closing
from pathlib import Path

from machine import FOLDER, Machine, season_for_machines
from programs import CHROMIUM_FLAGS, scores_page

FONT = Path("/usr/share/isport/Assets/Fonts/RobotoCondensed-Bold.ttf")


class LargerMachine(Machine):
    """It has room for a browser, and one 1080p display."""

    memory_mb = 2048
    output_count = 1
    display_size = "xres=1920,yres=1080"


def standing_mib(machine, unit):
    """The highest PSS of all the unit's processes over a minute, once its board has stood for another."""
    assert machine.wait_for_board(unit, seconds=900).size == (1920, 1080)
    time.sleep(60)
    script = f"""
        for process in $(cat /sys/fs/cgroup/system.slice/{unit}.service/cgroup.procs); do
            cat /proc/$process/smaps_rollup || true
        done | awk '/^Pss:/ {{ sum += $2 }} END {{ print sum }}'"""
    samples = []
    for _ in range(12):
        samples.append(int(machine.run(script)) / 1024)
        time.sleep(5)
    machine.wait_for_board(unit)
    print(f"\n{unit}: {max(samples):.1f} MiB")
    return max(samples)


def test_booted_it_takes_a_tenth_of_a_browsers_memory():
    with closing(season_for_machines()) as season, closing(LargerMachine("bench")) as machine:
        settings = [f"espn.url = {season.url}", f"news.feeds = {season.url}/rss.xml", "display.screens = live"]
        machine.write_to_card("settings.txt", "\n".join(settings + ["goals.celebrate = none"]).encode())
        machine.start()
        kiosk = standing_mib(machine, "isport")
        assert "/dev/dri/card" in machine.run("cat /proc/$(systemctl show -p MainPID --value isport)/maps")
        assert season.requests_for("scoreboard")

        page = base64.b64encode(scores_page(FOLDER, FONT).encode()).decode()
        # Under emulation its processes take longer to start than it would wait.
        flags = [*CHROMIUM_FLAGS, "--ozone-platform=wayland", "--ipc-connection-timeout=900", "--disable-hang-monitor"]
        chromium = shlex.join(["chromium", *flags, "file:///run/browser/page.html"])
        # Drawing without OpenGL is the least that the browser can take.
        machine.run(f"""
            systemctl stop isport && systemctl start seatd && mkdir -m 700 /run/browser
            echo {page} | base64 -d >/run/browser/page.html
            systemd-run --unit browser -E HOME=/root -E XDG_RUNTIME_DIR=/run/browser -E WLR_RENDERER=pixman \\
                cage -- {chromium}""")
        browser = standing_mib(machine, "browser")
    print(f"\n{kiosk:.1f} MiB against {browser:.0f} for Chromium and cage: 1/{browser / kiosk:.1f}")
    assert 10 * kiosk <= browser
