"""The stages that sentences pass through once they are read, and the way through them."""

import gc
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from cg.formats.stream import Outgoing
from cg.model import Sentence
lazy from cg.engine import Engine
lazy from cg.grammar import Grammar

BATCH = 200  # sentences


class Stage:
    """Changes each sentence in place. `kind` is lexicon, grammar, learned, tiebreak or syntax."""

    crosses = False  # what it does to a sentence may depend on other sentences

    def __init__(self, kind: str, name: str, change: Callable[[list[Sentence]], object]) -> None:
        self.kind = kind
        self.name = name
        self.change = change

    def run(self, sentences: list[Sentence]) -> list[Sentence]:
        self.change(sentences)
        return sentences

    def stream(self, batches: Iterable[list[Sentence]]) -> Iterator[list[Sentence]]:
        return map(self.run, batches)


class Rules(Stage):
    """One grammar file."""

    def __init__(self, kind: str, name: str, grammar: Grammar, new_engine: Callable[[], Engine]) -> None:
        super().__init__(kind, name, self._apply)
        self.grammar = grammar
        self.crosses = grammar.crosses_windows
        self.new_engine = new_engine
        self._idle: Engine | None = None

    def _apply(self, sentences: list[Sentence]) -> None:
        """The engine is kept for what it knows of the words, unless it holds a text's state or was interrupted."""
        engine, self._idle = self._idle or self.new_engine(), None
        deque(engine.tag(sentences), 0)
        self._idle = None if self.crosses else engine

    def stream(self, batches: Iterable[list[Sentence]]) -> Iterator[list[Sentence]]:
        if not self.crosses:
            return super().stream(batches)
        return batched(self.new_engine().tag(chain.from_iterable(batches)))


def batched(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    rest = iter(sentences)
    while batch := list(islice(rest, BATCH)):
        yield batch


def uncollected(batches: Iterator[list[Outgoing]]) -> Iterator[list[Outgoing]]:
    """Holds the garbage collector off while each batch is made, or it would take as long as the tagging."""
    while True:
        enabled = gc.isenabled()
        gc.disable()
        try:
            batch = next(batches, None)
        finally:
            if enabled:
                gc.enable()
        if batch is None:
            return
        yield batch


def through(stages: Sequence[Stage], batches: Iterable[Sequence[Outgoing]]) -> Iterator[list[Outgoing]]:
    """The items of `batches` in order, each as soon as the stages are done with the sentences up to it."""
    waiting: deque[Outgoing] = deque()

    def noted(items: Sequence[Outgoing]) -> list[Sentence]:
        waiting.extend(items)
        return [item for item in items if isinstance(item, Sentence) and item.cohorts]

    flow: Iterable[list[Sentence]] = map(noted, batches)
    for stage in stages:
        flow = stage.stream(flow)
    for sentences in flow:
        done: list[Outgoing] = []
        last = sentences[-1] if sentences else None
        while waiting and (last is not None or not (isinstance(waiting[0], Sentence) and waiting[0].cohorts)):
            done.append(waiting.popleft())
            last = None if done[-1] is last else last
        yield done
    if waiting:
        yield list(waiting)
