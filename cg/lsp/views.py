"""Puts findings, outlines and highlighting into the protocol's terms."""

import re

from lsprotocol import types
from pygls.workspace import PositionCodec

from cg.diagnostics import Place
from cg.lint import Finding
from cg.lsp.document import Document
from cg.syntax import tree
from cg.syntax.printer import show
from cg.syntax.tree import Statement

TOKEN_TYPES = {
    "keyword": "keyword",
    "comment": "comment",
    "set": "class",
    "template": "macro",
    "tag": "enumMember",
    "word": "string",
    "position": "number",
    "operator": "operator",
    "label": "function",
}
LEGEND = types.SemanticTokensLegend(list(TOKEN_TYPES.values()), [])
ENCODINGS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
NEEDLESS = ("unused-set", "redefined-set", "duplicate-rule", "dead-rule")
KINDS = {
    tree.Rule: types.SymbolKind.Function,
    tree.List: types.SymbolKind.Class,
    tree.Set: types.SymbolKind.Class,
    tree.Template: types.SymbolKind.Interface,
    tree.Section: types.SymbolKind.Namespace,
}


class Views:
    """The protocol counts columns in the client's units, which are usually UTF-16's."""

    def __init__(self, codec: PositionCodec) -> None:
        self.codec = codec
        self.encoding, self.unit = ENCODINGS.get(codec.encoding or "", ENCODINGS["utf-16"])

    def units(self, text: str) -> int:
        return len(text.encode(self.encoding, "replace")) // self.unit

    def offset(self, document: Document, position: types.Position) -> int:
        line = document.lines[position.line] if position.line < len(document.lines) else ""
        column = self.codec.position_from_client_units([line + "\n"], types.Position(0, position.character)).character
        return document.offset(position.line, min(column, len(line)))

    def position(self, document: Document, offset: int) -> types.Position:
        line, column = document.line_and_column(offset)
        return types.Position(line, self.units(document.lines[line][:column]))

    def range(self, place: Place, width: int, source: str) -> types.Range:
        """`source` is the line at `place`. With no `width`, the range is the word there."""
        line, start = max(place.line - 1, 0), max(place.column - 1, 0)
        word = re.compile(r"[^\s();]+|\S?").match(source, start)
        end = start + (width or len(word[0] if word else ""))
        return types.Range(*(types.Position(line, self.units(source[:column])) for column in (start, end)))

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        levels = types.DiagnosticSeverity
        return types.Diagnostic(
            range=self.range(finding.place, finding.width, finding.source),
            message=f"{finding.message}\n{finding.hint}".strip(),
            severity=levels.Error
            if finding.level == "error"
            else levels.Hint
            if finding.kind == "unused-set"
            else levels.Warning,
            code=finding.kind,
            source="cg",
            tags=[types.DiagnosticTag.Unnecessary] if finding.kind in NEEDLESS else None,
        )

    def outline(self, document: Document, statements: list[Statement]) -> list[types.DocumentSymbol]:
        """Sections hold what follows them, and a WITH rule its body."""
        top: list[types.DocumentSymbol] = []
        section, current = None, top
        for statement in statements:
            node = statement.node
            if isinstance(node, tree.Setting):
                continue
            start = document.offset(statement.place.line - 1, statement.place.column - 1)
            whole = types.Range(self.position(document, start), self.position(document, start + len(statement.text)))
            children = self.outline(document, list(node.body)) if isinstance(node, tree.Rule) else []
            kind = node.kind if isinstance(node, tree.Rule | tree.Section) else type(node).__name__.upper()
            name = node.name or (f"{kind} {show(node.target)}" if isinstance(node, tree.Rule) else kind)
            symbol = types.DocumentSymbol(
                name, KINDS[type(node)], whole, whole, kind if node.name else None, children=children
            )
            if isinstance(node, tree.Section):
                section, current = symbol, children
                top.append(symbol)
            else:
                current.append(symbol)
            if section:
                section.range = types.Range(section.range.start, whole.end)
        return top

    def tokens(self, document: Document, start: int, end: int) -> types.SemanticTokens:
        """Five numbers a token, its place being relative to the token before. None may span lines."""
        numbers = {role: number for number, role in enumerate(TOKEN_TYPES)}
        data: list[int] = []
        last_line = last_offset = 0
        for role, low, high in document.lexemes(start, end):
            line, column = document.line_and_column(low)
            for part in document.text[low:high].split("\n"):
                if part:
                    number = numbers["word" if role == "tag" and part[0] == '"' else role]
                    gap = document.text[last_offset if line == last_line else low - column : low]
                    data += line - last_line, self.units(gap), self.units(part), number, 0
                    last_line, last_offset = line, low
                line, column, low = line + 1, 0, low + len(part) + 1
        return types.SemanticTokens(data)
