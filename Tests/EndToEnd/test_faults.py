import gzip

import pytest
from providers import KEY

FAULTS = {
    "refused the key": lambda h: h.reply(200, b'{"error":404,"message":"Authentification failed!"}'),
    "lists nothing": lambda h: h.reply(200, b'{"error":404,"message":"No event found (please check your plan)!"}'),
    "web page": lambda h: h.reply(502, b"<html>Bad gateway</html>"),
    "cut off": lambda h: h.cut_off(),
    "timed out": lambda h: h.hang(),
    "too large": lambda h: h.reply(200, gzip.compress(b" " * (70 << 20), 1), {"Content-Encoding": "gzip"}),
    "says: Bad key …": lambda h: h.reply(200, b'{"error":9,"message":"Bad key ' + KEY.encode() + b'"}'),
}


@pytest.mark.parametrize("message", FAULTS)
def test_each_fault_has_its_message_and_the_last_good_data_stays(isport, server, message):
    assert "Up to date" in isport.texts(*isport.apifootball)
    server.fault = FAULTS[message]
    later = [*isport.apifootball, "--now", "2026-03-14T15:35:30Z", "--set", "network.timeout=1"]
    texts = isport.texts(*later)
    assert message in texts
    assert "Mill & Forge" in texts
    assert "Updated 25 min ago" in texts
    assert "s3cret" not in texts + isport.run("snapshot", *later).stderr
    assert not any(b"s3cret" in file.read_bytes() for file in isport.data.glob("*.sqlite*"))


def test_a_key_does_not_follow_a_redirect(isport, server):
    server.fault = lambda handler: handler.reply(302, b"", {"Location": "/elsewhere"})
    assert "HTTP 302" in isport.run("news", *isport.apifootball, status=1).stderr
    assert server.asked("elsewhere") == []


def test_https_is_verified(isport, certificate):
    assert "certificate" in isport.run("matches", status=1).stderr
    isport.environment["SSL_CERT_FILE"] = str(certificate)
    assert len(isport.json("matches", "--day", "2026-03-14")) == 5


def test_a_feed_on_the_internet_cannot_send_the_kiosk_to_this_machine(isport, server, certificate):
    """The default feeds come through the proxy, and their links point at the loopback server."""
    isport.environment["SSL_CERT_FILE"] = str(certificate)
    assert "not followed" in isport.texts("--screen", "article")
    isport.run("snapshot", "--screen", "news")
    assert server.asked("rss") != []
    assert server.asked(".jpg") + server.asked("/why") == []


def test_one_bad_league_or_feed_costs_only_itself(isport, server):
    result = isport.run("matches", *isport.espn, "--set", "scores.leagues=bad.1, ita.1")
    assert "Mill & Forge" in result.stdout
    assert "bad.1" in result.stderr
    assert len(isport.json("news", "--set", f"news.feeds={server.url}/gone,{server.url}/atom.xml")) == 1


def test_the_user_agent_is_truthful_and_a_setting(isport, server):
    isport.run("matches", *isport.espn)
    assert "iSport/" in server.requests[0]["headers"]["User-Agent"]
    assert "403" in isport.run("matches", *isport.espn, "--set", "network.user_agent=Other/1", status=1).stderr


def test_only_a_first_run_falls_back_to_the_demo(isport):
    assert "DEMO" in isport.texts()
    assert "DEMO" not in isport.texts("--set", "scores.provider=espn")
    isport.texts(*isport.espn)
    assert "DEMO" not in isport.texts()


def test_a_damaged_database_is_left_alone_and_the_scores_still_show(isport):
    isport.data.mkdir(parents=True)
    (isport.data / "isport.sqlite").write_bytes(b"not a database" * 99)
    assert "Cannot save" in isport.texts(*isport.espn)
    assert (isport.data / "isport.sqlite").read_bytes() == b"not a database" * 99
