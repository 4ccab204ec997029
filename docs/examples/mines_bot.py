"""Plays Minesweeper against the referee: python3 mines_bot.py [PATH OF NORIPAN]"""
import json
import sys
from subprocess import PIPE, Popen


def choose(rows: list[str]) -> str:
    cells = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    for (x, y), sign in cells.items():
        around = [(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        covered = [cell for cell in around if cells.get(cell) == "?"]
        flags = sum(cells.get(cell) == "F" for cell in around)
        if sign.isdigit() and covered and int(sign) in (flags, flags + len(covered)):
            return "{} {},{}".format("open" if int(sign) == flags else "flag", *covered[0])
    return "open {},{}".format(*next(cell for cell in cells if cells[cell] == "?"))


program = sys.argv[1] if len(sys.argv) > 1 else "noripan"
options = "referee mines --preset beginner --seed bot --games 100".split()
with Popen([program, *options], stdin=PIPE, stdout=PIPE, encoding="utf-8") as referee:
    for line in map(json.loads, referee.stdout or []):
        if "view" in line:
            print(choose(line["view"]["rows"]), file=referee.stdin, flush=True)
        elif "error" in line:
            sys.exit(line["error"])
print(line)
