"""A language server for grammars and lexicons: a thin front over `cg.syntax` and `cg.lint`."""
