"""The stream of `hfst-lookup` and `lookup`: a line `form TAB lemma+Tag+Tag TAB weight` for each reading."""

# Compiled by mypyc.

from typing import Final, final

from cg.formats.lines import LineReader, squeezed
from cg.formats.reader import repeated
from cg.formats.stream import Settings
from cg.formats.writer import Writer, lemma_of, parts
from cg.model import Reading, Word

HEAVIEST: Final = float((1 << 48) - 1)  # CG-3's greatest number, which stands for an infinite weight


@final
class FSTReader(LineReader):
    def opens(self, data: bytes, start: int, end: int) -> bool:
        above = data.rfind(b"\n", 0, max(start - 1, 0)) + 1
        return _analyses(data[start:end]) and not (start and _analyses(data[above:start]))

    def parse(self, data: bytes) -> None:
        offset = 0
        for block in data.split(b"\n\n"):  # most are one cohort
            known = self.cohorts.get(block)
            if known is None:
                self.offset = offset
                self._block(block)
            else:
                self.items.append(repeated(known))
            offset += len(block) + 2

    def _block(self, block: bytes) -> None:
        self.spend(len(block))
        lines = block.split(b"\n")
        start = 0
        for end in range(1, len(lines) + 1):
            if end == len(lines) or _analyses(lines[end]) != _analyses(lines[start]):
                run = [line.decode() for line in lines[start:end]]
                if not _analyses(lines[start]):
                    self.add_text("".join([line + "\n" for line in run if line.strip()]))
                elif len(run) == len(lines):
                    self.keep(block, self.cohort(self._word(run), ""))
                else:
                    self.items.append(self.cohort(self._word(run), ""))
                start = end

    def _word(self, lines: list[str]) -> Word:
        readings: list[Reading] = []
        for line in lines:
            _, analysis, *rest = [squeezed(field) for field in line.split("\t")]
            if analysis not in ("", "+?") and rest != ["+?"]:
                readings.append(self._reading(analysis, squeezed(line.partition("\t")[0]), rest))
        return Word(squeezed(lines[0].partition("\t")[0]), tuple(readings))

    def _reading(self, analysis: str, form: str, rest: list[str]) -> Reading:
        weight = [_weight(rest[0])] if rest and rest[0] else []
        found: list[Reading] = []
        for part in _compounded(analysis):
            lemma, tags = _lemma_and_tags(part)
            found.append(Reading(lemma or form, self.unlinked(tags + weight)))
        return self.chained(found, self.settings.ltr)


def _analyses(line: bytes) -> bool:
    return b"\t" in line.strip()


def _compounded(analysis: str) -> list[str]:
    """The parts of a compound. A `#` that starts the analysis or a tag, or ends the analysis, joins nothing."""
    found: list[str] = []
    start = 0
    index = analysis.find("#", 1, len(analysis) - 1)
    while index > 0:
        if index > start and analysis[index - 1] != "+":
            found.append(analysis[start:index])
            start = index + 1
        index = analysis.find("#", index + 1, len(analysis) - 1)
    return [*found, analysis[start:]]


def _lemma_and_tags(part: str) -> tuple[str, list[str]]:
    """Of a run of `+` after the lemma, only the last starts a tag, so that `C+++N` is the noun C++."""
    end = part.find("+")
    if end < 0:
        return part, []
    while part.startswith("+", end + 1):
        end += 1
    return part[:end], [tag or "_" for tag in part[end + 1 :].removesuffix("+").split("+")]


def _weight(text: str) -> str:
    try:
        weight = min(float(text.replace(",", ".")), HEAVIEST)
    except ValueError:
        weight = 0.0
    return f"<W:{weight:f}>"


@final
class FSTWriter(Writer):
    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        self.after = b"\n"

    def word(self, word: Word, gap: str) -> str:
        analyses = [self._reading(reading, word.form) for reading in word.readings] or ["+?"]
        return "".join([f"{word.form}\t{analysis}\n" for analysis in analyses]) + "\n"

    def _reading(self, reading: Reading, form: str) -> str:
        return "#".join([lemma_of(part) + self.tag_text(part, form) for part in parts(reading)[::-1]])

    def joined(self, tags: list[str]) -> str:
        return "+".join(["", *tags])
