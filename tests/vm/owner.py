"""A cafe owner's first weeks, with the commands of docs/deployment.md."""

import base64
import time

from kiosk import NAME, RESULTS, SETTINGS, TAP_GUARD_SECONDS, Kiosk, amounts_in
from machine import expect, wait_for

STATE = f"/var/lib/{NAME}"
PIN = "2468"


def order_a_large_oat_latte(kiosk: Kiosk, number: int) -> None:
    kiosk.open_menu()
    for control in ("Latte", "Large", "Oat milk", "confirm", "review", "place order"):
        kiosk.tap(control)
    shown = {node.name: node.text for node in kiosk.nodes()}
    expect(shown.get("order number") == str(number), f"order number {number}: {shown}")
    expect(amounts_in(shown["amount due"]) == ["£4.30"], f"£4.30 to be due: {shown}")


def take_five_pounds(kiosk: Kiosk, number: int) -> None:
    kiosk.panel.send(kiosk.panel.down((0.005, 0.005)))
    wait_for("the PIN pad", lambda: kiosk.find("leave"), seconds=30)
    kiosk.panel.send(kiosk.panel.up())
    time.sleep(TAP_GUARD_SECONDS)
    for key in (*PIN, "Enter"):  # A pad's key acts as it lifts, and takes no click.
        kiosk.panel.send(kiosk.panel.down(kiosk.point_of(key)), kiosk.panel.up())
        kiosk.settle()
    kiosk.point_of(f"order {number}")
    kiosk.settle()
    for control in (f"order {number}", "£5.00", "take cash"):
        kiosk.tap(control)
    shown = {node.name: node.text for node in kiosk.nodes()}
    expect(shown.get("sum") == "£0.70", f"70p in change: {shown}")
    kiosk.tap("lock")


def opens_a_shop(kiosk: Kiosk) -> None:
    shell = kiosk.machine.shell

    def orders() -> list[str]:
        return shell(f"{NAME} export lines --all").splitlines()[1:]

    kiosk.prepare()
    shell(f"rm -r /etc/{NAME}/shop; cp -r /share/shop /etc/{NAME}/")
    shell(f"{NAME} shop check; echo {PIN} | {NAME} pin")
    kiosk.start()
    order_a_large_oat_latte(kiosk, 1)
    take_five_pounds(kiosk, 1)
    report = shell(f"{NAME} report")
    takings = [amounts_in(line) for line in report.splitlines() if line.startswith("Takings")]
    expect(takings == [["£4.30"]], f"the takings in the report: {report}")
    first = orders()
    expect(len(first) == 1 and '"Latte","Large","Oat milk"' in first[0], f"the latte: {first}")

    tickets = wait_for("a ticket", lambda: shell(f"find {STATE} -name '*.png'"))
    ticket = base64.b64decode(shell(f"base64 {tickets.split()[0]}"))
    expect(ticket.startswith(b"\x89PNG"), "the ticket to be a PNG file")
    (RESULTS / "ticket.png").write_bytes(ticket)
    shell(f"{NAME} backup /root/backup.sqlite")

    kept = f"cat {SETTINGS} /etc/{NAME}/shop/* {STATE}/pin | md5sum"
    before, pid = shell(kept), kiosk.unit("MainPID")
    shell("dpkg --force-confold --install /share/upgrade.deb")
    kiosk.wait_until_ready(other_than=pid)
    expect(shell(kept) == before and orders() == first, "the upgrade to keep settings and data")
    order_a_large_oat_latte(kiosk, 2)
    expect(len(orders()) == 2, "a second order")

    shell(f"systemctl stop {NAME}; {NAME} restore --discard-newer /root/backup.sqlite")
    shell(f"systemctl start {NAME}")
    expect(orders() == first, "the orders of the backup")
    expect(not shell(f"find {STATE} ! -user {NAME}"), "root's commands to leave no file of root's")
    kiosk.open_menu()
    kiosk.tap("Espresso")
    for control in ("confirm", "review", "place order"):
        kiosk.tap(control)
    expect(len(orders()) == 2, "the restored database to take an order")


def waits_for_a_bad_shop_to_be_mended(kiosk: Kiosk) -> None:
    shell = kiosk.machine.shell
    menu = f"/etc/{NAME}/shop/menu.csv"
    kiosk.prepare()
    shell(f"systemctl stop {NAME}; cp {menu} /root/good.csv")
    shell(f"printf 'Name,Price\\nTea,cheap\\n' >{menu}")
    kiosk.start()
    expect(kiosk.shows("A message for staff"), "the last good shop, and a call for staff")
    shell(f"systemctl stop {NAME}; rm -r {STATE}/last-good-shop")
    kiosk.start()
    expect(kiosk.shows("row 2.*cheap"), "the error on the screen")
    shell(f"cat /root/good.csv >{menu}")
    kiosk.open_menu()
    expect(kiosk.unit("NRestarts") == "0", "no restart")


def removes_the_package(kiosk: Kiosk) -> None:
    shell = kiosk.machine.shell
    shell(f"dpkg --purge {NAME}")
    expect(kiosk.unit("MainPID") == "0", "the kiosk to stop")
    expect(
        not shell("find /etc/systemd/system -lname /dev/null -o -name '*tactus*'"), "no leftovers"
    )
    expect(shell(f"ls {STATE}"), "the data to be kept")
