"""Fixtures for every test: a private cache, the `cg` command, and the reference data."""

import io
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import cg as package

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
signal.signal(signal.SIGINT, signal.default_int_handler)  # in a background job, commands would inherit "ignore"


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["CG_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def cg():
    """Runs the command of the package under test: `cg("tag", stdin="Hello.").stdout`."""

    def run(*arguments, stdin="", cwd=None, env=None):
        command = [sys.executable, "-P", "-m", "cg", *map(str, arguments)]
        environment = {**os.environ, "PYTHONPATH": str(Path(package.__file__).parent.parent), **(env or {})}
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        done = subprocess.run(command, input=data, capture_output=True, cwd=cwd, env=environment, timeout=300)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    return run


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data is not at ../shared")
    return folder


@pytest.fixture(scope="session")
def apply():
    """Runs a grammar's text over a CG stream in this process, and gives the output. Keywords are engine options."""
    from cg import grammar as grammars
    from cg.cli import standin
    from cg.engine import Engine, Options
    from cg.formats import streams

    def run(rules, stream, tags=None, warn=None, **options):
        grammar, chosen = grammars.from_text(rules, tags=tags), Options()
        for name, value in options.items():
            setattr(chosen, name, value)
        settings = standin.settings_for(grammar, chosen)
        engine, writer = Engine(grammar, chosen, warn=warn), streams.writer("cg", settings)
        batches = streams.reader("cg", io.BytesIO(stream.encode()), "<input>", settings)
        return b"".join(
            [*(writer.write(engine.feed(batch)) for batch in batches), writer.write(engine.finish())]
        ).decode()

    return run


@pytest.fixture(scope="session")
def vislcg3(tmp_path_factory):
    """Runs a grammar's text over a CG stream with CG-3 itself."""
    if not shutil.which("vislcg3"):
        pytest.skip("vislcg3 is not installed")
    path = tmp_path_factory.mktemp("peer") / "grammar.cg3"

    def run(rules, stream):
        path.write_text(rules, encoding="utf-8")
        done = subprocess.run(["vislcg3", "-g", path], input=stream.encode(), capture_output=True, timeout=60)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run
