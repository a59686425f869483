# Made by `cg learn train.conllu -l written`.
version: 1
extends: ../written
learned: learned.cg3
tiebreak: maxent
models: {hmm: hmm.npz, maxent: maxent.npz}
