version: 1
name: Finnish
lexicon: ../../lexicons/fi/lexicon.yaml
grammars: rules.cg3
learned: learned/learned.cg3
tiebreak: maxent
models: {maxent: learned/maxent.npz, hmm: learned/hmm.npz}
tagmap: tags.yaml
tokenizer:
  joiners: "-':"          # the colon of EU:n
  ordinals: yes
  abbreviations: [esim., mm., n., ns., ts., s., ks., vrt., em., ko., ao., nk., engl., puh., os., prof., toim., milj., mrd.]
  final abbreviations: [jne., yms., tms., ym., eKr., jKr., eaa.]
  patterns: ['^-\p{L}+', '\p{L}+-(?=,?$)', '%:\p{L}+']
