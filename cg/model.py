"""What flows through the tagger: readings, words, cohorts and sentences."""

# Compiled by mypyc.

from collections.abc import Iterator
from typing import Any, Final, final

from mypy_extensions import mypyc_attr

NO_HEAD: Final = -1


@final
@mypyc_attr(acyclic=True)
class Reading:
    """One analysis of a word. It never changes, so that any number of words can share it.

    `lemma` is bare, without quotes. `sub` is the next sub-reading. `count` is how often the lexicon has met the
    reading, 0 if it does not say. `trace` holds the marks of the rules that touched it, such as `SELECT:12:name`.
    """

    def __init__(
        self,
        lemma: str,
        tags: tuple[str, ...],
        sub: Reading | None = None,
        count: float = 0.0,
        trace: tuple[str, ...] = (),
    ) -> None:
        self.lemma = lemma
        self.tags = tags
        self.sub = sub
        self.count = count
        self.trace = trace
        self.cohort: Cohort | None = None  # only on the copies that `Cohort.removed` gives

    def why(self) -> Any:
        """The `cg.explain.Explanation` of why this reading, one of `cohort.removed`, went."""
        if self.cohort is None:
            raise ValueError("this reading is shared between words: ask one of cohort.removed, or cohort.why()")
        return self.cohort.why(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reading) and (self.lemma, self.tags, self.sub) == (other.lemma, other.tags, other.sub)

    def __hash__(self) -> int:
        return hash((self.lemma, self.tags))

    def __str__(self) -> str:
        own = " ".join([f'"{self.lemma}"', *self.tags])
        return own if self.sub is None else f"{own} + {self.sub}"

    def __repr__(self) -> str:
        return f"<Reading {self}>"


@final
class Word:
    """A word form with its readings. It never changes, and is compared by identity.

    Each stage gives the same `Word` for the same input wherever it can, so the next stage does its work once a word
    type. `static` holds the tags that follow the word form in a stream. `removed` holds the readings that went.
    """

    def __init__(
        self,
        form: str,
        readings: tuple[Reading, ...] = (),
        static: tuple[str, ...] = (),
        removed: tuple[Reading, ...] = (),
    ) -> None:
        self.form = form
        self.readings = readings
        self.static = static
        self.removed = removed
        self.printed: object = None  # a writer's output for this word,
        self.printer: object = None  # and the writer that made it
        self.state: object = None  # likewise an engine's work on it,
        self.engine: object = None  # and a token of that engine

    def __repr__(self) -> str:
        return f"<Word {self.form!r}: {', '.join(map(str, self.readings))}>"


@final
@mypyc_attr(acyclic=True)
class Links:
    """A cohort's place in the dependency tree and its named relations, as a stream shows them.

    `#number->head` is the dependency: `number` is 0 if there is none to show, and `head` is 0 for the root and
    `NO_HEAD` for a cohort that is not attached. `ID:id R:name:target` are the relations: `id` is 0 if there are none.
    """

    def __init__(self, number: int = 0, head: int = NO_HEAD, id: int = 0) -> None:
        self.number = number
        self.head = head
        self.id = id
        self.relations: list[tuple[str, int]] = []


@final
class Cohort:
    """One occurrence of a word. A stage changes it by giving it another `Word`.

    `text` is what a stream holds between this cohort and the next. `start` is the offset in raw text, or -1, and
    `space` the spacing that follows there. `extra` is whatever a reader keeps for its writer.
    """

    def __init__(self, word: Word, text: str = "", start: int = -1, space: str = " ") -> None:
        self.word = word
        self.text = text
        self.start = start
        self.space = space
        self.links: Links | None = None
        self.extra: object = None
        self.gone = False  # a rule removed the whole cohort; it is kept for its text and for the trace
        self.origin: Any = None  # what can tag its sentence again, in which it stands at `index`
        self.index = 0

    @property
    def form(self) -> str:
        return self.word.form

    @property
    def readings(self) -> tuple[Reading, ...]:
        return self.word.readings

    @property
    def removed(self) -> list[Reading]:
        """The readings that went. Each can say `why()`."""
        copies = [Reading(one.lemma, one.tags, one.sub, one.count, one.trace) for one in self.word.removed]
        for copy in copies:
            copy.cohort = self
        return copies

    def why(self, reading: Reading | None = None, rule: str | int | None = None) -> Any:
        """The `cg.explain.Explanation` of this word or one of its readings, or of why a `rule` did not fire on it."""
        if self.origin is None:
            raise ValueError("only a word from a language's tag() or tag_words() can be explained")
        return self.origin.why(self, reading, rule)

    def __repr__(self) -> str:
        return f"<Cohort {self.form!r}: {', '.join(map(str, self.readings))}>"


@final
class Sentence:
    """Cohorts that belong together: a sentence of a text, or a window of a stream."""

    def __init__(self, cohorts: list[Cohort]) -> None:
        self.cohorts = cohorts
        self.extra: object = None

    def adopt(self, origin: object) -> Sentence:
        """Let each cohort be explained through `origin`."""
        for index, cohort in enumerate(self.cohorts):
            cohort.origin, cohort.index = origin, index
        return self

    def __iter__(self) -> Iterator[Cohort]:
        return iter(self.cohorts)

    def __len__(self) -> int:
        return len(self.cohorts)

    def __getitem__(self, index: int) -> Cohort:
        return self.cohorts[index]

    def __repr__(self) -> str:
        return f"<Sentence {' '.join([cohort.form for cohort in self.cohorts])!r}>"


@final
class Text:
    """Text in a stream that follows no cohort."""

    def __init__(self, text: str) -> None:
        self.text = text


@final
class Command:
    """A stream command: FLUSH, EXIT, IGNORE, RESUME, SETVAR or REMVAR with its `argument`, or NUL for that byte."""

    def __init__(self, name: str, argument: str = "") -> None:
        self.name = name
        self.argument = argument
