import pathlib
import subprocess

import pytest
from wall import Wall, eventually


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


@pytest.fixture(scope="module")
def fingers(tmp_path_factory):
    library = tmp_path_factory.mktemp("fingers") / "fingers.so"
    source = pathlib.Path(__file__).with_name("fingers.c")
    subprocess.run(["gcc", "-Wall", "-Werror", "-shared", "-fPIC", source, "-o", library, "-lSDL2"], check=True)
    return library


@pytest.fixture
def start(isport, display, fingers):
    walls = []

    def start_wall(*arguments):
        walls.append(Wall(isport, display, fingers, arguments))
        return walls[-1]

    yield start_wall
    for wall in walls:
        wall.process.kill()
        wall.process.wait()


def test_it_fills_the_screen_rotates_and_quits_on_ctrl_q(start, isport):
    wall = start(*isport.espn, "--set", "display.seconds=1")
    assert "1920x1080" in wall.xdotool("search", "--name", "iSport", "getwindowgeometry")
    lap = {"live", "match", "goals", "cards", "lineups", "stats", "odds", "table", "news"}
    eventually(lambda: {scene["screen"] for scene in wall.scenes()} == lap)
    wall.keys("ctrl+q")
    assert wall.process.wait(10) == 0


@pytest.mark.parametrize("hand", ["mouse", "finger"])
def test_a_slip_built_by_hand_survives_kill_9(start, isport, hand):
    wall = start(*isport.apifootball)
    touch = getattr(wall, hand)
    for target in ("tab:odds", "pick:32:result:1", "pick:33:result:X", "pick:34:result:2"):
        touch(target)
    wall.shows("Slip · 3 €163.54")
    for target in ("slip", "key:2", "key:0"):
        touch(target)
    wall.shows("€327.08")
    touch("leg:1", drag=-200)
    wall.shows("€96.20")
    wall.kill()

    slip = isport.json("slip", "show")
    assert ([leg["match"] for leg in slip["legs"]], slip["returns"]) == (["32", "34"], "96.20")
    assert isport.json("slip", "show", "--demo")["legs"] == []
    start(*isport.apifootball).shows("Slip · 2 €96.20")


def test_a_slip_is_built_by_keyboard(start, isport):
    wall = start(*isport.apifootball, "--screen", "odds")
    wall.centre("pick:32:result:1")
    wall.keys("Down Return Down Right Return Down Right Return s 2 comma 5")
    wall.shows("€40.88")
    wall.keys("Delete Escape question")
    wall.shows("Open the slip")
    assert isport.json("slip", "show")["returns"] == "15.72"


def test_scores_refresh_and_a_hanging_provider_does_not_hold_up_the_screen(start, isport, server):
    wall = start(*isport.apifootball, "--screen", "live", "--set", "scores.refresh=1")
    wall.shows("2 – 1")
    server.events[0]["match_awayteam_score"] = "7"
    wall.shows("2 – 7")
    assert any(request["headers"]["If-None-Match"] for request in server.asked("get_events"))
    server.fault, asked = (lambda handler: handler.hang()), len(server.requests)
    eventually(lambda: len(server.requests) > asked)
    wall.mouse("match:31")
    wall.shows("Summary")
    assert "Up to date" in wall.texts()


def test_a_story_opens_in_the_reader_and_browsing_leads_to_a_match(start, isport, server):
    wall = start(*isport.espn)
    wall.finger("tab:news")
    wall.finger(f"story:{server.url}/keeper?utm_source=rss")
    wall.shows("fourteen clean sheets")
    wall.finger("done")
    wall.finger(f"story:{server.url}/gone")
    wall.shows("The page is gone")
    for target in ("tab:browse", "country:Italy", "league:ita.1", "match:72", "pick:72:result:1"):
        wall.finger(target)
    wall.shows("Slip · 1 €19.09")


def test_a_first_run_shows_the_demo_until_a_provider_answers(start, isport, server, certificate):
    isport.environment["SSL_CERT_FILE"] = str(certificate)
    server.fault = lambda handler: handler.reply(503, b"")
    wall = start("--now", "2026-03-14T15:10:00Z", "--screen", "live", "--set", "news.refresh=1")
    wall.shows("No provider has answered yet")
    assert "DEMO" in wall.texts()
    server.fault = None
    eventually(lambda: "DEMO" not in wall.texts())
    assert "the demo is over" in wall.kill()
