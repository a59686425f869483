# The sound changes of Finnish, in the order in which they apply.
letters:
  Vowel: a e i o u y ä ö é
  Back: a o u
  Front: y ä ö -          # harmony starts afresh after a hyphen, as it does after the # of a compound
  Consonant: b c d f g h j k l m n p q r s š t v w x z ž
  Liquid: l r s           # these assimilate the n of -nut and -ne-
  Sonorant: l r n         # these assimilate the d of -da
  Aa: a ä A               # for stem rules, which also apply to the endings that derive words
  Oo: o ö O
  Uu: u y U

symbols:
  - A        # a or ä
  - O        # o or ö
  - U        # u or y
  - V        # the vowel before it, again
  - N        # the n of -nut and -ne-
  - T        # the t of the passive participle, which gradates after any stem
  - D        # the weak grade of that t, as in the infinitive -da
  - Strong   # follows the consonants that inverse gradation strengthens

marks:
  - Grade    # on a stem whose lemma has the strong grade: katu, kadun
  - GradeL   # the same, with k : j (Kotus's L): kurki, kurjen
  - Inverse  # on a stem whose lemma has the weak grade: sade, sateen
  - Weak     # on an ending that closes the syllable
  - Compare  # on the comparative

spelling:
  # Vowel harmony follows the last vowel that is not e or i.
  - A, O, U -> a, o, u / Back non-Front* _
  - A, O, U -> ä, ö, y

  # Gradation. The pairs of the last rule are Kotus's A, B, C, G, H, I, J, K, D, E and F.
  - k -> j / _ Vowel GradeL Weak
  - ik -> j / Edge a _ [a|oi] Grade Weak , Edge po _ [a|i] Grade Weak   # aika : ajan, poika : pojan
  - k -> v / Consonant u _ u (i) Grade Weak , Consonant y _ y (i) Grade Weak      # M, luku : luvun
  - k -> ' / aa _ a Grade Weak , ei _ i Grade Weak , uo _ o (i) Grade Weak , iu _ u (i) Grade Weak   # vaaka : vaa'an
  - kk, pp, tt, nk, mp, lt, nt, rt, k, p, t -> k, p, t, ng, mm, ll, nn, rr, 0, v, d / _ Vowel (i) Grade Weak
  # Inverse gradation: the same pairs, read from the weak side.
  - >-
    k Strong, p Strong, t Strong, ng Strong, mm Strong, ll Strong, nn Strong, rr Strong, v Strong, d Strong, j Strong,
    Strong -> kk, pp, tt, nk, mp, lt, nt, rt, p, t, k, k

  # Assimilation in verbs.
  - T -> D / _ Vowel (i) Weak                      # saatu : saadun
  - D -> 0 / t _                                   # salat- : salata
  - D -> Sonorant / Sonorant _                     # tul- : tulla
  - D -> t / s _                                   # nous- : nousta
  - N -> Liquid / Liquid _                         # tul- : tullut
  - t -> n / _ N                                   # salat- : salannut
  - T, D, N -> t, d, n

  # The a of a two-syllable stem is e in the comparative: vanha : vanhempi.
  - a, ä -> e / Edge Consonant* Vowel Vowel* Consonant Consonant* (') _ Compare
  # The plural i is j between vowels: taloi- : taloja.
  - i -> j / Vowel _ + [a|ä|e]

  # A vowel is lengthened only once: there is kalaansa, but no kalaaan.
  - V -> * / aa _ , ää _
  - V -> Vowel / Vowel (h) _
