"""What the server does on each message of the protocol."""

import os

from lsprotocol import types

from cg.lsp.server import Server
from cg.lsp.symbols import Symbol, Symbols
from cg.lsp.views import LEGEND
from cg.syntax.tags import unescape

AtPosition = types.DefinitionParams | types.ReferenceParams | types.HoverParams
COMPLETION_KINDS = {
    "set": types.CompletionItemKind.Class,
    "tag": types.CompletionItemKind.EnumMember,
    "template": types.CompletionItemKind.Interface,
    "keyword": types.CompletionItemKind.Keyword,
}

server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    server.changed(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def edited(params: types.DidChangeTextDocumentParams) -> None:
    server.changed(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def saved(params: types.DidSaveTextDocumentParams) -> None:
    server.changed(params.text_document.uri, saved=True)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: types.DidCloseTextDocumentParams) -> None:
    server.changed(params.text_document.uri, is_open=False)


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
async def definition(params: types.DefinitionParams) -> list[types.Location]:
    symbols, symbol = await _symbol(params)
    if symbols is None or symbol is None:
        return []
    file = os.path.join(os.path.dirname(server.documents[params.text_document.uri].path), unescape(symbol.name))
    if symbol.role == "word" and os.path.isfile(file):
        return [types.Location(server.uri(file), types.Range(types.Position(0, 0), types.Position(0, 0)))]
    return server.locations([spot for spot in symbols.spots(symbol) if spot.defines])


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
async def references(params: types.ReferenceParams) -> list[types.Location]:
    symbols, symbol = await _symbol(params)
    spots = symbols.spots(symbol) if symbols and symbol else []
    return server.locations([spot for spot in spots if params.context.include_declaration or not spot.defines])


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def hover(params: types.HoverParams) -> types.Hover | None:
    symbols, symbol = await _symbol(params)
    text = symbols.describe(symbol) if symbols and symbol else ""
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["(", "/"]))
async def completion(params: types.CompletionParams) -> list[types.CompletionItem]:
    if (document := server.grammar(params.text_document.uri)) is None:
        return []
    views = server.views
    start, wanted = document.wanted(views.offset(document, params.position))
    symbols = await server.symbols(params.text_document.uri, current=False)
    if "NAME" in wanted:
        start += symbols.settled(document.text[start : views.offset(document, params.position)])
    typed = types.Range(views.position(document, start), params.position)
    return [
        types.CompletionItem(name, kind=COMPLETION_KINDS[role], text_edit=types.TextEdit(typed, name))
        for role, name in symbols.completions(wanted)
    ]


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    document = server.grammar(params.text_document.uri)
    return server.views.outline(document, document.statements) if document else []


@server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, LEGEND)
def all_tokens(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
    document = server.grammar(params.text_document.uri)
    return server.views.tokens(document, 0, len(document.text)) if document else None


@server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, LEGEND)
def some_tokens(params: types.SemanticTokensRangeParams) -> types.SemanticTokens | None:
    if (document := server.grammar(params.text_document.uri)) is None:
        return None
    views = server.views
    return views.tokens(document, views.offset(document, params.range.start), views.offset(document, params.range.end))


async def _symbol(params: AtPosition) -> tuple[Symbols | None, Symbol | None]:
    if (document := server.grammar(params.text_document.uri)) is None:
        return None, None
    symbols = await server.symbols(params.text_document.uri)
    return symbols, symbols.at(document, server.views.offset(document, params.position))
