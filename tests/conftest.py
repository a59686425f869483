"""Fixtures for every test: a private cache, the `cg` command, and the reference data."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

import cg as package

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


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
