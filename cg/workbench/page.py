"""Explanations as one page that needs no other file."""

import json
import os
from html import escape

from cg.explain import Explanation
from cg.files import read_text

STATIC = os.path.join(os.path.dirname(__file__), "static")
PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style>
<body class="page">
<h1>Why each reading went</h1>
<script type="application/json" id="sentences">{data}</script>
<script type="module">{script}
for (const sentence of JSON.parse(document.getElementById("sentences").textContent)) {{
  new View(document.body.appendChild(document.createElement("section"))).show(sentence);
}}
</script>
</body>
</html>"""  # noqa: E501


def page(explanations: list[Explanation]) -> str:
    """Rules are placed by the name of their file alone, since the page is for sending to others."""
    data = json.dumps([explanation.as_json() for explanation in explanations], ensure_ascii=False)
    rules = {step.rule for one in explanations for step in one.steps}
    rules |= {case.rule for one in explanations for case in one.tries}
    for file in {rule.file for rule in rules if rule.file}:
        whole, name = (json.dumps(path, ensure_ascii=False)[1:-1] for path in (file, os.path.basename(file)))
        data = data.replace(f'"file": "{whole}"', f'"file": "{name}"')
    title = " ".join(word.form for one in explanations[:1] for word in one.words.values())
    style, script = (read_text(os.path.join(STATIC, name)) for name in ("view.css", "view.js"))
    return PAGE.format(title=escape(title[:100]), style=style, script=script, data=data.replace("<", "\\u003c"))
