"""Guests for a room on loopback. Each has an address of its own, as a phone would."""

import asyncio
import json
from typing import Any

from websockets.client import connect

loop = asyncio.new_event_loop()


class Guest:
    def __init__(self, link: str, name: str, face: int) -> None:
        page, token = link.split("#")
        self.socket = loop.run_until_complete(
            connect(
                page.replace("http", "ws") + "ws",
                local_addr=(f"127.0.0.{face}", 0),
                max_queue=None,
                loop=loop,
            )
        )
        self.say(join=token, name=name, face=face)

    def say(self, **message: object) -> None:
        loop.run_until_complete(self.socket.send(json.dumps(message)))

    def close(self) -> None:
        loop.run_until_complete(self.socket.close())

    def next_line(self) -> dict[str, Any]:
        while True:
            message: dict[str, Any] = json.loads(loop.run_until_complete(self.socket.recv()))
            if "status" in message:
                return message
