"""The console in a real browser."""

import re

import icalendar
import pytest
from console import PASSWORD, ConsoleClient
from pictures import photograph
from program import files_containing
from waiting import wait_until


def test_a_club_from_setting_up_to_a_member_leaving(browser, console, services, isport, tmp_path):
    console.start()
    set_up(browser, console, isport)
    sign_up_and_be_approved(browser, services)
    topic = turn_on_notifications(browser)
    add_edit_and_cancel_an_activity(browser, services, topic, tmp_path)
    award_goals_in_the_ranking(browser)
    delete_the_account(browser, isport)


def switch_account(browser, username):
    browser.tap("Account")
    browser.tap("Sign out")
    browser.sign_in(username)


def set_up(browser, console, isport):
    browser.open(console.process.wait_for_log(r"to set up, open (\S+)"))
    browser.fill({"Full name": "Ada Inventata", "Username": "ada", "Password": PASSWORD})
    browser.tap("Continue")
    browser.fill({"Name on the wall": "Club Fantasia"})
    browser.choose("Yes")
    browser.tap("Continue")
    browser.fill({"League or country": "eredivisie"})
    browser.tap("Search")
    browser.tap("Add")
    browser.tap("Continue")
    browser.fill({"A team in your leagues": "oakh"})
    browser.tap("Search")
    browser.tap("Add")
    browser.tap("Finish")

    settings = isport.json("config", "list", "--config", console.settings_file)
    assert settings["venue.name"] == "Club Fantasia"
    assert settings["club.enabled"] == "yes"
    assert settings["betting.mode"] == "off"
    assert settings["scores.leagues"].endswith(", ned.1")
    assert settings["scores.favourites"].startswith("Oakhollow")


def sign_up_and_be_approved(browser, services):
    browser.tap("Account")
    browser.tap("Sign out")
    browser.tap("New here? Sign up")
    browser.fill({"Full name": "Pino Immaginario", "Username": "ada", "Password": PASSWORD})
    browser.choose("2 Media")
    browser.tap("Sign up")
    assert "Username: someone already has that one" in browser.text()
    browser.fill({"Username": "pino", "Password": PASSWORD})
    browser.tap("Sign up")
    assert "Waiting for approval" in browser.text()
    assert wait_until(lambda: services.posted_to("/hook"))[0]["event"] == "account.waiting"

    switch_account(browser, "ada")
    assert browser.find("nav .count").text == "1"
    browser.tap("People")
    browser.tap("Pino Immaginario")
    browser.tap("Approve")


def turn_on_notifications(browser):
    switch_account(browser, "pino")
    browser.tap("Account")
    browser.tap("Notifications and calendar")
    browser.choose("Notify me")
    browser.tap("Save")
    return browser.find("#topic").text


def add_edit_and_cancel_an_activity(browser, services, topic, folder):
    (folder / "lake.jpg").write_bytes(photograph((5000, 3000)))
    switch_account(browser, "ada")
    browser.tap("New")
    browser.choose("Trip", "2 Media", "Show on the wall")
    browser.fill({"Title": "Lake <b>day</b>"})
    browser.fill({"Date": "2026-03-21", "Last day, if later": "2026-03-22", "From": "08:30"})
    browser.fill({"Place": "Lido, Valfinta", "Picture": str(folder / "lake.jpg")})
    wait_until(lambda: browser.field("Picture").get_attribute("value").endswith("picture.jpg"))
    browser.tap("Save")
    assert browser.find("h1").text == "Lake <b>day</b>"
    assert wait_until(lambda: browser.find("article img").get_property("naturalHeight")) == 1280
    browser.reload_until("Rain, 5° to 14° · rain 40%")
    assert "Open-Meteo" in browser.text()

    browser.driver.execute_script("navigator.share = async (data) => { window.shared = data }")
    browser.click(browser.find_by_text("Share"))
    text = "Lake <b>day</b> · Club Fantasia\nSat 21 Mar, 08:30 – Sun 22 Mar\nLido, Valfinta\n2 Media"
    assert wait_until(lambda: browser.driver.execute_script("return window.shared")) == {"text": text}
    browser.driver.execute_script("navigator.share = undefined")
    browser.click(browser.find_by_text("Share"))
    wait_until(lambda: browser.find("[data-share]").text == "Copied", browser.text)

    browser.tap("Edit")
    browser.fill({"Title": "Lake weekend"})
    browser.tap("Save")
    browser.tap("Cancel it")
    browser.tap("Cancel the activity")
    assert browser.find("a.activity .problem").text == "Cancelled"

    expected = ["New: Lake <b>day</b>", "Changed: Lake weekend", "Cancelled: Lake weekend"]
    wait_until(lambda: len(services.posts) == 8, lambda: services.posts)
    assert [push["title"] for push in services.posted_to("/ntfy/") if push["topic"] == topic] == expected
    webhook_calls = services.posted_to("/hook")
    assert [call["title"] for call in webhook_calls if call["recipient"]["username"] == "pino"] == expected


def award_goals_in_the_ranking(browser):
    browser.tap("Ranking")
    for values in ({"Name": "Gina Fittizia", "Goals": "2"}, {"Account": "Pino"}):
        browser.tap("Add")
        browser.fill(values)
        browser.tap("Save")
    browser.tap("Touchline")
    for _ in range(3):
        browser.press("#row-2 .goal")
    browser.press("[data-undo]")
    wait_until(lambda: browser.taps_are_sent() and browser.text("#row-2 .goal b") == "2", browser.text)

    switch_account(browser, "pino")
    browser.tap("Ranking")
    assert browser.find("tr.mine").text.split() == ["1", "Pino", "Immaginario", "YOU", "2", "0"]
    assert browser.find("tbody tr").text.split() == ["1", "Gina", "Fittizia", "2", "0"]


def delete_the_account(browser, isport):
    assert files_containing(b"Immaginario", isport.data.glob("club.sqlite*")) != []
    browser.tap("Account")
    browser.tap("Delete my account")
    browser.fill({"Password": PASSWORD})
    browser.tap("Delete my account")
    assert "Your account is deleted" in browser.text()
    assert files_containing(b"Immaginario", isport.data.glob("club.sqlite*")) == []


@pytest.mark.parametrize("source", ["espn", "apifootball", "demo"])
def test_following_a_team_and_catching_up(browser, console, isport, source):
    arguments = {"espn": isport.espn, "apifootball": isport.apifootball, "demo": ["--demo"]}
    searches = {"espn": ["serie a"], "apifootball": ["harbour cup"], "demo": ["serie demo", "navigl"]}
    console.provider_arguments = arguments[source]
    console.start_with_club()
    browser.open(console.url)
    browser.sign_in("ada")
    browser.tap("Football")
    browser.tap("Choose what to follow")
    for query in searches[source]:
        browser.fill({"Team or competition": query})
        browser.tap("Search")
        browser.tap("Follow")

    browser.tap("Up next")
    browser.reload_until("This week")
    browser.tap("To watch")
    browser.reload_until(r"\d to watch")
    home, away = browser.find(".list b").text.split(" – ")
    browser.tap(f"{home} – {away}")
    assert browser.find(".score").text == "–"
    browser.tap("Show the score")
    score = browser.find(".score").text
    assert re.fullmatch(r"\d+ – \d+", score)
    browser.tap(home)
    assert browser.find_all(".score") == []
    browser.tap("Show the scores")
    assert browser.find("h1").text == home
    assert score in browser.text()
    assert browser.find(".form i").text in ("W", "D", "L")

    browser.tap("To watch")
    browser.tap("All played matches")
    browser.tap("Seen all up to here")
    assert browser.find(".season .score").text == score
    browser.tap("Profile")
    assert browser.find(".totals b").text == "1"
    assert re.search(r"\b1 seen of", browser.find("body").text)
    calendar_path = browser.find("#calendar").text.removeprefix(console.url)
    calendar = icalendar.Calendar.from_ical(ConsoleClient(console.url).get(calendar_path).content)
    assert f"{home} – {away}" in [event["SUMMARY"] for event in calendar.walk("VEVENT")]
    browser.choose("Italiano", "Dark")
    browser.tap("Save")
    assert "Partite viste" in browser.text()
    assert "(10, 16, 28" in browser.find("body").value_of_css_property("background-color")
