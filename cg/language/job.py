"""Tags files, from one format to another. The work comes in blocks, which other processes can take."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from io import BufferedIOBase
from typing import Any
lazy from hashlib import sha256

import cg
from cg.files import read_bytes
from cg.formats import blocks, streams, table
from cg.formats.blocks import Block
from cg.formats.stream import Outgoing, Settings
from cg.formats.windows import Windows
from cg.language import Language
from cg.language.stages import Rules, Stage, through
from cg.language.words import look_up, look_up_text
from cg.model import Cohort, Sentence


class Job:
    """A language and what to do with it. `source` is the format of the input, or None to go by each file's name."""

    def __init__(
        self,
        language: Language,
        source: str | None = None,
        target: str = "cg",
        one: bool = False,
        tiebreak: str | None = None,
        syntax: bool = False,
        trace: bool = False,
    ) -> None:
        self.language = language
        self.source = source
        self.target = target
        self.one = one or target in table.ONE_READING
        self.tiebreak = tiebreak
        self.syntax = syntax
        self.trace = trace
        self._parser = cache(table.parser)
        self._writers: dict[str, table.Write] = {}

    def format(self, file: str) -> str:
        return self.source or table.named_by(file) or "text"

    def stages(self) -> list[Stage]:
        """The stages after the lexicon, whose work depends on the format."""
        return self.language.stages(self.one, self.tiebreak, self.syntax, self.trace)[1:]

    def tag(self, stream: BufferedIOBase, file: str) -> Iterator[bytes]:
        """The output for a whole file, piece by piece."""
        format, stages = self.format(file), self.stages()
        batches: Iterator[Sequence[Outgoing]]
        if format in table.STREAMS:
            batches = self._windows(format, stream, file, stages.pop(0) if _delimits(stages) else None)
        else:
            if format == "text":
                read = self.language.tokenizer.read(blocks.decoded(stream, file))
            else:
                read = map(self._parser(format), table.cut(format, stream, file))
            batches = (self._looked_up(format, sentences) for sentences in read)
        return map(self._writer(format), through(stages, batches))

    def divisible(self, file: str) -> bool:
        """Whether the file's blocks give the same output apart as together."""
        return self.format(file) not in table.STREAMS and not self.crosses

    @cached_property
    def crosses(self) -> bool:
        return any(stage.crosses for stage in self.stages())

    def blocks(self, stream: BufferedIOBase, file: str) -> Iterator[Block]:
        format = self.format(file)
        return self._text_blocks(stream, file) if format == "text" else table.cut(format, stream, file)

    def tag_block(self, block: Block) -> bytes:
        format = self.format(block.file)
        if format == "text":
            sentences = self.language.tokenizer.sentences(block.text, block.offset)
        else:
            sentences = self._parser(format)(block)
        return b"".join(map(self._writer(format), through(self.stages(), [self._looked_up(format, sentences)])))

    def arguments(self) -> tuple[Any, ...]:
        """What makes the same job in another process."""
        return self.language, self.source, self.target, self.one, self.tiebreak, self.syntax, self.trace

    def fingerprint(self) -> str:
        """A digest of all that decides the output but the input: the options, the language's files and cg's version."""
        settings, stages = self.language.settings, self.stages()
        files = [*self.language.lexicon.files, *settings.tagmaps]
        for stage in stages:
            model = settings.models.get(stage.name)
            files += stage.grammar.files if isinstance(stage, Rules) else [model] if model else []
        contents = [sha256(read_bytes(path)).digest() for path in files]
        tokenizer = {key: value for key, value in settings.tokenizer.items() if key != "places"}
        options = (self.arguments()[1:], [stage.kind for stage in stages], tokenizer)
        return sha256(repr((cg.__version__, options, contents)).encode()).hexdigest()

    def numbering(self, file: str) -> bool:
        """Whether the output for this file has sentences that a `Counter` must number."""
        return self.target == "conllu" != self.format(file)

    def _text_blocks(self, stream: BufferedIOBase, file: str) -> Iterator[Block]:
        """Raw text, cut at the space after a sentence. Only the tokenizer can tell where one is."""
        splitter = self.language.tokenizer.splitter()
        rest, offset = "", 0
        for text in blocks.decoded(stream, file):
            rest += text
            sentences = splitter.feed(text)
            if sentences and sentences[-1].cohorts[-1].space:
                size = splitter.cohorts[0].start - offset
                yield Block(rest[:size], file, offset=offset)
                rest, offset = rest[size:], offset + size
        yield Block(rest, file, offset=offset)

    def _looked_up(self, format: str, sentences: list[Sentence]) -> list[Sentence]:
        lexicon = self.language.lexicon
        for sentence in sentences:
            if format == "text":
                look_up_text(lexicon, sentence)
            else:
                look_up(lexicon, sentence, format == "jsonl")
        return sentences

    def _windows(self, format: str, stream: BufferedIOBase, file: str, first: Stage | None) -> Iterator[list[Outgoing]]:
        """An analysed stream in the windows of the `first` grammar and with its rules applied, or else in sentences."""
        windows = first.new_engine() if isinstance(first, Rules) else Windows()
        for items in streams.reader(format, stream, file, self._settings(), self.language.warn):
            bare = [item for item in items if isinstance(item, Cohort) and not item.word.readings]
            for cohort in bare:
                cohort.word = self.language.lexicon.lookup(cohort.form, True)
            yield windows.feed(items)
        yield windows.finish()

    def _settings(self) -> Settings:
        """How analysed streams are read and written, as far as the grammars say."""
        grammars = [stage.grammar for stage in self.stages() if isinstance(stage, Rules)]
        settings = Settings()
        settings.trace = settings.removed = self.trace
        settings.dependencies = self.target not in table.STREAMS or any(each.has_dependencies for each in grammars)
        settings.relations = any(each.has_relations for each in grammars)
        if grammars:
            settings.ltr, settings.prefix = grammars[0].ltr, grammars[0].prefix
        return settings

    def _writer(self, format: str) -> table.Write:
        if format not in self._writers:
            self._writers[format] = table.writer(self.target, format, lambda: self.language.tagmap, self._settings())
        return self._writers[format]


def _delimits(stages: list[Stage]) -> bool:
    """Whether the first stage is a grammar that says where windows end."""
    if not (stages and isinstance(stages[0], Rules)):
        return False
    grammar = stages[0].grammar
    return bool(grammar.set(grammar.set_names["_S_DELIMITERS_"]).entries)
