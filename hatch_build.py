"""Builds the wheel: bundles the languages and, where there is a C compiler, compiles the hot modules."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

MARK = "# Compiled by mypyc."
SETUP = """
from mypyc.build import mypycify
from setuptools import setup
options = ["--ignore-missing-imports", "--follow-imports=silent"]
extensions = mypycify(options + {modules!r}, opt_level="2", debug_level="0", group_name="cg.native")
for extension in extensions:
    extension.extra_compile_args = [*extension.extra_compile_args, *{flags!r}]
setup(name="cg", packages=[], ext_modules=extensions)
"""
PROBE = """
from setuptools import Extension, setup
setup(name="probe", ext_modules=[Extension("probe", ["probe.c"], extra_compile_args={flags!r})])
"""
# With GCC, these match -O2 for speed in a third of the time. The last two let calls in the library be inlined.
TUNED = [
    *("-Werror", "-O1", "-finline-small-functions", "-finline-functions", "-fpartial-inlining", "-fstrict-aliasing"),
    *("-foptimize-sibling-calls", "-freorder-blocks-algorithm=stc", "-freorder-blocks-and-partition", "-fpeephole2"),
    *("-fomit-frame-pointer", "-fno-semantic-interposition", "-fno-plt"),
]


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = Path(tempfile.mkdtemp())
        if version == "editable":  # a stale extension would hide edits
            return
        root = Path(self.root)
        for folder in ("grammars", "lexicons"):
            if (root / folder).is_dir():
                build_data["force_include"][str(root / folder)] = f"cg/{folder}"
        if os.environ.get("CG_PLAIN") or not self.builds([]):
            self.app.display_warning("Building cg as plain Python: the same results, more slowly.")
            return
        for extension in self.compile(root):
            build_data["force_include"][str(extension)] = extension.relative_to(self.scratch).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)

    def builds(self, flags: list[str]) -> bool:
        """Whether an empty extension builds with these flags, which takes a compiler and Python's headers."""
        (self.scratch / "probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        command = [sys.executable, "-c", PROBE.format(flags=flags), "build_ext", "--force"]
        return subprocess.run(command, cwd=self.scratch, capture_output=True).returncode == 0

    def compile(self, root: Path) -> list[Path]:
        package = Path(shutil.copytree(root / "cg", self.scratch / "cg", ignore=shutil.ignore_patterns("__pycache__")))
        hot = [path for path in sorted(package.rglob("*.py")) if MARK in path.read_text(encoding="utf-8")]
        flags = TUNED if sys.platform == "linux" and self.builds(TUNED) else []
        script = SETUP.format(modules=[str(path.relative_to(self.scratch)) for path in hot], flags=flags)
        build = ["-q", "build_ext", "--inplace", f"--parallel={os.process_cpu_count() or 1}"]
        subprocess.run([sys.executable, "-c", script, *build], cwd=self.scratch, check=True)
        return sorted(package.rglob("*" + sysconfig.get_config_var("EXT_SUFFIX")))
