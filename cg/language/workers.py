"""Hands the blocks of a job to other processes, on this machine or in a Dask cluster."""

import gc
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
lazy from concurrent.futures import CancelledError

from cg.diagnostics import Fault, extra_hint
from cg.formats.blocks import Block
from cg.language.job import Job

PATIENCE = 10  # seconds to wait for a scheduler
_jobs: dict[bytes, Job] = {}  # in a worker, the job at hand
_busy = threading.Lock()  # a Dask worker may have threads, and a job is not made for them


class Workers:
    """`room` is how many blocks should be under way to keep them all busy."""

    def __init__(self, job: Job, executor: Executor, count: int, fingerprint: str = "") -> None:
        self.job = job
        self.executor = executor
        self.room = 2 * count + 2
        self.order = pickle.dumps((job.arguments(), fingerprint))

    def submit(self, block: Block) -> Callable[[], bytes]:
        """Start on a block, and give what waits for its output."""
        future = self.executor.submit(_tag, self.order, block)

        def wait() -> bytes:
            data, warnings = future.result()
            for warning in warnings:
                self.job.language.warn(warning)
            return data

        return wait


@contextmanager
def local(job: Job, count: int) -> Iterator[Workers]:
    executor = ProcessPoolExecutor(count, initializer=_follow_parent, initargs=(gc.get_threshold(),))
    try:
        yield Workers(job, executor, count)
    except BrokenExecutor:
        raise Fault("a worker process died", None, "It may have run out of memory: try a lower -j.") from None
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster(job: Job, address: str) -> Iterator[Workers]:
    """The workers of the Dask scheduler at `address`. Dask gives a lost worker's blocks to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Fault("Dask is not installed", hint=extra_hint("dask")) from None
    try:
        client = Client(address, timeout=PATIENCE)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise Fault(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        count = max(1, len(client.nthreads()))  # type: ignore[no-untyped-call]
        try:
            yield Workers(job, client.get_executor(pure=False), count, job.fingerprint())  # type: ignore[no-untyped-call]
        except (KilledWorker, CancelledError) as error:
            raise Fault(f"the cluster gave up: {error}", None, "Run the command again to go on.") from None


def _tag(order: bytes, block: Block) -> tuple[bytes, list[Fault]]:
    with _busy:
        if order not in _jobs:
            arguments, fingerprint = pickle.loads(order)
            job = Job(*arguments)
            if fingerprint and fingerprint != job.fingerprint():
                raise Fault("a worker has another version of cg or of the language", None, "Give all the same.")
            _jobs.clear()
            _jobs[order] = job
        warnings: list[Fault] = []
        _jobs[order].language.warn = warnings.append
        return _jobs[order].tag_block(block), warnings


def _follow_parent(threshold: tuple[int, int, int]) -> None:
    """Collect garbage as the parent does, leave an interrupt to it, and end when it does, however that is."""

    def follow() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
    gc.set_threshold(*threshold)
