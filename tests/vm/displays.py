"""What the guest has to show of cards, frame buffers and monitors that come and go."""

import time

from checks import PRODUCT, add_an_item, scroll_the_menu
from kiosk import NAME, RESULTS, Kiosk
from machine import expect, wait_for
from panel import EV_KEY, Panel

PIN = "2468"
KEY_1, KEY_ENTER = 2, 28


def place_an_order(kiosk: Kiosk) -> None:
    kiosk.open_menu()
    add_an_item(kiosk)
    scroll_the_menu(kiosk)
    for control in ("review", "place order"):
        kiosk.tap(control)
    expect(any(node.name == "order number" for node in kiosk.nodes()), "an order number")
    kiosk.checked_dump()


def takes_an_order(kiosk: Kiosk, platform: str = "direct") -> None:
    kiosk.start(platform)
    device = "/dev/fb0" if platform == "linuxfb" else "/dev/dri/card0"
    expect(f"on {device}:" in kiosk.journal(), f"the kiosk to show on {device}")
    place_an_order(kiosk)
    kiosk.machine.shell(f"systemctl stop {NAME}; rm /var/lib/{NAME}/orders.sqlite*")


def takes_an_order_without_tearing(kiosk: Kiosk) -> None:
    """Under a guard that crashes the kiosk if it touches a buffer which is being shown."""
    shell, guard = kiosk.machine.shell, f"/run/systemd/system/{NAME}.service.d/guard.conf"
    shell(f"install -D -m 644 /share/flip-guard.conf {guard}; systemctl daemon-reload")
    try:
        takes_an_order(kiosk)
        log = shell(f"journalctl -b -u {NAME} -o cat")
        expect("five flips were guarded" in log, "the guard to have seen flips")
        expect("SEGV" not in log, "no frame to be written into a buffer that is being shown")
    finally:
        shell(f"rm {guard}; systemctl daemon-reload")


def says_why_it_cannot_show(kiosk: Kiosk) -> None:
    def complaint(user: str) -> str:
        """Of a second kiosk, started by hand with no settings and no desktop."""
        return kiosk.machine.shell(
            f"! setpriv --reuid {user} --clear-groups env HOME=/tmp LANG=C.UTF-8 {NAME} 2>&1"
        )

    kiosk.start()
    for user, cause in (("root", "card0 is busy"), ("nobody", "no permission to open /dev/dri/")):
        said = complaint(user)
        expect(cause in said, f"'{cause}' in: {said}")
    kiosk.open_menu()


def switches_the_display_off(kiosk: Kiosk) -> None:
    """QEMU has no backlight, so a keyboard's lamp stands in for one, under the package's rule."""
    shell = kiosk.machine.shell
    lamp = shell("readlink -f /sys/class/leds/*::scrolllock | head -n 1")
    shell(
        f"""mkdir -p /run/udev/rules.d
            sed -n '/"backlight"/,$p' /usr/lib/udev/rules.d/72-{NAME}.rules |
                sed 's/"backlight"/"leds"/' >/run/udev/rules.d/lamp.rules
            udevadm control --reload; udevadm trigger --settle -c add {lamp}"""
    )
    display = f'display.backlight = "{lamp}"\ndisplay.brightness_percent = 100\n'
    kiosk.start(more=display + "timeouts.blank_seconds = 8\n")
    expect(shell(f"cat {lamp}/brightness") == "1", "the lamp to be set from inside the sandbox")

    def is_lit() -> bool:
        return shell("cat /sys/class/drm/card0-*/enabled") == "enabled"

    wait_for("the display to go off", lambda: not is_lit(), seconds=30)
    kiosk.panel.send(kiosk.panel.down((0.5, 0.5)), kiosk.panel.up())
    wait_for("the display to come on", is_lit, seconds=5)
    kiosk.settle()
    kiosk.open_menu()
    kiosk.checked_dump()


def follows_the_driver(kiosk: Kiosk) -> None:
    """From the firmware's frame buffer to the real driver, to none at all, and back."""
    shell = kiosk.machine.shell
    kiosk.start()
    expect("on /dev/fb0: 1024x768" in kiosk.journal(), "the firmware's frame buffer")
    kiosk.open_menu()
    add_an_item(kiosk)
    scroll_the_menu(kiosk)
    shell("modprobe bochs")
    wait_for("the card", lambda: "/dev/dri/card0: 800x600" in kiosk.journal())
    kiosk.settle()
    kiosk.checked_dump()
    expect(kiosk.unit("NRestarts") == "0", "no restart")

    driver = "/sys/bus/pci/drivers/bochs-drm"
    slot = shell(f"basename {driver}/0000*")
    shell(f"systemctl stop {NAME}; echo {slot} >{driver}/unbind; systemctl start {NAME}")
    status = kiosk.unit("StatusText")
    expect("There is no display /dev/dri/card0 or /dev/fb0" in status, f"it to wait: {status}")
    shell(f"echo {slot} >{driver}/bind")
    wait_for("the late driver to be picked up", lambda: kiosk.unit("StatusText") == "Running")
    kiosk.settle()
    kiosk.open_menu()
    kiosk.checked_dump()
    expect(kiosk.unit("NRestarts") == "0", "no restart")


def turns_a_sideways_panel_upright(kiosk: Kiosk) -> None:
    kiosk.start()
    kiosk.rotation = 90
    place_an_order(kiosk)


def scan(kiosk: Kiosk, code: str) -> None:
    keys = [KEY_1 + (int(digit) - 1) % 10 for digit in code] + [KEY_ENTER]
    strokes = [[(EV_KEY, key, 1), (0, 0, 0), (EV_KEY, key, 0)] for key in keys]
    kiosk.machine.call("send", strokes, 0, "scanner")


def shows_customer_and_cashier(kiosk: Kiosk) -> None:
    machine, shell = kiosk.machine, kiosk.machine.shell
    kiosk.prepare()
    shell("sed 's/^N: .*/N: Counter glass/' /share/panel.desc >/root/counter.desc")
    shell(f"echo {PIN} | {NAME} pin")
    shell(f"echo 'Hot drinks,Gum,,0.77,,,none,,96385074,,,,,,,' >>/etc/{NAME}/shop/menu.csv")
    machine.call("plug", "/root/counter.desc", "counter")
    machine.call("plug", "/share/scanner.desc", "scanner")
    kiosk.start(more='[second_display]\nscreen = "Virtual-2"\ntouch_device = "Counter glass"\n')
    panels = (kiosk.panel, Panel(machine, "counter"))

    def turn_to(window: int) -> None:
        kiosk.window, kiosk.panel = window, panels[window]

    turn_to(1)
    for key in (*PIN, "Enter"):  # A pad's key acts as it lifts, and takes no click.
        kiosk.panel.send(kiosk.panel.down(kiosk.point_of(key)), kiosk.panel.up())
        kiosk.settle()
    turn_to(0)
    kiosk.open_menu()
    scan(kiosk, "96385074")  # The customer touched last.
    time.sleep(2)
    expect(not kiosk.shows("0.77"), "the scan to stay out of the customer's cart")
    add_an_item(kiosk)
    turn_to(1)
    wait_for("the scan in the cashier's sale", lambda: kiosk.shows_amount("€0.77"), seconds=20)
    kiosk.settle()
    (RESULTS / "cashier.ppm").write_bytes(kiosk.checked_dump().to_ppm())

    # The customer's monitor is unplugged. Their order must not move to the cashier's.
    status = "/sys/class/drm/card0-Virtual-1/status"
    hotplug = "udevadm trigger --settle -c change /sys/class/drm/card0"
    shell(f"echo off >{status}; {hotplug}")
    wait_for("the unplugging", lambda: "display Virtual-1 is gone" in kiosk.journal())
    kiosk.checked_dump()
    shell(f"echo detect >{status}; {hotplug}")
    wait_for("the monitor to be back", lambda: kiosk.unit("StatusText") == "Running")
    turn_to(0)
    kiosk.checked_dump()
    kiosk.tap(PRODUCT)
    kiosk.checked_dump()
    expect(kiosk.unit("NRestarts") == "0", "no restart")
