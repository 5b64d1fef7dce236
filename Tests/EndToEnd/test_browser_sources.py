"""An owner's sources, in a real browser."""

from console import PASSWORD
from reserve_providers import RESERVE_KEY, Reserves
from waiting import wait_until


def test_an_owner_adds_a_reserve_from_a_phone_and_sees_it_take_over(browser, console, isport, providers):
    reserves = Reserves(providers)
    isport.run("admin", "ada", stdin=PASSWORD + "\n")
    console.start(*[setting for setting in reserves.settings if not setting.startswith("footballdata.key")], "scores.refresh=1")
    browser.open(console.url)
    browser.sign_in("ada")
    browser.open(f"{console.url}/settings/footballdata")
    browser.fill({"Key": "mistyped"})
    wait_until(lambda: "refused the key" in browser.text("main"))
    browser.fill({"Key": RESERVE_KEY})
    wait_until(lambda: "The key works" in browser.text("main"))
    browser.tap("Save")
    browser.open(f"{console.url}/settings/scores")
    browser.fill({"If that fails": "football-data.org"})
    browser.tap("Save")
    assert isport.json("config", "get", "scores.provider", "--config", console.settings_file) == "espn, footballdata"

    browser.open(f"{console.url}/sources")
    browser.reload_until("Scores: Serie A")
    reserves.matches[0]["homeTeam"]["name"] = "The Smiths"
    reserves.is_espn_down = True
    browser.reload_until("Mill & Forge = The Smiths")
    assert "HTTP 503" in browser.text("main")
    browser.tap("Join")
    assert "same_teams = Mill & Forge = The Smiths" in console.settings_file.read_text()
