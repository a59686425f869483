"""The rule language: CG-3's syntax and ENGTWOL's notation, from text to a tree and back."""
