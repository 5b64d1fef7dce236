"""A hub and the commands that get their data from it, through a real Mosquitto."""

import json
import re
import socket

import pytest
from console import PASSWORD, ConsoleClient, wait_for_console_url
from fake_providers import API_KEY, replying, sample_reply
from fleet import PASSWORDS, free_port, manual_code_block
from pictures import is_red, photograph
from PIL import Image
from program import MATCHDAY_CLOCK, files_containing, set_options
from waiting import wait_until

POLL_EVERY_SECOND = set_options("scores.refresh=1")
# For tests that count requests, which a second poll would add to.
POLL_ONCE = set_options("scores.refresh=1h")


def run_doctor(isport, *arguments):
    """Returns the findings by check. The exit status is always 1, because there is no display here."""
    result = isport.run("doctor", "--json", *arguments, status=1)
    for password in PASSWORDS.values():
        assert password not in result.stdout + result.stderr
    return {finding["check"]: finding for finding in json.loads(result.stdout)}


@pytest.mark.parametrize(("provider", "league", "match"), [("espn", "ita.1", "71"), ("apifootball", "7", "31")])
def test_commands_get_from_the_hub_what_they_would_from_the_provider(fleet, isport, providers, provider, league, match):
    def run(command, arguments):
        output = isport.json(*command, *arguments)
        # Odds come in no fixed order.
        return sorted(output, key=json.dumps) if command == ("odds",) else output

    direct = {"espn": isport.espn, "apifootball": isport.apifootball}[provider]
    commands = [("matches",), ("match", match), ("news",), ("table", league), ("leagues",), ("odds",)]
    if provider == "espn":
        commands += [("teams", league), ("article", f"{providers.url}/keeper?utm_source=rss")]
    expected = {command: run(command, direct) for command in commands}

    fleet.start_ready_hub(*direct, *POLL_ONCE).wait_for_news_pictures()
    providers.requests.clear()
    for command in commands:
        assert expected[command], command
        assert run(command, fleet.subscriber_arguments()) == expected[command], command
    assert providers.requests == []


def test_every_screen_is_drawn_as_a_standalone_kiosk_draws_it(fleet, isport, providers):
    def draw_all(folder, *arguments):
        isport.run("snapshot", "--all", "--size", "800x480", "--out", folder, "--data-dir", f"{folder}.d", *arguments)
        return {file.name: Image.open(file).tobytes() for file in (isport.home / folder).iterdir()}

    standalone = draw_all("standalone", *isport.espn)
    assert "live.png" in standalone
    fleet.start_ready_hub(*isport.espn, *POLL_ONCE).wait_for_news_pictures()
    providers.requests.clear()
    from_hub = draw_all("from-hub", *MATCHDAY_CLOCK, *fleet.subscriber_arguments())
    assert from_hub.keys() == standalone.keys()
    assert [name for name in standalone if standalone[name] != from_hub[name]] == []
    assert providers.requests == []


def test_asking_for_what_the_hub_does_not_carry_gives_a_message(fleet, isport):
    fleet.start_ready_hub(*isport.espn)
    subscriber = fleet.subscriber_arguments()
    for screen in (["table", "--league", "ger.1"], ["lineups", "--match", "76"]):
        text = isport.snapshot_text("--screen", *screen, *subscriber)
        assert "The hub does not carry this" in text
        assert "Loading" not in text
    assert "does not carry" in isport.run("article", "https://elsewhere.example/", *subscriber, status=1).stderr
    assert "only today" in isport.run("matches", "--day", "2026-03-01", *subscriber, status=1).stderr


def test_with_no_hub_or_no_broker_there_is_a_reason_and_never_the_demo(fleet, isport, providers):
    broker = fleet.start_broker()
    subscriber = fleet.subscriber_arguments()
    text = isport.snapshot_text(*subscriber)
    assert "The hub is not sending" in text
    assert "DEMO" not in text
    assert "isport hub" in run_doctor(isport, *subscriber)["hub"]["remedy"]

    broker.stop()
    text = isport.snapshot_text(*subscriber)
    assert "Cannot reach the hub’s broker" in text
    assert "DEMO" not in text
    assert "nothing listens there" in isport.run("matches", *subscriber, status=1).stderr
    assert providers.requests == []


def test_a_broker_that_never_answers_times_out(isport):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        options = set_options(f"fleet.broker=mqtt://127.0.0.1:{silent.getsockname()[1]}", "network.timeout=1")
        assert "no answer came in time" in isport.run("matches", *options, status=1).stderr


def test_a_hubs_demo_is_labelled_and_not_stored(fleet, isport):
    fleet.start_ready_hub("--demo")
    assert "DEMO" in isport.snapshot_text(*fleet.subscriber_arguments())
    fleet.broker.stop()
    assert "No scores yet" in isport.snapshot_text(*fleet.subscriber_arguments())


def test_only_changes_are_sent_and_a_goal_is_an_event(fleet, isport, providers):
    fleet.start_ready_hub(*isport.apifootball, *POLL_EVERY_SECOND, "--set", "scores.delay=300").wait_for_news_pictures()
    subscriber = fleet.subscribe("isport/#")
    providers.wait_for_score_polls(3)
    match = providers.apifootball_match("31")
    match["match_awayteam_score"] = "2"
    goal = subscriber.wait_for_json("isport/events/goal")
    topics = [message.topic for message in subscriber.new_messages() if message.topic != "isport/hub"]
    assert topics == ["isport/matches/31", "isport/data/matches", "isport/events/goal"]
    assert goal.keys() == json.loads(manual_code_block("json")).keys()
    assert goal["team"] == "Quayside"
    assert goal["score"] == {"home": 2, "away": 2}
    assert goal["player"] is None

    match["cards"].append({"time": "67", "home_fault": "V. Kestrin", "card": "red card"})
    match["match_status"] = "Finished"
    subscriber.wait_for_json("isport/events/full_time")
    assert subscriber.wait_for_json("isport/events/red_card")["player"] == "V. Kestrin"
    assert fleet.broker.retained("isport/events/#") == {}


def test_a_broker_that_lost_everything_gets_it_again_with_no_request(fleet, isport, providers):
    hub = fleet.start_ready_hub(*isport.espn, *POLL_ONCE)
    hub.wait_for_news_pictures()
    broker = fleet.broker
    topics = broker.retained().keys()
    assert "isport/matches/71" in topics
    providers.requests.clear()
    broker.stop()
    broker.database.unlink()
    broker.start()
    hub.wait_for_state("ready")
    wait_until(lambda: broker.retained().keys() == topics, lambda: broker.retained().keys() ^ topics)
    assert [request.path for request in providers.requests if not request.path.endswith(".png")] == []


def test_new_settings_clear_the_topics_of_the_old_ones(fleet, isport):
    hub = fleet.start_ready_hub(*isport.espn)
    broker = fleet.broker
    broker.publish("isport/data/table/junk", b"junk")
    broker.publish("isport/somebody/elses", b"kept")
    assert {"isport/matches/71", "isport/data/table/ita.1"} <= broker.retained().keys()
    hub.settings_file.write_text("scores.leagues = nowhere at all\n")
    hub.wait_for_log("the settings stay as they were")
    hub.settings_file.write_text("scores.leagues = ger.1\n")
    hub.wait_for_log("read the settings again")

    def old_topics():
        return [topic for topic in broker.retained() if re.search(r"ita\.1|junk|^isport/matches", topic)]

    wait_until(lambda: old_topics() == [], old_topics)
    hub.wait_for_state("ready")
    wait_until(lambda: broker.retained("isport/data/table/ger.1"))
    assert "isport/somebody/elses" in broker.retained()
    assert old_topics() == []


def test_a_hub_that_starts_while_its_provider_is_down_clears_nothing(fleet, isport, providers):
    fleet.start_ready_hub(*isport.apifootball).kill()
    providers.override = replying(500)
    fleet.start_hub(*isport.apifootball).wait_for_state("degraded")
    subscriber = fleet.subscriber_arguments()
    text = isport.snapshot_text(*subscriber)
    assert "Mill & Forge" in text
    assert "HTTP 500" in text
    assert "Up to date" not in text
    assert "Mill & Forge" in isport.snapshot_text("--screen", "table", "--league", "7", *subscriber)
    assert "HTTP 500" in isport.run("matches", *subscriber, status=1).stderr


def test_a_hub_pings_the_watchdog_and_goes_offline_on_sigterm(fleet, isport, systemd):
    isport.environment |= systemd.environment
    hub = fleet.start_hub("--demo")
    systemd.wait_for_ready_and_pings()
    hub.wait_for_state("ready")
    hub.terminate()
    wait_until(lambda: fleet.broker.retained("isport/status") == {"isport/status": b"offline"})
    assert "The hub is not sending" in isport.run("matches", *fleet.subscriber_arguments(), status=1).stderr


def test_a_hub_warns_of_another_on_the_same_topic(fleet, isport):
    warning = "another hub publishes on isport/hub"
    first = fleet.start_ready_hub("--demo")
    assert warning not in first.log()
    fleet.start_hub("--demo", "--data-dir", isport.home / "second")
    first.wait_for_log(warning)


def test_the_manuals_acl_limits_each_account_to_its_own_topics(fleet, isport):
    broker = fleet.start_broker(secured=True)
    hub = fleet.start_ready_hub(*isport.apifootball)
    assert isport.json("matches", *fleet.subscriber_arguments())[0]["id"] == "31"
    findings = run_doctor(isport, *fleet.subscriber_arguments())
    assert findings["broker"]["ok"]
    assert findings["hub"]["state"].endswith("ready")
    assert findings["matches from apifootball"]["ok"]

    for topic in ("isport/matches/31", "isport/events/goal", "isport/hub", "isport/screens/lights/1"):
        assert "Not authorized" in broker.try_to_publish(topic, b"{}", user="screen")
    broker.publish("isport/screens/screen/1", b"{}", user="screen")
    assert "isport/matches/31" in broker.retained(user="screen")
    assert broker.retained(user="lights") == {}
    assert "publishing to" in hub.log()
    assert PASSWORDS["hub"] not in hub.log()

    hub.kill()
    hub_with_wrong_account = fleet.start_hub("--demo", *set_options(*broker.settings("screen")))
    hub_with_wrong_account.wait_for_log("refuses what is published.*ACL")


def test_doctor_names_each_reason_for_a_failed_connection(fleet, isport, certificate):
    broker = fleet.start_broker(secured=True)
    mistakes = [
        ("fleet.password=wrong", "not authorized", "mosquitto_passwd"),
        ("fleet.username=", "not authorized", "mosquitto_passwd"),
        ("fleet.ca_file=", "verify failed", "fleet.ca_file"),
        (f"fleet.ca_file={certificate}", "verify failed", "fleet.ca_file"),
        ("fleet.ca_file=/nowhere.pem", "cannot read /nowhere.pem", "fleet.ca_file"),
        (f"fleet.broker=mqtts://127.0.0.1:{broker.port}", "host name", "names its host"),
        (f"fleet.broker=mqtt://localhost:{broker.port}", "does not speak plain MQTT", "fleet.broker"),
        (f"fleet.broker=mqtts://localhost:{free_port()}", "nothing listens", "fleet.broker"),
    ]
    for setting, state, remedy in mistakes:
        finding = run_doctor(isport, *fleet.subscriber_arguments(setting))["broker"]
        assert not finding["ok"], setting
        assert state in finding["state"], setting
        assert remedy in finding["remedy"], setting
    isport.environment["SSL_CERT_FILE"] = str(broker.certificate)
    assert run_doctor(isport, *fleet.subscriber_arguments("fleet.ca_file="))["broker"]["ok"]


def test_a_wrong_setting_is_refused_without_repeating_a_password(isport):
    assert "needs fleet.broker" in isport.run("hub", status=2).stderr
    refusal = isport.run("hub", "--set", "fleet.broker=mqtt://ada:hunter2@localhost", status=2).stderr
    assert "fleet.password" in refusal
    assert "hunter2" not in refusal
    assert "fleet.topic must be" in isport.run("hub", "--set", "fleet.topic=bars/#", status=2).stderr

    isport.run("config", "set", "fleet.password", "hunter2")
    isport.run("config", "set", "venue.name", "The Anchor")
    listing = isport.run("config", "list").stdout
    assert "fleet.password" in listing
    assert "hunter2" not in listing
    isport.run("backup", "all.backup")
    backup = (isport.home / "all.backup").read_bytes()
    assert b"The Anchor" in backup
    assert b"hunter2" not in backup


def test_no_key_and_no_secret_in_a_feeds_url_is_published(fleet, isport, providers):
    token = "t0ken-0123456789"
    # Relative links are resolved against the feed's URL, and so could carry its secret.
    feed = sample_reply("feeds/rss.xml").replace(b"https://news.example/why", b"#why").replace(b"/inline.jpg", b"a.jpg")
    providers.override = lambda handler: handler.reply(200, feed) if ".xml" in handler.path else False
    feed_urls = [
        f"{providers.url}/rss.xml?key={token}",
        f"{providers.url}/{token}/rss.xml",
        providers.url.replace("//", "//ada:hunter2@") + "/rss.xml",
    ]
    hub = fleet.start_ready_hub(
        *isport.apifootball, *set_options("news.provider=rss", f"news.feeds={', '.join(feed_urls)}")
    )
    hub.wait_for_news_pictures()
    published = b"".join(topic.encode() + payload for topic, payload in fleet.broker.retained().items())
    assert "Perché Mill".encode() in published
    for secret in (token, "hunter2", API_KEY, "s3cret", "rss.xml"):
        assert secret.encode() not in published


def test_only_the_clubs_public_data_is_published_and_it_is_cleared_when_withdrawn(fleet, isport, services):
    isport.run("admin", "ada", "--name", "Ada Inventata", "--data-dir", isport.home / "hub", stdin=PASSWORD + "\n")
    hub = fleet.start_ready_hub(*isport.espn, *set_options("club.enabled=yes", f"weather.url={services.url}"))
    ada = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
    ada.add_activity("Lake day", on_wall="yes", file=("picture", photograph((400, 300))))
    ada.add_activity("Secret day", file=("picture", photograph((300, 300))))
    ada.post("/ranking/new", name="Marco Rossignoli", goals=3, points=3)

    def club_topics():
        return [topic for topic in fleet.broker.retained() if "club" in topic]

    def club_data():
        return fleet.broker.retained("isport/data/club").get("isport/data/club", b"")

    wait_until(lambda: b"Marco R." in club_data(), club_data)
    # The club's data, and the picture of the one public activity.
    wait_until(lambda: len(club_topics()) == 2, club_topics)
    published = b"".join(fleet.broker.retained().values())
    for private in (b"Secret day", b"Rossignoli", b"Ada Inventata", b"argon"):
        assert private not in published

    isport.run("snapshot", "--screen", "club", "--out", "club.png", *fleet.subscriber_arguments())
    assert is_red(Image.open(isport.home / "club.png"), (300, 390))
    assert "Marco R." in isport.snapshot_text("--screen", "ranking", *fleet.subscriber_arguments())
    assert files_containing(b"Lake day", isport.data.rglob("*")) == []

    ada.post("/settings/club", **{"club.wall_names": "initials"})
    wait_until(lambda: re.search(rb"M\. ?R\.", club_data()), club_data)
    assert b"Marco" not in club_data()
    form = ada.get("/activities/1/cancel").text
    ada.post("/activities/1/cancel", revision=re.search(r'name="revision" value="(\d+)"', form)[1])
    wait_until(lambda: b"cancelledActivities" in club_data(), club_data)
    ada.post("/activities/1/remove", revision=1)
    wait_until(lambda: club_topics() == ["isport/data/club"], club_topics)
