version: 1
abbreviations: [Dr., Mr.]
