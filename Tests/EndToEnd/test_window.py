"""A standalone kiosk in a real window."""

import re
import subprocess
from contextlib import closing

import pytest
from fake_providers import ProviderHandler, replying
from kiosk_window import KioskWindow, x_server
from pictures import read_qr_code
from program import MATCHDAY_CLOCK, set_options
from waiting import wait_until


def test_it_fills_the_screen_rotates_and_quits_on_ctrl_q(open_window, isport):
    window = open_window(*isport.espn, "--set", "display.seconds=1")
    assert "1920x1080" in window.xdotool("search", "--name", "iSport", "getwindowgeometry")

    def screens_shown():
        return {scene.screen for scene in window.scenes()}

    rotation = {"live", "match", "goals", "cards", "lineups", "stats", "preview", "odds", "upnext", "table", "news"}
    wait_until(lambda: screens_shown() == rotation, screens_shown)
    window.quit()


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_slip_built_by_hand_survives_kill_9(open_window, isport, device):
    window = open_window(*isport.apifootball)
    press = window.click if device == "mouse" else window.tap
    for target in ("tab:odds", "pick:32:result:1", "pick:33:result:X", "pick:34:result:2"):
        press(target)
    window.wait_for_text("Slip · 3 €163.54")
    for target in ("slip", "key:2", "key:0"):
        press(target)
    window.wait_for_text("€327.08")
    press("leg:1", drag_x=-200)
    window.wait_for_text("€96.20")
    window.kill()

    slip = isport.json("slip", "show")
    assert [leg["match"] for leg in slip["legs"]] == ["32", "34"]
    assert slip["returns"] == "96.20"
    assert isport.json("slip", "show", "--demo")["legs"] == []
    open_window(*isport.apifootball).wait_for_text("Slip · 2 €96.20")


def test_a_slip_is_built_by_keyboard(open_window, isport):
    window = open_window(*isport.apifootball, "--screen", "odds")
    window.wait_for_target("pick:32:result:1")
    window.press_keys("Down Return Down Right Return Down Right Return s 2 comma 5")
    window.wait_for_text("€40.88")
    window.press_keys("Delete Escape question")
    window.wait_for_text("Open the slip")
    assert isport.json("slip", "show")["returns"] == "15.72"


def test_scores_refresh_and_a_hanging_provider_does_not_block_the_screen(open_window, isport, providers):
    options = set_options("scores.refresh=1", "network.timeout=300")
    window = open_window(*isport.apifootball, "--screen", "live", *options)
    window.wait_for_text("2 – 1")
    window.ignore_earlier_scenes()
    providers.apifootball_match("31")["match_awayteam_score"] = "7"
    window.wait_for_text("2 – 7")
    assert any(request.headers["If-None-Match"] for request in providers.score_polls())

    hanging_paths = []

    def hang(handler: ProviderHandler):
        hanging_paths.append(handler.path)
        handler.hang()

    providers.override = hang
    wait_until(lambda: hanging_paths)
    window.click("match:31")
    assert window.wait_for_text("Summary").shows("Up to date")


def test_a_story_opens_in_the_reader_and_browsing_leads_to_a_match(open_window, isport, providers):
    window = open_window(*isport.espn)
    window.tap("tab:news")
    window.wait_for_screen("news")
    window.tap(f"story:{providers.url}/keeper?utm_source=rss")
    window.wait_for_text("fourteen clean sheets")
    window.tap("done")
    window.tap(f"story:{providers.url}/gone")
    window.wait_for_text("The page is gone")
    for target in ("tab:browse", "country:Italy", "league:ita.1"):
        window.tap(target)
    window.wait_for_text("SAT 21 MAR")
    window.wait_until_taps_are_taken()
    window.tap("match:72")
    window.tap("pick:72:result:1")
    window.wait_for_text("Slip · 1 €19.09")


def test_a_first_run_shows_the_demo_until_a_provider_answers(open_window, isport, providers, certificate):
    isport.environment["SSL_CERT_FILE"] = str(certificate)
    providers.override = replying(503)
    window = open_window(*MATCHDAY_CLOCK, "--screen", "live", "--set", "news.refresh=1")
    window.wait_for_text("No provider has answered yet", "DEMO")
    window.ignore_earlier_scenes()
    providers.override = None
    window.wait_for_text_to_go("DEMO")
    window.wait_for_log("the demo is over")


def test_a_goal_is_held_for_the_tv_delay_then_takes_the_screen_with_a_sound(open_window, isport, providers):
    recording = isport.home / "sound.raw"

    def has_made_a_sound():
        return recording.exists() and any(recording.read_bytes())

    isport.environment |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
    options = set_options("scores.refresh=1", "goals.sound=yes", "display.screens=live")
    window = open_window(*isport.apifootball, *options)
    window.wait_for_text("2 – 1")
    window.press_keys("plus " * 12)
    window.wait_for_text("TV delay 60 s")
    providers.apifootball_match("31")["match_awayteam_score"] = "2"
    providers.wait_for_score_polls(3)
    assert window.scenes_containing("2 – 2") == []
    assert not has_made_a_sound()

    window.press_keys("minus " * 12)
    window.wait_for_text("GOAL Quayside")
    wait_until(has_made_a_sound)
    window.wait_for_text("Summary", "2 – 2")


def test_a_turned_picture_is_touched_where_it_shows(open_window, isport):
    window = open_window(*isport.apifootball, *set_options("display.rotate=90", "display.seconds=1h"))
    assert window.latest_scene().size == [1080, 1920]
    x, y = window.wait_for_target("tab:odds")
    window.click_at(1920 - y, x)
    window.wait_for_screen("odds")
    window.wait_for_text("18+")


def test_outside_opening_hours_it_is_blank_and_sends_no_request_until_touched(open_window, isport, providers, systemd):
    isport.environment |= systemd.environment
    window = open_window(*isport.apifootball, "--set", "venue.hours=17:00-02:00")
    # The pings show that the kiosk's loop has been running, and so has had its chance to poll.
    systemd.wait_for_ready_and_pings()
    assert {scene.screen for scene in window.scenes()} == {"closed"}
    assert {scene.text for scene in window.scenes()} == {""}
    assert providers.requests == []
    window.click_at(500, 500)
    window.wait_for_text("Mill & Forge")


def test_the_day_changes_at_the_venues_hour_on_the_night_the_clocks_change(open_window, isport, providers):
    providers.apifootball_match("32")["match_date"] = "2026-03-28"
    providers.apifootball_match("33")["match_date"] = "2026-03-29"
    options = set_options("venue.timezone=Europe/Rome", "scores.refresh=1")
    window = open_window(*isport.apifootball, *options, "--now", "2026-03-29T01:59:55Z", "--screen", "live")
    scene = window.wait_for_text("Fenmouth")
    assert scene.shows("04:00")
    assert scene.shows("21:45")
    assert "Oakhollow" not in scene.text


def test_one_process_fills_two_displays_each_in_its_own_shape(isport, touch_library):
    """Xvfb has one output, so this runs Xorg with its dummy driver."""
    (isport.home / "xorg.conf").write_text(
        'Section "Device"\nIdentifier "card"\nDriver "dummy"\nVideoRam 64000\nEndSection\n'
        'Section "Screen"\nIdentifier "screen"\nDevice "card"\nEndSection\n'
        'Section "ServerFlags"\nOption "AutoAddDevices" "no"\nOption "AutoAddGPU" "no"\nEndSection\n'
    )
    xorg = ["/usr/lib/xorg/Xorg", "-config", "xorg.conf", "-logfile", "xorg.log", "-sharevts", "-novtswitch"]
    with x_server(*xorg, folder=isport.home) as display:
        for options in (
            "--newmode tall 30 480 490 500 510 800 810 820 830",
            "--addmode DUMMY1 tall",
            "--output DUMMY0 --mode 1024x768 --output DUMMY1 --mode tall --right-of DUMMY0",
            "--query",  # The new output counts as connected only after a query.
        ):
            subprocess.run(["xrandr", "--display", display, *options.split()], check=True)
        arguments = [*isport.apifootball, "--set", "display.seconds=1h"]
        with closing(KioskWindow(isport, display, touch_library, arguments)) as window:
            # The trace describes the display that was touched last.
            assert window.wait_for_text("Mill & Forge").size == [1024, 768]
            window.click_at(1024 + 240, 150)
            assert window.wait_for_text("Summary").size == [480, 800]


def test_a_saved_slip_is_opened_days_later_and_is_settled(open_window, isport, providers):
    window = open_window(*isport.apifootball, "--windowed", "800x480")
    window.tap("tab:odds")
    for target in ("pick:33:result:X", "market:total", "pick:32:total:2.5:over", "slip", "stake:20", "phone"):
        window.tap(target)
    window.wait_for_text("Scan to copy")
    isport.run("snapshot", *isport.apifootball, "--screen", "phone", "--size", "800x480")
    scanned = read_qr_code(isport.home / "phone.png")
    assert "Over 2.5 @ 1.90 (Birch)" in scanned
    assert "129.20 EUR" in scanned
    window.tap("done")
    window.tap("save")
    code = re.search(r"code is (\d+)", window.wait_for_text("Your slip is saved").text)[1]
    window.kill()
    assert isport.json("slip", "show")["legs"] == []

    providers.finish_apifootball_match("32", home=2, away=1)
    providers.apifootball_match("33").update(match_status="Cancelled", match_hometeam_score="", match_awayteam_score="")
    later = [*isport.apifootball, "--now", "2026-03-19T12:00:00Z"]
    slip = isport.json("slip", "show", "--code", code, *later)
    assert [leg["state"] for leg in slip["legs"]] == ["void", "won"]
    assert slip["returns"] == "38.00"

    window = open_window(*later, "--windowed", "800x480")
    window.tap("tab:odds")
    # The footer's buttons move when its status changes.
    window.wait_for_scene(lambda scene: scene.screen == "odds" and scene.shows("Up to date"))
    window.tap("slip")
    window.tap("open")
    window.wait_for_text("Open a saved slip")
    for digit in code:
        window.tap(f"key:{digit}")
    window.tap("confirm")
    window.wait_for_text("Returns €38.00")
