"""Promotions, from the shell or a hub's console to the wall."""

import pytest
from console import PASSWORD, ConsoleClient, wait_for_console_url
from pictures import is_red, photograph, read_qr_code
from PIL import Image
from program import set_options
from waiting import wait_until


def test_a_promotion_from_the_shell_is_drawn_only_while_it_is_due(isport):
    late = ["--days", "Friday", "--hours", "22:00-02:00", "--link", "example.org/menu"]
    added = isport.json("promo", "add", "--title", "Late bar", *late, *isport.espn)
    assert added["days"] == ["fri"]
    assert added["state"] == "waiting"

    def wall_at(time):
        return isport.snapshot_text("--screen", "promo", "--out", "promo.png", *isport.espn, "--now", time)

    assert "Late bar" not in wall_at("2026-03-13T01:00:00Z")
    assert "Late bar" not in wall_at("2026-03-14T02:00:00Z")
    assert "Late bar" in wall_at("2026-03-14T01:00:00Z")
    assert read_qr_code(isport.home / "promo.png") == "https://example.org/menu"

    isport.run("promo", "remove", str(added["id"]))
    assert isport.json("promo", "list") == []


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--hours", "5pm"], 2, "--hours"),
        (["--link", "javascript:alert(1)"], 2, "--link"),
        (["--from", "2026-03-20", "--until", "2026-03-19"], 2, "--until is before --from"),
        (["--screen", " "], 2, "--screen needs a name"),
        (["--picture", "missing.jpg"], 1, "missing.jpg"),
    ],
)
def test_a_bad_promotion_is_refused_with_its_cause(isport, options, status, cause):
    assert cause in isport.run("promo", "add", "--title", "Quiz", *options, status=status).stderr
    assert isport.json("promo", "list") == []


def test_a_running_kiosk_takes_up_a_promotion_from_the_shell(open_window, isport):
    window = open_window("--windowed", "1280x720", *isport.espn, *set_options("display.mode=tv", "display.seconds=3"))
    window.wait_for_screen("live")
    added = isport.json("promo", "add", "--title", "Happy hour")
    window.wait_for_screen("promo")
    window.wait_for_text("Happy hour")
    isport.run("promo", "remove", str(added["id"]))
    window.wait_for_text_to_go("Happy hour")


def test_a_hubs_promotion_reaches_the_screens_that_it_names(fleet, isport):
    isport.run("admin", "ada", "--data-dir", isport.home / "hub", stdin=PASSWORD + "\n")
    hub = fleet.start_ready_hub(*isport.apifootball)
    ada = ConsoleClient(wait_for_console_url(hub)).sign_in("ada")
    ada.post("/wall/promotions/new", title="Quiz night", screens="Terrace", file=("picture", photograph((400, 300))))

    def wall_of(name):
        arguments = fleet.subscriber_arguments(f"fleet.name={name}")
        return isport.snapshot_text("--screen", "promo", "--out", "promo.png", *arguments)

    def has_picture():
        assert "Quiz night" in wall_of("Terrace")
        picture = Image.open(isport.home / "promo.png")
        return any(is_red(picture, (x, picture.height // 3)) for x in range(0, picture.width, 50))

    wait_until(lambda: "Quiz night" in wall_of("Terrace"))
    wait_until(has_picture)
    assert "Quiz night" not in wall_of("Back bar")

    ada.post("/wall/promotions/1/state", state="stop")
    wait_until(lambda: "Quiz night" not in wall_of("Terrace"))
