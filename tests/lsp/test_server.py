"""Drives `cg lsp` through pygls's client, as an editor would."""

import asyncio
import os
import sys
from pathlib import Path

import pytest

import cg

types = pytest.importorskip("lsprotocol.types")
LanguageClient = pytest.importorskip("pygls.lsp.client").LanguageClient

LEXICON = "words:\n  the: [DET]\n  can: [N SG, V PRES]\n  odd: [A]\n"
SETS = "LIST NOUN = N ;\nLIST VERB = (V PRES) ;\nSET OPEN = NOUN OR VERB ;\nTEMPLATE after = -1 DET ;\n"
RULES = """INCLUDE sets.cg3 ;
SECTION main ;
# NOUN in a comment
"<😀>" SELECT:first NOUN IF (T:after) (1 A/VERB) ;
REMOVE $$OPEN IF (NOT 1C (N)) ;
"""


class Editor:
    def __init__(self, folder):
        self.folder, self.texts, self.versions, self.diagnostics = folder, {}, {}, {}
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("test", "1")
        self.news = asyncio.Event()

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def take(params):
            self.diagnostics[params.uri] = params
            self.news.set()

        environment = {**os.environ, "PYTHONPATH": str(Path(cg.__file__).parent.parent)}
        self.run(self.client.start_io(sys.executable, "-P", "-m", "cg", "lsp", env=environment))
        self.capabilities = self.ask("initialize", types.InitializeParams(types.ClientCapabilities())).capabilities

    def run(self, coroutine):
        return self.loop.run_until_complete(asyncio.wait_for(coroutine, 60))

    def ask(self, method, params):
        return self.run(getattr(self.client, f"{method}_async")(params))

    def tell(self, method, params):
        async def send():
            getattr(self.client, f"text_document_did_{method}")(params)

        self.run(send())

    def uri(self, name):
        return (self.folder / name).as_uri()

    def type(self, name, text=None):
        """Open a file or replace its text, and give its diagnostics."""
        uri = self.uri(name)
        self.texts[name] = text = (self.folder / name).read_text("utf-8") if text is None else text
        self.versions[uri] = version = self.versions.get(uri, 0) + 1
        if version == 1:
            self.tell("open", types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "cg3", version, text)))
        else:
            change = types.TextDocumentContentChangeWholeDocument(text)
            self.tell(
                "change",
                types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(version, uri), [change]),
            )
        while uri not in self.diagnostics or self.diagnostics[uri].version != version:
            self.news.clear()
            self.run(self.news.wait())
        return self.marks(name)

    def marks(self, name):
        self.ask("text_document_document_symbol", types.DocumentSymbolParams(self.document(name)))  # lets all news in
        return [(mark.code, *span(mark.range)) for mark in self.diagnostics[self.uri(name)].diagnostics]

    def document(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def after(self, name, words):
        """The document, and the position at the end of the first `words` in it."""
        before = self.texts[name][: self.texts[name].index(words) + len(words)].split("\n")
        position = types.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)
        return {"text_document": self.document(name), "position": position}

    def close_all(self):
        for uri in self.versions:
            self.tell("close", types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri)))
        self.versions.clear()

    def stop(self):
        async def leave():
            await self.client.shutdown_async(None)
            self.client.exit(None)
            await self.client.stop()

        self.run(leave())
        self.loop.close()


def span(where):
    return where.start.line, where.start.character, where.end.character


def places(locations):
    return [(location.uri.rpartition("/")[2], *span(location.range)) for location in locations]


@pytest.fixture(scope="module")
def running():
    editor = Editor(None)
    yield editor
    editor.stop()


@pytest.fixture
def editor(running, tmp_path):
    files = {"language.yaml": "lexicon: words.yaml\ngrammars: rules.cg3\n", "words.yaml": LEXICON}
    for name, text in {**files, "sets.cg3": SETS, "rules.cg3": RULES}.items():
        (tmp_path / name).write_text(text, "utf-8")
    running.folder = tmp_path
    yield running
    running.close_all()


def test_diagnostics_follow_the_unsaved_text(editor):
    assert editor.type("rules.cg3") == []
    broken = RULES.replace("first NOUN", "first NOUM").replace("REMOVE", "REMOV").replace("\n", "\r\n")
    assert editor.type("rules.cg3", broken) == [("grammar", 3, 20, 24), ("syntax", 4, 0, 5)]
    assert "Did you mean NOUN" in editor.diagnostics[editor.uri("rules.cg3")].diagnostics[0].message
    assert editor.type("rules.cg3", RULES + "SELECT N IF (1 V) (NOT 1 V) ;") == [("contradictory-rule", 5, 0, 6)]
    assert editor.type("rules.cg3", RULES) == []


def test_an_edit_to_the_lexicon_or_an_included_file_reaches_the_rules(editor):
    assert editor.type("rules.cg3") == editor.type("sets.cg3") == editor.type("words.yaml") == []
    assert editor.type("words.yaml", LEXICON + "  the: [PRON]\n") == [("lexicon", 4, 2, 6)]
    assert editor.marks("rules.cg3") == []
    assert editor.type("words.yaml", LEXICON.replace("[A]", "[ADJ]")) == []
    assert editor.marks("rules.cg3") == [("grammar", 3, 41, 47)]
    editor.type("words.yaml", LEXICON)
    assert editor.type("sets.cg3", SETS.replace("OPEN", "WIDE")) == [("unused-set", 2, 4, 8)]
    assert [mark[:2] for mark in editor.marks("rules.cg3")] == [("grammar", 4)]


def test_a_part_of_a_grammar_without_a_language_is_checked_within_the_whole(editor):
    (editor.folder / "language.yaml").unlink()
    (editor.folder / "rules.cg3").write_text("LIST N = n ;\nINCLUDE part.cg3 ;\n")
    (editor.folder / "part.cg3").touch()
    assert editor.type("part.cg3", "SELECT N IF (1 V) ;") == [("grammar", 0, 15, 16)]
    assert editor.type("part.cg3", "SELECT N IF (1 (v)) ;") == []


def test_a_lexicon_by_itself(editor):
    (editor.folder / "language.yaml").unlink()
    assert [mark[:2] for mark in editor.type("other.yaml", "words:\n  a: [X]\nstem: {}\n")] == [("lexicon", 2)]
    assert editor.type("ci.yaml", "jobs: {}\n") == []


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("first NO", [("sets.cg3", 0, 5, 9)]),
        ("A/VE", [("sets.cg3", 1, 5, 9)]),
        ("$$OPEN", [("sets.cg3", 2, 4, 8)]),
        ("T:af", [("sets.cg3", 3, 9, 14)]),
        ("sets.c", [("sets.cg3", 0, 0, 0)]),
        ("# NO", []),
    ],
)
def test_definition(editor, words, expected):
    editor.type("rules.cg3")
    params = types.DefinitionParams(**editor.after("rules.cg3", words))
    assert places(editor.ask("text_document_definition", params)) == expected


def test_references(editor):
    editor.type("sets.cg3")

    def references(words, declared):
        params = types.ReferenceParams(types.ReferenceContext(declared), **editor.after("sets.cg3", words))
        return places(editor.ask("text_document_references", params))

    assert references("LIST NO", False) == [("sets.cg3", 2, 11, 15), ("rules.cg3", 3, 20, 24)]
    assert references("LIST VE", True) == [("sets.cg3", 1, 5, 9), ("sets.cg3", 2, 19, 23), ("rules.cg3", 3, 43, 47)]
    assert references("NOUN = N", True) == [("sets.cg3", 0, 12, 13), ("rules.cg3", 4, 26, 27)]


def test_hover_shows_the_members(editor):
    editor.type("rules.cg3")
    hover = editor.ask("text_document_hover", types.HoverParams(**editor.after("rules.cg3", "$$OP")))
    assert hover.contents.value == "```cg3\nSET OPEN = NOUN OR VERB ;\n```\n\nMembers:\n\n```cg3\nN (V PRES)\n```"


@pytest.mark.parametrize(
    ("typed", "offered", "withheld", "replaced"),
    [
        ("SEL", "SELECT", "NOUN", 3),
        ("SELECT ", "UNSAFE", "LINK", 0),
        ("SELECT NOUN IF\n (1 $$VE", "VERB", "SELECT", 2),
        ("SELECT NOUN IF (1 A/D", "DET", "BARRIER", 1),
        ("SELECT NOUN IF (1 (", "PRES", "NOUN", 0),
        ("SELECT NOUN IF (*1 VERB B", "BARRIER", "VERB", 1),
        ("SELECT NOUN IF (", "T:after", "DET", 0),
        ("WITH NOUN {\n  MA", "MAP", "DET", 2),
    ],
)
def test_completion_offers_what_can_stand_there(editor, typed, offered, withheld, replaced):
    editor.type("rules.cg3", f"{RULES}\n\n{typed}\nREMOVE A ;")
    items = editor.ask("text_document_completion", types.CompletionParams(**editor.after("rules.cg3", f"\n\n{typed}")))
    edits = {item.label: item.text_edit.range for item in items}
    assert withheld not in edits
    assert edits[offered].end.character - edits[offered].start.character == replaced


def test_outline(editor):
    editor.type("rules.cg3", "LIST X = N ;\n" + RULES)
    listed, section = editor.ask(
        "text_document_document_symbol", types.DocumentSymbolParams(editor.document("rules.cg3"))
    )
    assert (listed.name, section.name, section.range.end.line) == ("X", "main", 5)
    assert [(child.name, child.detail) for child in section.children] == [("first", "SELECT"), ("REMOVE $$OPEN", None)]


def test_highlighting_goes_on_past_a_broken_rule(editor):
    editor.type("rules.cg3", 'SELECT A (1 ???\n/* a\nb */ "<😀>" MAP:n (@x) IF IF (-1* A - B) ; # c')
    data = editor.ask(
        "text_document_semantic_tokens_full", types.SemanticTokensParams(editor.document("rules.cg3"))
    ).data
    names = editor.capabilities.semantic_tokens_provider.legend.token_types
    lines = [line.encode("utf-16-le") for line in editor.texts["rules.cg3"].split("\n")]
    found, line, column = [], 0, 0
    for down, right, width, number, _ in zip(*[iter(data)] * 5, strict=True):
        line, column = line + down, right if down else column + right
        found.append(f"{lines[line][2 * column : 2 * (column + width)].decode('utf-16-le')}={names[number]}")
    assert " ".join(found) == (
        'SELECT=keyword A=class 1=number ???=class /* a=comment b */=comment "<😀>"=string MAP=keyword :n=function '
        "@x=enumMember IF=class IF=keyword -1*=number A=class -=operator B=class # c=comment"
    )
    first_line = types.Range(types.Position(0, 0), types.Position(0, 15))
    params = types.SemanticTokensRangeParams(editor.document("rules.cg3"), first_line)
    assert list(editor.ask("text_document_semantic_tokens_range", params).data) == list(data[:20])
