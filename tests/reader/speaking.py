"""Real Orca, whose words are read from speech-dispatcher's log."""

import re
import subprocess
import time
from contextlib import contextmanager
from itertools import islice

from listener import press, running, wait_until


class Orca:
    def __init__(self, log):
        self.log = log
        self.taken = 0

    def said(self):
        text = self.log.read_text(errors="replace") if self.log.exists() else ""
        pieces = re.findall(r"Incoming text: \|(.*?)\|\n", text, re.DOTALL)
        fresh = islice(pieces, self.taken, None)
        return [re.sub(r"<[^>]*>", "", piece).strip() for piece in fresh]

    def expect(self, words=""):
        """Waits for them and then for silence, and returns all that was said since last time."""
        wait_until(lambda: words in " ".join(self.said()), lambda: f"{words!r} in {self.said()}")
        said = None
        while said != self.said():
            said = self.said()
            time.sleep(0.5)
        self.taken += len(said)
        return " ".join(said)

    def after(self, keys, words=""):
        press(*keys.split())
        return self.expect(words)


@contextmanager
def orca(home):
    settings = home / ".config/speech-dispatcher"
    settings.mkdir(parents=True)
    (settings / "speechd.conf").write_text(
        f'LogLevel 5\nLogDir "{home}"\nAudioOutputMethod "alsa"\nAudioALSADevice "null"\n'
        'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n'
    )
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running("speech-dispatcher", "--run-single", "--timeout", "0", **quiet):
        wait_until((home / "speech-dispatcher/speechd.sock").exists, "speech-dispatcher listens")
        with running("orca", **quiet) as process:
            voice = Orca(home / "speech-dispatcher.log")
            voice.expect("Screen reader on")
            try:
                yield voice
            finally:
                # It acts on a signal only at its next event.
                process.kill()
