"""A private desktop with AT-SPI, and a player who knows the window only through that."""

import os
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from gi.repository import Gio, GLib
from window import private_display

PROGRAM = os.environ["NORIPAN_PROGRAM"]


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_until(holds, what):
    deadline = time.monotonic() + 30
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        # An object may leave the screen while it is asked.
        with suppress(GLib.Error):
            if found := holds():
                return found
        if time.monotonic() > deadline:
            raise TimeoutError(what() if callable(what) else what)
        time.sleep(0.002)


def call_session_bus(*call):
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*call, None, 0, -1).unpack()


def set_reader(on):
    """As Orca does when it starts."""
    value = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", on)))
    call_session_bus(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", value
    )


@contextmanager
def private_desktop():
    """It takes over this process's environment, so enter it before importing pyatspi."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        os.environ.update(stack.enter_context(private_display(home)))
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "XDG_CONFIG_HOME"):
            os.environ.pop(name, None)
        os.environ.update(XDG_RUNTIME_DIR=str(home), GSETTINGS_BACKEND="memory")
        os.environ["ATSPI_DBUS_IMPLEMENTATION"] = "dbus-daemon"
        command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={home}/bus"]
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        bus = stack.enter_context(running(*command, **quiet))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        Gio.bus_get_sync(Gio.BusType.SESSION).set_exit_on_close(False)
        set_reader(False)
        yield home


@contextmanager
def program(arguments):
    with tempfile.TemporaryDirectory() as data:
        words = [*arguments.split(), "--data-dir", data, "--listen", "127.0.0.1:0"]
        with running(PROGRAM, *words, *([] if "--lang" in words else ["--lang", "en"])) as process:
            yield process


def press(*keys):
    """By X11's names. They go through AT-SPI's registry, as an on-screen keyboard's do."""
    import pyatspi

    named = {"Return": 0xFF0D, "Tab": 0xFF09, "Escape": 0xFF1B, "KP_Enter": 0xFF8D}
    named |= {"Left": 0xFF51, "Up": 0xFF52, "Right": 0xFF53, "Down": 0xFF54}
    named |= {f"F{number}": 0xFFBD + number for number in range(1, 13)}
    for key in keys:
        pyatspi.Registry.generateKeyboardEvent(named.get(key) or ord(key), None, pyatspi.KEY_SYM)


class Listener:
    """Follows the focus and the announcements of one process."""

    EVENTS = ("object:state-changed:focused", "object:state-changed:showing")

    def __init__(self, process):
        import pyatspi

        self.registry = pyatspi.Registry
        self.heard = []
        self.focus = None
        self.registry.registerEventListener(self.take, *self.EVENTS)
        desktop = self.registry.getDesktop(0)
        self.application = wait_until(
            lambda: next((one for one in desktop if one and self.is_of(one, process)), None),
            "the program is on the bus",
        )
        self.focus = wait_until(
            lambda: self.search(lambda one: one.getState().contains(pyatspi.STATE_FOCUSED)),
            "something has the focus",
        )

    @staticmethod
    def is_of(application, process):
        try:
            return application.get_process_id() == process.pid
        except GLib.Error:
            # The last test's may still be listed.
            return False

    def close(self):
        self.registry.deregisterEventListener(self.take, *self.EVENTS)

    def take(self, event):
        if event.detail1 and event.type.minor == "focused":
            self.focus = event.source
        elif event.detail1 and event.source.getRoleName() == "notification":
            self.heard.append(event.source.name)

    def search(self, matches):
        waiting = [self.application]
        while waiting:
            try:
                one = waiting.pop()
                if one and matches(one):
                    return one
                waiting.extend(one or [])
            except (GLib.Error, IndexError):
                # It has left the screen meanwhile.
                continue
        return None

    def find(self, name):
        return wait_until(lambda: self.search(lambda one: one.name == name), name)

    def click(self, name, action=0):
        assert self.find(name).queryAction().doAction(action), name

    def expect_focus(self, name):
        wait_until(lambda: self.focus.name == name, lambda: f"{name!r}, not {self.focus.name!r}")

    def expect(self, words):
        """Returns what has been announced since the last time."""
        wait_until(lambda: words in " ".join(self.heard), lambda: f"{words!r} in {self.heard}")
        heard, self.heard = " ".join(self.heard), []
        return heard
