"""Makes the manual's pictures by playing the program.

    third_party/install-packages pictures && npm ci
    /usr/bin/python3 tools/pictures/make_pictures.py build/play/noripan [PICTURE...]
"""

import json
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from guests import Guest
from window import Window, private_display

DOCS = Path(__file__).resolve().parents[2] / "docs"
# In the order of their faces, which count from FIRST_FACE.
ANIMALS = "생쥐 토끼 양 돼지 강아지 원숭이 말 뱀 호랑이 용 병아리 고양이 부엉이 개구리 곰 여우".split()
FIRST_FACE = 9


class Studio:
    """Opens windows, each with a new data folder, and numbers their screenshots."""

    def __init__(self, program: str, environment: dict[str, str]) -> None:
        self.program = program
        self.environment = environment
        self.home = Path(environment["HOME"])
        self.shots: list[Path] = []

    def open(self, arguments: str, language: str = "en", theme: str = "dark") -> Window:
        command = [self.program, *shlex.split(arguments), "--lang", language, "--theme", theme]
        command += ["--listen", "127.0.0.1:0", "--data-dir", tempfile.mkdtemp(dir=self.home)]
        return Window(command, self.environment)

    def ask(self, *arguments: str) -> str:
        return subprocess.check_output([self.program, *arguments], env=self.environment, text=True)

    def shoot(self, window: Window) -> None:
        self.shots.append(window.photograph(self.home / f"{len(self.shots)}.png"))

    def print_as(self, name: str) -> None:
        """One screenshot stays whole, and several go two to a row."""
        tile, geometry = ("1x", "+0+0") if len(self.shots) == 1 else ("2x", "800x+3+3")
        whole = self.home / "whole.png"
        layout = ["-background", "gray50", "-tile", tile, "-geometry", geometry, "-depth", "8"]
        subprocess.run(["montage", *self.shots, *layout, whole], check=True)
        subprocess.run(
            ["pngquant", "--nofs", "--strip", "--force", "--output", DOCS / f"{name}.png", whole],
            check=True,
        )
        self.shots.clear()


def win_unaided(studio: Studio, window: Window) -> None:
    """Clears an Easy board, asking the command line for each move."""
    window.click("mines/cell/4,4")
    position = studio.home / "position.json"
    while window.map["status"] == "playing":
        cells = window.map["widgets"]
        rows = [
            "".join(cells[f"mines/cell/{x},{y}"]["text"] or "?" for x in range(10))
            for y in range(10)
        ]
        position.write_text(json.dumps({"width": 10, "height": 10, "mines": 10, "rows": rows}))
        x, y = json.loads(studio.ask("mines", "hint", str(position), "--json"))["best"]
        window.click(f"mines/cell/{x},{y}")


def open_names(studio: Studio, window: Window, names: list[str]) -> None:
    file = studio.home / "names.txt"
    file.write_text("\n".join(names), encoding="utf-8")
    window.click("ladder/open")
    window.type(str(file))
    window.press("Return")


def screenshot(studio: Studio) -> None:
    with studio.open("play omok") as window:
        window.click("omok/level/normal")
        studio.shoot(window)
    with studio.open("play baseball --preset three --seed b", "ko", "light") as window:
        window.press(*"1 2 3 Return 4 5 6 Return 4 7 8 Return 4 3".split())
        studio.shoot(window)
    with studio.open("play ladder", "ko", "light") as window:
        open_names(studio, window, ANIMALS[:5])
        window.click("ladder/start")
        window.click("ladder/name/0", "ladder/name/3")
        studio.shoot(window)
    with studio.open("play mines --preset '10x10/10 no-guess'") as window:
        win_unaided(studio, window)
        studio.shoot(window)


def screens(studio: Studio) -> None:
    with studio.open("play tictactoe", "en", "light") as window:
        window.click("setup/start")
        for _ in range(3):
            while window.map["status"] == "playing":
                window.click(window.showing("tictactoe/cell/", "")[0])
            window.click("new")
        window.click("tictactoe/cell/1,1")
        studio.shoot(window)
        window.click("nav/today")
        studio.shoot(window)
        window.click("nav/mines", "setup", "mines/no-guess", "setup/start")
        for _ in range(3):
            win_unaided(studio, window)
            window.click("new")
        window.click("nav/records")
        studio.shoot(window)
        window.click("nav/people")
        for button, name in ("people/1/edit", "Fox"), ("people/add", "Panda"):
            window.click(button)
            window.type(name)
            window.click("people/done")
        window.click("nav/people")
        studio.shoot(window)


def overlays(studio: Studio) -> None:
    with studio.open("play mines --preset normal --seed a --reveal --analysis") as window:
        window.click("mines/cell/7,7")
        studio.shoot(window)


def inspector(studio: Studio) -> None:
    with studio.open("play mines --preset easy --seed a") as window:
        window.click("mines/cell/3,5")
        window.press("F3", "F12")
        window.press(*["F8"] * 49)
        studio.shoot(window)


def learning(studio: Studio) -> None:
    with studio.open("play mines") as window:
        window.click("nav/learn")
        lessons = [name for name in window.map["widgets"] if name.startswith("learn/lesson/")]
        lessons.sort(key=lambda name: tuple(window.map["widgets"][name]["rect"][1::-1]))
        for lesson in lessons[:3]:
            window.click(lesson)
            while "practice/conclusion" not in window.map["widgets"]:
                window.press("h" if "practice/show" in window.map["widgets"] else "Return")
            window.click("nav/learn")
        studio.shoot(window)
        window.click("learn/omok", "learn/puzzle")
        studio.shoot(window)


def coding(studio: Studio) -> None:
    # So that no editor comes up.
    (studio.home / "xdg-open").symlink_to("/bin/true")
    studio.environment["PATH"] = f"{studio.home}:{studio.environment['PATH']}"

    def edit(window: Window, old: str, new: str) -> None:
        file = Path(window.map["widgets"]["code/file"]["text"])
        file.write_text(file.read_text().replace(old, new))

    def wait(window: Window) -> None:
        time.sleep(7)
        window.settle()

    with studio.open("play mines") as window:
        window.click("nav/learn", "learn/code", "code/new/javascript")
        wait(window)
        edit(window, "covered[0]", "covered[Math.floor(covered.length / 2)]")
        wait(window)
        studio.shoot(window)
        window.click("code/rules", "code/exercise/mines-count", "code/new/javascript")
        wait(window)
        beside = "[row[x - 1], row[x + 1]].filter((sign) => sign === '*').length"
        slip = f"return rows.map((row) => [...row].map((_, x) => {beside}));"
        edit(window, "// Write it here.", slip)
        wait(window)
        studio.shoot(window)


def ladder(studio: Studio) -> None:
    with studio.open("play ladder --size 1024x768", "ko") as window:
        open_names(studio, window, ANIMALS)
        window.click("ladder/stakes/teams", "ladder/team-word/group")
        window.click(*["ladder/teams/more"] * 2, "ladder/start", "ladder/present")
        window.press("End")
        studio.shoot(window)


def omok_analysis(studio: Studio) -> None:
    record = studio.home / "game.sgf"
    record.write_text(
        "(;GM[4]SZ[15];B[hh];W[hg];B[jf];W[ig];B[gg];W[ii];B[ih];W[jh]"
        ";B[if]TR[if]C[Black builds two rows at once.]"
        "(;W[hf];B[kf];W[ge])(;W[kg];B[jg];W[hj]))"
    )
    with studio.open(str(record), "en", "light") as window:
        window.press("Home", *["Right"] * 9)
        while "omok/chances" not in window.map["widgets"]:
            window.settle()
        studio.shoot(window)


def invite(window: Window) -> list[Guest]:
    link = window.map["widgets"]["room/link"]["text"]
    return [Guest(link, name, FIRST_FACE + place) for place, name in enumerate(ANIMALS)]


def race(studio: Studio, guests: list[Guest]) -> None:
    """The first three finish, and the others get some of the way."""
    position = studio.home / "position.json"
    for place, guest in enumerate(guests):
        for _ in range(100 if place < 3 else place % 9):
            if (line := guest.next_line())["status"] != "playing":
                break
            position.write_text(json.dumps(line["view"]))
            x, y = json.loads(studio.ask("mines", "hint", str(position), "--json"))["best"]
            guest.say(move=f"open {x},{y}")


def together(studio: Studio) -> None:
    with studio.open("play mines", "ko") as window:
        window.click("nav/together", "together/open")
        link = window.map["widgets"]["room/link"]["text"]
        command = ["node", str(Path(__file__).with_name("phone.js")), link]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as phone:
            pages = [str(studio.home / f"phone{number}.png") for number in range(4)]

            def on_phone(*steps: str) -> None:
                assert phone.stdin is not None and phone.stdout is not None
                for step in steps:
                    print(step, file=phone.stdin, flush=True)
                    phone.stdout.readline()

            on_phone(pages[0], "form .primary", ".crowd .me")
            guests = invite(window)
            on_phone(pages[1])
            studio.shoot(window)
            window.click("room/start")
            race(studio, guests)
            on_phone(pages[2])
            studio.shoot(window)
            window.click("room/end", "confirm/yes", "room/lobby", "room/game/omok", "room/start")
            on_phone(".goban", ".tools .primary")
            guests[0].say(move="stone i9")
            on_phone(pages[3])
            for guest in guests:
                guest.close()
    for pair in pages[:2], pages[2:]:
        studio.shots.append(studio.home / f"{len(studio.shots)}.png")
        layout = ["-background", "gray50", "-tile", "2x", "-geometry", "+85+10"]
        subprocess.run(["montage", *pair, *layout, studio.shots[-1]], check=True)


def enter_results(window: Window, games: int) -> None:
    for game in range(1, games + 1):
        window.click(f"tournament/game/{game}/{'first' if game % 3 else 'second'}")


def tournament(studio: Studio) -> None:
    with studio.open("play mines", "ko", "light") as window:
        window.click("nav/together", "together/open")
        guests = invite(window)
        window.settle()
        window.click("room/tournament", "tournament/start")
        enter_results(window, 8)
        window.click("tournament/next", "tournament/start-games")
        time.sleep(3)
        points = [f"{column}{row}" for column in "fghij" for row in range(6, 11)]
        for turn in range(8):
            for place, guest in enumerate(guests):
                guest.say(move=f"stone {points[(7 * turn + 3 * place) % len(points)]}")
        guests[0].say(resign=True)
        window.settle()
        studio.shoot(window)
        for guest in guests:
            guest.say(resign=True)
        window.settle()
        window.click("tournament/next")
        enter_results(window, 5)
        studio.shoot(window)
        window.click("tournament/tab/table")
        studio.shoot(window)
        for guest in guests:
            guest.close()
    with studio.open("play ladder", "ko", "light") as window:
        open_names(studio, window, ANIMALS)
        window.click("ladder/start", "nav/together", "together/tournament")
        window.click("tournament/system/knockout", "tournament/start")
        for games in 8, 4, 2:
            enter_results(window, games)
            window.click("tournament/next")
        enter_results(window, 1)
        time.sleep(3)
        studio.shoot(window)


def main(program: str, *wanted: str) -> None:
    with tempfile.TemporaryDirectory() as home, private_display(Path(home)) as environment:
        studio = Studio(program, environment)
        for scene in (
            screenshot,
            screens,
            overlays,
            inspector,
            learning,
            coding,
            ladder,
            omok_analysis,
            together,
            tournament,
        ):
            name = scene.__name__.replace("_", "-")
            if name in wanted or not wanted:
                scene(studio)
                studio.print_as(name)


if __name__ == "__main__":
    main(*sys.argv[1:])
