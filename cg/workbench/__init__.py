"""The browser workbench, and the same view of a sentence as a page of its own."""
