"""What real Orca says. Only one Orca runs for a user, so run it alone."""

import unittest

from listener import private_desktop, program
from speaking import orca


class Speech(unittest.TestCase):
    def test_a_game_of_baseball_in_korean(self):
        with program("play baseball --seed a --lang ko"):
            self.assertIn("내 숫자", voice.expect("숫자를 적고"))
            said = voice.after("4 5 9 Return", "1 볼")
            self.assertEqual(said.count("4 5 9: 1 스트라이크, 1 볼"), 1)
            said = voice.after("9 5 6 Return", "3 스트라이크")
            self.assertEqual(said.count("2번 만에"), 1)

    def test_minesweeper_says_cells_and_sums_up(self):
        with program("play mines --seed a"):
            self.assertIn("closed, row 1 column 1", voice.expect("Arrows move"))
            self.assertEqual(voice.after("Right", "column 2"), "closed, row 1 column 2.")
            self.assertEqual(
                voice.after("Return", "opened"),
                "return blank, row 1 column 2. notification 23 cells opened.",
            )

    def test_a_field_and_a_key_of_orcas_own(self):
        with program("play omok --preset two-players"):
            voice.expect("Arrows move")
            self.assertIn("Your move, such as H8 entry", voice.after("m", "entry"))
            self.assertIn("Black, C3", voice.after("c 3 Return", "Black"))
            # "Where am I", which would also be the game's Enter and be refused.
            self.assertNotIn("already", voice.after("KP_Enter", "C3"))


if __name__ == "__main__":
    with private_desktop() as home, orca(home) as voice:
        unittest.main(warnings="ignore")
