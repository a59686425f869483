# Verbs and auxiliaries.
#
# A verb is cited by its infinitive, चलना, and its stem is चल. Only the subjunctive, the future and the imperative show
# person. The other tenses are a participle, which shows aspect, gender and number, and a form of होना, which shows
# tense and person: चलती हूं, चले थे.

paradigms:
  verb:
    tags: V
    stem: ना -> 0

    STEM: ""                                        # चल सकना, चल रहा, चल पड़ना
    CONV: [+कर, +के]                                 # चलकर, having walked
    INF: +न then agreement                          # चलना, चलने से, चलनी
    AGENT: +नेवाल then agreement                     # चलनेवाला, also written as two words

    IPFV HAB: +त then finite                        # चलता है; alone after नहीं and in conditions
    IPFV PCP: +त then agreement                     # चलती गाड़ी, चलते हुए

    PFV PAST: from perfective then simple-past      # चला
    PFV PERF: from perfective then perfect          # चला है, चला था
    PFV PCP: from perfective then agreement         # the passive किया गया; लिखी हुई बात

    SUBJ: from subjunctive then subjunctive
    FUT: from subjunctive then future

    IMP P2 SG: ""                                   # with तू
    IMP P2 PL: +ो from subjunctive                   # with तुम
    IMP P2 HON: [+िए from polite, +िएगा from polite]    # with आप

  # The feminine plural is nasal on the last word of the verb only: वे चलीं, but वे चली हैं.
  simple-past: {M SG: +ा, M PL: +े, F SG: +ी, F PL: +ीं}
  perfect: {like: simple-past, F PL: +ी}
  finite: {like: simple-past, F PL: [+ी, +ीं]}

  subjunctive:
    P1 SG: +ूं
    P2 SG: +े
    P3 SG: +े
    P1 PL: +ें
    P2 PL: +ो
    P3 PL: +ें

  # The future is the subjunctive and -gā, which agrees in gender and number.
  future:
    P1 SG: +ूं then ga-singular
    P2 SG: +े then ga-singular
    P3 SG: +े then ga-singular
    P1 PL: +ें then ga-plural
    P2 PL: +ो then ga-plural
    P3 PL: +ें then ga-plural
  ga-singular: {M: गा, F: गी}
  ga-plural: {M: गे, F: गी}

  auxiliary: {like: verb, tags: AUX, IMP P2 SG: []}
  progressive: {tags: AUX PROG, stem: ना -> 0, "": then finite}

  # The present and past of होना have three uses: the tense auxiliary (चलता है), the copula (अच्छा है) and the verb of
  # existence, place and possession (घर में है). The present shows no gender, and is given that of its subject.
  be: {AUX: "", AUX COP: "", V EXIST: ""}
  gender: {M: "", F: ""}
  present:
    stem: ै -> 0
    "": then be present-endings gender
  present-endings: {PRES P1 SG: +ूं, PRES P2 SG: +ै, PRES P3 SG: +ै, PRES P1 PL: +ैं, PRES P2 PL: +ो, PRES P3 PL: +ैं}
  past:
    stem: ा -> 0
    "": then be past-endings
  past-endings: {PAST: then simple-past}

stems:
  present: [है]
  past: [था]

  # The irregular verbs.
  verb <tr>:
    - करना: {stem perfective: कि, stem polite: [कीज, कर], CONV: करके}
    - देना: {stem perfective: दि, stem subjunctive: द, stem polite: दीज}
    - लेना: {stem perfective: लि, stem subjunctive: ल, stem polite: लीज}
    - पीना: {stem polite: पीज}
  verb <itr>:
    - होना: {stem subjunctive: "हो{Absorb}", stem perfective: हु, FUT P1 SG M: also हूंगा, FUT P1 SG F: also हूंगी}
    - जाना: {stem perfective: "ग{Schwa}"}

  # The passive and completive जाना, सकना and पाना "can", पड़ना "must", and रहना "keep on". The other helping verbs,
  # such as देना, लेना, चुकना and लगना, are tagged V.
  auxiliary:
    - जाना: {stem perfective: "ग{Schwa}"}
    - सकना
    - पाना
    - पड़ना
    - रहना
  progressive: [रहना]

words:
  चाहिए: [AUX MODAL M SG, AUX MODAL F SG]
  चाहिएं: {चाहिए: [AUX MODAL M PL, AUX MODAL F PL]}
