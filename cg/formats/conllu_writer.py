"""Writes CoNLL-U, with each word's first reading."""

# Compiled by mypyc.

from typing import Final, final

from cg.formats.conllu import Source, number
from cg.model import NO_HEAD, Cohort, Reading, Sentence
from cg.tagmap.labels import TagMap

NO_ID: Final = "# sent_id = "
NO_READING: Final = Reading("", ())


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

    def fill(self, source: Source, out: list[str]) -> None:
        """The lines that were read, with the new analysis."""
        text, start = source.text, source.start
        numbers = _numbers(source.cohorts)
        for index, cohort in enumerate(source.cohorts):
            reading = _first(cohort)
            labels = self.tagmap.labels(reading)
            out.append(text[start : source.gaps[2 * index]])
            out.append(_one_line(reading.lemma))
            out.append(labels.columns)
            start = source.gaps[2 * index + 1]
            if labels.deprel or cohort.links is not None:
                head, deprel = text[start + 1 : text.find("\n", start)].split("\t")[:2]
                out.append(f"\t{_head(cohort, numbers) or head}\t{labels.deprel or deprel}")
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
            reading = _first(cohort)
            labels = self.tagmap.labels(reading)
            form, lemma, head = _one_line(cohort.word.form), _one_line(reading.lemma), _head(cohort, numbers) or "_"
            lines.append(
                f"{number(index + 1)}\t{form}\t{lemma}{labels.columns}\t{head}\t{labels.deprel or '_'}\t_\t{misc}\n"
            )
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


def _first(cohort: Cohort) -> Reading:
    return cohort.word.readings[0] if cohort.word.readings else NO_READING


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
