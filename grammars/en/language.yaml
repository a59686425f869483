version: 1
name: English
lexicon: ../../lexicons/en/lexicon.yaml
grammars: [rules.cg3]
tagmap: tags.yaml
tokenizer: tokenizer.yaml
