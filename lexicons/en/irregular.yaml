# Irregular inflection. A verb with a prefix, such as "overtake", gets its forms from here when WordNet is read.
version: 1

stems:
  verb SVOC/A SVO SV:
    - drive: {PAST: drove, PCP2: driven}
    - find: {PAST: found, PCP2: found}
    - hold: {PAST: held, PCP2: held}
    - keep: {PAST: kept, PCP2: kept}
    - strike: {PAST: struck, PCP2: struck}
    - sweep: {PAST: swept, PCP2: swept}
    - think: {PAST: thought, PCP2: thought}
  verb SVOC/A SVO SV {Double}:
    - cut: {PAST: cut, PCP2: cut}
    - put: {PAST: put, PCP2: put}
    - set: {PAST: set, PCP2: set}
  verb SVOC/A SVOO SVO SV:
    - leave: {PAST: left, PCP2: left}
    - make: {PAST: made, PCP2: made}
  verb SVOC/A SVC/A SVO SV:
    - prove: {PCP2: also proven}
  verb SVOO SVC/A SVO SV {Double}:
    - get: {PAST: got, PCP2: [got, gotten]}
  verb SVOO SVO SV:
    - bring: {PAST: brought, PCP2: brought}
    - build: {PAST: built, PCP2: built}
    - buy: {PAST: bought, PCP2: bought}
    - cost: {PAST: cost, PCP2: cost}
    - deal: {PAST: dealt, PCP2: dealt}
    - feed: {PAST: fed, PCP2: fed}
    - forgive: {PAST: forgave, PCP2: forgiven}
    - give: {PAST: gave, PCP2: given}
    - lend: {PAST: lent, PCP2: lent}
    - pay: {PAST: paid, PCP2: paid}
    - read: {PAST: read, PCP2: read}
    - sell: {PAST: sold, PCP2: sold}
    - send: {PAST: sent, PCP2: sent}
    - show: {PAST: showed, PCP2: [shown, showed]}
    - sing: {PAST: sang, PCP2: sung}
    - take: {PAST: took, PCP2: taken}
    - teach: {PAST: taught, PCP2: taught}
    - tell: {PAST: told, PCP2: told}
    - throw: {PAST: threw, PCP2: thrown}
    - write: {PAST: wrote, PCP2: written}
  verb SVOO SVO SV {Double}:
    - bet: {PAST: bet, PCP2: bet}
    - bid: {PAST: [bid, bade], PCP2: [bid, bidden]}
    - forbid: {PAST: forbade, PCP2: forbidden}
    - win: {PAST: won, PCP2: won}
  verb SVC/A SVO SV:
    - become: {PAST: became, PCP2: become}
    - feel: {PAST: felt, PCP2: felt}
    - grow: {PAST: grew, PCP2: grown}
    - ring: {PAST: rang, PCP2: rung}
    - smell: {PAST: also smelt, PCP2: also smelt}
    - stand: {PAST: stood, PCP2: stood}
  verb SVC/A SVO SV {Double}:
    - run: {PAST: ran, PCP2: run}
  verb SVC/A SV:
    - come: {PAST: came, PCP2: come}
    - fall: {PAST: fell, PCP2: fallen}
    - go: {PAST: went, PCP2: gone, SG3: goes}
    - lie: {PAST: also lay, PCP2: also lain}
  verb SVO:
    - forsake: {PAST: forsook, PCP2: forsaken}
    - have: {PAST: had, PCP2: had, SG3: has}
    - slay: {PAST: slew, PCP2: slain}
  verb SVO {Double}:
    - beset: {PAST: beset, PCP2: beset}
    - let: {PAST: let, PCP2: let}
    - rid: {PAST: rid, PCP2: rid}
  verb SVO SV:
    - awake: {PAST: awoke, PCP2: awoken}
    - bear: {PAST: bore, PCP2: [born, borne]}
    - beat: {PAST: beat, PCP2: [beaten, beat]}
    - bend: {PAST: bent, PCP2: bent}
    - bind: {PAST: bound, PCP2: bound}
    - bite: {PAST: bit, PCP2: bitten}
    - bleed: {PAST: bled, PCP2: bled}
    - blow: {PAST: blew, PCP2: blown}
    - break: {PAST: broke, PCP2: broken}
    - breed: {PAST: bred, PCP2: bred}
    - burn: {PAST: also burnt, PCP2: also burnt}
    - burst: {PAST: burst, PCP2: burst}
    - cast: {PAST: cast, PCP2: cast}
    - catch: {PAST: caught, PCP2: caught}
    - choose: {PAST: chose, PCP2: chosen}
    - do: {PAST: did, PCP2: done, SG3: does}
    - draw: {PAST: drew, PCP2: drawn}
    - dream: {PAST: also dreamt, PCP2: also dreamt}
    - drink: {PAST: drank, PCP2: drunk}
    - eat: {PAST: ate, PCP2: eaten}
    - fight: {PAST: fought, PCP2: fought}
    - flee: {PAST: fled, PCP2: fled}
    - fling: {PAST: flung, PCP2: flung}
    - fly: {PAST: flew, PCP2: flown}
    - freeze: {PAST: froze, PCP2: frozen}
    - grind: {PAST: ground, PCP2: ground}
    - hang: {PAST: also hung, PCP2: also hung}
    - hear: {PAST: heard, PCP2: heard}
    - hide: {PAST: hid, PCP2: hidden}
    - hurt: {PAST: hurt, PCP2: hurt}
    - know: {PAST: knew, PCP2: known}
    - lay: {PAST: laid, PCP2: laid}
    - lead: {PAST: led, PCP2: led}
    - leap: {PAST: also leapt, PCP2: also leapt}
    - learn: {PAST: also learnt, PCP2: also learnt}
    - light: {PAST: also lit, PCP2: also lit}
    - lose: {PAST: lost, PCP2: lost}
    - mean: {PAST: meant, PCP2: meant}
    - meet: {PAST: met, PCP2: met}
    - mow: {PAST: mowed, PCP2: [mowed, mown]}
    - plead: {PAST: also pled, PCP2: also pled}
    - ride: {PAST: rode, PCP2: ridden}
    - say: {PAST: said, PCP2: said}
    - see: {PAST: saw, PCP2: seen}
    - seek: {PAST: sought, PCP2: sought}
    - sew: {PAST: sewed, PCP2: [sewn, sewed]}
    - shake: {PAST: shook, PCP2: shaken}
    - shine: {PAST: also shone, PCP2: also shone}
    - shoot: {PAST: shot, PCP2: shot}
    - shrink: {PAST: [shrank, shrunk], PCP2: shrunk}
    - sink: {PAST: sank, PCP2: sunk}
    - sleep: {PAST: slept, PCP2: slept}
    - slide: {PAST: slid, PCP2: slid}
    - sling: {PAST: slung, PCP2: slung}
    - sow: {PAST: sowed, PCP2: [sown, sowed]}
    - speak: {PAST: spoke, PCP2: spoken}
    - speed: {PAST: also sped, PCP2: also sped}
    - spell: {PAST: also spelt, PCP2: also spelt}
    - spend: {PAST: spent, PCP2: spent}
    - spill: {PAST: also spilt, PCP2: also spilt}
    - spoil: {PAST: also spoilt, PCP2: also spoilt}
    - spread: {PAST: spread, PCP2: spread}
    - spring: {PAST: sprang, PCP2: sprung}
    - steal: {PAST: stole, PCP2: stolen}
    - stick: {PAST: stuck, PCP2: stuck}
    - sting: {PAST: stung, PCP2: stung}
    - string: {PAST: strung, PCP2: strung}
    - swear: {PAST: swore, PCP2: sworn}
    - swell: {PAST: swelled, PCP2: [swollen, swelled]}
    - swing: {PAST: swung, PCP2: swung}
    - tear: {PAST: tore, PCP2: torn}
    - thrust: {PAST: thrust, PCP2: thrust}
    - tread: {PAST: trod, PCP2: trodden}
    - wake: {PAST: woke, PCP2: woken}
    - wear: {PAST: wore, PCP2: worn}
    - weave: {PAST: also wove, PCP2: also woven}
    - weep: {PAST: wept, PCP2: wept}
    - wind: {PAST: also wound, PCP2: also wound}
    - wring: {PAST: wrung, PCP2: wrung}
  verb SVO SV {Double}:
    - begin: {PAST: began, PCP2: begun}
    - dig: {PAST: dug, PCP2: dug}
    - fit: {PAST: also fit, PCP2: also fit}
    - forget: {PAST: forgot, PCP2: forgotten}
    - hit: {PAST: hit, PCP2: hit}
    - knit: {PAST: also knit, PCP2: also knit}
    - quit: {PAST: quit, PCP2: quit}
    - shed: {PAST: shed, PCP2: shed}
    - shut: {PAST: shut, PCP2: shut}
    - sit: {PAST: sat, PCP2: sat}
    - slit: {PAST: slit, PCP2: slit}
    - spin: {PAST: spun, PCP2: spun}
    - spit: {PAST: [spat, spit], PCP2: [spat, spit]}
    - split: {PAST: split, PCP2: split}
    - swim: {PAST: swam, PCP2: swum}
    - wed: {PAST: also wed, PCP2: also wed}
  verb SV:
    - arise: {PAST: arose, PCP2: arisen}
    - cling: {PAST: clung, PCP2: clung}
    - creep: {PAST: crept, PCP2: crept}
    - dive: {PAST: also dove}
    - dwell: {PAST: also dwelt, PCP2: also dwelt}
    - kneel: {PAST: also knelt, PCP2: also knelt}
    - rise: {PAST: rose, PCP2: risen}
    - sneak: {PAST: also snuck, PCP2: also snuck}
    - stink: {PAST: stank, PCP2: stunk}
    - stride: {PAST: strode, PCP2: stridden}
    - strive: {PAST: also strove, PCP2: also striven}

  noun:
    - child: {PL: children}
    - half: {PL: halves}
    - man: {PL: men}
    - woman: {PL: women}
    - deer: {PL: deer}
    - sheep: {PL: sheep}
    - fish: {PL: also fish}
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
