"""The server: follows the open files and checks them as they change."""

import asyncio
import os

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path

import cg
from cg.files import read_text
from cg.lsp.document import Document
from cg.lsp.project import GRAMMARS, YAML, Checker, Report, Texts, project_of
from cg.lsp.symbols import Spot, Symbols
from cg.lsp.views import Views

PAUSE = 0.1  # seconds without a change before the files are checked


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls applies a partial change by lines that also end at form feeds and U+2028.
        super().__init__("cg", cg.__version__, types.TextDocumentSyncKind.Full)
        self.documents: dict[str, Document] = {}  # by URI
        self.reports: dict[str, Report] = {}  # by the path of an open file
        self.published: list[str] = []  # the URIs that have diagnostics
        self.checker = Checker()
        self.changes = 0
        self.lexicons_are_stale = False
        self.checking: asyncio.Task[None] | None = None

    @property
    def views(self) -> Views:
        return Views(self.workspace.position_codec)

    def changed(self, uri: str, is_open: bool = True, saved: bool = False) -> None:
        source = self.workspace.get_text_document(uri)
        path = os.path.abspath(source.path)
        self.documents.pop(uri, None)
        if is_open and (path.endswith(GRAMMARS + YAML) or source.language_id in ("cg", "cg3")):
            self.documents[uri] = Document(path, source.source.replace("\r\n", "\n").replace("\r", "\n"))
        self.lexicons_are_stale |= saved or path.endswith(YAML)
        self.changes += 1
        if self.checking is None or self.checking.done():
            self.checking = asyncio.ensure_future(self._check_until_current())

    async def symbols(self, uri: str, current: bool = True) -> Symbols:
        """Waits for the check under way, unless the last one will do."""
        path = self.documents[uri].path
        if self.checking and (current or path not in self.reports):
            await asyncio.shield(self.checking)
        return Symbols(self.reports[path], path)

    def grammar(self, uri: str) -> Document | None:
        document = self.documents.get(uri)
        return None if document is None or document.path.endswith(YAML) else document

    def uri(self, file: str) -> str:
        """An open file's own URI, since clients differ in how they spell one."""
        path = os.path.abspath(file)
        return next(
            (uri for uri, document in self.documents.items() if document.path == path), from_fs_path(path) or ""
        )

    def locations(self, spots: list[Spot]) -> list[types.Location]:
        uris = {file: self.uri(file) for file in {spot.place.file for spot in spots}}
        lines = {file: (self.documents.get(uri) or Document(file, read_text(file))).lines for file, uri in uris.items()}
        views = self.views
        return [
            types.Location(
                uris[place.file], views.range(place, width, "".join(lines[place.file][place.line - 1 : place.line]))
            )
            for place, width, _ in spots
        ]

    async def _check_until_current(self) -> None:
        checked = -1
        while checked != self.changes:
            checked = self.changes
            await asyncio.sleep(PAUSE)
            if checked != self.changes:
                continue
            if self.lexicons_are_stale:
                self.checker, self.lexicons_are_stale = Checker(), False
            texts = {document.path: document.text for document in self.documents.values()}
            self.reports = await asyncio.to_thread(self._reports, texts)
            if checked == self.changes:
                self._publish()

    def _reports(self, texts: Texts) -> dict[str, Report]:
        projects = {path: project_of(path, texts) for path in texts}
        reports = {project: self.checker.report(project, texts) for project in set(projects.values())}
        return {path: reports[project] for path, project in projects.items()}

    def _publish(self) -> None:
        """Warnings are for open files. An error is shown wherever it is, since it stops the open files from working."""
        found: dict[str, dict[str, types.Diagnostic]] = {uri: {} for uri in (*self.published, *self.documents)}
        views = self.views
        for report in {id(report): report for report in self.reports.values()}.values():
            for finding in report.findings:
                if (uri := self.uri(finding.place.file)) in self.documents or finding.level == "error":
                    found.setdefault(uri, {})[f"{finding.place} {finding.message}"] = views.diagnostic(finding)
        for uri, diagnostics in found.items():
            version = self.workspace.get_text_document(uri).version if uri in self.documents else None
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(uri, [*diagnostics.values()], version)
            )
        self.published = [uri for uri, diagnostics in found.items() if diagnostics]
