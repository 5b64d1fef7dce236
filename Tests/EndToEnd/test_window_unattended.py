"""A kiosk that nobody looks after, while its disk, its settings and its display come and go."""

import os
import random
import re
import resource
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest
from fake_providers import replying
from kiosk_window import KioskWindow, x_server
from program import damage_table
from waiting import wait_until

KILLS = int(os.environ.get("ISPORT_KILLS", 12))


class SlipState(NamedTuple):
    legs: int
    stake: str


def slip_shown(scene):
    legs = re.search(r"Your slip · (\d)", scene.text)[1]
    stake = re.search(r"Stake €([\d,]+)", scene.text)[1]
    return SlipState(int(legs), stake.replace(",", ""))


def slip_stored(isport):
    slip = isport.json("slip", "show", "--now", "2026-03-14T12:00:00Z")
    return SlipState(len(slip["legs"]), slip["stake"].removesuffix(".00"))


def add_one_leg(window):
    window.tap("tab:odds")
    window.tap("pick:32:result:1")
    window.wait_for_text("Slip · 1 €18.50")


def unused_display():
    """A high number, because any X server that starts meanwhile takes the lowest free one."""
    numbers = range(100 + os.getpid() % 500, 1000)
    return next(f":{number}" for number in numbers if not Path(f"/tmp/.X11-unix/X{number}").exists())


def test_kill_9_at_any_moment_loses_no_change_that_was_shown(open_window, isport):
    seeded = random.Random(6)
    stored = SlipState(legs=0, stake="10")
    for attempt in range(KILLS):
        window = open_window(*isport.apifootball, "--screen", "slip")
        window.wait_for_text("Up to date")
        # The first tap adds or removes the one leg, and the others type a stake.
        digits = str(seeded.randrange(10_000, 100_000))
        targets = ["pick:32:result:1"] + [f"key:{digit}" for digit in digits]
        legs = 1 - stored.legs
        states_in_order = [stored, SlipState(legs, stored.stake)]
        states_in_order += [SlipState(legs, digits[:length]) for length in range(1, 6)]

        tap_count = seeded.randint(1, len(targets))
        points = [window.wait_for_target(target) for target in targets[:tap_count]]
        for x, y in points:
            window.tap_at(x, y)
            time.sleep(seeded.uniform(0, 0.02))
        if attempt % 3 == 0:
            # On a busy machine, every kill could otherwise come before any change was shown.
            wait_until(lambda: slip_shown(window.latest_scene()) != stored, window.latest_scene)
        window.kill()

        shown = slip_shown(window.latest_scene())
        stored = slip_stored(isport)
        assert stored in states_in_order[states_in_order.index(shown) :]


def test_a_full_disk_is_a_warning_and_saving_resumes_by_itself(open_window, isport):
    window = open_window(*isport.apifootball, "--speed", "10", "--screen", "odds")
    window.wait_for_target("pick:32:result:1")
    window.limit_file_size(0)
    window.tap("pick:32:result:1")
    window.wait_for_text("Slip · 1 €18.50")
    window.wait_for_log("nothing is being saved")
    assert "saving works again" not in window.log()
    window.limit_file_size(resource.RLIM_INFINITY)
    window.wait_for_log("saving works again")
    assert len(isport.json("slip", "show")["legs"]) == 1


def test_with_a_read_only_disk_the_stored_data_is_still_shown(isport, providers):
    isport.snapshot_text(*isport.apifootball)
    providers.override = lambda handler: handler.reply(500, b"") if "action" in handler.path else False
    with_read_only_data = ["unshare", "-rm", "sh", "-c", 'mount --bind -o ro "$0" "$0" && exec "$@"', isport.data]
    if subprocess.run([*with_read_only_data, "true"], capture_output=True).returncode != 0:
        pytest.skip("this system allows no mount namespace")
    command = [*with_read_only_data, isport.binary, "snapshot", "--json", *isport.apifootball]
    result = subprocess.run(command, env=isport.environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Mill & Forge" in result.stdout
    assert "nothing is being saved" in result.stderr


def test_a_damaged_database_is_set_aside_and_its_slip_recovered(open_window, isport):
    def set_aside():
        return [file.read_bytes() for file in isport.data.glob("*.damaged-*")]

    window = open_window(*isport.apifootball)
    add_one_leg(window)
    window.kill()
    database = isport.data / "isport.sqlite"
    damage_table(database, "last_good")
    damaged = database.read_bytes()
    assert "sets it aside" in isport.run("doctor", *isport.apifootball, status=1).stdout
    assert "Slip · 1 €18.50" in isport.snapshot_text(*isport.apifootball)
    assert [file.read_bytes() for file in isport.data.glob("*.damaged-*Z")] == [damaged]

    garbage = b"not a database" * 99
    database.write_bytes(garbage)
    assert "Cannot save" not in isport.snapshot_text(*isport.apifootball)
    assert damaged in set_aside()
    assert garbage in set_aside()


def test_a_database_from_a_newer_version_is_left_untouched(isport):
    isport.snapshot_text(*isport.apifootball)
    database = isport.data / "isport.sqlite"
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = database.read_bytes()
    assert "Cannot save" in isport.snapshot_text(*isport.apifootball)
    assert database.read_bytes() == before


def test_backup_and_restore_work_while_the_kiosk_runs(open_window, isport):
    isport.run("config", "set", "venue.name", "The Anchor")
    isport.run("config", "set", "newsapi.key", "t0p-secret")
    window = open_window(*isport.apifootball)
    add_one_leg(window)
    isport.run("backup", "saturday")
    backup = (isport.home / "saturday").read_bytes()
    assert b"The Anchor" in backup
    assert b"t0p-secret" not in backup

    window.tap("pick:33:result:X")
    window.wait_for_text("Slip · 2")
    window.ignore_earlier_scenes()
    isport.run("config", "set", "venue.name", "The Bell")
    window.wait_for_text("The Bell")
    window.ignore_earlier_scenes()
    message = isport.run("restore", "saturday").stderr
    window.wait_for_text("The Anchor", "Slip · 1 €18.50")
    assert isport.run("config", "get", "newsapi.key").stdout == "t0p-secret\n"

    automatic_backup = re.search(r"what was there before is in (\S+)", message)[1]
    isport.run("restore", automatic_backup, "--data-dir", "elsewhere")
    assert len(isport.json("slip", "show", "--data-dir", "elsewhere")["legs"]) == 2
    (isport.home / "first-9000-bytes").write_bytes(backup[:9000])
    assert "first-9000-bytes" in isport.run("restore", "first-9000-bytes", status=1).stderr
    (isport.home / "notes.txt").write_text("A backup must not overwrite this.\n")
    assert "not an iSport backup" in isport.run("backup", "notes.txt", status=1).stderr


def test_settings_are_reloaded_and_a_mistake_changes_nothing(open_window, isport, providers):
    settings_file = isport.home / "isport.conf"
    settings_file.write_text("[venue]\nname = The Anchor\n")
    arguments = [*isport.espn, "--config", settings_file, "--screen", "live", "--unattended"]
    window = open_window(*arguments, "--set", "scores.refresh=1h")
    window.wait_for_text("Mill & Forge")
    wait_until(lambda: providers.requests_for("eng.1/scoreboard"))

    window.ignore_earlier_scenes()
    settings_file.write_text("[venue]\nname = The Bell\nlanguage = it\n[display]\nrotate = 90\n")
    assert window.wait_for_text("Diretta").size == [1080, 1920]
    settings_file.write_text("[venue]\nname = The Bell\n[scores]\nleagues = ger.1\n")
    wait_until(lambda: providers.requests_for("ger.1/scoreboard"))
    # The first change was only to the look, so it must not have fetched the scores again.
    assert len(providers.requests_for("eng.1/scoreboard?dates=20260314")) == 1

    window.ignore_earlier_scenes()
    settings_file.write_text("[venue]\nnmae = The Crown\n")
    assert window.wait_for_text("has a mistake").shows("The Bell")
    window.kill()
    assert "line 2: there is no setting 'venue.nmae'; did you mean venue.name?" in window.log()
    open_window(*arguments).wait_for_text("The Bell")


def test_it_waits_for_a_display_and_pings_the_watchdog_meanwhile(isport, touch_library, systemd):
    display = unused_display()
    isport.environment |= systemd.environment
    with closing(KioskWindow(isport, display, touch_library, [*isport.apifootball, "--unattended"])) as window:
        systemd.wait_for_ready_and_pings()
        window.wait_for_log("waiting for one")
        assert window.scenes() == []
        with x_server("Xvfb", display):
            window.wait_for_text("Mill & Forge")


def test_it_recovers_from_a_captive_portal(open_window, isport, providers):
    providers.override = replying(200, b"<html>Welcome, guest</html>")
    window = open_window(*isport.apifootball, "--speed", "30", "--screen", "live")
    window.wait_for_text("Wi-Fi may need a sign-in")
    window.ignore_earlier_scenes()
    providers.override = None
    window.wait_for_text("Mill & Forge")
