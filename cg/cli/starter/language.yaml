# This file names the parts of the language. It starts as a scrap of English: replace that with your own.
version: 1
name: My language
lexicon: lexicon.yaml
grammars: [rules.cg3]
tagmap: tags.yaml
tokenizer:
  abbreviations: [Dr., Mr.]
