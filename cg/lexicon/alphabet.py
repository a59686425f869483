"""The names that a lexicon gives to classes of letters, symbols and marks, and the text that uses them."""

import re
from unicodedata import category, decomposition, normalize

from cg.diagnostics import suggest
from cg.lexicon.spelling import BOUNDARY, EDGE, IMPOSSIBLE, is_silent
from cg.yamlfile import Node

MOST_NAMES = 4000
_BRACED = re.compile(r"\{([^{}]*)\}")
_SEAM = re.compile(r"(?<=.)#(?=\w)")


def words_of(node: Node) -> list[str]:
    """The words of a text, or of each text in a list."""
    return [word for text in node.texts() for word in normalize("NFC", text).split()]


def compositions(texts: list[str]) -> list[tuple[str, str]]:
    """Each letter and accent that compose into one character, for the accents that stand loose in `texts`."""
    accents = {letter for text in texts for letter in text if category(letter) in ("Mn", "Mc")}
    pairs = []
    for composed in map(chr, range(0xC0, 0x3100) if accents else ()):
        codes = decomposition(composed).split()
        if len(codes) == 2 and codes[0][0] != "<":
            apart = chr(int(codes[0], 16)) + chr(int(codes[1], 16))
            if apart[1] in accents and normalize("NFC", apart) == composed:
                pairs.append((apart, composed))
    return pairs


class Alphabet:
    def __init__(self, symbols: list[Node], marks: list[Node], letters: list[tuple[Node, Node]]) -> None:
        self.codes: dict[str, str] = {}
        self.classes: dict[str, list[str]] = {}
        for nodes, first in ((marks, BOUNDARY), (symbols, IMPOSSIBLE)):
            for node in nodes:
                for name in words_of(node):
                    self._check_new(name, node)
                    self.codes[name] = chr(ord(first) + len(self.codes) + 1)
        names = "".join(f"|{re.escape(name)}" for name in sorted(self.codes, key=len, reverse=True))
        self._piece = re.compile(rf"\\.|\{{[^{{}}]*\}}{names}|.")
        for key, members in letters:
            self._check_new(key.text(), key)
            groups = [self.classes.get(word) or [self.encode(word, members)] for word in words_of(members)]
            self.classes[key.text()] = [member for group in groups for member in group]
            if not groups or "" in self.classes[key.text()]:
                raise key.fault(f"the class `{key.text()}` needs letters, and cannot hold 0")

    def _check_new(self, name: str, node: Node) -> None:
        if not re.fullmatch(r"\w+", name) or not name[0].isupper():
            raise node.fault(f"`{name}` cannot be a name", "A name starts with a capital and has letters and digits.")
        if name in self.codes or name in self.classes or name in ("Any", "Edge"):
            raise node.fault(f"the name `{name}` is already taken")
        if len(self.codes) >= MOST_NAMES:
            raise node.fault(f"there are more than {MOST_NAMES} symbols and marks")

    def encode(self, word: str, node: Node) -> str:
        """A word of an ending or a rule."""
        letters = []
        for piece in [] if word == "0" else self._piece.findall(word):
            if piece in self.codes or (piece[0] == "{" and len(piece) > 1):
                letters.append(self._code(piece.strip("{}"), node))
            elif piece.isupper() and len(piece) == 1:
                hint = f"Declare it under letters, symbols or marks, or write \\{piece} for a real capital."
                known = [*self.codes, *self.classes, "Any", "Edge"]
                raise node.fault(
                    f"`{word}` is not a class, symbol or mark that can stand here", suggest(word, known, hint)
                )
            else:
                letters.append(BOUNDARY if piece == "+" else piece[-1])
        return "".join(letters)

    def encode_stem(self, text: str, node: Node) -> str:
        if "{" in text:
            text = _BRACED.sub(lambda found: self._code(found[1], node), text)
        return _SEAM.sub(EDGE, text) if "#" in text else text

    def _code(self, name: str, node: Node) -> str:
        if name not in self.codes:
            hint = suggest(name, self.codes, "Declare it under symbols or marks.")
            raise node.fault(f"there is no symbol or mark `{name}`", hint)
        return self.codes[name]

    def silent(self) -> list[str]:
        return [BOUNDARY, *filter(is_silent, self.codes.values())]

    def legend(self) -> dict[int, str]:
        """A table for `str.translate` that shows encoded text to the user."""
        named = {ord(code): f"{{{name}}}" for name, code in self.codes.items()}
        return {**named, ord(BOUNDARY): "+", ord(EDGE): "#", ord(IMPOSSIBLE): "*"}
