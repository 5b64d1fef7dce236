"""The arm64 program and image, as far as an emulator can take them."""

import os
import re
import subprocess
from contextlib import closing

from emulated_screens import differing_views
from fake_providers import ROOT
from machine import FOLDER, Machine, wait_for


class RaspberryPi3(Machine):
    """QEMU has its card reader and its serial port, but not the display that Linux drives."""

    def hardware(self):
        device_tree = self.folder / "pi.dtb"
        device_tree.write_bytes(self.read_from_card("bcm2837-rpi-3-b.dtb"))
        # QEMU takes the watchdog's first setting for a reset.
        command_line = f"{self.command_line()} console=ttyAMA0 systemd.show_status=1 systemd.watchdog_sec=0"
        command_line += " systemd.default_device_timeout_sec=900 modprobe.blacklist=vc4"
        return [
            *["qemu-system-aarch64", "-M", "raspi3b", "-dtb", str(device_tree), "-append", command_line],
            *["-drive", f"file={self.card},format=raw,if=sd"],
        ]


class VirtualArm(Machine):
    """No Pi, but it has a display."""

    def hardware(self):
        command_line = f"{self.command_line()} console=ttyAMA0 systemd.default_device_timeout_sec=900"
        return [
            *"qemu-system-aarch64 -M virt -cpu cortex-a72 -smp 2 -m 512".split(),
            *["-drive", f"file={self.card},format=raw,if=virtio", "-nic", self.network(), "-append", command_line],
            *["-device", "virtio-gpu-pci,id=gpu,xres=1920,yres=1080", "-device", "virtio-rng-pci"],
        ]


def test_every_screen_is_pixel_equal_to_the_native_builds():
    unpacked = FOLDER / "package"
    subprocess.run(["dpkg-deb", "--extract", ROOT / os.environ["ISPORT_PACKAGE"], unpacked], check=True)
    assert differing_views(unpacked / "usr/bin/isport", FOLDER) == []


def test_it_boots_to_the_board_on_a_virtual_arm_machine():
    with closing(VirtualArm("virtual")) as machine:
        machine.start()
        assert machine.wait_for_board("board", seconds=1800).size == (1920, 1080)


def test_on_an_emulated_pi_3_it_finds_its_card_and_starts_the_kiosk():
    with closing(RaspberryPi3("pi")) as machine:
        machine.start()
        log = machine.folder / "serial.log"
        wait_for(lambda: re.search(r"Started .*isport\.service", log.read_text(errors="replace")), "the kiosk", 1800)
