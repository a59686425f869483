"""Tags many files into a folder, and goes on where an earlier run stopped.

Beside each output, a hidden receipt holds digests of the job, the input and the output.
"""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import nullcontext
from importlib import import_module
from typing import BinaryIO

from cg import files
from cg.diagnostics import Fault, Place
from cg.formats import blocks
from cg.language.job import Job

VERSION = 1


class Corpus:
    """The outputs keep the inputs' names, subfolders and compression, and take the format as their extension."""

    def __init__(self, job: Job, inputs: list[str], folder: str) -> None:
        self.job = job.fingerprint()
        self.outputs: dict[str, str] = {}
        self.digests: dict[str, str] = {}
        root = os.path.commonpath([os.path.dirname(os.path.abspath(path)) for path in inputs])
        taken = {os.path.realpath(path): path for path in inputs}
        for path in dict.fromkeys(inputs):
            if os.path.exists(path) and not os.path.isfile(path):  # taking a pipe's digest would empty it
                raise Fault("--out takes files, not pipes or folders", Place(path))
            extension, packed = blocks.extensions(path)
            name = os.path.relpath(path, root)
            output = os.path.join(folder, f"{name[: len(name) - len(extension + packed)]}.{job.target}{packed}")
            if (other := taken.get(real := os.path.realpath(output))) is not None:
                clash = "an input" if real == os.path.realpath(other) else f"also the output of {other}"
                raise Fault(f"its output {output} is {clash}", Place(path), "Rename it, or choose another folder.")
            taken[real], self.outputs[path] = path, output

    def unfinished(self, force: bool = False) -> list[str]:
        """The inputs that are still to do. An output that this job did not make from its input needs `force`."""
        left = []
        for path, output in self.outputs.items():
            self.digests[path] = _digest(path)
            if not os.path.exists(output):
                left.append(path)
            elif _stored(output) != self._receipt(path, _digest(output)):
                if not force:
                    message = "this file exists, and is not what these options and this language make of " + path
                    raise Fault(message, Place(output), "Choose another folder, or replace it with --force.")
                left.append(path)
        return left

    def write(self, path: str, pieces: Iterable[bytes]) -> None:
        """The receipt is written before the output takes its name, so that no finished file lacks one."""
        output = self.outputs[path]
        os.makedirs(os.path.dirname(output), exist_ok=True)
        with files.replacing(output) as draft:
            packed = blocks.COMPRESSORS.get(blocks.extensions(output)[1])
            sink = Digesting(draft)
            with import_module(packed).open(sink, "wb") if packed else nullcontext(sink) as file:
                for piece in pieces:
                    file.write(piece)
            receipt = self._receipt(path, sink.digest.hexdigest())
            files.write_atomically(_receipt_path(output), json.dumps(receipt).encode())

    def _receipt(self, path: str, output_digest: str) -> dict[str, object]:
        return {"version": VERSION, "job": self.job, "input": self.digests[path], "output": output_digest}


class Digesting:
    """A file that keeps a digest of what is written."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self.digest = hashlib.sha256()

    def write(self, data: bytes) -> int:
        self.digest.update(data)
        return self.file.write(data)


def _digest(path: str) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _receipt_path(output: str) -> str:
    folder, name = os.path.split(output)
    return os.path.join(folder, f".{name}.done")


def _stored(output: str) -> object:
    path = _receipt_path(output)
    try:
        receipt = json.loads(files.read_bytes(path))
        newer = receipt["version"] > VERSION
    except FileNotFoundError, ValueError, LookupError, TypeError:
        return None
    if newer:
        message = f"this receipt is in format version {receipt['version']}, and this cg reads up to version {VERSION}"
        raise Fault(message, Place(path), "Upgrade cg.")
    return receipt
