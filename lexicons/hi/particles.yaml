# Conjunctions, particles, interjections and signs.

paradigms:
  coordinator: {tags: CC, "": ""}
  subordinator: {tags: CS, "": ""}
  particle: {tags: PART, "": ""}
  interjection: {tags: INTJ, "": ""}

stems:
  coordinator: [और, एवं, तथा, व, या, अथवा, लेकिन, मगर, पर, परंतु, किंतु, बल्कि, अपितु, वरन, यानी, अर्थात, अर्थात्, बहरहाल, एंड]
  subordinator: [कि, अगर, यदि, तो, जब, जबतक, जबकि, जहां, जैसे, जैसाकि, जैसेकि, ज्यों, क्योंकि, चूंकि, इसलिए, इसीलिए, अतः, लिहाजा,
                 ताकि, हालांकि, यद्यपि, तथापि, चाहे, मानो, बशर्ते, वरना, अन्यथा, वैसे]

  particle NEG: [नहीं, न, ना, मत, बिना, बगैर]
  particle EMPH: [ही, भी, तो, भर]
  particle TITLE: [श्री, श्रीमान, श्रीमती, सुश्री, कुमारी, डॉ, डॉ., प्रो., पं., स्व., मिस्टर, मिस, मिसेज, सर]
  particle HON: [जी]
  particle ERA: [ईसा, पूर्व]
  particle: [आदि, इत्यादि, वगैरह]

  interjection: [अजी, अरे, अलविदा, आह, ओ, उफ, ओह, काश, नमस्कार, नमस्ते, वाह, शाबाश, हां, हाय, हे, हैलो]

words:
  # Common slips.
  नही: {नहीं: PART NEG}
  क्योकि: {क्योंकि: CS}

  ।: PUNCT FINAL
  ॥: PUNCT FINAL
  "|": PUNCT FINAL
  .: PUNCT FINAL
  "?": PUNCT FINAL
  "!": PUNCT FINAL
  ",": PUNCT COMMA
  ":": PUNCT COLON
  ;: PUNCT COLON
  "-": PUNCT DASH
  "--": PUNCT DASH
  –: PUNCT DASH
  —: PUNCT DASH
  '"': PUNCT QUOTE
  "'": PUNCT QUOTE
  “: PUNCT QUOTE
  ”: PUNCT QUOTE
  ‘: PUNCT QUOTE
  ’: PUNCT QUOTE
  (: PUNCT OPEN
  ): PUNCT CLOSE
  "[": PUNCT OPEN
  "]": PUNCT CLOSE
