"""Two real windows, in namespaces of their own: one finds the other's room, and they play Omok
under 150 ms of delay each way, 5% loss each way, and twenty cuts. `.ci/slow network` runs it."""

import sqlite3
import sys
import tempfile
import time
from pathlib import Path

from lossy_link import LossyLink
from window import Window, private_display

CUTS = 20


def expect(window, name, text=None, seconds=120):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        window.settle()
        widget = window.map["widgets"].get(name)
        if widget and text in (None, widget["text"]):
            return widget["text"]
    raise TimeoutError(f"{name} never showed {text}")


def meet(host, guest):
    host.click("nav/omok", "setup/room", "setup/start")
    code = expect(host, "room/code")
    guest.click("nav/together", "together/join")
    print("Found:", expect(guest, "together/room/1", seconds=10))
    guest.click("together/room/1")
    guest.type(code)
    guest.press("Return")
    expect(host, "room/count", "1")
    host.click("room/start")


def play(link, host, guest):
    """Pairs of stones in a pattern that makes no five, and then five for Black."""
    quiet = [(x, y) for y in (0, 2, 4) for x in range(14)][: 2 * CUTS]
    ending = [(turn // 2, 8 + turn % 2) for turn in range(9)]
    for turn, (x, y) in enumerate(quiet + ending):
        point, stone = f"omok/point/{x},{y}", "BW"[turn % 2]
        mover = (host, guest)[turn % 2]
        expect(mover, point, "")
        # In turn, the guest's own move and the host's are made while the link is down.
        link.is_cut = turn < 2 * CUTS and turn % 4 in (0, 3)
        mover.click(point)
        if link.is_cut:
            expect(guest, "room/cut-off")
            link.is_cut = False
        for window in host, guest:
            expect(window, point, stone)
    expect(guest, "ending")
    return len(quiet + ending)


def recorded_game(folder):
    with sqlite3.connect(folder / "noripan.db") as database:
        (row,) = database.execute("SELECT * FROM records").fetchall()
    return row[-1]


def main(program):
    with tempfile.TemporaryDirectory() as scratch, LossyLink() as link:
        homes = {end: Path(scratch, end) for end in link.names}
        for home in homes.values():
            home.mkdir()
        with (
            private_display(homes["host"]) as left,
            private_display(homes["guest"]) as right,
            Window(link.at("host", program, "--data-dir", homes["host"]), left) as host,
            Window(link.at("guest", program, "--data-dir", homes["guest"]), right) as guest,
        ):
            meet(host, guest)
            link.delay, link.loss = 0.15, 0.05
            moves = play(link, host, guest)
            time.sleep(5)
        games = [recorded_game(home) for home in homes.values()]
    assert games[0] == games[1] and games[0].count(" stone ") == moves, games
    print(f"After {CUTS} cuts both have recorded the same {moves} moves.")


if __name__ == "__main__":
    main(sys.argv[1])
