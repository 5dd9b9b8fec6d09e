"""What the guest has to show, on the sample shop with some more items."""

import time

from kiosk import NAME, SETTINGS, Kiosk, amounts_in
from machine import expect, wait_for

# The first tile of the sample's menu, and the price of its first size.
PRODUCT, PRICE = "Americano", "€3.20"
CHANGED_PIXELS = 500
ESCAPES = (
    "l s ret ctrl-c ctrl-z ctrl-backslash ctrl-q alt-f4 ctrl-alt-backspace ctrl-alt-delete "
    "ctrl-alt-f2 alt-f3 alt-right alt-sysrq-r alt-sysrq-k alt-sysrq-b power sleep"
)


def boots_to_the_kiosk(kiosk: Kiosk) -> None:
    """As installed: the package's settings, and no probe."""
    shell = kiosk.machine.shell
    kiosk.wait_until_ready()
    expect("on /dev/dri/card0" in kiosk.journal(), "our own DRM path to be the default")
    expect(shell(f"stat -c %U /proc/{kiosk.unit('MainPID')}") == NAME, "the kiosk's own user")
    expect(not shell("loginctl list-sessions --no-legend"), "nobody to be logged in")
    expect(not shell("systemctl list-units --no-legend --state=active 'getty@*'"), "no prompt")
    screen = kiosk.machine.dump().rgb
    expect(screen.count(0) < len(screen) / 2, "a picture, rather than a black console")


def writes_only_its_state(kiosk: Kiosk) -> None:
    kiosk.wait_until_ready()
    pid = kiosk.unit("MainPID")
    writable = kiosk.machine.shell(
        f"""nsenter --mount --target {pid} setpriv --reuid {NAME} --regid {NAME} --clear-groups \\
            find / -regex '/\\(proc\\|sys\\|share\\)' -prune -o -type d -writable -print -prune \\
            2>/dev/null || true"""
    )
    # Both temporary folders are private to the service, and they and /run go when it stops.
    allowed = {f"/var/lib/{NAME}", f"/run/{NAME}", "/tmp", "/var/tmp"}
    expect(set(writable.split()) == allowed, f"only {allowed} to be writable: {writable}")
    files = kiosk.machine.shell(
        f"""nsenter --mount --target {pid} setpriv --reuid {NAME} --regid {NAME} --groups video \\
            find /sys/devices -type f -writable 2>/dev/null || true"""
    )
    expect(not files, f"nothing in /sys to be writable on a machine with no backlight: {files}")
    expect("Widgets" not in kiosk.machine.shell(f"cat /proc/{pid}/maps"), "no Qt Widgets")


def add_an_item(kiosk: Kiosk) -> None:
    before = kiosk.checked_dump()
    kiosk.tap(PRODUCT)
    kiosk.tap("confirm")
    totals = [node.text for node in kiosk.nodes() if node.name == "total"]
    expect(totals and amounts_in(totals[0]) == [PRICE], f"a total of {PRICE}: {totals}")
    expect(kiosk.checked_dump().difference(before) > CHANGED_PIXELS, "the item on the display")


def scroll_the_menu(kiosk: Kiosk) -> None:
    """Both ways, comparing the display with a full repaint while the finger is still down."""
    panel, tile = kiosk.panel, kiosk.find(PRODUCT)
    assert tile
    picture = kiosk.checked_dump()
    position = kiosk.on_glass(tile.x, 0.6)
    panel.send(panel.down(position))
    for y in (0.3, 0.45):
        start, position = position, kiosk.on_glass(tile.x, y)
        panel.send(*panel.stroke(start, position), pause=0.15)
        kiosk.settle()
        before, picture = picture, kiosk.checked_dump()
        expect(picture.difference(before) > CHANGED_PIXELS, "the list to move")
    panel.send(panel.up())
    kiosk.settle()
    kiosk.checked_dump()


def taps_and_scrolls(kiosk: Kiosk, platform: str = "direct", rotation: int = 0) -> None:
    kiosk.start(platform, rotation)
    plugin = {"x11": "xcb", "wayland": "wayland", "eglfs": "eglfs"}.get(platform, "tactus")
    expect(f"ready on {plugin}" in kiosk.journal(), f"the kiosk to run on {platform}")
    kiosk.open_menu()
    add_an_item(kiosk)
    scroll_the_menu(kiosk)
    expect_dead_keys(kiosk)


def runs_at_16_bits(kiosk: Kiosk) -> None:
    taps_and_scrolls(kiosk)
    taps_and_scrolls(kiosk, "linuxfb")
    expect(kiosk.machine.shell("cat /sys/class/graphics/fb0/bits_per_pixel") == "16", "16 bits")


def holds_ten_fingers(kiosk: Kiosk) -> None:
    kiosk.start()
    kiosk.open_menu()
    panel = kiosk.panel
    panel.send(*(panel.down((0.25 + slot / 20, 0.4 + slot % 2 / 5), slot) for slot in range(10)))
    kiosk.wait_for_contacts(10)
    panel.send(*(panel.up(slot) for slot in range(10)))
    kiosk.wait_for_contacts(0)


def press_a_tile(kiosk: Kiosk) -> int:
    """Leaves the finger down, and returns the number of clicks so far."""
    kiosk.start()
    kiosk.open_menu()
    kiosk.panel.send(kiosk.panel.down(kiosk.point_of(PRODUCT)))
    kiosk.wait_for_contacts(1)
    return kiosk.clicks()


def expect_recovery(kiosk: Kiosk, clicks: int) -> None:
    kiosk.wait_for_contacts(0)
    kiosk.settle()
    expect(kiosk.clicks() == clicks, "nothing to be clicked")
    add_an_item(kiosk)
    expect(kiosk.unit("NRestarts") == "0", "no restart")


def survives_a_palm(kiosk: Kiosk) -> None:
    clicks = press_a_tile(kiosk)
    panel = kiosk.panel
    panel.send(panel.down((0.5, 0.7), 1), panel.palm(1))
    kiosk.wait_for_contacts(0)
    panel.send(panel.up(1), panel.up(0))
    expect_recovery(kiosk, clicks)


def survives_an_unplug(kiosk: Kiosk) -> None:
    clicks = press_a_tile(kiosk)
    kiosk.machine.call("unplug")
    kiosk.wait_for_contacts(0)
    kiosk.plug()
    expect_recovery(kiosk, clicks)


def survives_dropped_events(kiosk: Kiosk) -> None:
    """The finger slides away and lifts while the kiosk stands still, and the kernel's queue spills."""
    clicks = press_a_tile(kiosk)
    panel, pid = kiosk.panel, kiosk.unit("MainPID")
    slide = panel.stroke(kiosk.point_of(PRODUCT), (0.5, 0.9), steps=3000)
    kiosk.machine.shell(f"kill -STOP {pid}")
    panel.send(*slide, panel.up(), pause=0)
    kiosk.machine.shell(f"kill -CONT {pid}")
    expect_recovery(kiosk, clicks)


def comes_back(kiosk: Kiosk, signal: str) -> None:
    kiosk.start()
    pid = kiosk.unit("MainPID")
    kiosk.machine.shell(f"kill -{signal} {pid}")
    kiosk.wait_until_ready(other_than=pid)
    kiosk.open_menu()


def expect_dead_keys(kiosk: Kiosk) -> None:
    machine, pid = kiosk.machine, kiosk.unit("MainPID")
    consoles = "cat /sys/class/tty/tty0/active; cat /dev/vcs | md5sum"
    before = machine.shell(consoles)
    for keys in ESCAPES.split():
        machine.press_keys(keys)
    time.sleep(3)
    expect(machine.shell(consoles) == before, "the console to see no key")
    expect(machine.shell("systemctl is-system-running || true") != "stopping", "no shutdown")
    expect(kiosk.unit("MainPID") == pid and kiosk.unit("SubState") == "running", "the same kiosk")


def offers_no_way_out_between_starts(kiosk: Kiosk) -> None:
    machine = kiosk.machine
    kiosk.start()
    machine.shell(f"systemctl stop {NAME}")
    expect(kiosk.unit("Result") == "success", "a clean stop")
    machine.shell("chvt 2; chvt 1")  # Keys switch only to a console that has been used.
    for keys in ["ctrl-alt-f2", "alt-sysrq-b", *["ctrl-alt-delete"] * 9]:
        machine.press_keys(keys)
    time.sleep(3)
    expect(machine.shell("cat /sys/class/tty/tty0/active") == "tty2", "the keys to be typed")
    expect(
        not machine.shell("systemctl list-units --no-legend --state=active 'getty@*'"), "no prompt"
    )
    machine.shell(f"systemctl start {NAME}")
    expect(machine.shell("cat /sys/class/tty/tty0/active") == "tty1", "the kiosk's console back")
    kiosk.open_menu()
    kiosk.checked_dump()


def runs_on_the_last_good_settings(kiosk: Kiosk) -> None:
    kiosk.start(rotation=180)
    kiosk.machine.shell(
        f"printf '[display]\\nrotation = 45\\n' >{SETTINGS}; systemctl restart {NAME}"
    )
    expect("rotation" in kiosk.unit("StatusText"), "the status to name the bad key")
    wait_for("a notice on the screen", lambda: kiosk.shows("rotation"))
    kiosk.open_menu()
