import pytest

from cg.repeats import patiently


def stalling(times):
    left = iter(range(times))

    def search(text, start, timeout):
        if next(left, None) is not None:
            raise TimeoutError
        return text[start:]

    return search


def test_one_stall_is_not_taken_for_an_endless_search():
    assert patiently(stalling(1), "word", 1) == "ord"
    with pytest.raises(TimeoutError):
        patiently(stalling(2), "word")
