"""A language: its tokenizer, lexicon, grammars and tie-breaker, wired together. Each is loaded when first used."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any
lazy import warnings
lazy from copy import copy
lazy from io import BytesIO

from cg.diagnostics import Fault, Warn
from cg.language import inquiries
from cg.language.origin import remembered
from cg.language.settings import Settings, find
from cg.language.stages import Rules, Stage, batched, through, uncollected
from cg.model import Cohort, Reading, Sentence, Word
lazy from cg.engine import Engine, Options
lazy from cg.explain import Explanation
lazy from cg.explain.diff import Diff
lazy from cg.explain.testing import Results
lazy from cg.formats.blocks import between_words
lazy from cg.grammar import Grammar, load as load_grammar
lazy from cg.language.analysed import format_of, sentences as analysed_sentences
lazy from cg.language.corpora import Corpus
lazy from cg.language.words import look_up, look_up_text
lazy from cg.lexicon import Lexicon, load as load_lexicon
lazy from cg.tagmap import Labels, TagMap, load as load_tagmap
lazy from cg.tiebreak import TieBreaker, load as load_tiebreak
lazy from cg.tokenizer.sentences import Tokenizer

Path = str | os.PathLike[str]


def load(
    name: Path | None = None,
    *,
    lexicon: Path | None = None,
    grammars: Path | Sequence[Path] | None = None,
    tagmaps: Path | Sequence[Path] = (),
    warn: Warn | None = None,
    allow_external: bool = False,
) -> Language:
    """A bundled language by its code, or the one in a folder. `lexicon` and `grammars` replace its own."""
    folder, words = (None if path is None else os.fspath(path) for path in (name, lexicon))
    settings = find(folder, words, None if grammars is None else _paths(grammars), _paths(tagmaps))
    return Language(settings, warn, allow_external)


def _paths(paths: Path | Sequence[Path]) -> list[str]:
    return [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def _warn(fault: Fault) -> None:
    warnings.warn(str(fault), stacklevel=2)


class Language:
    """`warn` takes the faults that do not stop the work. By default they become Python warnings."""

    is_bare = False  # see cg.language.bare

    def __init__(self, settings: Settings, warn: Warn | None = None, allow_external: bool = False) -> None:
        self.settings = settings
        self.warn = warn or _warn
        self.allow_external = allow_external  # EXTERNAL rules may start programs
        self._grammars: dict[str, Grammar] = {}
        self._tiebreakers: dict[str, TieBreaker] = {}
        self._rules: dict[tuple[str, str, bool], Rules] = {}

    def __reduce__(self) -> tuple[type[Language], tuple[Settings]]:
        """Another process is sent only the settings, and loads the rest for itself."""
        return type(self), (self.settings.anchored(),)

    @cached_property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self.settings.lexicon)

    @property
    def tags(self) -> frozenset[str] | None:
        """All that the lexicon can give, if that is known."""
        return self.lexicon.tags

    @cached_property
    def tagmap(self) -> TagMap:
        return load_tagmap(self.settings.tagmaps)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.settings.tokenizer)

    def grammar(self, path: str) -> Grammar:
        if path not in self._grammars:
            self._grammars[path] = load_grammar([path], self.lexicon.tags)
        return self._grammars[path]

    def using(self, lexicon: Lexicon | None, grammars: dict[str, Grammar]) -> Language:
        """The language with these parts in place of those in its files: itself if it has them, or else a copy."""
        if grammars == self._grammars and lexicon is vars(self).get("lexicon"):
            return self
        other = copy(self)
        vars(other).update(vars(self), _grammars=grammars, _rules={}, **{"lexicon": lexicon} if lexicon else {})
        return other

    def tiebreaker(self, kind: str | None = None) -> TieBreaker:
        kind = kind or self.settings.tiebreak
        if kind not in self._tiebreakers:
            self._tiebreakers[kind] = load_tiebreak(kind, self.settings.models.get(kind))
        return self._tiebreakers[kind]

    def labels(self, reading: Reading) -> Labels:
        """A reading's UPOS, XPOS, features and dependency label."""
        return self.tagmap.labels(reading)

    def look_up(self, sentence: Sentence) -> None:
        """Give each cohort the readings of its form, in place of any that it has."""
        look_up(self.lexicon, sentence)

    def read(self, text: str | Iterable[str]) -> Iterator[Sentence]:
        """The sentences of raw text, with every reading of each word. It may come in pieces, as a file's lines do."""
        for sentences in self.tokenizer.read(between_words([text] if isinstance(text, str) else text)):
            for sentence in sentences:
                look_up_text(self.lexicon, sentence)
                yield sentence

    def read_analysed(self, text: str, format: str | None = None, file: str = "<text>") -> Iterator[Sentence]:
        """The windows of an analysed stream, with the readings that it gives."""
        stream = BytesIO(text.encode(errors="surrogateescape"))
        return analysed_sentences(self, stream, file, format or format_of(text) or "cg")

    def stages(
        self,
        one: bool = False,
        tiebreak: str | None = None,
        syntax: bool = False,
        trace: bool = False,
        observer: Any = None,
    ) -> list[Stage]:
        """The stages for one text, the lexicon first. Naming a `tiebreak` implies `one`."""
        settings = self.settings
        if syntax and not settings.syntax:
            raise Fault("this language has no grammar for syntax", None, "Name one with `syntax:` in language.yaml.")
        stages = [Stage("lexicon", settings.lexicon, lambda sentences: list(map(self.look_up, sentences)))]
        stages += [self._stage("grammar", path, trace, observer) for path in settings.grammars]
        stages += [self._stage("learned", path, trace, observer) for path in settings.learned]
        if one or tiebreak:
            stages.append(Stage("tiebreak", tiebreak or settings.tiebreak, self.tiebreaker(tiebreak).choose))
        return stages + [self._stage("syntax", path, trace, observer) for path in settings.syntax if syntax]

    def _stage(self, kind: str, path: str, trace: bool, observer: Any) -> Rules:
        if observer is None and (kind, path, trace) in self._rules:
            return self._rules[kind, path, trace]
        grammar, options = self.grammar(path), Options(trace)
        options.allow_external = self.allow_external
        options.print_dep = grammar.has_dependencies  # or a sentence's numbers would depend on those before it
        stage = Rules(kind, path, grammar, lambda: Engine(grammar, options, observer, lambda fault: self.warn(fault)))
        return stage if observer is not None else self._rules.setdefault((kind, path, trace), stage)

    def tag(
        self,
        text: str | Iterable[str],
        *,
        one: bool = False,
        tiebreak: str | None = None,
        syntax: bool = False,
        trace: bool = False,
    ) -> Iterator[Sentence]:
        """The sentences of raw text, with the readings that the rules leave, or with `one` reading a word."""
        return self._run(self.read(text), {"one": one, "tiebreak": tiebreak, "syntax": syntax, "trace": trace})

    def tag_words(
        self,
        sentences: Iterable[Iterable[str]],
        *,
        one: bool = False,
        tiebreak: str | None = None,
        syntax: bool = False,
        trace: bool = False,
    ) -> Iterator[Sentence]:
        """As `tag`, for sentences that are already lists of words. Each is one cohort, with its index as `extra`."""
        options = {"one": one, "tiebreak": tiebreak, "syntax": syntax, "trace": trace}
        return self._run(map(self._sentence, sentences), options)

    def _sentence(self, forms: Iterable[str]) -> Sentence:
        if isinstance(forms, str):
            raise TypeError("tag_words takes sentences that are lists of words, such as [['Dogs', 'bark']]")
        sentence = Sentence([Cohort(Word(form)) for form in forms])
        for index, cohort in enumerate(sentence.cohorts):
            cohort.extra = index
        self.look_up(sentence)
        return sentence

    def _run(self, sentences: Iterable[Sentence], options: dict[str, Any]) -> Iterator[Sentence]:
        stages = self.stages(**options)[1:]
        batches = through(stages, batched(remembered(self, options, sentences, any(one.crosses for one in stages))))
        done = (item for items in uncollected(batches) for item in items)
        return (item.adopt(item.extra) for item in done if isinstance(item, Sentence))

    def why(
        self, text: str, word: str | int | None = None, rule: str | int | None = None, **options: Any
    ) -> list[Explanation]:
        """Explain each sentence, or a `word`, or why a `rule` did not fire. The `options` are those of `tag`."""
        return inquiries.why(self, list(self.read(text)), options, word, rule)

    def test(self, *files: Path) -> Results:
        """Run the examples beside the rules and in the language's test files, or else those in `files`."""
        return inquiries.test(self, _paths(files))

    def diff(
        self, old: Language, *corpus: Path, analysed: Path | None = None, column: str = "", **options: Any
    ) -> Diff:
        """What this version does differently from `old`. With `analysed`, the corpus holds its right readings."""
        return inquiries.diff(old, self, _corpus(corpus, analysed), options, column)

    def score_rules(self, *corpus: Path, analysed: Path | None = None, column: str = "") -> dict[str, Any]:
        """What `cg eval --rules --json` prints."""
        return inquiries.score_rules(self, _corpus(corpus, analysed), column)


def _corpus(paths: Sequence[Path], analysed: Path | None) -> Corpus:
    return Corpus(_paths(paths), None, None if analysed is None else os.fspath(analysed))
