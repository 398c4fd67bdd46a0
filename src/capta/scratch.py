"""Makes temporary folders, and deletes those that a killed command left behind, as they may hold sources' text."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

_PREFIX = ".capta-"
_ELSEWHERE = ".elsewhere"  # a file that names the folder in which `file_beside` made its file
_NAME = re.compile(r"\.capta-[0-9a-f]{16}")
# The first release gave names that a person might give too, so its folders are known by what they hold as well.
_EARLIER_NAME = re.compile(r"\.capta-[a-z0-9_]{8}")
_EARLIER_CONTENT = re.compile(r"ledger\..+|capta\.toml|profiles|connections|backup")


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Yields a new temporary folder in `folder`, and deletes it afterwards. A lock keeps `sweep` from deleting it."""
    scratch = folder / f"{_PREFIX}{secrets.token_hex(8)}"
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(scratch):
        scratch.mkdir(mode=0o700)
        try:
            yield scratch
        finally:
            _delete(scratch)


def file_beside(target: Path, scratch: Path) -> Path:
    """Makes an empty file that only its owner can read, beside `target` so that it can be renamed over it atomically.
    If it is never renamed, it is deleted together with the temporary folder `scratch`."""
    (scratch / _ELSEWHERE).write_bytes(bytes(target.parent))
    file = target.with_name(f"{scratch.name}.part")
    file.touch(mode=0o600)
    return file


def sweep(folder: Path) -> None:
    """Deletes the scratch folders that no running command uses."""
    for scratch in filter(_is_scratch, list(folder.glob(f"{_PREFIX}*"))):
        with suppress(Timeout), _locked(scratch):
            _delete(scratch)


def _is_scratch(path: Path) -> bool:
    with suppress(OSError):  # it is a file, or its command has just deleted it
        names = [entry.name for entry in path.iterdir()]
        is_earlier = _EARLIER_NAME.fullmatch(path.name) and all(map(_EARLIER_CONTENT.fullmatch, names))
        return bool(_NAME.fullmatch(path.name) or is_earlier) and not path.is_symlink()
    return False


@contextmanager
def _locked(scratch: Path) -> Iterator[None]:
    file = scratch.with_name(f"{scratch.name}.lock")
    lock = FileLock(file, timeout=0)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):  # Windows refuses while another command tries the lock
            file.unlink()


def _delete(scratch: Path) -> None:
    with suppress(OSError):  # there is no such file, or its disk has gone
        Path(os.fsdecode((scratch / _ELSEWHERE).read_bytes()), f"{scratch.name}.part").unlink()
    if scratch.exists():
        shutil.rmtree(scratch)
