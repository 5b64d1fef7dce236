"""The commands that need no window."""

import shutil
import subprocess

import pytest
from fake_providers import API_KEY, ROOT
from pictures import read_qr_code


def test_matches_have_the_documented_shape(isport):
    matches = isport.json("matches", *isport.apifootball, "--set", "scores.leagues=first division")
    assert [match["id"] for match in matches] == ["31", "32", "33"]
    assert matches[0]["goals"][2] == {"side": "home", "minute": "66", "player": "B. Netherby", "kind": "own_goal"}
    assert matches[1] == {
        "id": "32",
        "league": "First Division",
        "sport": "football",
        "kickoff": "2026-03-14T17:30:00Z",
        "time_known": True,
        "status": "scheduled",
        "detail": None,
        "clock": None,
        "round": None,
        "leg": None,
        "aggregate": None,
        "winner": None,
        "source": "apifootball",
        "delayed": False,
        "home": {"name": "Oakhollow", "score": None, "shootout": None, "periods": None},
        "away": {"name": "Brinewell", "score": None, "shootout": None, "periods": None},
        "goals": [],
        "cards": [],
    }


@pytest.mark.parametrize(
    ("zone", "expected_ids"),
    [("Europe/Rome", ["73", "71", "74", "72", "75"]), ("Europe/Athens", ["73", "71", "74", "72"])],
    ids=["Rome", "Athens"],
)
def test_the_venues_day_is_in_its_own_zone(isport, zone, expected_ids):
    matches = isport.json("matches", *isport.espn, "--set", f"venue.timezone={zone}")
    assert [match["id"] for match in matches] == expected_ids


def test_a_match_is_filled_out_from_its_summary_and_found_on_any_day(isport):
    match = isport.json("match", "71", *isport.espn)
    assert match["home"]["score"] == 2
    assert match["lineups"]["home"]["formation"] == "4-2-3-1"
    assert isport.json("match", "76", *isport.espn)["away"]["score"] == 2
    assert "no match" in isport.run("match", "0", *isport.espn, status=1).stderr


def test_odds_news_tables_and_articles(isport, providers):
    assert isport.json("odds", *isport.espn)[1]["prices"] == {"1": "1.9091", "X": "2.00", "2": "4.20"}
    assert [quote["market"] for quote in isport.json("odds", *isport.apifootball)].count("result") == 5
    assert isport.json("news", *isport.espn, "--set", "news.provider=espn")[0]["image"].endswith("/l.jpg")
    assert [row["rank"] for row in isport.json("table", "serie a", *isport.espn)] == [1, 2, 3]
    assert isport.json("table", "7", *isport.apifootball)[0]["team"] == "Mill & Forge"
    assert len(isport.json("teams", "ita.1", *isport.espn)) == 6
    assert len(isport.json("article", f"{providers.url}/keeper")["paragraphs"]) == 4
    assert "page is gone" in isport.run("article", f"{providers.url}/old", status=1).stderr


def test_leagues_are_searched_and_mistakes_get_suggestions(isport):
    assert isport.json("leagues", "italy", "serie", "b") == [
        {"id": "ita.2", "name": "Serie B", "country": "Italy", "sport": "football"}
    ]
    assert "eng.1" in isport.run("config", "set", "scores.leagues", "premeir league", status=2).stderr
    assert "8?" in isport.run("matches", *isport.apifootball, "--set", "scores.leagues=harbor cup", status=2).stderr


def test_a_slip_is_priced_exactly(isport):
    slip = isport.json("slip", "price", "--stake", "€ 10,00", "--leg=-110", "--leg", "3.40:void")
    assert slip["returns"] == "19.09"
    assert slip["profit"] == "9.09"
    assert slip["legs"][1]["state"] == "void"


def test_systems_and_covers_are_worked_out(isport):
    trixie = isport.json("slip", "price", "--stake", "1", "--system", "trixie", "--leg=2", "--leg=3", "--leg=4")
    assert trixie["lines"] == 4
    assert trixie["cost"] == "4.00"
    assert trixie["returns"] == "50.00"
    assert trixie["profit"] == "46.00"
    assert isport.json("cover", "--stake", "10", "--returns", "100", "--odds", "2") == {
        "stakes": ["50.00"],
        "profit_if_slip_wins": "40.00",
        "profit_if_cover_wins": ["40.00"],
        "worst": "40.00",
    }


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("slip price --stake 1.000 --leg 2", "ambiguous"),
        ("slip price --stake 1 --leg 1", "above 1"),
        ("slip price --stake 1", "--leg"),
        ("matchs", "did you mean"),
        ("matches --day 2026-02-30", "--day"),
        ("matches --now tomorrow", "--now"),
        ("snapshot --screen nowhere", "one of live"),
        ("snapshot --size 1x1", "320x320"),
        ("news --set scores.refresh=0", "from 1 to"),
        ("news --config missing.conf", "missing.conf"),
    ],
)
def test_a_wrong_call_exits_2_with_the_reason(isport, arguments, reason):
    result = isport.run(*arguments.split(), status=2)
    assert reason in result.stderr
    assert result.stdout == ""


def test_settings_are_saved_privately_and_keys_are_not_listed(isport):
    isport.run("config", "set", "apifootball.key", API_KEY)
    isport.run("config", "set", "scores.refresh", "2m")
    assert isport.run("config", "get", "scores.refresh").stdout == "120\n"
    listing = isport.run("config", "list").stdout
    assert "apifootball.key" in listing
    assert API_KEY not in listing
    assert (isport.home / ".config/isport/isport.conf").stat().st_mode & 0o777 == 0o600


def test_the_qr_code_leads_to_the_article(isport, providers):
    isport.run("snapshot", "--screen", "article", *isport.espn)
    assert read_qr_code(isport.home / "article.png") == f"{providers.url}/why"


def test_pictures_are_fetched_once_for_all_sizes_and_runs(isport, providers):
    for size in ("1920x1080", "800x480", "1920x1080"):
        isport.run("snapshot", "--screen", "news", "--size", size, *isport.espn)
    assert len(providers.requests_for("keeper.jpg")) == 1


def test_a_day_without_matches_shows_results_fixtures_and_the_table(isport):
    text = isport.snapshot_text(*isport.espn, "--now", "2026-03-18T12:00:00Z")
    assert "No matches today" in text
    assert "LAST RESULTS" in text
    assert "Sat 21 Mar" in text
    assert "PTS" in text


def test_with_no_display_it_says_so_and_make_run_draws_the_screens(isport):
    assert "no display: no graphics card under /dev/dri" in isport.run(status=1).stderr
    assert "no display" in isport.run("--set", "display.output=sdl", status=1).stderr
    command = [ROOT / "Scripts/run.sh", isport.binary]
    result = subprocess.run(command, env=isport.environment, cwd=isport.home, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Serie Demo" in result.stdout
    assert (isport.home / ".build/screens/lineups.png").read_bytes().startswith(b"\x89PNG")


def test_the_installed_program_needs_nothing_from_the_checkout(isport):
    stage = isport.home / "stage"
    subprocess.run(["make", "-s", "-C", ROOT, "install", f"DESTDIR={stage}", "PREFIX=/opt/is"], check=True)
    isport.binary = stage / "opt/is/bin/isport"
    assert "DEMO" in isport.snapshot_text("--demo")
    libraries = subprocess.check_output(["ldd", isport.binary], text=True)
    assert "libSDL2" in libraries
    assert "swift" not in libraries
    shutil.rmtree(stage / "opt/is/share")
    assert "cannot find the fonts" in isport.run("snapshot", "--demo", status=1).stderr
