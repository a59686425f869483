"""The Niceline stream: a line `form TAB [lemma] tags TAB [lemma] tags` for each cohort."""

# Compiled by mypyc.

from typing import final

from cg.formats.lines import LineReader, squeezed
from cg.formats.reader import repeated
from cg.formats.stream import Settings
from cg.formats.writer import Writer, lemma_of
from cg.model import Cohort, Reading, Word


@final
class NicelineReader(LineReader):
    def opens(self, data: bytes, start: int, end: int) -> bool:
        return data.find(b"\t", start, end) >= 0 and not data.startswith(b"<", start)

    def parse(self, data: bytes) -> None:
        for line in data.removesuffix(b"\n").split(b"\n"):
            known = self.cohorts.get(line)
            if known is not None:
                self.items.append(repeated(known))
            elif self.opens(line, 0, len(line)):
                self.keep(line, self._cohort(line))
            elif line.strip():
                self.add_text(line.decode() + "\n")
            self.offset += len(line) + 1

    def _cohort(self, line: bytes) -> Cohort:
        self.spend(len(line))
        form, *fields = [squeezed(field) for field in line.decode().split("\t")]
        return self.cohort(Word(form, tuple([self._reading(field, form) for field in fields if field])), "")

    def _reading(self, field: str, form: str) -> Reading:
        closer = "] " if field[0] == "[" else '" ' if field[0] == '"' else ""
        end = (field + " ").find(closer, 1) if closer else -1
        tags = field[end + 2 :] if end > 0 else field
        return Reading(field[1:end] if end > 0 else form, self.unlinked(tags.split(" ") if tags else []))


@final
class NicelineWriter(Writer):
    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        self.before = self.after = b"\n"

    def word(self, word: Word, gap: str) -> str:
        fields = [word.form]
        for reading in word.readings:
            marks = " " + " ".join(reading.trace) if reading.trace and self.settings.trace else ""
            fields.append(f"[{lemma_of(reading)}]{self.tag_text(reading, word.form)}{gap}{marks}")
        return "\t".join(fields) + "\n"
