"""What `cg run` and `cg proc` share: loading the grammar, and passing a stream through the engine."""

import os
import sys
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from typing import BinaryIO, cast

import cg.grammar
from cg import files
from cg.diagnostics import Fault, Place, Warn
from cg.engine import Engine, Options
from cg.formats import streams
from cg.formats.reader import Reader
from cg.formats.stream import Settings
from cg.formats.writer import Writer
from cg.grammar import Grammar

GREATEST = 1_000_000  # in a list of sections or lines


class Unsupported(Action):
    """A flag of CG-3's that has no counterpart here. `const` says what to do instead."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: object, flag: str | None = None) -> None:
        parser.exit(2, f"{parser.prog}: {flag} is not supported. {self.const}\n")


def count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 8 and int(text) <= GREATEST):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to {GREATEST:,}")
    return int(text)


def numbers(text: str) -> list[int]:
    """The numbers in a list such as `1,4-6`."""
    ranges = [part.partition("-") for part in text.split(",")]
    return [number for low, dash, high in ranges for number in range(count(low), count(high if dash else low) + 1)]


def sections(text: str) -> list[int]:
    """A list of sections, where a number alone stands for all up to it."""
    return list(range(1, count(text) + 1)) if text.isdigit() else numbers(text)


def load(path: str, warn: Warn) -> Grammar:
    if os.path.isfile(path):
        with open(path, "rb") as file:
            if file.read(4) == b"CG3B":
                hint = (
                    "Give the text grammar that it was compiled from (.rlx or .cg3): cg caches its own compiled form."
                )
                raise Fault("this is a binary grammar, which cg cannot read", Place(path), hint)
    return cg.grammar.load([path], warn=warn)


def mimic(options: Options, source: str, target: str) -> None:
    """Have the engine do as CG-3 does between streams of these formats."""
    options.mimics = True
    options.apertium = target == "apertium"
    options.strikes_twins = target == "cg"
    if source == "apertium":  # this reader counts one cohort more, and never looks back
        options.soft_limit, options.hard_limit = options.soft_limit - 1, options.hard_limit - 1
        options.cuts_back = False


def settings_for(grammar: Grammar, options: Options) -> Settings:
    settings = Settings()
    settings.ltr = grammar.ltr
    settings.prefix = options.prefix or grammar.prefix
    settings.dependencies = grammar.has_dependencies or bool(options.dep_delimit) or options.print_dep
    settings.relations = grammar.has_relations
    settings.trace = settings.removed = options.trace
    settings.end_tags = options.show_end_tags
    return settings


def pass_through(
    engine: Engine, settings: Settings, formats: tuple[str, str], paths: tuple[str, str], warn: Warn | None
) -> None:
    """Run the engine over a stream. The formats and paths are those of the input and the output."""
    with _input(paths[0]) as source, output(paths[1]) as sink:
        reader = streams.reader(formats[0], source, "<stdin>" if paths[0] == "-" else paths[0], settings, warn)
        _pump(reader, engine, streams.writer(formats[1], settings), sink)
    kept: list[object] = [engine, reader]  # freeing the caches would only delay the exit, so a cycle keeps them
    kept.append(kept)


def _pump(reader: Reader, engine: Engine, writer: Writer, sink: BinaryIO) -> None:
    batches = iter(reader)
    while True:
        try:
            batch = next(batches, None)
        except Fault:
            sink.write(writer.write(engine.finish()))  # what came before the bad input is good
            raise
        sink.write(writer.write(engine.finish() if batch is None else engine.feed(batch)))
        sink.flush()
        if batch is None:
            return


@contextmanager
def _input(path: str) -> Iterator[BufferedIOBase]:
    if path == "-":
        yield cast(BufferedIOBase, sys.stdin.buffer)
    else:
        with open(path, "rb") as file:
            yield file


@contextmanager
def output(path: str) -> Iterator[BinaryIO]:
    """Standard output for `-`, a device or pipe as it is, and a file replaced only when all went well."""
    if path in ("-", "/dev/stdout"):
        yield sys.stdout.buffer
    elif os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:
            yield device
    else:
        with files.replacing(path) as file:
            yield file
