"""What a tagged sentence keeps so that it can be explained later."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from cg.diagnostics import Fault
from cg.model import Cohort, Reading, Sentence, Word
lazy from cg.explain import Explanation, stages
lazy from cg.explain.recorder import explain
lazy from cg.explain.steps import singles
lazy from cg.language import Language

REACH = 8  # sentences kept on each side for a grammar that looks across them


class Origin:
    """The `extra` of a sentence from `tag` or `tag_words`: its words before any rule, and how they were tagged."""

    __slots__ = ("after", "before", "language", "marks", "options", "words")

    def __init__(self, language: Language, options: dict[str, Any], sentence: Sentence) -> None:
        self.language = language
        self.options = options
        self.words = [cohort.word for cohort in sentence.cohorts]
        self.marks = [(cohort.links, cohort.extra) for cohort in sentence.cohorts] if language.is_bare else ()
        self.before: tuple[Origin, ...] = ()
        self.after: tuple[Origin, ...] = ()

    def sentence(self) -> Sentence:
        sentence = Sentence([Cohort(word) for word in self.words])
        for cohort, marks in zip(sentence.cohorts, self.marks, strict=False):
            cohort.links, cohort.extra = marks
        return sentence

    def why(self, cohort: Cohort, reading: Reading | None, rule: str | int | None) -> Explanation:
        """Tag the sentence again, and explain one of its words."""
        sentences = [origin.sentence() for origin in (*self.before, self, *self.after)]
        options = self.options | {"trace": False}
        explanation = explain(self.language, sentences, options, rule)[len(self.before)]
        board, prefix = explanation.at(), stages.prefix(stages.grammars(self.language, options))
        word = board.order[cohort.index] if cohort.index < len(board.order) else None
        if word is None or set(board.words[word].readings) != set(map(str, singles(cohort.word, prefix))):
            message = f"the readings of “{cohort.form}” do not follow from the sentences near it"
            raise Fault(message, hint="Ask the language's why() about the whole text.")
        return explanation.about([word], str(singles(Word("", (reading,)), prefix)[0]) if reading else "")


def remembered(
    language: Language, options: dict[str, Any], sentences: Iterable[Sentence], crosses: bool
) -> Iterator[Sentence]:
    """Neighbours are kept as copies that have none of their own, so that one sentence never holds a whole text."""
    recent: deque[tuple[Origin, Origin]] = deque(maxlen=REACH)
    for sentence in sentences:
        sentence.extra = origin = Origin(language, options, sentence)
        if crosses:
            copy = Origin(language, options, sentence)
            origin.before = tuple(earlier for _, earlier in recent)
            for earlier, _ in recent:
                earlier.after += (copy,)
            recent.append((origin, copy))
        yield sentence
