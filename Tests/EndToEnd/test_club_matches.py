"""The club's own matches, through the commands, a backup and a hub."""

import json

from console import PASSWORD, ConsoleClient, wait_for_console_url
from program import MATCHDAY_CLOCK, files_containing, set_options
from waiting import wait_until

CLUB_ONLY = MATCHDAY_CLOCK + set_options("scores.leagues=none", "venue.timezone=Europe/Rome")
SHEET = """Calendario 2025/26

Data;Ora;Casa;Ospite;Campionato;Risultato
ven 23/01/2026;14.30;Città Finta;Oakhollow;Under 12;2 - 2
sab 07/03/2026;15.00;Oakhollow;Saltby;Under 12;1 - 0
sab 14/03/2026;16.00;Oakhollow;Fenmouth;Under 12;
sab 21/03/2026;;Marlow Vale;Oakhollow;Under 12;
"""


def import_sheet(isport, *arguments, text=SHEET):
    (isport.home / "fixtures.csv").write_bytes(text.encode("cp1252"))
    return isport.json("club", "import", "fixtures.csv", *CLUB_ONLY, *arguments)


def test_imported_matches_are_in_every_command_and_no_provider_is_asked(isport, providers):
    assert [row["change"] for row in import_sheet(isport, "--dry-run")] == ["new"] * 4
    assert not isport.data.exists()
    rows = import_sheet(isport)
    assert [row["change"] for row in import_sheet(isport)] == ["unchanged"] * 4
    moved = import_sheet(isport, text=SHEET.replace("sab 21/03/2026;", "dom 22/03/2026;10.00"))[3]
    assert (moved["change"], moved["id"], moved["kickoff"]) == ("moved", rows[3]["id"], "2026-03-22T09:00:00Z")

    [today] = isport.json("matches", *CLUB_ONLY)
    assert (today["league"], today["source"], today["status"]) == ("Under 12", "club", "scheduled")
    assert isport.json("matches", "--day", "2026-01-23", *CLUB_ONLY)[0]["home"]["name"] == "Città Finta"
    assert [match["id"] for match in isport.json("upnext", *CLUB_ONLY)["next_week"]] == [moved["id"]]

    def points(*arguments):
        return isport.json("table", "under 12", *CLUB_ONLY, *arguments)[0]["points"]

    isport.run("club", "score", today["id"], "2-1", *CLUB_ONLY)
    assert isport.json("match", today["id"], *CLUB_ONLY)["status"] == "live"
    assert (points(), points("--live")) == (4, 7)
    isport.run("club", "score", today["id"], "2-2", "--final", *CLUB_ONLY)
    assert (points(), points("--live")) == (5, 5)
    assert providers.requests == []

    isport.run("backup", "club.backup", *CLUB_ONLY)
    isport.run("restore", "club.backup", "--data-dir", "other", *CLUB_ONLY)
    assert points("--data-dir", "other") == 5


def test_a_wall_with_no_leagues_shows_no_fault(isport, providers):
    feed = set_options(f"news.feeds={providers.url}/rss.xml", "scores.provider=apifootball")
    text = isport.snapshot_text(*CLUB_ONLY, *feed)
    assert "No matches today" in text
    assert "Up to date" in text
    assert isport.json("matches", *CLUB_ONLY, *feed) == []
    assert [request.path for request in providers.requests] == ["/rss.xml"]
    checks = json.loads(isport.run("doctor", "--json", *CLUB_ONLY, *feed, status=1).stdout)  # There is no display.
    assert [check["check"] for check in checks if " from " in check["check"]] == ["news from 127.0.0.1"]


def test_a_sheet_or_a_score_that_cannot_be_read_changes_nothing(isport):
    (isport.home / "open.csv").write_text("date,time,home,away,competition\n03/04/2026,15:00,Oakhollow,Saltby,U12\n")
    error = isport.run("club", "import", "open.csv", *CLUB_ONLY, status=1).stderr
    assert "03/04/2026" in error
    assert "--dates" in error
    assert "no match with the id" in isport.run("club", "score", "club-1", "1-0", *CLUB_ONLY, status=1).stderr
    assert "such as 2-1" in isport.run("club", "score", "club-1", "won", *CLUB_ONLY, status=2).stderr
    assert not isport.data.exists()


def test_a_hub_carries_the_clubs_matches_and_forgets_a_deleted_child(fleet, isport):
    at_hub = ["--data-dir", isport.home / "hub"]
    isport.run("admin", "ada", *at_hub, stdin=PASSWORD + "\n")
    import_sheet(isport, *at_hub)
    hub = fleet.start_ready_hub(*isport.espn, *set_options("club.enabled=yes"))
    events = fleet.subscribe("isport/events/#")
    ada = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
    ada.post("/teams/1", names="Ermenegildo Rossignoli")
    ada.post("/matches/3/score", tap="goal home 1")
    assert events.wait_for_json("isport/events/goal")["player"] == "Ermenegildo R."

    def published():
        return b"".join(fleet.broker.retained().values())

    screen = fleet.subscriber_arguments()
    assert "Ermenegildo R." in isport.snapshot_text("--screen", "match", "--match", "club-3", *screen)
    assert isport.json("table", "Under 12", "--live", *screen)[0]["points"] == 7
    assert {match["source"] for match in isport.json("matches", *screen)} == {"club", "espn"}
    assert b"Rossignoli" not in published()

    ada.post("/players/1/remove")
    wait_until(lambda: b"Ermenegildo" not in published())
    assert files_containing(b"Ermenegildo", isport.home.rglob("*.sqlite*")) == []
    for number in range(1, 5):
        ada.post(f"/matches/{number}/remove")
    wait_until(lambda: not [topic for topic in fleet.broker.retained() if "club-" in topic])
