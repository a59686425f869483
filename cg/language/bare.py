"""A CG-3 grammar with no lexicon, which takes its readings from an analysed stream."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from cg.diagnostics import Fault, Place, Warn, suggest
from cg.formats import table
from cg.grammar import Grammar, load
from cg.language import Language, Path, _paths, analysed, corpora
from cg.language.settings import Settings
from cg.language.stages import Rules, batched
from cg.model import Sentence, Word


def load_grammar(
    grammars: Path | Sequence[Path],
    sample: Path | None = None,
    *,
    tagmaps: Path | Sequence[Path] = (),
    warn: Warn | None = None,
    allow_external: bool = False,
) -> Bare:
    """Grammars that run one after another on analysed streams. Raw text gets its readings from the stream `sample`."""
    parts = {"grammars": _paths(grammars), "tagmap": _paths(tagmaps), "lexicon": _paths(sample or "")[0]}
    return Bare(Settings(parts=parts), warn, allow_external)


class NoLexicon:
    """Nothing is known of the tags."""

    tags = None
    categories: dict[str, list[str]] = {}


class Bare(Language):
    """`settings.lexicon` is the sample, if there is one."""

    is_bare = True
    lexicon: Any = NoLexicon()

    def grammar(self, path: str) -> Grammar:
        if path not in self._grammars:
            self._grammars[path] = load([path], None, self.warn)
        return self._grammars[path]

    @cached_property
    def words(self) -> dict[str, Word]:
        if not self.settings.lexicon:
            hint = "Give a CG or Apertium stream, or a sample of one to look the words up in (--analysed FILE)."
            raise Fault("a grammar with no lexicon needs analysed text", hint=hint)
        path = self.settings.lexicon
        format = corpora.format_of(path)
        if format not in table.STREAMS:
            raise Fault("this is no analysed stream", Place(path), "Give a CG or Apertium stream.")
        cohorts = chain.from_iterable(corpora.read(self, path, format))
        return {cohort.form: cohort.word for cohort in reversed(list(cohorts))}

    def look_up(self, sentence: Sentence) -> None:
        for cohort in sentence.cohorts:
            word = self.words.get(cohort.form) or self.words.get(cohort.form.lower())
            if word is None:
                hint = suggest(cohort.form, self.words, "Add its cohort there.")
                raise Fault(f"the analysed text has no word {cohort.form}", Place(self.settings.lexicon), hint)
            cohort.word = word if word.form == cohort.form else Word(cohort.form, word.readings, word.static)

    def read(self, text: str | Iterable[str]) -> Iterator[Sentence]:
        """The windows of an analysed stream, or the sentences of raw text with the sample's readings."""
        whole = text if isinstance(text, str) else "".join(text)
        if analysed.format_of(whole):
            yield from self.read_analysed(whole)
            return
        for sentence in self.tokenizer.sentences(whole):
            self.look_up(sentence)
            yield sentence

    def _stage(self, kind: str, path: str, trace: bool, observer: Any) -> Rules:
        stage = super()._stage(kind, path, trace, observer)
        return Commanded(kind, path, stage.grammar, stage.new_engine)


class Commanded(Rules):
    """Hands the engine the variables that the stream sets."""

    def run(self, sentences: list[Sentence]) -> list[Sentence]:
        deque(self.stream([sentences]), 0)
        return sentences

    def stream(self, batches: Iterable[list[Sentence]]) -> Iterator[list[Sentence]]:
        engine = self.new_engine()

        def announced(sentence: Sentence) -> Sentence:
            if sentence.cohorts and isinstance(sentence.cohorts[0].extra, list):
                engine.feed(sentence.cohorts[0].extra)
            return sentence

        return batched(engine.tag(map(announced, chain.from_iterable(batches))))
