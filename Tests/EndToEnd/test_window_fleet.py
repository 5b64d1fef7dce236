"""Kiosks that get their data from a hub, while the hub and the broker come and go."""

import json
import shutil
import signal

from console import PASSWORD, ConsoleClient, wait_for_console_url
from program import set_options
from waiting import wait_until

POLL_EVERY_SECOND = set_options("scores.refresh=1")
LIVE_SCORES_ONLY = ["--windowed", "1280x720", "--set", "display.screens=live"]


def has_announced_a_goal(window):
    return any("GOAL" in scene.text.upper().split() for scene in window.scenes())


def wait_for_status_page(client, phrase):
    def page_with_phrase():
        page = client.get("/wall").text
        return page if phrase in page else None

    return wait_until(page_with_phrase, lambda: client.get("/wall").text)


def test_each_kiosk_has_its_own_delay_and_the_hubs_console_lists_them(fleet, open_window, isport, providers):
    isport.run("admin", "ada", "--data-dir", isport.home / "hub", stdin=PASSWORD + "\n")
    broker = fleet.start_broker(secured=True)
    hub = fleet.start_ready_hub(*isport.apifootball, *POLL_EVERY_SECOND)
    bar = open_window(*LIVE_SCORES_ONLY, *fleet.subscriber_arguments("fleet.name=Bar <1>"))
    terrace_arguments = ["--data-dir", isport.home / "terrace", *fleet.subscriber_arguments("fleet.name=Terrace")]
    terrace = open_window(*LIVE_SCORES_ONLY, *terrace_arguments)
    bar.wait_for_text("2 – 1", "Up to date")
    terrace.wait_for_text("2 – 1", "Up to date")
    # Keys go to the window that was opened last.
    terrace.press_keys("plus " * 12)
    terrace.wait_for_text("TV delay 60 s")
    assert not has_announced_a_goal(bar)

    bar.ignore_earlier_scenes()
    providers.apifootball_match("31")["match_awayteam_score"] = "2"
    bar.wait_for_text("GOAL Quayside")
    assert has_announced_a_goal(bar)
    assert terrace.latest_scene().shows("2 – 1")
    assert not has_announced_a_goal(terrace)
    terrace.press_keys("minus " * 12)
    terrace.wait_for_text("GOAL Quayside")

    ada = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
    page = wait_for_status_page(ada, "2 of 2 online")
    assert "Bar &lt;1&gt;" in page
    assert "Version 0." in page
    terrace.kill()
    assert "last seen just now" in wait_for_status_page(ada, "1 of 2 online")

    hub.kill()
    hub = fleet.start_hub(*isport.apifootball)
    ada = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
    wait_for_status_page(ada, "1 of 2 online")
    broker.stop()
    wait_for_status_page(ada, "Cannot reach the hub’s broker")


def test_a_hub_that_is_gone_for_an_hour_announces_no_old_goal(fleet, open_window, isport, providers):
    hub = fleet.start_ready_hub(*isport.apifootball, *POLL_EVERY_SECOND, "--now", "2026-03-14T14:20:00Z")
    window = open_window(*LIVE_SCORES_ONLY, *fleet.subscriber_arguments())
    events = fleet.subscribe("isport/events/#")
    window.wait_for_text("Up to date")
    window.ignore_earlier_scenes()
    hub.kill()
    window.wait_for_text("The hub is not sending", "2 – 1", "Updated")

    match = providers.apifootball_match("31")
    match.update(match_awayteam_score="3", match_status="88")
    window.ignore_earlier_scenes()
    fleet.start_hub(*isport.apifootball, *POLL_EVERY_SECOND, "--now", "2026-03-14T15:20:00Z")
    window.wait_for_text("2 – 3", "Up to date")
    assert not has_announced_a_goal(window)

    window.ignore_earlier_scenes()
    match["match_hometeam_score"] = "3"
    window.wait_for_text("GOAL Mill & Forge")
    # Events arrive in order, so one for an old goal would be here by now.
    assert events.wait_for_json("isport/events/goal")["score"] == {"home": 3, "away": 3}
    assert len(events.new_messages()) == 1


def test_a_hub_that_hangs_is_reported_and_its_data_ages(fleet, open_window, isport):
    fast_clock = ["--speed", "20"]
    hub = fleet.start_ready_hub(*isport.apifootball, *fast_clock)
    window = open_window(*LIVE_SCORES_ONLY, *fast_clock, *fleet.subscriber_arguments())
    window.wait_for_text("Up to date")
    window.ignore_earlier_scenes()
    hub.send_signal(signal.SIGSTOP)
    window.wait_for_text("The hub is not sending")
    window.wait_for_text("Updated 2 min ago")
    window.ignore_earlier_scenes()
    hub.send_signal(signal.SIGCONT)
    window.wait_for_text("Up to date")


def test_a_broker_restored_from_an_old_copy_takes_no_goal_away(fleet, open_window, isport, providers):
    hub = fleet.start_ready_hub(*isport.apifootball, *POLL_EVERY_SECOND)
    broker = fleet.broker
    # This signal makes Mosquitto save its database.
    broker.process.send_signal(signal.SIGUSR1)
    wait_until(broker.database.exists)
    old_database = shutil.copy(broker.database, broker.folder / "old")

    def retained_away_score():
        return json.loads(broker.retained("isport/matches/31")["isport/matches/31"])["match"]["score"]["away"]

    match = providers.apifootball_match("31")
    match["match_awayteam_score"] = "2"
    wait_until(lambda: retained_away_score() == 2)
    window = open_window(*LIVE_SCORES_ONLY, *fleet.subscriber_arguments())
    window.wait_for_text("2 – 2")

    # With the hub stopped, the kiosk is sure to see the old copy before the hub corrects it.
    window.ignore_earlier_scenes()
    hub.send_signal(signal.SIGSTOP)
    broker.stop()
    window.wait_for_text("Cannot reach the hub’s broker")
    shutil.copy(old_database, broker.database)
    window.ignore_earlier_scenes()
    broker.start()
    assert retained_away_score() == 1
    window.wait_for_text_to_go("Cannot reach")

    window.ignore_earlier_scenes()
    hub.send_signal(signal.SIGCONT)
    match["match_status"] = "77"
    window.wait_for_text("77'", "Up to date")
    assert not has_announced_a_goal(window)
    # Whole texts are compared, because the list of latest goals has "2 – 1" within a line.
    texts_shown = {text for scene in window.scenes() for text in scene.texts}
    assert "2 – 2" in texts_shown
    assert "2 – 1" not in texts_shown
    window.kill()
    assert window.log().count("cannot reach the broker") == 1
    assert window.log().count("is answering again") == 1


def test_a_kiosk_that_starts_with_no_broker_shows_what_it_stored(fleet, open_window, isport):
    fleet.start_ready_hub(*isport.apifootball)
    window = open_window(*LIVE_SCORES_ONLY, *fleet.subscriber_arguments())
    window.wait_for_text("Up to date")
    window.quit()
    fleet.broker.stop()
    window = open_window(*LIVE_SCORES_ONLY, "--now", "2026-03-14T16:20:00Z", *fleet.subscriber_arguments())
    window.wait_for_text("Cannot reach the hub’s broker", "2 – 1", "Updated 1 h ago")
    window.ignore_earlier_scenes()
    fleet.broker.start()
    window.wait_for_text("Up to date")


def test_a_bad_message_is_dropped_and_logged_once(fleet, open_window, isport, providers):
    hub = fleet.start_ready_hub(*isport.apifootball, *POLL_EVERY_SECOND)
    window = open_window(*LIVE_SCORES_ONLY, *fleet.subscriber_arguments())
    window.wait_for_text("2 – 1")
    impossible_score = json.loads(fleet.broker.retained("isport/matches/31")["isport/matches/31"])
    impossible_score["match"]["score"]["home"] = 2**62
    bad_messages = {
        "isport/matches/31": json.dumps(impossible_score).encode(),
        "isport/data/matches": b'{"version":1,"subject":',
        "isport/data/news": b" " * (5 << 20),
        "isport/hub": b'{"version":2}',
    }
    for _ in range(2):
        for topic, payload in bad_messages.items():
            fleet.broker.publish(topic, payload)
    window.ignore_earlier_scenes()
    providers.apifootball_match("31")["match_awayteam_score"] = "2"
    window.wait_for_text("GOAL Quayside")
    window.kill()

    lines = [line for line in window.log().splitlines() if "dropped" in line]
    assert len(lines) == 4, lines
    for line, reason in zip(lines, ["malformed", "malformed", "oversized", "newer version 2"]):
        assert reason in line
    assert hub.is_running()


def test_a_slip_made_on_one_day_is_settled_on_another(fleet, open_window, isport, providers):
    hub = fleet.start_ready_hub(*isport.apifootball)
    window = open_window("--windowed", "1280x720", *fleet.subscriber_arguments())
    window.tap("tab:odds")
    window.tap("pick:32:result:1")
    window.wait_for_text("Slip · 1 €18.50")
    window.kill()
    hub.kill()
    assert "isport/matches/32" in fleet.broker.retained()

    providers.finish_apifootball_match("32", home=1, away=0)
    fleet.start_ready_hub(*isport.apifootball, "--now", "2026-03-19T12:00:00Z")
    wait_until(lambda: "isport/matches/32" not in fleet.broker.retained())
    open_window("--windowed", "1280x720", *fleet.subscriber_arguments())
    wait_until(lambda: isport.json("slip", "show")["legs"][0]["state"] == "won")


def test_a_kiosk_joins_a_fleet_and_leaves_it_by_its_settings_file(fleet, open_window, isport):
    fleet.start_ready_hub("--demo")
    settings_file = isport.home / "isport.conf"
    settings_file.write_text("console.listen = off\n")
    window = open_window(*LIVE_SCORES_ONLY, "--config", settings_file, *isport.apifootball)
    window.wait_for_text("Mill & Forge")

    def online_flags():
        return [json.loads(presence)["online"] for presence in fleet.broker.retained("isport/screens/#").values()]

    window.ignore_earlier_scenes()
    settings_file.write_text(f"console.listen = off\nfleet.broker = {fleet.broker.url}\n")
    window.wait_for_text("DEMO")
    wait_until(lambda: online_flags() == [True], online_flags)

    window.ignore_earlier_scenes()
    settings_file.write_text("console.listen = off\n")
    window.wait_for_scene(lambda scene: scene.shows("Up to date") and "DEMO" not in scene.text)
    wait_until(lambda: online_flags() == [False], online_flags)
