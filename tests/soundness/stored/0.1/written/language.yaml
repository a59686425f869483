version: 1
name: My language
lexicon: lexicon.yaml
grammars: [rules.cg3]
tagmap: tags.yaml
tokenizer: tokenizer.yaml
