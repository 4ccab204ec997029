"""From a cursor key to the reader's knowing the new cell's name, on the largest board."""

import statistics
import time
from contextlib import closing

from listener import Listener, press, private_desktop, program, set_reader

with private_desktop():
    set_reader(True)
    with program("play mines --preset 255x255/9000") as process:
        with closing(Listener(process)) as listener:
            times = []
            for column in range(2, 202):
                time.sleep(0.05)
                start = time.perf_counter()
                press("Right")
                listener.expect_focus(f"closed, row 1 column {column}")
                times.append(1000 * (time.perf_counter() - start))
print(f"{len(times)} keys: median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms")
