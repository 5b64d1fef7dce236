"""A season of an Italian youth club, on phones, with its wall in a real window. Each page leaves its picture."""

import contextlib

from browser import Browser
from console import PASSWORD, wait_for_console_url
from PIL import Image, ImageGrab
from program import set_options
from waiting import wait_until

SHEET = """Calendario 2025/26

Data;Ora;Casa;Ospite;Campionato;Risultato;Campo;Arbitro
ven 23/01/2026;14.30;Città Finta;Real Fantasia;Esordienti;2 - 2;Comunale;Finti
sab 07/03/2026;15.00;Real Fantasia;Borgo Inventato;Esordienti;1 - 0;;
sab 07/03/2026;15.00;Valfinta;Città Finta;Esordienti;3 - 1;;
sab 14/03/2026;16.00;Real Fantasia;Valfinta;Esordienti;;Campo 1;
sab 21/03/2026;15.00;Borgo Inventto;Real Fantasia;Esordienti;;;
sab 28/03/2026;15.00;Borgo Inventato;Valfinta;Esordienti;;;
"""
LEAGUE_CALENDAR = """BEGIN:VCALENDAR
X-WR-CALNAME:Esordienti
BEGIN:VEVENT
UID:17
DTSTART;TZID=Europe/Rome:20260322T103000
SUMMARY:Borgo Inventato - Real Fantasia
END:VEVENT
END:VCALENDAR
"""


def test_a_season(browser, console, display, isport, open_window, services, tmp_path):
    isport.run("admin", "ada", "--name", "Ada Inventata", stdin=PASSWORD + "\n")
    settings = ("club.enabled=yes", "venue.language=it", "scores.leagues=none", "scores.delay=120", "display.mode=tv")
    options = set_options(*settings, "venue.name=Club Fantasia")
    window = open_window("--windowed", "1280x720", "--config", console.settings_file, *isport.espn, *options)
    url = wait_for_console_url(window)

    def picture(name, phone=browser):
        phone.save_whole_page(tmp_path / f"{name}.png")

    def wall_picture(name):
        frames = [None]

        def is_still():
            frames.append(ImageGrab.grab(xdisplay=display))
            return frames[-1] == frames.pop(-2)

        wait_until(is_still)
        frames[-1].save(tmp_path / f"wall-{name}.png")

    browser.open(url)
    browser.fill({"Nome utente": "ada", "Password": PASSWORD})
    browser.tap("Accedi")
    import_the_fixtures(browser, tmp_path, picture)
    window.wait_for_text("Valfinta")
    describe_the_team(browser, tmp_path, picture)
    with contextlib.closing(Browser()) as parent:
        join_as_a_parent(parent, browser, url, picture)
        move_a_match(browser, url, services, picture)
        parent.open(f"{url}/matches/5")
        parent.tap("Ci sarà")
        picture("answer", parent)
        browser.open(f"{url}/matches/5")
        assert "Ci sarà · 1Marco Fasullo" in browser.text()
        parent.driver.delete_all_cookies()
        keep_the_score(browser, parent, url, window, picture, wall_picture)

    wait_until(lambda: "Finale: Real Fantasia 2 – 1 Valfinta" in titles(services), lambda: titles(services))
    assert "Fasullo" not in str(services.posted_to("/ntfy/"))
    assert window.scenes_containing("Fasullo") == window.scenes_containing("ANNULLATO") == []
    end_the_season(browser, url, picture)


def titles(services):
    return [push["title"] for push in services.posted_to("/ntfy/")]


def import_the_fixtures(browser, folder, picture):
    (folder / "calendario.csv").write_bytes(SHEET.encode("cp1252"))
    browser.tap("Partite")
    browser.tap("Importa il calendario")
    picture("import")
    browser.fill({"File": str(folder / "calendario.csv")})
    browser.tap("Avanti")
    assert "Colonne non usate: Arbitro" in browser.text()
    picture("preview")
    browser.tap_element(browser.find(".pill input[value='Borgo Inventato']"))
    assert "Nuove squadre · 4" in browser.text()
    browser.tap("Salva")
    picture("matches")


def describe_the_team(browser, folder, picture):
    Image.new("RGBA", (200, 200), "crimson").save(folder / "stemma.png")
    browser.tap("Squadre")
    browser.tap("Real Fantasia")
    browser.tap("Modifica")
    browser.fill({"Livello": "1 Media", "Immagine": str(folder / "stemma.png")})
    set_colour = "arguments[0].value = '#c81e3c'; arguments[0].dispatchEvent(new Event('input'))"
    browser.driver.execute_script(set_colour, browser.field("Colore"))
    picture("team")
    browser.tap("Salva")
    browser.fill({"Aggiungi giocatori": "Fasullo Marco\nFantasia Marco\nDe Finti Gian Luca\nEsempio Gina"})
    browser.choose("Il cognome")
    browser.tap("Aggiungi")
    assert "Sullo schermo: Gian Luca D." in browser.text()
    picture("squad")
    browser.tap("Attività")
    browser.tap("Campionati")
    browser.tap("Esordienti")
    browser.tap("Modifica")
    browser.fill({"Minuti per tempo": "20"})
    picture("competition")
    browser.tap("Salva")
    browser.tap("Modifica classifica")
    browser.find("#deduction-2").send_keys("1")
    picture("deduction")
    browser.tap("Salva")


def join_as_a_parent(parent, administrator, url, picture):
    parent.open(f"{url}/sign-up")
    parent.choose("Genitore", "1 Media")
    parent.fill({"Nome e cognome": "Eva Finta", "Nome utente": "eva", "Password": PASSWORD, "Figli": "Marco Fasullo"})
    parent.tap("Iscriviti")
    administrator.tap("Persone")
    administrator.tap("Eva Finta")
    administrator.tap("Approva")
    parent.open(url)
    picture("offer", parent)
    parent.tap("Avvisami")
    parent.choose("Ogni gol nelle partite dei miei livelli", "I loro risultati")
    parent.tap("Salva")
    picture("notifications", parent)


def move_a_match(browser, url, services, picture):
    services.league_calendar = LEAGUE_CALENDAR.encode()
    browser.open(f"{url}/matches/import")
    browser.fill({"Oppure l’indirizzo del calendario della lega": f"{services.url}/esordienti.ics"})
    browser.tap("Avanti")
    assert "Spostate · 1" in browser.text()
    browser.tap("Salva")
    wait_until(lambda: "Modificata: Borgo Inventato – Real Fantasia" in titles(services), lambda: titles(services))
    browser.open(f"{url}/matches/5/edit")
    picture("match-editor")


def score_on(phone):
    return [phone.text(f"[data-count={side}]") for side in ("home", "away")]


def keep_the_score(tutor, parent, url, window, picture, wall_picture):
    tutor.open(f"{url}/matches/4")
    picture("match")
    tutor.tap("Fai segnare a qualcun altro")
    parent.open(tutor.text("#link"))
    tutor.open(f"{url}/matches/4/score")
    tutor.press("[value='start 1']")
    wait_until(tutor.taps_are_sent)

    window.ignore_earlier_scenes()
    tutor.press("summary.goal")
    picture("scorer")
    tutor.press("[value='goal home 1']")
    window.wait_for_scene(lambda scene: scene.screen == "goal" and "MARCO FAS." in scene.text.upper(), "the goal")
    for selector in ("summary.goal", "[value='goal home']"):
        parent.press(selector)
    wait_until(lambda: parent.taps_are_sent() and score_on(parent) == ["1", "0"], parent.text)
    wall_picture("goal")

    # The tutor loses the signal, makes a mistake, and has to open the page again.
    tutor.set_offline(True)
    for selector in ("[value='goal away']", "[value='goal away']", "[data-undo]", "[value='end 1']"):
        tutor.press(selector)
    for selector in ("[data-step]:not([hidden]) button", "summary.goal", "[value='goal home 3']"):
        tutor.press(selector)
    assert score_on(tutor) == ["2", "1"]
    wait_until(lambda: tutor.text("#unsent b") == "4" and tutor.find("#unsent").is_displayed(), tutor.text)
    picture("offline")
    assert score_on(parent) == ["1", "0"]
    tutor.driver.get("about:blank")
    tutor.set_offline(False)
    tutor.open(f"{url}/matches/4/score")
    wait_until(lambda: score_on(parent) == ["2", "1"], parent.text)
    assert "Fasullo" not in parent.text()
    picture("scoring")
    picture("link", parent)
    window.wait_for_scene(lambda scene: scene.screen == "match" and "Gian Luca D." in scene.text, "the match")
    wall_picture("match")

    tutor.press("[data-step]:not([hidden]) button")
    wait_until(tutor.taps_are_sent)
    tutor.open(f"{url}/matches/4")
    tutor.tap("Revoca i link di questa partita")
    wait_until(lambda: parent.find("#refused").is_displayed(), parent.text)


def end_the_season(browser, url, picture):
    browser.open(f"{url}/competitions/1")
    assert browser.find("tr.mine").text.split() == ["1", "Real", "Fantasia", "3", "+2", "7"]
    picture("table")
    browser.tap("Persone")
    browser.tap("Nuova stagione")
    picture("season")
    browser.tap("Inizia la nuova stagione")
    assert "Genitore · 2 Media · Marco Fasullo" in browser.text()
