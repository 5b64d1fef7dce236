"""The remote and the venue's settings, on a kiosk alone and through a broker on loopback."""

import contextlib
import os
import signal
import socket
from pathlib import Path

from console import PASSWORD, ConsoleClient, wait_for_console_url
from fleet import free_port
from program import set_options
from waiting import wait_until


def start_with_administrator(console, isport, *settings):
    isport.run("admin", "ada", stdin=PASSWORD + "\n")
    console.start(*settings)
    return ConsoleClient(console.url).sign_in("ada")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_remotes_delay_and_pin_outlast_a_restart(console, isport):
    ada = start_with_administrator(console, isport)
    wait_until(lambda: '<option value="71">' in ada.get("/wall").text)
    ada.post("/wall/pin", match="71")
    ada.post("/wall/delay", seconds=2)
    assert "Pinned · TV delay 2 s" in ada.get("/wall/screens").text

    console.process.kill()
    console.start()
    ada = ConsoleClient(console.url).sign_in("ada")
    wait_until(lambda: "<small>Match: " in ada.get("/wall/screens").text)
    assert "Pinned · TV delay 2 s" in ada.get("/wall/screens").text


def test_a_command_that_a_start_up_option_overrides_is_not_called_done(console, isport):
    ada = start_with_administrator(console, isport, "display.rotate=0")
    page = ada.post("/wall/screens/control", to="all", command="turn", turn=90).headers["Location"]
    assert "The last change will not last" in ada.get(page).text
    assert ">Done.<" not in ada.get(page).text


def test_a_hub_whose_port_is_taken_says_so_keeps_its_wall_and_starts_when_it_is_free(console, isport):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        ada = start_with_administrator(console, isport, f"fleet.port={port}")
        ada.post("/wall/screens/hub", role="hub")
        assert "Address already in use" in ada.get("/wall/screens").text
        wait_until(lambda: '<option value="71">' in ada.get("/wall").text)
    wait_until(lambda: "Address already in use" not in ada.get("/wall/screens").text)
    assert is_listening(port)

    ada.post("/wall/screens/hub", role="alone")
    assert "Make this the hub" in ada.get("/wall/screens").text
    assert not is_listening(port)


def test_a_hubs_own_broker_is_started_again_and_ends_with_the_hub(console, isport):
    port = free_port()
    console.start("fleet.hub=yes", f"fleet.port={port}")
    wait_until(lambda: is_listening(port))

    def children():
        found = []
        for path in Path(f"/proc/{console.process.pid}/task").glob("*/children"):
            # A thread can end while they are being read.
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                found += path.read_text().split()
        return found

    (first,) = children()
    os.kill(int(first), signal.SIGKILL)
    wait_until(lambda: first not in children() and is_listening(port))
    console.process.kill()
    wait_until(lambda: not is_listening(port))


def test_a_kiosk_that_is_the_hub_asks_for_the_scores_only_once(console, providers):
    console.start("fleet.hub=yes", f"fleet.port={free_port()}", "scores.leagues=ita.1", "scores.refresh=3600")
    wait_until(lambda: providers.requests_for("standings") and providers.requests_for("summary"))
    assert len(providers.requests_for("ita.1/scoreboard?dates=20260314")) == 1


def test_a_screen_takes_the_venues_settings_unless_it_has_its_own(fleet, isport):
    venue = set_options("venue.name=The Anchor", "venue.timezone=Asia/Tokyo", "venue.notices=Quiz at nine")
    fleet.start_ready_hub(*isport.apifootball, *venue)
    wall = isport.snapshot_text("--screen", "notices", *fleet.subscriber_arguments())
    assert "The Anchor" in wall
    assert "Quiz at nine" in wall
    assert "00:10" in wall
    own = isport.snapshot_text("--screen", "notices", *fleet.subscriber_arguments("venue.timezone=UTC"))
    assert "15:10" in own


def test_a_hub_on_an_outside_broker_commands_a_screen_and_no_screen_can(fleet, isport, open_window):
    broker = fleet.start_broker(secured=True)
    isport.run("admin", "ada", "--data-dir", isport.home / "hub", stdin=PASSWORD + "\n")
    hub = fleet.start_ready_hub(*isport.apifootball)
    window = open_window("--windowed", "800x480", *fleet.subscriber_arguments("fleet.name=Snug"))
    ada = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
    wait_until(lambda: "1 of 1 online" in ada.get("/wall").text)

    page = ada.post("/wall/screens/control", to="all", command="blank", blank="yes").headers["Location"]
    window.wait_for_screen("closed")
    wait_until(lambda: ">Done.<" in ada.get(page).text)
    (topic,) = broker.retained("isport/commands/#")
    assert "Not authorized" in broker.try_to_publish(topic, b"{}", user="screen")

    # What is changed at the screen afterwards stands, though the hub's command is still on the broker.
    window.kill()
    isport.run("config", "set", "display.blank", "no")
    window = open_window("--windowed", "800x480", *fleet.subscriber_arguments("fleet.name=Snug"))
    wait_until(lambda: "<small>Scores" in ada.get(page).text and ">Done.<" in ada.get(page).text)
    assert [scene for scene in window.scenes() if scene.screen == "closed"] == []
