"""Two network namespaces, and between them a link that delays, loses and cuts. It needs root."""

import fcntl
import os
import random
import select
import struct
import subprocess
import threading
import time
from collections import deque

TUNSETIFF = 0x400454CA
IFF_TAP_NO_PI = 0x1002
ADDRESSES = {"host": "192.0.2.1", "guest": "192.0.2.2"}


class LossyLink:
    """It carries Ethernet frames itself, since not every kernel has netem."""

    def __init__(self):
        self.delay = 0.0
        self.loss = 0.0
        self.is_cut = False
        self.is_closing = False
        self.names = {end: f"noripan-{end}-{os.getpid()}" for end in ADDRESSES}
        self.thread = threading.Thread(target=self.carry)

    def __enter__(self):
        self.taps = [self.make_end(end) for end in ADDRESSES]
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.is_closing = True
        self.thread.join()
        for name in self.names.values():
            subprocess.run(["ip", "netns", "delete", name], check=True)

    def at(self, end, *command):
        return ["ip", "netns", "exec", self.names[end], *map(str, command)]

    def make_end(self, end):
        name, device = self.names[end], f"e{end[0]}{os.getpid()}"
        subprocess.run(["ip", "netns", "add", name], check=True)
        tap = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH", device.encode(), IFF_TAP_NO_PI))
        subprocess.run(["ip", "link", "set", device, "netns", name], check=True)
        for words in (
            f"address add {ADDRESSES[end]}/24 broadcast + dev {device}",
            f"link set {device} up",
            "link set lo up",
        ):
            subprocess.run(["ip", "-n", name, *words.split()], check=True)
        return tap

    def carry(self):
        on_the_way = deque()
        while not self.is_closing:
            wait = max(on_the_way[0][0] - time.monotonic(), 0) if on_the_way else 0.1
            for tap in select.select(self.taps, [], [], wait)[0]:
                frame = os.read(tap, 65536)
                if not self.is_cut and random.random() >= self.loss:
                    other = self.taps[1 - self.taps.index(tap)]
                    on_the_way.append((time.monotonic() + self.delay, other, frame))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*on_the_way.popleft()[1:])
