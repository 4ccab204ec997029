"""Each game from its start to its end, through AT-SPI alone."""

import itertools
import re
import unittest
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gi.repository import GLib
from listener import Listener, press, private_desktop, program, set_reader, wait_until


@contextmanager
def listening_to(arguments):
    set_reader(True)
    with program(arguments) as process, closing(Listener(process)) as listener:
        yield listener


def score(secret, guess):
    strikes = sum(one == other for one, other in zip(secret, guess))
    return strikes, len(set(secret) & set(guess)) - strikes


class Games(unittest.TestCase):
    def test_nothing_is_loaded_until_a_reader_is_on(self):
        set_reader(False)
        with program("play mines") as process:
            maps = Path(f"/proc/{process.pid}/maps")
            wait_until(lambda: "Nanum" in maps.read_text(), "the window has its font")
            self.assertNotIn("libatk", maps.read_text())
            set_reader(True)
            with closing(Listener(process)) as listener:
                listener.expect_focus("closed, row 1 column 1")

    def test_minesweeper(self):
        with listening_to("play mines --seed a") as listener:
            listener.expect_focus("closed, row 1 column 1")
            press("Right", "Down", "Return")
            listener.expect("31 cells opened")
            listener.click("closed, row 10 column 10", action=1)
            listener.expect_focus("flag, row 10 column 10")
            press(" ", "F3")
            listener.expect("Mines: on")

            def safe_cell():
                return listener.search(lambda one: one.name.startswith("closed, hides"))

            def has_won():
                return "You won!" in " ".join(listener.heard)

            while (safe := wait_until(lambda: has_won() or safe_cell(), "a cell")) is not True:
                # An opening may have taken it meanwhile.
                with suppress(GLib.Error):
                    opened = re.compile(rf"(\d|blank), {safe.name.split(', ')[-1]}$")
                    safe.queryAction().doAction(0)
                    wait_until(lambda: opened.match(listener.focus.name), opened.pattern)
            self.assertTrue(listener.find("Copy result"))

    def test_baseball(self):
        with listening_to("play baseball --seed a") as listener:
            possible = ["".join(digits) for digits in itertools.permutations("0123456789", 3)]
            while True:
                guess = possible[len(possible) // 2]
                press(*guess, "Return")
                heard = listener.expect(" ".join(guess) + ": ")
                counts = [re.search(rf"(\d) {call}", heard) for call in ("strike", "ball")]
                answer = tuple(int(count[1]) if count else 0 for count in counts)
                if answer == (3, 0):
                    break
                possible = [secret for secret in possible if score(secret, guess) == answer]
            press("s")
            listener.expect("Got it in")

    def test_ladder_in_korean(self):
        with listening_to("play ladder --lang ko") as listener:
            names = wait_until(
                lambda: listener.search(lambda one: one.name.startswith("이름을")), "the field"
            )
            names.queryEditableText().setTextContents("사과\n배\n감")
            listener.find("3명")
            self.assertEqual(names.queryText().getText(0, -1), "사과\n배\n감")
            listener.click("사다리 만들기")
            for rail in "123":
                name = wait_until(
                    lambda: listener.search(
                        lambda one: re.fullmatch(f"(사과|배|감), {rail}번 줄", one.name)
                    ),
                    rail,
                )
                name.queryAction().doAction(0)
            listener.expect("모두 도착")
            press("s")
            heard = listener.expect("감: ")
            self.assertIn("사과: ", heard)

    def test_tic_tac_toe_from_the_rail(self):
        with listening_to("play mines") as listener:
            listener.click("Tic-tac-toe")
            listener.expect_focus("Who will you play?")
            listener.click("Someone beside me")
            wait_until(lambda: listener.search(lambda one: one.getRoleName() == "entry"), "names")
            press("Return")
            listener.expect_focus("empty, centre")
            for mark, keys, place in [
                ("O", [], "centre"),
                ("X", ["Up"], "top"),
                ("O", ["Left"], "top left"),
                ("X", ["Down"], "left"),
                ("O", ["Down", "Right", "Right"], "bottom right"),
            ]:
                press(*keys, "Return")
                listener.expect_focus(f"{mark}, {place}")
            listener.expect("5 moves")

    def test_omok_against_the_computer(self):
        with listening_to("play omok --preset computer") as listener:
            listener.expect("Arrows move")
            # No two of these are near enough to trouble the computer.
            for column, row in itertools.product("ADGJM", (1, 15, 4, 12, 7)):
                if not listener.search(lambda one: one.name == f"empty, {column}{row}"):
                    continue
                press("m")
                listener.expect_focus("Your move, such as H8")
                listener.focus.queryEditableText().setTextContents(f"{column}{row}")
                wait_until(lambda: listener.focus.queryText().characterCount > 0, "it is typed")
                press("Return")
                if "wins" in listener.expect("White, "):
                    return
            self.fail("The game did not end.")

    def test_a_lesson(self):
        with listening_to("play tictactoe --preset two-players") as listener:
            listener.click("Learn")
            listener.expect_focus("Learn")
            listener.click("Three in a row")
            listener.expect("You take turns")
            press("h")
            listener.expect("Enter goes on")


if __name__ == "__main__":
    with private_desktop():
        unittest.main(warnings="ignore")
