version: 1
name: Tiny English
lexicon: lexicon.yaml
grammars: [rules.cg3]
learned: learned.cg3
syntax: syntax.cg3
tagmap: tags.yaml
tokenizer:
  abbreviations: [Mr.]
  clitics: ["n't"]
