"""Times a whole command, start-up included."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory

import psutil


def timed(*arguments: str | Path, project: Path | None = None) -> tuple[float, int]:
    """Returns the seconds and the peak memory of the whole command, by default in a new project."""
    with TemporaryDirectory() as new:
        start, peak = time.perf_counter(), 0
        command = [sys.executable, "-m", "capta", *arguments, "--project", project or new]
        process = psutil.Popen(command, stdout=DEVNULL, stderr=DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    if process.returncode:
        sys.exit(f"capta {arguments[0]} failed")
    return time.perf_counter() - start, peak
