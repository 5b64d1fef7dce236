"""A list of providers, as the release binary meets it: on the wall, in a hub, in the commands and in the console."""

import json

import pytest
from program import files_containing, set_options
from reserve_providers import RESERVE_KEY, Reserves
from waiting import wait_until

CREDIT = "Football data provided by the Football-Data.org API"
SMALL = ["--windowed", "1280x720"]
WITH_A_RESERVE = set_options("scores.provider=espn, footballdata", "scores.refresh=1")


@pytest.fixture
def reserves(providers):
    return Reserves(providers)


def test_a_hubs_screen_goes_to_the_reserve_and_back_with_one_goal_and_no_key(fleet, open_window, isport, providers, reserves):
    fleet.start_ready_hub(*isport.espn, *reserves.arguments, *WITH_A_RESERVE)
    everything = fleet.subscribe("isport/#")
    events = fleet.subscribe("isport/events/#")
    window = open_window(*SMALL, "--screen", "live", *fleet.subscriber_arguments())
    assert not window.wait_for_text("2 – 1", "Up to date").shows(CREDIT)
    assert providers.requests_for("/v4/matches") == []

    reserves.is_espn_down = True
    window.wait_for_text("2 – 1", CREDIT, "Delayed scores")
    reserves.matches[0]["score"]["fullTime"]["away"] = 2
    assert events.wait_for_json("isport/events/goal")["match"] == "71"
    window.wait_for_text("2 – 2")

    quayside = providers.espn_scoreboard["events"][0]["competitions"][0]["competitors"][0]
    quayside["score"] = "2"
    reserves.is_espn_down = False
    wait_until(lambda: isport.json("matches", *fleet.subscriber_arguments())[1]["source"] == "espn")
    assert [message.topic for message in events.messages() if "goal" in message.topic] == ["isport/events/goal"]
    assert not window.scenes_containing("Mill & Forge FC")
    assert everything.messages()
    assert [message.topic for message in everything.messages() if RESERVE_KEY in str(message)] == []


def test_a_pin_and_a_leg_outlast_a_change_of_the_only_provider(open_window, isport, reserves):
    settings = isport.home / "isport.conf"
    settings.write_text("display.pin = 71\nscores.favourites = Quayside (espn:2)\n")
    common = [*SMALL, "--config", settings, *isport.espn, *reserves.arguments]
    window = open_window(*common, "--screen", "odds", "--set", "display.pin=")
    window.tap("pick:72:result:1")
    window.wait_for_text("Slip · 1")
    window.quit()

    reserves.matches[1] |= {"status": "FINISHED", "score": {"fullTime": {"home": 3, "away": 0}}}
    other = set_options("scores.provider=footballdata")
    legs = isport.json("slip", "show", *reserves.arguments, *other, "--now", "2026-03-15T12:00:00Z")["legs"]
    assert [(leg["match"], leg["state"]) for leg in legs] == [("72", "won")]

    window = open_window(*common, *other)
    window.wait_for_text(CREDIT, "Quayside")
    wait_until(lambda: "display.pin = 571" in settings.read_text(), settings.read_text)


def test_one_providers_prices_go_on_anothers_matches_and_its_key_goes_nowhere(isport, reserves):
    arguments = [*isport.espn, *reserves.arguments, *set_options("odds.provider=oddsapi")]
    quotes = {quote["match"]: quote for quote in isport.json("odds", *arguments)}
    assert quotes["72"]["prices"] == {"1": "1.50", "X": "4.00", "2": "5.50"}
    assert [quotes[match]["in_play"] for match in ("71", "72")] == [True, False]
    assert {quote["bookmaker"] for quote in quotes.values()} == {"Hazel"}

    refused = isport.run("odds", *arguments, "--set", "oddsapi.key=wr0ng-key", status=1)
    assert "The Odds API says: … is wrong" in refused.stderr
    assert "wr0ng-key" not in refused.stderr
    isport.run("snapshot", "--out", "wall.png", *arguments)
    isport.run("backup", "all.backup", *arguments)
    assert files_containing(RESERVE_KEY.encode(), isport.home.rglob("*")) == []


def test_doctor_tells_who_serves_what_and_the_count_outlasts_the_program(isport, reserves):
    reserves.is_espn_down = True
    arguments = [*isport.espn, *reserves.arguments, *set_options("scores.provider=espn, apisports, footballdata")]
    assert {match["source"] for match in isport.json("matches", *arguments)} == {"apisports"}
    assert [entry["count"]["used"] for entry in json.loads((isport.data / "quotas.json").read_text())] == [33]

    findings = {finding["check"]: finding for finding in json.loads(isport.run("doctor", "--json", *arguments, status=1).stdout)}
    assert not findings["source ESPN"]["ok"]
    left = f"{reserves.requests_left} left of 100 a day"
    assert findings["source API-Football"]["state"].startswith(f"Scores: Serie A; {left}")
    assert findings["source football-data.org"]["state"].startswith("Ready for: Serie A")


def test_a_reserves_id_still_finds_its_match_once_the_first_provider_is_back(isport, reserves):
    match = isport.json("match", "footballdata.571", *isport.espn, *reserves.arguments, *WITH_A_RESERVE)
    assert (match["id"], match["source"]) == ("71", "espn")


def test_choosing_where_prices_come_from_leaves_a_whole_plans_matches_as_they_are(isport, reserves):
    prices = set_options("odds.provider=oddsapi", *[setting for setting in reserves.settings if "oddsapi" in setting])
    alone = isport.json("matches", *isport.apifootball)
    assert alone
    assert isport.json("matches", *isport.apifootball, *prices) == alone
