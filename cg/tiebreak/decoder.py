"""What the statistical tie-breakers share: the way from scores to choices, and the model file."""

import io
from abc import ABC, abstractmethod
from typing import Any, Self
lazy from zipfile import BadZipFile
lazy from zlib import error

import numpy as np

from cg.diagnostics import Fault, Place
from cg.files import read_bytes
from cg.model import Sentence, Word
from cg.tiebreak.chain import Chain, Entry, chains
from cg.tiebreak.frequency import MOST_WORDS
from cg.tiebreak.lattice import Array, Lattice

VERSION = 1
CHAIN = 6000  # words scored at once: enough to hide the cost of a numpy call


class Decoder(ABC):
    """A model that scores readings and pairs of neighbouring readings. `arrays` is all that its file holds."""

    kind: str

    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays
        self.known: dict[Word, Entry] = {}

    @abstractmethod
    def describe(self, word: Word) -> Entry:
        """The work that is the same wherever the word stands."""

    @abstractmethod
    def scores(self, chain: Chain, lattice: Lattice) -> tuple[Array, Array]:
        """The score of each node, and of each arc."""

    def forget(self) -> None:
        self.known.clear()

    def choose(self, sentences: list[Sentence]) -> None:
        if len(self.known) > MOST_WORDS:
            self.forget()
        for chain in chains(sentences, self.known, self.describe, CHAIN):
            lattice = Lattice(chain.sizes())
            if len(lattice.ambiguous):
                chain.settle(lattice.viterbi(*self.scores(chain, lattice)), self.kind)

    def dump(self) -> bytes:
        """The model as a NumPy `.npz` archive of plain arrays."""
        file = io.BytesIO()
        arrays: dict[str, Any] = {"kind": np.array(self.kind), "version": np.array(VERSION), **self.arrays}
        np.savez_compressed(file, **arrays)
        return file.getvalue()

    @classmethod
    def load(cls, path: str) -> Self:
        place, data = Place(path), read_bytes(path)
        try:
            arrays = dict(np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False))
            kind, version = str(arrays.pop("kind")), int(arrays.pop("version"))
            if version > VERSION:
                raise Fault(f"the model is in format {version}, and this cg reads {VERSION}", place, "Upgrade cg.")
            if kind != cls.kind:
                raise Fault(f"this model is for the tie-breaker {kind}, not {cls.kind}", place)
            return cls(arrays)
        except BadZipFile, error, EOFError, ValueError, LookupError, NotImplementedError:
            raise Fault(f"this is not a whole {cls.kind} model", place, "`cg learn` makes a new one.") from None


def pack(texts: list[str]) -> Array:
    """Texts as UTF-8, each closed by a byte that UTF-8 never uses."""
    return np.frombuffer(b"".join(text.encode() + b"\xff" for text in texts), np.uint8)


def unpack(array: Array) -> list[str]:
    return array.tobytes().decode(errors="surrogateescape").split("\udcff")[:-1]
