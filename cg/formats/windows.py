"""Groups the cohorts of an analysed stream into sentences, where no grammar says how."""

from cg.formats.stream import Incoming, Outgoing
from cg.model import Cohort, Sentence

MOST_WORDS = 500
ENDS = ".!?।॥。！？؟"


class Windows:
    """A sentence ends at an empty line or a command. Until the first empty line, `. ! ?` end one too."""

    def __init__(self) -> None:
        self.cohorts: list[Cohort] = []
        self.spaced = False  # an empty line has come, so the stream marks its own ends

    def feed(self, items: list[Incoming]) -> list[Outgoing]:
        done: list[Outgoing] = []
        for item in items:
            if not isinstance(item, Cohort):
                done += [*self.finish(), item]
                continue
            self.cohorts.append(item)
            marked = item.text == "\n" or item.text.startswith("\n#") or "\n\n" in item.text
            self.spaced = self.spaced or marked
            if marked or not (self.spaced or item.form.strip(ENDS)) or len(self.cohorts) >= MOST_WORDS:
                done += self.finish()
        return done

    def finish(self) -> list[Outgoing]:
        cohorts, self.cohorts = self.cohorts, []
        return [Sentence(cohorts)] if cohorts else []
