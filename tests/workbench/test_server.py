"""What the server refuses, and what it survives."""

import os


def test_only_its_own_page_and_files_are_served(serve, folder):
    server = serve()
    assert server.address.startswith("http://127.0.0.1:")
    assert server.request("GET", "/")[0] == server.request("POST", "/api/project", "{}")[0] == 200
    assert server.request("GET", "/", Host=f"other.example:{server.port}")[0] == 400
    for foreign in ({"Origin": "http://other.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert server.request("POST", "/api/project", "{}", **foreign)[0] == 403
    assert server.request("POST", "/api/project", "{}", **{"Content-Type": "text/plain"})[0] == 400
    assert server.request("POST", "/api/open", '{"path": 1}')[0] == server.request("POST", "/api/api", "{}")[0] == 400
    assert server.request("GET", "/static/../server.py")[0] == 400

    outside = folder.parent / "private.cg3"
    outside.write_text("a private line")
    (folder / "link.cg3").symlink_to(outside)
    lexicon = "include: [../private.cg3]\n"
    answers = [
        *(server.ask("open", path=path) for path in ("../private.cg3", "link.cg3", "gold.wordtag")),
        server.ask("save", path=str(outside), text="", digest=""),
        server.explain("They saw", {"rules.cg3": "INCLUDE ../private.cg3 ;"}),
        server.explain("They saw", {"lexicon.yaml": lexicon}),
        server.ask("lint", unsaved={"rules.cg3": "INCLUDE ../private.cg3 ;"}),
        server.ask("lint", unsaved={"lexicon.yaml": lexicon}),
    ]
    for answer in map(str, answers):
        assert "not one of the language's own files" in answer and "a private line" not in answer
    assert outside.read_text() == "a private line"


def test_saving_keeps_the_form_of_a_file_and_the_changes_of_others(serve, folder):
    rules = folder / "rules.cg3"
    rules.write_bytes(b"\xef\xbb\xbf# one\r\n")
    server = serve()
    opened = server.ask("open", path="rules.cg3")
    assert opened["text"] == "# one\n"
    saved = server.ask("save", path="rules.cg3", text="# two\n", digest=opened["digest"])
    assert rules.read_bytes() == b"\xef\xbb\xbf# two\r\n"
    rules.write_text("# theirs\n")
    assert server.ask("save", path="rules.cg3", text="# mine\n", digest=saved["digest"]) == {"conflict": True}
    assert rules.read_text() == "# theirs\n" and not list(folder.glob("*.tmp"))


def test_it_outlives_broken_endless_and_external_grammars(serve, folder):
    (folder / "rules.cg3").write_text("REMOVE V IF (-1 DTE) ;")
    program = folder / "program.sh"
    program.write_text("#!/bin/sh\ntouch ran\n")
    os.chmod(program, 0o755)
    server = serve("--patience", "5")
    fault = server.explain("the saw")["faults"][0]
    assert (fault["file"], fault["line"]) == ("rules.cg3", 1) and "DET" in fault["fix"]
    grammars = {
        f"EXTERNAL ONCE {program} (*) ;": "EXTERNAL",
        'ADDCOHORT ("<x>" "x" N) AFTER (*) ;': "without end",
        ("REMOVE V IF (**1 N" + " LINK **1 N" * 3 + " LINK NOT 0 N) ;\n") * 500: "stopped after 5 seconds",
    }
    for grammar, message in grammars.items():
        assert message in server.explain("saw " * 80, {"rules.cg3": grammar})["faults"][0]["message"]
    assert not (folder / "ran").exists()
    assert len(server.explain("the saw", {"rules.cg3": "REMOVE V IF (-1 DET) ;"})["sentences"][0]["steps"]) == 1
