"""Plays the real window through its UI map, on a private X display."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def private_display(home: Path) -> Iterator[dict[str, str]]:
    """Starts Xvfb, and gives the environment for programs that are to use it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            yield os.environ | {
                "DISPLAY": ":" + server.stdout.readline().strip(),
                "HOME": str(home),
                "XDG_DATA_HOME": str(home),
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "SDL_AUDIODRIVER": "dummy",
                "LC_ALL": "C.UTF-8",
            }
        finally:
            server.terminate()


class Window:
    """Each action returns once the screen has settled."""

    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.environment = environment
        self.map_file = Path(environment["HOME"], "map.json")
        self.map_file.unlink(missing_ok=True)
        self.map: dict[str, Any] = {}
        self.process = subprocess.Popen([*command, "--ui-map", self.map_file], env=environment)
        self.settle()
        self.id = self.run("xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid))

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.environment, text=True).strip()

    def settle(self) -> None:
        for _ in range(100):
            time.sleep(0.3)
            if self.map_file.exists():
                self.map = json.loads(self.map_file.read_text(encoding="utf-8"))
                if self.map["settled"]:
                    return
        raise TimeoutError("the window did not settle")

    def showing(self, prefix: str, text: str) -> list[str]:
        return [
            name
            for name, widget in self.map["widgets"].items()
            if name.startswith(prefix) and widget["text"] == text
        ]

    def click(self, *names: str) -> None:
        for name in names:
            left, top, width, height = self.map["widgets"][name]["rect"]
            place = str(int(left + width / 2)), str(int(top + height / 2))
            self.run("xdotool", "mousemove", "--window", self.id, *place, "click", "1")
            self.settle()

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", *keys)
        self.settle()

    def type(self, text: str) -> None:
        self.run("xdotool", "type", "--delay", "40", text)
        self.settle()

    def photograph(self, file: Path) -> Path:
        # Away from any control, so that no tooltip shows.
        self.run("xdotool", "mousemove", "--window", self.id, "2", "2")
        self.settle()
        self.run("import", "-window", self.id, str(file))
        return file
