"""The console over real sockets. Its pages' rules are tested in Tests/ConsoleTests."""

import io
import json
import re
import socket
import sqlite3
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime

import icalendar
import pytest
from console import PASSWORD, ConsoleClient
from pictures import is_red, photograph
from PIL import Image
from program import damage_table
from waiting import TIMEOUT_SECONDS, wait_until


def socket_address(client):
    host, port = client.address.split(":")
    return host, int(port)


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def send_head(client, path):
    """Returns the raw reply, because http.client would discard a body sent in answer to HEAD."""
    request = f"HEAD {path} HTTP/1.1\r\nHost: {client.address}\r\nCookie: {client.cookie}\r\nConnection: close\r\n\r\n"
    with socket.create_connection(socket_address(client), TIMEOUT_SECONDS) as connection:
        connection.sendall(request.encode())
        return connection.makefile("rb").read()


def test_fifty_phones_at_once_get_no_errors_and_lose_no_tap(console):
    ada = console.start_with_club()
    ada.add_activity("Lake day")
    ada.post("/ranking/new", name="Pino Finto", goals=0, points=0)
    barrier = threading.Barrier(50, timeout=TIMEOUT_SECONDS)

    def sign_up(number):
        phone = ConsoleClient(console.url)
        barrier.wait()
        phone.get("/sign-up")
        account = {"name": f"Tutor {number}", "username": f"t{number}", "new_password": PASSWORD}
        phone.post("/sign-up", **account, role="tutor", levels=1)
        return phone

    def award_four_goals(phone):
        barrier.wait()
        for _ in range(4):
            assert "Lake day" in phone.get("/activities").text
            phone.get("/assets/console.css")
            phone.get("/ranking/touchline")
            phone.post("/ranking/1/award", one="goal")

    with ThreadPoolExecutor(50) as pool:
        phones = list(pool.map(sign_up, range(50)))
        for account in range(2, 52):
            ada.post(f"/people/{account}", revision=0, role="tutor", levels=1)
        list(pool.map(award_four_goals, phones))
    assert "<td>200</td><td>0</td>" in ada.get("/ranking").text


def test_a_port_in_use_is_a_warning(console):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        console.start_without_waiting(f"console.listen=127.0.0.1:{taken.getsockname()[1]}")
        console.process.wait_for_log("cannot listen on 127.0.0.1:.*Address already in use; the kiosk goes on")
    console.process.terminate()


def test_the_console_does_not_move_to_a_port_in_use_and_can_be_turned_off(console):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ada = console.start_with_club()
        port = taken.getsockname()[1]
        ada.post("/settings/console", **{"console.listen": f"127.0.0.1:{port}", "was:console.listen": "127.0.0.1:0"})
        # It listens again by its old setting, whose port 0 gives it another free port.
        ada.address = console.process.wait_for_log(r"in use; it stays at http://(\S+)")
        ada.get("/account")
    ada.post("/settings/console", **{"console.listen": "off", "was:console.listen": f"127.0.0.1:{port}"})
    wait_until(lambda: not is_listening(socket_address(ada)))
    assert console.process.is_running()


def test_it_speaks_tls_with_a_secure_cookie(console, certificate):
    console.start(f"console.tls_certificate={certificate}")
    tls = ssl.create_default_context(cafile=certificate)
    tls.check_hostname = False
    cookie = ConsoleClient(console.url, tls).get("/setup").headers["Set-Cookie"]
    assert console.url.startswith("https:")
    assert cookie.endswith("HttpOnly; SameSite=Lax; Secure")


def test_a_bad_certificate_never_falls_back_to_plain_http(console):
    console.start_without_waiting(f"console.tls_certificate={console.settings_file}")
    console.process.wait_for_log("not a PEM certificate and its key; the kiosk goes on without it")
    console.process.terminate()
    assert "the console is at" not in console.process.log()


def test_a_photograph_is_turned_upright_and_loses_its_metadata(console):
    ada = console.start_with_club()
    ada.add_activity("Lake day", file=("picture", photograph((4032, 3024))))
    served = ada.get("/activities/1/picture").content
    picture = Image.open(io.BytesIO(served))
    assert picture.size == (960, 1280)
    assert not picture.getexif()
    assert b"Invented Cameras" not in served
    assert is_red(picture, (480, 100))
    assert picture.getpixel((480, 1180))[0] < 200


@pytest.mark.parametrize(("size", "complaint"), [(100, "not a JPEG, PNG"), (13 << 20, "the file is over 12 MB")])
def test_a_refused_picture_keeps_what_was_typed(console, size, complaint):
    page = console.start_with_club().add_activity("Lake day", file=("picture", b"x" * size), status=422).text
    assert complaint in page
    assert 'value="Lake day"' in page


def test_unusual_requests_get_the_right_status(console):
    ada = console.start_with_club("console.url=https://club.example.org")
    ada.get("/account", 421, headers={"Host": "elsewhere.example.org"})
    ada.get("/account", headers={"Host": "club.example.org"})
    ada.get("/assets/..%2F..%2FPackage.swift", 404)
    ada.post("/account", 413, name="x" * 300_000)
    assert ada.send("POST", "/account", headers={"Content-Length": str(1 << 30)}).status == 413
    assert ada.send("POST", "/account", "{}", {"Content-Type": "application/json"}).status == 400
    assert ada.send("DELETE", "/account").status == 404
    head, _, body = send_head(ada, "/account").partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200 ")
    assert body == b""


def test_a_notification_is_delivered_after_a_webhook_outage_and_a_crash(console, services):
    ada = console.start_with_club()
    ada.post("/people/1", revision=0, role="tutor", levels=1, administrator="yes")
    ada.post("/account/notifications", wanted="yes")
    services.post_status = 503
    ada.add_activity('Città "alta"', starts="09:30", place="Valfinta")
    wait_until(lambda: "waiting: HTTP 503" in ada.get("/wall").text)
    console.process.kill()

    services.post_status = 200
    console.start("club.enabled=yes", "console.url=https://club.example.org")
    call = wait_until(lambda: services.posted_to("/hook"))[0]
    assert call.pop("created").startswith("2026-03-14T15:1")
    assert call == {
        "version": 1,
        "id": 2,
        "event": "activity.created",
        "title": 'New: Città "alta"',
        "text": "Sat 21 Mar, 09:30\nValfinta\n1 Media",
        "url": "https://club.example.org/activities/1",
        "recipient": {"username": "ada", "name": "Ada Inventata"},
    }


def test_a_calendar_program_reads_the_private_link(console):
    ada = console.start_with_club()
    title = "Gita; al lago, \\ è"
    details = "Portate " + "è" * 90 + "\nEND:VEVENT"
    ada.add_activity(title, details=details, last_day="2026-03-22")
    ada.add_activity("Training", starts="15:00", ends="17:00", weekly="yes", repeats_until="2026-04-04")
    path = re.search(r"/calendar/\w+\.ics", ada.get("/account/notifications").text)[0]
    file = ConsoleClient(console.url).get(path).content

    trip, *trainings = icalendar.Calendar.from_ical(file).walk("VEVENT")
    assert trip["SUMMARY"] == title
    assert trip["DESCRIPTION"] == details
    assert trip["DTSTART"].dt == date(2026, 3, 21)
    assert trip["DTEND"].dt == date(2026, 3, 23)
    assert [training["DTSTART"].dt for training in trainings] == [
        datetime(2026, 3, 21, 14, tzinfo=UTC),
        datetime(2026, 3, 28, 14, tzinfo=UTC),
        # Rome's clocks go forward on 29 March.
        datetime(2026, 4, 4, 13, tzinfo=UTC),
    ]
    assert max(len(line) for line in file.split(b"\r\n")) <= 75


def test_the_shell_resets_a_password_and_a_backup_opens(console, isport, tmp_path):
    ada = console.start_with_club()
    assert "8 to 200" in isport.run("admin", "ada", stdin="short\n", status=2).stderr
    assert "reset the password" in isport.run("admin", "Ada", stdin="a different one\n").stderr
    ada.get("/account", 303)
    ada.sign_in("ada", "a different one")
    (tmp_path / "backup").write_bytes(ada.get("/backup").content)
    restored = tmp_path / "elsewhere"
    isport.run("restore", tmp_path / "backup", "--data-dir", restored)
    with closing(sqlite3.connect(restored / "club.sqlite")) as database:
        assert database.execute("SELECT name FROM account").fetchall() == [("Ada Inventata",)]
        assert database.execute("SELECT password_hash FROM account").fetchone()[0].startswith("$argon2id$")
        assert {file.stat().st_mode & 0o777 for file in restored.glob("club.sqlite*")} == {0o600}


def test_a_sheet_from_an_italian_excel_is_read_by_the_release_binary(console):
    sheet = "Cognome e nome;Gol;Punti\r\nDe Finti Nicolò;3;4\r\n".encode("cp1252")
    assert "Nicolò De Finti" in console.start_with_club().post("/ranking/import", 200, file=("file", sheet)).text


def test_a_damaged_club_is_named_by_doctor_and_restored_while_the_console_runs(console, isport):
    options = ["--config", console.settings_file, *isport.espn]
    console.start_with_club().add_activity("Lake day")
    isport.run("backup", "saturday", *options)
    console.process.kill()
    damage_table(isport.data / "club.sqlite", "activity")
    console.start("club.enabled=yes")
    ada = ConsoleClient(console.url).sign_in("ada")
    ada.get("/activities", 500)
    assert "isport restore FILE" in isport.run("doctor", *options, status=1).stdout
    assert "cannot read club.sqlite" in isport.snapshot_text("--screen", "club", "--set", "club.enabled=yes", *options)

    isport.run("config", "set", "club.wall_names", "full", *options)
    isport.run("restore", "saturday", *options)
    assert "Lake day" in ada.sign_in("ada").get("/activities").text
    assert isport.run("config", "get", "club.wall_names", *options).stdout == "short\n"


def test_doctor_tells_the_console_from_another_program_on_its_port(console, isport, services):
    def is_console_ok(url, exit_status):
        listen = f"console.listen={url.removeprefix('http://')}"
        findings = json.loads(isport.run("doctor", "--json", *isport.espn, "--set", listen, status=exit_status).stdout)
        return next(finding["ok"] for finding in findings if finding["check"] == "console")

    isport.environment["SDL_VIDEODRIVER"] = "dummy"
    console.start()
    assert is_console_ok(console.url, exit_status=0)
    assert not is_console_ok(services.url, exit_status=1)


def test_a_save_does_not_replace_a_settings_file_that_has_gone_missing(console):
    ada = console.start_with_club()
    console.settings_file.unlink()
    ada.post("/wall/notices", 422, notice="Quiz")
    assert not console.settings_file.exists()
