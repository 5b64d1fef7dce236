"""One device with no cable, from a blank card on. The tests follow one another, as its life does."""

import html
import re
import subprocess
from contextlib import closing

import pytest
import radios
from console import PASSWORD
from machine import Machine, wait_for
from radios import RadioClient, join_with_phone, wait_for_state

HOTSPOT = "http://10.42.0.1"
ON_THE_VENUES_NETWORK = "http://192.168.77.20:8080"
ANSWERS = {"country": "IT", "network": radios.NETWORK, "zone": "Europe/Rome", "language": "it"}


@pytest.fixture(scope="module")
def machine():
    with closing(Machine("wifi", has_cable=False)) as machine:
        machine.start()
        radios.add_radios(machine)
        radios.start_router(machine)
        yield machine


@pytest.fixture(scope="module")
def passwords():
    """What the owner learns on the way."""
    return {}


def code_on_the_wall(machine, name):
    machine.screendump(name)
    return subprocess.run(
        ["zbarimg", "-q", "--raw", machine.folder / f"{name}.png"], capture_output=True, text=True
    ).stdout


def test_a_blank_device_shows_a_code_that_joins_its_hotspot(machine, passwords):
    code = wait_for(
        lambda: re.fullmatch(r"WIFI:T:WPA;S:(.+);P:(.+);;\n", code_on_the_wall(machine, "hotspot")), "the code"
    )
    passwords["name"], passwords["setup"] = code.groups()
    assert join_with_phone(machine, *code.groups())
    phone = RadioClient(machine, "phone", HOTSPOT)
    check = phone.get("/generate_204", status=303, headers={"Host": "connectivity.example"})
    assert check.headers["Location"] == f"{HOTSPOT}/network"
    assert radios.NETWORK in html.unescape(phone.get("/network").text)


def test_a_wrong_password_comes_back_to_the_page_and_says_so(machine, passwords):
    phone = RadioClient(machine, "phone", HOTSPOT)
    phone.get("/network")
    phone.post("/network", status=200, wifi_password="not the password", **ANSWERS)
    wait_for_state(machine, "joining")
    wait_for_state(machine, "setup-hotspot")
    assert join_with_phone(machine, passwords["name"], passwords["setup"])
    assert "era sbagliata" in phone.get("/network").text


def test_the_right_one_leads_to_the_set_up_which_gives_the_hotspots_other_password(machine, passwords):
    phone = RadioClient(machine, "phone", HOTSPOT)
    phone.get("/network")
    phone.post("/network", status=200, wifi_password=radios.PASSWORD, **ANSWERS)
    wait_for_state(machine, "online")
    link = wait_for(
        lambda: re.match(r"(http\S+)/setup\?code=(\S+)", code_on_the_wall(machine, "joined")), "the set-up code"
    )
    assert link[1] == ON_THE_VENUES_NETWORK
    assert "country IT" in machine.run("iw reg get")
    assert machine.run("isport config get venue.timezone --config /etc/isport/isport.conf").strip() == "Europe/Rome"

    owner = RadioClient(machine, "router", ON_THE_VENUES_NETWORK)
    owner.get("/network", status=303)
    owner.get("/setup")
    owner.post("/setup", code=link[2], name="Ada Inventata", username="ada", new_password=PASSWORD)
    passwords["private"] = re.search(r'id="hotspot">(\w+)', owner.get("/setup/venue").text)[1]


def test_with_the_network_gone_the_hotspot_returns_for_the_administrator_alone(machine, passwords):
    radios.stop_router(machine)
    wait_for_state(machine, "hotspot")
    machine.wait_for_board("network-gone")
    assert code_on_the_wall(machine, "network-gone") == ""
    assert not join_with_phone(machine, passwords["name"], passwords["setup"], seconds=20)
    assert join_with_phone(machine, passwords["name"], passwords["private"])

    phone = RadioClient(machine, "phone", HOTSPOT)
    assert phone.get("/network", status=303).headers["Location"].startswith("/sign-in")
    phone.get("/sign-in")
    phone.post("/sign-in", username="ada", password=PASSWORD)
    phone.get("/network")
    assert phone.get("/settings", status=303).headers["Location"] == f"{HOTSPOT}/network"


def test_the_known_network_is_tried_again_by_itself(machine):
    radios.leave_with_phone(machine)
    radios.start_router(machine)
    wait_for_state(machine, "online")
    RadioClient(machine, "router", ON_THE_VENUES_NETWORK).sign_in("ada").get("/settings")


def test_a_file_on_the_card_gives_a_network_even_if_the_power_goes_before_it_is_joined(machine):
    machine.run("nmcli connection delete isport-venue")
    machine.shut_down()
    text = f"Country = Italy\r\nNetwork = {radios.NETWORK}\r\nPassword = {radios.PASSWORD}\r\n"
    machine.write_to_card("WiFi.txt", text.encode("cp1252"))
    machine.start()
    machine.wait_for_board("card-read")
    machine.cut_power()
    machine.start()
    radios.add_radios(machine)
    radios.start_router(machine)
    wait_for_state(machine, "online")
    assert "wifi.txt" not in machine.run("ls /boot/firmware").lower()
