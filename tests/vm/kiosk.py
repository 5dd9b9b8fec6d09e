"""The packaged kiosk in a guest, as a customer and its journal see it."""

import base64
import re
import shlex
import time
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from machine import Failure, Machine, expect, wait_for
from panel import Panel, Point
from picture import Picture

RESULTS = Path(__file__).resolve().parents[2] / "build/vm"
NAME = "tactus-kiosk"
SETTINGS = f"/etc/{NAME}/settings.toml"
SERVERS = {"x11": f"{NAME}-xorg", "wayland": f"{NAME}-weston"}
PATIENT = "timeouts.idle_seconds = 3600\ntouch.rest_limit_seconds = 600\n"
TAP_GUARD_SECONDS = 0.5  # A new page ignores taps for a moment.


def amounts_in(text: str) -> list[str]:
    """Each whole amount with its sign, so that £4.30 is never found in -£4.30 or £4.305."""
    return re.findall(r"[-\u2212]?[£€]\d(?:[\d,.]*\d)?", text)


@dataclass(frozen=True)
class Node:
    name: str
    text: str
    reachable: bool
    x: float
    y: float


@dataclass(frozen=True)
class Contacts:
    presses: int = 0
    peak: int = 0
    down: int = 0
    held: int = 0


class Kiosk:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.panel = Panel(machine)
        self.device_node = ""
        self.rotation = 0
        self.window = 0  # Which of the kiosk's windows is looked at, and on which output.
        self._platform = "direct"
        self._server = ""
        self._is_prepared = False

    # The service

    def unit(self, name: str) -> str:
        return self.machine.shell(f"systemctl show --value -p {name} {NAME}")

    def journal(self) -> str:
        """Of the process that runs now."""
        run = f"$(readlink /run/systemd/units/invocation:{NAME}.service)"
        return self.machine.shell(f"journalctl -o cat _SYSTEMD_INVOCATION_ID={run}")

    def wait_until_ready(self, other_than: str = "") -> None:
        def is_ready() -> bool:
            facts = self.unit("MainPID,SubState").split()
            return "running" in facts and other_than not in facts

        wait_for("the kiosk to be ready", is_ready, seconds=240, pause=2)

    def prepare(self) -> None:
        if not self._is_prepared:
            self.machine.shell("/share/prepare")
            self._is_prepared = True

    def start(
        self, platform: str = "direct", rotation: int = 0, device: str = "", more: str = ""
    ) -> None:
        """Afresh, with the probe, these settings, and a new panel or the device of a recording."""
        shell = self.machine.shell
        shell(f"systemctl stop {NAME} {self._server}")
        self.prepare()
        if self._server:
            shell(f"systemctl disable {self._server}")
        self._platform, self.rotation = platform, rotation
        self._server = SERVERS.get(platform, "")
        if self._server:
            shell(f"systemctl enable {self._server}")
        self.plug(device)

        turn = f"display.rotation = {rotation}\n" if rotation else ""
        settings = f'platform = "{platform}"\n{turn}{PATIENT}{more}'
        shell(f"printf %s {shlex.quote(settings)} >{SETTINGS}; systemctl start {NAME}")
        status = self.unit("StatusText")
        expect(status == "Running", f"the settings to be accepted: {status}")

    def plug(self, device: str = "") -> None:
        self.device_node = self.machine.call("plug", device or "/share/panel.desc")
        self.panel = Panel(self.machine)

    # Looking

    def _ask(self, line: str) -> Any:
        return self.machine.call("ask", f"/run/{NAME}/probe", f"{self.window} {line}")

    def contacts(self) -> Contacts:
        lines = re.findall(r"presses=(\d+) peak=(\d+) down=(\d+) held=(\d+)", self.journal())
        return Contacts(*map(int, lines[-1])) if lines else Contacts()

    def wait_for_contacts(self, count: int) -> None:
        """Until that many are down at the window, and as many are held by its event system."""
        wait_for(
            f"{count} contacts down and held",
            lambda: (now := self.contacts()).down == now.held == count,
            seconds=30,
        )

    def clicks(self) -> int:
        return int(self._ask("state")["clicks"])

    def nodes(self) -> list[Node]:
        return [Node(**node) for node in self._ask("state")["nodes"]]

    def shows_amount(self, amount: str) -> bool:
        return any(amount in amounts_in(node.text) for node in self.nodes())

    def shows(self, pattern: str) -> bool:
        return any(re.search(pattern, node.text) for node in self.nodes())

    def find(self, name: str) -> Node | None:
        """The first control that a finger can reach, with that name or text."""
        for node in self.nodes():
            if node.reachable and name in (node.name, node.text):
                return node
        return None

    def settle(self) -> None:
        time.sleep(TAP_GUARD_SECONDS)
        wait_for("the screen to come to rest", lambda: not self._ask("state")["animating"])
        time.sleep(TAP_GUARD_SECONDS)

    def checked_dump(self) -> Picture:
        """The display's pixels, once they equal a full repaint of what the kiosk means to show."""
        # The repaint is RGB32. RGB16 drops the last three bits of a colour, and eglfs's RGBA8888
        # rounds a few pixels the other way.
        tolerance = 7 if self.machine.depth == 16 else int(self._platform == "eglfs")
        wrong = 0

        def attempt() -> Picture | None:
            nonlocal wrong
            dump = self.machine.dump(self.window)
            ppm = zlib.decompress(base64.b64decode(self._ask(f"picture {self.rotation}")["ppm"]))
            repaint = Picture.from_ppm(ppm)
            wrong = dump.difference(repaint, tolerance)
            if wrong:
                (RESULTS / "expected.ppm").write_bytes(ppm)
                (RESULTS / "displayed.ppm").write_bytes(dump.to_ppm())
            return None if wrong else dump

        try:
            return wait_for("the display to equal a full repaint", attempt, seconds=30)
        except Failure as failure:
            raise Failure(f"{failure}; {wrong} pixels differ") from None

    # Touching

    def on_glass(self, x: float, y: float) -> Point:
        """Where a point of the upright screen is on the turned panel."""
        return {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[self.rotation]

    def point_of(self, name: str) -> Point:
        node = wait_for(f"a control '{name}'", lambda: self.find(name), seconds=30)
        return self.on_glass(node.x, node.y)

    def tap_at(self, point: Point) -> None:
        clicks = self.clicks()
        self.panel.send(self.panel.down(point), self.panel.up())
        wait_for("the tap to click", lambda: self.clicks() > clicks, seconds=30)
        self.settle()

    def tap(self, name: str) -> None:
        self.tap_at(self.point_of(name))

    def open_menu(self) -> None:
        self.tap("start")
        self.tap("eat in")
