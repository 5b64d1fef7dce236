"""A copy of the card image, running under QEMU."""

import base64
import json
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from fake_providers import ROOT
from PIL import Image
from processes import Process
from simulated_season import START as SEASON_START
from simulated_season import SimulatedSeason

FOLDER = ROOT / ".build/boot"
CONSOLE_PORT = 8080
GROUND = (0x0A, 0x10, 0x1C)
STRIP = (0x05, 0x08, 0x0F)
# The image never starts before the date of its build, so the matches are tomorrow's.
START = (datetime.now(UTC) + timedelta(days=1)).replace(hour=15, minute=10, second=0, microsecond=0)
STARTED_AT = time.monotonic()


def wait_for(condition: Callable[[], Any], what: str, seconds: int = 600) -> Any:
    """An emulated machine can be very slow, so this is more patient than `wait_until`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(0.5)
    return result


def season_for_machines() -> SimulatedSeason:
    """A provider with no faults, whose clock is a machine's and whose `url` a machine can reach."""
    season = SimulatedSeason(1, START - SEASON_START + timedelta(seconds=time.monotonic() - STARTED_AT))
    season.override = None
    # QEMU's gateway stands for this machine's loopback.
    season.url = season.url.replace("127.0.0.1", "10.0.2.2")
    return season


class JSONSocket:
    """QEMU's monitor and its guest agent both take and give a line of JSON."""

    def __init__(self, path: Path) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self._socket.connect_ex(str(path)) == 0, str(path), seconds=60)
        self._socket.settimeout(600)
        self._lines = self._socket.makefile()

    def call(self, command: str, **arguments: Any) -> Any:
        self._socket.sendall(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        while True:
            reply = json.loads(self._lines.readline())
            assert "error" not in reply, reply
            if "return" in reply:
                return reply["return"]


class Machine:
    """A PC with one core and 512 MB, a 4K set, a second output, a touch panel on each, a keyboard and a mouse."""

    memory_mb = 512
    output_count = 2
    display_size = "xres=3840,yres=2160"

    def __init__(self, name: str, has_cable: bool = True) -> None:
        self.folder = FOLDER / name
        self.folder.mkdir()
        self.card = self.folder / "card.img"
        subprocess.run(["cp", "--sparse=always", FOLDER / "card.img", self.card], check=True)
        os.truncate(self.card, 4 << 30)
        self._has_cable = has_cable
        self._qemu: Process | None = None

    def hardware(self) -> list[str]:
        devices = [f"virtio-gpu-pci,id=gpu,max_outputs={self.output_count},{self.display_size}"]
        devices += ["virtio-keyboard-pci", "virtio-mouse-pci"]
        devices += [f"virtio-multitouch-pci,display=gpu,head={head}" for head in range(self.output_count)]
        devices += ["virtio-rng-pci", "virtio-serial-pci", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0"]
        return [
            *f"qemu-system-x86_64 -M q35 -m {self.memory_mb} -vga none".split(),
            *["-drive", f"file={self.card},format=raw,if=virtio", "-nic", self.network()],
            *["-chardev", f"socket,id=agent,path={self.folder}/agent,server=on,wait=off"],
            *["-append", f"{self.command_line()} console=ttyS0"],
            *[word for device in devices for word in ("-device", device)],
        ]

    def network(self) -> str:
        forward = f"hostfwd=tcp:127.0.0.1:{CONSOLE_PORT}-:8080"
        return f"user,model=virtio-net-pci,{forward}" if self._has_cable else "none"

    def command_line(self) -> str:
        return self.read_from_card("cmdline.txt").decode().strip()

    # Power

    def start(self) -> None:
        for name in ("vmlinuz", "initrd.img"):
            (self.folder / name).write_bytes(self.read_from_card(f"{name}-*"))
        now = START + timedelta(seconds=time.monotonic() - STARTED_AT)
        command = self.hardware() + ["-kernel", f"{self.folder}/vmlinuz", "-initrd", f"{self.folder}/initrd.img"]
        command += ["-display", "none", "-serial", f"file:{self.folder}/serial.log", "-rtc", f"base={now:%FT%T}"]
        command += ["-qmp", f"unix:{self.folder}/monitor,server=on,wait=off", "-pidfile", f"{self.folder}/pid"]
        launch = f'cd "{ROOT}" && . Scripts/roots.sh && inside "$ISPORT_EMULATORS" "$@"'
        self._qemu = Process(["bash", "-c", launch, "-", *command])
        wait_for(lambda: self._qemu.assert_running() or (self.folder / "monitor").exists(), "QEMU")
        self._monitor = JSONSocket(self.folder / "monitor")
        self._monitor.call("qmp_capabilities")
        self._agent: JSONSocket | None = None

    def cut_power(self) -> None:
        if self._qemu and self._qemu.is_running():
            os.kill(int((self.folder / "pid").read_text()), signal.SIGKILL)
            wait_for(lambda: not self._qemu.is_running(), "QEMU to end")
        (self.folder / "monitor").unlink(missing_ok=True)

    close = cut_power

    def shut_down(self) -> None:
        self.run("sync")
        self.cut_power()

    # The boot partition, while the machine is off

    def _mtools(self, tool: str, *arguments: str, content: bytes | None = None) -> bytes:
        command = [tool, "-i", f"{self.card}@@4M", *arguments]
        return subprocess.run(command, input=content, capture_output=True, check=True).stdout

    def read_from_card(self, name: str) -> bytes:
        return self._mtools("mcopy", f"::{name}", "-")

    def write_to_card(self, name: str, content: bytes) -> None:
        self._mtools("mcopy", "-o", "-", f"::{name}", content=content)

    def names_on_card(self) -> list[str]:
        return self._mtools("mdir", "-b").decode().replace("::/", "").splitlines()

    # The shell

    def run(self, script: str, check: bool = True) -> str:
        """Runs as root, once the machine is up. With `check` off, a failure gives an empty string."""
        if not self._agent:
            self._agent = JSONSocket(self.folder / "agent")
        arguments = {"path": "/bin/bash", "arg": ["-ec", script], "capture-output": True}
        process = self._agent.call("guest-exec", **arguments)["pid"]
        while not (status := self._agent.call("guest-exec-status", pid=process))["exited"]:
            time.sleep(0.05)
        output, errors = (base64.b64decode(status.get(f"{name}-data", "")).decode() for name in ("out", "err"))
        assert status.get("exitcode") == 0 or not check, f"{script}\n{output}{errors}"
        return output if status.get("exitcode") == 0 else ""

    # The screens and the input

    def screendump(self, name: str = "latest", head: int = 0) -> Image.Image:
        path = self.folder / f"{name}.png"
        self._monitor.call("screendump", filename=str(path), format="png", **self.screen(head))
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def screen(self, head: int) -> dict[str, Any]:
        return {"device": "gpu", "head": head}

    def wait_for_board(self, name: str, head: int = 0, seconds: int = 600) -> Image.Image:
        return wait_for(lambda: as_board(self.screendump(name, head)), f"a board on output {head}", seconds)

    def press(self, *keys: str) -> None:
        """Holds the keys down together."""
        self._monitor.call("send-key", keys=[{"type": "qcode", "data": key} for key in keys])
        time.sleep(0.3)

    def move_mouse(self, x: int, y: int) -> None:
        events = [{"type": "rel", "data": {"axis": axis, "value": value}} for axis, value in (("x", x), ("y", y))]
        self._monitor.call("input-send-event", events=events)

    def tap(self, x: float, y: float, head: int = 0) -> None:
        """`x` and `y` are from 0 to 1."""

        def touch(kind: str, finger: int, axis: str = "x", place: float = 0) -> dict[str, Any]:
            data = {"type": kind, "slot": 0, "tracking-id": finger, "axis": axis, "value": int(place * 0x7FFF)}
            return {"type": "mtt", "data": data}

        def button(is_down: bool) -> dict[str, Any]:
            return {"type": "btn", "data": {"button": "touch", "down": is_down}}

        landing = [touch("begin", 1), button(True), touch("data", 1, "x", x), touch("data", 1, "y", y)]
        for events in (landing, [touch("end", -1), button(False)]):
            self._monitor.call("input-send-event", events=events, **self.screen(head))
            time.sleep(0.1)


def as_board(picture: Image.Image) -> Image.Image | None:
    """The picture, if its corners have the kiosk's colours and there is something between them."""
    corners = {picture.getpixel(corner) for corner in ((0, 0), (picture.width - 1, picture.height - 1))}
    return picture if corners <= {GROUND, STRIP} and picture.getcolors(50) is None else None


def is_blank(picture: Image.Image) -> bool:
    """Black, or QEMU's own notice that an output is off, which is one line across the middle."""
    box = picture.getbbox()
    return box is None or box[3] - box[1] <= 16 and abs(box[1] + box[3] - picture.height) <= 40
