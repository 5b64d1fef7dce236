"""A local network of hosts, each in namespaces of its own with its own D-Bus and Avahi. It needs root."""

import socket
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

from fake_providers import ROOT, FakeProviders
from kiosk_window import KioskWindow, x_server
from PIL import ImageGrab
from processes import Argument, Process
from program import Program
from waiting import wait_until

# The test's own address, for the phone and the providers.
PHONE_ADDRESS = "192.0.2.1"
BUS_CONFIGURATION = """<busconfig><listen>{address}</listen><auth>EXTERNAL</auth><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


def run(command: str, on: list[str] | None = None) -> None:
    subprocess.run([*(on or []), *command.split()], check=True)


def make_network() -> None:
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run this under 'unshare --net'"
    run("ip link set lo up")
    run("ip link add name lan type bridge mcast_snooping 0")
    run(f"ip address add {PHONE_ADDRESS}/24 dev lan")
    run("ip link set lan up")


class Host(ExitStack):
    """A machine with a display. Like every new card, it is called isport."""

    def __init__(self, number: int, home: Path, providers: FakeProviders, touch_library: Path) -> None:
        super().__init__()
        home.mkdir()
        holder = self._start(["unshare", "--net", "--uts", "sh", "-c", "hostname isport; echo up >&2; exec sleep 1d"])
        holder.wait_for_log("up")
        self.isport = Program(home, providers)
        self.isport.launcher = ["nsenter", "--target", str(holder.pid), "--net", "--uts"]
        del self.isport.environment["all_proxy"], self.isport.environment["ISPORT_CONSOLE_LISTEN"]

        run(f"ip link add name host{number} type veth peer name eth0 netns {holder.pid}")
        run(f"ip link set host{number} master lan up")
        run("ip link set lo up", self.isport.launcher)
        run("ip link set eth0 up", self.isport.launcher)
        self.move_to(number)
        self._start_avahi()

        # A traced kiosk would otherwise always have its controls.
        self.isport.environment["ISPORT_DISPLAY_MODE"] = "auto"
        self._display = self.enter_context(x_server("Xvfb", "-screen", "0", "1280x720x24"))
        self._touch_library = touch_library
        self.wall: KioskWindow

    def install_package_settings(self) -> None:
        file = self.isport.home / ".config/isport/isport.conf"
        file.parent.mkdir(parents=True)
        file.write_text((ROOT / "Packaging/isport.conf").read_text().replace("/var/lib/isport", str(self.isport.data)))

    def move_to(self, number: int) -> None:
        """As a router does when it hands out another address."""
        self.address = f"192.0.2.{number}"
        self.console = f"http://{self.address}:8080"
        run("ip -4 address flush dev eth0", self.isport.launcher)
        run(f"ip address add {self.address}/24 dev eth0", self.isport.launcher)

    def switch_on(self, *arguments: Argument) -> None:
        window = KioskWindow(self.isport, self._display, self._touch_library, arguments)
        self.wall = self.enter_context(closing(window))
        window.wait_for_first_scene()

    def setting(self, name: str) -> str:
        return self.isport.run("config", "get", name).stdout.strip()

    def photograph(self, path: Path) -> Path:
        ImageGrab.grab(xdisplay=self._display).save(path)
        return path

    def _start(self, command: list[Argument], environment: dict[str, str] | None = None) -> Process:
        return self.enter_context(closing(Process(command, environment)))

    def _start_avahi(self) -> None:
        home = self.isport.home
        environment = self.isport.environment
        (home / "bus.conf").write_text(BUS_CONFIGURATION.format(address=environment["DBUS_SYSTEM_BUS_ADDRESS"]))
        bus = self._start(["dbus-daemon", "--nofork", f"--config-file={home}/bus.conf"])
        wait_until((home / "bus").exists, bus.log)
        # Each needs a /run of its own, for its pid file.
        script = "mount -t tmpfs tmpfs /run && exec /usr/sbin/avahi-daemon --no-drop-root --no-chroot --no-rlimits"
        avahi = self._start([*self.isport.launcher, "unshare", "--mount", "sh", "-c", script], environment)
        avahi.wait_for_log("Server startup complete")
