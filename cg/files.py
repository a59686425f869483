"""Reads users' files as text, and writes files whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from cg.diagnostics import SHOWN, Fault, Place

AS_UTF8 = "Save the file as UTF-8 text or CSV, or convert it with iconv."
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def decode(data: bytes, file: str, line: int = 1) -> str:
    """UTF-8 `data`, which starts at `line` of `file`, as text without a byte order mark."""
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        start = max(data.rfind(end, 0, error.start) for end in (b"\n", b"\r")) + 1
        before = data[start : error.start].decode().removeprefix("\ufeff")
        place = Place(file, line + len(data[:start].splitlines()), len(before) + 1)
        shown = before + data[error.start : error.start + 4 * SHOWN].splitlines()[0].decode(errors="replace")
        message = f"byte 0x{data[error.start]:02X} is not UTF-8"
        raise Fault(message, place, AS_UTF8, shown) from None


def clean_text(data: bytes, file: str, line: int = 1) -> str:
    """The same with every line ending in a bare line feed, for a file that can hold nothing but text."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if (nul := data.find(b"\0")) >= 0:
        raise Fault("a NUL byte, so this is not UTF-8 text", Place(file, line + data.count(b"\n", 0, nul)), AS_UTF8)
    return decode(data, file, line).replace("\n\ufeff", "\n")  # files joined with cat have a mark each


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


class Sources:
    """Reads the files that something is built from, and keeps them so that the cache can tell when one changes."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.expansions: dict[str, str] = {}

    def expanded(self, name: str) -> str:
        """A path with `~` and environment variables filled in."""
        self.expansions[name] = path = os.path.expanduser(os.path.expandvars(name))
        return path

    def read(self, path: str) -> bytes:
        self.contents[path] = data = read_bytes(path)
        return data

    def text(self, path: str) -> str:
        return clean_text(self.read(path), path)


def read_text(path: str) -> str:
    return Sources().text(path)


@contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """A file that replaces `path` in one step if all goes well, keeping its permissions and any link to it."""
    real = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(real), f".cg-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(real):
                os.chmod(draft, os.stat(real).st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, real)
    except OSError as error:
        if error.filename == draft or (error.filename is None and error.errno in NO_ROOM):
            error.filename = path
        raise
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def write_atomically(path: str, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
