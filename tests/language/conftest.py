import shutil
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def tiny():
    return Path(__file__).parent / "tiny"


@pytest.fixture
def copy(tiny, tmp_path):
    """The tiny language, to be edited."""
    return Path(shutil.copytree(tiny, tmp_path / "tiny"))
