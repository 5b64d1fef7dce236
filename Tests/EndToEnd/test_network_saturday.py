"""A manager's Saturday: one phone, three kiosks on a network of their own, and the hub's own Mosquitto.

Scripts/test.sh runs this in a new network namespace. ISPORT_PICTURES names a folder for pictures of the walk.
"""

import json
import os
import re
import subprocess
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path

import icalendar
import pytest
from console import PASSWORD, ConsoleClient
from hosts import PHONE_ADDRESS, Host, make_network
from pictures import read_qr_code
from PIL import Image
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from simulated_season import MATCHES_PER_DAY, SimulatedSeason, parse_day
from waiting import wait_until

CODE = r"[0-9A-Z]{4}-[0-9A-Z]{4}"


class Saturday(SimulatedSeason):
    """7 March 2026 at 15:10 UTC, with no faults. A month has that day's matches and the next's."""

    def __init__(self):
        super().__init__(speed=1, offset=timedelta(days=6, hours=11, minutes=10), address=PHONE_ADDRESS)
        self.override = None

    def answer(self, path, query, headers):
        if query.get("dates") != "202603":
            return super().answer(path, query, headers)
        league = path.split("/")[-2]
        days = [parse_day("20260307"), parse_day("20260308")]
        events = [self.espn_event(league, day, slot) for day in days for slot in range(MATCHES_PER_DAY)]
        return 200, json.dumps({"events": events}).encode()


class Venue:
    def __init__(self, browser, provider, hosts, pictures):
        self.browser = browser
        self.provider = provider
        self.bar, self.garden, self.snug = hosts
        self.pictures = pictures

    def look(self, name, host=None):
        """Saves a picture of a wall, or of the whole page on the phone."""
        path = self.pictures / f"{name}.png"
        if host:
            return host.photograph(path)
        self.browser.save_whole_page(path)
        return path

    def open(self, path):
        self.browser.open(self.bar.console + path)

    def wait_for_page(self, text):
        """Without reloading it."""
        wait_until(lambda: text in self.browser.text(), self.browser.text)

    def control(self, name):
        self.open("/wall/screens")
        self.browser.tap(name)

    def apply(self, label, value):
        field = self.browser.field(label)
        if field.tag_name == "select":
            Select(field).select_by_visible_text(value)
        else:
            self.browser.fill({label: value})
        self.browser.tap_element(field.find_element(By.XPATH, "ancestor::form//button"))


@pytest.fixture
def venue(request, tmp_path, touch_library):
    make_network()
    with ExitStack() as cleanup:
        provider = cleanup.enter_context(closing(Saturday()))
        hosts = [
            cleanup.enter_context(Host(number, tmp_path / str(number), provider, touch_library)) for number in (2, 3, 4)
        ]
        yield Venue(request.getfixturevalue("browser"), provider, hosts, Path(os.getenv("ISPORT_PICTURES", tmp_path)))


def test_a_manager_runs_the_venue_from_one_phone(venue):
    make_the_hub(venue)
    add_two_screens(venue)
    change_the_venue(venue)
    plan_the_guide(venue)
    work_the_screens(venue)
    wait_for_a_customer(venue)
    cut_the_power(venue)
    give_the_hub_another_address(venue)
    try_a_screens_account(venue)


def make_the_hub(venue):
    browser = venue.browser
    venue.bar.install_package_settings()
    venue.bar.switch_on(*venue.provider.arguments())
    code = re.search(CODE, venue.bar.wall.wait_for_text("Set this screen up from a phone").text)[0]
    venue.open(f"/setup?code={code}")
    browser.fill({"Full name": "Ada Inventata", "Username": "ada", "Password": PASSWORD})
    browser.tap("Continue")
    browser.fill({"Name on the wall": "Bar Centrale", "Time zone": "Europe/Rome"})
    browser.tap("Continue")
    venue.open("/wall/screens")
    venue.look("alone")
    browser.tap("Make this the hub")
    venue.wait_for_page("1 of 1 online")
    browser.tap("isport")
    browser.tap("Edit")
    browser.fill({"Name": "Bar"})
    browser.tap("Save")


def join_code(host):
    return re.search(CODE, host.wall.wait_for_text("Add this screen to your hub").text)[0]


def add_two_screens(venue):
    browser = venue.browser
    # The other is a first run from source, with no settings and a console that phones cannot reach.
    venue.garden.install_package_settings()
    for host in (venue.garden, venue.snug):
        host.switch_on()
    code = join_code(venue.snug)
    browser.tap("Add a screen")
    browser.fill({"Code on the screen": "AAAA-AAAA", "Name": "Snug"})
    browser.tap("Add")
    assert "no screen on this network is showing that code" in browser.text()
    browser.fill({"Code on the screen": code.lower(), "Group": "Back"})
    browser.tap("Add")
    venue.wait_for_page("2 of 2 online")
    assert venue.garden.setting("fleet.broker") == ""

    join_code(venue.garden)
    setup_link = read_qr_code(venue.look("new-screen", venue.garden))
    browser.open(f"{venue.garden.console}/setup?code=AAAA-AAAA")
    assert "There is a hub" not in browser.text()
    browser.open(setup_link)
    venue.look("choice")
    browser.tap("Add this screen to your hub")
    browser.fill({"Name": "Garden", "Group": "Back"})
    venue.look("add")
    browser.tap("Add")
    venue.wait_for_page("3 of 3 online")
    for host in (venue.garden, venue.snug):
        scene = host.wall.wait_for_scene(lambda scene: scene.shows("BAR CENTRALE") and "16:1" in scene.text)
        assert not re.search(CODE, scene.text)
    browser.open(setup_link)
    assert "Set-up code" not in browser.text()


def change_the_venue(venue):
    browser = venue.browser
    Image.new("RGB", (200, 200), "magenta").save(venue.bar.isport.home / "logo.png")
    venue.open("/settings/venue/logo")
    browser.fill({"Picture": str(venue.bar.isport.home / "logo.png")})
    browser.tap("Save")
    wait_until(lambda: (255, 0, 255) in Image.open(venue.look("logo", venue.garden)).getdata())

    venue.open("/wall")
    browser.fill({"New notice": "Kitchen closes at ten"})
    browser.tap("Post")
    venue.control("Snug")
    for pill in browser.find_all(".pill input"):
        if pill.get_attribute("value") != "notices":
            browser.click(pill)
    browser.tap_element(browser.find_all("button")[-1])
    venue.snug.wall.wait_for_text("Kitchen closes at ten")


def plan_the_guide(venue):
    browser = venue.browser
    venue.open("/wall/guide/fixtures")
    browser.reload_until("16:00")
    for time, place in (("Sat 7 Mar, 16:00", "Big screen"), ("Sat 7 Mar, 17:00", "big screen")):
        venue.open("/wall/guide/fixtures")
        browser.tap_element(browser.driver.find_element(By.XPATH, f'//a[contains(., "{time}")]'))
        browser.fill({"Another television": place, "Channel": "Sport 1"})
        browser.tap("Save")
    assert "on Big screen" in browser.text("small.attention")
    browser.tap("Add an event")
    browser.fill({"Title": "Fight night", "Kind": "Boxing", "From": "23:00"})
    browser.choose("Garden", "With sound")
    venue.look("event")
    browser.tap("Save")
    browser.tap("Every match of these teams")
    browser.fill({"A team in your leagues": "7"})
    browser.tap("Search")
    browser.click(browser.find(".pill input"))
    browser.choose("Snug")
    venue.look("rule")
    browser.tap("Add")
    venue.look("guide")

    wall = venue.garden.wall
    wall.ignore_earlier_scenes()
    venue.control("Garden")
    for pill in browser.find_all(".pill input"):
        if pill.get_attribute("value") != "guide":
            browser.click(pill)
    browser.tap_element(browser.find_all("button")[-1])
    wall.wait_for_text("SHOWING HERE", "Now", "BIG SCREEN")
    link = wait_until(lambda: subprocess.getoutput(f"zbarimg -q --raw {venue.look('wall-guide', venue.garden)} 2>&-"))
    assert link == f"{venue.bar.console}/guide"

    browser.open(link)
    assert "Fight night" in browser.text()
    venue.look("customers")
    browser.tap("Sheet to print")
    venue.look("sheet")
    calendar = icalendar.Calendar.from_ical(ConsoleClient(link).get("/guide/calendar.ics").content)
    starts = {str(event["summary"]): event["dtstart"].dt.isoformat() for event in calendar.walk("vevent")}
    assert starts["Fight night"] == "2026-03-07T22:00:00+00:00"


def work_the_screens(venue):
    browser = venue.browser
    venue.control("Back")
    match = next(option.text for option in Select(browser.field("Pin a match")).options if "16:00" in option.text)
    venue.apply("Pin a match", match)
    venue.wait_for_page("Done.")
    for host in (venue.garden, venue.snug):
        assert host.wall.latest_scene().screen == "match"
    assert venue.bar.setting("display.pin") == ""
    venue.look("group")

    venue.control("All screens")
    venue.apply("TV delay, in seconds", "5")
    venue.wait_for_page("Done.")
    assert [host.setting("scores.delay") for host in (venue.bar, venue.garden, venue.snug)] == ["5"] * 3

    venue.control("Garden")
    browser.tap("Blank")
    venue.garden.wall.wait_for_screen("closed")
    browser.tap("Flash its name")
    venue.garden.wall.wait_for_scene(lambda scene: scene.texts == ["Garden"])
    browser.tap("Switch on")
    venue.apply("Turn the picture", "A quarter to the right")
    venue.garden.wall.wait_for_scene(lambda scene: scene.size == [720, 1280])
    venue.open("/wall/screens")
    venue.look("screens")


def wait_for_a_customer(venue):
    wall = venue.snug.wall
    wall.tap_at(600, 300)
    wall.wait_for_scene(lambda scene: scene.targets)
    venue.control("Snug")
    venue.browser.tap("Blank")
    venue.wait_for_page("Somebody is using the screen")
    venue.look("waiting")
    assert wall.latest_scene().screen != "closed"
    # A kiosk counts as being in use for a minute, unless it is restarted.
    wall.kill()
    venue.snug.switch_on()
    venue.snug.wall.wait_for_screen("closed")
    venue.wait_for_page("Done.")


def cut_the_power(venue):
    venue.snug.wall.kill()
    venue.control("Snug")
    venue.browser.tap("Switch on")
    venue.wait_for_page("It takes the change when it is back")

    venue.bar.wall.kill()
    venue.garden.wall.kill()
    venue.garden.switch_on()
    scene = venue.garden.wall.wait_for_text("BAR CENTRALE")
    assert scene.size == [720, 1280]
    assert venue.garden.setting("scores.delay") == "5"

    venue.bar.switch_on(*venue.provider.arguments())
    venue.snug.switch_on()
    venue.snug.wall.wait_for_screen("match")
    venue.open("/wall/screens")
    venue.wait_for_page("3 of 3 online")


def give_the_hub_another_address(venue):
    venue.bar.wall.kill()
    venue.bar.move_to(9)
    venue.bar.switch_on(*venue.provider.arguments())
    venue.open("/wall/screens")
    venue.browser.sign_in("ada")
    venue.wait_for_page("3 of 3 online")
    assert venue.garden.setting("fleet.broker") == "mqtts://192.0.2.9:8883"


def try_a_screens_account(venue):
    def publish(topic):
        garden = venue.garden
        login = ["-u", garden.setting("fleet.username"), "-P", garden.setting("fleet.password")]
        trust = ["--cafile", garden.setting("fleet.ca_file"), "--insecure"]
        command = ["mosquitto_pub", "-V", "5", "-h", venue.bar.address, "-p", "8883", *login, *trust]
        result = subprocess.run([*command, "-q", "1", "-t", topic, "-m", "{}"], capture_output=True, text=True)
        return result.stderr

    own, other = (host.setting("fleet.username") for host in (venue.garden, venue.snug))
    assert publish(f"isport/screens/{own}/screen") == ""
    for topic in (f"commands/{other}/screen", f"screens/{other}/screen", "venue", "matches/1"):
        assert "Not authorized" in publish(f"isport/{topic}")

    venue.garden.wall.ignore_earlier_scenes()
    venue.control("Garden")
    venue.browser.tap("Edit")
    venue.browser.click(venue.browser.find("summary"))
    venue.browser.tap("Remove")
    venue.wait_for_page("2 of 2 online")
    join_code(venue.garden)
    assert "Not authorized" in publish(f"isport/screens/{own}/screen")
