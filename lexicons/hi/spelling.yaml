# Devanagari spelling: what happens where an ending meets a stem, and which spellings count as one.
#
# A vowel is written as a sign after a consonant, and as a full letter elsewhere. The paradigms give every ending
# with the sign, and the rules below choose the full letter.

letters:
  Sign: ा ि ी ु ू े ै ो ौ
  Full: आ इ ई उ ऊ ए ऐ ओ औ
  Vowel: Sign Full
  Velar: क ख ग घ
  Palatal: च छ ज झ
  Retroflex: ट ठ ड ढ
  Dental: त थ द ध
  Labial: प फ ब भ

marks:
  - Schwa       # the stem ends in the unwritten vowel a: ग-या, ग-ए
  - Absorb      # the stem swallows the e and o of the subjunctive: हो, हों, होगा

spelling:
  # A long ī or ū is shortened before a vowel: लड़की, लड़कियां; आलू, आलुओं; छूना, छुआ.
  - ी, ई, ू, ऊ -> ि, इ, ु, उ / _ + Sign
  # i and ī merge: किया but की.
  - ि -> 0 / _ + ी
  - े, ो -> 0 / Absorb + _
  # The glide y comes between i and ā or o, and before ā after any vowel but u: शक्तियों, खाया, सोया.
  - 0 -> य / [ि|इ] + _ [ा|ो], [ा|आ|े|ो|Schwa] + _ ा
  # After a vowel, a vowel is a full letter: खाओ, माताएं. The ī of की follows a consonant by now.
  - Sign -> Full / [Vowel|Schwa] + _

variants:
  # The nukta is often left out (ज़रूर, जरूर), and the joiners only choose the shape of a conjunct.
  - "\u093C, \u200C, \u200D -> 0"
  # The anusvara stands for the chandrabindu (हूँ, हूं) and for a nasal before a stop (सम्बन्ध, संबंध).
  - ँ -> ं
  - ङ् -> ं / _ Velar
  - ञ् -> ं / _ Palatal
  - ण् -> ं / _ Retroflex
  - न् -> ं / _ [Dental|Retroflex|Palatal|स]
  - म् -> ं / _ Labial
  # The glide is optional before e and ī: गये, गए; नयी, नई.
  - ये, यी -> ए, ई / Any _  except ् _
  # English o at the start of a word: ऑस्ट्रेलिया, आस्ट्रेलिया.
  - ऑ -> आ
