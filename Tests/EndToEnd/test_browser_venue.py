"""A bar's manager, staff and customers, each in a real browser."""

import contextlib
import subprocess

from console import PASSWORD, wait_for_console_url
from pictures import photograph, read_qr_code
from PIL import Image, ImageGrab
from program import set_options
from waiting import wait_until


def test_a_manager_sets_the_bar_up_and_staff_run_a_promotion(browser, console, isport, tmp_path):
    isport.run("admin", "ada", stdin=PASSWORD + "\n")
    console.start()
    browser.open(console.url)
    browser.sign_in("ada")
    describe_the_venue(browser, console, isport, tmp_path)
    join_the_staff(browser, tmp_path)
    run_a_promotion(browser, isport, tmp_path)


def describe_the_venue(browser, console, isport, folder):
    browser.tap("Settings")
    browser.tap("Venue")
    browser.fill({"Time zone": "lisbon"})
    browser.tap("Save")
    browser.tap("Opening hours")
    browser.fill({"Sat · Opens": "11:00", "Sat · Closes": "02:00"})
    browser.tap("Save")
    settings = isport.json("config", "list", "--config", console.settings_file)
    assert settings["venue.timezone"] == "Europe/Lisbon"
    assert settings["venue.hours"] == "sat 11:00-02:00"

    Image.new("RGBA", (600, 600), "magenta").save(folder / "logo.png")
    browser.open(f"{console.url}/settings/venue/logo")
    browser.fill({"Picture": str(folder / "logo.png")})
    browser.tap("Save")
    assert wait_until(lambda: browser.find("img.logo").get_property("naturalWidth")) == 320
    isport.run("snapshot", "--out", "wall.png", "--config", console.settings_file, *isport.espn)
    assert (255, 0, 255) in Image.open(isport.home / "wall.png").convert("RGB").getdata()


def join_the_staff(browser, folder):
    browser.tap("People")
    browser.tap("Invite someone to the staff")
    browser.driver.save_screenshot(folder / "invitation.png")
    link = read_qr_code(folder / "invitation.png")
    browser.driver.delete_all_cookies()
    browser.open(link)
    browser.fill({"Full name": "Bea Immaginaria", "Username": "bea", "Password": PASSWORD})
    browser.tap("Join the staff")
    assert [tab.text for tab in browser.find_all("nav a")] == ["Football", "Wall", "Account"]


def run_a_promotion(browser, isport, folder):
    (folder / "beer.jpg").write_bytes(photograph((400, 300)))
    browser.tap("Promotions")
    browser.tap("Add")
    browser.fill({"Title": "Happy <b>hour</b>", "Link": "example.org/menu", "From": "17:00", "Until": "19:00"})
    browser.fill({"Picture": str(folder / "beer.jpg")})
    browser.choose("Fri")
    browser.tap("Save")
    assert browser.find(".heading h2").text == "Happy <b>hour</b>"
    assert wait_until(lambda: browser.find("img.screen").get_property("naturalWidth")) >= 640
    for button, state in (("Start now", "running"), ("Stop now", "stopped"), ("Follow its times", "waiting")):
        browser.tap(button)
        assert [promotion["state"] for promotion in isport.json("promo", "list", *isport.espn)] == [state]


def test_a_hub_and_a_kiosk_on_one_host_both_stay_signed_in(browser, console, fleet, isport):
    for folder in (isport.data, isport.home / "hub"):
        isport.run("admin", "ada", "--data-dir", folder, stdin=PASSWORD + "\n")
    console.start()
    urls = [console.url, wait_for_console_url(fleet.start_hub(*isport.espn))]
    for url in urls:
        browser.open(url)
        browser.sign_in("ada")
    for url in urls:
        browser.open(f"{url}/settings")
        assert browser.find("h1").text == "Settings"


def test_a_saved_slip_settles_on_a_phone_behind_the_tv_delay(browser, display, open_window, isport, providers):
    isport.run("admin", "ada", stdin=PASSWORD + "\n")
    settings = set_options("console.url=https://bar.example.org", "scores.refresh=1")
    window = open_window(*isport.apifootball, *settings, "--windowed", "1280x720")
    for target in ("tab:odds", "market:total", "pick:32:total:2.5:over", "slip", "stake:20", "save"):
        window.tap(target)
    window.wait_for_text("Your slip is saved")

    def scan():
        ImageGrab.grab(xdisplay=display).save(isport.home / "screen.png")
        with contextlib.suppress(subprocess.CalledProcessError):
            return read_qr_code(isport.home / "screen.png")

    path = wait_until(scan).removeprefix("https://bar.example.org")
    window.tap("done")
    browser.open(wait_for_console_url(window) + path)
    assert browser.text(".tag") == "Waiting"

    window.press_keys("plus " * 12)
    window.wait_for_text("TV delay 60 s")
    providers.finish_apifootball_match("32", home=2, away=1)
    providers.wait_for_score_polls(3)
    browser.driver.refresh()
    assert browser.text(".tag") == "Waiting"
    window.press_keys("minus " * 12)
    wait_until(lambda: browser.text(".tag") == "Won", browser.text)
    assert "38.00" in browser.text(".returns b")

    window.kill()
    wait_until(lambda: browser.find("#out-of-reach").is_displayed())
