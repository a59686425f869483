"""Keeps a bench in a process of its own, so that a grammar that never ends can be stopped."""

import gc
import multiprocessing
import signal
import threading
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from typing import Any

from cg.diagnostics import Fault, Place
from cg.language.corpora import Corpus
from cg.workbench.bench import Answer, Bench
from cg.workbench.drafts import marks
from cg.workbench.project import Project

IDLE = 2  # seconds
MOST_UNCOLLECTED = 25  # questions


class Worker:
    """Answers one question at a time, each within `patience` seconds."""

    def __init__(self, project: Project, corpus: Corpus | None, patience: float) -> None:
        self.arguments = project, corpus
        self.patience = patience
        self.lock = threading.Lock()
        self._start()

    def ask(self, question: str, arguments: dict[str, Any]) -> Answer:
        with self.lock:
            message = "the work ended with no answer, perhaps for lack of memory"
            with suppress(EOFError, OSError):
                self.pipe.send((question, arguments))
                if self.pipe.poll(self.patience):
                    answer: Answer = self.pipe.recv()
                    return answer
                message = f"stopped after {self.patience:g} seconds"
            self.process.kill()
            self.process.join()
            self._start()
            hint = "A rule or a regular expression may never end. If the work is only large, raise --patience."
            return {"faults": marks(Fault(message, hint=hint))}

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, *self.arguments), daemon=True)
        self.process.start()
        theirs.close()


def _serve(pipe: Connection, project: Project, corpus: Corpus | None) -> None:
    """Garbage is collected when nobody waits, unless the questions never pause."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    bench = Bench(project, corpus)
    with suppress(EOFError, BrokenPipeError):
        for answered in count(1):
            pipe.send(_answer(bench, *pipe.recv()))
            if answered % MOST_UNCOLLECTED == 0 or not pipe.poll(IDLE):
                gc.collect()


def _answer(bench: Bench, question: str, arguments: dict[str, Any]) -> Answer:
    try:
        answer: Answer = getattr(bench, question)(**arguments)
    except Fault as fault:
        return {"faults": marks(fault)}
    except OSError as error:
        return {"faults": marks(Fault(error.strerror or str(error), Place(error.filename or "")))}
    return answer
