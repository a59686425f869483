"""Keeps compiled grammars and lexicons between runs. A damaged or unwritable cache only costs time."""

import marshal
import os
import sys
import zlib
from collections.abc import Callable
from typing import Any

from cg import __version__
from cg.files import Sources, read_bytes, write_atomically

MOST_ENTRIES = 200
EXTENSION = ".cgcache"  # the folder may hold files that are not ours


def folder() -> str:
    home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    return os.environ.get("CG_CACHE") or os.path.join(home, "cg")


class Entry:
    """One value of plain data (what `marshal` takes), good while the code of `packages` stays as it is."""

    def __init__(self, name: str, packages: tuple[str, ...]) -> None:
        root = os.path.dirname(__file__)
        name = f"{name} {root} {sys.version}"
        self.path = os.path.join(folder(), f"{zlib.crc32(os.fsencode(name)):08x}{EXTENSION}")
        self.key = (name, __version__, [_stamp(os.path.join(root, package)) for package in packages])

    def load(self) -> Any:
        """The stored value, or None."""
        try:
            data = memoryview(read_bytes(self.path))
        except OSError:
            return None
        if len(data) <= 4 or data[:4] != zlib.crc32(data[4:]).to_bytes(4):
            return None
        key, value = marshal.loads(data[4:])
        return value if key == self.key else None

    def store(self, value: Any) -> None:
        data = marshal.dumps((self.key, value))
        try:
            os.makedirs(folder(), mode=0o700, exist_ok=True)
            write_atomically(self.path, zlib.crc32(data).to_bytes(4) + data)
            _prune()
        except OSError:
            pass


def cached[Plain](name: str, packages: tuple[str, ...], build: Callable[[Sources], Plain]) -> Plain:
    """What `build` makes, reused while every file that it read has the same content.

    `name` holds whatever else the result depends on, such as the first file's absolute path and the options.
    """
    entry = Entry(name, packages)
    stored = entry.load()
    if stored is not None and _unchanged(stored[0], stored[1]):
        value: Plain = stored[2]
        return value
    sources = Sources()
    value = build(sources)
    if all(map(os.path.isfile, sources.contents)):  # a pipe cannot be read a second time
        entry.store((sources.contents, sources.expansions, value))
    return value


def _unchanged(contents: dict[str, bytes], expansions: dict[str, str]) -> bool:
    if any(Sources().expanded(name) != path for name, path in expansions.items()):
        return False
    try:
        return all(os.path.isfile(path) and read_bytes(path) == data for path, data in contents.items())
    except OSError:
        return False


def _stamp(package: str) -> list[tuple[str, int, int]]:
    files = (file for file in os.scandir(package) if file.is_file())
    return sorted((file.name, file.stat().st_mtime_ns, file.stat().st_size) for file in files)


def _prune() -> None:
    ours = [file for file in os.scandir(folder()) if file.name.endswith(EXTENSION)]
    for file in sorted(ours, key=lambda file: file.stat().st_mtime)[:-MOST_ENTRIES]:
        os.remove(file.path)
