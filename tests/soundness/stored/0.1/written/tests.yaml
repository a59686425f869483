version: 1
tests:
  - They saw the walk[N SG].
  - {text: "She flies[V].", one: true}
