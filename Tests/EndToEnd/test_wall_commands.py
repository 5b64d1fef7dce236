"""The commands behind the wall's figures, and its face as `snapshot` draws it."""

import csv
import os
from pathlib import Path

import pytest
from program import set_options

DEMO = ["--demo", "--now", "2026-03-14T15:24:00Z"]
TV = set_options("display.mode=tv")
PRICES = ["--odds", "1.90", "--odds", "3.50", "--odds", "4.20"]


def test_a_snapshot_has_its_controls_unless_the_mode_is_set(isport):
    assert isport.json("snapshot", *DEMO)["targets"] != []
    for mode in ("auto", "tv"):
        assert isport.json("snapshot", *DEMO, *set_options(f"display.mode={mode}"))["targets"] == []


@pytest.mark.parametrize(
    ("screen", "words"),
    [
        ("match", "WHO WINS · ESTIMATE"),
        ("preview", "LAST 5 MEETINGS"),
        ("shots", "ON TARGET"),
        ("table", "AS IT STANDS"),
        ("bracket", "Almenar or Zelnica"),
    ],
)
def test_the_demo_has_something_for_each_screen(isport, screen, words):
    assert words in isport.snapshot_text(*DEMO, *TV, "--screen", screen)


def test_a_fraction_of_a_second_draws_that_instant_of_a_movement(isport):
    def scores(time, *settings):
        scene = isport.json("snapshot", "--demo", "--now", f"2026-03-14T{time}Z", *TV, *set_options(*settings))
        return sorted((text["frame"], text["text"]) for text in scene["texts"] if text["size"] == 64)

    # Harbour City score at 15:24:00.
    before, after = scores("15:23:59"), scores("15:24:00")
    assert before != after
    assert len(scores("15:24:00.35")) == len(after) + 1
    assert scores("15:24:00.35") != scores("15:24:00.4")
    assert scores("15:24:00.95") == after
    assert scores("15:24:00.35", "display.movement=no") == after


def test_the_live_table_adds_each_match_in_play_once(isport):
    official = {row["team"]: row for row in isport.json("table", "serie demo", *DEMO)}
    rows = isport.json("table", "serie demo", "--live", *DEMO)
    playing = [
        match
        for match in isport.json("matches", *DEMO)
        if match["status"] == "live" and match["league"] == "Serie Demo"
    ]
    assert playing != []
    for match in playing:
        row = next(row for row in rows if row["team"] == match["home"]["name"])
        before = official[row["team"]]
        assert row["played"] == before["played"] + 1
        assert row["goal_difference"] == before["goal_difference"] + match["home"]["score"] - match["away"]["score"]
    assert all(row["moved"] == official[row["team"]]["rank"] - row["rank"] for row in rows)
    assert "moved" not in official[rows[0]["team"]]


def test_a_live_table_with_no_scores_is_refused(isport, providers):
    providers.override = lambda handler: handler.reply(503, b"") if "scoreboard" in handler.path else False
    assert isport.json("table", "ita.1", *isport.espn) != []
    assert "503" in isport.run("table", "ita.1", "--live", *isport.espn, status=1).stderr


def test_the_bracket_lists_a_cups_rounds_and_says_when_there_is_none(isport):
    rounds = isport.json("bracket", "demo cup", *DEMO)
    assert [(entry["round"], len(entry["ties"])) for entry in rounds] == [
        ("Quarter-final", 4),
        ("Semi-final", 2),
        ("Final", 1),
    ]
    assert [tie["winner"] for tie in rounds[0]["ties"][:2]] == [rounds[1]["ties"][0][side] for side in ("home", "away")]
    assert all(len(tie["matches"]) == 2 for tie in rounds[0]["ties"])
    assert rounds[2]["ties"][0]["undecided"] == ["home", "away"]
    assert "no knockout round" in isport.run("bracket", "ita.1", *isport.espn, status=1).stderr


def test_chances_has_a_row_for_each_minute(isport):
    rows = isport.json("chances", *PRICES, "--goal", "Away:45+2", "--red", "away:60")
    assert [row["minute"] for row in rows] == list(range(90))
    assert rows[44]["away"] < 0.3 < 0.5 < rows[45]["away"]
    assert rows[60]["away"] < rows[59]["away"] - 0.1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (PRICES[:4], "three times"),
        ([*PRICES, "--over", "1.9"], "both --over and --under"),
        ([*PRICES, "--goal", "12"], "such as home:12"),
        ([*PRICES[:5], "0.5"], "0.5"),
    ],
)
def test_chances_names_what_is_wrong(isport, arguments, cause):
    assert cause in isport.run("chances", *arguments, status=2).stderr


@pytest.mark.skipif("ISPORT_SAMPLES" not in os.environ, reason="it needs the matches that the model was fitted on")
def test_real_prices_and_events_give_chances_that_start_near_the_prices(isport):
    path = next(Path(os.environ["ISPORT_SAMPLES"], "in-play").glob("*.csv"))
    for match in list(csv.DictReader(path.open()))[::200]:
        prices = [match[f"odds_{name}"] for name in ("home", "draw", "away")]
        arguments = [f"--odds={price}" for price in prices]
        arguments += [f"--over={match['odds_over25']}", f"--under={match['odds_under25']}"]
        for side in ("home", "away"):
            arguments += [f"--goal={side}:{minute}" for minute in match[f"{side}_goal_minutes"].split()]
        first = isport.json("chances", *arguments)[0]
        assert first["home"] == pytest.approx(
            1 / float(prices[0]) / sum(1 / float(price) for price in prices), abs=0.05
        )
