"""Runs a job over its inputs, here or with workers, and gives the output in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from io import BufferedIOBase, BytesIO

from cg.diagnostics import Fault
from cg.formats import blocks
from cg.language.job import Job
lazy from cg.formats.conllu_writer import Counter
lazy from cg.language.workers import Workers

TEXT = "<text>"


class Flow:
    """The output of `files`, to be taken with `output` for each in turn. The file named `TEXT` holds `text`.

    `advance` is told how many bytes are read.
    """

    def __init__(
        self,
        job: Job,
        files: list[str],
        workers: Workers | None = None,
        advance: Callable[[int], None] = lambda size: None,
        text: bytes = b"",
    ) -> None:
        self.job = job
        self.workers = workers
        self.advance = advance
        self.text = text
        self.pieces = self._pieces(files)

    def output(self, files: Iterable[str]) -> Iterator[bytes]:
        """The output of the next files, as one."""
        counter = None
        for file in files:
            pieces = iter(self.pieces.__next__, None)
            if self.job.numbering(file):
                counter = counter or Counter()
                pieces = map(counter.numbered, pieces)
            yield from pieces

    def _pieces(self, files: list[str]) -> Iterator[bytes | None]:
        """Each file's output, and then None. Workers go on to the next file while this one's last blocks are done."""
        room = self.workers.room if self.workers else 0
        under_way: deque[Callable[[], bytes | None]] = deque()
        started = self._started(files)
        while True:
            try:
                under_way.append(next(started))
            except (StopIteration, Fault, OSError) as end:
                yield from (wait() for wait in under_way)  # what came before any bad input is good
                if isinstance(end, StopIteration):
                    return
                raise
            while len(under_way) > room:
                yield under_way.popleft()()

    def _started(self, files: list[str]) -> Iterator[Callable[[], bytes | None]]:
        for file in files:
            with BytesIO(self.text) if file == TEXT else blocks.opened(file) as raw:
                stream = Counted(raw, self.advance)
                if self.workers and self.job.divisible(file):
                    yield from map(self.workers.submit, self.job.blocks(stream, file))
                else:
                    yield from map(_ready, self.job.tag(stream, file))
            yield _ready(None)


def _ready(data: bytes | None) -> Callable[[], bytes | None]:
    return lambda: data


class Counted(BufferedIOBase):
    """A stream that tells `advance` how much is read."""

    def __init__(self, stream: BufferedIOBase, advance: Callable[[int], None]) -> None:
        self.stream = stream
        self.advance = advance

    def read1(self, size: int = -1, /) -> bytes:
        data = self.stream.read1(size)
        self.advance(len(data))
        return data
