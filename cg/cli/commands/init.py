"""Start a language: a small working one, or a copy of another.

examples:
  cg init mylanguage
  cg init myfinnish --from fi
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from cg.diagnostics import Fault, Place
from cg.files import write_atomically
from cg.language.settings import FILE, Settings, find

STARTER = Path(__file__).parent.parent / "starter"


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument("--from", dest="source", metavar="LANGUAGE", help="copy a bundled code or a folder")


def main(options: Namespace) -> int:
    files = _contents(find(options.source or str(STARTER)))
    paths = {Path(options.folder, name): files[name] for name in sorted(files, key=lambda name: name == FILE)}
    for path in paths:
        if os.path.lexists(path):
            raise Fault("this file exists, so nothing was written", Place(str(path)), "Choose another folder.")
    for path, data in paths.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(str(path), data)
    print(f"Wrote a language to {options.folder}. Use it with -l, or from inside that folder.", file=sys.stderr)
    return 0


def _contents(settings: Settings) -> dict[str, bytes]:
    """The language's files by their new names. A lexicon that lies elsewhere moves into the folder `lexicon`."""
    files = _folder(Path(settings.folder), "")
    words = Path(os.path.relpath(os.path.dirname(settings.lexicon) or ".", settings.folder)).as_posix()
    if words.startswith("..") and f"{words}/".encode() in files[FILE]:
        files = {
            name: data.replace(f"{words}/".encode(), b"lexicon/") if name.endswith(".yaml") else data
            for name, data in files.items()
        }
        files |= _folder(Path(settings.lexicon).parent, "lexicon/")
    return files


def _folder(folder: Path, prefix: str) -> dict[str, bytes]:
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".py")
    kept = (name for name in names if not any(part.startswith((".", "__")) for part in name.parts))
    return {prefix + name.as_posix(): (folder / name).read_bytes() for name in kept}
