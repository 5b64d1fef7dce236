"""The venue's router and a phone, on simulated radios inside the machine, each in a network namespace."""

import base64
import http.client
import io
import shlex

from console import ConsoleClient, Response
from machine import Machine, wait_for

NETWORK = 'The "Anchor" & Café'
PASSWORD = "pa$$ 'word' #1"


def add_radios(machine: Machine) -> None:
    machine.run("""
        modprobe mac80211_hwsim radios=3
        for pair in 1:router 2:phone; do
            ip netns add ${pair#*:}
            iw phy phy${pair%:*} set netns name ${pair#*:}
        done""")


def start_router(machine: Machine) -> None:
    settings = f"interface=wlan1\nssid={NETWORK}\nchannel=6\nwpa=2\nrsn_pairwise=CCMP\nwpa_passphrase={PASSWORD}\n"
    machine.run(f"""
        printf %s {shlex.quote(settings)} >/run/router.conf
        ip netns exec router hostapd -B -P /run/router.pid /run/router.conf >/dev/null
        ip -n router address replace 192.168.77.1/24 dev wlan1
        [ -e /run/dhcp.pid ] || ip netns exec router dnsmasq --port=0 --pid-file=/run/dhcp.pid --leasefile-ro \\
            --dhcp-range=192.168.77.20,192.168.77.20""")


def stop_router(machine: Machine) -> None:
    machine.run("kill $(cat /run/router.pid)")


def join_with_phone(machine: Machine, name: str, password: str, seconds: int = 120) -> bool:
    machine.run(f"""
        [ ! -e /run/phone.pid ] || {{ kill $(cat /run/phone.pid); sleep 1; }}
        wpa_passphrase {name} {password} >/run/phone.conf
        ip netns exec phone wpa_supplicant -B -P /run/phone.pid -i wlan2 -c /run/phone.conf >/dev/null
        ip -n phone address replace 10.42.0.50/24 dev wlan2""")
    probe = "ip netns exec phone curl -s -m 1 -o /dev/null 10.42.0.1 && break || sleep 1"
    return bool(
        machine.run(f"for try in $(seq {seconds // 2}); do {probe}; done; [ $try -lt {seconds // 2} ]; echo ok", False)
    )


def leave_with_phone(machine: Machine) -> None:
    machine.run("kill $(cat /run/phone.pid)")


def wait_for_state(machine: Machine, state: str) -> None:
    wait_for(lambda: machine.run("cat /run/isport-device/network", check=False).strip() == state, f"the state {state}")


class RadioClient(ConsoleClient):
    """The console as it is seen from one of the namespaces."""

    def __init__(self, machine: Machine, namespace: str, url: str) -> None:
        super().__init__(url)
        self._machine = machine
        self._namespace = namespace

    def exchange(self, method: str, path: str, body: bytes | str | None, headers: dict[str, str]) -> Response:
        command = ["ip", "netns", "exec", self._namespace, "curl", "-sSi", "-m", "30", f"http://{self.address}{path}"]
        command += [word for name, value in headers.items() for word in ("-H", f"{name}: {value}")]
        command += ["--data-raw", body.decode()] if method == "POST" else []
        reply = io.BytesIO(base64.b64decode(self._machine.run(f"set -o pipefail; {shlex.join(command)} | base64")))
        status = int(reply.readline().split()[1])
        return Response(status, http.client.parse_headers(reply), reply.read())
