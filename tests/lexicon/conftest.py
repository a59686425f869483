import pytest

from cg.cli import call
from cg.lexicon import from_text


@pytest.fixture
def look():
    """The readings of a word in a lexicon given as text."""
    return lambda text, word, initial=False: [str(read) for read in from_text(text).lookup(word, initial).readings]


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs a command line in an empty folder, and gives its exit code, output and messages."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (call([str(argument) for argument in arguments]), *capfd.readouterr())
