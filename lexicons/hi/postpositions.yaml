# Postpositions.
#
# A simple postposition follows the oblique. A complex one has up to three words: के बारे में is a LINK, a COMPLEX head and a
# TAIL. Many heads are also nouns, adjectives or words of place and time, and are listed as such elsewhere.

paradigms:
  genitive: {tags: PSP GEN, stem: ा -> 0, "": then agreement}
  postposition-a: {tags: PSP, stem: ा -> 0, "": then agreement}
  postposition: {tags: PSP, "": ""}

stems:
  genitive: [का]

  # These make an adjective of the phrase before them: दिल्ली जाने वाली गाड़ी, शेर जैसा आदमी.
  postposition-a ADJECTIVAL: [वाला]
  postposition-a SIMILE: [जैसा, सरीखा, सा]
  postposition ADJECTIVAL: [संबंधी, योग्य, लायक, रहित, युक्त, प्राप्त, केंद्रित, आधारित, भाषी, विरोधी]

  # The halves of a correlation mark a clause as a postposition marks a phrase: जितना ... उतना, जब ... तब.
  postposition CLAUSAL: [इतना, इतने, इतनी, उतना, उतने, उतनी, जितना, जितने, जितनी, तब, तबतक, तभी, जैसेकि, जैसाकि]

  postposition COMPLEX: [
    # after के
    अंतर्गत, अंदर, अतिरिक्त, अधीन, अनुकूल, अनुरूप, अनुसार, अलावा, आगे, आस, आसपास, इर्दगिर्द, उपरांत, ऊपर, करीब, कारण, खिलाफ,
    चलते, जरिए, तले, तहत, दरमियान, दौरान, द्वारा, नजदीक, नाते, निकट, नीचे, परे, पश्चात, पश्चात्, पहले, पार, पास, पीछे, पूर्व, प्रति,
    बगैर, बजाए, बदले, बराबर, बहाने, बाद, बावजूद, बाहर, बिना, बीच, भीतर, मद्देनजर, मध्य, मारे, मुकाबले, मुताबिक, लिए, वास्ते,
    विपरीत, विरुद्ध, समक्ष, समान, समानांतर, समीप, सहारे, साथ, सामने, सिवा, सिवाय, हेतु,
    # after की
    अपेक्षा, ओर, खातिर, जगह, तरफ, तरह, बजाय, बदौलत, बाबत, भांति,
    # with a tail: के रूप में, की वजह से
    आधार, संदर्भ, संबंध, तुलना, तौर, बारे, माध्यम, रूप, वजह,
    # after से
    अधिक, ज्यादा, लेकर,
    # straight after the noun
    बतौर, बनाम, समेत, सहित,
  ]

words:
  ने: PSP ERG
  को: PSP DAT
  द्वारा: PSP INS
  तक: PSP LIMIT

  # में and पर are LOC of a place or a time, and ABSTR of anything else: इस मामले में, किसी पर भरोसा.
  में: [PSP LOC, PSP ABSTR, PSP TAIL, PSP LINK]
  मे: {में: [PSP LOC, PSP ABSTR]}
  पर: [PSP LOC, PSP ABSTR, PSP TAIL]
  पे: {पर: PSP LOC}
  से: [PSP ABL, PSP LINK, PSP TAIL]
  के: PSP LINK
  की: PSP LINK

  # English prepositions, in titles.
  ऑफ: PSP GEN FOREIGN
  फॉर: PSP FOREIGN
  टू: PSP FOREIGN
