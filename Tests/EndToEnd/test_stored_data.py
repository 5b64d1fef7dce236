"""What people have stored, through concurrent writers, lost files, mistakes and interruptions."""

import re
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from console import PASSWORD, ConsoleClient
from waiting import wait_until


def usernames(isport):
    with closing(sqlite3.connect(isport.data / "club.sqlite")) as club:
        return [name for (name,) in club.execute("SELECT username FROM account ORDER BY id")]


def add_administrator(isport, name):
    isport.run("admin", name, stdin=PASSWORD + "\n")


def test_commands_and_the_console_change_settings_at_once_and_none_is_lost(console, isport):
    ada = console.start_with_club()
    config = ["--config", console.settings_file]

    def count_up(key):
        for value in map(str, range(30, 50)):
            isport.run("config", "set", key, value, *config)
            assert isport.run("config", "get", key, *config).stdout == f"{value}\n"

    with ThreadPoolExecutor() as pool:
        keys = ("scores.refresh", "scores.delay", "display.seconds", "network.timeout")
        writers = [pool.submit(count_up, key) for key in keys]
        for number in range(20):
            ada.post("/wall/notices", notice=f"Notice {number}")
        for writer in writers:
            writer.result()
    settings = isport.json("config", "list", *config)
    assert [settings[key] for key in keys] == ["49"] * 4
    assert len(settings["venue.notices"].split("|")) == 20


@pytest.mark.parametrize("loss", ["emptied", "missing"])
def test_a_lost_club_is_damage_and_nobody_is_invited_to_take_it_over(console, isport, loss):
    add_administrator(isport, "ada")
    isport.run("backup", "saturday")
    good = (isport.home / "saturday").read_bytes()
    club = isport.data / "club.sqlite"
    club.write_bytes(b"") if loss == "emptied" else club.unlink()

    console.start_without_waiting()
    console.process.wait_for_log("club.sqlite is")
    assert "to set up" not in console.process.log()
    assert "club.sqlite" in isport.snapshot_text("--screen", "live", *isport.espn)
    assert "isport restore" in isport.run("doctor", *isport.espn, status=1).stdout
    assert "has-club" in isport.run("admin", "eve", stdin=PASSWORD + "\n", status=1).stderr
    assert "no backup was made" in isport.run("backup", "saturday", status=1).stderr
    assert (isport.home / "saturday").read_bytes() == good

    isport.run("restore", "saturday")
    ConsoleClient(console.process.wait_for_log(r"the console is at (\S+)")).sign_in("ada")


def test_a_data_folder_that_does_not_exist_is_no_backup(isport):
    assert "no data folder typo" in isport.run("backup", "saturday", "--data-dir", "typo", status=1).stderr
    assert not (isport.home / "saturday").exists()


def test_a_typo_in_the_settings_stops_no_repair_and_missing_keys_are_named(isport):
    settings = isport.home / "isport.conf"
    settings.write_text("storage.folder = kept\nvenue.nmae = Oops\nvenue.name = The Anchor\nntfy.token = t0p-secret\n")
    config = ["--config", settings]
    assert "line 2" in isport.run("admin", "ada", *config, stdin=PASSWORD + "\n").stderr
    assert (isport.home / "kept/club.sqlite").exists()
    assert "line 2" in isport.run("backup", "saturday", *config).stderr
    assert "ntfy.token" not in isport.run("restore", "saturday", *config).stderr
    assert isport.run("config", "get", "venue.name", *config).stdout == "The Anchor\n"
    assert "isport config set ntfy.token" in isport.run("restore", "saturday").stderr
    assert usernames(isport) == ["ada"]


@pytest.mark.parametrize("text", ["[storage]\nfoldr = kept", "[storag]\nfolder = kept", "[storage\nfolder = kept"])
def test_a_typo_that_hides_the_data_folder_is_not_passed_over(isport, text):
    (isport.home / "isport.conf").write_text(text)
    admin = ["admin", "ada", "--config", "isport.conf"]
    assert "--data-dir" in isport.run(*admin, stdin=PASSWORD + "\n", status=2).stderr
    assert not (isport.data / "club.sqlite").exists()
    isport.run(*admin, "--data-dir", "kept", stdin=PASSWORD + "\n")
    assert (isport.home / "kept/club.sqlite").exists()


def test_a_restore_onto_no_settings_can_be_undone(isport):
    isport.run("config", "set", "venue.name", "The Anchor", "--config", "other.conf")
    isport.run("backup", "saturday", "--config", "other.conf")
    before = re.search(r"is in (\S+)", isport.run("restore", "saturday").stderr)[1]
    assert isport.run("config", "get", "venue.name").stdout == "The Anchor\n"
    isport.run("restore", before)
    assert "Anchor" not in isport.run("config", "get", "venue.name").stdout


def test_the_card_takes_a_backup_and_a_lost_club_comes_back_alone(isport):
    isport.run("config", "set", "venue.name", "The Anchor")
    add_administrator(isport, "ada")
    (isport.data / "backups").mkdir(exist_ok=True)
    isport.run("backup", isport.data / "backups/nightly-1-2026-03-13.backup")
    isport.run("config", "set", "venue.name", "The Bell")
    (isport.data / "club.sqlite").write_bytes(b"")
    (isport.home / "admin.txt").write_text(f"username = pino\npassword = {PASSWORD}\n")
    assert "2026-03-13" in isport.run("card", "admin.txt").stdout
    assert usernames(isport) == ["ada", "pino"]
    assert isport.run("config", "get", "venue.name").stdout == "The Bell\n"

    assert "Restored." in isport.run("card", isport.data / "backups/nightly-1-2026-03-13.backup").stdout
    assert usernames(isport) == ["ada"]
    assert isport.run("config", "get", "venue.name").stdout == "The Anchor\n"


def test_files_from_the_card_change_the_settings_and_let_the_owner_back_in(isport):
    isport.run("config", "set", "scores.delay", "20")
    (isport.home / "Settings.txt.txt").write_text("[venue]\r\nname = Caffè Àncora\r\n", encoding="utf-16")
    isport.run("card", "Settings.txt.txt")
    settings = isport.json("config", "list")
    assert (settings["venue.name"], settings["scores.delay"]) == ("Caffè Àncora", "20")
    (isport.home / "settings.txt").write_text("venue.name = The Bell\nvenue.nmae = Oops\n")
    assert "line 2" in isport.run("card", "settings.txt", status=2).stderr
    assert isport.json("config", "list") == settings

    add_administrator(isport, "ada")
    (isport.data / "club.sqlite").write_bytes(b"worn out")
    (isport.home / "admin.txt").write_text(f"username = pino\npassword = {PASSWORD}\n")
    assert "a new club begun" in isport.run("card", "admin.txt").stdout
    assert usernames(isport) == ["pino"]
    assert [file.read_bytes() for file in isport.data.glob("club.sqlite.damaged-*Z")] == [b"worn out"]


def test_a_restore_killed_at_any_step_leaves_all_of_the_old_or_all_of_the_new(isport):
    def save_state(name):
        isport.run("config", "set", "venue.name", name)
        add_administrator(isport, name)
        with closing(sqlite3.connect(isport.data / "isport.sqlite")) as kiosk, kiosk:
            kiosk.execute("REPLACE INTO slip (id, stake_cents) VALUES (1, ?)", [len(name) * 100])
        isport.run("backup", name)

    def state():
        name = isport.run("config", "get", "venue.name").stdout.strip()
        return name, usernames(isport)[-1], isport.json("slip", "show")["stake"]

    isport.snapshot_text(*isport.espn)
    save_state("new")
    save_state("older")
    outcomes = set()
    for call in ("rename", "renameat", "fsync", "fdatasync"):
        for step in range(1, 100):
            injection = f"inject=?{call}:signal=KILL:when={step}"
            command = ["strace", "-o", "/dev/null", "-e", injection, isport.binary, "restore", "new"]
            result = subprocess.run(command, env=isport.environment, cwd=isport.home, capture_output=True, text=True)
            assert result.returncode in (0, -9), result.stderr
            outcome = state()
            assert outcome in [("new", "new", "3.00"), ("older", "older", "5.00")], f"killed at {call} {step}"
            isport.run("restore", "older")
            if result.returncode == 0:
                break
            outcomes.add(outcome)
    assert len(outcomes) == 2


def test_the_kiosk_makes_a_nightly_backup_and_the_console_restores_it(console, isport):
    ada = console.start_with_club()
    ada.add_activity("Lake day")
    ada.post("/wall/notices", notice="Quiz tonight")
    console.process.terminate()
    console.provider_arguments += ["--speed", "100"]
    console.start("club.enabled=yes")
    ada = ConsoleClient(console.url).sign_in("ada")
    link = wait_until(lambda: re.search(r"/backups/nightly-1-2026-03-14\.backup", ada.get("/backups").text))[0]

    ada.post("/activities/1/cancel", revision=0)
    ada.post("/activities/1/remove", revision=1)
    ada.post("/wall/notices", remove="Quiz tonight")
    assert "Restored." in ada.post(link, status=200).text
    ada = ConsoleClient(console.url).sign_in("ada")
    assert "Lake day" in ada.get("/activities").text
    wait_until(lambda: "Quiz tonight" in ada.get("/wall").text)

    ada.post(re.search(r"/backups/before-restore-[\w.]+", ada.get("/backups").text)[0], status=200)
    assert "Lake day" not in ConsoleClient(console.url).sign_in("ada").get("/activities").text


def test_a_saved_slip_outlasts_a_wrong_clock_and_goes_after_sixty_days_of_running(console, isport):
    def saved_codes():
        with closing(sqlite3.connect(isport.data / "isport.sqlite")) as kiosk:
            return [code for (code,) in kiosk.execute("SELECT id FROM slip WHERE id > 1")]

    isport.snapshot_text(*isport.espn)
    with closing(sqlite3.connect(isport.data / "isport.sqlite")) as kiosk, kiosk:
        kiosk.execute("INSERT INTO slip (id, stake_cents, left_at) VALUES (4321, 500, '2026-03-14T15:00:00Z')")
    history = isport.data / "clock-history.json"
    console.provider_arguments += ["--now", "2027-03-14T15:00:00Z", "--speed", "3600"]
    console.start()
    wait_until(lambda: history.exists() and history.read_text().count(",") >= 2)
    console.process.terminate()
    assert saved_codes() == [4321]

    first_hour = int(history.read_text()[1:].split(",")[0])
    history.write_text(str(list(range(first_hour - 60 * 24, first_hour))))
    console.start()
    wait_until(lambda: saved_codes() == [])
