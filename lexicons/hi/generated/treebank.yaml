# Made by `cg lexicon induce` from hi_pud-train.conllu.
version: 1
induced: yes

stems:
  adjective: [
    अंकुरित, अंधकार, अत्यधिक, अधिक, अनुदारपंथी, अन्तर, अपीलीय, अपेक्षाकृत, अप्रशिक्षिति, अभिजात्य, अवश्वसनीय,
    अस्ट्रेलियाई, आडंबरपूर्ण, आप्रवासी, आस्ट्रेलियन, इंडो, इंडोनेशियाई, इनफिल, इष्ट, ई, उग्रवादी, उत्कट, उत्तर,
    एंग्लिकन, ऑटोसोमल, ऑफ, ऑस्ट्रो, औपनिवेशक, कनैडियन, कल्टिक, कष्टदायी, कस्टम, कांस्य, कार्बोनेटेड, किलाबंद, कुल,
    कॉमिक, कॉमेडी, कॉम्पैक्ट, कोणीय, क्यूबेक, क्रिएटिव, खर्च, गुलाम, ग्रीष्मकालीन, घुड़सवार, चिन्हित, चौदहवी, जनवादी,
    जबर्द्स्त, ज्यादा, टेक्टॉनिक, टोपोग्राफिक, ट्रोजन, डेमोक्रैट, तंत्रिका, तकनीक, तटवर्ती, तराई, दक्षिण, दुर्जेय,
    दुर्भावनापूर्ण, देय, दोषमुक्त, द्विध्रुवीय, निःसंतान, निकट, निकृष्टतम, निवर्तमान, नौजवान, परमाणविक, परिवर्तनकामी,
    पसंद, पार, पूर्वप्रभावी, प्यारी, प्रचारात्मक, प्रतिबंधात्मक, प्रशियन, प्रीमियर, फासिस्ट, फोनेशियन, फ्राइड, बहुत,
    बाल्टिक, बूबी, बेल्जियन, बेहद, भावशून्य, मरणोपरान्त, महाद्वीपिय, महानगरीय, मानद, मार्गदर्शक, मिडिल, मिसेनियाई,
    मीटियारिटिक, मेट्रोपोलिटन, मेलानेशियाई, मेसेनियाई, मैत्री, मैदानी, यजीदी, यथेष्ट, युगान्तरकारी, रहस्यपूर्ण,
    रूपहली, लीप, लोक, वर्गाकार, विघटित, विजित, विज्ञापित, विद्वतापूर्ण, विवाहेतर, वृह्त्तर, शिरकत, शीतोष्ण, शुरू,
    संगीतमय, संबंधी, सह, सहयोगी, सहानुभूतिपूर्ण, सांगठनिक, सांस्थानिक, सामने, सावधानीपूर्वक, सुडेटन, सेक्टोरियल,
    सेवारत, स्वर्ण, स्वशासित, स्वशासी,
    ]
  adjective-a: [
    अजन्मा, घिसा, घोटाला, जन्मा, पहचाना, पिटा, हठा,
    ]
  adverb: [
    उत्साहपूर्वक, कैसे, ज्यादा, ज्यादातर, दुर्भाग्यवश, पहले, वहाँ, वापल,
    ]
  feminine: [
    अन्तर्वस्तु, एंगेजमेंट, ओर, कीकार, कैटफिश, कॉमिक्स, कोटिंग, टेलबोन, टैल्मेज, तरफ, नन, निर्बलता, पिटीशन, पैरेंट,
    पोस्टिंग, फायरवॉल, बियर, मेसेबोट, यूनीफॉर्म, रिसेप्शनिस्ट, लाइसेंसिंग, लिबर्टीज, विंड्स, विन्हैम, व्हील, सेंसरशिप,
    स्टॉपलाइट, स्टोरीबोर्ड, स्पांसरशिप, स्लैक, हिल, हेरोइन,
    ]
  feminine-i: [
    असेम्बली, इमानदारी, उम्मीद्वारी, कम्युनिटी, खरीददारी, गैलेक्सी, जी, ज्वेलरी, डी, तलवारबाजी, धनराशि, नाइटली, नेवी,
    पी, प्राइमरी, फाई, मुकदमेबाजी, राशी, वीरगति, वैली, संपत्ती,
    ]
  feminine-name: [
    अनाया, अरबी, अलेजांद्रा, आईएजी, आरएसबीपी, इरानी, इरीने, इलैने, एंसेल्मी, एमनेस्टी, एयरलिफ्ट, ऑफ, ओहियो, काउंटी,
    किएरा, किगाली, कीरा, केंटुकी, केएफसी, केरोलिना, केशा, कॉड, क्यूरी, क्रस्टीना, गिनी, गिलार्ड, गेरी, गोंजालेज,
    ग्लोरिया, जीओपी, जीसीएचक्यू, जूलियट, जोआन, जोलियट, टार्लो, टिकिनो, टीना, डीएफबी, दाती, नोर्मा, पर्मा, पायफ, पिगी,
    पीकिंग, पो, पोटोमैक, पोलक, पोलिटी, प्लेस, फिनिशियन्स, बानेज, बियान, बेवर्ली, बोएमर, ब्लंट, ब्लाइंडलिया, मार्सेली,
    मिल्ड्रेड, मिशिमा, मीनकिएली, मेगरिम, मेलिस, मोटोक्रॉस, म्युजेज, राशिदा, राशेल, रोजेन, रोन, रोना, लुबुम्बाशी,
    वाग्देवी, विन्टुअर, श्लेई, सबरीना, सामी, सिफ्युएन्तेस, सिसली, सीटीवी, सीबीएस, सोल, हुबेई, होपले, होल्डन,
    ]
  masculine: [
    vulcanology, अंडर, अधिक, अप्रेल, अमानत, अरब, अविष्कार, असिस्टेंट, आफ्टर, आयुवर्ग, आलोक, इंटीरियर, इच्छुक, इमोजी,
    इरिडियम, उड्डयन, उथल, उपनिवेशन, एंटीना, एक, एकमत, एसएस, ऑनलाइन, ऑफसेट, ओवरियरे, कड़ाके, कम, कार्निवाल, कार्लो,
    किलोवाट, कैमियो, कॉस्पेडल, कोंडो, कोंते, कोकून, खयानत, खांजिर, खुफिया, गाद, ग्रैंडस्टैंड, घटनाक्रम, चतुर्थ,
    चन्द्र, चिकेन, चित्रांकन, जीआईएफ, जीटीए, जीवनदान, जीसीए, जेटल्स, टच, टाइपसेट, टाकिंग, टेक्सटाइल, टेक्स्ट,
    टेलिविजन, टेस्को, टेस्टामेंट, टैपर, टोने, ट्रांजिशन, ट्रैप, ट्रॉम, डाई, डिसप्ले, डेबिट, डेविस, डॉल्मेन, ड्रीम,
    ताड़, तृतीय, तोड़, दिशानिर्देश, धर्मशास्त्र, नजरअंदाज, नववर्ष, नाइट, नियुक्त, निर्भर, नॉस्ट्रम, न्युमिजमैटिक,
    ऩियम, पंजीयन, पाठ्य, पाम, पारगमन, पिक्चर, पुथल, पुर्ज, पूंजीकरण, पॉट, पॉवर, पोलियम, पोलोनियम, प्यूपा, प्रत्येक,
    प्रायोजन, प्रेसीडेंट, प्रोड्यूस, प्लान्टेन, प्लुवियज, प्लेब्वाय, फराओ, फानन, फीड, फॉल्ट, फोरम्स, फोर्स, फ्रूट,
    फ्लॉक, बजे, बदले, बास, बीच, बुक, बेगार, ब्योर, ब्राउज, भूमध्य, भूविज्ञान, मताधिकार, माउंट, मानवतावाद, मार्क्सवाद,
    मुद्राशास्त्र, मूंद, मृत्युदण्ड, मेगालिथ, मेनहिर, मोशन, यम, युगल, युरो, रनऑफ, रनवे, राजदरबार, राजपरिवार, रूख,
    रूलर, रेडियम, रेसकोर्स, रेसट्रैक, रोमनीकरण, लूप्स, लैगून, लॉबीस्ट, लॉलीपॉप, लोलैंड, वन्यजीव, वश, वाई, वाल्स,
    वास्तव, विंटर, विलो, विश्वविद्याल, विश्विद्यालय, विषुव, वेदर, वैट, व्यर्थ, संकेतक, सल्फर, साउथ, साक्षात्कर, सिरि,
    सीजीए, सुअर, सेंट, सेक्शन, सैटरडे, सौंप, स्कैंडल, स्कॉट्समैन, स्टिकर, स्प्रिंग, स्लेट, हासिल, हीमोग्लोबिन, हैक,
    ]
  masculine-a: [
    अमर्ना, अल्फा, इतना, जोखा, ततैया, मेमा, रोजमर्रा, षाला, हल्का,
    ]
  masculine-name: [
    emicro, exxonmobil, gop, huawei, luiss, noma, vw, अंटार्कटिक, अगोरा, अमुरु, अर्नेस्ट, अल, अल्पाइन, आँशी, आइनर,
    आयरिश, आरएचएस, आर्म, आल्पस, इंटरनेशनल, इंडियाना, इंड्युरेंस, इबिंजेन, ईगल, ईटीए, ईसीबी, उबेर, उलरिच, ऊबर, एंजेल,
    एंटिपस, एंड्र्यू, एकेपी, एच, एड्गर्स, एड्रियाटिक, एड्स, एपल, एल्ड्रिन, एल्वारेज, एवरी, एस्सेन, ऑग्स्टस, ऑटोमन,
    ऑड्रे, ऑसबोर्न, ओंटेरियो, ओटोमन, ओडी, ओडेसा, ओब्लास्ट, ओसवाल्ड, कंसास, कर्नाक, कादेश, कार्सन, काला, कासा,
    किलिमंजारो, किल्टर, कुओ, कुमे, कुरिन्थ, केरेनगी, कैटेलेनो, कैनानाइट, कैपिटल, कैप्लान, कैमरून, कैरेल,
    कैस्टलफ्रांको, कॉकेशस, कॉटन, कोड, कोमे, कोरी, कोरैडो, कोरोना, कोलोन, कोलोराडो, क्रिस्टिन, क्रिस्टियनसैंड, क्लाइड,
    क्विंग, क्वेन, खितान, गाउंट, गार्थ, गिओवान्नी, गीज़र, गुआंगझोऊ, गे, गैम्सन, गॉडेंस, गॉर्डन, गोंडोला, गोमेरी,
    गोल्ड, ग्रीक, ग्रेट, ग्लासगो, चांडलर, चिलिया, चेक, चैपल, चैम्बरलिन, जटिंग, जदान, जर्मन, जहाज, जिमर, जिमी, जीएम,
    जुकरबर्ग, जुलियन, जे, जेइऑन, जेक्सु, जेनिंग्स, जेफरी, जेरोनिमो, जेवियर, जेसी, जैसन, जॉनी, जॉन्सन, जॉर्जटाउन,
    जॉर्जेज, जोकोवी, जोसफ, टावर, टिनटिन, टी, टुल्सिया, टेनेसी, टेपी, टेराटोमा, टेलेकॉम, टेस्ला, ट्युनिप, ट्रांसकॉकेशस,
    ट्रे, डफी, डर्नांड, डायट्रिच, डि, डिज्नी, डिसिब़ॉंडनबर्ग, डीन, डुरान, डेनिश, डेनेवर, डेनेविर्के, डेविडसन,
    डोमेनिको, डोर्सेट, तिबेरियस, तियेनत्सिन, तोकुगावा, थटमोज, थानोस, थुतमोज, नानकिंग, नितरा, नीदरलैंड्स, नेक्टार,
    नेगान, नैशविले, नॉट, नॉर्थैम्पटन, नॉर्मन, पनवलकर, पसेरा, पाइरस, पापुआ, पामेर, पिंटैडो, पिथेकाउसे, पिलेट, पूल,
    पेबे, पेलुक्का, पेलोपोनेसस, पैकहम, पैटर्सन, प्राइस, प्राबोवो, प्लांटाजेनेट, प्लेनो, फराओ, फिगारो, फिनिश, फेलॉन,
    फ्रांज़, फ्लेंसबर्ग, बर्नार्ड, बर्राट, बांतु, बादशाह, बास, बिल, बी, बीआईडी, बीए, बुचर्ड, बेनॉइत, बेलिंगशाउसेन,
    बेलिंघम, बोगार्ट, बोड, बोनो, ब्रांसफील्ड, ब्राइस, ब्रिस्बेन, ब्रुस, ब्रेमेन, ब्रेस्टेड, ब्लॉक, भूमध्य, मकदूनिया,
    मर, मरोतो, मांचू, मांट्रियल, माउन्टेन, मार्ता, मार्वल, मिलान, मिलिकन, मीजी, मेजा, मेट, मेयर, मेर्डिन्जेन,
    मेस्त्रे, मैंडल, मैओरियम, मैकग्रेगर, मैकनेइली, मैग्मा, मॉस, मोजमिर, मोरिविया, युआन, युकाटन, युक्रेन, युनिवर्सल,
    यूरोजोन, येवस, रायन, रास्तिज़, रास्तिस्लाव, रिचर्ज, रीच, रूपर्ट्सबर्ग, रेडिट, रेमिस, रेवरेंड, रैमसेस, रैम्बलर,
    रैम्बो, रोक्को, रोजर्स, रोमा, रोमियो, रोसी, लविंग, लविंग्स, लातियम, लाब्रोक्का, लामार, लिंडसे, लिन, लियाओ,
    लिलेसैंड, लिवेट, लीव, लूपर, ले, लेनी, लेयासु, लेविट, लेसी, लॉरेंट, लॉर्ड, वर्साय, वाट, वाल, वाल्ट, विंटरकॉर्न,
    विंस्टन, विगुइए, विला, विलिस, वुड्स, वेइस, वेटलैंड, वेनेटो, वेलर, वैटिकन, वैलेंटिनो, वॉन, व्यू, शिकाई, शुमैन,
    शेंक, शेन, शेपार्ड, शैकल्टन, शोवा, संडरलैंड, सरकोजी, सलेर्नो, सहारा, सांता, साउल, साकिब, सान, सास्केल, साहेल,
    सिलिका, सिलिकॉन, सिसकॉकेशस, सीआरटीसी, सीगल, सीजीआई, सुद्बादेन, सुबियांतो, सुल्ला, सेंट, सेल्टिक, सेस्तो,
    सैक्रोकोसाइजील, सैल्मन, सोमरसेट, सोल्हीम, स्काईलार्क, स्क्रिटी, स्टर्नलीब, स्टर्लिन, स्टार्लिन, स्टालियन, स्टॉलर,
    स्ट्रीट, स्ट्रेंजर, स्नैपचैट, स्नोमैन, स्पार्टा, स्पॉटिफाई, स्प्रिंगर, स्लोवाकिया, स्वेज, हम्फ्रे, हर्जल, हान्स,
    हालस्ट्रॉम, हिचकॉक, हिचिकर्स, हिल्सबोरो, हिस्पानिया, हुआवेई, हुनान, हुसुम, हेपबर्न, हेरेड, हेरेडियस, हेलिफैक्स,
    हेशलर, हैब्सबर्ग, हैमरस्मिथ, हॉर्टेफ्यूक्स,
    ]
  person: [
    equinoxes, hfcs, intelligence, solstices, volcanology, अनुदारपंथी, अमेरिकी, आलेखक, उम्मीद्वार, एम्बेसड्रेस,
    कंज्यूमर, कार्डधारक, कार्यकारी, कालाकार, कैबिनेटमेकर, कोई, गेस्ट, गोल्फर, डेड, दानदाता, दिवालिया, नेतृत्वकर्ता,
    न्यायधीश, फ्लोरिडावासी, बाशिंद, बैचलर, ब्लॉगर्स, मजूदर, यूनानी, राष्ट्रपित, रिपब्लिकन, लाग, संग्राहक, संरक्षणवादी,
    समाजवादी,
    ]
  person-a: [
    वाला,
    ]
  verb <itr>: [
    जमीना, नकना, फिल्मना, रास्ताना,
    ]
  verb <tr>: [
    चलियेना, जीतेना, दायरना, फिशिंगना,
    ]

words:
  '"': [PUNCT QUOTE (58)]
  '%': [SYM (11)]
  '''': [PUNCT QUOTE (12)]
  (: [PUNCT OPEN (48)]
  ): [PUNCT CLOSE (48)]
  ',': [PUNCT COMMA (490)]
  '-': [PUNCT DASH (71)]
  '--': [PUNCT DASH (12)]
  .: [PUNCT FINAL (6)]
  ':': [PUNCT COLON (11)]
  ;: [PUNCT COLON (9)]
  '?': [PUNCT FINAL (4)]
  Emicro:
    emicro: [PROPN M SG BARE (1)]
  ExxonMobil:
    exxonmobil: [PROPN FOREIGN (1)]
  GOP:
    gop: [PROPN M SG BARE (1), PROPN M SG DIR, PROPN M SG OBL]
  HFCs:
    hfcs: [N FOREIGN (1)]
  Huawei:
    huawei: [PROPN M SG BARE (1)]
  III:
    iii: [NUM (2)]
  LUISS:
    luiss: [PROPN M SG BARE (1), PROPN M SG DIR, PROPN M SG OBL]
  NoMa:
    noma: [PROPN FOREIGN (1)]
  VI:
    vi: [NUM (1)]
  VW:
    vw: [PROPN M SG BARE (1), PROPN M SG DIR, PROPN M SG OBL]
  equinoxes: [N MF SG BARE (1)]
  intelligence: [N MF SG BARE (1)]
  solstices: [N MF SG BARE (1)]
  volcanology: [N MF SG BARE (1)]
  vulcanology: [N M SG DIR (1)]
  £: [SYM (6)]
  अंक: [N M SG DIR (1)]
  अंकुरित: [ADJ (1)]
  अंग: [N M SG OBL (1)]
  अंटार्कटिक: [PROPN M SG OBL (2), PROPN M SG DIR (1)]
  अंडर: [N M SG DIR (1)]
  अंत: [N M SG OBL <time> (1)]
  अंततः: [ADV (5)]
  अंतरिक्ष: [N M SG BARE <place> (2), N M SG OBL <place> (1)]
  अंतिम: [ADJ (5)]
  अंदरूनी: [ADJ (1)]
  अंधकार: [ADJ (1)]
  अकसर: [ADV (1)]
  अकाल: [N M SG DIR (1)]
  अकेला: [ADJ M SG DIR (1)]
  अक्टूबर: [N M SG OBL <time> (8), N M SG DIR <time> (1)]
  अक्सर: [ADV (6)]
  अखबार: [N M SG OBL (1)]
  अगला: [ADJ M SG DIR (1)]
  अगली:
    अगला: [ADJ F (1)]
  अगले:
    अगला: [ADJ M SG OBL (2)]
  अगस्त: [N M SG OBL <time> (3)]
  अगोरा: [PROPN M SG BARE (1)]
  अग्निकांड: [N M SG OBL (1)]
  अच्छा: [ADJ M SG DIR (3)]
  अच्छी:
    अच्छा: [ADJ F (5)]
  अच्छे:
    अच्छा: [ADJ M PL (2), ADJ M SG OBL (1)]
  अजन्मे:
    अजन्मा: [ADJ M SG OBL (1)]
  अजीब: [ADJ (1)]
  अजीबोगरीब: [ADJ (1)]
  अटैचमेंट: [N M SG OBL (1)]
  अट्ठाइस: [NUM (1)]
  अठारह: [NUM (1)]
  अड्डे:
    अड्डा: [N M SG OBL <place> (1)]
  अतिरिक्त: [PSP COMPLEX (4)]
  अतीत: [N M SG OBL <time> (2)]
  अतृप्त: [ADJ (1)]
  अत्यधिक: [ADJ (2), DET QUANT (1)]
  अदालत: [N F SG OBL <place> (1)]
  अद्भुत: [ADJ (1)]
  अधिक: [ADJ (2), DET QUANT (1), N M SG DIR (1), PSP COMPLEX (1)]
  अधिकतम: [ADJ (2)]
  अधिकतर: [DET QUANT (3)]
  अधिकार: [N M SG OBL (2)]
  अधिकारियों:
    अधिकारी: [N MF PL OBL (5)]
  अधिकारी: [N MF SG DIR (2), N MF PL DIR (1), N MF SG OBL (1)]
  अधिकारों:
    अधिकार: [N M PL OBL (1)]
  अधीन: [PSP COMPLEX (1)]
  अधूरे:
    अधूरा: [ADJ M SG OBL (1)]
  अध्यक्ष: [N MF SG DIR (2), N MF SG OBL (1)]
  अध्ययन: [N M SG DIR (4), N M SG OBL (4)]
  अनाया: [PROPN F SG OBL (1)]
  अनुकूल: [ADJ (1), PSP COMPLEX (1)]
  अनुचित: [ADJ (3)]
  अनुच्छेद: [N M SG OBL (1)]
  अनुत्तरित: [ADJ (1)]
  अनुदारपंथियों:
    अनुदारपंथी: [N MF PL OBL (1)]
  अनुदारपंथी: [ADJ (1)]
  अनुपस्थित: [ADJ (1)]
  अनुबंध: [N M SG DIR (2), N M SG OBL (1)]
  अनुभव: [N M SG DIR (1), N M SG OBL (1)]
  अनुमति: [N F SG DIR (7)]
  अनुमान: [N M SG DIR (4), N M SG OBL (1)]
  अनुमानतः: [ADV (2)]
  अनुमानों:
    अनुमान: [N M PL OBL (1)]
  अनुयायी: [N MF PL DIR (1), N MF SG OBL (1)]
  अनुरूप: [PSP COMPLEX (1)]
  अनुसंधान: [N M SG OBL (3)]
  अनुसार: [PSP COMPLEX (8)]
  अन्तर:
    अंतर: [N M SG DIR (1)]
    अन्तर: [ADJ (1)]
  अन्तरराष्ट्रीय:
    अंतरराष्ट्रीय: [ADJ (4)]
  अन्तर्वस्तु: [N F SG DIR (1)]
  अन्तिम:
    अंतिम: [ADJ (2)]
  अन्दरूनी:
    अंदरूनी: [ADJ (1)]
  अन्य: [ADJ (11)]
  अपना:
    अपना: [PRON REFL GEN M SG DIR (5)]
    अपनाना: [V IMP P2 SG <tr> (1)]
  अपनाने:
    अपनाना: [V INF M SG OBL <tr> (2)]
  अपनाया:
    अपनाना: [V PFV PERF M SG <tr> (1)]
  अपनी:
    अपना: [PRON REFL GEN F (25)]
  अपने:
    अपना: [PRON REFL GEN M PL (18), PRON REFL GEN M SG OBL (18)]
  अपराध: [N M PL DIR (1)]
  अपराधों:
    अपराध: [N M PL OBL (1)]
  अपार्टमेंट: [N M SG DIR <place> (1)]
  अपील: [N F SG DIR (1), N F SG OBL (1)]
  अपीलीय: [ADJ (1)]
  अपेक्षा: [PSP COMPLEX (3)]
  अपेक्षाओं:
    अपेक्षा: [N F PL OBL (1)]
  अपेक्षाकृत: [ADJ (1)]
  अप्रशिक्षिति: [ADJ (1)]
  अप्रेल: [N M SG OBL (5)]
  अफवाहों:
    अफवाह: [N F PL OBL (1)]
  अफीम: [N F SG BARE (2), N F SG OBL (2)]
  अफ्रीका: [PROPN M SG OBL <place> (4)]
  अफ्रीकी: [ADJ (2)]
  अब: [NST <time> (6)]
  अभयारण्य: [N M SG DIR <place> (1)]
  अभिजात्य: [ADJ (1)]
  अभिनय: [N M SG DIR (3)]
  अभिनेत्री: [N F SG DIR (1)]
  अभिभावकों:
    अभिभावक: [N MF PL OBL (1)]
  अभियान: [N M SG OBL (2), N M SG DIR (1)]
  अभियानों:
    अभियान: [N M PL OBL (1)]
  अभिव्यक्ति: [N F SG OBL (1)]
  अभी: [NST <time> (13)]
  अभूतपूर्व: [ADJ (1)]
  अभेद्य: [ADJ (1)]
  अमर: [ADJ (1)]
  अमर्ना: [N M SG BARE (1)]
  अमानत: [N M SG OBL (1)]
  अमान्य: [ADJ (1)]
  अमुरु: [PROPN M SG DIR (1)]
  अमेजन: [PROPN M SG DIR (1)]
  अमेरिकन: [ADJ (1)]
  अमेरिका: [PROPN M SG OBL <place> (7), PROPN M SG DIR <place> (1)]
  अमेरिकी: [ADJ (11), N MF SG DIR (1)]
  अम्ल: [N M SG BARE (1)]
  अयोग्य: [ADJ (1)]
  अरबी: [ADJ (1), PROPN F SG DIR (1)]
  अरबों:
    अरब: [N M PL OBL (1)]
  अराजक: [ADJ (1)]
  अराजकता: [N F SG DIR (1)]
  अर्जित: [ADJ (1)]
  अर्थव्यवस्था: [N F SG OBL (1)]
  अर्थशास्त्र: [N M SG DIR (1)]
  अर्थशास्त्री: [N MF PL DIR (1)]
  अर्नेस्ट: [PROPN M SG BARE (1)]
  अर्पित: [ADJ (1)]
  अल: [PROPN M SG BARE (1)]
  अलग: [ADJ (12)]
  अलावा: [PSP COMPLEX (3)]
  अलेक्जेंडर: [PROPN M SG OBL (1)]
  अलेजांद्रा: [PROPN F SG BARE (1)]
  अल्जीरिया: [PROPN M SG OBL <place> (1)]
  अल्ट्रासाउंड: [N M SG DIR (1)]
  अल्पाइन: [PROPN M SG OBL (1)]
  अल्फा: [N M SG BARE (1)]
  अल्बानिया: [PROPN M SG OBL <place> (6)]
  अवधारणा: [N F SG OBL (1)]
  अवधि: [N F SG OBL <time> (3), N F SG DIR <time> (1)]
  अवशेषों:
    अवशेष: [N M PL OBL (1)]
  अवश्वसनीय: [ADJ (1)]
  अवसर: [N M SG DIR (1), N M SG OBL (1)]
  अवस्था: [N F SG OBL (2)]
  अवांछित: [ADJ (1)]
  अवार्ड: [N M SG DIR (1)]
  अविश्वसनीय: [ADJ (1)]
  अविष्कारों:
    अविष्कार: [N M PL OBL (1)]
  असन्तुष्ट:
    असंतुष्ट: [ADJ (1)]
  असमर्थ: [ADJ (1)]
  असम्भव:
    असंभव: [ADJ (1)]
  असाधारण: [ADJ (2)]
  असिस्टेंट: [N M SG OBL (1)]
  असीमित: [ADJ (1)]
  असुविधा: [N F SG DIR (1)]
  असेम्बली: [N F SG OBL (1)]
  अस्ट्रेलियाई: [ADJ (1)]
  अस्तबलों:
    अस्तबल: [N M PL OBL <place> (1)]
  अस्तित्व: [N M SG DIR (1)]
  अस्पताल: [N M SG OBL <place> (1)]
  अस्पष्ट: [ADJ (3)]
  अस्वीकृति: [N F SG OBL (1)]
  अहंकारी: [ADJ (1)]
  आ:
    आना: [V STEM <itr> (2)]
  आंकड़े:
    आंकड़ा: [N M SG OBL (2), N M PL DIR (1)]
  आंख: [N F SG DIR (1)]
  आंद्रे: [PROPN M SG BARE (1)]
  आंशी:
    आँशी: [PROPN M SG OBL (1)]
  आइनर: [PROPN M SG DIR (1)]
  आइसलैंड: [PROPN M SG DIR <place> (1), PROPN M SG OBL <place> (1)]
  आई:
    आना: [V PFV PAST F SG <itr> (1)]
  आईएजी: [PROPN F SG OBL (1)]
  आए:
    आना: [V PFV PCP M PL <itr> (1), V PFV PCP M SG OBL <itr> (1)]
  आकर:
    आना: [V CONV <itr> (1)]
  आकलन: [N M SG DIR (1)]
  आकस्मिक: [ADJ (1)]
  आकार: [N M SG OBL (3), N M SG DIR (2)]
  आकृति: [N F SG DIR (2)]
  आक्रमण: [N M SG OBL (1)]
  आक्रामक: [ADJ (1)]
  आखिरकार: [ADV (1)]
  आग: [N F SG DIR (1)]
  आगे: [NST <place> (4)]
  आग्रह: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  आग्रहों:
    आग्रह: [N M PL OBL (1)]
  आज: [NST <time> (4)]
  आजादी: [N F SG DIR (1)]
  आठ: [NUM (1)]
  आडंबरपूर्ण: [ADJ (1)]
  आतंक: [N M SG OBL (3)]
  आता:
    आना: [V IPFV HAB M SG <itr> (2)]
  आती:
    आना: [V IPFV HAB F SG <itr> (3)]
  आते:
    आना: [V IPFV HAB M PL <itr> (1)]
  आत्मसम्मान: [N M SG DIR (1)]
  आदेश: [N M SG DIR (2)]
  आदेशों:
    आदेश: [N M PL OBL (1)]
  आधार: [PSP COMPLEX (1)]
  आधारित: [ADJ (3)]
  आधिकारिक: [ADJ (2)]
  आधिपत्य: [N M SG OBL (1)]
  आधुनिक: [ADJ (3)]
  आनुवंशिक: [ADJ (1)]
  आने:
    आना: [V INF M SG OBL <itr> (5)]
  आप: [PRON PERS DIR P2 HON (5)]
  आपकी:
    आप: [PRON PERS GEN F P2 HON (1)]
  आपके:
    आप: [PRON PERS GEN M PL P2 HON (2), PRON PERS GEN M SG OBL P2 HON (2)]
  आपको:
    आप: [PRON PERS DAT P2 HON (3)]
  आपदाओं:
    आपदा: [N F PL OBL (1)]
  आपस: [PRON REFL OBL (1)]
  आपात: [ADJ (1)]
  आप्रवासियों:
    आप्रवासी: [N MF PL OBL (1)]
  आप्रवासी: [ADJ (2)]
  आफ:
    ऑफ: [PSP GEN FOREIGN (1)]
  आफ्टर: [N M SG BARE (1)]
  आबादी: [N F SG DIR (1)]
  आम: [ADJ (5)]
  आमंत्रित: [ADJ (1)]
  आमतौर: [ADV (1)]
  आय: [N F SG DIR (1)]
  आयरन: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  आयरिश: [PROPN M SG BARE (1)]
  आया:
    आना: [V PFV PAST M SG <itr> (5)]
  आयातित: [ADJ (1)]
  आयुवर्ग: [N M SG OBL (2)]
  आयोग: [N M SG OBL (2)]
  आयोजन: [N M SG DIR (2)]
  आयोजित: [ADJ (3)]
  आरएचएस: [PROPN M SG OBL (1)]
  आरएसबीपी: [PROPN F SG OBL (1)]
  आरम्भ:
    आरंभ: [N M SG OBL <time> (1)]
  आरोप: [N M SG DIR (4), N M SG OBL (1)]
  आरोपों:
    आरोप: [N M PL OBL (1)]
  आर्ट: [N M SG OBL (1)]
  आर्थिक: [ADJ (4)]
  आर्म: [PROPN M SG OBL (1)]
  आलेखक: [N MF SG OBL (1)]
  आलोक: [N M SG OBL (1)]
  आलोचना: [N F SG DIR (2), N F SG OBL (1)]
  आल्पस: [PROPN M SG DIR (3)]
  आवश्यक: [ADJ (8)]
  आवश्यकता: [N F SG DIR (2)]
  आवाज: [N F SG DIR (4)]
  आवासीय: [ADJ (2)]
  आव्रजन: [N M SG OBL (1)]
  आशा: [N F SG OBL (1)]
  आश्चर्य: [N M SG DIR (1)]
  आश्चर्यजनक: [ADJ (3)]
  आश्वासन: [N M SG BARE (1)]
  आस: [PSP COMPLEX (4), NST <place> (2)]
  आसपास: [PSP COMPLEX (1)]
  आसान: [ADJ (3)]
  आसानी: [N F SG OBL (1)]
  आस्ट्रिया:
    ऑस्ट्रिया: [PROPN M SG DIR <place> (1)]
  आस्ट्रेलियन: [ADJ (1)]
  आस्ट्रेलिया:
    ऑस्ट्रेलिया: [PROPN M SG OBL <place> (1)]
  आस्ट्रेलियाई:
    ऑस्ट्रेलियाई: [ADJ (2)]
  आह्वान: [N M SG DIR (1)]
  इंग्लैंड: [PROPN M SG OBL <place> (1)]
  इंजेक्शन: [N M SG DIR (1)]
  इंटरनेट: [N M SG DIR (2), N M SG BARE (1), N M SG OBL (1)]
  इंटरनेशनल: [PROPN M SG OBL (1)]
  इंटरफेस: [N M SG OBL (1)]
  इंटीरियर: [N M SG BARE (1)]
  इंडियाना: [PROPN M SG OBL (1)]
  इंडो: [ADJ (1)]
  इंडोनेशियाई: [ADJ (1)]
  इंड्युरेंस: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  इंसानों:
    इंसान: [N MF PL OBL (1)]
  इकाई: [N F SG OBL (1)]
  इच्छा: [N F SG OBL (2)]
  इच्छुक: [N M SG DIR (1)]
  इज़राइल:
    इजराइल: [PROPN M SG OBL <place> (1)]
  इटली: [PROPN F SG OBL <place> (6)]
  इतना: [PSP CLAUSAL (2), DET M SG DIR QUANT (1), N M SG DIR (1)]
  इतनी:
    इतना: [DET F QUANT (1)]
  इतिहास: [N M SG DIR (3), N M SG OBL (3)]
  इतिहासकार: [N MF SG DIR (2)]
  इन:
    यह: [DET PL OBL PROX (7), PROPN F SG DIR (1)]
  इनकार: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  इनकी:
    यह: [PRON PL GEN F P3 PROX (2)]
  इनफिल: [ADJ (1)]
  इन्हें:
    यह: [PRON PL DAT P3 PROX (2)]
  इबिंजेन: [PROPN M SG BARE (1)]
  इमानदारी: [N F SG OBL (1)]
  इमोजी: [N M SG DIR (1)]
  इरानी: [PROPN F SG OBL (1)]
  इरिडियम: [N M SG DIR (1)]
  इरीने: [PROPN F SG BARE (1)]
  इलाके:
    इलाका: [N M SG OBL <place> (3), N M PL DIR <place> (1)]
  इलाकों:
    इलाका: [N M PL OBL <place> (2)]
  इलेक्ट्रिक: [ADJ (1)]
  इलैने: [PROPN F SG OBL (1)]
  इवान: [PROPN M SG BARE (1)]
  इष्ट: [ADJ (1)]
  इस:
    यह: [DET SG OBL PROX (56)]
  इसका:
    यह: [PRON SG GEN M SG DIR P3 PROX (17)]
  इसकी:
    यह: [PRON SG GEN F P3 PROX (3)]
  इसके:
    यह: [PRON SG GEN M PL P3 PROX (12), PRON SG GEN M SG OBL P3 PROX (12)]
  इसने:
    यह: [PRON SG ERG P3 PROX (5)]
  इसपर:
    यह: [PRON SG LOC P3 PROX (1)]
  इसमें:
    यह: [PRON SG LOC P3 PROX (6)]
  इसलिए: [CS (7)]
  इससे:
    यह: [PRON SG ABL P3 PROX (2)]
  इसाईयों:
    इसाई: [N MF PL OBL (1)]
  इसी:
    यह: [DET SG OBL EMPH PROX (3)]
  इसे:
    यह: [PRON SG DAT P3 PROX (9)]
  इस्तेमाल: [N M SG DIR (8), N M SG BARE (1)]
  इस्पात: [N M SG DIR (1)]
  इस्लाम: [PROPN M SG OBL (2)]
  इस्लामी: [ADJ (2)]
  ई: [ADJ (1)]
  ईंधन: [N M SG OBL (1)]
  ईगल: [PROPN M SG OBL (1)]
  ईटीए: [PROPN M SG DIR (1)]
  ईमेल: [N M SG DIR (2), N M SG OBL (1)]
  ईयर: [N M SG BARE (1)]
  ईरान: [PROPN M SG DIR <place> (1)]
  ईश्वर: [N M SG OBL (1)]
  ईसा: [PART ERA (8)]
  ईसीबी: [PROPN M SG OBL (1)]
  ईस्वी: [N F SG OBL <time> (3)]
  उगते:
    उगना: [V IPFV PCP M SG OBL <itr> (1)]
  उगाए:
    उगाना: [V PFV PCP M PL <tr> (2)]
  उग्रवादी: [ADJ (1)]
  उचित: [ADJ (2)]
  उच्च: [ADJ (4)]
  उजागर: [N M SG BARE <conjunct> (1)]
  उठाई:
    उठाना: [V PFV PAST F SG <tr> (1)]
  उठाए:
    उठाना: [V PFV PCP M PL <tr> (1), V PFV PERF M PL <tr> (1)]
  उठाना: [V INF M SG DIR <tr> (1)]
  उठाने:
    उठाना: [V INF M SG OBL <tr> (3)]
  उठाया:
    उठाना: [V PFV PAST M SG <tr> (1)]
  उड़ाते:
    उड़ाना: [V IPFV PCP M SG OBL <tr> (1)]
  उड़ान: [N F SG OBL (1)]
  उड्डयन: [N M SG OBL (2)]
  उतना: [PSP CLAUSAL (2)]
  उतरते:
    उतरना: [V IPFV PCP M SG OBL <itr> (1)]
  उतारना: [V INF M SG DIR <tr> (1)]
  उत्कट: [ADJ (1)]
  उत्कृष्ट: [ADJ (1)]
  उत्तर: [N M SG BARE <place> (5), N M SG OBL <place> (2), ADJ (1)]
  उत्तराधिकारी: [N MF SG DIR (1)]
  उत्तरी: [ADJ (10)]
  उत्तेजित: [ADJ (1)]
  उत्पत्ति: [N F SG DIR (1)]
  उत्पाद: [N M SG DIR (1), N M SG OBL (1)]
  उत्पादकता: [N F SG BARE (1)]
  उत्पादों:
    उत्पाद: [N M PL OBL (1)]
  उत्पीड़न: [N M SG DIR (1), N M SG OBL (1)]
  उत्सर्जन: [N M SG DIR (1)]
  उत्सव: [N M SG DIR (1)]
  उत्साहपूर्वक: [ADV (1)]
  उथल: [N M SG BARE (1)]
  उदाहरण: [N M SG DIR (1), N M SG OBL (1)]
  उदाहरणों:
    उदाहरण: [N M PL OBL (1)]
  उद्गम: [N M SG BARE (1), N M SG OBL (1)]
  उद्देश्य: [N M SG OBL (2), N M SG DIR (1)]
  उद्देश्यों:
    उद्देश्य: [N M PL OBL (1)]
  उद्धरण: [N M SG DIR (1)]
  उद्भव: [N M SG DIR (1)]
  उद्योग: [N M SG OBL (3)]
  उधार: [N M SG DIR (1)]
  उन:
    वह: [DET PL OBL DIST (8)]
  उनका:
    वह: [PRON PL GEN M SG DIR P3 DIST (3)]
  उनकी:
    वह: [PRON PL GEN F P3 DIST (9)]
  उनके:
    वह: [PRON PL GEN M PL P3 DIST (9), PRON PL GEN M SG OBL P3 DIST (4)]
  उनपर:
    वह: [PRON PL LOC P3 DIST (1)]
  उनमें:
    वह: [PRON PL LOC P3 DIST (4)]
  उन्नत: [ADJ (1)]
  उन्माद: [N M SG DIR (1)]
  उन्हीं:
    वह: [DET PL OBL EMPH DIST (1)]
  उन्हें:
    वह: [PRON PL DAT P3 DIST (11)]
  उन्होंने:
    वह: [PRON PL ERG P3 DIST (13)]
  उपकरण: [N M SG DIR (3), N M SG OBL (2)]
  उपकरणों:
    उपकरण: [N M PL OBL (1)]
  उपचारों:
    उपचार: [N M PL OBL (1)]
  उपनिवेश: [N M SG DIR <place> (1)]
  उपनिवेशन: [N M SG OBL (1)]
  उपनिवेशों:
    उपनिवेश: [N M PL OBL <place> (2)]
  उपन्यासों:
    उपन्यास: [N M PL OBL (1)]
  उपयोग: [N M SG DIR (8), N M SG OBL (2)]
  उपयोगकर्ता: [N MF PL DIR (1)]
  उपयोगकर्ताओं:
    उपयोगकर्ता: [N MF PL OBL (1)]
  उपयोगी: [ADJ (1)]
  उपलब्ध: [ADJ (3)]
  उपलब्धि: [N F SG DIR (1)]
  उपाय: [N M PL DIR (1), N M SG OBL (1)]
  उपायों:
    उपाय: [N M PL OBL (1)]
  उपासना: [N F SG DIR (1)]
  उबरने:
    उबरना: [V INF M SG OBL <itr> (1)]
  उबाऊ: [ADJ (1)]
  उबेर: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  उभरता:
    उभरना: [V IPFV HAB M SG <itr> (1)]
  उम्मीद: [N F SG DIR (2)]
  उम्मीदें:
    उम्मीद: [N F PL DIR (1)]
  उम्मीद्वारी: [N F SG OBL (1)]
  उम्मीद्वारों:
    उम्मीद्वार: [N MF PL OBL (1)]
  उम्र: [N F SG DIR <time> (2), N F SG OBL <time> (2)]
  उर्वरक: [N M SG DIR (1), N M SG OBL (1)]
  उलरिच: [PROPN M SG OBL (1)]
  उल्लंघनों:
    उल्लंघन: [N M PL OBL (1)]
  उल्लेख: [N M SG DIR (1)]
  उल्लेखनीय: [ADJ (4)]
  उस:
    वह: [DET SG OBL DIST (15)]
  उसका:
    वह: [PRON SG GEN M SG DIR P3 DIST (17)]
  उसकी:
    वह: [PRON SG GEN F P3 DIST (20)]
  उसके:
    वह: [PRON SG GEN M PL P3 DIST (20), PRON SG GEN M SG OBL P3 DIST (20)]
  उसने:
    वह: [PRON SG ERG P3 DIST (29)]
  उससे:
    वह: [PRON SG ABL P3 DIST (5)]
  उसी:
    वह: [DET SG OBL EMPH DIST (3)]
  उसे:
    वह: [PRON SG DAT P3 DIST (26)]
  ऊंचा: [ADJ M SG DIR (1)]
  ऊंचाई: [N F SG DIR (1)]
  ऊंची:
    ऊंचा: [ADJ F (2)]
  ऊतकों:
    ऊतक: [N M PL OBL (1)]
  ऊन: [N M SG DIR (1)]
  ऊपर: [PSP COMPLEX (5)]
  ऊपरी: [ADJ (1)]
  ऊबर: [PROPN M SG OBL (1)]
  एंकर: [N MF SG OBL (1)]
  एंगेजमेंट: [N F SG OBL (1)]
  एंग्लिकन: [ADJ (1)]
  एंजेल: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  एंटिपस: [PROPN M SG OBL (1)]
  एंटीना: [N M SG OBL (1)]
  एंडी: [PROPN M SG OBL (2)]
  एंड्र्यू: [PROPN M SG BARE (1)]
  एंसेल्मी: [PROPN F SG OBL (2)]
  एक: [DET INDEF SG (129), NUM (8), N M SG DIR (3), N M SG OBL (2)]
  एकत्र: [ADJ (5)]
  एकदम: [DET QUANT (1)]
  एकमत: [N M SG DIR (1)]
  एकल: [ADJ (1)]
  एकीकरण: [N M SG OBL (1)]
  एकीकृत: [ADJ (2)]
  एकेडमी: [N F SG DIR (1), N F SG OBL (1)]
  एकेपी: [PROPN M SG OBL (1)]
  एक्सेस: [N M SG BARE (1)]
  एच: [PROPN M SG BARE (1)]
  एजेंट: [N MF SG DIR (1), N MF SG OBL (1)]
  एजेंसी: [N F SG OBL (2), N F SG DIR (1)]
  एटीएम: [N M SG OBL (1)]
  एडवर्ड: [PROPN M SG BARE (1)]
  एड्गर्स: [PROPN M SG BARE (1)]
  एड्रियाटिक: [PROPN M SG BARE (1)]
  एड्स: [PROPN M SG OBL (1)]
  एथेंस: [PROPN M SG DIR <place> (1)]
  एप: [N M SG DIR (1)]
  एपल: [PROPN M SG OBL (1)]
  एपिसोड: [N M SG OBL (2), N M SG DIR (1)]
  एमनेस्टी: [PROPN F SG BARE (1)]
  एम्बेसड्रेस: [N MF SG DIR (1)]
  एयरलाइन: [N F SG BARE (1), N F SG DIR (1)]
  एयरलिफ्ट: [PROPN F SG OBL (1)]
  एरिक: [PROPN M SG BARE (1)]
  एल्ड्रिन: [PROPN M SG OBL (2)]
  एल्बम: [N M SG OBL (1)]
  एल्वारेज: [PROPN M SG OBL (2)]
  एवं: [CC (7)]
  एवरी: [PROPN M SG OBL (1)]
  एशिया: [PROPN M SG OBL <place> (3)]
  एशियाई: [ADJ (1)]
  एसएस: [N M SG BARE (1)]
  एसोसिएशन: [N F SG OBL (2)]
  एस्सेन: [PROPN M SG BARE (1)]
  ऐतिहासिक: [ADJ (2)]
  ऐसा: [DET M SG DIR PROX (7), PRON SG DIR PROX (7)]
  ऐसी:
    ऐसा: [DET F PROX (1)]
  ऐसे:
    ऐसा: [DET M PL PROX (3), DET M SG OBL PROX (3)]
  ऑक्साइड: [N M SG OBL (1)]
  ऑक्सीजन: [N F SG DIR (1)]
  ऑगस्टस: [PROPN M SG OBL (1)]
  ऑग्स्टस: [PROPN M SG OBL (1)]
  ऑटोमन: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  ऑटोसोमल: [ADJ (1)]
  ऑड्रे: [PROPN M SG BARE (1)]
  ऑनलाइन: [N M SG BARE (1)]
  ऑफ: [PSP GEN FOREIGN (7), ADJ (1), PROPN F SG BARE (1)]
  ऑफसेट: [N M SG OBL (1)]
  ऑसबोर्न: [PROPN M SG OBL (1)]
  ऑस्कर: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  ऑस्ट्रो: [ADJ (1)]
  ओंटेरियो: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  ओटोमन: [PROPN M SG BARE (1)]
  ओडी: [PROPN M SG OBL (1)]
  ओडेसा: [PROPN M SG BARE (1)]
  ओपेरा: [N M SG DIR (1)]
  ओबामा: [PROPN M SG OBL (2)]
  ओब्लास्ट: [PROPN M SG DIR (1)]
  ओर: [PSP COMPLEX (6), N F SG DIR (1)]
  ओलम्पिक:
    ओलंपिक: [PROPN M SG BARE (4)]
  ओवरियरे: [N M SG BARE (1)]
  ओसवाल्ड: [PROPN M SG OBL (1)]
  ओहियो: [PROPN F SG BARE (1)]
  औचित्य: [N M SG BARE (1)]
  औद्योगिक: [ADJ (2)]
  औपनिवेशक: [ADJ (1)]
  औपनिवेशिक: [ADJ (1)]
  और: [CC (260), DET QUANT (6)]
  औरतों:
    औरत: [N F PL OBL (1)]
  औसत: [N M SG OBL (2), N M SG BARE (1), N M SG DIR (1)]
  औसतन: [ADV (1)]
  कंज्यूमर: [N MF SG BARE (1)]
  कंधों:
    कंधा: [N M PL OBL (1)]
  कंपनियां:
    कंपनी: [N F PL DIR (2)]
  कंपनियों:
    कंपनी: [N F PL OBL (4)]
  कंपनी: [N F SG OBL (6), N F SG DIR (2)]
  कंसास: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  कई: [DET QUANT (32)]
  कटा:
    कटना: [V PFV PCP M SG DIR <itr> (1)]
  कटौती: [N F SG OBL (1)]
  कठोर: [ADJ (1)]
  कड़ाके: [N M SG OBL (1)]
  कड़ी:
    कड़ा: [ADJ F (1)]
  कतार: [N F SG DIR (1)]
  कथा: [N F SG DIR (1), N F SG OBL (1)]
  कदम: [N M SG OBL (1)]
  कदाचित: [ADV (1)]
  कनाडा: [PROPN M SG OBL <place> (1)]
  कनैडियन: [ADJ (1)]
  कप: [N M SG OBL (1)]
  कपड़े:
    कपड़ा: [N M PL DIR (1), N M SG OBL (1)]
  कपड़ों:
    कपड़ा: [N M PL OBL (2)]
  कप्तान: [N MF SG DIR (1)]
  कब्जा: [N M SG BARE (4)]
  कब्जे:
    कब्जा: [N M SG OBL (2)]
  कभी: [ADV (13)]
  कम: [DET QUANT (16), ADJ (11), N M SG DIR (1)]
  कमजोरी: [N F SG OBL (1)]
  कमर: [N F SG DIR (1)]
  कमरे:
    कमरा: [N M SG OBL <place> (1)]
  कमान: [N F SG OBL (1)]
  कमी: [N F SG DIR (3), N F SG OBL (2)]
  कमोबेश: [DET QUANT (1)]
  कम्युनिटी: [N F SG BARE (1)]
  कर:
    करना: [V STEM <tr> (53)]
  करके:
    करना: [V CONV <tr> (6)]
  करत:
    करना: [V STEM <tr> (1)]
  करता:
    करना: [V IPFV HAB M SG <tr> (15)]
  करती:
    करना: [V IPFV HAB F SG <tr> (6), V IPFV HAB F PL <tr> (2)]
  करते:
    करना: [V IPFV PCP M SG OBL <tr> (14), V IPFV HAB M PL <tr> (12), V IPFV PCP M PL <tr> (1)]
  करना: [V INF M SG DIR <tr> (15)]
  करने:
    करना: [V INF M SG OBL <tr> (78)]
  करा:
    कराना: [V IMP P2 SG <tr> (1), V STEM <tr> (1)]
  कराता:
    कराना: [V IPFV HAB M SG <tr> (1)]
  कराने:
    कराना: [V INF M SG OBL <tr> (1)]
  कराया:
    कराना: [V PFV PAST M SG <tr> (3), V PFV PCP M SG DIR <tr> (1)]
  करीब: [PSP COMPLEX (1)]
  करे:
    करना: [V SUBJ P3 SG <tr> (1)]
  करें:
    करना: [V SUBJ P3 PL <tr> (5), V SUBJ P1 PL <tr> (1)]
  करेंगे:
    करना: [V FUT P3 PL M <tr> (3), V FUT P1 PL M <tr> (1)]
  करेगा:
    करना: [V FUT P3 SG M <tr> (5)]
  करेगी:
    करना: [V FUT P3 SG F <tr> (1)]
  कर्ज: [N M SG DIR (1), N M SG OBL (1)]
  कर्नाक: [PROPN M SG OBL (1)]
  कर्मचारी: [N MF PL DIR (1)]
  कल: [NST <time> (1)]
  कला: [N F SG OBL (2)]
  कलाकार: [N MF SG DIR (4), N MF SG OBL (1)]
  कलाकृतियां:
    कलाकृति: [N F PL DIR (1)]
  कलात्मक: [ADJ (2)]
  कल्टिक: [ADJ (1)]
  कवच: [N M SG DIR (1)]
  कवर: [N M SG BARE (1)]
  कविता: [N F SG DIR (1), N F SG OBL (1)]
  कष्टदायी: [ADJ (1)]
  कसरत: [N F SG DIR (1)]
  कस्टम: [ADJ (1)]
  कह:
    कहना: [V STEM <tr> (1)]
  कहता:
    कहना: [V IPFV HAB M SG <tr> (2)]
  कहती:
    कहना: [V IPFV HAB F SG <tr> (2)]
  कहते:
    कहना: [V IPFV HAB M PL <tr> (4)]
  कहना: [V INF M SG DIR <tr> (4)]
  कहा:
    कहना: [V PFV PAST M SG <tr> (30), V PFV PCP M SG DIR <tr> (9), V PFV PERF M SG <tr> (4)]
  कहां: [PRON WH (3)]
  कहानियों:
    कहानी: [N F PL OBL (2)]
  कहानी: [N F SG OBL (1)]
  का: [PSP GEN M SG DIR (185)]
  कांगो: [PROPN M SG BARE <place> (1)]
  कांस्य: [ADJ (1), N M SG BARE (1)]
  काउंटी: [PROPN F SG OBL (1)]
  काटने:
    काटना: [V INF M SG OBL <tr> (1)]
  कादेश: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  कानून: [N M SG OBL (4), N M SG DIR (2)]
  कानूनी: [ADJ (3)]
  काफी: [DET QUANT (2)]
  काम: [N M SG BARE (11), N M SG DIR (7), N M SG OBL (4)]
  कामकाजी: [ADJ (1)]
  कार: [N F SG DIR (2), N F SG OBL (1)]
  कारण: [PSP COMPLEX (17), N M SG DIR (2)]
  कार्टर: [PROPN M SG OBL (1)]
  कार्ड: [N M SG DIR (2)]
  कार्डधारकों:
    कार्डधारक: [N MF PL OBL (1)]
  कार्निवाल: [N M SG OBL (1)]
  कार्बन: [N M SG DIR (2), N M SG BARE (1)]
  कार्बोनेटेड: [ADJ (1)]
  कार्य: [N M SG DIR (2)]
  कार्यकारी: [N MF SG DIR (1)]
  कार्यकाल: [N M SG OBL <time> (1)]
  कार्यकालों:
    कार्यकाल: [N M PL OBL <time> (1)]
  कार्यक्रम: [N M SG OBL (3)]
  कार्यस्थल: [N M SG OBL <place> (2), N M SG DIR <place> (1)]
  कार्यालय: [N M SG OBL <place> (1)]
  कार्यों:
    कार्य: [N M PL OBL (2)]
  कार्रवाइयों:
    कार्रवाई: [N F PL OBL (1)]
  कार्रवाई: [N F SG DIR (1)]
  कार्लो: [N M SG OBL (1)]
  कार्सन: [PROPN M SG OBL (1)]
  काल: [N M SG OBL <time> (1)]
  काला: [PROPN M SG DIR (1)]
  कालाकार: [N MF SG DIR (1)]
  कासा: [PROPN M SG BARE (1)]
  कि: [CS (138)]
  किए:
    करना: [V PFV PCP M PL <tr> (4), V PFV PCP M SG OBL <tr> (4), V PFV PAST M PL <tr> (3), V PFV PERF M PL <tr> (1)]
  किएरा: [PROPN F SG BARE (1)]
  किगाली: [PROPN F SG DIR (1)]
  कितनी:
    कितना: [DET F QUANT (2)]
  कितने:
    कितना: [DET M SG OBL QUANT (2)]
  किताबें:
    किताब: [N F PL DIR (1)]
  किताबों:
    किताब: [N F PL OBL (1)]
  किम: [PROPN M SG OBL (1)]
  किया:
    करना: [V PFV PAST M SG <tr> (45), V PFV PCP M SG DIR <tr> (38), V PFV PERF M SG <tr> (14)]
  किरदार: [N M SG DIR (1)]
  किराया: [N M SG BARE (1)]
  किलाबंद: [ADJ (1)]
  किलिमंजारो: [PROPN M SG DIR (1)]
  किले:
    किला: [N M PL DIR <place> (1)]
  किलोमीटर: [N M SG DIR <unit> (1)]
  किलोवाट: [N M SG OBL (1)]
  किल्टर: [PROPN M SG OBL (1)]
  किस:
    कौन: [DET SG OBL WH (1)]
  किसान: [N MF SG DIR (1)]
  किसानों:
    किसान: [N MF PL OBL (1)]
  किसी:
    कोई: [DET INDEF OBL (12), PRON INDEF OBL (1)]
  किस्म: [N F SG OBL (1)]
  किस्मत: [N F SG DIR (2)]
  की:
    का: [PSP GEN F (275)]
    करना: [V PFV PAST F SG <tr> (19), V PFV PCP F <tr> (11), V PFV PERF F SG <tr> (3), V PFV PERF F PL <tr> (2)]
  कीं:
    करना: [V PFV PAST F PL <tr> (2)]
  कीकार: [N F SG DIR (1)]
  कीचड़: [N M SG DIR (1)]
  कीबोर्ड: [N M SG OBL (1)]
  कीमत: [N F SG DIR (1)]
  कीमतों:
    कीमत: [N F PL OBL (2)]
  कीरा: [PROPN F SG OBL (1)]
  कुओ: [PROPN M SG OBL (1)]
  कुछ: [DET QUANT (12), N M SG DIR (3), N MF PL OBL (1)]
  कुमे: [PROPN M SG OBL (1)]
  कुरिन्थ: [PROPN M SG OBL (1)]
  कुल: [DET QUANT (5), ADJ (1)]
  कुशल: [ADJ (2)]
  कृत्रिम: [ADJ (1)]
  के:
    के: [PSP LINK (319)]
    का: [PSP GEN M SG OBL (233), PSP GEN M PL (58)]
  केंटुकी: [PROPN F SG OBL (1)]
  केएफसी: [PROPN F SG DIR (1)]
  केन्द्र:
    केंद्र: [N M SG BARE <place> (1)]
  केन्द्रित:
    केंद्रित: [ADJ (1), PSP ADJECTIVAL (1)]
  केन्द्रीय:
    केंद्रीय: [ADJ (2)]
  केन्या: [PROPN M SG BARE <place> (1)]
  केरकासोने:
    केरकासो: [PROPN M SG OBL (1)]
  केरेनगी: [PROPN M SG OBL (1)]
  केरोलिना: [PROPN F SG DIR (1), PROPN F SG OBL (1)]
  केले:
    केला: [N M SG OBL (1)]
  केवल: [DET QUANT (16)]
  केशा: [PROPN F SG OBL (2), PROPN F SG DIR (1)]
  कैटफिश: [N F SG DIR (1)]
  कैटेलेनो: [PROPN M SG DIR (2)]
  कैथोलिक: [ADJ (2)]
  कैनानाइट: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  कैपिटल: [PROPN M SG BARE (1)]
  कैप्लान: [PROPN M SG DIR (1)]
  कैबिनेटमेकर: [N MF SG DIR (1)]
  कैमरून: [PROPN M SG DIR (2), PROPN M SG OBL (2)]
  कैमियो: [N M SG OBL (1)]
  कैम्पबेल:
    कैंपबेल: [PROPN M SG DIR (1)]
  कैरियर: [N M SG DIR (2), N M SG OBL (1)]
  कैरेल: [PROPN M SG OBL (2)]
  कैरोलिना: [PROPN M SG DIR <place> (1)]
  कैलेंडर: [N M SG OBL (1)]
  कैसे: [PRON WH (4), ADV (1)]
  कैस्टलफ्रांको: [PROPN M SG BARE (1)]
  कॉकेशस: [PROPN M SG OBL (1)]
  कॉटन: [PROPN M SG OBL (2)]
  कॉड: [PROPN F SG BARE (1)]
  कॉमिक: [ADJ (1)]
  कॉमिक्स: [N F SG BARE (1)]
  कॉमेडी: [ADJ (1)]
  कॉम्पैक्ट: [ADJ (1)]
  कॉस्पेडल: [N M SG DIR (1)]
  को: [PSP DAT (223)]
  कोंडो: [N M PL DIR (1), N M SG OBL (1)]
  कोंते: [N M SG DIR (1)]
  कोई: [DET INDEF DIR (12), N MF SG DIR (1)]
  कोकून: [N M SG DIR (1)]
  कोटिंग: [N F SG DIR (1)]
  कोड: [N M SG DIR (2), PROPN M SG BARE (1)]
  कोणीय: [ADJ (1)]
  कोमे: [PROPN M SG OBL (1)]
  कोरिया: [PROPN M SG BARE <place> (1), PROPN M SG OBL <place> (1)]
  कोरियाई: [ADJ (1)]
  कोरी: [PROPN M SG BARE (1)]
  कोरैडो: [PROPN M SG BARE (1)]
  कोरोना: [PROPN M SG BARE (1)]
  कोर्ट: [N M SG OBL <place> (1)]
  कोर्स: [N M SG DIR (1)]
  कोलोन: [PROPN M SG DIR (1)]
  कोलोराडो: [PROPN M SG DIR (1)]
  कोशिकाओं:
    कोशिका: [N F PL OBL (1)]
  कोशिश: [N F SG DIR (3)]
  कोषाध्यक्ष: [N MF SG OBL (1)]
  कौशल: [N M SG DIR (1), N M SG OBL (1)]
  क्या: [PRON WH (8)]
  क्यूबेक: [ADJ (1)]
  क्यूरी: [PROPN F SG OBL (2), PROPN F SG BARE (1)]
  क्यों: [PRON WH (5)]
  क्योंकि: [CS (6)]
  क्रम: [N M SG BARE (1)]
  क्रस्टीना: [PROPN F SG BARE (1)]
  क्रान्ति:
    क्रांति: [N F SG OBL (3), N F SG DIR (1)]
  क्रान्तिकारी:
    क्रांतिकारी: [N MF SG DIR (1)]
  क्रिएटिव: [ADJ (1)]
  क्रिस: [PROPN M SG BARE (1)]
  क्रिस्टिन: [PROPN M SG BARE (1)]
  क्रिस्टियनसैंड: [PROPN M SG OBL (1)]
  क्लब: [N M SG OBL <place> (2)]
  क्लाइड: [PROPN M SG BARE (1)]
  क्लिंटन: [PROPN F SG OBL (3)]
  क्लिक: [N M SG BARE (1)]
  क्वार्टर: [N M PL DIR (1)]
  क्विंग: [PROPN M SG BARE (3), PROPN M SG DIR (1), PROPN M SG OBL (1)]
  क्वेन: [PROPN M SG OBL (1)]
  क्षमता: [N F SG OBL (1)]
  क्षमताओं:
    क्षमता: [N F PL OBL (1)]
  क्षेत्र: [N M SG OBL <place> (20), N M SG DIR <place> (5)]
  क्षेत्रों:
    क्षेत्र: [N M PL OBL <place> (3)]
  खगोलीय: [ADJ (1)]
  खजाना: [N M SG DIR (1)]
  खड़े:
    खड़ा: [ADJ M SG OBL (2)]
    खड़ाना: [V PFV PERF M PL <itr> (1)]
  खण्ड:
    खंड: [N M SG OBL (1)]
  खण्डहर:
    खंडहर: [N M SG DIR (1), N M SG OBL (1)]
  खण्डहरों:
    खंडहर: [N M PL OBL (1)]
  खतरनाक: [ADJ (2)]
  खतरा: [N M SG DIR (2)]
  खत्म: [ADJ (6)]
  खनिज: [N M SG OBL (1)]
  खबर: [N F SG OBL (1)]
  खबरें:
    खबर: [N F PL DIR (1)]
  खबरों:
    खबर: [N F PL OBL (1)]
  खयानत: [N M SG DIR (1)]
  खराब: [ADJ (1)]
  खराबी: [N F SG DIR (1)]
  खरीददारी: [N F SG OBL (1)]
  खरीदने:
    खरीदना: [V INF M SG OBL <tr> (1)]
  खर्च:
    खर्च: [ADJ (1), N M SG OBL (1)]
    खर्चना: [V IMP P2 SG <tr> (1)]
  खर्चीले:
    खर्चीला: [ADJ M SG OBL (1)]
  खर्चे:
    खर्चा: [N M PL DIR (1)]
  खलनायक: [N M SG OBL (1)]
  खलिहान: [N M SG OBL (1)]
  खांजिर: [N M SG DIR (1)]
  खाता: [N M SG DIR (1)]
  खाते:
    खाता: [N M SG OBL (2), N M PL DIR (1)]
    खाना: [V IPFV HAB M PL <tr> (1)]
  खाद्य: [ADJ (1)]
  खान: [PROPN M SG OBL (3), N F SG DIR (1)]
  खाने:
    खाना: [V INF M SG OBL <tr> (1)]
  खारिज: [ADJ (2)]
  खारे:
    खारा: [ADJ M SG OBL (1)]
  खास: [ADJ (1)]
  खासकर: [ADV (2)]
  खासतौर: [ADV (1)]
  खितान: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  खिताब: [N M SG DIR (1)]
  खिलाड़ियों:
    खिलाड़ी: [N MF PL OBL (1)]
  खिलाड़ी: [N MF SG DIR (1)]
  खिलाफ: [PSP COMPLEX (8)]
  खींचने:
    खींचना: [V INF M SG OBL <tr> (1)]
  खुद: [PRON REFL (6)]
  खुफिया: [ADJ (1), N M SG BARE (1)]
  खुलासा: [N M SG DIR (2)]
  खून: [N M SG OBL (1)]
  खेती: [N F SG DIR (1)]
  खेद: [N M SG DIR (3)]
  खेल: [N M PL DIR (1), N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  खेलते:
    खेलना: [V IPFV PCP M SG OBL <tr> (1)]
  खेलना:
    खेल: [N F SG DIR (1)]
  खेला:
    खेलना: [V PFV PAST M SG <tr> (1)]
  खेलों:
    खेल: [N M PL OBL (4)]
  खोजने:
    खोजना: [V INF M SG OBL <tr> (1)]
  खोल:
    खोलना: [V STEM <tr> (4)]
  ख्याति: [N F SG DIR (1)]
  गंभीरता: [N F SG OBL (1)]
  गंवा:
    गंवाना: [V IMP P2 SG <tr> (2)]
  गई:
    जाना: [V PFV PAST F SG <itr> (1)]
  गए:
    जाना: [AUX PFV PERF M PL (10), AUX PFV PAST M PL (9), AUX PFV PCP M SG OBL (6), AUX PFV PCP M PL (5), V PFV PAST M PL <itr> (1)]
  गठबंधन: [N M SG OBL (1)]
  गणना: [N F SG DIR (1)]
  गणराज्य: [N M SG OBL <place> (6), N M SG DIR <place> (1)]
  गति: [N F SG DIR (1)]
  गतिविधि: [N F SG DIR (1)]
  गतिशीलता: [N F SG OBL (1)]
  गद्दे:
    गद्दा: [N M SG OBL (1)]
  गया:
    जाना: [AUX PFV PERF M SG (54), AUX PFV PAST M SG (39), AUX PFV PCP M SG DIR (1), V PFV PAST M SG <itr> (1)]
  गयी:
    जाना: [AUX PFV PERF F SG (17), AUX PFV PAST F SG (8), AUX PFV PERF F PL (2)]
  गयीं:
    जाना: [AUX PFV PAST F PL (1)]
  गर्भवती: [ADJ (1)]
  गर्म: [ADJ (1)]
  गर्मियों:
    गर्मी: [N F PL OBL <time> (4)]
  गर्मी: [N F SG OBL <time> (4)]
  गर्व: [N M SG BARE (1)]
  गलत: [ADJ (1)]
  गलती: [N F SG OBL (1)]
  गवर्नर: [N MF SG BARE (1), N MF SG DIR (1)]
  गवाह: [N MF SG OBL (1)]
  गहरा: [ADJ M SG DIR (1)]
  गहराई: [N F SG OBL (2)]
  गहरे:
    गहरा: [ADJ M SG OBL (1)]
  गा:
    गाना: [V STEM <tr> (1)]
  गांव: [N M SG OBL <place> (1)]
  गाइड: [N F SG OBL (3)]
  गाउंट: [PROPN M SG OBL (1)]
  गाद: [N M SG OBL (2), N M SG DIR (1)]
  गाय:
    गाना: [V STEM <tr> (1)]
  गायक: [N MF SG DIR (1)]
  गार्ड: [N MF SG DIR (1)]
  गार्थ: [PROPN M SG BARE (1)]
  गिओवान्नी: [PROPN M SG OBL (1)]
  गिटार: [N M SG BARE (1)]
  गिनी: [PROPN F SG OBL (1)]
  गिरती:
    गिरना: [V IPFV HAB F PL <itr> (1)]
  गिरने:
    गिरना: [V INF M SG OBL <itr> (1)]
  गिरा:
    गिरना: [V PFV PCP M SG DIR <itr> (1)]
  गिरी:
    गिरना: [V PFV PERF F SG <itr> (1)]
  गिलार्ड: [PROPN F SG OBL (1)]
  गीज़र: [PROPN M SG DIR (1)]
  गीत: [N M SG DIR (4), N M SG OBL (1)]
  गुंजाइश: [N F SG OBL (1)]
  गुंथा:
    गुंथना: [V PFV PCP M SG DIR <itr> (1)]
  गुआंगझोऊ: [PROPN M SG DIR (1)]
  गुना: [N M SG DIR <unit> (1)]
  गुप्त: [ADJ (1)]
  गुरुत्वाकर्षण: [N M SG OBL (1)]
  गुलाम: [ADJ (1)]
  गुस्सा: [N M SG DIR (1)]
  गूगल: [PROPN M SG BARE (1)]
  गृहमंत्री: [N MF SG DIR (1)]
  गे: [PROPN M SG OBL (1)]
  गेम: [N M SG OBL (1)]
  गेरी: [PROPN F SG BARE (1)]
  गेस्ट: [N MF SG DIR (1)]
  गेहूं: [N M SG DIR (1)]
  गैम्सन: [PROPN M SG DIR (1)]
  गैरोने:
    गैरोना: [PROPN M SG DIR (1)]
  गैलेक्सी: [N F SG OBL (1)]
  गॉडेंस: [PROPN M SG DIR (1)]
  गॉर्डन: [PROPN M SG BARE (1)]
  गॉल: [PROPN M SG OBL <place> (1)]
  गोंजालेज: [PROPN F SG BARE (1)]
  गोंडोला: [PROPN M SG OBL (1)]
  गोमेरी: [PROPN M SG OBL (1)]
  गोल: [N M SG DIR (1), N M SG OBL (1)]
  गोली: [N F SG DIR (2)]
  गोल्ड: [PROPN M SG OBL (1)]
  गोल्फ: [N M SG BARE (3)]
  गोल्फर: [N MF SG DIR (1)]
  गौरवशाली: [ADJ (1)]
  ग्रहण: [N M SG OBL (1)]
  ग्राउंड: [N M SG BARE (1)]
  ग्रामीण: [ADJ (1)]
  ग्राहक: [N MF SG DIR (1), N MF SG OBL (1)]
  ग्राहकों:
    ग्राहक: [N MF PL OBL (2)]
  ग्रीक: [PROPN M SG DIR (1)]
  ग्रीष्मकालीन: [ADJ (1)]
  ग्रेट: [ADJ (2), PROPN M SG BARE (1)]
  ग्रेड: [N M SG OBL (2)]
  ग्रैंडस्टैंड: [N M SG DIR (1)]
  ग्रोथ: [N F SG DIR (1)]
  ग्लासगो: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  ग्लोबल: [ADJ (1)]
  ग्लोरिया: [PROPN F SG BARE (1)]
  घंटे:
    घंटा: [N M SG OBL <time> (2)]
  घंटों:
    घंटा: [N M PL OBL <time> (2)]
  घटना: [N F SG DIR (1), N F SG OBL (1)]
  घटनाओं:
    घटना: [N F PL OBL (3)]
  घटनाक्रम: [N M PL DIR (1)]
  घटाकर:
    घटाना: [V CONV <tr> (1)]
  घटित: [ADJ (1)]
  घटिया: [ADJ (1)]
  घर: [N M SG DIR <place> (2), N M SG OBL <place> (1)]
  घरेलू: [ADJ (3)]
  घाटी: [N F SG DIR <place> (1)]
  घिसा: [ADJ M SG DIR (1)]
  घुड़सवार: [ADJ (3)]
  घुल:
    घुलना: [V STEM <itr> (1)]
  घुसने:
    घुसना: [V INF M SG OBL <itr> (1)]
  घृणा: [N F SG DIR (1)]
  घेर:
    घेरना: [V STEM <tr> (1)]
  घेराबंदी: [N F SG DIR (1)]
  घोटाले:
    घोटाला: [ADJ M SG OBL (1)]
  घोड़े:
    घोड़ा: [N M PL DIR (1)]
  घोषणा: [N F SG DIR (5), N F SG OBL (1)]
  घोषित: [ADJ (4)]
  चकित: [ADJ (1)]
  चट्टानों:
    चट्टान: [N F PL OBL (1)]
  चतुर्थ: [N M SG DIR (1)]
  चन्द्र: [N M SG BARE (1), N M SG DIR (1)]
  चन्द्रमा:
    चंद्रमा: [N M SG OBL (3)]
  चमकना: [V INF M SG DIR <itr> (1)]
  चमड़ा: [N M SG DIR (1)]
  चरण: [N M SG DIR (1), N M SG OBL (1)]
  चरने:
    चरना: [V INF M SG OBL <tr> (1)]
  चरित्र: [N M SG DIR (1), N M SG OBL (1)]
  चर्चा: [N F SG DIR (1), N F SG OBL (1)]
  चर्चिल: [PROPN M SG OBL (1)]
  चर्चों:
    चर्च: [N M PL OBL <place> (1)]
  चल:
    चलना: [V STEM <itr> (2)]
  चलता:
    चलना: [V IPFV HAB M SG <itr> (3)]
  चलन: [N M SG OBL (1)]
  चला:
    चलना: [V PFV PAST M SG <itr> (2), V PFV PCP M SG DIR <itr> (1), V PFV PERF M SG <itr> (1)]
  चलिये:
    चलियेना: [V IMP P2 SG <tr> (1)]
  चली:
    चलना: [V PFV PAST F SG <itr> (1), V PFV PERF F PL <itr> (1)]
  चलीं:
    चलना: [V PFV PAST F PL <itr> (1)]
  चलेगी:
    चलना: [V FUT P3 SG F <itr> (1)]
  चश्मा: [N M SG DIR (1)]
  चांडलर: [PROPN M SG DIR (1)]
  चांद: [N M SG DIR (1)]
  चार: [NUM (7)]
  चार्ल्स: [PROPN M SG OBL (1)]
  चाल: [N F SG DIR (1)]
  चालक: [N MF SG DIR (1), N MF SG OBL (1)]
  चालीस: [NUM (1)]
  चालू: [ADJ (1)]
  चावल: [N M SG OBL (1)]
  चाहता:
    चाहना: [V IPFV HAB M SG <tr> (1)]
  चाहती:
    चाहना: [V IPFV HAB F SG <tr> (2)]
  चाहते:
    चाहना: [V IPFV HAB M PL <tr> (1)]
  चाहा:
    चाहना: [V PFV PAST M SG <tr> (1)]
  चाहिए: [AUX MODAL M SG (4), AUX MODAL F SG (3)]
  चाहे: [CS (1)]
  चाहें:
    चाहना: [V SUBJ P1 PL <tr> (1), V SUBJ P3 PL <tr> (1)]
  चिंता: [N F SG DIR (2)]
  चिंताएं:
    चिंता: [N F PL DIR (1)]
  चिंताओं:
    चिंता: [N F PL OBL (1)]
  चिंतित: [ADJ (2)]
  चिकित्सक: [N MF PL DIR (1)]
  चिकित्सकों:
    चिकित्सक: [N MF PL OBL (1)]
  चिकित्सा: [N F SG BARE (2)]
  चिकित्सीय: [ADJ (1)]
  चिकेन: [N M SG OBL (1)]
  चिड़ियाघर: [N M SG OBL <place> (1)]
  चिढ़: [N F SG DIR (2)]
  चित्रांकन: [N M SG DIR (1)]
  चिन्हित: [ADJ (1)]
  चिपचिपा: [ADJ M SG DIR (1)]
  चिलिया: [PROPN M SG DIR (1)]
  चीज: [N F SG DIR (3), N F SG OBL (1)]
  चीजों:
    चीज: [N F PL OBL (2)]
  चीन: [PROPN M SG OBL <place> (11), PROPN M SG BARE <place> (1), PROPN M SG DIR <place> (1)]
  चीनियों:
    चीनी: [N F PL OBL (1)]
  चीनी: [ADJ (6)]
  चुका:
    चुकना: [V PFV PERF M SG <itr> (1)]
  चुकी:
    चुकना: [V PFV PERF F SG <itr> (2)]
  चुके:
    चुकना: [V PFV PERF M PL <itr> (4)]
  चुना:
    चुनना: [V PFV PAST M SG <tr> (1)]
  चुना..:
    चुना.ना: [V STEM <tr> (1)]
  चुनाव: [N M SG DIR (6), N M SG OBL (5)]
  चुनावों:
    चुनाव: [N M PL OBL (1)]
  चुने:
    चुनना: [V PFV PCP M PL <tr> (1)]
  चुनौतियां:
    चुनौती: [N F PL DIR (1)]
  चुनौतियों:
    चुनौती: [N F PL OBL (2)]
  चुनौती: [N F SG DIR (1), N F SG OBL (1)]
  चेक: [PROPN M SG DIR (1)]
  चेकोस्लोवाकिया: [PROPN M SG OBL <place> (1)]
  चेतावनी: [N F SG DIR (1)]
  चेहरा: [N M SG DIR (1)]
  चेहरे:
    चेहरा: [N M SG OBL (1)]
  चैट: [N M SG BARE (2)]
  चैपल: [PROPN M SG BARE (1)]
  चैम्पियन:
    चैंपियन: [N MF SG DIR (1)]
  चैम्बरलिन: [PROPN M SG OBL (1)]
  चोटियां:
    चोटी: [N F PL DIR <place> (1)]
  चौकियां:
    चौकी: [N F PL DIR (1)]
  चौथी:
    चौथा: [ADJ F <ordinal> (1)]
  चौदहवी: [ADJ (1)]
  छलांग: [N F SG BARE (1)]
  छल्ला: [N M SG DIR (1)]
  छह: [NUM (5)]
  छात्रों:
    छात्र: [N MF PL OBL (3)]
  छानबीन: [N F SG DIR (1)]
  छाप: [N F SG DIR (1)]
  छाल: [N F SG DIR (1)]
  छिछले:
    छिछला: [ADJ M SG OBL (1)]
  छिड़:
    छिड़ना: [V STEM <itr> (1)]
  छिपा:
    छिपना: [V PFV PCP M SG DIR <itr> (1)]
  छुट्टियों:
    छुट्टी: [N F PL OBL (1)]
  छुट्टी: [N F SG DIR (1), N F SG OBL (1)]
  छुपाने:
    छुपाना: [V INF M SG OBL <tr> (1)]
  छोटा: [ADJ M SG DIR (2)]
  छोटे:
    छोटा: [ADJ M SG OBL (5)]
  छोड़:
    छोड़ना: [V STEM <tr> (3)]
  छोड़कर:
    छोड़ना: [V CONV <tr> (1)]
  छोड़ते:
    छोड़ना: [V IPFV PCP M SG OBL <tr> (1)]
  छोड़ने:
    छोड़ना: [V INF M SG OBL <tr> (2)]
  छोड़ी:
    छोड़ना: [V PFV PERF F SG <tr> (1)]
  जकड़:
    जकड़ना: [V STEM <tr> (1)]
  जगत: [N M SG OBL <place> (1)]
  जगह: [N F SG DIR <place> (1), PSP COMPLEX (1)]
  जगाई:
    जगाना: [V PFV PERF F PL <tr> (1)]
  जगाने:
    जगाना: [V INF M SG OBL <tr> (1)]
  जटिंग: [PROPN M SG DIR (2)]
  जटिल: [ADJ (1)]
  जदान: [PROPN M SG OBL (1)]
  जनगणना: [N F SG BARE (1)]
  जनता: [N F SG OBL (3)]
  जनमत: [N M SG BARE (2), N M SG OBL (1)]
  जनरल: [N MF SG DIR (2)]
  जनवरी: [N F SG OBL <time> (3), N F SG DIR <time> (1)]
  जनवादी: [ADJ (1)]
  जनसंख्या: [N F SG BARE (1), N F SG DIR (1)]
  जन्म: [N M SG BARE (2), N M SG DIR (2), N M SG OBL (2)]
  जन्मे:
    जन्मा: [ADJ M SG OBL (1)]
  जब: [CS (19)]
  जबकि: [CS (5)]
  जबतक: [CS (1)]
  जबर्दस्त: [ADJ (2)]
  जबर्द्स्त: [ADJ (1)]
  जम:
    जमना: [V STEM <itr> (1)]
  जमा:
    जमाना: [V STEM <tr> (1)]
  जमाने:
    जमाना: [V INF M PL <tr> (1)]
  जमी:
    जमीना: [V PFV PCP F <itr> (1)]
  जमीन: [N F SG DIR <place> (1), N F SG OBL <place> (1)]
  जमीनी: [ADJ (1)]
  जरिए: [PSP COMPLEX (3)]
  जरूरत: [N F SG DIR (6)]
  जरूरतों:
    जरूरत: [N F PL OBL (3)]
  जरूरी: [ADJ (1)]
  जर्मन: [ADJ (6), PROPN M SG OBL (1)]
  जर्मनी: [PROPN M SG DIR <place> (1), PROPN M SG OBL <place> (1)]
  जर्माइने:
    जर्माइना: [PROPN M SG OBL (1)]
  जल:
    जलना: [V STEM <itr> (1)]
  जलकर:
    जलना: [V CONV <itr> (1)]
  जलमार्ग: [N M SG DIR <place> (1)]
  जलवायु: [N F SG DIR (3), N F SG OBL (2), N F SG BARE (1)]
  जलाए:
    जलाना: [V PFV PCP M SG OBL <tr> (1)]
  जल्दबाजी: [N F SG OBL (1)]
  जल्दी: [ADV (1)]
  जवाब: [N M SG DIR (1)]
  जहरीला: [ADJ M SG DIR (1)]
  जहां: [PRON REL (5), CS (3), NST <place> (2)]
  जहाज: [N M PL DIR (1), N M SG DIR (1), PROPN M SG BARE (1)]
  जा:
    जाना: [AUX STEM (17), V STEM <itr> (2)]
  जांच: [N F SG DIR (3), N F SG BARE (2), N F SG OBL (1)]
  जाए:
    जाना: [AUX SUBJ P3 SG (3)]
  जाएं:
    जाना: [V SUBJ P1 PL <itr> (1)]
  जाएगा:
    जाना: [AUX FUT P3 SG M (6), V FUT P3 SG M <itr> (1)]
  जाएगी:
    जाना: [AUX FUT P3 SG F (3)]
  जागते:
    जागना: [V IPFV PCP M SG OBL <itr> (1)]
  जाता:
    जाना: [AUX IPFV HAB M SG (28), V IPFV HAB M SG <itr> (1)]
  जाती:
    जाना: [AUX IPFV HAB F SG (3)]
  जातीय: [ADJ (1)]
  जाते:
    जाना: [AUX IPFV HAB M PL (4), V IPFV HAB M PL <itr> (1)]
  जादू: [N M SG BARE (1)]
  जानकारी: [N F SG DIR (1)]
  जानता:
    जानना: [V IPFV HAB M SG <tr> (3)]
  जानते:
    जानना: [V IPFV HAB M PL <tr> (1)]
  जानने:
    जानना: [V INF M SG OBL <tr> (1)]
  जानवर: [N M SG DIR (2), N M PL DIR (1)]
  जानवरों:
    जानवर: [N M PL OBL (1)]
  जाना:
    जानना: [V PFV PCP M SG DIR <tr> (5)]
    जाना: [AUX INF M SG DIR (3)]
  जानी:
    जा: [ADJ (1)]
    जाना: [AUX INF F (1)]
  जाने:
    जाना: [AUX INF M PL (5), AUX INF M SG OBL (5), V INF M SG OBL <itr> (5), V INF M PL <itr> (1)]
  जापान: [PROPN M SG OBL <place> (1)]
  जापानी: [ADJ (2)]
  जारी: [ADJ (9)]
  जितना: [PSP CLAUSAL (2), DET M SG DIR QUANT (1)]
  जितने: [PSP CLAUSAL (1)]
  जिनका:
    जो: [PRON PL GEN M SG DIR REL (1)]
  जिनकी:
    जो: [PRON PL GEN F REL (2)]
  जिनके:
    जो: [PRON PL GEN M PL REL (1)]
  जिनमें:
    जो: [PRON PL LOC REL (6)]
  जिनसे:
    जो: [PRON PL ABL REL (1)]
  जिन्दगी:
    जिंदगी: [N F SG DIR (1)]
  जिन्दा:
    जिंदा: [ADJ (1)]
  जिन्हें:
    जो: [PRON PL DAT REL (3)]
  जिन्होंने:
    जो: [PRON PL ERG REL (2)]
  जिमर: [PROPN M SG OBL (1)]
  जिमी: [PROPN M SG BARE (1)]
  जिम्मेदार: [ADJ (1)]
  जिम्मेदारी: [N F SG DIR (2)]
  जिलों:
    जिला: [N M PL OBL <place> (2)]
  जिस:
    जो: [DET SG OBL REL (2)]
  जिसका:
    जो: [PRON SG GEN M SG DIR REL (6)]
  जिसकी:
    जो: [PRON SG GEN F REL (5)]
  जिसके:
    जो: [PRON SG GEN M SG OBL REL (7), PRON SG GEN M PL REL (1)]
  जिसने:
    जो: [PRON SG ERG REL (6)]
  जिसपर:
    जो: [PRON SG LOC REL (2)]
  जिसमें:
    जो: [PRON SG LOC REL (16)]
  जिससे:
    जो: [PRON SG ABL REL (3)]
  जिसे:
    जो: [PRON SG DAT REL (10)]
  जी: [N F SG BARE (1)]
  जीआईएफ: [N M SG DIR (1)]
  जीएम: [PROPN M SG OBL (1)]
  जीओपी: [PROPN F SG OBL (1)]
  जीटीए: [N M SG BARE (1)]
  जीत:
    जीत: [N F SG OBL (1)]
    जीतना: [V STEM <tr> (1)]
  जीतने:
    जीतना: [V INF M SG OBL <tr> (2)]
  जीता:
    जीतना: [V PFV PAST M SG <tr> (1), V PFV PERF M SG <tr> (1)]
  जीते:
    जीतना: [V PFV PCP M SG OBL <tr> (1)]
  जीतेने:
    जीतेना: [V INF M SG OBL <tr> (1)]
  जीवन: [N M SG OBL (7), N M SG DIR (1)]
  जीवनदान: [N M SG DIR (1)]
  जीवनी: [N F SG DIR (1)]
  जीवित: [ADJ (4)]
  जीसीए: [N M SG OBL (1)]
  जीसीएचक्यू: [PROPN F SG OBL (1)]
  जुकरबर्ग: [PROPN M SG DIR (1)]
  जुझारू: [ADJ (1)]
  जुड़ने:
    जुड़ना: [V INF M SG OBL <itr> (1)]
  जुड़ा:
    जुड़ना: [V PFV PERF M SG <itr> (1)]
  जुड़ाव: [N M SG DIR (1)]
  जुनून: [N M SG OBL (1)]
  जुलाई: [N F SG OBL <time> (1)]
  जुलियन: [PROPN M SG OBL (1)]
  जूते:
    जूता: [N M SG OBL (1)]
  जून: [N M SG OBL <time> (2)]
  जूलियट: [PROPN F SG OBL (1)]
  जे: [PROPN M SG BARE (1)]
  जेइऑन: [PROPN M SG OBL (1)]
  जेक्सु: [PROPN M SG OBL (1)]
  जेट: [N M SG BARE (1)]
  जेटल्स: [N M SG BARE (1)]
  जेनिंग्स: [PROPN M SG OBL (1)]
  जेफ: [PROPN M SG BARE (1)]
  जेफरी: [PROPN M SG BARE (1)]
  जेम्स: [PROPN M SG BARE (2)]
  जेरोनिमो: [PROPN M SG DIR (1)]
  जेल: [N F SG DIR <place> (1)]
  जेवियर: [PROPN M SG BARE (1)]
  जेसी: [PROPN M SG BARE (1)]
  जैसन: [PROPN M SG BARE (1)]
  जैसा: [PSP M SG DIR SIMILE (3)]
  जैसाकि: [CS (1)]
  जैसी:
    जैसा: [PSP F SIMILE (5)]
  जैसे:
    जैसे: [CS (6)]
    जैसा: [PSP M PL SIMILE (4), PSP M SG OBL SIMILE (4)]
  जैसेकि: [PSP CLAUSAL (5), CS (1)]
  जॉन: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  जॉनी: [PROPN M SG BARE (1)]
  जॉन्सन: [PROPN M SG DIR (1)]
  जॉर्जटाउन: [PROPN M SG BARE (1)]
  जॉर्जेज: [PROPN M SG DIR (1)]
  जो: [PRON SG DIR REL (31), PRON PL DIR REL (17), DET PL DIR REL (2), DET SG DIR REL (2)]
  जोआन: [PROPN F SG DIR (1)]
  जोकोवी: [PROPN M SG OBL (1)]
  जोखा: [N M SG DIR (1)]
  जोखिम: [N M SG DIR (1), N M SG OBL (1)]
  जोड़: [N M SG BARE (1)]
  जोड़ते:
    जोड़ना: [V IPFV HAB M PL <tr> (1)]
  जोड़ने:
    जोड़ना: [V INF M SG OBL <tr> (1)]
  जोड़ी: [N F SG OBL (1)]
  जोड़े:
    जोड़ा: [N M SG OBL (1)]
  जोर: [N M SG BARE (1), N M SG DIR (1)]
  जोलियट: [PROPN F SG BARE (2)]
  जोसफ: [PROPN M SG BARE (2)]
  जोसेफ: [PROPN M SG BARE (2)]
  ज्ञात: [ADJ (1)]
  ज्यादा: [DET QUANT (20), PSP COMPLEX (8), ADJ (3), ADV (1)]
  ज्यादातर: [DET QUANT (7), ADV (1)]
  ज्वालामुखियों:
    ज्वालामुखी: [N M PL OBL (1)]
  ज्वालामुखी: [N M SG BARE (1)]
  ज्वेलरी: [N F SG BARE (1)]
  झटके:
    झटका: [N M SG OBL (1)]
  झड़ी: [N F SG DIR (1)]
  झील: [N F SG DIR <place> (1), N F SG OBL <place> (1)]
  झुकाव: [N M SG OBL (1)]
  झूमने:
    झूमना: [V INF M SG OBL <itr> (1)]
  टकराने:
    टकराना: [V INF M SG OBL <itr> (2)]
  टकराव: [N M SG OBL (2), N M SG DIR (1)]
  टच: [N M SG BARE (1)]
  टन: [N M SG DIR <unit> (1)]
  टाइपसेट: [N M SG DIR (1)]
  टाकिंग: [N M SG BARE (1)]
  टार्लो: [PROPN F SG DIR (1)]
  टावर: [PROPN M SG OBL (1)]
  टिकिनो: [PROPN F SG DIR (1)]
  टिकी:
    टिकना: [V PFV PERF F SG <itr> (1)]
  टिनटिन: [PROPN M SG OBL (1)]
  टिप्पणियों:
    टिप्पणी: [N F PL OBL (2)]
  "टिप्पणि\U0000200Dयों":
    टिप्पणी: [N F PL OBL (1)]
  टिप्पणी: [N F SG OBL (2), N F SG DIR (1)]
  टी: [PROPN M SG OBL (1)]
  टीना: [PROPN F SG BARE (2)]
  टीम: [N F SG BARE (1), N F SG OBL (1)]
  टीवी: [N M SG BARE (1)]
  टुकड़ी: [N F SG OBL (1)]
  टुकड़ों:
    टुकड़ा: [N M PL OBL (1)]
  टुल्सिया: [PROPN M SG DIR (1)]
  टू: [PSP FOREIGN (1)]
  टूर्नामेंट: [N M SG OBL (2)]
  टेक्टॉनिक: [ADJ (1)]
  टेक्नोलॉजी: [N F SG OBL (2), N F SG BARE (1)]
  टेक्सटाइल: [N M SG BARE (1)]
  टेक्सास: [PROPN M SG OBL <place> (1)]
  टेक्स्ट: [N M SG DIR (1)]
  टेनिस: [N M SG BARE (1)]
  टेनेसी: [PROPN M SG DIR (1)]
  टेपी: [PROPN M SG OBL (1)]
  टेराटोमा: [PROPN M SG DIR (1)]
  टेलबोन: [N F SG OBL (1)]
  टेलिविजन: [N M SG BARE (1)]
  टेलीविजन: [N M SG BARE (1)]
  टेलेकॉम: [PROPN M SG OBL (1)]
  टेस्को: [N M SG BARE (1)]
  टेस्टामेंट: [N M SG OBL (1)]
  टेस्ला: [PROPN M SG DIR (1)]
  टैपर: [N M SG DIR (1)]
  टैबलेट: [N M SG DIR (1)]
  टैल्मेज: [N F SG DIR (1)]
  टॉवर: [N M SG OBL <place> (1)]
  टोने: [N M SG OBL (1)]
  टोपी: [N F SG DIR (1)]
  टोपोग्राफिक: [ADJ (1)]
  ट्युनिप: [PROPN M SG OBL (1)]
  ट्यूमर: [N M SG DIR (2)]
  ट्रम्प:
    ट्रंप: [PROPN M SG DIR (2), PROPN M SG OBL (1)]
  ट्रांजिशन: [N M SG DIR (2)]
  ट्रांसकॉकेशस: [PROPN M SG OBL (1)]
  ट्रे: [PROPN M SG BARE (1)]
  ट्रेन: [N F SG OBL (2)]
  ट्रैप: [N M SG DIR (1)]
  ट्रॉम: [N M SG DIR (1)]
  ट्रोजन: [ADJ (1)]
  ट्विटर: [PROPN M SG DIR (3)]
  ठग: [N MF SG DIR (1)]
  ठण्डा:
    ठंडा: [ADJ M SG DIR (2)]
  ठीक: [ADJ (2)]
  ठुकरा:
    ठुकराना: [V IMP P2 SG <tr> (1)]
  ठोंकते:
    ठोंकना: [V IPFV PCP M SG OBL <tr> (1)]
  डच: [ADJ (1)]
  डफी: [PROPN M SG OBL (2)]
  डर्नांड: [PROPN M SG DIR (1)]
  डाई: [N M SG BARE (1)]
  डायट्रिच: [PROPN M SG OBL (1)]
  डायनासोर: [N M SG DIR (1)]
  डाल:
    डालना: [V STEM <tr> (1)]
  डालते:
    डालना: [V IPFV PCP M SG OBL <tr> (1)]
  डालने:
    डालना: [V INF M SG OBL <tr> (3)]
  डाला:
    डालना: [V PFV PAST M SG <tr> (2)]
  डाले:
    डालना: [V PFV PCP M SG OBL <tr> (1)]
  डि: [PROPN M SG BARE (3)]
  डिग्री: [N F SG BARE (1), N F SG DIR (1)]
  डिजाइन: [N M SG BARE (1), N M SG OBL (1)]
  डिजाइनर: [N MF SG DIR (1)]
  डिजाइनरों:
    डिजाइनर: [N MF PL OBL (1)]
  डिजिटल: [ADJ (3)]
  डिज्नी: [PROPN M SG OBL (4)]
  डिब्बे:
    डिब्बा: [N M SG OBL (1)]
  डिसप्ले: [N M SG DIR (2)]
  डिसिब़ॉंडनबर्ग: [PROPN M SG DIR (1)]
  डिस्क: [N F SG OBL (2)]
  डी: [N F SG BARE (1)]
  डीएफबी: [PROPN F SG OBL (1)]
  डीजल: [N M SG OBL (2)]
  डीन: [PROPN M SG BARE (1)]
  डुबोया:
    डुबोना: [V PFV PCP M SG DIR <tr> (1)]
  डुरान: [PROPN M SG DIR (1)]
  डेटा: [N M SG OBL (5), N M SG BARE (1)]
  डेड: [N MF SG DIR (1)]
  डेनमार्क: [PROPN M SG OBL <place> (1)]
  डेनिश: [ADJ (2), PROPN M SG BARE (1), PROPN M SG OBL (1)]
  डेनेवर: [PROPN M SG DIR (1)]
  डेनेविर्के: [PROPN M SG DIR (2), PROPN M SG OBL (2)]
  डेन्यूब: [PROPN F SG BARE <place> (1), PROPN F SG OBL <place> (1)]
  डेबिट: [N M SG BARE (1)]
  डेमोक्रेटों:
    डेमोक्रेट: [N MF PL OBL (1)]
  डेमोक्रैट: [ADJ (1)]
  डेल्टा: [N M SG BARE (1), N M SG OBL (1)]
  डेविड: [PROPN M SG BARE (1)]
  डेविडसन: [PROPN M SG OBL (1)]
  डेविस: [N M SG BARE (1)]
  डॉ: [PART TITLE (1)]
  डॉलर: [N M SG DIR <unit> (1)]
  डॉल्मेन: [N M SG DIR (1)]
  डोनाल्ड: [PROPN M SG BARE (2)]
  डोमेनिको: [PROPN M SG OBL (1)]
  डोर्सेट: [PROPN M SG OBL (1)]
  ड्यूक: [N MF SG DIR (1)]
  ड्रीम: [N M SG OBL (1)]
  ड्रेस: [N F SG BARE (1)]
  ड्रॉ: [N M SG BARE (1)]
  ड्रोन: [N M SG OBL (1)]
  ढंग: [N M SG OBL (1)]
  ढांचे:
    ढांचा: [N M SG OBL (2)]
  ढील: [N F SG DIR (2)]
  तंत्र: [N M SG DIR (2)]
  तंत्रिका: [ADJ (1)]
  तक: [PSP LIMIT (53)]
  तकनीक: [N F SG DIR (2), ADJ (1), N F SG OBL (1)]
  तकनीकी: [ADJ (1)]
  तकरीबन: [DET QUANT (1)]
  तट: [N M SG OBL <place> (3)]
  तटवर्ती: [ADJ (1)]
  तटीय: [ADJ (1)]
  तटों:
    तट: [N M PL OBL <place> (1)]
  ततैया: [N M SG BARE (1)]
  तत्व: [N M SG DIR (4)]
  तथाकथित: [ADJ (1)]
  तथ्य: [N M SG OBL (1)]
  तथ्यों:
    तथ्य: [N M PL OBL (1)]
  तनाव: [N M SG DIR (2)]
  तब: [PSP CLAUSAL (1)]
  तबतक: [PSP CLAUSAL (1)]
  तबाह: [ADJ (1)]
  तब्दील: [ADJ (1)]
  तभी: [PSP CLAUSAL (1)]
  तय: [ADJ (1)]
  तरफ: [PSP COMPLEX (2), N F SG DIR (1)]
  तरह: [N F SG DIR (7), N F SG OBL (5), PSP COMPLEX (5), N F SG BARE (1)]
  तराई: [ADJ (1), N F SG OBL (1)]
  तरीका: [N M SG DIR (1)]
  तरीके:
    तरीका: [N M SG OBL (9)]
  तरीकों:
    तरीका: [N M PL OBL (1)]
  तर्कसंगत: [ADJ (1)]
  तलवारबाजी: [N F SG OBL (1)]
  तलाक: [N M SG DIR (1)]
  तलाश: [N F SG OBL (1)]
  तल्लीन: [ADJ (1)]
  तस्वीर: [N F SG DIR (1), N F SG OBL (1)]
  तस्वीरें:
    तस्वीर: [N F PL DIR (1)]
  तस्वीरों:
    तस्वीर: [N F PL OBL (3)]
  तहत: [PSP COMPLEX (4)]
  ताकतों:
    ताकत: [N F PL OBL (2)]
  ताजा: [ADJ (2)]
  ताड़: [N M SG OBL (1)]
  तापमानों:
    तापमान: [N M PL OBL (1)]
  तार्किक: [ADJ (1)]
  तालिका: [N F SG OBL (1)]
  तिथि: [N F SG DIR <time> (4), N F SG OBL <time> (1)]
  तिबेरियस: [PROPN M SG OBL (1)]
  तियेनत्सिन: [PROPN M SG BARE (1)]
  तीखी:
    तीखा: [ADJ F (1)]
  तीखे:
    तीखा: [ADJ M SG OBL (1)]
  तीन: [NUM (11)]
  तीव्र: [ADJ (1)]
  तीस: [NUM (1)]
  तीसरी:
    तीसरा: [ADJ F <ordinal> (1)]
  तीसरे:
    तीसरा: [ADJ M SG OBL <ordinal> (6)]
  तुच्छ: [ADJ (1)]
  तुरंत: [ADV (2)]
  तुलना: [PSP COMPLEX (2)]
  तुलनात्मक: [ADJ (1)]
  तूफान: [N M SG DIR (1)]
  तृतीय: [ADJ <ordinal> (2), N M SG OBL (1)]
  तेज: [ADJ (1)]
  तेजी: [N F SG OBL (2)]
  तेल: [N M SG DIR (2)]
  तैनात: [ADJ (1)]
  तैयार: [ADJ (3)]
  तैयारी: [N F SG DIR (1), N F SG OBL (1)]
  तो: [CS (18), PART EMPH (2)]
  तोकुगावा: [PROPN M SG BARE (1)]
  तोड़: [N M SG BARE (1)]
  तोपखाने:
    तोपखानाना: [V INF M PL <tr> (1)]
  तौर: [PSP COMPLEX (7), N M SG OBL (6)]
  त्वचा: [N F SG OBL (1)]
  थटमोज: [PROPN M SG BARE (1)]
  था: [AUX PAST M SG (65), V EXIST PAST M SG (23), AUX COP PAST M SG (12)]
  थाई: [ADJ (3)]
  थानोस: [PROPN M SG OBL (1)]
  थिंग्स:
    थिंग: [N M SG DIR (1)]
  थी:
    था: [AUX PAST F SG (18), V EXIST PAST F SG (16), AUX COP PAST F SG (8)]
  थीं:
    था: [AUX PAST F PL (4), AUX COP PAST F PL (3)]
  थुतमोज: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  थे:
    था: [AUX PAST M PL (17), AUX COP PAST M PL (11), V EXIST PAST M PL (8)]
  थॉमस: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  थोड़ा: [DET M SG DIR QUANT (6)]
  थोड़ी:
    थोड़ा: [DET F QUANT (3)]
  थोप:
    थोपना: [V IMP P2 SG <tr> (1)]
  थोपने:
    थोपना: [V INF M SG OBL <tr> (1)]
  द: [DET SG FOREIGN (7)]
  दक्षिण: [N M SG BARE <place> (5), N M SG OBL <place> (2), ADJ (1)]
  दक्षिणी: [ADJ (6)]
  दफनाने:
    दफनाना: [V INF M SG OBL <tr> (1)]
  दबाकर:
    दबाना: [V CONV <tr> (1)]
  दबाव: [N M SG DIR (2), N M SG OBL (1)]
  दर: [N F SG DIR (2)]
  दरअसल: [ADV (1)]
  दराज: [N F SG OBL (1)]
  दरार: [N F SG DIR (1)]
  दर्ज: [N M SG BARE <conjunct> (2)]
  दर्द: [N M SG OBL (1)]
  दलील: [N F SG DIR (1)]
  दशक: [N M SG OBL <time> (7)]
  दशकों:
    दशक: [N M PL OBL <time> (1)]
  दस: [NUM (3)]
  दसियों: [DET QUANT (1)]
  दस्तावेज: [N M SG OBL (1)]
  दाखिला: [N M SG BARE (1)]
  दाती: [PROPN F SG DIR (1)]
  दादी: [N F SG DIR (1), N F SG OBL (1)]
  दानदाताओं:
    दानदाता: [N MF PL OBL (1)]
  दायर:
    दायरना: [V IMP P2 SG <tr> (1)]
  दावा: [N M SG BARE (2)]
  दावे:
    दावा: [N M SG OBL (1)]
  दि: [DET SG FOREIGN (1)]
  दिए:
    देना: [V PFV PCP M PL <tr> (4), V PFV PCP M SG OBL <tr> (3), V PFV PAST M PL <tr> (2)]
  दिखती:
    दिखना: [V IPFV HAB F SG <itr> (1)]
  दिखाई:
    - दिखाना: [V PFV PCP F <tr> (2)]
    - दिखा: [N F SG DIR (1)]
    - दिखाना: [V PFV PERF F PL <tr> (1)]
  दिखाया:
    दिखाना: [V PFV PAST M SG <tr> (1), V PFV PCP M SG DIR <tr> (1)]
  दिग्गज: [N MF SG OBL (1)]
  दिन: [N M SG DIR <time> (11), N M SG OBL <time> (3)]
  दिनों:
    दिन: [N M PL OBL <time> (8)]
  दिया:
    देना: [V PFV PCP M SG DIR <tr> (21), V PFV PAST M SG <tr> (14), V PFV PERF M SG <tr> (7)]
  दिलचस्पी: [N F SG DIR (1)]
  दिवालिया: [ADJ (1), N MF SG DIR (1)]
  दिशा: [N F SG OBL <place> (3)]
  दिशानिर्देश: [N M SG OBL (1)]
  दिशानिर्देशों:
    दिशानिर्देश: [N M PL OBL (1)]
  दिसम्बर:
    दिसंबर: [N M SG OBL <time> (2)]
  दी:
    देना: [V PFV PAST F SG <tr> (14), V PFV PCP F <tr> (4), V PFV PERF F SG <tr> (3)]
  दुनिया: [N F SG OBL <place> (5), N F SG DIR <place> (3)]
  दुर्जेय: [ADJ (1)]
  दुर्भाग्यवश: [ADV (1)]
  दुर्भावनापूर्ण: [ADJ (1)]
  दुर्लभ: [ADJ (1)]
  दूत: [N MF SG DIR (1)]
  दूतावास: [N M SG OBL <place> (1)]
  दूर: [NST <place> (4)]
  दूरगामी: [ADJ (1)]
  दूसरा: [ADJ M SG DIR <ordinal> (2)]
  दूसरी:
    दूसरा: [ADJ F <ordinal> (2)]
  दूसरे:
    दूसरा: [ADJ M SG OBL <ordinal> (4), ADJ M PL <ordinal> (1)]
  दे:
    देना: [V STEM <tr> (3)]
  देंगे:
    देना: [V FUT P3 PL M <tr> (1)]
  देकर:
    देना: [V CONV <tr> (1)]
  देख:
    देखना: [V STEM <tr> (2)]
  देखते:
    देखना: [V IPFV PCP M SG OBL <tr> (1)]
  देखना: [V INF M SG DIR <tr> (3)]
  देखने:
    देखना: [V INF M SG OBL <tr> (3)]
  देखा:
    देखना: [V PFV PCP M SG DIR <tr> (3), V PFV PAST M SG <tr> (2), V PFV PERF M SG <tr> (2)]
  देखी:
    देखना: [V PFV PERF F SG <tr> (1)]
  देखे:
    देखना: [V PFV PCP M PL <tr> (1), V PFV PCP M SG OBL <tr> (1)]
  देगा:
    देना: [V FUT P3 SG M <tr> (7)]
  देगी:
    देना: [V FUT P3 SG F <tr> (1)]
  देता:
    देना: [V IPFV HAB M SG <tr> (6)]
  देती:
    देना: [V IPFV HAB F SG <tr> (3), V IPFV HAB F PL <tr> (1)]
  देते:
    देना: [V IPFV HAB M PL <tr> (4), V IPFV PCP M SG OBL <tr> (4)]
  देना: [V INF M SG DIR <tr> (2)]
  देनी:
    देना: [V INF F <tr> (2)]
  देने:
    देना: [V INF M SG OBL <tr> (4), V INF M PL <tr> (2)]
  देय: [ADJ (1)]
  देर: [N F SG OBL (3), N F SG BARE (1), N F SG DIR (1)]
  देरी: [N F SG OBL (1)]
  देवताओं:
    देवता: [N M PL OBL (1)]
  देश: [N M SG OBL <place> (3), N M SG DIR <place> (2)]
  देशी: [ADJ (1)]
  देशों:
    देश: [N M PL OBL <place> (6)]
  दो: [NUM (26), N M SG DIR (1)]
  दोनों:
    दो: [DET PL PROX (5), N MF PL OBL (4)]
  दोष: [N M SG DIR (1)]
  दोषमुक्त: [ADJ (1)]
  दोस्त: [N MF SG OBL (2), N MF SG DIR (1)]
  दोस्तों:
    दोस्त: [N MF PL OBL (2)]
  दौड़: [N F SG DIR (1)]
  दौरान: [PSP COMPLEX (13)]
  द्वारा: [PSP INS (23), PSP COMPLEX (5)]
  द्वितीय: [ADJ <ordinal> (3)]
  द्विध्रुवीय: [ADJ (1)]
  द्वीप: [N M SG DIR <place> (3), N M SG OBL <place> (3)]
  धक्का: [N M SG DIR (1)]
  धन: [N M SG OBL (1)]
  धनराशि: [N F SG DIR (1)]
  धनी: [ADJ (1)]
  धर्म: [N M SG BARE (1), N M SG OBL (1)]
  धर्मशास्त्र: [N M SG OBL (1)]
  धातु: [N F SG OBL (1)]
  धारा: [N F SG OBL (2)]
  धार्मिक: [ADJ (2)]
  धावे:
    धावा: [N M SG OBL (1)]
  धुंध: [N F SG OBL (1)]
  धूप: [N F SG OBL (1)]
  धोखाधड़ी: [N F SG DIR (3)]
  धोना: [V INF M SG DIR <tr> (1)]
  ध्यान: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  न: [PART NEG (3)]
  नंबर: [N M SG DIR (2)]
  नक:
    नकना: [V IMP P2 SG <itr> (1)]
  नकारने:
    नकारना: [V INF M SG OBL <tr> (1)]
  नगर: [N M SG DIR <place> (1)]
  नजर: [N F SG BARE (8)]
  नजरअंदाज: [N M SG DIR (1)]
  नदियां:
    नदी: [N F PL DIR <place> (1)]
  नदियों:
    नदी: [N F PL OBL <place> (1)]
  नदी: [N F SG OBL <place> (3), N F SG DIR <place> (2)]
  ननें:
    नन: [N F PL DIR (1)]
  नफरत: [N F SG BARE (1)]
  नमूने:
    नमूना: [N M SG OBL (2)]
  नया: [ADJ M SG DIR (5)]
  नयी:
    नया: [ADJ F (4)]
  नये:
    नया: [ADJ M SG OBL (10), ADJ M PL (7)]
  नवम्बर:
    नवंबर: [N M SG OBL <time> (3)]
  नववर्ष: [N M SG OBL (1)]
  नवीनतम: [ADJ (1)]
  नष्ट: [ADJ (3)]
  नहर: [N F SG OBL <place> (2)]
  नहीं: [PART NEG (77)]
  नाइट: [N M SG DIR (1)]
  नाइटली: [N F SG OBL (1)]
  नागरिक: [N MF PL DIR (1), N MF SG DIR (1)]
  नागरिकों:
    नागरिक: [N MF PL OBL (1)]
  नाटक: [N M SG OBL (2)]
  नाटककार: [N MF SG DIR (2)]
  नानकिंग: [PROPN M SG OBL (1)]
  नाम: [N M SG DIR (7), N M SG OBL (7)]
  नामांकन: [N M SG DIR (1)]
  नामित: [ADJ (1)]
  नामों:
    नाम: [N M PL OBL (1)]
  नाव: [N F SG DIR (1)]
  नाविकों:
    नाविक: [N MF PL OBL (1)]
  निःसंतान: [ADJ (1)]
  निकट: [PSP COMPLEX (4), ADJ (1), NST <place> (1)]
  निकल:
    निकलना: [V STEM <itr> (1)]
  निकलने:
    निकलना: [V INF M SG OBL <itr> (1)]
  निकलवाया:
    निकलवाना: [V PFV PAST M SG <tr> (1)]
  निकलीं:
    निकलना: [V PFV PAST F PL <itr> (1)]
  निकाय: [N M SG DIR (1)]
  निकाल:
    निकालना: [V STEM <tr> (2)]
  निकालनी:
    निकालना: [V INF F <tr> (1)]
  निकाला:
    निकालना: [V PFV PCP M SG DIR <tr> (1)]
  निकासी: [N F SG OBL (1)]
  निकृष्टतम: [ADJ (1)]
  निकोलस: [PROPN M SG BARE (1)]
  निगरानी: [N F SG BARE (1), N F SG DIR (1), N F SG OBL (1)]
  निचले:
    निचला: [ADJ M SG OBL (2)]
  निजी: [ADJ (6)]
  नितरा: [PROPN M SG DIR (1)]
  निदेशक: [N MF SG BARE (1), N MF SG DIR (1)]
  निधन: [N M SG DIR (1)]
  निपटना: [V INF M SG DIR <itr> (1)]
  निपटने:
    निपटना: [V INF M SG OBL <itr> (2)]
  निपटें:
    निपटना: [V SUBJ P3 PL <itr> (1)]
  निपुण: [ADJ (1)]
  निभाई:
    निभाना: [V PFV PAST F SG <tr> (3), V PFV PERF F SG <tr> (1)]
  निभाता:
    निभाना: [V IPFV HAB M SG <tr> (1)]
  निभाना: [V INF M SG DIR <tr> (1)]
  निभाया:
    निभाना: [V PFV PAST M SG <tr> (1)]
  निमंत्रण: [N M SG DIR (1)]
  नियंत्रण: [N M SG OBL (2)]
  नियंत्रित: [ADJ (2)]
  नियम: [N M SG DIR (2)]
  नियमित: [ADJ (1)]
  नियमों:
    नियम: [N M PL OBL (1)]
  नियुक्त: [ADJ (2), N M SG BARE (1)]
  निराश: [ADJ (1)]
  निरीक्षण: [N M SG OBL (1)]
  निरूपण: [N M SG DIR (1)]
  निर्णय: [N M SG DIR (1)]
  निर्णायक: [ADJ (1)]
  निर्देश: [N M SG BARE (1)]
  निर्देशक: [N MF SG DIR (2)]
  निर्देशकों:
    निर्देशक: [N MF PL OBL (1)]
  निर्देशित: [ADJ (2)]
  निर्धारण: [N M SG DIR (3)]
  निर्धारित: [ADJ (1)]
  निर्बलता: [N F SG OBL (1)]
  निर्भर: [ADJ (2), N M SG BARE (1)]
  निर्माण: [N M SG DIR (5), N M SG BARE (2), N M SG OBL (1)]
  निर्माता: [N MF SG DIR (2)]
  निर्मित: [ADJ (1)]
  निर्वाचन: [N M SG BARE (1)]
  निर्वाचित: [ADJ (1)]
  निलम्बित:
    निलंबित: [ADJ (2)]
  निवर्तमान: [ADJ (2)]
  निवास: [N M SG OBL (2)]
  निवेश: [N M SG DIR (2), N M SG OBL (2), N M SG BARE (1)]
  निवेशक: [N MF SG DIR (2)]
  निवेशकों:
    निवेशक: [N MF PL OBL (2)]
  निशान: [N M SG DIR (2)]
  निशाना: [N M SG DIR (3)]
  निश्चित: [ADJ (3)]
  निष्कर्षों:
    निष्कर्ष: [N M PL OBL (1)]
  निष्ठा: [N F SG OBL (2)]
  निहित: [ADJ (2)]
  नींद: [N F SG DIR (1)]
  नीचे: [NST <place> (2), PSP COMPLEX (2)]
  नीति: [N F SG OBL (2)]
  नीदरलैंड: [PROPN M SG OBL <place> (2)]
  नीदरलैंड्स: [PROPN M SG OBL (1)]
  नील: [PROPN M SG BARE (1)]
  नीले:
    नीला: [ADJ M SG OBL (1)]
  नुकसान: [N M SG DIR (1)]
  ने: [PSP ERG (164)]
  नेक्टार: [PROPN M SG DIR (1)]
  नेगान: [PROPN M SG OBL (1)]
  नेता: [N MF SG DIR (1)]
  नेतृत्व: [N M SG DIR (2), N M SG OBL (1)]
  नेतृत्वकर्ता: [N MF PL DIR (1)]
  नेवी: [N F SG OBL (1)]
  नैशविले: [PROPN M SG DIR (1)]
  नॉट: [PROPN M SG OBL (1)]
  नॉर्थैम्पटन: [PROPN M SG BARE (1)]
  नॉर्मन: [PROPN M SG DIR (1)]
  नॉर्वे: [PROPN M SG OBL <place> (2)]
  नॉस्ट्रम: [N M SG DIR (1)]
  नोर्मा: [PROPN F SG BARE (1)]
  नौकरियां:
    नौकरी: [N F PL DIR (1)]
  नौकरी: [N F SG OBL (1)]
  नौजवान: [ADJ (1)]
  नौवीं:
    नौवां: [ADJ F <ordinal> (1)]
  न्याय: [N M SG BARE (1)]
  न्यायधीश: [N MF SG OBL (1)]
  न्यायालय: [N M SG OBL <place> (1)]
  न्यायिक: [ADJ (1)]
  न्युमिजमैटिक: [N M SG DIR (1)]
  न्यू: [ADJ (1)]
  न्यूज: [N F SG OBL (1)]
  न्यूटन: [PROPN M SG OBL (1)]
  न्यूनतम: [ADJ (1)]
  ऩियमों:
    ऩियम: [N M PL OBL (1)]
  पंजीकृत: [ADJ (1)]
  पंजीयन: [N M SG DIR (1)]
  पंद्रह: [NUM (1)]
  पकड़: [N F SG OBL (1)]
  पकड़ने:
    पकड़ना: [V INF M SG OBL <tr> (1)]
  पक्ष: [N M SG OBL (2)]
  पचास: [NUM (2)]
  पड़:
    पड़ना: [V STEM <itr> (1)]
  पड़ता:
    पड़ना: [AUX IPFV HAB M SG (1), V IPFV HAB M SG <itr> (1)]
  पड़ती:
    पड़ना: [AUX IPFV HAB F SG (1)]
  पड़ने:
    पड़ना: [V INF M SG OBL <itr> (2)]
  पड़ा:
    पड़ना: [AUX PFV PAST M SG (4), V PFV PAST M SG <itr> (2), V PFV PERF M SG <itr> (1)]
  पड़ाव: [N M SG DIR <place> (1)]
  पड़े:
    पड़ना: [V PFV PERF M PL <itr> (1)]
  पड़ेगा:
    पड़ना: [AUX FUT P3 SG M (1)]
  पड़ोसियों:
    पड़ोसी: [N MF PL OBL (1)]
  पड़ोसी: [ADJ (1)]
  पढ़:
    पढ़ना: [V STEM <tr> (1)]
  पढ़ने:
    पढ़ना: [V INF M SG OBL <tr> (1)]
  पतन: [N M SG OBL (3), N M SG DIR (1)]
  पता: [N M SG BARE (6), N M SG DIR (1)]
  पत्तियां:
    पत्ती: [N F PL DIR (2)]
  पत्थर: [N M SG DIR (1), N M SG OBL (1)]
  पत्थरों:
    पत्थर: [N M PL OBL (1)]
  पत्नी: [N F SG DIR (3), N F SG OBL (1)]
  पत्र: [N M SG DIR (2), N M SG OBL (2), N M SG BARE (1)]
  पत्रकारों:
    पत्रकार: [N MF PL OBL (1)]
  पत्रों:
    पत्र: [N M PL OBL (1)]
  पद: [N M SG DIR (1)]
  पदक: [N M SG DIR (1), N M SG OBL (1)]
  पदभार: [N M SG DIR (1)]
  पद्धति: [N F SG OBL (3), N F SG DIR (1)]
  पनबिजली: [N F SG BARE (1), N F SG DIR (1)]
  पनवलकर: [PROPN M SG OBL (1)]
  पर: [PSP ABSTR (73), PSP LOC (42), PSP TAIL (7)]
  परमाणविक: [ADJ (1)]
  परम्परा:
    परंपरा: [N F SG OBL (2)]
  परवरिश: [N F SG DIR (1), N F SG OBL (1)]
  परवाह: [N F SG DIR (1)]
  परिकल्पना: [N F SG OBL (1)]
  परिणाम: [N M SG DIR (2), N M SG OBL (1)]
  परिणामस्वरूप: [ADV (1)]
  परिदृश्य: [N M SG OBL (1)]
  परिधान: [N M SG DIR (1)]
  परिपाटी: [N F SG OBL (1)]
  परिभाषित: [ADJ (1)]
  परियोजना: [N F SG OBL (1)]
  परियोजनाओं:
    परियोजना: [N F PL OBL (1)]
  परिवर्तन: [N M SG OBL (4), N M SG DIR (1)]
  परिवर्तनकामी: [ADJ (1)]
  परिवर्तनों:
    परिवर्तन: [N M PL OBL (1)]
  परिवहन: [N M SG OBL (1)]
  परिवार: [N M SG OBL (3), N M SG DIR (1)]
  परिवेश: [N M SG DIR (1)]
  परिषद: [N F SG DIR (1), N F SG OBL (1)]
  परे: [PSP COMPLEX (1)]
  परेड: [N F SG DIR (1), N F SG OBL (1)]
  परेशानी: [N F SG DIR (1), N F SG OBL (1)]
  परोसी:
    परोसना: [V PFV PCP F <tr> (1)]
  पर्चे:
    पर्चा: [N M SG OBL (1)]
  पर्मा: [PROPN F SG OBL (1)]
  पर्याप्त: [ADJ (2)]
  पर्यावरण: [N M SG DIR (2), N M SG BARE (1)]
  पर्वत: [N M SG BARE <place> (1)]
  पलट:
    पलटना: [V STEM <tr> (1)]
  पलायन: [N M SG OBL (1)]
  पवित्र: [ADJ (1)]
  पशु: [N M SG DIR (1), N M SG OBL (1)]
  पशुओं:
    पशु: [N M PL OBL (1)]
  पश्चिम: [N M SG BARE <place> (1), N M SG OBL <place> (1)]
  पश्चिमी: [ADJ (2)]
  पसंद: [N F SG BARE (3), ADJ (1)]
  पसेरा: [PROPN M SG DIR (1)]
  पहचान: [N F SG BARE (1), N F SG DIR (1)]
  पहचानी:
    पहचाना: [ADJ F (1)]
  पहन:
    पहनना: [V STEM <tr> (1)]
  पहनने:
    पहनना: [V INF M SG OBL <tr> (1)]
  पहने:
    पहनना: [V PFV PCP M SG OBL <tr> (3), V PFV PAST M PL <tr> (1), V PFV PCP M PL <tr> (1), V PFV PERF M PL <tr> (1), V SUBJ P2 SG <tr> (1), V SUBJ P3 SG <tr> (1)]
  पहला: [ADJ M SG DIR <ordinal> (2)]
  पहली:
    पहला: [ADJ F <ordinal> (7)]
  पहले:
    - पहले: [PSP COMPLEX (15), NST <time> (9)]
    - पहला: [ADJ M SG OBL <ordinal> (5), ADJ M PL <ordinal> (1)]
    - पहले: [ADV (1)]
  पहाड़: [N M SG OBL <place> (1)]
  पहाड़ी: [ADJ (1)]
  पहुंच:
    पहुंच: [N F SG DIR (4)]
    पहुंचना: [V IMP P2 SG <itr> (1), V STEM <itr> (1)]
  पांच: [NUM (2)]
  पाइरस: [PROPN M SG OBL (1)]
  पाएं:
    पाना: [AUX SUBJ P3 PL (1)]
  पाएंगे:
    पाना: [V FUT P3 PL M <tr> (1)]
  पाठ्य: [N M SG DIR (1)]
  पाठ्यक्रम: [N M SG OBL (2), N M SG DIR (1)]
  पाता:
    पाना: [AUX IPFV HAB M SG (1)]
  पाना: [AUX INF M SG DIR (3)]
  पानी: [N M SG OBL (6), N M SG DIR (2)]
  पाने:
    पाना: [AUX INF M SG OBL (1)]
  पापुआ: [PROPN M SG BARE (1)]
  पाम: [N M SG DIR (2), N M SG OBL (1)]
  पामेर: [PROPN M SG OBL (2)]
  पायफ: [PROPN F SG DIR (1)]
  पायलट: [N MF SG OBL (1)]
  पायलटों:
    पायलट: [N MF PL OBL (1)]
  पाया:
    पाना: [V PFV PAST M SG <tr> (2), V PFV PCP M SG DIR <tr> (2)]
  पार: [NST <place> (3), ADJ (2)]
  पारगमन: [N M SG OBL (1)]
  पारम्परिक:
    पारंपरिक: [ADJ (3)]
  पारित: [ADJ (2)]
  पारिवारिक: [ADJ (1)]
  पारिस्थितिकी: [N F SG BARE (1)]
  पार्क: [N M SG OBL <place> (1)]
  पार्टियों:
    पार्टी: [N F PL OBL (1)]
  पार्टी: [N F SG OBL (6), N F SG DIR (2)]
  पालन: [N M SG DIR (2)]
  पास: [PSP COMPLEX (11), NST <place> (2)]
  पिंटैडो: [PROPN M SG DIR (1)]
  पिक्चर: [N M SG BARE (1)]
  पिगी: [PROPN F SG OBL (1)]
  पिछली:
    पिछला: [ADJ F (1)]
  पिछले:
    पिछला: [ADJ M SG OBL (8)]
  पिटा: [ADJ M SG DIR (1)]
  पिटीशन: [N F SG DIR (1)]
  पिता: [N M SG OBL (1)]
  पिथेकाउसे: [PROPN M SG OBL (1)]
  पिलेट: [PROPN M SG DIR (2)]
  पी: [N F SG DIR (1)]
  पीकिंग: [PROPN F SG DIR (1)]
  पीछा: [N M SG DIR (1)]
  पीछे: [NST <place> (5), PSP COMPLEX (2)]
  पीठ: [N F SG OBL (1)]
  पीड़ित: [ADJ (1)]
  पीले:
    पीला: [ADJ M SG OBL (1)]
  पुथल: [N M SG OBL (1)]
  पुनः: [ADV (1)]
  पुनरुत्थान: [N M SG DIR (1)]
  पुनर्निर्माण: [N M SG DIR (1)]
  पुरस्कार: [N M SG OBL (1)]
  पुरस्कारों:
    पुरस्कार: [N M PL OBL (1)]
  पुराना: [ADJ M SG DIR (1)]
  पुरानी:
    पुराना: [ADJ F (3)]
  पुराने:
    पुराना: [ADJ M SG OBL (4), ADJ M PL (1)]
  पुरुष: [N M SG DIR (2)]
  पुर्जे:
    पुर्जा: [N M SG OBL (1)]
  पुर्जों:
    पुर्ज: [N M PL OBL (1)]
  पुलिस: [N F SG BARE (2), N F SG DIR (2), N F SG OBL (2)]
  पूंजी: [N F SG BARE (2)]
  पूंजीकरण: [N M SG OBL (1)]
  पूछेंगे:
    पूछना: [V FUT P3 PL M <tr> (1)]
  पूरा: [ADJ M SG DIR (5)]
  पूरी:
    पूरा: [DET F QUANT (6), ADJ F (3)]
  पूरे:
    पूरा: [DET M SG OBL QUANT (5), ADJ M SG OBL (1)]
  पूर्ण: [ADJ (4)]
  पूर्व: [PART ERA (8), ADJ (6)]
  पूर्वप्रभावी: [ADJ (1)]
  पूर्वी: [ADJ (5)]
  पूल: [PROPN M SG DIR (1)]
  पृथ्वी: [N F SG OBL <place> (5)]
  पेट्रोल: [N M SG OBL (1)]
  पेड़: [N M SG DIR (1)]
  पेबे: [PROPN M SG OBL (2)]
  पेय: [N M SG DIR (2)]
  पेयजल: [N M SG DIR (1)]
  पेयरे:
    पेयरा: [PROPN M SG OBL (1)]
  पेरिस: [PROPN M SG OBL <place> (3), PROPN M SG BARE <place> (1), PROPN M SG DIR <place> (1)]
  पेलुक्का: [PROPN M SG OBL (1)]
  पेलोपोनेसस: [PROPN M SG DIR (1)]
  पेश: [ADJ (1)]
  पेशकश: [N F SG DIR (1)]
  पेशेवरों:
    पेशेवर: [N MF PL OBL (1)]
  पैकहम: [PROPN M SG OBL (1)]
  पैटर्न: [N M SG DIR (2), N M SG OBL (1)]
  पैटर्सन: [PROPN M SG DIR (1)]
  पैड: [N M SG OBL (1)]
  पैदा: [N M SG BARE <conjunct> (9)]
  पैरेंट: [N F SG BARE (1)]
  पैसे:
    पैसा: [N M PL DIR <unit> (1), N M SG OBL <unit> (1)]
  पॉट: [N M SG DIR (1), N M SG OBL (1)]
  पॉल: [PROPN M SG BARE (1)]
  पॉवर: [N M SG BARE (1), N M SG DIR (1)]
  पो: [PROPN F SG DIR (1)]
  पोटोमैक: [PROPN F SG BARE (1)]
  पोप: [N M SG DIR (2)]
  पोलक: [PROPN F SG BARE (1)]
  पोलिटी: [PROPN F SG BARE (1)]
  पोलियम: [N M SG OBL (1)]
  पोलैंड: [PROPN M SG OBL <place> (1)]
  पोलोनियम: [N M SG OBL (2), N M SG BARE (1), N M SG DIR (1)]
  पोषक: [ADJ (1)]
  पोषण: [N M SG DIR (1)]
  पोस्ट: [N F SG OBL (2)]
  पोस्टर: [N M PL DIR (1), N M SG DIR (1), N M SG OBL (1)]
  पोस्टिंग: [N F SG DIR (1)]
  पौधों:
    पौध: [N F PL OBL (2)]
  प्यार: [N M SG OBL (1)]
  प्यारी: [ADJ (1)]
  प्यूपा: [N M SG OBL (1)]
  प्रकट: [ADJ (1)]
  प्रकरण: [N M SG OBL (1)]
  प्रकार: [N M SG DIR (1), N M SG OBL (1)]
  प्रकाश: [N M SG BARE (1)]
  प्रकाशन: [N M SG DIR (1)]
  प्रकाशित: [ADJ (1)]
  प्रकृति: [N F SG BARE (1), N F SG OBL (1)]
  प्रगतिशील: [ADJ (1)]
  प्रचारकों:
    प्रचारक: [N MF PL OBL (1)]
  प्रचारात्मक: [ADJ (1)]
  प्रचुर: [ADJ (2)]
  प्रजनन: [N M SG BARE (1)]
  प्रजाति: [N F SG OBL (1)]
  प्रजातियों:
    प्रजाति: [N F PL OBL (1)]
  प्रणालियां:
    प्रणाली: [N F PL DIR (1)]
  प्रणालियों:
    प्रणाली: [N F PL OBL (1)]
  प्रणाली: [N F SG DIR (2), N F SG OBL (2)]
  प्रणेता: [N MF PL DIR (1)]
  प्रति: [PSP COMPLEX (11), DET QUANT (6)]
  प्रतिक्रिया: [N F SG DIR (1)]
  प्रतिक्रियाओं:
    प्रतिक्रिया: [N F PL OBL (1)]
  प्रतिद्वंद्वी: [N MF SG DIR (3)]
  प्रतिनिधित्व: [N M SG DIR (5)]
  प्रतिनिधियों:
    प्रतिनिधि: [N MF PL OBL (1)]
  प्रतिपादन: [N M SG OBL (1)]
  प्रतिबंध: [N M SG DIR (2)]
  प्रतिबंधात्मक: [ADJ (1)]
  प्रतिभाओं:
    प्रतिभा: [N F PL OBL (2)]
  प्रतिभागी: [N MF SG DIR (1)]
  प्रतिमाएं:
    प्रतिमा: [N F PL DIR (1)]
  प्रतिरोध: [N M SG OBL (1)]
  प्रतिशत: [N M SG DIR <unit> (5), N M SG OBL <unit> (1)]
  प्रतिस्पर्धा: [N F SG DIR (1), N F SG OBL (1)]
  प्रतीक्षा: [N F SG BARE (1)]
  प्रत्यक्ष: [ADJ (4)]
  प्रत्येक: [DET QUANT (3), N M SG OBL (1)]
  प्रथम: [ADJ <ordinal> (7)]
  प्रथा: [N F SG DIR (1)]
  प्रदर्शन: [N M SG BARE (3), N M SG DIR (3), N M SG OBL (1)]
  प्रदर्शनों:
    प्रदर्शन: [N M PL OBL (1)]
  प्रदर्शित: [ADJ (4)]
  प्रदान: [N M SG BARE <conjunct> (6)]
  प्रदूषण: [N M SG OBL (1)]
  प्रबंधन: [N M SG DIR (1), N M SG OBL (1)]
  प्रभाव: [N M SG DIR (8)]
  प्रभावशाली: [ADJ (1)]
  प्रभावित: [ADJ (2)]
  प्रभावी: [ADJ (1)]
  प्रभावों:
    प्रभाव: [N M PL OBL (2)]
  प्रमाण: [N M SG DIR (1)]
  प्रमाणपत्रों:
    प्रमाणपत्र: [N M PL OBL (1)]
  प्रमाणित: [ADJ (1)]
  प्रमुख: [ADJ (5), N MF SG DIR (3)]
  प्रयास: [N M SG DIR (7), N M SG OBL (2), N M SG BARE (1)]
  प्रयोग: [N M SG OBL (3), N M SG BARE (1)]
  प्रयोगशाला: [N F SG BARE <place> (1), N F SG OBL <place> (1)]
  प्रयोजन: [N M SG DIR (1), N M SG OBL (1)]
  प्रवक्ता: [N MF SG OBL (2), N MF SG DIR (1)]
  प्रवाहित: [ADJ (2)]
  प्रवृत्ति: [N F SG OBL (1)]
  प्रवेश: [N M SG BARE (2), N M SG DIR (1)]
  प्रशंसक: [N MF PL DIR (1), N MF SG DIR (1), N MF SG OBL (1)]
  प्रशंसा: [N F SG DIR (1)]
  प्रशान्त:
    प्रशांत: [PROPN M SG DIR <place> (1)]
  प्रशासक: [N MF SG DIR (1)]
  प्रशासन: [N M SG OBL (1)]
  प्रशासनिक: [ADJ (1)]
  प्रशिक्षण: [N M SG DIR (2)]
  प्रशियन: [ADJ (1)]
  प्रश्न: [N M SG DIR (2), N M SG BARE (1)]
  प्रश्नों:
    प्रश्न: [N M PL OBL (2)]
  प्रसार: [N M SG DIR (3)]
  प्रसारित: [ADJ (1)]
  प्रस्ताव: [N M SG DIR (2), N M SG OBL (1)]
  प्रस्तावित: [ADJ (1)]
  प्रस्तुत: [ADJ (2)]
  प्रस्तुतकर्ता: [N MF SG DIR (1)]
  प्रस्तुति: [N F SG OBL (1)]
  प्रांतीय: [ADJ (1)]
  प्राइमरी: [N F SG OBL (1)]
  प्राइस: [PROPN M SG OBL (1)]
  प्राकृतिक: [ADJ (4)]
  प्रागैतिहासिक: [ADJ (1)]
  प्राचीन: [ADJ (2)]
  प्राप्त: [ADJ (14), PSP ADJECTIVAL (1)]
  प्राबोवो: [PROPN M SG BARE (1)]
  प्रायद्वीप: [N M SG OBL <place> (1)]
  प्रायोजन: [N M SG DIR (2)]
  प्रार्थनाओं:
    प्रार्थना: [N F PL OBL (1)]
  प्रावधानों:
    प्रावधान: [N M PL OBL (2)]
  प्रिय: [ADJ (2)]
  प्रीमियर: [ADJ (1)]
  प्रेम: [N M SG BARE (1)]
  प्रेमिका: [N F SG OBL (1)]
  प्रेरित: [ADJ (3)]
  प्रेस: [N M SG OBL (1)]
  प्रेसीडेंट: [N M SG DIR (1)]
  प्रोटीन: [N M SG DIR (1)]
  प्रोड्यूस: [N M SG BARE (1)]
  प्रौद्योगिकी: [N F SG OBL (2), N F SG BARE (1)]
  प्लांटाजेनेट: [PROPN M SG OBL (1)]
  प्लान्टेन: [N M SG DIR (1)]
  प्लुवियज: [N M SG DIR (1)]
  प्लेटफॉर्म: [N M SG OBL <place> (2)]
  प्लेटो: [PROPN M SG OBL (1)]
  प्लेटों:
    प्लेट: [N F PL OBL (1)]
  प्लेनो: [PROPN M SG DIR (1)]
  प्लेब्वाय: [N M SG DIR (1)]
  प्लेस: [PROPN F SG BARE (1)]
  फंस:
    फंसना: [V STEM <itr> (1)]
  फटते:
    फटना: [V IPFV HAB M PL <itr> (1)]
  फरवरी: [N F SG DIR <time> (1)]
  फराओ: [N M SG BARE (1), N M SG OBL (1), PROPN M SG DIR (1), PROPN M SG OBL (1)]
  फर्क: [N M SG DIR (1)]
  फर्श: [N M SG OBL <place> (1)]
  फसल: [N F SG OBL (1)]
  फांद:
    फांदना: [V IMP P2 SG <tr> (1)]
  फांसी: [N F SG OBL (1)]
  फाई: [N F SG OBL (1)]
  फाउण्डेशन:
    फाउंडेशन: [N M SG OBL (1)]
  फातिमा: [PROPN F SG BARE (1)]
  फानन: [N M SG OBL (1)]
  फायदा: [N M SG DIR (1)]
  फायरवॉल: [N F SG DIR (1)]
  फासिस्ट: [ADJ (2)]
  फिगारो: [PROPN M SG OBL (1)]
  फिनलैंड: [PROPN M SG OBL <place> (1)]
  फिनिश: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  फिनिशियन्स: [PROPN F SG DIR (1)]
  फिर: [ADV (15)]
  फिल्म: [N F SG DIR (6), N F SG BARE (1)]
  फिल्मा:
    फिल्मना: [V PFV PCP M SG DIR <itr> (1)]
  फिल्माया:
    फिल्माना: [V PFV PCP M SG DIR <tr> (1)]
  फिल्मों:
    फिल्म: [N F PL OBL (3)]
  फिल्म्स:
    फिल्म: [PROPN F SG OBL (1)]
  फिशिंग:
    फिशिंगना: [V IMP P2 SG <tr> (1)]
  फीड: [N M SG OBL (1)]
  फूट: [N F SG DIR (1)]
  फेंक:
    फेंकना: [V STEM <tr> (2)]
  फेडरल: [ADJ (1)]
  फेफड़ा: [N M SG DIR (1)]
  फेलॉन: [PROPN M SG OBL (1)]
  फेसबुक: [PROPN M SG OBL (1)]
  फैल:
    फैलना: [V STEM <itr> (2)]
  फैसला: [N M SG DIR (6), N M SG BARE (1)]
  फैसले:
    फैसला: [N M SG OBL (2)]
  फॉल्ट: [N M SG DIR (1), N M SG OBL (1)]
  फोटो: [N M SG DIR (1)]
  फोन: [N M SG OBL (2), N M SG DIR (1)]
  फोनेशियन: [ADJ (1)]
  फोरम्स: [N M SG OBL (1)]
  फोर्ड: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  फोर्स: [N M SG BARE (1)]
  फ्योर्ड्स:
    फ्योर्ड: [PROPN M SG OBL (1)]
  फ्रांज़: [PROPN M SG DIR (1)]
  फ्रांस: [PROPN M SG OBL <place> (4), PROPN M SG DIR <place> (1)]
  फ्रांसिस: [PROPN M SG OBL (1)]
  फ्रांसीसी: [ADJ (2)]
  फ्राइड: [ADJ (1)]
  फ्रूट: [N M SG BARE (1)]
  फ्रेंच: [ADJ (1)]
  फ्रैंक: [PROPN M SG OBL (1)]
  फ्लेंसबर्ग: [PROPN M SG DIR (1)]
  फ्लॉक: [N M SG DIR (1)]
  फ्लोरिडावासी: [N MF PL DIR (1)]
  बंट:
    बंटना: [V STEM <itr> (1)]
  बंद: [ADJ (2)]
  बंदर: [N M SG DIR (1)]
  बंदरगाह: [N M PL DIR <place> (1), N M SG DIR <place> (1)]
  बंदी: [N MF SG OBL (1)]
  बंधक: [N MF SG BARE (1)]
  बक:
    बकना: [V IMP P2 SG <tr> (1)]
  बकवास: [N F SG OBL (1)]
  बगैर: [PART NEG (3), PSP COMPLEX (2)]
  बचने:
    बचना: [V INF M SG OBL <itr> (1)]
  बचा:
    बचना: [V PFV PCP M SG DIR <itr> (1)]
    बचाना: [V STEM <tr> (1)]
  बचाने:
    बचाना: [V INF M SG OBL <tr> (1)]
  बच्चे:
    बच्चा: [N MF SG OBL (3), N MF PL DIR (2)]
  बच्चों:
    बच्चा: [N MF PL OBL (4)]
  बजट: [N M SG DIR (1)]
  बजाय: [PSP COMPLEX (2)]
  बजे: [N M SG DIR (1), N M SG OBL (1)]
  बड़ा: [ADJ M SG DIR (5)]
  बड़ी:
    बड़ा: [ADJ F (2)]
  बड़े:
    बड़ा: [ADJ M SG OBL (3)]
  बढ़:
    बढ़ना: [V STEM <itr> (3)]
  बढ़ई: [N MF SG OBL (1)]
  बढ़कर:
    बढ़ना: [V CONV <itr> (2)]
  बढ़त: [N F SG DIR (1)]
  बढ़ता:
    बढ़ना: [V IPFV HAB M SG <itr> (1)]
  बढ़ती:
    बढ़ना: [V IPFV PCP F <itr> (2)]
  बढ़ा:
    बढ़ना: [V PFV PCP M SG DIR <itr> (2)]
  बढ़ाने:
    बढ़ाना: [V INF M SG OBL <tr> (3)]
  बढावा:
    बढ़ावा: [N M SG DIR (1)]
  बता:
    बताना: [V STEM <tr> (2)]
  बताई:
    बताना: [V PFV PCP F <tr> (1)]
  बताए:
    बताना: [V PFV PCP M PL <tr> (1)]
  बताते:
    बताना: [V IPFV HAB M PL <tr> (5)]
  बताया:
    बताना: [V PFV PCP M SG DIR <tr> (4), V PFV PAST M SG <tr> (2), V PFV PERF M SG <tr> (1)]
  बदमाशी: [N F SG OBL (1)]
  बदल:
    बदलना: [V STEM <tr> (3)]
  बदलती:
    बदलना: [V IPFV PCP F <tr> (1)]
  बदलना: [V INF M SG DIR <tr> (1)]
  बदलने:
    बदलना: [V INF M SG OBL <tr> (1)]
  बदलाव: [N M SG DIR (1)]
  बदले:
    बदलना: [V PFV PCP M PL <tr> (1)]
    बदले: [N M SG OBL (1)]
  बधाई: [N F SG DIR (1)]
  बन:
    बनना: [V STEM <itr> (9)]
  बनने:
    बनना: [V INF M SG OBL <itr> (2)]
  बना:
    - बनना: [V PFV PCP M SG DIR <itr> (2)]
    - बनाना: [V IMP P2 SG <tr> (2)]
    - बनना: [V PFV PAST M SG <itr> (1)]
  बनाई:
    बनाना: [V PFV PAST F SG <tr> (1)]
  बनाए:
    बनाना: [V PFV PCP M PL <tr> (2), V PFV PAST M PL <tr> (1), V PFV PCP M SG OBL <tr> (1)]
  बनाकर:
    बनाना: [V CONV <tr> (2)]
  बनाती:
    बनाना: [V IPFV HAB F SG <tr> (1)]
  बनाना: [V INF M SG DIR <tr> (2)]
  बनाने:
    बनाना: [V INF M SG OBL <tr> (7)]
  बनाया:
    बनाना: [V PFV PCP M SG DIR <tr> (3)]
  बनी:
    बनना: [V PFV PAST F SG <itr> (1)]
  बने:
    बनना: [V PFV PCP M SG OBL <itr> (3), V PFV PCP M PL <itr> (2), V PFV PAST M PL <itr> (1), V PFV PERF M PL <itr> (1), V SUBJ P2 SG <itr> (1), V SUBJ P3 SG <itr> (1)]
  बन्द:
    बंद: [ADJ (1)]
  बम: [N M SG DIR (1)]
  बयान: [N M SG DIR (1)]
  बयानबाजी: [N F SG OBL (2)]
  बरकरार: [ADJ (1)]
  बरती:
    बरतना: [V PFV PAST F SG <tr> (2)]
  बरसात: [N F SG OBL <time> (2)]
  बराबर: [ADJ (1), PSP COMPLEX (1)]
  बराबरी: [N F SG DIR (1)]
  बर्खास्त: [ADJ (1)]
  बर्नार्ड: [PROPN M SG BARE (1)]
  बर्बाद: [ADJ (2)]
  बर्बादी: [N F SG DIR (1)]
  बर्राट: [PROPN M SG OBL (1)]
  बर्लिन: [PROPN M SG BARE <place> (1)]
  बल: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  बलों:
    बल: [N M PL OBL (1)]
  बसनी:
    बसना: [V INF F <itr> (1)]
  बसी:
    बसना: [V PFV PERF F PL <itr> (1)]
  बसे:
    बसना: [V PFV PCP M PL <itr> (1)]
  बस्तियां:
    बस्ती: [N F PL DIR <place> (1)]
  बहते:
    बहना: [V IPFV PCP M SG OBL <itr> (1)]
  बहने:
    बहना: [V INF M SG OBL <itr> (1)]
  बहरहाल: [CC (1)]
  बहस: [N F SG OBL (3)]
  बहसों:
    बहस: [N F PL OBL (1)]
  बहाने: [PSP COMPLEX (1)]
  बहाली: [N F SG OBL (1)]
  बहुत: [DET QUANT (26), ADJ (3)]
  बहुमत: [N M SG DIR (1), N M SG OBL (1)]
  बांटे:
    बांटना: [V PFV PCP M PL <tr> (1)]
  बांड: [N M SG DIR (1)]
  बांड्स:
    बांड: [N M SG OBL (1)]
  बांतु: [PROPN M SG DIR (1)]
  बाइबिल: [PROPN F SG OBL (1)]
  बाएं:
    बायां: [ADJ M SG OBL (1)]
  बाकी: [ADJ (1), DET QUANT (1)]
  बाजार: [N M SG DIR <place> (4), N M SG OBL <place> (4)]
  बाजारों:
    बाजार: [N M PL OBL <place> (3)]
  बाड़: [N F SG OBL (1)]
  बाढ़: [N F SG DIR (2)]
  बात: [N F SG DIR (7), N F SG OBL (7)]
  बातचीत: [N F SG BARE (1)]
  बाद: [PSP COMPLEX (45), NST <time> (11)]
  बादलों:
    बादल: [N M PL OBL (2)]
  बादशाह: [PROPN M SG BARE (1)]
  बाधा: [N F SG DIR (1)]
  बाधित: [ADJ (2)]
  बाध्य: [ADJ (3)]
  बानेज: [PROPN F SG OBL (1)]
  बार: [N F SG DIR (11), N M SG DIR (6)]
  बारे: [PSP COMPLEX (16)]
  बाल: [N M SG BARE (1), N M SG OBL (1)]
  बालक: [N M SG DIR (1)]
  बाल्कन: [PROPN M SG OBL <place> (1)]
  बाल्टिक: [ADJ (1)]
  बावजूद: [PSP COMPLEX (3)]
  बाशिंदों:
    बाशिंद: [N MF PL OBL (1)]
  बास: [N M SG OBL (1), PROPN M SG OBL (1)]
  बाहर: [PSP COMPLEX (4), NST <place> (3)]
  बाहरी: [ADJ (1)]
  बिकना: [V INF M SG DIR <itr> (1)]
  बिक्री: [N F SG BARE (1)]
  बिखरे:
    बिखरना: [V PFV PCP M SG OBL <itr> (1)]
  बिछा:
    बिछाना: [V STEM <tr> (1)]
  बिजली: [N F SG DIR (1)]
  बिताए:
    बिताना: [V PFV PAST M PL <tr> (1), V PFV PERF M PL <tr> (1)]
  बिना: [PSP COMPLEX (4), PART NEG (2)]
  बिन्दु:
    बिंदु: [N M SG DIR (1)]
  बियर: [N F SG DIR (1)]
  बियान: [PROPN F SG BARE (1)]
  बिल: [PROPN M SG BARE (1)]
  बिलियन: [NUM (2)]
  बी: [PROPN M SG BARE (1)]
  बीआईडी: [PROPN M SG OBL (1)]
  बीए: [PROPN M SG OBL (1)]
  बीच: [PSP COMPLEX (15), N M SG DIR (1)]
  बीजिंग: [PROPN M SG OBL <place> (2), PROPN M SG BARE <place> (1)]
  बीजों:
    बीज: [N M PL OBL (3)]
  बीत:
    बीतना: [V STEM <itr> (1)]
  बीबीसी: [PROPN M SG OBL (2)]
  बीमारी: [N F SG OBL (1)]
  बीस: [NUM (1)]
  बीसवीं:
    बीसवां: [ADJ F <ordinal> (1)]
  बुक: [N M SG DIR (1)]
  बुचर्ड: [PROPN M SG OBL (1)]
  बुढ़ापे:
    बुढ़ापा: [N M SG OBL <time> (1)]
  बुद्ध: [PROPN M SG OBL (1)]
  बुद्धिजीवी: [N MF SG DIR (1)]
  बुद्धिमत्ता: [N F SG DIR (1)]
  बुधवार: [N M SG OBL <time> (1)]
  बुनियाद: [N F SG DIR (1)]
  बुनियादी: [ADJ (2)]
  बुरी:
    बुरा: [ADJ F (1)]
  बुला:
    बुलाना: [V IMP P2 SG <tr> (1)]
  बुलाया:
    बुलाना: [V PFV PAST M SG <tr> (1), V PFV PCP M SG DIR <tr> (1)]
  बूंदें:
    बूंद: [N F PL DIR (1)]
  बूबी: [ADJ (1)]
  बृहस्पतिवार: [N M SG DIR <time> (1)]
  बेगार: [N M SG OBL (1)]
  बेच:
    बेचना: [V STEM <tr> (1)]
  बेचा:
    बेचना: [V PFV PCP M SG DIR <tr> (1)]
  बेटी: [N F SG DIR (3), N F SG OBL (1)]
  बेतुकी:
    बेतुका: [ADJ F (1)]
  बेनॉइत: [PROPN M SG BARE (1)]
  बेरोजगारी: [N F SG OBL (1)]
  बेलिंगशाउसेन: [PROPN M SG OBL (1)]
  बेलिंघम: [PROPN M SG DIR (1)]
  बेल्जियन: [ADJ (1)]
  बेल्जियम: [PROPN M SG OBL <place> (1)]
  बेवर्ली: [PROPN F SG BARE (1)]
  बेशक: [ADV (2)]
  बेसिन: [N M SG DIR (1)]
  बेहतर: [ADJ (3)]
  बेहद: [ADJ (1), DET QUANT (1)]
  बैंक: [N M SG BARE (3), N M SG OBL (2)]
  बैंकों:
    बैंक: [N M PL OBL (1)]
  बैंड: [N M SG OBL (1)]
  बैचलर: [N MF SG DIR (1)]
  बैटरी: [N F SG OBL (1)]
  बैठ:
    बैठना: [V STEM <itr> (1)]
  बैठक: [N F SG OBL (3)]
  बैठकों:
    बैठक: [N F PL OBL (1)]
  बोएमर: [PROPN F SG OBL (1)]
  बोगार्ट: [PROPN M SG DIR (1)]
  बोझ: [N M SG OBL (1)]
  बोड: [PROPN M SG BARE (3)]
  बोनस: [N M SG DIR (1), N M SG OBL (1)]
  बोनो: [PROPN M SG DIR (1)]
  बोलना:
    बोल: [N F SG DIR (1)]
  बोलियों:
    बोली: [N F PL OBL (1)]
  बौद्धिक: [ADJ (1)]
  ब्यूरो: [N M SG OBL (1)]
  ब्योर: [N M SG OBL (1)]
  ब्रांड: [N M SG OBL (2), N M SG DIR (1)]
  ब्रांसफील्ड: [PROPN M SG OBL (1)]
  ब्राइस: [PROPN M SG BARE (1)]
  ब्राउज: [N M SG BARE (1)]
  ब्राजील: [PROPN M SG OBL <place> (1)]
  ब्रिटिश: [ADJ (7)]
  ब्रिटेन: [PROPN M SG OBL <place> (8)]
  ब्रिस्बेन: [PROPN M SG BARE (1)]
  ब्रुस: [PROPN M SG BARE (1)]
  ब्रेमेन: [PROPN M SG DIR (1)]
  ब्रेस्टेड: [PROPN M SG OBL (1)]
  ब्लंट: [PROPN F SG OBL (3)]
  ब्लड: [N M SG BARE (1)]
  ब्लाइंडलिया: [PROPN F SG BARE (1)]
  ब्लॉक: [N M SG DIR (1), PROPN M SG DIR (1)]
  ब्लॉग: [N M SG BARE (1)]
  ब्लॉगर्स: [N MF PL DIR (1), N MF SG OBL (1)]
  भंग: [ADJ (2)]
  भंडारण: [N M SG DIR (1)]
  भजन: [N M SG OBL (1)]
  भड़काऊ: [ADJ (1)]
  भतीजे:
    भतीजा: [N M SG OBL (1)]
  भत्ता: [N M SG DIR (1)]
  भयानक: [ADJ (1)]
  भर: [PART EMPH (3)]
  भरोसेमंद: [ADJ (1)]
  भवन: [N M SG DIR <place> (1), N M SG OBL <place> (1)]
  भविष्य: [N M SG OBL <time> (1)]
  भाई: [N M SG DIR (1), N M SG OBL (1)]
  भागीदारी: [N F SG DIR (1)]
  भागों:
    भाग: [N M PL OBL <place> (1)]
  भारत: [PROPN M SG DIR <place> (1)]
  भारतीय: [ADJ (1)]
  भारी: [ADJ (7)]
  भावशून्य: [ADJ (1)]
  भावी: [ADJ (1)]
  भावुक: [ADJ (1)]
  भाषण: [N M SG DIR (1)]
  भाषा: [N F SG OBL (3), N F SG BARE (1)]
  भाषाएं:
    भाषा: [N F PL DIR (1)]
  भाषी: [PSP ADJECTIVAL (1)]
  भिन्न: [ADJ (2)]
  भिन्नता: [N F SG DIR (1)]
  भी: [PART EMPH (46)]
  भीड़: [N F SG OBL (1)]
  भुगतान: [N M SG DIR (2), N M SG OBL (1)]
  भुला:
    भुलाना: [V IMP P2 SG <tr> (1)]
  भुलाई:
    भुलाना: [V PFV PCP F <tr> (1)]
  भूख: [N F SG DIR (1)]
  भूगोल: [N M SG OBL (1)]
  भूमध्य: [N M SG BARE (7), PROPN M SG BARE (4)]
  भूमि: [N F SG DIR <place> (2), N F SG OBL <place> (2)]
  भूमिका: [N F SG DIR (8)]
  भूमिगत: [ADJ (1)]
  भूविज्ञान: [N M SG OBL (1)]
  भेज:
    भेजना: [V STEM <tr> (1)]
  भेजने:
    भेजना: [V INF M SG OBL <tr> (3)]
  भेजा:
    भेजना: [V PFV PCP M SG DIR <tr> (3), V PFV PAST M SG <tr> (2)]
  भेजी:
    भेजना: [V PFV PCP F <tr> (1)]
  भेजे:
    भेजना: [V PFV PCP M SG OBL <tr> (1)]
  भैंस: [N F SG OBL (1)]
  भोजन: [N M SG DIR (2), N M SG OBL (1)]
  भ्रम: [N M SG OBL (1)]
  भ्रमित: [ADJ (1)]
  मंगलवार: [N M SG DIR <time> (1), N M SG OBL <time> (1)]
  मंगोलिया: [PROPN M SG OBL <place> (5)]
  मंच: [N M SG BARE <place> (1)]
  मंचन: [N M SG DIR (1)]
  मंडल: [N M SG OBL (1)]
  मंत्रिमंडल: [N M SG OBL (1)]
  मंत्री: [N MF SG DIR (2), N MF SG OBL (2)]
  मंदिर: [N M SG OBL <place> (1)]
  मई: [N F SG OBL <time> (2)]
  मकदूनिया: [PROPN M SG OBL (1)]
  मकसद: [N M SG DIR (1)]
  मछलियां:
    मछली: [N F PL DIR (1)]
  मछलियों:
    मछली: [N F PL OBL (1)]
  मछली: [N F SG DIR (1)]
  मजदूरों:
    मजदूर: [N MF PL OBL (1)]
  मजबूत: [ADJ (1)]
  मजबूरी: [N F SG OBL (1)]
  मजाक: [N M SG DIR (1), N M SG OBL (1)]
  मजूदरों:
    मजूदर: [N MF PL OBL (1)]
  मजेदार: [ADJ (2)]
  मठ: [N M SG OBL <place> (2), N M SG DIR <place> (1)]
  मढ़ा:
    मढ़ना: [V PFV PAST M SG <tr> (1)]
  मतदाता: [N MF SG DIR (1)]
  मतदान: [N M SG OBL (5), N M SG DIR (2)]
  मतलब: [N M SG DIR (4)]
  मतली: [N F SG OBL (1)]
  मताधिकार: [N M SG DIR (1)]
  मदद: [N F SG BARE (4), N F SG DIR (2), N F SG OBL (2)]
  मध्य: [ADJ (2), N M SG OBL (1), PSP COMPLEX (1)]
  मन: [N M SG OBL (1)]
  मनाए:
    मनाना: [V PFV PCP M SG OBL <tr> (1)]
  मनोरंजन: [N M SG OBL (1)]
  मपेट्स:
    मपेट: [PROPN M SG OBL (1)]
  मर:
    मर: [PROPN M SG OBL (1)]
    मरना: [V STEM <itr> (1)]
  मरणोपरान्त: [ADJ (2)]
  मरोतो: [PROPN M SG DIR (1)]
  मलबे:
    मलबा: [N M SG OBL (1)]
  मशाल: [N F SG DIR (1)]
  मशीनों:
    मशीन: [N F PL OBL (1)]
  मसले:
    मसला: [N M SG OBL (2)]
  मसौदे:
    मसौदा: [N M SG OBL (1)]
  महज: [DET QUANT (5)]
  महत्व: [N M SG DIR (1)]
  महत्वपूर्ण: [ADJ (8)]
  महत्वाकांक्षाओं:
    महत्वाकांक्षा: [N F PL OBL (2)]
  महसूस: [N M SG BARE <conjunct> (1)]
  महाद्वीप: [N M SG OBL <place> (1)]
  महाद्वीपिय: [ADJ (1)]
  महान: [ADJ (5)]
  महानगरीय: [ADJ (1)]
  महासचिव: [N MF SG DIR (1)]
  महासागर: [N M SG OBL <place> (1)]
  महिला: [N F SG DIR (4), N F SG OBL (2)]
  महिलाएं:
    महिला: [N F PL DIR (1)]
  महीना: [N M SG DIR <time> (1)]
  महीने:
    महीना: [N M SG OBL <time> (6)]
  महीनों:
    महीना: [N M PL OBL <time> (1)]
  मां: [N F SG DIR (1), N F SG OBL (1)]
  मांग:
    मांग: [N F SG DIR (2), N F SG OBL (1)]
    मांगना: [V STEM <tr> (1)]
  मांगा:
    मांगना: [V PFV PERF M SG <tr> (1)]
  मांगें:
    मांग: [N F PL DIR (1)]
  मांचू: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  मांट्रियल: [PROPN M SG OBL (1)]
  माइकल: [PROPN M SG BARE (1)]
  माइक्रोसॉफ्ट: [PROPN M SG OBL (1)]
  माउंट: [N M SG BARE (2)]
  माउन्टेन: [PROPN M SG BARE (1)]
  मातृभाषा: [N F SG OBL (1)]
  मात्रा: [N F SG OBL (3), N F SG DIR (2)]
  मादक: [ADJ (1)]
  माध्यम: [PSP COMPLEX (1)]
  माध्यमों:
    माध्यम: [N M PL OBL (1)]
  मान:
    मानना: [V STEM <tr> (1)]
  मानक: [N M SG DIR (1)]
  मानता:
    मानना: [V IPFV HAB M SG <tr> (2)]
  मानद: [ADJ (1)]
  मानना: [V INF M SG DIR <tr> (3)]
  मानने:
    मानना: [V INF M SG OBL <tr> (2)]
  मानव: [N MF SG OBL (1)]
  मानवतावाद: [N M SG OBL (1)]
  मानवीय: [ADJ (1)]
  मानसिक: [ADJ (1)]
  माना:
    मानना: [V PFV PCP M SG DIR <tr> (4), V PFV PAST M SG <tr> (2)]
  मान्य: [ADJ (1)]
  मान्यता: [N F SG DIR (2), N F SG BARE (1)]
  मापते:
    मापना: [V IPFV HAB M PL <tr> (1)]
  मापने:
    मापना: [V INF M SG OBL <tr> (1)]
  मापा:
    मापना: [V PFV PCP M SG DIR <tr> (1)]
  मामला: [N M SG DIR (2)]
  मामले:
    मामला: [N M SG OBL (11), N M PL DIR (1)]
  मामलों:
    मामला: [N M PL OBL (2)]
  मामूली: [ADJ (1)]
  मार:
    मारना: [V STEM <tr> (2)]
  मारने:
    मारना: [V INF M SG OBL <tr> (2)]
  मारे:
    मारना: [V PFV PAST M PL <tr> (1), V PFV PCP M PL <tr> (1), V PFV PCP M SG OBL <tr> (1)]
  मार्क: [PROPN M SG BARE (2)]
  मार्क्सवाद: [N M SG OBL (1)]
  मार्ग: [N M SG DIR <place> (1)]
  मार्गदर्शक: [ADJ (1)]
  मार्गदर्शन: [N M SG DIR (1)]
  मार्गरेट: [PROPN F SG BARE (2)]
  मार्च: [N M SG OBL <time> (2), N M SG DIR <time> (1)]
  मार्टिन: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  मार्ता: [PROPN M SG OBL (1)]
  मार्वल: [PROPN M SG OBL (1)]
  मार्सेली: [PROPN F SG DIR (1)]
  माल: [N M SG BARE (1)]
  मास: [N M SG OBL <time> (1)]
  माह: [N M SG DIR <time> (2)]
  मिट्टी: [N F SG OBL (1)]
  मिडिल: [ADJ (1)]
  मित्र: [N MF SG BARE (1)]
  मिनट: [N M SG DIR <time> (2)]
  मियाद: [N F SG DIR (1)]
  मियामी: [PROPN M SG BARE <place> (1)]
  मिल:
    मिलना: [V STEM <itr> (2)]
  मिलकर:
    मिलना: [V CONV <itr> (1)]
  मिलता:
    मिलना: [V IPFV HAB M SG <itr> (1)]
  मिलती:
    मिलना: [V IPFV HAB F SG <itr> (1)]
  मिलते:
    मिलना: [V IPFV HAB M PL <itr> (1)]
  मिलने:
    मिलना: [V INF M PL <itr> (1)]
  मिला:
    मिलना: [V PFV PAST M SG <itr> (1), V PFV PCP M SG DIR <itr> (1), V PFV PERF M SG <itr> (1)]
  मिलाकर:
    मिलाना: [V CONV <tr> (2)]
  मिलान: [PROPN M SG DIR (1)]
  मिलाप: [N M SG OBL (1)]
  मिलिकन: [PROPN M SG OBL (1)]
  मिलियन: [NUM (10)]
  मिली:
    मिलना: [V PFV PAST F SG <itr> (1)]
  मिले:
    मिलना: [V PFV PAST M PL <itr> (1), V PFV PCP M SG OBL <itr> (1)]
  मिल्ड्रेड: [PROPN F SG OBL (1)]
  मिशिमा: [PROPN F SG OBL (2), PROPN F SG DIR (1)]
  मिस: [PART TITLE (1)]
  मिसिसिपी: [PROPN F SG BARE <place> (1)]
  मिसेनियाई: [ADJ (1)]
  मिस्र: [PROPN M SG OBL <place> (6), PROPN M SG DIR <place> (1)]
  मीजी: [PROPN M SG OBL (2)]
  मीटर: [N M SG DIR <unit> (1)]
  मीटियारिटिक: [ADJ (1)]
  मीठे:
    मीठा: [ADJ M SG OBL (1)]
  मीडिया: [N M SG OBL (3)]
  मीनकिएली: [PROPN F SG OBL (1)]
  मीनारों:
    मीनार: [N F PL OBL (1)]
  मुंह: [N M SG BARE (1)]
  मुकदमा: [N M SG DIR (1)]
  मुकदमेबाजी: [N F SG OBL (1)]
  मुकाबले:
    मुकाबला: [N M SG OBL (2)]
  मुक्त: [ADJ (2)]
  मुक्ति: [N F SG OBL (1)]
  मुख्य: [ADJ (7)]
  मुख्यतः: [ADV (1)]
  मुख्यालय: [N M SG OBL <place> (2)]
  मुझे:
    मैं: [PRON PERS DAT P1 SG (7)]
  मुद्दा: [N M SG DIR (1)]
  मुद्दे:
    मुद्दा: [N M SG OBL (2)]
  मुद्रा: [N F SG DIR (1)]
  मुद्राशास्त्र: [N M SG DIR (1)]
  मुफ्त: [ADJ (1)]
  मुमकिन: [ADJ (1)]
  मुलाकात: [N F SG BARE (1)]
  मुश्किल: [ADJ (1)]
  मूंद: [N M SG BARE (1)]
  मूड: [N M SG DIR (1)]
  मूर्ख: [ADJ (1)]
  मूल: [ADJ (2), N M SG OBL (2)]
  मूलभूत: [ADJ (2)]
  मूल्य: [N M SG OBL (2)]
  मूल्यांकन: [N M SG BARE (1)]
  मृत: [ADJ (1)]
  मृत्यु: [N F SG DIR (2), N F SG OBL (1)]
  मृत्युदण्ड: [N M SG OBL (1)]
  मे:
    में: [PSP ABSTR (1), PSP LOC (1)]
  में: [PSP LOC (289), PSP ABSTR (143), PSP LINK (26), PSP TAIL (26)]
  मेंढ़क:
    मेंढक: [N M SG DIR (1)]
  मेगरिम: [PROPN F SG BARE (1)]
  मेगालिथ: [N M SG OBL (1)]
  मेजा: [PROPN M SG OBL (1)]
  मेजों:
    मेज: [N F PL OBL <place> (1)]
  मेट: [PROPN M SG DIR (1)]
  मेट्रो: [N F SG BARE (1)]
  मेट्रोपोलिटन: [ADJ (1)]
  मेनहिर: [N M SG OBL (1)]
  मेमे:
    मेमा: [N M PL DIR (1), N M SG OBL (1)]
  मेयर: [N MF SG OBL (1), PROPN M SG OBL (1)]
  मेरा:
    मैं: [PRON PERS GEN M SG DIR P1 SG (2)]
  मेरी:
    मैं: [PRON PERS GEN F P1 SG (1)]
  मेरे:
    मैं: [PRON PERS GEN M PL P1 SG (3), PRON PERS GEN M SG OBL P1 SG (3)]
  मेर्डिन्जेन: [PROPN M SG DIR (1)]
  मेल: [N M SG BARE (2), N M SG OBL (1)]
  मेलानेशियाई: [ADJ (1)]
  मेलिस: [PROPN F SG OBL (1)]
  मेसेनियाई: [ADJ (2)]
  मेसेबोट: [N F SG DIR (1)]
  मेस्त्रे: [PROPN M SG OBL (1)]
  मैं: [PRON PERS DIR P1 SG (12)]
  मैंडल: [PROPN M SG OBL (1)]
  मैंने:
    मैं: [PRON PERS ERG P1 SG (10)]
  मैओरियम: [PROPN M SG OBL (1)]
  मैकग्रेगर: [PROPN M SG DIR (1)]
  मैकनेइली: [PROPN M SG OBL (1)]
  मैक्सिको: [PROPN M SG OBL <place> (3)]
  मैग्मा: [PROPN M SG OBL (1)]
  मैच: [N M SG OBL (1)]
  मैचों:
    मैच: [N M PL OBL (1)]
  मैड्रिड: [PROPN M SG OBL <place> (2)]
  मैत्री: [ADJ (1)]
  मैत्रीपूर्ण: [ADJ (1)]
  मैदान: [N M SG OBL <place> (2), N M SG DIR <place> (1)]
  मैदानी: [ADJ (1)]
  मॉडल: [N M SG BARE (1), N M SG OBL (1)]
  मॉर्गन: [PROPN M SG OBL (1)]
  मॉस: [PROPN M SG BARE (1)]
  मोंटे:
    मोंटा: [PROPN M SG BARE (1)]
  मोजमिर: [PROPN M SG DIR (2)]
  मोटरसाइकिल: [N F SG BARE (1), N F SG OBL (1)]
  मोटर्स:
    मोटर: [N M SG OBL (1)]
  मोटोक्रॉस: [PROPN F SG DIR (1)]
  मोमोने:
    मोमोना: [PROPN F SG DIR (1)]
  मोरक्को: [PROPN M SG OBL <place> (1)]
  मोरिविया: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  मोर्चों:
    मोर्चा: [N M PL OBL (1)]
  मोशन: [N M SG BARE (1)]
  मोहम्मद: [PROPN M SG BARE (1)]
  मौका: [N M SG DIR (1)]
  मौकों:
    मौका: [N M PL OBL (1)]
  मौखिक: [ADJ (1)]
  मौजूद: [ADJ (1)]
  मौजूदगी: [N F SG OBL (2)]
  मौत: [N F SG OBL (2), N F SG DIR (1)]
  मौसम: [N M SG OBL <time> (2)]
  म्युजेज: [PROPN F SG OBL (1)]
  यजीदी: [ADJ (1)]
  यथेष्ट: [ADJ (1)]
  यदि: [CS (8)]
  यद्यपि: [CS (2)]
  यम: [N M SG BARE (1)]
  यमन: [PROPN M SG OBL <place> (1)]
  यरुशलम: [PROPN M SG OBL <place> (1)]
  यह: [PRON SG DIR P3 PROX (48), DET SG DIR PROX (23)]
  यहां: [NST <place> (7)]
  यही:
    यह: [PRON SG DIR EMPH P3 PROX (2)]
  यहीं: [NST <place> (1)]
  यहूदी: [ADJ (1)]
  या: [CC (23)]
  याचिका: [N F SG DIR (1), N F SG OBL (1)]
  यातायात: [N M SG BARE (1)]
  यात्रा: [N F SG OBL (4), N F SG DIR (2), N F SG BARE (1)]
  यात्राएं:
    यात्रा: [N F PL DIR (1)]
  यात्रियों:
    यात्री: [N MF PL OBL (3)]
  यीशु: [PROPN M SG OBL (1)]
  युआन: [PROPN M SG BARE (1)]
  युकाटन: [PROPN M SG DIR (1)]
  युक्रेन: [PROPN M SG OBL (2)]
  युग: [N M SG OBL <time> (5), N M SG DIR <time> (2)]
  युगल: [N M SG DIR (1), N M SG OBL (1)]
  युगान्तरकारी: [ADJ (1)]
  युगों:
    युग: [N M PL OBL <time> (3)]
  युद्ध: [N M SG OBL (11), N M SG DIR (2)]
  युद्धभूमि: [N F SG OBL (1)]
  युधोयोने:
    युधोयोना: [PROPN M SG OBL (1)]
  युनिवर्सल: [PROPN M SG DIR (1)]
  युरो: [N M SG DIR (1)]
  युवा: [ADJ (1)]
  यूनान: [PROPN M SG OBL <place> (5)]
  यूनानियों:
    यूनानी: [N MF PL OBL (1)]
  यूनानी: [ADJ (3)]
  यूनिट: [N F SG OBL (1)]
  यूनियन: [N F SG OBL (4)]
  यूनियनें:
    यूनियन: [N F PL DIR (1)]
  यूनीफॉर्म: [N F SG OBL (1)]
  यूरो: [N M SG DIR <unit> (5), N M PL DIR <unit> (1), N M SG OBL <unit> (1)]
  यूरोजोन: [PROPN M SG OBL (1)]
  यूरोप: [PROPN M SG OBL <place> (6)]
  यूरोपीय: [ADJ (4)]
  ये:
    यह: [PRON SG DIR P3 PROX (5), PRON PL DIR P3 PROX (3), DET PL DIR PROX (2), DET SG DIR PROX (2)]
  येवस: [PROPN M SG BARE (1)]
  यॉर्क: [PROPN M SG BARE <place> (1), PROPN M SG OBL <place> (1)]
  योगदान: [N M SG DIR (2)]
  योग्य: [PSP ADJECTIVAL (1)]
  योग्यता: [N F SG BARE (1)]
  योग्यताओं:
    योग्यता: [N F PL OBL (1)]
  योजना: [N F SG OBL (2), N F SG DIR (1)]
  योजनाओं:
    योजना: [N F PL OBL (2)]
  योद्धा: [N MF SG DIR (1)]
  रंग: [N M SG OBL (4), N M SG DIR (2)]
  रक्त: [N M SG BARE (2)]
  रक्षकों:
    रक्षक: [N MF PL OBL (1)]
  रक्षा: [N F SG DIR (3), N F SG OBL (1)]
  रख:
    रखना: [V STEM <tr> (2)]
  रखते:
    रखना: [V IPFV HAB M PL <tr> (1)]
  रखना: [V INF M SG DIR <tr> (2)]
  रखने:
    रखना: [V INF M SG OBL <tr> (8)]
  रखा:
    रखना: [V PFV PAST M SG <tr> (3), V PFV PCP M SG DIR <tr> (3)]
  रखी:
    रखना: [V PFV PERF F SG <tr> (1)]
  रखे:
    रखना: [V PFV PCP M PL <tr> (1)]
  रचना: [N F SG DIR (2)]
  रचनात्मक: [ADJ (1)]
  रडार: [N M SG BARE (2)]
  रद्द: [ADJ (1)]
  रनऑफ: [N M SG DIR (1)]
  रनवे: [N M SG OBL (1)]
  रविवार: [N M SG OBL <time> (2)]
  रसायन: [N M SG OBL (1)]
  रह:
    रहना: [V STEM <itr> (1)]
  रहती:
    रहना: [V IPFV HAB F SG <itr> (4)]
  रहते:
    रहना: [V IPFV HAB M PL <itr> (1), V IPFV PCP M PL <itr> (1)]
  रहने:
    रहना: [V INF M SG OBL <itr> (8), AUX INF M PL (1), AUX INF M SG OBL (1)]
  रहस्यपूर्ण: [ADJ (1)]
  रहा:
    रहना: [AUX PROG M SG (15), V PFV PAST M SG <itr> (3), V PFV PERF M SG <itr> (1)]
  रही:
    रहना: [AUX PROG F SG (6), AUX PROG F PL (1), V PFV PAST F SG <itr> (1), V PFV PERF F PL <itr> (1), V PFV PERF F SG <itr> (1)]
  रहूंगा:
    रहना: [V FUT P1 SG M <itr> (1)]
  रहे:
    रहना: [AUX PROG M PL (11)]
  रहेगा:
    रहना: [V FUT P3 SG M <itr> (2)]
  राइट: [PROPN M SG DIR (2), PROPN M SG OBL (1)]
  राइन: [PROPN F SG DIR <place> (1)]
  राज: [N M SG OBL (2)]
  राजतंत्रों:
    राजतंत्र: [N M PL OBL (1)]
  राजदरबार: [N M SG OBL (1)]
  राजदूत: [N MF SG DIR (1)]
  राजदूतों:
    राजदूत: [N MF PL OBL (2)]
  राजधानी: [N F SG OBL <place> (1)]
  राजनीति: [N F SG OBL (1)]
  राजनीतिक: [ADJ (7)]
  राजनेताओं:
    राजनेता: [N MF PL OBL (1)]
  राजपरिवार: [N M SG OBL (1)]
  राजवंश: [N M SG OBL (4)]
  राजा: [N M SG DIR (3), N M SG OBL (1)]
  राजाओं:
    राजा: [N M PL OBL (3)]
  राज्य: [N M SG OBL <place> (6), N M SG DIR <place> (4), N M SG BARE <place> (2)]
  राज्यों:
    राज्य: [N M PL OBL <place> (1)]
  रात: [N F SG OBL <time> (1)]
  रायन: [PROPN M SG BARE (1)]
  राशि: [N F SG BARE (1), N F SG DIR (1)]
  राशिदा: [PROPN F SG BARE (1)]
  राशियों:
    राशी: [N F PL OBL (1)]
  राशेल: [PROPN F SG BARE (1)]
  राष्ट्र: [N M SG DIR <place> (3), N M SG OBL <place> (1)]
  राष्ट्रपति: [N MF SG DIR (4), N MF SG OBL (1)]
  राष्ट्रपित: [N MF SG BARE (1), N MF SG DIR (1)]
  राष्ट्रवाद: [N M SG OBL (1)]
  राष्ट्रीय: [ADJ (6)]
  रास्ता:
    रास्ताना: [V IMP P2 SG <itr> (1)]
  रास्तिज़: [PROPN M SG OBL (1)]
  रास्तिस्लाव: [PROPN M SG DIR (1)]
  रास्तों:
    रास्ता: [N M PL OBL <place> (1)]
  रिकॉर्ड: [N M SG DIR (1)]
  रिकॉर्डिंग: [N F SG OBL (1)]
  रिचर्ज: [PROPN M SG DIR (1)]
  रिचर्ड: [PROPN M SG BARE (2), PROPN M SG OBL (1)]
  रिपब्लिकन: [ADJ (3)]
  रिपब्लिकनों:
    रिपब्लिकन: [N MF PL OBL (1)]
  रिपोर्ट: [N F SG OBL (2), N F SG BARE (1), N F SG DIR (1)]
  रिपोर्टर: [N MF PL DIR (1)]
  रिपोर्टों:
    रिपोर्ट: [N F PL OBL (1)]
  रियासत: [N F SG OBL <place> (1)]
  रिलीज: [N F SG BARE (1)]
  रिश्तों:
    रिश्ता: [N M PL OBL (1)]
  रिसेप्शनिस्ट: [N F SG OBL (1)]
  रिहा: [ADJ (1)]
  रीगन: [PROPN M SG OBL (2)]
  रीच: [PROPN M SG OBL (1)]
  रुके:
    रुकना: [V PFV PCP M PL <itr> (1)]
  रुख: [N M SG OBL (2), N M SG DIR (1)]
  रुचि: [N F SG DIR (1)]
  रूख: [N M SG OBL (1)]
  रूखे:
    रूखा: [ADJ M SG OBL (1)]
  रूप: [N M SG OBL (39), PSP COMPLEX (23)]
  रूपर्ट्सबर्ग: [PROPN M SG BARE (1)]
  रूपहली: [ADJ (1)]
  रूपान्तरित:
    रूपांतरित: [ADJ (1)]
  रूपों:
    रूप: [N M PL OBL (1)]
  रूलर: [N M SG DIR (1)]
  रूसी: [ADJ (1)]
  रेखा: [N F SG OBL (1)]
  रेखाएं:
    रेखा: [N F PL DIR (1)]
  रेगिस्तान: [N M SG OBL <place> (1)]
  रेडिट: [PROPN M SG DIR (1)]
  रेडियम: [N M SG BARE (1)]
  रेमिस: [PROPN M SG DIR (1)]
  रेलवे: [N M SG OBL (1)]
  रेवरेंड: [PROPN M SG BARE (1)]
  रेस: [N F SG DIR (1)]
  रेसकोर्स: [N M SG OBL (1)]
  रेसट्रैक: [N M SG OBL (1)]
  रैमसेस: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  रैम्बलर: [PROPN M SG BARE (1)]
  रैम्बो: [PROPN M SG OBL (1)]
  रॉकेट: [N M SG BARE (1)]
  रॉयल: [ADJ (1)]
  रोक: [N F SG DIR (1)]
  रोकने:
    रोकना: [V INF M SG OBL <tr> (2)]
  रोक्को: [PROPN M SG BARE (1)]
  रोजगार: [N M SG DIR (1)]
  रोजमर्रा: [N M SG BARE (1)]
  रोजमर्रे:
    रोजमर्रा: [N M SG OBL (1)]
  रोजर्स: [PROPN M SG OBL (1)]
  रोजेन: [PROPN F SG OBL (1)]
  रोटी: [N F SG OBL (1)]
  रोन: [PROPN F SG DIR (1)]
  रोना: [PROPN F SG OBL (3), PROPN F SG DIR (1), V INF M SG DIR <itr> (1)]
  रोबोट: [N M SG DIR (1)]
  रोम: [PROPN M SG OBL <place> (4), PROPN M SG DIR <place> (1)]
  रोमन: [ADJ (4)]
  रोमनीकरण: [N M SG OBL (1)]
  रोमा: [PROPN M SG OBL (2), PROPN M SG BARE (1)]
  रोमानिया: [PROPN M SG OBL <place> (1)]
  रोमियो: [PROPN M SG OBL (1)]
  रोसी: [PROPN M SG OBL (1)]
  लंदन: [PROPN M SG OBL <place> (3), PROPN M SG BARE <place> (1)]
  लकड़ी: [N F SG OBL (1)]
  लक्ष्य: [N M SG OBL (3)]
  लक्ष्यों:
    लक्ष्य: [N M PL OBL (1)]
  लग:
    लगना: [V STEM <itr> (2)]
  लगता:
    लगना: [V IPFV HAB M SG <itr> (8)]
  लगने:
    लगना: [V INF M SG OBL <itr> (1)]
  लगभग: [DET QUANT (19)]
  लगा:
    - लगना: [V PFV PAST M SG <itr> (4)]
    - लगाना: [V IMP P2 SG <tr> (2)]
    - लगना: [V PFV PERF M SG <itr> (1)]
  लगाए:
    लगाना: [V PFV PCP M SG OBL <tr> (2)]
  लगातार: [ADV (6)]
  लगाते:
    लगाना: [V IPFV PCP M SG OBL <tr> (1)]
  लगाने:
    लगाना: [V INF M SG OBL <tr> (4), V INF M PL <tr> (1)]
  लगाया:
    लगाना: [V PFV PCP M SG DIR <tr> (2), V PFV PAST M SG <tr> (1)]
  लगाव: [N M SG OBL (1)]
  लगे:
    लगना: [V PFV PCP M SG OBL <itr> (2), V PFV PAST M PL <itr> (1)]
  लगेंगे:
    लगना: [V FUT P3 PL M <itr> (1)]
  लघु: [ADJ (1)]
  लटका:
    लटकना: [V PFV PCP M SG DIR <itr> (1)]
  लड़कियों:
    लड़की: [N F PL OBL (1)]
  लड़की: [N F SG DIR (2)]
  लड़ाइयों:
    लड़ाई: [N F PL OBL (1)]
  लड़ाई: [N F SG OBL (3), N F SG DIR (2)]
  लड़ी:
    लड़ना: [V PFV PAST F SG <itr> (1)]
  लत: [N F SG OBL (1)]
  लम्बा:
    लंबा: [ADJ M SG DIR (1)]
  लम्बाई:
    लंबाई: [N F SG DIR (1)]
  लम्बी:
    लंबा: [ADJ F (1)]
  लम्बे:
    लंबा: [ADJ M SG OBL (4)]
  लविंग: [PROPN M SG DIR (1)]
  लविंग्स: [PROPN M SG DIR (1)]
  लहर: [N F SG OBL (1)]
  ला:
    लाना: [V STEM <tr> (1)]
  लाइन: [N F SG DIR (1)]
  लाइसेंसिंग: [N F SG DIR (1)]
  लाकर:
    लाना: [V CONV <tr> (1)]
  लागत: [N F SG DIR (2), N F SG OBL (1)]
  लागू: [ADJ (9)]
  लागों:
    लाग: [N MF PL OBL (1)]
  लातियम: [PROPN M SG DIR (1)]
  लाना: [V INF M SG DIR <tr> (1)]
  लापरवाह: [ADJ (1)]
  लाब्रोक्का: [PROPN M SG OBL (1)]
  लाभ: [N M SG DIR (1)]
  लामार: [PROPN M SG OBL (2)]
  लायक: [ADJ (1), PSP ADJECTIVAL (1)]
  लाया:
    लाना: [V PFV PCP M SG DIR <tr> (1)]
  लाल: [ADJ (2)]
  लालसा: [N F SG DIR (1)]
  लिंक: [N M SG DIR (1), N M SG OBL (1)]
  लिंकन: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  लिंडसे: [PROPN M SG BARE (1)]
  लिए:
    लिए: [PSP COMPLEX (79)]
    लेना: [V PFV PCP M PL <tr> (1)]
  लिखकर:
    लिखना: [V CONV <tr> (1)]
  लिखा:
    लिखना: [V PFV PAST M SG <tr> (4), V PFV PCP M SG DIR <tr> (1)]
  लिखे:
    लिखना: [V PFV PCP M SG OBL <tr> (2)]
  लिन: [PROPN M SG BARE (1)]
  लिपि: [N F SG DIR (1)]
  लिबर्टीज: [N F SG BARE (1)]
  लिया:
    लेना: [V PFV PAST M SG <tr> (14), V PFV PERF M SG <tr> (2)]
  लियाओ: [PROPN M SG BARE (1), PROPN M SG DIR (1)]
  लिलेसैंड: [PROPN M SG OBL (1)]
  लिवेट: [PROPN M SG OBL (1)]
  ली:
    - लेना: [V PFV PAST F SG <tr> (2)]
    - ली: [PROPN M SG DIR (1)]
    - लेना: [V PFV PCP F <tr> (1), V PFV PERF F SG <tr> (1)]
  लीग: [N F SG OBL (1)]
  लीटर: [N M SG OBL <unit> (2), N M SG DIR <unit> (1)]
  लीप: [ADJ (1)]
  लीव: [PROPN M SG OBL (2)]
  लुई: [PROPN M SG DIR (1)]
  लुप्त: [ADJ (1)]
  लुबुम्बाशी: [PROPN F SG OBL (1)]
  लूपर: [PROPN M SG OBL (1)]
  लूप्स: [N M PL DIR (1), N M SG OBL (1)]
  ले:
    - लेना: [V STEM <tr> (4)]
    - ले: [PROPN M SG BARE (1)]
    - लेना: [V SUBJ P3 SG <tr> (1)]
  लेकर:
    लेकर: [PSP COMPLEX (3)]
    लेना: [V CONV <tr> (1)]
  लेकिन: [CC (48)]
  लेखक: [N MF SG DIR (1)]
  लेखा: [N M SG BARE (1)]
  लेखों:
    लेखा: [N M PL OBL (1)]
  लेगा:
    लेना: [V FUT P3 SG M <tr> (1)]
  लेता:
    लेना: [V IPFV HAB M SG <tr> (2)]
  लेती:
    लेना: [V IPFV PCP F <tr> (1)]
  लेते:
    लेना: [V IPFV HAB M PL <tr> (2)]
  लेना: [V INF M SG DIR <tr> (2)]
  लेनी: [PROPN M SG DIR (1)]
  लेने:
    लेना: [V INF M SG OBL <tr> (6)]
  लेयासु: [PROPN M SG OBL (1)]
  लेविट: [PROPN M SG DIR (1)]
  लेसी: [PROPN M SG BARE (1)]
  लैगून: [N M SG DIR (2)]
  लैपटॉप: [N M SG OBL (1)]
  लैस: [ADJ (1)]
  लॉबी: [N F SG OBL (1)]
  लॉबीस्ट: [N M PL DIR (1), N M SG OBL (1)]
  लॉरेंट: [PROPN M SG BARE (1)]
  लॉर्ड: [N MF SG BARE (1), PROPN M SG BARE (1)]
  लॉलीपॉप: [N M SG DIR (1)]
  लोक: [ADJ (1)]
  लोकप्रिय: [ADJ (1)]
  लोकप्रियता: [N F SG OBL (1)]
  लोग: [N MF PL DIR (8)]
  लोगों:
    लोग: [N MF PL OBL (31)]
  लोलैंड: [N M SG OBL (1)]
  लौट:
    लौटना: [V STEM <itr> (4)]
  लौटना: [V INF M SG DIR <itr> (1)]
  लौटने:
    लौटना: [V INF M SG OBL <itr> (3)]
  वंचित: [ADJ (1)]
  वंश: [N M SG BARE (1)]
  वंशज: [N MF SG DIR (1)]
  वक्त: [N M SG DIR <time> (4)]
  वजन: [N M SG DIR (1)]
  वजह: [PSP COMPLEX (2), N F SG OBL (1)]
  वनस्पति: [N F SG DIR (1)]
  वन्यजीव: [N M SG BARE (1)]
  वरीयता: [N F SG DIR (1)]
  वर्ग: [N M SG OBL (1)]
  वर्गाकार: [ADJ (1)]
  वर्णमाला: [N F SG OBL (2), N F SG DIR (1)]
  वर्तमान: [ADJ (1), N M SG OBL <time> (1)]
  वर्ष: [N M SG DIR <time> (24), N M SG OBL <time> (9)]
  वर्षा: [N F SG DIR (1)]
  वर्षीय: [ADJ (2)]
  वर्षों:
    वर्ष: [N M PL OBL <time> (7)]
  वर्साय: [PROPN M SG OBL (1)]
  वश: [N M SG OBL (1)]
  वसंत: [N M SG OBL <time> (1)]
  वसूला:
    वसूलना: [V PFV PCP M SG DIR <tr> (1)]
  वस्तु: [N F SG OBL (1)]
  वस्तुएं:
    वस्तु: [N F PL DIR (1)]
  वह: [PRON SG DIR P3 DIST (41)]
  वहां:
    वहां: [NST <place> (11)]
    वहाँ: [ADV (1)]
  वांग: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  वाइन: [N F SG DIR (1)]
  वाई: [N M SG BARE (1)]
  वाउचर: [N M SG DIR (1)]
  वाकई: [ADV (2)]
  वाग्देवी: [PROPN F SG OBL (1)]
  वाट: [PROPN M SG OBL (1)]
  वाणिज्यिक: [ADJ (1)]
  वातावरण: [N M SG OBL (1)]
  वादक: [N MF SG DIR (1)]
  वादा: [N M SG DIR (1)]
  वापल: [ADV (1)]
  वापस: [ADV (4)]
  वायदा: [N M SG DIR (1)]
  वार्मिंग: [N F SG OBL (1)]
  वार्षिक: [ADJ (1)]
  वाल: [PROPN M SG BARE (1)]
  वाला: [PSP M SG DIR ADJECTIVAL (10)]
  वाली:
    वाला: [PSP F ADJECTIVAL (10)]
  वाले:
    वाला: [PSP M SG OBL ADJECTIVAL (17), PSP M PL ADJECTIVAL (13)]
  वालों:
    वाला: [N MF PL OBL (1)]
  वाल्ट: [PROPN M SG BARE (1)]
  वाल्स: [N M PL DIR (1)]
  वाशिंगटन: [PROPN M SG BARE <place> (1), PROPN M SG OBL <place> (1)]
  वास्तव: [N M SG OBL (2)]
  वास्तविक: [ADJ (3)]
  विंटर: [N M SG OBL (1)]
  विंटरकॉर्न: [PROPN M SG OBL (1)]
  विंड्स: [N F SG OBL (1)]
  विंस्टन: [PROPN M SG OBL (2), PROPN M SG DIR (1)]
  विकल्प: [N M SG DIR (2), N M SG OBL (1)]
  विकल्पों:
    विकल्प: [N M PL OBL (1)]
  विकसित: [ADJ (9)]
  विकास: [N M SG DIR (4), N M SG OBL (1)]
  विगुइए: [PROPN M SG DIR (1)]
  विघटित: [ADJ (1)]
  विचार: [N M SG DIR (2), N M SG OBL (1)]
  विचारों:
    विचार: [N M PL OBL (4)]
  विजित: [ADJ (1)]
  विजेता: [N MF SG OBL (1)]
  विज्ञान: [N M SG BARE (2), N M SG DIR (1), N M SG OBL (1)]
  विज्ञापन: [N M SG DIR (1), N M SG OBL (1)]
  विज्ञापनों:
    विज्ञापन: [N M PL OBL (1)]
  विज्ञापित: [ADJ (1)]
  वितरक: [N MF SG DIR (1)]
  वित्तीय: [ADJ (4)]
  विदाई: [N F SG OBL (1)]
  विदेश: [N M SG BARE <place> (1)]
  विदेशियों:
    विदेशी: [N MF PL OBL (1)]
  विदेशी: [ADJ (1)]
  विद्यार्थी: [N MF PL DIR (1)]
  विद्रोहियों:
    विद्रोही: [N MF PL OBL (2)]
  विद्वतापूर्ण: [ADJ (1)]
  विद्वानों:
    विद्वान: [N MF PL OBL (2)]
  विधान: [N M SG DIR (1)]
  विधानसभा: [N F SG BARE (1)]
  विधायी: [ADJ (2)]
  विधेयक: [N M SG DIR (1)]
  विधेयकों:
    विधेयक: [N M PL OBL (1)]
  विनाश: [N M SG DIR (1)]
  विनाशकारी: [ADJ (1)]
  विन्टुअर: [PROPN F SG DIR (1)]
  विन्यास: [N M SG DIR (1)]
  विन्हैम: [N F SG OBL (1)]
  विपरीत: [PSP COMPLEX (2), ADJ (1)]
  विभाग: [N M SG OBL (2), N M SG DIR (1)]
  विभाजित: [ADJ (3)]
  विभिन्न: [ADJ (2)]
  विमान: [N M SG OBL (3), N M SG DIR (1)]
  विमानन: [N M SG DIR (1)]
  विरोध: [N M SG DIR (1), N M SG OBL (1)]
  विरोधी: [PSP ADJECTIVAL (1)]
  विला: [PROPN M SG BARE (1)]
  विलासिता: [N F SG DIR (1)]
  विलियम: [PROPN M SG DIR (1)]
  विलिस: [PROPN M SG DIR (1)]
  विलो: [N M SG BARE (1)]
  विवरण: [N M SG DIR (1)]
  विवाद: [N M SG OBL (1)]
  विवादित: [ADJ (2)]
  विवाहेतर: [ADJ (1)]
  विविधता: [N F SG DIR (1)]
  विशेष: [ADJ (8)]
  विशेषज्ञ: [N MF SG OBL (2)]
  विशेषज्ञों:
    विशेषज्ञ: [N MF PL OBL (2)]
  विशेषता: [N F SG DIR (1)]
  विशेषताएं:
    विशेषता: [N F PL DIR (1)]
  विशेषाधिकार: [N M SG DIR (1)]
  विश्लेषक: [N MF PL DIR (1)]
  विश्लेषकों:
    विश्लेषक: [N MF PL OBL (1)]
  विश्लेषण: [N M SG OBL (1)]
  विश्व: [N M SG BARE <place> (1)]
  विश्वयुद्ध: [N M SG OBL (2)]
  विश्वविद्याल: [N M SG OBL (1)]
  विश्वविद्यालय: [N M SG OBL <place> (3)]
  विश्वसनीय: [ADJ (1)]
  विश्वास: [N M SG BARE (1), N M SG OBL (1)]
  विश्वासों:
    विश्वास: [N M PL OBL (1)]
  विश्विद्यालय: [N M SG OBL (1)]
  विषय: [N M SG OBL (4), N M SG DIR (1)]
  विषुव: [N M SG DIR (1)]
  विस्तार: [N M SG DIR (1), N M SG OBL (1)]
  विस्तृत: [ADJ (1)]
  विस्थापित: [ADJ (1)]
  वीडियो: [N M SG BARE (1)]
  वीरगति: [N F SG OBL (1)]
  वुड्स: [PROPN M SG OBL (1)]
  वृद्धि: [N F SG DIR (5), N F SG OBL (2)]
  वृह्त्तर: [ADJ (1)]
  वे:
    वह: [PRON PL DIR P3 DIST (10), DET PL DIR DIST (1)]
  वेइस: [PROPN M SG DIR (1)]
  वेटलैंड: [PROPN M SG DIR (1)]
  वेदर: [N M SG BARE (1)]
  वेदी: [N F SG DIR (1)]
  वेधशाला: [N F SG DIR (1)]
  वेनेटो: [PROPN M SG OBL (1)]
  वेब: [N M SG BARE (1)]
  वेबसाइटों:
    वेबसाइट: [N F PL OBL (2)]
  वेलर: [PROPN M SG DIR (1)]
  वेल्स: [PROPN M SG DIR <place> (1)]
  वैज्ञानिक: [ADJ (2), N MF PL DIR (1)]
  वैज्ञानिकों:
    वैज्ञानिक: [N MF PL OBL (1)]
  वैट: [N M SG OBL (1)]
  वैटिकन: [PROPN M SG DIR (1)]
  वैध: [ADJ (1)]
  वैयक्तिक: [ADJ (1)]
  वैली: [N F SG OBL (1)]
  वैलेंटिनो: [PROPN M SG OBL (2), PROPN M SG BARE (1)]
  वैवाहिक: [ADJ (1)]
  वैश्विक: [ADJ (1)]
  वैसा: [DET M SG DIR DIST (1)]
  वैसे: [CS (1)]
  वॉन: [PROPN M SG BARE (1)]
  वो:
    वह: [DET PL DIR DIST (1), PRON SG DIR P3 DIST (1)]
  वोट: [N M SG DIR (2), N M SG BARE (1), N M SG OBL (1)]
  वोटों:
    वोट: [N M PL OBL (2)]
  व्यंजन: [N M SG DIR (1)]
  व्यक्त: [ADJ (4)]
  व्यक्ति: [N MF SG OBL (9), N MF SG DIR (2)]
  व्यक्तियों:
    व्यक्ति: [N MF PL OBL (1)]
  व्यय: [N M SG OBL (1)]
  व्यर्थ: [N M SG OBL (1)]
  व्यवधान: [N M SG DIR (1)]
  व्यवस्था: [N F SG DIR (4), N F SG OBL (3)]
  व्यवहार: [N M SG DIR (3), N M SG OBL (1)]
  व्याख्या: [N F SG DIR (1)]
  व्याख्याएं:
    व्याख्या: [N F PL DIR (1)]
  व्यापक: [ADJ (1)]
  व्यापार: [N M SG OBL (5), N M SG BARE (1), N M SG DIR (1)]
  व्यावसायिक: [ADJ (1)]
  व्यावहारिक: [ADJ (2)]
  व्यू: [PROPN M SG DIR (1)]
  व्हील: [N F SG BARE (1)]
  शंघाई: [PROPN M SG DIR <place> (1)]
  शक्ति: [N F SG OBL (2)]
  शक्तियों:
    शक्ति: [N F PL OBL (4)]
  शक्तिशाली: [ADJ (1)]
  शताब्दी: [N F SG OBL <time> (5)]
  शनिवार: [N M SG DIR <time> (1)]
  शपथ: [N F SG DIR (2), N F SG BARE (1)]
  शब्द: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  शब्दों:
    शब्द: [N M PL OBL (1)]
  शराब: [N F SG DIR (2)]
  शरीर: [N M SG OBL (3)]
  शर्तों:
    शर्त: [N F PL OBL (1)]
  शहद: [N M SG OBL (1)]
  शहर: [N M SG OBL <place> (6), N M SG DIR <place> (4)]
  शहरी: [ADJ (1)]
  शहरों:
    शहर: [N M PL OBL <place> (2)]
  शाखाओं:
    शाखा: [N F PL OBL (1)]
  शादियां:
    शादी: [N F PL DIR (1)]
  शादी: [N F SG DIR (2), N F SG OBL (1)]
  शादीशुदा: [ADJ (1)]
  शान्त:
    शांत: [ADJ (1)]
  शान्तिपूर्ण:
    शांतिपूर्ण: [ADJ (1)]
  शामिल: [ADJ (10)]
  शायद: [ADV (7)]
  शासक: [N MF SG DIR (1), N MF SG OBL (1)]
  शासन: [N M SG BARE (3), N M SG DIR (1), N M SG OBL (1)]
  शास्त्रीय: [ADJ (1)]
  शाही: [ADJ (1)]
  शिकस्त: [N F SG DIR (1)]
  शिकाई: [PROPN M SG OBL (1)]
  शिकार: [N M SG DIR (1)]
  शिक्षकों:
    शिक्षक: [N MF PL OBL (2)]
  शिक्षा: [N F SG DIR (1)]
  शिक्षित: [ADJ (2)]
  शिखर: [N M SG OBL <place> (1)]
  शिरकत: [ADJ (1), N F SG BARE (1)]
  शिलालेख: [N M SG OBL (1)]
  शीतोष्ण: [ADJ (1)]
  शीर्ष: [ADJ (3), N M SG OBL (1)]
  शीर्षकों:
    शीर्षक: [N M PL OBL (1)]
  शुक्रवार: [N M SG OBL <time> (1)]
  शुभ: [ADJ (1)]
  शुमैन: [PROPN M SG OBL (1)]
  शुरुआत: [N F SG OBL <time> (7)]
  शुरुआती: [ADJ (2)]
  शुरू: [N M SG BARE <conjunct> (16), ADJ (1), N M SG OBL <conjunct> (1)]
  शुल्क: [N M SG DIR (1)]
  शुष्क: [ADJ (2)]
  शूटिंग: [N F SG BARE (1)]
  शेंक: [PROPN M SG OBL (1)]
  शेन: [PROPN M SG OBL (2), PROPN M SG BARE (1)]
  शेपार्ड: [PROPN M SG OBL (1)]
  शेष: [ADJ (1)]
  शैकल्टन: [PROPN M SG OBL (1)]
  शो: [N M SG OBL (3), N M SG DIR (2), N M SG BARE (1)]
  शोर: [N M SG DIR (1)]
  शोवा: [PROPN M SG OBL (1)]
  श्रद्धांजलि: [N F SG DIR (1)]
  श्रम: [N M SG BARE (1), N M SG OBL (1)]
  श्रमिकों:
    श्रमिक: [N MF PL OBL (1)]
  श्रीमती: [PART TITLE (1)]
  श्रीमान: [PART TITLE (3)]
  श्रृंखला: [N F SG OBL (1)]
  श्रृंखलाओं:
    श्रृंखला: [N F PL OBL (1)]
  श्रेय: [N M SG DIR (1)]
  श्रोताओं:
    श्रोता: [N MF PL OBL (1)]
  श्लेई: [PROPN F SG DIR (1)]
  षाले:
    षाला: [N M PL DIR (1)]
  संकट: [N M SG OBL (3)]
  संकरा: [ADJ M SG DIR (1)]
  संकलन: [N M SG OBL (1)]
  संकल्पना: [N F SG BARE (1)]
  संकेत: [N M SG DIR (1)]
  संकेतक: [N M SG DIR (1)]
  संक्रमण: [N M SG DIR (1), N M SG OBL (1)]
  संक्रांति: [N F SG DIR (1)]
  संक्षेप: [N M SG OBL (1)]
  संख्या: [N F SG OBL (3), N F SG DIR (2)]
  संगठनों:
    संगठन: [N M PL OBL (2)]
  संगीत: [N M SG OBL (3)]
  संगीतमय: [ADJ (1)]
  संग्रह: [N M SG DIR (1), N M SG OBL (1)]
  संग्राहकों:
    संग्राहक: [N MF PL OBL (1)]
  संघ: [N M SG OBL (3)]
  संघर्ष: [N M SG BARE (1), N M SG DIR (1), N M SG OBL (1)]
  संघीय: [ADJ (3)]
  संचालकों:
    संचालक: [N MF PL OBL (1)]
  संचित: [ADJ (1)]
  संडरलैंड: [PROPN M SG OBL (1)]
  संत: [N M SG BARE (1)]
  संतानें:
    संतान: [N F PL DIR (1)]
  संदर्भ: [N M SG DIR (1), PSP COMPLEX (1)]
  संदिग्ध: [ADJ (2), N MF SG OBL (1)]
  संदिग्धों:
    संदिग्ध: [N MF PL OBL (1)]
  संदेश: [N M SG OBL (2)]
  संदेशों:
    संदेश: [N M PL OBL (1)]
  संधि: [N F SG DIR (2), N F SG OBL (2)]
  संपत्तियों:
    संपत्ती: [N F PL OBL (1)]
  संपदा: [N F SG DIR (1)]
  संपर्क: [N M SG BARE (2), N M SG OBL (1)]
  संपूर्ण: [ADJ (1)]
  संबंध: [N M SG OBL (3), N M SG DIR (2), PSP COMPLEX (1)]
  संबंधी: [PSP ADJECTIVAL (8), ADJ (4)]
  संबोधित: [ADJ (2)]
  संभव: [ADJ (4)]
  संभवतः: [ADV (5)]
  संभाल:
    संभालना: [V STEM <tr> (2)]
  संभालना: [V INF M SG DIR <tr> (1)]
  संभालने:
    संभालना: [V INF M SG OBL <tr> (1)]
  संभावना: [N F SG DIR (5), N F SG OBL (3)]
  संभावित: [ADJ (1)]
  संभाव्यता: [N F SG BARE (1)]
  संयंत्रों:
    संयंत्र: [N M PL OBL (1)]
  संयुक्त: [ADJ (5)]
  संरक्षणवादियों:
    संरक्षणवादी: [N MF PL OBL (2)]
  संरचना: [N F SG DIR (1), N F SG OBL (1)]
  संवेदनशील: [ADJ (1)]
  संशोधन: [N M SG DIR (1)]
  संसाधन: [N M SG DIR (1)]
  संस्करण: [N M SG OBL (2), N M SG DIR (1)]
  संस्कारों:
    संस्कार: [N M PL OBL (1)]
  संस्कृति: [N F SG OBL (2)]
  संस्कृतियों:
    संस्कृति: [N F PL OBL (1)]
  संस्थाओं:
    संस्था: [N F PL OBL (1)]
  संस्थान: [N M SG OBL (2), N M SG DIR (1)]
  संस्थापक: [N MF SG DIR (1)]
  सकता:
    सकना: [AUX IPFV HAB M SG (24)]
  सकती:
    सकना: [AUX IPFV HAB F PL (4), AUX IPFV HAB F SG (3)]
  सकते:
    सकना: [AUX IPFV HAB M PL (10)]
  सकारात्मक: [ADJ (1)]
  सके:
    सकना: [AUX PFV PAST M PL (1), AUX PFV PERF M PL (1), AUX SUBJ P3 SG (1)]
  सक्रिय: [ADJ (2)]
  सक्षम: [ADJ (6)]
  सचमुच: [ADV (1)]
  सचेत: [ADJ (2)]
  सटीक: [ADJ (3)]
  सटे:
    सटना: [V PFV PCP M SG OBL <itr> (2)]
  सट्टा: [N M SG BARE (1)]
  सड़क: [N F SG BARE <place> (1), N F SG OBL <place> (1)]
  सतह: [N F SG OBL <place> (2)]
  सत्तर: [NUM (1)]
  सत्ता: [N F SG OBL (2), N F SG DIR (1)]
  सत्र: [N M SG OBL <time> (1)]
  सत्रह: [NUM (1)]
  सदन: [N M SG OBL <place> (1)]
  सदस्यों:
    सदस्य: [N MF PL OBL (2)]
  सदी: [N F SG OBL <time> (1)]
  सन: [N M SG DIR <time> (2), N M SG OBL <time> (1)]
  सने:
    सनना: [V PFV PCP M SG OBL <itr> (1)]
  सपना: [N M SG DIR (1)]
  सप्ताह: [N M SG DIR <time> (5), N M SG OBL <time> (5)]
  सफल: [ADJ (2)]
  सफलता: [N F SG OBL (2)]
  सफलताओं:
    सफलता: [N F PL OBL (1)]
  सफलतापूर्वक: [ADV (1)]
  सबकुछ: [N M SG DIR (1)]
  सबरीना: [PROPN F SG OBL (1)]
  सबसे: [ADJ (17)]
  सबूत: [N M SG OBL (1)]
  सब्सिडी: [N F SG DIR (1)]
  सभा: [N F SG DIR (1)]
  सभी:
    सभी: [DET QUANT (5)]
    सब: [N M PL OBL (1)]
  सभ्यता: [N F SG OBL (1)]
  सभ्यताएं:
    सभ्यता: [N F PL DIR (2)]
  समक्ष: [PSP COMPLEX (1)]
  समग्र: [ADJ (2)]
  समझ: [N F SG BARE (1)]
  समझौता: [N M SG DIR (2), N M SG BARE (1)]
  समझौते:
    समझौता: [N M SG OBL (2), N M PL DIR (1)]
  समतल: [ADJ (2)]
  समय: [N M SG DIR <time> (15), N M SG OBL <time> (10), N M SG BARE <time> (1)]
  समर्थन: [N M SG DIR (7)]
  समस्या: [N F SG DIR (2)]
  समस्याएं:
    समस्या: [N F PL DIR (1)]
  समस्याओं:
    समस्या: [N F PL OBL (1)]
  समाचार: [N M SG BARE (1)]
  समाजवादियों:
    समाजवादी: [N MF PL OBL (1)]
  समाजवादी: [ADJ (1)]
  समाधान: [N M SG DIR (2)]
  समान: [ADJ (2), PSP COMPLEX (1)]
  समानता: [N F SG DIR (1)]
  समानताएं:
    समानता: [N F PL DIR (1)]
  समानताओं:
    समानता: [N F PL OBL (2)]
  समानांतर: [PSP COMPLEX (1)]
  समापन: [N M SG OBL (1)]
  समारोहों:
    समारोह: [N M PL OBL (1)]
  समीक्षा: [N F SG OBL (3), N F SG BARE (1)]
  समुदायों:
    समुदाय: [N M PL OBL (3)]
  समुद्र: [N M SG OBL <place> (7)]
  समुद्री: [ADJ (2)]
  समुद्रों:
    समुद्र: [N M PL OBL <place> (1)]
  समूहों:
    समूह: [N M PL OBL (2)]
  समृद्ध: [ADJ (1)]
  समेटते:
    समेटना: [V IPFV PCP M SG OBL <tr> (1)]
  समेत: [PSP COMPLEX (2)]
  सम्मानित: [ADJ (2)]
  सम्मेलन: [N M SG OBL (3)]
  सम्राट: [N M SG OBL (5), N M SG DIR (3)]
  सम्राटों:
    सम्राट: [N M PL OBL (2)]
  सर: [PART TITLE (1)]
  सरकार: [N F SG DIR (4), N F SG OBL (3)]
  सरकारी: [ADJ (4)]
  सरकारों:
    सरकार: [N F PL OBL (1)]
  सरकोजी: [PROPN M SG OBL (1)]
  सरल: [ADJ (2)]
  सराहा:
    सराहना: [V PFV PCP M SG DIR <tr> (1)]
  सराही:
    सराहना: [V PFV PCP F <tr> (1)]
  सर्जरी: [N F SG OBL (1)]
  सर्दी: [N F SG OBL <time> (3)]
  सर्वश्रेष्ठ: [ADJ (2)]
  सर्वाधिक: [ADJ (4)]
  सर्विसेज:
    सर्विस: [N F SG OBL (1)]
  सर्वेक्षण: [N M SG DIR (1), N M SG OBL (1)]
  सलमान: [PROPN M SG OBL (1)]
  सलाह: [N F SG DIR (2), N F SG OBL (1)]
  सलेर्नो: [PROPN M SG OBL (1)]
  सल्फर: [N M SG DIR (1)]
  सवाल: [N M SG DIR (1)]
  सशक्त: [ADJ (1)]
  सह: [ADJ (2)]
  सहमत: [ADJ (2)]
  सहमति: [N F SG OBL (1)]
  सहयोग: [N M SG DIR (1)]
  सहयोगी: [ADJ (1)]
  सहानुभूतिपूर्ण: [ADJ (1)]
  सहायक: [ADJ (1), N MF SG DIR (1)]
  सहायता: [N F SG BARE (2), N F SG DIR (2), N F SG OBL (1)]
  सहारा: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  सहित: [PSP COMPLEX (3)]
  सही: [ADJ (4)]
  सांगठनिक: [ADJ (1)]
  सांता: [PROPN M SG BARE (1)]
  सांसदों:
    सांसद: [N MF PL OBL (5)]
  सांस्थानिक: [ADJ (1)]
  साउथ: [N M SG BARE (1)]
  साउल: [PROPN M SG BARE (1)]
  साक़िब:
    साकिब: [PROPN M SG OBL (1)]
  साक्षरता: [N F SG DIR (1)]
  साक्षात्कर: [N M SG DIR (1)]
  साक्षात्कार: [N M SG OBL (2), N M SG DIR (1)]
  साक्ष्य: [N M SG DIR (2)]
  साख: [N F SG DIR (2)]
  सागर: [N M SG DIR <place> (6), N M SG OBL <place> (1)]
  साझी:
    साझा: [ADJ F (1)]
  साठवीं:
    साठवाँ: [ADJ (1)]
  सात: [NUM (1)]
  साथ: [PSP COMPLEX (50)]
  साथी: [N MF SG BARE (1)]
  साधा:
    साधना: [V PFV PAST M SG <tr> (1)]
  साधारण: [ADJ (2)]
  सान: [PROPN M SG BARE (1)]
  साफ: [ADJ (3)]
  सामग्री: [N F SG OBL (2), N F SG DIR (1)]
  सामना: [N M SG DIR (4)]
  सामने: [ADJ (1), NST <place> (1)]
  सामरिक: [ADJ (1)]
  सामाजिक: [ADJ (1)]
  सामान: [N M SG DIR (1)]
  सामान्य: [ADJ (1)]
  सामान्यतया: [ADV (1)]
  सामी: [PROPN F SG DIR (2)]
  सामुदायिक: [ADJ (1)]
  साम्राज्य: [N M SG OBL <place> (4), N M SG DIR <place> (1)]
  सारा: [PROPN F SG BARE (1)]
  सारी:
    सारा: [DET F QUANT (1)]
  सारे:
    सारा: [DET M SG OBL QUANT (2)]
  सार्थक: [ADJ (1)]
  सार्वजनिक: [ADJ (4)]
  साल: [N M SG DIR <time> (14), N M SG OBL <time> (6)]
  सालगिरह: [N F SG DIR (1)]
  सालाना: [ADJ (1)]
  सावधानी: [N F SG DIR (2)]
  सावधानीपूर्वक: [ADJ (1)]
  सास्केल: [PROPN M SG DIR (1)]
  साहित्य: [N M SG BARE (2), N M SG OBL (1)]
  साहित्यिक: [ADJ (1)]
  साहेल: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  सिंचाई: [N F SG OBL (1)]
  सिंहासनों:
    सिंहासन: [N M PL OBL (1)]
  सिक्के:
    सिक्का: [N M PL DIR (1)]
  सिखाए:
    सिखाना: [V SUBJ P3 SG <tr> (1)]
  सिखाने:
    सिखाना: [V INF M SG OBL <tr> (1)]
  सितम्बर:
    सितंबर: [N M SG OBL <time> (3)]
  सिद्धान्त:
    सिद्धांत: [N M SG DIR (1), N M SG OBL (1)]
  सिद्धान्तों:
    सिद्धांत: [N M PL OBL (1)]
  सिनेमा: [N M SG OBL (1)]
  सिफ्युएन्तेस: [PROPN F SG DIR (1)]
  सिरि: [N M SG OBL (1)]
  सिर्फ: [DET QUANT (1)]
  सिलिका: [PROPN M SG OBL (1)]
  सिलिकॉन: [PROPN M SG BARE (1)]
  सिविल: [ADJ (1)]
  सिसकॉकेशस: [PROPN M SG DIR (1)]
  सिसली: [PROPN F SG DIR (1)]
  सिसिली: [PROPN M SG OBL <place> (2)]
  सीआरटीसी: [PROPN M SG DIR (1)]
  सीएनएन: [PROPN M SG OBL (2)]
  सीखते:
    सीखना: [V IPFV HAB M PL <tr> (1)]
  सीखने:
    सीखना: [V INF M SG OBL <tr> (1)]
  सीगल: [PROPN M SG DIR (1)]
  सीजन: [N M SG OBL (1)]
  सीजीआई: [PROPN M SG BARE (1)]
  सीजीए: [N M SG BARE (1)]
  सीटीवी: [PROPN F SG BARE (1)]
  सीटें:
    सीट: [N F PL DIR (1)]
  सीढ़ी: [N F SG DIR (1)]
  सीधी:
    सीधा: [ADJ F (1)]
  सीधे: [ADV (1)]
  सीनेट: [N F SG OBL (3)]
  सीबीएस: [PROPN F SG OBL (1)]
  सीमा: [N F SG DIR <place> (3), N F SG OBL <place> (3)]
  सीमाएं:
    सीमा: [N F PL DIR <place> (3)]
  सीमाओं:
    सीमा: [N F PL OBL <place> (2)]
  सीमित: [ADJ (2)]
  सीरीज: [N F SG DIR (2)]
  सुअर: [N M SG DIR (1), N M SG OBL (1)]
  सुगंध: [N F SG DIR (1)]
  सुझाव: [N M SG DIR (2), N M SG BARE (1)]
  सुडेटन: [ADJ (1)]
  सुद्बादेन: [PROPN M SG OBL (1)]
  सुधार: [N M SG BARE (2), N M SG DIR (1), N M SG OBL (1)]
  सुनना: [V INF M SG DIR <tr> (1)]
  सुनवाई: [N F SG OBL (1)]
  सुनवाईयों:
    सुनवाई: [N F PL OBL (1)]
  सुनाई:
    सुनाना: [V PFV PCP F <tr> (1)]
  सुनाने:
    सुनाना: [V INF M SG OBL <tr> (1)]
  सुपर: [ADJ (2)]
  सुपारी: [N F SG OBL (1)]
  सुप्रीम: [ADJ (1)]
  सुबह: [N F SG DIR <time> (2), N F SG OBL <time> (2)]
  सुबियांतो: [PROPN M SG OBL (1)]
  सुरक्षा: [N F SG BARE (3), N F SG OBL (3), N F SG DIR (1)]
  सुरक्षित: [ADJ (5)]
  सुलझाई:
    सुलझाना: [V PFV PERF F PL <tr> (1)]
  सुलभ: [ADJ (1)]
  सुल्ला: [PROPN M SG DIR (1)]
  सुविधा: [N F SG DIR (4), N F SG OBL (2)]
  सुश्री: [PART TITLE (2)]
  सूख:
    सूखना: [V STEM <itr> (1)]
  सूखा: [N M SG DIR (1)]
  सूचना: [N F SG BARE (1)]
  सूची: [N F SG DIR (2), N F SG OBL (1)]
  सूत्रों:
    सूत्र: [N M PL OBL (2)]
  सूरज: [N M SG DIR (1)]
  सूर्योदय: [N M SG OBL (1)]
  से: [PSP ABL (172), PSP LINK (39), PSP TAIL (39)]
  सेंट: [N M SG BARE (1), PROPN M SG BARE (1)]
  सेंसरशिप: [N F SG DIR (1)]
  सेक्टोरियल: [ADJ (1)]
  सेक्रेटरी: [N MF SG DIR (1)]
  सेक्शन: [N M SG OBL (1)]
  सेट: [N M SG OBL (3)]
  सेना: [N F SG OBL (4), N F SG DIR (2)]
  सेनाओं:
    सेना: [N F PL OBL (1)]
  सेल: [N M SG OBL (1)]
  सेलफोन: [N M PL DIR (1)]
  सेलिब्रिटी: [N MF PL DIR (1), N MF SG OBL (1)]
  सेल्टिक: [PROPN M SG BARE (1), PROPN M SG OBL (1)]
  सेवा: [N F SG OBL (1)]
  सेवानिवृत्त: [ADJ (1)]
  सेवारत: [ADJ (1)]
  सेस्तो: [PROPN M SG BARE (1)]
  सैकड़ों: [DET QUANT (1)]
  सैक्रोकोसाइजील: [PROPN M SG BARE (1)]
  सैटरडे: [N M SG DIR (1)]
  सैद्धान्तिक:
    सैद्धांतिक: [ADJ (1)]
  सैनिक: [N MF SG DIR (2)]
  सैनिकों:
    सैनिक: [N MF PL OBL (1)]
  सैन्य: [ADJ (4)]
  सैमसंग: [PROPN M SG OBL (1)]
  सैल्मन: [PROPN M SG DIR (1)]
  सोखकर:
    सोखना: [V CONV <tr> (1)]
  सोच:
    सोचना: [V STEM <tr> (1)]
  सोचना:
    सोच: [N F SG DIR (1)]
  सोचा:
    सोचना: [V PFV PERF M SG <tr> (2), V PFV PAST M SG <tr> (1)]
  सोचे:
    सोचना: [V PFV PCP M SG OBL <tr> (1)]
  सोना: [N M SG DIR (1)]
  सोमरसेट: [PROPN M SG OBL (1)]
  सोमवार: [N M SG OBL <time> (1)]
  सोल: [PROPN F SG BARE (1)]
  सोल्हीम: [PROPN M SG OBL (1)]
  सोशल: [ADJ (2)]
  सौंदर्य: [N M SG OBL (1)]
  सौंप: [N M SG BARE (1)]
  सौंपना: [V INF M SG DIR <tr> (1)]
  सौदा: [N M SG DIR (1)]
  स्काईलार्क: [PROPN M SG BARE (1)]
  स्कूल: [N M SG OBL <place> (2), N M SG BARE <place> (1), N M SG DIR <place> (1)]
  स्कूली: [ADJ (1)]
  स्कूलों:
    स्कूल: [N M PL OBL <place> (1)]
  स्कैंडल: [N M SG DIR (1)]
  स्कॉट: [PROPN M SG BARE (1)]
  स्कॉटलैंड: [PROPN M SG OBL <place> (1)]
  स्कॉटिश: [ADJ (1)]
  स्कॉट्समैन: [N M SG DIR (1)]
  स्क्रिटी: [PROPN M SG BARE (1)]
  स्क्रिप्ट: [N F SG DIR (1)]
  स्टर्नलीब: [PROPN M SG OBL (1)]
  स्टर्लिन: [PROPN M SG OBL (1)]
  स्टार: [N MF SG DIR (1)]
  स्टार्लिन: [PROPN M SG OBL (1)]
  स्टालियन: [PROPN M SG OBL (1)]
  स्टिकर: [N M SG DIR (1)]
  स्टीफन: [PROPN M SG DIR (1)]
  स्टूडियो: [N M SG BARE <place> (1)]
  स्टेज: [N M SG BARE (1)]
  स्टेशन: [N M SG OBL <place> (2), N M SG DIR <place> (1)]
  स्टॉपलाइट: [N F SG DIR (1)]
  स्टॉलर: [PROPN M SG OBL (1)]
  स्टोरीबोर्ड: [N F SG OBL (1)]
  स्ट्रीट: [N F SG BARE <place> (1), N F SG OBL <place> (1), PROPN M SG OBL (1)]
  स्ट्रेंजर: [PROPN M SG BARE (1)]
  स्तर: [N M SG OBL (4), N M SG DIR (1)]
  स्तरों:
    स्तर: [N M PL OBL (2)]
  स्थल: [N M SG DIR <place> (2), N M SG BARE <place> (1), N M SG OBL <place> (1)]
  स्थलों:
    स्थल: [N M PL OBL <place> (1)]
  स्थान: [N M SG OBL <place> (5), N M SG DIR <place> (2)]
  स्थानीय: [ADJ (3)]
  स्थापना: [N F SG DIR (1)]
  स्थापित: [ADJ (7)]
  स्थित: [ADJ (5)]
  स्थिति: [N F SG OBL (4), N F SG DIR (2)]
  स्थिर: [ADJ (1)]
  स्नैपचैट: [PROPN M SG DIR (1)]
  स्नोमैन: [PROPN M SG OBL (2)]
  स्पर्श: [N M SG BARE (1)]
  स्पष्ट: [ADJ (6)]
  स्पांसरशिप: [N F SG DIR (1)]
  स्पार्टा: [PROPN M SG OBL (1)]
  स्पीकर्स:
    स्पीकर: [N M PL DIR (1)]
  स्पॉटिफाई: [PROPN M SG DIR (2)]
  स्प्रिंग: [N M SG OBL (1)]
  स्प्रिंगर: [PROPN M SG OBL (1)]
  स्मार्टफोन: [N M SG OBL (1)]
  स्मिथ: [PROPN M SG OBL (1)]
  स्रोत: [N M SG DIR (2)]
  स्रोतों:
    स्रोत: [N M PL OBL (1)]
  स्लेट: [N M SG DIR (1)]
  स्लैक: [N F SG OBL (1)]
  स्लोवाकिया: [PROPN M SG OBL (1)]
  स्वतंत्र: [ADJ (6)]
  स्वतंत्रता: [N F SG BARE (1), N F SG DIR (1), N F SG OBL (1)]
  स्वदेशी: [ADJ (1)]
  स्वर्ण: [ADJ (1)]
  स्वशासित: [ADJ (1)]
  स्वशासी: [ADJ (1)]
  स्वस्थ: [ADJ (3)]
  स्वागत: [N M SG DIR (1)]
  स्वादिष्ट: [ADJ (1)]
  स्वाभाविक: [ADJ (2)]
  स्वामी: [N MF SG DIR (1)]
  स्वायत्त: [ADJ (1)]
  स्वास्थ्य: [N M SG DIR (1)]
  स्विट्जरलैंड: [PROPN M SG OBL <place> (2), PROPN M SG DIR <place> (1)]
  स्वीकार: [N M SG BARE <conjunct> (3)]
  स्वीकृति: [N F SG DIR (1)]
  स्वीडन: [PROPN M SG OBL <place> (1)]
  स्वीडिश: [ADJ (2)]
  स्वेज: [PROPN M SG BARE (1)]
  हंगरी: [PROPN M SG OBL <place> (1)]
  हंस:
    हंसना: [V IMP P2 SG <itr> (1)]
  हजार: [NUM (1)]
  हटने:
    हटना: [V INF M SG OBL <itr> (2)]
  हटा:
    हटाना: [V IMP P2 SG <tr> (3)]
  हटाते:
    हटाना: [V IPFV PCP M SG OBL <tr> (1)]
  हटाने:
    हटाना: [V INF M SG OBL <tr> (2)]
  हठी:
    हठा: [ADJ F (1)]
  हत्या: [N F SG OBL (3), N F SG DIR (2)]
  हत्याओं:
    हत्या: [N F PL OBL (1)]
  हथियारों:
    हथियार: [N M PL OBL (1)]
  हथौड़े:
    हथौड़ा: [N M SG OBL (1)]
  हद: [N F SG OBL (2)]
  हम: [PRON PERS DIR P1 PL (9)]
  हमदर्दी: [N F SG DIR (1)]
  हमने:
    हम: [PRON PERS ERG P1 PL (3)]
  हमला: [N M SG BARE (2), N M SG DIR (1)]
  हमलों:
    हमला: [N M PL OBL (1)]
  हमारा:
    हम: [PRON PERS GEN M SG DIR P1 PL (1)]
  हमारी:
    हम: [PRON PERS GEN F P1 PL (1)]
  हमारे:
    हम: [PRON PERS GEN M PL P1 PL (7)]
  हमें:
    हम: [PRON PERS DAT P1 PL (7)]
  हमेशा: [ADV (5)]
  हम्फ्रे: [PROPN M SG BARE (1)]
  हर: [DET QUANT (11)]
  हरकत: [N F SG DIR (1)]
  हरे:
    हरा: [ADJ M SG OBL (1)]
  हर्जल: [PROPN M SG OBL (2)]
  हल्के:
    हल्का: [ADJ M SG OBL (2), N M SG OBL (1)]
  हवा: [N F SG OBL (2), N F SG DIR (1)]
  हवाई: [ADJ (1)]
  हवाला: [N M SG DIR (1)]
  हवाले:
    हवाला: [N M SG OBL (1)]
  हस्तक्षेप: [N M SG DIR (2)]
  हस्तांतरण: [N M SG OBL (1)]
  हस्ताक्षर: [N M SG DIR (2)]
  हांगकांग: [PROPN M SG BARE <place> (4), PROPN M SG OBL <place> (2), PROPN M SG DIR <place> (1)]
  हाईकोर्ट: [N M SG OBL (2)]
  हाउते:
    हाउता: [PROPN M SG BARE (1)]
  हाथ: [N M SG DIR (1), N M SG OBL (1)]
  हान्स: [PROPN M SG BARE (1)]
  हार:
    हार: [N F SG DIR (1)]
    हारना: [V STEM <tr> (1)]
  हार्डवेयर: [N M SG DIR (1)]
  हार्ले:
    हार्ला: [PROPN M SG BARE (1)]
  हाल: [N M SG DIR (2), N M SG OBL (2)]
  हालत: [N F SG DIR (1)]
  हालस्ट्रॉम: [PROPN M SG OBL (1)]
  हालांकि: [CS (6)]
  हालिया: [ADJ (2)]
  हावी: [ADJ (1)]
  हासिल: [ADJ (2), N M SG BARE (1)]
  हिचक:
    हिचकना: [V STEM <itr> (1)]
  हिचकॉक: [PROPN M SG OBL (3)]
  हिचिकर्स: [PROPN M SG BARE (1)]
  हिट: [ADJ (1)]
  हिटलर: [PROPN M SG BARE (1)]
  हिल: [N F SG OBL (2)]
  हिलाने:
    हिलाना: [V INF M SG OBL <tr> (1)]
  हिल्स:
    हिल: [N F SG OBL (1)]
  हिल्सबोरो: [PROPN M SG DIR (1)]
  हिस्पानिया: [PROPN M SG DIR (1), PROPN M SG OBL (1)]
  हिस्सा: [N M SG DIR <place> (7), N M SG BARE <place> (2)]
  हिस्से:
    हिस्सा: [N M SG OBL <place> (7), N M PL DIR <place> (1)]
  हिस्सेदारों:
    हिस्सेदार: [N MF PL OBL (1)]
  हिस्सों:
    हिस्सा: [N M PL OBL <place> (3)]
  ही: [PART EMPH (33)]
  हीमोग्लोबिन: [N M SG DIR (1), N M SG OBL (1)]
  हीरो: [N MF SG DIR (1)]
  हुआ:
    होना: [V PFV PAST M SG <itr> (14), V PFV PERF M SG <itr> (9), V PFV PCP M SG DIR <itr> (1)]
  हुआवेई: [PROPN M SG DIR (1)]
  हुई:
    होना: [V PFV PAST F SG <itr> (12), V PFV PERF F SG <itr> (3)]
  हुईं:
    होना: [V PFV PAST F PL <itr> (1)]
  हुए:
    होना: [V PFV PCP M SG OBL <itr> (34), V PFV PAST M PL <itr> (4), V PFV PCP M PL <itr> (2), V PFV PERF M PL <itr> (2)]
  हुनान: [PROPN M SG OBL (1)]
  हुबेई: [PROPN F SG OBL (1)]
  हुसुम: [PROPN M SG OBL (1)]
  हूं:
    है: [AUX PRES P1 SG M (5), AUX PRES P1 SG F (2)]
  हेक्टेयर: [N M SG OBL <unit> (1)]
  हेनरी: [PROPN M SG BARE (1)]
  हेपबर्न: [PROPN M SG OBL (1)]
  हेरेड: [PROPN M SG BARE (1), PROPN M SG DIR (1), PROPN M SG OBL (1)]
  हेरेडियस: [PROPN M SG OBL (1)]
  हेरोइन: [N F SG OBL (1)]
  हेलमेट: [N M SG DIR (1)]
  हेलिफैक्स: [PROPN M SG OBL (1)]
  हेलीकॉप्टर: [N M SG OBL (1)]
  हेशलर: [PROPN M SG BARE (1)]
  है: [AUX PRES P3 SG M (157), V EXIST PRES P3 SG M (60), AUX COP PRES P3 SG M (55), AUX PRES P3 SG F (46), V EXIST PRES P3 SG F (18), AUX COP PRES P3 SG F (10), AUX PRES P2 SG F (1), AUX PRES P2 SG M (1)]
  हैं:
    है: [AUX PRES P3 PL M (49), AUX PRES P3 PL F (34), V EXIST PRES P3 PL M (11), AUX COP PRES P3 PL M (10), V EXIST PRES P3 PL F (8), AUX PRES P1 PL F (4), AUX PRES P1 PL M (4), AUX COP PRES P3 PL F (2), AUX COP PRES P1 PL F (1), AUX COP PRES P1 PL M (1), V EXIST PRES P1 PL F (1), V EXIST PRES P1 PL M (1)]
  हैक: [N M SG BARE (1)]
  हैब्सबर्ग: [PROPN M SG BARE (1)]
  हैमरस्मिथ: [PROPN M SG OBL (1)]
  हैरानी: [N F SG DIR (1)]
  हॉर्टेफ्यूक्स: [PROPN M SG OBL (1)]
  हो:
    होना: [V STEM <itr> (47), V SUBJ P3 SG <itr> (1)]
  हों:
    होना: [V SUBJ P3 PL <itr> (2), V SUBJ P1 PL <itr> (1)]
  होकर:
    होना: [V CONV <itr> (4)]
  होगा:
    होना: [V FUT P3 SG M <itr> (13), V FUT P2 SG M <itr> (1)]
  होगी:
    होना: [V FUT P3 SG F <itr> (6), V FUT P2 SG F <itr> (1)]
  होटल: [N M SG OBL <place> (1)]
  होता:
    होना: [V IPFV HAB M SG <itr> (19), V IPFV PCP M SG DIR <itr> (1)]
  होती:
    होना: [V IPFV HAB F SG <itr> (10), V IPFV HAB F PL <itr> (4), V IPFV PCP F <itr> (2)]
  होतीं:
    होना: [V IPFV HAB F PL <itr> (1)]
  होते:
    होना: [V IPFV HAB M PL <itr> (10)]
  होना: [V INF M SG DIR <itr> (2)]
  होनी:
    होना: [V INF F <itr> (2)]
  होने:
    होना: [V INF M SG OBL <itr> (25)]
  होपले: [PROPN F SG OBL (1)]
  होमर: [PROPN M SG DIR (1)]
  होल्डन: [PROPN F SG OBL (1)]
  ।: [PUNCT FINAL (593)]
  –: [PUNCT DASH (5)]
  —: [PUNCT DASH (5)]
  “: [PUNCT QUOTE (14)]
  ”: [PUNCT QUOTE (14)]
