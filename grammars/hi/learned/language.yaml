# Made by `cg learn hi_pud-train.conllu -l hi --precision 99.7`.
version: 1
extends: ..
learned: learned.cg3
tiebreak: maxent
models: {hmm: hmm.npz, maxent: maxent.npz}
