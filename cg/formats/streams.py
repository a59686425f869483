"""Finds the reader and the writer of an analysed stream by name, and imports only that format."""

from importlib import import_module
from io import BufferedIOBase

from cg.diagnostics import Warn
from cg.formats.reader import Reader
from cg.formats.stream import Settings
from cg.formats.writer import Writer

CLASSES = {"cg": "CG", "apertium": "Apertium", "fst": "FST", "niceline": "Niceline", "plain": "Plain"}


def reader(
    format: str, file: BufferedIOBase, name: str, settings: Settings | None = None, warn: Warn | None = None
) -> Reader:
    made: Reader = getattr(import_module(f"cg.formats.{format}"), CLASSES[format] + "Reader")(
        file, name, settings, warn
    )
    return made


def writer(format: str, settings: Settings | None = None) -> Writer:
    made: Writer = getattr(import_module(f"cg.formats.{format}"), CLASSES[format] + "Writer")(settings)
    return made
