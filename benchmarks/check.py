"""Times `cg check` and `cg lsp` on large grammars, with vislcg3's reading of each grammar beside them.

    python benchmarks/check.py

A command's figure is the CPU time of the whole process, with an empty cache. The server's is the wall time from sending
an edit until its diagnostics arrive, the best of three.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

CASES = Path(__file__).resolve().parents[2] / "shared" / "real-grammars"
CG = [sys.executable, "-P", "-m", "cg"]


def cpu_time(command: list[str], folder: Path) -> float:
    with tempfile.TemporaryDirectory() as cache:
        environment, quiet = {**os.environ, "CG_CACHE": cache}, subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=quiet, stderr=quiet)
        _, process.returncode, usage = os.wait4(process.pid, 0)
    return usage.ru_utime + usage.ru_stime


async def edit_time(grammar: Path) -> float:
    client = LanguageClient("benchmark", "1")
    published: asyncio.Queue[types.PublishDiagnosticsParams] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io(*CG, "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    uri, text = grammar.as_uri(), grammar.read_text("utf-8")
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "cg3", 0, text)))
    await published.get()
    times = []
    for version in (1, 2, 3):
        change = types.TextDocumentContentChangeWholeDocument(f'REMOVE ("edit{version}") ;\n{text}')
        start = time.perf_counter()
        document = types.VersionedTextDocumentIdentifier(version, uri)
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        await published.get()
        times.append(time.perf_counter() - start)
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return min(times)


def main() -> None:
    print("| Grammar | `cg check` with a sample | `vislcg3 --grammar-only` | `cg lsp`: edit to diagnostics |")
    print("|---|--:|--:|--:|")
    for name in ("spa", "sme", "nob"):
        folder = CASES / name
        ours = cpu_time([*CG, "check", "grammar.cg3", "--sample", "input.txt"], folder)
        peer = ["vislcg3", "--grammar-only", "-g", "grammar.cg3"]
        can_read = shutil.which("vislcg3") and not subprocess.run(peer, cwd=folder, capture_output=True).returncode
        theirs = f"{cpu_time(peer, folder):.2f} s" if can_read else "cannot read it"
        print(f"| {name} | {ours:.2f} s | {theirs} | {asyncio.run(edit_time(folder / 'grammar.cg3')):.2f} s |")


if __name__ == "__main__":
    main()
