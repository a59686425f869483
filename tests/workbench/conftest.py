"""A workbench served from a scratch language, and a browser."""

import json
import os
import shutil
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest

import cg

STARTER = Path(cg.__file__).parent / "cli" / "starter"
GOLD = "They/PRON saw/VERB that/DET saw/NOUN ./PUNCT\nShe/PRON saw/VERB that/DET walk/NOUN ./PUNCT\n" * 6
GOLD += "They/PRON saw/VERB that/PRON ./PUNCT\n"


class Server:
    def __init__(self, folder, *arguments):
        self.folder = folder
        command = [sys.executable, "-P", "-m", "cg", "serve", "--port", "0", *arguments]
        environment = {**os.environ, "PYTHONPATH": str(Path(cg.__file__).parent.parent)}
        self.process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port = int(self.address.strip("/").rpartition(":")[2])

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, {"Content-Type": "application/json", **headers})
        response = connection.getresponse()
        return response.status, response.read().decode()

    def ask(self, question, **arguments):
        return json.loads(self.request("POST", f"/api/{question}", json.dumps(arguments))[1])

    def explain(self, text, unsaved=None):
        return self.ask("explain", unsaved=unsaved or {}, text=text, sentence=0, rule="", one=False, syntax=False)


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(STARTER, tmp_path / "mine")
    (tmp_path / "mine" / "gold.wordtag").write_text(GOLD)
    return tmp_path / "mine"


@pytest.fixture
def serve(folder):
    for module in ("django_ace", "waitress"):
        pytest.importorskip(module, reason="the serve extra is not installed")
    servers = []

    def start(*arguments):
        servers.append(Server(folder, *arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.process.terminate()
        server.process.communicate()


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        playwright.expect.set_options(timeout=30_000)
        yield driver.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    """It fails the test on any script error, or any request that leaves this machine."""
    context = browser.new_context(viewport={"width": 1300, "height": 800})
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    local = ("http://127.0.0.1:", "file:", "data:")
    page.on("request", lambda request: request.url.startswith(local) or errors.append(request.url))
    yield page
    context.close()
    assert not errors
