# Irregular inflection. A verb with a prefix, such as "overtake", gets its forms from here when WordNet is read.
# The counts keep these verbs from being taken for rare beside the stems of WordNet, which have counts too.
version: 1

stems:
  verb SVOC/A SVO SV:
    - drive (0.5): {PAST: drove, PCP2: driven}
    - find (0.5): {PAST: found, PCP2: found}
    - hold (0.5): {PAST: held, PCP2: held}
    - keep (0.5): {PAST: kept, PCP2: kept}
    - strike (0.5): {PAST: struck, PCP2: struck}
    - sweep (0.5): {PAST: swept, PCP2: swept}
    - think (0.5): {PAST: thought, PCP2: thought}
  verb SVOC/A SVO SV {Double}:
    - cut (0.5): {PAST: cut, PCP2: cut}
    - put (0.5): {PAST: put, PCP2: put}
    - set (0.5): {PAST: set, PCP2: set}
  verb SVOC/A SVOO SVO SV:
    - leave (0.5): {PAST: left, PCP2: left}
    - make (0.5): {PAST: made, PCP2: made}
  verb SVOC/A SVC/A SVO SV:
    - prove (0.5): {PCP2: also proven}
  verb SVOO SVC/A SVO SV {Double}:
    - get (0.5): {PAST: got, PCP2: [got, gotten]}
  verb SVOO SVO SV:
    - bring (0.5): {PAST: brought, PCP2: brought}
    - build (0.5): {PAST: built, PCP2: built}
    - buy (0.5): {PAST: bought, PCP2: bought}
    - cost (0.5): {PAST: cost, PCP2: cost}
    - deal (0.5): {PAST: dealt, PCP2: dealt}
    - feed (0.5): {PAST: fed, PCP2: fed}
    - forgive (0.5): {PAST: forgave, PCP2: forgiven}
    - give (0.5): {PAST: gave, PCP2: given}
    - lend (0.5): {PAST: lent, PCP2: lent}
    - pay (0.5): {PAST: paid, PCP2: paid}
    - read (0.5): {PAST: read, PCP2: read}
    - sell (0.5): {PAST: sold, PCP2: sold}
    - send (0.5): {PAST: sent, PCP2: sent}
    - show (0.5): {PAST: showed, PCP2: [shown, showed]}
    - sing (0.5): {PAST: sang, PCP2: sung}
    - take (0.5): {PAST: took, PCP2: taken}
    - teach (0.5): {PAST: taught, PCP2: taught}
    - tell (0.5): {PAST: told, PCP2: told}
    - throw (0.5): {PAST: threw, PCP2: thrown}
    - write (0.5): {PAST: wrote, PCP2: written}
  verb SVOO SVO SV {Double}:
    - bet (0.5): {PAST: bet, PCP2: bet}
    - bid (0.5): {PAST: [bid, bade], PCP2: [bid, bidden]}
    - forbid (0.5): {PAST: forbade, PCP2: forbidden}
    - win (0.5): {PAST: won, PCP2: won}
  verb SVC/A SVO SV:
    - become (0.5): {PAST: became, PCP2: become}
    - feel (0.5): {PAST: felt, PCP2: felt}
    - grow (0.5): {PAST: grew, PCP2: grown}
    - ring (0.5): {PAST: rang, PCP2: rung}
    - smell (0.5): {PAST: also smelt, PCP2: also smelt}
    - stand (0.5): {PAST: stood, PCP2: stood}
  verb SVC/A SVO SV {Double}:
    - run (0.5): {PAST: ran, PCP2: run}
  verb SVC/A SV:
    - come (0.5): {PAST: came, PCP2: come}
    - fall (0.5): {PAST: fell, PCP2: fallen}
    - go (0.5): {PAST: went, PCP2: gone, SG3: goes}
    - lie (0.5): {PAST: also lay, PCP2: also lain}
  verb SVO:
    - forsake (0.5): {PAST: forsook, PCP2: forsaken}
    - have (0.5): {PAST: had, PCP2: had, SG3: has}
    - slay (0.5): {PAST: slew, PCP2: slain}
  verb SVO {Double}:
    - beset (0.5): {PAST: beset, PCP2: beset}
    - let (0.5): {PAST: let, PCP2: let}
    - rid (0.5): {PAST: rid, PCP2: rid}
  verb SVO SV:
    - awake (0.5): {PAST: awoke, PCP2: awoken}
    - bear (0.5): {PAST: bore, PCP2: [born, borne]}
    - beat (0.5): {PAST: beat, PCP2: [beaten, beat]}
    - bend (0.5): {PAST: bent, PCP2: bent}
    - bind (0.5): {PAST: bound, PCP2: bound}
    - bite (0.5): {PAST: bit, PCP2: bitten}
    - bleed (0.5): {PAST: bled, PCP2: bled}
    - blow (0.5): {PAST: blew, PCP2: blown}
    - break (0.5): {PAST: broke, PCP2: broken}
    - breed (0.5): {PAST: bred, PCP2: bred}
    - burn (0.5): {PAST: also burnt, PCP2: also burnt}
    - burst (0.5): {PAST: burst, PCP2: burst}
    - cast (0.5): {PAST: cast, PCP2: cast}
    - catch (0.5): {PAST: caught, PCP2: caught}
    - choose (0.5): {PAST: chose, PCP2: chosen}
    - do (0.5): {PAST: did, PCP2: done, SG3: does}
    - draw (0.5): {PAST: drew, PCP2: drawn}
    - dream (0.5): {PAST: also dreamt, PCP2: also dreamt}
    - drink (0.5): {PAST: drank, PCP2: drunk}
    - eat (0.5): {PAST: ate, PCP2: eaten}
    - fight (0.5): {PAST: fought, PCP2: fought}
    - flee (0.5): {PAST: fled, PCP2: fled}
    - fling (0.5): {PAST: flung, PCP2: flung}
    - fly (0.5): {PAST: flew, PCP2: flown}
    - freeze (0.5): {PAST: froze, PCP2: frozen}
    - grind (0.5): {PAST: ground, PCP2: ground}
    - hang (0.5): {PAST: also hung, PCP2: also hung}
    - hear (0.5): {PAST: heard, PCP2: heard}
    - hide (0.5): {PAST: hid, PCP2: hidden}
    - hurt (0.5): {PAST: hurt, PCP2: hurt}
    - know (0.5): {PAST: knew, PCP2: known}
    - lay (0.5): {PAST: laid, PCP2: laid}
    - lead (0.5): {PAST: led, PCP2: led}
    - leap (0.5): {PAST: also leapt, PCP2: also leapt}
    - learn (0.5): {PAST: also learnt, PCP2: also learnt}
    - light (0.5): {PAST: also lit, PCP2: also lit}
    - lose (0.5): {PAST: lost, PCP2: lost}
    - mean (0.5): {PAST: meant, PCP2: meant}
    - meet (0.5): {PAST: met, PCP2: met}
    - mow (0.5): {PAST: mowed, PCP2: [mowed, mown]}
    - plead (0.5): {PAST: also pled, PCP2: also pled}
    - ride (0.5): {PAST: rode, PCP2: ridden}
    - say (0.5): {PAST: said, PCP2: said}
    - see (0.5): {PAST: saw, PCP2: seen}
    - seek (0.5): {PAST: sought, PCP2: sought}
    - sew (0.5): {PAST: sewed, PCP2: [sewn, sewed]}
    - shake (0.5): {PAST: shook, PCP2: shaken}
    - shine (0.5): {PAST: also shone, PCP2: also shone}
    - shoot (0.5): {PAST: shot, PCP2: shot}
    - shrink (0.5): {PAST: [shrank, shrunk], PCP2: shrunk}
    - sink (0.5): {PAST: sank, PCP2: sunk}
    - sleep (0.5): {PAST: slept, PCP2: slept}
    - slide (0.5): {PAST: slid, PCP2: slid}
    - sling (0.5): {PAST: slung, PCP2: slung}
    - sow (0.5): {PAST: sowed, PCP2: [sown, sowed]}
    - speak (0.5): {PAST: spoke, PCP2: spoken}
    - speed (0.5): {PAST: also sped, PCP2: also sped}
    - spell (0.5): {PAST: also spelt, PCP2: also spelt}
    - spend (0.5): {PAST: spent, PCP2: spent}
    - spill (0.5): {PAST: also spilt, PCP2: also spilt}
    - spoil (0.5): {PAST: also spoilt, PCP2: also spoilt}
    - spread (0.5): {PAST: spread, PCP2: spread}
    - spring (0.5): {PAST: sprang, PCP2: sprung}
    - steal (0.5): {PAST: stole, PCP2: stolen}
    - stick (0.5): {PAST: stuck, PCP2: stuck}
    - sting (0.5): {PAST: stung, PCP2: stung}
    - string (0.5): {PAST: strung, PCP2: strung}
    - swear (0.5): {PAST: swore, PCP2: sworn}
    - swell (0.5): {PAST: swelled, PCP2: [swollen, swelled]}
    - swing (0.5): {PAST: swung, PCP2: swung}
    - tear (0.5): {PAST: tore, PCP2: torn}
    - thrust (0.5): {PAST: thrust, PCP2: thrust}
    - tread (0.5): {PAST: trod, PCP2: trodden}
    - wake (0.5): {PAST: woke, PCP2: woken}
    - wear (0.5): {PAST: wore, PCP2: worn}
    - weave (0.5): {PAST: also wove, PCP2: also woven}
    - weep (0.5): {PAST: wept, PCP2: wept}
    - wind (0.5): {PAST: also wound, PCP2: also wound}
    - wring (0.5): {PAST: wrung, PCP2: wrung}
  verb SVO SV {Double}:
    - begin (0.5): {PAST: began, PCP2: begun}
    - dig (0.5): {PAST: dug, PCP2: dug}
    - fit (0.5): {PAST: also fit, PCP2: also fit}
    - forget (0.5): {PAST: forgot, PCP2: forgotten}
    - hit (0.5): {PAST: hit, PCP2: hit}
    - knit (0.5): {PAST: also knit, PCP2: also knit}
    - quit (0.5): {PAST: quit, PCP2: quit}
    - shed (0.5): {PAST: shed, PCP2: shed}
    - shut (0.5): {PAST: shut, PCP2: shut}
    - sit (0.5): {PAST: sat, PCP2: sat}
    - slit (0.5): {PAST: slit, PCP2: slit}
    - spin (0.5): {PAST: spun, PCP2: spun}
    - spit (0.5): {PAST: [spat, spit], PCP2: [spat, spit]}
    - split (0.5): {PAST: split, PCP2: split}
    - swim (0.5): {PAST: swam, PCP2: swum}
    - wed (0.5): {PAST: also wed, PCP2: also wed}
  verb SV:
    - arise (0.5): {PAST: arose, PCP2: arisen}
    - cling (0.5): {PAST: clung, PCP2: clung}
    - creep (0.5): {PAST: crept, PCP2: crept}
    - dive (0.5): {PAST: also dove}
    - dwell (0.5): {PAST: also dwelt, PCP2: also dwelt}
    - kneel (0.5): {PAST: also knelt, PCP2: also knelt}
    - rise (0.5): {PAST: rose, PCP2: risen}
    - sneak (0.5): {PAST: also snuck, PCP2: also snuck}
    - stink (0.5): {PAST: stank, PCP2: stunk}
    - stride (0.5): {PAST: strode, PCP2: stridden}
    - strive (0.5): {PAST: also strove, PCP2: also striven}

  noun:
    - child: {PL: children}
    - half: {PL: halves}
    - man: {PL: men}
    - woman: {PL: women}
    - deer: {PL: deer}
    - sheep: {PL: sheep}
    - fish: {PL: also fish}
    - elk: {PL: also elk}
    - moose: {PL: moose}
    - salmon: {PL: salmon}
    - trout: {PL: trout}
    - corps: {PL: corps}
    - spacecraft: {PL: spacecraft}
    - aircraft: {PL: aircraft}
    - offspring: {PL: offspring}
    - series: {PL: series}
    - species: {PL: species}
    - means: {PL: means}

  gradable:
    - good: {CMP: better, SUP: best}
    - bad: {CMP: worse, SUP: worst}
    - far: {CMP: [farther, further], SUP: [farthest, furthest]}

words:
  better: {well: ADV CMP}
  best: {well: ADV SUP}
  worse: {badly: ADV CMP}
  worst: {badly: ADV SUP}
  further: {far: ADV CMP}
  farther: {far: ADV CMP}
  closer: {close: ADV CMP}
  closest: {close: ADV SUP}
  deeper: {deep: ADV CMP}
  deepest: {deep: ADV SUP}
  earlier: {early: ADV CMP}
  earliest: {early: ADV SUP}
  faster: {fast: ADV CMP}
  fastest: {fast: ADV SUP}
  harder: {hard: ADV CMP}
  hardest: {hard: ADV SUP}
  higher: {high: ADV CMP}
  highest: {high: ADV SUP}
  later: {late: ADV CMP}
  latest: {late: ADV SUP}
  longer: {long: ADV CMP}
  longest: {long: ADV SUP}
  louder: {loud: ADV CMP}
  loudest: {loud: ADV SUP}
  lower: {low: ADV CMP}
  lowest: {low: ADV SUP}
  nearer: {near: ADV CMP}
  nearest: {near: ADV SUP}
  quicker: {quick: ADV CMP}
  quickest: {quick: ADV SUP}
  slower: {slow: ADV CMP}
  slowest: {slow: ADV SUP}
  sooner: {soon: ADV CMP}
  soonest: {soon: ADV SUP}
