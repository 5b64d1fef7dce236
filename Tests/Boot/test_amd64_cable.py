"""One device on a cable, from its first start on. The tests follow one another, as its life does."""

import json
import os
import random
import re
import subprocess
import time
from contextlib import closing

import pytest
from console import PASSWORD, ConsoleClient
from fake_providers import ROOT
from machine import CONSOLE_PORT, FOLDER, Machine, as_board, is_blank, season_for_machines, wait_for
from PIL import ImageChops
from pictures import read_qr_code

TRACE = "/run/isport/trace"
CONFIG = "--config /etc/isport/isport.conf"
# What the manual promises that a power cut cannot lose.
SAFE_AFTER_SECONDS = 30


@pytest.fixture(scope="module")
def machine():
    with closing(season_for_machines()) as season, closing(Machine("cable")) as machine:
        settings = f"[espn]\r\nurl = {season.url}\r\n[news]\r\nfeeds = {season.url}/rss.xml\r\n"
        settings += "[venue]\r\nname = Caffè Àncora\r\n[display]\r\nscreens = live\r\n[goals]\r\ncelebrate = none\r\n"
        machine.write_to_card("Settings.txt.txt", settings.encode("utf-16"))
        yield machine


def scene(machine):
    return json.loads(machine.run(f"tail -1 {TRACE}", check=False) or '{"texts": [], "targets": []}')


def target_ids(machine):
    return {target["id"] for target in scene(machine)["targets"]}


def wait_for_text(machine, words):
    return wait_for(lambda: any(words in text["text"] for text in scene(machine)["texts"]), repr(words), 120)


def tap(machine, prefix):
    """Touches the first target whose id starts so, and returns that id."""

    def find():
        return next((target for target in scene(machine)["targets"] if target["id"].startswith(prefix)), None)

    wait_for(find, f"the target {prefix}", 120)
    # A target that has just moved refuses taps.
    time.sleep(1)
    target = find()
    x, y, width, height = target["frame"]
    machine.tap((x + width / 2) / 1920, (y + height / 2) / 1080)
    return target["id"]


def stored_slip(machine):
    return json.loads(machine.run(f"isport slip show --json {CONFIG}"))


def sign_in(username="ada", password=PASSWORD):
    def attempt():
        try:
            return ConsoleClient(f"http://127.0.0.1:{CONSOLE_PORT}").sign_in(username, password)
        except OSError:
            return None

    return wait_for(attempt, "the console")


def installed_version(machine):
    return machine.run("dpkg-query --show --showformat '${Version}' isport")


def repacked(version, program=None):
    """The same package under another version, and with another program if one is given."""
    folder = FOLDER / f"package-{version}"
    subprocess.run(["dpkg-deb", "--raw-extract", ROOT / os.environ["ISPORT_PACKAGE"], folder], check=True)
    control = folder / "DEBIAN/control"
    control.write_text(re.sub("Version: .*", f"Version: {version}", control.read_text()))
    if program:
        (folder / "usr/bin/isport").write_text(program)
    package = FOLDER / f"isport_{version}_amd64.deb"
    subprocess.run(
        ["dpkg-deb", "-z1", "--root-owner-group", "--build", folder, package], check=True, capture_output=True
    )
    return package


def signed(package):
    command = ["signify-openbsd", "-S", "-e", "-s", FOLDER / "key.sec", "-m", package, "-x", "-"]
    return subprocess.run(command, check=True, capture_output=True).stdout


def wait_for_update(machine, outcome):
    wait_for(lambda: machine.run("head -1 /run/isport-device/update", check=False).strip() == outcome, outcome)


def test_nothing_shows_until_the_board_which_is_1080p_on_a_4k_set(machine):
    machine.start()
    count = 0
    while not as_board(picture := machine.screendump("booting")):
        assert is_blank(picture), "see booting.png"
        count += 1
        assert count < 3000
        time.sleep(0.2)
    assert count > 0
    assert picture.size == (1920, 1080)


def test_the_card_is_filled_and_has_no_way_to_sign_in(machine):
    assert int(machine.run("df --output=size -BM / | tail -1 | tr -dc 0-9")) > 3500
    assert set(machine.run("cut -d: -f2 /etc/shadow").split()) <= {"*", "!", "!*"}
    assert machine.run("ss -Hltn | awk '{print $4}'").split() == ["0.0.0.0:8080"]
    assert len(machine.run("cat /etc/machine-id").strip()) == 32
    assert machine.run("stat -c %U /proc/$(systemctl show -p MainPID --value isport)").strip() == "isport"
    assert machine.run("systemctl --failed --no-legend") == ""
    assert "venue.name" in machine.run("cat /boot/firmware/result.txt")


def test_standing_at_1080p_takes_50_mib_or_less_and_seldom_wakes(machine):
    def wake_ups():
        return int(machine.run(f"grep ^voluntary /proc/{process}/status | tr -dc 0-9"))

    time.sleep(30)
    process = machine.run("systemctl show -p MainPID --value isport").strip()
    before = wake_ups()
    time.sleep(30)
    per_second = (wake_ups() - before) / 30
    memory = int(machine.run(f"grep ^Pss: /proc/{process}/smaps_rollup | tr -dc 0-9")) / 1024
    print(f"\n{memory:.1f} MiB PSS; the drawing thread wakes {per_second:.1f} times a second")
    (machine.folder / "smaps").write_text(machine.run(f"cat /proc/{process}/smaps"))
    assert not re.search("LLVM|gallium|libEGL", machine.run(f"cat /proc/{process}/maps"))
    assert per_second < 3
    assert memory <= 50


def test_the_wall_shows_scores_and_the_code_that_sets_it_up(machine):
    machine.run(f"""
        printf '[Service]\\nExecStart=\\nExecStart=/usr/bin/isport run --unattended {CONFIG} --trace {TRACE}\\n' \\
            >/etc/systemd/system/isport.service.d/trace.conf
        systemctl daemon-reload && systemctl restart isport""")
    for words in ("Caffè Àncora", "Club ", "Set this screen up"):
        wait_for_text(machine, words)
    machine.wait_for_board("first-board")
    code = read_qr_code(machine.folder / "first-board.png").split("code=")[1]
    phone = ConsoleClient(f"http://127.0.0.1:{CONSOLE_PORT}")
    phone.get("/setup")
    phone.post("/setup", code=code, name="Ada Inventata", username="ada", new_password=PASSWORD)
    assert "Keep this password" in phone.get("/setup/venue").text


def test_the_hub_runs_within_the_services_limits(machine):
    phone = sign_in()
    phone.post("/wall/screens/hub", role="hub")
    # It says so only once its broker has let it in and Avahi has announced it.
    wait_for(lambda: "1 of 1 online" in phone.get("/wall/screens").text, "the hub", 120)
    assert machine.run("ss -Hltn").count(":8883") == 1
    assert ":1883" not in machine.run("ss -Hltn")
    phone.post("/wall/screens/hub", role="alone")
    wait_for(lambda: ":8883" not in machine.run("ss -Hltn"), "the broker to end", 120)


def test_a_slip_is_built_by_touch(machine):
    tap(machine, "tab:odds")
    pick = tap(machine, "pick:")
    wait_for_text(machine, "Slip · 1")
    tap(machine, "slip")
    wait_for_text(machine, "Your slip")
    machine.screendump("slip")
    assert [leg["match"] for leg in stored_slip(machine)["legs"]] == [pick.split(":")[1]]


def test_no_key_leaves_the_kiosk(machine):
    process = machine.run("systemctl show -p MainPID --value isport")
    for keys in (
        "alt-sysrq-r",
        "ctrl-alt-f2",
        "ctrl-c",
        "ctrl-q",
        "ctrl-z",
        "alt-sysrq-b",
        "ctrl-alt-delete",
        "alt-f3",
    ):
        machine.press(*keys.split("-"))
    assert machine.run("cat /sys/class/tty/tty0/active").strip() == "tty1"
    assert machine.run("systemctl show -p MainPID --value isport") == process
    assert as_board(machine.screendump("after-keys"))
    machine.press("shift", "slash")
    wait_for(lambda: scene(machine)["screen"] == "keys", "the list of keys", 60)
    machine.press("esc")


def test_a_mouse_has_a_pointer_while_it_moves(machine):
    def has_pointer():
        corner = machine.screendump("pointer").crop((0, 1030, 30, 1080))
        return (255, 255, 255) in [colour for _, colour in corner.getcolors(1500)]

    for x, y in ((-3000, 3000), (-3000, 3000), (1, -45)):
        machine.move_mouse(x, y)
    wait_for(has_pointer, "the pointer", 20)
    wait_for(lambda: not has_pointer(), "the pointer to go", 20)


def test_a_display_that_is_switched_on_late_gets_the_board_and_its_own_touches(machine):
    def plug(status):
        machine.run(f"echo {status} >/sys/class/drm/card0-Virtual-2/status; udevadm trigger -s drm")

    assert is_blank(machine.screendump(head=1))
    tap(machine, "tab:news")
    plug("on")
    second = machine.wait_for_board("second-display", head=1)
    assert second.size != (1920, 1080)

    size = f"{second.width}x{second.height}"
    layout = json.loads(machine.run(f"isport snapshot --json --screen live --size {size} {CONFIG}"))
    x, y, width, height = next(target for target in layout["targets"] if target["id"] == "tab:live")["frame"]
    assert scene(machine)["size"] == [1920, 1080]
    machine.tap((x + width / 2) / second.width, (y + height / 2) / second.height, head=1)
    wait_for(lambda: scene(machine)["screen"] == "live", "the scores", 60)
    # The trace has the scene of the display that was last touched.
    assert scene(machine)["size"] == list(second.size)
    plug("off")
    wait_for(lambda: is_blank(machine.screendump(head=1)), "the second output to go off", 60)


def test_what_was_copied_piece_by_piece_is_the_whole_picture(machine):
    def board(name, size):
        return wait_for(
            lambda: (found := as_board(machine.screendump(name))) and found.size == size and found, name, 60
        )

    def is_same_after_a_full_repaint():
        for target in ("tab:odds", "pick:", "slip", "key:7"):
            tap(machine, target)
        # The note about the pick goes first.
        time.sleep(6)
        pieces = board("pieces", (1920, 1080))
        machine.run(f"isport config set display.resolution 1360x768 {CONFIG}")
        board("smaller", (1360, 768))
        machine.run(f"isport config set display.resolution '' {CONFIG}")
        # The clock or a price may have moved meanwhile, and then it is tried again.
        return ImageChops.difference(pieces, board("whole", (1920, 1080))).getbbox() is None

    wait_for(is_same_after_a_full_repaint, "two equal pictures", 180)


def test_outside_its_hours_the_output_is_off(machine):
    machine.run(f"isport config set venue.hours 03:00-04:00 {CONFIG}; systemctl restart isport")
    wait_for(lambda: machine.run("cat /sys/class/drm/card0-Virtual-1/enabled").strip() == "disabled", "no signal", 120)
    machine.run(f"isport config set venue.hours '' {CONFIG}")
    machine.wait_for_board("reopened")


def test_the_journal_has_no_complaint_about_priorities(machine):
    journal = machine.run("journalctl --no-pager -u isport")
    assert "showing on Virtual-1 at 1920x1080" in journal
    assert "Failed to set thread priority" not in machine.run("journalctl --no-pager")


def test_the_console_installs_a_newer_package_only_if_it_is_signed(machine):
    package = repacked("9.1")
    slip = stored_slip(machine)["legs"]
    before = installed_version(machine)
    sign_in().post("/update", file=("package", package.read_bytes()))
    wait_for_update(machine, "unsigned")
    assert installed_version(machine) == before

    sign_in().post("/update", file=("package", signed(package)))
    wait_for_update(machine, "installed")
    assert "Version 9.1 is installed" in sign_in().get("/update").text
    assert [leg["match"] for leg in stored_slip(machine)["legs"]] == [leg["match"] for leg in slip]


def test_a_package_from_the_card_that_does_not_start_gives_way_to_the_old_one(machine):
    ruinous = "#!/bin/sh\necho newer >/var/lib/isport/club.sqlite\nexit 1\n"
    machine.shut_down()
    package = repacked("9.2", ruinous)
    machine.write_to_card(package.name, package.read_bytes())
    machine.start()
    wait_for_update(machine, "rolled-back")
    assert installed_version(machine) == "9.1"
    assert "Version 9.2 did not start" in sign_in().get("/update").text
    machine.wait_for_board("after-failed-update")


def test_a_power_cut_during_an_update_brings_the_old_one_back(machine):
    sign_in().post("/update", file=("package", signed(repacked("9.3"))))
    wait_for(lambda: installed_version(machine) == "9.3", "the update to begin")
    machine.cut_power()
    machine.start()
    machine.wait_for_board("after-cut-update")
    assert installed_version(machine) == "9.1"


def test_five_power_cuts_lose_nothing_older_than_half_a_minute(machine):
    seeded = random.Random(17)
    for cut in range(5):
        stake = str(seeded.randrange(11, 100))
        tap(machine, "tab:odds")
        if not stored_slip(machine)["legs"]:
            tap(machine, "pick:")
        tap(machine, "slip")
        if "continue" in wait_for(lambda: target_ids(machine) & {"continue", "key:1"}, "the slip", 120):
            tap(machine, "continue")
        for digit in stake:
            tap(machine, f"key:{digit}")
        wait_for_text(machine, f"€{stake}")
        time.sleep(SAFE_AFTER_SECONDS)
        # What the console has confirmed is safe at once.
        sign_in().post("/wall/notices", notice=f"Before cut {cut}")
        time.sleep(seeded.uniform(0, 0.3))
        machine.cut_power()
        machine.start()
        machine.wait_for_board(f"after-cut-{cut}")
        assert stored_slip(machine)["stake"] == f"{stake}.00"
        assert f"Before cut {cut}" in sign_in().get("/wall").text


def test_a_file_on_the_card_resets_the_administrator_even_of_a_lost_club(machine):
    machine.run("systemctl stop isport; : >/var/lib/isport/club.sqlite")
    machine.shut_down()
    machine.write_to_card("admin.txt", b"\xef\xbb\xbfUsername: pino\r\nPassword: n3w #secret;\r\n")
    machine.start()
    machine.wait_for_board("after-reset")
    sign_in("pino", "n3w #secret;").get("/people")
    machine.shut_down()
    assert "admin.txt" not in machine.names_on_card()
    assert b"pino is an administrator" in machine.read_from_card("result.txt")


def test_a_backup_on_the_card_brings_the_club_to_a_blank_device(machine):
    machine.start()
    backup = sign_in("pino", "n3w #secret;").get("/backup").content
    machine.run("systemctl stop isport; rm -r /var/lib/isport/*")
    machine.shut_down()
    machine.write_to_card("isport-2026-03-14.backup", backup)
    machine.start()
    machine.wait_for_board("after-restore")
    sign_in("pino", "n3w #secret;").get("/people")
    assert ".backup" not in machine.run("ls /boot/firmware")
