"""Asks an HFST or lttoolbox transducer for analyses, through the program that comes with it."""

import os
import re
import shutil
import subprocess
import threading
import weakref
from typing import IO

from cg.diagnostics import Fault, Place
from cg.model import Reading

_RESERVED = re.compile(r"[\\^$/<>@\[\]{}]")
_ESCAPE = re.compile(r"\\(.)")
_UNIT = re.compile(r"\^((?:\\.|[^\\$])*)\$")
_FIELD = re.compile(r"(?:\\.|[^\\/])+")
_ANGLED = re.compile(r"\+?((?:\\.|[^\\<])*)((?:<[^<>]+>)+)")
_FLAG = re.compile(r"@[PNRDCU]\.[^@]*@")


def is_transducer(path: str) -> bool:
    return path.endswith((".hfst", ".hfstol", ".ohfst", ".bin"))


class Transducer:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.hfst = file.read(4) == b"HFST"
        self.path = path
        self.command = ["hfst-lookup", "-q", "--time-cutoff=2", path] if self.hfst else ["lt-proc", "-z", "-c", path]
        if not shutil.which(self.command[0]):
            hint = f"Install {'HFST' if self.hfst else 'lttoolbox'}."
            raise Fault(f"this transducer needs the program {self.command[0]}", Place(path), hint)
        self.process: subprocess.Popen[bytes] | None = None
        self.owner = 0
        self.lock = threading.Lock()

    def analyse(self, word: str) -> list[Reading]:
        if not word.strip() or not word.isprintable():
            return []
        if self.hfst:
            rows = [line.split("\t") for line in self._ask(word + "\n", b"\n\n").splitlines()]
            analyses = [_FLAG.sub("", row[1]) for row in rows if len(row) > 1 and row[-1] != "inf"]
        else:
            units = _UNIT.findall(self._ask(_RESERVED.sub(r"\\\g<0>", word) + "\n\0", b"\0"))
            form, *analyses = _FIELD.findall(units[0]) if len(units) == 1 else [""]
            analyses = [text for text in analyses if _ESCAPE.sub(r"\1", form) == word and text[0] != "*"]
        return [_reading(analysis) for analysis in analyses]

    def _ask(self, question: str, end: bytes) -> str:
        with self.lock:
            into, out = self._pipes()
            answer = b""
            try:
                into.write(question.encode())
                while not answer.endswith(end):
                    if not (more := out.read(65536)):
                        raise BrokenPipeError
                    answer += more
            except BrokenPipeError:
                hint = f"Try it alone: {' '.join(self.command)}"
                raise Fault(f"{self.command[0]} could not run this transducer", Place(self.path), hint) from None
            return answer.decode(errors="replace")

    def _pipes(self) -> tuple[IO[bytes], IO[bytes]]:
        if self.process is None or self.owner != os.getpid():  # a forked worker needs its own
            self.owner = os.getpid()
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(self.command, bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
            weakref.finalize(self, self.process.communicate)
        assert self.process.stdin and self.process.stdout
        return self.process.stdin, self.process.stdout


def _reading(analysis: str) -> Reading:
    """`cat<n><pl>` or `cat+N+Pl`. The last part of a compound is the reading, and those before it its sub-readings."""
    parts = [(_ESCAPE.sub(r"\1", lemma), tags[1:-1].split("><")) for lemma, tags in _ANGLED.findall(analysis)]
    if parts and "# " in (queue := analysis.rpartition(">")[2]):
        parts[0] = parts[0][0] + queue, parts[0][1]
    for part in (
        [] if parts else re.split(r"(?<=\w)#(?=\w+\+)", analysis) if re.search(r"\+.*#", analysis) else [analysis]
    ):
        lemma, *tags = re.split(r"(?<=.)\+(?=[^+])", part)
        parts.append((lemma, tags))
    reading = None
    for lemma, tags in parts:
        reading = Reading(lemma, tuple(tags), reading)
    assert reading is not None
    return reading
