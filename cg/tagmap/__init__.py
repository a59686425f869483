"""Maps a language's own tags to the columns of CoNLL-U, and fine tags to coarse ones."""

import os

from cg.cache import cached
from cg.files import Sources
from cg.tagmap.labels import UPOS, XPOS, Labels, Line, TagMap, is_feature
lazy from cg.tagmap.reader import read

__all__ = ["UPOS", "XPOS", "Labels", "Line", "TagMap", "is_feature", "load"]


def load(paths: list[str]) -> TagMap:
    """The maps in these files as one, where an earlier file's lines come first."""

    def build(sources: Sources) -> tuple[dict[str, list[Line]], dict[str, str]]:
        return read(paths, sources)

    return (
        TagMap(*cached(f"tagmap {[*map(os.path.abspath, paths)]} {paths}", ("tagmap",), build)) if paths else TagMap()
    )
