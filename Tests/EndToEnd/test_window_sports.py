"""The sports besides football, as the release binary meets them: by command, through a hub and in a window."""

import re

from program import MATCHDAY_CLOCK, set_options
from waiting import wait_until

EVERY_SPORT = set_options("scores.leagues=nba, NFL, hockey/nhl, mlb, six nations, atp, ita.1")
SPORT_IDS = {"football", "basketball", "american_football", "ice_hockey", "baseball", "rugby", "tennis"}
POLL_EVERY_SECOND = set_options("scores.refresh=1")


def competition(providers, league, index):
    return providers.espn_boards[league]["events"][index]["competitions"][0]


def test_scripts_see_only_football_until_another_sport_is_chosen(isport):
    assert {league["sport"] for league in isport.json("leagues", *isport.espn)} == {"football"}
    assert [league["id"] for league in isport.json("leagues", "champions", *isport.espn) if "/" in league["id"]] == []
    assert {match["sport"] for match in isport.json("matches", "--demo", *MATCHDAY_CLOCK)} == {"football"}
    assert "Basketball" not in isport.snapshot_text("--screen", "browse", *isport.espn)
    assert "rugby" not in isport.run("leagues", "six", *isport.espn, status=1).stderr

    assert [league["id"] for league in isport.json("leagues", "nhl", *isport.espn)] == ["hockey/nhl"]
    assert {league["sport"] for league in isport.json("leagues", *isport.espn, *EVERY_SPORT)} == SPORT_IDS
    assert "Basketball" in isport.snapshot_text("--screen", "browse", *isport.espn, *EVERY_SPORT)


def test_every_sport_is_listed_with_its_periods(isport):
    matches = {match["id"]: match for match in isport.json("matches", *isport.espn, *EVERY_SPORT)}
    assert {match["sport"] for match in matches.values()} == SPORT_IDS
    assert matches["101"]["clock"] == "30.9"
    assert matches["101"]["away"]["periods"] == [28, 24, 30, 19]
    assert matches["103"]["home"]["periods"] is None
    assert (matches["301"]["detail"], matches["301"]["winner"]) == ("penalties", "home")
    assert matches["402"]["status"] == "break"
    assert (matches["602"]["home"]["score"], matches["602"]["winner"], matches["602"]["retired"]) == (1, "away", "home")
    assert "604" not in matches


def test_a_table_has_its_own_columns_and_no_points(isport):
    row = isport.json("table", "nba", *isport.espn)[0]
    assert (row["group"], row["team"], row["points"]) == ("Eastern Conference", "Saltmarsh Egrets", None)
    assert row["columns"] == {"wins": "21", "losses": "9", "games_behind": "-", "streak": "W3", "win_share": ".700"}


def test_teams_and_players_can_be_followed(isport):
    isport.run("follow", "add", "thunderbirds", *isport.espn, *EVERY_SPORT)
    isport.run("follow", "add", "castellane", *isport.espn, *EVERY_SPORT)
    coming = isport.json("upnext", *isport.espn, *EVERY_SPORT)["this_week"]
    assert [match["id"] for match in coming] == ["601", "103"]


def test_the_console_follows_lists_and_picks_another_sport(console, isport):
    console.provider_arguments = [*isport.espn, *set_options("scores.leagues=nba")]
    ada = console.start_with_club()
    team = "Westerly Heights Thunderbirds (espn:nba-5)"
    game = "Dunmore Dockers @ Westerly Heights Thunderbirds"
    wait_until(lambda: team in ada.get("/football/follow?q=thunderbirds").text)

    ada.post("/football/follow", q="thunderbirds", add=team)
    calendar = ada.get(re.search(r"/football/calendar/[\w-]+\.ics", ada.get("/football/profile").text)[0]).text
    assert game in calendar
    assert "DURATION:PT2H30M" in calendar

    ada.post("/wall/guide/teams", q="thunderbirds", teams=team)
    assert game in ada.get("/guide").text
    assert "hockey/nhl" in ada.get("/settings/pick/leagues?q=nhl").text


def test_the_demo_has_a_match_of_each_sport_when_asked(isport):
    matches = isport.json("matches", "--demo", *MATCHDAY_CLOCK, *EVERY_SPORT)
    assert {match["sport"] for match in matches if match["status"] == "live"} == SPORT_IDS
    assert {match["source"] for match in matches} == {"demo"}


def test_a_list_of_providers_takes_another_sport_from_espn(isport):
    arguments = [*isport.apifootball, *isport.espn, *set_options("scores.provider=apifootball, espn")]
    matches = isport.json("matches", *arguments, *set_options("scores.leagues=nba, atp"))
    assert {(match["sport"], match["league"], match["source"]) for match in matches} == {
        ("basketball", "NBA", "espn"),
        ("tennis", "Harbour Open", "espn"),
    }


def test_a_touchdown_passes_the_hub_and_takes_the_wall(fleet, open_window, isport, providers):
    fleet.start_ready_hub(*isport.espn, *EVERY_SPORT, *POLL_EVERY_SECOND)
    for command in (["matches"], ["match", "101"], ["table", "nba"]):
        assert isport.json(*command, *fleet.subscriber_arguments()) == isport.json(*command, *isport.espn, *EVERY_SPORT)
    events = fleet.subscribe("isport/sports/+/events/#")
    window = open_window("--windowed", "1280x720", *fleet.subscriber_arguments("display.mode=tv"))
    window.wait_for_text("ALL SPORTS")

    competition(providers, "football/nfl", 0)["competitors"][1]["score"] = "23"
    window.wait_for_text("TOUCHDOWN")
    assert events.wait_for_json("isport/sports/american_football/events/touchdown")["team"] == "Tallgrass Stampede"


def test_a_handicap_is_picked_stored_and_settled(open_window, isport, providers):
    nba = [*isport.espn, *set_options("scores.leagues=nba")]
    window = open_window("--windowed", "1280x720", "--screen", "odds", *nba)
    window.tap("market:handicap")
    window.tap("pick:103:handicap:3.5:1")
    window.tap("market:winner")
    window.tap("pick:104:winner:2")
    wait_until(lambda: len(isport.json("slip", "show", *nba)["legs"]) == 2, lambda: "the legs were not saved")
    window.quit()

    for index in (2, 3):
        game = competition(providers, "basketball/nba", index)
        game["status"] = {"period": 5, "type": {"name": "STATUS_FINAL", "state": "post", "completed": True}}
        game["competitors"][0]["score"], game["competitors"][1]["score"] = "110", "113"
    slip = isport.json("slip", "show", *nba, "--now", "2026-03-15T12:00:00Z")
    assert [(leg["market"], leg["line"], leg["pick"], leg["state"]) for leg in slip["legs"]] == [
        ("handicap", "3.5", "1", "won"),
        ("winner", None, "2", "won"),
    ]
