"""The workbench's web server: Django under Waitress, on loopback, for its own page alone."""

import json
import os
import socket
import threading
from collections.abc import Callable
from importlib.resources import files
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden, JsonResponse
from django.urls import path
from django.views.static import serve
from waitress import create_server

from cg.diagnostics import Fault
from cg.language.corpora import Corpus
from cg.lexicon.transducer import is_transducer
from cg.workbench.bench import Answer
from cg.workbench.drafts import marks
from cg.workbench.page import STATIC
from cg.workbench.project import Conflict, Project, stamp
from cg.workbench.worker import Worker

HOST = "127.0.0.1"
MOST_BYTES = 64 << 20  # of a request
CORPUS_PATIENCE = 20  # times that for a sentence
POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
QUESTIONS: dict[str, dict[str, type]] = {
    "project": {},
    "stamps": {"paths": list},
    "open": {"path": str},
    "save": {"path": str, "text": str, "digest": str},
    "explain": {"unsaved": dict, "text": str, "sentence": int, "rule": str, "one": bool, "syntax": bool},
    "lint": {"unsaved": dict},
    "review": {"unsaved": dict},
    "propose": {"unsaved": dict, "between": list},
}
View = Callable[[HttpRequest], HttpResponse]


def own_page_only(respond: View) -> View:
    """Middleware. Another site can link to the page, but can neither ask anything nor load any part of it."""

    def guarded(request: HttpRequest) -> HttpResponse:
        origin, headers = f"http://{request.get_host()}", request.headers
        is_link = request.path == "/" and headers.get("Sec-Fetch-Mode") == "navigate"
        is_foreign = headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not is_link
        if is_foreign or headers.get("Origin", origin) != origin:
            return HttpResponseForbidden("The workbench answers only its own page.")
        response = respond(request)
        response["Content-Security-Policy"] = POLICY
        response["X-Content-Type-Options"] = "nosniff"
        response["Cache-Control"] = "no-cache"
        return response

    return guarded


class Site:
    """Sentences have a worker to themselves, so that they never wait for the linter or the corpus."""

    def __init__(self, project: Project, corpus: Corpus | None, patience: float) -> None:
        self.files = project
        self.corpus = corpus
        self.saving = threading.Lock()
        quick, slow = (Worker(project, corpus, patience * times) for times in (1, 3))
        large = Worker(project, corpus, patience * CORPUS_PATIENCE) if corpus else slow
        self.workers = {"explain": quick, "lint": slow, "review": large, "propose": large}
        self.urlpatterns = [
            path("", serve, {"path": "index.html", "document_root": STATIC}),
            path("static/<path:path>", serve, {"document_root": STATIC}),
            path("ace/<path:path>", serve, {"document_root": str(files("django_ace") / "static/django_ace/ace")}),
            path("api/<question>", self.api),
        ]

    def api(self, request: HttpRequest, question: str) -> HttpResponse:
        try:
            arguments: Any = json.loads(request.body) if request.content_type == "application/json" else None
        except ValueError, RecursionError:
            arguments = None
        if request.method != "POST" or not _is_sound(question, arguments):
            return HttpResponseBadRequest("This is no question that the page asks.")
        if question in self.workers:
            return JsonResponse(self.workers[question].ask(question, arguments))
        try:
            return JsonResponse(getattr(self, question)(**arguments))
        except Conflict:
            return JsonResponse({"conflict": True}, status=409)
        except Fault as fault:
            return JsonResponse({"faults": marks(fault)})
        except (OSError, UnicodeError) as error:
            return JsonResponse({"faults": marks(Fault(str(error)))})

    def project(self) -> Answer:
        parts = self.files.settings
        return {
            "name": parts.name or os.path.basename(next(iter(self.files.files), "")),
            "key": os.path.abspath(parts.folder or next(iter(self.files.files), "")),
            "files": [file for file in self.files.files if not is_transducer(file)],
            "bare": self.files.is_bare,
            "syntax": bool(parts.syntax),
            "corpus": self.corpus is not None,
        }

    def stamps(self, paths: list[str]) -> Answer:
        for file in paths:
            self.files.check(file)
        return {"stamps": {file: str(stamp(file)) for file in [*self.files.files, *paths]}}

    def open(self, path: str) -> Answer:
        return dict(self.files.open(path))

    def save(self, path: str, text: str, digest: str) -> Answer:
        with self.saving:
            return {"digest": self.files.save(path, text, digest)}


def _is_sound(question: str, arguments: Any) -> bool:
    """Every argument is given, and those that hold several things hold text."""
    if not isinstance(arguments, dict) or {key: type(one) for key, one in arguments.items()} != QUESTIONS.get(question):
        return False
    inner = [*arguments.get("unsaved", {}).values(), *arguments.get("paths", ()), *arguments.get("between", ())]
    return all(isinstance(one, str) for one in inner) and len(arguments.get("between", "ab")) == 2


def run(project: Project, corpus: Corpus | None, port: int, patience: float, ready: Callable[[str], object]) -> None:
    """Serve until interrupted. `ready` is given the page's address."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise Fault(f"cannot listen on port {port}: {reason}", hint="Choose another with --port.") from None
    settings.configure(
        ALLOWED_HOSTS=[HOST, "localhost"],
        DATA_UPLOAD_MAX_MEMORY_SIZE=MOST_BYTES,
        LOGGING={"version": 1, "root": {"level": "CRITICAL"}},
        MIDDLEWARE=[f"{__name__}.own_page_only"],
        ROOT_URLCONF=Site(project, corpus, patience),
        USE_I18N=False,
    )
    server = create_server(get_wsgi_application(), sockets=[listener], threads=8, max_request_body_size=MOST_BYTES)
    ready(f"http://{HOST}:{listener.getsockname()[1]}/")
    server.run()
