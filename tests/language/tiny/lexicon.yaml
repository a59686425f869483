words:
  the: [DET]
  can: [AUX, N SG, V]
  does: {do: [AUX]}
  "n't": {not: [NEG]}
  rust: [N SG, V]
  dogs: {dog: [N PL, V]}
  bark: [V, N SG]
  in spite of: [PREP]
  ".": [STOP]
guess:
  - {match: '.*', readings: [N SG]}
