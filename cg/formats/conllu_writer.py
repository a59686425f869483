"""Writes CoNLL-U, with each word's first reading."""

# Compiled by mypyc.

from typing import Final, cast, final

from cg.formats.conllu import Source, number
from cg.model import NO_HEAD, Cohort, Reading, Sentence, Word
from cg.tagmap.labels import Labels, TagMap

NO_ID: Final = "# sent_id = "
NO_READING: Final = Reading("", ())


@final
class Analysis:
    """`columns` runs from LEMMA to FEATS."""

    def __init__(self, reading: Reading, labels: Labels) -> None:
        self.columns = _one_line(reading.lemma) + labels.columns
        self.deprel = labels.deprel


@final
class Writer:
    """A new sentence's ID is left for `Counter`, since writers work side by side."""

    def __init__(self, tagmap: TagMap) -> None:
        self.tagmap = tagmap

    def write(self, sentences: list[Sentence]) -> bytes:
        out: list[str] = []
        for sentence in sentences:
            source = sentence.extra
            if isinstance(source, Source):
                self.fill(source, out)
            else:
                self.make([cohort for cohort in sentence.cohorts if not cohort.gone], out)
        return "".join(out).encode()

    def analysis(self, word: Word) -> Analysis:
        if word.printer is not self:
            reading = word.readings[0] if word.readings else NO_READING
            word.printed, word.printer = Analysis(reading, self.tagmap.labels(reading)), self
        return cast(Analysis, word.printed)

    def fill(self, source: Source, out: list[str]) -> None:
        """The lines that were read, with the new analysis."""
        text, start = source.text, source.start
        numbers = _numbers(source.cohorts)
        for index, cohort in enumerate(source.cohorts):
            analysis = self.analysis(cohort.word)
            out.append(text[start : source.gaps[2 * index]])
            out.append(analysis.columns)
            start = source.gaps[2 * index + 1]
            if analysis.deprel or cohort.links is not None:
                head, deprel = text[start + 1 : text.find("\n", start)].split("\t")[:2]
                out.append(f"\t{_head(cohort, numbers) or head}\t{analysis.deprel or deprel}")
                start += len(head) + len(deprel) + 2
        out.append(text[start : source.end])
        out.append("\n")

    def make(self, cohorts: list[Cohort], out: list[str]) -> None:
        """The lines of a sentence that came in another format."""
        if not cohorts:
            return
        numbers = _numbers(cohorts)
        lines: list[str] = []
        text: list[str] = []
        last = -1  # the last word of the token at hand
        for index, cohort in enumerate(cohorts):
            misc = "_"
            if index > last:
                token, last = _token(cohorts, index)
                text.append(token + " " if cohorts[last].space else token)
                misc = "_" if cohorts[last].space else "SpaceAfter=No"
                if last > index:
                    lines.append(f"{index + 1}-{last + 1}\t{token}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n")
                    misc = "_"
            analysis = self.analysis(cohort.word)
            form, head, deprel = _one_line(cohort.word.form), _head(cohort, numbers) or "_", analysis.deprel or "_"
            lines.append(f"{number(index + 1)}\t{form}\t{analysis.columns}\t{head}\t{deprel}\t_\t{misc}\n")
        out.append(f"{NO_ID}\n# text = {''.join(text).rstrip()}\n{''.join(lines)}\n")


@final
class Counter:
    """Numbers the sentences of one output."""

    def __init__(self) -> None:
        self.count = 0

    def numbered(self, data: bytes) -> bytes:
        parts = data.split(f"{NO_ID}\n".encode())
        for index in range(1, len(parts)):
            self.count += 1
            parts[index] = f"{NO_ID}{self.count}\n".encode() + parts[index]
        return b"".join(parts)


def _numbers(cohorts: list[Cohort]) -> dict[int, str]:
    """The ID of the line for each number of the dependency tree."""
    numbers = {0: "0"}
    for index, cohort in enumerate(cohorts):
        if cohort.links is not None and cohort.links.number:
            numbers[cohort.links.number] = number(index + 1)
    return numbers


def _head(cohort: Cohort, numbers: dict[int, str]) -> str:
    links = cohort.links
    return "" if links is None or links.head in (NO_HEAD, links.number) else numbers.get(links.head, "")


def _token(cohorts: list[Cohort], index: int) -> tuple[str, int]:
    """The token that starts at a cohort, and the index of its last. A tokenizer leaves both in `extra`."""
    extra = cohorts[index].extra
    if isinstance(extra, tuple) and index + extra[1] <= len(cohorts):
        return extra[0], index + extra[1] - 1
    return _one_line(cohorts[index].word.form), index


def _one_line(form: str) -> str:
    fits = form and "\t" not in form and "\n" not in form and "\r" not in form
    return form if fits else " ".join(form.split()) or "_"
