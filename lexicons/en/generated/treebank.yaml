# Made by `cg lexicon induce` from en_ewt-train.conllu.
version: 1
induced: yes

stems:
  adjective: [
    American, Asian, B, Baathist, Bolivar, Canadian, Carribean, Caucasian, Chinese, Cuban, English, French, Greek,
    Irish, Islamist, Japanese, Lankan, Latin, Mexican, Pashtun, Portugese, Satanic, Saxon, Shi'ite, Sri, W, acrylic,
    addicting, admin, advantaged, alaskan, anti-American, anti-Indian, anti-army, anti-democratic, anti-ship,
    anti-shipping, anti-trust, antiwar, arakan, aspirational, associated, audio, baby, balochi, basis, battery, bella,
    below, blak, blowing, bosnian, cajunish, calming, caribbean, carless, chill, churchy, cocked, complicit,
    concerning, core, crap, cross-functional, crowleyan, defining, desisted, desparate, despective, disappeared,
    discounted, dispossesed, distinguishing, distracting, diy, dom., dominate, dth, dwarf, election, evidentary,
    fallujan, fed, fellow, fixable, flirty, freakin, freeze, fun, gated, gimmicky, hegemonic, hindu, hippie,
    holocaust-esque, hookless, humanatarian, hung, incarcerated, inhalable, inside, integrated, intercompany,
    intermediary, intertwined, intial, intra-day, kuwaiti, latino, lead, legit, lo, magickal, max, memorial, metro,
    micro-fiber, midmarket, moldovan, mormon, multi-compartment, multi-nation, multi-national, nat, neo-Nazi,
    neoconservative, neoplatonic, nessasary, non-Arab, non-Moslem, non-approved, non-commercial, non-crumbly,
    non-essential, non-human, non-social, non-veg, non-violent, nonconventional, normall, o.k., ok, ole, optinal,
    orwellian, over-priced, over-rated, overcooked, overcrowded, panjsheri, par, peak, peregrinate, phat,
    phenological, philippine, picked, poison, populist, ported, post-Chavez, post-Saddam, post-accident, post-war,
    pre-arrest, pre-fab, pre-fabricated, pre-killed, pre-meeting, pre-owned, pre-war, pressured, priced, principle,
    pro-Palestinian, pro-Zionist, pro-same, psycho-spiritual, psycholical, putting, pyrimidal, quarter, rec., record,
    redlined, refundable, reimbursable, rejuvenating, repeat, rest, rid, rideable, secessionist, semi-automatic,
    seperate, severly, sided, sight, silk, slant, slowed, soaking, socio-political, spacefaring, specialist, spot, sq,
    sr, sr., streamside, sub-par, subpar, succint, tee, terrorist, texan, trainable, transactional, transformational,
    treat, undergraduate, unexercised, unpriced, unscreened, unset, unweaponized, updated, vaunted, vegan, vegetarian,
    vintage, zipped,
    ]
  adjective PROPER: [
    Advisory, Affordable, Arakan, Associated, Bella, Caribbean, Degenerate, Diagnostic, Disposable, Elite,
    Environmental, Expeditionary, Ferrous, Fundamentalist, General, Global, Holy, Legit, Like, Mini, Poisonous,
    Prudential, Red, Regulatory, Royale, Stony, Unitary, Veterinary, bugless, scrummy,
    ]
  adverb: [
    Far, Just, a.k.a, a.k.a., absolute, aka, appartently, approx, atm, brand, career-wise, compositionally, cool, dab,
    decidely, def, doubt, elsewise, enroute, esp, everyday, exact, expectedly, fineally, ftw, fulltime, fyi,
    incomplete, indescriminately, ling, local, mid, moreso, non-stop, oh, onboard, onpeak, overall, post, post-call,
    pursuant, red, relative, simplistically, spitting, spot, stil, sub, succintly, sudden, third, tilt, ultra,
    unarguable, versa, vice, whereas, wise, worldwide,
    ]
  cardinal: [
    Fifteen, V, dozen, ii, iii, mill, mm,
    ]
  interjection: [
    Christ, anyhow, anyways, ay, behold, dhin, farewell, fine, groan, hahahaahh, hehehe, hell, hoorah, lo, mmmm,
    namaskar, o, ohh, omfg, pl, rip, sigh, ta', ty, welcome, yeaa,
    ]
  noun: [
    A, AA, AD, AK, AP, AR, B, BC, C, CPA, CT, Caucasian, D, DNA, DPR, E, ENA, EPM, ET, Eid, F, Fiji, G, GI, GIS, GTC,
    H, HR, Hz, IT, Islamist, J, M, MT, OBSF, P, PDT, POA, PRC, PT, President, Q, S, SAP, USB, X, YE, Yorkedness,
    acquistion, acupuncturist, ada, adn, adsl, ag, ahead, aids, airbase, airhole, alla, alma, alt.animals,
    alt.animals.cat, alt.animals.dog, alt.animals.ethics.vegetarian, alt.animals.felines.diseases,
    alt.animals.felines.snowleopards, alt.animals.horses.breeding, alt.animals.lion, alt.animals.rights.promotion,
    alt.animals.tiger, alt.consumers, amendmnet, amuse, anti-Americanism, anti-Semite, antisocialism, anwser, anyting,
    api, aplo., approved, appy, aquarist, aquasafe, aquirium, arancini, arch-murderer, articulating, ass, ass't.,
    atty, avant, away, b&b, ba.consumers, bac, baja, barcode, barcoding, barese, basher, bashing, basking, bbq, bday,
    bdr, beardy, being, betta, billiard, bio, biolab, bioweaponeer, birdy, birthdate, biting, blacksmithing,
    blackworm, blogosphere, blowdry, bodytalk, bodyworker, bpd, brack, brainer, bras, brase, breyer, bro, broadband,
    browncover, brumation, bryer, bs, bullseye, bungling, buzzing, c.dtf, ca, cabalah, calculater, carotid, cashout,
    cater, ceasefire, cec, cellfone, ceo, cfc, changing, checkerspot, chimichanga, chiro, choramine, chromatograph,
    ciac, clicker, clientelage, co-ordination, co-worker, co., coastal, colada, com, comm, commitee, committment,
    comp, comp.mail.maps, comp.sources.d, comp.sources.unix, conditon, conf, conf., confirm, congrat, consulting,
    controls, converso, convience, corking, cory, counter-propaganda, counterparty, coworker, cp, cpi, cpim, crapfest,
    crapload, criteria, cropduster, cross-examination, cruiseline, csa, cussing, d'etat, da, dancewear, datamanager,
    decided, decking, degu, dempsey, dept, derailing, deworming, dh, di, dialague, dischord, discrediting, dogs, down,
    download, downloading, dr, drying, dsl, dslr, dusting, dvd, décor, e, e-commerce, e-reader, earning, eat,
    ecommerce, ecp, ed, edit, eei, ees, eesi, endangered, energyphile, enovate, enron.xls, enrongss.xls, entered,
    entery, entrée, enviroment, eol, eos, epc, er, ereader, esa, espeaker, ethicity, ets, everyday, evictee, ex-con,
    ex-member, ex-pat, experice, exploring, ext, eyedropper, f, falling, falls, fam, familia, faq, fax., feet, feild,
    ferc, fi, financial, fino, fleeing, flopping, foie, folk, follow, forkful, foster, fps, fumarase, fundraising, fx,
    ga, gaps, gcp, gda, gdp, gelato, gelceutical, generating, gf, girlie, gmat, golden, gouging, governorate, govt,
    gpa, granting, gras, gtee, guilty, hairstyling, hammie, hammy, handcuffs, hd, heck, heckuvalot, heebee, herding,
    hicky, hight, hissy, hnd, holidaying, hoodie, hooptie, hoss, hosting, hotline, hottie, html, i.s.c., i/c, i/s,
    icc, icq, icu, id, illegal, immigeration, ineos.xls, info., insurgents, interconnect, invitaion, invoicing, ip,
    ipa, iq, isda, islamophobia, iso, iv, izakaya, jihadi, jihadist, jitsu, jiu, jobsite, jpy, jumbo, kaoshikii, kb,
    kevalam, keyword, kiddie, kidding, kido, killie, killifish, killy, kimberwick, kinesiologist, kosa, kung, l.l.c,
    l/c, laffa, landmine, laundromat, lazer, lb., lc, leafy, legal, like, likes, lineatus, lipa, liq, literalist,
    litgation, litho, litterbox, llc, lme, lo, loc, loi, lovin', lsd, luna, maam, mach, majeure, marrying, mary,
    matching, mba, med, megapixel, mein, meowing, metering, metroplex, mezza, microcomputer, mid-afternoon, mid-city,
    mid-day, mid-evening, minimunm, misc.consumers, misc.consumers.frugal-living, misto, mitigating, mma, mmbtu, mmc,
    mo, mob., mobilising, modus, mommism, morelias, moto, mountaintop, moving, mpg, mtle, mtm, mullah,
    multi-millionnaire, multimillion, multiplayer, mumbo, muni, murdering, mvb, mwh, nam, nano, negotiating,
    neo-conservative, nerf, networking, nigiri, no., non-compete, non-interference, non-smoker, non-violence,
    nonenforcement, nudging, numero, nvq, nwp, o'clock, off, offsite, ofo, ole, onesie, online, op, operandi,
    operating, opinon, oppositon, optionality, org, organizing, os, osteo, otc, other, over, over-generalization,
    overdose, overnight, oz., p, p&i, p&l, p.o., p.s., padmasana, panko, pao, paq, para., parama, parentheses,
    parmesan, parmigiana, passcode, pathalias, payout, pc, pekin, pelham, pending, per, periodizing, perp, perv,
    petshoppe, pg&e, pgt, ph, ph., phd, phenology, phenophase, pho, phonne, phy, physical, physio, picketing, pilates,
    pipefitter, planeload, plt, po, polite, polution, pop, pos, powerhead, ppi, ppm, pr, preorder, proclaimer,
    profiler, proposal.xls, prs, ps, ps., puc, purus'a, qf, quadra, que, queso, quilling, quo, rac, rangoon,
    re-election, re-run, re-wiring, reappropriation, reball, reconciling, recruiting, redvepco.doc, refurb, relleno,
    remedies, remodel, remodeling, renegotiation, reopening, reorg, repition, restructuring, resubstantiation,
    resupply, returnee, rgd, riso, rnr, roughhouse, rp, runaround, runflat, rv, s&s, s@p, saithe, sales, salespeople,
    sample.doc, satay, sc., sci, scooping, sculpting, searching, seas, sec., semi-sketchiness, semifreddo, sentencing,
    seo, service, services.doc, shih, sholder, shu, shura, sidenote, signoff, silkie, silky, sinnel, sit, smail, sms,
    software, someday, sonus, sourcing, sp, spacewalk, spawning, spay, speadsheet, speak, sprdopt, ss, ssd, staff,
    stategy, stl, streamside, structuring, sturdy, styrofoam, sub-culture, sub-division, subparagraph, sussex, suv,
    sweety, synch, t&d, tabs, tagg, talkshow, tankmate, tasking, tc, tca, tds, tel, tele, ten, texting, thawed,
    thinset, third, threatened, thx, tibco, timeframe, tks, tm, tms, toledo, tommorow, tooling, topline, towing,
    townhouse, trademarking, tradename, trafficking, trailor, travelguide, turkistan, twinky, tzu, ubs, ucc, udc, ufo,
    uin, unconsumable, understaffing, underwriting, undocking, unemployent, uni, unilevel, uno, unprofessionalism, up,
    updo, uppercasing, url, usd, useability, uterine, uth, uva, uvb, v, veggy, verde, versaille, vice-president,
    videoconference, views, vol, volunteering, vom, vp, vpp, wa, waitstaff, walkie, wang, warm, whistleblowing,
    whiteboard, whoopsie, wifi, wildland, wmd, wodge, woolly, workpaper, wsi, www, xbox, xray,
    ]
  noun PROPER: [
    '''Akkab', '@Hatmanone', '@Ryan', '@W.a.b.b.y', A, A&E, A&K, A'nandamu'rti, A., ACIA, AG, AMI, ARCO, ARD, ARVN,
    AT&T, Aafia, Aakrosh, Abbotsford, Abbudi, Abdul, Abdullah, Abramoff, Academy, Accident, Accord, Ace, Aceh,
    Acquisition, Acriflaven, Acrylic, Act, Action, Addition, Adelphi, Adhamiya, Administration, Adnan, Adorama, Adorn,
    Adriana, Advance, Aerocom, Aeron, Aeronautics, Aesthetics, Afshari, Age, Agel, Agence, Agency, Agent, Agip,
    Ahmadinejad, Aid, Air, Aires, Airline, Airport, Ajay, Akashi, Akin, Al, Alain, Alastair, Albergo, Alcala, Aldo,
    Alena, Alford, Algarve, Alhaznawi, Alibek, Alito, Allard, Allawi, Alliance, Allowance, Almanac, Alpha, Alpharetta,
    Alta, Alto, Am, Amelia, American, Amerithrax, Ames, Amiriya, Amnesty, Amore, Amount, Amrullah, Analysis, Anbar,
    Angeles, Ani, Animal, Annesley, Ansems, Anthrax, Anti-Fraud, Apartment, Aplocheilus, Appel, Apple, Appraisal,
    Appropriations, Aquarium, Arabiya, Arakan, Araujo, Arbitration, Arby, Arco, Area, Argentine, Ariel, Arm, Armada,
    Armatho, Armogida, Art, Arya, Asansol, Ashcroft, Asher, Ashfaq, Ashraf, Asi, Asian, Asiaweek, Assad, Assembly,
    Assessment, Assistance, Assistant, Associate, Association, Assurance, Aster, Astr, Asus, Atahualpa, Atal, Atef,
    Atithi, Atta, Attitude, Attorney, Aubrey, Australasian, Authority, Auto, Automotive, Automotives, Autumn, Avenue,
    Aviation, Award, Awsat, Ayad, Ayatollah, Ayman, Azzam, Azzaman, B, B&B, B., BC, BJ, BK, BNA, BP, BT, BTA, BU,
    Ba'athist, Baath, Baathist, Baba, Babalon, Baby, BackWeb, Badr, Bagh, Baghdadi, Balard, Balasingham, Balazick,
    Balochistan, Baluchistan, Ban, Banczak, Band, Bandar, Bandera, Bangs, Bank, Banner, Barbour, Barclay, Barclays,
    Barno, Barros, Bascom, Batawi, Bateman, Bay, Bazar, Bea, Beach, Beachcrofts, Bearkadette, Beast, Beatle, Beau,
    Bechtel, Bechtolsheim, Behari, Bellevue, Bender, Benefit, Beschta, Bethesda, Beutel, Bexar, Beyond, Bhatia,
    Bienvenue, Bilboa, Bilbray, Bill, Billy, Bilmes, Bin, Binalshibh, Birla, Bishop, Bistro, Blakemore, Blanco,
    Blizzard, Block, Blogshares, Blood, Bloom, Blumenfeld, Blvd, Blvd., Board, Boat, Bob, Bockius, Bodhi, Boi,
    Bojinka, Bonafide, Bonanza, Bondad, Bones, Bonnard, Boothbay, Borenstein, Bothell, Bourret, Bout, Bowen, Bowes,
    Bowl, Bowtie, Box, Boy, Brain, Braman, Brandee, Brandeis, Branford, Branom, Brawler, Brazosport, Breakfast,
    Breeze, Bremmer, Brent, Brewery, Breyer, Brick, Brickell, Bridgeline, Brigade, Briggs, Brin, Britani, Britney,
    Broad, Broadband, Broome, Bruha, Brumbley, Bu, Bud, Buddakan, Buffet, Builder, Building, Buis, Bumrungard,
    Bumrungrad, Bunnell, Burckhardt, Burrito, Burrows, Bush, Business, Butcher, Byargeon, C, C&IC, C.V, CA, CAEM, CBD,
    CBS, CDEC, CDG, CDT, CEM, CEV, CFTC, CHS, CIC, CLH, CONFIRMIT, COwpland, CPCG, CPUC, CRRA, CVTS, Cafe, Caffe, Cal,
    Calaria, Calif, Callon, Callum, Camp, Campenni, Can, Canada, Canal, Canever, Cannistaro, Canon, Canyon,
    Cappelletto, Captain, Car, Card, Care, Cargill, Carnival, Carol, Carolina, Caroline, Carreau, Carribbean,
    Carriles, Carytown, Cashion, Casualty, Cate, Caucasian, Caucus, Causey, Cavern, Cay, Cayman, Cedar, Centennial,
    Center, Centilli, Central, Century, Ceron, Cester, Chairman, Chalabi, Challenge, Challenger, Chaman, Chander,
    Chandrika, Change, Chanley, Channel, Channing, Charity, Charming, Charter, Chatillon, Cheney, Chestney, Cheveux,
    Chevron, Chiara, Chick, Chicken, Chickie, Chief, Chili, Chinatown, Chinese, Chipotle, Cho, Choate,
    Chris.Germany@enron.com, Christian, Christiane, Christmas, Chronicle, Chrysler, Chuck, Chumley, Church, Cintra,
    Circle, Cisco, Citizenship, City, CityGate, Cj, Clarkson, Class, Cleaning, Clement, Cliff, Climate, Clinic,
    Clockwork, Closs, Cloth, Club, Coalition, Coast, Cocaine, Coco, Coffman, Cohen, Coil, Col., Cole, College,
    Collingswood, Color, Columbine, Comcast, Comet, Comex, Comfort, Command, Commander, Commission, Committee,
    Communication, Company, Compaq, Compression, Computer, ConEd, Condoleeza, Condominium, Cone, Conference, Conflict,
    Congress, Congressman, Connaught, Conquest, Conseguence, Console, Construction, Consumer, Contest, Contract,
    Control, Controller, Coogan, Cookie, Copeland, Corel, Corell, Corey, Corona, Corp, Corporation, Corps, Corpse,
    Cotillion, Council, Counterparty, County, Covey, Cowpland, Cozumel, Cranmore, Cranston, Crayola, Creativity,
    Creekside, Creel, Crepe, Crescent, Crew, Crim, Croall, Croke, Crosse, CruiseCompete, Crust, Cruze, Cullen, Curr,
    Curveball, Cuyahoga, Cycle, Cynagon, Cynangon, D, D., D.C., DB, DELL, DF, DI, DISCO, DOJ, DPA, DPC, Da, Dad,
    Dagger, Daily, Dale, Dame, Dance, Dandenong, Danelia, Daniels, Danny_Jones%ENRON@eott.com, Darla, Darunta,
    Daschle, Dasovich, Datamanager, Daugherty, Davio, Dawa, Dawn, De, DeCook, DeVries, Dealbench, Dealer, Deb,
    Debaathification, Debi, Declaration, Decor, Decoud, Defence, Deffner, Degeneration, Degree, Dekalb, Delainey,
    Delhi, Deli, Delight, Delivery, Delta, Dem, Democrat, Dentistry, Denton, Department, Depot, Derrick, Des, Deseret,
    Design, Detrick, Deutsche, Development, Devraj, Dewhurst, Dharmadeva, Diablo, Diary, Dick, Diglipur, Dillards,
    Din, Dingle, Director, Directorate, Disaster, Discount, Discovery, Disease, District, Diwaniya, Doc, Doliver,
    Donaldson, Dong, Donohue, Door, Dorsey, Downtown, Doyon, Dr, Drive, Driving, Drop, Duct, Dugway, Dujail, Duke,
    Dulaim, Dulaym, Dulaymi, Dunn, Dupont, Dux, Dykman, Dynegy, Dzida, E, E., E.T., E@tG, EBIC, EBS, ECCL, ECP, ECS,
    EDT, EEFTL, EEI, EES, EGM, EI, EI.London, EIR, EMERCOM, ENA, ENRONONLINE, ENW_GCP, EOL, ERCOT, ESAI, ESSG, ET,
    Eagle, Earl, East, Easter, Eastern, Ebay, Eco, Economist, Ed, Edmark, Effect, Egg, El, ElPaso, Election,
    Electricity, Eleuthra, Elimination, Elliott, Ellis, Emergency, Emery, Emminence, Endo, Endowment, Engineer,
    Enpower, Enquirer, Enrique, Enron, EnronEAuction, EnronOnLine, EnronOnline, Entartete, Enterprise, Equality,
    Equant, Equilon, Ercot, Ernie, Essie, Eulogic, Euro, Europass, European, Eurostar, Evan, Evangelical, Evergreen,
    Everland, Excel, Exchange, Exercise, Exile, Expansion, Exploration, Express, Expressway, Eye, F, F.O.B., F.R.S.,
    FCE, FERC, FHS, FLDS, Fabio, Fagan, Fahim, Fairchild, Falls, Fallujah, Family, Fannin, Faris, Farm, Fazlur, Fe,
    Feagan, Febuary, Federation, Fee, Fehl, Fei, Feith, Ferguson, Fernandina, Fernley, Ferrari, Festival, Fever,
    Fidelity, Filet, Filipino, Filner, Filo, Finance, Fincher, Fire, Fisher, Fishman, Fitness, Flagship, Flow, Flower,
    Flyer, Fontainbleu, Foods, Foot, Force, Forest, Forster, Fort, Fortier, Forum, Fossum, Foulkesstraat, Fountain,
    Foz, Fraiser, Framework, Fran, France, Fraser, Freeman, Freeport, Freese, Friar, Friday, Friendly, Frisco, Front,
    Frontier, Ft., Fuel, FuelCell, Fujairah, Fund, Fundamental, Funkhouser, Furnishings, Furniture, Fusion,
    FusionRetail, Future, G&G, G., GCP_London, GE, GI, GILBERGD@sullcrom.com, GIMP, GM, GMAT, GW, GWB, Gallery,
    Gallop, Galvin, Gamaa, Gaming, Gapinski, Garage, Garden, Gare, Garganta, Garment, Garten, Gas, Gatineau, Gen.,
    General, Geno, Gentle, Gerry, Get-A-Free-House.com, Ghassemlou, Ghazaliyah, Giant, Gianutto, Giap, Gillies,
    Gillman, Ginger, Giovannini, Giverny, Glacier, Glass, Glen, Global, GlobalSecurity.org, Globalflash, Globe,
    Goldmann, Gonzales, Goode, Goodwyn, Google, Googlenut, Googol, Goonewardena, Goose, Gotschal, Gov., Government,
    Governor, Govind, Grace, Gracee, Graduate, Granger, Graydon, Greendale, Greenfield, Greenspan, Greenwalt, Gregg,
    Grether, Grill, Grille, Grissom, Grizzly, Groom, Ground, Group, Grove, Grusendorf, Gu'ud, Guantánamo, Guard,
    Guernica, Guerra, Guesthouse, Guide, Guild, Gulbuddin, Gulf, Gulfport, Gus, Gustavo, Gyanendra, H, H., HBS, HCC,
    HDS, HH, HONKA, HR, HTC, Haas, Habit, Hacienda, Haedicke, Haight, Haim, Hainan, Hair, Haishen, Half, Halliburton,
    Hambali, Hamid, Hamma, Hammer, Hand, Hannon, Harari, Harbor, Hare, Hariri, Harp, Harpoon, Harry, Hartpury, Hasina,
    Hassan, Hat, Hatfill, Havelock, Haven, Hawijah, Hawk, Hawker, Hay, Hayat, Hazara, Hazim, Health, Heard, Heating,
    Height, Heineken, Hellada, Henderson, Henley, Herald, Hermeticism, Hewlett, Hickory, Hikmetar, Hikmetyar, Hilgert,
    Hillegonds, Hiller, Hilton, Hino, Ho, HoTMaiL, Hoa, Hodge, Hoecker, Holderness, Holding, Holga, Holinshed, Hom,
    Home, Homeland, Hood, Hoog, Hooser, Hoot, Horizon, Hormel, Horton, Hosanna, Hospital, Hostel, Hoston, Hotel,
    House, Houson, Howrah, Hu, Hub, Huber, Hue, Humanpixel, Hunger, Hurricane, Huskers, Husseiniyas, Hut, Huver,
    Hyatt, Hydor, I.B., ICDC, IEP, IF, IHOP, IPN, IPS, ISDA, ISO, ISS, Identity, Ifa, Iguaçu, Il, Ill, Immigration,
    Impact, Implant, Inad, Inc, Incorporated, Indivero, Industry, Ineos, Infocus, Information, Inn, Instep, Institute,
    Insurance, Intelligence, Intelligencer, Interceptor, Intrepid, Invalides, Ipanema, Iraqiya, Iraqiyah, Ireland,
    Iris, Iron, Iroq, Islami, Islamiah, Island, Isle, Ismail, Ismat, Ispat, Italiano, J, J., JBennett@GMSSR.com, JMB,
    JUI, JUNO, JWVS, Jack, Jacobsen, Jaffna, Jai, Jaime, Jana, Janell, Jann, Jantar, Jason.Leopold@dowjones.com,
    Jawaharal, Jazeera, Jazz, Jean, Jeep, Jeffrey, Jeffs, Jehad, Jeju, Jejudo, Jenkins, Jeopardy, Jet, Jiabao, Jihad,
    Jimmy, Jintao, Jiuquan, Jobs, Joby, Joe_Lardy@cargill.com, Johnelle, Johnette, Jolla, Josalyn, Journal, Joux, Joy,
    Jr, Jubur, Judge, Judiciary, Junlong, Jurek, Juste, K, K., KDP, KSM, Kadhim, Kalikhola, Kalkat, Kaminski, Kapor,
    Kar, Karim, Karla, Karol, Karzai, Katrina, Katsof, Kayani, Keck, Keeney, Kelley, Kelowna, Kendel, Kennebunkport,
    Kerrigan, Kerry, Kettner, Khalid, Khan, Khattab, Khaza'il, Khosla, Khymberly, Kia, Kilinochchi, Kind, Kindle,
    Kindopp, Kindy, Kinect, Kinga, Kingdom, Kingel, Kingerski, Kioka, Kitchen, Kitty, Kiyani, Klimberg, Knight,
    Knudsen, Kobey, Koran, Kori, Kos, Kowalke, Kriste, Kristof, Kueck, Kumaratunga, Kumon, Kunst, Kusal, Kushnick,
    Kut, Kuykendall, Kwik, Kyle.Jones@ra, Kyle.Jones@radianz.com, L, L'espalier, L., L.A., L.I.T, LA., LFTD, LLC, LLP,
    LME, LNG, LW, La, La., LaGrange, Lab, Labadee, Labat, Laboratory, Ladakh, Laden, Lagesse, Laidlaw, Laird, Lake,
    Lamonica, Lan, Landfall, Lane, Lara, Larson, Launch, Laundry, Laureate, Laurie, Lautrec, Lavorato, Law, Lawyer,
    Lay, Le, Leach, League, Leahy, Leainne, Leasing, Leavenworth, Leavy, Legal, Leite, Leithead, Lemell, Lepore,
    Lesson, Letter, Levine, Levis, Levitt, Liau, Liberation, Liberty, Library, Lieutenant, Life, Lihabi, Lihaib,
    Lihaibi, Limerick, Limited, Lindh, Link, Linna, Liquidweb, Liquidweb.com, Listing, Litterarum, Little, Live,
    Liwei, Loch, Locust, Log, London, Loop, Lopez, Lora, Lorie, Los, Lotte, Louisianna, Lounge, Love, Lt., Ltd, Luan,
    Luest, Lynch, Lynda, Lynx, Lysa, M, M., M.D., M.S., MGr...@usa.pipeline.com, MHC, MILF, MILNET, MIUI, MK, MKM,
    MMA, MSA, MSNBC, MSU, MTM, MUNI, Maati, Mabruk, Mac, Mackinaw, Madhlum, Magazine, Magnum, Maharishi, Mahesh, Maid,
    Maitra, Majoo, Makkai, Malacca, Management, Mandil, Mandir, Mandros, Mangold, Manipal, Manmohan, Manne, Manogue,
    Mansoor, Mansour, Mantar, Mantia, Manzano, Marcelo, Marek, Marin, Mariner, Market, Marketing, Marly, Marquez,
    Marriage, Marriott, Mart, Martyr, Marval, Mary.Ellenberger@enron.com, Maryam, Massoud, Master, Mathematics,
    Maulana, Maviglio, Max, Mayes, Mayko, Mayor, Mayur, McAuliffe, McCAFE, McCallum, McCullough, McDermott, McDonald,
    McGinnis, McGowan, McInnis, McLean, McMahon, McMuffin, McNamara, McNeally, McNealy, McNugget, McVeigh, Meadowrun,
    Meagan, Mecole, Med, Medal, Medicine, Meditation, Meghalaya, Meiko, Meira, Meiring, Mellencamp, Menger, Meraux,
    Merchanting, Merrist, Messenger, Metal, Metcalfe, Methodius, Methylene, Metro, Mexicana, MfM, Mia,
    Michael.McDermott@spectrongroup.com, Michele, Micro, Microsystem, Midnight, Milligan, Mimmy, Minister, Ministry,
    Minkin, Minute, Miracle, Mirror, Mission, Mitch, Mitten, MoI, Mod, Moda, Modell, Modrian, Mohaqeq, Moher, Mom,
    Monarchs, Monday, Montague, Montavano, Montparnasse, Montrouge, Mooney, Morning, Morrell, Moscoso, Motor,
    Mouhamad, Mount, Mountain, Moussaoui, Movement, Moyross, Mt, Muang, Mudo, Mueller, Mujahedeen, Mukhabarat,
    Mulberry, Muni, Munk, Muqrin, Murfreesboro, Murph, Murphy, Museum, Musharraf, Mustansiriyah, My, Mystics, Myths,
    N, N.O., NCAA, NDI, NEA, NEPCO, NEPOOL, NK, NMANNE@SusmanGodfrey.com, NOOK, NPR, NVA, NYC, NYE, NYMEX, NZ,
    Nadereh, Nagaland, Nagin, Nails, Naji, Nalapat, Namsan, Nang, Nano, Napa, Nashua, Nasim, Nato, Naturalisation,
    Navigator, Nawaz, Neal, Nedre, Needle, Neighborhood, Neiman, Nella, Nemec, Nepool, Nesbitt, Net, NetMeeting,
    Network, Neuendorffer, News, Newsday.com, Newsweek, Nhut, Nichols, Nicki, Nicobar, Nidd, Nie, Nigel, Nigeria,
    Nikon, Nimr, Ninevah, Nirmal, Nitrogen, Nivine, No., Noble, Nook, Nord, Nordau, Nordstrom, North, Nostromo, Note,
    Nothing, Notice, Nottingham, November, Novotel, Nowheresville, Noyce, Number, Nuria_R_Ibarra@calpx.com, Nylon,
    O&M, O'Connell, O'Rourke, OBL, ONSI, OPEN, OSU, Oasis, Oats, Obina, Obligation, Obudu, Ocean, Offensive, Office,
    Officer, Oglethorpe, Okabayashi, Olbina, Olgletree, Ollie, Olson, Olympus, One, Online, Operation, Operator,
    Oprah, Oracle, Organization, Orla, Ortiz, Osler, Ossendrecht, Otago, Outback, Oxley, Oz, P, P., PAT, PD, PDT,
    PG&E, PGE, PJC, PJM, PMA, PSP, PUCT, PUK, Pacheco, Package, Packard, Pacquiao, Paganism, Pahl, PaineWebber,
    Palace, Palk, Palm, Pamplona, Panda, Panera, Papeluna, Paperback, Paradero, Parent, Parenteau, Paris, Parish,
    Parkhill, Parkway, Parra, Party, Parvovirus, Pasquallie, Pat, Patel, Patio, Patriot, Patty, Payne, Peace,
    Peachstate, Peanutjake, Pearl, Peggy, Pemex, Penman, Pennysaver, People, Per, Percell, Peregrino, Perez, Perle,
    Pervaiz, Pervez, Pet, PetSmart, Petco, Peters, Petersen, Peterson, Petroleum, Pew, Phet, Phillies, Phillip,
    Philly, Pho, Phuket, Phyllis, Picasa, Piccadilla, Piccadilly, Pickle, Pig, Pike, Pilates, Pilot, Pinto, Pioneer,
    Pitney, Pizza, Place, Plague, Planet, Planning, Plant, Plaza, Plus, Point, Polansky, Police, Policy, Politics,
    Polykron, Pomper, Ponchatoula, Pool, Pop, Porch, Port, Posada, Postmaster, Potidea, Potter, Pottstown, Poverty,
    Power, Powersport, Prabhakaran, Practice, Premadasa, Presentation, Press, Prestige, Presto, Priest, Prime, Prince,
    Printing, Prize, Pro, Problem, Proceedings, Producer, Product, Production, Professor, Program, Project, Prophet,
    Protection, Protestant, Protocol, Province, Proxy, Publication, Pubs, Pump, Pursuit, Puttino, QLD, Qa'ida, Qadoos,
    Qaim, Qanooni, Quaddaffi, Que., Quebecker, Queen, Questar, Quetta, Quick, QuikTrip, Quimba, Qwest, R, R., R.I,
    RAW, RDBMS, RER, REsearch, RTO, Rachels, Radianz, Radiation, Radio, Radison, Rafik, Rahman, Rail, Raina, Rajavi,
    Ramadi, Ramtanu, Ramzi, Ranasinghe, Randy, Range, Rangott, Ranjit, Ranong, Rat, Rather, Ray, Razaq, Realty,
    Rebellion, Recovery, Recuperation, Rees, Reform, Regenesis, Regent, Reggie, Region, Register, Registrar, Reilly,
    Reinvestment, Reliant, Rendy, Renee, Rent, Renton, Reporter, Representative, Repsitun, Republic, Republican,
    Research, Reserve, Resolution, Resort, Ressam, Rest, Restaurant, Restructuring, Rev., Revell, Revenue, Review,
    Revolution, Rhee, Rhino, RhodeRunner, Rhonda, Rib, Ric, Rich, Rico, Riding, Riggins, Right, Rina, Rinascimento,
    Ripple, Risk, Ristorante, River, Rivers, Road, Roadhouse, Robbi, Robbie, Robin, Robsart, Rocca, Rockers, Rockin,
    Rocky, Rod, Roll, Romanick, Ronn, Roofing, Rosalee, Rosemary, Rosemont, Rossi, Rotarua, Rotorua, Rouault, Round,
    Rove, Rover, Royal, Rt, Rugova, Ruhollah, Rummy, Rumsfeld, Run, Ruona, RusAmArts@aol.com, Rusk, Russ, Rutgers,
    Ruy, S, S., S.A., S.D., SAP, SCE, SCIRI, SCUD, SDG&E, SF, SIAM, SJ, SMSU, SNAP, SOLAS, SPAR, SPLOID.com, SQL, SRD,
    SUN, SWG, Sabeer, Sacks, Sacre, Saddamite, Sadr, Safety, Sage, Sahaf, Sahhaf, Said, Saint, Salafi, Salah, Salama,
    Salary, Salazar, Saleh, Salikh, Sally, Salmagundi, Saloon, Salt, Saltford, SamChawk@aol.com, Sanborn, Sancho,
    Sandeep, Sanders, Sandi, Sandwich, Sandy, Sarhid, Satanism, Satellite, Saucey, Savier, Saxon, Scheuer, School,
    Schott, Science, Scordia, Sea, Seaboard, Sean.Cooper@ElPaso.com, Secretary, Security, Seinfeld, Selah, Seleznov,
    Sempra, Sen., Senator, Sera, Sergey, Series, Seven, Severin, Sevil, Sf, Sha'lan, Shackleton, Shady, Shaikh,
    Shamanism, Shames, Shankman, Shanna, Shapiro, Sharayu, Sharif, Sharq, Shawna, Shaykh, Shebaa, Shee, Sheik, Sheikh,
    Shelia, Shell, Shemin, Shenzhou, Sheriff, Sherrar, Sherri, Shield, Shindand, Shock, Shopping, Shorty, Shrii,
    Shrodinger, Shukrijumah, Sibley, Siddiqui, Sierra, Sign, Signac, Sill, Simien, Singh, Singmaster, Sinh, Sirae,
    Sistani, Sitara, Sithamparanathan, Skilling, Skull, Sky, SlimSkim, Smartwolf, Smartwolves, Smutney, Snake, Snyder,
    SoCal, Socialist, Society, Soft, Software, Solana, Soldier, Solheim, Solis, Sommer, Sonia, Sony, Sonya, Soper,
    Soup, Southeast, Southwest, Soviet, Sox, Spa, Space, Spacetoday.net, Spears, Spinner, Spirit, Sport, Spot, Spring,
    Springs, Square, Squeege, Squirrel, St, Stacey, Staff, Stainless, Standard, Star, Stark, Starroute, Starzz,
    Station, Steak, Steamboat, Steel, Steffes, Stephen.Dyer@bakerbotts.com, Stiglitz, Stojic, Stokes, Storm, Story,
    Stout, Stow, Strait, Strambler, Strategy, Strathmann, Street, Strike, Strip, Strobe, Strongid, Strzalka, Stubley,
    Student, Studio, Study, Suarez, Subcommittee, Subway, Suerat, Sufaat, Suite, Sunburn, Sunday, Sunjay, Sunshine,
    Superdome, Supper, Survivor, Sushi, Sussman, Sutcliffe, Suttle, Suwayrah, Swiffer, Swifties, Sympathy, System,
    Systems, T, T., TCO, TGIF, TGPL, TIS, TK, TNA, TW, TWIG, Table, Tablet, Taco, Taffy, Tagesspiegel, Tagesthemen,
    Talbott, Tale, Talley, Tan, Tana.Jones@en, Tangipahoa, Tanglewood, Tanya, Tarsia, Task, Taub, Tauris, Tax, Tco,
    Team, Technology, Teco, Ted.Bockius@ivita.com, Temecula, Temple, Tempura, Ten, Tenet, Tenn, Terminal, Terrell,
    Terrible, Test, Thailand, Thamir, Than, Thane, Thelema, Theory, Thi, Thing, Tho, Tholt, Three, Throat, Thunder,
    Thursday, Thuy, Tiger, Tikrit, Time, Times, Tintman, Tire, Titanic, Titman, Tmobile, Toby, Tollis, TomiPilates,
    Tonto, Toowoomba, Topack, Tor, Tori, Torneby, Torrance, Torrey, Tot, Tour, Tourist, Tower, Towing, Township,
    Tozzini, Trade, Trader, Trading, Traffic, Transition, Transmission, Transport, Transwestern, Travel, Traveller,
    Tre, Treaty, Trek, Trenerry, Trio, Tripura, Tronicus, Tropez, TroubleFunk, Tub, Tussey, Twante, Tweed, Tyburn, U,
    U., U.C., U.K, U.S.A, U.T., UCAN, UCAS, UEComm, ULGG, UNSCEAR, UP, UPI, USAMRIID, USS, UVA, UVB, UW, Udorn,
    Uecomm, Ukrops, Ulistic, UltraSonic, Unity, University, Unlimited, Uno, UofH, Ursula, Usenet, Usmani, Utility, V.,
    VBA, VC, VCU, VIC, VOF, Va., Vajpayee, Val, Valdes, Valdiviesco, Valley, Van, Vanguard, Vanves, Varanasi, Vassar,
    Vegetarianism, Vehicle, Velupillai, Venture, Vera, Vercellotti, Vere, Veronica, Vestry, Veteran, Vetri, Vic, Vice,
    Vicsandra, Victor, View, Vigor, Vij, Vinod, Vintage, Virginia, Visa, Vo, Votaw, W, W., WA, WA., WD, WHDH, WNBA,
    WPO, WWII, WalMart, Walk, Wall, Wallen, Walloch, Walnut, Walrus, Walsingham, Walters, War, WarpSpeed,
    Warwickshire, Water, Wax, Waxman, Way, Wazed, Waziristan, WeatherTrade, Weathermen, WebLogic, WebSphere, Wedding,
    Weight, Welch, Wen, Wenatchee, Werewolf, West, Westfield, Westmoreland, Wheel, Whipple, Whisky, Wholesale, Whore,
    Wii, Wildernest, Wildlife, Wildwood, Willow, Windermere, Window, Winfrey, Winter, Winton, Wire, Wisconsin,
    Wisteria, Woking, Wolak, Wolens, Wolfowitz, Woodinville, Woody, Worker, Works, Workshop, Workshops, World, Worthy,
    Wunderbar, Wyndham, X, XF, Y!A, Yadavaran, Yahoo!, Yampa, Yang, Yanhee, Yards, Yassin, Yasushi, Yazid, Year, Yelp,
    Yorker, Yorkshire, You, Younis, Yousef, Yvan, Zacarias, Zafra, Zahav, Zaman, Zawahiri, Zero, Zone, Zoning, Zoomed,
    Zubayda, acd, adw, afraid, al, amy.cornell@compaq.com, antichrist, aperture, auto, baby, ballad, barclays, bd,
    becca, beverage, bin, blogger, bmc...@patriot.net, bmil, boat, bob, borenste@haas.berkeley.edu, bradley,
    brianp@aiglincoln.com, broad, bta, callum, caloy, carol.st.clair@enron.com, cd, chi, chinatown, christchurch, cod,
    color, construction, cream, cross, cyanogen, d, d', de', della, delta, denny, depot, dept, devil, df,
    dharmad...@gmail.com, dmetcalfe@cullenanddykman.com, dodge, dominos, dos, driving, du, dubia, e, eMachine, eSpeak,
    eThink, earth, earthquake, eastgardens, ebay, edmonton, eis, ekrapels@esaibos.com, embassy, enemy, enron, er, era,
    esimien@nisource.com, ethink@enron.com, excel, exmearden, florence, forida, forsyth,
    francisco.pinto.leite@enron.com, fury, ga, galleryfurniture.com, gandalf, gelato, gimp, god, googlenut, gro,
    gstrathmann@mediaone.net, hoa, holocaust, hospital, hotmail, houston, 'http://bit.ly/kPlaylists',
    'http://dianacamera.com', 'http://digon_va.tripod.com/Chernobyl.htm', 'http://en.wikipedia.org/wiki/Aerocom',
    'http://en.wikipedia.org/wiki/Bullfighting', 'http://en.wikipedia.org/wiki/Degenerate_art',
    'http://en.wikipedia.org/wiki/John_Balance', 'http://haas.berkeley.edu/~borenste',
    'http://herp-info.webs.com/beardeddragon.htm', 'http://i.imgur.com/Xytex.jpg', 'http://im.yahoo.com/',
    'http://isc.enron.com/site', 'http://loveallpeople.org/usconstitutiona.txt',
    'http://nigeria.usembassy.gov/scams.html', 'http://washington.hyatt.com/wasgh/index.html',
    'http://www-formal.stanford.edu/jmc/progress/chernobyl.html', 'http://www.InternetchurchOfChrist.org',
    'http://www.LoveAllPeople.org', 'http://www.UnitaryExecutive.net', 'http://www.adiccp.org/home/default.asp',
    'http://www.adorama.com/BLCBS.html', 'http://www.antifraudcentre-centreantifraude.ca/english/home-eng.html',
    'http://www.arps.org.au/Chernobyl.htm', 'http://www.binkyswoodworking.com/HorseStable.php',
    'http://www.bumrungrad.com/en/patient-services/clinics-and-centers/plastic-surgery-thailand-bangkok/breast-augmentation-ba',
    'http://www.canadavisa.com/canadian-immigration-faq-skilled-workers.html', 'http://www.caribbean-cruising.net',
    'http://www.chernobyl.info/en', 'http://www.cic.gc.ca/english/contacts/index.asp',
    'http://www.cic.gc.ca/english/immigrate/index.asp',
    'http://www.cic.gc.ca/english/immigrate/skilled/assess/index.asp', 'http://www.cic.gc.ca/english/index.asp',
    'http://www.collectinghistory.net/chernobyl/', 'http://www.compaq.com/products/notebooks/index.html',
    'http://www.country-couples.co.uk/datingtips/basic-travel-allowance-bta-dating-scam/',
    'http://www.euci.com/pdf/trans_expn.pdf', 'http://www.goldentriangleindia.com/delhi/hotels-in-delhi.html',
    'http://www.ibiblio.org/expo/soviet.exhibit/chernobyl.html', 'http://www.infoukes.com/history/chornobyl/elg/',
    'http://www.infoukes.com/history/chornobyl/gregorovich/index.html',
    'http://www.loveallpeople.org/theonereasonwhy.html', 'http://www.loveallpeople.org/theonereasonwhy.txt',
    'http://www.mikegigi.com/castgobl.htm', 'http://www.mikegigi.com/firehole.htm',
    'http://www.mikegigi.com/meltmetl.htm', 'http://www.nsrl.ttu.edu/chernobyl/wildlifepreserve.htm',
    'http://www.physics.isu.edu/radinf/chern.htm', 'http://www.playatmcd.com/en-us/Main/Gameboard',
    'http://www.radianz.com', 'http://www.railroadredux.com/tag/northwest-shortline/', 'http://www.restaurant.com',
    'http://www.squidoo.com/nook-tablet', 'http://www.ucei.berkeley.edu/ucei',
    'http://www.ukrainianweb.com/chernobyl_ukraine.htm', 'http://www.un.org/ha/chernobyl/',
    'http://www.wyndham.com/Washington_DC/default.cfm', hui, ice, ihop, inca, inn, irene, jaqamofino, jeff,
    jermeier@earthlink.net, jiffy, jodud...@aol.com, k, kaffee, kaplan, kaplan@iepa.com, kenneth.lay@enron.com,
    kinect, kingston, kyle.jones@radianz.com, launcher, laurie.ellis@enron.com, league, lemelpe@NU.COM,
    leon.branom@enron.com, leporjj@selectenergy.com, lineatus, liquidweb.com, lora.sullivan@enron.com, lou, louise,
    lube, m.nordstrom@pecorp.com, macbook, magic, 'mailto:amy.cornell@compaq.com', 'mailto:galen.torneby@nepco.com',
    'mailto:galent@nepco.com', 'mailto:mayur...@yahoo.com', 'mailto:rosario.gonzales@compaq.com', mark,
    mark.carr...@chron.com, mart, mayur...@yahoo.com, mb, mecca, melanie.gray@weil.com, metro, mid-August,
    mid-February, mid-January, mid-July, mid-May, mid-October, mike, misc.consumers, mod, mormon, mshames@ucan.org,
    myTouch, mytouch, nasa, ncfa, nissan, non-Indian, oblivion, offensive, ohm, park, parts, party, pc,
    peanutjak...@usa.com, peninsula, percell@swbell.net, peru, pet, petit, philly, phoenix, photoscape, photoshop,
    playstation, pledge, pop...@spinach.eat, presid...@whitehouse.gov, president, puttagenius, renaissance, rep.,
    republic, richard, righ...@sonic.net, righter, ron.com, rosario.gonzales@compaq.com, rotorua,
    rsjacobs@Encoreacq.com, rssc.com, s...@sonic.net, saem_aero, salon, science, sciencem...@upi.com, senator,
    sitting, skush@swbell.net, smart, sonic, sound, south, southwest, springer, states, street, supercuts, swiffer,
    t...@sonic.net, testing, thumpstar, tint, topic, tripadvisor, u.k, ufc, uk, ul, vanguard, veteran, voice, wal,
    walnut, welch, whitehouse.gov, wii, wikipedia, winter, wonder, www.caem.org, www.designofashion.com,
    www.juancole.com, www.kaffeeeis.co.nz, www.norcalfightingalliance.com, www.veraakulov.com, www.weathereffects.com,
    yamwhatiyam, yheggy, 'ymsgr:sendIM?mayursha&__Hi+Mayur...', youtube, yummy, zone,
    ]
  plural: [
    aud, auspices, c., contents, eatables, eighties, electronics, finances, fives, furnishings, goods, grounds,
    hackles, hh, jeans, manners, mid-nineties, pants, proceedings, respects, salatim, sixties, spec., specifics,
    supplies,
    ]
  verb SVO SV: [
    Deem, Fly, Roll, SMS, affect, arrv., belive, benefit, blackline, buddy, cc, chef, ck, co-operate, co-sign,
    conference, curate, dial, divy, duel, equal, even, expulse, fedex, finesse, fuel, fungus, guss, guz, hogtie,
    honro, idk, interface, lv., mislabel, over-simplify, pend, persue, pre-cut, pre-screen, re-enlist, re-interview,
    re-look, re-read, re-route, re-schedule, re-secure, re-train, re-type, reapply, refold, regade, reprioritise,
    rescop, rewind, sale, showcase, skill, sponor, sponser, till, trye, unreport, vintage, worship, yahoo!,
    ]
  'verb SVO SV {Double}': [
    backpedal, can, hotpot, instil, screem, spel,
    ]

words:
  '!': [PUNCT FINAL (529)]
  '!!': [PUNCT FINAL (70)]
  '!!!': [PUNCT FINAL (57)]
  '!!!!': [PUNCT FINAL (21)]
  '!!!!!': [PUNCT FINAL (3)]
  '!!!!!!': [PUNCT FINAL (8)]
  '!!!!!!!': [PUNCT FINAL (4)]
  '!!!!!!!!!!': [PUNCT FINAL (2)]
  '!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!': [PUNCT FINAL (1)]
  '!!!!!!!!!!?': [PUNCT FINAL (1)]
  '!!!.': [PUNCT FINAL (1)]
  '!!!?': [PUNCT FINAL (2)]
  '!.': [PUNCT FINAL (2)]
  '!?': [PUNCT FINAL (4)]
  '!?!': [PUNCT FINAL (1)]
  '"': [PUNCT QUOTE OPEN (661), PUNCT QUOTE CLOSE (631)]
  '""': [PUNCT ORNAMENT (1)]
  '#': [SYM UNIT (37)]
  '###': [SYM ORNAMENT (1)]
  '#''s':
    '#': [N NOM PL (2)]
  $: [SYM CURRENCY (250)]
  $$: [SYM CURRENCY (1)]
  $ervice:
    service: [N NOM SG (1)]
  $ometime$:
    sometimes: [ADV (1)]
  '%': [SYM UNIT (34)]
  '&': [CC (109)]
  '''':
    '''': [PUNCT QUOTE OPEN (100), PUNCT QUOTE CLOSE (99)]
    '''s': [GENMARK (31)]
  '''''': [PUNCT QUOTE CLOSE (14), PUNCT QUOTE OPEN (4)]
  '''Akkab': [N NOM SG PROPER (1)]
  '''LL':
    will: [V AUXMOD VFIN AUX (1)]
  '''S':
    - be: [V PRES SG3 VFIN AUX (2)]
    - '''s': [GENMARK (1)]
    - be: [V PRES SG3 VFIN SV]
    - have: [V PRES SG3 VFIN AUX]
    - we: [PRON PERS ACC PL1]
  '''d':
    would: [V AUXMOD VFIN AUX (42)]
    have: [V PAST VFIN AUX (11)]
  '''em':
    they: [PRON PERS ACC PL3 (1)]
  '''ll':
    will: [V AUXMOD VFIN AUX (148)]
  '''m':
    be: [V PRES SG1 VFIN AUX (197)]
  '''re':
    be: [V PRES -SG3 VFIN AUX (101)]
  '''s':
    '''s': [GENMARK (549)]
    be: [V PRES SG3 VFIN AUX (300), V PRES SG3 VFIN SV (27)]
    have: [V PRES SG3 VFIN AUX (15)]
    we: [PRON PERS ACC PL1 (13)]
  '''ve':
    have: [V PRES -SG3 VFIN AUX (123), V INF AUX (1)]
  (: [PUNCT BRACKET OPEN (848)]
  '(:': [SYM ORNAMENT (3)]
  ): [PUNCT BRACKET CLOSE (882)]
  )): [PUNCT ORNAMENT (2)]
  '*': [PUNCT ORNAMENT (45)]
  '**': [PUNCT ORNAMENT (5)]
  '***': [PUNCT ORNAMENT (8)]
  '****': [PUNCT ORNAMENT (2)]
  '*****': [PUNCT ORNAMENT (2)]
  '******': [PUNCT ORNAMENT (1)]
  '**********': [PUNCT ORNAMENT (2)]
  '***********************************': [PUNCT ORNAMENT (1)]
  '******************************************************************': [PUNCT ORNAMENT (2)]
  '*ss':
    ass: [N NOM SG (1)]
  '*~*~*~*~*~*~*~*~*~*': [SYM ORNAMENT (1)]
  +: [SYM (16), PUNCT ORNAMENT (2), CC (1)]
  +++: [SYM (2)]
  ++++: [SYM (1)]
  +++++: [PUNCT ORNAMENT (1), SYM (1)]
  ++++++: [PUNCT ORNAMENT (1)]
  ',': [PUNCT COMMA (7019)]
  ',,': [PUNCT ORNAMENT (1)]
  ',?': [PUNCT ORNAMENT (2)]
  '-': [PUNCT HYPHEN (640), PUNCT COMMA (352), PUNCT COLON (260), SYM (101), PUNCT ORNAMENT (65)]
  '--': [PUNCT COMMA (124), PUNCT ORNAMENT (23), PUNCT COLON (13)]
  '---': [PUNCT ORNAMENT (10)]
  '----': [PUNCT ORNAMENT (1)]
  '-----': [PUNCT ORNAMENT (2)]
  '---------': [PUNCT ORNAMENT (1)]
  '-------------------': [PUNCT ORNAMENT (1)]
  '---------------------------': [PUNCT ORNAMENT (1)]
  '-----------------------------------------------': [PUNCT ORNAMENT (1)]
  '--------------------------------------------------': [PUNCT ORNAMENT (1)]
  '------------------------------------------------------': [PUNCT ORNAMENT (1)]
  '-------------------------------------------------------------': [PUNCT ORNAMENT (1)]
  '----------------------------------------------------------------': [PUNCT ORNAMENT (1)]
  '------------------------------------------------------------------': [PUNCT ORNAMENT (1)]
  '-------------------------------------------------------------------': [PUNCT ORNAMENT (1)]
  '---------------------------------------------------------------------': [PUNCT ORNAMENT (3)]
  '----------------------------------------------------------------------': [PUNCT ORNAMENT (2)]
  '-----------------------------------------------------------------------': [PUNCT ORNAMENT (2)]
  '---------------------------------------------------------------------------': [PUNCT ORNAMENT (2)]
  '---->===}*{===<----': [SYM ORNAMENT (2)]
  '->': [SYM ORNAMENT (1)]
  -FINAL.doc:
    -final.doc: [X (2)]
  -_-: [SYM ORNAMENT (1)]
  .: [PUNCT FINAL (8640)]
  .!: [PUNCT FINAL (3)]
  ..: [PUNCT FINAL (35), PUNCT COMMA (34)]
  '...': [PUNCT COMMA (159), PUNCT FINAL (68)]
  '....': [PUNCT COMMA (39), PUNCT FINAL (18)]
  '.....': [PUNCT COMMA (11), PUNCT FINAL (6)]
  '......': [PUNCT COMMA (4)]
  '.......': [PUNCT COMMA (4)]
  '........': [PUNCT FINAL (1)]
  '.........': [PUNCT COMMA (1)]
  '..........': [PUNCT COMMA (2)]
  '...........': [PUNCT FINAL (1)]
  '...............': [PUNCT COMMA (1)]
  '....................': [PUNCT COMMA (2)]
  '.....................': [PUNCT COMMA (1)]
  '...?!!!': [PUNCT FINAL (1)]
  ./: [PUNCT ORNAMENT (1)]
  '.:': [PUNCT ORNAMENT (1)]
  '.?': [PUNCT FINAL (29)]
  '.???': [PUNCT FINAL (1)]
  .doc: [X (12)]
  /: [SYM COMMA (96), PUNCT COMMA (49), SYM (49), PUNCT HYPHEN (17)]
  ':': [PUNCT COLON (593)]
  ':(': [SYM ORNAMENT (9)]
  ':)': [SYM ORNAMENT (36)]
  ':-)': [SYM ORNAMENT (3)]
  ':.': [PUNCT ORNAMENT (1)]
  ':/': [SYM ORNAMENT (1)]
  ':D':
    ':d': [SYM ORNAMENT (4)]
  ':O':
    ':o': [SYM ORNAMENT (1)]
  ':P':
    ':p': [SYM ORNAMENT (1)]
  ;: [PUNCT COMMA (101)]
  ;): [SYM ORNAMENT (4)]
  ;-): [SYM ORNAMENT (2)]
  ;P:
    ;p: [SYM ORNAMENT (1)]
  <: [PUNCT BRACKET OPEN (41)]
  <-: [SYM ORNAMENT (1)]
  <<: [PUNCT BRACKET OPEN (49)]
  =: [PUNCT COMMA (7), SYM (2)]
  =(: [SYM ORNAMENT (1)]
  =): [SYM ORNAMENT (3)]
  ==: [SYM ORNAMENT (1)]
  ===================================================: [SYM ORNAMENT (1)]
  ====================================================: [SYM ORNAMENT (5)]
  ===>: [PUNCT ORNAMENT (1)]
  '>': [PUNCT BRACKET CLOSE (41)]
  '>----------------------------------------------------------------------------|': [PUNCT ORNAMENT (1), SYM ORNAMENT (1)]
  '>:(': [SYM ORNAMENT (1)]
  '>=': [SYM (1)]
  '>>': [PUNCT BRACKET CLOSE (48)]
  '>>>': [SYM ORNAMENT (1)]
  '?': [PUNCT FINAL (764)]
  '?!': [PUNCT FINAL (5)]
  '?!?': [PUNCT FINAL (2)]
  '?!?!?': [PUNCT FINAL (1)]
  '??': [PUNCT FINAL (15)]
  '???': [PUNCT FINAL (9)]
  '????': [PUNCT FINAL (1)]
  '?????': [PUNCT FINAL (3)]
  '??????': [PUNCT FINAL (1)]
  '???????????????': [PUNCT FINAL (1)]
  '@': [PREP (24)]
  '@Hatmanone': [N NOM SG PROPER (1)]
  '@Ryan': [N NOM SG PROPER (1)]
  '@W.a.b.b.y': [N NOM SG PROPER (1)]
  A:
    - a: [DET CENTRAL ART SG (44)]
    - A: [N NOM SG PROPER (7), N NOM SG (6)]
    - a: [NUM ITEM (1)]
  A&E: [N NOM SG PROPER (5)]
  A&K: [N NOM SG PROPER (1)]
  A'nandamu'rti: [N NOM SG PROPER (1)]
  A.: [N NOM SG PROPER (3)]
  A.M.:
    a.m.: [N NOM SG (1)]
  AA: [N NOM SG (6)]
  AAA: [N NOM SG PROPER (1)]
  ABB: [N NOM SG PROPER (1)]
  ABBY:
    Abby: [N NOM SG PROPER (1)]
  ABOVE:
    above: [PREP (1), A ABS, ADV]
  ABSOLUTELY:
    absolutely: [ADV (2)]
  ACCIDENT:
    accident: [N NOM SG (1)]
    Accident: [N NOM SG PROPER]
  ACIA: [N NOM SG PROPER (3)]
  AD: [N NOM SG (1)]
  ADA:
    ada: [N NOM SG (1)]
  ADDRESS:
    address: [N NOM SG (1), V IMP VFIN SVOO SVO, V INF SVOO SVO, V PRES -SG3 VFIN SVOO SVO]
  ADMISSION:
    admission: [N NOM SG (1)]
  ADSL:
    adsl: [N NOM SG (2)]
  AG:
    AG: [N NOM SG PROPER (1)]
    ag: [N NOM SG (1)]
  AIDS:
    aids: [N NOM SG (1)]
  AIR:
    Air: [N NOM SG PROPER (1)]
    air: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  AK: [N NOM SG PROPER (2), N NOM SG (1)]
  ALITO:
    Alito: [N NOM SG PROPER (1)]
  ALL:
    all: [DET QUANT (6), ADV (1), DET PRE QUANT]
  ALLOWANCE:
    Allowance: [N NOM SG PROPER (1)]
    allowance: [N NOM SG, V IMP VFIN SVOO SVO, V INF SVOO SVO, V PRES -SG3 VFIN SVOO SVO]
  ALONE:
    - alone: [ADV (1)]
    - Alone: [A ABS PROPER]
    - alone: [A ABS]
  ALONG:
    along: [ADV (1), PREP, PTCL]
  ALSO:
    also: [ADV (2)]
  ALWAYS:
    always: [ADV (5)]
  AM:
    a.m.: [N NOM SG (80)]
    be: [V PRES SG1 VFIN AUX (1)]
    Am: [N NOM SG PROPER]
  AMAZE:
    amaze: [V INF SVO (1), V IMP VFIN SVO, V PRES -SG3 VFIN SVO]
  AMAZING:
    amazing: [A ABS (3)]
    Amazing: [A ABS PROPER]
    amaze: [PCP1 SVO]
  AMAZINGLY:
    amazingly: [ADV (1)]
  AMERICANS:
    American: [N NOM PL PROPER (1)]
  AMERICAS:
    America: [N NOM PL PROPER (1)]
  AMES:
    Ames: [N NOM SG PROPER (1)]
  AMI: [N NOM SG PROPER (3)]
  AN:
    a: [DET CENTRAL ART SG (1)]
  AND:
    and: [CC (32)]
  ANSWERS:
    answer: [N NOM PL (1), V PRES SG3 VFIN SVO SV]
  ANTHONY:
    Anthony: [N NOM SG PROPER (1)]
  ANTONIO:
    Antonio: [N NOM SG PROPER (2)]
  ANY:
    any: [DET CENTRAL QUANT (2), ADV]
  ANYONE:
    anyone: [PRON INDEF SG (2)]
  ANYTHING:
    anything: [PRON INDEF SG (3)]
  ANYWAY:
    anyway: [INTERJ (1), ADV]
  AP: [N NOM SG (1)]
  API:
    api: [N NOM SG (1)]
  APPLICATIONS:
    application: [N NOM PL (1)]
  APPROVAL:
    approval: [N NOM SG (1)]
  APPROVE:
    approve: [V INF SVO SV (1), V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  AR: [N NOM SG (1)]
  ARCHIBALD:
    Archibald: [N NOM SG PROPER (6)]
  ARCHILOCHUS:
    Archilochus: [N NOM SG PROPER (1)]
  ARCO: [N NOM SG PROPER (1)]
  ARD: [N NOM SG PROPER (1)]
  ARE:
    be: [V PRES -SG3 VFIN AUX (4), V PRES -SG3 VFIN SV]
  AREA:
    area: [N NOM SG (1)]
    Area: [N NOM SG PROPER]
  AREA'S:
    area: [N NOM PL (1)]
  AROUND:
    around: [ADV (1), PREP, PTCL]
  ARVN: [N NOM SG PROPER (7)]
  ARe:
    be: [V PRES -SG3 VFIN AUX (1)]
  AS:
    as: [ADV (1), CS (1), PREP (1)]
  ASAP: [ADV (9)]
  ASIAN:
    Asian: [A ABS (1), A ABS PROPER, N NOM SG PROPER]
  ASK:
    ask: [V INF SVOO SVO SV (1), V PRES -SG3 VFIN SVOO SVO SV (1), V IMP VFIN SVOO SVO SV]
  ASSISTANCE:
    assistance: [N NOM SG (1)]
    Assistance: [N NOM SG PROPER]
  ASWERING:
    answer: [PCP1 SVO SV (1)]
  AT:
    at: [PREP (6), PREP CLAUSAL]
  AT&T: [N NOM SG PROPER (2)]
  ATE:
    eat: [V PAST VFIN SVO SV (1)]
    Ate: [N NOM SG PROPER]
  ATTENTION:
    attention: [N NOM SG (1)]
  AUBREY:
    Aubrey: [N NOM SG PROPER (1)]
  AUCTION:
    auction: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  AUD:
    aud: [N NOM PL (1)]
  AVOID:
    avoid: [V IMP VFIN SVO (1), V INF SVO, V PRES -SG3 VFIN SVO]
  AWAY:
    away: [ADV (3), N NOM SG, PTCL]
  AWESOME:
    awesome: [A ABS (1)]
  AWFUL:
    - awful: [A ABS (1)]
    - Awful: [A ABS PROPER]
    - awful: [ADV]
  AWOL:
    awol: [A ABS (2)]
  Aafia: [N NOM SG PROPER (10)]
  Aakrosh: [N NOM SG PROPER (1)]
  Aaron: [N NOM SG PROPER (1)]
  Abbotsford: [N NOM SG PROPER (1)]
  Abbudi: [N NOM SG PROPER (2)]
  Abby: [N NOM SG PROPER (7)]
  Abdel: [N NOM SG PROPER (4)]
  Abdul: [N NOM SG PROPER (6)]
  Abdullah: [N NOM SG PROPER (1)]
  Abramo@ENRON: [X ADDRESS (1)]
  Abramoff: [N NOM SG PROPER (2)]
  Absolutely:
    absolutely: [ADV (2)]
  Abu: [N NOM SG PROPER (2)]
  Abundance:
    abundance: [N NOM SG (1)]
  Abuse:
    abuse: [N NOM SG (1)]
  Abused:
    abuse: [PCP2 SVO (1)]
  Academy: [N NOM SG PROPER (2)]
  Accident: [N NOM SG PROPER (1)]
  Accomodating:
    accommodating: [A ABS PROPER (1)]
  Accord:
    Accord: [N NOM SG PROPER (3)]
    accord: [N NOM SG (3)]
  According:
    accord: [PCP1 SVOO SVO SV (1)]
  Account:
    account: [N NOM SG (2)]
  Accountabilities:
    accountability: [N NOM PL (1)]
  Ace: [N NOM SG PROPER (1)]
  Aceh: [N NOM SG PROPER (1)]
  Acer: [N NOM SG PROPER (1)]
  Acquisition: [N NOM SG PROPER (1)]
  Acriflaven: [N NOM SG PROPER (1)]
  Across:
    across: [PREP (1)]
  Acrylics:
    Acrylic: [N NOM PL PROPER (1)]
  Act:
    Act: [N NOM SG PROPER (5)]
    act: [N NOM SG (2), V IMP VFIN SVC/A SVO SV (1)]
  Action:
    Action: [N NOM SG PROPER (1)]
    action: [N NOM SG (1)]
  Actual:
    actual: [A ABS (1)]
  Acupuncture:
    acupuncture: [N NOM SG (2)]
  Adam: [N NOM SG PROPER (1)]
  Addition: [N NOM SG PROPER (1)]
  Additional:
    additional: [A ABS (1)]
  Adelphi: [N NOM SG PROPER (1)]
  Adhamiya: [N NOM SG PROPER (1)]
  Aditya: [N NOM SG PROPER (1)]
  Administration:
    administration: [N NOM SG (3)]
    Administration: [N NOM SG PROPER (2)]
  Administrative:
    administrative: [A ABS (3)]
  Administrator:
    administrator: [N NOM SG (2)]
  Admissions:
    admission: [N NOM PL (5)]
  Adnan: [N NOM SG PROPER (4)]
  Adolf: [N NOM SG PROPER (1)]
  Adopts:
    adopt: [V PRES SG3 VFIN SVO (1)]
  Adorama: [N NOM SG PROPER (1)]
  Adorn: [N NOM SG PROPER (1)]
  Adriana: [N NOM SG PROPER (2)]
  Advance:
    Advance: [N NOM SG PROPER (1)]
    advance: [N NOM SG (1)]
  Advanced: [A ABS PROPER (1)]
  Advice:
    advice: [N NOM SG (2)]
  Advisory: [A ABS PROPER (1)]
  Aerocom: [N NOM SG PROPER (3)]
  Aeron: [N NOM SG PROPER (2)]
  Aeronautics: [N NOM SG PROPER (1)]
  Aesthetics: [N NOM SG PROPER (1)]
  Affairs:
    affair: [N NOM PL (2)]
  Affirmative:
    affirmative: [A ABS (1)]
  Affordable: [A ABS PROPER (1)]
  Afghan: [A ABS (13)]
  Afghanistan: [N NOM SG PROPER (39)]
  Africa: [N NOM SG PROPER (7)]
  African: [A ABS (2), N NOM SG PROPER (1)]
  Afshari: [N NOM SG PROPER (3)]
  After:
    after: [PREP (2), CS (1)]
  Afternoon:
    afternoon: [N NOM SG (1)]
  Agel: [N NOM SG PROPER (8)]
  Agence: [N NOM SG PROPER (1)]
  Agencies:
    agency: [N NOM PL (1)]
  Agency: [N NOM SG PROPER (8)]
  Agents:
    Agent: [N NOM PL PROPER (1)]
  Ages:
    Age: [N NOM PL PROPER (2)]
  Agip: [N NOM SG PROPER (1)]
  Agra: [N NOM SG PROPER (5)]
  Agreement:
    agreement: [N NOM SG (25)]
  Agreements:
    agreement: [N NOM PL (1)]
  Ahmad: [N NOM SG PROPER (1)]
  Ahmadinejad: [N NOM SG PROPER (1)]
  Ahmed: [N NOM SG PROPER (11)]
  Aid: [N NOM SG PROPER (2)]
  Aids:
    aids: [N NOM SG (1)]
  Air:
    Air: [N NOM SG PROPER (12)]
    air: [N NOM SG (2)]
  Aircraft:
    aircraft: [N NOM SG (1)]
  Aires: [N NOM SG PROPER (8)]
  Ajay: [N NOM SG PROPER (1)]
  Akashi: [N NOM SG PROPER (1)]
  Akin: [N NOM SG PROPER (1)]
  Akin@ECT: [X ADDRESS (1)]
  Aksa: [N NOM SG PROPER (1)]
  Al: [N NOM SG PROPER (78)]
  Alabama: [N NOM SG PROPER (11)]
  Alain: [N NOM SG PROPER (1)]
  Alan: [N NOM SG PROPER (3)]
  Alaska: [N NOM SG PROPER (2)]
  Alaskan:
    alaskan: [A ABS (1)]
  Alastair: [N NOM SG PROPER (1)]
  Alatorre@ENRON: [X ADDRESS (1)]
  Albanian: [A ABS (1)]
  Albergo: [N NOM SG PROPER (1)]
  Alberta: [N NOM SG PROPER (1)]
  Alcala: [N NOM SG PROPER (1)]
  Aldo: [N NOM SG PROPER (2)]
  Alena: [N NOM SG PROPER (1)]
  Alex: [N NOM SG PROPER (1)]
  Alexander: [N NOM SG PROPER (1)]
  Alexandria: [N NOM SG PROPER (3)]
  Alfaro: [N NOM SG PROPER (1)]
  Alford: [N NOM SG PROPER (1)]
  Algarve: [N NOM SG PROPER (1)]
  Algeria: [N NOM SG PROPER (2)]
  Algerians:
    Algerian: [N NOM PL PROPER (1)]
  Alhaznawi: [N NOM SG PROPER (1)]
  Ali: [N NOM SG PROPER (3)]
  Alibek: [N NOM SG PROPER (3)]
  Alito: [N NOM SG PROPER (6)]
  All:
    all: [DET QUANT (9)]
  Allah: [N NOM SG PROPER (1)]
  Allard: [N NOM SG PROPER (1)]
  Allawi: [N NOM SG PROPER (6)]
  Allen: [N NOM SG PROPER (1)]
  Alliance: [N NOM SG PROPER (7)]
  Allowance: [N NOM SG PROPER (4)]
  Alma:
    AlmaMartinez@ENRON: [N NOM SG PROPER (1)]
  Almanac: [N NOM SG PROPER (1)]
  Alpha: [N NOM SG PROPER (1)]
  Alpharetta: [N NOM SG PROPER (1)]
  Also:
    also: [ADV (5)]
  Alta: [N NOM SG PROPER (1)]
  Although:
    although: [CS (1)]
  Alto: [N NOM SG PROPER (3)]
  Am: [N NOM SG PROPER (1)]
  Amanda: [N NOM SG PROPER (1)]
  Amazing:
    amazing: [A ABS (2)]
  Amelia: [N NOM SG PROPER (2)]
  Amendment:
    amendment: [N NOM SG (3)]
  Amendments:
    amendment: [N NOM PL (1)]
  America: [N NOM SG PROPER (30)]
  American: [A ABS (62), A ABS PROPER (5), N NOM SG PROPER (3)]
  Americans:
    American: [N NOM PL PROPER (44)]
  Americas:
    America: [N NOM PL PROPER (1)]
  Amerithrax: [N NOM SG PROPER (2)]
  Ames: [N NOM SG PROPER (8)]
  Amiriya: [N NOM SG PROPER (1)]
  Amman: [N NOM SG PROPER (1)]
  Amnesty: [N NOM SG PROPER (2)]
  Amore: [N NOM SG PROPER (1)]
  Amount:
    amount: [N NOM SG (45)]
    Amount: [N NOM SG PROPER (1)]
  Amrullah: [N NOM SG PROPER (2)]
  Amsterdam: [N NOM SG PROPER (3)]
  Amy: [N NOM SG PROPER (2)]
  An:
    a: [DET CENTRAL ART SG (3)]
  Ana: [N NOM SG PROPER (4)]
  Analysis: [N NOM SG PROPER (1)]
  Analyst:
    analyst: [N NOM SG (9)]
  Analysts:
    analyst: [N NOM PL (4)]
  Anbar: [N NOM SG PROPER (3)]
  And:
    and: [CC (10)]
  Andaman: [N NOM SG PROPER (21)]
  Andamans:
    Andaman: [N NOM PL PROPER (4)]
  Anderson: [N NOM SG PROPER (3)]
  Andorra: [N NOM SG PROPER (1)]
  Andre: [N NOM SG PROPER (2)]
  Andrea: [N NOM SG PROPER (1)]
  Andreas: [N NOM SG PROPER (1)]
  Andrew: [N NOM SG PROPER (4)]
  Andy: [N NOM SG PROPER (1)]
  Angela: [N NOM SG PROPER (1)]
  Angeles: [N NOM SG PROPER (3)]
  Angels:
    angel: [N NOM PL (1)]
  Angie: [N NOM SG PROPER (2)]
  Ani: [N NOM SG PROPER (1)]
  Animal: [N NOM SG PROPER (1)]
  Animals:
    animal: [N NOM PL (1)]
  Ann: [N NOM SG PROPER (1)]
  Anna: [N NOM SG PROPER (2)]
  Anne: [N NOM SG PROPER (5)]
  Annesley: [N NOM SG PROPER (1)]
  Annex:
    annex: [N NOM SG (2)]
  Announce:
    announce: [V IMP VFIN SVO (1)]
  Annual:
    annual: [A ABS (1)]
  Another:
    another: [DET CENTRAL SG (1)]
  Ansems: [N NOM SG PROPER (1)]
  Answer:
    answer: [N NOM SG (1)]
  Answered:
    answer: [PCP2 SVO SV (1)]
  Anthony: [N NOM SG PROPER (3)]
  Anthrax: [N NOM SG PROPER (1)]
  Anti-Fraud: [N NOM SG PROPER (1)]
  Anti-Israeli:
    anti-Israeli: [A ABS (1)]
  Antichrist: [N NOM SG PROPER (2)]
  Antipasto:
    antipasto: [N NOM SG (1)]
  Antique:
    antique: [A ABS (1)]
  Anton: [N NOM SG PROPER (1)]
  Antonio: [N NOM SG PROPER (9)]
  Anwar: [N NOM SG PROPER (2)]
  Any:
    any: [DET CENTRAL QUANT (1)]
  Anyone:
    anyone: [PRON INDEF SG (1)]
  Apache: [N NOM SG PROPER (1)]
  Apart:
    apart: [ADV (1)]
  Apartments:
    Apartment: [N NOM PL PROPER (2)]
    apartment: [N NOM PL (1)]
  Aplocheilus: [N NOM SG PROPER (1)]
  Apollo: [N NOM SG PROPER (1)]
  Apostle: [N NOM SG PROPER (1)]
  Appeals:
    appeal: [N NOM PL (1)]
  Appel: [N NOM SG PROPER (1)]
  Apple: [N NOM SG PROPER (4)]
  Application:
    application: [N NOM SG (6)]
  Applications:
    application: [N NOM PL (1)]
  Appraisal: [N NOM SG PROPER (1)]
  Appropriations: [N NOM SG PROPER (4)]
  Approval:
    approval: [N NOM SG (2)]
  Approvals:
    approval: [N NOM PL (1)]
  Approved:
    approve: [PCP2 SVO SV (1)]
    approved: [N NOM SG (1)]
  Approximate:
    approximate: [A ABS (2)]
  Apr: [N NOM SG PROPER (2)]
  April: [N NOM SG PROPER (46)]
  Aquarium: [N NOM SG PROPER (1)]
  Aquarius: [N NOM SG PROPER (2)]
  Arab: [A ABS (23)]
  Arabia: [N NOM SG PROPER (9)]
  Arabian: [A ABS (1), A ABS PROPER (1)]
  Arabic: [N NOM SG PROPER (3)]
  Arabiya: [N NOM SG PROPER (1)]
  Arabs:
    Arab: [N NOM PL PROPER (2)]
  Arafat: [N NOM SG PROPER (3)]
  Arakan:
    arakan: [A ABS (2)]
    Arakan: [A ABS PROPER (1), N NOM SG PROPER (1)]
  Araujo: [N NOM SG PROPER (1)]
  Arbitration: [N NOM SG PROPER (2)]
  Arby: [N NOM SG PROPER (1)]
  Archibald: [N NOM SG PROPER (12)]
  Arco: [N NOM SG PROPER (1)]
  Arctic:
    Arctic: [N NOM SG PROPER (4), A ABS PROPER (3)]
    arctic: [A ABS (1)]
  Are:
    be: [V PRES -SG3 VFIN AUX (2)]
  Area:
    Area: [N NOM SG PROPER (3)]
    area: [N NOM SG (1)]
  Argentina: [N NOM SG PROPER (8)]
  Argentine: [N NOM SG PROPER (1)]
  Ariel: [N NOM SG PROPER (2)]
  Aries: [N NOM SG PROPER (2)]
  Arizona: [N NOM SG PROPER (1)]
  Arkansas: [N NOM SG PROPER (1)]
  Arm: [N NOM SG PROPER (1)]
  Armada: [N NOM SG PROPER (1)]
  Armaments:
    armament: [N NOM PL (1)]
  Armatho: [N NOM SG PROPER (2)]
  Armed:
    armed: [A ABS (1)]
  Armogida: [N NOM SG PROPER (1)]
  Arms:
    arm: [N NOM PL (1)]
  Army:
    Army: [N NOM SG PROPER (7)]
    army: [N NOM SG (1)]
  Arnold: [N NOM SG PROPER (1)]
  Arp: [N NOM SG PROPER (1)]
  Arrangements:
    arrangement: [N NOM PL (1)]
  Arrival:
    arrival: [N NOM SG (1)]
  Arrv.:
    arrv.: [V INF SVO SV (2)]
  Art: [N NOM SG PROPER (2)]
  Arthur: [N NOM SG PROPER (1)]
  Article:
    article: [N NOM SG (2)]
  Arts:
    Art: [N NOM PL PROPER (2)]
    art: [N NOM PL (1)]
  Arya: [N NOM SG PROPER (1)]
  Aryan: [A ABS (1), A ABS PROPER (1)]
  As:
    as: [PREP (3), CS (2)]
  Asansol: [N NOM SG PROPER (2)]
  Asbestos:
    asbestos: [N NOM SG (1)]
  Ashcroft: [N NOM SG PROPER (2)]
  Asher: [N NOM SG PROPER (1)]
  Ashfaq: [N NOM SG PROPER (1)]
  Ashraf: [N NOM SG PROPER (1)]
  Asi: [N NOM SG PROPER (1)]
  Asia: [N NOM SG PROPER (12)]
  Asian: [A ABS (6)]
  Asiaweek: [N NOM SG PROPER (1)]
  Ask:
    ask: [V IMP VFIN SVOO SVO SV (1)]
  Asked:
    ask: [V PAST VFIN SVOO SVO SV (1)]
  Ass't.:
    ass't.: [N NOM SG (1)]
  Assad: [N NOM SG PROPER (1)]
  Assam: [N NOM SG PROPER (1)]
  Assassinate:
    assassinate: [V INF SVO (1)]
  Assembly: [N NOM SG PROPER (3)]
  Assessment: [N NOM SG PROPER (1)]
  Asset:
    asset: [N NOM SG (1)]
  Assh@%$e:
    asshole: [N NOM SG (1)]
  Assistance: [N NOM SG PROPER (1)]
  Assistant:
    assistant: [N NOM SG (2)]
    Assistant: [N NOM SG PROPER (1)]
  Associate:
    associate: [N NOM SG (5)]
    Associate: [N NOM SG PROPER (1)]
  Associated: [A ABS PROPER (1)]
  Associates:
    associate: [N NOM PL (3)]
  Association: [N NOM SG PROPER (2)]
  Assurance: [N NOM SG PROPER (1)]
  Aster: [N NOM SG PROPER (3)]
  Astr: [N NOM SG PROPER (1)]
  Astronomy:
    astronomy: [N NOM SG (1)]
  Asus: [N NOM SG PROPER (1)]
  At:
    at: [PREP (7)]
  Atahualpa: [N NOM SG PROPER (1)]
  Atal: [N NOM SG PROPER (1)]
  Atef: [N NOM SG PROPER (2)]
  Atithi: [N NOM SG PROPER (1)]
  Atlanta: [N NOM SG PROPER (8)]
  Atlantic: [N NOM SG PROPER (2), A ABS PROPER (1)]
  Atomic: [A ABS PROPER (3)]
  Atta: [N NOM SG PROPER (5)]
  Attachment:
    attachment: [N NOM SG (4)]
  Attitudes:
    Attitude: [N NOM PL PROPER (1)]
  Attorney:
    Attorney: [N NOM SG PROPER (3)]
    attorney: [N NOM SG (2)]
  Auckland: [N NOM SG PROPER (1)]
  Audit:
    audit: [N NOM SG (5)]
  Aug.: [N NOM SG PROPER (1)]
  August: [N NOM SG PROPER (23)]
  Augustine: [N NOM SG PROPER (1)]
  Aunt:
    aunt: [N NOM SG (1)]
  Austin: [N NOM SG PROPER (7)]
  Australasian: [N NOM SG PROPER (1)]
  Australia: [N NOM SG PROPER (9)]
  Australian: [A ABS (1)]
  Austria: [N NOM SG PROPER (3)]
  Authority:
    Authority: [N NOM SG PROPER (2)]
    authority: [N NOM SG (1)]
  Auto: [N NOM SG PROPER (4)]
  Automotive: [N NOM SG PROPER (1)]
  Automotives: [N NOM SG PROPER (1)]
  Autos:
    Auto: [N NOM PL PROPER (3)]
  Autumn: [N NOM SG PROPER (2)]
  Ave: [N NOM SG PROPER (4)]
  Avenue: [N NOM SG PROPER (2)]
  Average:
    average: [A ABS (6)]
  Aviation: [N NOM SG PROPER (1)]
  Awaiting:
    await: [PCP1 SVO (1)]
  Award: [N NOM SG PROPER (1)]
  Awards:
    award: [N NOM PL (2)]
  Awesome:
    awesome: [A ABS (2)]
  Awsat: [N NOM SG PROPER (1)]
  Ay:
    ay: [INTERJ (1)]
  Ayad: [N NOM SG PROPER (1)]
  Ayatollah: [N NOM SG PROPER (3)]
  Ayman: [N NOM SG PROPER (6)]
  Azerbaijan: [N NOM SG PROPER (1)]
  Aziz: [N NOM SG PROPER (1)]
  Aztec: [N NOM SG PROPER (1)]
  Azzam: [N NOM SG PROPER (1)]
  Azzaman: [N NOM SG PROPER (1)]
  B:
    B: [N NOM SG PROPER (10), N NOM SG (5), A ABS (4)]
    b: [NUM ITEM (1)]
  B&B:
    b&b: [N NOM SG (2)]
    B&B: [N NOM SG PROPER (1)]
  B.: [N NOM SG PROPER (1)]
  BA: [N NOM SG PROPER (1)]
  BABA:
    baba: [N NOM SG (2)]
    Baba: [N NOM SG PROPER (1)]
  BAC:
    bac: [N NOM SG (1)]
  BACK:
    back: [ADV (1), A ABS, N NOM SG, PTCL, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BAD:
    - bad: [A ABS (3)]
    - Bad: [A ABS PROPER]
    - bad: [ADV, N NOM SG]
  BALLET:
    ballet: [N NOM SG (1)]
  BALLROOM:
    ballroom: [N NOM SG (1)]
  BASIC:
    Basic: [A ABS PROPER (1)]
  BATCH:
    batch: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  BAY:
    Bay: [N NOM SG PROPER (1)]
    bay: [A ABS, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BBC: [N NOM SG PROPER (2)]
  BBQ:
    bbq: [N NOM SG (4)]
  BC: [N NOM SG PROPER (5), N NOM SG (1)]
  BE:
    be: [V INF AUX (2), V INF SV (2), V IMP VFIN AUX]
  BECAUSE:
    because: [CS (3), PREP]
  BEEN:
    be: [PCP2 AUX (1), PCP2 SV]
  BEFORE:
    before: [ADV (1), CS, PREP]
  BEING:
    be: [PCP1 AUX (1), PCP1 SV]
    being: [N NOM SG]
  BEN:
    Ben: [N NOM SG PROPER (1)]
    ben: [N NOM SG]
  BENEFIT:
    - benefit: [N NOM SG (1)]
    - Benefit: [N NOM SG PROPER]
    - benefit: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BEST:
    good: [A SUP (10)]
    Best: [N NOM SG PROPER]
    best: [N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
    well: [ADV SUP]
  BEWARE:
    beware: [V IMP VFIN SVO SV (1), V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BIG:
    - big: [A ABS (3)]
    - Big: [A ABS PROPER (1)]
    - big: [ADV]
  BILL:
    - bill: [N NOM SG (1)]
    - Bill: [N NOM SG PROPER]
    - bill: [V IMP VFIN SVOO SVO, V INF SVOO SVO, V PRES -SG3 VFIN SVOO SVO]
  BJ: [N NOM SG PROPER (2)]
  BK: [N NOM SG PROPER (1)]
  BLAST:
    blast: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BMW: [N NOM SG PROPER (2)]
  BNA: [N NOM SG PROPER (3)]
  BONES:
    - bone: [N NOM PL (1)]
    - Bones: [N NOM SG PROPER]
    - bone: [V PRES SG3 VFIN SVO SV]
  BOTH:
    both: [DET QUANT (1), ADV, CC, DET PRE QUANT]
  BOTHER:
    bother: [V IMP VFIN SVO SV (1), N NOM SG, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BOTHERED:
    bother: [PCP2 SVO SV (1), V PAST VFIN SVO SV]
    bothered: [A ABS]
  BOWL:
    Bowl: [N NOM SG PROPER (1)]
    bowl: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BOX:
    Box: [N NOM SG PROPER (3)]
    box: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BP: [N NOM SG PROPER (2)]
  BRADLEY:
    Bradley: [N NOM SG PROPER (1)]
    bradley: [N NOM SG PROPER]
  BRAWLER:
    Brawler: [N NOM SG PROPER (1)]
    brawler: [N NOM SG]
  BRETT:
    Brett: [N NOM SG PROPER (1)]
  BRIDGET:
    Bridget: [N NOM SG PROPER (2)]
  BRING:
    bring: [V INF SVOO SVO SV (1), V IMP VFIN SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  BRINGING:
    bring: [PCP1 SVOO SVO SV (1)]
    bringing: [N NOM SG]
  BRINGS:
    bring: [V PRES SG3 VFIN SVOO SVO SV (1)]
  BROKERS:
    broker: [N NOM PL (1), V PRES SG3 VFIN SVO SV]
  BROUGHT:
    bring: [V PAST VFIN SVOO SVO SV (1), PCP2 SVOO SVO SV]
  BS:
    bs: [N NOM SG (3)]
    BS: [N NOM SG PROPER (1)]
  BT: [N NOM SG PROPER (1)]
  BTA: [N NOM SG PROPER (5)]
  BTW:
    btw: [ADV (1)]
  BU: [N NOM SG PROPER (1)]
  BUFFALO:
    Buffalo: [N NOM SG PROPER (1)]
    buffalo: [N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  BUNCH:
    bunch: [N NOM SG (2), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  BURGER:
    burger: [N NOM SG (1)]
    Burger: [N NOM SG PROPER]
  BURNT:
    burnt: [A ABS (1)]
    burn: [PCP2 SVO SV, V PAST VFIN SVO SV]
  BUSH:
    Bush: [N NOM SG PROPER (2)]
    bush: [A ABS, N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  BUT:
    but: [CC (9), ADV, PREP]
  BW: [N NOM SG PROPER (1)]
  BY:
    by: [PREP (1), ADV, PREP CLAUSAL, PTCL]
  Ba'athist: [N NOM SG PROPER (3)]
  Ba'athists:
    Ba'athist: [N NOM PL PROPER (4)]
  Baath: [N NOM SG PROPER (3)]
  Baathist: [A ABS (1), N NOM SG PROPER (1)]
  Baathists:
    Baathist: [N NOM PL PROPER (2)]
  Baba: [N NOM SG PROPER (2)]
  Babalon: [N NOM SG PROPER (1)]
  Babies:
    Baby: [N NOM PL PROPER (1)]
  Babylon: [N NOM SG PROPER (1)]
  Back:
    back: [ADV (1)]
  BackWeb: [N NOM SG PROPER (3)]
  Bacon: [N NOM SG PROPER (1)]
  Bad:
    Bad: [A ABS PROPER (2)]
    bad: [A ABS (2)]
  Badr: [N NOM SG PROPER (1)]
  Baffin: [N NOM SG PROPER (3)]
  Bagh: [N NOM SG PROPER (1)]
  Baghdad: [N NOM SG PROPER (11)]
  Baghdadis:
    Baghdadi: [N NOM PL PROPER (1)]
  Bahamas: [N NOM SG PROPER (1)]
  Bailey: [N NOM SG PROPER (3)]
  Baja:
    baja: [N NOM SG (1)]
  Balance:
    Balance: [N NOM SG PROPER (2)]
    balance: [N NOM SG (2)]
  Balances:
    balance: [N NOM PL (4)]
  Balard: [N NOM SG PROPER (1)]
  Balasingham: [N NOM SG PROPER (2)]
  Balazick: [N NOM SG PROPER (1)]
  Bali: [N NOM SG PROPER (1)]
  Ball:
    ball: [N NOM SG (3)]
    Ball: [N NOM SG PROPER (2)]
  Ballerina:
    ballerina: [N NOM SG (1)]
  Ballroom:
    ballroom: [N NOM SG (1)]
  Balochi:
    balochi: [A ABS (2)]
  Balochistan: [N NOM SG PROPER (2)]
  Baltimore: [N NOM SG PROPER (2)]
  Baluchistan: [N NOM SG PROPER (4)]
  Ban: [N NOM SG PROPER (1)]
  Banczak: [N NOM SG PROPER (1)]
  Band: [N NOM SG PROPER (1)]
  Bandar: [N NOM SG PROPER (1)]
  Bandera: [N NOM SG PROPER (1)]
  Bangladesh: [N NOM SG PROPER (6)]
  Bangladeshi: [A ABS (3)]
  Bangladeshis:
    Bangladeshi: [N NOM PL PROPER (1)]
  Bangs: [N NOM SG PROPER (6)]
  Bank: [N NOM SG PROPER (9)]
  Banner: [N NOM SG PROPER (1)]
  Barbara: [N NOM SG PROPER (4)]
  Barber:
    barber: [N NOM SG (1)]
  Barbour: [N NOM SG PROPER (1)]
  Barcelona: [N NOM SG PROPER (3)]
  Barclay: [N NOM SG PROPER (1)]
  Barclays: [N NOM SG PROPER (5)]
  Barese:
    barese: [N NOM SG (1)]
  Bargain:
    bargain: [V IMP VFIN SV (1)]
  Barno: [N NOM SG PROPER (3)]
  Barrett: [N NOM SG PROPER (3)]
  Barros: [N NOM SG PROPER (1)]
  Barry: [N NOM SG PROPER (1)]
  Bart: [N NOM SG PROPER (2)]
  Barton: [N NOM SG PROPER (1)]
  Bascom: [N NOM SG PROPER (1)]
  Base:
    base: [N NOM SG (5)]
  Bashers:
    basher: [N NOM PL (2)]
  Basic: [A ABS PROPER (2)]
  Basis:
    basis: [N NOM SG (1)]
  Batawi: [N NOM SG PROPER (2)]
  Bateman: [N NOM SG PROPER (1)]
  Baudelaire: [N NOM SG PROPER (2)]
  Bay: [N NOM SG PROPER (11)]
  Bazar: [N NOM SG PROPER (2)]
  Be:
    be: [V IMP VFIN AUX (1), V INF AUX (1), V INF SV (1)]
  Bea: [N NOM SG PROPER (1)]
  Beach: [N NOM SG PROPER (2)]
  Beachcrofts: [N NOM SG PROPER (1)]
  Beardies:
    Bearded: [N NOM PL PROPER (1)]
  Bearkadette: [N NOM SG PROPER (1)]
  Beast: [N NOM SG PROPER (2)]
  Beatle: [N NOM SG PROPER (1)]
  Beatles: [N NOM SG PROPER (16)]
  Beau: [N NOM SG PROPER (1)]
  Beautiful:
    beautiful: [A ABS (1)]
  Because:
    because: [CS (1)]
  Bechtel: [N NOM SG PROPER (2)]
  Bechtolsheim: [N NOM SG PROPER (1)]
  Becky: [N NOM SG PROPER (2)]
  Before:
    before: [CS (2)]
  Beginning:
    beginning: [N NOM SG (1)]
  Behari: [N NOM SG PROPER (1)]
  Behind:
    behind: [PREP (1)]
  Beijing: [N NOM SG PROPER (2)]
  Belarus: [N NOM SG PROPER (2)]
  Belgian: [A ABS (1)]
  Belgium: [N NOM SG PROPER (4)]
  Believe:
    believe: [V INF SVOC/A SVO SV (1)]
  Bella: [A ABS PROPER (1)]
  Bellevue: [N NOM SG PROPER (1)]
  Ben: [N NOM SG PROPER (15)]
  Bend: [N NOM SG PROPER (1)]
  Bender: [N NOM SG PROPER (1)]
  Benefit:
    Benefit: [N NOM SG PROPER (1)]
    benefit: [N NOM SG (1)]
  Benefits:
    benefit: [N NOM PL (1)]
  Bengal: [N NOM SG PROPER (3)]
  Benjamin: [N NOM SG PROPER (1)]
  Berkeley: [N NOM SG PROPER (2)]
  Berlin: [N NOM SG PROPER (2)]
  Bernard: [N NOM SG PROPER (3)]
  Berry: [N NOM SG PROPER (1)]
  Bertone@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Beschta: [N NOM SG PROPER (3)]
  Best:
    good: [A SUP (8)]
  Beth: [N NOM SG PROPER (2)]
  Bethesda: [N NOM SG PROPER (1)]
  Better:
    good: [A CMP (1)]
  Beutel: [N NOM SG PROPER (2)]
  Bexar: [N NOM SG PROPER (1)]
  Beyond:
    Beyond: [N NOM SG PROPER (5)]
    beyond: [PREP (1)]
  Bhatia: [N NOM SG PROPER (1)]
  Bhutan: [N NOM SG PROPER (3)]
  Bible: [N NOM SG PROPER (2)]
  Bien: [N NOM SG PROPER (1)]
  Bienvenue: [N NOM SG PROPER (3)]
  Big:
    Big: [A ABS PROPER (5)]
    big: [A ABS (2)]
  Bigger:
    big: [A CMP (1)]
  Bilboa: [N NOM SG PROPER (1)]
  Bilbray: [N NOM SG PROPER (1)]
  Bill: [N NOM SG PROPER (20)]
  Billy: [N NOM SG PROPER (2)]
  Bilmes: [N NOM SG PROPER (1)]
  Biloxi: [N NOM SG PROPER (3)]
  Bin: [N NOM SG PROPER (14)]
  Binalshibh: [N NOM SG PROPER (1)]
  Bio:
    bio: [N NOM SG (1)]
  Birds:
    bird: [N NOM PL (2)]
  Birla: [N NOM SG PROPER (1)]
  Birmingham: [N NOM SG PROPER (1)]
  Bishop: [N NOM SG PROPER (1)]
  Bistro: [N NOM SG PROPER (1)]
  Bitmap:
    bitmap: [N NOM SG (3)]
  Black:
    Black: [A ABS PROPER (1), N NOM SG PROPER (1)]
    black: [A ABS (1)]
  Blaine@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Blair: [N NOM SG PROPER (5)]
  Blakemore: [N NOM SG PROPER (1)]
  Blanco: [N NOM SG PROPER (2)]
  Blizzard: [N NOM SG PROPER (1)]
  Block:
    block: [N NOM SG (1)]
  Blocks:
    Block: [N NOM PL PROPER (1)]
  Blogshares: [N NOM SG PROPER (1)]
  Blood: [N NOM SG PROPER (1)]
  Bloody:
    bloody: [A ABS (1)]
  Bloom: [N NOM SG PROPER (2)]
  Blount: [N NOM SG PROPER (12)]
  Blowback:
    blowback: [N NOM SG (1)]
  Blue: [A ABS PROPER (8)]
  Blumenfeld: [N NOM SG PROPER (1)]
  Blvd: [N NOM SG PROPER (1)]
  Blvd.: [N NOM SG PROPER (1)]
  Board:
    board: [N NOM SG (4)]
    Board: [N NOM SG PROPER (2)]
  Boardroom:
    boardroom: [N NOM SG (1)]
  Boat: [N NOM SG PROPER (1)]
  Bob: [N NOM SG PROPER (14)]
  Bobby: [N NOM SG PROPER (7)]
  Bockius: [N NOM SG PROPER (1)]
  Bodhi: [N NOM SG PROPER (1)]
  Body:
    body: [N NOM SG (1)]
  Boi: [N NOM SG PROPER (2)]
  Boil:
    boil: [N NOM SG (1)]
  Bojinka: [N NOM SG PROPER (3)]
  Boleyn: [N NOM SG PROPER (1)]
  Bolivar: [A ABS (1)]
  Bolivia: [N NOM SG PROPER (2)]
  Bonafide: [N NOM SG PROPER (1)]
  Bonanza: [N NOM SG PROPER (1)]
  Bond:
    bond: [N NOM SG (2)]
  Bondad: [N NOM SG PROPER (8)]
  Bones: [N NOM SG PROPER (1)]
  Bonnard: [N NOM SG PROPER (1)]
  Bonus:
    bonus: [N NOM SG (1)]
  Book: [N NOM SG PROPER (2)]
  Booth: [N NOM SG PROPER (1)]
  Boothbay: [N NOM SG PROPER (1)]
  Borenstein: [N NOM SG PROPER (1)]
  Bosnia: [N NOM SG PROPER (4)]
  Bosnian:
    bosnian: [A ABS (2)]
  Boston: [N NOM SG PROPER (7)]
  Both:
    both: [DET QUANT (1)]
  Bothell: [N NOM SG PROPER (1)]
  Bought:
    buy: [PCP2 SVOO SVO SV (1)]
  Boulder: [N NOM SG PROPER (2)]
  Bourret: [N NOM SG PROPER (1)]
  Bout: [N NOM SG PROPER (4)]
  Bowen: [N NOM SG PROPER (2)]
  Bowes: [N NOM SG PROPER (1)]
  Bowtie: [N NOM SG PROPER (4)]
  Box:
    box: [N NOM SG (3)]
  Boy: [N NOM SG PROPER (2)]
  Boyles:
    Boyle: [N NOM PL PROPER (1)]
  Brad: [N NOM SG PROPER (2)]
  Bradford: [N NOM SG PROPER (1)]
  Bradley:
    Bradley: [N NOM SG PROPER (4)]
    bradley: [N NOM SG PROPER (1)]
  Brain: [N NOM SG PROPER (1)]
  Braman: [N NOM SG PROPER (1)]
  Bramen:
    Braman: [N NOM SG PROPER (1)]
  Branch:
    branch: [N NOM SG (4)]
  Brandee: [N NOM SG PROPER (2)]
  Brandeis: [N NOM SG PROPER (1)]
  Branford: [N NOM SG PROPER (1)]
  Branom: [N NOM SG PROPER (1)]
  Braque: [N NOM SG PROPER (1)]
  Brave:
    brave: [A ABS (1)]
  Brawler: [N NOM SG PROPER (1)]
  Brazil: [N NOM SG PROPER (10)]
  Brazilian: [A ABS (2)]
  Brazosport: [N NOM SG PROPER (1)]
  Break:
    break: [N NOM SG (1)]
  Breakfast:
    Breakfast: [N NOM SG PROPER (3)]
    breakfast: [N NOM SG (2)]
  Breakthrough:
    breakthrough: [N NOM SG (1)]
  Breeding:
    breeding: [N NOM SG (1)]
  Breeze: [N NOM SG PROPER (1)]
  Bremmer: [N NOM SG PROPER (1)]
  Brenda: [N NOM SG PROPER (1)]
  Brendan: [N NOM SG PROPER (1)]
  Brent: [N NOM SG PROPER (2)]
  Breslau: [N NOM SG PROPER (1)]
  Brewery: [N NOM SG PROPER (1)]
  Breyer: [N NOM SG PROPER (1)]
  Brian: [N NOM SG PROPER (6)]
  Brick: [N NOM SG PROPER (1)]
  Brickell: [N NOM SG PROPER (2)]
  Bridgeline: [N NOM SG PROPER (1)]
  Bridget: [N NOM SG PROPER (1)]
  Briefing:
    briefing: [N NOM SG (1)]
  Brigade: [N NOM SG PROPER (1)]
  Brigades:
    Brigade: [N NOM PL PROPER (1)]
  Briggs: [N NOM SG PROPER (3)]
  Bright: [A ABS PROPER (2)]
  Brin: [N NOM SG PROPER (1)]
  Bring:
    bring: [V IMP VFIN SVOO SVO SV (1)]
  Britain: [N NOM SG PROPER (4)]
  Britani: [N NOM SG PROPER (1)]
  British: [A ABS (7), A ABS PROPER (3)]
  Britney: [N NOM SG PROPER (1)]
  Brittany: [N NOM SG PROPER (1)]
  Broad: [N NOM SG PROPER (2)]
  Broadband: [N NOM SG PROPER (1)]
  Brokerage:
    brokerage: [N NOM SG (1)]
  Brooklyn: [N NOM SG PROPER (4)]
  Broome: [N NOM SG PROPER (1)]
  Brothers:
    Brother: [N NOM PL PROPER (1)]
  Brown: [N NOM SG PROPER (7)]
  Browncover:
    browncover: [N NOM SG (1)]
  Browns:
    brown: [N NOM PL (1)]
  Bruce: [N NOM SG PROPER (2)]
  Bruha: [N NOM SG PROPER (1)]
  Brumbley: [N NOM SG PROPER (1)]
  Bryant: [N NOM SG PROPER (1)]
  Btwn:
    between: [PREP (1)]
  Bu: [N NOM SG PROPER (2)]
  Buchanan: [N NOM SG PROPER (3)]
  Buck: [N NOM SG PROPER (2)]
  Buckingham: [N NOM SG PROPER (1)]
  Bud: [N NOM SG PROPER (2)]
  Buddakan: [N NOM SG PROPER (1)]
  Buddhism: [N NOM SG PROPER (1)]
  Buddhist: [N NOM SG PROPER (1)]
  Buenos: [N NOM SG PROPER (8)]
  Buffet: [N NOM SG PROPER (1)]
  Build:
    build: [V INF SVOO SVO SV (1)]
  Builders:
    Builder: [N NOM PL PROPER (1)]
    builder: [N NOM PL (1)]
  Building: [N NOM SG PROPER (1)]
  Builds:
    build: [V PRES SG3 VFIN SVOO SVO SV (1)]
  Buis: [N NOM SG PROPER (2)]
  Bulgaria: [N NOM SG PROPER (1)]
  Bumrungard: [N NOM SG PROPER (1)]
  Bumrungrad: [N NOM SG PROPER (1)]
  Bunnell: [N NOM SG PROPER (1)]
  Burckhardt: [N NOM SG PROPER (1)]
  Burger: [N NOM SG PROPER (1)]
  Burrito: [N NOM SG PROPER (1)]
  Burrows: [N NOM SG PROPER (1)]
  Bus:
    bus: [N NOM SG (1)]
  Bush: [N NOM SG PROPER (211)]
  Business:
    Business: [N NOM SG PROPER (7)]
    business: [N NOM SG (2)]
  But:
    but: [CC (5), PREP (1)]
  Butcher: [N NOM SG PROPER (3)]
  Buyer:
    buyer: [N NOM SG (2)]
  Buying:
    buying: [N NOM SG (1)]
  By:
    by: [PREP (4), ADV (1)]
  Byargeon: [N NOM SG PROPER (1)]
  Byron: [N NOM SG PROPER (1)]
  C: [N NOM SG PROPER (5), N NOM SG (2)]
  C&IC: [N NOM SG PROPER (1)]
  C.DTF:
    c.dtf: [N NOM SG (1)]
  C.V: [N NOM SG PROPER (1)]
  CA:
    CA: [N NOM SG PROPER (10)]
    ca: [N NOM SG (4)]
    can: [V AUXMOD VFIN AUX (3)]
  CAEM: [N NOM SG PROPER (2)]
  CAJUNISH:
    cajunish: [A ABS (1)]
  CAME:
    come: [V PAST VFIN SVC/A SV (3)]
  CAMERA:
    camera: [N NOM SG (1)]
  CAN:
    - can: [V AUXMOD VFIN AUX (3)]
    - Can: [N NOM SG PROPER]
    - can: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CANADA:
    Canada: [N NOM SG PROPER (1)]
  CARE:
    - care: [V PRES -SG3 VFIN SVO SV (1)]
    - Care: [N NOM SG PROPER]
    - care: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV]
  CAROLINA:
    Carolina: [N NOM SG PROPER (1)]
  CARREAU:
    Carreau: [N NOM SG PROPER (1)]
  CASH:
    - cash: [N NOM SG (2)]
    - Cash: [N NOM SG PROPER]
    - cash: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  CBD: [N NOM SG PROPER (1)]
  CBS: [N NOM SG PROPER (1)]
  CD: [N NOM SG PROPER (2), N NOM SG (1)]
  CDEC: [N NOM SG PROPER (5)]
  CDG: [N NOM SG PROPER (1)]
  CDT: [N NOM SG PROPER (1)]
  CEC:
    cec: [N NOM SG (1)]
  CEM: [N NOM SG PROPER (1)]
  CENTER:
    Center: [N NOM SG PROPER (1), A ABS PROPER]
    center: [A ABS, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CEO:
    ceo: [N NOM SG (8)]
  CEV: [N NOM SG PROPER (1)]
  CFC:
    cfc: [N NOM SG (1)]
  CFTC: [N NOM SG PROPER (1)]
  CHANGE:
    - change: [V IMP VFIN SVO SV (1), V INF SVO SV (1)]
    - Change: [N NOM SG PROPER]
    - change: [N NOM SG, V PRES -SG3 VFIN SVO SV]
  CHEF:
    chef: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CHERNOBYL:
    Chernobyl: [N NOM SG PROPER (2)]
  CHESS:
    chess: [N NOM SG (2)]
  CHICK:
    chick: [N NOM SG (2)]
    Chick: [N NOM SG PROPER]
  CHILD:
    child: [N NOM SG (1)]
  CHILL:
    chill: [V IMP VFIN SVO SV (1), A ABS, N NOM SG, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CHINESE:
    Chinese: [A ABS (1), A ABS PROPER, N NOM SG PROPER]
  CHRIS:
    Chris: [N NOM SG PROPER (1)]
  CHRISTIAN:
    Christian: [A ABS (1), A ABS PROPER, N NOM SG PROPER]
    christian: [A ABS]
  CHS: [N NOM SG PROPER (2)]
  CHURCH:
    - church: [N NOM SG (1)]
    - Church: [N NOM SG PROPER]
    - church: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  CIA: [N NOM SG PROPER (27)]
  CIAC:
    ciac: [N NOM SG (4)]
  CIC: [N NOM SG PROPER (1)]
  CISCO:
    Cisco: [N NOM SG PROPER (1)]
    cisco: [N NOM SG]
  CITY:
    City: [N NOM SG PROPER (1)]
    city: [N NOM SG]
  CLASS:
    Class: [N NOM SG PROPER (2)]
    class: [N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  CLEAN:
    - clean: [A ABS (1)]
    - Clean: [A ABS PROPER]
    - clean: [ADV, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CLEMENT:
    Clement: [N NOM SG PROPER (1)]
    clement: [A ABS]
  CLH: [N NOM SG PROPER (1)]
  CLOSING:
    close: [PCP1 SVO SV (1)]
    Closing: [A ABS PROPER]
    closing: [A ABS, N NOM SG]
  CLUSTER:
    cluster: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CNN: [N NOM SG PROPER (1)]
  CO: [N NOM SG PROPER (2)]
  COALITION:
    Coalition: [N NOM SG PROPER (1)]
    coalition: [N NOM SG]
  COB:
    cob: [N NOM SG (1)]
  COFFEE:
    coffee: [N NOM SG (1)]
  COMCAST:
    Comcast: [N NOM SG PROPER (1)]
  COME:
    come: [V PRES -SG3 VFIN SVC/A SV (1), N NOM SG, PCP2 SVC/A SV, V IMP VFIN SVC/A SV, V INF SVC/A SV]
  COMES:
    come: [V PRES SG3 VFIN SVC/A SV (2), N NOM PL]
  COMM:
    comm: [N NOM SG (1)]
  COMPANY:
    - company: [N NOM SG (3)]
    - Company: [N NOM SG PROPER]
    - company: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  COMp:
    comp: [N NOM SG (1)]
  CONFIDENTIAL:
    confidential: [A ABS (1)]
    Confidential: [A ABS PROPER]
  CONFIDENTIALITY:
    confidentiality: [N NOM SG (1)]
  CONFIRMIT: [N NOM SG PROPER (1)]
  CONGRATULATIONS:
    congratulation: [N NOM PL (1)]
    congratulations: [N NOM PL]
  CONTACT:
    contact: [V IMP VFIN SVO (1), N NOM SG, V INF SVO, V PRES -SG3 VFIN SVO]
  CONVENIENT:
    convenient: [A ABS (1)]
    Convenient: [A ABS PROPER]
  CORRECT:
    - correct: [A ABS (2)]
    - Correct: [A ABS PROPER]
    - correct: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  COST:
    cost: [N NOM SG (1), PCP2 SVOO SVO SV, V IMP VFIN SVOO SVO SV, V INF SVOO SVO SV, V PAST VFIN SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  COSTS:
    cost: [N NOM PL (1), V PRES SG3 VFIN SVOO SVO SV]
  COULD:
    could: [V AUXMOD VFIN AUX (1)]
  COUPLE:
    couple: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  COURT:
    - court: [N NOM SG (1)]
    - Court: [N NOM SG PROPER]
    - court: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  COwpland: [N NOM SG PROPER (1)]
  CP:
    cp: [N NOM SG (3)]
  CPA: [N NOM SG (1)]
  CPCG: [N NOM SG PROPER (1)]
  CPI:
    cpi: [N NOM SG (2)]
  CPIM:
    cpim: [N NOM SG (1)]
  CPUC: [N NOM SG PROPER (3)]
  CRACKDOWN:
    crackdown: [N NOM SG (1)]
  CRRA: [N NOM SG PROPER (4)]
  CRUEL:
    cruel: [A ABS (1)]
    Cruel: [A ABS PROPER]
  CRY:
    cry: [V INF SVO SV (1), N NOM SG, V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  CSA:
    csa: [N NOM SG (1)]
  CSIS: [N NOM SG PROPER (2)]
  CST: [N NOM SG PROPER (4)]
  CT: [N NOM SG (1)]
  CUISINE:
    cuisine: [N NOM SG (1)]
  CURSE:
    curse: [N NOM SG (4), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  CURSED:
    - curse: [PCP2 SVO SV (1)]
    - Cursed: [A ABS PROPER]
    - curse: [V PAST VFIN SVO SV]
    - cursed: [A ABS]
  CVTS: [N NOM SG PROPER (1)]
  Cabalah:
    cabalah: [N NOM SG (1)]
  Cafe:
    Cafe: [N NOM SG PROPER (6)]
    cafe: [N NOM SG (1)]
  Caffe: [N NOM SG PROPER (1)]
  Cage:
    cage: [N NOM SG (2)]
  Cairo: [N NOM SG PROPER (1)]
  Cake:
    cake: [N NOM SG (1)]
  Cakes:
    cake: [N NOM PL (1)]
  Cal: [N NOM SG PROPER (2)]
  Calaria: [N NOM SG PROPER (1)]
  Calculater:
    calculater: [N NOM SG (1)]
  Calculation:
    calculation: [N NOM SG (4)]
  Calcutta: [N NOM SG PROPER (2)]
  Calgary: [N NOM SG PROPER (4)]
  Calif: [N NOM SG PROPER (1)]
  California: [N NOM SG PROPER (21)]
  Californian: [N NOM SG PROPER (1)]
  Californians:
    Californian: [N NOM PL PROPER (2)]
  Call:
    call: [N NOM SG (3), V IMP VFIN SVOC/A SVOO SVO SV (2)]
  Callon: [N NOM SG PROPER (1)]
  Callum: [N NOM SG PROPER (1)]
  Cambodia: [N NOM SG PROPER (5)]
  Camera:
    camera: [N NOM SG (1)]
  Camille: [N NOM SG PROPER (1)]
  Camp: [N NOM SG PROPER (3)]
  Campaign:
    campaign: [N NOM SG (1)]
  Campbell: [N NOM SG PROPER (1)]
  Campenni: [N NOM SG PROPER (2)]
  Campus:
    campus: [N NOM SG (1)]
  Can:
    can: [V AUXMOD VFIN AUX (5)]
    Can: [N NOM SG PROPER (1)]
  Canada: [N NOM SG PROPER (32)]
  Canadian: [A ABS (11), A ABS PROPER (4), N NOM SG PROPER (1)]
  Canal: [N NOM SG PROPER (2)]
  Cancer: [N NOM SG PROPER (1)]
  Canever: [N NOM SG PROPER (1)]
  Canibal:
    Cannibal: [N NOM SG PROPER (1)]
  Cannes: [N NOM SG PROPER (1)]
  Cannistaro: [N NOM SG PROPER (1)]
  Canon: [N NOM SG PROPER (1)]
  Canyon: [N NOM SG PROPER (1)]
  Cape:
    cape: [N NOM SG (1)]
  Capital: [N NOM SG PROPER (1)]
  Capitalize:
    capitalize: [V IMP VFIN SVO SV (1)]
  Capitol: [N NOM SG PROPER (2)]
  Cappelletto: [N NOM SG PROPER (1)]
  Capricorn: [N NOM SG PROPER (2)]
  Car:
    car: [N NOM SG (1)]
  Caracas: [N NOM SG PROPER (1)]
  Card: [N NOM SG PROPER (1)]
  Care:
    Care: [N NOM SG PROPER (3)]
    care: [N NOM SG (2)]
  Careful:
    careful: [A ABS (1)]
  Cargill: [N NOM SG PROPER (19)]
  Caribbean:
    Caribbean: [N NOM SG PROPER (6), A ABS PROPER (1)]
    caribbean: [A ABS (1)]
  Carl: [N NOM SG PROPER (2)]
  Carlos:
    Carlos: [N NOM SG PROPER (2)]
    Carlo: [N NOM PL PROPER (1)]
  Carnegie: [N NOM SG PROPER (4)]
  Carnival: [N NOM SG PROPER (5)]
  Carol: [N NOM SG PROPER (23)]
  Carolina: [N NOM SG PROPER (6)]
  Caroline: [N NOM SG PROPER (2)]
  Carribbean: [N NOM SG PROPER (2)]
  Carried:
    carry: [PCP2 SVO SV (1)]
  Carriles: [N NOM SG PROPER (1)]
  Cars:
    Car: [N NOM PL PROPER (1)]
  Carter: [N NOM SG PROPER (2)]
  Carytown: [N NOM SG PROPER (1)]
  Case:
    case: [N NOM SG (1)]
  Cash: [N NOM SG PROPER (2)]
  Cashion: [N NOM SG PROPER (1)]
  Caspian: [N NOM SG PROPER (1)]
  Cass: [N NOM SG PROPER (2)]
  Castagnola@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Castano@EES: [X ADDRESS (1)]
  Castling:
    castling: [N NOM SG (1)]
  Casualty: [N NOM SG PROPER (1)]
  Cat:
    cat: [N NOM SG (2)]
  Catch:
    catch: [N NOM SG (1)]
  Cate: [N NOM SG PROPER (1)]
  Catherine: [N NOM SG PROPER (1)]
  Catholics:
    Catholic: [N NOM PL PROPER (1)]
  Cathy: [N NOM SG PROPER (1)]
  Cats:
    cat: [N NOM PL (2)]
  Caucasian: [A ABS (1)]
  Caucasians:
    Caucasian: [N NOM PL PROPER (1)]
  Caucus: [N NOM SG PROPER (1)]
  Causey: [N NOM SG PROPER (1)]
  Cavern: [N NOM SG PROPER (2)]
  Cay: [N NOM SG PROPER (2)]
  Cayman: [N NOM SG PROPER (1)]
  Cayuga: [N NOM SG PROPER (1)]
  Cedar: [N NOM SG PROPER (1)]
  Cell:
    cell: [N NOM SG (7)]
  Celsius: [N NOM SG PROPER (1)]
  Centennial: [N NOM SG PROPER (1)]
  Center: [N NOM SG PROPER (13)]
  Centilli: [N NOM SG PROPER (1)]
  Central:
    - Central: [A ABS PROPER (6)]
    - central: [A ABS (2)]
    - Central: [N NOM SG PROPER (1)]
  Centre:
    Centre: [N NOM SG PROPER (4)]
    centre: [N NOM SG (1)]
  Centres:
    Centre: [N NOM PL PROPER (1)]
  Century:
    Century: [N NOM SG PROPER (1)]
    century: [N NOM SG (1)]
  Ceron: [N NOM SG PROPER (1)]
  Cesar: [N NOM SG PROPER (1)]
  Cester: [N NOM SG PROPER (1)]
  Chair:
    chair: [N NOM SG (1)]
  Chairman:
    Chairman: [N NOM SG PROPER (5)]
    chairman: [N NOM SG (3)]
  Chalabi: [N NOM SG PROPER (9)]
  Challenger: [N NOM SG PROPER (1)]
  Challenges:
    Challenge: [N NOM PL PROPER (1)]
  Chaman: [N NOM SG PROPER (2)]
  Chamberlain: [N NOM SG PROPER (1)]
  Champagne: [N NOM SG PROPER (1)]
  Chandeliers:
    chandelier: [N NOM PL (3)]
  Chander: [N NOM SG PROPER (1)]
  Chandrika: [N NOM SG PROPER (1)]
  Change:
    Change: [N NOM SG PROPER (3)]
    change: [N NOM SG (2)]
  Chanley: [N NOM SG PROPER (2)]
  Channel: [N NOM SG PROPER (1)]
  Channing: [N NOM SG PROPER (1)]
  Chanukah: [N NOM SG PROPER (1)]
  Chao: [N NOM SG PROPER (1)]
  Charge:
    charge: [V INF SVOO SVO SV (1)]
  Charity: [N NOM SG PROPER (1)]
  Charles: [N NOM SG PROPER (5)]
  Charleston: [N NOM SG PROPER (1)]
  Charlie: [N NOM SG PROPER (1)]
  Charlotte: [N NOM SG PROPER (2)]
  Charter: [N NOM SG PROPER (1)]
  Chatillon: [N NOM SG PROPER (1)]
  Chavez: [N NOM SG PROPER (2)]
  Chechnya: [N NOM SG PROPER (2)]
  Checks:
    check: [N NOM PL (5)]
  Cheese:
    cheese: [N NOM SG (1)]
  Chelan: [N NOM SG PROPER (1)]
  Chemical: [A ABS PROPER (2)]
  Cheney: [N NOM SG PROPER (16)]
  Chennai: [N NOM SG PROPER (1)]
  Chernobyl: [N NOM SG PROPER (14)]
  Cherokee: [N NOM SG PROPER (2)]
  Cheryl: [N NOM SG PROPER (3)]
  Chess:
    chess: [N NOM SG (1)]
  Chester: [N NOM SG PROPER (1)]
  Chestney: [N NOM SG PROPER (1)]
  Cheveux: [N NOM SG PROPER (2)]
  Chevron: [N NOM SG PROPER (2)]
  Chiara: [N NOM SG PROPER (2)]
  Chicago: [N NOM SG PROPER (11)]
  Chicken:
    Chicken: [N NOM SG PROPER (3)]
    chicken: [N NOM SG (1)]
  Chickie: [N NOM SG PROPER (1)]
  Chicks:
    chick: [N NOM PL (2)]
    Chick: [N NOM PL PROPER (1)]
  Chief: [N NOM SG PROPER (4)]
  Chiefs:
    Chief: [N NOM PL PROPER (1)]
  Child:
    child: [N NOM SG (2)]
  Children: [N NOM SG PROPER (1)]
  Chili:
    Chili: [N NOM SG PROPER (1)]
    chili: [N NOM SG (1)]
  China: [N NOM SG PROPER (79)]
  Chinatown: [N NOM SG PROPER (1)]
  Chineese:
    Chinese: [A ABS (1)]
  Chinese: [A ABS (17), A ABS PROPER (1)]
  Chipotle: [N NOM SG PROPER (1)]
  Chittagong: [N NOM SG PROPER (3)]
  Chloe: [N NOM SG PROPER (1)]
  Cho: [N NOM SG PROPER (1)]
  Choate: [N NOM SG PROPER (2)]
  Chocolate:
    chocolate: [N NOM SG (1)]
  Chris: [N NOM SG PROPER (30)]
  Chris.Germany@enron.com: [N NOM SG PROPER (1)]
  Christ: [N NOM SG PROPER (3), INTERJ (1)]
  Christchurch: [N NOM SG PROPER (3)]
  Christian: [A ABS PROPER (2), A ABS (1)]
  Christiane: [N NOM SG PROPER (1)]
  Christianity: [N NOM SG PROPER (3)]
  Christians:
    Christian: [N NOM PL PROPER (7)]
  Christie: [N NOM SG PROPER (1)]
  Christina: [N NOM SG PROPER (1)]
  Christmas: [N NOM SG PROPER (4)]
  Christopher: [N NOM SG PROPER (4)]
  Chronicle: [N NOM SG PROPER (1)]
  Chrysler: [N NOM SG PROPER (1)]
  Chuck: [N NOM SG PROPER (1)]
  Chumley: [N NOM SG PROPER (2)]
  Church:
    Church: [N NOM SG PROPER (4)]
    church: [N NOM SG (2)]
  Cindy: [N NOM SG PROPER (11)]
  Cintra: [N NOM SG PROPER (1)]
  Circle: [N NOM SG PROPER (3)]
  Circus: [N NOM SG PROPER (1)]
  Cities:
    city: [N NOM PL (1)]
  Citizenship:
    Citizenship: [N NOM SG PROPER (1)]
    citizenship: [N NOM SG (1)]
  City:
    City: [N NOM SG PROPER (12)]
    city: [N NOM SG (2)]
  CityGate: [N NOM SG PROPER (1)]
  Civet:
    civet: [N NOM SG (3)]
  Civil:
    civil: [A ABS (2)]
    Civil: [A ABS PROPER (1)]
  Civilization:
    civilization: [N NOM SG (1)]
  Civilized:
    civilized: [A ABS (1)]
  Cj: [N NOM SG PROPER (1)]
  Clair: [N NOM SG PROPER (17)]
  Clare: [N NOM SG PROPER (1)]
  Clark: [N NOM SG PROPER (2)]
  Clarkson: [N NOM SG PROPER (1)]
  Claude: [N NOM SG PROPER (1)]
  Claudia: [N NOM SG PROPER (1)]
  Clauses:
    clause: [N NOM PL (1)]
  Clay:
    clay: [N NOM SG (2)]
  Clayton: [N NOM SG PROPER (2)]
  Clean:
    Clean: [A ABS PROPER (1)]
    clean: [A ABS (1)]
  Cleaning: [N NOM SG PROPER (1)]
  Clear:
    clear: [V INF SVO SV (2)]
    Clear: [A ABS PROPER (1)]
  Cleveland: [N NOM SG PROPER (1)]
  Click:
    click: [V IMP VFIN SVO SV (1)]
  Client:
    client: [N NOM SG (5)]
  Cliffs:
    Cliff: [N NOM PL PROPER (1)]
  Climate:
    Climate: [N NOM SG PROPER (6)]
    climate: [N NOM SG (1)]
  Clinic:
    Clinic: [N NOM SG PROPER (1)]
    clinic: [N NOM SG (1)]
  Clinton: [N NOM SG PROPER (4)]
  Closs: [N NOM SG PROPER (1)]
  Cloth: [N NOM SG PROPER (1)]
  Club:
    Club: [N NOM SG PROPER (5)]
    club: [N NOM SG (1)]
  Cluster:
    cluster: [N NOM SG (1)]
  Co.:
    Co.: [N NOM SG PROPER (3)]
    co.: [N NOM SG (2)]
  Coach:
    coach: [N NOM SG (1)]
  Coalition: [N NOM SG PROPER (6)]
  Coast:
    Coast: [N NOM SG PROPER (6)]
    coast: [N NOM SG (1)]
  Cocaine: [N NOM SG PROPER (1)]
  Coco: [N NOM SG PROPER (1)]
  Coeur: [N NOM SG PROPER (1)]
  Coffman: [N NOM SG PROPER (1)]
  Cohen: [N NOM SG PROPER (1)]
  Coil: [N NOM SG PROPER (2)]
  Coke: [N NOM SG PROPER (1)]
  Col.: [N NOM SG PROPER (1)]
  Cold: [A ABS PROPER (1)]
  Cole: [N NOM SG PROPER (3)]
  Colin: [N NOM SG PROPER (6)]
  Collateral:
    collateral: [N NOM SG (1)]
  Collective:
    collective: [A ABS (1)]
  College: [N NOM SG PROPER (3)]
  Collingswood: [N NOM SG PROPER (1)]
  Colombo: [N NOM SG PROPER (6)]
  Color:
    Color: [N NOM SG PROPER (5)]
    color: [N NOM SG (1), V IMP VFIN SVO SV (1)]
  Colorado: [N NOM SG PROPER (3)]
  Columbia: [N NOM SG PROPER (14)]
  Columbine: [N NOM SG PROPER (2)]
  Columbus: [N NOM SG PROPER (1)]
  Comets:
    Comet: [N NOM PL PROPER (1)]
  Comex: [N NOM SG PROPER (1)]
  Comfort: [N NOM SG PROPER (2)]
  Command: [N NOM SG PROPER (1)]
  Commander: [N NOM SG PROPER (1)]
  Comments:
    comment: [N NOM PL (2)]
  Commission:
    commission: [N NOM SG (9)]
    Commission: [N NOM SG PROPER (8)]
  Commissioners:
    commissioner: [N NOM PL (2)]
  Committee:
    Committee: [N NOM SG PROPER (7)]
    committee: [N NOM SG (7)]
  Commodity:
    commodity: [N NOM SG (3)]
  Communications:
    Communication: [N NOM PL PROPER (1)]
  Communist:
    Communist: [N NOM SG PROPER (3), A ABS PROPER (2)]
    communist: [A ABS (2)]
  Communists:
    Communist: [N NOM PL PROPER (5)]
  Companies:
    company: [N NOM PL (1)]
  Company:
    company: [N NOM SG (6)]
    Company: [N NOM SG PROPER (3)]
  Compaq: [N NOM SG PROPER (5)]
  Comparison:
    comparison: [N NOM SG (1)]
  Compensation:
    compensation: [N NOM SG (1)]
  Complaint:
    complaint: [N NOM SG (1)]
  Comprehensive:
    comprehensive: [A ABS (4)]
    Comprehensive: [A ABS PROPER (1)]
  Compression: [N NOM SG PROPER (2)]
  Computer: [N NOM SG PROPER (1)]
  Computers:
    Computer: [N NOM PL PROPER (2)]
  Con:
    con: [N NOM SG (1)]
  ConEd: [N NOM SG PROPER (1)]
  Concern:
    concern: [V INF SVO (1)]
  Concerned:
    concerned: [A ABS (1)]
  Conditions:
    condition: [N NOM PL (1)]
  Condoleeza: [N NOM SG PROPER (1)]
  Condominiums:
    Condominium: [N NOM PL PROPER (1)]
  Cone: [N NOM SG PROPER (2)]
  Conf.:
    conf.: [N NOM SG (1)]
  Conference:
    Conference: [N NOM SG PROPER (7)]
    conference: [N NOM SG (2)]
  Confidentiality:
    confidentiality: [N NOM SG (3)]
  Confirmations:
    confirmation: [N NOM PL (1)]
  Conflict:
    Conflict: [N NOM SG PROPER (1)]
    conflict: [N NOM SG (1)]
  Congrats:
    congrat: [N NOM PL (1)]
  Congress: [N NOM SG PROPER (8)]
  Congressional:
    congressional: [A ABS (1)]
  Congressman: [N NOM SG PROPER (1)]
  Connaught: [N NOM SG PROPER (1)]
  Connecticut: [N NOM SG PROPER (2)]
  Connection:
    connection: [N NOM SG (1)]
  Connections:
    connection: [N NOM PL (1)]
  Connolly: [N NOM SG PROPER (1)]
  Conquest: [N NOM SG PROPER (4)]
  Consciousness:
    consciousness: [N NOM SG (6)]
  Conseguences:
    Conseguence: [N NOM PL PROPER (1)]
  Consent:
    consent: [N NOM SG (1)]
  Conservative: [N NOM SG PROPER (1)]
  Considered:
    consider: [PCP2 SVOC/A SVO SV (2)]
  Console: [N NOM SG PROPER (1)]
  Constitution:
    constitution: [N NOM SG (7)]
    Constitution: [N NOM SG PROPER (3)]
  Constitutional:
    constitutional: [A ABS (2)]
  Construction:
    Construction: [N NOM SG PROPER (1)]
    construction: [N NOM SG (1)]
  Consumers:
    Consumer: [N NOM PL PROPER (1)]
  Contemporary:
    contemporary: [A ABS (1)]
  Contest: [N NOM SG PROPER (1)]
  Contra: [N NOM SG PROPER (3)]
  Contract:
    Contract: [N NOM SG PROPER (1)]
    contract: [N NOM SG (1)]
  Contracts:
    contract: [N NOM PL (1)]
  Contractual:
    contractual: [A ABS (2)]
  Control:
    Control: [N NOM SG PROPER (8)]
    control: [N NOM SG (1)]
  Controller: [N NOM SG PROPER (1)]
  Coogan: [N NOM SG PROPER (2)]
  Cookie: [N NOM SG PROPER (1)]
  Cookies:
    cookie: [N NOM PL (1)]
  Cooper: [N NOM SG PROPER (1)]
  Coordinator:
    coordinator: [N NOM SG (2)]
  Copeland: [N NOM SG PROPER (1)]
  Copies:
    copy: [N NOM PL (1)]
  Core:
    core: [N NOM SG (1)]
  Corel: [N NOM SG PROPER (1)]
  Corell: [N NOM SG PROPER (1)]
  Corey: [N NOM SG PROPER (2)]
  Cornell: [N NOM SG PROPER (1)]
  Coronas:
    Corona: [N NOM PL PROPER (1)]
  Corp: [N NOM SG PROPER (6)]
  Corp.: [N NOM SG PROPER (4)]
  Corporate:
    corporate: [A ABS (3)]
  Corporation: [N NOM SG PROPER (3)]
  Corps: [N NOM SG PROPER (3)]
  Corpse: [N NOM SG PROPER (1)]
  Cory:
    cory: [N NOM SG (1)]
  Cosmic:
    cosmic: [A ABS (1)]
  Costs:
    cost: [N NOM PL (1)]
  Cotillion: [N NOM SG PROPER (1)]
  Could:
    could: [V AUXMOD VFIN AUX (2)]
  Council: [N NOM SG PROPER (8)]
  Counsel:
    counsel: [N NOM SG (2)]
  Counselors:
    counselor: [N NOM PL (1)]
  Counterparty:
    counterparty: [N NOM SG (18)]
    Counterparty: [N NOM SG PROPER (2)]
  Country:
    country: [N NOM SG (1)]
  County: [N NOM SG PROPER (10)]
  Court:
    Court: [N NOM SG PROPER (12)]
    court: [N NOM SG (3)]
  Courtesy:
    courtesy: [N NOM SG (1)]
  Courtney: [N NOM SG PROPER (3)]
  Coventry: [N NOM SG PROPER (1)]
  Covey: [N NOM SG PROPER (1)]
  Cowpland: [N NOM SG PROPER (1)]
  Cox: [N NOM SG PROPER (2)]
  Cozumel: [N NOM SG PROPER (1)]
  Crab:
    crab: [N NOM SG (1)]
  Craig: [N NOM SG PROPER (8)]
  Cranmore: [N NOM SG PROPER (1)]
  Cranston: [N NOM SG PROPER (1)]
  Craving:
    craving: [N NOM SG (1)]
  Crawfish:
    crawfish: [N NOM SG (1)]
  Crawford: [N NOM SG PROPER (3)]
  Crayola: [N NOM SG PROPER (2)]
  Create:
    create: [V INF SVOO SVO SV (1)]
  Creative: [A ABS PROPER (1)]
  Creativity: [N NOM SG PROPER (1)]
  Credit:
    credit: [N NOM SG (10)]
  Creek: [N NOM SG PROPER (4)]
  Creekside: [N NOM SG PROPER (2)]
  Creel: [N NOM SG PROPER (1)]
  Cremona: [N NOM SG PROPER (1)]
  Crepes:
    Crepe: [N NOM PL PROPER (1)]
  Crescent: [N NOM SG PROPER (1)]
  Crete: [N NOM SG PROPER (1)]
  Crew: [N NOM SG PROPER (1)]
  Crim: [N NOM SG PROPER (1)]
  Crime:
    crime: [N NOM SG (1)]
  Criminal:
    Criminal: [A ABS PROPER (1)]
    criminal: [A ABS (1)]
  Critical:
    critical: [A ABS (3)]
  Croall: [N NOM SG PROPER (1)]
  Croatia: [N NOM SG PROPER (3)]
  Croke: [N NOM SG PROPER (1)]
  Cross: [N NOM SG PROPER (4)]
  Crosse: [N NOM SG PROPER (1)]
  Crowleyan:
    crowleyan: [A ABS (2)]
  Cruise:
    cruise: [N NOM SG (1)]
  CruiseCompete: [N NOM SG PROPER (1)]
  Crust: [N NOM SG PROPER (1)]
  Cruze: [N NOM SG PROPER (1)]
  Cuba: [N NOM SG PROPER (1)]
  Cuban: [A ABS (4)]
  Cullen: [N NOM SG PROPER (3)]
  Curr: [N NOM SG PROPER (1)]
  Currency:
    currency: [N NOM SG (11)]
  Curveball: [N NOM SG PROPER (1)]
  Custom:
    custom: [N NOM SG (1)]
  Customer:
    customer: [N NOM SG (5)]
  Customers:
    customer: [N NOM PL (1)]
  Cut:
    cut: [N NOM SG (1)]
  Cuyahoga: [N NOM SG PROPER (1)]
  Cyanogen:
    cyanogen: [N NOM SG PROPER (1)]
  Cycle:
    Cycle: [N NOM SG PROPER (1)]
    cycle: [N NOM SG (1)]
  Cynagon: [N NOM SG PROPER (1)]
  Czech: [A ABS PROPER (2)]
  D: [N NOM SG PROPER (6), N NOM SG (3)]
  D.: [N NOM SG PROPER (1)]
  D.C.: [N NOM SG PROPER (3)]
  'D:':
    'd:': [SYM ORNAMENT (1)]
  DA:
    da: [N NOM SG (1)]
  DAD:
    dad: [N NOM SG (1)]
    Dad: [N NOM SG PROPER]
  DAILY:
    Daily: [A ABS PROPER (1), N NOM SG PROPER]
    daily: [A ABS, ADV, N NOM SG]
  DANCING:
    dancing: [N NOM SG (1)]
    dance: [PCP1 SVO SV]
  DATE:
    date: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  DAUGHTER:
    daughter: [N NOM SG (1)]
  DAY:
    day: [N NOM SG (2)]
    Day: [N NOM SG PROPER]
  DAYS:
    day: [N NOM PL (1)]
    Day: [N NOM PL PROPER]
  DB: [N NOM SG PROPER (4)]
  DC: [N NOM SG PROPER (8)]
  DEAL:
    deal: [N NOM SG (2), V PRES -SG3 VFIN SVOO SVO SV (1), V IMP VFIN SVOO SVO SV, V INF SVOO SVO SV]
  DEALER:
    dealer: [N NOM SG (1)]
    Dealer: [N NOM SG PROPER]
  DECENT:
    - decent: [A ABS (1)]
    - Decent: [A ABS PROPER]
    - decent: [ADV]
  DECOR:
    Decor: [N NOM SG PROPER (1)]
    decor: [N NOM SG]
  DEFINITELY:
    definitely: [ADV (1)]
  DELHI:
    Delhi: [N NOM SG PROPER (1)]
  DELL: [N NOM SG PROPER (1)]
  DENISE:
    Denise: [N NOM SG PROPER (4)]
  DF: [N NOM SG PROPER (6)]
  DH:
    dh: [N NOM SG (1)]
  DI: [N NOM SG PROPER (1)]
  DIGITAL:
    digital: [A ABS (1)]
  DINING:
    dine: [PCP1 SVO SV (1)]
    dining: [N NOM SG (1)]
  DIRECTIONS:
    direction: [N NOM PL (1)]
  DISCO:
    DISCO: [N NOM SG PROPER (5)]
    disco: [N NOM SG (1)]
  DISHES:
    dish: [N NOM PL (1), V PRES SG3 VFIN SVO]
  DISPOSAL:
    disposal: [N NOM SG (2)]
  DIY:
    diy: [A ABS (1)]
  DJ's:
    dj: [N NOM PL (1)]
  DNA: [N NOM SG (1)]
  DO:
    do: [V IMP VFIN AUX (9), V PRES -SG3 VFIN AUX (3), V INF SVO SV (2), V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  DOCTOR:
    - doctor: [N NOM SG (1)]
    - Doctor: [N NOM SG PROPER]
    - doctor: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  DOG:
    dog: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  DOING:
    do: [PCP1 SVO SV (2)]
  DOJ: [N NOM SG PROPER (1)]
  DONATIONS:
    donation: [N NOM PL (1)]
  DONE:
    do: [PCP2 SVO SV (1)]
    Done: [A ABS PROPER]
    done: [A ABS]
  DOOR:
    door: [N NOM SG (1)]
    Door: [N NOM SG PROPER]
  DOORS:
    door: [N NOM PL (1)]
    Door: [N NOM PL PROPER]
  DOUBLE:
    - double: [V IMP VFIN SVO SV (1)]
    - Double: [A ABS PROPER]
    - double: [A ABS, ADV, N NOM SG, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  DOWN:
    down: [PTCL (1), ADV, N NOM SG, PREP]
  DPA: [N NOM SG PROPER (1)]
  DPC: [N NOM SG PROPER (1)]
  DPR: [N NOM SG (3)]
  DRIVE:
    - drive: [V PRES -SG3 VFIN SVOC/A SVO SV (1)]
    - Drive: [N NOM SG PROPER]
    - drive: [N NOM SG, V IMP VFIN SVOC/A SVO SV, V INF SVOC/A SVO SV]
  DS: [N NOM SG PROPER (2)]
  DSL:
    dsl: [N NOM SG (3)]
    DSL: [N NOM SG PROPER (1)]
  DSLR:
    dslr: [N NOM SG (2)]
  DUMB:
    dumb: [A ABS (1)]
    Dumb: [A ABS PROPER]
  DURER:
    Durer: [N NOM SG PROPER (1)]
  DVD:
    dvd: [N NOM SG (1)]
  Da: [N NOM SG PROPER (1)]
  Dad:
    dad: [N NOM SG (2)]
    Dad: [N NOM SG PROPER (1)]
  Dagger: [N NOM SG PROPER (1)]
  Daily:
    daily: [A ABS (2)]
    Daily: [A ABS PROPER (1), N NOM SG PROPER (1)]
  Daimler: [N NOM SG PROPER (1)]
  Dale:
    Dale: [N NOM SG PROPER (5)]
    dale: [N NOM SG (1)]
  Dallas: [N NOM SG PROPER (6)]
  Damascus: [N NOM SG PROPER (2)]
  Dame: [N NOM SG PROPER (1)]
  Dan: [N NOM SG PROPER (13)]
  Dance:
    Dance: [N NOM SG PROPER (2)]
    dance: [N NOM SG (1)]
  Dandenong: [N NOM SG PROPER (1)]
  Danelia: [N NOM SG PROPER (2)]
  Daniel: [N NOM SG PROPER (1)]
  Daniels: [N NOM SG PROPER (3)]
  Danny: [N NOM SG PROPER (4)]
  Danny_Jones%ENRON@eott.com: [N NOM SG PROPER (2)]
  Daphnia:
    daphnia: [N NOM SG (1)]
  Darfur: [N NOM SG PROPER (1)]
  Dari: [N NOM SG PROPER (1)]
  Darius: [N NOM SG PROPER (1)]
  Dark: [A ABS PROPER (1)]
  Darla: [N NOM SG PROPER (3)]
  Darren: [N NOM SG PROPER (2)]
  Dartmouth: [N NOM SG PROPER (3)]
  Darunta: [N NOM SG PROPER (1)]
  Daschle: [N NOM SG PROPER (3)]
  Dasovich: [N NOM SG PROPER (7)]
  Data:
    data: [N NOM SG (1)]
  Datamanager:
    Datamanager: [N NOM SG PROPER (1)]
    datamanager: [N NOM SG (1)]
  Date:
    date: [N NOM SG (10)]
  Daugherty: [N NOM SG PROPER (1)]
  Dave: [N NOM SG PROPER (13)]
  David: [N NOM SG PROPER (30)]
  Davies:
    Davy: [N NOM PL PROPER (1)]
  Davio: [N NOM SG PROPER (1)]
  Davis: [N NOM SG PROPER (6)]
  Dawa: [N NOM SG PROPER (2)]
  Dawn: [N NOM SG PROPER (1)]
  Day:
    Day: [N NOM SG PROPER (7)]
    day: [N NOM SG (2)]
  Days:
    day: [N NOM PL (2)]
    Day: [N NOM PL PROPER (1)]
  De: [N NOM SG PROPER (1)]
  DeCook: [N NOM SG PROPER (2)]
  DeVries: [N NOM SG PROPER (1)]
  Deacon:
    deacon: [N NOM SG (1)]
  Deal:
    deal: [N NOM SG (3)]
  Dealbench: [N NOM SG PROPER (1)]
  Dealer:
    Dealer: [N NOM SG PROPER (2)]
    dealer: [N NOM SG (1)]
  Deals:
    deal: [N NOM PL (1)]
  Dealt:
    deal: [PCP2 SVOO SVO SV (1)]
  Dean: [N NOM SG PROPER (5)]
  Death:
    death: [N NOM SG (1)]
  Deb: [N NOM SG PROPER (4)]
  Debaathification: [N NOM SG PROPER (2)]
  Debbie: [N NOM SG PROPER (4)]
  Debi: [N NOM SG PROPER (1)]
  Dec: [N NOM SG PROPER (2)]
  Dec.: [N NOM SG PROPER (7)]
  December: [N NOM SG PROPER (13)]
  Decisions:
    decision: [N NOM PL (2)]
  Declaration:
    declaration: [N NOM SG (7)]
    Declaration: [N NOM SG PROPER (2)]
  Decor: [N NOM SG PROPER (1)]
  Decoud: [N NOM SG PROPER (2)]
  Decrease:
    decrease: [N NOM SG (1)]
  Dee: [N NOM SG PROPER (2)]
  Deemed:
    Deem: [PCP2 SVO SV (2)]
  Deep:
    deep: [A ABS (1)]
  Default:
    default: [N NOM SG (1)]
  Defence:
    Defence: [N NOM SG PROPER (5)]
    defence: [N NOM SG (1)]
  Defend:
    defend: [V INF SVO SV (2)]
  Defense: [N NOM SG PROPER (2)]
  Deffner: [N NOM SG PROPER (1)]
  Definite:
    definite: [A ABS (1)]
  Degenerate: [A ABS PROPER (1)]
  Degeneration: [N NOM SG PROPER (1)]
  Degree: [N NOM SG PROPER (1)]
  Degu:
    degu: [N NOM SG (1)]
  Degus:
    degu: [N NOM PL (1)]
  Dekalb: [N NOM SG PROPER (1)]
  Del: [N NOM SG PROPER (2)]
  Delainey: [N NOM SG PROPER (1)]
  Delainey@ECT: [X ADDRESS (1)]
  Delete:
    delete: [V IMP VFIN SVO (1)]
  Delhi: [N NOM SG PROPER (19)]
  Delight: [N NOM SG PROPER (2)]
  Delivery: [N NOM SG PROPER (3)]
  Delta: [N NOM SG PROPER (3)]
  Demand:
    demand: [N NOM SG (1)]
  Democrat: [N NOM SG PROPER (1)]
  Democratic: [A ABS PROPER (2), A ABS (1)]
  Democrats:
    Democrat: [N NOM PL PROPER (2)]
  Dempsey:
    Dempsey: [N NOM SG PROPER (1)]
    dempsey: [N NOM SG (1)]
  Dempseys:
    dempsey: [N NOM PL (1)]
  Dems:
    Dem: [N NOM PL PROPER (1)]
  Denis: [N NOM SG PROPER (2)]
  Denmark: [N NOM SG PROPER (4)]
  Dennis: [N NOM SG PROPER (3)]
  Dental: [A ABS PROPER (2)]
  Dentist:
    dentist: [N NOM SG (1)]
  Dentistry: [N NOM SG PROPER (1)]
  Denton: [N NOM SG PROPER (5)]
  Department:
    Department: [N NOM SG PROPER (8)]
    department: [N NOM SG (1)]
  Depot: [N NOM SG PROPER (1)]
  Depression: [N NOM SG PROPER (1)]
  Deputy:
    deputy: [N NOM SG (1)]
  Der: [N NOM SG PROPER (1)]
  Derivatives:
    derivative: [N NOM PL (3)]
  Derrick: [N NOM SG PROPER (2)]
  Des: [N NOM SG PROPER (1)]
  Description:
    description: [N NOM SG (3)]
  Deseret: [N NOM SG PROPER (1)]
  Design:
    Design: [N NOM SG PROPER (3)]
    design: [N NOM SG (2)]
  Designed:
    design: [PCP2 SVO SV (1)]
  Desk:
    desk: [N NOM SG (1)]
  Dessert:
    dessert: [N NOM SG (1)]
  Destroy:
    destroy: [V INF SVO (2)]
  Determined:
    determined: [A ABS (1)]
  Detrick: [N NOM SG PROPER (1)]
  Detroit: [N NOM SG PROPER (1)]
  Deutsche: [N NOM SG PROPER (1)]
  Deutsched:
    Deutsche: [N NOM SG PROPER (1)]
  Developer:
    developer: [N NOM SG (3)]
  Development:
    development: [N NOM SG (8)]
    Development: [N NOM SG PROPER (1)]
  Device:
    device: [N NOM SG (3)]
  Devil: [N NOM SG PROPER (10)]
  Devon: [N NOM SG PROPER (2)]
  Devraj: [N NOM SG PROPER (1)]
  Dewhurst: [N NOM SG PROPER (1)]
  Dhaka: [N NOM SG PROPER (2)]
  Dharma: [N NOM SG PROPER (1)]
  Dharmadeva: [N NOM SG PROPER (1)]
  Diablo: [N NOM SG PROPER (1)]
  Diagnostic: [A ABS PROPER (2)]
  Diane: [N NOM SG PROPER (1)]
  Diary: [N NOM SG PROPER (1)]
  Dick: [N NOM SG PROPER (1)]
  Dictator:
    dictator: [N NOM SG (1)]
  Dictatorship:
    dictatorship: [N NOM SG (1)]
  Diebner@ECT: [X ADDRESS (1)]
  Diego: [N NOM SG PROPER (5)]
  Dietrich: [N NOM SG PROPER (2)]
  Digital:
    digital: [A ABS (2)]
  Diglipur: [N NOM SG PROPER (1)]
  Diligence:
    diligence: [N NOM SG (1)]
  Dillards: [N NOM SG PROPER (1)]
  Din: [N NOM SG PROPER (1)]
  Dingle: [N NOM SG PROPER (1)]
  Dinner:
    dinner: [N NOM SG (2)]
  Dinners:
    dinner: [N NOM PL (1)]
  Diplomacy:
    diplomacy: [N NOM SG (1)]
  Director:
    director: [N NOM SG (6)]
    Director: [N NOM SG PROPER (2)]
  Directorate: [N NOM SG PROPER (2)]
  Directors:
    director: [N NOM PL (1)]
  Disaster:
    disaster: [N NOM SG (1)]
  Disasters:
    Disaster: [N NOM PL PROPER (1)]
  Disclaimer:
    disclaimer: [N NOM SG (1)]
  Discount: [N NOM SG PROPER (1)]
  Discovery: [N NOM SG PROPER (1)]
  Disease: [N NOM SG PROPER (2)]
  Disney: [N NOM SG PROPER (13)]
  Dispatch:
    dispatch: [N NOM SG (3)]
  Disposable: [A ABS PROPER (1)]
  Dispute:
    dispute: [N NOM SG (1)]
  Dissolved:
    dissolve: [PCP2 SVO SV (1)]
  District: [N NOM SG PROPER (5)]
  Division:
    division: [N NOM SG (5)]
  Diwaniya: [N NOM SG PROPER (1)]
  Dixie: [N NOM SG PROPER (1)]
  Do:
    do: [V PRES -SG3 VFIN AUX (6), V IMP VFIN AUX (4), V INF SVO SV (2)]
  Do@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Doc:
    Doc: [N NOM SG PROPER (1)]
    doc: [N NOM SG (1)]
  Doctor:
    Doctor: [N NOM SG PROPER (4)]
    doctor: [N NOM SG (3)]
  Document:
    document: [N NOM SG (2)]
  Does:
    do: [V PRES SG3 VFIN AUX (2)]
  Dogwood:
    dogwood: [N NOM SG (1)]
  Doliver: [N NOM SG PROPER (1)]
  Dollar:
    dollar: [N NOM SG (1)]
  Dollars:
    dollar: [N NOM PL (2)]
  Dominion: [N NOM SG PROPER (1)]
  Don: [N NOM SG PROPER (11)]
  Donald: [N NOM SG PROPER (2)]
  Donaldson: [N NOM SG PROPER (1)]
  Done:
    do: [PCP2 SVO SV (1)]
  Dong: [N NOM SG PROPER (1)]
  Donohue: [N NOM SG PROPER (1)]
  Door:
    door: [N NOM SG (1)]
  Doors:
    Door: [N NOM PL PROPER (2)]
  Dorsey: [N NOM SG PROPER (2)]
  Dorsey@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Doug: [N NOM SG PROPER (4)]
  Dow: [N NOM SG PROPER (4)]
  Down:
    down: [PTCL (2), ADV (1)]
  Download:
    download: [N NOM SG (1)]
  Downtown:
    Downtown: [N NOM SG PROPER (3)]
    downtown: [N NOM SG (1)]
  Doyon: [N NOM SG PROPER (3)]
  Dr:
    Dr: [N NOM SG PROPER (4)]
    dr: [N NOM SG (1)]
  Dr.: [N NOM SG PROPER (53)]
  Draft:
    draft: [N NOM SG (1)]
  Dragon: [N NOM SG PROPER (1)]
  Dreams:
    dream: [N NOM PL (1)]
  Drew: [N NOM SG PROPER (2)]
  Driftwood:
    driftwood: [N NOM SG (1)]
  Drink:
    drink: [N NOM SG (2)]
  Drive:
    drive: [V INF SVOC/A SVO SV (2)]
    Drive: [N NOM SG PROPER (1)]
  Driving:
    driving: [N NOM SG (2)]
    Driving: [N NOM SG PROPER (1)]
  Drop: [N NOM SG PROPER (1)]
  Drove:
    drive: [V PAST VFIN SVOC/A SVO SV (1)]
  Dry:
    dry: [N NOM SG (2), A ABS (1)]
  Dubai: [N NOM SG PROPER (7)]
  Dublin: [N NOM SG PROPER (2)]
  Duct: [N NOM SG PROPER (2)]
  Dude:
    dude: [N NOM SG (1)]
  Dudley: [N NOM SG PROPER (2)]
  Due:
    due: [A ABS (2)]
  Dugway: [N NOM SG PROPER (1)]
  Dujail: [N NOM SG PROPER (1)]
  Duke: [N NOM SG PROPER (6)]
  Dulaim: [N NOM SG PROPER (3)]
  Dulaym: [N NOM SG PROPER (1)]
  Dulaymi: [N NOM SG PROPER (1)]
  Dumb: [A ABS PROPER (1)]
  Duncan: [N NOM SG PROPER (1)]
  Dunn: [N NOM SG PROPER (10)]
  Dupont: [N NOM SG PROPER (1)]
  Dustin: [N NOM SG PROPER (1)]
  Dux: [N NOM SG PROPER (1)]
  Dwarf:
    dwarf: [A ABS (1)]
  Dykman: [N NOM SG PROPER (3)]
  Dylan: [N NOM SG PROPER (1)]
  Dynegy: [N NOM SG PROPER (1)]
  Dzida: [N NOM SG PROPER (1)]
  E: [N NOM SG (1), N NOM SG PROPER (1)]
  E.: [N NOM SG PROPER (3)]
  E.T.: [N NOM SG PROPER (1)]
  E.g.:
    e.g.: [ADV FOREIGN (1)]
  E@tG: [N NOM SG PROPER (1)]
  EACH:
    each: [DET CENTRAL QUANT SG (1)]
  EARTHHHHHHH:
    earth: [N NOM SG PROPER (1)]
  EARTHQUAKE:
    earthquake: [N NOM SG PROPER (1), N NOM SG]
  EAST:
    - east: [N NOM SG (1)]
    - East: [A ABS PROPER, N NOM SG PROPER]
    - east: [A ABS, ADV]
  EAT:
    eat: [V PRES -SG3 VFIN SVO SV (1), N NOM SG, V IMP VFIN SVO SV, V INF SVO SV]
  EATTING:
    eat: [PCP1 SVO SV (1)]
  EB: [N NOM SG PROPER (22)]
  EBIC: [N NOM SG PROPER (1)]
  EBS: [N NOM SG PROPER (6)]
  ECC: [N NOM SG PROPER (1)]
  ECCL: [N NOM SG PROPER (1)]
  ECP:
    ECP: [N NOM SG PROPER (2)]
    ecp: [N NOM SG (1)]
  ECS: [N NOM SG PROPER (8)]
  ECT: [N NOM SG PROPER (1)]
  EDIT:
    edit: [N NOM SG (4), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  EDT: [N NOM SG PROPER (2)]
  EEFTL: [N NOM SG PROPER (3)]
  EEI:
    eei: [N NOM SG (4)]
    EEI: [N NOM SG PROPER (1)]
  EES:
    EES: [N NOM SG PROPER (2)]
    ees: [N NOM SG (1)]
  EESI:
    eesi: [N NOM SG (1)]
  EGM: [N NOM SG PROPER (4)]
  EI: [N NOM SG PROPER (2)]
  EI.London: [N NOM SG PROPER (1)]
  EIR: [N NOM SG PROPER (1)]
  EL:
    El: [N NOM SG PROPER (1)]
  ELectronics:
    electronics: [N NOM PL (1)]
  EMERCOM: [N NOM SG PROPER (1)]
  ENA: [N NOM SG PROPER (18), N NOM SG (2)]
  END:
    end: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  ENE: [N NOM SG PROPER (4)]
  ENERGY:
    Energy: [N NOM SG PROPER (1)]
    energy: [N NOM SG]
  ENJOYABLE:
    enjoyable: [A ABS (1)]
  ENJOYS:
    enjoy: [V PRES SG3 VFIN SVO SV (1)]
  ENOUGH:
    enough: [A ABS QUANT (1), ADV]
  ENRON:
    Enron: [N NOM SG PROPER (3)]
    enron: [N NOM SG PROPER]
  ENRON.XLS:
    enron.xls: [N NOM SG (6)]
  ENRONONLINE: [N NOM SG PROPER (1)]
  ENW_GCP: [N NOM SG PROPER (2)]
  EOL:
    EOL: [N NOM SG PROPER (10)]
    eol: [N NOM SG (8)]
  EOS:
    eos: [N NOM SG (1)]
    Eos: [N NOM SG PROPER]
  EPA: [N NOM SG PROPER (3)]
  EPC:
    epc: [N NOM SG (6)]
  EPI: [N NOM SG PROPER (2)]
  EPM: [N NOM SG (19)]
  EQUALITY:
    Equality: [N NOM SG PROPER (1)]
    equality: [N NOM SG]
  ER:
    er: [N NOM SG (4)]
  ERCOT: [N NOM SG PROPER (3)]
  ESA:
    esa: [N NOM SG (1)]
  ESAI: [N NOM SG PROPER (1)]
  ESSG: [N NOM SG PROPER (1)]
  EST: [N NOM SG PROPER (1)]
  ET: [N NOM SG (1), N NOM SG PROPER (1)]
  ETA:
    eta: [N NOM SG (1)]
  ETS:
    ets: [N NOM SG (2)]
  EU: [N NOM SG PROPER (3)]
  EVEN:
    even: [ADV (2), A ABS, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  EVER:
    ever: [ADV (7)]
  EVERY:
    every: [DET CENTRAL QUANT SG (1)]
  EVERYONE:
    everyone: [PRON INDEF SG (2)]
  EVERYTHING:
    everything: [PRON INDEF SG (3)]
  EXACTLY:
    exactly: [ADV (1)]
  EXCELLENT:
    excellent: [A ABS (2)]
    Excellent: [A ABS PROPER]
  EXCELS:
    - excel: [V PRES SG3 VFIN SV (1)]
    - Excel: [N NOM PL PROPER]
    - excel: [N NOM PL PROPER]
  EXCEPT:
    except: [PREP (1), CS]
  EXPECTING:
    expect: [PCP1 SVO SV (1)]
  EXPENSIVE:
    expensive: [A ABS (1)]
    Expensive: [A ABS PROPER]
  EXPERIENCE:
    experience: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  EXPERIENCED:
    experienced: [A ABS (1)]
    Experienced: [A ABS PROPER]
    experience: [PCP2 SVO, V PAST VFIN SVO]
  EXPERIENCES:
    experience: [N NOM PL (1), V PRES SG3 VFIN SVO]
  EXTRA:
    - extra: [A ABS (1)]
    - Extra: [A ABS PROPER]
    - extra: [ADV, N NOM SG]
  Each:
    each: [DET CENTRAL QUANT SG (1)]
  Eagle:
    Eagle: [N NOM SG PROPER (2)]
    eagle: [N NOM SG (1)]
  Earl: [N NOM SG PROPER (5)]
  Early:
    early: [A ABS (1)]
  Earth: [N NOM SG PROPER (5)]
  Earthquakes:
    earthquake: [N NOM PL (1)]
  Earthworms:
    earthworm: [N NOM PL (1)]
  East: [N NOM SG PROPER (14)]
  Easter: [N NOM SG PROPER (2)]
  Eastern:
    - Eastern: [A ABS PROPER (2)]
    - eastern: [A ABS (2)]
    - Eastern: [N NOM SG PROPER (1)]
  Easy:
    easy: [A ABS (1)]
  Ebay: [N NOM SG PROPER (1)]
  Eco: [N NOM SG PROPER (2)]
  Economist: [N NOM SG PROPER (1)]
  Economy:
    economy: [N NOM SG (1)]
  Ed:
    Ed: [N NOM SG PROPER (13)]
    ed: [N NOM SG (1)]
  Edgar: [N NOM SG PROPER (1)]
  Edinburgh: [N NOM SG PROPER (2)]
  Edison: [N NOM SG PROPER (5)]
  Edit:
    edit: [N NOM SG (1)]
  Edmark: [N NOM SG PROPER (1)]
  Edmund: [N NOM SG PROPER (2)]
  Education:
    Education: [N NOM SG PROPER (3)]
    education: [N NOM SG (1)]
  Edwards: [N NOM SG PROPER (7)]
  Edwin: [N NOM SG PROPER (2)]
  Eelam: [N NOM SG PROPER (2)]
  Effective:
    effective: [A ABS (2)]
    Effective: [A ABS PROPER (1)]
  Effects:
    Effect: [N NOM PL PROPER (1)]
  Efrem: [N NOM SG PROPER (1)]
  Egg:
    Egg: [N NOM SG PROPER (2)]
    egg: [N NOM SG (1)]
  Egypt: [N NOM SG PROPER (8)]
  Egyptian: [A ABS (21), A ABS PROPER (5)]
  Eid: [N NOM SG (1)]
  El: [N NOM SG PROPER (5)]
  ElPaso: [N NOM SG PROPER (5)]
  Election: [N NOM SG PROPER (1)]
  Electoral: [A ABS PROPER (2)]
  Electric:
    electric: [A ABS (1)]
  Electricity:
    Electricity: [N NOM SG PROPER (1)]
    electricity: [N NOM SG (1)]
  Electronic: [A ABS PROPER (1)]
  Elena: [N NOM SG PROPER (7)]
  Eleuthra: [N NOM SG PROPER (1)]
  Elimination: [N NOM SG PROPER (1)]
  Elite: [A ABS PROPER (1)]
  Elizabeth: [N NOM SG PROPER (2)]
  Elliott: [N NOM SG PROPER (3)]
  Elliotts:
    Elliott: [N NOM PL PROPER (1)]
  Ellis: [N NOM SG PROPER (4)]
  Ellison: [N NOM SG PROPER (1)]
  Email:
    email: [N NOM SG (9)]
  Embassies:
    embassy: [N NOM PL PROPER (1)]
  Embedded:
    embed: [PCP2 SVO SV (2)]
  Emergencies:
    Emergency: [N NOM PL PROPER (1)]
  Emery: [N NOM SG PROPER (2)]
  Emily: [N NOM SG PROPER (1)]
  Emma: [N NOM SG PROPER (2)]
  Emminence: [N NOM SG PROPER (1)]
  Empirical:
    empirical: [A ABS (1)]
  Employment:
    employment: [N NOM SG (1)]
  Empowerment:
    empowerment: [N NOM SG (1)]
  Endangered:
    endangered: [A ABS (1)]
  Endo: [N NOM SG PROPER (2)]
  Endowment: [N NOM SG PROPER (1)]
  Energy:
    Energy: [N NOM SG PROPER (18)]
    energy: [N NOM SG (3)]
  Energyphiles:
    energyphile: [N NOM PL (1)]
  Engine:
    engine: [N NOM SG (1)]
  Engineer:
    engineer: [N NOM SG (1)]
  Engineers:
    Engineer: [N NOM PL PROPER (1)]
  England: [N NOM SG PROPER (16)]
  English: [N NOM SG PROPER (10), A ABS (3)]
  Enough:
    enough: [ADV (1)]
  Enpower: [N NOM SG PROPER (3)]
  Enquirer: [N NOM SG PROPER (2)]
  Enrique: [N NOM SG PROPER (1)]
  Enron: [N NOM SG PROPER (95)]
  EnronEAuction: [N NOM SG PROPER (1)]
  EnronOnLine: [N NOM SG PROPER (2)]
  EnronOnline: [N NOM SG PROPER (10)]
  Entartete: [N NOM SG PROPER (1)]
  Enterprise: [N NOM SG PROPER (1)]
  Entities:
    entity: [N NOM PL (2)]
  Entree:
    entree: [N NOM SG (1)]
  Entry:
    entry: [N NOM SG (3)]
  Environment:
    environment: [N NOM SG (1)]
  Environmental: [A ABS PROPER (1)]
  Epstein: [N NOM SG PROPER (3)]
  Equality: [N NOM SG PROPER (3)]
  Equant: [N NOM SG PROPER (1)]
  Equilon: [N NOM SG PROPER (1)]
  Equity:
    equity: [N NOM SG (1)]
  Ercot: [N NOM SG PROPER (4)]
  Eric: [N NOM SG PROPER (4)]
  Erik: [N NOM SG PROPER (1)]
  Erin: [N NOM SG PROPER (2)]
  Ernie: [N NOM SG PROPER (3)]
  Escaping:
    escape: [PCP1 SVO SV (1)]
  Especially:
    especially: [ADV (1)]
  Essex: [N NOM SG PROPER (5)]
  Essie: [N NOM SG PROPER (9)]
  Estimated:
    estimate: [PCP2 SVO SV (10)]
  Eulogic: [N NOM SG PROPER (1)]
  Eurasia: [N NOM SG PROPER (2)]
  Euro: [N NOM SG PROPER (1)]
  Europass: [N NOM SG PROPER (1)]
  Europe: [N NOM SG PROPER (25)]
  European: [A ABS (6)]
  Eurostar: [N NOM SG PROPER (1)]
  Eva: [N NOM SG PROPER (1)]
  Evaluation:
    evaluation: [N NOM SG (1)]
  Evaluations:
    evaluation: [N NOM PL (1)]
  Evan: [N NOM SG PROPER (1)]
  Evangelicals:
    Evangelical: [N NOM PL PROPER (2)]
  Eve: [N NOM SG PROPER (1)]
  Even:
    even: [ADV (2)]
  Events:
    event: [N NOM PL (1)]
  Ever:
    ever: [ADV (4)]
  Everett: [N NOM SG PROPER (2)]
  Evergreen: [N NOM SG PROPER (1)]
  Everland: [N NOM SG PROPER (3)]
  Every:
    every: [DET CENTRAL QUANT SG (2)]
  Everyday:
    everyday: [N NOM SG (1)]
  Everything:
    everything: [PRON INDEF SG (2)]
  Exact:
    exact: [A ABS (2)]
  Excel: [N NOM SG PROPER (2)]
  Excellent:
    excellent: [A ABS (1)]
  Exchange: [N NOM SG PROPER (1)]
  Executive:
    executive: [A ABS (13)]
    Executive: [A ABS PROPER (4)]
  Exercise: [N NOM SG PROPER (1)]
  Exile: [N NOM SG PROPER (4)]
  Exit:
    exit: [N NOM SG (1)]
  Exocet: [N NOM SG PROPER (1)]
  Exocets:
    Exocet: [N NOM PL PROPER (1)]
  Exotic:
    exotic: [A ABS (1)]
  Exp.doc:
    exp.doc: [X (1)]
  Expansion:
    Expansion: [N NOM SG PROPER (1)]
    expansion: [N NOM SG (1)]
  Expect:
    expect: [V IMP VFIN SVO SV (2)]
  Expeditionary: [A ABS PROPER (1)]
  Experience:
    experience: [N NOM SG (5)]
  Experienced:
    experience: [PCP2 SVO (1)]
  Exploration: [N NOM SG PROPER (1)]
  Express: [N NOM SG PROPER (2)]
  Expressionist:
    expressionist: [N NOM SG (1)]
  Expressway: [N NOM SG PROPER (1)]
  Eye: [N NOM SG PROPER (2)]
  F: [N NOM SG PROPER (8), N NOM SG (2)]
  F%#king:
    fucking: [A ABS PROPER (1)]
  F'ers:
    fucker: [N NOM PL (1)]
  F.O.B.: [N NOM SG PROPER (2)]
  F.R.S.: [N NOM SG PROPER (1)]
  FABULOUS:
    fabulous: [A ABS (1)]
  FAIR:
    - fair: [A ABS (1)]
    - Fair: [A ABS PROPER]
    - fair: [ADV, N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  FAMILY:
    family: [N NOM SG (1)]
    Family: [N NOM SG PROPER]
  FANFUCKINGTASTIC:
    fantastic: [A ABS (1)]
  FANTASTIC:
    fantastic: [A ABS (2)]
    Fantastic: [A ABS PROPER]
  FAQ:
    faq: [N NOM SG (1)]
  FAR:
    far: [ADV (1)]
  FAST:
    - fast: [A ABS (1)]
    - Fast: [A ABS PROPER]
    - fast: [ADV, N NOM SG, V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  FAX:
    fax: [N NOM SG (1), V IMP VFIN SVOO SVO SV, V INF SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  FBI: [N NOM SG PROPER (20)]
  FCE: [N NOM SG PROPER (1)]
  FDR: [N NOM SG PROPER (1)]
  FERC:
    FERC: [N NOM SG PROPER (8)]
    ferc: [N NOM SG (1)]
  FEVER:
    Fever: [N NOM SG PROPER (1)]
    fever: [N NOM SG]
  FHS: [N NOM SG PROPER (2)]
  FINALLY:
    finally: [ADV (2)]
  FIRE:
    Fire: [N NOM SG PROPER (2)]
    fire: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  FIRST:
    - first: [ADV (1)]
    - First: [A ABS PROPER]
    - first: [A ABS, N NOM SG]
  FIT:
    - fit: [V INF SVO SV (1)]
    - Fit: [A ABS PROPER]
    - fit: [A ABS, N NOM SG, PCP2 SVO SV, V IMP VFIN SVO SV, V PAST VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  FITNESS:
    Fitness: [N NOM SG PROPER (3)]
    fitness: [N NOM SG]
  FL: [N NOM SG PROPER (1)]
  FLDS: [N NOM SG PROPER (3)]
  FLOOR:
    floor: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  FLY:
    - fly: [N NOM SG (1)]
    - Fly: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
    - fly: [A ABS, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  FOOD:
    food: [N NOM SG (8)]
  FOR:
    for: [PREP (7), PREP CLAUSAL (1), CC]
  FORGOT:
    forget: [V PAST VFIN SVO SV (1)]
  FORMAL:
    - formal: [A ABS (1)]
    - Formal: [A ABS PROPER]
    - formal: [N NOM SG]
  FOUR:
    four: [NUM CARD (2)]
  FRANCE:
    France: [N NOM SG PROPER (1)]
  FREAK:
    freak: [V INF SV (1), N NOM SG, V IMP VFIN SV, V PRES -SG3 VFIN SV]
  FREE:
    - free: [A ABS (1)]
    - Free: [A ABS PROPER]
    - free: [ADV, N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  FREEDOM:
    freedom: [N NOM SG (1)]
  FREEMAN:
    Freeman: [N NOM SG PROPER (1)]
    freeman: [N NOM SG]
  FRIENDLY:
    - friendly: [A ABS (1)]
    - Friendly: [A ABS PROPER, N NOM SG PROPER]
    - friendly: [N NOM SG]
  FRIES:
    - fry: [N NOM PL (1)]
    - Fry: [N NOM PL PROPER]
    - fry: [V PRES SG3 VFIN SVO SV]
  FROM:
    from: [PREP (4), PREP CLAUSAL]
  FTW:
    ftw: [ADV (1)]
  FUCKING:
    - fucking: [A ABS (1), ADV (1)]
    - fuck: [PCP1 SVO SV]
    - fucking: [N NOM SG]
  FURY:
    - fury: [N NOM SG PROPER (1)]
    - Fury: [N NOM SG PROPER]
    - fury: [N NOM SG]
  FWS: [N NOM SG PROPER (1)]
  FX:
    fx: [N NOM SG (4)]
  FYI:
    fyi: [ADV (9)]
  Fabio: [N NOM SG PROPER (5)]
  Facebook: [N NOM SG PROPER (1)]
  Facility:
    facility: [N NOM SG (1)]
  Factor:
    factor: [N NOM SG (1)]
  Facts:
    fact: [N NOM PL (1)]
  Fagan: [N NOM SG PROPER (2)]
  Fahim: [N NOM SG PROPER (1)]
  Fahrenheit: [N NOM SG PROPER (2)]
  Fairchild: [N NOM SG PROPER (1)]
  Faithful:
    faithful: [A ABS (1)]
  Fall:
    fall: [N NOM SG (6)]
  Fallen:
    fall: [PCP2 SVC/A SV (1)]
  Falls: [N NOM SG PROPER (5)]
  Fallujah: [N NOM SG PROPER (7)]
  Fallujan:
    fallujan: [A ABS (3)]
  Family:
    Family: [N NOM SG PROPER (3)]
    family: [N NOM SG (2)]
  Fan:
    fan: [N NOM SG (1)]
  Fancy: [A ABS PROPER (1)]
  Fannin: [N NOM SG PROPER (1)]
  Far:
    far: [ADV (3)]
    Far: [A ABS PROPER (2), ADV (1)]
  Faris: [N NOM SG PROPER (1)]
  Farmer: [N NOM SG PROPER (1)]
  Farms:
    Farm: [N NOM PL PROPER (1)]
  Fascist:
    fascist: [A ABS (1)]
  Faster:
    fast: [ADV CMP (1)]
  Father: [N NOM SG PROPER (1)]
  Favorite:
    favorite: [A ABS (1), N NOM SG (1)]
  Fax:
    fax: [N NOM SG (28)]
  Fax.:
    fax.: [N NOM SG (1)]
  Fazlur: [N NOM SG PROPER (1)]
  Fe: [N NOM SG PROPER (3)]
  Feagan: [N NOM SG PROPER (1)]
  Feb: [N NOM SG PROPER (6)]
  Feb.: [N NOM SG PROPER (3)]
  February: [N NOM SG PROPER (15)]
  Febuary: [N NOM SG PROPER (1)]
  Fedayeen:
    fedayeen: [N NOM SG (1)]
  Federal:
    Federal: [A ABS PROPER (7)]
    federal: [A ABS (5)]
  Federation:
    Federation: [N NOM SG PROPER (1)]
    federation: [N NOM SG (1)]
  Fedexed:
    fedex: [PCP2 SVO SV (1)]
  Fee:
    fee: [N NOM SG (2)]
    Fee: [N NOM SG PROPER (1)]
  Feel:
    feel: [V INF SVC/A SVO SV (1)]
  Feet:
    foot: [N NOM PL (1)]
  Fehl: [N NOM SG PROPER (1)]
  Fei: [N NOM SG PROPER (2)]
  Feith: [N NOM SG PROPER (1)]
  Felicia: [N NOM SG PROPER (1)]
  Felix: [N NOM SG PROPER (1)]
  Fellow:
    fellow: [A ABS (1)]
  Ferguson: [N NOM SG PROPER (1)]
  Fernandina: [N NOM SG PROPER (1)]
  Fernando: [N NOM SG PROPER (1)]
  Fernley: [N NOM SG PROPER (1)]
  Ferrari: [N NOM SG PROPER (2)]
  Ferrous: [A ABS PROPER (8)]
  Festival: [N NOM SG PROPER (2)]
  Fidelity: [N NOM SG PROPER (1)]
  Fifteen: [NUM CARD (1)]
  Fighting:
    fight: [PCP1 SVO SV (1)]
  File:
    file: [N NOM SG (15)]
  Filed:
    file: [PCP2 SVO SV (1)]
  Filet: [N NOM SG PROPER (1)]
  Filipino: [A ABS (1)]
  Fillmore: [N NOM SG PROPER (1)]
  Filner: [N NOM SG PROPER (1)]
  Filo: [N NOM SG PROPER (1)]
  Final:
    final: [A ABS (1)]
  Finally:
    finally: [ADV (1)]
  Finance:
    Finance: [N NOM SG PROPER (3)]
    finance: [N NOM SG (2)]
  Financial: [A ABS PROPER (2)]
  Fincher: [N NOM SG PROPER (1)]
  Finding:
    find: [PCP1 SVOC/A SVO SV (1)]
  Fine: [A ABS PROPER (1)]
  Finland: [N NOM SG PROPER (2)]
  Fiona: [N NOM SG PROPER (1)]
  Fire: [N NOM SG PROPER (2)]
  Firm:
    firm: [N NOM SG (1)]
  First:
    - first: [A ABS (4)]
    - First: [A ABS PROPER (3)]
    - first: [ADV (1)]
  Fischer: [N NOM SG PROPER (1)]
  Fish: [N NOM SG PROPER (4)]
  Fisher: [N NOM SG PROPER (1)]
  Fishing:
    fishing: [N NOM SG (1)]
  Fishman: [N NOM SG PROPER (2)]
  Five:
    five: [NUM CARD (2)]
  Fixtures:
    fixture: [N NOM PL (1)]
  Flagship: [N NOM SG PROPER (1)]
  Flakes:
    flake: [N NOM PL (1)]
  Fleming: [N NOM SG PROPER (1)]
  Flexibility:
    flexibility: [N NOM SG (1)]
  Floating:
    float: [PCP1 SVO SV (6)]
  Floor:
    floor: [N NOM SG (2)]
  Florence: [N NOM SG PROPER (1)]
  Florida: [N NOM SG PROPER (16)]
  Floridian: [N NOM SG PROPER (1)]
  Flow: [N NOM SG PROPER (1)]
  Flowers:
    Flower: [N NOM PL PROPER (1)]
  Fly:
    fly: [V INF SVO SV (1)]
  Flyer: [N NOM SG PROPER (1)]
  Flyers:
    Flyer: [N NOM PL PROPER (1)]
  Flying:
    Fly: [PCP1 SVO SV (1)]
  Follow:
    follow: [V INF SVO SV (1)]
  Folly:
    folly: [N NOM SG (1)]
  Fontainbleu: [N NOM SG PROPER (1)]
  Food:
    food: [N NOM SG (4)]
  Foods: [N NOM SG PROPER (1)]
  Foot: [N NOM SG PROPER (1)]
  For:
    for: [PREP (3)]
  Force:
    Force: [N NOM SG PROPER (7)]
    force: [N NOM SG (1)]
  Forces:
    force: [N NOM PL (2)]
  Ford: [N NOM SG PROPER (1)]
  Foreign:
    foreign: [A ABS (4)]
    Foreign: [A ABS PROPER (1)]
  Foreigner:
    foreigner: [N NOM SG (1)]
  Forest: [N NOM SG PROPER (3)]
  Form:
    form: [N NOM SG (1)]
  Former:
    former: [A ABS (2)]
  Forster: [N NOM SG PROPER (3)]
  Forster@ENRON: [X ADDRESS (2)]
  Fort: [N NOM SG PROPER (2)]
  Fortier: [N NOM SG PROPER (11)]
  Forum: [N NOM SG PROPER (6)]
  Fossum: [N NOM SG PROPER (2)]
  Foulkesstraat: [N NOM SG PROPER (1)]
  Founders:
    founder: [N NOM PL (1)]
  Fountain:
    Fountain: [N NOM SG PROPER (1)]
    fountain: [N NOM SG (1)]
  Foz: [N NOM SG PROPER (2)]
  Fraiser: [N NOM SG PROPER (2)]
  Framework: [N NOM SG PROPER (1)]
  Fran: [N NOM SG PROPER (2)]
  France: [N NOM SG PROPER (14)]
  Francis: [N NOM SG PROPER (3)]
  Francisco: [N NOM SG PROPER (12)]
  Frank: [N NOM SG PROPER (4)]
  Franklin: [N NOM SG PROPER (2)]
  Fraser: [N NOM SG PROPER (1)]
  Fred: [N NOM SG PROPER (3)]
  Free:
    free: [A ABS (1)]
  Freeman: [N NOM SG PROPER (3)]
  Freemason: [N NOM SG PROPER (1)]
  Freeport: [N NOM SG PROPER (1)]
  Freese: [N NOM SG PROPER (3)]
  French: [A ABS (14), N NOM SG PROPER (4)]
  Fresh: [A ABS PROPER (1)]
  Fri: [N NOM SG PROPER (3)]
  Fri.:
    Friday: [N NOM SG PROPER (2)]
  Friar: [N NOM SG PROPER (1)]
  Friday: [N NOM SG PROPER (53)]
  Fridays:
    Friday: [N NOM PL PROPER (3)]
  Fried:
    fry: [PCP2 SVO SV (1)]
  Friendly: [N NOM SG PROPER (1)]
  Friends:
    Friend: [N NOM PL PROPER (1)]
  Fries:
    fry: [N NOM PL (1)]
  Frisco: [N NOM SG PROPER (1)]
  From:
    from: [PREP (5)]
  Front: [N NOM SG PROPER (6)]
  Frontier: [N NOM SG PROPER (3)]
  Fruit:
    fruit: [N NOM SG (1)]
  Ft.: [N NOM SG PROPER (8)]
  Fuel:
    Fuel: [N NOM SG PROPER (2)]
    fuel: [N NOM SG (2)]
  FuelCell: [N NOM SG PROPER (1)]
  Fugitives:
    fugitive: [N NOM PL (1)]
  Fujairah: [N NOM SG PROPER (10)]
  Fuji: [N NOM SG PROPER (2)]
  Full:
    full: [A ABS (1)]
  Fund:
    Fund: [N NOM SG PROPER (2)]
    fund: [N NOM SG (1)]
  Fundamentalist: [A ABS PROPER (1)]
  Fundamentals:
    Fundamental: [N NOM PL PROPER (1)]
  Funkhouser: [N NOM SG PROPER (1)]
  Furnishings: [N NOM SG PROPER (1)]
  Furniture: [N NOM SG PROPER (2)]
  Further:
    further: [ADV (1)]
  Fusion: [N NOM SG PROPER (1)]
  FusionRetail: [N NOM SG PROPER (4)]
  Future: [N NOM SG PROPER (2)]
  Futurism:
    futurism: [N NOM SG (1)]
  G: [N NOM SG (1)]
  G&G: [N NOM SG PROPER (1)]
  G.: [N NOM SG PROPER (2)]
  GA:
    ga: [N NOM SG (4)]
  GAVE:
    give: [V PAST VFIN SVOO SVO SV (1)]
  GCP:
    gcp: [N NOM SG (11)]
  GCP_London: [N NOM SG PROPER (2)]
  GDP:
    gdp: [N NOM SG (8)]
    GDP: [N NOM SG PROPER (3)]
  GE: [N NOM SG PROPER (1)]
  GEM:
    gem: [N NOM SG (1)]
  GEORGE:
    George: [N NOM SG PROPER (2)]
  GET:
    get: [V INF AUX (1), V PRES -SG3 VFIN SVOO SVC/A SVO SV (1), V IMP VFIN SVOO SVC/A SVO SV, V INF SVOO SVC/A SVO SV, V PRES -SG3 VFIN AUX]
  GI: [N NOM SG (1), N NOM SG PROPER (1)]
  GILBERGD@sullcrom.com: [N NOM SG PROPER (1)]
  GIMP: [N NOM SG PROPER (1)]
  GIRL:
    girl: [N NOM SG (2)]
  GIS: [N NOM SG (2)]
  GIVE:
    give: [V INF SVOO SVO SV (1), N NOM SG, V IMP VFIN SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  GLAD:
    - glad: [A ABS (1)]
    - Glad: [A ABS PROPER]
    - glad: [N NOM SG]
  GM: [N NOM SG PROPER (2)]
  GMAT:
    GMAT: [N NOM SG PROPER (2)]
    gmat: [N NOM SG (1)]
  GMT: [N NOM SG PROPER (2)]
  GO:
    go: [V IMP VFIN SVC/A SV (4), V INF SVC/A SV (1), V PRES -SG3 VFIN SVC/A SV (1)]
  GOD:
    God: [N NOM SG PROPER (7)]
    god: [N NOM SG, N NOM SG PROPER]
  GOING:
    go: [PCP1 SVC/A SV (1)]
    going: [A ABS, N NOM SG]
  GOOD:
    - good: [A ABS (5)]
    - Good: [A ABS PROPER]
    - good: [ADV, N NOM SG]
  GOODWYN:
    Goodwyn: [N NOM SG PROPER (7)]
  GOP: [N NOM SG PROPER (3)]
  GOVERNMENT:
    government: [N NOM SG (2)]
    Government: [N NOM SG PROPER]
  GRAIL:
    grail: [N NOM SG (1)]
  GREAT:
    - great: [A ABS (6)]
    - Great: [A ABS PROPER]
    - great: [N NOM SG]
  GRECO:
    Greco: [N NOM SG PROPER (1)]
  GREEDY:
    greedy: [A ABS (1)]
  GREEN:
    Green: [A ABS PROPER (1), N NOM SG PROPER]
    green: [A ABS, N NOM SG, V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  GRILL:
    - grill: [N NOM SG (2)]
    - Grill: [N NOM SG PROPER]
    - grill: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  GROOM:
    Groom: [N NOM SG PROPER (1)]
    groom: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  GROUP:
    - group: [N NOM SG (1)]
    - Group: [N NOM SG PROPER]
    - group: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  GROUPS:
    - group: [N NOM PL (1)]
    - Group: [N NOM PL PROPER]
    - group: [V PRES SG3 VFIN SVO]
  GRRRRRRR:
    grr: [INTERJ (1)]
  GTC: [N NOM SG (1)]
  GTC's:
    GTC: [N NOM PL (1)]
  GTCs:
    GTC: [N NOM PL (1)]
  GUARANTEE:
    guarantee: [V PRES -SG3 VFIN SVO (1), N NOM SG, V IMP VFIN SVO, V INF SVO]
  GUESS:
    guess: [V IMP VFIN SVO SV (1), N NOM SG, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  GUYS:
    - guy: [N NOM PL (2)]
    - Guy: [N NOM PL PROPER]
    - guy: [V PRES SG3 VFIN SVO]
  GW: [N NOM SG PROPER (4)]
  GWB: [N NOM SG PROPER (1)]
  GYM:
    gym: [N NOM SG (1)]
  Galen: [N NOM SG PROPER (1)]
  Galleries:
    Gallery: [N NOM PL PROPER (1)]
  Gallery: [N NOM SG PROPER (2)]
  Gallop: [N NOM SG PROPER (1)]
  Gallup: [N NOM SG PROPER (2)]
  Galveston: [N NOM SG PROPER (1)]
  Galvin: [N NOM SG PROPER (1)]
  Gamaa: [N NOM SG PROPER (1)]
  Game:
    game: [N NOM SG (2)]
  Gaming:
    Gaming: [N NOM SG PROPER (1)]
    gaming: [N NOM SG (1)]
  Gandhi: [N NOM SG PROPER (1)]
  Gansu: [N NOM SG PROPER (1)]
  Gapinski: [N NOM SG PROPER (2)]
  Garage:
    Garage: [N NOM SG PROPER (2)]
    garage: [N NOM SG (2)]
  Garcia: [N NOM SG PROPER (3)]
  Garcia@ENRON: [X ADDRESS (1)]
  Garden: [N NOM SG PROPER (3)]
  Gare: [N NOM SG PROPER (1)]
  Garganta: [N NOM SG PROPER (1)]
  Garibaldi: [N NOM SG PROPER (2)]
  Garment: [N NOM SG PROPER (1)]
  Garten: [N NOM SG PROPER (1)]
  Gary: [N NOM SG PROPER (1)]
  Gas:
    Gas: [N NOM SG PROPER (12)]
    gas: [N NOM SG (7)]
  Gates: [N NOM SG PROPER (2)]
  Gatineau: [N NOM SG PROPER (1)]
  Gay: [A ABS PROPER (1)]
  Gaza: [N NOM SG PROPER (2)]
  Gel:
    gel: [N NOM SG (1)]
  Gelceuticals:
    gelceutical: [N NOM PL (2)]
  Gem:
    gem: [N NOM SG (1)]
  Gemini: [N NOM SG PROPER (2)]
  Gen.: [N NOM SG PROPER (3)]
  General:
    General: [N NOM SG PROPER (10), A ABS PROPER (5)]
    general: [A ABS (1), N NOM SG (1)]
  Genesis: [N NOM SG PROPER (2)]
  Geno: [N NOM SG PROPER (1)]
  Gentle: [A ABS PROPER (1), N NOM SG PROPER (1)]
  George: [N NOM SG PROPER (53)]
  Georgia: [N NOM SG PROPER (2)]
  Gerald: [N NOM SG PROPER (4)]
  German: [A ABS (7), N NOM SG PROPER (1)]
  Germany: [N NOM SG PROPER (8)]
  Gerry: [N NOM SG PROPER (9)]
  Get:
    get: [V IMP VFIN SVOO SVC/A SVO SV (3)]
  Get-A-Free-House.com: [N NOM SG PROPER (1)]
  Ghassemlou: [N NOM SG PROPER (1)]
  Ghazaliyah: [N NOM SG PROPER (1)]
  Giants:
    Giant: [N NOM PL PROPER (1)]
  Gianutto: [N NOM SG PROPER (1)]
  Giap: [N NOM SG PROPER (1)]
  Gibbs: [N NOM SG PROPER (1)]
  Gibraltar: [N NOM SG PROPER (1)]
  Gibson: [N NOM SG PROPER (2)]
  Gillies: [N NOM SG PROPER (1)]
  Gillman: [N NOM SG PROPER (1)]
  Ginger:
    Ginger: [N NOM SG PROPER (1)]
    ginger: [N NOM SG (1)]
  Giorgio: [N NOM SG PROPER (1)]
  Giovanni: [N NOM SG PROPER (2)]
  Giovannini: [N NOM SG PROPER (2)]
  Given:
    give: [PCP2 SVOO SVO SV (1)]
  Giverny: [N NOM SG PROPER (1)]
  Giving:
    give: [PCP1 SVOO SVO SV (2)]
  Glacier: [N NOM SG PROPER (1)]
  Glasgow: [N NOM SG PROPER (1)]
  Glass: [N NOM SG PROPER (1)]
  Glen: [N NOM SG PROPER (3)]
  Global:
    global: [A ABS (9)]
    Global: [A ABS PROPER (6), N NOM SG PROPER (5)]
  GlobalSecurity.org: [N NOM SG PROPER (1)]
  Globalflash: [N NOM SG PROPER (1)]
  Globe: [N NOM SG PROPER (1)]
  Gloucestershire: [N NOM SG PROPER (1)]
  Gnosticism: [N NOM SG PROPER (1)]
  Go:
    go: [V INF SVC/A SV (1)]
  God: [N NOM SG PROPER (17)]
  Goddard: [N NOM SG PROPER (1)]
  Goebbels: [N NOM SG PROPER (1)]
  Golan: [N NOM SG PROPER (1)]
  Gold:
    gold: [A ABS (1)]
  Golden:
    golden: [N NOM SG (1)]
  Goldman: [N NOM SG PROPER (1)]
  Goldmann: [N NOM SG PROPER (2)]
  Gone:
    gone: [A ABS (1)]
  Gonzales: [N NOM SG PROPER (4)]
  Good:
    Good: [A ABS PROPER (3)]
    good: [A ABS (1)]
  Goode: [N NOM SG PROPER (1)]
  Goodwyn: [N NOM SG PROPER (2)]
  Google: [N NOM SG PROPER (6)]
  Googlenut: [N NOM SG PROPER (1)]
  Googol: [N NOM SG PROPER (1)]
  Goonewardena: [N NOM SG PROPER (1)]
  Goose: [N NOM SG PROPER (1)]
  Gordon: [N NOM SG PROPER (1)]
  Gore: [N NOM SG PROPER (2)]
  Got:
    get: [PCP2 SVOO SVC/A SVO SV (1)]
  Gotschal: [N NOM SG PROPER (1)]
  Gov.: [N NOM SG PROPER (2)]
  Government:
    government: [N NOM SG (10)]
    Government: [N NOM SG PROPER (1)]
  Governments:
    government: [N NOM PL (1)]
  Governor: [N NOM SG PROPER (8)]
  Govind: [N NOM SG PROPER (1)]
  Govt:
    govt: [N NOM SG (1)]
  Grace: [N NOM SG PROPER (1)]
  Gracee: [N NOM SG PROPER (4)]
  Gracie: [N NOM SG PROPER (1)]
  Graduate: [N NOM SG PROPER (4)]
  Graham: [N NOM SG PROPER (1)]
  Grand: [A ABS PROPER (7)]
  Grande: [N NOM SG PROPER (1)]
  Granger: [N NOM SG PROPER (1)]
  Grant:
    grant: [N NOM SG (1)]
  Grass:
    grass: [N NOM SG (1)]
  Gravity:
    gravity: [N NOM SG (1)]
  Gray: [N NOM SG PROPER (4), A ABS PROPER (1)]
  Graydon: [N NOM SG PROPER (1)]
  Great:
    great: [A ABS (8)]
    Great: [A ABS PROPER (3)]
  Greece: [N NOM SG PROPER (1)]
  Green:
    - Green: [A ABS PROPER (3)]
    - green: [A ABS (2)]
    - Green: [N NOM SG PROPER (1)]
    - green: [N NOM SG (1)]
  Greendale: [N NOM SG PROPER (3)]
  Greenfield: [N NOM SG PROPER (1)]
  Greenland: [N NOM SG PROPER (1)]
  Greensboro: [N NOM SG PROPER (1)]
  Greenspan: [N NOM SG PROPER (1)]
  Greenwalt: [N NOM SG PROPER (1)]
  Gregg: [N NOM SG PROPER (12)]
  Grether: [N NOM SG PROPER (1)]
  Grill: [N NOM SG PROPER (3)]
  Grille: [N NOM SG PROPER (2)]
  Grilled:
    grill: [PCP2 SVO SV (1)]
  Grimm: [N NOM SG PROPER (1)]
  Grissom: [N NOM SG PROPER (1)]
  Grizzly: [N NOM SG PROPER (1)]
  Groom: [N NOM SG PROPER (4)]
  Ground: [N NOM SG PROPER (4)]
  Group:
    Group: [N NOM SG PROPER (13)]
    group: [N NOM SG (4)]
  Grove: [N NOM SG PROPER (1)]
  Grusendorf: [N NOM SG PROPER (1)]
  Gu'ud: [N NOM SG PROPER (3)]
  Guantanamo: [N NOM SG PROPER (4)]
  Guantánamo: [N NOM SG PROPER (1)]
  Guaranties:
    guaranty: [N NOM PL (2)]
  Guaranty:
    guaranty: [N NOM SG (1)]
  Guard: [N NOM SG PROPER (19)]
  Guards:
    Guard: [N NOM PL PROPER (2)]
    guard: [N NOM PL (1)]
  Guatemala: [N NOM SG PROPER (1)]
  Guernica: [N NOM SG PROPER (1)]
  Guerra: [N NOM SG PROPER (2)]
  Guerrillas:
    guerrilla: [N NOM PL (1)]
  Guesthouse: [N NOM SG PROPER (1)]
  Guide:
    Guide: [N NOM SG PROPER (1)]
    guide: [N NOM SG (1)]
  Guild: [N NOM SG PROPER (6)]
  Guilds:
    Guild: [N NOM PL PROPER (1)]
  Guinea:
    guinea: [N NOM SG (4)]
  Guiness:
    Guinness: [N NOM SG PROPER (1)]
  Gulbuddin: [N NOM SG PROPER (1)]
  Gulf:
    Gulf: [N NOM SG PROPER (14)]
    gulf: [N NOM SG (10)]
  Gulfport: [N NOM SG PROPER (1)]
  Gulliver: [N NOM SG PROPER (1)]
  Gus: [N NOM SG PROPER (1)]
  Gustavo: [N NOM SG PROPER (1)]
  Guthrie: [N NOM SG PROPER (2)]
  Guy:
    guy: [N NOM SG (2)]
  Gyanendra: [N NOM SG PROPER (2)]
  H: [N NOM SG (1), N NOM SG PROPER (1)]
  H.: [N NOM SG PROPER (1)]
  HAD:
    have: [V PAST VFIN SVO (3), PCP2 SVO, V PAST VFIN AUX]
  HAMSTERS:
    hamster: [N NOM PL (1)]
  HAND:
    - hand: [N NOM SG (1)]
    - Hand: [N NOM SG PROPER]
    - hand: [V IMP VFIN SVOO SVO, V INF SVOO SVO, V PRES -SG3 VFIN SVOO SVO]
  HANDLE:
    handle: [V INF SVOC/A SVO (1), N NOM SG, V IMP VFIN SVOC/A SVO, V PRES -SG3 VFIN SVOC/A SVO]
  HAS:
    have: [V PRES SG3 VFIN SVO (4), V PRES SG3 VFIN AUX]
  HATE:
    hate: [V PRES -SG3 VFIN SVO (1), N NOM SG, V IMP VFIN SVO, V INF SVO]
  HATED:
    hate: [V PAST VFIN SVO (1), PCP2 SVO]
    hated: [A ABS]
  HATES:
    hate: [V PRES SG3 VFIN SVO (1), N NOM PL]
  HATING:
    hate: [PCP1 SVO (1)]
  HAVE:
    have: [V PRES -SG3 VFIN SVO (5), V INF SVO (3), V PRES -SG3 VFIN AUX (1), V IMP VFIN SVO, V INF AUX]
  HBS: [N NOM SG PROPER (2)]
  HCC: [N NOM SG PROPER (2)]
  HD:
    hd: [N NOM SG (1)]
  HDS: [N NOM SG PROPER (1)]
  HE:
    he: [PRON PERS MASC NOM SG3 (4)]
  HEATING:
    Heating: [N NOM SG PROPER (1)]
    heat: [PCP1 SVO SV]
    heating: [N NOM SG]
  HEAVEN:
    heaven: [N NOM SG (1)]
    Heaven: [N NOM SG PROPER]
  HELP:
    help: [N NOM SG (2), V IMP VFIN SVO SV (2), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV]
  HERE:
    here: [ADV DEM (6)]
  HH: [N NOM SG PROPER (1)]
  HIGH:
    - high: [A ABS (4)]
    - High: [A ABS PROPER]
    - high: [ADV, N NOM SG]
  HIGHLY:
    highly: [ADV (1)]
  HIM:
    he: [PRON PERS MASC ACC SG3 (1)]
  HIS:
    his: [PRON PERS MASC GEN SG3 (1), PRON PERS MASC GEN SG3 INDEP]
  HND:
    hnd: [N NOM SG (1)]
  HOAX:
    hoax: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  HOLY:
    - holy: [A ABS (1)]
    - Holy: [A ABS PROPER]
    - holy: [N NOM SG]
  HOME:
    - home: [ADV (1)]
    - Home: [A ABS PROPER, N NOM SG PROPER]
    - home: [A ABS, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  HONKA: [N NOM SG PROPER (1)]
  HORRIBLE:
    horrible: [A ABS (4)]
    Horrible: [A ABS PROPER]
  HOSTESS:
    hostess: [N NOM SG (1)]
  HOT:
    hot: [A ABS (2)]
    Hot: [A ABS PROPER]
  HOTEL:
    Hotel: [N NOM SG PROPER (1)]
    hotel: [N NOM SG]
  HOUSE:
    - house: [N NOM SG (1)]
    - House: [N NOM SG PROPER]
    - house: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  HOW:
    how: [ADV WH (2)]
  HOWEVER:
    however: [ADV (2), ADV WH]
  HR: [N NOM SG (9), N NOM SG PROPER (1)]
  HTC: [N NOM SG PROPER (1)]
  HUGE:
    huge: [A ABS (2)]
    Huge: [A ABS PROPER]
  Haas: [N NOM SG PROPER (1)]
  Habit:
    habit: [N NOM SG (1)]
  Habits:
    Habit: [N NOM PL PROPER (1)]
  Hacienda: [N NOM SG PROPER (1)]
  Had:
    have: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  Hadith: [N NOM SG PROPER (1)]
  Haedicke: [N NOM SG PROPER (1)]
  Hafs: [N NOM SG PROPER (1)]
  Hai: [N NOM SG PROPER (2)]
  Haight: [N NOM SG PROPER (1)]
  Haim: [N NOM SG PROPER (1)]
  Hainan: [N NOM SG PROPER (1)]
  Hair: [N NOM SG PROPER (1)]
  Haishen: [N NOM SG PROPER (1)]
  Haiti: [N NOM SG PROPER (1)]
  Halal:
    halal: [A ABS (5)]
  Haley: [N NOM SG PROPER (1)]
  Half:
    Half: [N NOM SG PROPER (1)]
    half: [N NOM SG (1)]
  Hall: [N NOM SG PROPER (1)]
  Halliburton: [N NOM SG PROPER (3)]
  Halloween: [N NOM SG PROPER (1)]
  Ham: [N NOM SG PROPER (3)]
  Hamas: [N NOM SG PROPER (6)]
  Hambali: [N NOM SG PROPER (5)]
  Hamburg: [N NOM SG PROPER (1)]
  Hamid: [N NOM SG PROPER (2)]
  Hamilton: [N NOM SG PROPER (3)]
  Hamma: [N NOM SG PROPER (1)]
  Hammer: [N NOM SG PROPER (1)]
  Hampshire: [N NOM SG PROPER (1)]
  Hamster:
    hamster: [N NOM SG (5)]
  Hand: [N NOM SG PROPER (1)]
  Hands:
    hand: [N NOM PL (1)]
  Handy:
    handy: [A ABS (1)]
  Hannah: [N NOM SG PROPER (1)]
  Hannon: [N NOM SG PROPER (1)]
  Hansen@ENRON: [X ADDRESS (1)]
  Happy:
    happy: [A ABS (2)]
  Harari: [N NOM SG PROPER (1)]
  Harbor: [N NOM SG PROPER (2)]
  Hard:
    hard: [A ABS (1)]
  Hare: [N NOM SG PROPER (1)]
  Hariri: [N NOM SG PROPER (1)]
  Harkat: [N NOM SG PROPER (1)]
  Harp: [N NOM SG PROPER (1)]
  Harpoon: [N NOM SG PROPER (1)]
  Harris: [N NOM SG PROPER (5)]
  Harrison: [N NOM SG PROPER (9)]
  Harry: [N NOM SG PROPER (6)]
  Hartpury: [N NOM SG PROPER (2)]
  Harvard: [N NOM SG PROPER (3)]
  Hash:
    hash: [N NOM SG (1)]
  Hasina: [N NOM SG PROPER (2)]
  Hassan: [N NOM SG PROPER (1)]
  Hatfill: [N NOM SG PROPER (8)]
  Hats:
    Hat: [N NOM PL PROPER (1)]
    hat: [N NOM PL (1)]
  Have:
    have: [V PRES -SG3 VFIN AUX (2), V PRES -SG3 VFIN SVO (2), V INF SVO (1)]
  Havelock: [N NOM SG PROPER (1)]
  Haven:
    Haven: [N NOM SG PROPER (2)]
    haven: [N NOM SG (1)]
  Having:
    have: [PCP1 SVO (1)]
  Hawaii: [N NOM SG PROPER (1)]
  Hawijah: [N NOM SG PROPER (2)]
  Hawk: [N NOM SG PROPER (1)]
  Hawker: [N NOM SG PROPER (1)]
  Hay: [N NOM SG PROPER (1)]
  Hayat: [N NOM SG PROPER (1)]
  Hazara: [N NOM SG PROPER (1)]
  Hazim: [N NOM SG PROPER (2)]
  He:
    he: [PRON PERS MASC NOM SG3 (15)]
  Health: [N NOM SG PROPER (3)]
  Heard: [N NOM SG PROPER (3)]
  Hearts:
    heart: [N NOM PL (1)]
  Heather: [N NOM SG PROPER (3)]
  Heating: [N NOM SG PROPER (1)]
  Heaven: [N NOM SG PROPER (2)]
  Hedging:
    hedging: [N NOM SG (1)]
  Heights:
    Height: [N NOM PL PROPER (1)]
  Heineken: [N NOM SG PROPER (1)]
  Heisenberg: [N NOM SG PROPER (1)]
  Hell: [N NOM SG PROPER (2)]
  Hellada: [N NOM SG PROPER (1)]
  Help:
    help: [N NOM SG (1), V INF SVO SV (1)]
  Helpers:
    helper: [N NOM PL (1)]
  Hemisphere:
    hemisphere: [N NOM SG (1)]
  Henderson: [N NOM SG PROPER (1)]
  Henley: [N NOM SG PROPER (1)]
  Henry: [N NOM SG PROPER (1)]
  Hens:
    hen: [N NOM PL (1)]
  Her:
    her: [PRON PERS FEM GEN SG3 (1)]
    she: [PRON PERS FEM ACC SG3 (1)]
  Herald: [N NOM SG PROPER (1)]
  Herat: [N NOM SG PROPER (1)]
  Herbalist:
    herbalist: [N NOM SG (1)]
  Herbert: [N NOM SG PROPER (1)]
  Here:
    here: [ADV DEM (1)]
  Hermeticism: [N NOM SG PROPER (1)]
  Hero:
    hero: [N NOM SG (1)]
  Herpes:
    herpes: [N NOM SG (1)]
  Hewlett: [N NOM SG PROPER (4)]
  Hezbollah: [N NOM SG PROPER (2)]
  Hickory: [N NOM SG PROPER (2)]
  Hidden: [A ABS PROPER (2)]
  High:
    high: [A ABS (4)]
    High: [A ABS PROPER (3)]
  Higher:
    high: [A CMP (1)]
  Highlighting:
    highlight: [PCP1 SVO (2)]
  Highly:
    highly: [ADV (1)]
  Hikmetar: [N NOM SG PROPER (1)]
  Hikmetyar: [N NOM SG PROPER (1)]
  Hilgert: [N NOM SG PROPER (1)]
  Hill: [N NOM SG PROPER (1)]
  Hillegonds: [N NOM SG PROPER (1)]
  Hiller: [N NOM SG PROPER (4)]
  Hilton: [N NOM SG PROPER (3)]
  Hindi: [N NOM SG PROPER (1)]
  Hindu:
    hindu: [A ABS (4)]
    Hindu: [N NOM SG PROPER (1)]
  Hino: [N NOM SG PROPER (5)]
  Hiroshima: [N NOM SG PROPER (1)]
  Hirsohima:
    Hiroshima: [N NOM SG PROPER (1)]
  His:
    his: [PRON PERS MASC GEN SG3 (3)]
  History:
    history: [N NOM SG (1)]
  Hitler: [N NOM SG PROPER (1)]
  Hizb: [N NOM SG PROPER (1)]
  Hizbullah: [N NOM SG PROPER (2)]
  Hmmmmmm:
    hmm: [INTERJ (1)]
  Ho: [N NOM SG PROPER (1)]
  HoTMaiL: [N NOM SG PROPER (1)]
  Hoa: [N NOM SG PROPER (1)]
  Hoax:
    hoax: [N NOM SG (1)]
  Hobbes: [N NOM SG PROPER (1)]
  Hodge: [N NOM SG PROPER (5)]
  Hoecker: [N NOM SG PROPER (3)]
  Holderness: [N NOM SG PROPER (1)]
  Holding:
    holding: [N NOM SG (1)]
  Holdings:
    Holding: [N NOM PL PROPER (1)]
  Holga: [N NOM SG PROPER (3)]
  Holinshed: [N NOM SG PROPER (1)]
  Holistic:
    holistic: [A ABS (1)]
  Holly: [N NOM SG PROPER (4)]
  Holocaust:
    holocaust: [N NOM SG (1)]
  Holocaust-esque:
    holocaust-esque: [A ABS (1)]
  Holofernes: [N NOM SG PROPER (1)]
  Holy:
    Holy: [A ABS PROPER (2)]
    holy: [A ABS (1)]
  Hom: [N NOM SG PROPER (1)]
  Home:
    Home: [N NOM SG PROPER (9)]
    home: [N NOM SG (3)]
  Homeland: [N NOM SG PROPER (1)]
  Homeopath:
    homeopath: [N NOM SG (1)]
  Homes:
    Home: [N NOM PL PROPER (1)]
  Honda: [N NOM SG PROPER (5)]
  Honest:
    honest: [A ABS (1)]
  Hong: [N NOM SG PROPER (1)]
  Hood: [N NOM SG PROPER (2)]
  Hoof:
    hoof: [N NOM SG (1)]
  Hoog: [N NOM SG PROPER (1)]
  Hooser: [N NOM SG PROPER (1)]
  Hoot: [N NOM SG PROPER (1)]
  Hoover: [N NOM SG PROPER (1)]
  Hope: [N NOM SG PROPER (1)]
  Hopkinson@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Horatio: [N NOM SG PROPER (1)]
  Horizon: [N NOM SG PROPER (1)]
  Hormel: [N NOM SG PROPER (1)]
  Hormuz: [N NOM SG PROPER (2)]
  Horribly:
    horribly: [ADV (1)]
  Horton: [N NOM SG PROPER (2)]
  Horton@ENRON: [X ADDRESS (1)]
  Hosanna: [N NOM SG PROPER (2)]
  Hospital: [N NOM SG PROPER (5)]
  Hospitals:
    Hospital: [N NOM PL PROPER (1)]
  Hostel: [N NOM SG PROPER (1)]
  Hoston: [N NOM SG PROPER (1)]
  Hot:
    Hot: [A ABS PROPER (1)]
    hot: [A ABS (1)]
  Hotel:
    Hotel: [N NOM SG PROPER (7)]
    hotel: [N NOM SG (1)]
  Hotline:
    hotline: [N NOM SG (6)]
  Hotmail: [N NOM SG PROPER (1)]
  Hour:
    hour: [N NOM SG (2)]
  House:
    House: [N NOM SG PROPER (16)]
    house: [N NOM SG (4)]
  Houson: [N NOM SG PROPER (1)]
  Houston: [N NOM SG PROPER (40)]
  How:
    how: [ADV WH (4)]
  Howard: [N NOM SG PROPER (1)]
  However:
    however: [ADV (1)]
  Howrah: [N NOM SG PROPER (2)]
  Hu: [N NOM SG PROPER (3)]
  Hub: [N NOM SG PROPER (1)]
  Hubbard: [N NOM SG PROPER (4)]
  Huber: [N NOM SG PROPER (2)]
  Huble@ENRON: [X ADDRESS (1)]
  Hue: [N NOM SG PROPER (1)]
  Huge:
    huge: [A ABS (1)]
  Hughes: [N NOM SG PROPER (3)]
  Hugo: [N NOM SG PROPER (1)]
  Huh:
    huh: [INTERJ (1)]
  Hull:
    Hull: [N NOM SG PROPER (2)]
    hull: [N NOM SG (1)]
  Human:
    Human: [A ABS PROPER (1)]
    human: [A ABS (1)]
  Humanpixel: [N NOM SG PROPER (1)]
  Humans:
    human: [N NOM PL (1)]
  Humvees:
    Humvee: [N NOM PL PROPER (1)]
  Hundreds:
    hundred: [N NOM PL (1)]
  Hunger: [N NOM SG PROPER (1)]
  Hunter: [N NOM SG PROPER (2)]
  Hurricane: [N NOM SG PROPER (3)]
  Husain: [N NOM SG PROPER (1)]
  Huskers: [N NOM SG PROPER (2)]
  Hussein: [N NOM SG PROPER (9)]
  Husseiniyas: [N NOM SG PROPER (1)]
  Huston: [N NOM SG PROPER (1)]
  Hut: [N NOM SG PROPER (1)]
  Huver: [N NOM SG PROPER (1)]
  Hyatt: [N NOM SG PROPER (5)]
  Hydor: [N NOM SG PROPER (1)]
  Hyperion: [N NOM SG PROPER (1)]
  Hyundai: [N NOM SG PROPER (1)]
  Hz: [N NOM SG (2)]
  I: [PRON PERS NOM SG1 (3122)]
  I.B.: [N NOM SG PROPER (1)]
  I.S.C.:
    i.s.c.: [N NOM SG (1)]
  I/C:
    i/c: [N NOM SG (2)]
  I/S:
    i/s: [N NOM SG (1)]
  IAEA: [N NOM SG PROPER (3)]
  IBM: [N NOM SG PROPER (3)]
  ICC:
    icc: [N NOM SG (1)]
  ICDC: [N NOM SG PROPER (2)]
  ICU:
    icu: [N NOM SG (1)]
  ID:
    id: [N NOM SG (3)]
  IDs:
    id: [N NOM PL (1)]
  IEP: [N NOM SG PROPER (2)]
  IF:
    if: [CS (10)]
    IF: [N NOM SG PROPER (1)]
  IHOP: [N NOM SG PROPER (1)]
  II: [NUM CARD (14)]
  III: [NUM CARD (3)]
  IL: [N NOM SG PROPER (2)]
  IMMEDIATE:
    immediate: [A ABS (1)]
    Immediate: [A ABS PROPER]
  IMO:
    imo: [ADV (2)]
  IMPLICATION:
    implication: [N NOM SG (1)]
  IMPORTANT:
    important: [A ABS (1)]
    Important: [A ABS PROPER]
  IMPOSSIBLE:
    - impossible: [A ABS (1)]
    - Impossible: [A ABS PROPER]
    - impossible: [N NOM SG]
  IN:
    in: [PREP (7), ADV (1), PREP CLAUSAL, PTCL]
  INS: [N NOM SG PROPER (3)]
  INSULTED:
    insult: [V PAST VFIN SVO (1), PCP2 SVO]
  INSULTING:
    insulting: [A ABS (1)]
    insult: [PCP1 SVO]
  INTERNATIONAL:
    - International: [N NOM SG PROPER (2)]
    - international: [A ABS (1)]
    - International: [A ABS PROPER]
  INTegrated:
    integrated: [A ABS (1)]
  IP:
    ip: [N NOM SG (4)]
    IP: [N NOM SG PROPER (1)]
  IPA:
    ipa: [N NOM SG (1)]
  IPN: [N NOM SG PROPER (3)]
  IPS: [N NOM SG PROPER (2)]
  IQ:
    iq: [N NOM SG (1)]
  IRS: [N NOM SG PROPER (3)]
  IS:
    be: [V PRES SG3 VFIN AUX (30), V PRES SG3 VFIN SV (6)]
  ISDA:
    isda: [N NOM SG (8)]
    ISDA: [N NOM SG PROPER (5)]
  ISDAs:
    ISDA: [N NOM PL PROPER (1)]
  ISI: [N NOM SG PROPER (6)]
  ISO:
    ISO: [N NOM SG PROPER (16)]
    iso: [N NOM SG (1)]
  ISS: [N NOM SG PROPER (2)]
  IT:
    - it: [PRON PERS NEUT NOM SG3 (15)]
    - IT: [N NOM SG (10)]
    - it: [PRON PERS NEUT ACC SG3 (5)]
  IV:
    iv: [N NOM SG (3)]
    IV: [NUM CARD (1)]
  Ian: [N NOM SG PROPER (1)]
  Ibn: [N NOM SG PROPER (1)]
  Ibrahim: [N NOM SG PROPER (1)]
  Iceland: [N NOM SG PROPER (2)]
  Idaho: [N NOM SG PROPER (1)]
  Idea:
    idea: [N NOM SG (1)]
  Ideation:
    ideation: [N NOM SG (1)]
  Identity: [N NOM SG PROPER (1)]
  If:
    if: [CS (17)]
  Ifa: [N NOM SG PROPER (1)]
  Iguazu: [N NOM SG PROPER (7)]
  Iguaçu: [N NOM SG PROPER (1)]
  Ikea: [N NOM SG PROPER (1)]
  Il: [N NOM SG PROPER (1)]
  Ill: [N NOM SG PROPER (1)]
  Imagine:
    imagine: [V IMP VFIN SVO (1)]
  Immigrant:
    immigrant: [N NOM SG (1)]
  Immigration:
    Immigration: [N NOM SG PROPER (8)]
    immigration: [N NOM SG (1)]
  Impact: [N NOM SG PROPER (1)]
  Impacts:
    Impact: [N NOM PL PROPER (2)]
  Implant: [N NOM SG PROPER (1)]
  Implicated:
    implicate: [PCP2 SVO (1)]
  In:
    in: [PREP (25), PREP CLAUSAL (1), PTCL (1)]
  Inad: [N NOM SG PROPER (1)]
  Inc: [N NOM SG PROPER (3)]
  Inc.: [N NOM SG PROPER (11)]
  Incentive:
    incentive: [N NOM SG (1)]
  Income:
    income: [N NOM SG (2)]
  Incorporated: [N NOM SG PROPER (1)]
  Incredible:
    incredible: [A ABS (1)]
  Independence: [N NOM SG PROPER (1)]
  Independent:
    independent: [A ABS (5)]
    Independent: [A ABS PROPER (2)]
  Index:
    index: [N NOM SG (2)]
  Indexed:
    index: [PCP2 SVO (1)]
  India: [N NOM SG PROPER (64)]
  Indian: [A ABS (39), A ABS PROPER (2)]
  Indiana: [N NOM SG PROPER (1)]
  Indians:
    Indian: [N NOM PL PROPER (2)]
  Indicators:
    indicator: [N NOM PL (1)]
  Indivero: [N NOM SG PROPER (2)]
  Indonesia: [N NOM SG PROPER (4)]
  Indonesians:
    Indonesian: [N NOM PL PROPER (1)]
  Industry: [N NOM SG PROPER (2)]
  Ineos: [N NOM SG PROPER (2)]
  Ineos.xls:
    ineos.xls: [N NOM SG (1)]
  Infinite:
    infinite: [A ABS (3)]
  Infinity:
    infinity: [N NOM SG (1)]
  Infocus: [N NOM SG PROPER (1)]
  Information:
    Information: [N NOM SG PROPER (2)]
    information: [N NOM SG (2)]
  Inn:
    Inn: [N NOM SG PROPER (3)]
    inn: [N NOM SG (1)]
  Instep: [N NOM SG PROPER (1)]
  Institute: [N NOM SG PROPER (1)]
  Instructions:
    instruction: [N NOM PL (4)]
  Instructor:
    instructor: [N NOM SG (4)]
  Insurance: [N NOM SG PROPER (1)]
  Intel: [N NOM SG PROPER (1)]
  Intelligence:
    Intelligence: [N NOM SG PROPER (6)]
    intelligence: [N NOM SG (1)]
  Intelligencer: [N NOM SG PROPER (1)]
  Inter:
    inter: [X AFFIX (1)]
  Interceptor: [N NOM SG PROPER (2)]
  Interconnect:
    interconnect: [N NOM SG (2)]
  Interface:
    interface: [N NOM SG (1)]
  Interior: [N NOM SG PROPER (1)]
  Internal: [A ABS PROPER (1)]
  International: [A ABS PROPER (10), N NOM SG PROPER (9)]
  Internet:
    internet: [N NOM SG (2)]
  Interviews:
    interview: [N NOM PL (2)]
  Into:
    into: [PREP (1)]
  Intrepid: [N NOM SG PROPER (2)]
  Invalides: [N NOM SG PROPER (1)]
  Investment:
    investment: [N NOM SG (1)]
  Iowa: [N NOM SG PROPER (1)]
  Ipanema: [N NOM SG PROPER (1)]
  Iran: [N NOM SG PROPER (83)]
  Iranian: [A ABS (14), A ABS PROPER (2)]
  Iranians:
    Iranian: [N NOM PL PROPER (1)]
  Iraq: [N NOM SG PROPER (119)]
  Iraqi: [A ABS (33), A ABS PROPER (5), N NOM SG PROPER (1)]
  Iraqis:
    Iraqi: [N NOM PL PROPER (10)]
  Iraqiya: [N NOM SG PROPER (1)]
  Iraqiyah: [N NOM SG PROPER (1)]
  Ireland: [N NOM SG PROPER (16)]
  Iris: [N NOM SG PROPER (3)]
  Irish: [A ABS (4)]
  Iron: [N NOM SG PROPER (1)]
  Irony:
    irony: [N NOM SG (1)]
  Iroq: [N NOM SG PROPER (1)]
  Is:
    be: [V PRES SG3 VFIN AUX (12), V PRES SG3 VFIN SV (2)]
  Islam: [N NOM SG PROPER (3)]
  Islamabad: [N NOM SG PROPER (6)]
  Islami: [N NOM SG PROPER (2)]
  Islamiah: [N NOM SG PROPER (1)]
  Islamic: [A ABS PROPER (21), A ABS (3)]
  Islamism: [N NOM SG PROPER (1)]
  Islamist: [N NOM SG PROPER (4)]
  Islamists:
    Islamist: [N NOM PL PROPER (1)]
  Islamiya: [N NOM SG PROPER (1)]
  Islamophobia:
    islamophobia: [N NOM SG (1)]
  Island:
    Island: [N NOM SG PROPER (10)]
    island: [N NOM SG (1)]
  Islands:
    Island: [N NOM PL PROPER (13)]
    island: [N NOM PL (2)]
  Isle: [N NOM SG PROPER (1)]
  Ismail: [N NOM SG PROPER (2)]
  Ismat: [N NOM SG PROPER (3)]
  Ispat: [N NOM SG PROPER (1)]
  Israel: [N NOM SG PROPER (38)]
  Israeli: [A ABS (9)]
  Israelis:
    Israeli: [N NOM PL PROPER (3)]
  Issues:
    issue: [N NOM PL (1)]
  Istanbul: [N NOM SG PROPER (1)]
  It:
    it: [PRON PERS NEUT NOM SG3 (20), PRON PERS NEUT ACC SG3 (3)]
  Italia: [N NOM SG PROPER (1)]
  Italian: [A ABS (9), N NOM SG PROPER (2), A ABS PROPER (1)]
  Italiano: [N NOM SG PROPER (1)]
  Italy: [N NOM SG PROPER (8)]
  Ivan: [N NOM SG PROPER (2)]
  J: [N NOM SG (1), N NOM SG PROPER (1)]
  J.: [N NOM SG PROPER (3)]
  J.doc:
    j.doc: [X (2)]
  JANUARY:
    January: [N NOM SG PROPER (1)]
  JAZZ:
    - jazz: [N NOM SG (1)]
    - Jazz: [N NOM SG PROPER]
    - jazz: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  JBennett@GMSSR.com: [N NOM SG PROPER (1)]
  JI: [N NOM SG PROPER (2)]
  JMB: [N NOM SG PROPER (1)]
  JOB:
    - job: [N NOM SG (1)]
    - Job: [N NOM SG PROPER]
    - job: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  JOHN:
    John: [N NOM SG PROPER (1)]
    john: [N NOM SG]
  JOKE:
    joke: [N NOM SG (1), V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  JOYSTICK:
    joystick: [N NOM SG (1)]
  JPY:
    jpy: [N NOM SG (2)]
  JR:
    Jr: [N NOM SG PROPER (1)]
  JUI: [N NOM SG PROPER (1)]
  JULY:
    July: [N NOM SG PROPER (1)]
  JUNE:
    June: [N NOM SG PROPER (1)]
  JUNO: [N NOM SG PROPER (1)]
  JUST:
    - just: [ADV (4)]
    - Just: [ADV]
    - just: [A ABS]
  JWVS: [N NOM SG PROPER (1)]
  Jack:
    Jack: [N NOM SG PROPER (6)]
    jack: [N NOM SG (1)]
  Jackie: [N NOM SG PROPER (1)]
  Jacob: [N NOM SG PROPER (1)]
  Jacobs: [N NOM SG PROPER (1)]
  Jacobsen: [N NOM SG PROPER (1)]
  Jacoby@ECT: [X ADDRESS (1)]
  Jafar: [N NOM SG PROPER (4)]
  Jaffna: [N NOM SG PROPER (4)]
  Jagger: [N NOM SG PROPER (1)]
  Jai: [N NOM SG PROPER (1)]
  Jaime: [N NOM SG PROPER (1)]
  Jalalabad: [N NOM SG PROPER (4)]
  Jamaica: [N NOM SG PROPER (3)]
  Jamaican: [A ABS (4)]
  James: [N NOM SG PROPER (11)]
  Jamie: [N NOM SG PROPER (1)]
  Jammu: [N NOM SG PROPER (1)]
  Jan: [N NOM SG PROPER (9)]
  Jan.: [N NOM SG PROPER (2)]
  Jana: [N NOM SG PROPER (6)]
  Jane: [N NOM SG PROPER (7)]
  Janeiro: [N NOM SG PROPER (1)]
  Janell: [N NOM SG PROPER (2)]
  Janet: [N NOM SG PROPER (3)]
  Janice: [N NOM SG PROPER (5)]
  Jann: [N NOM SG PROPER (1)]
  Jantar: [N NOM SG PROPER (1)]
  January: [N NOM SG PROPER (23)]
  Japan: [N NOM SG PROPER (17)]
  Japanese: [A ABS (9), N NOM SG PROPER (1)]
  Jared: [N NOM SG PROPER (3)]
  Jason: [N NOM SG PROPER (9)]
  Jason.Leopold@dowjones.com: [N NOM SG PROPER (1)]
  Jawaharal: [N NOM SG PROPER (1)]
  Jazeera: [N NOM SG PROPER (4)]
  Jazz: [N NOM SG PROPER (1)]
  Jean: [N NOM SG PROPER (5)]
  Jeep: [N NOM SG PROPER (1)]
  Jeff: [N NOM SG PROPER (44)]
  Jeffrey: [N NOM SG PROPER (1)]
  Jeffs: [N NOM SG PROPER (7)]
  Jehad: [N NOM SG PROPER (1)]
  Jeju: [N NOM SG PROPER (1)]
  Jemaah: [N NOM SG PROPER (1)]
  Jemison: [N NOM SG PROPER (3)]
  Jen: [N NOM SG PROPER (4)]
  Jenkins: [N NOM SG PROPER (1)]
  Jennifer: [N NOM SG PROPER (2)]
  Jenny: [N NOM SG PROPER (1)]
  Jensen: [N NOM SG PROPER (1)]
  Jeopardy: [N NOM SG PROPER (3)]
  Jeremy: [N NOM SG PROPER (2)]
  Jerry: [N NOM SG PROPER (4)]
  Jersey: [N NOM SG PROPER (3)]
  Jerusalem: [N NOM SG PROPER (1)]
  Jesus: [N NOM SG PROPER (6)]
  Jet:
    jet: [N NOM SG (1)]
  Jew: [N NOM SG PROPER (1)]
  Jewish: [A ABS (5)]
  Jews:
    Jew: [N NOM PL PROPER (4)]
  Jiabao: [N NOM SG PROPER (1)]
  Jihad:
    Jihad: [N NOM SG PROPER (15)]
    jihad: [N NOM SG (1)]
  Jill: [N NOM SG PROPER (1)]
  Jim: [N NOM SG PROPER (15)]
  Jimmy: [N NOM SG PROPER (1)]
  Jintao: [N NOM SG PROPER (2)]
  Jiuquan: [N NOM SG PROPER (1)]
  Joachim: [N NOM SG PROPER (1)]
  Joan: [N NOM SG PROPER (1)]
  Job:
    Job: [N NOM SG PROPER (3)]
    job: [N NOM SG (3)]
  Jobs: [N NOM SG PROPER (1)]
  Joby: [N NOM SG PROPER (1)]
  Joe: [N NOM SG PROPER (14)]
  Joe_Lardy@cargill.com: [N NOM SG PROPER (1)]
  Johann: [N NOM SG PROPER (1)]
  John: [N NOM SG PROPER (63)]
  Johnelle: [N NOM SG PROPER (1)]
  Johnette: [N NOM SG PROPER (2)]
  Johnson: [N NOM SG PROPER (10)]
  Johnson@ENRON: [X ADDRESS (1)]
  Joint: [A ABS PROPER (1)]
  Joke:
    joke: [N NOM SG (1)]
  Jolla: [N NOM SG PROPER (3)]
  Jonathan: [N NOM SG PROPER (2)]
  Jones: [N NOM SG PROPER (13)]
  Jordan: [N NOM SG PROPER (9)]
  Jorge: [N NOM SG PROPER (2)]
  Josalyn: [N NOM SG PROPER (1)]
  Jose: [N NOM SG PROPER (4)]
  Joseph: [N NOM SG PROPER (5)]
  Joule: [N NOM SG PROPER (1)]
  Journal: [N NOM SG PROPER (1)]
  Joux: [N NOM SG PROPER (1)]
  Joy: [N NOM SG PROPER (4)]
  Joys:
    Joy: [N NOM PL PROPER (1)]
  Jr: [N NOM SG PROPER (1)]
  Jr.: [N NOM SG PROPER (3)]
  Juan: [N NOM SG PROPER (3)]
  Jubur: [N NOM SG PROPER (1)]
  Judaism: [N NOM SG PROPER (1)]
  Judge:
    judge: [N NOM SG (5)]
    Judge: [N NOM SG PROPER (4)]
  Judges:
    judge: [N NOM PL (2)]
  Judicial:
    judicial: [A ABS (2)]
  Judiciary: [N NOM SG PROPER (1)]
  Judy: [N NOM SG PROPER (2)]
  Juggernaut: [N NOM SG PROPER (3)]
  Julia: [N NOM SG PROPER (1)]
  Julie: [N NOM SG PROPER (2)]
  July: [N NOM SG PROPER (43)]
  June: [N NOM SG PROPER (32)]
  Junlong: [N NOM SG PROPER (1)]
  Jupiter: [N NOM SG PROPER (2)]
  Jurek: [N NOM SG PROPER (1)]
  Just:
    Just: [ADV (4)]
    just: [ADV (2)]
  Juste: [N NOM SG PROPER (1)]
  Justice:
    Justice: [N NOM SG PROPER (1)]
    justice: [N NOM SG (1)]
  Justin: [N NOM SG PROPER (5)]
  K:
    thousand: [NUM CARD (5)]
    K: [N NOM SG PROPER (1)]
  K.: [N NOM SG PROPER (1)]
  KABUL:
    Kabul: [N NOM SG PROPER (1)]
  KB: [N NOM SG PROPER (1)]
  KDP: [N NOM SG PROPER (1)]
  KEVALAM:
    kevalam: [N NOM SG (2)]
  KIMBERLY:
    Kimberly: [N NOM SG PROPER (1)]
  KINDY:
    Kindy: [N NOM SG PROPER (1)]
  KNEW:
    know: [V PAST VFIN SVO SV (1)]
  KNOW:
    know: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1), N NOM SG, V IMP VFIN SVO SV]
  KNOWS:
    know: [V PRES SG3 VFIN SVO SV (1), N NOM PL]
  KSM: [N NOM SG PROPER (8)]
  Kabul: [N NOM SG PROPER (6)]
  Kadhim: [N NOM SG PROPER (2)]
  Kalikhola: [N NOM SG PROPER (1)]
  Kalkat: [N NOM SG PROPER (6)]
  Kaminski: [N NOM SG PROPER (3)]
  Kaminski@ECT: [X ADDRESS (1)]
  Kandahar: [N NOM SG PROPER (6)]
  Kansas: [N NOM SG PROPER (2)]
  Kant: [N NOM SG PROPER (1)]
  Kaplan: [N NOM SG PROPER (2)]
  Kapor: [N NOM SG PROPER (2)]
  Kar: [N NOM SG PROPER (1)]
  Karachi: [N NOM SG PROPER (4)]
  Karen: [N NOM SG PROPER (2)]
  Karim: [N NOM SG PROPER (7)]
  Karl: [N NOM SG PROPER (2)]
  Karla: [N NOM SG PROPER (2)]
  Karol: [N NOM SG PROPER (1)]
  Karzai: [N NOM SG PROPER (20)]
  Kashmir: [N NOM SG PROPER (15)]
  Kathleen: [N NOM SG PROPER (4)]
  Kathy: [N NOM SG PROPER (5)]
  Katie: [N NOM SG PROPER (2)]
  Katrina: [N NOM SG PROPER (9)]
  Katsof: [N NOM SG PROPER (1)]
  Kaufman: [N NOM SG PROPER (3)]
  Kaufman@ECT: [X ADDRESS (1)]
  Kay: [N NOM SG PROPER (29)]
  Kayani: [N NOM SG PROPER (1)]
  Kazakhstan: [N NOM SG PROPER (1)]
  Kean: [N NOM SG PROPER (1)]
  Keck: [N NOM SG PROPER (1)]
  Keeney: [N NOM SG PROPER (1)]
  Kelley: [N NOM SG PROPER (1)]
  Kelly: [N NOM SG PROPER (2)]
  Kelowna: [N NOM SG PROPER (1)]
  Ken: [N NOM SG PROPER (16)]
  Kendel: [N NOM SG PROPER (1)]
  Kennebunkport: [N NOM SG PROPER (1)]
  Kennedy: [N NOM SG PROPER (4)]
  Kenneth: [N NOM SG PROPER (4)]
  Kenny: [N NOM SG PROPER (1)]
  Kent: [N NOM SG PROPER (3)]
  Kerrigan: [N NOM SG PROPER (1)]
  Kerry: [N NOM SG PROPER (15)]
  Kettner: [N NOM SG PROPER (1)]
  Kevin: [N NOM SG PROPER (8)]
  Key:
    key: [A ABS (1)]
  Khalid: [N NOM SG PROPER (10)]
  Khan: [N NOM SG PROPER (7)]
  Khan@TRANSREDES: [X ADDRESS (2)]
  Khattab: [N NOM SG PROPER (1)]
  Khaza'il: [N NOM SG PROPER (1)]
  Khomeini: [N NOM SG PROPER (1)]
  Khosla: [N NOM SG PROPER (1)]
  Khymberly: [N NOM SG PROPER (1)]
  Kia: [N NOM SG PROPER (1)]
  Kid:
    kid: [N NOM SG (2)]
  Kids:
    kid: [N NOM PL (2)]
    Kid: [N NOM PL PROPER (1)]
  Kilinochchi: [N NOM SG PROPER (2)]
  Kill:
    kill: [V IMP VFIN SVO SV (1)]
  KilliFish:
    killifish: [N NOM SG (1)]
  Killifish:
    killifish: [N NOM SG (1)]
  Kim: [N NOM SG PROPER (17)]
  Kind: [N NOM SG PROPER (1)]
  Kindle: [N NOM SG PROPER (3)]
  Kindopp: [N NOM SG PROPER (1)]
  Kinect: [N NOM SG PROPER (1)]
  King: [N NOM SG PROPER (4)]
  Kinga: [N NOM SG PROPER (1)]
  Kingdom: [N NOM SG PROPER (2)]
  Kingel: [N NOM SG PROPER (2)]
  Kingerski: [N NOM SG PROPER (1)]
  Kingston: [N NOM SG PROPER (1)]
  Kioka: [N NOM SG PROPER (1)]
  Kitchen: [N NOM SG PROPER (3)]
  Kitty: [N NOM SG PROPER (2)]
  Kiwi: [N NOM SG PROPER (1)]
  Kiyani: [N NOM SG PROPER (1)]
  Klimberg: [N NOM SG PROPER (1)]
  Kline: [N NOM SG PROPER (2)]
  Knights:
    Knight: [N NOM PL PROPER (1)]
  Know:
    know: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  Knudsen: [N NOM SG PROPER (1)]
  Kobey: [N NOM SG PROPER (1)]
  Kong: [N NOM SG PROPER (1)]
  Koran: [N NOM SG PROPER (1)]
  Korea: [N NOM SG PROPER (11)]
  Kori: [N NOM SG PROPER (1)]
  Kos: [N NOM SG PROPER (1)]
  Kosher:
    kosher: [A ABS (1)]
  Kowalke: [N NOM SG PROPER (3)]
  Kriste: [N NOM SG PROPER (2)]
  Kristof: [N NOM SG PROPER (1)]
  Kueck: [N NOM SG PROPER (2)]
  Kumaratunga: [N NOM SG PROPER (5)]
  Kumon: [N NOM SG PROPER (1)]
  Kunst: [N NOM SG PROPER (1)]
  Kurdish: [A ABS (2)]
  Kurdistan: [N NOM SG PROPER (1)]
  Kurds:
    Kurd: [N NOM PL PROPER (2)]
  Kusal: [N NOM SG PROPER (1)]
  Kushnick: [N NOM SG PROPER (1)]
  Kut: [N NOM SG PROPER (2)]
  Kuwait: [N NOM SG PROPER (6)]
  Kuwaiti:
    kuwaiti: [A ABS (1)]
  Kuykendall: [N NOM SG PROPER (1)]
  Kwik: [N NOM SG PROPER (1)]
  Kyle: [N NOM SG PROPER (6)]
  Kyle.Jones@ra: [N NOM SG PROPER (1)]
  Kyle.Jones@radianz.com: [N NOM SG PROPER (1)]
  Kyoto: [N NOM SG PROPER (1)]
  L: [N NOM SG PROPER (6)]
  L'espalier: [N NOM SG PROPER (1)]
  L.: [N NOM SG PROPER (3)]
  L.A.: [N NOM SG PROPER (1)]
  L.I.T: [N NOM SG PROPER (1)]
  L.L.C:
    l.l.c: [N NOM SG (2)]
  L.P:
    LP: [N NOM SG (1)]
  L/C:
    l/c: [N NOM SG (1)]
  LA: [N NOM SG PROPER (3)]
  LA.: [N NOM SG PROPER (1)]
  LAGESSE:
    Lagesse: [N NOM SG PROPER (4)]
  LANDING:
    landing: [N NOM SG (1)]
    land: [PCP1 SVO SV]
  LAST:
    - last: [A ABS (1)]
    - Last: [A ABS PROPER]
    - last: [ADV, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  LATER:
    late: [ADV CMP (1), A CMP]
    later: [ADV]
  LATIN:
    Latin: [A ABS (1), A ABS PROPER, N NOM SG PROPER]
  LAURA:
    Laura: [N NOM SG PROPER (2)]
  LBJ: [N NOM SG PROPER (1)]
  LC:
    lc: [N NOM SG (1)]
  LEAST:
    least: [A SUP QUANT (1), ADV SUP]
  LEGAL:
    - legal: [A ABS (1)]
    - Legal: [A ABS PROPER, N NOM SG PROPER]
    - legal: [N NOM SG]
  LEONARDO:
    Leonardo: [N NOM SG PROPER (1)]
  LET:
    let: [V INF SVO (2), V PAST VFIN SVO (1)]
  LFTD: [N NOM SG PROPER (1)]
  LIBERTY:
    Liberty: [N NOM SG PROPER (1)]
    liberty: [N NOM SG]
  LIKE:
    - like: [INTERJ (3)]
    - Like: [A ABS PROPER]
    - like: [A ABS, CS, N NOM SG, PREP, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  LIKED:
    like: [V PAST VFIN SVO SV (1), PCP2 SVO SV]
    liked: [A ABS]
  LINE:
    line: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  LIPA:
    lipa: [N NOM SG (1)]
  LIST:
    list: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  LISTEN:
    listen: [V IMP VFIN SVO SV (1), V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  LITTLE:
    - little: [A ABS QUANT (2)]
    - Little: [A ABS PROPER, N NOM SG PROPER]
    - little: [ADV]
  LIVE:
    - live: [V PRES -SG3 VFIN SVO SV (1)]
    - Live: [A ABS PROPER, N NOM SG PROPER]
    - live: [A ABS, ADV, V IMP VFIN SVO SV, V INF SVO SV]
  LLC:
    LLC: [N NOM SG PROPER (8)]
    llc: [N NOM SG (3)]
  LLP: [N NOM SG PROPER (1)]
  LME:
    LME: [N NOM SG PROPER (3)]
    lme: [N NOM SG (1)]
  LNG: [N NOM SG PROPER (1)]
  LOC:
    loc: [N NOM SG (3)]
  LOCATION:
    location: [N NOM SG (1)]
  LOCUST:
    Locust: [N NOM SG PROPER (2)]
    locust: [N NOM SG]
  LOGIN:
    login: [N NOM SG (2)]
  LOI:
    loi: [N NOM SG (5)]
  LOL:
    lol: [INTERJ (1)]
  LOPEZ:
    Lopez: [N NOM SG PROPER (3)]
  LOT:
    - lot: [N NOM SG (6)]
    - Lot: [N NOM SG PROPER]
    - lot: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  LOTS:
    - lot: [N NOM PL (1)]
    - Lot: [N NOM PL PROPER]
    - lot: [V PRES SG3 VFIN SVO]
    - lots: [ADV]
  LOVE:
    - love: [V PRES -SG3 VFIN SVO SV (7), V INF SVO SV (2)]
    - Love: [N NOM SG PROPER]
    - love: [N NOM SG, V IMP VFIN SVO SV]
  LOVED:
    love: [V PAST VFIN SVO SV (1), PCP2 SVO SV]
    loved: [A ABS]
  LOW:
    - low: [A ABS (1)]
    - Low: [A ABS PROPER, N NOM SG PROPER]
    - low: [ADV, N NOM SG, V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  LSD:
    lsd: [N NOM SG (1)]
  LTTE: [N NOM SG PROPER (22)]
  LUCIO:
    Lucio: [N NOM SG PROPER (1)]
  LW: [N NOM SG PROPER (1)]
  LYNX:
    Lynx: [N NOM SG PROPER (1)]
    lynx: [N NOM SG]
  La: [N NOM SG PROPER (5)]
  La.: [N NOM SG PROPER (2)]
  LaGrange: [N NOM SG PROPER (1)]
  Lab: [N NOM SG PROPER (2)]
  Labadee: [N NOM SG PROPER (1)]
  Labat: [N NOM SG PROPER (1)]
  Labor: [N NOM SG PROPER (1)]
  Laboratory: [N NOM SG PROPER (3)]
  Labour: [N NOM SG PROPER (1)]
  Lack:
    lack: [N NOM SG (1)]
  Ladakh: [N NOM SG PROPER (1)]
  Laden: [N NOM SG PROPER (18)]
  Lady: [N NOM SG PROPER (1)]
  Lafayette: [N NOM SG PROPER (1)]
  Laidlaw: [N NOM SG PROPER (1)]
  Laird: [N NOM SG PROPER (1)]
  Lake: [N NOM SG PROPER (9)]
  Lamonica: [N NOM SG PROPER (1)]
  Lan: [N NOM SG PROPER (1)]
  Land:
    land: [N NOM SG (2)]
  Landfall: [N NOM SG PROPER (1)]
  Landing:
    landing: [N NOM SG (1)]
  Lane: [N NOM SG PROPER (1)]
  Lange: [N NOM SG PROPER (1)]
  Lanka: [N NOM SG PROPER (17)]
  Lankan: [A ABS (2)]
  Laos: [N NOM SG PROPER (4)]
  Lara: [N NOM SG PROPER (2)]
  Large:
    large: [A ABS (2)]
  Larry: [N NOM SG PROPER (3)]
  Larson: [N NOM SG PROPER (1)]
  Last:
    last: [A ABS (3)]
    Last: [A ABS PROPER (1)]
  Later:
    late: [ADV CMP (1)]
  Latin: [A ABS (1), N NOM SG PROPER (1)]
  Latino:
    latino: [A ABS (1)]
  Latter: [A ABS PROPER (1)]
  Laughing:
    laugh: [PCP1 SV (1)]
  Launch: [N NOM SG PROPER (1)]
  Laundry: [N NOM SG PROPER (3)]
  Laura: [N NOM SG PROPER (3)]
  Laureate: [N NOM SG PROPER (1)]
  Laurel: [N NOM SG PROPER (1)]
  Laurent: [N NOM SG PROPER (1)]
  Laurie: [N NOM SG PROPER (4)]
  Lautrec: [N NOM SG PROPER (1)]
  Lava:
    lava: [N NOM SG (1)]
  Lavorato: [N NOM SG PROPER (2)]
  Law:
    Law: [N NOM SG PROPER (4)]
    law: [N NOM SG (2)]
  Lawman:
    lawman: [N NOM SG (1)]
  Laws:
    law: [N NOM PL (1)]
  Lawyers:
    Lawyer: [N NOM PL PROPER (1)]
    lawyer: [N NOM PL (1)]
  Lay: [N NOM SG PROPER (11)]
  Le: [N NOM SG PROPER (1)]
  Leach: [N NOM SG PROPER (3)]
  Leaders:
    leader: [N NOM PL (2)]
  Leads:
    lead: [N NOM PL (1)]
  League: [N NOM SG PROPER (3)]
  Leahy: [N NOM SG PROPER (7)]
  Leainne: [N NOM SG PROPER (1)]
  Learn:
    learn: [V IMP VFIN SVO SV (1)]
  Leasing: [N NOM SG PROPER (1)]
  Least:
    least: [A SUP QUANT (1)]
  Leave:
    leave: [V INF SVOC/A SVOO SVO SV (1)]
  Leavenworth: [N NOM SG PROPER (1)]
  Leavy: [N NOM SG PROPER (1)]
  Lebanese: [A ABS (6)]
  Lebanon: [N NOM SG PROPER (2)]
  Lee: [N NOM SG PROPER (8)]
  Legacy:
    legacy: [N NOM SG (1)]
  Legal:
    - legal: [A ABS (9)]
    - Legal: [A ABS PROPER (1), N NOM SG PROPER (1)]
    - legal: [N NOM SG (1)]
  Legislative:
    legislative: [A ABS (1)]
  Legit: [A ABS PROPER (1)]
  Leibman@ENRON: [X ADDRESS (1)]
  Leicester: [N NOM SG PROPER (1)]
  Leigh: [N NOM SG PROPER (2)]
  Leite: [N NOM SG PROPER (2)]
  Leithead: [N NOM SG PROPER (1)]
  Lemell: [N NOM SG PROPER (1)]
  Length:
    length: [N NOM SG (1)]
  Lennon: [N NOM SG PROPER (14)]
  Leo: [N NOM SG PROPER (2)]
  Leon: [N NOM SG PROPER (7)]
  Leonard: [N NOM SG PROPER (1)]
  Leonardo: [N NOM SG PROPER (5)]
  Leopold: [N NOM SG PROPER (5)]
  Lepore: [N NOM SG PROPER (1)]
  Leslie: [N NOM SG PROPER (1)]
  Lessons:
    Lesson: [N NOM PL PROPER (2)]
  Let:
    let: [V IMP VFIN SVO (2), V INF SVO (2)]
  Letter: [N NOM SG PROPER (1)]
  Levi: [N NOM SG PROPER (1)]
  Levi`s:
    Levis: [N NOM PL PROPER (1)]
  Levine: [N NOM SG PROPER (1)]
  Levis: [N NOM SG PROPER (1)]
  Levitt: [N NOM SG PROPER (2)]
  Lewis: [N NOM SG PROPER (2)]
  Lewiston: [N NOM SG PROPER (2)]
  Lexus: [N NOM SG PROPER (2)]
  Liau: [N NOM SG PROPER (2)]
  Libby: [N NOM SG PROPER (1)]
  Liberation: [N NOM SG PROPER (3)]
  Liberia: [N NOM SG PROPER (1)]
  Liberty: [N NOM SG PROPER (10)]
  Libra: [N NOM SG PROPER (2)]
  Library: [N NOM SG PROPER (1)]
  Libya: [N NOM SG PROPER (3)]
  Libyan: [A ABS (1)]
  Lichtenstein: [N NOM SG PROPER (1)]
  Lie:
    lie: [N NOM SG (1)]
  Lieutenant: [N NOM SG PROPER (2)]
  Life:
    Life: [N NOM SG PROPER (1)]
    life: [N NOM SG (1)]
  Light: [N NOM SG PROPER (1)]
  Lighting:
    lighting: [N NOM SG (3)]
  Lihabi: [N NOM SG PROPER (1)]
  Lihaib: [N NOM SG PROPER (1)]
  Lihaibi: [N NOM SG PROPER (1)]
  Like:
    - like: [PREP (2)]
    - Like: [A ABS PROPER (1)]
    - like: [V INF SVO SV (1)]
  Limerick: [N NOM SG PROPER (5)]
  Limited:
    Limited: [N NOM SG PROPER (2)]
    limited: [A ABS (1)]
  Limits:
    limit: [N NOM PL (1)]
  Linda: [N NOM SG PROPER (13)]
  Lindh: [N NOM SG PROPER (2)]
  Lines:
    line: [N NOM PL (1)]
  Link:
    Link: [N NOM SG PROPER (1)]
    link: [N NOM SG (1)]
  Links:
    link: [N NOM PL (1)]
  Linna: [N NOM SG PROPER (1)]
  Lipids:
    lipid: [N NOM PL (1)]
  Liquidweb: [N NOM SG PROPER (2)]
  Liquidweb.com: [N NOM SG PROPER (2)]
  Lisa: [N NOM SG PROPER (1)]
  Lisbon: [N NOM SG PROPER (1)]
  List:
    list: [N NOM SG (2)]
  Listing: [N NOM SG PROPER (1)]
  Lists:
    list: [N NOM PL (1)]
  Litterarum: [N NOM SG PROPER (1)]
  Little: [A ABS PROPER (3), N NOM SG PROPER (1)]
  Live:
    - live: [V INF SVO SV (2)]
    - Live: [N NOM SG PROPER (1)]
    - live: [A ABS (1)]
  Liverpool: [N NOM SG PROPER (4)]
  Living:
    live: [PCP1 SVO SV (1)]
  Livingston: [N NOM SG PROPER (1)]
  Liwei: [N NOM SG PROPER (1)]
  Liz: [N NOM SG PROPER (4)]
  Lloyd: [N NOM SG PROPER (1)]
  Load:
    load: [N NOM SG (2)]
  Local:
    local: [A ABS (2), ADV (1)]
  Location:
    location: [N NOM SG (1)]
  Loch: [N NOM SG PROPER (1)]
  Lock:
    lock: [V INF SVO SV (1)]
  Locust: [N NOM SG PROPER (1)]
  Lodge: [N NOM SG PROPER (1)]
  Log:
    Log: [N NOM SG PROPER (1)]
    log: [V IMP VFIN SVO SV (1)]
  Logan: [N NOM SG PROPER (1)]
  London: [N NOM SG PROPER (27)]
  Lone: [A ABS PROPER (1)]
  Lonely: [A ABS PROPER (2)]
  Long:
    Long: [A ABS PROPER (2)]
    long: [ADV (1)]
  Look:
    look: [V IMP VFIN SVC/A SVO SV (3), N NOM SG (1)]
  Looming:
    loom: [PCP1 SV (1)]
  Loop: [N NOM SG PROPER (2)]
  Loose:
    Loose: [A ABS PROPER (1)]
    loose: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  Lopez: [N NOM SG PROPER (18)]
  Lora: [N NOM SG PROPER (3)]
  Lord: [N NOM SG PROPER (1)]
  Lorenzo: [N NOM SG PROPER (1)]
  Loretta: [N NOM SG PROPER (2)]
  Lorie: [N NOM SG PROPER (5)]
  Los: [N NOM SG PROPER (3)]
  Loss:
    loss: [N NOM SG (2)]
  Lost:
    lose: [PCP2 SVO SV (2)]
  Lotte: [N NOM SG PROPER (2)]
  Lottery:
    lottery: [N NOM SG (1)]
  Lotus:
    Lotus: [N NOM SG PROPER (1)]
    lotus: [N NOM SG (1)]
  Lou: [N NOM SG PROPER (2)]
  Louis: [N NOM SG PROPER (3)]
  Louise: [N NOM SG PROPER (1)]
  Louisiana: [N NOM SG PROPER (7)]
  Louisianna: [N NOM SG PROPER (1)]
  Lounge: [N NOM SG PROPER (2)]
  Love:
    Love: [N NOM SG PROPER (3)]
    love: [V PRES -SG3 VFIN SVO SV (1)]
  Lovely: [A ABS PROPER (2)]
  Lover:
    lover: [N NOM SG (1)]
  Lt.: [N NOM SG PROPER (3)]
  Ltd: [N NOM SG PROPER (1)]
  Ltd.: [N NOM SG PROPER (2)]
  Luan: [N NOM SG PROPER (1)]
  Lucas: [N NOM SG PROPER (1)]
  Lucky: [A ABS PROPER (1)]
  Lucy: [N NOM SG PROPER (2)]
  Luest: [N NOM SG PROPER (1)]
  Luis: [N NOM SG PROPER (1)]
  Luna:
    luna: [N NOM SG (1)]
  Lund: [N NOM SG PROPER (1)]
  Lynch: [N NOM SG PROPER (2)]
  Lynda: [N NOM SG PROPER (1)]
  Lynn: [N NOM SG PROPER (2)]
  Lysa: [N NOM SG PROPER (2)]
  M:
    - M: [N NOM SG (6)]
    - million: [NUM CARD (5)]
    - M: [N NOM SG PROPER (1)]
  M.: [N NOM SG PROPER (3)]
  M.D.: [N NOM SG PROPER (2)]
  M.S.: [N NOM SG PROPER (1)]
  MACS:
    mac: [N NOM PL (1)]
    Mac: [N NOM PL PROPER]
  MAILING:
    mailing: [N NOM SG (1)]
    mail: [PCP1 SVOO SVO]
  MAIN:
    Main: [A ABS PROPER (1)]
    main: [A ABS, N NOM SG]
  MAJOR:
    - major: [A ABS (1)]
    - Major: [A ABS PROPER, N NOM SG PROPER]
    - major: [N NOM SG, V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  MAKE:
    make: [V IMP VFIN SVOC/A SVOO SVO SV (1), V INF SVOC/A SVOO SVO SV (1), V PRES -SG3 VFIN SVOC/A SVOO SVO SV (1), N NOM SG]
  MANAGER:
    manager: [N NOM SG (1)]
  MARCH:
    March: [N NOM SG PROPER (1)]
    MArch: [N NOM SG PROPER]
    march: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  MARK:
    Mark: [N NOM SG PROPER (1)]
    mark: [N NOM SG, N NOM SG PROPER, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  MARRIAGE:
    Marriage: [N NOM SG PROPER (1)]
    marriage: [N NOM SG]
  MAY:
    may: [V AUXMOD VFIN AUX (1)]
    May: [N NOM SG PROPER]
  MBA:
    mba: [N NOM SG (4)]
  ME:
    I: [PRON PERS ACC SG1 (5)]
  MEALS:
    meal: [N NOM PL (1)]
  MEAN:
    - mean: [V PRES -SG3 VFIN SVO SV (1)]
    - Mean: [A ABS PROPER]
    - mean: [A ABS, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV]
  MEAT:
    meat: [N NOM SG (1)]
  MEK: [N NOM SG PROPER (1)]
  MERCURY:
    Mercury: [N NOM SG PROPER (1)]
    mercury: [N NOM SG]
  MGr...@usa.pipeline.com: [N NOM SG PROPER (1)]
  MHC: [N NOM SG PROPER (5)]
  MI: [N NOM SG PROPER (1)]
  MICROcomputer:
    microcomputer: [N NOM SG (1)]
  MILF: [N NOM SG PROPER (1)]
  MILNET: [N NOM SG PROPER (2)]
  MIND:
    mind: [V IMP VFIN SVO SV (1), N NOM SG, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  MIRACLE:
    Miracle: [N NOM SG PROPER (1)]
    miracle: [N NOM SG]
  MISSISSIPPI:
    Mississippi: [N NOM SG PROPER (1)]
  MISTAKE:
    mistake: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  MIUI: [N NOM SG PROPER (1)]
  MK: [N NOM SG PROPER (1)]
  MKM: [N NOM SG PROPER (3)]
  MM:
    mm: [NUM CARD (1), INTERJ, N NOM PL, N NOM SG]
  MMA: [N NOM SG PROPER (4)]
  MMC:
    mmc: [N NOM SG (1)]
  MO:
    MO: [N NOM SG PROPER (1)]
    mo: [N NOM SG (1)]
  MONARCHS:
    Monarchs: [N NOM SG PROPER (1)]
  MONEY:
    money: [N NOM SG (2)]
  MOO:
    moo: [N NOM SG (1), V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  MOON:
    - moon: [N NOM SG (1)]
    - Moon: [N NOM SG PROPER]
    - moon: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  MORALITY:
    morality: [N NOM SG (1)]
  MORE:
    more: [A CMP QUANT (5), ADV CMP]
  MOVE:
    move: [N NOM SG (2), V IMP VFIN SVC/A SVO SV, V INF SVC/A SVO SV, V PRES -SG3 VFIN SVC/A SVO SV]
  MOVING:
    - moving: [N NOM SG (1)]
    - Moving: [A ABS PROPER]
    - move: [PCP1 SVC/A SVO SV]
    - moving: [A ABS]
  MSA: [N NOM SG PROPER (1)]
  MSNBC: [N NOM SG PROPER (1)]
  MSU: [N NOM SG PROPER (1)]
  MT: [N NOM SG (1)]
  MTLE:
    mtle: [N NOM SG (1)]
  MTM:
    MTM: [N NOM SG PROPER (2)]
    mtm: [N NOM SG (1)]
  MUCH:
    much: [A ABS QUANT (1), ADV (1)]
  MUD:
    mud: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  MUNI: [N NOM SG PROPER (1)]
  MURPH:
    Murph: [N NOM SG PROPER (1)]
  MUST:
    must: [V AUXMOD VFIN AUX (3), N NOM SG]
  MVB:
    mvb: [N NOM SG (1)]
  MWh:
    mwh: [N NOM SG (2)]
  MY:
    my: [PRON PERS GEN SG1 (8)]
    My: [N NOM SG PROPER]
  MYSTERYS:
    mystery: [N NOM PL (1)]
  MYSTICS:
    Mystics: [N NOM SG PROPER (1)]
    mystic: [N NOM PL]
  MYTHS:
    Myths: [N NOM SG PROPER (1)]
    myth: [N NOM PL]
  Ma:
    ma: [N NOM SG (1)]
  Maarten: [N NOM SG PROPER (1)]
  Maati: [N NOM SG PROPER (1)]
  Mabruk: [N NOM SG PROPER (2)]
  Mac: [N NOM SG PROPER (3)]
  Mach:
    Mach: [N NOM SG PROPER (1)]
    mach: [N NOM SG (1)]
  Mackinaw: [N NOM SG PROPER (1)]
  Macrocosm:
    macrocosm: [N NOM SG (1)]
  Madam:
    madam: [N NOM SG (1)]
  Madhlum: [N NOM SG PROPER (1)]
  Madrid: [N NOM SG PROPER (3)]
  Magazine: [N NOM SG PROPER (1)]
  Magic:
    magic: [N NOM SG (1)]
  Magnum: [N NOM SG PROPER (1)]
  Mahal: [N NOM SG PROPER (1)]
  Maharishi: [N NOM SG PROPER (1)]
  Mahesh: [N NOM SG PROPER (1)]
  Maids:
    Maid: [N NOM PL PROPER (1)]
  Mail:
    mail: [N NOM SG (1)]
  Mailing:
    mailing: [N NOM SG (1)]
  Mails:
    mail: [N NOM PL (2)]
  Main:
    main: [A ABS (1)]
  Maine: [N NOM SG PROPER (2)]
  Maintains:
    maintain: [V PRES SG3 VFIN SVOC/A SVO (2)]
  Maitra: [N NOM SG PROPER (2)]
  Majoos:
    Majoo: [N NOM PL PROPER (1)]
  Major:
    major: [A ABS (1)]
  Make:
    make: [V INF SVOC/A SVOO SVO SV (3)]
  Making:
    make: [PCP1 SVOC/A SVOO SVO SV (1)]
  Makkai: [N NOM SG PROPER (2)]
  Malacca: [N NOM SG PROPER (1)]
  Malaysia: [N NOM SG PROPER (3)]
  Malaysian: [A ABS (3)]
  Male:
    male: [A ABS (1)]
  Mama:
    Mama: [N NOM SG PROPER (2)]
    mama: [N NOM SG (2)]
  Man:
    man: [N NOM SG (1)]
  Management:
    management: [N NOM SG (4)]
    Management: [N NOM SG PROPER (1)]
  Manager:
    manager: [N NOM SG (6)]
  Managers:
    manager: [N NOM PL (1)]
  Mandil: [N NOM SG PROPER (1)]
  Mandir: [N NOM SG PROPER (1)]
  Mandros: [N NOM SG PROPER (1)]
  Mangold: [N NOM SG PROPER (1)]
  Manipal: [N NOM SG PROPER (1)]
  Manipur: [N NOM SG PROPER (2)]
  Manmohan: [N NOM SG PROPER (1)]
  Mann: [N NOM SG PROPER (10)]
  Mann@ENRON: [X ADDRESS (1)]
  Manne: [N NOM SG PROPER (2)]
  Manogue: [N NOM SG PROPER (1)]
  Manson: [N NOM SG PROPER (4)]
  Mansoor: [N NOM SG PROPER (1)]
  Mansour: [N NOM SG PROPER (1)]
  Mantar: [N NOM SG PROPER (1)]
  Mantia: [N NOM SG PROPER (1)]
  Manzano: [N NOM SG PROPER (1)]
  Maoists:
    Maoist: [N NOM PL PROPER (1)]
  Maple:
    maple: [N NOM SG (1)]
  Mapping:
    mapping: [N NOM SG (1)]
  Mar: [N NOM SG PROPER (4)]
  Marcelo: [N NOM SG PROPER (2)]
  March: [N NOM SG PROPER (32)]
  Marches:
    March: [N NOM PL PROPER (1)]
  Marcus: [N NOM SG PROPER (1)]
  Mare:
    mare: [N NOM SG (2)]
  Marek: [N NOM SG PROPER (2)]
  Margaret: [N NOM SG PROPER (2)]
  Maria: [N NOM SG PROPER (2)]
  Marianne: [N NOM SG PROPER (4)]
  Marie: [N NOM SG PROPER (16)]
  Marin: [N NOM SG PROPER (1)]
  Marine: [N NOM SG PROPER (1)]
  Mariner: [N NOM SG PROPER (9)]
  Marines:
    Marine: [N NOM PL PROPER (2)]
  Marino: [N NOM SG PROPER (1)]
  Mark:
    Mark: [N NOM SG PROPER (31)]
    mark: [N NOM SG (1), N NOM SG PROPER (1)]
  Market:
    market: [N NOM SG (3)]
    Market: [N NOM SG PROPER (2)]
  Marketing:
    Marketing: [N NOM SG PROPER (5)]
    marketing: [N NOM SG (1)]
  Markets:
    Market: [N NOM PL PROPER (1)]
  Marly: [N NOM SG PROPER (2)]
  Marquez: [N NOM SG PROPER (2)]
  Marriage:
    Marriage: [N NOM SG PROPER (3)]
    marriage: [N NOM SG (1)]
  Marriott: [N NOM SG PROPER (1)]
  Marrying:
    marry: [PCP1 SVO SV (1)]
  Mars: [N NOM SG PROPER (3)]
  Marshall: [N NOM SG PROPER (3)]
  Mart: [N NOM SG PROPER (4)]
  Martin: [N NOM SG PROPER (7)]
  Martinez@ENRON: [X ADDRESS (1)]
  Martyrs:
    Martyr: [N NOM PL PROPER (1)]
  Marval: [N NOM SG PROPER (1)]
  Mary:
    Mary: [N NOM SG PROPER (11)]
    mary: [N NOM SG (1)]
  Mary.Ellenberger@enron.com: [N NOM SG PROPER (2)]
  Maryam: [N NOM SG PROPER (2)]
  Masonic: [A ABS (1)]
  Massoud: [N NOM SG PROPER (2)]
  Master:
    master: [N NOM SG (12)]
  Masters:
    Master: [N NOM PL PROPER (1)]
  Mate:
    mate: [N NOM SG (1)]
  Mathematical: [A ABS PROPER (1)]
  Mathematics: [N NOM SG PROPER (1)]
  Matisse: [N NOM SG PROPER (1)]
  Matt: [N NOM SG PROPER (1)]
  Mature:
    mature: [A ABS (1)]
  Maulana: [N NOM SG PROPER (1)]
  Maureen: [N NOM SG PROPER (2)]
  Mauritania: [N NOM SG PROPER (1)]
  Maviglio: [N NOM SG PROPER (4)]
  Maw:
    maw: [N NOM SG (1)]
  Max: [N NOM SG PROPER (4)]
  Maximum:
    maximum: [A ABS (1), N NOM SG (1)]
  May:
    May: [N NOM SG PROPER (52)]
    may: [V AUXMOD VFIN AUX (2)]
  Mayes: [N NOM SG PROPER (1)]
  Mayko: [N NOM SG PROPER (5)]
  Mayor: [N NOM SG PROPER (1)]
  Mayors:
    Mayor: [N NOM PL PROPER (1)]
  Mayur: [N NOM SG PROPER (1)]
  Mazda: [N NOM SG PROPER (1)]
  Mc: [N NOM SG PROPER (1)]
  McAuliffe: [N NOM SG PROPER (1)]
  McCAFE: [N NOM SG PROPER (1)]
  McCallum: [N NOM SG PROPER (1)]
  McCartney: [N NOM SG PROPER (7)]
  McConnell@ECT: [X ADDRESS (1)]
  McCullough: [N NOM SG PROPER (1)]
  McDermott: [N NOM SG PROPER (1)]
  McDonald: [N NOM SG PROPER (3)]
  McGinnis: [N NOM SG PROPER (4)]
  McGowan: [N NOM SG PROPER (1)]
  McInnis: [N NOM SG PROPER (1)]
  McLean: [N NOM SG PROPER (1)]
  McMahon: [N NOM SG PROPER (1)]
  McMuffin: [N NOM SG PROPER (1)]
  McNamara: [N NOM SG PROPER (2)]
  McNeally: [N NOM SG PROPER (1)]
  McNealy: [N NOM SG PROPER (1)]
  McNuggets:
    McNugget: [N NOM PL PROPER (2)]
  McVeigh: [N NOM SG PROPER (1)]
  Mcdonald:
    McDonald: [N NOM SG PROPER (1)]
  Me:
    I: [PRON PERS ACC SG1 (4)]
  Meadowrun: [N NOM SG PROPER (1)]
  Meagan: [N NOM SG PROPER (1)]
  Means:
    means: [N NOM PL (1)]
  Measure:
    measure: [N NOM SG (1)]
  Mechaincs:
    mechanic: [N NOM PL (1)]
  Mechanics:
    mechanic: [N NOM PL (2)]
  Mechanism:
    mechanism: [N NOM SG (1)]
  Mecole: [N NOM SG PROPER (1)]
  Med: [N NOM SG PROPER (1)]
  Medal: [N NOM SG PROPER (2)]
  Media:
    media: [N NOM SG (2)]
  Medical: [A ABS PROPER (5)]
  Medici: [N NOM SG PROPER (2)]
  Medicine: [N NOM SG PROPER (2)]
  Medieval:
    medieval: [A ABS (2)]
  Meditation: [N NOM SG PROPER (1)]
  Mediterranean: [N NOM SG PROPER (1)]
  Medium:
    medium: [A ABS (1)]
  Medusa: [N NOM SG PROPER (1)]
  Meeting:
    meeting: [N NOM SG (4)]
  Megapixel:
    megapixel: [N NOM SG (1)]
  Meghalaya: [N NOM SG PROPER (1)]
  Meier: [N NOM SG PROPER (2)]
  Meiko: [N NOM SG PROPER (1)]
  Meira: [N NOM SG PROPER (2)]
  Meiring: [N NOM SG PROPER (6)]
  Mekong: [N NOM SG PROPER (2)]
  Melanie: [N NOM SG PROPER (2)]
  Melissa: [N NOM SG PROPER (1)]
  Mellencamp: [N NOM SG PROPER (1)]
  Mellon: [N NOM SG PROPER (1)]
  Memphis: [N NOM SG PROPER (1)]
  Menger: [N NOM SG PROPER (1)]
  Meowing:
    meow: [PCP1 SV (1)]
    meowing: [N NOM SG (1)]
  Meraux: [N NOM SG PROPER (1)]
  Merchanting: [N NOM SG PROPER (7)]
  Merrist: [N NOM SG PROPER (2)]
  Messenger: [N NOM SG PROPER (2)]
  Metal: [N NOM SG PROPER (1)]
  Metals:
    Metal: [N NOM PL PROPER (4)]
  Metcalfe: [N NOM SG PROPER (1)]
  Methodist: [A ABS PROPER (1)]
  Methodius: [N NOM SG PROPER (1)]
  Methylene: [N NOM SG PROPER (1)]
  Metro:
    Metro: [N NOM SG PROPER (5)]
    metro: [A ABS (1)]
  Metroplex:
    metroplex: [N NOM SG (1)]
  Mexican: [A ABS (3)]
  Mexicana: [N NOM SG PROPER (1)]
  Mexico: [N NOM SG PROPER (9)]
  MfM: [N NOM SG PROPER (1)]
  Mia: [N NOM SG PROPER (2)]
  Miami: [N NOM SG PROPER (6)]
  Michael: [N NOM SG PROPER (20)]
  Michael.McDermott@spectrongroup.com: [N NOM SG PROPER (1)]
  Michel: [N NOM SG PROPER (1)]
  Michele: [N NOM SG PROPER (3)]
  Michelle: [N NOM SG PROPER (15)]
  Michigan: [N NOM SG PROPER (2)]
  Mick: [N NOM SG PROPER (1)]
  Micro: [N NOM SG PROPER (1)]
  Microsoft: [N NOM SG PROPER (4)]
  Microsystems:
    Microsystem: [N NOM PL PROPER (1)]
  Microwave:
    microwave: [N NOM SG (1)]
  Mid:
    mid: [ADV (1)]
  Midas: [N NOM SG PROPER (5)]
  Middle: [A ABS PROPER (10)]
  Mideast: [N NOM SG PROPER (1)]
  Midnight: [N NOM SG PROPER (1)]
  Mike:
    Mike: [N NOM SG PROPER (35)]
    mike: [N NOM SG PROPER (1)]
  Milan: [N NOM SG PROPER (2)]
  Military:
    military: [N NOM SG (3), A ABS (2)]
    Military: [A ABS PROPER (1)]
  Miller: [N NOM SG PROPER (4)]
  Milligan: [N NOM SG PROPER (1)]
  Mills: [N NOM SG PROPER (2)]
  Mimmy: [N NOM SG PROPER (1)]
  Mimosas:
    mimosa: [N NOM PL (1)]
  Mind:
    mind: [N NOM SG (2)]
  Minh: [N NOM SG PROPER (1)]
  Mini: [A ABS PROPER (1)]
  Minimum:
    minimum: [A ABS (1)]
  Minister: [N NOM SG PROPER (6)]
  Ministry: [N NOM SG PROPER (3)]
  Minkin: [N NOM SG PROPER (2)]
  Minnesota: [N NOM SG PROPER (1)]
  Minutes:
    Minute: [N NOM PL PROPER (1)]
  Miracle: [N NOM SG PROPER (1)]
  Mirror: [N NOM SG PROPER (1)]
  Mission: [N NOM SG PROPER (1)]
  Mississippi: [N NOM SG PROPER (8)]
  Misto:
    misto: [N NOM SG (1)]
  Mitch: [N NOM SG PROPER (1)]
  Mitten: [N NOM SG PROPER (1)]
  MoI: [N NOM SG PROPER (1)]
  Mob.:
    mob.: [N NOM SG (1)]
  Mobile:
    mobile: [A ABS (1)]
  Mod:
    mod: [N NOM SG PROPER (1)]
  Moda: [N NOM SG PROPER (1)]
  Modell: [N NOM SG PROPER (1)]
  Modern:
    modern: [A ABS (3)]
  Modrian: [N NOM SG PROPER (1)]
  Modus:
    modus: [N NOM SG (1)]
  Mogadishu: [N NOM SG PROPER (1)]
  Mohammed: [N NOM SG PROPER (18)]
  Mohaqeq: [N NOM SG PROPER (1)]
  Mohawk: [N NOM SG PROPER (3)]
  Moher: [N NOM SG PROPER (1)]
  Moines: [N NOM SG PROPER (1)]
  Moldovan:
    moldovan: [A ABS (3)]
  Molly: [N NOM SG PROPER (8)]
  Mom:
    mom: [N NOM SG (8)]
    Mom: [N NOM SG PROPER (3)]
  Mommies:
    mommy: [N NOM PL (1)]
  Mommism:
    mommism: [N NOM SG (1)]
  Mon.:
    Monday: [N NOM SG PROPER (2)]
  Monaco: [N NOM SG PROPER (1)]
  Monday: [N NOM SG PROPER (44)]
  Monday's:
    Monday: [N NOM PL PROPER (2)]
  Monet: [N NOM SG PROPER (1)]
  Money:
    money: [N NOM SG (2)]
  Mongolian: [A ABS (1)]
  Monopoly:
    Monopoly: [N NOM SG PROPER (1)]
    monopoly: [N NOM SG (1)]
  Montague: [N NOM SG PROPER (1)]
  Montana: [N NOM SG PROPER (2)]
  Montavano: [N NOM SG PROPER (1)]
  Montgomery: [N NOM SG PROPER (4)]
  Montgomery@ENRON: [X ADDRESS (1)]
  Montparnasse: [N NOM SG PROPER (4)]
  Montrouge: [N NOM SG PROPER (1)]
  Moon:
    Moon: [N NOM SG PROPER (2)]
    moon: [N NOM SG (1)]
  Mooney: [N NOM SG PROPER (1)]
  Moore: [N NOM SG PROPER (5)]
  Moral: [A ABS PROPER (1)]
  Morality:
    morality: [N NOM SG (1)]
  More:
    more: [A CMP QUANT (1), ADV CMP (1)]
  Moreton: [N NOM SG PROPER (1)]
  Morgan: [N NOM SG PROPER (2)]
  Mormon:
    mormon: [A ABS (1)]
  Mormonism: [N NOM SG PROPER (1)]
  Mormons:
    Mormon: [N NOM PL PROPER (1)]
  Morning: [N NOM SG PROPER (1)]
  Moro: [N NOM SG PROPER (3)]
  Morocco: [N NOM SG PROPER (1)]
  Morrell: [N NOM SG PROPER (1)]
  Morris: [N NOM SG PROPER (1)]
  Morton: [N NOM SG PROPER (2)]
  Moscoso: [N NOM SG PROPER (1)]
  Moslem: [A ABS (10)]
  Moslems:
    Moslem: [N NOM PL PROPER (3)]
  Most:
    most: [ADV SUP (1)]
  Mosul: [N NOM SG PROPER (3)]
  Mother:
    mother: [N NOM SG (1)]
  Motherwell: [N NOM SG PROPER (1)]
  Motion:
    motion: [N NOM SG (1)]
  Motive:
    motive: [N NOM SG (1)]
  Motor:
    Motor: [N NOM SG PROPER (1)]
    motor: [N NOM SG (1)]
  Motorola: [N NOM SG PROPER (1)]
  Motors:
    Motor: [N NOM PL PROPER (1)]
  Mouhamad: [N NOM SG PROPER (1)]
  Mount: [N NOM SG PROPER (1)]
  Mountain:
    Mountain: [N NOM SG PROPER (2)]
    mountain: [N NOM SG (1)]
  Mountains:
    Mountain: [N NOM PL PROPER (1)]
  Moussaoui: [N NOM SG PROPER (11)]
  Movement: [N NOM SG PROPER (1)]
  Moyross: [N NOM SG PROPER (2)]
  Mr.: [N NOM SG PROPER (46)]
  Mrs: [N NOM SG PROPER (1)]
  Mrs.: [N NOM SG PROPER (1)]
  Ms.: [N NOM SG PROPER (7)]
  Mt: [N NOM SG PROPER (1)]
  Muang: [N NOM SG PROPER (1)]
  Mubarak: [N NOM SG PROPER (1)]
  Much:
    much: [A ABS QUANT (3)]
  Mudo: [N NOM SG PROPER (1)]
  Mueller: [N NOM SG PROPER (1)]
  Muffs:
    muff: [N NOM PL (1)]
  Muhammad: [N NOM SG PROPER (1)]
  Mujahedeen: [N NOM SG PROPER (9)]
  Mukhabarat: [N NOM SG PROPER (1)]
  Mulberry: [N NOM SG PROPER (1)]
  Mullah: [N NOM SG PROPER (3)]
  Mumbai: [N NOM SG PROPER (1)]
  Muni: [N NOM SG PROPER (2)]
  Munk: [N NOM SG PROPER (1)]
  Muqrin: [N NOM SG PROPER (1)]
  Murders:
    murder: [N NOM PL (1)]
  Murfreesboro: [N NOM SG PROPER (3)]
  Murillo: [N NOM SG PROPER (3)]
  Murph: [N NOM SG PROPER (3)]
  Murphy: [N NOM SG PROPER (4)]
  Museum: [N NOM SG PROPER (1)]
  Musharraf: [N NOM SG PROPER (28)]
  Muslim: [A ABS (3), A ABS PROPER (1)]
  Muslims:
    Muslim: [N NOM PL PROPER (5)]
  Mustansiriyah: [N NOM SG PROPER (1)]
  My:
    my: [PRON PERS GEN SG1 (5)]
    My: [N NOM SG PROPER (2)]
  Myanmar: [N NOM SG PROPER (8)]
  Mystery:
    mystery: [N NOM SG (1)]
  N:
    N: [N NOM SG PROPER (6)]
    and: [CC (1)]
  N'T:
    not: [NEG-PART (4)]
  N.O.: [N NOM SG PROPER (1)]
  NAM:
    nam: [N NOM SG (2)]
    Nam: [N NOM SG PROPER]
  NAME:
    name: [N NOM SG (1), V IMP VFIN SVOC/A SVO, V INF SVOC/A SVO, V PRES -SG3 VFIN SVOC/A SVO]
  NASA: [N NOM SG PROPER (39)]
  NASTY:
    nasty: [A ABS (1)]
    Nasty: [A ABS PROPER]
  NATO: [N NOM SG PROPER (5)]
  NC: [N NOM SG PROPER (2)]
  NCAA: [N NOM SG PROPER (1)]
  NDI: [N NOM SG PROPER (2)]
  NEA: [N NOM SG PROPER (1)]
  NECESSARY:
    - necessary: [A ABS (1)]
    - Necessary: [A ABS PROPER]
    - necessary: [N NOM SG]
  NEED:
    need: [V PRES -SG3 VFIN SVO SV (3), N NOM SG, V AUXMOD VFIN AUX, V IMP VFIN SVO SV, V INF SVO SV]
  NEEDED:
    - need: [PCP2 SVO SV (1)]
    - Needed: [A ABS PROPER]
    - need: [V PAST VFIN SVO SV]
    - needed: [A ABS]
  NEPCO: [N NOM SG PROPER (3)]
  NEPOOL: [N NOM SG PROPER (1)]
  NET:
    - net: [N NOM SG (2)]
    - Net: [A ABS PROPER, N NOM SG PROPER]
    - net: [A ABS, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  NEVER:
    never: [ADV NEG (12)]
  NEW:
    - new: [A ABS (3)]
    - New: [A ABS PROPER (1), A ABS]
    - new: [ADV]
  NEWS:
    news: [N NOM SG (2)]
    News: [N NOM SG PROPER]
  NEXT:
    - next: [ADV (1)]
    - Next: [A ABS PROPER]
    - next: [A ABS]
  NGO's:
    ngo: [N NOM PL (1)]
  NICE:
    nice: [A ABS (1)]
    Nice: [A ABS PROPER, N NOM SG PROPER]
  NICER:
    nice: [A CMP (1)]
  NIGHT:
    night: [N NOM SG (1)]
    Night: [N NOM SG PROPER]
  NJ: [N NOM SG PROPER (5)]
  NK: [N NOM SG PROPER (1)]
  NMANNE@SusmanGodfrey.com: [N NOM SG PROPER (2)]
  NO:
    - no: [DET CENTRAL QUANT NEG (11), INTERJ (5)]
    - know: [V INF SVO SV]
    - no: [ADV, N NOM SG]
  NOMINATION:
    nomination: [N NOM SG (1)]
  NON:
    non: [ADV AFFIX (1), X AFFIX]
  NOOK: [N NOM SG PROPER (3)]
  NORTH:
    North: [N NOM SG PROPER (1), A ABS PROPER]
    north: [A ABS, ADV, N NOM SG]
  NOT:
    not: [NEG-PART (43)]
  NOTE:
    - note: [N NOM SG (6), V IMP VFIN SVO (1)]
    - Note: [N NOM SG PROPER]
    - note: [V INF SVO, V PRES -SG3 VFIN SVO]
  NOTICE:
    - notice: [N NOM SG (2)]
    - Notice: [N NOM SG PROPER]
    - notice: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  NOV:
    Nov: [N NOM SG PROPER (1)]
  NOW:
    now: [ADV DEM (3)]
  NPR: [N NOM SG PROPER (2)]
  NRC: [N NOM SG PROPER (1)]
  NSA: [N NOM SG PROPER (1)]
  NT:
    not: [NEG-PART (5)]
  NVA: [N NOM SG PROPER (2)]
  NVQ:
    nvq: [N NOM SG (1)]
  NW: [N NOM SG PROPER (4)]
  NWP:
    nwp: [N NOM SG (1)]
  NY: [N NOM SG PROPER (8)]
  NYC: [N NOM SG PROPER (8)]
  NYE: [N NOM SG PROPER (2)]
  NYMEX: [N NOM SG PROPER (4)]
  NZ: [N NOM SG PROPER (2)]
  Nadereh: [N NOM SG PROPER (1)]
  Nadu: [N NOM SG PROPER (3)]
  Nagaland: [N NOM SG PROPER (1)]
  Nagaski:
    Nagasaki: [N NOM SG PROPER (1)]
  Nagin: [N NOM SG PROPER (1)]
  Naha: [N NOM SG PROPER (4)]
  Nail:
    nail: [N NOM SG (2)]
  Nails:
    Nails: [N NOM SG PROPER (2)]
    nail: [N NOM PL (1)]
  Naji: [N NOM SG PROPER (1)]
  Nalapat: [N NOM SG PROPER (2)]
  Name:
    name: [N NOM SG (2), V INF SVOC/A SVO (1)]
  Namsan: [N NOM SG PROPER (2)]
  Nancy: [N NOM SG PROPER (4)]
  Nang: [N NOM SG PROPER (1)]
  Nano: [N NOM SG PROPER (1)]
  Napa: [N NOM SG PROPER (2)]
  Nashua: [N NOM SG PROPER (1)]
  Nashville: [N NOM SG PROPER (4)]
  Nasim: [N NOM SG PROPER (3)]
  Nat:
    nat: [A ABS (1)]
  Natalie: [N NOM SG PROPER (1)]
  Nathaniel: [N NOM SG PROPER (1)]
  Nation: [N NOM SG PROPER (1)]
  National:
    National: [A ABS PROPER (42)]
    national: [A ABS (5)]
  Nations:
    Nation: [N NOM PL PROPER (6)]
    nation: [N NOM PL (1)]
  Nationwide:
    Nationwide: [A ABS PROPER (1)]
    nationwide: [ADV (1)]
  Nato: [N NOM SG PROPER (1)]
  Natural: [A ABS PROPER (2)]
  Naturalisation: [N NOM SG PROPER (1)]
  Naval: [A ABS PROPER (3)]
  Navigator: [N NOM SG PROPER (1)]
  Navy:
    navy: [N NOM SG (2)]
    Navy: [N NOM SG PROPER (1)]
  Nawaz: [N NOM SG PROPER (1)]
  Nazareth: [N NOM SG PROPER (1)]
  Nazi: [N NOM SG PROPER (3)]
  Nazis:
    Nazi: [N NOM PL PROPER (1)]
  Neal: [N NOM SG PROPER (3)]
  Nearly:
    nearly: [ADV (1)]
  Nedre: [N NOM SG PROPER (1)]
  Needles:
    Needle: [N NOM PL PROPER (1)]
  Needs:
    need: [N NOM PL (1)]
  Negligence:
    negligence: [N NOM SG (1)]
  Nehru: [N NOM SG PROPER (1)]
  Neighborhood: [N NOM SG PROPER (1)]
  Neil: [N NOM SG PROPER (4)]
  Neiman: [N NOM SG PROPER (1)]
  Nella: [N NOM SG PROPER (2)]
  Nelson: [N NOM SG PROPER (3)]
  Nemec: [N NOM SG PROPER (1)]
  Neoplatonic:
    neoplatonic: [A ABS (1)]
  Nepal: [N NOM SG PROPER (1)]
  Nepalese: [A ABS (2)]
  Nephew:
    nephew: [N NOM SG (1)]
  Nepool: [N NOM SG PROPER (1)]
  Neptune: [N NOM SG PROPER (1)]
  Nesbitt: [N NOM SG PROPER (1)]
  Net: [N NOM SG PROPER (6)]
  NetMeeting: [N NOM SG PROPER (1)]
  Netherlands: [N NOM SG PROPER (4)]
  Network:
    Network: [N NOM SG PROPER (5)]
    network: [N NOM SG (1)]
  Networks:
    Network: [N NOM PL PROPER (2)]
    network: [N NOM PL (2)]
  Neuendorffer: [N NOM SG PROPER (1)]
  New:
    New: [A ABS PROPER (71)]
    new: [A ABS (4)]
  Newark: [N NOM SG PROPER (2)]
  Newport: [N NOM SG PROPER (1)]
  News:
    News: [N NOM SG PROPER (3)]
    news: [N NOM SG (1)]
  Newsday.com: [N NOM SG PROPER (1)]
  Newspaper:
    newspaper: [N NOM SG (1)]
  Newsweek: [N NOM SG PROPER (3)]
  Next:
    next: [A ABS (1), ADV (1)]
  Ngoc:
    NgocLuanDo@ENRON_DEVELOPMENT: [N NOM SG PROPER (1)]
  Nguyen: [N NOM SG PROPER (7)]
  Nhut: [N NOM SG PROPER (1)]
  Niagara: [N NOM SG PROPER (3)]
  Nicaragua: [N NOM SG PROPER (1)]
  Nice: [N NOM SG PROPER (5)]
  Nicholas: [N NOM SG PROPER (1)]
  Nichols: [N NOM SG PROPER (2)]
  Nick: [N NOM SG PROPER (6)]
  Nicki: [N NOM SG PROPER (3)]
  Nicobar: [N NOM SG PROPER (6)]
  Nidd: [N NOM SG PROPER (1)]
  Nie: [N NOM SG PROPER (2)]
  Nigel: [N NOM SG PROPER (2)]
  Nigeria: [N NOM SG PROPER (1)]
  Night:
    night: [N NOM SG (3)]
  Nightmare:
    nightmare: [N NOM SG (1)]
  Nikon: [N NOM SG PROPER (2)]
  Nile: [N NOM SG PROPER (2)]
  Nimr: [N NOM SG PROPER (2)]
  Nina: [N NOM SG PROPER (1)]
  Ninevah: [N NOM SG PROPER (1)]
  Nirmal: [N NOM SG PROPER (1)]
  Nissan: [N NOM SG PROPER (1)]
  Nitrogen: [N NOM SG PROPER (1)]
  Nivine: [N NOM SG PROPER (1)]
  Nixon: [N NOM SG PROPER (4)]
  No:
    no: [DET CENTRAL QUANT NEG (3), INTERJ (1)]
  No.:
    no.: [N NOM SG (4)]
    No.: [N NOM SG PROPER (3)]
  Nobel: [N NOM SG PROPER (2)]
  Noble: [N NOM SG PROPER (3), A ABS PROPER (1)]
  Nobody:
    nobody: [PRON INDEF NEG SG (1)]
  Noel: [N NOM SG PROPER (3)]
  Noise:
    noise: [N NOM SG (1)]
  Nomination:
    nomination: [N NOM SG (1)]
  Non:
    non: [X AFFIX (1)]
  Non-Bondad:
    non-Bondad: [N NOM SG PROPER (7)]
  Nook: [N NOM SG PROPER (10)]
  Nord: [N NOM SG PROPER (1)]
  Nordau: [N NOM SG PROPER (2)]
  Nordic: [A ABS PROPER (1)]
  Nordstrom: [N NOM SG PROPER (1)]
  Norma: [N NOM SG PROPER (2)]
  North: [N NOM SG PROPER (26), A ABS PROPER (1)]
  Northern:
    Northern: [A ABS PROPER (5)]
    northern: [A ABS (2)]
  Northwest: [N NOM SG PROPER (1)]
  Norway: [N NOM SG PROPER (3)]
  Norwegian: [A ABS (3)]
  Norwegians:
    Norwegian: [N NOM PL PROPER (1)]
  Nostromo: [N NOM SG PROPER (1)]
  Not:
    not: [NEG-PART (13)]
  Note:
    note: [N NOM SG (2)]
  Notes:
    Note: [N NOM PL PROPER (1)]
  Nothing:
    Nothing: [N NOM SG PROPER (1)]
    nothing: [PRON INDEF NEG SG (1)]
  Notice:
    Notice: [N NOM SG PROPER (1)]
    notice: [N NOM SG (1)]
  Notional:
    notional: [A ABS (2)]
  Notre: [N NOM SG PROPER (1)]
  Nottingham: [N NOM SG PROPER (1)]
  Nov: [N NOM SG PROPER (3)]
  Nov.: [N NOM SG PROPER (5)]
  November: [N NOM SG PROPER (17)]
  Novotel: [N NOM SG PROPER (1)]
  Now:
    now: [ADV DEM (4)]
  Nowheresville: [N NOM SG PROPER (1)]
  Noyce: [N NOM SG PROPER (2)]
  Number:
    number: [N NOM SG (75)]
    Number: [N NOM SG PROPER (1)]
  Numbers:
    number: [N NOM PL (1)]
  Numero:
    numero: [N NOM SG (1)]
  Nuria_R_Ibarra@calpx.com: [N NOM SG PROPER (1)]
  Nylon: [N NOM SG PROPER (1)]
  O:
    o: [INTERJ (1)]
  O&M: [N NOM SG PROPER (1)]
  O'Connell: [N NOM SG PROPER (1)]
  O'Rourke: [N NOM SG PROPER (1)]
  O'clock:
    o'clock: [N NOM SG (1)]
  OBL: [N NOM SG PROPER (2)]
  OBSERVATION:
    observation: [N NOM SG (1)]
  OBSF: [N NOM SG (14)]
  OF:
    of: [PREP (13), PREP CLAUSAL]
  OFF:
    off: [PREP (2), PTCL (1), ADV, N NOM SG]
  OFOs:
    ofo: [N NOM PL (1)]
  OK:
    ok: [A ABS (13), INTERJ (11)]
    OK: [N NOM SG PROPER (1)]
  OLE:
    ole: [N NOM SG (1), A ABS]
  OLYMPUS:
    Olympus: [N NOM SG PROPER (2)]
  OMFG:
    omfg: [INTERJ (1)]
  OMG:
    omg: [INTERJ (2)]
  ON:
    on: [PREP (12), ADV (1), PTCL (1), PREP CLAUSAL]
  ONE:
    - one: [NUM CARD (9)]
    - One: [N NOM SG PROPER]
    - one: [N NOM SG, PRON INDEF SG, PRON PERS SG3]
  ONLINE:
    - online: [N NOM SG (3)]
    - Online: [N NOM SG PROPER (1)]
    - online: [A ABS, ADV]
  ONLY:
    only: [ADV (5), A ABS (1)]
  ONSI: [N NOM SG PROPER (1)]
  OOPS:
    oops: [INTERJ (1)]
  OPEC: [N NOM SG PROPER (1)]
  OPEN: [N NOM SG PROPER (1)]
  OPENING:
    open: [PCP1 SVO SV (1)]
    Opening: [A ABS PROPER]
    opening: [A ABS, N NOM SG]
  OPINION:
    opinion: [N NOM SG (1)]
  OPPOSE:
    oppose: [V INF SVO SV (1), V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  OR:
    or: [CC (3)]
  ORACLE:
    Oracle: [N NOM SG PROPER (1)]
    oracle: [N NOM SG]
  ORDERS:
    - order: [N NOM PL (1)]
    - Order: [N NOM PL PROPER]
    - order: [V PRES SG3 VFIN SVO SV]
  OS:
    os: [N NOM SG (1)]
  OSTRICH:
    ostrich: [N NOM SG (1)]
  OSU: [N NOM SG PROPER (1)]
  OTC:
    otc: [N NOM SG (1), A ABS]
  OTHER:
    - other: [A ABS (1)]
    - Other: [A ABS PROPER]
    - other: [N NOM SG]
  OUT:
    out: [PTCL (2), ADV (1), PREP (1)]
  OVER:
    over: [PREP (3), ADV (1), N NOM SG, PREP CLAUSAL, PTCL]
  OVERALL:
    - overall: [ADV (2)]
    - Overall: [A ABS PROPER]
    - overall: [A ABS, N NOM SG]
  OVERVIEW:
    overview: [N NOM SG (1)]
  OWN:
    - own: [A ABS (1)]
    - Own: [A ABS PROPER]
    - own: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  OWNER:
    owner: [N NOM SG (2)]
    own: [A CMP]
  Oakley: [N NOM SG PROPER (1)]
  Oasis: [N NOM SG PROPER (4)]
  Oatmeal:
    oatmeal: [N NOM SG (1)]
  Oats: [N NOM SG PROPER (1)]
  Obina: [N NOM SG PROPER (1)]
  Object:
    object: [N NOM SG (1)]
  Obligation: [N NOM SG PROPER (1)]
  Observed:
    observe: [PCP2 SVO SV (1)]
  Obudu: [N NOM SG PROPER (1)]
  Occupancy:
    occupancy: [N NOM SG (1)]
  Ocean: [N NOM SG PROPER (2)]
  Oct: [N NOM SG PROPER (8)]
  Oct.: [N NOM SG PROPER (8)]
  October: [N NOM SG PROPER (19)]
  Of:
    of: [PREP (7), PREP CLAUSAL (2)]
  Off:
    off: [PREP (2), N NOM SG (1)]
  Offensive: [N NOM SG PROPER (1)]
  Offers:
    offer: [V PRES SG3 VFIN SVOO SVO SV (2)]
  Office:
    Office: [N NOM SG PROPER (8)]
    office: [N NOM SG (3)]
  Officer:
    Officer: [N NOM SG PROPER (2)]
    officer: [N NOM SG (1)]
  Offices:
    Office: [N NOM PL PROPER (1)]
  Ogden: [N NOM SG PROPER (2)]
  Oglethorpe: [N NOM SG PROPER (2)]
  Ohio: [N NOM SG PROPER (1)]
  Ok:
    ok: [A ABS (1)]
  Okabayashi: [N NOM SG PROPER (1)]
  Okay:
    okay: [INTERJ (1)]
  Okinawa: [N NOM SG PROPER (5)]
  Oklahoma: [N NOM SG PROPER (1)]
  Olbina: [N NOM SG PROPER (1)]
  Olgletree: [N NOM SG PROPER (1)]
  Oliver: [N NOM SG PROPER (1)]
  Ollie: [N NOM SG PROPER (1)]
  Olson: [N NOM SG PROPER (1)]
  Olympic: [A ABS PROPER (1)]
  Olympus: [N NOM SG PROPER (1)]
  Omar: [N NOM SG PROPER (2)]
  On:
    on: [PREP (5)]
  One:
    - one: [NUM CARD (3)]
    - One: [N NOM SG PROPER (1)]
    - one: [N NOM SG (1)]
  Online: [N NOM SG PROPER (2)]
  Only:
    only: [A ABS (1)]
  Only.doc:
    only.doc: [X (1)]
  Ono: [N NOM SG PROPER (4)]
  Ontario: [N NOM SG PROPER (6)]
  Onward:
    onward: [ADV (1)]
  Oops:
    oops: [INTERJ (1)]
  Opera: [N NOM SG PROPER (3)]
  Operandi:
    operandi: [N NOM SG (1)]
  Operation:
    operation: [N NOM SG (1)]
  Operational:
    operational: [A ABS (1)]
  Operations:
    Operation: [N NOM PL PROPER (2)]
  Operator: [N NOM SG PROPER (1)]
  Operators:
    Operator: [N NOM PL PROPER (1)]
  Opportunity:
    opportunity: [N NOM SG (2)]
  Oppose:
    oppose: [V INF SVO SV (1)]
  Oprah: [N NOM SG PROPER (1)]
  Optimization:
    optimization: [N NOM SG (1)]
  Options:
    option: [N NOM PL (1)]
  Oracle: [N NOM SG PROPER (2)]
  Orange: [A ABS PROPER (2)]
  Order:
    order: [N NOM SG (4)]
    Order: [N NOM SG PROPER (3)]
  Orders:
    order: [N NOM PL (5)]
  Oregon: [N NOM SG PROPER (3)]
  Organization: [N NOM SG PROPER (1)]
  Origination:
    origination: [N NOM SG (1)]
  Orissa: [N NOM SG PROPER (1)]
  Orla: [N NOM SG PROPER (2)]
  Orlando: [N NOM SG PROPER (2)]
  Orleans: [N NOM SG PROPER (14)]
  Orr: [N NOM SG PROPER (2)]
  Ortiz: [N NOM SG PROPER (1)]
  Orwell: [N NOM SG PROPER (1)]
  Orwellian:
    orwellian: [A ABS (1)]
  Osama: [N NOM SG PROPER (7)]
  Osler: [N NOM SG PROPER (1)]
  Oslo: [N NOM SG PROPER (2)]
  Ossendrecht: [N NOM SG PROPER (1)]
  Otago: [N NOM SG PROPER (1)]
  Other:
    Other: [A ABS PROPER (1)]
    other: [A ABS (1)]
  Our:
    our: [PRON PERS GEN PL1 (2)]
  Outback: [N NOM SG PROPER (2)]
  Over:
    over: [PREP (1)]
  Overall:
    overall: [A ABS (1)]
  Overcooked:
    overcook: [PCP2 SVO SV (1)]
  Owen: [N NOM SG PROPER (1)]
  Own:
    own: [A ABS (1)]
  Oxford: [N NOM SG PROPER (1)]
  Oxley: [N NOM SG PROPER (1)]
  Oz: [N NOM SG PROPER (1)]
  P: [N NOM SG (3), N NOM SG PROPER (1)]
  P&I:
    p&i: [N NOM SG (1)]
  P&L:
    p&l: [N NOM SG (4)]
  P.: [N NOM SG PROPER (1)]
  P.M.:
    p.m.: [N NOM SG (1)]
  P.O.:
    p.o.: [N NOM SG (2)]
  P.S.:
    p.s.: [N NOM SG (3)]
  PA:
    PA: [N NOM SG PROPER (3)]
    pa: [N NOM SG (1)]
  PAID:
    - pay: [PCP2 SVOO SVO SV (1)]
    - Paid: [A ABS PROPER]
    - paid: [A ABS]
    - pay: [V PAST VFIN SVOO SVO SV]
  PAINT:
    paint: [V INF SVOC/A SVO SV (1), N NOM SG, V IMP VFIN SVOC/A SVO SV, V PRES -SG3 VFIN SVOC/A SVO SV]
  PAL:
    pal: [N NOM SG (1), V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  PAQ:
    paq: [N NOM SG (1)]
  PASSWORD:
    password: [N NOM SG (2)]
  PAT:
    PAT: [N NOM SG PROPER (2)]
    pat: [N NOM SG (1)]
  PAY:
    pay: [V PRES -SG3 VFIN SVOO SVO SV (1), N NOM SG, V IMP VFIN SVOO SVO SV, V INF SVOO SVO SV]
  PC: [N NOM SG PROPER (1)]
  PD: [N NOM SG PROPER (1)]
  PDT: [N NOM SG (4), N NOM SG PROPER (1)]
  PEANUTS:
    peanut: [N NOM PL (1)]
  PEOPLE:
    - people: [N NOM PL (1)]
    - People: [N NOM SG PROPER]
    - people: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  PEP:
    pep: [N NOM SG (1)]
  PEREGRINO:
    Peregrino: [N NOM SG PROPER (1)]
  PEREGRINate:
    peregrinate: [A ABS (1)]
  PEREZ:
    Perez: [N NOM SG PROPER (5)]
  PERSON:
    person: [N NOM SG (1)]
  PETSMART:
    PetSmart: [N NOM SG PROPER (1)]
  PG&E:
    PG&E: [N NOM SG PROPER (5)]
    pg&e: [N NOM SG (1)]
  PGE: [N NOM SG PROPER (3)]
  PGT:
    pgt: [N NOM SG (1)]
  PHILLY:
    Philly: [N NOM SG PROPER (2)]
    philly: [N NOM SG PROPER]
  PHONE:
    phone: [N NOM SG (2), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  PHOTOS:
    photo: [N NOM PL (1)]
  PIECES:
    piece: [N NOM PL (1), V PRES SG3 VFIN SVO]
  PJC: [N NOM SG PROPER (1)]
  PJM: [N NOM SG PROPER (2)]
  PLACE:
    - place: [N NOM SG (5)]
    - Place: [N NOM SG PROPER]
    - place: [V IMP VFIN SVC/A SVO SV, V INF SVC/A SVO SV, V PRES -SG3 VFIN SVC/A SVO SV]
  PLAN:
    plan: [N NOM SG (2), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  PLATE:
    plate: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  PLEASE:
    please: [INTERJ (6), ADV, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  PLUS:
    - plus: [CC (1)]
    - Plus: [N NOM SG PROPER]
    - plus: [ADV, N NOM SG]
  PM:
    p.m.: [N NOM SG (112)]
  PMA: [N NOM SG PROPER (1)]
  PO:
    po: [N NOM SG (1)]
  POA: [N NOM SG (4)]
  POINTS:
    - point: [N NOM PL (2)]
    - Point: [N NOM PL PROPER]
    - point: [V PRES SG3 VFIN SVOO SVC/A SVO SV]
  POLYGAMY:
    polygamy: [N NOM SG (1)]
  PONCHATOULA:
    Ponchatoula: [N NOM SG PROPER (1)]
  POP:
    - pop: [N NOM SG (2)]
    - Pop: [N NOM SG PROPER]
    - pop: [A ABS, ADV, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  POS:
    pos: [N NOM SG (1)]
    po: [N NOM PL]
  POSSIBLE:
    - possible: [A ABS (1)]
    - Possible: [A ABS PROPER]
    - possible: [N NOM SG]
  POST:
    - post: [V INF SVOO SVO SV (1)]
    - Post: [N NOM SG PROPER]
    - post: [ADV, N NOM SG, V IMP VFIN SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  PPI:
    ppi: [N NOM SG (1)]
  PPL:
    people: [N NOM PL (1)]
  PPM:
    ppm: [N NOM SG (1)]
  PR:
    pr: [N NOM SG (2)]
  PRC: [N NOM SG (2), N NOM SG PROPER (1)]
  PRESS:
    Press: [N NOM SG PROPER (2)]
    press: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  PRICE:
    - price: [N NOM SG (4)]
    - Price: [N NOM SG PROPER]
    - price: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  PRICES:
    - price: [N NOM PL (1)]
    - Price: [N NOM PL PROPER]
    - price: [V PRES SG3 VFIN SVO]
  PROCEED:
    proceed: [V IMP VFIN SVC/A SVO SV (2), V INF SVC/A SVO SV, V PRES -SG3 VFIN SVC/A SVO SV]
  PROCESS:
    process: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  PROD:
    prod: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  PROGRAMS:
    - program: [N NOM PL (1)]
    - Program: [N NOM PL PROPER]
    - program: [V PRES SG3 VFIN SVO SV]
  PROVIDED:
    provide: [PCP2 SVO SV (1), V PAST VFIN SVO SV]
  PRS:
    prs: [N NOM SG (1)]
    pr: [N NOM PL]
  PS:
    ps: [N NOM SG (5)]
  PSP: [N NOM SG PROPER (2)]
  PST: [N NOM SG PROPER (3), N NOM SG (1)]
  PT: [N NOM SG (1)]
  PUC:
    puc: [N NOM SG (1)]
  PUCT: [N NOM SG PROPER (4)]
  PUK: [N NOM SG PROPER (1)]
  PUT:
    put: [V IMP VFIN SVOC/A SVO SV (1), N NOM SG, PCP2 SVOC/A SVO SV, V INF SVOC/A SVO SV, V PAST VFIN SVOC/A SVO SV, V PRES -SG3 VFIN SVOC/A SVO SV]
  PUTS:
    put: [N NOM PL (2), V PRES SG3 VFIN SVOC/A SVO SV]
  Pacheco: [N NOM SG PROPER (2)]
  Pacific: [N NOM SG PROPER (4)]
  Package: [N NOM SG PROPER (1)]
  Packard: [N NOM SG PROPER (4)]
  Pacquiao: [N NOM SG PROPER (1)]
  Padmasana:
    padmasana: [N NOM SG (1)]
  Paganism: [N NOM SG PROPER (1)]
  Page:
    page: [N NOM SG (2)]
    Page: [N NOM SG PROPER (1)]
  Pager:
    pager: [N NOM SG (2)]
  Pahl: [N NOM SG PROPER (1)]
  PaineWebber: [N NOM SG PROPER (14)]
  Pakistan: [N NOM SG PROPER (51)]
  Pakistani: [A ABS (20), A ABS PROPER (1)]
  Pakistanis:
    Pakistani: [N NOM PL PROPER (2)]
  Palace: [N NOM SG PROPER (2)]
  Palatine: [N NOM SG PROPER (1)]
  Palestine: [N NOM SG PROPER (2)]
  Palestinian: [A ABS (7), A ABS PROPER (2)]
  Palestinians:
    Palestinian: [N NOM PL PROPER (8)]
  Palk: [N NOM SG PROPER (1)]
  Palm: [N NOM SG PROPER (1)]
  Palmer@ENRON: [X ADDRESS (1)]
  Pam: [N NOM SG PROPER (1)]
  Pamplona: [N NOM SG PROPER (1)]
  Pan: [N NOM SG PROPER (1)]
  Panama: [N NOM SG PROPER (1)]
  Panamal:
    Panama: [N NOM SG PROPER (1)]
  Panda: [N NOM SG PROPER (1)]
  Panel:
    panel: [N NOM SG (1)]
  Panera: [N NOM SG PROPER (1)]
  Panjsheri:
    panjsheri: [A ABS (1)]
  Papeluna: [N NOM SG PROPER (2)]
  Paperback: [N NOM SG PROPER (1)]
  Para:
    para: [N NOM SG (2)]
  Para.:
    para.: [N NOM SG (1)]
  Paradero: [N NOM SG PROPER (2)]
  Paradise:
    paradise: [N NOM SG (1)]
  Paragraph:
    paragraph: [N NOM SG (3)]
  Parama:
    parama: [N NOM SG (1)]
  Parent:
    parent: [N NOM SG (3)]
  Parenteau: [N NOM SG PROPER (6)]
  Parents:
    Parent: [N NOM PL PROPER (1)]
  Paris: [N NOM SG PROPER (19)]
  Parish: [N NOM SG PROPER (2)]
  Parisian: [A ABS (2)]
  Parisians:
    Parisian: [N NOM PL PROPER (4)]
  Park: [N NOM SG PROPER (5)]
  Parkhill: [N NOM SG PROPER (1)]
  Parks:
    Parks: [N NOM SG PROPER (1)]
    park: [N NOM PL (1)]
  Parkway: [N NOM SG PROPER (2)]
  Parmesan:
    Parmesan: [N NOM SG PROPER (4)]
    parmesan: [N NOM SG (1)]
  Parmigiana:
    parmigiana: [N NOM SG (1)]
  Parole:
    parole: [N NOM SG (1)]
  Parra: [N NOM SG PROPER (1)]
  Partially:
    partially: [ADV (1)]
  Participants:
    participant: [N NOM PL (2)]
  Parties:
    party: [N NOM PL (1)]
  Party:
    Party: [N NOM SG PROPER (6)]
    party: [N NOM SG (5)]
  Parvovirus: [N NOM SG PROPER (1)]
  Pashtun: [A ABS (2)]
  Pashtuns:
    Pashtun: [N NOM PL PROPER (1)]
  Pasquallie: [N NOM SG PROPER (1)]
  Pass:
    pass: [V INF SVOO SVO SV (1)]
  Passcode:
    passcode: [N NOM SG (1)]
  Passion:
    passion: [N NOM SG (1)]
  Password:
    password: [N NOM SG (5)]
  Pastor:
    pastor: [N NOM SG (1)]
  Pat: [N NOM SG PROPER (4)]
  Patel: [N NOM SG PROPER (1)]
  Patel@ENRON: [X ADDRESS (1)]
  Patent:
    patent: [N NOM SG (1)]
  Patio: [N NOM SG PROPER (1)]
  Patricia: [N NOM SG PROPER (3)]
  Patrick: [N NOM SG PROPER (5)]
  Patriot: [N NOM SG PROPER (1)]
  Patrons:
    patron: [N NOM PL (1)]
  Patterson: [N NOM SG PROPER (1)]
  Patty: [N NOM SG PROPER (5)]
  Paul: [N NOM SG PROPER (32)]
  Paula: [N NOM SG PROPER (6)]
  Paulo: [N NOM SG PROPER (11)]
  Payment:
    payment: [N NOM SG (7)]
  Payne: [N NOM SG PROPER (1)]
  Pea:
    pea: [N NOM SG (1)]
  Peace:
    Peace: [N NOM SG PROPER (1)]
    peace: [N NOM SG (1)]
  Peachstate: [N NOM SG PROPER (1)]
  Peanutjake: [N NOM SG PROPER (1)]
  Pearl: [N NOM SG PROPER (1)]
  Peas:
    pea: [N NOM PL (1)]
  Peels:
    peel: [N NOM PL (2)]
  Peggy: [N NOM SG PROPER (2)]
  Peking: [N NOM SG PROPER (1)]
  Pemex: [N NOM SG PROPER (1)]
  Pen:
    Penn: [N NOM SG PROPER (1)]
  Pending:
    pending: [N NOM SG (1)]
  Penman: [N NOM SG PROPER (3)]
  Penn: [N NOM SG PROPER (3)]
  Pennsylvania: [N NOM SG PROPER (4)]
  Penny:
    penny: [N NOM SG (1)]
  Pennysaver: [N NOM SG PROPER (1)]
  Pentagon: [N NOM SG PROPER (4)]
  People:
    People: [N NOM SG PROPER (4)]
    people: [N NOM PL (2)]
  Peoples:
    people: [N NOM PL (7)]
  Per:
    Per: [N NOM SG PROPER (6)]
    per: [PREP (1)]
  Percell: [N NOM SG PROPER (3)]
  Percentage:
    percentage: [N NOM SG (58)]
  Perez: [N NOM SG PROPER (2)]
  Performance:
    performance: [N NOM SG (2)]
  Period:
    period: [N NOM SG (6)]
  Perkins: [N NOM SG PROPER (2)]
  Perle: [N NOM SG PROPER (1)]
  Permits:
    permit: [N NOM PL (1)]
  Perry@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Perseverance:
    perseverance: [N NOM SG (1)]
  Persian: [N NOM SG PROPER (6)]
  Persians:
    Persian: [N NOM PL PROPER (1)]
  Personal: [A ABS PROPER (1)]
  Perspective:
    perspective: [N NOM SG (1)]
  Pervaiz: [N NOM SG PROPER (2)]
  Pervez: [N NOM SG PROPER (5)]
  Pet: [N NOM SG PROPER (1)]
  PetSmart: [N NOM SG PROPER (2)]
  Pete: [N NOM SG PROPER (1)]
  Peter: [N NOM SG PROPER (12)]
  Peters: [N NOM SG PROPER (1)]
  Petersburg: [N NOM SG PROPER (1)]
  Petersen: [N NOM SG PROPER (2)]
  Peterson: [N NOM SG PROPER (1)]
  Petrarch: [N NOM SG PROPER (1)]
  Petroleum: [N NOM SG PROPER (1)]
  Petsmart:
    PetSmart: [N NOM SG PROPER (1)]
  Pew: [N NOM SG PROPER (7)]
  Ph.:
    ph.: [N NOM SG (1)]
  PhD:
    phd: [N NOM SG (2)]
  Phat:
    phat: [A ABS (1)]
  Phet: [N NOM SG PROPER (3)]
  Philadelphia: [N NOM SG PROPER (5)]
  Philip: [N NOM SG PROPER (5)]
  Philipines:
    Philippines: [N NOM SG PROPER (1)]
  Philippine:
    philippine: [A ABS (3)]
  Philippines: [N NOM SG PROPER (8)]
  Phillip: [N NOM SG PROPER (2)]
  Phillips: [N NOM SG PROPER (1)]
  Philly: [N NOM SG PROPER (3)]
  Pho:
    pho: [N NOM SG (2)]
    Pho: [N NOM SG PROPER (1)]
  Phoebe: [N NOM SG PROPER (1)]
  Phoenix: [N NOM SG PROPER (3)]
  Phone:
    phone: [N NOM SG (22)]
  Photography:
    photography: [N NOM SG (1)]
  Phuket: [N NOM SG PROPER (3)]
  Phy:
    phy: [N NOM SG (2)]
  Phyllis: [N NOM SG PROPER (3)]
  Physios:
    physio: [N NOM PL (1)]
  Physiotherapists:
    physiotherapist: [N NOM PL (1)]
  Picasa: [N NOM SG PROPER (1)]
  Picasso: [N NOM SG PROPER (1)]
  Piccadilla: [N NOM SG PROPER (1)]
  Piccadilly: [N NOM SG PROPER (1)]
  Pickle: [N NOM SG PROPER (1)]
  Picture:
    picture: [N NOM SG (4)]
  Pictures:
    picture: [N NOM PL (1)]
  Pig:
    pig: [N NOM SG (1)]
  Pigs:
    Pig: [N NOM PL PROPER (2)]
  Pike: [N NOM SG PROPER (4)]
  Pilates:
    Pilates: [N NOM SG PROPER (1)]
    pilates: [N NOM SG (1)]
  Pilot: [N NOM SG PROPER (4)]
  Pinto: [N NOM SG PROPER (2)]
  Pioneer:
    Pioneer: [N NOM SG PROPER (1)]
    pioneer: [N NOM SG (1)]
  Pioneers:
    Pioneer: [N NOM PL PROPER (3)]
    pioneer: [N NOM PL (1)]
  Pisces: [N NOM SG PROPER (2)]
  Pitney: [N NOM SG PROPER (1)]
  Pitt: [N NOM SG PROPER (1)]
  Pittsburgh: [N NOM SG PROPER (1)]
  Pixel:
    pixel: [N NOM SG (1)]
  Pizza:
    Pizza: [N NOM SG PROPER (1)]
    pizza: [N NOM SG (1)]
  Place:
    place: [N NOM SG (2)]
    Place: [N NOM SG PROPER (1)]
  Placid:
    placid: [A ABS (1)]
  Plague: [N NOM SG PROPER (1)]
  Plan:
    plan: [N NOM SG (6)]
  Planet: [N NOM SG PROPER (6)]
  Planning: [N NOM SG PROPER (1)]
  Plant: [N NOM SG PROPER (1)]
  Plantation: [N NOM SG PROPER (2)]
  Plate:
    plate: [N NOM SG (1)]
  Platt: [N NOM SG PROPER (1)]
  Platter:
    platter: [N NOM SG (1)]
  Play:
    play: [V IMP VFIN SVC/A SVOC/A SVO SV (1)]
  Plaza: [N NOM SG PROPER (1)]
  Please:
    please: [INTERJ (5)]
  Plt:
    plt: [N NOM SG (1)]
  Plus:
    Plus: [N NOM SG PROPER (2)]
    plus: [CC (1)]
  Pluto: [N NOM SG PROPER (1)]
  PoP:
    pop: [N NOM SG (1)]
  Point: [N NOM SG PROPER (1)]
  Points:
    point: [N NOM PL (1)]
  Poisonous: [A ABS PROPER (1)]
  Poland: [N NOM SG PROPER (2)]
  Polansky: [N NOM SG PROPER (1)]
  Police: [N NOM SG PROPER (2)]
  Policemen:
    policeman: [N NOM PL (1)]
  Policy:
    policy: [N NOM SG (3)]
    Policy: [N NOM SG PROPER (2)]
  Politically:
    politically: [ADV (1)]
  Politics: [N NOM SG PROPER (1)]
  Polk: [N NOM SG PROPER (1)]
  Polykron: [N NOM SG PROPER (1)]
  Pomper: [N NOM SG PROPER (1)]
  Pompey: [N NOM SG PROPER (1)]
  Ponchatoula: [N NOM SG PROPER (1)]
  Pool: [N NOM SG PROPER (2)]
  Pop:
    Pop: [N NOM SG PROPER (1)]
    pop: [N NOM SG (1)]
  Pope: [N NOM SG PROPER (1)]
  Popup:
    popup: [N NOM SG (3)]
  Porch: [N NOM SG PROPER (1)]
  Port: [N NOM SG PROPER (4)]
  Porte: [N NOM SG PROPER (2)]
  Portland: [N NOM SG PROPER (6)]
  Portugal: [N NOM SG PROPER (3)]
  Portugese: [A ABS (1)]
  Posada: [N NOM SG PROPER (15)]
  Position:
    position: [N NOM SG (2)]
  Possible:
    possible: [A ABS (1)]
  Post: [N NOM SG PROPER (1)]
  Postal:
    postal: [A ABS (1)]
  Potidea: [N NOM SG PROPER (1)]
  Potter: [N NOM SG PROPER (1)]
  Pottstown: [N NOM SG PROPER (1)]
  Pounds:
    pound: [N NOM PL (1)]
  Poverty: [N NOM SG PROPER (1)]
  Powder:
    powder: [N NOM SG (1)]
  Powell: [N NOM SG PROPER (7)]
  Power:
    power: [N NOM SG (4)]
    Power: [N NOM SG PROPER (1)]
  Powersports:
    Powersport: [N NOM PL PROPER (1)]
  Prabhakaran: [N NOM SG PROPER (1)]
  Practice:
    Practice: [N NOM SG PROPER (1)]
    practice: [N NOM SG (1)]
  Prague: [N NOM SG PROPER (1)]
  Premadasa: [N NOM SG PROPER (1)]
  Preparedness:
    preparedness: [N NOM SG (1)]
  Prescott: [N NOM SG PROPER (1)]
  Presentation:
    presentation: [N NOM SG (2)]
    Presentation: [N NOM SG PROPER (1)]
  Preserves:
    preserve: [V PRES SG3 VFIN SVO (1)]
  President:
    - President: [N NOM SG PROPER (40)]
    - president: [N NOM SG (4)]
    - President: [N NOM SG (2)]
  Presidential:
    presidential: [A ABS (4)]
    Presidential: [A ABS PROPER (2)]
  Press: [N NOM SG PROPER (1)]
  Prestige: [N NOM SG PROPER (1)]
  Presto: [N NOM SG PROPER (1)]
  Pretty:
    pretty: [ADV (2)]
  Prevent:
    prevent: [V INF SVO (1)]
  Price:
    price: [N NOM SG (5)]
  Prices:
    price: [N NOM PL (3)]
  Priests:
    Priest: [N NOM PL PROPER (1)]
  Prime: [A ABS PROPER (5), N NOM SG PROPER (1)]
  Prince: [N NOM SG PROPER (2)]
  Princeton: [N NOM SG PROPER (2)]
  Principal:
    principal: [N NOM SG (1)]
  Print:
    print: [V IMP VFIN SVO SV (1)]
  Printing: [N NOM SG PROPER (1)]
  Priorities:
    priority: [N NOM PL (1)]
  Privacy:
    privacy: [N NOM SG (3)]
  Private:
    private: [A ABS (1)]
  Prize: [N NOM SG PROPER (1)]
  Problem: [N NOM SG PROPER (1)]
  Proceedings: [N NOM SG PROPER (1)]
  Process:
    process: [N NOM SG (1)]
  Procurement:
    procurement: [N NOM SG (1)]
  Prod:
    prod: [N NOM SG (1)]
  Producer:
    producer: [N NOM SG (1)]
  Producers:
    Producer: [N NOM PL PROPER (1)]
  Product:
    product: [N NOM SG (5)]
  Production:
    Production: [N NOM SG PROPER (1)]
    production: [N NOM SG (1)]
  Products:
    product: [N NOM PL (2)]
    Product: [N NOM PL PROPER (1)]
  Professional:
    Professional: [A ABS PROPER (1)]
    professional: [A ABS (1)]
  Professor:
    Professor: [N NOM SG PROPER (3)]
    professor: [N NOM SG (1)]
  Professors:
    Professor: [N NOM PL PROPER (3)]
  Program:
    program: [N NOM SG (2)]
    Program: [N NOM SG PROPER (1)]
  Programs:
    program: [N NOM PL (2)]
  Project:
    Project: [N NOM SG PROPER (1)]
    project: [N NOM SG (1)]
  Projected:
    project: [PCP2 SVO SV (1)]
  Prominent: [A ABS PROPER (1)]
  Prophet: [N NOM SG PROPER (4)]
  Proposal:
    proposal: [N NOM SG (2)]
  Proposal.xls:
    proposal.xls: [N NOM SG (1)]
  Proposed:
    propose: [PCP2 SVOO SVO SV (1)]
  Proposes:
    propose: [V PRES SG3 VFIN SVOO SVO SV (1)]
  Proposition:
    proposition: [N NOM SG (1)]
  Pros:
    Pro: [N NOM PL PROPER (1)]
  Protection: [N NOM SG PROPER (2)]
  Protestants:
    Protestant: [N NOM PL PROPER (1)]
  Protocol:
    protocol: [N NOM SG (2)]
    Protocol: [N NOM SG PROPER (1)]
  Provided:
    provide: [PCP2 SVO SV (1)]
  Providence: [N NOM SG PROPER (1)]
  Provides:
    provide: [V PRES SG3 VFIN SVO SV (2)]
  Province: [N NOM SG PROPER (6)]
  Provisions:
    provision: [N NOM PL (1)]
  Proxy: [N NOM SG PROPER (2)]
  Prudential: [A ABS PROPER (1)]
  Public:
    Public: [A ABS PROPER (1)]
    public: [N NOM SG (1)]
  Publications:
    Publication: [N NOM PL PROPER (1)]
  Pubs: [N NOM SG PROPER (1)]
  Puerto: [N NOM SG PROPER (3)]
  Pump: [N NOM SG PROPER (1)]
  Purchase:
    purchase: [N NOM SG (2)]
  Purple:
    Purple: [A ABS PROPER (1)]
    purple: [A ABS (1)]
  Purpose:
    purpose: [N NOM SG (1)]
  Pursuit: [N NOM SG PROPER (1)]
  Purus'a:
    purus'a: [N NOM SG (1)]
  Put:
    put: [V INF SVOC/A SVO SV (1)]
  Putin: [N NOM SG PROPER (1)]
  Puttino: [N NOM SG PROPER (1)]
  Pyrenees: [N NOM SG PROPER (1)]
  Python:
    python: [N NOM SG (1)]
  Q: [N NOM SG (1)]
  QFs:
    qf: [N NOM PL (1)]
  QLD: [N NOM SG PROPER (1)]
  QUESO:
    queso: [N NOM SG (1)]
  QUESTIONS:
    question: [N NOM PL (2), V PRES SG3 VFIN SVO]
  QUIETEST:
    quiet: [A SUP (1)]
  Qa'ida: [N NOM SG PROPER (3)]
  Qadoos: [N NOM SG PROPER (4)]
  Qaeda: [N NOM SG PROPER (61)]
  Qaim: [N NOM SG PROPER (2)]
  Qanooni: [N NOM SG PROPER (4)]
  Quaddaffi: [N NOM SG PROPER (1)]
  Quadra:
    quadra: [N NOM SG (1)]
  Qualified:
    qualified: [A ABS (1)]
  Quantity:
    quantity: [N NOM SG (3)]
  Que.: [N NOM SG PROPER (1)]
  Quebec: [N NOM SG PROPER (1)]
  Quebecker: [N NOM SG PROPER (1)]
  Queen: [N NOM SG PROPER (1)]
  Questar: [N NOM SG PROPER (11)]
  Question:
    question: [N NOM SG (1)]
  Quetta: [N NOM SG PROPER (2)]
  Quick: [N NOM SG PROPER (1)]
  QuikTrip: [N NOM SG PROPER (1)]
  Quimba: [N NOM SG PROPER (1)]
  Quixote: [N NOM SG PROPER (2)]
  Qwest: [N NOM SG PROPER (1)]
  R: [N NOM SG PROPER (2)]
  R.: [N NOM SG PROPER (2)]
  R.I: [N NOM SG PROPER (1)]
  RAC:
    rac: [N NOM SG (2)]
  RADISON:
    Radison: [N NOM SG PROPER (1)]
  RAFFLE:
    raffle: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  RAPED:
    rape: [PCP2 SVO (1), V PAST VFIN SVO]
    raped: [A ABS]
  RAPHAEL:
    Raphael: [N NOM SG PROPER (6)]
  RAW: [N NOM SG PROPER (2)]
  RDBMS: [N NOM SG PROPER (1)]
  RE:
    re: [PREP (1)]
    be: [V PRES -SG3 VFIN AUX]
  REAAAALLY:
    really: [ADV (1)]
  READ:
    read: [V INF SVOO SVO SV (1), N NOM SG, PCP2 SVOO SVO SV, V IMP VFIN SVOO SVO SV, V PAST VFIN SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  REAL:
    - real: [A ABS (3), ADV (1)]
    - Real: [A ABS PROPER]
    - real: [N NOM SG]
  REALLY:
    really: [ADV (5)]
  REALY:
    really: [ADV (1)]
  REFUNDABLE:
    refundable: [A ABS (1)]
  RELIGIOUS:
    Religious: [A ABS PROPER (1)]
    religious: [A ABS, N NOM SG]
  REMEMBER:
    remember: [V IMP VFIN SVO SV (1), V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  RER: [N NOM SG PROPER (2)]
  RESTAURANT:
    restaurant: [N NOM SG (1)]
    Restaurant: [N NOM SG PROPER]
  RETAIL:
    retail: [N NOM SG (1), ADV, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  RETURNED:
    return: [PCP2 SVOO SVO SV (1), V PAST VFIN SVOO SVO SV]
  REWARDED:
    reward: [PCP2 SVO (1), V PAST VFIN SVO]
  REsearch: [N NOM SG PROPER (1)]
  RI: [N NOM SG PROPER (3)]
  RIGHT:
    - right: [ADV (2)]
    - Right: [A ABS PROPER, N NOM SG PROPER]
    - right: [A ABS, INTERJ, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  RIP:
    rip: [INTERJ (1), N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  RNR:
    rnr: [N NOM SG (1)]
  ROADHOUSE:
    Roadhouse: [N NOM SG PROPER (2)]
    roadhouse: [N NOM SG]
  ROBERT:
    Robert: [N NOM SG PROPER (1)]
  ROCKERS:
    Rockers: [N NOM SG PROPER (1)]
    rocker: [N NOM PL]
  RODERIGO:
    Roderigo: [N NOM SG PROPER (1)]
  ROLLS:
    - roll: [N NOM PL (1)]
    - Roll: [N NOM PL PROPER, V PRES SG3 VFIN SVO SV]
    - roll: [V PRES SG3 VFIN SVC/A SVO SV]
  ROM: [N NOM SG (1)]
  ROMs:
    ROM: [N NOM PL (1)]
  ROW:
    row: [N NOM SG (9), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  RP:
    rp: [N NOM SG (1)]
  RTO: [N NOM SG PROPER (1)]
  RUDE:
    rude: [A ABS (1)]
    Rude: [A ABS PROPER]
  RUTH:
    Ruth: [N NOM SG PROPER (1)]
    ruth: [N NOM SG]
  RUY:
    Ruy: [N NOM SG PROPER (1)]
  Rabbits:
    rabbit: [N NOM PL (1)]
  Rachel: [N NOM SG PROPER (2)]
  Rachels: [N NOM SG PROPER (3)]
  Radianz: [N NOM SG PROPER (1)]
  Radiation: [N NOM SG PROPER (2)]
  Radio: [N NOM SG PROPER (1)]
  Radison: [N NOM SG PROPER (3)]
  Rafik: [N NOM SG PROPER (1)]
  Raging:
    rage: [PCP1 SV (2)]
  Rahman: [N NOM SG PROPER (7)]
  Rail: [N NOM SG PROPER (1)]
  Raina: [N NOM SG PROPER (1)]
  Rajavis:
    Rajavi: [N NOM PL PROPER (1)]
  Raleigh: [N NOM SG PROPER (1)]
  Ram: [N NOM SG PROPER (1)]
  Ramadi: [N NOM SG PROPER (3)]
  Rams:
    Ram: [N NOM PL PROPER (1)]
  Ramtanu: [N NOM SG PROPER (2)]
  Ramzi: [N NOM SG PROPER (2)]
  Ranasinghe: [N NOM SG PROPER (1)]
  Rance@ENRON: [X ADDRESS (1)]
  Randy: [N NOM SG PROPER (1)]
  Range: [N NOM SG PROPER (2)]
  Ranger:
    Ranger: [N NOM SG PROPER (1)]
    ranger: [N NOM SG (1)]
  Rangers:
    ranger: [N NOM PL (1)]
  Rangott: [N NOM SG PROPER (1)]
  Ranjit: [N NOM SG PROPER (1)]
  Rank:
    rank: [N NOM SG (1)]
  Ranong: [N NOM SG PROPER (1)]
  Rat: [N NOM SG PROPER (1)]
  Rather: [N NOM SG PROPER (1)]
  Rating:
    rating: [N NOM SG (1)]
  Rats:
    rat: [N NOM PL (1)]
  Raw: [A ABS PROPER (1)]
  Rawalpindi: [N NOM SG PROPER (2)]
  Ray: [N NOM SG PROPER (3)]
  Razaq: [N NOM SG PROPER (1)]
  Re:
    re: [PREP (5)]
  Read:
    read: [V IMP VFIN SVOO SVO SV (2)]
  Reagan: [N NOM SG PROPER (2)]
  Real: [A ABS PROPER (1)]
  Really:
    really: [ADV (3)]
  Realty: [N NOM SG PROPER (1)]
  Reason:
    reason: [N NOM SG (1)]
  Reasonable:
    reasonable: [A ABS (1)]
  Rebecca: [N NOM SG PROPER (1)]
  Rebellion: [N NOM SG PROPER (1)]
  Receipt:
    receipt: [N NOM SG (1)]
  Reception:
    reception: [N NOM SG (1)]
  Recommend:
    recommend: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  Recommended:
    recommend: [PCP2 SVO (1)]
  Record:
    record: [N NOM SG (1)]
  Recovery:
    recovery: [N NOM SG (1)]
  Recruiting:
    recruiting: [N NOM SG (3)]
  Rector:
    rector: [N NOM SG (1)]
  Recuperation: [N NOM SG PROPER (1)]
  Red:
    Red: [N NOM SG PROPER (7), A ABS PROPER (4)]
    red: [N NOM SG (1)]
  Redwood:
    redwood: [N NOM SG (2)]
  Rees: [N NOM SG PROPER (1)]
  Reform: [N NOM SG PROPER (1)]
  Regarding:
    regard: [PCP1 SVOC/A SVO (6)]
  Regency: [N NOM SG PROPER (2)]
  Regenesis: [N NOM SG PROPER (1)]
  Regent: [N NOM SG PROPER (1)]
  Reggie: [N NOM SG PROPER (1)]
  Region: [N NOM SG PROPER (1)]
  Register: [N NOM SG PROPER (1)]
  Registrar: [N NOM SG PROPER (1)]
  Regulatory: [A ABS PROPER (2)]
  Reilly: [N NOM SG PROPER (1)]
  Reinvestment: [N NOM SG PROPER (1)]
  Release:
    release: [N NOM SG (1)]
  Reliant: [N NOM SG PROPER (2)]
  Religious:
    Religious: [A ABS PROPER (3)]
    religious: [A ABS (2)]
  Relleno:
    relleno: [N NOM SG (1)]
  Remedies:
    remedies: [N NOM SG (1)]
  Remember:
    remember: [V IMP VFIN SVO SV (1)]
  Renaissance: [N NOM SG PROPER (8)]
  Rendy: [N NOM SG PROPER (1)]
  Renee: [N NOM SG PROPER (1)]
  Rent: [N NOM SG PROPER (1)]
  Renton: [N NOM SG PROPER (1)]
  Repair:
    repair: [N NOM SG (2)]
  Report:
    report: [N NOM SG (3)]
  Reporters:
    Reporter: [N NOM PL PROPER (1)]
  Representation:
    representation: [N NOM SG (1)]
  Representative:
    Representative: [N NOM SG PROPER (2)]
    representative: [N NOM SG (1)]
  Representatives:
    Representative: [N NOM PL PROPER (1)]
  Reps.:
    rep.: [N NOM SG (2)]
  Repsitun: [N NOM SG PROPER (1)]
  Republic:
    Republic: [N NOM SG PROPER (5)]
    republic: [N NOM SG (1)]
  Republican: [A ABS PROPER (10), N NOM SG PROPER (1)]
  Republicans:
    Republican: [N NOM PL PROPER (3)]
  Republics:
    republic: [N NOM PL (1)]
  Requests:
    request: [N NOM PL (1)]
  Research: [N NOM SG PROPER (1)]
  Reservation:
    reservation: [N NOM SG (1)]
  Reserve: [N NOM SG PROPER (2)]
  Residential:
    residential: [A ABS (1)]
  Residual:
    residual: [A ABS (1)]
  Resolution:
    Resolution: [N NOM SG PROPER (1)]
    resolution: [N NOM SG (1)]
  Resort: [N NOM SG PROPER (1)]
  Resource:
    resource: [N NOM SG (1)]
  Ressam: [N NOM SG PROPER (1)]
  Rest: [N NOM SG PROPER (1)]
  Restaurant: [N NOM SG PROPER (1)]
  Restaurants:
    restaurant: [N NOM PL (1)]
  Restoration:
    restoration: [N NOM SG (1)]
  Restructuring:
    Restructuring: [N NOM SG PROPER (1)]
    restructuring: [N NOM SG (1)]
  Results:
    result: [N NOM PL (1)]
  Retired:
    retired: [A ABS (2)]
  Reuters: [N NOM SG PROPER (2)]
  Rev.: [N NOM SG PROPER (3)]
  Revell: [N NOM SG PROPER (1)]
  Revenue: [N NOM SG PROPER (1)]
  Revenues:
    revenue: [N NOM PL (1)]
  Review:
    Review: [N NOM SG PROPER (2)]
    review: [N NOM SG (1)]
  Revocation:
    revocation: [N NOM SG (1)]
  Revolution: [N NOM SG PROPER (3)]
  Revolutionary: [A ABS PROPER (3)]
  Reward:
    reward: [N NOM SG (1)]
  Rgds:
    rgd: [N NOM PL (4)]
  Rhee: [N NOM SG PROPER (1)]
  Rhino: [N NOM SG PROPER (1)]
  RhodeRunner: [N NOM SG PROPER (1)]
  Rhonda: [N NOM SG PROPER (8)]
  Rib: [N NOM SG PROPER (1)]
  Ribs:
    rib: [N NOM PL (1)]
  Ric: [N NOM SG PROPER (1)]
  Rice: [N NOM SG PROPER (5)]
  Rice@ENRON: [X ADDRESS (4)]
  Rich: [N NOM SG PROPER (1)]
  Richard: [N NOM SG PROPER (23)]
  Richards: [N NOM SG PROPER (1)]
  Richardson: [N NOM SG PROPER (1)]
  Richmond: [N NOM SG PROPER (6)]
  Rick: [N NOM SG PROPER (8)]
  Rico: [N NOM SG PROPER (2)]
  Riding: [N NOM SG PROPER (2)]
  Riggins: [N NOM SG PROPER (1)]
  Right:
    Right: [N NOM SG PROPER (1)]
    right: [A ABS (1), INTERJ (1), N NOM SG (1)]
  Rights:
    right: [N NOM PL (6)]
    Right: [N NOM PL PROPER (1)]
  Rina: [N NOM SG PROPER (1)]
  Rinascimento: [N NOM SG PROPER (1)]
  Rio: [N NOM SG PROPER (2)]
  Rip:
    rip: [N NOM SG (1)]
  Ripple: [N NOM SG PROPER (2)]
  Risk:
    Risk: [N NOM SG PROPER (3)]
    risk: [N NOM SG (2)]
  Ristorante: [N NOM SG PROPER (1)]
  Rittenhouse: [N NOM SG PROPER (2)]
  River: [N NOM SG PROPER (7)]
  Rivers: [N NOM SG PROPER (1)]
  Road: [N NOM SG PROPER (4)]
  Roadhouse: [N NOM SG PROPER (1)]
  Rob: [N NOM SG PROPER (4)]
  Robbi: [N NOM SG PROPER (1)]
  Robbie: [N NOM SG PROPER (3)]
  Robert: [N NOM SG PROPER (12)]
  Roberts: [N NOM SG PROPER (3)]
  Robertson: [N NOM SG PROPER (1)]
  Robin: [N NOM SG PROPER (2)]
  Robinson: [N NOM SG PROPER (11)]
  Robsart: [N NOM SG PROPER (1)]
  Rocca: [N NOM SG PROPER (1)]
  Rock:
    rock: [N NOM SG (4)]
  Rockies:
    Rocky: [N NOM PL PROPER (4)]
  Rockin: [N NOM SG PROPER (2)]
  Rocks:
    rock: [V PRES SG3 VFIN SVO SV (1)]
  Rocky: [A ABS PROPER (1), N NOM SG PROPER (1)]
  Rod: [N NOM SG PROPER (5)]
  Roger: [N NOM SG PROPER (1)]
  Rogers: [N NOM SG PROPER (3)]
  Roll:
    Roll: [N NOM SG PROPER (1)]
    roll: [N NOM SG (1)]
  Rolled:
    roll: [PCP2 SVC/A SVO SV (1)]
  Rolling:
    Roll: [PCP1 SVO SV (7)]
  Rolls:
    roll: [N NOM PL (2)]
  Roman: [N NOM SG PROPER (1)]
  Romania: [N NOM SG PROPER (2)]
  Romanick: [N NOM SG PROPER (2)]
  Rome: [N NOM SG PROPER (6)]
  Romeo: [N NOM SG PROPER (1)]
  Ronald: [N NOM SG PROPER (3)]
  Ronn: [N NOM SG PROPER (3)]
  Roofing: [N NOM SG PROPER (1)]
  Room:
    room: [N NOM SG (2)]
  Roosevelt: [N NOM SG PROPER (2)]
  Roosters:
    rooster: [N NOM PL (1)]
  Rosa: [N NOM SG PROPER (1)]
  Rosalee: [N NOM SG PROPER (4)]
  Rosario: [N NOM SG PROPER (1)]
  Rose:
    rose: [N NOM SG (1)]
  Rosemary: [N NOM SG PROPER (1)]
  Rosemont: [N NOM SG PROPER (1)]
  Rossi: [N NOM SG PROPER (1)]
  Rotarua: [N NOM SG PROPER (1)]
  Rothko: [N NOM SG PROPER (2)]
  Rotorua: [N NOM SG PROPER (1)]
  Rouault: [N NOM SG PROPER (1)]
  Rough: [A ABS PROPER (1)]
  Round:
    Round: [N NOM SG PROPER (1)]
    round: [A ABS (1)]
  Rove: [N NOM SG PROPER (2)]
  Rover: [N NOM SG PROPER (2)]
  Row:
    row: [N NOM SG (1)]
  Roy: [N NOM SG PROPER (1)]
  Royal: [A ABS PROPER (6)]
  Royale: [A ABS PROPER (1)]
  Rt: [N NOM SG PROPER (1)]
  Rude:
    rude: [A ABS (3)]
  Rugova: [N NOM SG PROPER (1)]
  Ruhollah: [N NOM SG PROPER (1)]
  Rule:
    rule: [N NOM SG (2)]
  Rules:
    rule: [N NOM PL (1)]
  Rummy: [N NOM SG PROPER (1)]
  Rumsfeld: [N NOM SG PROPER (4)]
  Run: [N NOM SG PROPER (1)]
  Ruona: [N NOM SG PROPER (2)]
  RusAmArts@aol.com: [N NOM SG PROPER (1)]
  Rusk: [N NOM SG PROPER (1)]
  Russ: [N NOM SG PROPER (1)]
  Russell: [N NOM SG PROPER (3)]
  Russia: [N NOM SG PROPER (15)]
  Russian: [A ABS (7), A ABS PROPER (1), N NOM SG PROPER (1)]
  Russians:
    Russian: [N NOM PL PROPER (3)]
  Rutgers: [N NOM SG PROPER (1)]
  Ruth: [N NOM SG PROPER (5)]
  Ruy: [N NOM SG PROPER (7)]
  Ryan: [N NOM SG PROPER (5)]
  S:
    - S: [N NOM SG PROPER (3)]
    - '''s': [GENMARK (1)]
    - S: [N NOM SG (1)]
    - be: [V PRES SG3 VFIN AUX (1)]
  S&S:
    s&s: [N NOM SG (1)]
  S.: [N NOM SG PROPER (5)]
  S.A.: [N NOM SG PROPER (1)]
  S.D.: [N NOM SG PROPER (2)]
  S@P:
    s@p: [N NOM SG (1)]
  SACRAMENTO:
    Sacramento: [N NOM SG PROPER (1)]
  SAID:
    - say: [V PAST VFIN SVO SV (2)]
    - Said: [A ABS PROPER, N NOM SG PROPER]
    - said: [A ABS]
    - say: [PCP2 SVO SV]
  SALAD:
    salad: [N NOM SG (1)]
  SALOON:
    Saloon: [N NOM SG PROPER (1)]
    saloon: [N NOM SG]
  SAM: [N NOM SG PROPER (1)]
  SAME:
    same: [A ABS (1)]
    Same: [A ABS PROPER, N NOM SG PROPER]
  SAMPLE.DOC:
    sample.doc: [N NOM SG (1)]
  SAMUEL:
    Samuel: [N NOM SG PROPER (1)]
  SAP: [N NOM SG (4), N NOM SG PROPER (1)]
  SARA:
    Sara: [N NOM SG PROPER (1)]
  SAY:
    say: [V PRES -SG3 VFIN SVO SV (1), N NOM SG, V IMP VFIN SVO SV, V INF SVO SV]
  SCAM:
    scam: [N NOM SG (2), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  SCAMMERS:
    scammer: [N NOM PL (1)]
  SCE: [N NOM SG PROPER (1)]
  SCIENTIST:
    scientist: [N NOM SG (1)]
  SCIRI: [N NOM SG PROPER (2)]
  SCUD: [N NOM SG PROPER (1)]
  SD: [N NOM SG PROPER (1)]
  SDG&E: [N NOM SG PROPER (1)]
  SE: [N NOM SG PROPER (1)]
  SEA:
    sea: [N NOM SG (1)]
    Sea: [N NOM SG PROPER]
  SEATS:
    seat: [N NOM PL (1), V PRES SG3 VFIN SVO]
  SEC: [N NOM SG PROPER (1)]
  SECOND:
    - second: [A ABS (1)]
    - Second: [A ABS PROPER]
    - second: [ADV, N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  SEEMS:
    seem: [V PRES SG3 VFIN SVC/A SV (1)]
  SEO:
    seo: [N NOM SG (2)]
  SEQUENCE:
    sequence: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  SERIOUSLY:
    seriously: [ADV (2)]
  SERVICE:
    - service: [N NOM SG (5)]
    - Service: [N NOM SG PROPER]
    - service: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  SERVICES:
    Service: [N NOM PL PROPER (1)]
    service: [N NOM PL, V PRES SG3 VFIN SVO SV]
  SF: [N NOM SG PROPER (4)]
  SHE:
    she: [PRON PERS FEM NOM SG3 (6)]
  SHIT:
    shit: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  SHOCK:
    Shock: [N NOM SG PROPER (1)]
    shock: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  SHOCKED:
    shocked: [A ABS (1)]
    shock: [PCP2 SVO SV, V PAST VFIN SVO SV]
  SHOULD:
    should: [V AUXMOD VFIN AUX (4)]
  SHOWS:
    show: [V PRES SG3 VFIN SVOO SVO SV (1), N NOM PL]
  SHU:
    shu: [N NOM SG (1)]
  SIAM: [N NOM SG PROPER (1)]
  SJ: [N NOM SG PROPER (8)]
  SMART:
    - smart: [A ABS (1)]
    - Smart: [A ABS PROPER]
    - smart: [N NOM SG, N NOM SG PROPER, V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  SMOKE:
    smoke: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  SMS:
    SMS: [V IMP VFIN SVO SV (1)]
    sms: [N NOM SG (1)]
  SMSU: [N NOM SG PROPER (1)]
  SNAP: [N NOM SG PROPER (3)]
  SO:
    so: [ADV (7), CS]
  SOFTware:
    software: [N NOM SG (1)]
  SOL:
    Sol: [N NOM SG PROPER (1)]
    sol: [N NOM SG]
  SOLAS: [N NOM SG PROPER (5)]
  SOLVE:
    solve: [V PRES -SG3 VFIN SVO SV (1), V IMP VFIN SVO SV, V INF SVO SV]
  SORRY:
    - sorry: [A ABS (1)]
    - Sorry: [A ABS PROPER]
    - sorry: [INTERJ]
  SOUND:
    - sound: [N NOM SG PROPER (1)]
    - Sound: [A ABS PROPER]
    - sound: [A ABS, N NOM SG, V IMP VFIN SVC/A SVO SV, V INF SVC/A SVO SV, V PRES -SG3 VFIN SVC/A SVO SV]
  SOUTH:
    South: [A ABS PROPER (1), N NOM SG PROPER]
    south: [A ABS, ADV, N NOM SG, N NOM SG PROPER]
  SPAR: [N NOM SG PROPER (1)]
  SPARKS:
    Spark: [N NOM PL PROPER (2)]
    spark: [N NOM PL, V PRES SG3 VFIN SVO SV]
  SPECIAL:
    - special: [A ABS (1)]
    - Special: [A ABS PROPER]
    - special: [N NOM SG]
  SPICES:
    spice: [N NOM PL (1), V PRES SG3 VFIN SVO]
  SPLOID.com: [N NOM SG PROPER (1)]
  SPRDOPT:
    sprdopt: [N NOM SG (1)]
  SQL: [N NOM SG PROPER (1)]
  SRD: [N NOM SG PROPER (1)]
  SS:
    ss: [N NOM SG (5)]
  SSD:
    ssd: [N NOM SG (1)]
  ST:
    St: [N NOM SG PROPER (1)]
  STANDING:
    stand: [PCP1 SVC/A SVO SV (1)]
    Standing: [A ABS PROPER]
    standing: [A ABS, N NOM SG]
  STAR:
    Star: [N NOM SG PROPER (1)]
    star: [A ABS, N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  START:
    start: [N NOM SG (2), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  STARZZ:
    Starzz: [N NOM SG PROPER (2)]
  STAY:
    stay: [V IMP VFIN SVC/A SV (3), N NOM SG, V INF SVC/A SV, V PRES -SG3 VFIN SVC/A SV]
  STEAK:
    steak: [N NOM SG (3)]
    Steak: [N NOM SG PROPER]
  STEALING:
    steal: [PCP1 SVO SV (1)]
    stealing: [N NOM SG]
  STEP:
    step: [N NOM SG (7), V IMP VFIN SVC/A SVO SV, V INF SVC/A SVO SV, V PRES -SG3 VFIN SVC/A SVO SV]
  STEPS:
    step: [N NOM PL (1), V PRES SG3 VFIN SVC/A SVO SV]
  STILL:
    still: [ADV (1), A ABS]
  STONER:
    stoner: [N NOM SG (1)]
    stone: [A CMP]
  STOP:
    stop: [V INF SVO SV (1), N NOM SG, V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  STORE:
    store: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  STORM:
    Storm: [N NOM SG PROPER (1)]
    storm: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  STORY:
    story: [N NOM SG (1)]
    Story: [N NOM SG PROPER]
  STREET:
    Street: [N NOM SG PROPER (3)]
    street: [N NOM SG (1), N NOM SG PROPER]
  STUFF:
    stuff: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  SUCH:
    such: [A ABS (2), DET PRE]
  SUCKS:
    suck: [V PRES SG3 VFIN SVO SV (1), N NOM PL]
  SUN: [N NOM SG PROPER (2)]
  SUPER:
    - super: [ADV (2)]
    - Super: [A ABS PROPER]
    - super: [A ABS, N NOM SG]
  SUPPOSEDLY:
    supposedly: [ADV (1)]
  SUSHI:
    sushi: [N NOM SG (3)]
    Sushi: [N NOM SG PROPER]
  SUV:
    suv: [N NOM SG (2)]
    SUV: [N NOM SG PROPER (1)]
  SW: [N NOM SG PROPER (1)]
  SWG: [N NOM SG PROPER (3)]
  Sabeer: [N NOM SG PROPER (1)]
  Sacks: [N NOM SG PROPER (1)]
  Sacramento: [N NOM SG PROPER (2)]
  Sacre: [N NOM SG PROPER (1)]
  Sacred: [A ABS PROPER (1)]
  Sadat: [N NOM SG PROPER (2)]
  Saddam: [N NOM SG PROPER (20)]
  Saddamites:
    Saddamite: [N NOM PL PROPER (1)]
  Sadr: [N NOM SG PROPER (2)]
  Safety: [N NOM SG PROPER (1)]
  Sage: [N NOM SG PROPER (1)]
  Sagittarius: [N NOM SG PROPER (1)]
  Sahaf: [N NOM SG PROPER (3)]
  Sahhaf: [N NOM SG PROPER (1)]
  Said: [N NOM SG PROPER (1)]
  Saint: [N NOM SG PROPER (1)]
  Saintly:
    saintly: [A ABS (2)]
  Saints:
    Saint: [N NOM PL PROPER (1)]
  Salad:
    salad: [N NOM SG (1)]
  Salafi: [N NOM SG PROPER (1)]
  Salah: [N NOM SG PROPER (1)]
  Salama: [N NOM SG PROPER (1)]
  Salary:
    salary: [N NOM SG (3)]
    Salary: [N NOM SG PROPER (1)]
  Salazar: [N NOM SG PROPER (1)]
  Saleh: [N NOM SG PROPER (2)]
  Sales:
    sale: [N NOM PL (2)]
  Salikh: [N NOM SG PROPER (1)]
  Sally: [N NOM SG PROPER (2)]
  Salmagundi: [N NOM SG PROPER (1)]
  Salon:
    salon: [N NOM SG (2)]
  Salsa:
    salsa: [N NOM SG (1)]
  Salt: [N NOM SG PROPER (2)]
  Saltford: [N NOM SG PROPER (2)]
  Sam: [N NOM SG PROPER (7)]
  SamChawk@aol.com: [N NOM SG PROPER (1)]
  Same:
    same: [A ABS (2)]
  Samoa: [N NOM SG PROPER (1)]
  Samuel: [N NOM SG PROPER (13)]
  San: [N NOM SG PROPER (23)]
  Sanborn: [N NOM SG PROPER (1)]
  Sancho: [N NOM SG PROPER (3)]
  Sand: [N NOM SG PROPER (1)]
  Sandalwood:
    sandalwood: [N NOM SG (1)]
  Sandeep: [N NOM SG PROPER (1)]
  Sanders: [N NOM SG PROPER (6)]
  Sandi: [N NOM SG PROPER (1)]
  Sandra: [N NOM SG PROPER (1)]
  Sandwiches:
    Sandwich: [N NOM PL PROPER (1)]
  Sandy: [N NOM SG PROPER (1)]
  Sanskrit: [N NOM SG PROPER (2)]
  Santa: [N NOM SG PROPER (5)]
  Sanwiches:
    sandwich: [N NOM PL (1)]
  Sanzio: [N NOM SG PROPER (1)]
  Sao: [N NOM SG PROPER (11)]
  Sara: [N NOM SG PROPER (40)]
  Sarah: [N NOM SG PROPER (3)]
  Saratoga: [N NOM SG PROPER (3)]
  Sarhid: [N NOM SG PROPER (1)]
  Sasquatch: [N NOM SG PROPER (1)]
  Sat: [N NOM SG PROPER (1)]
  Sat.:
    Saturday: [N NOM SG PROPER (3)]
  Satan: [N NOM SG PROPER (7)]
  Satanic: [A ABS (1)]
  Satanism: [N NOM SG PROPER (1)]
  Satanists:
    Satanist: [N NOM PL PROPER (1)]
  Satellite: [N NOM SG PROPER (1)]
  Satisfactory:
    satisfactory: [A ABS (1)]
  Satisfied:
    satisfied: [A ABS (1)]
  Saturday: [N NOM SG PROPER (18)]
  Saucey: [N NOM SG PROPER (1)]
  Saudi: [A ABS PROPER (9), A ABS (4)]
  Saudis:
    Saudi: [N NOM PL PROPER (2)]
  Sausage:
    sausage: [N NOM SG (1)]
  Savannah: [N NOM SG PROPER (1)]
  Save:
    save: [V IMP VFIN SVOO SVO SV (1)]
  Savier: [N NOM SG PROPER (1)]
  Says:
    say: [V PRES SG3 VFIN SVO SV (1)]
  Sc.:
    sc.: [N NOM SG (1)]
  Scampi:
    scampi: [N NOM SG (1)]
  Scene:
    scene: [N NOM SG (1)]
  Schedule:
    schedule: [N NOM SG (7)]
  Scheuer: [N NOM SG PROPER (2)]
  School:
    School: [N NOM SG PROPER (14)]
    school: [N NOM SG (4)]
  Schott: [N NOM SG PROPER (3)]
  Schwartzenburg@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Science:
    Science: [N NOM SG PROPER (1)]
    science: [N NOM SG (1)]
  Sciences:
    Science: [N NOM PL PROPER (1)]
  Scientific:
    Scientific: [A ABS PROPER (1)]
    scientific: [A ABS (1)]
  Scipio: [N NOM SG PROPER (1)]
  Scordia: [N NOM SG PROPER (1)]
  Scorpio: [N NOM SG PROPER (2)]
  Scot: [N NOM SG PROPER (1)]
  Scotland: [N NOM SG PROPER (2)]
  Scots:
    Scot: [N NOM PL PROPER (1)]
  Scotsman: [N NOM SG PROPER (1)]
  Scott: [N NOM SG PROPER (15)]
  Scottish: [A ABS (1)]
  Sea: [N NOM SG PROPER (15)]
  Seaboard: [N NOM SG PROPER (1)]
  Sean.Cooper@ElPaso.com: [N NOM SG PROPER (1)]
  Sear's:
    Sears: [N NOM SG PROPER (3)]
  Search:
    search: [N NOM SG (2), V INF SVO (2)]
  Seas:
    Sea: [N NOM PL PROPER (9)]
  Seats:
    seat: [N NOM PL (1)]
  Seattle: [N NOM SG PROPER (4)]
  Sec.:
    sec.: [N NOM SG (1)]
  Second:
    Second: [A ABS PROPER (3)]
    second: [A ABS (1)]
  Secret:
    secret: [N NOM SG (1)]
  Secretary:
    Secretary: [N NOM SG PROPER (5)]
    secretary: [N NOM SG (1)]
  Section:
    section: [N NOM SG (14)]
  Securities:
    Security: [N NOM PL PROPER (4)]
    security: [N NOM PL (1)]
  Security:
    Security: [N NOM SG PROPER (10)]
    security: [N NOM SG (2)]
  See:
    see: [V IMP VFIN SVO SV (5)]
  Seed:
    seed: [N NOM SG (1)]
  Seinfeld: [N NOM SG PROPER (1)]
  Selah: [N NOM SG PROPER (1)]
  Select:
    Select: [A ABS PROPER (1)]
    select: [A ABS (1)]
  Seleznov: [N NOM SG PROPER (2)]
  Self:
    self: [N NOM SG (1)]
  Seller:
    seller: [N NOM SG (2)]
  Sempra: [N NOM SG PROPER (1)]
  Sen.: [N NOM SG PROPER (1)]
  Senate: [N NOM SG PROPER (13)]
  Senator:
    Senator: [N NOM SG PROPER (2)]
    senator: [N NOM SG (2)]
  Senators:
    Senator: [N NOM PL PROPER (2)]
    senator: [N NOM PL (1)]
  Send:
    send: [V INF SVOO SVO SV (1)]
  Senior:
    senior: [A ABS (6)]
    Senior: [A ABS PROPER (1)]
  Seoul: [N NOM SG PROPER (3)]
  Sept: [N NOM SG PROPER (2)]
  Sept.: [N NOM SG PROPER (17)]
  September: [N NOM SG PROPER (50)]
  Sera: [N NOM SG PROPER (1)]
  Sergey: [N NOM SG PROPER (1)]
  Series: [N NOM SG PROPER (2)]
  Server:
    server: [N NOM SG (2)]
  Service:
    service: [N NOM SG (18)]
    Service: [N NOM SG PROPER (9)]
  Services:
    service: [N NOM PL (9)]
    Service: [N NOM PL PROPER (3)]
  Services.DOC:
    services.doc: [N NOM SG (1)]
  Services.doc:
    services.doc: [N NOM SG (1)]
  Seth: [N NOM SG PROPER (1)]
  Setoff:
    setoff: [N NOM SG (1)]
  Settlement:
    settlement: [N NOM SG (11)]
  Settlements:
    settlement: [N NOM PL (1)]
  Seven: [N NOM SG PROPER (2)]
  Severin: [N NOM SG PROPER (1)]
  Sevil: [N NOM SG PROPER (1)]
  Seville: [N NOM SG PROPER (1)]
  Sex:
    sex: [N NOM SG (1)]
  Sf: [N NOM SG PROPER (1)]
  Sha'lan: [N NOM SG PROPER (6)]
  Shackleton: [N NOM SG PROPER (9)]
  Shackleton@ECT: [X ADDRESS (3)]
  Shady: [N NOM SG PROPER (4)]
  Shaikh: [N NOM SG PROPER (4)]
  Shakespeare: [N NOM SG PROPER (1)]
  Shakespearean: [A ABS (1)]
  Shakspere: [N NOM SG PROPER (1)]
  Shamanism: [N NOM SG PROPER (1)]
  Shames: [N NOM SG PROPER (1)]
  Shankman: [N NOM SG PROPER (2)]
  Shanks:
    shank: [N NOM PL (1)]
  Shanna: [N NOM SG PROPER (5)]
  Shannon: [N NOM SG PROPER (1)]
  Shapiro: [N NOM SG PROPER (1)]
  Sharayu: [N NOM SG PROPER (1)]
  Sharif: [N NOM SG PROPER (1)]
  Sharon: [N NOM SG PROPER (12)]
  Sharq: [N NOM SG PROPER (1)]
  Shawna: [N NOM SG PROPER (2)]
  Shaykh: [N NOM SG PROPER (1)]
  She:
    she: [PRON PERS FEM NOM SG3 (2)]
  Shebaa: [N NOM SG PROPER (1)]
  Shee: [N NOM SG PROPER (2)]
  Sheet:
    sheet: [N NOM SG (1)]
  Sheik: [N NOM SG PROPER (2)]
  Sheikh: [N NOM SG PROPER (7)]
  Sheikhs:
    sheikh: [N NOM PL (2)]
  Sheila: [N NOM SG PROPER (2)]
  Shelia: [N NOM SG PROPER (1)]
  Shell: [N NOM SG PROPER (1)]
  Shemin: [N NOM SG PROPER (1)]
  Shenzhou: [N NOM SG PROPER (2)]
  Shepherd:
    shepherd: [N NOM SG (3)]
  Sheraton: [N NOM SG PROPER (1)]
  Sheriff: [N NOM SG PROPER (1)]
  Sherrar: [N NOM SG PROPER (1)]
  Sherri: [N NOM SG PROPER (2)]
  Shi'ite: [A ABS (4)]
  Shia: [N NOM SG PROPER (5), A ABS (2)]
  Shield: [N NOM SG PROPER (1)]
  Shih:
    shih: [N NOM SG (1)]
  Shiite: [A ABS (9)]
  Shiites:
    Shiite: [N NOM PL PROPER (7)]
  Shindand: [N NOM SG PROPER (4)]
  Shippers:
    shipper: [N NOM PL (1)]
  Shona: [N NOM SG PROPER (2)]
  Shop:
    shop: [N NOM SG (1)]
  Shopping: [N NOM SG PROPER (1)]
  Short:
    short: [A ABS (2)]
    Short: [A ABS PROPER (1)]
  Shorty: [N NOM SG PROPER (1)]
  Should:
    should: [V AUXMOD VFIN AUX (4)]
  Shreveport: [N NOM SG PROPER (2)]
  Shrii: [N NOM SG PROPER (2)]
  Shrimp:
    shrimp: [N NOM SG (2)]
  Shrodinger: [N NOM SG PROPER (1)]
  Shukrijumah: [N NOM SG PROPER (2)]
  Shuttle:
    shuttle: [N NOM SG (2)]
  Sibley: [N NOM SG PROPER (2)]
  Sicilian: [A ABS (2)]
  Sicily: [N NOM SG PROPER (3)]
  Siddiqui: [N NOM SG PROPER (5)]
  Sierra: [N NOM SG PROPER (1)]
  Signac: [N NOM SG PROPER (1)]
  Signoffs:
    signoff: [N NOM PL (1)]
  Signs:
    Sign: [N NOM PL PROPER (2)]
  Sikkim: [N NOM SG PROPER (1)]
  Silent: [A ABS PROPER (1)]
  Silkie:
    silkie: [N NOM SG (4)]
  Silkies:
    silky: [N NOM PL (5)]
  Sill: [N NOM SG PROPER (1)]
  Silly:
    silly: [A ABS (1)]
  Simien: [N NOM SG PROPER (2)]
  Simone: [N NOM SG PROPER (2)]
  Simple:
    simple: [A ABS (1)]
  Simply:
    simply: [ADV (1)]
  Sin: [N NOM SG PROPER (1)]
  Since:
    since: [CS (1)]
  Singapore: [N NOM SG PROPER (4)]
  Singer: [N NOM SG PROPER (2)]
  Singh: [N NOM SG PROPER (1)]
  Singmaster: [N NOM SG PROPER (1)]
  Sinh: [N NOM SG PROPER (3)]
  Sinhala: [A ABS (1), A ABS PROPER (1)]
  Sinhalese: [A ABS (3)]
  Sir:
    Sir: [N NOM SG PROPER (4)]
    sir: [N NOM SG (1)]
  Sirae: [N NOM SG PROPER (1)]
  Sistani: [N NOM SG PROPER (5)]
  Sit:
    sit: [V IMP VFIN SVO SV (1)]
  Sitara: [N NOM SG PROPER (7)]
  Sithamparanathan: [N NOM SG PROPER (1)]
  Sixties:
    sixties: [N NOM PL (1)]
  Skies:
    Sky: [N NOM PL PROPER (1)]
  Skilled: [A ABS PROPER (2)]
  Skilling: [N NOM SG PROPER (1)]
  Skin:
    skin: [N NOM SG (1)]
  Skinner: [N NOM SG PROPER (1)]
  Skull: [N NOM SG PROPER (1)]
  Sleep:
    sleep: [N NOM SG (1)]
  SlimSkim: [N NOM SG PROPER (1)]
  Slovenia: [N NOM SG PROPER (2)]
  Smartwolf: [N NOM SG PROPER (1)]
  Smartwolves: [N NOM SG PROPER (1)]
  Smith: [N NOM SG PROPER (6)]
  Smutney: [N NOM SG PROPER (3)]
  Snake:
    snake: [N NOM SG (1)]
  Snyder: [N NOM SG PROPER (1)]
  So:
    so: [ADV (2)]
  SoCal: [N NOM SG PROPER (2)]
  Social:
    social: [A ABS (2)]
    Social: [A ABS PROPER (1)]
  Socialists:
    Socialist: [N NOM PL PROPER (1)]
  Society: [N NOM SG PROPER (1)]
  Soft: [N NOM SG PROPER (1)]
  Software: [N NOM SG PROPER (1)]
  Solana: [N NOM SG PROPER (1)]
  Soldiers:
    Soldier: [N NOM PL PROPER (1)]
  Solheim: [N NOM SG PROPER (1)]
  Solidarity:
    solidarity: [N NOM SG (1)]
  Solids:
    solid: [N NOM PL (1)]
  Solis: [N NOM SG PROPER (1)]
  Solutions:
    solution: [N NOM PL (1)]
  Somalia: [N NOM SG PROPER (1)]
  Some:
    some: [DET CENTRAL QUANT (2)]
  Sommer: [N NOM SG PROPER (4)]
  Son: [N NOM SG PROPER (1)]
  Sonia: [N NOM SG PROPER (1)]
  Sony: [N NOM SG PROPER (2)]
  Sonya: [N NOM SG PROPER (1)]
  Sooners:
    Sooner: [N NOM PL PROPER (3)]
  Soper: [N NOM SG PROPER (2)]
  Sorry:
    sorry: [INTERJ (1)]
  Soup: [N NOM SG PROPER (1)]
  South:
    South: [N NOM SG PROPER (20), A ABS PROPER (2)]
    south: [A ABS (1), N NOM SG (1)]
  Southeast: [N NOM SG PROPER (2)]
  Southern:
    Southern: [A ABS PROPER (3)]
    southern: [A ABS (2)]
  Southwest: [N NOM SG PROPER (3)]
  Soviet: [N NOM SG PROPER (3)]
  Soviets:
    Soviet: [N NOM PL PROPER (1)]
  Spa: [N NOM SG PROPER (1)]
  Space: [N NOM SG PROPER (4)]
  Spacetoday.net: [N NOM SG PROPER (1)]
  Spaghetti:
    spaghetti: [N NOM SG (1)]
  Spain: [N NOM SG PROPER (11)]
  Spaniard: [N NOM SG PROPER (1)]
  Spanish: [A ABS (7)]
  Spare:
    spare: [N NOM SG (1)]
  Speaking:
    speak: [PCP1 SVO SV (1)]
  Spears: [N NOM SG PROPER (2)]
  Spec.:
    spec.: [N NOM PL (1)]
  Special:
    special: [A ABS (1)]
  Specialist:
    specialist: [N NOM SG (6)]
  Species:
    species: [N NOM PL (1)]
  Specifications:
    specification: [N NOM PL (1)]
  Specified:
    specify: [PCP2 SVO SV (2)]
  Spencer: [N NOM SG PROPER (1)]
  Spill:
    spill: [V INF SVO SV (1)]
  Spinner: [N NOM SG PROPER (1)]
  Spirit: [N NOM SG PROPER (1)]
  Spiritual:
    spiritual: [A ABS (1)]
  Split: [N NOM SG PROPER (1)]
  Spores:
    spore: [N NOM PL (1)]
  Sport: [N NOM SG PROPER (2)]
  Sports:
    Sport: [N NOM PL PROPER (1)]
  Spot:
    Spot: [N NOM SG PROPER (1)]
    spot: [N NOM SG (1)]
  Spring:
    spring: [N NOM SG (6)]
    Spring: [N NOM SG PROPER (2)]
  Springfield: [N NOM SG PROPER (1)]
  Springs: [N NOM SG PROPER (1)]
  Square: [N NOM SG PROPER (3)]
  Squeege: [N NOM SG PROPER (1)]
  Squirrels:
    Squirrel: [N NOM PL PROPER (1)]
  Sr:
    sr: [A ABS (2)]
  Sr.:
    sr.: [A ABS (1)]
  Sri: [N NOM SG PROPER (17), A ABS (2)]
  Sstaff:
    staff: [N NOM SG (1)]
  St: [N NOM SG PROPER (8)]
  St.: [N NOM SG PROPER (31)]
  Stacey: [N NOM SG PROPER (2)]
  Staff:
    Staff: [N NOM SG PROPER (2)]
    staff: [N NOM PL (2), N NOM SG (1)]
  Stage:
    stage: [N NOM SG (1)]
  Stainless: [N NOM SG PROPER (1)]
  Stan: [N NOM SG PROPER (8)]
  Standard: [N NOM SG PROPER (1)]
  Stanford: [N NOM SG PROPER (3)]
  Stanley: [N NOM SG PROPER (1)]
  Star: [N NOM SG PROPER (5)]
  Starbucks: [N NOM SG PROPER (4)]
  Stark: [N NOM SG PROPER (3)]
  Starr: [N NOM SG PROPER (1)]
  Starroute: [N NOM SG PROPER (1)]
  Stars:
    star: [N NOM PL (2)]
  State:
    State: [N NOM SG PROPER (11)]
    state: [N NOM SG (8)]
  States:
    State: [N NOM PL PROPER (70)]
  Station:
    Station: [N NOM SG PROPER (2)]
    station: [N NOM SG (1)]
  Stationery:
    stationery: [N NOM SG (1)]
  Statue:
    statue: [N NOM SG (1)]
  Stay:
    stay: [V INF SVC/A SV (5)]
  Steak:
    Steak: [N NOM SG PROPER (2)]
    steak: [N NOM SG (1)]
  Steakhouse:
    steakhouse: [N NOM SG (1)]
  Steamboat: [N NOM SG PROPER (1)]
  Steel:
    Steel: [N NOM SG PROPER (1)]
    steel: [N NOM SG (1)]
  Steffes: [N NOM SG PROPER (2)]
  Steinberg: [N NOM SG PROPER (1)]
  Stephanie: [N NOM SG PROPER (9)]
  Stephen: [N NOM SG PROPER (2)]
  Stephen.Dyer@bakerbotts.com: [N NOM SG PROPER (1)]
  Steve: [N NOM SG PROPER (17)]
  Steven: [N NOM SG PROPER (4)]
  Stevens: [N NOM SG PROPER (1)]
  Stewart: [N NOM SG PROPER (1)]
  Stiglitz: [N NOM SG PROPER (1)]
  Stipulation:
    stipulation: [N NOM SG (1)]
  Stl:
    stl: [N NOM SG (1)]
  Stock:
    stock: [N NOM SG (2)]
  Stojic: [N NOM SG PROPER (1)]
  Stokes: [N NOM SG PROPER (1)]
  Stone: [N NOM SG PROPER (2)]
  Stones:
    Stone: [N NOM PL PROPER (5)]
  Stony: [A ABS PROPER (1)]
  Store:
    store: [N NOM SG (2)]
  Storm: [N NOM SG PROPER (1)]
  Story: [N NOM SG PROPER (1)]
  Stout: [N NOM SG PROPER (3)]
  Stow: [N NOM SG PROPER (1)]
  Strait: [N NOM SG PROPER (3)]
  Straits:
    Strait: [N NOM PL PROPER (2)]
  Strambler: [N NOM SG PROPER (1)]
  Strategic: [A ABS PROPER (1)]
  Strategy: [N NOM SG PROPER (1)]
  Strathmann: [N NOM SG PROPER (2)]
  Street: [N NOM SG PROPER (10)]
  Strike:
    Strike: [N NOM SG PROPER (1)]
    strike: [V INF SVOC/A SVO SV (1)]
  Strip: [N NOM SG PROPER (1)]
  Strobe: [N NOM SG PROPER (1)]
  Strong:
    strong: [A ABS (1)]
  Strongid: [N NOM SG PROPER (1)]
  Strzalka: [N NOM SG PROPER (2)]
  Stuart: [N NOM SG PROPER (5)]
  Stubley: [N NOM SG PROPER (2)]
  Student: [N NOM SG PROPER (1)]
  Studies:
    Study: [N NOM PL PROPER (1)]
  Studio: [N NOM SG PROPER (1)]
  Study:
    study: [N NOM SG (1)]
  Stuff:
    stuff: [N NOM SG (1)]
  Style:
    style: [N NOM SG (1)]
  Suarez: [N NOM SG PROPER (1)]
  Sub:
    sub: [N NOM SG (1)]
  Subcommittee: [N NOM SG PROPER (1)]
  Subscription:
    subscription: [N NOM SG (2)]
  Subway: [N NOM SG PROPER (1)]
  Success:
    success: [N NOM SG (2)]
  Suck:
    suck: [V PRES -SG3 VFIN SVO SV (1)]
  Sudan: [N NOM SG PROPER (6)]
  Sue: [N NOM SG PROPER (7)]
  Suerat: [N NOM SG PROPER (1)]
  Suez: [N NOM SG PROPER (1)]
  Sufaat: [N NOM SG PROPER (14)]
  Sufficient:
    sufficient: [A ABS (1)]
  Suite:
    suite: [N NOM SG (4)]
    Suite: [N NOM SG PROPER (1)]
  Sullivan: [N NOM SG PROPER (4)]
  Sullivan@ENRON: [X ADDRESS (1)]
  Sumatra: [N NOM SG PROPER (1)]
  Summer:
    summer: [N NOM SG (4)]
  Sun:
    Sun: [N NOM SG PROPER (7)]
    sun: [N NOM SG (1)]
  Sun.:
    Sunday: [N NOM SG PROPER (2)]
  Sunburn: [N NOM SG PROPER (5)]
  Sunday: [N NOM SG PROPER (21)]
  Sundays:
    Sunday: [N NOM PL PROPER (1)]
  Sunjay: [N NOM SG PROPER (1)]
  Sunni: [A ABS (13)]
  Sunnis:
    Sunni: [N NOM PL PROPER (4)]
  Sunshine: [N NOM SG PROPER (1)]
  Super: [A ABS PROPER (1)]
  Superdome: [N NOM SG PROPER (1)]
  Superfund: [N NOM SG PROPER (3)]
  Superior: [N NOM SG PROPER (1)]
  Supper: [N NOM SG PROPER (1)]
  Support:
    support: [N NOM SG (4)]
  Supporters:
    supporter: [N NOM PL (1)]
  Supreme:
    Supreme: [A ABS PROPER (12)]
    supreme: [A ABS (2)]
  Surgeon:
    surgeon: [N NOM SG (1)]
  Surrey: [N NOM SG PROPER (1)]
  Survivors:
    Survivor: [N NOM PL PROPER (1)]
  Susan: [N NOM SG PROPER (14)]
  Sushi: [N NOM SG PROPER (3)]
  Suspension:
    suspension: [N NOM SG (1)]
  Sussex:
    sussex: [N NOM SG (3)]
    Sussex: [N NOM SG PROPER (1)]
  Sussman: [N NOM SG PROPER (1)]
  Sutcliffe: [N NOM SG PROPER (2)]
  Suttle: [N NOM SG PROPER (1)]
  Suwayrah: [N NOM SG PROPER (1)]
  Suzanne: [N NOM SG PROPER (1)]
  Swap:
    swap: [N NOM SG (2)]
  Sweden: [N NOM SG PROPER (4)]
  Swedish: [A ABS (1)]
  Swiffer: [N NOM SG PROPER (1)]
  Swift: [N NOM SG PROPER (5)]
  Swifties: [N NOM SG PROPER (1)]
  Swiss: [A ABS (1)]
  Switchboard:
    switchboard: [N NOM SG (1)]
  Switzerland: [N NOM SG PROPER (4)]
  Sydney: [N NOM SG PROPER (2)]
  Sympathy: [N NOM SG PROPER (1)]
  Syria: [N NOM SG PROPER (18)]
  Syrian: [A ABS (9)]
  System:
    system: [N NOM SG (4)]
    System: [N NOM SG PROPER (2)]
  Systems:
    System: [N NOM PL PROPER (1)]
    Systems: [N NOM SG PROPER (1)]
  T: [N NOM SG PROPER (2)]
  T&D:
    t&d: [N NOM SG (1)]
  T.: [N NOM SG PROPER (2)]
  T.V.:
    TV: [N NOM SG (5)]
  TA:
    of: [PREP (1)]
    to: [INFMARK]
  TAGG:
    tagg: [N NOM SG (1)]
  TAKE:
    take: [V INF SVOO SVO SV (1), N NOM SG, V IMP VFIN SVOO SVO SV, V PRES -SG3 VFIN SVOO SVO SV]
  TALK:
    talk: [V INF SVO SV (1), N NOM SG, V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  TAP:
    tap: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  TAU:
    tau: [N NOM SG (1)]
  TB: [N NOM SG PROPER (1)]
  TBH:
    tbh: [ADV (1)]
  TC:
    tc: [N NOM SG (1)]
  TCA:
    tca: [N NOM SG (1)]
  TCO: [N NOM SG PROPER (1)]
  TDS:
    tds: [N NOM SG (2)]
  TECHNOLOGY:
    technology: [N NOM SG (1)]
    Technology: [N NOM SG PROPER]
  TEN:
    - ten: [NUM CARD (3)]
    - Ten: [N NOM SG PROPER]
    - ten: [N NOM SG]
  TERRIFIED:
    terrified: [A ABS (1)]
    Terrified: [A ABS PROPER]
    terrify: [PCP2 SVO, V PAST VFIN SVO]
  TEST:
    - test: [N NOM SG (1)]
    - Test: [N NOM SG PROPER]
    - test: [V IMP VFIN SVC/A SVO, V INF SVC/A SVO, V PRES -SG3 VFIN SVC/A SVO]
  TEXAS:
    Texas: [N NOM SG PROPER (4)]
  TGIF: [N NOM SG PROPER (1)]
  TGPL: [N NOM SG PROPER (1)]
  THAI:
    Thai: [A ABS (1), A ABS PROPER, N NOM SG PROPER]
  THANK:
    thank: [V PRES -SG3 VFIN SVO (2), V IMP VFIN SVO, V INF SVO]
  THAT:
    that: [PRON DEM SG (5), ADV (1), CS (1), DET CENTRAL DEM SG (1), PRON REL (1)]
  THE:
    the: [DET CENTRAL ART (39)]
  THEIR:
    their: [PRON PERS GEN PL3 (3)]
  THEM:
    they: [PRON PERS ACC PL3 (1)]
  THEN:
    then: [ADV DEM (4)]
  THERE:
    there: [PRON EXIST (6), ADV DEM (4)]
  THEY:
    they: [PRON PERS NOM PL3 (7)]
  THING:
    thing: [N NOM SG (3)]
    Thing: [N NOM SG PROPER]
  THINK:
    think: [V PRES -SG3 VFIN SVOC/A SVO SV (1), N NOM SG, V IMP VFIN SVOC/A SVO SV, V INF SVOC/A SVO SV]
  THIS:
    - this: [DET CENTRAL DEM SG (11), PRON DEM SG (4)]
    - Thi: [N NOM PL PROPER]
    - this: [ADV]
  THOUSANDS:
    thousand: [N NOM PL (1)]
  THREE:
    three: [NUM CARD (2)]
    Three: [N NOM SG PROPER]
  THRIVE:
    thrive: [V PRES -SG3 VFIN SV (1), V IMP VFIN SV, V INF SV]
  THX:
    thanks: [N NOM SG (1)]
    thx: [N NOM SG]
  TIBCO:
    tibco: [N NOM SG (1)]
  TIGER:
    Tiger: [N NOM SG PROPER (1)]
    tiger: [N NOM SG]
  TIME:
    - time: [N NOM SG (4)]
    - Time: [N NOM SG PROPER]
    - time: [V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  TIMES:
    - time: [N NOM PL (2)]
    - Time: [N NOM PL PROPER]
    - Times: [N NOM SG PROPER]
    - time: [V PRES SG3 VFIN SVO]
  TIS: [N NOM SG PROPER (1)]
  TK: [N NOM SG PROPER (1)]
  TM:
    tm: [N NOM SG (1)]
  TMS:
    tms: [N NOM SG (1)]
    tm: [N NOM PL]
  TNA: [N NOM SG PROPER (3)]
  TO:
    to: [INFMARK (14), PREP (3), PREP CLAUSAL]
  TOO:
    too: [ADV (1)]
  TOOK:
    take: [V PAST VFIN SVOO SVO SV (1)]
  TOWNSHIP:
    Township: [N NOM SG PROPER (1)]
    township: [N NOM SG]
  TRACTOR:
    tractor: [N NOM SG (1)]
  TRANSPARENT:
    transparent: [A ABS (1)]
    Transparent: [A ABS PROPER]
  TRAVEL:
    Travel: [N NOM SG PROPER (1)]
    travel: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  TRIPPED:
    trip: [V PAST VFIN SVO SV (1), PCP2 SVO SV]
  TROUBLE:
    trouble: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  TRUE:
    - true: [A ABS (1)]
    - True: [A ABS PROPER]
    - true: [ADV, N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  TRUST:
    trust: [V IMP VFIN SVO SV (1), N NOM SG, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  TRY:
    try: [V IMP VFIN SVO SV (2), V INF SVO SV (1), N NOM SG, V PRES -SG3 VFIN SVO SV]
  TRYING:
    try: [PCP1 SVO SV (1)]
    Trying: [A ABS PROPER]
    trying: [A ABS]
  TV: [N NOM SG (12), N NOM SG PROPER (3)]
  TW: [N NOM SG PROPER (11)]
  TWIG: [N NOM SG PROPER (1)]
  TWO:
    two: [NUM CARD (3)]
  TX: [N NOM SG PROPER (5)]
  TYPE:
    type: [N NOM SG (1), V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  Table:
    Table: [N NOM SG PROPER (1)]
    table: [N NOM SG (1)]
  Tablet:
    Tablet: [N NOM SG PROPER (7)]
    tablet: [N NOM SG (2)]
  Taco: [N NOM SG PROPER (2)]
  Tacoma: [N NOM SG PROPER (1)]
  Taffy: [N NOM SG PROPER (1)]
  Tagesspiegel: [N NOM SG PROPER (1)]
  Tagesthemen: [N NOM SG PROPER (1)]
  Taiwan: [N NOM SG PROPER (6)]
  Taiwanese: [A ABS (1)]
  Taj: [N NOM SG PROPER (2)]
  Tajik: [N NOM SG PROPER (1)]
  Tajiks:
    Tajik: [N NOM PL PROPER (1)]
  Take:
    take: [V IMP VFIN SVOO SVO SV (1)]
  Taking:
    take: [PCP1 SVOO SVO SV (1)]
  Talal: [N NOM SG PROPER (1)]
  Talbott: [N NOM SG PROPER (1)]
  Tale: [N NOM SG PROPER (1)]
  Taliban: [N NOM SG PROPER (32)]
  Talley: [N NOM SG PROPER (1)]
  Tallulah: [N NOM SG PROPER (1)]
  Tamil: [A ABS PROPER (11), A ABS (1), N NOM SG PROPER (1)]
  Tamils:
    Tamil: [N NOM PL PROPER (5)]
  Tampa: [N NOM SG PROPER (2)]
  Tan: [N NOM SG PROPER (1)]
  Tana: [N NOM SG PROPER (9)]
  Tana.Jones@en: [N NOM SG PROPER (1)]
  Tangipahoa: [N NOM SG PROPER (1)]
  Tanglewood: [N NOM SG PROPER (1)]
  Tanker:
    tanker: [N NOM SG (1)]
  Tanya: [N NOM SG PROPER (1)]
  Tarawa: [N NOM SG PROPER (2)]
  Target:
    target: [V INF SVO (1)]
  Targets:
    target: [N NOM PL (1)]
  Tarsia: [N NOM SG PROPER (1)]
  Task: [N NOM SG PROPER (3)]
  Tattoo:
    tattoo: [N NOM SG (1)]
  Taub: [N NOM SG PROPER (4)]
  Tauris: [N NOM SG PROPER (1)]
  Taurus: [N NOM SG PROPER (2)]
  Tavern:
    tavern: [N NOM SG (1)]
  Tax:
    tax: [N NOM SG (4)]
    Tax: [N NOM SG PROPER (2)]
  Taxpayers:
    taxpayer: [N NOM PL (1)]
  Taylor: [N NOM SG PROPER (5)]
  Taylors:
    Taylor: [N NOM PL PROPER (1)]
  Tco: [N NOM SG PROPER (1)]
  Team:
    team: [N NOM SG (3)]
    Team: [N NOM SG PROPER (1)]
  Tear:
    tear: [V INF SVO SV (2)]
  Technical:
    technical: [A ABS (1)]
  Technologies:
    Technology: [N NOM PL PROPER (1)]
  Technology:
    technology: [N NOM SG (1)]
  Teco: [N NOM SG PROPER (1)]
  Ted: [N NOM SG PROPER (9)]
  Ted.Bockius@ivita.com: [N NOM SG PROPER (1)]
  Teheran: [N NOM SG PROPER (1)]
  Tehran: [N NOM SG PROPER (3)]
  Tel:
    tel: [N NOM SG (3)]
  Telugu: [N NOM SG PROPER (1)]
  Temecula: [N NOM SG PROPER (1)]
  Temperament:
    temperament: [N NOM SG (1)]
  Temple: [N NOM SG PROPER (1)]
  Tempura: [N NOM SG PROPER (1)]
  Ten:
    ten: [NUM CARD (2)]
    Ten: [N NOM SG PROPER (1)]
  Tenacity:
    tenacity: [N NOM SG (1)]
  Tenet: [N NOM SG PROPER (1)]
  Teng: [N NOM SG PROPER (1)]
  Tenn: [N NOM SG PROPER (2)]
  Tennessee: [N NOM SG PROPER (1)]
  Teresa: [N NOM SG PROPER (2)]
  Terminal:
    Terminal: [N NOM SG PROPER (1)]
    terminal: [N NOM SG (1)]
  Termination:
    termination: [N NOM SG (2)]
  Terms:
    term: [N NOM PL (2)]
  Terrell: [N NOM SG PROPER (5)]
  Terrible: [N NOM SG PROPER (1)]
  Terror:
    terror: [N NOM SG (3)]
  Terrorists:
    terrorist: [N NOM PL (1)]
  Terry: [N NOM SG PROPER (9)]
  Test: [N NOM SG PROPER (1)]
  Tet: [N NOM SG PROPER (5)]
  Texan:
    Texan: [N NOM SG PROPER (1)]
    texan: [A ABS (1)]
  Texas: [N NOM SG PROPER (39)]
  Text:
    text: [V INF SVO SV (1)]
  Thai: [A ABS (3)]
  Thailand: [N NOM SG PROPER (5)]
  Thames: [N NOM SG PROPER (1)]
  Thamir: [N NOM SG PROPER (1)]
  Than: [N NOM SG PROPER (1)]
  Thane: [N NOM SG PROPER (7)]
  Thanh: [N NOM SG PROPER (2)]
  Thank:
    thank: [V PRES -SG3 VFIN SVO (2)]
  Thanks:
    thanks: [N NOM SG (1)]
  Thanksgiving: [N NOM SG PROPER (4)]
  That:
    that: [PRON DEM SG (4), CS (1), PRON REL (1)]
  The:
    the: [DET CENTRAL ART (124)]
  Theft:
    theft: [N NOM SG (1)]
  Their:
    their: [PRON PERS GEN PL3 (1)]
  Theirs:
    their: [PRON PERS GEN PL3 INDEP (1)]
  Thelema: [N NOM SG PROPER (2)]
  Them:
    they: [PRON PERS ACC PL3 (1)]
  Then:
    then: [ADV DEM (5)]
  Theodore: [N NOM SG PROPER (1)]
  Theory:
    Theory: [N NOM SG PROPER (3)]
    theory: [N NOM SG (1)]
  There:
    there: [PRON EXIST (14)]
  These:
    this: [DET CENTRAL DEM PL (1)]
  They:
    they: [PRON PERS NOM PL3 (16)]
  Thi: [N NOM SG PROPER (1)]
  Things:
    Thing: [N NOM PL PROPER (2)]
  This:
    this: [DET CENTRAL DEM SG (5), PRON DEM SG (5)]
  Tho: [N NOM SG PROPER (3)]
  Tholt: [N NOM SG PROPER (1)]
  Thomas: [N NOM SG PROPER (6)]
  Those:
    that: [PRON DEM PL (1)]
  Thou:
    thou: [PRON PERS NOM SG2/PL2 (1)]
  Thoughts:
    thought: [N NOM PL (1)]
  Threatened:
    threatened: [A ABS (1)]
  Three: [N NOM SG PROPER (2)]
  Throat: [N NOM SG PROPER (1)]
  Thu:
    Thursday: [N NOM SG PROPER (1)]
  Thunder: [N NOM SG PROPER (1)]
  Thur.:
    Thursday: [N NOM SG PROPER (2)]
  Thursday: [N NOM SG PROPER (28)]
  Thuy: [N NOM SG PROPER (1)]
  Thx:
    thx: [N NOM SG (1)]
  Tiffany: [N NOM SG PROPER (2)]
  Tiger: [N NOM SG PROPER (4)]
  Tigers:
    Tiger: [N NOM PL PROPER (12)]
  Tijuana: [N NOM SG PROPER (1)]
  Tikrit: [N NOM SG PROPER (2)]
  Tim: [N NOM SG PROPER (1)]
  Time:
    Time: [N NOM SG PROPER (4)]
    time: [N NOM SG (4)]
  Times: [N NOM SG PROPER (5)]
  Tina: [N NOM SG PROPER (2)]
  Tintman: [N NOM SG PROPER (1)]
  Tints:
    tint: [N NOM PL (1)]
  Tire: [N NOM SG PROPER (1)]
  Titanic: [N NOM SG PROPER (7)]
  Title:
    title: [N NOM SG (1)]
  Titman: [N NOM SG PROPER (3)]
  Tmobile: [N NOM SG PROPER (2)]
  To:
    to: [PREP (8), INFMARK (5)]
  Tobias: [N NOM SG PROPER (1)]
  Toby: [N NOM SG PROPER (1)]
  Today:
    today: [N NOM SG (3)]
  Todd: [N NOM SG PROPER (3)]
  Toes:
    toe: [N NOM PL (1)]
  Tokyo: [N NOM SG PROPER (1)]
  Toledo:
    Toledo: [N NOM SG PROPER (1)]
    toledo: [N NOM SG (1)]
  Tollis: [N NOM SG PROPER (4)]
  Tom:
    Tom: [N NOM SG PROPER (11)]
    tom: [N NOM SG (1)]
  TomiPilates: [N NOM SG PROPER (1)]
  Toni: [N NOM SG PROPER (1)]
  Tons:
    ton: [N NOM PL (1)]
  Tonto: [N NOM SG PROPER (1)]
  Too:
    too: [ADV (4)]
  Toowoomba: [N NOM SG PROPER (1)]
  Top:
    top: [A ABS (1)]
  Topack: [N NOM SG PROPER (1)]
  Tor: [N NOM SG PROPER (1)]
  Tori: [N NOM SG PROPER (2)]
  Torneby: [N NOM SG PROPER (1)]
  Toronto: [N NOM SG PROPER (11)]
  Torrey: [N NOM SG PROPER (1)]
  Total:
    total: [A ABS (1)]
  Tots:
    Tot: [N NOM PL PROPER (3)]
  Touch:
    touch: [N NOM SG (1)]
  Tough:
    tough: [A ABS (1)]
  Tour: [N NOM SG PROPER (2)]
  Tourist: [N NOM SG PROPER (2)]
  Tours:
    Tour: [N NOM PL PROPER (3)]
  Tower: [N NOM SG PROPER (1)]
  Towing: [N NOM SG PROPER (3)]
  Town:
    town: [N NOM SG (2)]
  Toyota: [N NOM SG PROPER (2)]
  Tozzini: [N NOM SG PROPER (2)]
  Tracy: [N NOM SG PROPER (1)]
  Trade:
    Trade: [N NOM SG PROPER (3)]
    trade: [N NOM SG (1)]
  Tradename:
    tradename: [N NOM SG (2)]
  Trader: [N NOM SG PROPER (1)]
  Traders:
    Trader: [N NOM PL PROPER (1)]
  Trading:
    Trading: [N NOM SG PROPER (2)]
    trading: [N NOM SG (1)]
  Tradition:
    tradition: [N NOM SG (1)]
  Traffic: [N NOM SG PROPER (1)]
  Transaction:
    transaction: [N NOM SG (7)]
  Transatlantic:
    transatlantic: [A ABS (2)]
  Transcendental: [A ABS PROPER (1)]
  Transformational:
    transformational: [A ABS (1)]
  Transition: [N NOM SG PROPER (1)]
  Transmission: [N NOM SG PROPER (3)]
  Transmutation:
    transmutation: [N NOM SG (1)]
  Transport: [N NOM SG PROPER (1)]
  Transportation:
    Transportation: [N NOM SG PROPER (1)]
    transportation: [N NOM SG (1)]
  Transwestern: [N NOM SG PROPER (7)]
  Travel: [N NOM SG PROPER (3)]
  Traveller: [N NOM SG PROPER (3)]
  Travels:
    Travel: [N NOM PL PROPER (2)]
  Travis: [N NOM SG PROPER (5)]
  Tre: [N NOM SG PROPER (2)]
  Treaty: [N NOM SG PROPER (1)]
  Tree: [N NOM SG PROPER (1)]
  Trees:
    tree: [N NOM PL (1)]
  Trek: [N NOM SG PROPER (1)]
  Trenerry: [N NOM SG PROPER (1)]
  Trinidadian: [A ABS (1)]
  Trio: [N NOM SG PROPER (1)]
  Trip:
    trip: [N NOM SG (1)]
  Tripura: [N NOM SG PROPER (1)]
  Trivia:
    trivia: [N NOM SG (1)]
  Trivial: [A ABS PROPER (1)]
  Tronicus: [N NOM SG PROPER (2)]
  Tropez: [N NOM SG PROPER (3)]
  TroubleFunk: [N NOM SG PROPER (1)]
  Troy: [N NOM SG PROPER (2)]
  Trustee:
    trustee: [N NOM SG (3)]
  Truth: [N NOM SG PROPER (1)]
  Trying:
    try: [PCP1 SVO SV (1)]
  Tub: [N NOM SG PROPER (3)]
  Tucson: [N NOM SG PROPER (1)]
  Tue.:
    Tuesday: [N NOM SG PROPER (1)]
  Tues.:
    Tuesday: [N NOM SG PROPER (1)]
  Tuesday: [N NOM SG PROPER (17)]
  Tuesday's:
    Tuesday: [N NOM PL PROPER (2)]
  Turbine:
    turbine: [N NOM SG (4)]
  Turk: [N NOM SG PROPER (1)]
  Turkey: [N NOM SG PROPER (4)]
  Turkish: [A ABS (1)]
  Tussey: [N NOM SG PROPER (1)]
  Twante: [N NOM SG PROPER (1)]
  Tweed: [N NOM SG PROPER (1)]
  Two:
    two: [NUM CARD (3)]
  Tyburn: [N NOM SG PROPER (1)]
  Type:
    type: [N NOM SG (4)]
  Types:
    type: [N NOM PL (1)]
  Tzu:
    tzu: [N NOM SG (1)]
  U:
    U: [N NOM SG PROPER (3)]
    you: [PRON PERS NOM SG2/PL2 (1)]
  U.: [N NOM SG PROPER (1)]
  U.C.: [N NOM SG PROPER (1)]
  U.K: [N NOM SG PROPER (2)]
  U.K.: [N NOM SG PROPER (1)]
  U.N.: [N NOM SG PROPER (2)]
  U.S.: [N NOM SG PROPER (28)]
  U.S.A: [N NOM SG PROPER (2)]
  U.T.: [N NOM SG PROPER (2)]
  UBS:
    ubs: [N NOM SG (1)]
  UCAN: [N NOM SG PROPER (2)]
  UCAS: [N NOM SG PROPER (2)]
  UCC:
    ucc: [N NOM SG (1)]
  UDCs:
    udc: [N NOM PL (1)]
  UEComm: [N NOM SG PROPER (1)]
  UFOs:
    UFO: [N NOM PL (1)]
  UGH:
    ugh: [INTERJ (1)]
  UGLY:
    ugly: [A ABS (1)]
    Ugly: [A ABS PROPER]
  UH:
    uh: [INTERJ (2)]
  UK: [N NOM SG PROPER (11)]
  ULGG: [N NOM SG PROPER (1)]
  UN: [N NOM SG PROPER (6)]
  UNCARING:
    uncaring: [A ABS (1)]
  UNITED:
    United: [A ABS PROPER (2)]
    unite: [PCP2 SVO SV, V PAST VFIN SVO SV]
    united: [A ABS]
  UNIX: [N NOM SG PROPER (1)]
  UNLIMITED:
    Unlimited: [N NOM SG PROPER (2), A ABS PROPER]
    unlimited: [A ABS]
  UNSCEAR: [N NOM SG PROPER (1)]
  UNTRUE:
    untrue: [A ABS (1)]
  UP:
    UP: [N NOM SG PROPER (1)]
    up: [PTCL (1)]
  UPDATE:
    update: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  UPI: [N NOM SG PROPER (7)]
  URGENT:
    urgent: [A ABS (1)]
    Urgent: [A ABS PROPER]
  US: [N NOM SG PROPER (162)]
  US$: [SYM CURRENCY (1)]
  USA: [N NOM SG PROPER (10)]
  USAMRIID: [N NOM SG PROPER (1)]
  USB: [N NOM SG (3)]
  USD:
    usd: [N NOM SG (1)]
  USDA: [N NOM SG PROPER (1)]
  USE:
    use: [V IMP VFIN SVO (2), N NOM SG, V INF SVO, V PRES -SG3 VFIN SVO]
  USS: [N NOM SG PROPER (5)]
  USUAL:
    usual: [A ABS (1)]
    Usual: [A ABS PROPER]
  UT: [N NOM SG PROPER (5)]
  UTC: [N NOM SG PROPER (1)]
  UTH:
    uth: [N NOM SG (2)]
  UTH's:
    uth: [N NOM PL (1)]
  UV: [N NOM SG (2)]
  UVA:
    uva: [N NOM SG (3)]
    UVA: [N NOM SG PROPER (2)]
  UVB:
    uvb: [N NOM SG (9)]
    UVB: [N NOM SG PROPER (2)]
  UW: [N NOM SG PROPER (1)]
  Udorn: [N NOM SG PROPER (1)]
  Uecomm: [N NOM SG PROPER (3)]
  Ukraine: [N NOM SG PROPER (2)]
  Ukrops: [N NOM SG PROPER (1)]
  Ulistic: [N NOM SG PROPER (2)]
  Ulster: [N NOM SG PROPER (1)]
  UltraSonic: [N NOM SG PROPER (2)]
  Ummmm:
    um: [INTERJ (2)]
  Uncle:
    uncle: [N NOM SG (1)]
  Underwear:
    underwear: [N NOM SG (2)]
  Underwriting:
    underwriting: [N NOM SG (1)]
  Unfriendly:
    unfriendly: [A ABS (1)]
  Union:
    union: [N NOM SG (6)]
    Union: [N NOM SG PROPER (4)]
  Unitary: [A ABS PROPER (3)]
  United: [A ABS PROPER (81)]
  Unity: [N NOM SG PROPER (1)]
  University: [N NOM SG PROPER (19)]
  Unlce:
    uncle: [N NOM SG (1)]
  Uno:
    Uno: [N NOM SG PROPER (2)]
    uno: [N NOM SG (1)]
  UofH: [N NOM SG PROPER (1)]
  Up:
    up: [PTCL (1)]
  Upon:
    upon: [PREP (1)]
  Uranus: [N NOM SG PROPER (1)]
  Urinary:
    urinary: [A ABS (1)]
  Ursula: [N NOM SG PROPER (1)]
  Us:
    we: [PRON PERS ACC PL1 (2)]
  Usenet: [N NOM SG PROPER (1)]
  User:
    user: [N NOM SG (2)]
  Usmani: [N NOM SG PROPER (2)]
  Utah: [N NOM SG PROPER (4)]
  Utility: [N NOM SG PROPER (1)]
  Uzbekistan: [N NOM SG PROPER (1)]
  V: [NUM CARD (2)]
  V.: [N NOM SG PROPER (1)]
  VA: [N NOM SG PROPER (1)]
  VAN:
    van: [N NOM SG (1)]
    Van: [N NOM SG PROPER]
  VBA: [N NOM SG PROPER (1)]
  VC: [N NOM SG PROPER (3)]
  VCU: [N NOM SG PROPER (6)]
  VEGAN:
    vegan: [A ABS (1), N NOM SG]
  VERIFIES:
    verify: [V PRES SG3 VFIN SVO (1)]
  VERY:
    very: [ADV (11), A ABS]
  VI: [NUM CARD (2)]
  VIC: [N NOM SG PROPER (1)]
  VIETNAMESE:
    Vietnamese: [A ABS (1), A ABS PROPER, N NOM SG PROPER]
  VIII: [NUM CARD (1)]
  VISA:
    Visa: [N NOM SG PROPER (1)]
    visa: [N NOM SG (1), V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  VOF: [N NOM SG PROPER (2)]
  VOM:
    vom: [N NOM SG (1)]
  VP:
    vp: [N NOM SG (1)]
  VPP:
    vpp: [N NOM SG (1)]
  VS:
    versus: [PREP (1)]
  Va.: [N NOM SG PROPER (1)]
  Vajpayee: [N NOM SG PROPER (2)]
  Val: [N NOM SG PROPER (1)]
  Valdes: [N NOM SG PROPER (1)]
  Valdiviesco: [N NOM SG PROPER (1)]
  Valencia: [N NOM SG PROPER (1)]
  Valentine: [N NOM SG PROPER (1)]
  Valerie: [N NOM SG PROPER (1)]
  Valley: [N NOM SG PROPER (6)]
  Value:
    value: [N NOM SG (1)]
  Van: [N NOM SG PROPER (2)]
  Vancouver: [N NOM SG PROPER (1)]
  Vanguards:
    Vanguard: [N NOM PL PROPER (4)]
  Vanves: [N NOM SG PROPER (1)]
  Varanasi: [N NOM SG PROPER (3)]
  Vassar: [N NOM SG PROPER (1)]
  Vegetarianism: [N NOM SG PROPER (1)]
  Vehicle:
    Vehicle: [N NOM SG PROPER (1)]
    vehicle: [N NOM SG (1)]
  Velupillai: [N NOM SG PROPER (1)]
  Venezuela: [N NOM SG PROPER (4)]
  Venezuelan: [A ABS (1)]
  Venice: [N NOM SG PROPER (1)]
  Ventures:
    Venture: [N NOM PL PROPER (1)]
  Vera: [N NOM SG PROPER (1)]
  Vercellotti: [N NOM SG PROPER (1)]
  Vere: [N NOM SG PROPER (1)]
  Verizon: [N NOM SG PROPER (2)]
  Vernon: [N NOM SG PROPER (1)]
  Veronica: [N NOM SG PROPER (1)]
  Versailles:
    versaille: [N NOM PL (1)]
  Very:
    very: [ADV (1)]
  Vestry: [N NOM SG PROPER (3)]
  Vet:
    vet: [N NOM SG (1)]
  Veterans:
    Veteran: [N NOM PL PROPER (1)]
  Veterinary: [A ABS PROPER (2)]
  Vetri: [N NOM SG PROPER (1)]
  Vic: [N NOM SG PROPER (1)]
  Vice:
    vice: [N NOM SG (4)]
    Vice: [N NOM SG PROPER (2)]
  Vicki: [N NOM SG PROPER (1)]
  Vicsandra: [N NOM SG PROPER (2)]
  Victor: [N NOM SG PROPER (2)]
  Victrola: [N NOM SG PROPER (1)]
  Videoconference:
    videoconference: [N NOM SG (1)]
  Vienna: [N NOM SG PROPER (1)]
  Vietnam: [N NOM SG PROPER (23)]
  Vietnamese: [A ABS (6), A ABS PROPER (1)]
  View: [N NOM SG PROPER (1)]
  Vigor: [N NOM SG PROPER (1)]
  Vij: [N NOM SG PROPER (1)]
  Village: [N NOM SG PROPER (2)]
  Vince: [N NOM SG PROPER (26)]
  Vincent: [N NOM SG PROPER (1)]
  Vinod: [N NOM SG PROPER (1)]
  Vintage:
    Vintage: [N NOM SG PROPER (1)]
    vintage: [A ABS (1)]
  Viola: [N NOM SG PROPER (1)]
  Viral:
    viral: [A ABS (1)]
  Virginia: [N NOM SG PROPER (4)]
  Virgo: [N NOM SG PROPER (2)]
  Visa: [N NOM SG PROPER (3)]
  Visualization:
    visualization: [N NOM SG (2)]
  Vladimir: [N NOM SG PROPER (1)]
  Vo: [N NOM SG PROPER (1)]
  Vol.:
    vol.: [N NOM SG (1)]
  Volumes:
    volume: [N NOM PL (1)]
  Votaw: [N NOM SG PROPER (1)]
  Vs:
    versus: [PREP (1)]
  W: [N NOM SG PROPER (5), A ABS (4)]
  W.: [N NOM SG PROPER (13)]
  WA: [N NOM SG PROPER (3)]
  WA.: [N NOM SG PROPER (1)]
  WADE:
    Wade: [N NOM SG PROPER (1)]
    wade: [V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  WAIT:
    wait: [V INF SVO SV (2), N NOM SG, V IMP VFIN SVO SV, V PRES -SG3 VFIN SVO SV]
  WAITING:
    - waiting: [N NOM SG (1)]
    - Waiting: [A ABS PROPER]
    - wait: [PCP1 SVO SV]
    - waiting: [A ABS]
  WAITRESS:
    waitress: [N NOM SG (1), V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  WALKER:
    Walker: [N NOM SG PROPER (2)]
    walker: [N NOM SG]
  WANT:
    want: [V PRES -SG3 VFIN SVO (3), V INF SVO (1), N NOM SG, V IMP VFIN SVO]
  WARWICK:
    Warwick: [N NOM SG PROPER (2)]
  WAS:
    be: [V PAST VFIN AUX (9), V PAST VFIN SV]
  WASHINGTON:
    Washington: [N NOM SG PROPER (1)]
  WASTE:
    waste: [N NOM SG (5), A ABS, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  WAY:
    way: [N NOM SG (2), ADV (1)]
    Way: [N NOM SG PROPER]
  WD: [N NOM SG PROPER (1)]
  WE:
    we: [PRON PERS NOM PL1 (3)]
  WEEK:
    week: [N NOM SG (2)]
  WEEKS:
    week: [N NOM PL (1)]
  WELL:
    - well: [INTERJ (3), ADV (1)]
    - Well: [A ABS PROPER]
    - well: [A ABS, N NOM SG, V IMP VFIN SV, V INF SV, V PRES -SG3 VFIN SV]
  WERE:
    be: [V PAST VFIN AUX (1), V PAST VFIN SV]
  WHAT:
    what: [PRON WH (5), DET WH]
  WHDH: [N NOM SG PROPER (1)]
  WHEN:
    when: [ADV WH (6)]
  WHERE:
    where: [ADV WH (3)]
  WHICH:
    which: [PRON WH (1), DET WH]
  WHITE:
    - white: [A ABS (1)]
    - White: [A ABS PROPER, N NOM SG PROPER]
    - white: [N NOM SG, V IMP VFIN SVO SV, V INF SVO SV, V PRES -SG3 VFIN SVO SV]
  WHO:
    who: [PRON WH (4)]
  WHOLESALE:
    - wholesale: [A ABS (1)]
    - Wholesale: [N NOM SG PROPER]
    - wholesale: [ADV, N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  WHY:
    why: [ADV WH (4)]
  WILL:
    - will: [V AUXMOD VFIN AUX (3)]
    - Will: [N NOM SG PROPER]
    - will: [N NOM SG]
  WINGS:
    wing: [N NOM PL (3), V PRES SG3 VFIN SV]
  WITH:
    with: [PREP (6), PREP CLAUSAL (1)]
  WITHOUT:
    without: [PREP CLAUSAL (1), PREP]
  WMD: [N NOM SG PROPER (1)]
  WMDs:
    WMD: [N NOM PL (1)]
  WNBA: [N NOM SG PROPER (1)]
  WOMAN:
    woman: [N NOM SG (1)]
  WORKERS:
    worker: [N NOM PL (1)]
    Worker: [N NOM PL PROPER]
  WORLD:
    - world: [N NOM SG (1)]
    - World: [N NOM SG PROPER]
    - world: [A ABS]
  WORTH:
    - worth: [A ABS (1)]
    - Worth: [A ABS PROPER, N NOM SG PROPER]
    - worth: [N NOM SG]
  WOULD:
    would: [V AUXMOD VFIN AUX (4)]
  WOW:
    wow: [INTERJ (3), N NOM SG, V IMP VFIN SVO, V INF SVO, V PRES -SG3 VFIN SVO]
  WPO: [N NOM SG PROPER (1)]
  WSI:
    wsi: [N NOM SG (1)]
  WTC: [N NOM SG PROPER (5)]
  WWII: [N NOM SG PROPER (1)]
  WWW:
    WWW: [N NOM SG PROPER (1)]
    www: [N NOM SG (1)]
  Wade: [N NOM SG PROPER (1)]
  Wahhabis:
    Wahhabi: [N NOM PL PROPER (1)]
  Wait:
    wait: [V IMP VFIN SVO SV (1)]
  Wake:
    wake: [N NOM SG (1)]
  Wal: [N NOM SG PROPER (1)]
  WalMart: [N NOM SG PROPER (3)]
  Walk: [N NOM SG PROPER (1)]
  Walker: [N NOM SG PROPER (5)]
  Wall: [N NOM SG PROPER (1)]
  Wallen: [N NOM SG PROPER (2)]
  Walloch: [N NOM SG PROPER (2)]
  Walmart: [N NOM SG PROPER (1)]
  Walnut: [N NOM SG PROPER (1)]
  Walrus: [N NOM SG PROPER (1)]
  Walsingham: [N NOM SG PROPER (1)]
  Walters: [N NOM SG PROPER (2)]
  Walton: [N NOM SG PROPER (1)]
  Wang:
    wang: [N NOM SG (1)]
  Wanted:
    want: [PCP2 SVO (1)]
  War:
    War: [N NOM SG PROPER (10)]
    war: [N NOM SG (3)]
  Warm:
    warm: [A ABS (1)]
  Warming:
    warming: [N NOM SG (1)]
  Warner: [N NOM SG PROPER (2)]
  WarpSpeed: [N NOM SG PROPER (2)]
  Warren: [N NOM SG PROPER (2)]
  Wars:
    War: [N NOM PL PROPER (7)]
  Warwick: [N NOM SG PROPER (8)]
  Warwickshire: [N NOM SG PROPER (1)]
  Washington: [N NOM SG PROPER (22)]
  Water: [N NOM SG PROPER (1)]
  Waterfalls:
    waterfall: [N NOM PL (1)]
  Waters: [N NOM SG PROPER (1)]
  Watson: [N NOM SG PROPER (1)]
  Watt: [N NOM SG PROPER (1)]
  Wax: [N NOM SG PROPER (1)]
  Waxman: [N NOM SG PROPER (1)]
  Way: [N NOM SG PROPER (2)]
  Wayne: [N NOM SG PROPER (3)]
  Wazed: [N NOM SG PROPER (2)]
  Waziristan: [N NOM SG PROPER (1)]
  We:
    we: [PRON PERS NOM PL1 (17)]
  WeatherTrade: [N NOM SG PROPER (1)]
  Weathermen: [N NOM SG PROPER (1)]
  Web:
    web: [N NOM SG (4)]
  WebLogic: [N NOM SG PROPER (2)]
  WebSphere: [N NOM SG PROPER (1)]
  Website:
    website: [N NOM SG (6)]
  Wed: [N NOM SG PROPER (1)]
  Wed.:
    Wednesday: [N NOM SG PROPER (3)]
  Wedding:
    Wedding: [N NOM SG PROPER (1)]
    wedding: [N NOM SG (1)]
  Wednesday: [N NOM SG PROPER (20)]
  Wednesday's:
    Wednesday: [N NOM PL PROPER (1)]
  Weekends:
    weekend: [N NOM PL (1)]
  Weekly:
    weekly: [A ABS (1)]
  Weight:
    Weight: [N NOM SG PROPER (1)]
    weight: [N NOM SG (1)]
  Weil: [N NOM SG PROPER (2)]
  Welch: [N NOM SG PROPER (1)]
  Well:
    well: [INTERJ (3)]
  Wellington: [N NOM SG PROPER (1)]
  Wells: [N NOM SG PROPER (1)]
  Wen: [N NOM SG PROPER (1)]
  Wenatchee: [N NOM SG PROPER (1)]
  Wendy: [N NOM SG PROPER (1)]
  Wessex: [N NOM SG PROPER (1)]
  West:
    West: [N NOM SG PROPER (12), A ABS PROPER (3)]
    west: [A ABS (2), N NOM SG (2)]
  Western:
    western: [A ABS (15)]
    Western: [A ABS PROPER (4)]
  Westfield: [N NOM SG PROPER (1)]
  Westmoreland: [N NOM SG PROPER (1)]
  Weston: [N NOM SG PROPER (1)]
  What:
    what: [PRON WH (3), DET WH (1)]
  Wheel:
    Wheel: [N NOM SG PROPER (1)]
    wheel: [N NOM SG (1)]
  When:
    when: [ADV WH (5)]
  Where:
    where: [ADV WH (4)]
  Which:
    which: [PRON WH (1)]
  Whipple: [N NOM SG PROPER (3)]
  Whisky: [N NOM SG PROPER (1)]
  White:
    White: [A ABS PROPER (8), N NOM SG PROPER (3)]
    white: [A ABS (2)]
  Who:
    who: [PRON WH (5)]
  Whole: [A ABS PROPER (1)]
  Wholes:
    whole: [N NOM PL (1)]
  Wholesale: [N NOM SG PROPER (1)]
  Whom:
    whom: [PRON WH ACC (1)]
  Whore: [N NOM SG PROPER (2)]
  Why:
    why: [ADV WH (4)]
  WiFi:
    wifi: [N NOM SG (1)]
  Wigner: [N NOM SG PROPER (1)]
  Wii: [N NOM SG PROPER (2)]
  Wikipedia: [N NOM SG PROPER (1)]
  Wild:
    Wild: [A ABS PROPER (1)]
    wild: [A ABS (1)]
  Wildernest: [N NOM SG PROPER (2)]
  Wildlife: [N NOM SG PROPER (3)]
  Wildwood: [N NOM SG PROPER (3)]
  Will:
    will: [V AUXMOD VFIN AUX (1)]
  William: [N NOM SG PROPER (10)]
  Williams: [N NOM SG PROPER (2)]
  Williams@ENRON_DEVELOPMENT: [X ADDRESS (1)]
  Willie: [N NOM SG PROPER (1)]
  Willis: [N NOM SG PROPER (1)]
  Willow: [N NOM SG PROPER (2)]
  Wilson: [N NOM SG PROPER (8)]
  Winckelmann: [N NOM SG PROPER (1)]
  Windermere: [N NOM SG PROPER (1)]
  Window:
    Window: [N NOM SG PROPER (1)]
    window: [N NOM SG (1)]
  Windows:
    window: [N NOM PL (1)]
  Windsor: [N NOM SG PROPER (1)]
  Wine:
    wine: [N NOM SG (2)]
  Winfrey: [N NOM SG PROPER (1)]
  Winter: [N NOM SG PROPER (12)]
  Winton: [N NOM SG PROPER (2)]
  Wire: [N NOM SG PROPER (2)]
  Wisconsin: [N NOM SG PROPER (2)]
  Wishes:
    wish: [N NOM PL (1)]
  Wisteria: [N NOM SG PROPER (1)]
  With:
    with: [PREP (1), PREP CLAUSAL (1)]
  Without:
    without: [PREP CLAUSAL (1)]
  Wok:
    wok: [N NOM SG (1)]
  Woking: [N NOM SG PROPER (1)]
  Wolak: [N NOM SG PROPER (2)]
  Wolens: [N NOM SG PROPER (2)]
  Wolf: [N NOM SG PROPER (2)]
  Wolfowitz: [N NOM SG PROPER (1)]
  Wolves:
    wolf: [N NOM PL (1)]
  Wonder:
    wonder: [N NOM SG (2)]
  Wonderful:
    wonderful: [A ABS (1)]
  Wonderland:
    wonderland: [N NOM SG (1)]
  Wontons:
    wonton: [N NOM PL (1)]
  Wood: [N NOM SG PROPER (5)]
  Woodinville: [N NOM SG PROPER (2)]
  Woods:
    Wood: [N NOM PL PROPER (1)]
  Woody: [N NOM SG PROPER (1)]
  Word: [N NOM SG PROPER (3)]
  Work:
    work: [N NOM SG (1)]
  Worker:
    Worker: [N NOM SG PROPER (2)]
    worker: [N NOM SG (1)]
  Working:
    work: [PCP1 SVC/A SVO SV (1)]
  Workmanship:
    workmanship: [N NOM SG (1)]
  Works: [N NOM SG PROPER (6)]
  Workshop:
    Workshop: [N NOM SG PROPER (1)]
    workshop: [N NOM SG (1)]
  Workshops: [N NOM SG PROPER (1)]
  World:
    World: [N NOM SG PROPER (18)]
    world: [N NOM SG (4)]
  Worst:
    bad: [A SUP (2)]
  Worth: [N NOM SG PROPER (10)]
  Worthy: [N NOM SG PROPER (1)]
  Would:
    would: [V AUXMOD VFIN AUX (5)]
  Wow:
    wow: [INTERJ (1)]
  Wunderbar: [N NOM SG PROPER (1)]
  Wyndham: [N NOM SG PROPER (4)]
  Wyoming: [N NOM SG PROPER (3)]
  X:
    - X: [N NOM SG PROPER (4)]
    - x: [SYM (2)]
    - X: [N NOM SG (1)]
  XBOX:
    Xbox: [N NOM SG PROPER (1)]
    xbox: [N NOM SG]
  XF: [N NOM SG PROPER (3)]
  XIII: [NUM CARD (3)]
  XMAS:
    Xmas: [N NOM SG PROPER (1)]
  Xbox:
    Xbox: [N NOM SG PROPER (2)]
    xbox: [N NOM SG (1)]
  Xmas: [N NOM SG PROPER (2)]
  Y!A: [N NOM SG PROPER (1)]
  YE: [N NOM SG (1)]
  YEARS:
    year: [N NOM PL (1)]
    Year: [N NOM PL PROPER]
  YES:
    yes: [INTERJ (5), N NOM SG]
  YOU:
    you: [PRON PERS NOM SG2/PL2 (19), PRON PERS ACC SG2/PL2 (9)]
    You: [N NOM SG PROPER (1)]
  YOUR:
    your: [PRON PERS GEN SG2/PL2 (8)]
  YUMMY:
    yummy: [A ABS (1), N NOM SG PROPER]
  Yadavaran: [N NOM SG PROPER (1)]
  Yahoo: [N NOM SG PROPER (1)]
  Yahoo!:
    Yahoo!: [N NOM SG PROPER (3)]
    yahoo!: [V INF SVO SV (1)]
  Yahoos:
    yahoo: [N NOM PL (1)]
  Yale: [N NOM SG PROPER (4)]
  Yampa: [N NOM SG PROPER (1)]
  Yang: [N NOM SG PROPER (3)]
  Yanhee: [N NOM SG PROPER (2)]
  Yards: [N NOM SG PROPER (1)]
  Yassin: [N NOM SG PROPER (1)]
  Yasushi: [N NOM SG PROPER (1)]
  Yazid: [N NOM SG PROPER (6)]
  Yeah:
    yeah: [INTERJ (1)]
  Year:
    year: [N NOM SG (8)]
    Year: [N NOM SG PROPER (7)]
  Years:
    year: [N NOM PL (2)]
    Year: [N NOM PL PROPER (1)]
  Yellowstone: [N NOM SG PROPER (9)]
  Yelp: [N NOM SG PROPER (1)]
  Yemen: [N NOM SG PROPER (1)]
  Yep:
    yep: [INTERJ (1)]
  Yes:
    yes: [INTERJ (1), N NOM SG (1)]
  Yoga:
    yoga: [N NOM SG (3)]
  Yogi: [N NOM SG PROPER (1)]
  Yoko: [N NOM SG PROPER (6)]
  York: [N NOM SG PROPER (24)]
  Yorker: [N NOM SG PROPER (1)]
  Yorkshire: [N NOM SG PROPER (1)]
  You:
    you: [PRON PERS NOM SG2/PL2 (20), PRON PERS ACC SG2/PL2 (7)]
    You: [N NOM SG PROPER (1)]
  YouTube: [N NOM SG PROPER (3)]
  Younger:
    young: [A CMP (1)]
  Youngstown: [N NOM SG PROPER (2)]
  Younis: [N NOM SG PROPER (1)]
  Your:
    your: [PRON PERS GEN SG2/PL2 (11)]
  Yousef: [N NOM SG PROPER (2)]
  Yugoslavia: [N NOM SG PROPER (1)]
  Yvan: [N NOM SG PROPER (1)]
  Zacarias: [N NOM SG PROPER (7)]
  Zafra: [N NOM SG PROPER (1)]
  Zahav: [N NOM SG PROPER (2)]
  Zaman: [N NOM SG PROPER (3)]
  Zawahiri: [N NOM SG PROPER (41)]
  Zealand: [N NOM SG PROPER (8)]
  Zealander: [N NOM SG PROPER (1)]
  Zero: [N NOM SG PROPER (4)]
  Zimbalist: [N NOM SG PROPER (1)]
  Zionist: [A ABS PROPER (1)]
  Zone: [N NOM SG PROPER (1)]
  Zoning: [N NOM SG PROPER (1)]
  Zoomed: [N NOM SG PROPER (1)]
  Zubayda: [N NOM SG PROPER (1)]
  '[': [PUNCT BRACKET OPEN (34)]
  ']': [PUNCT BRACKET CLOSE (34)]
  ^_^: [SYM ORNAMENT (4)]
  _: [PUNCT ORNAMENT (5)]
  _______: [PUNCT ORNAMENT (4)]
  ___________: [PUNCT ORNAMENT (3)]
  ___________________________________________: [SYM ORNAMENT (1)]
  __________________________________________________: [SYM ORNAMENT (1)]
  ____________________________________________________: [SYM ORNAMENT (1)]
  ____________________________________________________________: [SYM ORNAMENT (4)]
  '`':
    '''': [PUNCT QUOTE OPEN (3)]
  '`s':
    be: [V PRES SG3 VFIN AUX (8)]
    '''s': [GENMARK (1)]
    have: [V PRES SG3 VFIN AUX (1)]
  a: [DET CENTRAL ART SG (3696), N NOM SG (4), NUM ITEM (4)]
  a.k.a: [ADV (2)]
  a.k.a.: [ADV (1)]
  a.m:
    a.m.: [N NOM SG (1)]
  a.m.: [N NOM SG (3)]
  abandoned:
    abandon: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  abandoning:
    abandon: [PCP1 SVO (3)]
  aberrations:
    aberration: [N NOM PL (1)]
  abiding:
    abide: [PCP1 SVO SV (1)]
  abilities:
    ability: [N NOM PL (1)]
  ability: [N NOM SG (15)]
  able: [A ABS (72)]
  abnormal: [A ABS (1)]
  aboard: [ADV (5), PREP (1)]
  abolish: [V INF SVO (1)]
  abolishing:
    abolish: [PCP1 SVO (1)]
  abomination: [N NOM SG (2)]
  about: [PREP (297), ADV (87), PREP CLAUSAL (53), PTCL (1)]
  above: [ADV (15), PREP (15), A ABS (12)]
  abrasive: [A ABS (1)]
  abroad: [ADV (8)]
  abruptly: [ADV (2)]
  absence: [N NOM SG (3)]
  absent: [V INF SVO (1)]
  absenting:
    absent: [PCP1 SVO (1)]
  absolute: [A ABS (8), ADV (1)]
  absolutely: [ADV (19)]
  absorb: [V INF SVO SV (4)]
  absorbing:
    absorb: [PCP1 SVO SV (2)]
  absorption: [N NOM SG (2)]
  absoulutely:
    absolutely: [ADV (1)]
  abstain: [V PRES -SG3 VFIN SVO SV (1)]
  abstaining:
    abstain: [PCP1 SVO SV (1)]
  abstinence: [N NOM SG (1)]
  abstraction: [N NOM SG (1)]
  absurd: [A ABS (2)]
  absurdity: [N NOM SG (1)]
  abt:
    about: [PREP (1)]
  abundance: [N NOM SG (1)]
  abundantly: [ADV (3)]
  abuse: [N NOM SG (6)]
  abused:
    abuse: [PCP2 SVO (1)]
  abusers:
    abuser: [N NOM PL (1)]
  abuses:
    abuse: [N NOM PL (1)]
  abusing:
    abuse: [PCP1 SVO (1)]
  abyss: [N NOM SG (1)]
  academic: [A ABS (2)]
  accelerated:
    accelerate: [V PAST VFIN SVO SV (1)]
  accent: [N NOM SG (2), V INF SVO (1)]
  accented: [A ABS (1)]
  accents:
    accent: [N NOM PL (1)]
  accept: [V INF SVO (12), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  acceptable: [A ABS (4)]
  acceptance: [N NOM SG (3)]
  accepted:
    accept: [PCP2 SVO (8), V PAST VFIN SVO (6)]
  accepting:
    accept: [PCP1 SVO (3)]
  access: [N NOM SG (21), V INF SVO (4)]
  accessibility: [N NOM SG (4)]
  accessible: [A ABS (3)]
  accessing:
    access: [PCP1 SVO (1)]
  accessories:
    accessory: [N NOM PL (3)]
  accident: [N NOM SG (8)]
  accidental: [A ABS (1)]
  accidentally: [ADV (3)]
  accidents:
    accident: [N NOM PL (1)]
  accomdating:
    accommodating: [A ABS (1)]
  accommodate: [V INF SVO (1)]
  accommodated:
    accommodate: [PCP2 SVO (1)]
  accommodation: [N NOM SG (3)]
  accommodations:
    accommodation: [N NOM PL (2)]
  accomodating:
    accommodating: [A ABS (2)]
  accompanied:
    accompany: [PCP2 SVO (2)]
  accompany: [V INF SVO (1)]
  accomplices:
    accomplice: [N NOM PL (1)]
  accomplish: [V INF SVO (1)]
  accomplished:
    accomplish: [V PAST VFIN SVO (1)]
  accomplishing:
    accomplish: [PCP1 SVO (1)]
  accomplishment: [N NOM SG (2)]
  accomplishments:
    accomplishment: [N NOM PL (1)]
  accord: [N NOM SG (2)]
  according:
    accord: [PCP1 SVOO SVO SV (36)]
  accordingly: [ADV (7)]
  account: [N NOM SG (11), V INF SVO SV (1)]
  accountant: [N NOM SG (1)]
  accounting: [N NOM SG (5)]
  accounts:
    account: [N NOM PL (7)]
  accumulate: [V INF SVO SV (1)]
  accumulated:
    accumulate: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  accumulating:
    accumulate: [PCP1 SVO SV (1)]
  accumulation: [N NOM SG (1)]
  accuracy: [N NOM SG (1)]
  accurate: [A ABS (6)]
  accurately: [ADV (1)]
  accused:
    accuse: [PCP2 SVO (5), V PAST VFIN SVO (1)]
  accuses:
    accuse: [V PRES SG3 VFIN SVO (2)]
  accusing:
    accuse: [PCP1 SVO (1)]
  acd: [N NOM SG PROPER (1)]
  achieve: [V INF SVO (11)]
  achieved:
    achieve: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  achievement: [N NOM SG (1)]
  achievements:
    achievement: [N NOM PL (1)]
  achieving:
    achieve: [PCP1 SVO (4)]
  acidity: [N NOM SG (1)]
  acknowledge: [V INF SVO (1)]
  acknowledged:
    acknowledge: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  acknowledges:
    acknowledge: [V PRES SG3 VFIN SVO (1)]
  acknowledging:
    acknowledge: [PCP1 SVO (1)]
  acquaintance: [N NOM SG (1)]
  acquainted: [A ABS (1)]
  acquire: [V INF SVO SV (3)]
  acquired:
    acquire: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  acquiring:
    acquire: [PCP1 SVO SV (4)]
  acquisition: [N NOM SG (1)]
  acquistion: [N NOM SG (1)]
  acronym: [N NOM SG (4)]
  across: [PREP (25), ADV (3)]
  acrylic: [A ABS (2)]
  act: [N NOM SG (13), V INF SVC/A SVO SV (4), V PRES -SG3 VFIN SVC/A SVO SV (2)]
  acted:
    act: [V PAST VFIN SVC/A SVO SV (3), PCP2 SVC/A SVO SV (1)]
  acting:
    act: [PCP1 SVC/A SVO SV (7)]
  actins:
    actin: [N NOM PL (1)]
  action: [N NOM SG (22)]
  actionable: [A ABS (1)]
  actions:
    action: [N NOM PL (19)]
  activated:
    activate: [V PAST VFIN SVO (1)]
  active: [A ABS (12)]
  actively: [ADV (2)]
  activist: [N NOM SG (1)]
  activists:
    activist: [N NOM PL (1)]
  activities:
    activity: [N NOM PL (27)]
  activity: [N NOM SG (13)]
  actress: [N NOM SG (1)]
  acts:
    act: [N NOM PL (7), V PRES SG3 VFIN SVC/A SVO SV (3)]
  actual: [A ABS (8)]
  actually: [ADV (68)]
  actualy:
    actually: [ADV (1)]
  actully:
    actually: [ADV (1)]
  acupuncture: [N NOM SG (3)]
  acupuncturist: [N NOM SG (3)]
  acutely: [ADV (1)]
  ad: [N NOM SG (2)]
  adapt: [V INF SVO SV (1)]
  adaptation: [N NOM SG (1)]
  adapted:
    adapt: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  add: [V INF SVO SV (32), V IMP VFIN SVO SV (9), V PRES -SG3 VFIN SVO SV (2)]
  added:
    add: [PCP2 SVO SV (13), V PAST VFIN SVO SV (7)]
  addendum: [N NOM SG (1)]
  addict: [N NOM SG (1)]
  addicting: [A ABS (1)]
  addiction: [N NOM SG (1)]
  addictive: [A ABS (1)]
  addicts:
    addict: [N NOM PL (2)]
  adding:
    add: [PCP1 SVO SV (10)]
  addition: [N NOM SG (14)]
  additional: [A ABS (24)]
  additionally: [ADV (3)]
  additions:
    addition: [N NOM PL (1)]
  additive: [N NOM SG (1)]
  address: [N NOM SG (21), V INF SVOO SVO (8), V PRES -SG3 VFIN SVOO SVO (3), V IMP VFIN SVOO SVO (2)]
  addressed:
    address: [PCP2 SVOO SVO (4), V PAST VFIN SVOO SVO (4)]
  addresses:
    address: [N NOM PL (8), V PRES SG3 VFIN SVOO SVO (2)]
  adds:
    add: [V PRES SG3 VFIN SVO SV (4)]
  adequate: [A ABS (3)]
  adequately: [ADV (2)]
  adhear:
    adhere: [V PRES -SG3 VFIN SVO SV (1)]
  adhered:
    adhere: [PCP2 SVO SV (1)]
  adherent: [N NOM SG (1)]
  adhering:
    adhere: [PCP1 SVO SV (3)]
  adjacent: [A ABS (1)]
  adjoining:
    adjoin: [PCP1 SVO (1)]
  adjust: [V INF SVO SV (6), V IMP VFIN SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  adjustable: [A ABS (1)]
  adjusted:
    adjust: [PCP2 SVO SV (5)]
  adjusting:
    adjust: [PCP1 SVO SV (1)]
  adjustment: [N NOM SG (3)]
  adjustments:
    adjustment: [N NOM PL (7)]
  admin: [A ABS (2)]
  administer: [V INF SVO SV (1)]
  administered:
    administer: [PCP2 SVO SV (1)]
  administration: [N NOM SG (28)]
  administrative: [A ABS (1)]
  administrator: [N NOM SG (1)]
  admiration: [N NOM SG (1)]
  admire: [V INF SVO (1)]
  admit: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2)]
  admits:
    admit: [V PRES SG3 VFIN SVO SV (1)]
  admitted:
    admit: [V PAST VFIN SVO SV (8), PCP2 SVO SV (1)]
  admittedly: [ADV (1)]
  admitting:
    admit: [PCP1 SVO SV (1)]
  admonished:
    admonish: [V PAST VFIN SVO SV (1)]
  adn:
    adn: [N NOM SG (1)]
    and: [CC (1)]
  adolescents:
    adolescent: [N NOM PL (1)]
  adopt: [V INF SVO (2)]
  adopted:
    adopt: [V PAST VFIN SVO (3), PCP2 SVO (1)]
  adoption: [N NOM SG (1)]
  adorable: [A ABS (3)]
  adorned:
    adorn: [PCP2 SVO (1)]
  ads:
    ad: [N NOM PL (1)]
  adult: [N NOM SG (4), A ABS (1)]
  adulterated:
    adulterate: [V PAST VFIN SVO (1)]
  adults:
    adult: [N NOM PL (15)]
  advance: [N NOM SG (7), A ABS (1)]
  advanced: [A ABS (6)]
  advancement: [N NOM SG (2)]
  advancements:
    advancement: [N NOM PL (1)]
  advances:
    advance: [N NOM PL (2)]
  advantage: [N NOM SG (4)]
  advantaged: [A ABS (1)]
  advantages:
    advantage: [N NOM PL (1)]
  adventure: [N NOM SG (5)]
  adventurous: [A ABS (1)]
  adverse: [A ABS (1)]
  advert: [N NOM SG (1)]
  advertised:
    advertise: [PCP2 SVO (2)]
  advertising: [N NOM SG (2)]
  advice: [N NOM SG (20)]
  advise:
    - advise: [V IMP VFIN SVO (7), V INF SVO (3)]
    - advice: [N NOM SG (1)]
    - advise: [V PRES -SG3 VFIN SVO (1)]
  advised:
    advise: [PCP2 SVO (6)]
  advisers:
    adviser: [N NOM PL (2)]
  advises:
    advise: [V PRES SG3 VFIN SVO (2)]
  advising:
    advise: [PCP1 SVO (1)]
  advisor: [N NOM SG (2)]
  advisors:
    advisor: [N NOM PL (2)]
  advisory: [A ABS (1)]
  advocate: [N NOM SG (1)]
  advocates:
    advocate: [N NOM PL (1)]
  adw: [N NOM SG PROPER (1)]
  aerial: [A ABS (2)]
  affair: [N NOM SG (7)]
  affairs:
    affair: [N NOM PL (3)]
  affect: [V INF SVO (2), V INF SVO SV (2)]
  affectation: [N NOM SG (1)]
  affected:
    affect: [PCP2 SVO (3), PCP2 SVO SV (3)]
    affected: [A ABS (1)]
  affecting:
    affect: [PCP1 SVO (2), PCP1 SVO SV (2)]
  affection: [N NOM SG (2)]
  affectionate: [A ABS (1)]
  affects:
    affect: [V PRES SG3 VFIN SVO (1), V PRES SG3 VFIN SVO SV (1)]
  affiliate: [N NOM SG (1)]
  affiliates:
    affiliate: [N NOM PL (1)]
  affinity: [N NOM SG (1)]
  affirm: [V PRES -SG3 VFIN SVO (2)]
  affirmed:
    affirm: [V PAST VFIN SVO (1)]
  affirms:
    affirm: [V PRES SG3 VFIN SVO (1)]
  affluent: [A ABS (3)]
  afford: [V INF SVO SV (12)]
  affordable: [A ABS (11)]
  affords:
    afford: [V PRES SG3 VFIN SVO SV (1)]
  aficionados:
    aficionado: [N NOM PL (1)]
  afore:
    aforementioned: [A ABS (2)]
  afraid: [A ABS (16), N NOM SG PROPER (1)]
  after: [PREP (133), CS (88), ADV (6)]
  aftermath: [N NOM SG (3)]
  afternoon: [N NOM SG (24)]
  aftershocks:
    aftershock: [N NOM PL (3)]
  afterward: [ADV (2)]
  afterwards: [ADV (1)]
  again: [ADV (120)]
  against: [PREP (75), PREP CLAUSAL (1)]
  age: [N NOM SG (19)]
  aged: [A ABS (3)]
  agencies:
    agency: [N NOM PL (2)]
  agency: [N NOM SG (12)]
  agenda: [N NOM SG (4)]
  agent: [N NOM SG (8)]
  agents:
    agent: [N NOM PL (13)]
  ages:
    age: [N NOM PL (1)]
  aggravated:
    aggravate: [PCP2 SVO (3)]
  aggravation: [N NOM SG (1)]
  aggregation: [N NOM SG (1)]
  aggregators:
    aggregator: [N NOM PL (1)]
  aggression: [N NOM SG (1)]
  aggressive: [A ABS (3)]
  aggressively: [ADV (2)]
  ago: [ADV (44)]
  agonizing: [A ABS (1)]
  agree: [V PRES -SG3 VFIN SVO SV (16), V INF SVO SV (3)]
  agreeable: [A ABS (2)]
  agreed:
    agree: [PCP2 SVO SV (10), V PAST VFIN SVO SV (7)]
  agreeing:
    agree: [PCP1 SVO SV (3)]
  agreement: [N NOM SG (41)]
  agreements:
    agreement: [N NOM PL (3)]
  agrees:
    agree: [V PRES SG3 VFIN SVO SV (4)]
  ah: [INTERJ (1)]
  ahead: [ADV (14), N NOM SG (1)]
  ai:
    be: [V PRES SG3 VFIN AUX (3), V PRES -SG3 VFIN AUX (1)]
  aid: [N NOM SG (8), V INF SVO SV (2)]
  aiding:
    aid: [PCP1 SVO SV (1)]
  ailment: [N NOM SG (2)]
  ailments:
    ailment: [N NOM PL (1)]
  aim: [N NOM SG (3)]
  aimed:
    aim: [PCP2 SVO SV (2)]
  aiming:
    aim: [PCP1 SVO SV (1)]
  aims:
    aim: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  air:
    air: [N NOM SG (25)]
    Air: [N NOM SG PROPER (1)]
  airbase: [N NOM SG (1)]
  aircraft: [N NOM SG (3)]
  airfare: [N NOM SG (2)]
  airholes:
    airhole: [N NOM PL (1)]
  airlift: [N NOM SG (1)]
  airlifted:
    airlift: [PCP2 SVO (1)]
  airline: [N NOM SG (3)]
  airliner: [N NOM SG (1)]
  airliners:
    airliner: [N NOM PL (1)]
  airlines:
    Airline: [N NOM PL PROPER (1)]
  airplane: [N NOM SG (1)]
  airport:
    airport: [N NOM SG (7)]
    Airport: [N NOM SG PROPER (2)]
  airports:
    airport: [N NOM PL (2)]
  airway: [N NOM SG (1)]
  aka: [ADV (2)]
  akin: [A ABS (1)]
  al: [N NOM SG PROPER (35)]
  al.: [X FOREIGN (1)]
  alarm: [N NOM SG (3)]
  alarming: [A ABS (1)]
  alarms:
    alarm: [N NOM PL (2)]
  albeit: [CS (1)]
  alchemical: [A ABS (2)]
  alcohol: [N NOM SG (4)]
  alcoholism: [N NOM SG (2)]
  ale: [N NOM SG (1)]
  alert: [N NOM SG (2)]
  alerted:
    alert: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  alerts:
    alert: [N NOM PL (1)]
  algae: [N NOM SG (1)]
  alias: [N NOM SG (1)]
  alienating:
    alienate: [PCP1 SVO (1)]
  alignment: [N NOM SG (1)]
  alike: [A ABS (2), ADV (1)]
  alive: [A ABS (1)]
  all: [DET QUANT (315), DET PRE QUANT (123), ADV (65)]
  alla: [N NOM SG (1)]
  allegation: [N NOM SG (1)]
  allegations:
    allegation: [N NOM PL (5)]
  allege: [V PRES -SG3 VFIN SVO (1)]
  alleged:
    alleged: [A ABS (4)]
    allege: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  allegedly: [ADV (6)]
  alliance: [N NOM SG (6)]
  allies:
    ally: [N NOM PL (6)]
  allocate: [V INF SVO (2)]
  allocated:
    allocate: [PCP2 SVO (7), V PAST VFIN SVO (1)]
  allocation: [N NOM SG (3)]
  allot: [V INF SVOO SVO (1)]
  allow: [V INF SVOO SVO SV (11), V PRES -SG3 VFIN SVOO SVO SV (2), V IMP VFIN SVOO SVO SV (1)]
  allowance: [N NOM SG (1)]
  allowed:
    allow: [PCP2 SVOO SVO SV (13), V PAST VFIN SVOO SVO SV (3)]
  allowing:
    allow: [PCP1 SVOO SVO SV (1)]
  allows:
    allow: [V PRES SG3 VFIN SVOO SVO SV (1)]
  ally: [N NOM SG (2), V INF SVO (1)]
  alma: [N NOM SG (1)]
  almost: [ADV (46)]
  alone: [ADV (13), A ABS (9)]
  along: [PREP (27), ADV (18)]
  alot: [ADV (2)]
  already: [ADV (87)]
  alright: [A ABS (3), INTERJ (1)]
  also: [ADV (333)]
  alt.animals: [N NOM SG (1)]
  alt.animals.cat: [N NOM SG (1)]
  alt.animals.dog: [N NOM SG (1)]
  alt.animals.ethics.vegetarian: [N NOM SG (1)]
  alt.animals.felines.diseases: [N NOM SG (1)]
  alt.animals.felines.snowleopards: [N NOM SG (1)]
  alt.animals.horses.breeding: [N NOM SG (1)]
  alt.animals.lion: [N NOM SG (1)]
  alt.animals.rights.promotion: [N NOM SG (1)]
  alt.animals.tiger: [N NOM SG (1)]
  alt.consumers: [N NOM SG (1)]
  altar: [N NOM SG (1)]
  alter: [V INF SVO SV (1)]
  alterations:
    alteration: [N NOM PL (2)]
  altered:
    alter: [PCP2 SVO SV (1)]
  altering:
    alter: [PCP1 SVO SV (1)]
  alternate: [A ABS (1)]
  alternates:
    alternate: [N NOM PL (2)]
  alternating:
    alternate: [PCP1 SVO SV (1)]
  alternative: [A ABS (8), N NOM SG (5)]
  alternatives:
    alternative: [N NOM PL (5)]
  although: [CS (42)]
  altitude: [N NOM SG (2)]
  altogether: [ADV (2)]
  aluminum: [N NOM SG (2)]
  alumni:
    alumnus: [N NOM PL (1)]
  always: [ADV (97)]
  am:
    be: [V PRES SG1 VFIN AUX (223)]
    a.m.: [N NOM SG (30)]
  amalgam: [N NOM SG (1)]
  amazed:
    amaze: [PCP2 SVO (1)]
    amazed: [A ABS (1)]
  amazes:
    amaze: [V PRES SG3 VFIN SVO (2)]
  amazing: [A ABS (27)]
  amazingly: [ADV (2)]
  ambassador: [N NOM SG (1)]
  ambiance: [N NOM SG (1)]
  ambitions:
    ambition: [N NOM PL (1)]
  ambitious: [A ABS (5)]
  ambitiously: [ADV (1)]
  ambulance: [N NOM SG (1)]
  ambulances:
    ambulance: [N NOM PL (4)]
  amen: [INTERJ (1)]
  amend: [V INF SVO (3)]
  amended:
    amend: [PCP2 SVO (2)]
    amendment: [N NOM SG (1)]
  amendment: [N NOM SG (3)]
  amendmnets:
    amendmnet: [N NOM PL (1)]
  amends:
    amend: [V PRES SG3 VFIN SVO (1)]
  american:
    American: [A ABS (3)]
  americans:
    American: [N NOM PL PROPER (1)]
  amid: [PREP (1)]
  ammonia: [N NOM SG (2)]
  ammount:
    amount: [N NOM SG (1)]
  ammunition: [N NOM SG (5)]
  amnesties:
    amnesty: [N NOM PL (1)]
  among: [PREP (30)]
  amongst: [PREP (2)]
  amoung:
    among: [PREP (1)]
  amount: [N NOM SG (26)]
  amounts:
    amount: [N NOM PL (6)]
  amphibious: [A ABS (1)]
  amplified:
    amplify: [PCP2 SVO SV (1)]
  amuse: [N NOM SG (1)]
  amused: [A ABS (1)]
  amusement: [N NOM SG (2)]
  amusing: [A ABS (2)]
  amy.cornell@compaq.com: [N NOM SG PROPER (1)]
  an:
    a: [DET CENTRAL ART SG (492)]
  analyses:
    analysis: [N NOM PL (4)]
  analysis: [N NOM SG (12)]
  analyst: [N NOM SG (5)]
  analysts:
    analyst: [N NOM PL (3)]
  analytical: [A ABS (1)]
  analyze: [V INF SVO (1)]
  analyzed:
    analyze: [PCP2 SVO (1)]
  ancient: [A ABS (3)]
  and: [CC (4948)]
  anemic: [A ABS (1)]
  anesthetic: [N NOM SG (1)]
  angel: [N NOM SG (2)]
  angeles:
    Angeles: [N NOM SG PROPER (3)]
  anger: [N NOM SG (4), V INF SVO SV (1)]
  angle: [N NOM SG (4)]
  angry: [A ABS (4)]
  animal: [N NOM SG (15)]
  animals:
    animal: [N NOM PL (29)]
  animated: [A ABS (2)]
  annex: [N NOM SG (1)]
  annexation: [N NOM SG (1)]
  annexed:
    annex: [V PAST VFIN SVO (1)]
  anniversary: [N NOM SG (4)]
  annotated:
    annotate: [PCP2 SVO (1)]
  announced:
    announce: [PCP2 SVO (8), V PAST VFIN SVO (2)]
  announcement: [N NOM SG (3)]
  announcing:
    announce: [PCP1 SVO (1)]
  annoy: [V INF SVO (1)]
  annoyed: [A ABS (2)]
  annoying: [A ABS (4)]
  annual: [A ABS (2)]
  anonymous: [A ABS (2)]
  another: [DET CENTRAL SG (128)]
  answer: [N NOM SG (28), V INF SVO SV (10), V PRES -SG3 VFIN SVO SV (1)]
  answered:
    answer: [PCP2 SVO SV (4), V PAST VFIN SVO SV (3)]
  answering:
    answer: [PCP1 SVO SV (4)]
  answers:
    answer: [N NOM PL (15), V PRES SG3 VFIN SVO SV (1)]
  answetred:
    answer: [V PAST VFIN SVO SV (1)]
  anthrax: [N NOM SG (38)]
  anti: [X AFFIX (1)]
  anti-American: [A ABS (1)]
  anti-Americanism: [N NOM SG (1)]
  anti-Bush:
    anti-bush: [A ABS (1)]
  anti-India:
    anti-india: [A ABS (1)]
  anti-Indian: [A ABS (1)]
  anti-Semite: [N NOM SG (1)]
  anti-army: [A ABS (1)]
  anti-democratic: [A ABS (1)]
  anti-ship: [A ABS (2)]
  anti-shipping: [A ABS (1)]
  anti-trust: [A ABS (1)]
  antibiotics:
    antibiotic: [N NOM PL (4)]
  antichrist: [N NOM SG PROPER (2)]
  anticipate: [V PRES -SG3 VFIN SVO (2)]
  anticipated:
    anticipate: [PCP2 SVO (2)]
  anticipates:
    anticipate: [V PRES SG3 VFIN SVO (1)]
  antipasti:
    antipasto: [N NOM SG (1)]
  antique: [A ABS (2)]
  antiques:
    antique: [N NOM PL (1)]
  antiquities:
    antiquity: [N NOM PL (1)]
  antiquity: [N NOM SG (1)]
  antisocialism: [N NOM SG (1)]
  antiwar: [A ABS (1)]
  ants:
    ant: [N NOM PL (2)]
  anwser: [N NOM SG (1)]
  anxious: [A ABS (1)]
  any: [DET CENTRAL QUANT (316), ADV (9)]
  anybody: [PRON INDEF SG (6)]
  anyhow: [INTERJ (1)]
  anymore: [ADV (6)]
  anyone: [PRON INDEF SG (83)]
  anything: [PRON INDEF SG (74)]
  anytime: [ADV (6)]
  anyting: [N NOM SG (1)]
  anyway: [INTERJ (15), ADV (13)]
  anyways: [INTERJ (4), ADV (2)]
  anywere:
    anywhere: [ADV (1)]
  anywhere: [ADV (17)]
  aortic: [A ABS (2)]
  apart: [ADV (8)]
  apartment: [N NOM SG (12)]
  apartments:
    apartment: [N NOM PL (4)]
  apathetic: [A ABS (1)]
  aperture: [N NOM SG (2), N NOM SG PROPER (1)]
  aplo.: [N NOM SG (1)]
  apocalyptic: [A ABS (1)]
  apogee: [N NOM SG (1)]
  apologetic: [A ABS (1)]
  apologies:
    apology: [N NOM PL (1)]
  apologised:
    apologise: [V PAST VFIN SVO SV (1)]
  apologize: [V PRES -SG3 VFIN SVO SV (4), V INF SVO SV (1)]
  appalled:
    appall: [PCP2 SVO (1)]
    appalled: [A ABS (1)]
  apparatus: [N NOM SG (1)]
  apparent: [A ABS (3)]
  apparently: [ADV (12)]
  appartently: [ADV (1)]
  appartment:
    apartment: [N NOM SG (1)]
  appear: [V INF SVC/A SV (2), V PRES -SG3 VFIN SVC/A SV (1)]
  appearance: [N NOM SG (3)]
  appeared:
    appear: [V PAST VFIN SVC/A SV (6), PCP2 SVC/A SV (1)]
  appears:
    appear: [V PRES SG3 VFIN SVC/A SV (10)]
  appease: [V INF SVO SV (1)]
  appellation: [N NOM SG (1)]
  appendices:
    appendix: [N NOM PL (1)]
  appetite: [N NOM SG (4)]
  appetizers:
    appetizer: [N NOM PL (3)]
  appetizing: [A ABS (1)]
  applaud: [V PRES -SG3 VFIN SVO SV (1)]
  appliance: [N NOM SG (1)]
  appliances:
    appliance: [N NOM PL (1)]
  applicable: [A ABS (1)]
  applicant: [N NOM SG (2)]
  application: [N NOM SG (22)]
  applications:
    application: [N NOM PL (2)]
  applied:
    apply: [PCP2 SVO SV (4), V PAST VFIN SVO SV (4)]
  applies:
    apply: [V PRES SG3 VFIN SVO SV (4)]
  apply: [V INF SVO SV (19), V PRES -SG3 VFIN SVO SV (2)]
  applying:
    apply: [PCP1 SVO SV (1)]
  appointed:
    appoint: [PCP2 SVOC/A SVO (1)]
  appointees:
    appointee: [N NOM PL (3)]
  appointment: [N NOM SG (17)]
  appointments:
    appointment: [N NOM PL (2)]
  appologized:
    apologize: [V PAST VFIN SVO SV (1)]
  appreciate: [V PRES -SG3 VFIN SVO SV (8), V INF SVO SV (7)]
  appreciated:
    appreciate: [PCP2 SVO SV (12), V PAST VFIN SVO SV (2)]
  appreciation: [N NOM SG (1)]
  apprehension: [N NOM SG (2)]
  apprehensive: [A ABS (2)]
  apprentice: [N NOM SG (1)]
  apprenticed:
    apprentice: [V PAST VFIN SVO SV (1)]
  apprised:
    apprise: [PCP2 SVO SV (1)]
  approach: [N NOM SG (7), V INF SVO SV (1)]
  approachable: [A ABS (1)]
  approached:
    approach: [V PAST VFIN SVO SV (3)]
  approaches:
    approach: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  appropriate: [A ABS (11)]
  appropriated:
    appropriate: [PCP2 SVO (1)]
  appropriately: [ADV (2)]
  appropriating:
    appropriate: [PCP1 SVO (2)]
  appropriation: [N NOM SG (1)]
  appropriations:
    appropriation: [N NOM PL (5)]
  appropriators:
    appropriator: [N NOM PL (2)]
  approval: [N NOM SG (12)]
  approve: [V IMP VFIN SVO SV (5), V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  approved:
    approve: [PCP2 SVO SV (13), V PAST VFIN SVO SV (8)]
  approves:
    approve: [V PRES SG3 VFIN SVO SV (1)]
  approx: [ADV (1)]
  approximate: [A ABS (1)]
  approximately: [ADV (6)]
  approximation: [N NOM SG (1)]
  apps:
    app: [N NOM PL (1)]
  appy: [N NOM SG (2)]
  apron: [N NOM SG (1)]
  aquarist: [N NOM SG (1)]
  aquarium:
    aquarium: [N NOM SG (2)]
    Aquarium: [N NOM SG PROPER (1)]
  aquasafe: [N NOM SG (1)]
  aquiriums:
    aquirium: [N NOM PL (1)]
  arancini: [N NOM SG (1)]
  arbitration: [N NOM SG (1)]
  arbitrators:
    arbitrator: [N NOM PL (1)]
  arch-murderer: [N NOM SG (1)]
  archipelago: [N NOM SG (1)]
  architectural: [A ABS (1)]
  archive: [N NOM SG (2)]
  archives:
    archive: [N NOM PL (1)]
  arctic: [A ABS (1)]
  are:
    be: [V PRES -SG3 VFIN AUX (1021), V PRES -SG3 VFIN SV (95)]
  area: [N NOM SG (58)]
  areas:
    area: [N NOM PL (25)]
  arena: [N NOM SG (3)]
  argue: [V INF SVO SV (5), V IMP VFIN SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  argued:
    argue: [V PAST VFIN SVO SV (4), PCP2 SVO SV (3)]
  arguing:
    argue: [PCP1 SVO SV (1)]
  argument: [N NOM SG (8)]
  argumentative: [A ABS (2)]
  arguments:
    argument: [N NOM PL (2)]
  arising:
    arise: [PCP1 SV (2)]
  arm: [N NOM SG (2), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  armament: [N NOM SG (1)]
  armaments:
    armament: [N NOM PL (3)]
  armature: [N NOM SG (1)]
  armatures:
    armature: [N NOM PL (1)]
  armed:
    armed: [A ABS (7)]
    arm: [PCP2 SVO SV (1)]
  armies:
    army: [N NOM PL (1)]
  armored: [A ABS (2)]
  armour: [N NOM SG (1)]
  arms:
    arm: [N NOM PL (22)]
  army: [N NOM SG (21)]
  arose:
    arise: [V PAST VFIN SV (1)]
  around: [PREP (70), ADV (47), PTCL (2)]
  arrange: [V INF SVO (6)]
  arranged:
    arrange: [PCP2 SVO (1)]
  arrangement: [N NOM SG (2)]
  arrangements:
    arrangement: [N NOM PL (1)]
  arranging:
    arrange: [PCP1 SVO (2)]
  arrayed:
    array: [PCP2 SVO (2)]
  arrest: [N NOM SG (10), V INF SVO (1)]
  arrested:
    arrest: [PCP2 SVO (6)]
  arresting:
    arrest: [PCP1 SVO (1)]
  arrests:
    arrest: [N NOM PL (1)]
  arrival: [N NOM SG (3)]
  arrive: [V PRES -SG3 VFIN SV (5), V INF SV (4)]
  arrived:
    arrive: [V PAST VFIN SV (11), PCP2 SV (2)]
  arriving:
    arrive: [PCP1 SV (5)]
  arrogance: [N NOM SG (2)]
  arrogant: [A ABS (2)]
  arrogantly: [ADV (1)]
  arrv.: [V INF SVO SV (2)]
  arsenals:
    arsenal: [N NOM PL (1)]
  arsenic: [N NOM SG (1)]
  art: [N NOM SG (14)]
  artery: [N NOM SG (1)]
  arthritis: [N NOM SG (3)]
  article: [N NOM SG (18)]
  articles:
    article: [N NOM PL (3)]
  articulating:
    articulate: [PCP1 SVO SV (2)]
    articulating: [N NOM SG (1)]
  artillery: [N NOM SG (2)]
  artist: [N NOM SG (1)]
  artistic: [A ABS (3)]
  artists:
    artist: [N NOM PL (4)]
  arts:
    art: [N NOM PL (1)]
  artwork: [N NOM SG (2)]
  as: [PREP (398), CS (354), ADV (193)]
  asap: [ADV (1)]
  ascertain: [V INF SVO (1)]
  asian:
    Asian: [A ABS (3)]
  asians:
    Asian: [N NOM PL PROPER (1)]
  aside: [ADV (6), PTCL (2)]
  ask: [V INF SVOO SVO SV (26), V IMP VFIN SVOO SVO SV (11), V PRES -SG3 VFIN SVOO SVO SV (8)]
  asked:
    ask: [V PAST VFIN SVOO SVO SV (55), PCP2 SVOO SVO SV (12)]
  asking:
    ask: [PCP1 SVOO SVO SV (16)]
  asks:
    ask: [V PRES SG3 VFIN SVOO SVO SV (1)]
  asparagus: [N NOM SG (1)]
  aspect: [N NOM SG (6)]
  aspects:
    aspect: [N NOM PL (6)]
  aspen: [N NOM SG (2)]
  aspiration: [N NOM SG (1)]
  aspirational: [A ABS (1)]
  aspire: [V PRES -SG3 VFIN SVO (1)]
  aspirin: [N NOM SG (1)]
  aspiring:
    aspire: [PCP1 SVO (1)]
  ass: [N NOM SG (2)]
  assailant: [N NOM SG (1)]
  assassin: [N NOM SG (1)]
  assassinated:
    assassinate: [PCP2 SVO (4)]
  assassination: [N NOM SG (9)]
  assault: [N NOM SG (4)]
  assaulted:
    assault: [PCP2 SVO (1)]
  assemble: [V INF SVO SV (1)]
  assembled:
    assemble: [PCP2 SVO SV (1)]
  assembly: [N NOM SG (2)]
  assert: [V INF SVO (1)]
  asserted:
    assert: [V PAST VFIN SVO (1)]
  assertions:
    assertion: [N NOM PL (1)]
  assess: [V INF SVO (2)]
  assessing:
    assess: [PCP1 SVO (1)]
  assessment: [N NOM SG (3)]
  asset: [N NOM SG (3)]
  assets:
    asset: [N NOM PL (9)]
  assigned:
    assign: [PCP2 SVOO SVO (12)]
  assigning:
    assign: [PCP1 SVOO SVO (1)]
  assignment: [N NOM SG (2)]
  assignments:
    assignment: [N NOM PL (1)]
  assist: [V INF SVO SV (7)]
  assistance: [N NOM SG (12)]
  assistant: [N NOM SG (4), A ABS (1)]
  assisted:
    assist: [V PAST VFIN SVO SV (1)]
  assisting:
    assist: [PCP1 SVO SV (3)]
  associate: [N NOM SG (4), V INF SVO SV (3)]
  associated:
    associate: [PCP2 SVO SV (7)]
    associated: [A ABS (1)]
  associates:
    associate: [N NOM PL (1)]
  association: [N NOM SG (1)]
  assortment: [N NOM SG (1)]
  assuage: [V INF SVO (1)]
  assume: [V PRES -SG3 VFIN SVO (6), V INF SVO (5), V IMP VFIN SVO (1)]
  assumed:
    assume: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  assumes:
    assume: [V PRES SG3 VFIN SVO (1)]
  assuming:
    assume: [PCP1 SVO (8)]
  assumption: [N NOM SG (1)]
  assumptions:
    assumption: [N NOM PL (2)]
  assurance: [N NOM SG (2)]
  assure: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  assured:
    assure: [PCP2 SVO (5), V PAST VFIN SVO (2)]
  assuring:
    assure: [PCP1 SVO (1)]
  astonished: [A ABS (1)]
  astounding: [A ABS (2)]
  astronauts:
    astronaut: [N NOM PL (5)]
  aswered:
    answer: [V PAST VFIN SVO SV (1)]
  asymmetric: [A ABS (1)]
  asymmetrical: [A ABS (6)]
  at: [PREP (777), PREP CLAUSAL (10)]
  ate:
    eat: [V PAST VFIN SVO SV (3)]
  atm: [ADV (1)]
  atmosphere: [N NOM SG (16)]
  atop: [PREP (1)]
  atrocities:
    atrocity: [N NOM PL (3)]
  atrocity: [N NOM SG (1)]
  atrophied:
    atrophy: [PCP2 SV (1)]
  atrophy: [N NOM SG (3)]
  attach: [V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (1)]
  attached:
    attach: [PCP2 SVO SV (78), V PAST VFIN SVO SV (1)]
    attached: [A ABS (1)]
  attaching:
    attach: [PCP1 SVO SV (1)]
  attachment: [N NOM SG (6)]
  attachments:
    attachment: [N NOM PL (3)]
  attack: [N NOM SG (25), V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (3)]
  attacked:
    attack: [PCP2 SVO SV (4)]
  attacking:
    attack: [PCP1 SVO SV (1)]
  attacks:
    attack: [N NOM PL (19), V PRES SG3 VFIN SVO SV (3)]
  attain: [V INF SVO (3)]
  attempt: [N NOM SG (16), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  attempted:
    attempt: [V PAST VFIN SVO (3), PCP2 SVO (2)]
  attempting:
    attempt: [PCP1 SVO (4)]
  attempts:
    attempt: [N NOM PL (6)]
  attend: [V INF SVO SV (24), V PRES -SG3 VFIN SVO SV (1)]
  attendance: [N NOM SG (1)]
  attendant: [N NOM SG (2)]
  attended:
    attend: [PCP2 SVO SV (7), V PAST VFIN SVO SV (1)]
  attending:
    attend: [PCP1 SVO SV (3)]
  attention: [N NOM SG (23)]
  attentive: [A ABS (3)]
  attest: [V INF SVO SV (1)]
  attitude: [N NOM SG (4)]
  attn.: [N NOM SG (2)]
  attorney: [N NOM SG (7)]
  attorneys:
    attorney: [N NOM PL (5)]
  attract: [V INF SVO SV (4)]
  attracted:
    attract: [PCP2 SVO SV (1)]
  attraction: [N NOM SG (2)]
  attractions:
    attraction: [N NOM PL (1)]
  attractive: [A ABS (2)]
  attracts:
    attract: [V PRES SG3 VFIN SVO SV (1)]
  attributable: [A ABS (1)]
  attributed:
    attribute: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  attributing:
    attribute: [PCP1 SVO (1)]
  atty: [N NOM SG (2)]
  audacity: [N NOM SG (1)]
  audible: [A ABS (1)]
  audience: [N NOM SG (4)]
  audio: [A ABS (1), N NOM SG (1)]
  audiotape: [N NOM SG (2)]
  audit: [N NOM SG (12)]
  aunt: [N NOM SG (2)]
  aunte:
    aunt: [N NOM SG (1)]
  auspices: [N NOM PL (1)]
  authentic: [A ABS (5)]
  author: [N NOM SG (8)]
  authored:
    author: [V PAST VFIN SVO (1)]
  authoritarian: [A ABS (1)]
  authoritative: [A ABS (1)]
  authorities:
    authority: [N NOM PL (12)]
  authority: [N NOM SG (10)]
  authorization: [N NOM SG (3)]
  authorized:
    authorize: [PCP2 SVO (3)]
  authorizing:
    authorize: [PCP1 SVO (1)]
  auto: [N NOM SG (5), N NOM SG PROPER (1)]
  automated: [A ABS (1)]
  automatic: [A ABS (3)]
  automatically: [ADV (3)]
  autonomous: [A ABS (1)]
  autonomy: [N NOM SG (2)]
  autumn: [N NOM SG (2)]
  avail: [N NOM SG (1)]
  availability: [N NOM SG (5)]
  available: [A ABS (42)]
  availed:
    avail: [V PAST VFIN SVO (1)]
  avant: [N NOM SG (1)]
  avenger: [N NOM SG (1)]
  average: [A ABS (4), N NOM SG (2)]
  averaging:
    average: [PCP1 SVO (1)]
  aversion: [N NOM SG (1)]
  averted:
    avert: [PCP2 SVO (1)]
  avian: [A ABS (1)]
  aviation: [N NOM SG (2)]
  avoid: [V INF SVO (8), V IMP VFIN SVO (1)]
  avoidance: [N NOM SG (1)]
  avoided:
    avoid: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  avoiding:
    avoid: [PCP1 SVO (3)]
  await: [V PRES -SG3 VFIN SVO (1)]
  awaited:
    await: [PCP2 SVO (1)]
  awaiting:
    await: [PCP1 SVO (1)]
  awake: [A ABS (1)]
  award: [N NOM SG (5)]
  awarded:
    award: [PCP2 SVOO SVO (6)]
  awards:
    award: [N NOM PL (1)]
  aware: [A ABS (19)]
  awareness: [N NOM SG (1)]
  awash: [A ABS (1)]
  away: [ADV (66), PTCL (9)]
  aways:
    away: [N NOM PL (1)]
  awesome: [A ABS (19)]
  awful: [A ABS (6)]
  awhile: [ADV (2)]
  aye: [INTERJ (2)]
  b:
    billion: [NUM CARD (11)]
    b: [N NOM SG (5), NUM ITEM (4)]
  b****:
    bitch: [N NOM SG (1)]
  ba.consumers: [N NOM SG (1)]
  babies:
    baby: [N NOM PL (11)]
  baby: [N NOM SG (28), A ABS (3), N NOM SG PROPER (1)]
  bachelor: [N NOM SG (1)]
  back: [ADV (174), N NOM SG (33), PTCL (17), A ABS (5), V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  backed:
    back: [PCP2 SVO SV (7), V PAST VFIN SVO SV (1)]
  background: [N NOM SG (8)]
  backgrounds:
    background: [N NOM PL (1)]
  backing:
    back: [PCP1 SVO SV (2)]
  backpacks:
    backpack: [N NOM PL (1)]
  backpedalling:
    backpedal: [PCP1 SVO SV (1)]
  backs:
    back: [N NOM PL (2)]
  backside: [N NOM SG (2)]
  backup: [N NOM SG (2)]
  backward: [ADV (1)]
  bacteriologist: [N NOM SG (2)]
  bad: [A ABS (61), ADV (3), N NOM SG (1)]
  badder:
    bad: [A ABS (1)]
  badge: [N NOM SG (1)]
  badly: [ADV (4)]
  baffled:
    baffle: [PCP2 SVO (1)]
  bag: [N NOM SG (10)]
  bagels:
    bagel: [N NOM PL (2)]
  baggage: [N NOM SG (1)]
  bagh:
    Bagh: [N NOM SG PROPER (1)]
  bags:
    bag: [N NOM PL (4)]
  bail: [N NOM SG (1)]
  bait: [N NOM SG (3), V INF SVO (1)]
  bake: [V PRES -SG3 VFIN SVO SV (1)]
  baked:
    bake: [PCP2 SVO SV (2)]
  baker: [N NOM SG (1)]
  bakeries:
    bakery: [N NOM PL (1)]
  bakers:
    baker: [N NOM PL (1)]
  bakery: [N NOM SG (2)]
  baking: [N NOM SG (1)]
  balance: [N NOM SG (15), V IMP VFIN SVO SV (1)]
  balances:
    balance: [N NOM PL (4)]
  balcony: [N NOM SG (4)]
  bald: [A ABS (1)]
  balding:
    bald: [PCP1 SV (1)]
  baldness: [N NOM SG (1)]
  ball: [N NOM SG (7)]
  ballad: [N NOM SG PROPER (1)]
  ballerina: [N NOM SG (2)]
  ballet: [N NOM SG (1)]
  ballistic: [A ABS (1)]
  ballot: [N NOM SG (1)]
  balloting: [N NOM SG (1)]
  balls:
    ball: [N NOM PL (2)]
  balsa: [N NOM SG (1)]
  ban: [N NOM SG (1), V INF SVO (1)]
  banana: [N NOM SG (1)]
  band: [N NOM SG (17)]
  bands:
    band: [N NOM PL (3)]
  bandwidth: [N NOM SG (1)]
  bang: [N NOM SG (2), V IMP VFIN SVO SV (1)]
  banging:
    bang: [PCP1 SVO SV (1)]
  bank: [N NOM SG (5)]
  banking: [N NOM SG (1)]
  bankroll: [V INF SVO (1)]
  bankrupt: [A ABS (4)]
  bankruptcies:
    bankruptcy: [N NOM PL (2)]
  bankruptcy: [N NOM SG (3)]
  banks:
    bank: [N NOM PL (6)]
  banned:
    ban: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  banner: [N NOM SG (1)]
  banners:
    banner: [N NOM PL (3)]
  bans:
    ban: [V PRES SG3 VFIN SVO (1)]
  bar: [N NOM SG (7), V INF SVO (1)]
  barbecue: [N NOM SG (2)]
  barbershops:
    barbershop: [N NOM PL (1)]
  barclays: [N NOM SG PROPER (1)]
  barcodes:
    barcode: [N NOM PL (1)]
  barcoding: [N NOM SG (1)]
  bare: [A ABS (1), V INF SVO (1)]
  bareback: [ADV (2), A ABS (1)]
  barely: [ADV (10)]
  barges:
    barge: [N NOM PL (1)]
  bark: [V INF SVO SV (1)]
  barn: [N NOM SG (6)]
  barns:
    barn: [N NOM PL (1)]
  barometers:
    barometer: [N NOM PL (1)]
  barrel: [N NOM SG (2)]
  barrels:
    barrel: [N NOM PL (5)]
  barren: [A ABS (2)]
  barrier: [N NOM SG (1)]
  barriers:
    barrier: [N NOM PL (1)]
  bars:
    bar: [N NOM PL (4)]
  bartenders:
    bartender: [N NOM PL (1)]
  base: [N NOM SG (14), V INF SVO SV (1)]
  baseball: [N NOM SG (1)]
  based:
    base: [PCP2 SVO SV (46)]
    based: [A ABS (1)]
  bases:
    basis: [N NOM PL (2)]
  bashing: [N NOM SG (1)]
  basic: [A ABS (8)]
  basically: [ADV (12)]
  "basic\U000000ADally":
    basically: [ADV (1)]
  basis: [N NOM SG (23), A ABS (1)]
  basket: [N NOM SG (1)]
  basking:
    bask: [PCP1 SVO SV (2)]
    basking: [N NOM SG (2)]
  bass: [N NOM SG (1)]
  bat: [N NOM SG (1)]
  batch: [N NOM SG (1)]
  bath: [N NOM SG (1)]
  bathed:
    bath: [PCP2 SVO SV (1)]
  bathing: [N NOM SG (1)]
  bathroom: [N NOM SG (14)]
  bathrooms:
    bathroom: [N NOM PL (1)]
  batter: [N NOM SG (1)]
  battered:
    batter: [PCP2 SVO (1)]
  batteries:
    battery: [N NOM PL (1)]
  battery: [A ABS (1), N NOM SG (1)]
  battle: [N NOM SG (3), V INF SVO SV (1)]
  battlefield: [N NOM SG (1)]
  battles:
    battle: [V PRES SG3 VFIN SVO SV (1)]
  battling:
    battle: [PCP1 SVO SV (1)]
  bay:
    Bay: [N NOM SG PROPER (1)]
    bay: [N NOM SG (1)]
  bd: [N NOM SG PROPER (1)]
  bday: [N NOM SG (1)]
  bdr: [N NOM SG (1)]
  be: [V INF AUX (1063), V IMP VFIN AUX (38), V INF SV (24)]
  beach: [N NOM SG (7)]
  beaches:
    beach: [N NOM PL (2)]
  beak: [N NOM SG (3)]
  beam: [N NOM SG (1)]
  bean: [N NOM SG (2)]
  beans:
    bean: [N NOM PL (1)]
  bear: [N NOM SG (16), V INF SVO SV (2)]
  beard: [N NOM SG (4)]
  bearded:
    bearded: [A ABS (7)]
    beard: [PCP2 SVO (1)]
  beardies:
    beardy: [N NOM PL (2)]
  beards:
    beard: [N NOM PL (1)]
  beared:
    bear: [V PAST VFIN SVO SV (1)]
  bearing:
    bear: [PCP1 SVO SV (1)]
  bears:
    bear: [N NOM PL (7), V PRES SG3 VFIN SVO SV (1)]
  beast:
    Beast: [N NOM SG PROPER (1)]
  beat: [N NOM SG (3), V INF SVO SV (3), V IMP VFIN SVO SV (1), V PAST VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  beating:
    beat: [PCP1 SVO SV (2)]
    beating: [N NOM SG (1)]
  beats:
    beat: [V PRES SG3 VFIN SVO SV (2), N NOM PL (1)]
  beautiful: [A ABS (20)]
  beautifully: [ADV (2)]
  beauty: [N NOM SG (3)]
  beaver: [N NOM SG (2)]
  beavers:
    beaver: [N NOM PL (1)]
  became:
    become: [V PAST VFIN SVC/A SVO SV (16)]
  because: [CS (163), PREP (42)]
  becca: [N NOM SG PROPER (1)]
  become: [PCP2 SVC/A SVO SV (23), V INF SVC/A SVO SV (18), V PRES -SG3 VFIN SVC/A SVO SV (4)]
  becomes:
    become: [V PRES SG3 VFIN SVC/A SVO SV (5)]
  becoming:
    become: [PCP1 SVC/A SVO SV (6)]
  becouse:
    because: [CS (1)]
  becuse:
    because: [CS (2)]
  bed: [N NOM SG (10)]
  bedding: [N NOM SG (5)]
  bedlam: [N NOM SG (2)]
  bedroom: [N NOM SG (6)]
  beds:
    bed: [N NOM PL (2)]
  beef: [N NOM SG (2), V INF SVO SV (1)]
  been:
    be: [PCP2 AUX (330), PCP2 SV (10)]
  beer: [N NOM SG (4)]
  beers:
    beer: [N NOM PL (5)]
  bees:
    bee: [N NOM PL (2)]
  bees':
    bee: [N NOM SG (1)]
  before: [CS (92), PREP (58), ADV (30)]
  befuddled:
    befuddle: [PCP2 SVO (2)]
  beg: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  began:
    begin: [V PAST VFIN SVO SV (17)]
  begin: [V INF SVO SV (10), V PRES -SG3 VFIN SVO SV (6)]
  beginner: [N NOM SG (3)]
  beginners:
    beginner: [N NOM PL (1)]
  beginning:
    beginning: [N NOM SG (10)]
    begin: [PCP1 SVO SV (7)]
  begins:
    begin: [V PRES SG3 VFIN SVO SV (2)]
  begs:
    beg: [V PRES SG3 VFIN SVO SV (1)]
  begun:
    begin: [PCP2 SVO SV (7)]
  behalf: [N NOM SG (4)]
  behavior: [N NOM SG (13)]
  behaviors:
    behavior: [N NOM PL (1)]
  behaviour: [N NOM SG (3)]
  behind: [PREP (25), ADV (2)]
  behold: [INTERJ (2)]
  being:
    be: [PCP1 AUX (145)]
    being: [N NOM SG (5)]
  beings:
    being: [N NOM PL (6)]
  belief: [N NOM SG (6)]
  beliefs:
    belief: [N NOM PL (2)]
  believe: [V PRES -SG3 VFIN SVOC/A SVO SV (40), V INF SVOC/A SVO SV (19), V IMP VFIN SVOC/A SVO SV (2)]
  believed:
    believe: [V PAST VFIN SVOC/A SVO SV (8), PCP2 SVOC/A SVO SV (6)]
  believer: [N NOM SG (1)]
  believers:
    believer: [N NOM PL (1)]
  believes:
    believe: [V PRES SG3 VFIN SVOC/A SVO SV (12)]
  believing:
    believe: [PCP1 SVOC/A SVO SV (1)]
  belittle: [V INF SVO (1)]
  belittling: [A ABS (1)]
  belive: [V INF SVO SV (1)]
  bell: [N NOM SG (1)]
  bella: [A ABS (1)]
  belly: [N NOM SG (4)]
  belong: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  belonged:
    belong: [V PAST VFIN SVO SV (3)]
  belonging:
    belong: [PCP1 SVO SV (2)]
  belongs:
    belong: [V PRES SG3 VFIN SVO SV (2)]
  beloved: [A ABS (3)]
  below: [ADV (43), PREP (12), A ABS (2)]
  belt: [N NOM SG (4)]
  belts:
    belt: [N NOM PL (1)]
  bench: [N NOM SG (2)]
  bending:
    bend: [PCP1 SVO SV (4)]
  beneath: [PREP (2)]
  benedict: [N NOM SG (1)]
  beneficent: [A ABS (1)]
  beneficial: [A ABS (3)]
  beneficiary: [N NOM SG (1)]
  benefit: [N NOM SG (10), V INF SVO SV (5)]
  benefiting:
    benefit: [PCP1 SVO SV (1)]
  benefits:
    benefit: [N NOM PL (6), V PRES SG3 VFIN SVO SV (1)]
  benign: [A ABS (1)]
  bent:
    bend: [PCP2 SVO SV (1)]
    bent: [A ABS (1)]
  bereaved: [A ABS (1)]
  berry: [N NOM SG (1)]
  beseech: [V INF SVO (1)]
  beside: [PREP (2)]
  besides: [PREP (3), ADV (1), PREP CLAUSAL (1)]
  best:
    good: [A SUP (167)]
    well: [ADV SUP (16)]
  bet: [N NOM SG (7), V PRES -SG3 VFIN SVOO SVO SV (2), V INF SVOO SVO SV (1)]
  beta: [N NOM SG (1)]
  betrayed:
    betray: [PCP2 SVO (1)]
  betta: [N NOM SG (3)]
  bettas:
    betta: [N NOM PL (1)]
  better:
    good: [A CMP (87)]
    well: [ADV CMP (26)]
  between: [PREP (91)]
  beverage: [N NOM SG (1), N NOM SG PROPER (1)]
  beware: [V IMP VFIN SVO SV (3)]
  beyond: [PREP (9), ADV (4), PREP CLAUSAL (1)]
  biased: [A ABS (1)]
  bicuspid: [A ABS (1)]
  bicycle: [N NOM SG (1)]
  bid: [N NOM SG (3), PCP2 SVOO SVO SV (1)]
  bidders:
    bidder: [N NOM PL (2)]
  bidding:
    bid: [PCP1 SVOO SVO SV (1)]
  big: [A ABS (56)]
  bigger:
    big: [A CMP (16)]
  biggest:
    big: [A SUP (5)]
  bike: [N NOM SG (4)]
  bikes:
    bike: [N NOM PL (1)]
  biking:
    bike: [PCP1 SV (1)]
  bilked:
    bilk: [PCP2 SVO (1)]
  bill: [N NOM SG (14), V PRES -SG3 VFIN SVOO SVO (2)]
  billiard: [N NOM SG (1)]
  billiards: [N NOM PL (1)]
  billing: [N NOM SG (6)]
  billion: [NUM CARD (20)]
  billions:
    billion: [N NOM PL (5)]
  bills:
    bill: [N NOM PL (1)]
  bin: [N NOM SG PROPER (5)]
  binary: [N NOM SG (1)]
  binding:
    bind: [PCP1 SVO SV (1)]
  binds:
    bind: [N NOM PL (1)]
  biochemical: [A ABS (4)]
  biochemist: [N NOM SG (2)]
  biodefense: [N NOM SG (2)]
  biolab: [N NOM SG (1)]
  biological: [A ABS (15)]
  biologist: [N NOM SG (2)]
  biologists:
    biologist: [N NOM PL (1)]
  biology: [N NOM SG (1)]
  biosphere: [N NOM SG (1)]
  bioweaponeer: [N NOM SG (2)]
  bird: [N NOM SG (20)]
  birdie: [N NOM SG (1)]
  birds:
    bird: [N NOM PL (11)]
  birdy: [N NOM SG (1)]
  birth: [N NOM SG (21)]
  birthdate: [N NOM SG (1)]
  birthday: [N NOM SG (12)]
  bisexual: [A ABS (1)]
  bit: [N NOM SG (55)]
  bite: [V INF SVO SV (8), N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  bites:
    bite: [V PRES SG3 VFIN SVO SV (3), N NOM PL (1)]
  biting:
    bite: [PCP1 SVO SV (8)]
    biting: [N NOM SG (1)]
  bitter: [A ABS (1)]
  biz: [N NOM SG (4)]
  black: [A ABS (24), N NOM SG (1)]
  blackened:
    blacken: [PCP2 SVO SV (1)]
  blackline: [V INF SVO SV (1)]
  blacklined:
    blackline: [PCP2 SVO SV (3)]
  blackmail: [N NOM SG (2)]
  blackouts:
    blackout: [N NOM PL (1)]
  blacksmithing: [N NOM SG (1)]
  blackworms:
    blackworm: [N NOM PL (2)]
  bladder: [N NOM SG (4)]
  blade: [N NOM SG (1)]
  blades:
    blade: [N NOM PL (1)]
  blak: [A ABS (1)]
  blame: [N NOM SG (2), V PRES -SG3 VFIN SVO (2), V IMP VFIN SVO (1)]
  blames:
    blame: [V PRES SG3 VFIN SVO (2)]
  blaming:
    blame: [PCP1 SVO (2)]
  blanco:
    Blanco: [N NOM SG PROPER (2)]
  bland: [A ABS (4)]
  blank: [A ABS (3)]
  blanket: [N NOM SG (8)]
  blasted:
    blast: [PCP2 SVO SV (1)]
  blatantly: [ADV (1)]
  bleak: [A ABS (1)]
  bleeding:
    bleed: [PCP1 SVO SV (3)]
  blend: [N NOM SG (1), V INF SVO SV (1)]
  blended:
    blend: [V PAST VFIN SVO SV (3)]
  blender: [N NOM SG (1)]
  blending:
    blend: [PCP1 SVO SV (1)]
  bless: [V INF SVO (3), V PRES -SG3 VFIN SVO (1)]
  blessed:
    bless: [PCP2 SVO (1)]
  blessings:
    blessing: [N NOM PL (3)]
  blew:
    blow: [V PAST VFIN SVO SV (3)]
  blind: [A ABS (8)]
  blindfolds:
    blindfold: [N NOM PL (1)]
  blindly: [ADV (1)]
  blindness: [N NOM SG (1)]
  blinked:
    blink: [V PAST VFIN SVO SV (1)]
  block: [N NOM SG (4), V PRES -SG3 VFIN SVO SV (1)]
  blocked:
    block: [PCP2 SVO SV (1)]
  blocks:
    block: [N NOM PL (9)]
  blog: [N NOM SG (8)]
  blogger: [N NOM SG PROPER (1)]
  blogging:
    blog: [PCP1 SVO SV (1)]
  blogosphere: [N NOM SG (1)]
  bloke: [N NOM SG (1)]
  blonde: [A ABS (1)]
  blood: [N NOM SG (19)]
  blooded:
    blood: [PCP2 SVO (1)]
    blooded: [A ABS (1)]
  bloodworms:
    bloodworm: [N NOM PL (1)]
  bloody: [A ABS (6)]
  bloodying:
    bloody: [PCP1 SVO (1)]
  blooming:
    bloom: [PCP1 SV (1)]
  blossoming: [N NOM SG (1)]
  blow: [V INF SVO SV (4), N NOM SG (2), V PRES -SG3 VFIN SVO SV (2)]
  blowdry: [N NOM SG (1)]
  blower: [N NOM SG (2)]
  blowing:
    blow: [PCP1 SVO SV (1)]
    blowing: [A ABS (1), N NOM SG (1)]
  blown:
    blow: [PCP2 SVO SV (5)]
  blowout: [N NOM SG (1)]
  blows:
    blow: [V PRES SG3 VFIN SVO SV (4), N NOM PL (1)]
  blue: [A ABS (8), N NOM SG (1)]
  bluff: [N NOM SG (2)]
  blunder: [N NOM SG (1)]
  bluntly: [ADV (1)]
  blur: [V INF SVO SV (1)]
  blurred:
    blur: [PCP2 SVO SV (2)]
  blurring:
    blur: [PCP1 SVO SV (1)]
  blush: [V INF SV (1)]
  bmc...@patriot.net: [N NOM SG PROPER (2)]
  bmil: [N NOM SG PROPER (1)]
  bn:
    billion: [NUM CARD (3)]
  board: [N NOM SG (20), V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (1)]
  boarder: [N NOM SG (1)]
  boarders:
    boarder: [N NOM PL (1)]
  boarding:
    boarding: [N NOM SG (4)]
    board: [PCP1 SVO SV (1)]
  boards:
    board: [N NOM PL (2)]
  boast: [V INF SVO SV (1)]
  boasting:
    boast: [PCP1 SVO SV (1)]
  boasts:
    boast: [V PRES SG3 VFIN SVO SV (2), N NOM PL (1)]
  boat: [N NOM SG (5), N NOM SG PROPER (3)]
  boats:
    boat: [N NOM PL (1)]
  bob: [N NOM SG PROPER (1)]
  bobber: [N NOM SG (1)]
  bodice: [N NOM SG (1)]
  bodies:
    body: [N NOM PL (7)]
  body: [N NOM SG (24)]
  bodyguards:
    bodyguard: [N NOM PL (1)]
  bodytalk: [N NOM SG (1)]
  bodyworker: [N NOM SG (1)]
  boggles:
    boggle: [V PRES SG3 VFIN SVO SV (1)]
  bogus: [A ABS (1)]
  boiled:
    boil: [PCP2 SVO SV (3)]
  boisterous: [A ABS (1)]
  bold: [A ABS (1)]
  bolder:
    bold: [A CMP (1)]
  bomb: [N NOM SG (1), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  bombast: [N NOM SG (2)]
  bomber: [N NOM SG (2)]
  bombers:
    bomber: [N NOM PL (2)]
  bombing: [N NOM SG (6)]
  bombings:
    bombing: [N NOM PL (7)]
  bombs:
    bomb: [N NOM PL (12)]
  bond: [N NOM SG (3)]
  bondad:
    Bondad: [N NOM SG PROPER (5)]
  bonded:
    bond: [PCP2 SVO SV (1)]
  bonus: [N NOM SG (3)]
  boob: [N NOM SG (1)]
  book: [N NOM SG (22), V INF SVO SV (6), V PRES -SG3 VFIN SVO SV (2), V IMP VFIN SVO SV (1)]
  booked:
    book: [PCP2 SVO SV (10), V PAST VFIN SVO SV (3)]
  booking:
    book: [PCP1 SVO SV (2)]
    booking: [N NOM SG (2)]
  books:
    book: [N NOM PL (6)]
  booming:
    boom: [PCP1 SVO SV (1)]
  boost: [N NOM SG (1)]
  boosted:
    boost: [PCP2 SVO (1)]
  booster: [N NOM SG (1)]
  boot: [V INF SVO (2), N NOM SG (1)]
  booth: [N NOM SG (1)]
  boots:
    boot: [N NOM PL (4)]
  border: [N NOM SG (13)]
  borders:
    border: [N NOM PL (5)]
  bore:
    bear: [V PAST VFIN SVO SV (1)]
    bore: [N NOM SG (1)]
  bored: [A ABS (2)]
  borenste@haas.berkeley.edu: [N NOM SG PROPER (1)]
  boring: [A ABS (2)]
  born:
    bear: [PCP2 SVO SV (23)]
  borritos:
    burrito: [N NOM PL (1)]
  borrow: [V INF SVO (1)]
  boss: [N NOM SG (4)]
  both: [CC (51), DET QUANT (43), ADV (11), DET PRE QUANT (4)]
  bother: [V INF SVO SV (7)]
  bothered:
    bother: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  bottle: [N NOM SG (3)]
  bottles:
    bottle: [N NOM PL (2)]
  bottom: [N NOM SG (11), A ABS (2)]
  bought:
    buy: [V PAST VFIN SVOO SVO SV (12), PCP2 SVOO SVO SV (3)]
  bouild:
    build: [V INF SVO SV (1)]
  boulevard: [N NOM SG (2)]
  bounce: [N NOM SG (1)]
  bounces:
    bounce: [V PRES SG3 VFIN SVO SV (1)]
  bouncy: [A ABS (1)]
  bound: [A ABS (2)]
  bounds:
    bound: [N NOM PL (1)]
  bout: [N NOM SG (1)]
  boutique: [N NOM SG (1)]
  boutiques:
    boutique: [N NOM PL (1)]
  bowel: [N NOM SG (1)]
  bowl: [N NOM SG (8)]
  bowls:
    bowl: [N NOM PL (1)]
  box: [N NOM SG (16)]
  boxer: [N NOM SG (1)]
  boxes:
    box: [N NOM PL (3)]
  boy: [N NOM SG (6)]
  boycott: [N NOM SG (1)]
  boyfriend: [N NOM SG (5)]
  boys:
    boy: [N NOM PL (5)]
  bozos:
    bozo: [N NOM PL (1)]
  bpd: [N NOM SG (2)]
  braced:
    brace: [V PAST VFIN SVO SV (1)]
  brack: [N NOM SG (2)]
  bradley: [N NOM SG PROPER (1)]
  bragging:
    brag: [PCP1 SVO SV (1)]
  brain: [N NOM SG (5)]
  brainer: [N NOM SG (1)]
  braining:
    brain: [PCP1 SVO (1)]
  brainstorm: [V INF SV (1)]
  brainwash: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  brainwashed:
    brainwash: [PCP2 SVO (1)]
  brainwashing: [N NOM SG (1)]
  brakes:
    brake: [N NOM PL (2)]
  branch: [N NOM SG (3)]
  branches:
    branch: [N NOM PL (4)]
  brand: [N NOM SG (3), ADV (2)]
  bras: [N NOM SG (1)]
  brase: [N NOM SG (1)]
  brass: [N NOM SG (8)]
  brats:
    brat: [N NOM PL (1)]
  brave: [A ABS (2)]
  bravely: [ADV (2)]
  bravery: [N NOM SG (3)]
  brazen: [A ABS (1)]
  breached:
    breach: [PCP2 SVO (1)]
  bread: [N NOM SG (5)]
  break: [V INF SVO SV (5), N NOM SG (4)]
  breakaway: [N NOM SG (1)]
  breakdown: [N NOM SG (1)]
  breakfast: [N NOM SG (7)]
  breakfasts:
    breakfast: [N NOM PL (2)]
  breaking:
    break: [PCP1 SVO SV (2)]
    breaking: [N NOM SG (2)]
  breaks:
    break: [N NOM PL (4), V PRES SG3 VFIN SVO SV (3)]
  breast: [N NOM SG (3)]
  breath: [N NOM SG (4)]
  breathe: [V INF SVO SV (3), V IMP VFIN SVO SV (2)]
  breathing:
    breathe: [PCP1 SVO SV (1)]
    breathing: [N NOM SG (1)]
  bred:
    breed: [PCP2 SVO SV (1)]
  bredders:
    breeder: [N NOM PL (1)]
  breed: [N NOM SG (3), V INF SVO SV (2)]
  breeder: [N NOM SG (2)]
  breeding:
    breed: [PCP1 SVO SV (3)]
    breeding: [N NOM SG (3)]
  breeeding:
    breeding: [N NOM SG (1)]
  breeze: [N NOM SG (2)]
  brewery: [N NOM SG (1)]
  breyer: [N NOM SG (2)]
  breyers:
    breyer: [N NOM PL (1)]
  brianp@aiglincoln.com: [N NOM SG PROPER (1)]
  brick: [N NOM SG (1)]
  bridal: [A ABS (2)]
  brides:
    bride: [N NOM PL (1)]
  bridge: [N NOM SG (2)]
  bridges:
    bridge: [N NOM PL (1)]
  brief: [A ABS (3), N NOM SG (2), V INF SVO (2)]
  briefed:
    brief: [PCP2 SVO (1)]
  briefing: [N NOM SG (1)]
  briefly: [ADV (1)]
  brigade: [N NOM SG (1)]
  brigades:
    brigade: [N NOM PL (2)]
  bright: [A ABS (4)]
  brightness: [N NOM SG (1)]
  brimming:
    brim: [PCP1 SVO SV (1)]
  bring: [V INF SVOO SVO SV (28), V IMP VFIN SVOO SVO SV (3)]
  bringing:
    bring: [PCP1 SVOO SVO SV (7)]
  brings:
    bring: [V PRES SG3 VFIN SVOO SVO SV (4)]
  brink: [N NOM SG (1)]
  brinkmanship: [N NOM SG (1)]
  bro: [N NOM SG (1)]
  broached:
    broach: [V PAST VFIN SVO (1)]
  broad: [N NOM SG PROPER (4), A ABS (2)]
  broadband: [N NOM SG (1)]
  broadcast: [PCP2 SVO (1)]
  broader:
    broad: [A CMP (1)]
  broccoli: [N NOM SG (1)]
  brochure: [N NOM SG (1)]
  broke:
    break: [V PAST VFIN SVO SV (8)]
    broke: [A ABS (1)]
  broken:
    break: [PCP2 SVO SV (5)]
    broken: [A ABS (4)]
  broker: [N NOM SG (3)]
  brokerage: [N NOM SG (1)]
  brokered:
    broker: [V PAST VFIN SVO SV (1)]
  bronze: [N NOM SG (6)]
  brothel: [N NOM SG (1)]
  brother: [N NOM SG (7)]
  brothers:
    brother: [N NOM PL (1)]
  brought:
    bring: [V PAST VFIN SVOO SVO SV (19), PCP2 SVOO SVO SV (6)]
  brown: [A ABS (3), N NOM SG (1)]
  browse: [V INF SVO SV (1)]
  browser: [N NOM SG (1)]
  bruised:
    bruise: [V PAST VFIN SVO (1)]
  bruises:
    bruise: [N NOM PL (1)]
  brumation: [N NOM SG (1)]
  brunch: [N NOM SG (2)]
  brunt: [N NOM SG (1)]
  brutal: [A ABS (1)]
  bryer: [N NOM SG (1)]
  bs: [N NOM SG (1)]
  bta: [N NOM SG PROPER (1)]
  btw: [ADV (3)]
  bubble: [N NOM SG (1)]
  buck: [N NOM SG (2)]
  bucket: [N NOM SG (1)]
  bucks:
    buck: [N NOM PL (4)]
  buddies:
    buddy: [N NOM PL (1)]
  buddy: [N NOM SG (1), V INF SVO SV (1)]
  budge: [V INF SV (2)]
  budget: [N NOM SG (22)]
  budgeted:
    budget: [PCP2 SV (1)]
  budgets:
    budget: [N NOM PL (2)]
  budgie: [N NOM SG (3)]
  budgies:
    budgie: [N NOM PL (2)]
  bug: [N NOM SG (2)]
  bugless: [A ABS PROPER (1)]
  bugs:
    bug: [N NOM PL (4)]
  build: [V INF SVOO SVO SV (11), N NOM SG (1), V IMP VFIN SVOO SVO SV (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  building:
    building: [N NOM SG (15)]
    build: [PCP1 SVOO SVO SV (3)]
  buildings:
    building: [N NOM PL (1)]
  builds:
    build: [V PRES SG3 VFIN SVOO SVO SV (1)]
  buildup: [N NOM SG (2)]
  built:
    build: [PCP2 SVOO SVO SV (5), V PAST VFIN SVOO SVO SV (2)]
  bulb: [N NOM SG (7)]
  bulbs:
    bulb: [N NOM PL (4)]
  bull: [N NOM SG (2)]
  bullet: [N NOM SG (1)]
  bulletin: [N NOM SG (2)]
  bullfights:
    bullfight: [N NOM PL (1)]
  bullseye: [N NOM SG (1)]
  bullshit: [N NOM SG (1)]
  bumping:
    bump: [PCP1 SVO SV (1)]
  bun: [N NOM SG (1)]
  bunch: [N NOM SG (6)]
  bundle: [N NOM SG (1)]
  bundling:
    bundle: [PCP1 SVO SV (1)]
  bungling: [N NOM SG (1)]
  bunker: [V INF SVO (1)]
  burden: [N NOM SG (2)]
  burdensome: [A ABS (1)]
  bureau: [N NOM SG (1)]
  bureaucratically: [ADV (1)]
  burger: [N NOM SG (1)]
  burgers:
    burger: [N NOM PL (2)]
  burglar: [N NOM SG (1)]
  burglars:
    burglar: [N NOM PL (1)]
  burial: [N NOM SG (1)]
  buring:
    burn: [PCP1 SVO SV (1)]
  burn: [V INF SVO SV (3)]
  burner: [N NOM SG (2)]
  burning:
    burn: [PCP1 SVO SV (3)]
  burns:
    burn: [N NOM PL (1)]
  burnt: [A ABS (1)]
  burrow: [V INF SV (1)]
  burrowed:
    burrow: [PCP2 SV (1)]
  burrowing:
    burrow: [PCP1 SV (1)]
  burrows:
    burrow: [V PRES SG3 VFIN SV (1)]
  burst: [N NOM SG (3), V PAST VFIN SVO SV (1)]
  bus: [N NOM SG (24)]
  buses:
    bus: [N NOM PL (6)]
  bush:
    Bush: [N NOM SG PROPER (1)]
  bushes:
    bush: [N NOM PL (1)]
  busier:
    busy: [A CMP (1)]
  business: [N NOM SG (92)]
  businesses:
    business: [N NOM PL (7)]
  bust: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  busted:
    bust: [PCP2 SVO SV (1)]
  buster: [N NOM SG (1)]
  bustle: [N NOM SG (1)]
  bustling: [A ABS (1)]
  busy: [A ABS (14)]
  busybodies:
    busybody: [N NOM PL (2)]
  but: [CC (710), PREP (11)]
  butcher: [V INF SVO (1)]
  butt: [N NOM SG (3)]
  butter: [N NOM SG (1)]
  buttered:
    butter: [PCP2 SVO (1)]
  butterflies:
    butterfly: [N NOM PL (1)]
  butterfly: [N NOM SG (3)]
  button: [N NOM SG (5)]
  buttons:
    button: [N NOM PL (1)]
  buy: [V INF SVOO SVO SV (30), V IMP VFIN SVOO SVO SV (7), V PRES -SG3 VFIN SVOO SVO SV (7), N NOM SG (1)]
  buyers:
    buyer: [N NOM PL (2)]
  buying:
    buy: [PCP1 SVOO SVO SV (16)]
    buying: [N NOM SG (2)]
  buys:
    busy: [A ABS (1)]
  buzzing: [N NOM SG (1)]
  by: [PREP (568), PREP CLAUSAL (60), ADV (6), PTCL (1)]
  bypass: [V INF SVO (1)]
  bypassing:
    bypass: [PCP1 SVO (1)]
  c: [N NOM SG (5), NUM ITEM (1)]
  c'm:
    come: [V INF SVO SV (1)]
  c.: [N NOM PL (1)]
  ca:
    can: [V AUXMOD VFIN AUX (75)]
  cab: [N NOM SG (1)]
  cabbage: [N NOM SG (1)]
  cabin: [N NOM SG (6)]
  cabinet: [N NOM SG (4)]
  cabinets:
    cabinet: [N NOM PL (1)]
  cabins:
    cabin: [N NOM PL (2)]
  cache: [N NOM SG (1)]
  caches:
    cache: [N NOM PL (1)]
  cactus: [N NOM SG (1)]
  cafe: [N NOM SG (3)]
  cafes:
    cafe: [N NOM PL (4)]
  cafeteria: [N NOM SG (2)]
  cage: [N NOM SG (35)]
  caged:
    cage: [PCP2 SVO (1)]
  cages:
    cage: [N NOM PL (9)]
  cake: [N NOM SG (10)]
  cakes:
    cake: [N NOM PL (2)]
  calcium: [N NOM SG (1)]
  calculated:
    calculate: [PCP2 SVO SV (2)]
  calculating:
    calculate: [PCP1 SVO SV (2)]
  calculation: [N NOM SG (1)]
  calendar: [N NOM SG (4), V IMP VFIN SVO (1)]
  calendars:
    calendar: [N NOM PL (2)]
  calender: [N NOM SG (2)]
  calf: [N NOM SG (2)]
  calico: [N NOM SG (1)]
  call: [N NOM SG (77), V INF SVOC/A SVOO SVO SV (57), V IMP VFIN SVOC/A SVOO SVO SV (17), V PRES -SG3 VFIN SVOC/A SVOO SVO SV (6)]
  called:
    call: [V PAST VFIN SVOC/A SVOO SVO SV (61), PCP2 SVOC/A SVOO SVO SV (47)]
  calling:
    call: [PCP1 SVOC/A SVOO SVO SV (14)]
    calling: [N NOM SG (1)]
  calls:
    call: [N NOM PL (10), V PRES SG3 VFIN SVOC/A SVOO SVO SV (5)]
  callum: [N NOM SG PROPER (1)]
  calm: [A ABS (5), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  calming: [A ABS (1)]
  calmness: [N NOM SG (1)]
  caloy: [N NOM SG PROPER (1)]
  came:
    come: [V PAST VFIN SVC/A SV (78)]
  camels:
    camel: [N NOM PL (1)]
  camera: [N NOM SG (12)]
  cameras:
    camera: [N NOM PL (1)]
  camp: [N NOM SG (2), V INF SVO SV (1)]
  campaign: [N NOM SG (33)]
  campaigning: [N NOM SG (2)]
  camper: [N NOM SG (2)]
  camping:
    camp: [PCP1 SVO SV (2)]
  camps:
    camp: [N NOM PL (1)]
  campsite: [N NOM SG (1)]
  campus: [N NOM SG (5)]
  can: [V AUXMOD VFIN AUX (622), N NOM SG (5)]
  canada:
    Canada: [N NOM SG PROPER (5)]
  canadian:
    Canadian: [A ABS (1)]
  canal: [N NOM SG (1)]
  canan:
    Canon: [N NOM SG PROPER (1)]
  canape's:
    canapé: [N NOM PL (1)]
  cancel: [V INF SVO (11)]
  canceling:
    cancel: [PCP1 SVO (2)]
  cancellations:
    cancellation: [N NOM PL (1)]
  cancelled:
    cancel: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  cancer: [N NOM SG (5)]
  cancers:
    cancer: [N NOM PL (1)]
  candidate: [N NOM SG (10)]
  candidates:
    candidate: [N NOM PL (4)]
  candies:
    candy: [N NOM PL (1)]
  candle: [N NOM SG (1)]
  canister: [N NOM SG (1)]
  canned:
    can: [PCP2 SVO SV (3)]
  cannibals:
    cannibal: [N NOM PL (1)]
  cannon: [N NOM SG (1)]
  canoeing:
    canoe: [PCP1 SVO SV (1)]
  canoes:
    canoe: [N NOM PL (1)]
  canon:
    Canon: [N NOM SG PROPER (2)]
  cans:
    can: [N NOM PL (1)]
  cantering:
    canter: [PCP1 SV (1)]
  cap: [N NOM SG (11)]
  capabilities:
    capability: [N NOM PL (4)]
  capability: [N NOM SG (8)]
  capable: [A ABS (9)]
  capacity: [N NOM SG (8)]
  capelin: [N NOM SG (1)]
  caper: [N NOM SG (1)]
  capital: [N NOM SG (15), A ABS (4)]
  capitals:
    capital: [N NOM PL (1)]
  caps:
    cap: [N NOM PL (6), V PRES SG3 VFIN SVO (1)]
  capsules:
    capsule: [N NOM PL (2)]
  captain:
    Captain: [N NOM SG PROPER (2)]
    captain: [N NOM SG (1)]
  captive: [A ABS (1)]
  capture: [N NOM SG (2), V INF SVO (2)]
  captured:
    capture: [PCP2 SVO (5), V PAST VFIN SVO (1)]
  car: [N NOM SG (98)]
  carbon: [N NOM SG (7)]
  carcinoma: [N NOM SG (1)]
  card: [N NOM SG (15)]
  cardiac: [A ABS (1)]
  cards:
    card: [N NOM PL (8)]
  care: [N NOM SG (45), V INF SVO SV (15), V PRES -SG3 VFIN SVO SV (4)]
  cared:
    care: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  career: [N NOM SG (13)]
  career-wise: [ADV (1)]
  careers:
    career: [N NOM PL (1)]
  careful: [A ABS (3)]
  carefully: [ADV (7)]
  cares:
    care: [V PRES SG3 VFIN SVO SV (7)]
  cargo: [N NOM SG (4)]
  caring:
    - caring: [A ABS (4)]
    - care: [PCP1 SVO SV (2)]
    - caring: [N NOM SG (1)]
  carless: [A ABS (1)]
  carnival:
    Carnival: [N NOM SG PROPER (1)]
  carol.st.clair@enron.com: [N NOM SG PROPER (14)]
  carolina:
    Carolina: [N NOM SG PROPER (1)]
  carotid: [N NOM SG (1)]
  carpenter: [N NOM SG (1)]
  carpet: [N NOM SG (1)]
  carribean:
    Carribean: [A ABS (1)]
  carried:
    carry: [V PAST VFIN SVO SV (5), PCP2 SVO SV (2)]
  carrier: [N NOM SG (2)]
  carriers:
    carrier: [N NOM PL (2)]
  carries:
    carry: [V PRES SG3 VFIN SVO SV (1)]
  carrot: [N NOM SG (1)]
  carrots:
    carrot: [N NOM PL (1)]
  carry: [V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (4)]
  carrying:
    carry: [PCP1 SVO SV (8)]
  cars:
    car: [N NOM PL (8)]
  carton: [N NOM SG (1)]
  cartoon: [N NOM SG (2)]
  cartoons:
    cartoon: [N NOM PL (2)]
  cascade: [N NOM SG (1)]
  cascades:
    cascade: [N NOM PL (1)]
  case: [N NOM SG (54), V INF SVO (1)]
  cases:
    case: [N NOM PL (12)]
  cash: [N NOM SG (17)]
  cashier: [N NOM SG (1)]
  cashout: [N NOM SG (3)]
  casing:
    case: [PCP1 SVO (1)]
  casinos:
    casino: [N NOM PL (1)]
  cast: [N NOM SG (4), PCP2 SVO SV (3), V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  casting: [N NOM SG (2)]
  castling: [N NOM SG (1)]
  casual: [A ABS (1)]
  casualties:
    casualty: [N NOM PL (4)]
  casualty: [N NOM SG (1)]
  cat: [N NOM SG (42)]
  catagory:
    category: [N NOM SG (1)]
  catalogue: [N NOM SG (1)]
  catalytic: [A ABS (1)]
  catapult: [V INF SVO SV (1)]
  catastrophe: [N NOM SG (1)]
  catastrophic: [A ABS (2)]
  catch: [V INF SVO SV (6), N NOM SG (1), V PRES -SG3 VFIN SVO SV (1)]
  categorically: [ADV (2)]
  categories:
    category: [N NOM PL (2)]
  category: [N NOM SG (7)]
  cater: [N NOM SG (1), V INF SVO SV (1)]
  catering: [N NOM SG (1)]
  catfish: [N NOM SG (1)]
  cats:
    cat: [N NOM PL (28)]
  cattle: [N NOM PL (2)]
  caucasian:
    Caucasian: [A ABS (2)]
  caucasians:
    Caucasian: [N NOM PL (1), N NOM PL PROPER (1)]
  caught:
    catch: [PCP2 SVO SV (5), V PAST VFIN SVO SV (4)]
  cauldron: [N NOM SG (1)]
  cauliflower: [N NOM SG (1)]
  causal: [A ABS (1)]
  cause:
    because: [CS (7)]
    cause: [N NOM SG (7), V INF SVO (7), V PRES -SG3 VFIN SVO (1)]
  caused:
    cause: [V PAST VFIN SVO (7), PCP2 SVO (6)]
  causes:
    cause: [N NOM PL (1)]
  causing:
    cause: [PCP1 SVO (5)]
  cautioned:
    caution: [V PAST VFIN SVO (1)]
  cautious: [A ABS (2)]
  cave: [N NOM SG (2)]
  cavies:
    cavy: [N NOM PL (1)]
  cc: [N NOM SG (4), V INF SVO SV (1)]
  cd: [N NOM SG PROPER (1)]
  cdg:
    CDG: [N NOM SG PROPER (1)]
  cease: [V INF SVO SV (2)]
  ceasefire: [N NOM SG (1)]
  ceases:
    cease: [V PRES SG3 VFIN SVO SV (1)]
  cehf:
    chef: [N NOM SG (1)]
  ceiling: [N NOM SG (4)]
  celebration: [N NOM SG (1)]
  celebrity: [N NOM SG (1)]
  celery: [N NOM SG (1)]
  cell: [N NOM SG (3)]
  cellfone: [N NOM SG (1)]
  cellphones:
    cellphone: [N NOM PL (1)]
  cells:
    cell: [N NOM PL (5)]
  cellular: [A ABS (1)]
  cement: [N NOM SG (1)]
  cemented:
    cement: [V PAST VFIN SVO (1)]
  censor: [V INF SVO (3)]
  censored:
    censor: [PCP2 SVO (2)]
  cent: [N NOM SG (10)]
  center: [N NOM SG (9)]
  centers:
    center: [N NOM PL (1)]
  centimetre: [N NOM SG (2)]
  central: [A ABS (8)]
  centralize: [V INF SVO SV (2)]
  centrally: [ADV (1)]
  centre: [N NOM SG (5)]
  centres:
    centre: [N NOM PL (2)]
  cents:
    cent: [N NOM PL (1)]
  centuries:
    century: [N NOM PL (2)]
  century: [N NOM SG (11)]
  ceramic: [A ABS (1)]
  cere: [N NOM SG (1)]
  cereal: [N NOM SG (1)]
  certain: [A ABS (30)]
  certainly: [ADV (22)]
  certainty: [N NOM SG (1)]
  certificate: [N NOM SG (13)]
  certificates:
    certificate: [N NOM PL (1)]
  certification: [N NOM SG (1)]
  certified: [A ABS (2)]
  cge:
    cage: [N NOM SG (1)]
  chain: [N NOM SG (6)]
  chains:
    chain: [N NOM PL (2)]
  chair: [N NOM SG (14)]
  chairman: [N NOM SG (4)]
  chairpersons:
    chairperson: [N NOM PL (1)]
  chairs:
    chair: [N NOM PL (3), V PRES SG3 VFIN SVO SV (1)]
  chalked:
    chalk: [V PAST VFIN SVO (1)]
  challenge: [N NOM SG (2)]
  challenged:
    challenge: [PCP2 SVO SV (1)]
  challenges:
    challenge: [N NOM PL (8)]
  challenging:
    challenging: [A ABS (4)]
    challenge: [PCP1 SVO SV (3)]
  chambermaid: [N NOM SG (1)]
  chambers:
    chamber: [N NOM PL (1)]
  chance: [N NOM SG (26)]
  chances:
    chance: [N NOM PL (6)]
  chandelier: [N NOM SG (1)]
  change: [N NOM SG (49), V INF SVO SV (36), V IMP VFIN SVO SV (4)]
  changeable: [A ABS (1)]
  changed:
    change: [PCP2 SVO SV (13), V PAST VFIN SVO SV (8)]
  changes:
    change: [N NOM PL (35), V PRES SG3 VFIN SVO SV (1)]
  changing:
    change: [PCP1 SVO SV (11)]
    changing: [N NOM SG (4)]
  channel: [N NOM SG (2)]
  channeled:
    channel: [PCP2 SVO (1)]
  channels:
    channel: [N NOM PL (2)]
  chant: [V PRES -SG3 VFIN SVO SV (1)]
  chants:
    chant: [N NOM PL (1)]
  chaos: [N NOM SG (4)]
  chapel: [N NOM SG (2)]
  chaps:
    chap: [N NOM PL (1)]
  chapter: [N NOM SG (4)]
  character: [N NOM SG (2)]
  characterize: [V INF SVO (1)]
  characterized:
    characterize: [PCP2 SVO (2)]
  characters:
    character: [N NOM PL (3)]
  charcoal: [N NOM SG (5)]
  charge: [V INF SVOO SVO SV (17), N NOM SG (16), V PRES -SG3 VFIN SVOO SVO SV (5), V IMP VFIN SVOO SVO SV (1)]
  charged:
    charge: [PCP2 SVOO SVO SV (10), V PAST VFIN SVOO SVO SV (6)]
  charges:
    charge: [N NOM PL (6), V PRES SG3 VFIN SVOO SVO SV (4)]
  charging:
    charge: [PCP1 SVOO SVO SV (1)]
  charitable: [A ABS (1)]
  charity: [N NOM SG (3)]
  charm: [N NOM SG (2)]
  charming:
    Charming: [N NOM SG PROPER (1)]
  chart: [N NOM SG (1)]
  chartering:
    charter: [PCP1 SVO (1)]
  chase: [N NOM SG (3)]
  chased:
    chase: [PCP2 SVO (1)]
  chases:
    chase: [V PRES SG3 VFIN SVO (1)]
  chasing:
    chase: [PCP1 SVO (2)]
  chasms:
    chasm: [N NOM PL (1)]
  chat: [V IMP VFIN SV (1)]
  chats:
    chat: [N NOM PL (1)]
  chatting:
    chat: [PCP1 SV (3)]
  chauvinisms:
    chauvinism: [N NOM PL (1)]
  cheap: [A ABS (19)]
  cheaper:
    cheap: [A CMP (6)]
  cheapest:
    cheap: [A SUP (9)]
  cheaply: [ADV (2)]
  cheated:
    cheat: [PCP2 SVO SV (1)]
  check: [V INF SVO SV (26), V IMP VFIN SVO SV (19), N NOM SG (8)]
  checked:
    check: [PCP2 SVO SV (7), V PAST VFIN SVO SV (6)]
  checkerspot: [N NOM SG (3)]
  checking:
    check: [PCP1 SVO SV (11)]
  checkout: [N NOM SG (2)]
  checks:
    check: [N NOM PL (4), V PRES SG3 VFIN SVO SV (1)]
  cheek: [N NOM SG (6)]
  cheeks:
    cheek: [N NOM PL (1)]
  cheers:
    cheer: [N NOM PL (1)]
  cheese: [N NOM SG (10)]
  chef: [N NOM SG (6), V IMP VFIN SVO SV (1)]
  chefs:
    chef: [N NOM PL (3)]
  chemical: [A ABS (9), N NOM SG (1)]
  chemically: [ADV (1)]
  chemicals:
    chemical: [N NOM PL (1)]
  chemistries:
    chemistry: [N NOM PL (1)]
  cheque: [N NOM SG (1)]
  cheques:
    cheque: [N NOM PL (2)]
  cherished:
    cherish: [PCP2 SVO (1)]
  chess: [N NOM SG (13)]
  chest: [N NOM SG (5)]
  chew: [V INF SVO SV (2), N NOM SG (1)]
  chewed:
    chew: [PCP2 SVO SV (1)]
  chewy: [A ABS (1)]
  chi: [N NOM SG PROPER (1)]
  chicken: [N NOM SG (15)]
  chickens:
    chicken: [N NOM PL (10)]
  chicks:
    chick: [N NOM PL (2)]
  chief: [N NOM SG (5), A ABS (4)]
  chiefs:
    chief: [N NOM PL (2)]
    Chief: [N NOM PL PROPER (1)]
  child: [N NOM SG (18)]
  childbirth: [N NOM SG (2)]
  childcare: [N NOM SG (1)]
  childhood: [N NOM SG (2)]
  childish: [A ABS (1)]
  children:
    child: [N NOM PL (46)]
  chili: [N NOM SG (2)]
  chill: [A ABS (1)]
  chilling:
    chill: [PCP1 SVO SV (1)]
  chimichangas:
    chimichanga: [N NOM PL (1)]
  chinatown: [N NOM SG PROPER (2)]
  chinese:
    Chinese: [A ABS (1), N NOM SG PROPER (1)]
  chineze:
    Chinese: [A ABS (1)]
  chips:
    chip: [N NOM PL (1)]
  chiro: [N NOM SG (5)]
  chiropractric:
    chiropractic: [N NOM SG (1)]
  chiros:
    chiro: [N NOM PL (1)]
  chirping:
    chirp: [PCP1 SV (1)]
  chloride: [N NOM SG (1)]
  chlorination: [N NOM SG (2)]
  chlorine: [N NOM SG (1)]
  chnages:
    change: [N NOM PL (2)]
  chocolate: [N NOM SG (4)]
  choice: [N NOM SG (19), A ABS (1)]
  choices:
    choice: [N NOM PL (4)]
  choir: [N NOM SG (1)]
  choose: [V INF SVO SV (10), V PRES -SG3 VFIN SVO SV (5), V IMP VFIN SVO SV (1)]
  chooses:
    choose: [V PRES SG3 VFIN SVO SV (1)]
  choosing:
    choose: [PCP1 SVO SV (3)]
  choppy: [A ABS (2)]
  choramine: [N NOM SG (1)]
  chords:
    chord: [N NOM PL (1)]
  chores:
    chore: [N NOM PL (2)]
  chorion: [N NOM SG (1)]
  chose:
    choose: [V PAST VFIN SVO SV (6)]
  chosen:
    choose: [PCP2 SVO SV (3)]
  chrisssake:
    chrissake: [N NOM SG (1)]
  christchurch: [N NOM SG PROPER (1)]
  christened:
    christen: [PCP2 SVOO SVO (1)]
  christian:
    Christian: [N NOM SG PROPER (1)]
    christian: [A ABS (1)]
  christmas:
    Christmas: [N NOM SG PROPER (6)]
  chromatograph: [N NOM SG (2)]
  chrome: [N NOM SG (1)]
  chunk: [N NOM SG (1)]
  church: [N NOM SG (11)]
  churchy: [A ABS (1)]
  cichlid: [N NOM SG (1)]
  cigarette: [N NOM SG (2)]
  cinema: [N NOM SG (3)]
  circa: [PREP (1)]
  circle: [N NOM SG (20), V INF SVO SV (1)]
  circles:
    circle: [N NOM PL (12)]
  circling:
    circle: [PCP1 SVO SV (3)]
  circular: [A ABS (1)]
  circularisation: [N NOM SG (5)]
  circulate: [V INF SVO SV (4)]
  circulated:
    circulate: [PCP2 SVO SV (1)]
  circulating:
    circulate: [PCP1 SVO SV (1)]
  circulatory: [A ABS (1)]
  circumstances:
    circumstance: [N NOM PL (4)]
  cited:
    cite: [PCP2 SVOO SVO SV (1), V PAST VFIN SVOO SVO SV (1)]
  cites:
    cite: [V PRES SG3 VFIN SVOO SVO SV (1)]
  cities:
    city: [N NOM PL (14)]
  citing:
    cite: [PCP1 SVOO SVO SV (1)]
  citizen: [N NOM SG (2)]
  citizens:
    citizen: [N NOM PL (7)]
  citizenship: [N NOM SG (1)]
  city: [N NOM SG (22)]
  civet: [N NOM SG (4)]
  civic: [A ABS (1)]
  civil: [A ABS (15)]
  civilian: [A ABS (3)]
  civilians:
    civilian: [N NOM PL (4)]
  civilized: [A ABS (5)]
  ck: [V INF SVO SV (1)]
  claim: [N NOM SG (7), V PRES -SG3 VFIN SVO SV (6), V INF SVO SV (4)]
  claimed:
    claim: [V PAST VFIN SVO SV (9), PCP2 SVO SV (1)]
  claiming:
    claim: [PCP1 SVO SV (5)]
  claims:
    claim: [N NOM PL (8), V PRES SG3 VFIN SVO SV (3)]
  clamoring: [N NOM SG (1)]
  clamps:
    clamp: [N NOM PL (1)]
  clan: [N NOM SG (5)]
  clarification: [N NOM SG (1)]
  clarify: [V INF SVO (2)]
  clash: [V INF SV (1)]
  clashes:
    clash: [N NOM PL (1), V PRES SG3 VFIN SV (1)]
  class: [N NOM SG (15)]
  classes:
    class: [N NOM PL (4)]
  classic: [A ABS (1), N NOM SG (1)]
  classical: [A ABS (1)]
  classiest:
    classy: [A SUP (1)]
  classified:
    classified: [A ABS (1)]
    classify: [PCP2 SVO (1)]
  classmates:
    classmate: [N NOM PL (1)]
  clause: [N NOM SG (5)]
  clawing:
    claw: [PCP1 SVO SV (1)]
  claws:
    claw: [N NOM PL (2)]
  clay: [N NOM SG (4)]
  clean: [A ABS (35), V INF SVO SV (4), N NOM SG (2)]
  cleaned:
    clean: [PCP2 SVO SV (7), V PAST VFIN SVO SV (3)]
  cleaner:
    cleaner: [N NOM SG (3)]
    clean: [A CMP (1)]
  cleaners:
    cleaner: [N NOM PL (2)]
  cleanest:
    clean: [A SUP (1)]
  cleaning:
    clean: [PCP1 SVO SV (5)]
    cleaning: [N NOM SG (4)]
  clear: [A ABS (24), ADV (1), V INF SVO SV (1)]
  cleared:
    clear: [PCP2 SVO SV (1)]
  clearer:
    clear: [A CMP (3)]
  clearing:
    clear: [PCP1 SVO SV (1)]
  clearly: [ADV (19)]
  cleaser:
    cleaner: [N NOM SG (1)]
  clergy: [N NOM PL (2)]
  cleric: [N NOM SG (1)]
  clerics:
    cleric: [N NOM PL (3)]
  clerk: [N NOM SG (2)]
  cleverly: [ADV (1)]
  click: [V IMP VFIN SVO SV (10), V INF SVO SV (1)]
  clicked:
    click: [V PAST VFIN SVO SV (1)]
  clicker: [N NOM SG (1)]
  clicking:
    click: [PCP1 SVO SV (1)]
  client: [N NOM SG (11)]
  clientelage: [N NOM SG (1)]
  clients:
    client: [N NOM PL (4)]
  climate: [N NOM SG (14)]
  climb: [V INF SVO SV (5), V IMP VFIN SVO SV (1)]
  climber: [N NOM SG (2)]
  cling: [V INF SV (1)]
  clinic: [N NOM SG (3)]
  clip: [N NOM SG (1)]
  clips:
    clip: [N NOM PL (1)]
  cloak: [N NOM SG (1)]
  clock: [N NOM SG (3)]
  clockwork:
    Clockwork: [N NOM SG PROPER (1)]
  clog: [V INF SVO SV (1)]
  close: [A ABS (30), N NOM SG (5), V PRES -SG3 VFIN SVO SV (5), ADV (4), V INF SVO SV (3), V IMP VFIN SVO SV (1)]
  closed:
    close: [PCP2 SVO SV (4), V PAST VFIN SVO SV (4)]
    closed: [A ABS (2)]
  closely: [ADV (10)]
  closer:
    close: [A CMP (3), ADV CMP (2)]
  closing:
    close: [PCP1 SVO SV (3)]
    closing: [N NOM SG (3)]
  cloth: [N NOM SG (3)]
  clothes: [N NOM PL (6)]
  clothing: [N NOM SG (10)]
  cloud: [N NOM SG (1), V INF SVO SV (1)]
  club: [N NOM SG (5)]
  clubhouse: [N NOM SG (1)]
  clubs:
    club: [N NOM PL (1)]
  clue: [N NOM SG (2)]
  clues:
    clue: [N NOM PL (1)]
  clumps:
    clump: [N NOM PL (1)]
  cluster: [N NOM SG (1)]
  cm: [N NOM PL (3), N NOM SG (1)]
  co$t:
    cost: [V INF SVO SV (1)]
  co-operate: [V INF SVO SV (1)]
  co-ordination: [N NOM SG (1)]
  co-signing:
    co-sign: [PCP1 SVO SV (1)]
  co-workers:
    co-worker: [N NOM PL (4)]
  co.: [N NOM SG (1)]
  coach: [N NOM SG (1)]
  coal: [N NOM SG (3)]
  coalition: [N NOM SG (5)]
  coast: [N NOM SG (13)]
  coastal: [A ABS (1), N NOM SG (1)]
  coastline: [N NOM SG (1)]
  coat: [N NOM SG (2)]
  coating: [N NOM SG (1)]
  coats:
    coat: [N NOM PL (1)]
  cock: [V IMP VFIN SVO SV (1)]
  cockatiel: [N NOM SG (2)]
  cocked: [A ABS (1)]
  cocktail: [N NOM SG (2)]
  coconut: [N NOM SG (1)]
  cod: [N NOM SG (1), N NOM SG PROPER (1)]
  code: [N NOM SG (14)]
  codes:
    code: [N NOM PL (1)]
  coding: [N NOM SG (2)]
  coerce: [V INF SVO (1)]
  coffee: [N NOM SG (14)]
  coffins:
    coffin: [N NOM PL (1)]
  cognitively: [ADV (2)]
  cohesive: [A ABS (1)]
  coiled: [A ABS (1)]
  coin: [N NOM SG (1)]
  coincided:
    coincide: [V PAST VFIN SV (1)]
  coincidence: [N NOM SG (1)]
  coincidental: [A ABS (1)]
  coincides:
    coincide: [V PRES SG3 VFIN SV (1)]
  coined:
    coin: [PCP2 SVO (1)]
  col: [N NOM SG (1)]
  colada: [N NOM SG (1)]
  cold: [A ABS (15)]
  colder:
    cold: [A CMP (1)]
  collaborate: [V PRES -SG3 VFIN SV (2)]
  collaboration: [N NOM SG (1)]
  collage: [N NOM SG (2)]
  collages:
    collage: [N NOM PL (2)]
  collapse: [N NOM SG (2), V INF SVO SV (1)]
  collapsed:
    collapse: [PCP2 SVO SV (1)]
  collar: [N NOM SG (1)]
  collateral: [N NOM SG (3)]
  colleague: [N NOM SG (1)]
  colleagues:
    colleague: [N NOM PL (6)]
  collect: [V INF SVO (3)]
  collected:
    collect: [PCP2 SVO (5)]
  collecting:
    collect: [PCP1 SVO (1)]
  collection: [N NOM SG (6)]
  collections:
    collection: [N NOM PL (1)]
  collective: [A ABS (5)]
  collectively: [ADV (1)]
  college: [N NOM SG (13)]
  colleges:
    college: [N NOM PL (2)]
  collisions:
    collision: [N NOM PL (1)]
  collusion: [N NOM SG (1)]
  colonization: [N NOM SG (2)]
  colony: [N NOM SG (2)]
  color: [N NOM SG (12), N NOM SG PROPER (1)]
  colored:
    color: [PCP2 SVO SV (1)]
  colorful: [A ABS (2)]
  colors:
    color: [N NOM PL (8)]
  coloured: [A ABS (1)]
  colourful: [A ABS (1)]
  colours:
    colour: [N NOM PL (1)]
  column: [N NOM SG (1)]
  columnist: [N NOM SG (1)]
  columns:
    column: [N NOM PL (1)]
  com: [N NOM SG (1)]
  comb: [N NOM SG (2)]
  combat: [N NOM SG (4), V INF SVO SV (1)]
  combatants:
    combatant: [N NOM PL (1)]
  combative: [A ABS (1)]
  combed:
    comb: [PCP2 SVO (1)]
  combination: [N NOM SG (1)]
  combine: [V INF SVO SV (1)]
  combined:
    combine: [PCP2 SVO SV (3)]
  combines:
    combine: [V PRES SG3 VFIN SVO SV (1)]
  combo: [N NOM SG (2)]
  combs:
    comb: [N NOM PL (1)]
  come: [V INF SVC/A SV (73), V PRES -SG3 VFIN SVC/A SV (13), PCP2 SVC/A SV (10), V IMP VFIN SVC/A SV (7)]
  comedian: [N NOM SG (1)]
  comedians:
    comedian: [N NOM PL (2)]
  comedy: [N NOM SG (1)]
  comers:
    comer: [N NOM PL (1)]
  comes:
    come: [V PRES SG3 VFIN SVC/A SV (32)]
  comfort: [N NOM SG (2)]
  comfortable: [A ABS (24)]
  comfortably: [ADV (3)]
  comforting: [A ABS (2)]
  comforts:
    comfort: [N NOM PL (1)]
  comfty:
    comfy: [A ABS (1)]
  comfy: [A ABS (1)]
  comfyy:
    comfy: [A ABS (1)]
  comic: [A ABS (1)]
  coming:
    come: [PCP1 SVC/A SV (39)]
  comma: [N NOM SG (1)]
  command: [N NOM SG (6), V INF SVO (1)]
  commanded:
    command: [V PAST VFIN SVO (1)]
  commander: [N NOM SG (4)]
  commanders:
    commander: [N NOM PL (3)]
  commands:
    command: [N NOM PL (2)]
  commence: [V INF SVO SV (1)]
  commenced:
    commence: [V PAST VFIN SVO SV (1)]
  comment: [N NOM SG (11), V INF SVO SV (2), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  commentary: [N NOM SG (1)]
  commentators:
    commentator: [N NOM PL (1)]
  commented:
    comment: [PCP2 SVO SV (1)]
  comments:
    comment: [N NOM PL (45)]
  commercial: [A ABS (8), N NOM SG (2)]
  commission: [N NOM SG (5)]
  commissioned:
    commission: [PCP2 SVO (1)]
  commissioners:
    commissioner: [N NOM PL (2)]
  commit: [V INF SVOO SVO (4), V PRES -SG3 VFIN SVOO SVO (1)]
  commitee: [N NOM SG (1)]
  commitment: [N NOM SG (4)]
  commitments:
    commitment: [N NOM PL (6)]
  committed:
    committed: [A ABS (2)]
    commit: [V PAST VFIN SVOO SVO (1)]
  committee: [N NOM SG (11)]
  committing:
    commit: [PCP1 SVOO SVO (1)]
  committment: [N NOM SG (1)]
  committments:
    committment: [N NOM PL (1)]
  commodity: [N NOM SG (3)]
  common: [A ABS (18)]
  commonsense: [A ABS (1)]
  communicate: [V INF SVO SV (3)]
  communicated:
    communicate: [V PAST VFIN SVO SV (2)]
  communicating:
    communicate: [PCP1 SVO SV (1)]
  communication: [N NOM SG (9)]
  communications:
    communication: [N NOM PL (3)]
  communicative: [A ABS (2)]
  communicator: [N NOM SG (1)]
  communist: [A ABS (1)]
  communistic: [A ABS (1)]
  communities:
    community: [N NOM PL (8)]
  community: [N NOM SG (12)]
  comp.mail.maps: [N NOM SG (1)]
  comp.sources.d: [N NOM SG (1)]
  comp.sources.unix: [N NOM SG (4)]
  compact: [A ABS (1)]
  companie$:
    company: [N NOM SG (1)]
  companies:
    company: [N NOM PL (16)]
  companion: [N NOM SG (1)]
  company: [N NOM SG (75)]
  company's:
    company: [N NOM PL (1)]
  comparable: [A ABS (1)]
  compare: [V IMP VFIN SVO SV (2), V INF SVO SV (1)]
  compared:
    compare: [PCP2 SVO SV (7), V PAST VFIN SVO SV (2)]
  compares:
    compare: [V PRES SG3 VFIN SVO SV (1)]
  comparing:
    compare: [PCP1 SVO SV (3)]
  comparison: [N NOM SG (10)]
  comparisons:
    comparison: [N NOM PL (1)]
  compartmentalize: [V INF SVO (1)]
  compassion: [N NOM SG (3)]
  compassionate: [A ABS (5)]
  compatible: [A ABS (3)]
  compel: [V INF SVO (3)]
  compelling: [A ABS (1)]
  compeltly:
    completely: [ADV (1)]
  compensate: [V INF SVO (5)]
  compensation: [N NOM SG (4)]
  compete: [V INF SV (6)]
  competing:
    compete: [PCP1 SV (3)]
  competition: [N NOM SG (7)]
  competitive: [A ABS (9)]
  compiling:
    compile: [PCP1 SVO (1)]
  complain: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  complained:
    complain: [V PAST VFIN SVO SV (4)]
  complaining:
    complain: [PCP1 SVO SV (5)]
  complaint: [N NOM SG (6)]
  complaints:
    complaint: [N NOM PL (1)]
  complete: [A ABS (13), V INF SVO SV (4)]
  completed:
    complete: [PCP2 SVO SV (7), V PAST VFIN SVO SV (2)]
  completely: [ADV (20)]
  completing:
    complete: [PCP1 SVO SV (3)]
  completion: [N NOM SG (1)]
  completly:
    completely: [ADV (2)]
  complex: [N NOM SG (5), A ABS (3)]
  complexes:
    complex: [N NOM PL (2)]
  complexities:
    complexity: [N NOM PL (1)]
  compliance: [N NOM SG (2)]
  complicated: [A ABS (2)]
  complications:
    complication: [N NOM PL (2)]
  complicit: [A ABS (1)]
  compliment: [N NOM SG (1)]
  complimented:
    compliment: [PCP2 SVO (1)]
  compliments:
    compliment: [N NOM PL (2)]
  comply: [V INF SV (1)]
  component: [N NOM SG (1)]
  components:
    component: [N NOM PL (2)]
  compose: [V INF SVO SV (1)]
  composed:
    compose: [PCP2 SVO SV (1)]
  composition: [N NOM SG (2)]
  compositionally: [ADV (1)]
  compounded:
    compound: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  compounding:
    compound: [PCP1 SVO (1)]
  compounds:
    compound: [N NOM PL (1)]
  comprehend: [V INF SVO (1)]
  comprehension: [N NOM SG (1)]
  comprehensive: [A ABS (2)]
  compression: [N NOM SG (1)]
  compressor: [N NOM SG (6)]
  comprise: [V PRES -SG3 VFIN SVO (1)]
  comprised:
    comprise: [PCP2 SVO (2)]
  compromise: [N NOM SG (1)]
  compromising:
    compromise: [PCP1 SVO SV (1)]
  computer: [N NOM SG (21)]
  computers:
    computer: [N NOM PL (2)]
  con: [N NOM SG (1)]
  conceivable: [A ABS (1)]
  conceivably: [ADV (1)]
  concentrate: [V PRES -SG3 VFIN SVO SV (1)]
  concentrated:
    concentrate: [PCP2 SVO SV (1)]
  concentrating:
    concentrate: [PCP1 SVO SV (2)]
  concentration: [N NOM SG (3)]
  concentric: [A ABS (1)]
  concept: [N NOM SG (4)]
  concepts:
    concept: [N NOM PL (1)]
  conceptualize: [V INF SVO SV (1)]
  concern: [N NOM SG (19)]
  concerned: [A ABS (15)]
  concerning:
    concern: [PCP1 SVO (7)]
    concerning: [A ABS (1)]
  concerns:
    concern: [N NOM PL (13)]
  concert: [N NOM SG (3)]
  concerted: [A ABS (1)]
  concerts:
    concert: [N NOM PL (1)]
  conciliatory: [A ABS (2)]
  conclude: [V INF SVO SV (2)]
  concluded:
    conclude: [V PAST VFIN SVO SV (8)]
  concluding:
    conclude: [PCP1 SVO SV (2)]
  conclusion: [N NOM SG (5)]
  conclusions:
    conclusion: [N NOM PL (2)]
  concrete: [N NOM SG (3), A ABS (1)]
  concur: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  condemn: [V PRES -SG3 VFIN SVO (2), V INF SVO (1)]
  condemnation: [N NOM SG (1)]
  condemnations:
    condemnation: [N NOM PL (1)]
  condensed:
    condense: [PCP2 SVO SV (1)]
  condescending: [A ABS (1)]
  condiments:
    condiment: [N NOM PL (1)]
  condition: [N NOM SG (10), V INF SVO SV (3)]
  conditioned:
    condition: [V PAST VFIN SVO SV (1)]
  conditioner: [N NOM SG (1)]
  conditioning: [N NOM SG (1)]
  conditions:
    condition: [N NOM PL (10)]
  conditons:
    conditon: [N NOM PL (1)]
  condo: [N NOM SG (1)]
  condominium: [N NOM SG (2)]
  condone: [V INF SVO (1)]
  condos:
    condo: [N NOM PL (1)]
  conduct: [N NOM SG (2), V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  conducted:
    conduct: [PCP2 SVO (2)]
  conducting:
    conduct: [PCP1 SVO (2)]
  conduit: [N NOM SG (1)]
  conduits:
    conduit: [N NOM PL (1)]
  conf: [N NOM SG (1)]
  conferees:
    conferee: [N NOM PL (1)]
  conference: [N NOM SG (23), V INF SVO SV (1)]
  conferenced:
    conference: [PCP2 SVO SV (2)]
  conferences:
    conference: [N NOM PL (6)]
  confessed:
    confess: [V PAST VFIN SVO SV (1)]
  confession: [N NOM SG (1)]
  confidante: [N NOM SG (2)]
  confidence: [N NOM SG (10)]
  confident: [A ABS (9)]
  confidential: [A ABS (12)]
  confidentiality: [N NOM SG (6)]
  confidently: [ADV (1)]
  confined:
    confine: [PCP2 SVO (2)]
  confines: [N NOM SG (1)]
  confirm: [V INF SVO (10), N NOM SG (3), V IMP VFIN SVO (3)]
  confirmation: [N NOM SG (4)]
  confirmed:
    confirm: [PCP2 SVO (8), V PAST VFIN SVO (4)]
  confirming:
    confirm: [PCP1 SVO (5)]
  confirms:
    confirm: [N NOM PL (5)]
  confiscated:
    confiscate: [PCP2 SVO (2)]
  confiscation: [N NOM SG (1)]
  conflagration: [N NOM SG (2)]
  conflict: [N NOM SG (12)]
  conflicting:
    conflict: [PCP1 SV (2)]
  conflicts:
    conflict: [N NOM PL (3), V PRES SG3 VFIN SV (1)]
  confluence: [N NOM SG (1)]
  conformity: [N NOM SG (1)]
  confrontation: [N NOM SG (1)]
  confronting:
    confront: [PCP1 SVO (1)]
  confuse: [V INF SVO (1)]
  confused:
    confused: [A ABS (5)]
    confuse: [PCP2 SVO (3)]
  confusing: [A ABS (1)]
  confusion: [N NOM SG (3)]
  conglomerate: [N NOM SG (1)]
  congratulated:
    congratulate: [V PAST VFIN SVO SV (1)]
  congratulations:
    congratulation: [N NOM PL (6)]
  congregation: [N NOM SG (3)]
  congress:
    congress: [N NOM SG (2)]
    Congress: [N NOM SG PROPER (1)]
  conjunction: [N NOM SG (1)]
  connected:
    connect: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  connection: [N NOM SG (21)]
  connections:
    connection: [N NOM PL (4)]
  connects:
    connect: [V PRES SG3 VFIN SVO SV (1)]
  conned:
    con: [PCP2 SVO (1)]
  connoisseur: [N NOM SG (1)]
  conquer: [V INF SVO (1)]
  conquered:
    conquer: [V PAST VFIN SVO (1)]
  conquest: [N NOM SG (1)]
  cons:
    con: [N NOM PL (3)]
  conscience: [N NOM SG (2)]
  conscientious: [A ABS (2)]
  conscious: [A ABS (5)]
  consciousness: [N NOM SG (1)]
  consensus: [N NOM SG (2)]
  consenting:
    consent: [PCP1 SVO (1)]
  consequence: [N NOM SG (1)]
  consequences:
    consequence: [N NOM PL (5)]
  consequently: [ADV (1)]
  conservation: [N NOM SG (1)]
  conservationists:
    conservationist: [N NOM PL (1)]
  conservative: [A ABS (3)]
  conservatives:
    conservative: [N NOM PL (1)]
  consider: [V INF SVOC/A SVO SV (9), V IMP VFIN SVOC/A SVO SV (5), V PRES -SG3 VFIN SVOC/A SVO SV (5)]
  considerable: [A ABS (7)]
  considerably: [ADV (1)]
  consideration: [N NOM SG (6)]
  considerations:
    consideration: [N NOM PL (1)]
  considered:
    consider: [PCP2 SVOC/A SVO SV (13), V PAST VFIN SVOC/A SVO SV (6)]
  considering:
    consider: [PCP1 SVOC/A SVO SV (10)]
  considers:
    consider: [V PRES SG3 VFIN SVOC/A SVO SV (1)]
  consist: [V INF SVO SV (1)]
  consistantly:
    consistently: [ADV (1)]
  consisted:
    consist: [PCP2 SVO SV (1)]
  consistency: [N NOM SG (2)]
  consistent: [A ABS (5)]
  consistently: [ADV (3)]
  consists:
    consist: [V PRES SG3 VFIN SVO SV (1)]
  console: [N NOM SG (2)]
  consolidation: [N NOM SG (1)]
  consortium: [N NOM SG (2)]
  conspiracy: [N NOM SG (2)]
  conspirator: [N NOM SG (1)]
  constant: [A ABS (3)]
  constantly: [ADV (10)]
  constitute: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  constraints:
    constraint: [N NOM PL (2)]
  constructing:
    construct: [PCP1 SVO (1)]
  construction: [N NOM SG (5), N NOM SG PROPER (1)]
  constructive: [A ABS (1)]
  consulates:
    consulate: [N NOM PL (2)]
  consult: [V INF SVO SV (1)]
  consultants:
    consultant: [N NOM PL (1)]
  consulted:
    consult: [PCP2 SVO SV (1)]
  consulting:
    consulting: [N NOM SG (2)]
    consult: [PCP1 SVO SV (1)]
  consume: [V IMP VFIN SVO (1)]
  consumer: [N NOM SG (4)]
  consumers:
    consumer: [N NOM PL (2)]
  consuming:
    consume: [PCP1 SVO (1)]
  consumption: [N NOM SG (3)]
  contact: [N NOM SG (15), V IMP VFIN SVO (14), V INF SVO (5)]
  contacted:
    contact: [PCP2 SVO (4), V PAST VFIN SVO (2)]
  contacting:
    contact: [PCP1 SVO (1)]
  contacts:
    contact: [N NOM PL (8)]
  contain: [V INF SVO (3)]
  contained:
    contain: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  container: [N NOM SG (4)]
  containers:
    container: [N NOM PL (1)]
  containing:
    contain: [PCP1 SVO (3)]
  contains:
    contain: [V PRES SG3 VFIN SVO (2)]
  contaminated:
    contaminate: [PCP2 SVO (1)]
  contemplated:
    contemplate: [PCP2 SVO SV (2)]
  contemporaries:
    contemporary: [N NOM PL (1)]
  contend: [V PRES -SG3 VFIN SVO SV (1)]
  contenders:
    contender: [N NOM PL (1)]
  content: [N NOM SG (7), A ABS (1)]
  contentious: [A ABS (1)]
  contents: [N NOM PL (5)]
  contest: [N NOM SG (1), V INF SVO (1)]
  context: [N NOM SG (3)]
  continent: [N NOM SG (1)]
  continental: [A ABS (2)]
  continents:
    continent: [N NOM PL (1)]
  contingencies:
    contingency: [N NOM PL (1)]
  continually: [ADV (2)]
  continue: [V INF SVO SV (20), V IMP VFIN SVO SV (9), V PRES -SG3 VFIN SVO SV (8)]
  continued:
    continue: [V PAST VFIN SVO SV (6), PCP2 SVO SV (3)]
  continues:
    continue: [V PRES SG3 VFIN SVO SV (7)]
  continuing:
    continue: [PCP1 SVO SV (3)]
  continuously: [ADV (1)]
  contract: [N NOM SG (26), V INF SVO SV (1)]
  contracted:
    contract: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  contracting: [N NOM SG (1)]
  contraction: [N NOM SG (1)]
  contractor: [N NOM SG (3)]
  contractors:
    contractor: [N NOM PL (3)]
  contracts:
    contract: [N NOM PL (12), V PRES SG3 VFIN SVO SV (1)]
  contradict: [V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  contradicting:
    contradict: [PCP1 SVO (1)]
  contrary: [A ABS (1)]
  contrast: [N NOM SG (2)]
  contrasted:
    contrast: [PCP2 SVO SV (1)]
  contribute: [V INF SVO SV (1)]
  contributed:
    contribute: [PCP2 SVO SV (2)]
  contributes:
    contribute: [V PRES SG3 VFIN SVO SV (1)]
  contribution: [N NOM SG (2)]
  contributions:
    contribution: [N NOM PL (3)]
  contributor: [N NOM SG (1)]
  control: [N NOM SG (19), V INF SVO (5), V PRES -SG3 VFIN SVO (1)]
  controlled:
    control: [PCP2 SVO (2)]
  controllers:
    controller: [N NOM PL (3)]
  controlling:
    control: [PCP1 SVO (2)]
  controls:
    control: [N NOM PL (1)]
    controls: [N NOM SG (1)]
  controversial: [A ABS (3)]
  controversy: [N NOM SG (1)]
  conundrum: [N NOM SG (1)]
  convenience: [N NOM SG (2)]
  convenient: [A ABS (4)]
  conveniently: [ADV (1)]
  convention: [N NOM SG (3)]
  conventional: [A ABS (4)]
  conversation: [N NOM SG (11)]
  conversations:
    conversation: [N NOM PL (6)]
  conversos:
    converso: [N NOM PL (1)]
  convert: [V INF SVO SV (1)]
  converted: [A ABS (1)]
  converter: [N NOM SG (1)]
  converting:
    convert: [PCP1 SVO SV (1)]
  conveyor: [N NOM SG (1)]
  convict: [N NOM SG (1)]
  convicted:
    convict: [PCP2 SVO (2)]
  conviction: [N NOM SG (5)]
  convictions:
    conviction: [N NOM PL (2)]
  convicts:
    convict: [N NOM PL (1)]
  convience: [N NOM SG (1)]
  convince: [V INF SVO (3), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  convinced: [A ABS (2)]
  convincing:
    convince: [PCP1 SVO (2)]
    convincing: [A ABS (2)]
  convoys:
    convoy: [N NOM PL (1)]
  convulsed:
    convulse: [PCP2 SVO SV (1)]
  cook: [V INF SVO SV (3)]
  cookbook: [N NOM SG (1)]
  cooked:
    cook: [PCP2 SVO SV (10)]
  cookies:
    cookie: [N NOM PL (1)]
  cookin':
    cook: [PCP1 SVO SV (1)]
  cooking: [N NOM SG (1)]
  cool: [A ABS (9), ADV (1)]
  cooled:
    cool: [V PAST VFIN SVO SV (1)]
  cooler:
    cool: [A CMP (1)]
  cools:
    cool: [V PRES SG3 VFIN SVO SV (1)]
  coop: [N NOM SG (1)]
  cooperate: [V INF SV (1)]
  cooperating:
    cooperate: [PCP1 SV (2)]
  cooperation: [N NOM SG (5)]
  coordinate: [V INF SVO SV (1)]
  coordinated:
    coordinate: [PCP2 SVO SV (2)]
  coordinating:
    coordinate: [PCP1 SVO SV (1)]
  coordination: [N NOM SG (2)]
  coordinator: [N NOM SG (5)]
  coordinator's:
    coordinator: [N NOM PL (1)]
  cop: [N NOM SG (3)]
  cope: [V INF SV (1)]
  copied:
    copy: [PCP2 SVO SV (2)]
  copies:
    copy: [N NOM PL (15)]
  copy: [N NOM SG (20), V INF SVO SV (8)]
  copying:
    copying: [N NOM SG (2)]
    copy: [PCP1 SVO SV (1)]
  copyright: [N NOM SG (2)]
  cord: [N NOM SG (1)]
  cordially: [ADV (1)]
  core: [N NOM SG (4), A ABS (1)]
  coreligionists:
    coreligionist: [N NOM PL (1)]
  cork: [N NOM SG (2)]
  corking: [N NOM SG (1)]
  corn: [N NOM SG (3)]
  corner: [N NOM SG (10)]
  corners:
    corner: [N NOM PL (5)]
  corns:
    corn: [N NOM PL (1)]
  corporate: [A ABS (13)]
  corporation: [N NOM SG (2)]
  corporations:
    corporation: [N NOM PL (2)]
  corps: [N NOM SG (2)]
  correct: [A ABS (18), V IMP VFIN SVO SV (1)]
  correction: [N NOM SG (3)]
  correctly: [ADV (7)]
  correlation: [N NOM SG (5)]
  correspond: [V INF SVO SV (1)]
  correspondence: [N NOM SG (4)]
  correspondent: [N NOM SG (1)]
  correspondents:
    correspondent: [N NOM PL (1)]
  corrupt: [A ABS (3)]
  corssing:
    crossing: [N NOM SG (1)]
  cosmetic: [A ABS (1)]
  cosmic: [A ABS (1)]
  cosmos: [N NOM SG (1)]
  cost: [N NOM SG (39), V INF SVOO SVO SV (8), V PAST VFIN SVOO SVO SV (1)]
  costly: [A ABS (3)]
  costs:
    cost: [N NOM PL (9), V PRES SG3 VFIN SVOO SVO SV (4)]
  costumer: [N NOM SG (1)]
  costumes:
    costume: [N NOM PL (1)]
  cotton: [N NOM SG (1)]
  cottonwoods:
    cottonwood: [N NOM PL (1)]
  couch: [N NOM SG (4)]
  cough: [V INF SVO SV (1)]
  could: [V AUXMOD VFIN AUX (287)]
  council: [N NOM SG (2)]
  counsel: [N NOM SG (3)]
  counseling: [N NOM SG (3)]
  counselor: [N NOM SG (1)]
  count: [N NOM SG (3), V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2), V IMP VFIN SVO SV (1)]
  counted:
    count: [PCP2 SVO SV (4)]
  counter: [N NOM SG (7), V INF SVO SV (1)]
  counter-propaganda: [N NOM SG (1)]
  counterattacked:
    counterattack: [V PAST VFIN SV (1)]
  counterintelligence: [N NOM SG (1)]
  counterparties:
    counterparty: [N NOM PL (2)]
  counterparty: [N NOM SG (8)]
  counters:
    counter: [N NOM PL (2)]
  countersignature: [N NOM SG (1)]
  countertop: [N NOM SG (1)]
  counterweight: [N NOM SG (1)]
  counties:
    county: [N NOM PL (4)]
  counting:
    count: [PCP1 SVO SV (1)]
  countless: [A ABS (1)]
  countries:
    country: [N NOM PL (35)]
  country: [N NOM SG (65)]
  countrymen:
    countryman: [N NOM PL (2)]
  countryside: [N NOM SG (4)]
  counts:
    count: [N NOM PL (1)]
  county: [N NOM SG (3)]
  coup: [N NOM SG (13)]
  couple: [N NOM SG (50)]
  coupled:
    couple: [PCP2 SVO SV (2)]
  couples:
    couple: [N NOM PL (4)]
  coupon: [N NOM SG (1)]
  coupons:
    coupon: [N NOM PL (4)]
  courage: [N NOM SG (1)]
  course: [N NOM SG (35)]
  courses:
    course: [N NOM PL (8)]
  court: [N NOM SG (4), V INF SVO SV (1)]
  courteous: [A ABS (3)]
  courtesy: [N NOM SG (2)]
  courts:
    court: [N NOM PL (1)]
  cousin: [N NOM SG (3)]
  cousins:
    cousin: [N NOM PL (1)]
  couter-cultural:
    counter-cultural: [A ABS (1)]
  cover: [N NOM SG (11), V INF SVO SV (10), V PRES -SG3 VFIN SVO SV (2)]
  coverage: [N NOM SG (5)]
  covered:
    cover: [PCP2 SVO SV (7)]
    covered: [A ABS (1)]
  covering:
    cover: [PCP1 SVO SV (3)]
  covers:
    cover: [V PRES SG3 VFIN SVO SV (3), N NOM PL (1)]
  covert: [A ABS (2)]
  cowboy: [N NOM SG (1)]
  coworkers:
    coworker: [N NOM PL (1)]
  cows:
    cow: [N NOM PL (2)]
  coz:
    because: [CS (1)]
  cozy: [A ABS (6)]
  cpys:
    cpy: [N NOM PL (1)]
  crab: [N NOM SG (3)]
  crack: [N NOM SG (1), V INF SVO SV (1)]
  crackdown: [N NOM SG (1)]
  cracked:
    crack: [PCP2 SVO SV (2)]
  cracker: [N NOM SG (1)]
  crackpot: [N NOM SG (1)]
  craft: [N NOM SG (4)]
  crafter: [N NOM SG (2)]
  crafting:
    craft: [PCP1 SVO (1)]
  crafts:
    craft: [N NOM PL (1)]
  cramped: [A ABS (1)]
  crap: [N NOM SG (7), A ABS (1)]
  crapfest: [N NOM SG (1)]
  crapload: [N NOM SG (1)]
  crappy: [A ABS (4)]
  crash: [N NOM SG (2), V INF SVO SV (2)]
  crashes:
    crash: [V PRES SG3 VFIN SVO SV (2)]
  crate: [N NOM SG (7)]
  craving: [N NOM SG (2)]
  cravings:
    craving: [N NOM PL (1)]
  crawling:
    crawl: [PCP1 SV (1)]
  crawls:
    crawl: [V PRES SG3 VFIN SV (1)]
  crazier:
    crazy: [A CMP (1)]
  craziest:
    crazy: [A SUP (1)]
  crazy: [A ABS (3)]
  creams:
    cream: [N NOM PL PROPER (1)]
  create: [V INF SVOO SVO SV (9), V IMP VFIN SVOO SVO SV (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  created:
    create: [PCP2 SVOO SVO SV (6), V PAST VFIN SVOO SVO SV (5)]
  creates:
    create: [V PRES SG3 VFIN SVOO SVO SV (3)]
  creating:
    create: [PCP1 SVOO SVO SV (9)]
  creation: [N NOM SG (5)]
  creative: [A ABS (6)]
  creativity: [N NOM SG (2)]
  creature: [N NOM SG (1)]
  creatures:
    creature: [N NOM PL (2)]
  credence: [N NOM SG (2)]
  credibility: [N NOM SG (1)]
  credible: [A ABS (1)]
  credit: [N NOM SG (30), V INF SVO SV (2)]
  creditor: [N NOM SG (1)]
  creditors:
    creditor: [N NOM PL (2)]
  creeping:
    creep: [PCP1 SV (1)]
  creepy: [A ABS (1)]
  crepe: [N NOM SG (1)]
  crept:
    creep: [V PAST VFIN SV (1)]
  crest: [N NOM SG (2)]
  cretins:
    cretin: [N NOM PL (1)]
  crew: [N NOM SG (10)]
  crews:
    crew: [N NOM PL (2)]
  crickets:
    cricket: [N NOM PL (3)]
  cried:
    cry: [V PAST VFIN SVO SV (1)]
  cries:
    cry: [V PRES SG3 VFIN SVO SV (1)]
  crime: [N NOM SG (10)]
  crimes:
    crime: [N NOM PL (8)]
  criminal: [A ABS (5), N NOM SG (2)]
  criminals:
    criminal: [N NOM PL (1)]
  cripple: [V INF SVO (1)]
  crippled: [A ABS (1)]
  crisis: [N NOM SG (7)]
  crisp: [A ABS (1)]
  crispy: [A ABS (1)]
  criteria:
    criteria: [N NOM SG (1)]
    criterion: [N NOM PL (1)]
  critic: [N NOM SG (1)]
  critical: [A ABS (3)]
  criticising:
    criticise: [PCP1 SVO SV (1)]
  criticism: [N NOM SG (2)]
  criticized:
    criticize: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  critics:
    critic: [N NOM PL (1)]
  critters:
    critter: [N NOM PL (4)]
  croissants:
    croissant: [N NOM PL (1)]
  crooks:
    crook: [N NOM PL (2)]
  crop: [N NOM SG (6)]
  cropduster: [N NOM SG (1)]
  cropdusters:
    cropduster: [N NOM PL (3)]
  cross: [N NOM SG (5), V INF SVO SV (2), N NOM SG PROPER (1), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  cross-examination: [N NOM SG (1)]
  cross-functional: [A ABS (1)]
  crossbred:
    crossbreed: [PCP2 SVO (1)]
  crossed:
    cross: [PCP2 SVO SV (5)]
  crosses:
    cross: [N NOM PL (1)]
  crossing:
    crossing: [N NOM SG (2)]
    cross: [PCP1 SVO SV (1)]
  crowd: [N NOM SG (3)]
  crowded: [A ABS (3)]
  crowds:
    crowd: [N NOM PL (2)]
  crowns:
    crown: [N NOM PL (1)]
  crucial: [A ABS (5)]
  crucible: [N NOM SG (1)]
  crucify: [V INF SVO (1)]
  crude: [N NOM SG (4), A ABS (2)]
  cruel: [A ABS (6)]
  cruelty: [N NOM SG (1)]
  cruise: [N NOM SG (26)]
  cruiseline: [N NOM SG (1)]
  cruises:
    cruise: [N NOM PL (7)]
  crumbling:
    crumble: [PCP1 SV (1)]
  crumpled:
    crumple: [PCP2 SVO SV (1)]
  crusader: [N NOM SG (1)]
  crushed:
    crush: [PCP2 SVO SV (2)]
  crushing:
    crush: [PCP1 SVO SV (1)]
  crust: [N NOM SG (1)]
  crustaceans:
    crustacean: [N NOM PL (1)]
  cry: [N NOM SG (1), V INF SVO SV (1)]
  crystallizes:
    crystallize: [V PRES SG3 VFIN SVO SV (1)]
  cuban:
    Cuban: [A ABS (1)]
  cube: [N NOM SG (1)]
  cubist: [A ABS (1)]
  cuckoo: [N NOM SG (1)]
  cucumbers:
    cucumber: [N NOM PL (1)]
  cuddly: [A ABS (1)]
  cue: [N NOM SG (1)]
  cuisine: [N NOM SG (2)]
  culprit: [N NOM SG (1)]
  cult: [N NOM SG (2)]
  cults:
    cult: [N NOM PL (1)]
  cultural: [A ABS (7)]
  culture: [N NOM SG (11)]
  cultures:
    culture: [N NOM PL (3)]
  cunclude:
    conclude: [V INF SVO SV (1)]
  cup: [N NOM SG (2)]
  cups:
    cup: [N NOM PL (1)]
  curate: [N NOM SG (1)]
  curating:
    curate: [PCP1 SVO SV (1)]
  curb: [N NOM SG (3), V INF SVO (2)]
  curbing:
    curb: [PCP1 SVO (1)]
  cure: [N NOM SG (4), V INF SVO SV (2)]
  cured:
    cure: [PCP2 SVO SV (3)]
  cures:
    cure: [V PRES SG3 VFIN SVO SV (3)]
  curfew: [N NOM SG (1)]
  curious: [A ABS (2)]
  curly: [A ABS (1)]
  currency: [N NOM SG (6)]
  current: [A ABS (23), N NOM SG (1)]
  currently: [ADV (32)]
  currents:
    current: [N NOM PL (2)]
  curse: [N NOM SG (2)]
  cursor: [N NOM SG (3)]
  curtain: [N NOM SG (2)]
  curtains:
    curtain: [N NOM PL (3)]
  curve: [N NOM SG (2)]
  curves:
    curve: [N NOM PL (9)]
  cussing: [N NOM SG (1)]
  custody: [N NOM SG (2)]
  custom: [A ABS (6), N NOM SG (3)]
  customarily: [ADV (1)]
  customer: [N NOM SG (48)]
  customers:
    customer: [N NOM PL (34)]
  customise: [V INF SVO (1)]
  customize: [V INF SVO (3)]
  customs:
    custom: [N NOM PL (3)]
  cut: [PCP2 SVOC/A SVO SV (7), N NOM SG (6), V PAST VFIN SVOC/A SVO SV (5), V INF SVOC/A SVO SV (3), V IMP VFIN SVOC/A SVO SV (2), A ABS (1), V PRES -SG3 VFIN SVOC/A SVO SV (1)]
  cutaneous: [A ABS (1)]
  cute: [A ABS (6)]
  cuticles:
    cuticle: [N NOM PL (1)]
  cutlery: [N NOM SG (1)]
  cuts:
    cut: [N NOM PL (7), V PRES SG3 VFIN SVOC/A SVO SV (2)]
  cutter: [N NOM SG (1)]
  cutting:
    cut: [PCP1 SVOC/A SVO SV (4)]
    cutting: [N NOM SG (1)]
  cyanide: [N NOM SG (1)]
  cycle: [N NOM SG (2)]
  cycles:
    cycle: [N NOM PL (1)]
  cycling:
    cycle: [PCP1 SVO SV (1)]
    cycling: [N NOM SG (1)]
  cylinders:
    cylinder: [N NOM PL (1)]
  cynangon:
    Cynangon: [N NOM SG PROPER (1)]
  cynical: [A ABS (2)]
  d:
    d: [N NOM SG PROPER (1)]
    would: [V AUXMOD VFIN AUX (1)]
  d': [N NOM SG PROPER (1)]
  d'etat: [N NOM SG (1)]
  dab: [ADV (1)]
  dad: [N NOM SG (16)]
  daddy: [N NOM SG (1)]
  dads:
    dad: [N NOM PL (1)]
  daily: [A ABS (14), ADV (5), N NOM SG (2)]
  daisy: [N NOM SG (1)]
  damage: [N NOM SG (11)]
  damaged:
    damage: [PCP2 SVO SV (2)]
  damaging:
    damage: [PCP1 SVO SV (1)]
    damaging: [A ABS (1)]
  damn: [ADV (3), N NOM SG (1)]
  damp: [A ABS (3)]
  dance: [N NOM SG (10)]
  danced:
    dance: [PCP2 SVO SV (1)]
  dancer: [N NOM SG (1)]
  dancers:
    dancer: [N NOM PL (3)]
  dances:
    dance: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  dancewear: [N NOM SG (1)]
  dandelions:
    dandelion: [N NOM PL (1)]
  dandy: [N NOM SG (1)]
  danger: [N NOM SG (5)]
  dangerous: [A ABS (21)]
  dangers:
    danger: [N NOM PL (2)]
  dare: [V PRES -SG3 VFIN SVO SV (1)]
  dark: [A ABS (10), N NOM SG (1)]
  darkened:
    darken: [PCP2 SVO SV (1)]
  darker:
    dark: [A CMP (2)]
  darkest:
    dark: [A SUP (1)]
  darkness: [N NOM SG (2)]
  darkroom: [N NOM SG (1)]
  darn: [N NOM SG (1)]
  dat:
    that: [DET CENTRAL DEM SG (1)]
  data: [N NOM SG (14)]
  database: [N NOM SG (2)]
  databases:
    database: [N NOM PL (2)]
  date: [N NOM SG (53)]
  dated:
    date: [PCP2 SVO SV (8), V PAST VFIN SVO SV (1)]
    dated: [A ABS (1)]
  dates:
    date: [N NOM PL (13), V PRES SG3 VFIN SVO SV (1)]
  dating:
    dating: [N NOM SG (12)]
    date: [PCP1 SVO SV (2)]
  daughter: [N NOM SG (9)]
  daughters:
    daughter: [N NOM PL (4)]
  day: [N NOM SG (164)]
  daycare: [N NOM SG (3)]
  days:
    day: [N NOM PL (103)]
  daytime: [N NOM SG (1)]
  de: [N NOM SG PROPER (8), X FOREIGN (2)]
  de': [N NOM SG PROPER (1)]
  dead: [A ABS (28)]
  deadline: [N NOM SG (3)]
  deadly: [A ABS (1)]
  deal: [N NOM SG (48), V INF SVOO SVO SV (16)]
  dealer: [N NOM SG (9)]
  dealers:
    dealer: [N NOM PL (1)]
  dealership: [N NOM SG (7)]
  dealerships:
    dealership: [N NOM PL (1)]
  dealing:
    deal: [PCP1 SVOO SVO SV (9)]
  deals:
    deal: [N NOM PL (12), V PRES SG3 VFIN SVOO SVO SV (2)]
  dealship:
    dealership: [N NOM SG (1)]
  dealt:
    deal: [PCP2 SVOO SVO SV (4), V PAST VFIN SVOO SVO SV (2)]
  dean: [N NOM SG (1)]
  dear: [A ABS (12)]
  dears:
    dear: [N NOM PL (1)]
  death: [N NOM SG (39)]
  deathly: [A ABS (1)]
  deaths:
    death: [N NOM PL (7)]
  debate: [N NOM SG (5)]
  debates:
    debate: [V PRES SG3 VFIN SVO SV (1)]
  debit: [N NOM SG (1)]
  debris: [N NOM SG (1)]
  debt: [N NOM SG (5)]
  debtors:
    debtor: [N NOM PL (3)]
  debts:
    debt: [N NOM PL (2)]
  decade: [N NOM SG (11)]
  decades:
    decade: [N NOM PL (10)]
  deceive: [V INF SVO (1)]
  deceiving:
    deceive: [PCP1 SVO (1)]
  decent: [A ABS (10)]
  decide: [V INF SVO SV (9), V PRES -SG3 VFIN SVO SV (7), V IMP VFIN SVO SV (1)]
  decided:
    decide: [V PAST VFIN SVO SV (18), PCP2 SVO SV (4)]
    decided: [N NOM SG (1)]
  decidely: [ADV (1)]
  decides:
    decide: [V PRES SG3 VFIN SVO SV (1)]
  deciding:
    decide: [PCP1 SVO SV (2)]
  decision: [N NOM SG (15)]
  decisions:
    decision: [N NOM PL (5)]
  decisively: [ADV (1)]
  deck: [N NOM SG (2)]
  decking: [N NOM SG (1)]
  decks:
    deck: [N NOM PL (1)]
  declaration: [N NOM SG (2)]
  declarations:
    declaration: [N NOM PL (4)]
  declared:
    declare: [PCP2 SVOC/A SVO SV (2), V PAST VFIN SVOC/A SVO SV (1)]
  declaring:
    declare: [PCP1 SVOC/A SVO SV (2)]
  decline: [N NOM SG (6), V INF SVO SV (5)]
  declined:
    decline: [PCP2 SVO SV (4)]
  decompose: [V INF SVO SV (1)]
  decor: [N NOM SG (5)]
  decorated:
    decorate: [PCP2 SVO (2)]
  decoupled:
    decouple: [PCP2 SVO (1)]
  decrease: [N NOM SG (2)]
  dedicated: [A ABS (2)]
  dedication: [N NOM SG (2)]
  deducting:
    deduct: [PCP1 SVO SV (1)]
  deed: [N NOM SG (2)]
  deemed:
    deem: [PCP2 SVOC/A SVO (1)]
  deep: [A ABS (12), ADV (3)]
  deepen: [V INF SVO SV (1)]
  deeper:
    deep: [A CMP (1)]
  deeply: [ADV (6)]
  deer: [N NOM PL (2)]
  def: [ADV (2)]
  defamation: [N NOM SG (1)]
  defanged:
    defang: [PCP2 SVO (1)]
  default: [N NOM SG (5)]
  defaults:
    default: [N NOM PL (1)]
  defeat: [V INF SVO (3), N NOM SG (1)]
  defeated:
    defeat: [PCP2 SVO (3)]
  defeats:
    defeat: [V PRES SG3 VFIN SVO (3)]
  defect: [N NOM SG (1)]
  defective: [A ABS (1)]
  defects:
    defect: [N NOM PL (1)]
  defence: [N NOM SG (3)]
  defend: [V INF SVO SV (2)]
  defendant: [N NOM SG (1)]
  defendants:
    defendant: [N NOM PL (1)]
  defended:
    defend: [V PAST VFIN SVO SV (2)]
  defending:
    defend: [PCP1 SVO SV (1)]
  defense: [N NOM SG (17)]
  defensive: [A ABS (4)]
  deffenitly:
    definitely: [ADV (1)]
  deffly:
    definitely: [ADV (1)]
  deficiency: [N NOM SG (1)]
  deficit: [N NOM SG (1)]
  defied:
    defy: [V PAST VFIN SVO (1)]
  defiled:
    defile: [PCP2 SVO SV (1)]
  definately:
    definitely: [ADV (3)]
  define: [V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  defined:
    define: [PCP2 SVO (5)]
  defines:
    define: [V PRES SG3 VFIN SVO (1)]
  defining:
    define: [PCP1 SVO (2)]
    defining: [A ABS (1)]
  definitely: [ADV (33)]
  definition: [N NOM SG (3)]
  definitions:
    definition: [N NOM PL (2)]
  definitive: [A ABS (1)]
  defrosted:
    defrost: [PCP2 SVO SV (1)]
  defunct: [A ABS (1)]
  degenerate: [A ABS (3), N NOM SG (1)]
  degree: [N NOM SG (10)]
  degrees:
    degree: [N NOM PL (8)]
  degu: [N NOM SG (2)]
  dehydrated: [A ABS (4)]
  delay: [N NOM SG (4), V INF SVO (1)]
  delayed:
    delay: [PCP2 SVO (1)]
    delayed: [A ABS (1)]
  delays:
    delay: [N NOM PL (1)]
  delectable: [A ABS (1)]
  delegate: [N NOM SG (1)]
  delegation: [N NOM SG (1)]
  delete: [V IMP VFIN SVO (7), V INF SVO (1)]
  deleted:
    delete: [V PAST VFIN SVO (2), PCP2 SVO (1)]
  deleting:
    delete: [PCP1 SVO (1)]
  delhi:
    Delhi: [N NOM SG PROPER (2)]
  deli:
    Deli: [N NOM SG PROPER (1)]
    deli: [N NOM SG (1)]
  deliberate: [A ABS (2)]
  deliberately: [ADV (4)]
  delicacy: [N NOM SG (1)]
  delicate: [A ABS (3)]
  delicately: [ADV (1)]
  delicious: [A ABS (10)]
  deliciously: [ADV (1)]
  deliciousness: [N NOM SG (1)]
  delicous:
    delicious: [A ABS (1)]
  delight: [N NOM SG (1)]
  delighted: [A ABS (3)]
  delightful: [A ABS (1)]
  delights:
    delight: [N NOM PL (1)]
  deliteful:
    delightful: [A ABS (1)]
  deliver: [V INF SVO (10), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  deliverd:
    deliver: [V INF SVO SV (1)]
  delivered:
    deliver: [PCP2 SVO (10), V PAST VFIN SVO (3)]
  deliveries:
    delivery: [N NOM PL (2)]
  delivering:
    deliver: [PCP1 SVO (2)]
  delivers:
    deliver: [V PRES SG3 VFIN SVO (1)]
  delivery: [N NOM SG (21)]
  della: [N NOM SG PROPER (1)]
  delta: [N NOM SG (2), N NOM SG PROPER (2)]
  deluded:
    delude: [PCP2 SVO (1)]
  delvery:
    delivery: [N NOM SG (1)]
  demand: [N NOM SG (6), V PRES -SG3 VFIN SVO (2), V INF SVO (1)]
  demanded:
    demand: [V PAST VFIN SVO (1)]
  demanding:
    demand: [PCP1 SVO (4)]
  demands:
    demand: [N NOM PL (2)]
  demise: [N NOM SG (1)]
  democracy: [N NOM SG (11)]
  democrat:
    Democrat: [N NOM SG PROPER (1)]
  democratic: [A ABS (2)]
  democratically: [ADV (1)]
  democrats:
    Democrat: [N NOM PL PROPER (2)]
  demographic: [A ABS (1)]
  demons:
    demon: [N NOM PL (2)]
  demonstrate: [V INF SVOO SVO SV (4), V PRES -SG3 VFIN SVOO SVO SV (1)]
  demonstrated:
    demonstrate: [PCP2 SVOO SVO SV (2), V PAST VFIN SVOO SVO SV (2)]
  demonstrates:
    demonstrate: [V PRES SG3 VFIN SVOO SVO SV (2)]
  demonstration: [N NOM SG (2)]
  demonstrations:
    demonstration: [N NOM PL (1)]
  demotion: [N NOM SG (1)]
  dempsey: [N NOM SG (1)]
  denial: [N NOM SG (3)]
  denied:
    deny: [V PAST VFIN SVOO SVO (1)]
  denny: [N NOM SG PROPER (1)]
  denote: [V INF SVO (2)]
  dense: [A ABS (1)]
  densely: [ADV (1)]
  dental: [A ABS (5)]
  dentist: [N NOM SG (8)]
  dentists:
    dentist: [N NOM PL (1)]
  denunciation: [N NOM SG (1)]
  deny: [V INF SVOO SVO (2), V PRES -SG3 VFIN SVOO SVO (2)]
  denying:
    deny: [PCP1 SVOO SVO (2)]
  depart: [V INF SVO SV (1)]
  departing:
    depart: [PCP1 SVO SV (1)]
  department: [N NOM SG (17)]
  departments:
    department: [N NOM PL (2)]
  departure: [N NOM SG (1)]
  dependable: [A ABS (1)]
  dependant: [A ABS (1)]
  dependency: [N NOM SG (1)]
  dependent: [A ABS (4)]
  depending:
    depend: [PCP1 SVO SV (7)]
  depends:
    depend: [V PRES SG3 VFIN SVO SV (10)]
  depiction: [N NOM SG (1)]
  depicts:
    depict: [V PRES SG3 VFIN SVO (1)]
  deployed:
    deploy: [PCP2 SVO (6), V PAST VFIN SVO (1)]
  deployments:
    deployment: [N NOM PL (1)]
  deported:
    deport: [PCP2 SVO (1)]
  deposit: [N NOM SG (6)]
  deposition: [N NOM SG (3)]
  depot: [N NOM SG PROPER (2), N NOM SG (1)]
  depressed: [A ABS (1)]
  dept: [N NOM SG (1), N NOM SG PROPER (1)]
  depth: [N NOM SG (2)]
  deputies:
    deputy: [N NOM PL (1)]
  deputy: [N NOM SG (2)]
  derailing: [N NOM SG (1)]
  deregulate: [V INF SVO (1)]
  deregulation: [N NOM SG (3)]
  derivative: [A ABS (1), N NOM SG (1)]
  derivatives:
    derivative: [N NOM PL (2)]
  derived:
    derive: [PCP2 SVO SV (2)]
  descendants:
    descendant: [N NOM PL (1)]
  descends:
    descend: [V PRES SG3 VFIN SVO SV (1)]
  describe: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2)]
  described:
    describe: [PCP2 SVO SV (11), V PAST VFIN SVO SV (4)]
  describing:
    describe: [PCP1 SVO SV (4)]
  description: [N NOM SG (4)]
  descriptions:
    description: [N NOM PL (3)]
  descriptive: [A ABS (1)]
  desert: [V INF SVO SV (1)]
  deserted:
    desert: [V PAST VFIN SVO SV (1)]
  deserve: [V INF SVO (2), V PRES -SG3 VFIN SVO (2)]
  deserves:
    deserve: [V PRES SG3 VFIN SVO (4)]
  design: [N NOM SG (14), V INF SVO SV (1)]
  designated:
    designate: [PCP2 SVOO SVO (3)]
  designed:
    design: [PCP2 SVO SV (13)]
  designer: [N NOM SG (5)]
  designers:
    designer: [N NOM PL (2)]
  designs:
    design: [N NOM PL (1)]
  desirable: [A ABS (2)]
  desire: [N NOM SG (3)]
  desired:
    desire: [PCP2 SVO (4)]
  desires:
    desire: [V PRES SG3 VFIN SVO (1)]
  desisted: [A ABS (1)]
  desk: [N NOM SG (22)]
  despair: [N NOM SG (2)]
  desparate: [A ABS (1)]
  despective: [A ABS (1)]
  desperate: [A ABS (3)]
  desperately: [ADV (2)]
  desperation: [N NOM SG (1)]
  despite: [PREP (13), PREP CLAUSAL (1)]
  despotism: [N NOM SG (1)]
  dessert: [N NOM SG (3)]
  desserts:
    dessert: [N NOM PL (2)]
  destination: [N NOM SG (5)]
  destinations:
    destination: [N NOM PL (3)]
  destinies:
    destiny: [N NOM PL (1)]
  destiny: [N NOM SG (2)]
  destroy: [V INF SVO (5), V IMP VFIN SVO (2)]
  destroyed:
    destroy: [PCP2 SVO (9)]
  destroyer: [N NOM SG (1)]
  destruction: [N NOM SG (7)]
  destructive: [A ABS (1)]
  detach: [V PRES -SG3 VFIN SVO SV (1)]
  detail: [N NOM SG (9)]
  detailed: [A ABS (9)]
  details:
    detail: [N NOM PL (15), V PRES SG3 VFIN SVO (2)]
  detained:
    detain: [PCP2 SVO (3)]
  detainees:
    detainee: [N NOM PL (1)]
  detect: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  detectable: [A ABS (1)]
  detected:
    detect: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  detection: [N NOM SG (1)]
  detective: [N NOM SG (2)]
  detectives:
    detective: [N NOM PL (1)]
  detector: [N NOM SG (2)]
  detectors:
    detector: [N NOM PL (1)]
  detention: [N NOM SG (1)]
  detentions:
    detention: [N NOM PL (1)]
  deter: [V INF SVO (1)]
  deteriorate: [V INF SV (1)]
  deteriorated:
    deteriorate: [PCP2 SV (3)]
  deteriorating:
    deteriorate: [PCP1 SV (1)]
  deterioration: [N NOM SG (4)]
  determination: [N NOM SG (2)]
  determine: [V INF SVO SV (7)]
  determined:
    determined: [A ABS (7)]
    determine: [PCP2 SVO SV (6), V PAST VFIN SVO SV (2)]
  determiner: [N NOM SG (1)]
  determining:
    determine: [PCP1 SVO SV (1)]
  deterring:
    deter: [PCP1 SVO (1)]
  detonated:
    detonate: [PCP2 SVO SV (1)]
  detract: [V INF SVO (1)]
  detractors:
    detractor: [N NOM PL (1)]
  detrimental: [A ABS (1)]
  devastating: [A ABS (3)]
  develop: [V INF SVO SV (18), V PRES -SG3 VFIN SVO SV (2)]
  develope:
    develop: [V INF SVO SV (1)]
  developed:
    develop: [PCP2 SVO SV (5), V PAST VFIN SVO SV (3)]
  developer: [N NOM SG (2)]
  developers:
    developer: [N NOM PL (1)]
  developing:
    develop: [PCP1 SVO SV (8)]
  development: [N NOM SG (12)]
  developments:
    development: [N NOM PL (9)]
  develops:
    develop: [V PRES SG3 VFIN SVO SV (2)]
  deviation: [N NOM SG (1)]
  device: [N NOM SG (2)]
  devices:
    device: [N NOM PL (2)]
  devil: [N NOM SG PROPER (3), N NOM SG (1)]
  devoid: [A ABS (1)]
  devote: [V INF SVOO SVO (1)]
  devoted:
    devote: [PCP2 SVOO SVO (3)]
    devoted: [A ABS (2)]
  devout: [A ABS (1)]
  deworming: [N NOM SG (1)]
  df: [N NOM SG PROPER (2)]
  dharmad...@gmail.com: [N NOM SG PROPER (2)]
  dhin: [INTERJ (4)]
  di: [N NOM SG (1)]
  diagnose: [V INF SVO (2)]
  diagnosed:
    diagnose: [PCP2 SVO (3)]
  dial: [V INF SVO SV (3), V IMP VFIN SVO SV (1)]
  dialague: [N NOM SG (1)]
  dialing:
    dial: [PCP1 SVO SV (1)]
  diapers:
    diaper: [N NOM PL (2)]
  diarheya:
    diarrhea: [N NOM SG (1)]
  diarrhea: [N NOM SG (3)]
  dictate: [V INF SVO SV (1)]
  dictators:
    dictator: [N NOM PL (1)]
  dictatorship: [N NOM SG (3)]
  dictionary: [N NOM SG (1)]
  did:
    do: [V PAST VFIN AUX (230), V PAST VFIN SVO SV (62)]
  die: [V INF SVO SV (6), V PRES -SG3 VFIN SVO SV (4)]
  died:
    die: [V PAST VFIN SVO SV (11), PCP2 SVO SV (3)]
  dies:
    die: [V PRES SG3 VFIN SVO SV (10)]
  diet: [N NOM SG (1)]
  differ: [V INF SV (1)]
  difference: [N NOM SG (20)]
  differences:
    difference: [N NOM PL (7)]
  different: [A ABS (58)]
  differential: [N NOM SG (3)]
  differently: [ADV (1)]
  differing:
    differ: [PCP1 SV (1)]
  difficult: [A ABS (19)]
  difficulties:
    difficulty: [N NOM PL (3)]
  difficulty: [N NOM SG (8)]
  dig: [V INF SVO SV (1)]
  digest: [V INF SVO SV (2)]
  digital: [A ABS (2)]
  dignitaries:
    dignitary: [N NOM PL (1)]
  dignitary: [N NOM SG (1)]
  digs:
    dig: [V PRES SG3 VFIN SVO SV (1)]
  dilemma: [N NOM SG (1)]
  dilemmas:
    dilemma: [N NOM PL (2)]
  diligent: [A ABS (1)]
  dilute: [A ABS (1), V PRES -SG3 VFIN SVO SV (1)]
  dime: [N NOM SG (2)]
  diminish: [V INF SVO SV (1)]
  dimly: [ADV (1)]
  dinasaurs:
    dinosaur: [N NOM PL (1)]
  dine: [V INF SVO SV (5)]
  dined:
    dine: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  diner: [N NOM SG (1)]
  dings:
    ding: [N NOM PL (1)]
  dingy: [A ABS (1)]
  dining:
    dining: [N NOM SG (10)]
    dine: [PCP1 SVO SV (1)]
  dinner: [N NOM SG (26)]
  dinners:
    dinner: [N NOM PL (1)]
  dioxide: [N NOM SG (4)]
  dip: [N NOM SG (1)]
  diplomacy: [N NOM SG (5)]
  diplomat: [N NOM SG (2)]
  diplomatic: [A ABS (4)]
  diplomats:
    diplomat: [N NOM PL (4)]
  dipping:
    dip: [PCP1 SVO SV (1)]
  dire: [A ABS (4)]
  direct: [A ABS (11), V INF SVO SV (1)]
  directed:
    direct: [PCP2 SVO SV (5)]
  directing:
    direct: [PCP1 SVO SV (1)]
  direction: [N NOM SG (6)]
  directions:
    direction: [N NOM PL (11)]
  directive: [N NOM SG (2)]
  directly: [ADV (12)]
  director: [N NOM SG (9)]
  dirt: [N NOM SG (4)]
  dirtier:
    dirty: [A CMP (2)]
  dirty: [A ABS (9)]
  disability: [N NOM SG (8)]
  disagree: [V INF SV (1)]
  disagreed:
    disagree: [V PAST VFIN SV (1)]
  disappear: [V INF SV (2)]
  disappearance: [N NOM SG (2)]
  disappeared:
    disappear: [V PAST VFIN SV (3), PCP2 SV (1)]
    disappeared: [A ABS (1)]
  disappointed:
    disappointed: [A ABS (7)]
    disappoint: [PCP2 SVO (3)]
  disappointment: [N NOM SG (3)]
  disarm: [V INF SVO (1)]
  disarming: [N NOM SG (1)]
  disaster: [N NOM SG (14)]
  disasters:
    disaster: [N NOM PL (2)]
  disastrous: [A ABS (1)]
  disatisfied:
    dissatisfied: [A ABS (1)]
  disc: [N NOM SG (2)]
  discharge: [N NOM SG (2)]
  dischord: [N NOM SG (1)]
  disciplines:
    discipline: [N NOM PL (1)]
  disclose: [V INF SVO (3), V PRES -SG3 VFIN SVO (1)]
  disclosed:
    disclose: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  disclosure: [N NOM SG (1)]
  discomfort: [N NOM SG (4)]
  disconnected:
    disconnect: [PCP2 SVO (1)]
  discontent: [N NOM SG (1)]
  discount: [N NOM SG (6)]
  discounted:
    discount: [PCP2 SVO (1)]
    discounted: [A ABS (1)]
  discounts:
    discount: [N NOM PL (1)]
  discouraged:
    discourage: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
    discouraged: [A ABS (1)]
  discouraging:
    discourage: [PCP1 SVO SV (1)]
    discouraging: [A ABS (1)]
  discourteous: [A ABS (1)]
  discover: [V INF SVO (3)]
  discovered:
    discover: [V PAST VFIN SVO (6), PCP2 SVO (2)]
  discovery: [N NOM SG (3)]
  discrediting: [N NOM SG (1)]
  discrepancy: [N NOM SG (3)]
  discretion: [N NOM SG (2)]
  discrimination: [N NOM SG (1)]
  discriminatory: [A ABS (1)]
  discuss: [V INF SVO SV (40)]
  discussed:
    discuss: [V PAST VFIN SVO SV (8), PCP2 SVO SV (5)]
  discussing:
    discuss: [PCP1 SVO SV (2)]
  discussion: [N NOM SG (12)]
  discussions:
    discussion: [N NOM PL (4)]
  disease: [N NOM SG (3)]
  diseases:
    disease: [N NOM PL (4)]
  disenfranchised:
    disenfranchise: [PCP2 SVO (2)]
  disgrace: [N NOM SG (2)]
  disgruntled: [A ABS (1)]
  disguise: [V INF SVO (1)]
  disgusting: [A ABS (2)]
  disgustingly: [ADV (1)]
  dish: [N NOM SG (8)]
  dishes:
    dish: [N NOM PL (5)]
  dishonest: [A ABS (1)]
  dishonors:
    dishonor: [V PRES SG3 VFIN SVO (1)]
  disinformation: [N NOM SG (1)]
  disintegration: [N NOM SG (2)]
  disk: [N NOM SG (1)]
  dislike: [V PRES -SG3 VFIN SVO SV (2)]
  dislikes:
    dislike: [N NOM PL (1)]
  dismay: [N NOM SG (1)]
  dismembered:
    dismember: [PCP2 SVO (1)]
  dismissed:
    dismiss: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  dismisses:
    dismiss: [V PRES SG3 VFIN SVO (1)]
  dismissing:
    dismiss: [PCP1 SVO (2)]
  dispatch: [N NOM SG (1), V PRES -SG3 VFIN SVO (1)]
  dispatched:
    dispatch: [PCP2 SVO (1)]
  dispersal: [N NOM SG (1)]
  disperse: [V INF SVO SV (2)]
  dispersing:
    disperse: [PCP1 SVO SV (2)]
  displaced:
    displace: [PCP2 SVO (3)]
  display: [N NOM SG (1)]
  displeases:
    displease: [V PRES SG3 VFIN SVO (1)]
  dispossesed: [A ABS (1)]
  dispute: [N NOM SG (2)]
  disputes:
    dispute: [N NOM PL (1)]
  disregard: [N NOM SG (2), V IMP VFIN SVO (1)]
  disrepair: [N NOM SG (1)]
  disrupt: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  disrupting:
    disrupt: [PCP1 SVO SV (1)]
  disruption: [N NOM SG (1)]
  disruptive: [A ABS (1)]
  dissatisfaction: [N NOM SG (1)]
  dissatisfied: [A ABS (2)]
  disseminate: [V INF SVO (1)]
  dissemination: [N NOM SG (2)]
  dissenting:
    dissent: [PCP1 SV (1)]
  dissipation: [N NOM SG (1)]
  dissolved:
    dissolve: [PCP2 SVO SV (1)]
  distain:
    disdain: [N NOM SG (1)]
  distance: [N NOM SG (3)]
  distances:
    distance: [N NOM PL (2)]
  distant: [A ABS (1)]
  distinct: [A ABS (1)]
  distinction: [N NOM SG (4)]
  distinguish: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  distinguished: [A ABS (3)]
  distinguishing: [A ABS (2)]
  distort: [V PRES -SG3 VFIN SVO SV (1)]
  distorted:
    distort: [PCP2 SVO SV (1)]
  distracting:
    distracting: [A ABS (3)]
    distract: [PCP1 SVO (1)]
  distresses:
    distress: [N NOM PL (1)]
  distribute: [V INF SVOO SVO SV (1)]
  distributed:
    distribute: [PCP2 SVOO SVO SV (4)]
  distributing:
    distribute: [PCP1 SVOO SVO SV (1)]
  distribution: [N NOM SG (7)]
  district: [N NOM SG (2)]
  districts:
    district: [N NOM PL (1)]
  disturb: [V INF SVO (1)]
  disturbing: [A ABS (1)]
  diurnal: [A ABS (1)]
  diverse: [A ABS (1)]
  diversification: [N NOM SG (1)]
  diversion: [N NOM SG (2)]
  diversity: [N NOM SG (3)]
  divert: [V INF SVO SV (1)]
  divest: [V INF SVO SV (1)]
  dividends:
    dividend: [N NOM PL (4)]
  divides:
    divide: [V PRES SG3 VFIN SVO SV (1)]
  dividing:
    divide: [PCP1 SVO SV (1)]
  divined:
    divine: [V PAST VFIN SVO SV (1)]
  diving: [N NOM SG (1)]
  divinity: [N NOM SG (1)]
  division: [N NOM SG (5)]
  divisions:
    division: [N NOM PL (7)]
  divorce: [N NOM SG (2)]
  divorced: [A ABS (1)]
  divorces:
    divorce: [N NOM PL (1)]
  divy: [V INF SVO SV (1)]
  dmetcalfe@cullenanddykman.com: [N NOM SG PROPER (1)]
  do: [V PRES -SG3 VFIN AUX (470), V INF SVO SV (211), V IMP VFIN AUX (88), V PRES -SG3 VFIN SVO SV (38), V IMP VFIN SVO SV (15)]
  doc: [N NOM SG (1)]
  dock: [N NOM SG (1)]
  docking:
    dock: [PCP1 SVO SV (1)]
    docking: [N NOM SG (1)]
  docs:
    doc: [N NOM PL (1)]
  doctor: [N NOM SG (31)]
  doctors:
    doctor: [N NOM PL (4)]
  document: [N NOM SG (11)]
  documentation: [N NOM SG (10)]
  documented:
    document: [PCP2 SVO (2)]
  documents:
    document: [N NOM PL (13)]
  dodge: [N NOM SG PROPER (1)]
  doers:
    doer: [N NOM PL (1)]
  does:
    do: [V PRES SG3 VFIN AUX (143), V PRES SG3 VFIN SVO SV (15)]
  dog: [N NOM SG (40)]
  dogs:
    dog: [N NOM PL (20)]
    dogs: [N NOM SG (1)]
  doing:
    do: [PCP1 SVO SV (83)]
  dollar: [N NOM SG (8)]
  dollars:
    dollar: [N NOM PL (27)]
  doltish: [A ABS (1)]
  dom.: [A ABS (1)]
  domain: [N NOM SG (3)]
  domains:
    domain: [N NOM PL (1)]
  domestic: [A ABS (3), N NOM SG (1)]
  dominance: [N NOM SG (2)]
  dominant: [A ABS (4)]
  dominate: [A ABS (6)]
  dominated:
    dominate: [PCP2 SVO SV (4)]
  dominos: [N NOM SG PROPER (3)]
  donate: [V INF SVO SV (3)]
  donating:
    donate: [PCP1 SVO SV (1)]
  donations:
    donation: [N NOM PL (4)]
  done:
    do: [PCP2 SVO SV (76)]
    done: [A ABS (12)]
  dongle: [N NOM SG (3)]
  donor: [N NOM SG (2)]
  door: [N NOM SG (34)]
  doors:
    door: [N NOM PL (6)]
  doorstep: [N NOM SG (1)]
  dope: [N NOM SG (2)]
  dos: [N NOM SG PROPER (1)]
  dot: [N NOM SG (1)]
  double: [A ABS (7), ADV (1), N NOM SG (1)]
  doublethink: [N NOM SG (1)]
  doubling:
    double: [PCP1 SVO SV (1)]
  doubt: [N NOM SG (8), V PRES -SG3 VFIN SVO (3), ADV (1)]
  doubts:
    doubt: [N NOM PL (3)]
  dough: [N NOM SG (1)]
  dove: [N NOM SG (2)]
  doves:
    dove: [N NOM PL (1)]
  down: [ADV (49), PTCL (49), PREP (9), N NOM SG (4)]
  downfalls:
    downfall: [N NOM PL (1)]
  downgrade: [V INF SVO (1)]
  downgrading:
    downgrade: [PCP1 SVO (1)]
  downhill: [ADV (2)]
  download: [N NOM SG (1), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  downloaded:
    download: [PCP2 SVO SV (1)]
  downloading: [N NOM SG (1)]
  downloads:
    download: [N NOM PL (1)]
  downright: [ADV (1)]
  downs:
    down: [N NOM PL (1)]
  downside: [N NOM SG (2)]
  downsizing: [N NOM SG (1)]
  downstairs: [ADV (1)]
  downstream: [A ABS (3)]
  downtown: [N NOM SG (5), A ABS (1), ADV (1)]
  downtrodden: [A ABS (1)]
  dozen: [NUM CARD (4)]
  dozens:
    dozen: [N NOM PL (2)]
  draft: [N NOM SG (38), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  drafted:
    draft: [V PAST VFIN SVO (3), PCP2 SVO (1)]
  drafting:
    draft: [PCP1 SVO (1)]
  drafts:
    draft: [N NOM PL (3)]
  drag: [N NOM SG (1), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  dragged:
    drag: [PCP2 SVO SV (3), V PAST VFIN SVO SV (1)]
  dragging:
    drag: [PCP1 SVO SV (1)]
  dragon: [N NOM SG (4)]
  dragons:
    dragon: [N NOM PL (1)]
  drags:
    drag: [V PRES SG3 VFIN SVO SV (1)]
  drama: [N NOM SG (3)]
  dramatic: [A ABS (5)]
  dramatically: [ADV (2)]
  draped:
    drape: [PCP2 SVO (1)]
  draw: [V IMP VFIN SVO SV (3), N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  drawer: [N NOM SG (2)]
  drawers:
    drawer: [N NOM PL (2)]
  drawings:
    drawing: [N NOM PL (1)]
  drawn:
    draw: [PCP2 SVO SV (3)]
  dreading:
    dread: [PCP1 SVO (1)]
  dream: [N NOM SG (1)]
  dreamed:
    dream: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  dreams:
    dream: [N NOM PL (1)]
  dregs:
    dreg: [N NOM PL (1)]
  drenched:
    drench: [PCP2 SVO SV (1)]
  dress: [N NOM SG (10), V PRES -SG3 VFIN SVO SV (1)]
  dressage: [N NOM SG (1)]
  dressed:
    dress: [PCP2 SVO SV (1)]
  dresser: [N NOM SG (3)]
  dresses:
    dress: [N NOM PL (5)]
  drew:
    draw: [V PAST VFIN SVO SV (1)]
  dried:
    - dry: [PCP2 SVO SV (4)]
    - dried: [A ABS (1)]
    - dry: [V PAST VFIN SVO SV (1)]
  dries:
    dry: [V PRES SG3 VFIN SVO SV (1)]
  driest:
    dry: [A SUP (1)]
  drill: [N NOM SG (6)]
  drilling:
    drilling: [N NOM SG (3)]
    drill: [PCP1 SVO SV (1)]
  drills:
    drill: [N NOM PL (2)]
  drink: [V INF SVO SV (3), N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  drinking:
    drink: [PCP1 SVO SV (13)]
    drinking: [N NOM SG (2)]
  drinks:
    drink: [N NOM PL (8)]
  drip: [N NOM SG (1)]
  drive: [V INF SVOC/A SVO SV (16), N NOM SG (3), V IMP VFIN SVOC/A SVO SV (1), V PRES -SG3 VFIN SVOC/A SVO SV (1)]
  driven:
    drive: [PCP2 SVOC/A SVO SV (3)]
  driver: [N NOM SG (11)]
  drivers:
    driver: [N NOM PL (2)]
  drives:
    drive: [N NOM PL (1)]
  driveway: [N NOM SG (1)]
  driving:
    drive: [PCP1 SVOC/A SVO SV (13)]
    driving: [N NOM SG (3), N NOM SG PROPER (1)]
  drool: [V PRES -SG3 VFIN SV (2)]
  drop: [V INF SVO SV (4), N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  dropped:
    drop: [V PAST VFIN SVO SV (6), PCP2 SVO SV (2)]
  dropping:
    drop: [PCP1 SVO SV (4)]
  drops:
    drop: [V PRES SG3 VFIN SVO SV (2)]
  drove:
    drive: [V PAST VFIN SVOC/A SVO SV (6)]
  drug: [N NOM SG (15)]
  drugs:
    drug: [N NOM PL (10)]
  drunk: [A ABS (2)]
  drunken: [A ABS (1)]
  drunkest:
    drunk: [A SUP (1)]
  drving:
    drive: [PCP1 SVO SV (1)]
  dry: [A ABS (10), N NOM SG (2), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  dryer: [N NOM SG (2)]
  drying: [N NOM SG (2)]
  dslr: [N NOM SG (1)]
  dth: [A ABS (1)]
  du:
    do: [V PRES -SG3 VFIN AUX (1)]
    du: [N NOM SG PROPER (1)]
  dual: [A ABS (2)]
  dualities:
    duality: [N NOM PL (1)]
  duality: [N NOM SG (1)]
  dubia: [N NOM SG PROPER (1)]
  dubious: [A ABS (1)]
  duck: [N NOM SG (4)]
  duct: [N NOM SG (1)]
  dude: [N NOM SG (2)]
  dudes:
    dude: [N NOM PL (1)]
  due: [A ABS (55)]
  dueled:
    duel: [PCP2 SVO SV (1)]
  dull: [A ABS (1)]
  dumb: [A ABS (5)]
  dumbest:
    dumb: [A SUP (1)]
  dump: [V INF SVO SV (1)]
  dumping:
    dump: [PCP1 SVO SV (1)]
  dung: [V PRES -SG3 VFIN SVO SV (1)]
  duplicate: [V INF SVO SV (1)]
  duplicity: [N NOM SG (1)]
  durability: [N NOM SG (1)]
  duration: [N NOM SG (3)]
  duress: [N NOM SG (1)]
  during: [PREP (72)]
  dust: [N NOM SG (1), V INF SVO SV (1)]
  dusted:
    dust: [V PAST VFIN SVO SV (1)]
  duster: [N NOM SG (1)]
  dusters:
    duster: [N NOM PL (2)]
  dusting:
    dusting: [N NOM SG (3)]
    dust: [PCP1 SVO SV (1)]
  dusty: [A ABS (1)]
  duties:
    duty: [N NOM PL (2)]
  dutifully: [ADV (1)]
  duty: [N NOM SG (9)]
  dvd: [N NOM SG (1)]
  dwarf: [A ABS (6)]
  dwarfed:
    dwarf: [V PAST VFIN SVO (1)]
  dwarfs:
    dwarf: [N NOM PL (1)]
  dwellers:
    dweller: [N NOM PL (1)]
  dyed: [A ABS (1)]
  dying:
    die: [PCP1 SVO SV (2)]
  dynamic: [N NOM SG (1)]
  dynamics: [N NOM SG (1)]
  dysentery: [N NOM SG (1)]
  dysfunctional: [A ABS (3)]
  dyspepsia: [N NOM SG (1)]
  décor: [N NOM SG (1)]
  e: [N NOM SG (3), N NOM SG PROPER (1)]
  e-commerce: [N NOM SG (1)]
  e-mail: [N NOM SG (31), V IMP VFIN SVO SV (1)]
  e-mailed:
    e-mail: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  e-mails:
    e-mail: [N NOM PL (2)]
  e-reader: [N NOM SG (1)]
  e.g.: [ADV FOREIGN (3)]
  eCommerce:
    ecommerce: [N NOM SG (3)]
  eMachines:
    eMachine: [N NOM PL PROPER (1)]
  eReader:
    ereader: [N NOM SG (1)]
  eSpeak: [N NOM SG PROPER (3)]
  eSpeakers:
    espeaker: [N NOM PL (1)]
  eThink: [N NOM SG PROPER (1)]
  each: [DET CENTRAL QUANT SG (79)]
  eager: [A ABS (7)]
  eaiser:
    easy: [A ABS (1)]
  ear: [N NOM SG (2)]
  earlier:
    early: [ADV CMP (25), A CMP (16)]
  earliest:
    early: [A SUP (2)]
  early: [A ABS (34), ADV (13)]
  earmuffs:
    earmuff: [N NOM PL (1)]
  earn: [V PRES -SG3 VFIN SVO (1)]
  earned:
    earn: [V PAST VFIN SVO (7), PCP2 SVO (3)]
  earning: [N NOM SG (1)]
  earrings:
    earring: [N NOM PL (1)]
  ears:
    ear: [N NOM PL (1)]
  earth: [N NOM SG (8), N NOM SG PROPER (2)]
  earthly: [A ABS (1)]
  earthquake: [N NOM SG (2)]
  earthquakes:
    earthquake: [N NOM PL (3)]
  earthworms:
    earthworm: [N NOM PL (2)]
  ease: [N NOM SG (3)]
  easier:
    easy: [A CMP (8)]
  easiest:
    easy: [A SUP (5)]
  easily: [ADV (15)]
  east:
    - east: [A ABS (5), N NOM SG (2)]
    - East: [N NOM SG PROPER (1)]
    - east: [ADV (1)]
  easter:
    Easter: [N NOM SG PROPER (1)]
  eastern: [A ABS (4)]
  eastgardens: [N NOM SG PROPER (1)]
  easy: [A ABS (37)]
  eat: [V INF SVO SV (41), V PRES -SG3 VFIN SVO SV (2), V IMP VFIN SVO SV (1)]
  eatables: [N NOM PL (1)]
  eaten:
    eat: [PCP2 SVO SV (9)]
  eater: [N NOM SG (2)]
  eaters:
    eater: [N NOM PL (2)]
  eather:
    either: [ADV (1)]
  eatin:
    eat: [PCP1 SVO SV (1)]
  eating:
    eat: [PCP1 SVO SV (18)]
    eating: [N NOM SG (3)]
  eats:
    eat: [V PRES SG3 VFIN SVO SV (3), N NOM PL (1)]
  ebay: [N NOM SG PROPER (1)]
  echo: [V INF SVO SV (1)]
  eclipse: [N NOM SG (1)]
  ecological: [A ABS (2)]
  ecologist: [N NOM SG (1)]
  ecology: [N NOM SG (3)]
  economic: [A ABS (17)]
  economical: [A ABS (2)]
  economically: [ADV (2)]
  economics: [N NOM SG (2)]
  economists:
    economist: [N NOM PL (1)]
  economy: [N NOM SG (10)]
  ecosystem: [N NOM SG (1)]
  ecosystems:
    ecosystem: [N NOM PL (3)]
  ed: [N NOM SG (1)]
  edge: [N NOM SG (3)]
  edges:
    edge: [N NOM PL (2)]
  edible: [A ABS (2)]
  edit: [N NOM SG (6)]
  editing: [N NOM SG (1)]
  editor: [N NOM SG (2)]
  editorial: [N NOM SG (1)]
  edmonton: [N NOM SG PROPER (1)]
  educate: [V INF SVO (1)]
  educated: [A ABS (1)]
  educating:
    educate: [PCP1 SVO (1)]
  education: [N NOM SG (18)]
  educational: [A ABS (5)]
  educators:
    educator: [N NOM PL (1)]
  eerie: [A ABS (4)]
  effect: [N NOM SG (8)]
  effected:
    effect: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  effective: [A ABS (12)]
  effectively: [ADV (4)]
  effectiveness: [N NOM SG (1)]
  effects:
    effect: [N NOM PL (8)]
  effeminate: [A ABS (3)]
  efficiency: [N NOM SG (3)]
  efficient: [A ABS (7)]
  efficiently: [ADV (3)]
  effort: [N NOM SG (20)]
  efforts:
    effort: [N NOM PL (11)]
  eg:
    e.g.: [ADV FOREIGN (1)]
  eg.:
    e.g.: [ADV (1)]
  egg: [N NOM SG (3)]
  eggs:
    egg: [N NOM PL (31)]
  ego: [N NOM SG (3)]
  egos:
    ego: [N NOM PL (1)]
  eight: [NUM CARD (4)]
  eighteen: [NUM CARD (2)]
  eighties: [N NOM PL (1)]
  eis: [N NOM SG PROPER (1)]
  either: [CC (29), ADV (11), DET CENTRAL SG (7)]
  ekrapels@esaibos.com: [N NOM SG PROPER (6)]
  elaborate: [A ABS (1)]
  elder: [N NOM SG (3), A ABS (1)]
  elected:
    elect: [PCP2 SVOC/A SVO (9), V PAST VFIN SVOC/A SVO (2)]
  election: [N NOM SG (7), A ABS (1)]
  elections:
    election: [N NOM PL (32)]
  electoral: [A ABS (2)]
  electric: [A ABS (5), N NOM SG (1)]
  electrical: [A ABS (5)]
  electricity: [N NOM SG (13)]
  electrolyte: [N NOM SG (1)]
  electronic: [A ABS (3)]
  electronically: [ADV (2)]
  electrostatic: [A ABS (2)]
  elegant: [A ABS (2)]
  element: [N NOM SG (2)]
  elementary: [A ABS (1)]
  elements:
    element: [N NOM PL (9)]
  elephant: [N NOM SG (1)]
  elephants:
    elephant: [N NOM PL (1)]
  elevated:
    elevate: [PCP2 SVO (1)]
  elevator: [N NOM SG (1)]
  eleven: [NUM CARD (1)]
  eligibility: [N NOM SG (1)]
  eligible: [A ABS (3)]
  eliminate: [V INF SVO (4)]
  eliminated:
    eliminate: [PCP2 SVO (3)]
  eliminating:
    eliminate: [PCP1 SVO (2)]
  elite: [A ABS (3)]
  elk: [N NOM PL (3), N NOM SG (1)]
  eloquent: [A ABS (1)]
  else: [ADV (67)]
  elsewhere: [ADV (8)]
  elsewise: [ADV (1)]
  em:
    they: [PRON PERS ACC PL3 (1)]
  email: [N NOM SG (56), V INF SVO SV (3), V IMP VFIN SVO SV (2)]
  emailed:
    email: [V PAST VFIN SVO SV (4), PCP2 SVO SV (1)]
  emails:
    email: [N NOM PL (9)]
  emancipate: [V INF SVO (1)]
  embarked:
    embark: [V PAST VFIN SV (1)]
  embarrased:
    embarrassed: [A ABS (1)]
  embarrass: [V INF SVO (1)]
  embarrassed:
    embarrass: [V PAST VFIN SVO (1)]
    embarrassed: [A ABS (1)]
  embarrassing: [A ABS (2)]
  embarrassment: [N NOM SG (3)]
  embassies:
    embassy: [N NOM PL (2)]
  embassy: [N NOM SG (2)]
  embedded:
    embed: [PCP2 SVO SV (1)]
  embrace: [N NOM SG (1)]
  embryo: [N NOM SG (1)]
  emerged:
    emerge: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  emergencies:
    emergency: [N NOM PL (1)]
  emergency: [N NOM SG (18)]
  emerging:
    emerge: [PCP1 SVO SV (4)]
  eminent: [A ABS (1)]
  emirate: [N NOM SG (1)]
  emissions:
    emission: [N NOM PL (6)]
  emit: [V INF SVO (2)]
  emitting:
    emit: [PCP1 SVO (1)]
  emotional: [A ABS (1)]
  emotions:
    emotion: [N NOM PL (1)]
  empathy: [N NOM SG (2)]
  emperor: [N NOM SG (1)]
  emperors:
    emperor: [N NOM PL (1)]
  emphatically: [ADV (1)]
  employ: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  employable: [A ABS (1)]
  employed:
    employ: [PCP2 SVO (6)]
  employee: [N NOM SG (2)]
  employees:
    employee: [N NOM PL (22)]
  employer: [N NOM SG (1)]
  employment: [N NOM SG (6)]
  employs:
    employ: [V PRES SG3 VFIN SVO (1)]
  empowerment: [N NOM SG (1)]
  emptiness: [N NOM SG (1)]
  empty: [A ABS (4)]
  enable: [V INF SVO (4)]
  enabled:
    enable: [V PAST VFIN SVO (1)]
  enables:
    enable: [V PRES SG3 VFIN SVO (2)]
  enabling:
    enable: [PCP1 SVO (2)]
  enacted:
    enact: [PCP2 SVO (1)]
  encased:
    encase: [PCP2 SVO (1)]
  enchilada: [N NOM SG (1)]
  enchiladas:
    enchilada: [N NOM PL (3)]
  enchladas:
    enchilada: [N NOM PL (1)]
  encircle: [V INF SVO (1)]
  encircled:
    encircle: [PCP2 SVO (1)]
  enclosed:
    enclose: [PCP2 SVO (2)]
  enclosing:
    enclose: [PCP1 SVO (1)]
  enclosure: [N NOM SG (1)]
  encounter: [N NOM SG (1)]
  encounters:
    encounter: [N NOM PL (1)]
  encourage: [V INF SVO (7), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  encouraged:
    encourage: [V PAST VFIN SVO (3), PCP2 SVO (1)]
  encouragement: [N NOM SG (1)]
  encouraging:
    encourage: [PCP1 SVO (1)]
  encyclopedic: [A ABS (1)]
  end: [N NOM SG (70), V INF SVO SV (9), V PRES -SG3 VFIN SVO SV (3)]
  endanger: [V INF SVO (2)]
  endangered: [A ABS (3), N NOM SG (1)]
  endeavor: [N NOM SG (2)]
  ended:
    end: [V PAST VFIN SVO SV (10), PCP2 SVO SV (1)]
    ended: [A ABS (1)]
  endevour:
    endeavor: [V INF SVO SV (1)]
  ending:
    end: [PCP1 SVO SV (3)]
  endless: [A ABS (2)]
  endorse: [V INF SVO (1)]
  endorsements:
    endorsement: [N NOM PL (1)]
  ends:
    end: [N NOM PL (2), V PRES SG3 VFIN SVO SV (1)]
  enduring:
    endure: [PCP1 SVC/A SVO SV (1)]
  eneedle:
    needle: [N NOM SG (1)]
  enemies:
    enemy: [N NOM PL (2)]
  enemy: [N NOM SG (8), N NOM SG PROPER (1)]
  energetic: [A ABS (1)]
  energy: [N NOM SG (30)]
  enforcement: [N NOM SG (8)]
  enfurates:
    infuriate: [V PRES SG3 VFIN SVO SV (1)]
  engage: [V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  engaged:
    engage: [PCP2 SVO SV (2)]
  engagement: [N NOM SG (3)]
  engaging:
    engage: [PCP1 SVO SV (1)]
  engine: [N NOM SG (10)]
  engineer: [N NOM SG (2)]
  engineering: [N NOM SG (1)]
  engineers:
    engineer: [N NOM PL (1)]
  english:
    English: [A ABS (1)]
  enhanced:
    enhance: [PCP2 SVO (2)]
  enjoy: [V INF SVO SV (11), V IMP VFIN SVO SV (7), V PRES -SG3 VFIN SVO SV (7)]
  enjoyable: [A ABS (5)]
  enjoyed:
    enjoy: [V PAST VFIN SVO SV (17), PCP2 SVO SV (1)]
  enjoying:
    enjoy: [PCP1 SVO SV (7)]
  enjoyment: [N NOM SG (3)]
  enjoys:
    enjoy: [V PRES SG3 VFIN SVO SV (3)]
  enlarging:
    enlarge: [PCP1 SVO SV (1)]
  enlightenment: [N NOM SG (1)]
  enormous: [A ABS (4)]
  enough: [ADV (37), A ABS QUANT (23)]
  enovate: [N NOM SG (5)]
  enquiries:
    enquiry: [N NOM PL (1)]
  enquiry: [N NOM SG (1)]
  enrolled:
    enrol: [V PAST VFIN SVO SV (1)]
    enroll: [PCP2 SVO SV (1)]
  enron: [N NOM SG PROPER (2)]
  enrongss.xls: [N NOM SG (6)]
  enroute: [ADV (1)]
  ensemble: [N NOM SG (1)]
  ensure: [V INF SVO (12), V IMP VFIN SVO (2), V PRES -SG3 VFIN SVO (1)]
  ensured:
    ensure: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  ensures:
    ensure: [V PRES SG3 VFIN SVO (1)]
  ensuring:
    ensure: [PCP1 SVO (2)]
  enter: [V INF SVO SV (7), V PRES -SG3 VFIN SVO SV (1)]
  entered:
    enter: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
    entered: [N NOM SG (1)]
  entering:
    enter: [PCP1 SVO SV (8)]
    entering: [N NOM SG (1)]
  enterprise: [N NOM SG (1)]
  enterprises:
    enterprise: [N NOM PL (1)]
  enters:
    enter: [V PRES SG3 VFIN SVO SV (1)]
  entertained: [A ABS (1)]
  entertaining: [A ABS (1)]
  entertainment: [N NOM SG (5)]
  entery: [N NOM SG (1)]
  enthusiasm: [N NOM SG (2)]
  enthusiastic: [A ABS (2)]
  enthusiastically: [ADV (1)]
  entie:
    entire: [A ABS (1)]
  entire: [A ABS (33), N NOM SG (1)]
  entirely: [ADV (10)]
  entities:
    entity: [N NOM PL (5)]
  entitled:
    entitle: [PCP2 SVO (1)]
  entity: [N NOM SG (12)]
  entourage: [N NOM SG (3)]
  entrance: [N NOM SG (2)]
  entreaty: [N NOM SG (1)]
  entree: [N NOM SG (3)]
  entry: [N NOM SG (5)]
  entrée: [N NOM SG (1)]
  envelop: [V INF SVO (1)]
  envelope: [N NOM SG (1)]
  envelopes:
    envelope: [N NOM PL (4)]
  envelops:
    envelop: [V PRES SG3 VFIN SVO (1)]
  enviroment: [N NOM SG (1)]
  environment: [N NOM SG (14)]
  environmental: [A ABS (4)]
  environmentalists:
    environmentalist: [N NOM PL (1)]
  environmentally: [ADV (2)]
  envision: [V PRES -SG3 VFIN SVO (1)]
  envoy: [N NOM SG (3)]
  envy: [N NOM SG (1)]
  episode: [N NOM SG (2)]
  epithet: [N NOM SG (2)]
  epitome: [N NOM SG (1)]
  equal: [A ABS (6), V INF SVO (1), V INF SVO SV (1)]
  equaling:
    equal: [PCP1 SVO SV (1)]
  equality: [N NOM SG (3)]
  equally: [ADV (4)]
  equating:
    equate: [PCP1 SVO SV (1)]
  equations:
    equation: [N NOM PL (1)]
  equine: [A ABS (5)]
  equip: [V INF SVO (1)]
  equipment: [N NOM SG (10)]
  equipped:
    equip: [PCP2 SVO (4)]
  equips:
    equip: [V PRES SG3 VFIN SVO (1)]
  equity: [N NOM SG (3)]
  equivalant:
    equivalent: [A ABS (1)]
  equivalent: [A ABS (4)]
  er: [INTERJ (1), N NOM SG PROPER (1)]
  era: [N NOM SG (2), N NOM SG PROPER (1)]
  erosion: [N NOM SG (1)]
  erratic: [A ABS (2)]
  error: [N NOM SG (7)]
  errors:
    error: [N NOM PL (2)]
  escalation: [N NOM SG (1)]
  escalator: [N NOM SG (1)]
  escape: [V INF SVO SV (12), N NOM SG (2)]
  escaped:
    escape: [V PAST VFIN SVO SV (1)]
  escaping:
    escape: [PCP1 SVO SV (2)]
  esimien@nisource.com: [N NOM SG PROPER (1)]
  esp: [ADV (1)]
  esp.: [ADV (2)]
  especially: [ADV (39)]
  essence: [N NOM SG (4)]
  essential: [A ABS (2)]
  essentially: [ADV (6)]
  establish: [V INF SVO (6), V PRES -SG3 VFIN SVO (1)]
  established:
    establish: [PCP2 SVO (11)]
  establishing:
    establish: [PCP1 SVO (2)]
  establishment: [N NOM SG (6)]
  establishments:
    establishment: [N NOM PL (4)]
  estimate: [N NOM SG (5), V PRES -SG3 VFIN SVO SV (2), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  estimated:
    estimate: [PCP2 SVO SV (6)]
  estimates:
    estimate: [N NOM PL (3)]
  et: [X FOREIGN (1)]
  etc:
    etc.: [N FOREIGN (39)]
  etc.: [N FOREIGN (19)]
  eternally: [ADV (1)]
  ethical: [A ABS (1)]
  ethicities:
    ethicity: [N NOM PL (1)]
  ethics:
    ethic: [N NOM PL (1)]
  ethink@enron.com: [N NOM SG PROPER (1)]
  ethnic: [A ABS (6)]
  ethnically: [ADV (2)]
  ethnicity: [N NOM SG (1)]
  etiquette: [N NOM SG (2)]
  european:
    European: [N NOM SG PROPER (1)]
  evacuate: [V INF SVO SV (2)]
  evacuated:
    evacuate: [PCP2 SVO SV (2)]
  evacuees:
    evacuee: [N NOM PL (1)]
  evaluate: [V INF SVOC/A SVO (3)]
  evaluated:
    evaluate: [PCP2 SVOC/A SVO (1)]
  evaluating:
    evaluate: [PCP1 SVOC/A SVO (1)]
  evaluation: [N NOM SG (4)]
  evaluations:
    evaluation: [N NOM PL (1)]
  evaporate: [V INF SVO SV (1)]
  eve.:
    evening: [N NOM SG (1)]
  even: [ADV (226)]
  evened:
    even: [PCP2 SVO SV (1)]
  evening: [N NOM SG (18)]
  evenings:
    evening: [N NOM PL (2)]
  evenly: [ADV (1)]
  event: [N NOM SG (18)]
  events:
    event: [N NOM PL (17)]
  eventually: [ADV (12)]
  ever: [ADV (75)]
  everbody:
    everybody: [PRON INDEF SG (1)]
  every: [DET CENTRAL QUANT SG (88)]
  everybody: [PRON INDEF SG (12)]
  everyday: [ADV (2), N NOM SG (2)]
  everyone: [PRON INDEF SG (49)]
  everything: [PRON INDEF SG (55)]
  everywhere: [ADV (5)]
  evictees:
    evictee: [N NOM PL (1)]
  evidence: [N NOM SG (15), V INF SVO SV (1)]
  evident: [A ABS (4)]
  evidentary: [A ABS (1)]
  evidently: [ADV (2)]
  evil: [N NOM SG (4), A ABS (1)]
  evolution: [N NOM SG (3)]
  evolves:
    evolve: [V PRES SG3 VFIN SVO SV (1)]
  ex-cons:
    ex-con: [N NOM PL (1)]
  ex-members:
    ex-member: [N NOM PL (2)]
  ex-pat: [N NOM SG (1)]
  exacerbated:
    exacerbate: [V PAST VFIN SVO (1)]
  exact: [A ABS (6), ADV (2)]
  exactly: [ADV (19)]
  exam: [N NOM SG (5)]
  examination: [N NOM SG (2)]
  examine: [V INF SVO SV (3)]
  examined:
    examine: [PCP2 SVO SV (1)]
  examines:
    examine: [V PRES SG3 VFIN SVO SV (1)]
  examining:
    examine: [PCP1 SVO SV (2)]
  example: [N NOM SG (26)]
  examples:
    example: [N NOM PL (6)]
  exceed: [V INF SVO (4)]
  exceeded:
    exceed: [V PAST VFIN SVO (1)]
  exceeds:
    exceed: [V PRES SG3 VFIN SVO (1)]
  excel: [N NOM SG PROPER (2), V INF SV (1)]
  excellant:
    excellent: [A ABS (1)]
  excellence: [N NOM SG (2)]
  excellent: [A ABS (64)]
  excellently: [ADV (1)]
  except: [PREP (21), CS (2)]
  excepted:
    accept: [PCP2 SVO SV (1)]
    excerpt: [PCP2 SVO SV (1)]
  exception: [N NOM SG (7)]
  exceptional: [A ABS (3)]
  exceptionally: [ADV (2)]
  exceptions:
    exception: [N NOM PL (1)]
  excerpts:
    excerpt: [N NOM PL (1)]
  exchange: [N NOM SG (2)]
  excited:
    excited: [A ABS (7)]
    excite: [PCP2 SVO SV (1)]
  exciting: [A ABS (1)]
  exclude: [V INF SVO (1)]
  excluded:
    exclude: [PCP2 SVO (1)]
  excluding:
    exclude: [PCP1 SVO (1)]
  exclusion: [N NOM SG (2)]
  exclusively: [ADV (1)]
  excuse: [N NOM SG (3)]
  excuses:
    excuse: [N NOM PL (2)]
  executable: [A ABS (1)]
  execute: [V INF SVO (11)]
  executed:
    execute: [PCP2 SVO (8), V PAST VFIN SVO (2)]
  executing:
    execute: [PCP1 SVO (3)]
  execution: [N NOM SG (8)]
  executions:
    execution: [N NOM PL (1)]
  executive: [A ABS (7)]
  executives:
    executive: [N NOM PL (1)]
  exercise: [N NOM SG (1)]
  exercises:
    exercise: [V PRES SG3 VFIN SVO SV (1)]
  exhaust: [N NOM SG (1)]
  exhausted:
    exhaust: [PCP2 SVO (1)]
  exhaustion: [N NOM SG (1)]
  exhibit: [N NOM SG (2), V INF SVOO SVO (1)]
  exhibited:
    exhibit: [PCP2 SVOO SVO (1)]
  exhibition: [N NOM SG (1)]
  exist: [V PRES -SG3 VFIN SV (4), V INF SV (3)]
  existed:
    exist: [PCP2 SV (3), V PAST VFIN SV (3)]
  existence: [N NOM SG (3)]
  existent: [A ABS (1)]
  existing:
    exist: [PCP1 SV (6)]
  exists:
    exist: [V PRES SG3 VFIN SV (5)]
  exit: [N NOM SG (1)]
  exmearden: [N NOM SG PROPER (1)]
  exotic: [A ABS (2)]
  expand: [V INF SVO SV (4)]
  expanded:
    expand: [PCP2 SVO SV (2)]
  expanding:
    expand: [PCP1 SVO SV (7)]
  expansion: [N NOM SG (6)]
  expect: [V INF SVO SV (18), V PRES -SG3 VFIN SVO SV (7), V IMP VFIN SVO SV (5)]
  expectancy: [N NOM SG (1)]
  expectation: [N NOM SG (2)]
  expectations:
    expectation: [N NOM PL (10)]
  expected:
    expect: [V PAST VFIN SVO SV (7), PCP2 SVO SV (5)]
  expectedly: [ADV (1)]
  expecting:
    expect: [PCP1 SVO SV (6)]
  expects:
    expect: [V PRES SG3 VFIN SVO SV (1)]
  expedited:
    expedite: [PCP2 SVO (1)]
  expelling:
    expel: [PCP1 SVO SV (2)]
  expense: [N NOM SG (6), V IMP VFIN SVO (1)]
  expenses:
    expense: [N NOM PL (4)]
  expensive: [A ABS (24)]
  experice: [N NOM SG (1)]
  experience: [N NOM SG (81), V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  experienced:
    - experience: [PCP2 SVO (4)]
    - experienced: [A ABS (3)]
    - experience: [V PAST VFIN SVO (1)]
  experiences:
    experience: [N NOM PL (11)]
  experiencing:
    experience: [PCP1 SVO (2)]
  experimental: [A ABS (1)]
  expert: [N NOM SG (7), A ABS (1)]
  expertise: [N NOM SG (5)]
  expertly: [ADV (1)]
  experts:
    expert: [N NOM PL (8)]
  expiration: [N NOM SG (2)]
  expire: [V INF SVO SV (2)]
  expired:
    expire: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
    expired: [A ABS (1)]
  expires:
    expire: [V PRES SG3 VFIN SVO SV (1)]
  explain: [V INF SVO (10), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  explained:
    explain: [V PAST VFIN SVO (18), PCP2 SVO (2)]
  explaining:
    explain: [PCP1 SVO (3)]
  explains:
    explain: [V PRES SG3 VFIN SVO (3)]
  explanation: [N NOM SG (6)]
  explicitly: [ADV (1)]
  explode: [V INF SVO SV (3)]
  exploded:
    explode: [V PAST VFIN SVO SV (1)]
  exploding:
    explode: [PCP1 SVO SV (1)]
  exploit: [V INF SVO (2)]
  exploited:
    exploit: [PCP2 SVO (2)]
  exploration: [N NOM SG (4)]
  explore: [V INF SVO (8), V IMP VFIN SVO (1)]
  explorers:
    explorer: [N NOM PL (1)]
  exploring:
    explore: [PCP1 SVO (1)]
    exploring: [N NOM SG (1)]
  explosive: [A ABS (2)]
  explosives:
    explosive: [N NOM PL (4)]
  exponentially: [ADV (2)]
  exporter: [N NOM SG (1)]
  exposed:
    expose: [PCP2 SVO (6)]
    exposed: [A ABS (1)]
  expositions:
    exposition: [N NOM PL (1)]
  exposure: [N NOM SG (9)]
  exposures:
    exposure: [N NOM PL (1)]
  express: [A ABS (2), V INF SVO (1)]
  expressed:
    express: [V PAST VFIN SVO (3), PCP2 SVO (1)]
  expression: [N NOM SG (4)]
  expressionless: [A ABS (1)]
  expulse: [V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  expulsion: [N NOM SG (1)]
  exquisite: [A ABS (1)]
  ext: [N NOM SG (1)]
  ext.: [N NOM SG (1)]
  extend: [V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (2), V IMP VFIN SVO SV (1)]
  extended:
    extend: [PCP2 SVO SV (4)]
    extended: [A ABS (1)]
  extending:
    extend: [PCP1 SVO SV (1)]
  extends:
    extend: [V PRES SG3 VFIN SVO SV (1)]
  extension: [N NOM SG (1)]
  extensions:
    extension: [N NOM PL (2)]
  extensive: [A ABS (5)]
  extent: [N NOM SG (5)]
  exterminated:
    exterminate: [PCP2 SVO (1)]
  extermination: [N NOM SG (1)]
  exterminator: [N NOM SG (1)]
  external: [A ABS (4)]
  extinct: [A ABS (1)]
  extinction: [N NOM SG (2)]
  extinctions:
    extinction: [N NOM PL (2)]
  extra: [A ABS (15), N NOM SG (1)]
  extract: [N NOM SG (1)]
  extraction: [N NOM SG (1)]
  extracurricular: [A ABS (2)]
  extradite: [V INF SVO (1)]
  extradited:
    extradite: [PCP2 SVO (3)]
  extradition: [N NOM SG (3)]
  extraordinarily: [ADV (1)]
  extraordinary: [A ABS (4)]
  extrcurricular:
    extracurricular: [A ABS (1)]
  extreme: [A ABS (6)]
  extremely: [ADV (34)]
  extremist: [N NOM SG (4)]
  extremists:
    extremist: [N NOM PL (4)]
  eye: [N NOM SG (9)]
  eyedropper: [N NOM SG (1)]
  eyelids:
    eyelid: [N NOM PL (1)]
  eyes:
    eye: [N NOM PL (9)]
  eyewitness: [N NOM SG (1)]
  eyewitnesses:
    eyewitness: [N NOM PL (1)]
  f: [N NOM SG (2)]
  f*ck:
    fuck: [N NOM SG (1)]
  fabolous:
    fabulous: [A ABS (1)]
  fabric: [N NOM SG (3)]
  fabrications:
    fabrication: [N NOM PL (3)]
  fabulous: [A ABS (6)]
  fabulously: [ADV (1)]
  face: [N NOM SG (17), V INF SVO SV (11)]
  faced:
    face: [V PAST VFIN SVO SV (3), PCP2 SVO SV (2)]
    faced: [A ABS (1)]
  faces:
    face: [V PRES SG3 VFIN SVO SV (2), N NOM PL (1)]
  facilitated:
    facilitate: [PCP2 SVO SV (1)]
  facilitating:
    facilitate: [PCP1 SVO SV (1)]
  facilities:
    facility: [N NOM PL (13)]
  facility: [N NOM SG (9)]
  facing:
    face: [PCP1 SVO SV (6)]
  fact: [N NOM SG (53)]
  faction: [N NOM SG (2)]
  factions:
    faction: [N NOM PL (4)]
  factor: [N NOM SG (4)]
  factors:
    factor: [N NOM PL (3)]
  factory: [N NOM SG (2)]
  facts:
    fact: [N NOM PL (6)]
  fades:
    fade: [V PRES SG3 VFIN SV (1)]
  fail: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  failed:
    fail: [V PAST VFIN SVO SV (7), PCP2 SVO SV (3)]
  failing:
    fail: [PCP1 SVO SV (3)]
  fails:
    fail: [V PRES SG3 VFIN SVO SV (1)]
  failure: [N NOM SG (8)]
  failures:
    failure: [N NOM PL (1)]
  fair: [A ABS (14)]
  fairly: [ADV (12)]
  faith: [N NOM SG (16)]
  faithful: [A ABS (2)]
  faithfully: [ADV (2)]
  fake: [A ABS (5), N NOM SG (1)]
  fall: [N NOM SG (8), V INF SVC/A SV (8), V PRES -SG3 VFIN SVC/A SV (2)]
  fallen:
    fall: [PCP2 SVC/A SV (6)]
  fallibility: [N NOM SG (2)]
  falling:
    fall: [PCP1 SVC/A SV (3)]
    falling: [N NOM SG (1)]
  fallout: [N NOM SG (3)]
  falls:
    fall: [N NOM PL (2), V PRES SG3 VFIN SVC/A SV (2)]
    falls: [N NOM SG (2)]
  false: [A ABS (10)]
  falsehoods:
    falsehood: [N NOM PL (1)]
  faltered:
    falter: [V PAST VFIN SVO SV (1)]
  faltering:
    falter: [PCP1 SVO SV (1)]
  falters:
    falter: [V PRES SG3 VFIN SVO SV (1)]
  fam: [N NOM SG (1)]
  fame: [N NOM SG (2)]
  familia: [N NOM SG (1)]
  familiar: [A ABS (10)]
  familiarity: [N NOM SG (1)]
  families:
    family: [N NOM PL (21)]
  family: [N NOM SG (88)]
  famous: [A ABS (6)]
  fan: [N NOM SG (10)]
  fanatic: [A ABS (2)]
  fanaticism: [N NOM SG (1)]
  fancies:
    fancy: [V PRES SG3 VFIN SVO (1)]
  fancy: [A ABS (3), N NOM SG (1)]
  fans:
    fan: [N NOM PL (3)]
  fantastic: [A ABS (17)]
  fantasy: [N NOM SG (2)]
  far: [ADV (59), A ABS (4)]
  farce: [N NOM SG (3)]
  farcical: [A ABS (1)]
  fare: [N NOM SG (3)]
  farewell: [INTERJ (1)]
  farm: [N NOM SG (2)]
  farmer: [N NOM SG (1)]
  farmers:
    farmer: [N NOM PL (1)]
  farmlands:
    farmland: [N NOM PL (1)]
  farms:
    farm: [N NOM PL (2)]
  farrier: [N NOM SG (8)]
  farriers:
    farrier: [N NOM PL (1)]
  fascinating: [A ABS (3)]
  fashion:
    fashion: [N NOM SG (3)]
    fashioned: [A ABS (1)]
  fashioned: [A ABS (3)]
  fast: [A ABS (10), ADV (5)]
  faster:
    fast: [A CMP (4), ADV CMP (1)]
  fastest:
    fast: [A SUP (1)]
  fat: [A ABS (10), N NOM SG (2)]
  fatal: [A ABS (2)]
  fated: [A ABS (1)]
  father: [N NOM SG (19)]
  fathers:
    father: [N NOM PL (1)]
  fault: [N NOM SG (6)]
  faulty: [A ABS (1)]
  favor: [N NOM SG (9), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  favorable: [A ABS (4)]
  favorite: [A ABS (9), N NOM SG (6)]
  favorites:
    favorite: [N NOM PL (2)]
  favour: [N NOM SG (1)]
  favourable: [A ABS (2)]
  favoured:
    favour: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  favourite: [A ABS (1)]
  favours:
    favour: [N NOM PL (1)]
  fax: [N NOM SG (11), V INF SVOO SVO SV (5), V IMP VFIN SVOO SVO SV (1)]
  faxed:
    fax: [PCP2 SVOO SVO SV (4), V PAST VFIN SVOO SVO SV (2)]
  fcking:
    fucking: [ADV (1)]
  fear: [N NOM SG (15), V INF SVO SV (2), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  feared:
    fear: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  fears:
    fear: [N NOM PL (2)]
  feasible: [A ABS (3)]
  feast: [N NOM SG (1)]
  feather: [N NOM SG (2)]
  feathered: [A ABS (3)]
  feathers:
    feather: [N NOM PL (9)]
  feathery: [A ABS (1)]
  feature: [V INF SVO (2), N NOM SG (1), V PRES -SG3 VFIN SVO (1)]
  featured:
    feature: [PCP2 SVO (2)]
  features:
    feature: [N NOM PL (2)]
  featuring:
    feature: [PCP1 SVO (1)]
  feb:
    February: [N NOM SG PROPER (1)]
  fed:
    feed: [PCP2 SVOO SVO SV (2)]
    fed: [A ABS (1)]
  fedayeen: [N NOM SG (1)]
  federal: [A ABS (19)]
  fee: [N NOM SG (8)]
  feeble: [A ABS (1)]
  feed: [V INF SVOO SVO SV (16), V PRES -SG3 VFIN SVOO SVO SV (9), N NOM SG (6), V IMP VFIN SVOO SVO SV (6)]
  feedback: [N NOM SG (4)]
  feeder: [N NOM SG (2)]
  feeding:
    feed: [PCP1 SVOO SVO SV (6)]
    feeding: [N NOM SG (5)]
  feeds:
    feed: [N NOM PL (1), V PRES SG3 VFIN SVOO SVO SV (1)]
  feel: [V INF SVC/A SVO SV (51), V PRES -SG3 VFIN SVC/A SVO SV (29), V IMP VFIN SVC/A SVO SV (18), N NOM SG (3)]
  feeling:
    feel: [PCP1 SVC/A SVO SV (8)]
    feeling: [N NOM SG (8)]
  feelings:
    feeling: [N NOM PL (1)]
  feels:
    feel: [V PRES SG3 VFIN SVC/A SVO SV (10)]
  fees:
    fee: [N NOM PL (5)]
  feet:
    foot: [N NOM PL (16)]
    feet: [N NOM SG (2)]
  feild: [N NOM SG (2)]
  feisty: [A ABS (1)]
  fell:
    fall: [V PAST VFIN SVC/A SV (4)]
  fellow: [A ABS (6), N NOM SG (1)]
  fellows:
    fellow: [N NOM PL (1)]
  felt:
    feel: [V PAST VFIN SVC/A SVO SV (25), PCP2 SVC/A SVO SV (4)]
  female: [N NOM SG (11), A ABS (6)]
  females:
    female: [N NOM PL (7)]
  feminism: [N NOM SG (1)]
  fence: [N NOM SG (5)]
  fend: [V INF SVO SV (1)]
  fertile: [A ABS (1)]
  fervor: [N NOM SG (1)]
  festivals:
    festival: [N NOM PL (2)]
  festivities:
    festivity: [N NOM PL (1)]
  fetch: [V INF SVO (1)]
  fetishism: [N NOM SG (1)]
  fever: [N NOM SG (2)]
  feverishly: [ADV (1)]
  few: [A ABS QUANT (108)]
  fewer:
    few: [A CMP QUANT (2)]
  fi: [N NOM SG (2)]
  fiance: [N NOM SG (1)]
  fiction: [N NOM SG (2)]
  field: [N NOM SG (6)]
  fields:
    field: [N NOM PL (3)]
  fifteen: [NUM CARD (2)]
  fifteenth: [N NOM SG (1)]
  fifth: [A ABS ORD (1)]
  fifty: [NUM CARD (4)]
  fight: [V INF SVO SV (11), N NOM SG (4), V PRES -SG3 VFIN SVO SV (4), V IMP VFIN SVO SV (1)]
  fighter: [N NOM SG (8)]
  fighters:
    fighter: [N NOM PL (1)]
  fighting:
    fight: [PCP1 SVO SV (11)]
    fighting: [N NOM SG (6)]
  fights:
    fight: [N NOM PL (2)]
  figuratively: [ADV (1)]
  figure: [V INF SVO SV (11), V PRES -SG3 VFIN SVO SV (4), V IMP VFIN SVO SV (2), N NOM SG (1)]
  figured:
    figure: [V PAST VFIN SVO SV (6)]
  figures:
    figure: [N NOM PL (7), V PRES SG3 VFIN SVO SV (2)]
  fiji:
    Fiji: [N NOM SG (1)]
  file: [N NOM SG (24), V INF SVO SV (4)]
  filed:
    file: [PCP2 SVO SV (7), V PAST VFIN SVO SV (4)]
  files:
    file: [N NOM PL (8)]
  filigree: [N NOM SG (1)]
  filing:
    filing: [N NOM SG (6)]
    file: [PCP1 SVO SV (1)]
  filipinos:
    Filipino: [N NOM PL PROPER (1)]
  fill: [V INF SVO SV (6), V IMP VFIN SVO SV (2)]
  filled:
    fill: [PCP2 SVO SV (13), V PAST VFIN SVO SV (2)]
  filler: [N NOM SG (1)]
  filling:
    fill: [PCP1 SVO SV (3)]
  film: [N NOM SG (15)]
  filmed:
    film: [PCP2 SVO SV (3)]
  filming: [N NOM SG (1)]
  filmmaker: [N NOM SG (1)]
  filter: [N NOM SG (11)]
  filtered:
    filter: [PCP2 SVO SV (2)]
  filters:
    filter: [N NOM PL (3), V PRES SG3 VFIN SVO SV (2)]
  filthy: [A ABS (1)]
  final: [A ABS (28)]
  finalize: [V INF SVO (2)]
  finalizing:
    finalize: [PCP1 SVO (1)]
  finally: [ADV (33)]
  finance: [N NOM SG (10), V PRES -SG3 VFIN SVO (1)]
  financed:
    finance: [PCP2 SVO (3)]
  finances: [N NOM PL (3)]
  financial: [A ABS (21)]
  financially: [ADV (3)]
  financials:
    financial: [N NOM PL (1)]
  financing:
    financing: [N NOM SG (2)]
    finance: [PCP1 SVO (1)]
  finch: [N NOM SG (2)]
  finches:
    finch: [N NOM PL (1)]
  find: [V INF SVOC/A SVO SV (89), V PRES -SG3 VFIN SVOC/A SVO SV (18), V IMP VFIN SVOC/A SVO SV (14), N NOM SG (1)]
  finding:
    find: [PCP1 SVOC/A SVO SV (11)]
    finding: [N NOM SG (2)]
  findings:
    finding: [N NOM PL (2)]
  finds:
    find: [V PRES SG3 VFIN SVOC/A SVO SV (1)]
  fine: [A ABS (35), ADV (5), INTERJ (2)]
  fineally: [ADV (1)]
  finesse: [V INF SVO SV (1)]
  finest:
    fine: [A SUP (2)]
  finger: [N NOM SG (7), V INF SVO (1)]
  fingered:
    finger: [PCP2 SVO (2)]
  fingers:
    finger: [N NOM PL (4)]
  finish: [V INF SVO SV (6), N NOM SG (4)]
  finished:
    finish: [PCP2 SVO SV (9), V PAST VFIN SVO SV (3)]
    finished: [A ABS (3)]
  finishing:
    finish: [PCP1 SVO SV (1)]
  fino: [N NOM SG (1)]
  fins:
    fin: [N NOM PL (2)]
  fire: [N NOM SG (11)]
  fired:
    fire: [PCP2 SVO SV (3)]
  firepower: [N NOM SG (1)]
  fires:
    fire: [N NOM PL (2)]
  firewalls:
    firewall: [N NOM PL (1)]
  firing:
    fire: [PCP1 SVO SV (2)]
  firm: [N NOM SG (13), A ABS (2)]
  firmly: [ADV (4)]
  firms:
    firm: [N NOM PL (4)]
  first: [A ABS (100), ADV (60), N NOM SG (2)]
  firstly: [ADV (2)]
  fiscal: [A ABS (4)]
  fish: [N NOM SG (16), N NOM PL (7)]
  fisheries:
    fishery: [N NOM PL (3)]
  fishes:
    fish: [N NOM PL (1)]
  fishing: [N NOM SG (1)]
  fist: [N NOM SG (2)]
  fistfights:
    fistfight: [N NOM PL (1)]
  fit: [V INF SVO SV (12), N NOM SG (2), V PRES -SG3 VFIN SVO SV (2), A ABS (1), V PAST VFIN SVO SV (1)]
  fitness: [N NOM SG (1)]
  fits:
    fit: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  fitters:
    fitter: [N NOM PL (1)]
  fitting: [A ABS (1)]
  five: [NUM CARD (19)]
  fives: [N NOM PL (1)]
  fix: [V INF SVO (15)]
  fixable: [A ABS (1)]
  fixation: [N NOM SG (1)]
  fixed:
    fix: [PCP2 SVO (15), V PAST VFIN SVO (9)]
    fixed: [A ABS (1)]
  fixeded:
    fix: [V PAST VFIN SVO SV (1)]
  fixes:
    fix: [N NOM PL (1)]
  fixing:
    fix: [PCP1 SVO (2)]
    fixing: [N NOM SG (1)]
  fixture: [N NOM SG (1)]
  fixtures:
    fixture: [N NOM PL (3)]
  flag: [N NOM SG (1)]
  flakes:
    flake: [N NOM PL (4)]
  flank: [N NOM SG (2)]
  flashing:
    flash: [PCP1 SVO SV (1)]
  flashlight: [N NOM SG (1)]
  flashpoints:
    flashpoint: [N NOM PL (1)]
  flashy: [A ABS (1)]
  flat: [A ABS (4), ADV (1), N NOM SG (1)]
  flatbread: [N NOM SG (2)]
  flatfish: [N NOM SG (2)]
  flats:
    flat: [N NOM PL (2)]
  flatten: [V PRES -SG3 VFIN SVO SV (1)]
  flavor: [N NOM SG (4)]
  flavorful: [A ABS (1)]
  flavorless: [A ABS (1)]
  flaw: [N NOM SG (2)]
  flawless: [A ABS (2)]
  flea: [N NOM SG (1)]
  flee: [V INF SVO SV (2)]
  fleece: [N NOM SG (1)]
  fleeing:
    fleeing: [N NOM SG (2)]
    flee: [PCP1 SVO SV (1)]
  fleet: [N NOM SG (1)]
  fleeting: [A ABS (1)]
  flesh: [N NOM SG (2)]
  fleshing:
    flesh: [PCP1 SVO (2)]
  flew:
    fly: [V PAST VFIN SVO SV (3)]
  flex: [V IMP VFIN SVO SV (1)]
  flexibiltiy:
    flexibility: [N NOM SG (1)]
  flexible: [A ABS (2)]
  flicker: [N NOM SG (1), V PRES -SG3 VFIN SV (1)]
  flickering:
    flicker: [PCP1 SV (1)]
  fliers:
    flier: [N NOM PL (1)]
  flies:
    fly: [V PRES SG3 VFIN SVO SV (1)]
  flight: [N NOM SG (16)]
  flights:
    flight: [N NOM PL (3)]
  flip: [V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  flipped:
    flip: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  flipping:
    flip: [PCP1 SVO SV (2)]
  flips:
    flip: [V PRES SG3 VFIN SVO SV (1)]
  flirt: [V INF SV (1)]
  flirted:
    flirt: [V PAST VFIN SV (1)]
  flirting:
    flirt: [PCP1 SV (1)]
  flirty: [A ABS (1)]
  float: [V INF SVO SV (1)]
  floating:
    float: [PCP1 SVO SV (6)]
    floating: [N NOM SG (1)]
  flock: [N NOM SG (1)]
  flocked:
    flock: [V PAST VFIN SV (1)]
  flogging:
    flog: [PCP1 SVO (1)]
  flood: [N NOM SG (3)]
  flooded:
    flood: [PCP2 SVO SV (2)]
  flooding: [N NOM SG (4)]
  floor: [N NOM SG (10)]
  flooring: [N NOM SG (3)]
  flopped:
    flop: [PCP2 SV (1)]
  flopping: [N NOM SG (2)]
  flops:
    flop: [V PRES SG3 VFIN SV (2)]
  florence: [N NOM SG PROPER (1)]
  florist: [N NOM SG (1)]
  flourish: [V INF SVO SV (1)]
  flourished:
    flourish: [PCP2 SVO SV (1)]
  flow: [N NOM SG (2), V IMP VFIN SVC/A SVO SV (1)]
  flowed:
    flow: [V PAST VFIN SVC/A SVO SV (3)]
  flower: [N NOM SG (2)]
  flowered:
    flower: [V PAST VFIN SV (1)]
  flowers:
    flower: [N NOM PL (9)]
  flowing:
    flow: [PCP1 SVC/A SVO SV (5)]
  flown:
    fly: [PCP2 SVO SV (2)]
  flows:
    flow: [V PRES SG3 VFIN SVC/A SVO SV (4), N NOM PL (1)]
  fluffy: [A ABS (1)]
  fluid: [N NOM SG (2), A ABS (1)]
  fluids:
    fluid: [N NOM PL (3)]
  fluorescent: [A ABS (1)]
  flush: [V INF SVO SV (1)]
  flustered: [A ABS (1)]
  fly: [V INF SVO SV (11), V PRES -SG3 VFIN SVO SV (2), N NOM SG (1)]
  flyer: [N NOM SG (1)]
  flyers:
    flyer: [N NOM PL (1)]
  flying:
    fly: [PCP1 SVO SV (6)]
  focal: [A ABS (1)]
  focus: [N NOM SG (9), V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (1)]
  focused:
    focus: [PCP2 SVO SV (6), V PAST VFIN SVO SV (1)]
    focused: [A ABS (1)]
  focuses:
    focus: [V PRES SG3 VFIN SVO SV (2)]
  focusing:
    focus: [PCP1 SVO SV (2)]
  foe: [N NOM SG (1)]
  foie: [N NOM SG (2)]
  foisted:
    foist: [PCP2 SVO (1)]
  fold: [N NOM SG (2), V INF SVO SV (1)]
  folded:
    fold: [PCP2 SVO SV (2)]
  folds:
    fold: [V PRES SG3 VFIN SVO SV (1)]
  folks:
    folk: [N NOM PL (16)]
  follow: [V INF SVO SV (13), V IMP VFIN SVO SV (4), V PRES -SG3 VFIN SVO SV (4), N NOM SG (3)]
  followed:
    follow: [V PAST VFIN SVO SV (6), PCP2 SVO SV (5)]
  followers:
    follower: [N NOM PL (2)]
  following:
    follow: [PCP1 SVO SV (48)]
  followings:
    following: [N NOM PL (1)]
  follows:
    follow: [V PRES SG3 VFIN SVO SV (12)]
  followup: [N NOM SG (1)]
  fond: [A ABS (1)]
  food: [N NOM SG (163)]
  foods:
    food: [N NOM PL (10)]
  fool: [V INF SVO SV (5), N NOM SG (2)]
  foot: [N NOM SG (10), V INF SVO SV (1)]
  football: [N NOM SG (5)]
  footwear: [N NOM SG (1)]
  for: [PREP (1688), PREP CLAUSAL (133), CC (5)]
  forbid: [V IMP VFIN SVOO SVO SV (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  forbidden: [A ABS (1)]
  forbidding:
    forbid: [PCP1 SVOO SVO SV (3)]
  force: [N NOM SG (17), V INF SVO SV (6)]
  forced:
    force: [PCP2 SVO SV (9), V PAST VFIN SVO SV (1)]
  forceful: [A ABS (1)]
  forces:
    force: [N NOM PL (30)]
  forearm: [N NOM SG (1)]
  forecast: [N NOM SG (1), PCP2 SVO (1), V PAST VFIN SVO (1)]
  forecasts:
    forecast: [N NOM PL (2)]
  foreground: [N NOM SG (1)]
  foreign: [A ABS (11)]
  foreigner: [N NOM SG (2)]
  foreigners:
    foreigner: [N NOM PL (7)]
  foremost: [A ABS (1)]
  foresaw:
    foresee: [V PAST VFIN SVO (1)]
  foresee: [V INF SVO (2)]
  forest: [N NOM SG (1)]
  forestry: [N NOM SG (1)]
  forever: [ADV (9)]
  forged:
    forge: [PCP2 SVO SV (1)]
  forger: [N NOM SG (1)]
  forget: [V INF SVO SV (8), V IMP VFIN SVO SV (5)]
  forgetting:
    forget: [PCP1 SVO SV (1)]
  forgive: [V IMP VFIN SVOO SVO SV (1)]
  forgiveness: [N NOM SG (2)]
  forgo: [V INF SVO (1)]
  forgot:
    forget: [V PAST VFIN SVO SV (8)]
  forgotten:
    forget: [PCP2 SVO SV (1)]
  forida: [N NOM SG PROPER (1)]
  forkfuls:
    forkful: [N NOM PL (1)]
  form: [N NOM SG (35), V INF SVO SV (3)]
  formal: [A ABS (12)]
  formality: [N NOM SG (1)]
  formally: [ADV (1)]
  format: [N NOM SG (7)]
  formatted:
    format: [V PAST VFIN SVO SV (1)]
  formatting:
    format: [PCP1 SVO SV (1)]
  formed:
    form: [PCP2 SVO SV (5)]
  former: [A ABS (36)]
  formidable: [A ABS (2)]
  forming:
    form: [PCP1 SVO SV (4)]
  forms:
    form: [N NOM PL (9)]
  formula: [N NOM SG (1)]
  formulate: [V PRES -SG3 VFIN SVO (1)]
  forsyth: [N NOM SG PROPER (1)]
  forth: [ADV (6)]
  forthcoming: [A ABS (2)]
  fortunate: [A ABS (2)]
  fortunately: [ADV (1)]
  forum: [N NOM SG (3)]
  forums:
    forum: [N NOM PL (2)]
  forward: [ADV (35), V INF SVOO SVO (12), A ABS (6), V IMP VFIN SVOO SVO (4), V PRES -SG3 VFIN SVOO SVO (1)]
  forwarded:
    forward: [PCP2 SVOO SVO (2), V PAST VFIN SVOO SVO (2)]
  forwarding:
    forward: [PCP1 SVOO SVO (3)]
    forwarding: [N NOM SG (1)]
  fossil: [N NOM SG (1)]
  foster: [N NOM SG (2)]
  fostering:
    foster: [PCP1 SVO (2)]
  fought:
    fight: [PCP2 SVO SV (1)]
  found:
    find: [V PAST VFIN SVOC/A SVO SV (54), PCP2 SVOC/A SVO SV (22)]
  foundation: [N NOM SG (1)]
  founded:
    found: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  founder: [N NOM SG (7)]
  founders:
    founder: [N NOM PL (1)]
  fountain: [N NOM SG (1)]
  four: [NUM CARD (34)]
  fourth: [A ABS ORD (3), N NOM SG (1)]
  foxes:
    fox: [N NOM PL (1)]
  fps: [N NOM SG (3)]
  fraction: [N NOM SG (1)]
  fragile: [A ABS (1)]
  fragrance: [N NOM SG (1)]
  frame: [N NOM SG (2)]
  france:
    France: [N NOM SG PROPER (2)]
  franchise: [N NOM SG (1)]
  francisco.pinto.leite@enron.com: [N NOM SG PROPER (1)]
  frankly: [ADV (2)]
  fraud: [N NOM SG (1)]
  fraught: [A ABS (1)]
  fray: [N NOM SG (2)]
  freaked:
    freak: [PCP2 SV (1)]
  freakin: [A ABS (1)]
  freaky: [A ABS (1)]
  free: [A ABS (55)]
  freedom: [N NOM SG (10)]
  freely: [ADV (2)]
  freeze: [N NOM SG (5), V INF SVO SV (3), A ABS (1)]
  freezing: [N NOM SG (1)]
  freight: [N NOM SG (2)]
  freighter: [N NOM SG (2)]
  french:
    French: [A ABS (2)]
  frequency: [N NOM SG (2)]
  frequent: [A ABS (5), V PRES -SG3 VFIN SVO (3)]
  frequently: [ADV (4)]
  fresco: [N NOM SG (1)]
  fresh: [A ABS (19), ADV (2)]
  freshly: [ADV (1)]
  friday:
    Friday: [N NOM SG PROPER (1)]
  fridge: [N NOM SG (1)]
  fried:
    fry: [PCP2 SVO SV (3)]
  friend: [N NOM SG (49)]
  friendlier:
    friendly: [A CMP (1)]
  friendliness: [N NOM SG (2)]
  friendly: [A ABS (52)]
  friends:
    friend: [N NOM PL (48)]
  friendship: [N NOM SG (2)]
  fries:
    fry: [N NOM PL (5)]
  frighten: [V INF SVO (2)]
  frightening: [A ABS (2)]
  fritters:
    fritter: [N NOM PL (1)]
  from: [PREP (625), PREP CLAUSAL (35)]
  front: [N NOM SG (27), A ABS (14)]
  frosting: [N NOM SG (1)]
  frosts:
    frost: [N NOM PL (1)]
  frothing:
    froth: [PCP1 SV (1)]
  frozen:
    freeze: [PCP2 SVO SV (3)]
    frozen: [A ABS (1)]
  fruit: [N NOM SG (3)]
  fruits:
    fruit: [N NOM PL (2)]
  frustrated:
    frustrated: [A ABS (3)]
    frustrate: [PCP2 SVO (1)]
  frustrating: [A ABS (3)]
  frustration: [N NOM SG (1)]
  fry: [N NOM SG (4)]
  ft: [N NOM PL (4), N NOM SG (1)]
  fuck: [V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  fucked:
    fuck: [PCP2 SVO SV (1)]
  fucking:
    fuck: [PCP1 SVO SV (1)]
  fuel: [N NOM SG (7), V INF SVO SV (1)]
  fueled:
    fuel: [V PAST VFIN SVO SV (1)]
  fugitives:
    fugitive: [N NOM PL (1)]
  fulfil: [V INF SVO (1)]
  fulfilled:
    fulfil: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  fulfilling:
    fulfil: [PCP1 SVO (2)]
  full: [A ABS (51), ADV (1)]
  fulltime: [ADV (1)]
  fully: [ADV (20)]
  fumarase: [N NOM SG (1)]
  fumes:
    fume: [N NOM PL (1)]
  fun: [N NOM SG (23), A ABS (17)]
  function: [N NOM SG (3), V INF SVO SV (1)]
  functional: [A ABS (3)]
  functionality: [N NOM SG (3)]
  functionally: [ADV (1)]
  functioning:
    function: [PCP1 SVO SV (1)]
    functioning: [A ABS (1)]
  functions:
    function: [N NOM PL (3)]
  fund: [N NOM SG (13)]
  fundamental: [A ABS (9)]
  fundamentalist: [A ABS (4)]
  fundamentalists:
    fundamentalist: [N NOM PL (3)]
  funded:
    fund: [PCP2 SVO (11)]
  funding:
    funding: [N NOM SG (9)]
    fund: [PCP1 SVO (2)]
  fundraising: [N NOM SG (1)]
  funds:
    fund: [N NOM PL (6), V PRES SG3 VFIN SVO (1)]
  funeral: [N NOM SG (4)]
  funerals:
    funeral: [N NOM PL (1)]
  fungus: [N NOM SG (2), V INF SVO SV (1)]
  funneled:
    funnel: [PCP2 SVO (1)]
  funny: [A ABS (4)]
  fur: [N NOM SG (1)]
  furious: [A ABS (1)]
  furnace: [N NOM SG (3)]
  furnaces:
    furnace: [N NOM PL (1)]
  furnished:
    furnish: [PCP2 SVO (1)]
  furnishings: [N NOM PL (1)]
  furniture: [N NOM SG (11)]
  further:
    - further: [A ABS (13), ADV (13)]
    - far: [ADV CMP (8)]
    - further: [V INF SVO (4)]
  furthermore: [ADV (2)]
  fuse: [N NOM SG (1)]
  fused:
    fuse: [PCP2 SVO SV (1)]
  fusion: [N NOM SG (1)]
  fusions:
    fusion: [N NOM PL (2)]
  fuss: [N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  fussy: [A ABS (1)]
  future: [N NOM SG (19), A ABS (7)]
  futures:
    future: [N NOM PL (1)]
  fyi: [ADV (5)]
  ga: [N NOM SG PROPER (6)]
  gagged:
    gag: [PCP2 SVO SV (1)]
  gain:
    - gain: [V INF SVO SV (6)]
    - again: [ADV (1)]
    - gain: [N NOM SG (1)]
  gained:
    gain: [PCP2 SVO SV (3), V PAST VFIN SVO SV (1)]
  gaining:
    gain: [PCP1 SVO SV (2)]
  gains:
    gain: [N NOM PL (5)]
  gall: [N NOM SG (2)]
  galleries:
    gallery: [N NOM PL (2)]
  gallery: [N NOM SG (2)]
  galleryfurniture.com: [N NOM SG PROPER (2)]
  gallon: [N NOM SG (7)]
  galloping:
    gallop: [PCP1 SVO SV (1)]
  gambit: [N NOM SG (2)]
  gambling: [N NOM SG (2)]
  game: [N NOM SG (42), V INF SVO SV (1)]
  games:
    game: [N NOM PL (11)]
  gaming:
    game: [PCP1 SVO SV (1)]
  gamut: [N NOM SG (1)]
  gandalf: [N NOM SG PROPER (1)]
  gang: [N NOM SG (4)]
  gangland: [N NOM SG (1)]
  gangly: [A ABS (1)]
  gant:
    gaunt: [A ABS (1)]
  gap: [N NOM SG (1)]
  gaps:
    gap: [N NOM PL (2)]
    gaps: [N NOM SG (1)]
  garage: [N NOM SG (8)]
  garbage: [N NOM SG (1)]
  garden: [N NOM SG (1)]
  gardening: [N NOM SG (1)]
  gardens:
    garden: [N NOM PL (1)]
  gardneri:
    gardnerus: [N NOM SG (1)]
  garlic: [N NOM SG (1)]
  garments:
    garment: [N NOM PL (1)]
  garner: [V INF SVO (1)]
  garnishes:
    garnish: [N NOM PL (1)]
  garrison: [N NOM SG (1)]
  gas: [N NOM SG (42), V INF SVO SV (1)]
  gases:
    gas: [N NOM PL (1)]
  gash: [N NOM SG (1)]
  gasp: [N NOM SG (1)]
  gasps:
    gasp: [V PRES SG3 VFIN SV (1)]
  gastric: [A ABS (1)]
  gastroenteritis: [N NOM SG (3)]
  gate: [N NOM SG (4)]
  gated: [A ABS (1)]
  gates:
    gate: [N NOM PL (2)]
  gather: [V INF SVO SV (2)]
  gathered:
    gather: [PCP2 SVO SV (1)]
  gathering:
    gather: [PCP1 SVO SV (3)]
  gatherings:
    gathering: [N NOM PL (1)]
  gave:
    give: [V PAST VFIN SVOO SVO SV (45)]
  gay: [A ABS (5), N NOM SG (1)]
  gaze: [V INF SV (1)]
  gda: [N NOM SG (4)]
  gear: [N NOM SG (1)]
  gearbox: [N NOM SG (2)]
  geared:
    gear: [PCP2 SVO (2)]
  gearing:
    gear: [PCP1 SVO (1)]
  gears:
    gear: [N NOM PL (1)]
  gee: [N NOM SG (1)]
  gel: [N NOM SG (1)]
  gelato: [N NOM SG (1)]
  gelatos:
    gelato: [N NOM PL PROPER (1)]
  gem: [N NOM SG (3)]
  gender: [N NOM SG (12)]
  genders:
    gender: [N NOM PL (1)]
  gene: [N NOM SG (5)]
  genealogy: [N NOM SG (1)]
  general: [A ABS (17), N NOM SG (5)]
  generalizations:
    generalization: [N NOM PL (1)]
  generally: [ADV (6)]
  generals:
    general: [N NOM PL (2)]
  generate: [V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  generated:
    generate: [PCP2 SVO (3)]
  generates:
    generate: [V PRES SG3 VFIN SVO (2)]
  generating:
    generating: [N NOM SG (2)]
    generate: [PCP1 SVO (1)]
  generation: [N NOM SG (10)]
  generations:
    generation: [N NOM PL (3)]
  generators:
    generator: [N NOM PL (14)]
  generic: [A ABS (3)]
  generous: [A ABS (2)]
  genes:
    gene: [N NOM PL (2)]
  genetic: [A ABS (1)]
  genetically: [ADV (1)]
  genetics: [N NOM SG (1)]
  genitals: [N NOM PL (2)]
  genius: [N NOM SG (1)]
  genocide: [N NOM SG (2)]
  gentel:
    gentle: [A ABS (1)]
  gentle: [A ABS (4)]
  gentleman: [N NOM SG (2)]
  gentlemen:
    gentleman: [N NOM PL (2)]
  gently: [ADV (3)]
  gentrified:
    gentrify: [PCP2 SVO (1)]
  genuine: [A ABS (1)]
  genuinely: [ADV (1)]
  geographical: [A ABS (2)]
  geometrically: [ADV (1)]
  geopolitics: [N NOM SG (1)]
  gerbil: [N NOM SG (1)]
  gesture: [N NOM SG (1)]
  gestures:
    gesture: [N NOM PL (1)]
  get: [V INF SVOO SVC/A SVO SV (285), V PRES -SG3 VFIN SVOO SVC/A SVO SV (56), V IMP VFIN SVOO SVC/A SVO SV (30), V INF AUX (13), V PRES -SG3 VFIN AUX (5)]
  gets:
    get: [V PRES SG3 VFIN SVOO SVC/A SVO SV (12), V PRES SG3 VFIN AUX (2)]
  getting:
    get: [PCP1 SVOO SVC/A SVO SV (67), PCP1 AUX (9)]
  gf: [N NOM SG (1)]
  ghostly: [A ABS (1)]
  giant: [A ABS (1), N NOM SG (1)]
  giants:
    giant: [N NOM PL (1)]
  giddy: [A ABS (1)]
  gift: [N NOM SG (10)]
  gifted:
    gift: [PCP2 SVOO SVO (1)]
  gifts:
    gift: [N NOM PL (3)]
  giggled:
    giggle: [V PAST VFIN SV (2)]
  gimmicky: [A ABS (1)]
  gimp: [N NOM SG PROPER (4)]
  giraffe: [N NOM SG (3)]
  giraffes:
    giraffe: [N NOM PL (1)]
  girl: [N NOM SG (30)]
  girlfriend: [N NOM SG (10)]
  girlie: [N NOM SG (1)]
  girls:
    girl: [N NOM PL (18)]
  give: [V INF SVOO SVO SV (95), V IMP VFIN SVOO SVO SV (21), V PRES -SG3 VFIN SVOO SVO SV (11), N NOM SG (1)]
  given:
    give: [PCP2 SVOO SVO SV (40)]
    given: [N NOM SG (1)]
  gives:
    give: [V PRES SG3 VFIN SVOO SVO SV (19)]
  giving:
    give: [PCP1 SVOO SVO SV (20)]
  glad: [A ABS (15)]
  gladly: [ADV (1)]
  glanced:
    glance: [V PAST VFIN SVO SV (1)]
  glands:
    gland: [N NOM PL (1)]
  glandular: [A ABS (2)]
  glaring: [A ABS (2)]
  glass: [N NOM SG (4)]
  glasses:
    glass: [N NOM PL (1)]
    glasses: [N NOM SG (1)]
  gleaned:
    glean: [PCP2 SVO (1)]
  glitch: [N NOM SG (1)]
  gloating:
    gloat: [PCP1 SVO SV (1)]
  glob: [N NOM SG (1)]
  global: [A ABS (26)]
  globe: [N NOM SG (4)]
  gloomy: [A ABS (1)]
  glove: [N NOM SG (1)]
  glow: [N NOM SG (1)]
  glowing:
    glow: [PCP1 SV (2)]
  glue: [N NOM SG (1)]
  glut: [N NOM SG (1)]
  gnocchi: [N NOM SG (1)]
  go: [V INF SVC/A SV (192), V IMP VFIN SVC/A SV (43), V PRES -SG3 VFIN SVC/A SV (34)]
  goal: [N NOM SG (8)]
  goals:
    goal: [N NOM PL (8)]
  goats:
    goat: [N NOM PL (1)]
  gobbled:
    gobble: [PCP2 SVO SV (1)]
  god: [N NOM SG PROPER (5), N NOM SG (2)]
  goddesses:
    goddess: [N NOM PL (1)]
  gods:
    god: [N NOM PL (1)]
  godsend: [N NOM SG (1)]
  goes:
    go: [V PRES SG3 VFIN SVC/A SV (24)]
  going:
    go: [PCP1 SVC/A SV (194)]
  gold: [N NOM SG (1)]
  golden: [A ABS (8), N NOM SG (1)]
  golf: [N NOM SG (2)]
  golfers:
    golfer: [N NOM PL (1)]
  golfing:
    golf: [PCP1 SV (1)]
  gon:
    go: [PCP1 SV (6)]
  gone:
    go: [PCP2 SVC/A SV (23)]
    gone: [A ABS (3)]
  good: [A ABS (278), N NOM SG (7), ADV (1)]
  goodness: [N NOM SG (2)]
  goods: [N NOM PL (5)]
  goofy: [A ABS (1)]
  google:
    Google: [N NOM SG PROPER (1)]
    google: [V INF SVO SV (1)]
  googled:
    google: [V PAST VFIN SVO SV (2)]
  googlenut: [N NOM SG PROPER (2)]
  gorse: [N NOM SG (1)]
  gosh: [INTERJ (1)]
  got:
    get: [V PAST VFIN SVOO SVC/A SVO SV (108), PCP2 SVOO SVC/A SVO SV (15), V PAST VFIN AUX (8)]
  gotten:
    get: [PCP2 SVOO SVC/A SVO SV (7)]
  gouging: [N NOM SG (2)]
  gout: [N NOM SG (1)]
  government: [N NOM SG (50)]
  governmental: [A ABS (3)]
  governments:
    government: [N NOM PL (3)]
  governor: [N NOM SG (11)]
  governorates:
    governorate: [N NOM PL (2)]
  governs:
    govern: [V PRES SG3 VFIN SVO SV (1)]
  gown: [N NOM SG (3)]
  gpa: [N NOM SG (1)]
  grab: [V INF SVO SV (6), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  grabbed:
    grab: [V PAST VFIN SVO SV (2)]
  grabbing:
    grab: [PCP1 SVO SV (2)]
  grace:
    Grace: [N NOM SG PROPER (1)]
  graceful: [A ABS (1)]
  gracious: [A ABS (2)]
  grad: [N NOM SG (1)]
  grade: [N NOM SG (1)]
  grades:
    grade: [N NOM PL (3)]
  gradually: [ADV (1)]
  graduate: [N NOM SG (9), V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2)]
  graduated:
    graduate: [V PAST VFIN SVO SV (3), PCP2 SVO SV (1)]
  graduating:
    graduate: [PCP1 SVO SV (1)]
  graduation: [N NOM SG (1)]
  grain: [N NOM SG (4)]
  grams:
    gram: [N NOM PL (1)]
  grand: [A ABS (3)]
  grandchild: [N NOM SG (1)]
  grandchildren:
    grandchild: [N NOM PL (2)]
  granddaughters:
    granddaughter: [N NOM PL (1)]
  grandeur: [N NOM SG (1)]
  grandfather: [N NOM SG (1)]
  grandma: [N NOM SG (4)]
  grandmother: [N NOM SG (3)]
  grandmothers:
    grandmother: [N NOM PL (1)]
  grandparents:
    grandparent: [N NOM PL (2)]
  grandson: [N NOM SG (2)]
  grandsons:
    grandson: [N NOM PL (1)]
  grandure:
    grandeur: [N NOM SG (1)]
  grant: [N NOM SG (3), V INF SVOO SVO SV (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  granted:
    grant: [PCP2 SVOO SVO SV (5)]
  granting:
    grant: [PCP1 SVOO SVO SV (1)]
    granting: [N NOM SG (1)]
  grants:
    grant: [N NOM PL (1)]
  graphic: [A ABS (2), N NOM SG (1)]
  graphics:
    graphic: [N NOM PL (2)]
  grapple: [V INF SVO SV (1)]
  gras: [N NOM SG (2)]
  grasped:
    grasp: [V PAST VFIN SVO (1)]
  grateful: [A ABS (4)]
  gratefully: [ADV (1)]
  grave: [N NOM SG (2)]
  gravel: [N NOM SG (1)]
  gravity: [N NOM SG (1)]
  gravy: [N NOM SG (2)]
  gray: [A ABS (2), N NOM SG (1)]
  graze: [V INF SVO SV (1)]
  grazing:
    graze: [PCP1 SVO SV (1)]
  grease: [N NOM SG (2)]
  greasy: [A ABS (1)]
  great: [A ABS (193)]
  greater:
    great: [A CMP (5)]
  greatest:
    great: [A SUP (3)]
  greatly: [ADV (8)]
  greatness: [N NOM SG (1)]
  greed: [N NOM SG (1)]
  greek:
    Greek: [A ABS (1)]
  green: [A ABS (9), N NOM SG (2)]
  greenhouse: [N NOM SG (2)]
  greet: [V IMP VFIN SVOC/A SVO (1), V INF SVOC/A SVO (1)]
  greeted:
    greet: [PCP2 SVOC/A SVO (5), V PAST VFIN SVOC/A SVO (1)]
  greeter: [N NOM SG (2)]
  greeting: [N NOM SG (2)]
  greetings:
    greeting: [N NOM PL (5)]
  grenade: [N NOM SG (2)]
  grenades:
    grenade: [N NOM PL (1)]
  grew:
    grow: [V PAST VFIN SVC/A SVO SV (8)]
  grey: [A ABS (2), N NOM SG (1)]
  grid: [N NOM SG (3)]
  grill: [N NOM SG (3)]
  grills:
    grill: [V PRES SG3 VFIN SVO SV (1)]
  grim: [A ABS (2)]
  grimy: [A ABS (1)]
  grinder: [N NOM SG (3)]
  grindstone: [N NOM SG (1)]
  grinned:
    grin: [V PAST VFIN SV (1)]
  grip: [N NOM SG (5)]
  gripped:
    grip: [PCP2 SVO SV (2)]
  grips:
    grip: [N NOM PL (1)]
  grist: [N NOM SG (1)]
  gro: [N NOM SG PROPER (1)]
  groan: [INTERJ (1)]
  groceries:
    grocery: [N NOM PL (1)]
  grocery: [N NOM SG (3)]
  grocerys:
    grocery: [N NOM PL (1)]
  groom: [V IMP VFIN SVO SV (2), V INF SVO SV (1)]
  groomed:
    groom: [PCP2 SVO SV (1)]
  groped:
    grope: [V PAST VFIN SVO SV (1)]
  gross: [A ABS (5), N NOM SG (2)]
  grossly: [ADV (1)]
  grotesque: [A ABS (1)]
  ground: [N NOM SG (14)]
  grounds: [N NOM PL (6)]
  group: [N NOM SG (61)]
  groups:
    group: [N NOM PL (27)]
  grow: [V INF SVC/A SVO SV (7), V PRES -SG3 VFIN SVC/A SVO SV (1)]
  growing:
    grow: [PCP1 SVC/A SVO SV (11)]
  grown:
    grow: [PCP2 SVC/A SVO SV (3)]
  grows:
    grow: [V PRES SG3 VFIN SVC/A SVO SV (1)]
  growth: [N NOM SG (3)]
  grrrrrrrreeeaaat:
    great: [A ABS (1)]
  grueling: [A ABS (1)]
  grumble: [V PRES -SG3 VFIN SVO SV (1)]
  gstrathmann@mediaone.net: [N NOM SG PROPER (1)]
  gtee: [N NOM SG (3)]
  guacamole: [N NOM SG (2)]
  guarantee: [N NOM SG (1), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  guaranteed:
    guarantee: [PCP2 SVO (5)]
  guaranteeing:
    guarantee: [PCP1 SVO (1)]
  guarantees:
    guarantee: [N NOM PL (1), V PRES SG3 VFIN SVO (1)]
  guaranty: [N NOM SG (2)]
  guard: [N NOM SG (3), V INF SVO SV (1)]
  guardian: [N NOM SG (2)]
  guardians:
    guardian: [N NOM PL (1)]
  guards:
    guard: [N NOM PL (3)]
  guardsmen:
    guardsman: [N NOM PL (3)]
  guarentee:
    guarantee: [N NOM SG (1)]
  gud:
    good: [A ABS (1)]
  guerilla: [N NOM SG (2)]
  guerrilla: [N NOM SG (1)]
  guerrillas:
    guerrilla: [N NOM PL (6)]
  guess: [V PRES -SG3 VFIN SVO SV (23), V INF SVO SV (4), N NOM SG (2), V IMP VFIN SVO SV (2)]
  guessed:
    guess: [PCP2 SVO SV (1)]
  guest: [N NOM SG (5)]
  guests:
    guest: [N NOM PL (9)]
  guidance: [N NOM SG (5)]
  guide: [N NOM SG (4)]
  guided:
    guide: [V PAST VFIN SVO SV (1)]
  guidelines:
    guideline: [N NOM PL (12)]
  guides:
    guide: [N NOM PL (1)]
  guiding:
    guide: [PCP1 SVO SV (1)]
  guild: [N NOM SG (1)]
  guilds:
    guild: [N NOM PL (2)]
  guilt: [N NOM SG (1)]
  guilty: [A ABS (4), N NOM SG (2)]
  guinea: [N NOM SG (4)]
  guitar: [N NOM SG (3)]
  guitarist: [N NOM SG (1)]
  gulf:
    Gulf: [N NOM SG PROPER (1)]
    gulf: [N NOM SG (1)]
  gullible: [A ABS (2)]
  gun: [N NOM SG (4)]
  gunmen:
    gunman: [N NOM PL (1)]
  gunpowder: [N NOM SG (1)]
  guns:
    gun: [N NOM PL (11)]
  guss: [V PRES -SG3 VFIN SVO SV (1)]
  gut: [N NOM SG (1)]
  guts:
    gut: [N NOM PL (1)]
  guy: [N NOM SG (36)]
  guys:
    guy: [N NOM PL (45)]
  guz: [V PRES -SG3 VFIN SVO SV (1)]
  gym: [N NOM SG (5)]
  gymnasiums:
    gymnasium: [N NOM PL (1)]
  h=guys:
    guy: [N NOM PL (1)]
  ha: [INTERJ (1)]
  habitat: [N NOM SG (6)]
  habitation: [N NOM SG (2)]
  habits:
    habit: [N NOM PL (2)]
  hack: [V INF SVO SV (1)]
  hacking:
    hack: [PCP1 SVO SV (1)]
  hackles: [N NOM PL (1)]
  had:
    have: [V PAST VFIN SVO (246), V PAST VFIN AUX (154), PCP2 SVO (85)]
  haddock: [N NOM SG (1)]
  haemorrhage: [N NOM SG (1)]
  haha: [INTERJ (4)]
  hahahaahh: [INTERJ (1)]
  hail: [V PRES -SG3 VFIN SVO SV (1)]
  hailstorm: [N NOM SG (1)]
  hair: [N NOM SG (40)]
  haircut: [N NOM SG (5)]
  haircuts:
    haircut: [N NOM PL (1)]
  hairdresser: [N NOM SG (1)]
  hairstyling: [N NOM SG (1)]
  hairstylist: [N NOM SG (1)]
  halal: [A ABS (5)]
  half: [N NOM SG (16), DET PRE QUANT (8), A ABS (4), ADV (4)]
  halfway: [ADV (2)]
  halibut: [N NOM SG (1)]
  hall: [N NOM SG (5)]
  halls:
    hall: [N NOM PL (1)]
  hallway: [N NOM SG (1)]
  halts:
    halt: [N NOM PL (1)]
  ham: [N NOM SG (2)]
  hammer: [N NOM SG (2)]
  hammie: [N NOM SG (1)]
  hammocks:
    hammock: [N NOM PL (1)]
  hammy: [N NOM SG (1)]
  hampered:
    hamper: [PCP2 SVO (1)]
  hamster: [N NOM SG (11)]
  hamsters:
    hamster: [N NOM PL (2)]
  hand: [N NOM SG (43), V INF SVOO SVO (1)]
  handbag: [N NOM SG (1)]
  handcraft: [N NOM SG (1)]
  handcuffed:
    handcuff: [PCP2 SVO (1)]
  handcuffs: [N NOM SG (1)]
  handed:
    hand: [PCP2 SVOO SVO (2), V PAST VFIN SVOO SVO (2)]
  handful: [N NOM SG (3)]
  handicap: [N NOM SG (1)]
  handicapped: [A ABS (1)]
  handily: [ADV (1)]
  handing:
    hand: [PCP1 SVOO SVO (1)]
  handle: [V INF SVOC/A SVO (16), N NOM SG (2), V PRES -SG3 VFIN SVOC/A SVO (2)]
  handled:
    handle: [PCP2 SVOC/A SVO (5), V PAST VFIN SVOC/A SVO (2)]
  handles:
    handle: [V PRES SG3 VFIN SVOC/A SVO (1)]
  handling:
    handle: [PCP1 SVOC/A SVO (9)]
    handling: [N NOM SG (1)]
  hands:
    hand: [N NOM PL (21)]
  handsome: [A ABS (1)]
  handsomely: [ADV (1)]
  handwritten: [A ABS (1)]
  handy: [A ABS (3)]
  hang: [V INF SVO SV (4), V IMP VFIN SVO SV (2)]
  hangar: [N NOM SG (2)]
  hanging:
    hang: [PCP1 SVO SV (4)]
    hanging: [N NOM SG (1)]
  hangout: [N NOM SG (1)]
  happen: [V INF SVO SV (13), V PRES -SG3 VFIN SVO SV (2)]
  happened:
    happen: [V PAST VFIN SVO SV (17), PCP2 SVO SV (2)]
  happening:
    happen: [PCP1 SVO SV (6)]
  happens:
    happen: [V PRES SG3 VFIN SVO SV (10)]
  happier:
    happy: [A CMP (5)]
  happily: [ADV (2)]
  happiness: [N NOM SG (10)]
  happy: [A ABS (44)]
  harass: [V INF SVO (2)]
  harboring:
    harbor: [PCP1 SVO (1)]
  harbour: [N NOM SG (1)]
  harbouring:
    harbour: [PCP1 SVO (1)]
  hard: [A ABS (40), ADV (20)]
  hardcore: [A ABS (1)]
  harder:
    hard: [A CMP (1)]
  hardest:
    hard: [A SUP (3)]
  hardliners:
    hardliner: [N NOM PL (2)]
  hardly: [ADV (2)]
  hardness: [N NOM SG (4)]
  hardship: [N NOM SG (1)]
  hardware: [N NOM SG (1)]
  harm: [N NOM SG (2), V IMP VFIN SVO SV (1)]
  harming:
    harm: [PCP1 SVO SV (1)]
  harmless: [A ABS (2)]
  harmony: [N NOM SG (2)]
  harms:
    harm: [V PRES SG3 VFIN SVO SV (1)]
  harness: [N NOM SG (3)]
  harsh: [A ABS (1)]
  harshest:
    harsh: [A SUP (1)]
  harshly: [ADV (2)]
  has:
    have: [V PRES SG3 VFIN AUX (357), V PRES SG3 VFIN SVO (158)]
  hassle: [N NOM SG (3), V INF SVO (1)]
  hassles:
    hassle: [N NOM PL (1)]
  haste: [N NOM SG (1)]
  hat: [N NOM SG (1)]
  hatch: [V INF SVO SV (1)]
  hate: [V PRES -SG3 VFIN SVO (7), V INF SVO (2), N NOM SG (1)]
  hated:
    hate: [V PAST VFIN SVO (2)]
  hates:
    hate: [V PRES SG3 VFIN SVO (2)]
  hatred: [N NOM SG (3)]
  hats:
    hat: [N NOM PL (1)]
  haul: [V PRES -SG3 VFIN SVO (1)]
  hauled:
    haul: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  hauling:
    haul: [PCP1 SVO (1)]
    hauling: [N NOM SG (1)]
  hauls:
    haul: [V PRES SG3 VFIN SVO (1)]
  haunt: [V INF SVO (1)]
  hav:
    have: [V INF SVO (1), V PRES -SG3 VFIN AUX (1), V PRES -SG3 VFIN SVO (1)]
  have: [V PRES -SG3 VFIN AUX (470), V PRES -SG3 VFIN SVO (425), V INF SVO (316), V INF AUX (115), V IMP VFIN SVO (17)]
  haven: [N NOM SG (3)]
  havens:
    haven: [N NOM PL (1)]
  haves:
    have: [V PRES SG3 VFIN SVO SV (1)]
  having:
    have: [PCP1 SVO (62), PCP1 AUX (7)]
  havoc: [N NOM SG (1)]
  hawkish: [A ABS (1)]
  hay: [N NOM SG (2)]
  hazards:
    hazard: [N NOM PL (1)]
  he: [PRON PERS MASC NOM SG3 (810)]
  head: [N NOM SG (33), V IMP VFIN SVO SV (2)]
  headboard: [N NOM SG (1)]
  headcount: [N NOM SG (1)]
  headed:
    head: [PCP2 SVO SV (4), V PAST VFIN SVO SV (2)]
  header: [N NOM SG (1)]
  heading:
    head: [PCP1 SVO SV (6)]
    heading: [N NOM SG (1)]
  headline: [N NOM SG (1)]
  headlines:
    headline: [N NOM PL (2)]
  headquarters: [N NOM PL (5)]
  heads:
    head: [N NOM PL (10), V PRES SG3 VFIN SVO SV (2)]
  healing:
    heal: [PCP1 SVO SV (3)]
    healing: [N NOM SG (1)]
  health: [N NOM SG (28)]
  healthcare: [N NOM SG (2)]
  healthier:
    healthy: [A CMP (3)]
  healthy: [A ABS (13)]
  hear: [V INF SVO SV (28), V PRES -SG3 VFIN SVO SV (6), V IMP VFIN SVO SV (1)]
  heard:
    hear: [V PAST VFIN SVO SV (15), PCP2 SVO SV (14)]
  hearing:
    hearing: [N NOM SG (10)]
    hear: [PCP1 SVO SV (5)]
  hearings:
    hearing: [N NOM PL (9)]
  hears:
    hear: [V PRES SG3 VFIN SVO SV (1)]
  heart: [N NOM SG (13)]
  heartbreaking: [A ABS (1)]
  heartbroken: [A ABS (1)]
  heartless: [A ABS (1)]
  hearts:
    heart: [N NOM PL (2)]
  heartwarming: [A ABS (1)]
  heat: [N NOM SG (19), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  heated:
    heat: [PCP2 SVO SV (1)]
  heater: [N NOM SG (4)]
  heather: [N NOM SG (1)]
  heating: [N NOM SG (4)]
  heaven: [N NOM SG (3)]
  heavier:
    heavy: [A CMP (1)]
  heavily: [ADV (5)]
  heavy: [A ABS (10)]
  heavyweight: [N NOM SG (1)]
  heck: [N NOM SG (1)]
  heckuvalot: [N NOM SG (1)]
  hectic: [A ABS (2)]
  hedge: [N NOM SG (1), V INF SVO (1)]
  hedging:
    hedge: [PCP1 SVO (1)]
  heebee: [N NOM SG (1)]
  heed: [N NOM SG (1)]
  heel: [N NOM SG (4), V INF SVO SV (1)]
  heels:
    heel: [N NOM PL (3)]
  hegemonic: [A ABS (1)]
  hehe: [INTERJ (1)]
  hehehe: [INTERJ (1)]
  heifers:
    heifer: [N NOM PL (1)]
  height: [N NOM SG (4)]
  heightened:
    heighten: [PCP2 SVO SV (2)]
  heights:
    height: [N NOM PL (1)]
  held:
    hold: [PCP2 SVOC/A SVO SV (17), V PAST VFIN SVOC/A SVO SV (7)]
  helicopter: [N NOM SG (2)]
  helicopters:
    helicopter: [N NOM PL (8)]
  hell: [N NOM SG (8), INTERJ (1)]
  hellish: [A ABS (1)]
  hello: [INTERJ (10)]
  help: [V INF SVO SV (87), N NOM SG (46), V IMP VFIN SVO SV (11), V PRES -SG3 VFIN SVO SV (3)]
  helped:
    help: [V PAST VFIN SVO SV (13), PCP2 SVO SV (3)]
  helpful: [A ABS (45)]
  helping:
    help: [PCP1 SVO SV (14)]
  helps:
    help: [V PRES SG3 VFIN SVO SV (14)]
  hence: [ADV (5)]
  hens:
    hen: [N NOM PL (5)]
  her:
    she: [PRON PERS FEM ACC SG3 (109)]
    her: [PRON PERS FEM GEN SG3 (101)]
  herbs:
    herb: [N NOM PL (1)]
  herd: [N NOM SG (2)]
  herding: [N NOM SG (1)]
  here: [ADV DEM (171)]
  hereby: [ADV (2)]
  herein: [ADV (1)]
  herewith: [ADV (1)]
  heritage: [N NOM SG (1)]
  hernia: [N NOM SG (1)]
  hero: [N NOM SG (1)]
  herpes: [N NOM SG (1)]
  herring: [N NOM SG (1)]
  hers:
    her: [PRON PERS FEM GEN SG3 INDEP (2)]
  herself: [PRON REFL FEM SG3 (5)]
  hesitant: [A ABS (1)]
  hesitate: [V IMP VFIN SVO SV (3), V INF SVO SV (3)]
  hesitation: [N NOM SG (1)]
  hesitations:
    hesitation: [N NOM PL (1)]
  hey: [INTERJ (17)]
  heyday: [N NOM SG (1)]
  hh: [N NOM PL (3)]
  hi: [INTERJ (27)]
  hiatus: [N NOM SG (1)]
  hibernate: [V INF SV (2)]
  hibernation: [N NOM SG (3)]
  hickies:
    hicky: [N NOM PL (1)]
  hid:
    hide: [V PAST VFIN SVO SV (1)]
  hidden:
    hidden: [A ABS (4)]
    hide: [PCP2 SVO SV (3)]
  hide: [V INF SVO SV (5), N NOM SG (3), V PRES -SG3 VFIN SVO SV (1)]
  hideouts:
    hideout: [N NOM PL (1)]
  hiding:
    hide: [PCP1 SVO SV (4)]
    hiding: [N NOM SG (2)]
  hierarchical: [A ABS (1)]
  hierarchies:
    hierarchy: [N NOM PL (1)]
  high: [A ABS (49), ADV (4), N NOM SG (2)]
  higher:
    high: [A CMP (11), ADV CMP (2)]
  highest:
    high: [A SUP (4), ADV SUP (1)]
  highlight: [V PRES -SG3 VFIN SVO (1)]
  highlighted:
    highlight: [PCP2 SVO (2)]
  highlighting:
    highlight: [PCP1 SVO (1)]
  highlights:
    highlight: [N NOM PL (1)]
  highly: [ADV (50)]
  hight: [N NOM SG (1)]
  highway: [N NOM SG (2)]
  hijacker: [N NOM SG (1)]
  hijackers:
    hijacker: [N NOM PL (3)]
  hikes:
    hike: [N NOM PL (1)]
  hiking:
    hike: [PCP1 SVO SV (1)]
  hill: [N NOM SG (1)]
  hills:
    hill: [N NOM PL (2)]
  him:
    he: [PRON PERS MASC ACC SG3 (288)]
  himself: [PRON REFL MASC SG3 (16)]
  hindered:
    hinder: [PCP2 SVO (1)]
  hindsight: [N NOM SG (1)]
  hinges:
    hinge: [N NOM PL (1)]
  hint: [N NOM SG (1), V PRES -SG3 VFIN SVO SV (1)]
  hints:
    hint: [N NOM PL (3)]
  hippie: [A ABS (1)]
  hippies:
    hippie: [N NOM PL (1)]
  hippy: [N NOM SG (1)]
  hire: [V INF SVO (6)]
  hired:
    hire: [V PAST VFIN SVO (2)]
  hirier:
    hire: [V INF SVO SV (2)]
  hiring:
    hire: [PCP1 SVO (3)]
  his: [PRON PERS MASC GEN SG3 (377), PRON PERS MASC GEN SG3 INDEP (5)]
  hiss: [N NOM SG (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  hissed:
    hiss: [V PAST VFIN SVO SV (3)]
  hisses:
    hiss: [V PRES SG3 VFIN SVO SV (2)]
  hissing:
    hiss: [PCP1 SVO SV (1)]
    hissing: [N NOM SG (1)]
  hissy: [N NOM SG (1)]
  historian: [N NOM SG (1)]
  historians:
    historian: [N NOM PL (2)]
  historic: [A ABS (2)]
  historical: [A ABS (7)]
  historically: [ADV (2)]
  history: [N NOM SG (25)]
  hit: [V INF SVO SV (6), PCP2 SVO SV (4), V PAST VFIN SVO SV (4), V IMP VFIN SVO SV (3), V PRES -SG3 VFIN SVO SV (2), N NOM SG (1)]
  hitch: [N NOM SG (2)]
  hitting:
    hit: [PCP1 SVO SV (2)]
  hmm: [INTERJ (1)]
  hmmm:
    hmm: [INTERJ (3)]
  hmmmm:
    hmm: [INTERJ (1)]
  hmmmmmm:
    hmm: [INTERJ (1)]
  hoa: [N NOM SG PROPER (1)]
  hoax: [N NOM SG (3)]
  hobby: [N NOM SG (2)]
  hockey: [N NOM SG (1)]
  hogtied:
    hogtie: [PCP2 SVO SV (1)]
  hoists:
    hoist: [V PRES SG3 VFIN SVO SV (1)]
  hold: [V INF SVOC/A SVO SV (17), N NOM SG (4), V PRES -SG3 VFIN SVOC/A SVO SV (2), V IMP VFIN SVOC/A SVO SV (1)]
  holder: [N NOM SG (1)]
  holders:
    holder: [N NOM PL (1)]
  holding:
    hold: [PCP1 SVOC/A SVO SV (11)]
  holdings:
    holding: [N NOM PL (3)]
  holds:
    hold: [V PRES SG3 VFIN SVOC/A SVO SV (5)]
  hole: [N NOM SG (5)]
  holes:
    hole: [N NOM PL (2)]
  holiday: [N NOM SG (9), V INF SV (1)]
  holidaying: [N NOM SG (2)]
  holidays:
    holiday: [N NOM PL (5)]
  hollering:
    holler: [PCP1 SVO SV (1)]
  holocaust: [N NOM SG PROPER (1)]
  holy: [A ABS (2)]
  home: [N NOM SG (57), ADV (32)]
  homeland: [N NOM SG (8)]
  homeless: [A ABS (3)]
  homemade: [A ABS (3)]
  homepage: [N NOM SG (1)]
  homes:
    home: [N NOM PL (5)]
  homework: [N NOM SG (1)]
  homey: [A ABS (1)]
  homo: [N NOM SG (1)]
  homosexual: [A ABS (1), N NOM SG (1)]
  homosexuality: [N NOM SG (4)]
  homosexuals:
    homosexual: [N NOM PL (1)]
  honest: [A ABS (14)]
  honestly: [ADV (7)]
  honesty: [N NOM SG (5)]
  honey: [N NOM SG (1)]
  honeymoon: [N NOM SG (1)]
  honor: [N NOM SG (2), V INF SVO (1)]
  honorable: [A ABS (4)]
  honro: [V IMP VFIN SVO SV (1)]
  hood: [N NOM SG (1)]
  hoodie: [N NOM SG (1)]
  hoods:
    hood: [N NOM PL (1)]
  hoof: [N NOM SG (1)]
  hook: [V INF SVO SV (1)]
  hookers:
    hooker: [N NOM PL (2)]
  hookless: [A ABS (2)]
  hooptie: [N NOM SG (1)]
  hoorah: [INTERJ (1)]
  hooray: [INTERJ (1)]
  hop: [V INF SVO SV (2), V IMP VFIN SVO SV (1)]
  hope: [V PRES -SG3 VFIN SVO SV (61), N NOM SG (9), V INF SVO SV (3)]
  hoped:
    hope: [V PAST VFIN SVO SV (3)]
  hopeful: [A ABS (4)]
  hopefully: [ADV (10)]
  hopeless: [A ABS (1)]
  hopelessness: [N NOM SG (1)]
  hopes:
    hope: [N NOM PL (3), V PRES SG3 VFIN SVO SV (3)]
  hoping:
    hope: [PCP1 SVO SV (5)]
  hopless:
    hopeless: [A ABS (1)]
  horizons:
    horizon: [N NOM PL (1)]
  horn: [N NOM SG (1)]
  hornet: [N NOM SG (1)]
  horrendous: [A ABS (1)]
  horrible: [A ABS (20)]
  horrific: [A ABS (2)]
  horrifying: [A ABS (1)]
  horror: [N NOM SG (3)]
  horrors:
    horror: [N NOM PL (1)]
  horse: [N NOM SG (59)]
  horses:
    horse: [N NOM PL (18)]
  hose: [N NOM SG (2)]
  hospitable: [A ABS (2)]
  hospital: [N NOM SG (17), N NOM SG PROPER (1)]
  hospitality: [N NOM SG (4)]
  hospitalized:
    hospitalize: [PCP2 SVO (1)]
  hospitals:
    hospital: [N NOM PL (6)]
  hoss: [N NOM SG (1)]
  host: [N NOM SG (3), V INF SVO (3)]
  hostages:
    hostage: [N NOM PL (1)]
  hosted:
    host: [PCP2 SVO (4)]
  hostess: [N NOM SG (1)]
  hostile: [A ABS (2)]
  hostilities:
    hostility: [N NOM PL (1)]
  hosting:
    host: [PCP1 SVO (5)]
    hosting: [N NOM SG (1)]
  hosts:
    host: [N NOM PL (4)]
  hot: [A ABS (21)]
  hotel: [N NOM SG (40)]
  hotels:
    hotel: [N NOM PL (12)]
  hotheads:
    hothead: [N NOM PL (1)]
  hotmail: [N NOM SG PROPER (1)]
  hotpot: [V INF SVO SV (1)]
  hotspots:
    hotspot: [N NOM PL (1)]
  hotter:
    hot: [A CMP (1)]
  hottie: [N NOM SG (1)]
  hour: [N NOM SG (19)]
  hourly: [A ABS (1), ADV (1)]
  hours:
    hour: [N NOM PL (52)]
  house: [N NOM SG (44)]
  housed:
    house: [PCP2 SVO (2)]
  household: [N NOM SG (4)]
  households:
    household: [N NOM PL (1)]
  houses:
    house: [N NOM PL (4)]
  housing: [N NOM SG (5)]
  houston: [N NOM SG PROPER (1)]
  how: [ADV WH (243)]
  however: [ADV (86), ADV WH (3)]
  html: [N NOM SG (1)]
  'http://bit.ly/kPlaylists': [N NOM SG PROPER (1)]
  'http://dianacamera.com': [N NOM SG PROPER (1)]
  'http://digon_va.tripod.com/Chernobyl.htm': [N NOM SG PROPER (1)]
  'http://en.wikipedia.org/wiki/Aerocom': [N NOM SG PROPER (1)]
  'http://en.wikipedia.org/wiki/Bullfighting': [N NOM SG PROPER (1)]
  'http://en.wikipedia.org/wiki/Degenerate_art': [N NOM SG PROPER (1)]
  'http://en.wikipedia.org/wiki/John_Balance': [N NOM SG PROPER (1)]
  'http://haas.berkeley.edu/~borenste': [N NOM SG PROPER (1)]
  'http://herp-info.webs.com/beardeddragon.htm': [N NOM SG PROPER (1)]
  'http://i.imgur.com/Xytex.jpg': [N NOM SG PROPER (1)]
  'http://im.yahoo.com/': [N NOM SG PROPER (1)]
  'http://isc.enron.com/site': [N NOM SG PROPER (1)]
  'http://loveallpeople.org/usconstitutiona.txt': [N NOM SG PROPER (1)]
  'http://nigeria.usembassy.gov/scams.html': [N NOM SG PROPER (1)]
  'http://washington.hyatt.com/wasgh/index.html': [N NOM SG PROPER (1)]
  'http://www-formal.stanford.edu/jmc/progress/chernobyl.html': [N NOM SG PROPER (1)]
  'http://www.InternetchurchOfChrist.org': [N NOM SG PROPER (1)]
  'http://www.LoveAllPeople.org': [N NOM SG PROPER (1)]
  'http://www.UnitaryExecutive.net': [N NOM SG PROPER (1)]
  'http://www.adiccp.org/home/default.asp': [N NOM SG PROPER (1)]
  'http://www.adorama.com/BLCBS.html': [N NOM SG PROPER (1)]
  'http://www.adventurehobbycraft.com/products/hobby_craft_supplies.html#metal': [N PROPER ADDRESS (1)]
  'http://www.antifraudcentre-centreantifraude.ca/english/home-eng.html': [N NOM SG PROPER (1)]
  'http://www.arps.org.au/Chernobyl.htm': [N NOM SG PROPER (1)]
  'http://www.binkyswoodworking.com/HorseStable.php': [N NOM SG PROPER (1)]
  ? 'http://www.bumrungrad.com/en/patient-services/clinics-and-centers/plastic-surgery-thailand-bangkok/breast-augmentation-ba'
  : [N NOM SG PROPER (1)]
  'http://www.canadavisa.com/canadian-immigration-faq-skilled-workers.html': [N NOM SG PROPER (1)]
  'http://www.caribbean-cruising.net': [N NOM SG PROPER (1)]
  'http://www.chernobyl.info/en': [N NOM SG PROPER (1)]
  'http://www.cic.gc.ca/english/contacts/index.asp': [N NOM SG PROPER (1)]
  'http://www.cic.gc.ca/english/immigrate/index.asp': [N NOM SG PROPER (1)]
  'http://www.cic.gc.ca/english/immigrate/skilled/assess/index.asp': [N NOM SG PROPER (1)]
  'http://www.cic.gc.ca/english/index.asp': [N NOM SG PROPER (1)]
  'http://www.collectinghistory.net/chernobyl/': [N NOM SG PROPER (1)]
  'http://www.compaq.com/products/notebooks/index.html': [N NOM SG PROPER (1)]
  'http://www.country-couples.co.uk/datingtips/basic-travel-allowance-bta-dating-scam/': [N NOM SG PROPER (1)]
  'http://www.euci.com/pdf/trans_expn.pdf': [N NOM SG PROPER (2)]
  'http://www.goldentriangleindia.com/delhi/hotels-in-delhi.html': [N NOM SG PROPER (1)]
  'http://www.ibiblio.org/expo/soviet.exhibit/chernobyl.html': [N NOM SG PROPER (1)]
  'http://www.infoukes.com/history/chornobyl/elg/': [N NOM SG PROPER (1)]
  'http://www.infoukes.com/history/chornobyl/gregorovich/index.html': [N NOM SG PROPER (1)]
  'http://www.loveallpeople.org/theonereasonwhy.html': [N NOM SG PROPER (1)]
  'http://www.loveallpeople.org/theonereasonwhy.txt': [N NOM SG PROPER (1)]
  'http://www.mikegigi.com/castgobl.htm': [N NOM SG PROPER (1)]
  'http://www.mikegigi.com/castgobl.htm#LGGOBPROJ': [N PROPER ADDRESS (1)]
  'http://www.mikegigi.com/firehole.htm': [N NOM SG PROPER (1)]
  'http://www.mikegigi.com/meltmetl.htm': [N NOM SG PROPER (1)]
  'http://www.mikegigi.com/techspec.htm#SELCTEMP': [N PROPER ADDRESS (1)]
  'http://www.nsrl.ttu.edu/chernobyl/wildlifepreserve.htm': [N NOM SG PROPER (1)]
  'http://www.physics.isu.edu/radinf/chern.htm': [N NOM SG PROPER (1)]
  'http://www.playatmcd.com/en-us/Main/Gameboard': [N NOM SG PROPER (1)]
  'http://www.radianz.com': [N NOM SG PROPER (1)]
  'http://www.railroadredux.com/tag/northwest-shortline/': [N NOM SG PROPER (1)]
  'http://www.restaurant.com': [N NOM SG PROPER (1)]
  'http://www.squidoo.com/nook-tablet': [N NOM SG PROPER (1)]
  'http://www.ucei.berkeley.edu/ucei': [N NOM SG PROPER (1)]
  'http://www.ukrainianweb.com/chernobyl_ukraine.htm': [N NOM SG PROPER (1)]
  'http://www.un.org/ha/chernobyl/': [N NOM SG PROPER (1)]
  'http://www.wyndham.com/Washington_DC/default.cfm': [N NOM SG PROPER (1)]
  hub: [N NOM SG (1)]
  huge: [A ABS (26)]
  hugs:
    hug: [N NOM PL (2), V PRES SG3 VFIN SVO SV (1)]
  huh: [INTERJ (2)]
  hui: [N NOM SG PROPER (1)]
  human: [A ABS (28), N NOM SG (2)]
  humanatarian: [A ABS (1)]
  humane: [A ABS (4)]
  humanists:
    humanist: [N NOM PL (1)]
  humanity: [N NOM SG (4)]
  humans:
    human: [N NOM PL (10)]
  humble: [A ABS (3)]
  humiliate: [V INF SVO (1)]
  humiliation: [N NOM SG (1)]
  humming:
    hum: [PCP1 SVO SV (2)]
  hummus: [N NOM SG (2)]
  humor: [N NOM SG (1)]
  humour: [N NOM SG (1)]
  hundred: [NUM CARD (5)]
  hundreds:
    hundred: [N NOM PL (11)]
  hung:
    hang: [V PAST VFIN SVO SV (3), PCP2 SVO SV (2)]
    hung: [A ABS (1)]
  hunger: [N NOM SG (2), V PRES -SG3 VFIN SV (1)]
  hungry: [A ABS (7)]
  hunks:
    hunk: [N NOM PL (1)]
  hunt: [N NOM SG (3)]
  hunters:
    hunter: [N NOM PL (1)]
  hunting:
    hunt: [PCP1 SVO SV (2)]
  hurdles:
    hurdle: [N NOM PL (1)]
  hurled:
    hurl: [PCP2 SVO SV (1)]
  hurling:
    hurl: [PCP1 SVO SV (2)]
  hurry: [N NOM SG (4), V INF SVO SV (2)]
  hurt: [V INF SVO SV (8), V PAST VFIN SVO SV (4), PCP2 SVO SV (1)]
  hurting:
    hurt: [PCP1 SVO SV (4)]
  hurtling:
    hurtle: [PCP1 SVO SV (1)]
  husband: [N NOM SG (17)]
  husbands:
    husband: [N NOM PL (2)]
  hustle: [N NOM SG (1)]
  hutch: [N NOM SG (3)]
  hybrid: [N NOM SG (2)]
  hybrids:
    hybrid: [N NOM PL (1)]
  hydration: [N NOM SG (1)]
  hydrocele: [N NOM SG (1)]
  hygiene: [N NOM SG (1)]
  hype: [N NOM SG (1)]
  hyperbolic: [A ABS (1)]
  hypocrisy: [N NOM SG (2)]
  hysteria: [N NOM SG (1)]
  hysterical: [A ABS (2)]
  i:
    I: [PRON PERS NOM SG1 (255)]
  i.e.: [ADV FOREIGN (6)]
  iPad: [N NOM SG PROPER (1)]
  ice: [N NOM SG (7), N NOM SG PROPER (1)]
  iceberg: [N NOM SG (1)]
  icing: [N NOM SG (2)]
  icon: [N NOM SG (1)]
  iconic: [A ABS (1)]
  icq: [N NOM SG (1)]
  id: [N NOM SG (4)]
  idea: [N NOM SG (31)]
  ideal: [A ABS (1), N NOM SG (1)]
  ideally: [ADV (1)]
  ideas:
    idea: [N NOM PL (15)]
  ideate: [V INF SVO (1)]
  ideation: [N NOM SG (5)]
  identical: [A ABS (3)]
  identification: [N NOM SG (2)]
  identified:
    identify: [PCP2 SVO SV (3)]
  identifies:
    identify: [V PRES SG3 VFIN SVO SV (3)]
  identify: [V INF SVO SV (4)]
  identifying:
    identify: [PCP1 SVO SV (2)]
  identity: [N NOM SG (7)]
  ideological: [A ABS (1)]
  ideologue: [N NOM SG (1)]
  ideology: [N NOM SG (2)]
  idiots:
    idiot: [N NOM PL (3)]
  idk: [V PRES -SG3 VFIN SVO SV (1)]
  idle: [A ABS (1)]
  ids:
    id: [N NOM PL (1)]
  ie:
    i.e.: [ADV FOREIGN (2)]
  if: [CS (692)]
  ignoramus: [N NOM SG (1)]
  ignorance: [N NOM SG (2)]
  ignorant: [A ABS (3)]
  ignore: [V INF SVO (5), V IMP VFIN SVO (1)]
  ignored:
    ignore: [PCP2 SVO (5), V PAST VFIN SVO (1)]
  ignoring:
    ignore: [PCP1 SVO (2)]
  ihop: [N NOM SG PROPER (1)]
  ii: [NUM CARD (1)]
  iii: [NUM CARD (1)]
  ilk: [N NOM SG (1)]
  ill: [A ABS (4), ADV (1)]
  illegal: [A ABS (4)]
  illegals:
    illegal: [N NOM PL (1)]
  illness: [N NOM SG (1)]
  illusions:
    illusion: [N NOM PL (1)]
  illustrated:
    illustrate: [PCP2 SVO (1)]
  image: [N NOM SG (11)]
  images:
    image: [N NOM PL (6)]
  imaginary: [A ABS (3)]
  imagination: [N NOM SG (3)]
  imagine: [V IMP VFIN SVO (8), V INF SVO (8), V PRES -SG3 VFIN SVO (1)]
  imagined:
    imagine: [V PAST VFIN SVO (2)]
  imbalances:
    imbalance: [N NOM PL (1)]
  imbued:
    imbue: [V PAST VFIN SVO (1)]
  immaculately: [ADV (1)]
  immediate: [A ABS (9)]
  immediately: [ADV (19)]
  immense: [A ABS (1)]
  immensely: [ADV (2)]
  immigeration: [N NOM SG (1)]
  immigrants:
    immigrant: [N NOM PL (4)]
  immigrate: [V INF SVO SV (2)]
  immigration: [N NOM SG (1)]
  immunity: [N NOM SG (4)]
  impact: [N NOM SG (6)]
  impacts:
    impact: [N NOM PL (3)]
  impasse: [N NOM SG (1)]
  impatient: [A ABS (1)]
  impatiently: [ADV (1)]
  impeccable: [A ABS (3)]
  impenetrable: [A ABS (3)]
  imperative: [A ABS (1)]
  imperil: [V INF SVO (1)]
  imperiled:
    imperil: [PCP2 SVO (1)]
  implement: [V INF SVO (5)]
  implementation: [N NOM SG (6)]
  implemented:
    implement: [PCP2 SVO (5)]
  implementing:
    implement: [PCP1 SVO (3)]
  implicate: [V INF SVO (1)]
  implicated:
    implicate: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  implications:
    implication: [N NOM PL (2)]
  implicit: [A ABS (2)]
  implies:
    imply: [V PRES SG3 VFIN SVO (1)]
  implying:
    imply: [PCP1 SVO (1)]
  impolite: [A ABS (1)]
  importance: [N NOM SG (2)]
  important: [A ABS (42)]
  importantly: [ADV (4)]
  imported:
    import: [V PAST VFIN SVO (2)]
  impose: [V INF SVO (2)]
  imposing:
    impose: [PCP1 SVO (2)]
    imposing: [A ABS (2)]
  imposingly: [ADV (1)]
  impossible: [A ABS (8)]
  imposters:
    imposter: [N NOM PL (1)]
  impress: [V INF SVO (3)]
  impressed:
    impressed: [A ABS (8)]
    impress: [PCP2 SVO (3)]
  impression: [N NOM SG (2)]
  impressionist: [A ABS (3)]
  impressive: [A ABS (3)]
  imprisoned:
    imprison: [PCP2 SVO (5)]
  imprisonment: [N NOM SG (2)]
  improve: [V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  improved:
    improve: [PCP2 SVO SV (3)]
  improvement: [N NOM SG (1)]
  improving:
    improve: [PCP1 SVO SV (3)]
  impugned:
    impugn: [V PAST VFIN SVO (1)]
  in: [PREP (2837), ADV (106), PREP CLAUSAL (87), PTCL (37)]
  inability: [N NOM SG (3)]
  inactive: [A ABS (1)]
  inalienable: [A ABS (1)]
  inappropriate: [A ABS (2)]
  inappropriately: [ADV (1)]
  inca: [N NOM SG PROPER (1)]
  incarcerated: [A ABS (1)]
  incentive: [N NOM SG (2)]
  incentives:
    incentive: [N NOM PL (1)]
  inception: [N NOM SG (1)]
  inch: [N NOM SG (4)]
  inches:
    inch: [N NOM PL (1)]
  incident: [N NOM SG (6)]
  incite: [V INF SVO (1)]
  incited:
    incite: [PCP2 SVO (1)]
  incitement: [N NOM SG (9)]
  inciting:
    incite: [PCP1 SVO (2)]
  inclined: [A ABS (1)]
  include: [V INF SVO (16), V PRES -SG3 VFIN SVO (13), V IMP VFIN SVO (2)]
  included:
    include: [PCP2 SVO (10), V PAST VFIN SVO (9)]
  includes:
    include: [V PRES SG3 VFIN SVO (13)]
  including:
    include: [PCP1 SVO (46)]
  inclusion: [N NOM SG (1)]
  inclusive: [A ABS (1)]
  incoherent: [A ABS (1)]
  income: [N NOM SG (7)]
  incomes:
    income: [N NOM PL (2)]
  incompetence: [N NOM SG (2)]
  incompetent: [A ABS (2)]
  incomplete: [ADV (3)]
  incompletely: [ADV (1)]
  inconsiderate: [A ABS (1)]
  inconsistency: [N NOM SG (1)]
  inconvenient: [A ABS (1)]
  incorporate: [V INF SVO SV (1)]
  incorporated:
    incorporate: [PCP2 SVO SV (4)]
  incorporates:
    incorporate: [V PRES SG3 VFIN SVO SV (3)]
  incorrect: [A ABS (2)]
  incorrectly: [ADV (2)]
  increase: [N NOM SG (16), V INF SVO SV (5)]
  increased:
    increase: [PCP2 SVO SV (5), V PAST VFIN SVO SV (1)]
  increases:
    increase: [V PRES SG3 VFIN SVO SV (4), N NOM PL (2)]
  increasing:
    increase: [PCP1 SVO SV (4)]
  increasingly: [ADV (5)]
  incredible: [A ABS (4)]
  incredibly: [ADV (7)]
  incredulity: [N NOM SG (1)]
  incubating:
    incubate: [PCP1 SV (2)]
  incubation: [N NOM SG (3)]
  incurred:
    incur: [PCP2 SVO SV (2)]
  indeed: [ADV (8)]
  indefinite: [A ABS (2)]
  indefinitely: [ADV (4)]
  independent: [A ABS (9)]
  independently: [ADV (1)]
  indescriminately: [ADV (1)]
  index: [N NOM SG (2)]
  indicate: [V PRES -SG3 VFIN SVOO SVO (3), V IMP VFIN SVOO SVO (1)]
  indicated:
    indicate: [V PAST VFIN SVOO SVO (3), PCP2 SVOO SVO (1)]
  indicates:
    indicate: [V PRES SG3 VFIN SVOO SVO (4)]
  indicating:
    indicate: [PCP1 SVOO SVO (3)]
  indication: [N NOM SG (3)]
  indicator: [N NOM SG (1)]
  indices:
    index: [N NOM PL (1)]
  indifferent: [A ABS (2)]
  indignity: [N NOM SG (1)]
  indirectly: [ADV (1)]
  indiscriminately: [ADV (1)]
  indispensable: [A ABS (1)]
  individual: [N NOM SG (6), A ABS (4)]
  individually: [ADV (3)]
  individuals:
    individual: [N NOM PL (6)]
  indoor: [A ABS (2)]
  indoors: [ADV (2)]
  induced:
    induce: [PCP2 SVO (1)]
  indulged:
    indulge: [V PAST VFIN SVO SV (1)]
  industrial: [A ABS (3)]
  industrialist: [N NOM SG (1)]
  industries:
    industry: [N NOM PL (1)]
  industry: [N NOM SG (16)]
  ineffective: [A ABS (1)]
  inequities:
    inequity: [N NOM PL (1)]
  inevitable: [A ABS (3)]
  inevitably: [ADV (4)]
  inexpensive: [A ABS (3)]
  inexperienced: [A ABS (1)]
  infant: [N NOM SG (1)]
  infantry: [N NOM SG (2)]
  infected:
    infect: [PCP2 SVO (1)]
    infected: [A ABS (1)]
  infections:
    infection: [N NOM PL (3)]
  inferior: [A ABS (2)]
  inferiority: [N NOM SG (1)]
  infertility: [N NOM SG (1)]
  infested:
    infest: [PCP2 SVO SV (1)]
  infidels:
    infidel: [N NOM PL (1)]
  infiltrate: [V INF SVO SV (1)]
  infiltrators:
    infiltrator: [N NOM PL (1)]
  infinite: [A ABS (4)]
  infinity: [N NOM SG (2)]
  inflammatory: [A ABS (1)]
  inflated:
    inflate: [PCP2 SVO SV (1)]
  inflation: [N NOM SG (8)]
  influence: [N NOM SG (7)]
  influenced:
    influence: [PCP2 SVO (1)]
  influencing:
    influence: [PCP1 SVO (1)]
  influential: [A ABS (2)]
  influx: [N NOM SG (1)]
  info: [N NOM SG (23)]
  info.: [N NOM SG (1)]
  inform: [V INF SVO SV (4)]
  informally: [ADV (1)]
  information: [N NOM SG (63)]
  informative: [A ABS (4)]
  informed:
    inform: [PCP2 SVO SV (9), V PAST VFIN SVO SV (3)]
    informed: [A ABS (1)]
  informing:
    inform: [PCP1 SVO SV (1)]
  infrastructure: [N NOM SG (3)]
  infuse: [V PRES -SG3 VFIN SVO SV (1)]
  ingredient: [N NOM SG (2)]
  ingredients:
    ingredient: [N NOM PL (5)]
  ingrown: [A ABS (2)]
  inhabited:
    inhabit: [PCP2 SVO SV (1)]
  inhalable: [A ABS (1)]
  inherent: [A ABS (1)]
  inhuman: [A ABS (1)]
  initial: [A ABS (16), V INF SVO (8)]
  initially: [ADV (7)]
  initials:
    initial: [N NOM PL (1), V PRES SG3 VFIN SVO (1)]
  initiate: [V INF SVO (4)]
  initiated:
    initiate: [PCP2 SVO (5)]
  initiative: [N NOM SG (6)]
  initiatives:
    initiative: [N NOM PL (1)]
  injection: [N NOM SG (1)]
  injure: [V INF SVO (1)]
  injured:
    injure: [PCP2 SVO (2)]
    injured: [A ABS (2)]
  injuries:
    injury: [N NOM PL (4)]
  injurious: [A ABS (1)]
  injury: [N NOM SG (5)]
  injustice: [N NOM SG (3)]
  inked:
    ink: [PCP2 SVO (1)]
  inks:
    ink: [N NOM PL (1)]
  inland: [ADV (1)]
  inn: [N NOM SG PROPER (3), N NOM SG (1)]
  inner: [A ABS (8)]
  innermost: [A ABS (1)]
  innkeeper: [N NOM SG (2)]
  innkeepers:
    innkeeper: [N NOM PL (1)]
  innocent: [A ABS (6)]
  innocents:
    innocent: [N NOM PL (1)]
  innovation: [N NOM SG (2)]
  innovations:
    innovation: [N NOM PL (1)]
  innovative: [A ABS (3)]
  inoperable: [A ABS (3)]
  input: [N NOM SG (3)]
  inquire: [V IMP VFIN SVOO SVO SV (1)]
  inquired:
    inquire: [V PAST VFIN SVOO SVO SV (2), PCP2 SVOO SVO SV (1)]
  inquires:
    inquiry: [N NOM PL (1)]
  inquiries:
    inquiry: [N NOM PL (5)]
  inquiring:
    inquire: [PCP1 SVOO SVO SV (2)]
  inquiry: [N NOM SG (2)]
  inquisitive: [A ABS (1)]
  insane: [A ABS (1)]
  insatiable: [A ABS (1)]
  insects:
    insect: [N NOM PL (3)]
  insecure: [A ABS (2)]
  insensitive: [A ABS (1)]
  inseparable: [A ABS (1)]
  insert: [V IMP VFIN SVO (2), V INF SVO (1)]
  inserted:
    insert: [PCP2 SVO (1)]
  inserts:
    insert: [N NOM PL (2)]
  inside: [ADV (14), PREP (9), N NOM SG (4), A ABS (2)]
  insider: [N NOM SG (1)]
  insidious: [A ABS (1)]
  insight: [N NOM SG (2)]
  insights:
    insight: [N NOM PL (1)]
  insist: [V PRES -SG3 VFIN SVO SV (2)]
  insists:
    insist: [V PRES SG3 VFIN SVO SV (1)]
  insomnia: [N NOM SG (1)]
  inspected:
    inspect: [V PAST VFIN SVO (1)]
  inspection: [N NOM SG (8)]
  inspector: [N NOM SG (3)]
  inspectors:
    inspector: [N NOM PL (1)]
  inspired:
    inspire: [PCP2 SVO SV (4)]
    inspired: [A ABS (2)]
  inspiring: [A ABS (1)]
  instability: [N NOM SG (2)]
  install: [V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  installation: [N NOM SG (1)]
  installed:
    install: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  installing:
    install: [PCP1 SVO (4)]
  instance: [N NOM SG (6)]
  instances:
    instance: [N NOM PL (1)]
  instant: [A ABS (3), N NOM SG (1)]
  instantaneously: [ADV (1)]
  instantly: [ADV (1)]
  instead: [ADV (35)]
  instigate: [V INF SVO (1)]
  instigated:
    instigate: [PCP2 SVO (2)]
  instilling:
    instil: [PCP1 SVO SV (1)]
  instinct: [N NOM SG (1)]
  instincts:
    instinct: [N NOM PL (1)]
  institutionally: [ADV (1)]
  institutions:
    institution: [N NOM PL (2)]
  instructed:
    instruct: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  instructions:
    instruction: [N NOM PL (14)]
  instructive: [A ABS (1)]
  instructor: [N NOM SG (5)]
  instrumental: [A ABS (1)]
  instrumentation: [N NOM SG (1)]
  insulation: [N NOM SG (1)]
  insult: [N NOM SG (3)]
  insulting:
    insulting: [A ABS (2)]
    insult: [PCP1 SVO (1)]
  insurance: [N NOM SG (14)]
  insured:
    insure: [PCP2 SVO (1)]
  insurers:
    insurer: [N NOM PL (1)]
  insurgency: [N NOM SG (4)]
  insurgents:
    insurgent: [N NOM PL (5)]
    insurgents: [N NOM SG (1)]
  intake: [N NOM SG (1)]
  integral: [A ABS (1)]
  integrate: [V INF SVO SV (1)]
  integrity: [N NOM SG (4)]
  intellect: [N NOM SG (1)]
  intellectual: [A ABS (4), N NOM SG (1)]
  intellectuals:
    intellectual: [N NOM PL (2)]
  intelligence: [N NOM SG (23)]
  intelligent: [A ABS (1)]
  intend: [V PRES -SG3 VFIN SVO (4), V INF SVO (2)]
  intended:
    intend: [PCP2 SVO (15), V PAST VFIN SVO (1)]
  intending:
    intend: [PCP1 SVO (1)]
  intends:
    intend: [V PRES SG3 VFIN SVO (4)]
  intense: [A ABS (4)]
  intent: [N NOM SG (2)]
  intention: [N NOM SG (2)]
  intentional: [A ABS (1)]
  intentions:
    intention: [N NOM PL (2)]
  intents:
    intent: [N NOM PL (1)]
  interacting:
    interact: [PCP1 SV (1)]
  interaction: [N NOM SG (1)]
  intercept: [N NOM SG (1)]
  intercepted:
    intercept: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  interception: [N NOM SG (1)]
  interceptor: [N NOM SG (4)]
  intercompany: [A ABS (3)]
  interconnect: [N NOM SG (11)]
  intercourse: [N NOM SG (1)]
  interest: [N NOM SG (23)]
  interested: [A ABS (32)]
  interesting:
    interesting: [A ABS (17)]
    interest: [N NOM SG (1)]
  interests:
    interest: [N NOM PL (8)]
  interface: [V INF SVO SV (1)]
  interfere: [V INF SV (3)]
  interference: [N NOM SG (4)]
  interferes:
    interfere: [V PRES SG3 VFIN SV (1)]
  interfering:
    interfere: [PCP1 SV (1)]
  interim: [A ABS (1)]
  intermarrying:
    intermarry: [PCP1 SV (1)]
  intermediary: [A ABS (1), N NOM SG (1)]
  intermediate: [A ABS (2)]
  internal: [A ABS (10)]
  internally: [ADV (1)]
  international: [A ABS (36)]
  internet: [N NOM SG (17)]
  interns:
    intern: [N NOM PL (1)]
  interpersonal: [A ABS (1)]
  interpret: [V PRES -SG3 VFIN SVO SV (1)]
  interracial: [A ABS (1)]
  interrogations:
    interrogation: [N NOM PL (1)]
  interrogators:
    interrogator: [N NOM PL (1)]
  interrupted:
    interrupt: [PCP2 SVO SV (1)]
  interrupting:
    interrupt: [PCP1 SVO SV (1)]
  intertwined: [A ABS (1)]
  intervening:
    intervene: [PCP1 SV (1)]
  intervention: [N NOM SG (1)]
  interview: [N NOM SG (10), V INF SVO SV (1)]
  interviewed:
    interview: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  interviewer: [N NOM SG (1)]
  interviewers:
    interviewer: [N NOM PL (5)]
  interviewing:
    interview: [PCP1 SVO SV (1)]
  interviews:
    interview: [N NOM PL (10)]
  intestines:
    intestine: [N NOM PL (1)]
  intial: [A ABS (1)]
  intifada: [N NOM SG (1)]
  intimacy: [N NOM SG (2)]
  intimate: [A ABS (1)]
  intimately: [ADV (1)]
  intimidating: [A ABS (1)]
  into: [PREP (183), PREP CLAUSAL (12)]
  intolerance: [N NOM SG (2)]
  intoxicating: [A ABS (1)]
  intra-day: [A ABS (1)]
  intractable: [A ABS (1)]
  intranet: [N NOM SG (1)]
  intrigue: [N NOM SG (1), V INF SVO SV (1)]
  intrigued:
    intrigue: [PCP2 SVO SV (1)]
  introduce: [V INF SVO (3)]
  introduced:
    introduce: [PCP2 SVO (3), V PAST VFIN SVO (3)]
  introduces:
    introduce: [V PRES SG3 VFIN SVO (2)]
  introducing:
    introduce: [PCP1 SVO (1)]
  introduction: [N NOM SG (1)]
  introductions:
    introduction: [N NOM PL (2)]
  introspection: [N NOM SG (1)]
  intruder: [N NOM SG (1)]
  intruders:
    intruder: [N NOM PL (1)]
  intrusion: [N NOM SG (1)]
  intuition: [N NOM SG (1)]
  intuitive: [A ABS (3)]
  intuitively: [ADV (1)]
  invade: [V INF SVO SV (1)]
  invaded:
    invade: [V PAST VFIN SVO SV (1)]
  invading:
    invade: [PCP1 SVO SV (1)]
  invasion: [N NOM SG (7)]
  invasive: [A ABS (2)]
  invent: [V INF SVO (1)]
  invented:
    invent: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  invention: [N NOM SG (2)]
  inventory: [N NOM SG (4)]
  inversion: [N NOM SG (3)]
  inverted:
    invert: [PCP2 SVO (1)]
  invest: [V INF SVO (1)]
  invested:
    invest: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  investigate: [V INF SVO SV (2)]
  investigated:
    investigate: [V PAST VFIN SVO SV (1)]
  investigating:
    investigate: [PCP1 SVO SV (3)]
  investigation: [N NOM SG (8)]
  investigations:
    investigation: [N NOM PL (2)]
  investigative: [A ABS (2)]
  investigators:
    investigator: [N NOM PL (2)]
  investment: [N NOM SG (10)]
  investor: [N NOM SG (1)]
  investors:
    investor: [N NOM PL (2)]
  invitaion: [N NOM SG (1)]
  invitation: [N NOM SG (9)]
  invitations:
    invitation: [N NOM PL (1)]
  invite: [V INF SVO (4)]
  invited:
    invite: [PCP2 SVO (5), V PAST VFIN SVO (1)]
  invitees:
    invitee: [N NOM PL (1)]
  inviting:
    invite: [PCP1 SVO (2)]
  invoice: [N NOM SG (7)]
  invoiced:
    invoice: [PCP2 SVO (2)]
  invoices:
    invoice: [N NOM PL (3)]
  invoicing:
    invoice: [PCP1 SVO (2)]
    invoicing: [N NOM SG (1)]
  invoked:
    invoke: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  invoking:
    invoke: [PCP1 SVO SV (1)]
  involve: [V INF SVO (1)]
  involved:
    involved: [A ABS (17)]
    involve: [PCP2 SVO (7)]
  involvement: [N NOM SG (6)]
  involves:
    involve: [V PRES SG3 VFIN SVO (2)]
  involving:
    involve: [PCP1 SVO (5)]
  invovled:
    involve: [PCP2 SVO SV (1)]
  inwards: [ADV (1)]
  irate: [A ABS (1)]
  ireland:
    Ireland: [N NOM SG PROPER (3)]
  irene: [N NOM SG PROPER (1)]
  irish:
    Irish: [A ABS (2)]
  iron: [A ABS (2), N NOM SG (1), V INF SVO (1)]
  ironic: [A ABS (1)]
  ironically: [ADV (6)]
  irons:
    iron: [N NOM PL (1)]
  irony: [N NOM SG (1)]
  irrational: [A ABS (1)]
  irreconcilable: [A ABS (1)]
  irregularities:
    irregularity: [N NOM PL (1)]
  irrelevant: [A ABS (1)]
  irrespective: [ADV (1)]
  irritates:
    irritate: [V PRES SG3 VFIN SVO (1)]
  irritation: [N NOM SG (1)]
  is:
    be: [V PRES SG3 VFIN AUX (2072), V PRES SG3 VFIN SV (116)]
  isda: [N NOM SG (3)]
  islamist:
    Islamist: [N NOM SG (3), A ABS (1)]
  islamists:
    Islamist: [N NOM PL (14)]
  island:
    island: [N NOM SG (12)]
    Island: [N NOM SG PROPER (2)]
  islands:
    island: [N NOM PL (10)]
  isolated:
    isolate: [PCP2 SVO (3), V PAST VFIN SVO (1)]
    isolated: [A ABS (1)]
  isolating:
    isolate: [PCP1 SVO (1)]
  issue: [N NOM SG (46), V INF SVO SV (1)]
  issued:
    issue: [PCP2 SVO SV (11), V PAST VFIN SVO SV (2)]
  issues:
    issue: [N NOM PL (43), V PRES SG3 VFIN SVO SV (1)]
  issuing:
    issue: [PCP1 SVO SV (1)]
  it: [PRON PERS NEUT NOM SG3 (1243), PRON PERS NEUT ACC SG3 (550)]
  it's:
    its: [PRON PERS NEUT GEN SG3 (9)]
  itchy: [A ABS (1)]
  item: [N NOM SG (8)]
  itemized:
    itemize: [V PAST VFIN SVO (1)]
  items:
    item: [N NOM PL (20)]
  itinerary: [N NOM SG (3)]
  its: [PRON PERS NEUT GEN SG3 (164)]
  itself: [PRON REFL NEUT SG3 (25)]
  izakaya: [N NOM SG (1)]
  jack:
    Jack: [N NOM SG PROPER (2)]
    jack: [N NOM SG (2), V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  jacket: [N NOM SG (1)]
  jackets:
    jacket: [N NOM PL (1)]
  jacks:
    jack: [N NOM PL (1)]
  jail: [N NOM SG (2)]
  jalapeno: [N NOM SG (1)]
  jam: [V INF SVO SV (1)]
  jamming:
    jam: [PCP1 SVO SV (2)]
  japanese:
    Japanese: [A ABS (1)]
  jaqamofino: [N NOM SG PROPER (1)]
  jar: [N NOM SG (4)]
  jaw: [N NOM SG (2)]
  jaws:
    jaw: [N NOM PL (2)]
  jazz: [N NOM SG (1)]
  jealous: [A ABS (1)]
  jeans: [N NOM PL (3)]
  jeez: [INTERJ (1)]
  jeff: [N NOM SG PROPER (1)]
  jeju:
    Jeju: [N NOM SG PROPER (1)]
  jejudo:
    Jejudo: [N NOM SG PROPER (1)]
  jerk: [N NOM SG (4)]
  jerks:
    jerk: [N NOM PL (2)]
  jermeier@earthlink.net: [N NOM SG PROPER (1)]
  jester: [N NOM SG (1)]
  jet: [N NOM SG (1)]
  jets:
    jet: [N NOM PL (3)]
    Jet: [N NOM PL PROPER (1)]
  jewelry: [N NOM SG (1)]
  jiffy: [N NOM SG PROPER (1)]
  jihad: [N NOM SG (5)]
  jihadi: [A ABS (1)]
  jihadis:
    jihadi: [N NOM PL (3)]
  jihadist: [N NOM SG (1)]
  jimmy: [N NOM SG (1)]
  jitsu: [N NOM SG (2)]
  jiu: [N NOM SG (2)]
  job: [N NOM SG (77)]
  jobs:
    job: [N NOM PL (14)]
  jobsite: [N NOM SG (1)]
  jodud...@aol.com: [N NOM SG PROPER (1)]
  jog: [N NOM SG (1)]
  join: [V INF SVO SV (7), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  joined:
    join: [V PAST VFIN SVO SV (4), PCP2 SVO SV (1)]
  joining:
    join: [PCP1 SVO SV (3)]
  joint: [A ABS (3)]
  jointly: [ADV (2)]
  joints:
    joint: [N NOM PL (1)]
  joke: [N NOM SG (4)]
  jokes:
    joke: [N NOM PL (1)]
  joking:
    joke: [PCP1 SV (4)]
  journal: [N NOM SG (1)]
  journalist: [N NOM SG (3)]
  journalistic: [A ABS (1)]
  journalists:
    journalist: [N NOM PL (1)]
  journals:
    journal: [N NOM PL (1)]
  journey: [N NOM SG (3)]
  joy: [N NOM SG (1)]
  joystick: [N NOM SG (1)]
  judge: [N NOM SG (8), V INF SVOC/A SVO SV (1)]
  judged:
    judge: [PCP2 SVOC/A SVO SV (1)]
  judgement: [N NOM SG (1)]
  judges:
    judge: [N NOM PL (3)]
  judging:
    judge: [PCP1 SVOC/A SVO SV (3)]
  judgment: [N NOM SG (2)]
  judgments:
    judgment: [N NOM PL (1)]
  judicial: [A ABS (1)]
  jug: [N NOM SG (1)]
  juggling: [N NOM SG (1)]
  jugular: [N NOM SG (1)]
  juice: [N NOM SG (4)]
  juicy: [A ABS (2)]
  jumbled:
    jumble: [PCP2 SVO SV (1)]
  jumbo: [N NOM SG (1)]
  jump: [V INF SVO SV (6), N NOM SG (2), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  jumped:
    jump: [V PAST VFIN SVO SV (1)]
  jumping:
    jump: [PCP1 SVO SV (3)]
  jumps:
    jump: [V PRES SG3 VFIN SVO SV (2)]
  junior: [A ABS (2)]
  junk: [N NOM SG (2)]
  junkie: [N NOM SG (2)]
  jurisdiction: [N NOM SG (2)]
  jurisdictions:
    jurisdiction: [N NOM PL (2)]
  jury: [N NOM SG (4)]
  just: [ADV (384)]
  justice: [N NOM SG (4)]
  justification: [N NOM SG (3)]
  justified: [A ABS (1)]
  justifies:
    justify: [V PRES SG3 VFIN SVO (1)]
  justifying:
    justify: [PCP1 SVO (2)]
  juvenile: [N NOM SG (1)]
  k:
    thousand: [NUM CARD (12)]
    k: [N NOM SG (3), N NOM SG PROPER (1)]
  kaffee: [N NOM SG PROPER (1)]
  kale: [N NOM SG (1)]
  kaoshikii: [N NOM SG (6)]
  kaplan: [N NOM SG PROPER (1)]
  kaplan@iepa.com: [N NOM SG PROPER (1)]
  karma: [N NOM SG (2)]
  karol:
    Karol: [N NOM SG PROPER (1)]
  kb: [N NOM SG (1)]
  kc:
    KC: [N NOM SG PROPER (1)]
  keen: [A ABS (3)]
  keenly: [ADV (1)]
  keep: [V INF SVOC/A SVO SV (58), V IMP VFIN SVOC/A SVO SV (20), V PRES -SG3 VFIN SVOC/A SVO SV (11), N NOM SG (1)]
  keeping:
    keep: [PCP1 SVOC/A SVO SV (13)]
    keeping: [N NOM SG (1)]
  keeps:
    keep: [V PRES SG3 VFIN SVOC/A SVO SV (5)]
  kennels:
    kennel: [N NOM PL (1)]
  kenneth.lay@enron.com: [N NOM SG PROPER (1)]
  kept:
    keep: [V PAST VFIN SVOC/A SVO SV (16), PCP2 SVOC/A SVO SV (14)]
  key: [A ABS (21), N NOM SG (8)]
  keys:
    key: [N NOM PL (2)]
  keystone: [N NOM SG (1)]
  keywords:
    keyword: [N NOM PL (1)]
  kg: [N NOM PL (1), N NOM SG (1)]
  khaki: [N NOM SG (1)]
  kick: [V INF SVO SV (2), N NOM SG (1)]
  kicked:
    kick: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  kicking:
    kick: [PCP1 SVO SV (1)]
  kid: [N NOM SG (4)]
  kiddies:
    kiddie: [N NOM PL (1)]
  kidding:
    kid: [PCP1 SVO SV (1)]
    kidding: [N NOM SG (1)]
  kidnapped:
    kidnap: [PCP2 SVO (1)]
  kidnapping:
    kidnap: [PCP1 SVO (1)]
  kidnappings:
    kidnapping: [N NOM PL (1)]
  kidney: [N NOM SG (6)]
  kido: [N NOM SG (1)]
  kids:
    kid: [N NOM PL (36)]
  kill: [V INF SVO SV (12), N NOM SG (2), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  killed:
    kill: [PCP2 SVO SV (10), V PAST VFIN SVO SV (8)]
  killer: [N NOM SG (1)]
  killers:
    killer: [N NOM PL (4)]
  killie: [N NOM SG (2)]
  killies:
    killy: [N NOM PL (2)]
  killing:
    kill: [PCP1 SVO SV (10)]
    killing: [N NOM SG (2)]
  killings:
    killing: [N NOM PL (1)]
  kills:
    kill: [V PRES SG3 VFIN SVO SV (1)]
  kiln: [N NOM SG (1)]
  kilometers:
    kilometer: [N NOM PL (2)]
  kilometres:
    kilometre: [N NOM PL (3)]
  kimberwick: [N NOM SG (1)]
  kind: [N NOM SG (37), A ABS (8)]
  kinda: [ADV (4)]
  kindergarten: [N NOM SG (1)]
  kindly: [A ABS (1), ADV (1)]
  kindness: [N NOM SG (2)]
  kinds:
    kind: [N NOM PL (9)]
  kinect: [N NOM SG PROPER (1)]
  kinesiologist: [N NOM SG (1)]
  king: [N NOM SG (7)]
  kings:
    king: [N NOM PL (1)]
  kingston: [N NOM SG PROPER (1)]
  kiss: [V INF SVO SV (1)]
  kissed:
    kiss: [V PAST VFIN SVO SV (1)]
  kitchen: [N NOM SG (6)]
  kitchens:
    kitchen: [N NOM PL (1)]
  kitten: [N NOM SG (10)]
  kittens:
    kitten: [N NOM PL (9)]
  kitty: [N NOM SG (3)]
  knee: [N NOM SG (2)]
  knees:
    knee: [N NOM PL (1)]
  knew:
    know: [V PAST VFIN SVO SV (22)]
  knife: [N NOM SG (6)]
  knights:
    Knight: [N NOM PL PROPER (1)]
  knives:
    knife: [N NOM PL (1)]
  knock: [V INF SVO SV (3)]
  knocked:
    knock: [V PAST VFIN SVO SV (1)]
  knocking:
    knock: [PCP1 SVO SV (1)]
  knocks:
    knock: [N NOM PL (1)]
  know: [V INF SVO SV (239), V PRES -SG3 VFIN SVO SV (99), N NOM SG (1), V IMP VFIN SVO SV (1)]
  knowing:
    know: [PCP1 SVO SV (6)]
  knowingly: [ADV (1)]
  knowledgable:
    knowledgeable: [A ABS (1)]
  knowledge:
    knowledge: [N NOM SG (13)]
    knowledgeable: [A ABS (1)]
  knowledgeable: [A ABS (7)]
  known:
    know: [PCP2 SVO SV (31)]
    known: [A ABS (4)]
  knows:
    know: [V PRES SG3 VFIN SVO SV (18)]
  koran:
    Koran: [N NOM SG PROPER (1)]
  kosa: [N NOM SG (1)]
  kosas:
    kosa: [N NOM PL (1)]
  kung: [N NOM SG (1)]
  kyle.jones@radianz.com: [N NOM SG PROPER (1)]
  l/c: [N NOM SG (4)]
  lab: [N NOM SG (9)]
  label: [N NOM SG (2)]
  labeled:
    label: [PCP2 SVOO SVOC/A SVO (1)]
  labelled:
    label: [V PAST VFIN SVOO SVOC/A SVO (1)]
  labels:
    label: [N NOM PL (3)]
  lable:
    label: [N NOM SG (1)]
  labor: [N NOM SG (2)]
  laborers:
    laborer: [N NOM PL (1)]
  labs:
    lab: [N NOM PL (2)]
  labyrinth: [N NOM SG (1)]
  lace: [V INF SVO SV (2)]
  lack: [N NOM SG (21), V PRES -SG3 VFIN SVO (3)]
  lacked:
    lack: [V PAST VFIN SVO (3)]
  lacking:
    lack: [PCP1 SVO (1)]
  lackluster: [A ABS (1)]
  lacks:
    lack: [V PRES SG3 VFIN SVO (1)]
  ladies:
    lady: [N NOM PL (5)]
  lady: [N NOM SG (7)]
  laffa: [N NOM SG (1)]
  laid:
    laid: [A ABS (3)]
    lay: [V PAST VFIN SVO SV (1)]
  lamb: [N NOM SG (2)]
  lambs:
    lamb: [N NOM PL (1)]
  lame: [A ABS (1)]
  laminated:
    laminate: [V PAST VFIN SVO (1)]
  lamp: [N NOM SG (3)]
  land: [N NOM SG (9), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  landed:
    land: [V PAST VFIN SVO SV (1)]
  landing: [N NOM SG (2)]
  landlocked: [A ABS (1)]
  landlord: [N NOM SG (2)]
  landmark: [N NOM SG (1)]
  landmines:
    landmine: [N NOM PL (1)]
  landscape: [N NOM SG (1)]
  lane: [N NOM SG (1)]
  lanes:
    lane: [N NOM PL (1)]
  language: [N NOM SG (35)]
  languages:
    language: [N NOM PL (1)]
  lap: [N NOM SG (5)]
  lapses:
    lapse: [N NOM PL (1)]
  laptop: [N NOM SG (6)]
  laptops:
    laptop: [N NOM PL (2)]
  large: [A ABS (40)]
  largely: [ADV (8)]
  larger:
    large: [A CMP (17)]
  largest:
    large: [A SUP (14)]
  lasciviousness: [N NOM SG (1)]
  laser: [N NOM SG (11)]
  lashed:
    lash: [V PAST VFIN SVO (1)]
  last: [A ABS (115), V INF SVO SV (6), ADV (1)]
  lasted:
    last: [V PAST VFIN SVO SV (4), PCP2 SVO SV (1)]
  lasting:
    last: [PCP1 SVO SV (2)]
    lasting: [A ABS (1)]
  lasts:
    last: [V PRES SG3 VFIN SVO SV (3)]
  late: [A ABS (30), ADV (11)]
  lately: [ADV (2)]
  later:
    late: [ADV CMP (52), A CMP (5)]
  latest:
    late: [A SUP (7)]
  latin:
    Latin: [A ABS (1)]
  latitudes:
    latitude: [N NOM PL (1)]
  latte: [N NOM SG (1)]
  latter: [A ABS (5)]
  laudable: [A ABS (1)]
  lauded:
    laud: [V PAST VFIN SVO (1)]
  laugh: [V PRES -SG3 VFIN SV (2), V INF SV (1)]
  laughed:
    laugh: [V PAST VFIN SV (1)]
  laughing:
    laugh: [PCP1 SV (3)]
  laughter: [N NOM SG (1)]
  launch: [V INF SVO SV (7), N NOM SG (3)]
  launched:
    launch: [V PAST VFIN SVO SV (3), PCP2 SVO SV (1)]
  launcher: [N NOM SG PROPER (2), N NOM SG (1)]
  launchers:
    launcher: [N NOM PL (2)]
  launches:
    launch: [V PRES SG3 VFIN SVO SV (1)]
  launching:
    launch: [PCP1 SVO SV (2)]
    launching: [N NOM SG (2)]
  laundromats:
    laundromat: [N NOM PL (1)]
  laundry: [N NOM SG (4)]
  laurels:
    laurel: [N NOM PL (1)]
  laurie.ellis@enron.com: [N NOM SG PROPER (4)]
  law: [N NOM SG (33)]
  lawless: [A ABS (2)]
  lawlessness: [N NOM SG (1)]
  lawmakers:
    lawmaker: [N NOM PL (2)]
  laws:
    law: [N NOM PL (13)]
  lawsuit: [N NOM SG (1)]
  lawyer: [N NOM SG (6)]
  lawyers:
    lawyer: [N NOM PL (7)]
  lax: [A ABS (2)]
  lay:
    lay: [V INF SVO SV (5), A ABS (1), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
    lie: [V PAST VFIN SVC/A SV (1)]
  layer: [N NOM SG (3), V INF SVO SV (1)]
  layers:
    layer: [N NOM PL (3)]
  laying:
    lay: [PCP1 SVO SV (2)]
  layout: [N NOM SG (1)]
  lazers:
    lazer: [N NOM PL (1)]
  lazy: [A ABS (2)]
  lb:
    LB: [N NOM SG PROPER (1)]
    lb: [N NOM SG (1)]
  lb.: [N NOM SG (1)]
  lbs:
    lb: [N NOM PL (6)]
  lead: [V INF SVO SV (10), N NOM SG (7), A ABS (3), V PRES -SG3 VFIN SVO SV (1)]
  leader: [N NOM SG (23)]
  leaders:
    leader: [N NOM PL (33)]
  leadership: [N NOM SG (6)]
  leaderships:
    leadership: [N NOM PL (1)]
  leading:
    lead: [PCP1 SVO SV (7)]
  leads:
    lead: [V PRES SG3 VFIN SVO SV (4)]
  leaf: [N NOM SG (2)]
  leaflets:
    leaflet: [N NOM PL (1)]
  leafy: [N NOM SG (1)]
  league: [N NOM SG PROPER (2)]
  leak: [V INF SVOO SVO SV (1)]
  leakage: [N NOM SG (1)]
  leaks:
    leak: [N NOM PL (1), V PRES SG3 VFIN SVOO SVO SV (1)]
  leaky: [A ABS (1)]
  lean: [A ABS (1), V INF SVO SV (1)]
  leaned:
    lean: [V PAST VFIN SVO SV (1)]
  leaning:
    lean: [PCP1 SVO SV (1)]
  leaps:
    leap: [N NOM PL (1)]
  learn: [V INF SVO SV (21), V PRES -SG3 VFIN SVO SV (2), V IMP VFIN SVO SV (1)]
  learned:
    learn: [V PAST VFIN SVO SV (5), PCP2 SVO SV (3)]
  learning:
    learn: [PCP1 SVO SV (7)]
    learning: [N NOM SG (1)]
  learns:
    learn: [V PRES SG3 VFIN SVO SV (1)]
  learnt:
    learn: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  lease: [N NOM SG (5)]
  leash: [N NOM SG (14)]
  least: [A SUP QUANT (60), ADV SUP (1)]
  leather: [N NOM SG (2)]
  leave: [V INF SVOC/A SVOO SVO SV (37), V PRES -SG3 VFIN SVOC/A SVOO SVO SV (11), V IMP VFIN SVOC/A SVOO SVO SV (6), N NOM SG (2)]
  leaves:
    leave: [V PRES SG3 VFIN SVOC/A SVOO SVO SV (3)]
  leaving:
    leave: [PCP1 SVOC/A SVOO SVO SV (20)]
  lecture: [N NOM SG (1)]
  led:
    lead: [V PAST VFIN SVO SV (9), PCP2 SVO SV (8)]
  ledger: [N NOM SG (1)]
  left:
    leave: [V PAST VFIN SVOC/A SVOO SVO SV (38), PCP2 SVOC/A SVOO SVO SV (19)]
    left: [A ABS (7), N NOM SG (4)]
  leg: [N NOM SG (14)]
  legacy: [N NOM SG (1)]
  legal: [A ABS (30), N NOM SG (1)]
  legalised:
    legalise: [PCP2 SVO (1)]
  legally: [ADV (2)]
  legend: [N NOM SG (1)]
  legislative: [A ABS (3)]
  legislature: [N NOM SG (2)]
  legit: [A ABS (1)]
  legitimacy: [N NOM SG (1)]
  legitimate: [A ABS (1)]
  legs:
    leg: [N NOM PL (16)]
  leisure: [N NOM SG (2)]
  lemelpe@NU.COM: [N NOM SG PROPER (3)]
  lemonade: [N NOM SG (1)]
  length: [N NOM SG (2)]
  lengthy: [A ABS (2)]
  lens: [N NOM SG (2)]
  leon.branom@enron.com: [N NOM SG PROPER (1)]
  leporjj@selectenergy.com: [N NOM SG PROPER (1)]
  lesion: [N NOM SG (3)]
  less: [A CMP QUANT (27), ADV CMP (22)]
  lesser:
    less: [A ABS (1)]
  lesson: [N NOM SG (8)]
  lessons:
    lesson: [N NOM PL (4)]
  let: [V IMP VFIN SVO (120), V INF SVO (42), V PAST VFIN SVO (4), N NOM SG (1), PCP2 SVO (1)]
  lethal: [A ABS (2)]
  lethargy: [N NOM SG (1)]
  lets:
    let: [V PRES SG3 VFIN SVO (2)]
  letter: [N NOM SG (51)]
  letters:
    letter: [N NOM PL (13)]
  letting:
    let: [PCP1 SVO (4)]
  lettuce: [N NOM SG (3)]
  level: [N NOM SG (36)]
  levels:
    level: [N NOM PL (8)]
  leverage: [N NOM SG (2), V INF SVO (1)]
  liabilities:
    liability: [N NOM PL (2)]
  liability: [N NOM SG (2)]
  liars:
    liar: [N NOM PL (2)]
  libel: [N NOM SG (1)]
  libeled:
    libel: [V PAST VFIN SVO (1)]
  liberal: [A ABS (4)]
  liberals:
    liberal: [N NOM PL (2)]
  liberation: [N NOM SG (1)]
  libertarian: [N NOM SG (1)]
  liberties:
    liberty: [N NOM PL (2)]
  liberty: [N NOM SG (4)]
  license: [N NOM SG (3)]
  licensed:
    license: [PCP2 SVO (4)]
  licking:
    lick: [PCP1 SVO (2)]
  licks:
    lick: [V PRES SG3 VFIN SVO (1)]
  lie: [V INF SVC/A SV (3), N NOM SG (2), V PRES -SG3 VFIN SVC/A SV (2)]
  lied:
    lie: [PCP2 SVC/A SV (1)]
  lies:
    lie: [N NOM PL (6), V PRES SG3 VFIN SVC/A SV (5)]
  lieu: [N NOM SG (1)]
  lieutenant: [N NOM SG (3)]
  life: [N NOM SG (78)]
  lifeboat: [N NOM SG (2)]
  lifeboats:
    lifeboat: [N NOM PL (4)]
  lifeguard: [N NOM SG (1)]
  lifelong: [A ABS (1)]
  lifespan: [N NOM SG (1)]
  lifespans:
    lifespan: [N NOM PL (1)]
  lifestyle: [N NOM SG (2)]
  lifetime: [N NOM SG (5)]
  lift: [N NOM SG (1), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  lifted:
    lift: [PCP2 SVO SV (1)]
  lifting:
    lift: [PCP1 SVO SV (1)]
  light: [N NOM SG (28), A ABS (4)]
  lightbulb: [N NOM SG (1)]
  lighten: [V INF SVO SV (1)]
  lighter:
    light: [A CMP (5)]
  lightest:
    light: [A SUP (1)]
  lighting: [N NOM SG (6)]
  lights:
    light: [N NOM PL (6)]
  like: [PREP (159), V INF SVO SV (104), CS (83), V PRES -SG3 VFIN SVO SV (33), INTERJ (15), A ABS (8)]
  liked:
    like: [V PAST VFIN SVO SV (16), PCP2 SVO SV (2)]
  likely: [A ABS (27), ADV (16)]
  likes:
    like: [V PRES SG3 VFIN SVO SV (7), N NOM PL (1)]
    likes: [N NOM SG (1)]
  likewise: [ADV (5)]
  likley:
    likely: [ADV (1)]
  lil:
    little: [A ABS (1)]
  limbo: [N NOM SG (1)]
  limbs:
    limb: [N NOM PL (2)]
  limerick:
    Limerick: [N NOM SG PROPER (1)]
  limit: [V INF SVO (2), N NOM SG (1), V IMP VFIN SVO (1)]
  limitations:
    limitation: [N NOM PL (1)]
  limited:
    limited: [A ABS (9)]
    limit: [PCP2 SVO (5)]
  limits:
    limit: [N NOM PL (1)]
  limp: [A ABS (2)]
  line: [N NOM SG (51), V PRES -SG3 VFIN SVO (1)]
  lineatus: [N NOM SG (3), N NOM SG PROPER (1)]
  lined:
    line: [PCP2 SVO (2)]
  linens:
    linen: [N NOM PL (2)]
  liner: [N NOM SG (1)]
  lines:
    line: [N NOM PL (18)]
  ling: [ADV (2)]
  lingering:
    linger: [PCP1 SV (1)]
  linguists:
    linguist: [N NOM PL (1)]
  link: [N NOM SG (17), V PRES -SG3 VFIN SVO SV (2), V INF SVO SV (1)]
  linked:
    link: [PCP2 SVO SV (4)]
  links:
    link: [N NOM PL (10)]
  lions:
    lion: [N NOM PL (3)]
  lip: [N NOM SG (1)]
  liq: [N NOM SG (4)]
  liquefied:
    liquefy: [PCP2 SVO SV (2)]
  liquidation: [N NOM SG (8)]
  liquidations:
    liquidation: [N NOM PL (2)]
  liquidweb.com: [N NOM SG PROPER (1)]
  liquor: [N NOM SG (1)]
  lisenced:
    licensed: [A ABS (1)]
  lisp: [N NOM SG (1)]
  list: [N NOM SG (55), V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  listed:
    list: [PCP2 SVO SV (11), V PAST VFIN SVO SV (1)]
  listen: [V INF SVO SV (12), V PRES -SG3 VFIN SVO SV (2)]
  listened:
    listen: [PCP2 SVO SV (2), V PAST VFIN SVO SV (2)]
  listeners:
    listener: [N NOM PL (1)]
  listening:
    listen: [PCP1 SVO SV (4)]
    listening: [N NOM SG (1)]
  listing:
    list: [PCP1 SVO SV (1)]
  listings:
    listing: [N NOM PL (1)]
  listlessness: [N NOM SG (1)]
  lists:
    list: [N NOM PL (6), V PRES SG3 VFIN SVO SV (6)]
  lit:
    light: [V PAST VFIN SVO SV (1)]
  literalist: [N NOM SG (1)]
  literally: [ADV (6)]
  literaly:
    literally: [ADV (1)]
  literate: [A ABS (1)]
  literature: [N NOM SG (2)]
  litgation: [N NOM SG (1)]
  lithograph: [N NOM SG (2)]
  lithos:
    litho: [N NOM PL (1)]
  litigation: [N NOM SG (1)]
  litter: [N NOM SG (6)]
  litterbox: [N NOM SG (1)]
  little: [A ABS QUANT (105), ADV (7)]
  litttle:
    little: [A ABS (1)]
  liturgical: [A ABS (1)]
  live: [V PRES -SG3 VFIN SVO SV (26), V INF SVO SV (24), A ABS (10), V IMP VFIN SVO SV (2)]
  lived:
    live: [V PAST VFIN SVO SV (8), PCP2 SVO SV (5)]
  liver: [N NOM SG (2)]
  lives:
    life: [N NOM PL (18)]
    live: [V PRES SG3 VFIN SVO SV (2)]
  livestock: [N NOM SG (1)]
  living:
    live: [PCP1 SVO SV (28)]
    living: [N NOM SG (6)]
  lizards:
    lizard: [N NOM PL (1)]
  ll:
    will: [V AUXMOD VFIN AUX (2)]
  lo: [INTERJ (2), A ABS (1), N NOM SG (1)]
  load: [N NOM SG (6), V INF SVO SV (2)]
  loading: [N NOM SG (2)]
  loads:
    load: [N NOM PL (2)]
  loan: [N NOM SG (4)]
  lobbed:
    lob: [PCP2 SVO (1)]
  lobby: [N NOM SG (4), V INF SVO SV (1)]
  lobbyist: [N NOM SG (1)]
  lobster: [N NOM SG (5)]
  local: [A ABS (33), ADV (1)]
  localized:
    localize: [PCP2 SVO SV (1)]
  locally: [ADV (4)]
  located:
    locate: [PCP2 SVO SV (11)]
  location: [N NOM SG (22)]
  locations:
    location: [N NOM PL (7)]
  lock: [N NOM SG (4), V INF SVO SV (1)]
  locked:
    lock: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  locker: [N NOM SG (2)]
  locks:
    lock: [N NOM PL (2)]
  locust:
    Locust: [N NOM SG PROPER (1)]
  lodge: [N NOM SG (1), V INF SVO SV (1)]
  lodging: [N NOM SG (2)]
  log: [V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  logging:
    log: [PCP1 SVO SV (1)]
  logic: [N NOM SG (4)]
  logical: [A ABS (1)]
  logistical: [A ABS (1)]
  logo: [N NOM SG (3)]
  lol: [INTERJ (15)]
  london:
    London: [N NOM SG PROPER (1)]
  lone: [A ABS (2)]
  lonely: [A ABS (2)]
  long: [A ABS (62), ADV (49)]
  longer:
    long: [ADV CMP (21), A CMP (4)]
  longest:
    long: [A SUP (3), ADV SUP (1)]
  longevity: [N NOM SG (2)]
  longs:
    long: [V PRES SG3 VFIN SV (1)]
  longshoreman: [N NOM SG (1)]
  look: [V INF SVC/A SVO SV (44), V PRES -SG3 VFIN SVC/A SVO SV (27), N NOM SG (17), V IMP VFIN SVC/A SVO SV (14)]
  looked:
    look: [V PAST VFIN SVC/A SVO SV (19), PCP2 SVC/A SVO SV (1)]
  looking:
    look: [PCP1 SVC/A SVO SV (84)]
  lookout: [N NOM SG (2)]
  looks:
    look: [V PRES SG3 VFIN SVC/A SVO SV (29)]
  loom: [V PRES -SG3 VFIN SV (1)]
  looming:
    loom: [PCP1 SV (2)]
  loop: [N NOM SG (2)]
  loose: [ADV (3), A ABS (2), V INF SVO SV (1)]
  looser:
    loser: [N NOM SG (1)]
  loosing:
    loose: [PCP1 SVO SV (1)]
  loot: [N NOM SG (1), V INF SVO SV (1)]
  looters:
    looter: [N NOM PL (1)]
  looting: [N NOM SG (2)]
  lope: [N NOM SG (2), V INF SV (2), V IMP VFIN SV (1)]
  lopez:
    Lopez: [N NOM SG PROPER (1)]
  lopsided: [A ABS (1)]
  lora.sullivan@enron.com: [N NOM SG PROPER (1)]
  los:
    Los: [N NOM SG PROPER (3)]
  lose: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2)]
  losers:
    loser: [N NOM PL (1)]
  loses:
    lose: [V PRES SG3 VFIN SVO SV (1)]
  losing:
    lose: [PCP1 SVO SV (7)]
  loss:
    loss: [N NOM SG (7)]
    lose: [V INF SVO SV (1)]
  losses:
    loss: [N NOM PL (2)]
  lost:
    lose: [PCP2 SVO SV (12), V PAST VFIN SVO SV (8)]
    lost: [A ABS (1)]
  lot: [N NOM SG (87)]
  lots:
    lot: [N NOM PL (33)]
  lottery: [N NOM SG (2)]
  lou: [N NOM SG PROPER (1)]
  loud: [ADV (2), A ABS (1)]
  loudly: [ADV (1)]
  louise: [N NOM SG PROPER (1)]
  lounge: [N NOM SG (1)]
  lousy: [A ABS (1)]
  lovable: [A ABS (1)]
  love: [V PRES -SG3 VFIN SVO SV (42), N NOM SG (19), V INF SVO SV (14), V IMP VFIN SVO SV (1)]
  loved:
    love: [V PAST VFIN SVO SV (10)]
  lovely: [A ABS (9)]
  lover: [N NOM SG (2)]
  lovers:
    lover: [N NOM PL (1)]
  loves:
    love: [V PRES SG3 VFIN SVO SV (10)]
  lovin': [N NOM SG (1)]
  loving:
    loving: [A ABS (6)]
    love: [PCP1 SVO SV (3)]
  low: [A ABS (8), ADV (2), N NOM SG (1)]
  lower:
    low: [A CMP (11)]
    lower: [V INF SVO SV (1)]
  lowest:
    low: [A SUP (2)]
  loyal: [A ABS (2)]
  ltake:
    take: [V INF SVO SV (1)]
  lube: [N NOM SG (1), N NOM SG PROPER (1)]
  luck: [N NOM SG (19)]
  luckily: [ADV (1)]
  lucky: [A ABS (9)]
  lucrative: [A ABS (1)]
  luna: [N NOM SG (3)]
  luna's:
    luna: [N NOM PL (1)]
  lunar: [A ABS (3)]
  lunatics:
    lunatic: [N NOM PL (1)]
  lunch: [N NOM SG (28)]
  luncheon: [N NOM SG (2)]
  lung: [N NOM SG (1)]
  luv:
    love: [N NOM SG (3)]
  luxurious: [A ABS (1)]
  luxury: [N NOM SG (1)]
  lv.: [V INF SVO SV (1)]
  lying:
    lie: [PCP1 SVC/A SV (3)]
  lymphoma: [N NOM SG (1)]
  lyrics:
    lyric: [N NOM PL (5)]
  m:
    million: [NUM CARD (41)]
    be: [V PRES SG1 VFIN AUX (17)]
    m: [N NOM SG (12)]
  m.nordstrom@pecorp.com: [N NOM SG PROPER (3)]
  ma: [N NOM SG (1)]
  maam: [N NOM SG (1)]
  mac: [N NOM SG (1)]
  macbook: [N NOM SG PROPER (1)]
  machine: [N NOM SG (8)]
  machines:
    machine: [N NOM PL (3)]
  macro: [A ABS (1)]
  mad: [A ABS (9)]
  made:
    make: [PCP2 SVOC/A SVOO SVO SV (76), V PAST VFIN SVOC/A SVOO SVO SV (63)]
  madrasas:
    madrasa: [N NOM PL (1)]
  magazine: [N NOM SG (3)]
  magic: [N NOM SG (6), N NOM SG PROPER (1)]
  magical: [A ABS (2)]
  magician: [N NOM SG (1)]
  magickal: [A ABS (1)]
  magnesium: [N NOM SG (1)]
  magnet: [N NOM SG (1)]
  magnetic: [A ABS (1)]
  magnificent: [A ABS (2)]
  magnitude: [N NOM SG (3)]
  maids:
    maid: [N NOM PL (1)]
  mail: [N NOM SG (12), V INF SVOO SVO (2), V IMP VFIN SVOO SVO (1)]
  mailed:
    mail: [PCP2 SVOO SVO (2)]
  mailer: [N NOM SG (1)]
  mailing:
    mail: [PCP1 SVOO SVO (1)]
    mailing: [N NOM SG (1)]
  mailings:
    mailing: [N NOM PL (9)]
  'mailto:amy.cornell@compaq.com': [N NOM SG PROPER (2)]
  'mailto:galen.torneby@nepco.com': [N NOM SG PROPER (1)]
  'mailto:galent@nepco.com': [N NOM SG PROPER (1)]
  'mailto:mayur...@yahoo.com': [N NOM SG PROPER (1)]
  'mailto:rosario.gonzales@compaq.com': [N NOM SG PROPER (2)]
  main: [A ABS (28)]
  mainly: [ADV (8)]
  mainstream: [A ABS (4), N NOM SG (1)]
  maintain: [V INF SVOC/A SVO (5)]
  maintained:
    maintain: [PCP2 SVOC/A SVO (3), V PAST VFIN SVOC/A SVO (1)]
  maintaining:
    maintain: [PCP1 SVOC/A SVO (4)]
  maintenance: [N NOM SG (7)]
  majestic: [A ABS (1)]
  majeure: [N NOM SG (1)]
  major: [A ABS (30)]
  majority: [N NOM SG (12)]
  make: [V INF SVOC/A SVOO SVO SV (136), V IMP VFIN SVOC/A SVOO SVO SV (24), V PRES -SG3 VFIN SVOC/A SVOO SVO SV (19)]
  maker: [N NOM SG (1)]
  makes:
    make: [V PRES SG3 VFIN SVOC/A SVOO SVO SV (34)]
  making:
    make: [PCP1 SVOC/A SVOO SVO SV (43)]
    making: [N NOM SG (5)]
  male: [N NOM SG (15), A ABS (4)]
  males:
    male: [N NOM PL (5)]
  malignant: [A ABS (1)]
  malls:
    mall: [N NOM PL (2)]
  mama: [N NOM SG (8)]
  man: [N NOM SG (35)]
  manage: [V INF SVOO SVO SV (7), V PRES -SG3 VFIN SVOO SVO SV (2)]
  managed:
    manage: [PCP2 SVOO SVO SV (3), V PAST VFIN SVOO SVO SV (2)]
  management: [N NOM SG (24)]
  manager: [N NOM SG (26)]
  managers:
    manager: [N NOM PL (4)]
  manages:
    manage: [V PRES SG3 VFIN SVOO SVO SV (1)]
  managing:
    manage: [PCP1 SVOO SVO SV (2)]
  mandated:
    mandate: [PCP2 SVO (1)]
  manged:
    manage: [V PAST VFIN SVO SV (1)]
  mangers:
    manger: [N NOM PL (1)]
  mango: [N NOM SG (1)]
  manhunt: [N NOM SG (1)]
  maniac: [N NOM SG (2)]
  manicure: [N NOM SG (1)]
  manifest: [A ABS (1), V INF SVO SV (1)]
  manifestations:
    manifestation: [N NOM PL (1)]
  manifold: [N NOM SG (1)]
  manikins:
    manikin: [N NOM PL (1)]
  manipulate: [V INF SVO SV (2)]
  manipulating:
    manipulate: [PCP1 SVO SV (1)]
  mankind: [N NOM SG (3)]
  manliness: [N NOM SG (2)]
  manned: [A ABS (3)]
  manner: [N NOM SG (8)]
  mannered: [A ABS (1)]
  manners: [N NOM PL (4)]
  manoeuvre: [N NOM SG (1)]
  mantra: [N NOM SG (3)]
  manual: [A ABS (5), N NOM SG (4)]
  manually: [ADV (2)]
  manufacture: [N NOM SG (1), V INF SVO (1)]
  manufactured:
    manufacture: [PCP2 SVO (2)]
  manufacturer: [N NOM SG (5)]
  manufacturers:
    manufacturer: [N NOM PL (1)]
  manufacturing:
    manufacture: [PCP1 SVO (1)]
    manufacturing: [N NOM SG (1)]
  many: [A ABS QUANT (182), DET PRE QUANT (2)]
  map: [N NOM SG (5)]
  marches:
    march: [N NOM PL (1)]
  mare: [N NOM SG (1)]
  margaritas:
    margarita: [N NOM PL (1)]
  margin: [N NOM SG (1)]
  marginal: [A ABS (1)]
  marginalized:
    marginalize: [PCP2 SVO (1)]
  marionettes:
    marionette: [N NOM PL (1)]
  maritime: [A ABS (2)]
  mark: [N NOM SG (9), V INF SVO SV (4), N NOM SG PROPER (2), V IMP VFIN SVO SV (1)]
  mark.carr...@chron.com: [N NOM SG PROPER (1)]
  marked:
    mark: [PCP2 SVO SV (4)]
  markedly: [ADV (1)]
  market: [N NOM SG (38)]
  marketers:
    marketer: [N NOM PL (5)]
  marketing: [N NOM SG (4)]
  marketplaces:
    marketplace: [N NOM PL (1)]
  markets:
    market: [N NOM PL (7)]
  marking:
    mark: [PCP1 SVO SV (1)]
  markings:
    marking: [N NOM PL (1)]
  marks:
    mark: [N NOM PL (2), V PRES SG3 VFIN SVO SV (1)]
  marriage: [N NOM SG (19)]
  marriages:
    marriage: [N NOM PL (4)]
  married:
    marry: [PCP2 SVO SV (4)]
    married: [A ABS (3)]
  marry: [V INF SVO SV (7), V PRES -SG3 VFIN SVO SV (1)]
  marrying: [N NOM SG (1)]
  mart: [N NOM SG PROPER (1)]
  martial: [A ABS (1)]
  martyr: [N NOM SG (1)]
  martyrs:
    martyr: [N NOM PL (4)]
  marvelous: [A ABS (4)]
  marvelously: [ADV (1)]
  mary: [N NOM SG (2)]
  mash: [V PRES -SG3 VFIN SVO SV (1)]
  mask: [V INF SVO (1)]
  masks:
    mask: [N NOM PL (2)]
  masquerade: [N NOM SG (1)]
  mass: [A ABS (6)]
  massacre: [N NOM SG (1)]
  massacring:
    massacre: [PCP1 SVO (1)]
  massage: [N NOM SG (1), V IMP VFIN SVO (1)]
  masses:
    mass: [N NOM PL (1)]
  massive: [A ABS (7)]
  master: [N NOM SG (4)]
  masterminds:
    mastermind: [N NOM PL (1)]
  match: [N NOM SG (3), V INF SVO SV (1)]
  matches:
    match: [V PRES SG3 VFIN SVO SV (1)]
  matching:
    match: [PCP1 SVO SV (2)]
    matching: [N NOM SG (1)]
  mate: [V INF SVO SV (4), N NOM SG (2)]
  mater: [N NOM SG (1)]
  material: [N NOM SG (7)]
  materials:
    material: [N NOM PL (9)]
  maternal: [A ABS (1)]
  mates:
    mate: [N NOM PL (1)]
  math: [N NOM SG (2)]
  mathematical: [A ABS (1)]
  mathematics: [N NOM SG (1)]
  matrix: [N NOM SG (1)]
  matter: [N NOM SG (16), V INF SVO SV (6)]
  mattered:
    matter: [V PAST VFIN SVO SV (1)]
  matters:
    matter: [N NOM PL (5), V PRES SG3 VFIN SVO SV (3)]
  mature: [A ABS (3), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  mauled:
    maul: [PCP2 SVO (1)]
  mauling:
    maul: [PCP1 SVO (1)]
  max: [N NOM SG (2), A ABS (1)]
  maximized:
    maximize: [PCP2 SVO (1)]
  maximum: [A ABS (2)]
  may: [V AUXMOD VFIN AUX (183)]
  maybe: [ADV (43)]
  mayonnaise: [N NOM SG (1)]
  mayor: [N NOM SG (2)]
  mayur...@yahoo.com: [N NOM SG PROPER (2)]
  mb: [N NOM SG PROPER (1)]
  mcallister:
    McAllister: [N NOM SG PROPER (1)]
  mcclelland:
    McClelland: [N NOM SG PROPER (1)]
  me:
    I: [PRON PERS ACC SG1 (588)]
  me$$age:
    message: [N NOM SG (1)]
  meadowlarks:
    meadowlark: [N NOM PL (1)]
  meager: [A ABS (1)]
  meal: [N NOM SG (17)]
  meals:
    meal: [N NOM PL (4)]
  mean: [V PRES -SG3 VFIN SVO SV (19), V INF SVO SV (14), N NOM SG (2), A ABS (1)]
  meanest:
    mean: [A SUP (1)]
  meaning:
    mean: [PCP1 SVO SV (5)]
    meaning: [N NOM SG (5)]
  meaningful: [A ABS (2)]
  meanings:
    meaning: [N NOM PL (1)]
  means:
    mean: [V PRES SG3 VFIN SVO SV (36)]
    means: [N NOM PL (8), N NOM SG (2)]
  meant:
    mean: [PCP2 SVO SV (3), V PAST VFIN SVO SV (3)]
  meantime: [N NOM SG (4)]
  meanwhile: [ADV (6), N NOM SG (1)]
  measure: [N NOM SG (5), V IMP VFIN SVO (3), V PRES -SG3 VFIN SVO (1)]
  measured:
    measure: [PCP2 SVO (1)]
  measures:
    measure: [N NOM PL (4)]
  meat: [N NOM SG (19)]
  meatball: [N NOM SG (1)]
  meats:
    meat: [N NOM PL (2)]
  mecca: [N NOM SG PROPER (2)]
  mechanic: [N NOM SG (7)]
  mechanicly:
    mechanically: [ADV (1)]
  mechanics:
    mechanic: [N NOM PL (2)]
    mechanics: [N NOM SG (1)]
  mechanism: [N NOM SG (5)]
  medal: [N NOM SG (3)]
  media: [N NOM SG (25), N NOM PL (2)]
  mediation: [N NOM SG (2)]
  medical: [A ABS (11)]
  medication: [N NOM SG (2)]
  medicine: [N NOM SG (4)]
  mediocre: [A ABS (2)]
  meditation: [N NOM SG (3)]
  medium: [A ABS (3), N NOM SG (3)]
  meds:
    med: [N NOM PL (1)]
  meek: [A ABS (1)]
  meet: [V INF SVO SV (37), V PRES -SG3 VFIN SVO SV (3)]
  meeting:
    meeting: [N NOM SG (58)]
    meet: [PCP1 SVO SV (10)]
  meetings:
    meeting: [N NOM PL (10)]
  meets:
    meet: [V PRES SG3 VFIN SVO SV (1)]
  mega:
    megapixel: [N NOM SG (1)]
  megawatt: [N NOM SG (4)]
  mein: [N NOM SG (1)]
  melanie.gray@weil.com: [N NOM SG PROPER (1)]
  melded:
    meld: [V PAST VFIN SVO SV (1)]
  mellow: [A ABS (1)]
  melodramatic: [A ABS (1)]
  melt: [V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  melted:
    melt: [PCP2 SVO SV (1)]
  melting:
    melting: [N NOM SG (3)]
    melt: [PCP1 SVO SV (2)]
  melts:
    melt: [V PRES SG3 VFIN SVO SV (2)]
  member: [N NOM SG (26)]
  members:
    member: [N NOM PL (42)]
  membership: [N NOM SG (4)]
  membrane: [N NOM SG (1)]
  memo: [N NOM SG (4)]
  memoir: [N NOM SG (1)]
  memorable: [A ABS (4)]
  memorial: [A ABS (1)]
  memorializes:
    memorialize: [V PRES SG3 VFIN SVO (1)]
  memories:
    memory: [N NOM PL (2)]
  memorized:
    memorize: [PCP2 SVO (1)]
  memory: [N NOM SG (7)]
  memos:
    memo: [N NOM PL (2)]
  men:
    man: [N NOM PL (13)]
  menace: [N NOM SG (1)]
  menaces:
    menace: [N NOM PL (1)]
  menstruation: [N NOM SG (1)]
  mental: [A ABS (7)]
  mentally: [ADV (1)]
  mention: [V INF SVO (12), V IMP VFIN SVO (1)]
  mentioned:
    mention: [V PAST VFIN SVO (23), PCP2 SVO (6)]
  mentioning:
    mention: [PCP1 SVO (1)]
  mentions:
    mention: [V PRES SG3 VFIN SVO (1)]
  menu: [N NOM SG (22)]
  meowing:
    meow: [PCP1 SV (2)]
  mercenaries:
    mercenary: [N NOM PL (1)]
  merchant: [N NOM SG (3)]
  mercury: [N NOM SG (1)]
  mercy: [N NOM SG (1)]
  mere: [A ABS (3)]
  merely: [ADV (9)]
  merge: [V INF SVO SV (2)]
  merger: [N NOM SG (2)]
  mergers:
    merger: [N NOM PL (1)]
  merging:
    merge: [PCP1 SVO SV (2)]
  merit: [N NOM SG (4)]
  merits:
    merit: [N NOM PL (1)]
  mesh: [N NOM SG (1), V INF SVO SV (1)]
  mess: [N NOM SG (4)]
  message: [N NOM SG (46)]
  messages:
    message: [N NOM PL (8)]
  messaging:
    message: [PCP1 SVO SV (1)]
  messed:
    mess: [PCP2 SVO SV (3), V PAST VFIN SVO SV (1)]
  messy: [A ABS (4)]
  met:
    meet: [V PAST VFIN SVO SV (10), PCP2 SVO SV (7)]
  metabolism: [N NOM SG (1)]
  metal: [N NOM SG (30)]
  metaphors:
    metaphor: [N NOM PL (1)]
  metastasis: [N NOM SG (1)]
  meter: [N NOM SG (3)]
  metering: [N NOM SG (4)]
  meters:
    meter: [N NOM PL (1)]
  method: [N NOM SG (7)]
  methodical: [A ABS (1)]
  methodology: [N NOM SG (1)]
  methods:
    method: [N NOM PL (3)]
  meticulous: [A ABS (3)]
  metres:
    metre: [N NOM PL (1)]
  metro: [N NOM SG PROPER (4), A ABS (1), N NOM SG (1)]
  mexican:
    Mexican: [A ABS (2)]
  mezza: [N NOM SG (5)]
  mice:
    mouse: [N NOM PL (6)]
  micro-fiber: [A ABS (1)]
  microbiologist: [N NOM SG (1)]
  microcomputer: [N NOM SG (1)]
  microcosm: [N NOM SG (1)]
  microns:
    micron: [N NOM PL (2)]
  microphone: [N NOM SG (1)]
  microscopic: [A ABS (2)]
  microwave: [N NOM SG (1)]
  microwaved:
    microwave: [PCP2 SVO (1)]
  mid:
    midday: [N NOM SG (2)]
    mid: [A ABS (1)]
    midmorning: [N NOM SG (1)]
  mid-August: [N NOM SG PROPER (2)]
  mid-February: [N NOM SG PROPER (1)]
  mid-January: [N NOM SG PROPER (1)]
  mid-July: [N NOM SG PROPER (2)]
  mid-May: [N NOM SG PROPER (1)]
  mid-October: [N NOM SG PROPER (1)]
  mid-afternoon: [N NOM SG (1)]
  mid-cities:
    mid-city: [N NOM PL (1)]
  mid-day: [N NOM SG (1)]
  mid-evenings:
    mid-evening: [N NOM PL (1)]
  mid-nineties: [N NOM PL (1)]
  middle: [N NOM SG (10), A ABS (4)]
  midget: [N NOM SG (1)]
  midmarket: [A ABS (2)]
  midst: [N NOM SG (3)]
  midterm: [N NOM SG (1)]
  midterms:
    midterm: [N NOM PL (3)]
  might: [V AUXMOD VFIN AUX (80)]
  migrant: [N NOM SG (4)]
  migrants:
    migrant: [N NOM PL (2)]
  migrate: [V INF SV (2)]
  migrated:
    migrate: [PCP2 SV (1), V PAST VFIN SV (1)]
  migrates:
    migrate: [V PRES SG3 VFIN SV (1)]
  migration: [N NOM SG (1)]
  migrations:
    migration: [N NOM PL (1)]
  mike: [N NOM SG PROPER (1)]
  mild: [A ABS (3)]
  mildew: [N NOM SG (1)]
  mile: [N NOM SG (8)]
  mileage: [N NOM SG (1)]
  miles:
    mile: [N NOM PL (8)]
  milieu: [N NOM SG (1)]
  militant: [A ABS (12)]
  militants:
    militant: [N NOM PL (3)]
  militarily: [ADV (2)]
  militarism: [N NOM SG (1)]
  militarize: [V PRES -SG3 VFIN SVO (1)]
  military: [A ABS (45), N NOM SG (22)]
  militias:
    militia: [N NOM PL (3)]
  milk: [N NOM SG (5)]
  milking:
    milk: [PCP1 SVO (1)]
  milks:
    milk: [N NOM PL (1)]
  milky: [A ABS (1)]
  mill: [N NOM SG (1), NUM CARD (1)]
  millennium: [N NOM SG (1)]
  millet: [N NOM SG (2)]
  milling: [N NOM SG (1)]
  million: [NUM CARD (32), N NOM SG (1)]
  millions:
    million: [N NOM PL (5)]
  min: [N NOM PL (2)]
  mind: [N NOM SG (40), V INF SVO SV (3), V IMP VFIN SVO SV (2)]
  minded: [A ABS (2)]
  minds:
    mind: [N NOM PL (2)]
  mindset: [N NOM SG (1)]
  mine:
    my: [PRON PERS GEN SG1 INDEP (18)]
    mine: [N NOM SG (2)]
  mineral: [N NOM SG (1)]
  minerals:
    mineral: [N NOM PL (4)]
  mines:
    mine: [N NOM PL (2)]
  mingle: [V INF SVO SV (1)]
  mini: [A ABS (1)]
  miniature: [A ABS (1), N NOM SG (1)]
  minicab: [N NOM SG (1)]
  minimal: [A ABS (5)]
  minimizing:
    minimize: [PCP1 SVO (2)]
  minimum: [N NOM SG (7), A ABS (6)]
  minimums:
    minimum: [N NOM PL (1)]
  minimunm: [N NOM SG (1)]
  mining: [N NOM SG (2)]
  minister: [N NOM SG (7)]
  ministers:
    minister: [N NOM PL (1)]
  minor: [A ABS (6)]
  minorities:
    minority: [N NOM PL (1)]
  minority: [N NOM SG (1)]
  mins:
    min: [N NOM PL (6)]
  mins.:
    min.: [N NOM SG (1)]
  minted:
    mint: [PCP2 SVO (1)]
  minus: [PREP (1)]
  minute: [N NOM SG (15)]
  minutes:
    minute: [N NOM PL (43)]
  miracle: [N NOM SG (2)]
  miracles:
    miracle: [N NOM PL (1)]
  mircles:
    miracle: [N NOM PL (1)]
  mirth: [N NOM SG (1)]
  misanthropy: [N NOM SG (1)]
  misc.consumers: [N NOM SG (1), N NOM SG PROPER (1)]
  misc.consumers.frugal-living: [N NOM SG (1)]
  miscellaneous: [A ABS (1)]
  mischief: [N NOM SG (1)]
  misconception: [N NOM SG (2)]
  miscreants:
    miscreant: [N NOM PL (1)]
  misdirection: [N NOM SG (1)]
  miserable: [A ABS (2)]
  miseries:
    misery: [N NOM PL (2)]
  misery: [N NOM SG (1)]
  misfortune: [N NOM SG (2)]
  misinform: [V INF SVO (1)]
  misinformation: [N NOM SG (1)]
  mislabeled:
    mislabel: [PCP2 SVO SV (1)]
  misleading: [A ABS (1)]
  misnamed:
    misname: [PCP2 SVO (1)]
  misogyny: [N NOM SG (1)]
  misrepresent: [V INF SVO (1)]
  miss: [V INF SVO SV (5), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  missed:
    miss: [V PAST VFIN SVO SV (9), PCP2 SVO SV (3)]
  missile: [N NOM SG (9)]
  missiles:
    missile: [N NOM PL (9)]
  missing:
    miss: [PCP1 SVO SV (9)]
    missing: [A ABS (6)]
  mission: [N NOM SG (9)]
  missions:
    mission: [N NOM PL (2)]
  missive: [N NOM SG (1)]
  misstated:
    misstate: [PCP2 SVO (1)]
  misstatements:
    misstatement: [N NOM PL (1)]
  mist: [N NOM SG (1)]
  mistake: [N NOM SG (7)]
  mistaken: [A ABS (2)]
  mistreatment: [N NOM SG (1)]
  misunderstanding: [N NOM SG (2)]
  mitigate: [V INF SVO (1)]
  mitigated:
    mitigate: [PCP2 SVO (1)]
  mitigating: [N NOM SG (1)]
  mix: [N NOM SG (2)]
  mixed:
    mix: [PCP2 SVO SV (7)]
    mixed: [A ABS (2)]
  mixing: [N NOM SG (1)]
  mixture: [N NOM SG (1)]
  mm: [N NOM SG (3), INTERJ (1), NUM CARD (1)]
  mma: [N NOM SG (2)]
  mmbtu: [N NOM SG (3)]
  mmmm: [INTERJ (1)]
  mobile: [A ABS (3)]
  mobilised:
    mobilise: [PCP2 SVO SV (1)]
  mobilising: [N NOM SG (1)]
  mod: [N NOM SG PROPER (2), A ABS (1)]
  mode: [N NOM SG (2)]
  model: [N NOM SG (15)]
  modeling:
    modeling: [N NOM SG (2)]
    model: [PCP1 SVO SV (1)]
  models:
    model: [N NOM PL (6)]
  modem: [N NOM SG (6)]
  moderate: [A ABS (6), V INF SVO SV (1)]
  moderates:
    moderate: [N NOM PL (2)]
  moderator: [N NOM SG (1)]
  modern: [A ABS (14)]
  modernization: [N NOM SG (1)]
  modernizing:
    modernize: [PCP1 SVO (1)]
  modes:
    mode: [N NOM PL (1)]
  modest: [A ABS (1)]
  modicum: [N NOM SG (1)]
  modified:
    modify: [PCP2 SVO SV (4)]
  modify: [V INF SVO SV (1)]
  modulate: [V INF SVO (1)]
  module: [N NOM SG (1)]
  modus: [N NOM SG (1)]
  moisture: [N NOM SG (1)]
  mold: [N NOM SG (4)]
  molding: [N NOM SG (1)]
  mole: [N NOM SG (1)]
  molesters:
    molester: [N NOM PL (1)]
  mollified:
    mollify: [PCP2 SVO (1)]
  mollifying:
    mollify: [PCP1 SVO (1)]
  molten: [A ABS (1)]
  mom: [N NOM SG (10)]
  moment: [N NOM SG (14)]
  moments:
    moment: [N NOM PL (2)]
  mommy: [N NOM SG (1)]
  monarchies:
    monarchy: [N NOM PL (1)]
  monarchy: [N NOM SG (2)]
  monday:
    Monday: [N NOM SG PROPER (1)]
  money: [N NOM SG (89)]
  monies:
    money: [N NOM PL (2)]
  monitor: [V INF SVO (7)]
  monitored:
    monitor: [PCP2 SVO (2)]
  monkey: [N NOM SG (2)]
  monopoly: [N NOM SG (1)]
  monotonous: [A ABS (1)]
  monotony: [N NOM SG (1)]
  month: [N NOM SG (54)]
  monthly: [A ABS (9)]
  months:
    month: [N NOM PL (59)]
  montparnasse:
    Montparnasse: [N NOM SG PROPER (2)]
  monumental: [A ABS (4)]
  moon: [N NOM SG (12)]
  moorland: [N NOM SG (1)]
  moors:
    moor: [N NOM PL (3)]
  mop: [N NOM SG (3)]
  moral: [A ABS (6)]
  morale: [N NOM SG (1)]
  morality: [N NOM SG (9)]
  morbidity: [N NOM SG (1)]
  more: [A CMP QUANT (169), ADV CMP (142)]
  morelias: [N NOM SG (1)]
  moreover: [ADV (2)]
  moreso: [ADV (1)]
  mormon: [N NOM SG PROPER (1)]
  morning: [N NOM SG (40)]
  mornings:
    morning: [N NOM PL (2)]
  morph: [V PRES -SG3 VFIN SVO SV (1)]
  mortal: [A ABS (1)]
  mortars:
    mortar: [N NOM PL (2)]
  mosque: [N NOM SG (2)]
  mosques:
    mosque: [N NOM PL (6)]
  mosquito: [N NOM SG (1)]
  most: [ADV SUP (80), A SUP QUANT (65)]
  mostly: [ADV (17)]
  motel: [N NOM SG (4)]
  mother: [N NOM SG (10)]
  mothers:
    mother: [N NOM PL (3)]
  motion: [N NOM SG (3)]
  motionless: [A ABS (1)]
  motivation: [N NOM SG (2)]
  motivations:
    motivation: [N NOM PL (1)]
  motive: [N NOM SG (2)]
  motives:
    motive: [N NOM PL (2)]
  motley: [A ABS (1)]
  moto: [N NOM SG (1)]
  motor: [N NOM SG (3)]
  motorcycle: [N NOM SG (1)]
  motto: [N NOM SG (1)]
  mould: [N NOM SG (1)]
  mounds:
    mound: [N NOM PL (1)]
  mount: [V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  mountain: [N NOM SG (5)]
  mountainous: [A ABS (1)]
  mountains:
    mountain: [N NOM PL (7)]
  mountaintop: [N NOM SG (1)]
  mounting:
    mount: [PCP1 SVO SV (2)]
    mounting: [N NOM SG (1)]
  mourning:
    mourn: [PCP1 SV (1)]
  mouse: [N NOM SG (11)]
  mousey: [A ABS (1)]
  mousse: [N NOM SG (1)]
  mouth: [N NOM SG (9)]
  mouthpiece: [N NOM SG (1)]
  mouths:
    mouth: [N NOM PL (1)]
  move: [V INF SVC/A SVO SV (19), N NOM SG (9), V PRES -SG3 VFIN SVC/A SVO SV (4), V IMP VFIN SVC/A SVO SV (3)]
  moved:
    move: [V PAST VFIN SVC/A SVO SV (15), PCP2 SVC/A SVO SV (9)]
  movement: [N NOM SG (8)]
  movements:
    movement: [N NOM PL (6)]
  moves:
    move: [N NOM PL (2), V PRES SG3 VFIN SVC/A SVO SV (1)]
  movie: [N NOM SG (4)]
  movies:
    movie: [N NOM PL (7)]
  moving:
    move: [PCP1 SVC/A SVO SV (25)]
    moving: [N NOM SG (2)]
  mpg: [N NOM SG (2)]
  mshames@ucan.org: [N NOM SG PROPER (1)]
  much: [A ABS QUANT (88), ADV (83)]
  mud: [N NOM SG (1)]
  muff: [N NOM SG (1)]
  mujahidin: [N NOM SG (1)]
  mullah: [N NOM SG (1)]
  mullahs:
    mullah: [N NOM PL (1)]
  multi: [X AFFIX (1)]
  multi-compartment: [A ABS (1)]
  multi-millionnaires:
    multi-millionnaire: [N NOM PL (1)]
  multi-nation: [A ABS (1)]
  multi-national: [A ABS (2)]
  multimillions:
    multimillion: [N NOM PL (1)]
  multiplayer: [N NOM SG (1)]
  multiple: [A ABS (8)]
  multiplex: [N NOM SG (1)]
  multiplied:
    multiply: [PCP2 SVO SV (1)]
  multitude: [N NOM SG (1)]
  mumbo: [N NOM SG (1)]
  munching:
    munch: [PCP1 SVO (1)]
  muni: [N NOM SG (1)]
  municipal: [A ABS (2)]
  municipalities:
    municipality: [N NOM PL (1)]
  murder: [N NOM SG (15), V INF SVO (1)]
  murdered:
    murder: [V PAST VFIN SVO (2), PCP2 SVO (1)]
  murderer: [N NOM SG (4)]
  murderers:
    murderer: [N NOM PL (6)]
  murdering: [N NOM SG (1)]
  murderous: [A ABS (1)]
  murders:
    murder: [N NOM PL (11)]
  muscle: [N NOM SG (9)]
  muscles:
    muscle: [N NOM PL (7)]
  museum: [N NOM SG (1)]
  mush: [N NOM SG (1)]
  music: [N NOM SG (16)]
  musical: [A ABS (2), N NOM SG (1)]
  musician: [N NOM SG (2)]
  musicians:
    musician: [N NOM PL (4)]
  musk: [N NOM SG (2)]
  mussels:
    mussel: [N NOM PL (2)]
  must: [V AUXMOD VFIN AUX (61)]
  muster: [N NOM SG (1), V INF SVO (1)]
  mutilated:
    mutilate: [PCP2 SVO (1)]
  mutilating:
    mutilate: [PCP1 SVO (2)]
  mutilation: [N NOM SG (1)]
  mutt: [N NOM SG (1)]
  mutual: [A ABS (5)]
  mutually: [ADV (2)]
  my: [PRON PERS GEN SG1 (884)]
  myTouch: [N NOM SG PROPER (1)]
  myself: [PRON REFL SG1 (24)]
  mysteries:
    mystery: [N NOM PL (1)]
  mysterious: [A ABS (2)]
  mysteriously: [ADV (1)]
  mystery: [N NOM SG (2)]
  mystical: [A ABS (1)]
  mysticism: [N NOM SG (1)]
  mythical: [A ABS (1)]
  myths:
    myth: [N NOM PL (1)]
  mytouch: [N NOM SG PROPER (1)]
  n:
    and: [CC (1)]
    not: [NEG-PART (1)]
  n't:
    not: [NEG-PART (645)]
  na:
    to: [INFMARK (10)]
  nabbed:
    nab: [PCP2 SVO (1)]
  nachos:
    nacho: [N NOM PL (1)]
  nagged:
    nag: [PCP2 SVO SV (1)]
  nail: [N NOM SG (13)]
  nailed:
    nail: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  nails:
    nail: [N NOM PL (6)]
  naive: [A ABS (2)]
  naivety: [N NOM SG (1)]
  naked: [A ABS (6)]
  namaskar: [INTERJ (1)]
  name: [N NOM SG (85), V INF SVOC/A SVO (6), V PRES -SG3 VFIN SVOC/A SVO (2), V IMP VFIN SVOC/A SVO (1)]
  named:
    name: [PCP2 SVOC/A SVO (17)]
  names:
    name: [N NOM PL (17)]
  naming:
    name: [PCP1 SVOC/A SVO (1)]
    naming: [N NOM SG (1)]
  nano: [N NOM SG (3)]
  napkin: [N NOM SG (1)]
  napkins:
    napkin: [N NOM PL (1)]
  narrow: [A ABS (3)]
  narrowed:
    narrow: [PCP2 SVO SV (3)]
  narrowly: [ADV (1)]
  nasa: [N NOM SG PROPER (1)]
  nasty: [A ABS (1)]
  nation: [N NOM SG (16)]
  national: [A ABS (11)]
  nationalism: [N NOM SG (1)]
  nationalist: [A ABS (1), N NOM SG (1)]
  nationalists:
    nationalist: [N NOM PL (1)]
  nationalities:
    nationality: [N NOM PL (1)]
  nationality: [N NOM SG (1)]
  nationally: [ADV (1)]
  nationals:
    national: [N NOM PL (1)]
  nations:
    nation: [N NOM PL (8)]
  native: [A ABS (2), N NOM SG (1)]
  natives:
    native: [N NOM PL (1)]
  natural: [A ABS (31)]
  naturally: [ADV (1)]
  nature: [N NOM SG (10)]
  nausea: [N NOM SG (2)]
  naval: [A ABS (5)]
  navigation: [N NOM SG (1)]
  navy: [N NOM SG (5)]
  ncfa: [N NOM SG PROPER (1)]
  near: [PREP (20), A ABS (4), ADV (4)]
  nearby: [ADV (2), A ABS (1)]
  nearest:
    near: [A SUP (3)]
  nearly: [ADV (22)]
  neat: [A ABS (2)]
  neatly: [ADV (3)]
  necessarily: [ADV (6)]
  necessary: [A ABS (22)]
  necessities:
    necessity: [N NOM PL (1)]
  necessity: [N NOM SG (1)]
  neck: [N NOM SG (12)]
  need: [V PRES -SG3 VFIN SVO SV (123), V INF SVO SV (54), N NOM SG (10)]
  needed:
    need: [V PAST VFIN SVO SV (21), PCP2 SVO SV (15)]
  needing:
    need: [PCP1 SVO SV (3)]
  needles:
    needle: [N NOM PL (1)]
  needless: [A ABS (1)]
  needs:
    need: [V PRES SG3 VFIN SVO SV (36), N NOM PL (17)]
  negative: [A ABS (4), N NOM SG (3)]
  neglected:
    neglect: [V PAST VFIN SVO (1)]
  neglects:
    neglect: [V PRES SG3 VFIN SVO (1)]
  negotiate: [V INF SVO (1)]
  negotiated:
    negotiate: [PCP2 SVO (7), V PAST VFIN SVO (1)]
  negotiating:
    negotiate: [PCP1 SVO (3)]
    negotiating: [N NOM SG (1)]
  negotiation: [N NOM SG (2)]
  negotiations:
    negotiation: [N NOM PL (2)]
  negotiator: [N NOM SG (1)]
  neighbor: [N NOM SG (5)]
  neighborhood: [N NOM SG (7)]
  neighborhoods:
    neighborhood: [N NOM PL (2)]
  neighboring:
    neighbor: [PCP1 SVO SV (3)]
  neighborly: [A ABS (1)]
  neighbors:
    neighbor: [N NOM PL (6)]
  neighbourhood: [N NOM SG (4)]
  neighbourhoods:
    neighbourhood: [N NOM PL (1)]
  neighbouring:
    neighbour: [PCP1 SVO SV (2)]
  neighbours:
    neighbour: [N NOM PL (7)]
  neither: [CC (3), DET CENTRAL NEG SG (2), ADV (1)]
  neo-Nazi: [A ABS (1)]
  neo-conservatives:
    neo-conservative: [N NOM PL (1)]
  neocons:
    neocon: [N NOM PL (1)]
  neoconservative: [A ABS (1)]
  neon: [N NOM SG (1)]
  neonatal: [A ABS (1)]
  nephew: [N NOM SG (3)]
  nerd: [N NOM SG (1)]
  nerf: [N NOM SG (1)]
  nerve: [N NOM SG (3)]
  nervous: [A ABS (7)]
  nessasary: [A ABS (1)]
  nest: [N NOM SG (8)]
  nesting:
    nest: [PCP1 SVO SV (1)]
  nestled:
    nestle: [PCP2 SVO SV (1)]
  net: [N NOM SG (7), A ABS (5)]
  netting: [N NOM SG (1)]
  network: [N NOM SG (10)]
  networking: [N NOM SG (1)]
  networks:
    network: [N NOM PL (3)]
  neurological: [A ABS (3)]
  neurology: [N NOM SG (1)]
  neuter: [N NOM SG (2)]
  neutered:
    neuter: [PCP2 SVO (1)]
  never: [ADV NEG (139)]
  nevertheless: [ADV (2)]
  new: [A ABS (196)]
  newborn: [A ABS (2), N NOM SG (1)]
  newer:
    new: [A CMP (3)]
  newest:
    new: [A SUP (1)]
  newfound: [A ABS (1)]
  newly: [ADV (9)]
  news: [N NOM SG (31)]
  newsletter: [N NOM SG (1)]
  newspaper: [N NOM SG (6)]
  newspapers:
    newspaper: [N NOM PL (3)]
  next: [A ABS (94), ADV (9)]
  nibble: [V INF SVO SV (1)]
  nice: [A ABS (69)]
  nicely: [ADV (2)]
  nicer:
    nice: [A CMP (2)]
  nicest:
    nice: [A SUP (3)]
  niche: [N NOM SG (1)]
  nickname: [N NOM SG (1)]
  nicknamed:
    nickname: [PCP2 SVOO SVO (1)]
  nicks:
    nick: [N NOM PL (2)]
  nigeria:
    Nigeria: [N NOM SG PROPER (1)]
  nighstand:
    nightstand: [N NOM SG (1)]
  night: [N NOM SG (81)]
  nightlife: [N NOM SG (2)]
  nightmare: [N NOM SG (4)]
  nights:
    night: [N NOM PL (4)]
  nigiri: [N NOM SG (1)]
  nikon:
    Nikon: [N NOM SG PROPER (1)]
  nine: [NUM CARD (11)]
  nineteen: [NUM CARD (1)]
  nineteenth: [A ABS ORD (1)]
  nissan: [N NOM SG PROPER (1)]
  nitrogen: [N NOM SG (1)]
  no:
    - no: [DET CENTRAL QUANT NEG (234), INTERJ (34), ADV (25)]
    - know: [V INF SVO SV (1)]
    - no: [N NOM SG (1)]
  noble: [A ABS (2)]
  nobody: [PRON INDEF NEG SG (7)]
  node: [N NOM SG (1)]
  noise: [N NOM SG (8)]
  noiseless: [A ABS (1)]
  noises:
    noise: [N NOM PL (1)]
  noisy: [A ABS (1)]
  nomenclature: [N NOM SG (1)]
  nominated:
    nominate: [PCP2 SVOO SVO SV (1)]
  nomination: [N NOM SG (2)]
  non:
    non: [X AFFIX (2), ADV AFFIX (1)]
    nonrespect: [N NOM SG (1)]
  non-Arab: [A ABS (1)]
  non-Hodgkin:
    non-hodgkin: [A ABS (1)]
  non-Indians:
    non-Indian: [N NOM PL PROPER (1)]
  non-Moslem: [A ABS (1)]
  non-approved: [A ABS (2)]
  non-commercial: [A ABS (3)]
  non-compete: [N NOM SG (1)]
  non-crumbly: [A ABS (1)]
  non-essential: [A ABS (1)]
  non-human: [A ABS (2)]
  non-interference: [N NOM SG (1)]
  non-smokers:
    non-smoker: [N NOM PL (1)]
  non-social: [A ABS (1)]
  non-stop: [ADV (1)]
  non-veg: [A ABS (1)]
  non-violence: [N NOM SG (1)]
  non-violent: [A ABS (1)]
  nonbondad:
    non-Bondad: [N NOM SG PROPER (2)]
  nonconventional: [A ABS (1)]
  nondescript: [A ABS (1)]
  none: [PRON INDEF NEG (15)]
  nonenforcement: [N NOM SG (1)]
  nonessential: [A ABS (1)]
  nonetheless: [ADV (1)]
  nonexistent: [A ABS (1)]
  nonjudgmental: [A ABS (1)]
  nonsensical: [A ABS (1)]
  noon: [N NOM SG (7)]
  noone:
    no-one: [PRON INDEF NEG SG (2)]
  nope: [INTERJ (3)]
  nor: [CC (16)]
  normal: [A ABS (16), N NOM SG (1)]
  normality: [N NOM SG (1)]
  normall: [A ABS (1)]
  normally: [ADV (8)]
  norms:
    norm: [N NOM PL (1)]
  north:
    - north: [N NOM SG (5), ADV (3)]
    - North: [N NOM SG PROPER (2)]
    - north: [A ABS (2)]
  northeast: [N NOM SG (2)]
  northeastern: [A ABS (5)]
  northern: [A ABS (10)]
  northward: [ADV (1)]
  northwest: [A ABS (2), N NOM SG (2)]
  nose: [N NOM SG (3)]
  nostrils:
    nostril: [N NOM PL (2)]
  not: [NEG-PART (987)]
  notable: [A ABS (1)]
  notably: [ADV (1)]
  notch: [N NOM SG (10)]
  note: [N NOM SG (17), V IMP VFIN SVO (11), V INF SVO (3)]
  notebook: [N NOM SG (1)]
  noted:
    note: [V PAST VFIN SVO (6), PCP2 SVO (2)]
  notepad: [N NOM SG (3)]
  notes:
    note: [N NOM PL (4), V PRES SG3 VFIN SVO (1)]
  nothing: [PRON INDEF NEG SG (69)]
  notice: [N NOM SG (13), V INF SVO (12), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  noticeable: [A ABS (1)]
  noticed:
    notice: [V PAST VFIN SVO (7), PCP2 SVO (3)]
  noticing:
    notice: [PCP1 SVO (1)]
  notification: [N NOM SG (5)]
  notified:
    notify: [PCP2 SVO (4), V PAST VFIN SVO (1)]
  notify: [V IMP VFIN SVO (4)]
  notion: [N NOM SG (2)]
  notional: [A ABS (1)]
  notions:
    notion: [N NOM PL (1)]
  notoriously: [ADV (1)]
  nourishing: [A ABS (1)]
  novel: [N NOM SG (1)]
  november:
    November: [N NOM SG PROPER (1)]
  now: [ADV DEM (229)]
  nowadays: [ADV (2)]
  nowhere: [ADV (3)]
  nt:
    not: [NEG-PART (70)]
  nuclear: [A ABS (19)]
  nudes:
    nude: [N NOM PL (2)]
  nudging: [N NOM SG (1)]
  nukes:
    nuke: [N NOM PL (1)]
  number: [N NOM SG (102)]
  numbered:
    number: [PCP2 SVO (1)]
  numbers:
    number: [N NOM PL (21)]
  numbing:
    numb: [PCP1 SVO (1)]
  numerical: [A ABS (1)]
  numero: [N NOM SG (1)]
  numerous: [A ABS (9)]
  nun: [N NOM SG (1)]
  nurse: [N NOM SG (1)]
  nurses:
    nurse: [N NOM PL (1)]
  nurture: [V INF SVO (1)]
  nurtured:
    nurture: [PCP2 SVO (1)]
  nutrients:
    nutrient: [N NOM PL (1)]
  nutritional: [A ABS (4)]
  n’t:
    not: [NEG-PART (10)]
  o.k.: [A ABS (1)]
  oak: [N NOM SG (1)]
  obedience: [N NOM SG (2)]
  obesity: [N NOM SG (1)]
  obeying:
    obey: [PCP1 SVO (1)]
  object: [N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  objection: [N NOM SG (1)]
  objections:
    objection: [N NOM PL (4)]
  objectively: [ADV (1)]
  objectives:
    objective: [N NOM PL (2)]
  objects:
    object: [V PRES SG3 VFIN SVO SV (2)]
  obligated:
    obligate: [PCP2 SVO (2)]
    obligated: [A ABS (1)]
  obligates:
    obligate: [V PRES SG3 VFIN SVO (1)]
  obligation: [N NOM SG (5)]
  obligations:
    obligation: [N NOM PL (1)]
  obliged:
    oblige: [PCP2 SVO (1)]
  obliterating:
    obliterate: [PCP1 SVO (1)]
  oblivion: [N NOM SG PROPER (1)]
  oblivious: [A ABS (1)]
  obscure: [A ABS (1)]
  obscurity: [N NOM SG (1)]
  observation: [N NOM SG (1)]
  observations:
    observation: [N NOM PL (1)]
  observe: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  observed:
    observe: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  observers:
    observer: [N NOM PL (3)]
  observes:
    observe: [V PRES SG3 VFIN SVO SV (1)]
  obsessed: [A ABS (2)]
  obstacles:
    obstacle: [N NOM PL (1)]
  obstruction: [N NOM SG (1)]
  obtain: [V INF SVO SV (5)]
  obtained:
    obtain: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  obtaining:
    obtain: [PCP1 SVO SV (2)]
  obtuse: [A ABS (1)]
  obvious: [A ABS (5)]
  obviously: [ADV (16)]
  occasion: [N NOM SG (3)]
  occasional: [A ABS (2)]
  occasionally: [ADV (3)]
  occasions:
    occasion: [N NOM PL (7)]
  occupancy: [N NOM SG (1)]
  occupation: [N NOM SG (9)]
  occupations:
    occupation: [N NOM PL (1)]
  occupied:
    occupied: [A ABS (1)]
    occupy: [PCP2 SVO (1)]
  occur: [V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (1)]
  occurred:
    occur: [V PAST VFIN SVO SV (7), PCP2 SVO SV (2)]
  occurrence: [N NOM SG (1)]
  occurring:
    occur: [PCP1 SVO SV (1)]
  ocean: [N NOM SG (1)]
  ocnversation:
    conversation: [N NOM SG (1)]
  odd: [A ABS (3)]
  of: [PREP (3465), PREP CLAUSAL (128)]
  off: [PTCL (64), PREP (35), ADV (16), N NOM SG (3)]
  offend: [V INF SVO (1)]
  offended:
    offended: [A ABS (2)]
    offend: [V PAST VFIN SVO (1)]
  offensive: [A ABS (2), N NOM SG (2), N NOM SG PROPER (1)]
  offer: [V INF SVOO SVO SV (13), N NOM SG (11), V PRES -SG3 VFIN SVOO SVO SV (6), V IMP VFIN SVOO SVO SV (1)]
  offered:
    offer: [V PAST VFIN SVOO SVO SV (9), PCP2 SVOO SVO SV (8)]
  offering:
    offer: [PCP1 SVOO SVO SV (4)]
    offering: [N NOM SG (1)]
  offerings:
    offering: [N NOM PL (2)]
  offers:
    offer: [V PRES SG3 VFIN SVOO SVO SV (4)]
  office: [N NOM SG (75)]
  officer: [N NOM SG (8)]
  officers:
    officer: [N NOM PL (11)]
  offices:
    office: [N NOM PL (12)]
  official: [A ABS (12), N NOM SG (7)]
  officially: [ADV (4)]
  officials:
    official: [N NOM PL (30)]
  officiate: [V INF SV (1), V PRES -SG3 VFIN SV (1)]
  offline: [ADV (1)]
  offs:
    off: [N NOM PL (1)]
  offset: [V INF SVO (1)]
  offshore: [A ABS (1)]
  offsite: [N NOM SG (1)]
  offspring: [N NOM SG (4)]
  often: [ADV (33)]
  oh: [INTERJ (16), ADV (1)]
  ohh: [INTERJ (1)]
  ohm: [N NOM SG PROPER (1)]
  oil: [N NOM SG (60)]
  oilfield: [N NOM SG (1)]
  oily: [A ABS (1)]
  ok: [A ABS (21), INTERJ (12), ADV (3)]
  okay: [A ABS (8), INTERJ (4)]
  old: [A ABS (76), N NOM SG (3)]
  older:
    old: [A CMP (13)]
  oldest:
    old: [A SUP (7)]
  olds:
    old: [N NOM PL (3)]
  ole: [A ABS (2)]
  olympus:
    Olympus: [N NOM SG PROPER (1)]
  omelets:
    omelet: [N NOM PL (1)]
  ominous: [A ABS (2)]
  omission: [N NOM SG (1)]
  omitted:
    omit: [PCP2 SVO (1)]
  omnibus: [N NOM SG (2)]
  on: [PREP (1097), PREP CLAUSAL (60), ADV (48), PTCL (40)]
  onboard: [ADV (3)]
  once: [ADV (46), CS (28)]
  one: [NUM CARD (339), N NOM SG (85), PRON INDEF SG (22), PRON PERS SG3 (22)]
  one's:
    one: [N NOM PL (1)]
  ones:
    one: [N NOM PL (36)]
  onesie: [N NOM SG (1)]
  ongoing: [A ABS (8)]
  onions:
    onion: [N NOM PL (1)]
  online: [A ABS (9), ADV (5), N NOM SG (1)]
  only: [ADV (208), A ABS (54)]
  onpeak: [ADV (1)]
  onshore: [ADV (2)]
  onto: [PREP (7)]
  onwards: [ADV (2)]
  oozing:
    ooze: [PCP1 SVO SV (1)]
  op: [N NOM SG (1)]
  open: [A ABS (31), V INF SVO SV (7), V IMP VFIN SVO SV (6), V PRES -SG3 VFIN SVO SV (4), N NOM SG (1)]
  opened:
    open: [PCP2 SVO SV (4), V PAST VFIN SVO SV (4)]
  opener: [N NOM SG (1)]
  opening:
    open: [PCP1 SVO SV (6)]
    opening: [N NOM SG (4), A ABS (1)]
  openings:
    opening: [N NOM PL (2)]
  openly: [ADV (5)]
  opens:
    open: [V PRES SG3 VFIN SVO SV (1)]
  operandi: [N NOM SG (1)]
  operas:
    opera: [N NOM PL (1)]
  operate: [V INF SVO SV (6), V PRES -SG3 VFIN SVO SV (2)]
  operated:
    operate: [PCP2 SVO SV (2)]
  operates:
    operate: [V PRES SG3 VFIN SVO SV (1)]
  operating:
    operating: [N NOM SG (8)]
    operate: [PCP1 SVO SV (7)]
  operation: [N NOM SG (7)]
  operational: [A ABS (3)]
  operations:
    operation: [N NOM PL (17)]
  operative: [N NOM SG (6)]
  operatives:
    operative: [N NOM PL (2)]
  operator: [N NOM SG (5)]
  opinion: [N NOM SG (16)]
  opinions:
    opinion: [N NOM PL (4)]
  opinon: [N NOM SG (1)]
  opinons:
    opinon: [N NOM PL (1)]
  opossums:
    opossum: [N NOM PL (2)]
  opportunities:
    opportunity: [N NOM PL (7)]
  opportunity: [N NOM SG (15)]
  oppose: [V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (2)]
  opposed:
    - oppose: [PCP2 SVO SV (3)]
    - opposed: [A ABS (2)]
    - oppose: [V PAST VFIN SVO SV (1)]
  opposite: [A ABS (2), N NOM SG (1)]
  opposition: [N NOM SG (2)]
  oppositon: [N NOM SG (1)]
  oppressed:
    oppress: [PCP2 SVO (1)]
  oppressive: [A ABS (1)]
  ops:
    op: [N NOM PL (2)]
  opted:
    opt: [V PAST VFIN SVO (1)]
  optical: [A ABS (1)]
  optimal: [A ABS (1)]
  optimistic: [A ABS (2)]
  optimization: [N NOM SG (1)]
  optinal: [A ABS (1)]
  option: [N NOM SG (26)]
  optionality: [N NOM SG (3)]
  options:
    option: [N NOM PL (35)]
  or: [CC (712)]
  orally: [ADV (1)]
  orange: [A ABS (1), N NOM SG (1)]
  orbit: [N NOM SG (4)]
  orbiting:
    orbit: [PCP1 SVO SV (1)]
  orchestra: [N NOM SG (1)]
  ordeal: [N NOM SG (1)]
  order: [N NOM SG (49), V INF SVO SV (14), V PRES -SG3 VFIN SVO SV (5)]
  orderd:
    order: [V INF SVO SV (1)]
  ordered:
    order: [V PAST VFIN SVO SV (15), PCP2 SVO SV (7)]
  ordering:
    order: [PCP1 SVO SV (2)]
    ordering: [N NOM SG (2)]
  orders:
    order: [N NOM PL (13)]
  ordinarily: [ADV (2)]
  ordinary: [A ABS (2)]
  oregano: [N NOM SG (1)]
  org: [N NOM SG (1)]
  organisation: [N NOM SG (1)]
  organisations:
    organisation: [N NOM PL (2)]
  organised: [A ABS (2)]
  organism: [N NOM SG (1)]
  organization: [N NOM SG (14)]
  organizational: [A ABS (1)]
  organizations:
    organization: [N NOM PL (7)]
  organize: [V INF SVO SV (2), V IMP VFIN SVO SV (1)]
  organized:
    organized: [A ABS (5)]
    organize: [PCP2 SVO SV (1)]
  organizing:
    organize: [PCP1 SVO SV (1)]
    organizing: [N NOM SG (1)]
  organs:
    organ: [N NOM PL (1)]
  orginals:
    original: [N NOM PL (1)]
  orientation: [N NOM SG (1)]
  oriented: [A ABS (1)]
  origami: [N NOM SG (1)]
  origin: [N NOM SG (2)]
  original: [A ABS (13), N NOM SG (2)]
  originally: [ADV (10)]
  originate: [V INF SVO SV (1)]
  originated:
    originate: [V PAST VFIN SVO SV (1)]
  origination: [N NOM SG (1)]
  origins:
    origin: [N NOM PL (4)]
  ornament: [N NOM SG (1)]
  orphans:
    orphan: [N NOM PL (1)]
  orthodontist: [N NOM SG (1)]
  orthographic: [A ABS (1)]
  osteos:
    osteo: [N NOM PL (1)]
  other: [A ABS (274)]
  others:
    other: [N NOM PL (44)]
  otherwise: [ADV (17)]
  ought: [V AUXMOD VFIN AUX (1)]
  ounce: [N NOM SG (1)]
  our: [PRON PERS GEN PL1 (354)]
  ours:
    our: [PRON PERS GEN PL1 INDEP (4)]
  ourselves: [PRON REFL PL1 (7)]
  ouster: [N NOM SG (1)]
  ousting: [N NOM SG (1)]
  out: [PTCL (221), ADV (117), PREP (92)]
  outage: [N NOM SG (1)]
  outbid: [PCP2 SVO SV (1)]
  outbreaks:
    outbreak: [N NOM PL (1)]
  outcast: [A ABS (1)]
  outcome: [N NOM SG (4)]
  outcomes:
    outcome: [N NOM PL (1)]
  outdated: [A ABS (2)]
  outdoor: [A ABS (1)]
  outdoors: [ADV (2)]
  outer: [A ABS (10)]
  outfits:
    outfit: [N NOM PL (1)]
  outfitting:
    outfit: [PCP1 SVO (1)]
  outgrowth: [N NOM SG (1)]
  outing: [N NOM SG (1)]
  outlet: [N NOM SG (2)]
  outlets:
    outlet: [N NOM PL (3)]
  outline: [N NOM SG (1)]
  outlined:
    outline: [PCP2 SVO (1)]
  outlines:
    outline: [N NOM PL (1)]
  outnumber: [V INF SVO (1)]
  outperformed:
    outperform: [PCP2 SVO (1)]
  output: [N NOM SG (2)]
  outrageously: [ADV (2)]
  outrages:
    outrage: [N NOM PL (1)]
  outreach: [N NOM SG (1)]
  outright: [A ABS (1)]
  outshone:
    outshine: [V PAST VFIN SVO (1)]
  outside: [ADV (17), PREP (16), A ABS (12)]
  outsiders:
    outsider: [N NOM PL (1)]
  outsourcing:
    outsource: [PCP1 SV (1)]
  outstanding: [A ABS (10)]
  outward: [A ABS (2)]
  oven: [N NOM SG (2)]
  over: [PREP (105), ADV (58), PTCL (16), PREP CLAUSAL (5)]
  over-generalizations:
    over-generalization: [N NOM PL (1)]
  over-priced: [A ABS (1)]
  over-rated: [A ABS (3)]
  over-simplifying:
    over-simplify: [PCP1 SVO SV (1)]
  overage: [N NOM SG (1)]
  overall: [A ABS (10), ADV (10)]
  overbearing: [A ABS (2)]
  overcharge: [V INF SVO (1)]
  overcharged:
    overcharge: [PCP2 SVO (1)]
  overcharges:
    overcharge: [N NOM PL (3)]
  overcome: [V INF SVO (3), PCP2 SVO (2)]
  overcooked: [A ABS (2)]
  overcrowded: [A ABS (2)]
  overdose: [N NOM SG (1)]
  overdue: [A ABS (2)]
  overflow: [N NOM SG (3)]
  overflowing:
    overflow: [PCP1 SV (1)]
  overheard:
    overhear: [PCP2 SVO (1)]
  overland: [A ABS (1)]
  overlook: [V INF SVO (1)]
  overlooked:
    overlook: [PCP2 SVO (1)]
  overly: [ADV (2)]
  overnight: [ADV (1), N NOM SG (1)]
  overplayed:
    overplay: [V PAST VFIN SVO SV (1)]
  overpriced: [A ABS (7)]
  overrun: [PCP2 SVO SV (1)]
  overs:
    over: [N NOM PL (1)]
  overseas: [ADV (4), A ABS (2)]
  overseeing:
    oversee: [PCP1 SVO (1)]
  oversees:
    oversee: [V PRES SG3 VFIN SVO (1)]
  overstatements:
    overstatement: [N NOM PL (1)]
  overstay: [V INF SVO (1)]
  overthrow: [N NOM SG (3), V INF SVO (1)]
  overtime: [ADV (1)]
  overtook:
    overtake: [V PAST VFIN SVO (1)]
  overtopped:
    overtop: [PCP2 SVO (1)]
  overtures:
    overture: [N NOM PL (2)]
  overview: [N NOM SG (4)]
  overwhelm: [V INF SVO (1)]
  overwhelming: [A ABS (5)]
  overwhelmingly: [ADV (2)]
  owe: [V INF SVOO SVO SV (3)]
  owes:
    owe: [V PRES SG3 VFIN SVOO SVO SV (2)]
  own: [A ABS (82), V PRES -SG3 VFIN SVO (6), V INF SVO (4)]
  owned:
    own: [PCP2 SVO (11), V PAST VFIN SVO (4)]
  owner: [N NOM SG (30)]
  owners:
    owner: [N NOM PL (13)]
  ownership: [N NOM SG (3)]
  owning:
    own: [PCP1 SVO (1)]
  owns:
    own: [V PRES SG3 VFIN SVO (1)]
  oxygen: [N NOM SG (1)]
  oz.: [N NOM SG (1)]
  ozs:
    oz: [N NOM PL (2)]
  p: [N NOM SG (4)]
  p&l: [N NOM SG (3)]
  p.m:
    p.m.: [N NOM SG (5)]
  p.m.: [N NOM SG (5)]
  pace: [N NOM SG (1)]
  pacify: [V INF SVO (1)]
  pacifying:
    pacify: [PCP1 SVO (1)]
  pack: [N NOM SG (3), V IMP VFIN SVC/A SVO SV (1), V INF SVC/A SVO SV (1)]
  package: [N NOM SG (8)]
  packaged:
    package: [PCP2 SVO (1)]
  packages:
    package: [N NOM PL (3)]
  packed:
    pack: [PCP2 SVC/A SVO SV (2)]
    packed: [A ABS (1)]
  packer: [N NOM SG (1)]
  packets:
    packet: [N NOM PL (1)]
  packs:
    pack: [N NOM PL (2)]
  pact: [N NOM SG (3)]
  pad: [N NOM SG (1)]
  padded: [A ABS (1)]
  paddled:
    paddle: [V PAST VFIN SVO SV (1)]
  paedophilia: [N NOM SG (1)]
  page: [N NOM SG (17)]
  pagen:
    pagan: [A ABS (1)]
  pager: [N NOM SG (2)]
  pages:
    page: [N NOM PL (9)]
  paid:
    pay: [PCP2 SVOO SVO SV (12), V PAST VFIN SVOO SVO SV (12)]
  pain: [N NOM SG (16)]
  painful: [A ABS (5)]
  painless: [A ABS (1)]
  paint: [N NOM SG (3), V IMP VFIN SVOC/A SVO SV (1), V INF SVOC/A SVO SV (1)]
  painted:
    paint: [V PAST VFIN SVOC/A SVO SV (1)]
  painter: [N NOM SG (2)]
  painting: [N NOM SG (2)]
  pair: [N NOM SG (14), V INF SVO SV (1)]
  pairing:
    pair: [PCP1 SVO SV (1)]
  pairs:
    pair: [N NOM PL (3)]
  palace: [N NOM SG (5)]
  palces:
    place: [N NOM PL (1)]
  pale: [V PRES -SG3 VFIN SV (2)]
  palette: [N NOM SG (1)]
  palm: [N NOM SG (1)]
  pals:
    pal: [N NOM PL (1)]
  pan: [N NOM SG (2)]
  pancake: [N NOM SG (1)]
  pancreatitis: [N NOM SG (1)]
  panel: [N NOM SG (11)]
  panels:
    panel: [N NOM PL (1)]
  panes:
    pane: [N NOM PL (1)]
  panic: [N NOM SG (2)]
  panicking:
    panic: [PCP1 SVO SV (1)]
  panics:
    panic: [V PRES SG3 VFIN SVO SV (1)]
  panko: [N NOM SG (1)]
  pants: [N NOM PL (3)]
  pao: [N NOM SG (1)]
  paper: [N NOM SG (21)]
  papers:
    paper: [N NOM PL (7)]
  paperwork: [N NOM SG (9)]
  par: [A ABS (1), N NOM SG (1)]
  parachute: [N NOM SG (1)]
  parade: [N NOM SG (1)]
  paraded:
    parade: [N NOM SG (1), V PAST VFIN SVO SV (1)]
  paradigm: [N NOM SG (1)]
  paradise: [N NOM SG (3)]
  paradoxically: [ADV (1)]
  paragraph: [N NOM SG (1)]
  paragraphs:
    paragraph: [N NOM PL (1)]
  parakeet: [N NOM SG (10)]
  parakeets:
    parakeet: [N NOM PL (4)]
  paralegal: [N NOM SG (2)]
  parallel: [A ABS (1)]
  parameters:
    parameter: [N NOM PL (2)]
  paramilitary: [N NOM SG (1)]
  paranoid: [A ABS (1)]
  paraphernalia: [N NOM SG (1)]
  pardon: [V IMP VFIN SVOO SVO (1)]
  parent: [N NOM SG (5)]
  parental: [A ABS (1)]
  parentheses: [N NOM SG (1)]
  parents:
    parent: [N NOM PL (29)]
  pariah: [N NOM SG (1)]
  paris:
    Paris: [N NOM SG PROPER (2)]
  parishioners:
    parishioner: [N NOM PL (1)]
  park: [N NOM SG (3), V INF SVO SV (3), N NOM SG PROPER (1), V IMP VFIN SVO SV (1)]
  parked:
    park: [V PAST VFIN SVO SV (1)]
  parking: [N NOM SG (16)]
  parks:
    park: [N NOM PL (3)]
  parliament: [N NOM SG (3)]
  parochial: [A ABS (1)]
  parody: [N NOM SG (1)]
  parole: [N NOM SG (1)]
  parrot: [N NOM SG (1)]
  part: [N NOM SG (64)]
  partial: [A ABS (3)]
  participant: [N NOM SG (2)]
  participants:
    participant: [N NOM PL (5)]
  participate: [V INF SVO SV (10)]
  participated:
    participate: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  participating:
    participate: [PCP1 SVO SV (3)]
  participation: [N NOM SG (6)]
  particlular:
    particular: [A ABS (1)]
  particular: [A ABS (20)]
  particularly: [ADV (13)]
  parties:
    party: [N NOM PL (15)]
  partition: [N NOM SG (1), V INF SVO (1)]
  partly: [ADV (2)]
  partner: [N NOM SG (4)]
  partners:
    partner: [N NOM PL (7)]
  partnership: [N NOM SG (2)]
  partnerships:
    partnership: [N NOM PL (2)]
  parts:
    part: [N NOM PL (21)]
    parts: [N NOM SG PROPER (1)]
  party: [N NOM SG (17), N NOM SG PROPER (3), V INF SV (1)]
  pass: [V INF SVOO SVO SV (14), N NOM SG (2), V IMP VFIN SVOO SVO SV (2), V PRES -SG3 VFIN SVOO SVO SV (1)]
  passcode: [N NOM SG (4)]
  passed:
    pass: [PCP2 SVOO SVO SV (6), V PAST VFIN SVOO SVO SV (6)]
  passenger: [N NOM SG (2)]
  passengers:
    passenger: [N NOM PL (1)]
  passes:
    pass: [V PRES SG3 VFIN SVOO SVO SV (3), N NOM PL (1)]
  passing:
    pass: [PCP1 SVOO SVO SV (6)]
    passing: [N NOM SG (2)]
  passion: [N NOM SG (2)]
  passport: [N NOM SG (5)]
  password: [N NOM SG (2)]
  past: [A ABS (22), N NOM SG (8), PREP (6)]
  pasta: [N NOM SG (1)]
  paste: [N NOM SG (2), V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  pasted:
    paste: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  pastor: [N NOM SG (2)]
  pastries:
    pastry: [N NOM PL (1)]
  pasture: [N NOM SG (3)]
  pastures:
    pasture: [N NOM PL (1)]
  patent: [N NOM SG (1)]
  patently: [ADV (1)]
  path: [N NOM SG (7)]
  pathalias: [N NOM SG (1)]
  pathogens:
    pathogen: [N NOM PL (1)]
  paths:
    path: [N NOM PL (1)]
  patience: [N NOM SG (8)]
  patient: [N NOM SG (8), A ABS (7)]
  patients:
    patient: [N NOM PL (4)]
  patio: [N NOM SG (1)]
  patrol: [N NOM SG (1)]
  patron: [N NOM SG (1)]
  patronage: [N NOM SG (2)]
  patronized:
    patronize: [PCP2 SVO (1)]
  patrons:
    patron: [N NOM PL (1)]
  pattern: [N NOM SG (4)]
  patterns:
    pattern: [N NOM PL (1)]
  patties:
    patty: [N NOM PL (1)]
  paving:
    pave: [PCP1 SVO (1)]
  paw: [N NOM SG (2)]
  pawing:
    paw: [PCP1 SVO (1)]
  pawn: [V INF SVO (1)]
  paws:
    paw: [N NOM PL (1)]
  pay: [V INF SVOO SVO SV (42), V PRES -SG3 VFIN SVOO SVO SV (8), V IMP VFIN SVOO SVO SV (2)]
  payable: [A ABS (3)]
  payed:
    pay: [V PAST VFIN SVO SV (1)]
  payer: [N NOM SG (1)]
  payers:
    payer: [N NOM PL (3)]
  paying:
    pay: [PCP1 SVOO SVO SV (14)]
  payment: [N NOM SG (14)]
  payments:
    payment: [N NOM PL (3)]
  payoff: [N NOM SG (1)]
  payout: [N NOM SG (2)]
  pays:
    pay: [V PRES SG3 VFIN SVOO SVO SV (5)]
  pc: [N NOM SG (1)]
  pcs:
    pc: [N NOM PL PROPER (1)]
  pea: [N NOM SG (1)]
  peace: [N NOM SG (38)]
  peaceful: [A ABS (5)]
  peacefully: [ADV (1)]
  peacekeepers:
    peacekeeper: [N NOM PL (1)]
  peacekeeping: [N NOM SG (2)]
  peak: [N NOM SG (2), A ABS (1)]
  peaks:
    peak: [N NOM PL (1)]
  peanutjak...@usa.com: [N NOM SG PROPER (1)]
  peanuts:
    peanut: [N NOM PL (1)]
  peasants:
    peasant: [N NOM PL (1)]
  pecking:
    peck: [PCP1 SVO SV (1)]
  pedantry: [N NOM SG (1)]
  peddle:
    pedal: [N NOM SG (1)]
  peddles:
    pedal: [N NOM PL (1)]
  pedestal: [N NOM SG (1)]
  pedicure: [N NOM SG (3)]
  pedicures:
    pedicure: [N NOM PL (2)]
  peeing:
    pee: [PCP1 SV (3)]
  peeling:
    peel: [PCP1 SVO SV (1)]
  peer: [N NOM SG (1)]
  pekin: [N NOM SG (1)]
  pelham: [N NOM SG (1)]
  pen: [N NOM SG (1)]
  penalties:
    penalty: [N NOM PL (2)]
  penalty: [N NOM SG (3)]
  pencil: [N NOM SG (2)]
  pending:
    pend: [PCP1 SVO SV (2)]
    pending: [A ABS (1)]
  pendulum: [N NOM SG (1)]
  penetrate: [V INF SVO SV (1)]
  penetrated:
    penetrate: [PCP2 SVO SV (1)]
  penetrates:
    penetrate: [V PRES SG3 VFIN SVO SV (1)]
  penines:
    Pennines: [N NOM SG PROPER (3)]
  peninsula: [N NOM SG (4), N NOM SG PROPER (2)]
  penny: [N NOM SG (5)]
  people: [N NOM PL (236)]
  peoples:
    people: [N NOM PL (2)]
  pepper: [N NOM SG (2)]
  pepperoni: [N NOM SG (1)]
  per: [PREP (48), N NOM SG (10)]
  perceive: [V PRES -SG3 VFIN SVO (1)]
  perceived:
    perceive: [PCP2 SVO (3)]
  perceiving:
    perceive: [PCP1 SVO (1)]
  percell@swbell.net: [N NOM SG PROPER (2)]
  percent: [N NOM SG (10)]
  percentage: [N NOM SG (2)]
  percentages:
    percentage: [N NOM PL (1)]
  perception: [N NOM SG (2)]
  perceptions:
    perception: [N NOM PL (1)]
  perfect: [A ABS (29)]
  perfection: [N NOM SG (4)]
  perfectionist: [N NOM SG (1)]
  perfectly: [ADV (10)]
  perform: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  performance:
    performance: [N NOM SG (6)]
    perform: [V INF SVO SV (1)]
  performed:
    perform: [PCP2 SVO SV (3), V PAST VFIN SVO SV (3)]
  performers:
    performer: [N NOM PL (2)]
  performing:
    perform: [PCP1 SVO SV (3)]
  perfume: [N NOM SG (2)]
  perfumes:
    perfume: [N NOM PL (1)]
  perhaps: [ADV (27)]
  peril: [N NOM SG (1)]
  period: [N NOM SG (29)]
  periodically: [ADV (1)]
  periodizing: [N NOM SG (1)]
  periods:
    period: [N NOM PL (6)]
  perishable: [A ABS (1)]
  permanent: [A ABS (7)]
  permanently: [ADV (1)]
  permeate: [V PRES -SG3 VFIN SVO SV (1)]
  permission: [N NOM SG (5)]
  permissive: [A ABS (1)]
  permit: [N NOM SG (3), V INF SVO SV (2)]
  permitted:
    permit: [PCP2 SVO SV (2)]
  perp: [N NOM SG (1)]
  perpetuates:
    perpetuate: [V PRES SG3 VFIN SVO (1)]
  persistent: [A ABS (3)]
  persistently: [ADV (1)]
  person: [N NOM SG (68)]
  personable: [A ABS (2)]
  personal: [A ABS (24)]
  personality: [N NOM SG (6)]
  personalized:
    personalize: [PCP2 SVO (2)]
  personally: [ADV (16)]
  personaly:
    personally: [ADV (1)]
  persons:
    person: [N NOM PL (2)]
  perspective: [N NOM SG (3)]
  persuade: [V INF SVO (1)]
  persuading:
    persuade: [PCP1 SVO (1)]
  persuasion: [N NOM SG (1)]
  persuasive: [A ABS (1)]
  persue: [V INF SVO SV (2)]
  pertains:
    pertain: [V PRES SG3 VFIN SVO SV (1)]
  pertinent: [A ABS (1)]
  peru: [N NOM SG PROPER (1)]
  perv: [N NOM SG (1)]
  pesky: [A ABS (1)]
  pester: [V IMP VFIN SVO (1), V INF SVO (1)]
  pesticides:
    pesticide: [N NOM PL (1)]
  pet: [N NOM SG (28), N NOM SG PROPER (2), V INF SVO SV (2)]
  petard: [N NOM SG (1)]
  petco:
    Petco: [N NOM SG PROPER (1)]
  petit: [N NOM SG PROPER (1)]
  petition: [N NOM SG (1)]
  petrol: [N NOM SG (1)]
  petroleum: [N NOM SG (9)]
  pets:
    pet: [N NOM PL (10), N NOM PL PROPER (1)]
  petshoppe: [N NOM SG (1)]
  petsmart:
    PetSmart: [N NOM SG PROPER (2)]
  petting: [N NOM SG (1)]
  pewter: [N NOM SG (3)]
  ph: [N NOM SG (1)]
  phantom: [N NOM SG (1)]
  pharmacy: [N NOM SG (1)]
  phase: [N NOM SG (7)]
  phased:
    phase: [PCP2 SVO (1)]
  phenological: [A ABS (1)]
  phenology: [N NOM SG (1)]
  phenomenal: [A ABS (1)]
  phenomenon: [N NOM SG (2)]
  phenophases:
    phenophase: [N NOM PL (2)]
  philipinos:
    Filipino: [N NOM PL PROPER (1)]
  phillies:
    philly: [N NOM PL PROPER (1)]
  philly: [N NOM SG PROPER (2)]
  philosophies:
    philosophy: [N NOM PL (1)]
  philosophy: [N NOM SG (2)]
  phlox: [N NOM SG (1)]
  pho: [N NOM SG (4)]
  pho-nomenal:
    phenomenal: [A ABS (1)]
  phobia: [N NOM SG (1)]
  phoebe: [N NOM SG (1)]
  phoenix: [N NOM SG PROPER (1)]
  phone: [N NOM SG (48)]
  phoned:
    phone: [V PAST VFIN SVO SV (3)]
  phones:
    phone: [N NOM PL (7)]
  phoney: [A ABS (1)]
  phonies:
    phony: [N NOM PL (1)]
  phonne: [N NOM SG (1)]
  photo: [N NOM SG (5)]
  photograph: [N NOM SG (2)]
  photographed:
    photograph: [PCP2 SVO SV (1)]
  photographer: [N NOM SG (2)]
  photographers:
    photographer: [N NOM PL (1)]
  photographs:
    photograph: [N NOM PL (2)]
  photography: [N NOM SG (3)]
  photos:
    photo: [N NOM PL (7)]
  photoscape: [N NOM SG PROPER (1)]
  photoshop: [N NOM SG PROPER (1)]
  phrase: [N NOM SG (2)]
  phrases:
    phrase: [N NOM PL (1)]
  physical: [A ABS (12), N NOM SG (1)]
  physically: [ADV (1)]
  physician: [N NOM SG (1)]
  physios:
    physio: [N NOM PL (1)]
  pic: [N NOM SG (1)]
  pick: [V INF SVO SV (20), V PRES -SG3 VFIN SVO SV (3)]
  picked:
    pick: [PCP2 SVO SV (3), V PAST VFIN SVO SV (3)]
    picked: [A ABS (1)]
  picket: [V INF SVO SV (2), N NOM SG (1)]
  picketing: [N NOM SG (2)]
  picking:
    pick: [PCP1 SVO SV (5)]
  pickling:
    pickle: [PCP1 SVO (1)]
  picks:
    pick: [N NOM PL (1)]
  pickup: [N NOM SG (1)]
  pickups:
    pickup: [N NOM PL (1)]
  picky: [A ABS (2)]
  pics:
    pic: [N NOM PL (2)]
  picture: [N NOM SG (10), V IMP VFIN SVO (1), V INF SVO (1)]
  pictured:
    picture: [PCP2 SVO (1)]
  pictures:
    picture: [N NOM PL (19)]
  pie: [N NOM SG (4)]
  piece: [N NOM SG (28)]
  pieces:
    piece: [N NOM PL (15)]
  pies:
    pie: [N NOM PL (1)]
  pig: [N NOM SG (4)]
  pigeon: [N NOM SG (2)]
  pigs:
    pig: [N NOM PL (3)]
  pile: [N NOM SG (1)]
  piles:
    pile: [N NOM PL (1)]
  pillars:
    pillar: [N NOM PL (1)]
  pillow: [N NOM SG (2)]
  pilot: [N NOM SG (11)]
  pilots:
    pilot: [N NOM PL (4)]
  pin: [N NOM SG (2), V INF SVO (1)]
  pines:
    pine: [N NOM PL (1)]
  pink: [A ABS (1)]
  pinkie: [N NOM SG (1)]
  pinkies:
    pinkie: [N NOM PL (5)]
  pinky: [N NOM SG (3)]
  pinning:
    pin: [PCP1 SVO (1)]
  pint: [N NOM SG (1)]
  pioneer: [N NOM SG (1)]
  pioneers:
    pioneer: [N NOM PL (1)]
  pipe: [N NOM SG (4)]
  pipefitters:
    pipefitter: [N NOM PL (2)]
  pipeline: [N NOM SG (11)]
  pipette: [N NOM SG (1)]
  piping:
    pipe: [PCP1 SVO SV (1)]
    piping: [N NOM SG (1)]
  pirates:
    pirate: [N NOM PL (1)]
  pit: [N NOM SG (2)]
  pitch: [N NOM SG (1)]
  pitched:
    pitch: [PCP2 SVO SV (1)]
  pitfalls:
    pitfall: [N NOM PL (1)]
  pivotal: [A ABS (1)]
  pixel: [N NOM SG (2)]
  pixels:
    pixel: [N NOM PL (1)]
  pizza: [N NOM SG (20)]
  pizzas:
    pizza: [N NOM PL (1)]
  pl: [INTERJ (1)]
  place: [N NOM SG (179), V IMP VFIN SVC/A SVO SV (7), V INF SVC/A SVO SV (3), V PRES -SG3 VFIN SVC/A SVO SV (1)]
  placed:
    place: [PCP2 SVC/A SVO SV (5), V PAST VFIN SVC/A SVO SV (2)]
  places:
    place: [N NOM PL (50), V PRES SG3 VFIN SVC/A SVO SV (1)]
  placing:
    place: [PCP1 SVC/A SVO SV (1)]
  plague: [N NOM SG (1)]
  plain: [A ABS (5), N NOM SG (1)]
  plan: [N NOM SG (20), V PRES -SG3 VFIN SVO (14), V INF SVO (5)]
  plane: [N NOM SG (6)]
  planeloads:
    planeload: [N NOM PL (2)]
  planes:
    plane: [N NOM PL (5)]
  planet: [N NOM SG (6)]
  planets:
    planet: [N NOM PL (1)]
  planing:
    plane: [PCP1 SVO SV (1)]
  planned:
    plan: [PCP2 SVO (8), V PAST VFIN SVO (3)]
  planners:
    planner: [N NOM PL (1)]
  planning:
    plan: [PCP1 SVO (19)]
    planning: [N NOM SG (8)]
  plans:
    plan: [N NOM PL (19), V PRES SG3 VFIN SVO (1)]
  plant: [N NOM SG (3), V INF SVO (2)]
  plantains:
    plantain: [N NOM PL (1)]
  planted:
    plant: [PCP2 SVO (1)]
  plants:
    plant: [N NOM PL (14)]
  plaster: [N NOM SG (9)]
  plastic: [N NOM SG (4), A ABS (2)]
  plate: [N NOM SG (2)]
  plates:
    plate: [N NOM PL (2)]
  platform: [N NOM SG (2)]
  platforms:
    platform: [N NOM PL (1)]
  platter: [N NOM SG (1)]
  play: [N NOM SG (9), V INF SVC/A SVOC/A SVO SV (9), V PRES -SG3 VFIN SVC/A SVOC/A SVO SV (7)]
  played:
    play: [V PAST VFIN SVC/A SVOC/A SVO SV (4), PCP2 SVC/A SVOC/A SVO SV (2)]
  player: [N NOM SG (6)]
  players:
    player: [N NOM PL (4)]
  playing:
    play: [PCP1 SVC/A SVOC/A SVO SV (21)]
    playing: [N NOM SG (1)]
  plays:
    play: [V PRES SG3 VFIN SVC/A SVOC/A SVO SV (6)]
  playstation: [N NOM SG PROPER (2)]
  pleadings:
    pleading: [N NOM PL (2)]
  pleasant: [A ABS (12)]
  pleasantly: [ADV (3)]
  please: [INTERJ (247), V PRES -SG3 VFIN SVO SV (1)]
  pleased: [A ABS (14)]
  pleasing: [A ABS (1)]
  pleasure: [N NOM SG (7)]
  pledge: [N NOM SG PROPER (3), N NOM SG (1)]
  pledged:
    pledge: [V PAST VFIN SVO (3), PCP2 SVO (1)]
  plenty: [N NOM SG (18)]
  plight: [N NOM SG (1)]
  plot: [N NOM SG (6)]
  plotter: [N NOM SG (2)]
  plotters:
    plotter: [N NOM PL (1)]
  plover: [N NOM SG (1)]
  pls: [INTERJ (1)]
  plugs:
    plug: [N NOM PL (1)]
  plumber: [N NOM SG (1)]
  plummet: [V INF SV (1)]
  plunder: [V INF SVO SV (1)]
  plunge: [N NOM SG (1), V INF SVO SV (1)]
  plunged:
    plunge: [PCP2 SVO SV (1)]
  plus: [CC (13), N NOM SG (2), ADV (1)]
  plywood: [N NOM SG (1)]
  pm:
    p.m.: [N NOM SG (35)]
  pocket: [N NOM SG (6)]
  pockets:
    pocket: [N NOM PL (1)]
  podium: [N NOM SG (1)]
  poet: [N NOM SG (1)]
  poignant: [A ABS (1)]
  point: [N NOM SG (70), V INF SVOO SVC/A SVO SV (2), V PRES -SG3 VFIN SVOO SVC/A SVO SV (1)]
  pointed:
    point: [V PAST VFIN SVOO SVC/A SVO SV (3)]
    pointed: [A ABS (1)]
  pointing:
    point: [PCP1 SVOO SVC/A SVO SV (4)]
  pointless: [A ABS (1)]
  points:
    point: [N NOM PL (33), V PRES SG3 VFIN SVOO SVC/A SVO SV (1)]
  poison: [N NOM SG (4), A ABS (1), V INF SVO (1)]
  poisoning: [N NOM SG (2)]
  poker: [N NOM SG (1)]
  polar: [A ABS (8)]
  poles:
    pole: [N NOM PL (1)]
  police: [N NOM PL (8), N NOM SG (6)]
  policeman: [N NOM SG (1)]
  policies:
    policy: [N NOM PL (5)]
  policy: [N NOM SG (24)]
  polish: [N NOM SG (1)]
  polite: [A ABS (1), N NOM SG (1)]
  politely: [ADV (2)]
  political: [A ABS (34)]
  politically: [ADV (3)]
  politician: [N NOM SG (1)]
  politicians:
    politician: [N NOM PL (3)]
  politics: [N NOM PL (9)]
  poll: [N NOM SG (1), V IMP VFIN SVO SV (1)]
  polluter: [N NOM SG (2)]
  polluters:
    polluter: [N NOM PL (1)]
  polluting:
    pollute: [PCP1 SVO (2)]
  pollution: [N NOM SG (1)]
  polution: [N NOM SG (1)]
  polygamous: [A ABS (4)]
  poneh:
    pony: [N NOM SG (1)]
  pony: [N NOM SG (1)]
  pony's:
    pony: [N NOM PL (1)]
  pool: [N NOM SG (10)]
  pools:
    pool: [N NOM PL (5)]
  poop: [N NOM SG (2)]
  poor: [A ABS (33), N NOM SG (1)]
  poorest:
    poor: [A SUP (1)]
  poorly: [ADV (3)]
  pop: [N NOM SG (2), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  pop...@spinach.eat: [N NOM SG PROPER (1)]
  popcorn: [N NOM SG (1)]
  popes:
    pope: [N NOM PL (1)]
  popped:
    pop: [V PAST VFIN SVO SV (2)]
  popular: [A ABS (14)]
  popularity: [N NOM SG (3)]
  popularly: [ADV (1)]
  populate: [V INF SVO SV (1)]
  populated:
    populate: [PCP2 SVO SV (5)]
  population: [N NOM SG (23)]
  populations:
    population: [N NOM PL (1)]
  populist: [A ABS (1)]
  populous:
    populace: [N NOM SG (1)]
  porch: [N NOM SG (1)]
  pork: [N NOM SG (3)]
  port: [N NOM SG (9)]
  portable: [A ABS (1)]
  ported: [A ABS (1)]
  portends:
    portend: [V PRES SG3 VFIN SVO (1)]
  portion: [N NOM SG (12)]
  portions:
    portion: [N NOM PL (2)]
  ports:
    port: [N NOM PL (4)]
  pose: [V PRES -SG3 VFIN SVO SV (2), V INF SVO SV (1)]
  posed:
    pose: [PCP2 SVO SV (4), V PAST VFIN SVO SV (2)]
  poses:
    pose: [N NOM PL (3), V PRES SG3 VFIN SVO SV (3)]
  posing:
    pose: [PCP1 SVO SV (1)]
  position: [N NOM SG (33)]
  positioned:
    position: [PCP2 SVO (1)]
  positions:
    position: [N NOM PL (11)]
  positive: [A ABS (11)]
  possessed:
    possess: [V PAST VFIN SVO (2)]
  possesses:
    possess: [V PRES SG3 VFIN SVO (1)]
  possibilities:
    possibility: [N NOM PL (5)]
  possibility: [N NOM SG (6)]
  possible: [A ABS (54)]
  possibly: [ADV (11)]
  post: [N NOM SG (12), V IMP VFIN SVOO SVO SV (3), V INF SVOO SVO SV (3), ADV (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  post-Chavez: [A ABS (1)]
  post-Saddam: [A ABS (1)]
  post-accident: [A ABS (1)]
  post-call: [ADV (1)]
  post-war: [A ABS (3)]
  postage: [N NOM SG (1)]
  postal: [A ABS (1)]
  postcards:
    postcard: [N NOM PL (2)]
  posted:
    post: [PCP2 SVOO SVO SV (14), V PAST VFIN SVOO SVO SV (3)]
    posted: [A ABS (3)]
  poster: [N NOM SG (4)]
  posterity: [N NOM SG (1)]
  posters:
    poster: [N NOM PL (3)]
  posting:
    post: [PCP1 SVOO SVO SV (3)]
    posting: [N NOM SG (3)]
  postings:
    posting: [N NOM PL (2)]
  postive:
    positive: [A ABS (1)]
  postmaster:
    Postmaster: [N NOM SG PROPER (1)]
  postpone: [V INF SVO (2)]
  postponed:
    postpone: [PCP2 SVO (1)]
  postponement: [N NOM SG (1)]
  posts:
    post: [N NOM PL (1)]
  postures:
    posture: [N NOM PL (1)]
  pot: [N NOM SG (3)]
  potable: [A ABS (2)]
  potato: [N NOM SG (3)]
  potatos:
    potato: [N NOM PL (1)]
  potent: [A ABS (1)]
  potential: [A ABS (6), N NOM SG (4)]
  potentiality: [N NOM SG (1)]
  potentially: [ADV (3)]
  potpourri: [N NOM SG (1)]
  potty: [N NOM SG (3)]
  pouch: [N NOM SG (1)]
  pound: [N NOM SG (2)]
  pounded:
    pound: [V PAST VFIN SVO SV (2)]
  pounds:
    pound: [N NOM PL (4)]
  pour: [V INF SVO SV (3)]
  pouring:
    pour: [PCP1 SVO SV (1)]
  poverty: [N NOM SG (8)]
  powder: [N NOM SG (1)]
  power: [N NOM SG (67)]
  powerful: [A ABS (8)]
  powerhead: [N NOM SG (1)]
  powers:
    power: [N NOM PL (2)]
  pp:
    page: [N NOM SG (1)]
  ppl:
    people: [N NOM PL (1)]
  practical: [A ABS (3)]
  practically: [ADV (1)]
  practice: [N NOM SG (11), V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  practices:
    practice: [N NOM PL (5)]
  practicing:
    practice: [PCP1 SVO SV (2)]
  praise: [N NOM SG (2)]
  praises:
    praise: [N NOM PL (1)]
  prawns:
    prawn: [N NOM PL (1)]
  pray: [V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  prayed:
    pray: [PCP2 SVO SV (1)]
  prayer: [N NOM SG (2)]
  prayers:
    prayer: [N NOM PL (1)]
  pre:
    pre: [ADV AFFIX (1), X AFFIX (1)]
    preorder: [N NOM SG (1)]
  pre-arrest: [A ABS (1)]
  pre-cut: [V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  pre-fab: [A ABS (1)]
  pre-fabricated: [A ABS (1)]
  pre-killed: [A ABS (2)]
  pre-made:
    pre-make: [V INF SVO SV (1)]
  pre-meeting: [A ABS (3)]
  pre-owned: [A ABS (3)]
  pre-screened:
    pre-screen: [V PAST VFIN SVO SV (1)]
  pre-war: [A ABS (1)]
  preach: [V INF SVO SV (1)]
  preached:
    preach: [PCP2 SVO SV (1)]
  preacher: [N NOM SG (2)]
  preachers:
    preacher: [N NOM PL (2)]
  preamble: [N NOM SG (1)]
  prearranged:
    prearrange: [PCP2 SVO (2)]
  precaution: [N NOM SG (1)]
  precautions:
    precaution: [N NOM PL (1)]
  preceded:
    precede: [V PAST VFIN SVO SV (2)]
  precious: [A ABS (1)]
  precise: [A ABS (1)]
  precisely: [ADV (5)]
  preconceptions:
    preconception: [N NOM PL (1)]
  predator: [N NOM SG (2)]
  predators:
    predator: [N NOM PL (6)]
  predetermined:
    predetermine: [PCP2 SVO (1)]
  predict: [V PRES -SG3 VFIN SVO (2), V INF SVO (1)]
  predicted:
    predict: [PCP2 SVO (1)]
  predicting:
    predict: [PCP1 SVO (1)]
  predictions:
    prediction: [N NOM PL (1)]
  predisposition: [N NOM SG (1)]
  predominantly: [ADV (3)]
  prefer: [V PRES -SG3 VFIN SVO SV (9), V INF SVO SV (2)]
  preferable: [A ABS (1)]
  preferably: [ADV (2)]
  prefere:
    prefer: [V INF SVO SV (1)]
  preference: [N NOM SG (2)]
  preferences:
    preference: [N NOM PL (1)]
  preferred:
    prefer: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
    preferred: [A ABS (1)]
  preferring:
    prefer: [PCP1 SVO SV (1)]
  pregnancy: [N NOM SG (2)]
  pregnant: [A ABS (3)]
  prejudice: [N NOM SG (1)]
  prelude: [N NOM SG (1)]
  premature: [A ABS (1)]
  prematurely: [ADV (1)]
  premier: [A ABS (1)]
  premise: [N NOM SG (1)]
  premises:
    premise: [N NOM PL (2)]
  premium: [N NOM SG (8)]
  premiums:
    premium: [N NOM PL (1)]
  preorder: [N NOM SG (3)]
  prepaid:
    prepay: [PCP2 SVO SV (1)]
  preparation: [N NOM SG (4)]
  preparations:
    preparation: [N NOM PL (2)]
  prepare: [V INF SVO SV (7), V IMP VFIN SVO SV (3)]
  prepared:
    - prepare: [PCP2 SVO SV (10)]
    - prepared: [A ABS (4)]
    - prepare: [V PAST VFIN SVO SV (2)]
  preparedness: [N NOM SG (2)]
  prepares:
    prepare: [V PRES SG3 VFIN SVO SV (1)]
  preparing:
    prepare: [PCP1 SVO SV (4)]
  prepayment: [N NOM SG (2)]
  prepayments:
    prepayment: [N NOM PL (1)]
  preposterous: [A ABS (1)]
  preschoolers:
    preschooler: [N NOM PL (1)]
  prescribe: [V INF SVO (2)]
  prescriptive: [A ABS (1)]
  preseason: [N NOM SG (2)]
  presence: [N NOM SG (11)]
  present: [A ABS (8), V INF SVOO SVO SV (3), V IMP VFIN SVOO SVO SV (2), V PRES -SG3 VFIN SVOO SVO SV (2), N NOM SG (1)]
  presentation: [N NOM SG (9)]
  presented:
    present: [PCP2 SVOO SVO SV (4), V PAST VFIN SVOO SVO SV (1)]
  presenting:
    present: [PCP1 SVOO SVO SV (1)]
  presently: [ADV (2)]
  presents:
    present: [N NOM PL (1), V PRES SG3 VFIN SVOO SVO SV (1)]
  preserve: [V INF SVO (3)]
  preserving:
    preserve: [PCP1 SVO (1)]
  presid...@whitehouse.gov: [N NOM SG PROPER (1)]
  president: [N NOM SG (24), N NOM SG PROPER (1)]
  presidential: [A ABS (3)]
  press: [N NOM SG (24), V INF SVO SV (3)]
  pressed:
    press: [V PAST VFIN SVO SV (1)]
  pressure: [N NOM SG (12), V INF SVO (3)]
  pressured: [A ABS (1)]
  pressures:
    pressure: [N NOM PL (1)]
  pressuring:
    pressure: [PCP1 SVO (1)]
  pressurized:
    pressurize: [PCP2 SVO (1)]
  prestigious: [A ABS (1)]
  presumably: [ADV (1)]
  pretend: [A ABS (1), V INF SVO SV (1)]
  pretended:
    pretend: [V PAST VFIN SVO SV (1)]
  pretending:
    pretend: [PCP1 SVO SV (1)]
  pretends:
    pretend: [V PRES SG3 VFIN SVO SV (2)]
  pretense: [N NOM SG (1)]
  pretext: [N NOM SG (1)]
  pretty: [ADV (49), A ABS (3)]
  pretzel: [N NOM SG (1)]
  prevail: [V INF SV (1)]
  prevent: [V INF SVO (7), V PRES -SG3 VFIN SVO (1)]
  prevented:
    prevent: [V PAST VFIN SVO (2), PCP2 SVO (1)]
  preventing:
    prevent: [PCP1 SVO (2)]
  preventive: [A ABS (2)]
  preview: [N NOM SG (1)]
  previews:
    preview: [N NOM PL (1)]
  previous: [A ABS (12)]
  previously: [ADV (6)]
  prey: [N NOM SG (2)]
  price: [N NOM SG (104), V INF SVO (1)]
  priced:
    price: [PCP2 SVO (2)]
    priced: [A ABS (2)]
  prices:
    price: [N NOM PL (42)]
  pricey: [A ABS (3)]
  pricing:
    pricing: [N NOM SG (12)]
    price: [PCP1 SVO (1)]
  prickly: [A ABS (1)]
  pride: [N NOM SG (2), V PRES -SG3 VFIN SVO (1)]
  prideful: [A ABS (1)]
  priest: [N NOM SG (4)]
  priests:
    priest: [N NOM PL (1)]
  primaries:
    primary: [N NOM PL (2)]
  primarily: [ADV (5)]
  primary: [A ABS (5)]
  prime: [A ABS (5)]
  primitive: [A ABS (1)]
  princess: [N NOM SG (1)]
  principal: [A ABS (1), N NOM SG (1)]
  principally: [ADV (1)]
  principle: [N NOM SG (4), A ABS (1)]
  principles:
    principle: [N NOM PL (1)]
  print: [V IMP VFIN SVO SV (5), V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  printed:
    print: [PCP2 SVO SV (5), V PAST VFIN SVO SV (3)]
  printers:
    printer: [N NOM PL (1)]
  printing: [N NOM SG (7)]
  prior: [A ABS (17)]
  priorities:
    priority: [N NOM PL (2)]
  prioritised:
    prioritise: [PCP2 SVO (2)]
  priority: [N NOM SG (4)]
  prison: [N NOM SG (1)]
  prisoner: [N NOM SG (1)]
  prisoners:
    prisoner: [N NOM PL (3)]
  prisons:
    prison: [N NOM PL (1)]
  privacy: [N NOM SG (2)]
  private: [A ABS (10)]
  privatized:
    privatize: [PCP2 SVO (1)]
  privatly:
    privately: [ADV (1)]
  privilege: [N NOM SG (1)]
  privileged: [A ABS (7)]
  prize: [N NOM SG (3), V INF SVO (1)]
  prized:
    prize: [PCP2 SVO (1)]
  prizes:
    prize: [N NOM PL (2)]
  pro-India:
    pro-india: [A ABS (2)]
  pro-Palestinian: [A ABS (1)]
  pro-Zionist: [A ABS (1)]
  pro-same: [A ABS (1)]
  probability: [N NOM SG (2)]
  probable: [A ABS (1)]
  probably: [ADV (61)]
  probation: [N NOM SG (1)]
  probe: [N NOM SG (1)]
  probing:
    probe: [PCP1 SVO SV (1)]
    probing: [A ABS (1)]
  problem: [N NOM SG (74)]
  problems:
    problem: [N NOM PL (46)]
  procedural: [A ABS (1)]
  procedure: [N NOM SG (10)]
  procedures:
    procedure: [N NOM PL (6)]
  proceed: [V PRES -SG3 VFIN SVC/A SVO SV (2), V INF SVC/A SVO SV (1)]
  proceeded:
    proceed: [PCP2 SVC/A SVO SV (3), V PAST VFIN SVC/A SVO SV (1)]
  proceeding:
    proceeding: [N NOM SG (2)]
    proceed: [PCP1 SVC/A SVO SV (1)]
  proceedings: [N NOM PL (3)]
  process: [N NOM SG (46)]
  process's:
    process: [N NOM SG (1)]
  processed:
    process: [PCP2 SVO SV (1)]
  processes:
    process: [N NOM PL (4)]
  processing:
    process: [PCP1 SVO SV (3)]
    processing: [N NOM SG (2)]
  processor: [N NOM SG (3)]
  proclaimed:
    proclaim: [PCP2 SVOO SVOC/A SVO (1), V PAST VFIN SVOO SVOC/A SVO (1)]
  proclaimers:
    proclaimer: [N NOM PL (1)]
  proclaiming:
    proclaim: [PCP1 SVOO SVOC/A SVO (1)]
  procreating:
    procreate: [PCP1 SV (1)]
  procure: [V INF SVO SV (1)]
  produce: [V INF SVO (8), V PRES -SG3 VFIN SVO (1)]
  produced:
    produce: [V PAST VFIN SVO (1)]
  producers:
    producer: [N NOM PL (9)]
  produces:
    produce: [V PRES SG3 VFIN SVO (2)]
  producing:
    produce: [PCP1 SVO (1)]
  product: [N NOM SG (22)]
  production: [N NOM SG (9)]
  products:
    product: [N NOM PL (16)]
  profession: [N NOM SG (1)]
  professional: [A ABS (34)]
  professionalism: [N NOM SG (5)]
  professionally: [ADV (3)]
  professionals:
    professional: [N NOM PL (2)]
  professor: [N NOM SG (2)]
  professors:
    professor: [N NOM PL (3)]
  proficiency: [N NOM SG (1)]
  proficient: [A ABS (1)]
  profile: [N NOM SG (2)]
  profilers:
    profiler: [N NOM PL (1)]
  profit: [N NOM SG (2)]
  profitable: [A ABS (1)]
  profited:
    profit: [V PAST VFIN SV (1)]
  profits:
    profit: [N NOM PL (2)]
  profound: [A ABS (1)]
  profoundly: [ADV (1)]
  prognosis: [N NOM SG (1)]
  program: [N NOM SG (39)]
  programme: [N NOM SG (5)]
  programmed:
    program: [PCP2 SVO SV (1)]
  programmes:
    programme: [N NOM PL (1)]
  programming: [N NOM SG (2)]
  programs:
    program: [N NOM PL (8)]
  progress: [N NOM SG (13), V INF SV (1)]
  progresses:
    progress: [V PRES SG3 VFIN SV (2)]
  progressive: [A ABS (1)]
  prohibited:
    prohibit: [PCP2 SVO (4)]
  project: [N NOM SG (30), V PRES -SG3 VFIN SVO SV (1)]
  projected:
    project: [PCP2 SVO SV (5)]
  projects:
    project: [N NOM PL (8)]
  proliferate: [V PRES -SG3 VFIN SV (1)]
  proliferated:
    proliferate: [PCP2 SV (1)]
  proliferation: [N NOM SG (1)]
  prolly:
    probably: [ADV (1)]
  prolong: [V INF SVO (1)]
  prominent: [A ABS (3)]
  promise: [N NOM SG (6), V PRES -SG3 VFIN SVOO SVO (5), V INF SVOO SVO (1)]
  promised:
    promise: [PCP2 SVOO SVO (8), V PAST VFIN SVOO SVO (2)]
  promises:
    promise: [N NOM PL (1), V PRES SG3 VFIN SVOO SVO (1)]
  promising:
    promise: [PCP1 SVOO SVO (1)]
  promote: [V INF SVO SV (3)]
  promoted:
    promote: [PCP2 SVO SV (3)]
  promoting:
    promote: [PCP1 SVO SV (2)]
  promotion: [N NOM SG (2)]
  promotional: [A ABS (2)]
  prompt: [A ABS (6)]
  prompted:
    prompt: [PCP2 SVO (1)]
  prompting:
    prompt: [PCP1 SVO (1)]
  promptly: [ADV (2)]
  prongs:
    prong: [N NOM PL (1)]
  pronunciation: [N NOM SG (1)]
  proof: [N NOM SG (4), A ABS (2)]
  prop: [V INF SVO (1)]
  propaganda: [N NOM SG (3)]
  propane: [N NOM SG (3)]
  propelled:
    propel: [PCP2 SVO (1)]
  proper: [A ABS (7)]
  properly: [ADV (18)]
  properties:
    property: [N NOM PL (3)]
  property: [N NOM SG (5)]
  proponents:
    proponent: [N NOM PL (2)]
  proportion: [N NOM SG (2)]
  proposal: [N NOM SG (5)]
  proposals:
    proposal: [N NOM PL (1)]
  propose: [V PRES -SG3 VFIN SVOO SVO SV (4), V INF SVOO SVO SV (3)]
  proposed:
    propose: [PCP2 SVOO SVO SV (13)]
  proposes:
    propose: [V PRES SG3 VFIN SVOO SVO SV (1)]
  proposing:
    propose: [PCP1 SVOO SVO SV (2)]
  propping:
    prop: [PCP1 SVO (1)]
  proprietary: [A ABS (2)]
  proprietors:
    proprietor: [N NOM PL (1)]
  pros:
    pro: [N NOM PL (5)]
  prosecute: [V IMP VFIN SVO SV (1)]
  prosecution: [N NOM SG (4)]
  prosecutor: [N NOM SG (1)]
  prosecutors:
    prosecutor: [N NOM PL (3)]
  prospect: [N NOM SG (3)]
  prosperity: [N NOM SG (1)]
  prostitute: [N NOM SG (2)]
  protect: [V INF SVO (7), V IMP VFIN SVO (1)]
  protected:
    protect: [PCP2 SVO (5)]
  protecting:
    protect: [PCP1 SVO (1)]
  protection: [N NOM SG (8)]
  protective: [A ABS (1)]
  protects:
    protect: [V PRES SG3 VFIN SVO (2)]
  protein: [N NOM SG (3)]
  protest: [N NOM SG (1), V INF SVO SV (1)]
  protestants:
    Protestant: [N NOM PL PROPER (1)]
  protested:
    protest: [V PAST VFIN SVO SV (2)]
  protesting:
    protest: [PCP1 SVO SV (1)]
  protests:
    protest: [N NOM PL (2)]
  proud: [A ABS (8)]
  prove: [V INF SVOC/A SVC/A SVO SV (10), V IMP VFIN SVOC/A SVC/A SVO SV (1)]
  proved:
    prove: [PCP2 SVOC/A SVC/A SVO SV (1)]
  proven:
    prove: [PCP2 SVOC/A SVC/A SVO SV (4)]
  proverbial: [A ABS (1)]
  proves:
    prove: [V PRES SG3 VFIN SVOC/A SVC/A SVO SV (1)]
  provide: [V INF SVO SV (30), V PRES -SG3 VFIN SVO SV (8), V IMP VFIN SVO SV (4)]
  provided:
    provide: [V PAST VFIN SVO SV (13), PCP2 SVO SV (12)]
  provider: [N NOM SG (3)]
  providers:
    provider: [N NOM PL (4)]
  provides:
    provide: [V PRES SG3 VFIN SVO SV (7)]
  providing:
    provide: [PCP1 SVO SV (7)]
  province: [N NOM SG (1)]
  provinces:
    province: [N NOM PL (2)]
  provincial: [A ABS (2)]
  provision: [N NOM SG (4)]
  provisional: [A ABS (1)]
  provisions:
    provision: [N NOM PL (3)]
  proviso: [N NOM SG (1)]
  provocation: [N NOM SG (1)]
  provocations:
    provocation: [N NOM PL (1)]
  provocative: [A ABS (1)]
  provoke: [V INF SVO (1)]
  provoked:
    provoke: [V PAST VFIN SVO (1)]
  prudent: [A ABS (1)]
  prudish: [A ABS (1)]
  pry: [N NOM SG (1)]
  ps: [N NOM SG (1)]
  ps.: [N NOM SG (1)]
  pseudonym: [N NOM SG (1)]
  psychiatrists:
    psychiatrist: [N NOM PL (1)]
  psychic: [A ABS (1)]
  psycho-spiritual: [A ABS (2)]
  psycholical: [A ABS (1)]
  psychological: [A ABS (1)]
  psychology: [N NOM SG (1)]
  pub: [N NOM SG (8)]
  public: [A ABS (26), N NOM SG (4)]
  publication: [N NOM SG (3)]
  publications:
    publication: [N NOM PL (3)]
  publicly: [ADV (6)]
  publish: [V INF SVO SV (1)]
  published:
    publish: [PCP2 SVO SV (6), V PAST VFIN SVO SV (4)]
  publisher: [N NOM SG (1)]
  publishes:
    publish: [V PRES SG3 VFIN SVO SV (1)]
  pubs:
    pub: [N NOM PL (1)]
  puff: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  puffing: [N NOM SG (1)]
  puffs:
    puff: [N NOM PL (1)]
  puke: [V INF SV (1)]
  pull: [V INF SVO SV (9), N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  pullback: [N NOM SG (1)]
  pulled:
    pull: [PCP2 SVO SV (4), V PAST VFIN SVO SV (4)]
  pullers:
    puller: [N NOM PL (2)]
  pulling:
    pull: [PCP1 SVO SV (3)]
  pulse: [N NOM SG (1)]
  pump: [N NOM SG (2)]
  pumped:
    pump: [V PAST VFIN SVO SV (1)]
  pumping:
    pump: [PCP1 SVO SV (1)]
  pumpkin: [N NOM SG (1)]
  pumps:
    pump: [V PRES SG3 VFIN SVO SV (1)]
  punch: [N NOM SG (1)]
  punches:
    punch: [N NOM PL (1)]
  punctual: [A ABS (1)]
  punctuation: [N NOM SG (1)]
  punish: [V INF SVO (1)]
  punishing:
    punish: [PCP1 SVO (1)]
  punishment: [N NOM SG (2)]
  punk: [N NOM SG (1)]
  pup: [N NOM SG (4)]
  puppet: [N NOM SG (2)]
  puppets:
    puppet: [N NOM PL (4)]
  puppies:
    puppy: [N NOM PL (1)]
  puppy: [N NOM SG (7)]
  purchace:
    purchase: [V INF SVO SV (1)]
  purchase: [V INF SVO SV (9), N NOM SG (7)]
  purchased:
    purchase: [PCP2 SVO SV (9), V PAST VFIN SVO SV (5)]
  purchases:
    purchase: [N NOM PL (1)]
  purchasing:
    purchase: [PCP1 SVO SV (6)]
  pure: [A ABS (8)]
  purely: [ADV (1)]
  purge: [V INF SVO SV (1)]
  purple: [A ABS (1)]
  purported:
    purport: [PCP2 SVO (1)]
  purportedly: [ADV (1)]
  purporting:
    purport: [PCP1 SVO (1)]
  purpose: [N NOM SG (9)]
  purposely: [ADV (1)]
  purposes:
    purpose: [N NOM PL (4)]
  purse: [N NOM SG (2)]
  pursuant: [ADV (2)]
  pursue: [V INF SVO SV (2)]
  pursued:
    pursue: [PCP2 SVO SV (1)]
  pursuing:
    pursue: [PCP1 SVO SV (2)]
  pursuit: [N NOM SG (4)]
  push: [V INF SVO SV (5), N NOM SG (2), V IMP VFIN SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  pushed:
    push: [PCP2 SVO SV (5), V PAST VFIN SVO SV (4)]
  pushing:
    push: [PCP1 SVO SV (4)]
  pushy: [A ABS (1)]
  put: [V INF SVOC/A SVO SV (51), V IMP VFIN SVOC/A SVO SV (26), V PAST VFIN SVOC/A SVO SV (20), PCP2 SVOC/A SVO SV (15), V PRES -SG3 VFIN SVOC/A SVO SV (6)]
  puts:
    put: [N NOM PL (5), V PRES SG3 VFIN SVOC/A SVO SV (5)]
  puttagenius: [N NOM SG PROPER (1)]
  putting:
    put: [PCP1 SVOC/A SVO SV (21)]
    putting: [A ABS (1)]
  pwople:
    people: [N NOM SG (1)]
  pyramid: [N NOM SG (2)]
  pyrimidal: [A ABS (1)]
  python: [N NOM SG (3)]
  pythons:
    python: [N NOM PL (1)]
  quad: [N NOM SG (1)]
  quaint: [A ABS (1)]
  qualifications:
    qualification: [N NOM PL (2)]
  qualified:
    qualified: [A ABS (5)]
    qualify: [V PAST VFIN SVO SV (1)]
  qualify: [V INF SVO SV (1)]
  quality: [N NOM SG (38), A ABS (5)]
  quantitatively: [ADV (1)]
  quantity: [N NOM SG (3)]
  quarter: [A ABS (2), N NOM SG (1)]
  quartered:
    quarter: [PCP2 SVO SV (1)]
  quarterly: [A ABS (1)]
  que: [N NOM SG (1)]
  queen: [N NOM SG (2)]
  queries:
    query: [N NOM PL (1)]
  query: [N NOM SG (1)]
  quesadillas:
    quesadilla: [N NOM PL (1)]
  queso: [N NOM SG (2)]
  quest: [N NOM SG (1)]
  question: [N NOM SG (46), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  questioned:
    question: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  questioning:
    question: [PCP1 SVO (1)]
  questions:
    question: [N NOM PL (73)]
  quick: [A ABS (17), ADV (5)]
  quicker:
    quick: [ADV CMP (1)]
  quickly: [ADV (28)]
  quiet: [A ABS (4), N NOM SG (1), V INF SVO SV (1)]
  quieter:
    quiet: [A CMP (1)]
  quietly: [ADV (3)]
  quietness: [N NOM SG (1)]
  quilling: [N NOM SG (1)]
  quit: [V IMP VFIN SVO SV (2)]
  quite: [ADV (31), DET PRE (15)]
  quitting:
    quit: [PCP1 SVO SV (1)]
  quixotic: [A ABS (1)]
  quiz: [N NOM SG (3)]
  quizzing:
    quiz: [PCP1 SVO (1)]
  quo: [N NOM SG (2)]
  quote: [N NOM SG (15), V INF SVOO SVO SV (2), V IMP VFIN SVOO SVO SV (1)]
  quoted:
    quote: [PCP2 SVOO SVO SV (9), V PAST VFIN SVOO SVO SV (4)]
  quotes:
    quote: [N NOM PL (2)]
  quoting:
    quote: [PCP1 SVOO SVO SV (3)]
  r:
    be: [V PRES -SG3 VFIN AUX (14)]
  r.:
    respect: [N NOM SG (1)]
  rabbit: [N NOM SG (14)]
  rabbits:
    rabbit: [N NOM PL (9)]
  rabble: [N NOM SG (1)]
  rabid: [A ABS (1)]
  race: [N NOM SG (6), V INF SVO SV (1)]
  racial: [A ABS (7)]
  racing: [N NOM SG (2)]
  racism: [N NOM SG (3)]
  rack: [N NOM SG (1)]
  racked:
    rack: [PCP2 SVO SV (1)]
  racking:
    rack: [PCP1 SVO SV (2)]
  radar: [N NOM SG (2)]
  radiantly: [ADV (1)]
  radiation: [N NOM SG (10)]
  radical: [A ABS (5)]
  radicals:
    radical: [N NOM PL (3)]
  radio: [N NOM SG (2)]
  radiographs:
    radiograph: [N NOM PL (1)]
  radios:
    radio: [N NOM PL (1)]
  rage: [N NOM SG (1)]
  raid: [V INF SVO (2)]
  rail: [N NOM SG (3)]
  rails:
    rail: [N NOM PL (1)]
  railway: [N NOM SG (1)]
  railways:
    railway: [N NOM PL (1)]
  rain: [N NOM SG (6)]
  rainbow: [N NOM SG (1)]
  raise: [V INF SVO (7)]
  raised:
    raise: [PCP2 SVO (12), V PAST VFIN SVO (2)]
  raiser: [N NOM SG (1)]
  raisers:
    raiser: [N NOM PL (2)]
  raising:
    raise: [PCP1 SVO (2)]
    raising: [N NOM SG (2)]
  rallied:
    rally: [V PAST VFIN SVO SV (1)]
  rally: [N NOM SG (2), V INF SVO SV (1)]
  rallying: [N NOM SG (1)]
  rambunctious: [A ABS (1)]
  ramifications:
    ramification: [N NOM PL (2)]
  ramp: [V IMP VFIN SVO SV (1), V INF SVO SV (1)]
  rampaged:
    rampage: [PCP2 SV (1)]
  rampant: [A ABS (1)]
  ramshackle: [A ABS (1)]
  ran:
    run: [V PAST VFIN SVC/A SVO SV (11)]
  ranch: [N NOM SG (2)]
  ranchers:
    rancher: [N NOM PL (2)]
  random: [A ABS (1)]
  randomly: [ADV (1)]
  rang:
    ring: [V PAST VFIN SVC/A SVO SV (3)]
  range: [N NOM SG (19), V INF SVO SV (1)]
  ranger: [N NOM SG (1)]
  ranges:
    range: [N NOM PL (2)]
  ranging:
    range: [PCP1 SVO SV (4)]
  rangoon: [N NOM SG (1)]
  rank: [N NOM SG (4)]
  ranked:
    rank: [PCP2 SVO SV (2)]
  ranking:
    rank: [PCP1 SVO SV (1)]
  ranks:
    rank: [N NOM PL (1)]
  rape: [N NOM SG (4)]
  rapid: [A ABS (2)]
  rapidly: [ADV (2)]
  rare: [A ABS (7)]
  rarely: [ADV (6)]
  rat: [N NOM SG (14)]
  ratchet: [V INF SV (1)]
  rate: [N NOM SG (34), V INF SVOC/A SVO SV (4), V IMP VFIN SVOC/A SVO SV (1)]
  rated:
    rate: [PCP2 SVOC/A SVO SV (2), V PAST VFIN SVOC/A SVO SV (1)]
  ratepayer: [N NOM SG (1)]
  rates:
    rate: [N NOM PL (19)]
  rather: [ADV (23)]
  ratify: [V INF SVO (1)]
  rating:
    rating: [N NOM SG (4)]
    rate: [PCP1 SVOC/A SVO SV (2)]
  ration: [N NOM SG (1)]
  rats:
    rat: [N NOM PL (7)]
  rattling: [N NOM SG (1)]
  ratty: [A ABS (1)]
  rave: [N NOM SG (1), V INF SV (1)]
  raw: [A ABS (2)]
  ray: [N NOM SG (1)]
  rays:
    ray: [N NOM PL (10)]
  rcommended:
    recommend: [PCP2 SVO SV (1)]
  re:
    re: [PREP (6)]
    be: [V PRES -SG3 VFIN AUX (5)]
  re-election: [N NOM SG (1)]
  re-enlist: [V INF SVO SV (1)]
  re-interviewed:
    re-interview: [V PAST VFIN SVO SV (1)]
  re-looking:
    re-look: [PCP1 SVO SV (1)]
  re-read: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  re-routed:
    re-route: [PCP2 SVO SV (1)]
  re-run: [N NOM SG (1)]
  re-schedule: [V INF SVO SV (1)]
  re-secured:
    re-secure: [V PAST VFIN SVO SV (1)]
  re-trained:
    re-train: [PCP2 SVO SV (1)]
  re-type: [V INF SVO SV (1)]
  re-wiring: [N NOM SG (1)]
  reach: [V INF SVOO SVO SV (10), N NOM SG (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  reachable: [A ABS (1)]
  reached:
    reach: [PCP2 SVOO SVO SV (5), V PAST VFIN SVOO SVO SV (2)]
  reaches:
    reach: [V PRES SG3 VFIN SVOO SVO SV (1)]
  reaching:
    reach: [PCP1 SVOO SVO SV (3)]
  react: [V INF SV (3), V PRES -SG3 VFIN SV (1)]
  reaction: [N NOM SG (5)]
  reactions:
    reaction: [N NOM PL (1)]
  reactor: [N NOM SG (1)]
  reacts:
    react: [V PRES SG3 VFIN SV (1)]
  read: [V INF SVOO SVO SV (21), V PAST VFIN SVOO SVO SV (15), PCP2 SVOO SVO SV (10), V IMP VFIN SVOO SVO SV (8), V PRES -SG3 VFIN SVOO SVO SV (3), N NOM SG (1)]
  reader: [N NOM SG (1)]
  reading:
    read: [PCP1 SVOO SVO SV (12)]
    reading: [N NOM SG (3)]
  reads:
    read: [V PRES SG3 VFIN SVOO SVO SV (2)]
  ready: [A ABS (26)]
  reaffirmation: [N NOM SG (1)]
  reaffirmed:
    reaffirm: [PCP2 SVO (1)]
  real: [A ABS (49), ADV (1)]
  realise: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  realises:
    realise: [V PRES SG3 VFIN SVO SV (1)]
  realistic: [A ABS (1)]
  realists:
    realist: [N NOM PL (1)]
  realities:
    reality: [N NOM PL (1)]
  reality: [N NOM SG (8)]
  realize: [V INF SVO SV (6), V PRES -SG3 VFIN SVO SV (5)]
  realized:
    realize: [V PAST VFIN SVO SV (6), PCP2 SVO SV (1)]
  realizing:
    realize: [PCP1 SVO SV (2)]
  really: [ADV (142)]
  realm: [N NOM SG (1)]
  realtion:
    relationship: [N NOM SG (1)]
  realy:
    really: [ADV (1)]
  reap: [V INF SVO (1)]
  reaped:
    reap: [PCP2 SVO (1)]
  reaping:
    reap: [PCP1 SVO (1)]
  reapply: [V INF SVO SV (1)]
  reappropriation: [N NOM SG (1)]
  rear: [A ABS (4), N NOM SG (1)]
  rearing:
    rear: [PCP1 SVO SV (1)]
  reason: [N NOM SG (39)]
  reasonable: [A ABS (26)]
  reasonably: [ADV (2)]
  reasoned:
    reason: [PCP2 SVO SV (1)]
    reasoned: [A ABS (1)]
  reasons:
    reason: [N NOM PL (15)]
  reassigns:
    reassign: [V PRES SG3 VFIN SVO (1)]
  reassurance: [N NOM SG (1)]
  reassure: [V INF SVO (2), V PRES -SG3 VFIN SVO (1)]
  reassured:
    reassure: [PCP2 SVO (1)]
  reball: [N NOM SG (1)]
  rebel: [N NOM SG (2)]
  rebellion: [N NOM SG (1)]
  rebels:
    rebel: [N NOM PL (6)]
  rebirth: [N NOM SG (1)]
  rebuilding:
    rebuild: [PCP1 SVO SV (2)]
  rec.: [A ABS (1)]
  recalculation: [N NOM SG (2)]
  recall: [V INF SVO SV (4), N NOM SG (3), V IMP VFIN SVO SV (3), V PRES -SG3 VFIN SVO SV (2)]
  recalled:
    recall: [PCP2 SVO SV (1)]
  recalls:
    recall: [V PRES SG3 VFIN SVO SV (1)]
  reccomend:
    recommend: [V PRES -SG3 VFIN SVO SV (2), V INF SVO SV (1)]
  reccommend:
    recommend: [V INF SVO SV (2)]
  receipt: [N NOM SG (7)]
  receive: [V INF SVO SV (16), V PRES -SG3 VFIN SVO SV (3)]
  received:
    receive: [PCP2 SVO SV (30), V PAST VFIN SVO SV (26)]
  receiver: [N NOM SG (2)]
  receives:
    receive: [V PRES SG3 VFIN SVO SV (8)]
  receiving:
    receive: [PCP1 SVO SV (11)]
  recent: [A ABS (28)]
  recently: [ADV (36)]
  reception: [N NOM SG (5)]
  receptionist: [N NOM SG (6)]
  receptive: [A ABS (1)]
  recession: [N NOM SG (1)]
  recessive: [A ABS (3)]
  recieve:
    receive: [V INF SVO SV (2)]
  recieved:
    receive: [V PAST VFIN SVO SV (3), PCP2 SVO SV (1)]
  recipe: [N NOM SG (1)]
  recipient: [N NOM SG (10)]
  recipients:
    recipient: [N NOM PL (1)]
  reciprocate: [V INF SVO SV (1)]
  recite: [V INF SVO SV (1)]
  reclining:
    recline: [PCP1 SVO SV (1)]
  reclusive: [A ABS (1)]
  recognised:
    recognise: [PCP2 SVO (1)]
  recognition: [N NOM SG (2)]
  recognize: [V PRES -SG3 VFIN SVO (2)]
  recognized:
    recognize: [PCP2 SVO (2)]
  recognizes:
    recognize: [V PRES SG3 VFIN SVO (1)]
  recoil: [N NOM SG (1)]
  recomend:
    recommend: [V INF SVO SV (1)]
  recommend: [V INF SVO (55), V PRES -SG3 VFIN SVO (26)]
  recommendation: [N NOM SG (6)]
  recommendations:
    recommendation: [N NOM PL (5)]
  recommended:
    recommend: [PCP2 SVO (10), V PAST VFIN SVO (5)]
  recommending:
    recommend: [PCP1 SVO (1)]
  recommends:
    recommend: [V PRES SG3 VFIN SVO (1)]
  reconcile: [V INF SVO SV (1)]
  reconciled:
    reconcile: [PCP2 SVO SV (2)]
  reconciliation: [N NOM SG (10)]
  reconciling:
    reconciling: [N NOM SG (2)]
    reconcile: [PCP1 SVO SV (1)]
  reconfirm: [V INF SVO (1)]
  reconnaissance: [N NOM SG (1)]
  reconsider: [V INF SVO (3)]
  reconstruction: [N NOM SG (1)]
  record: [N NOM SG (18), A ABS (2)]
  recorded:
    record: [PCP2 SVO (5)]
  recording: [N NOM SG (3)]
  records:
    record: [N NOM PL (8)]
  recount: [N NOM SG (1)]
  recover: [V INF SVO SV (4)]
  recovered:
    recover: [V PAST VFIN SVO SV (1)]
  recovering:
    recover: [PCP1 SVO SV (2)]
  recovery:
    recovery: [N NOM SG (2)]
    Recovery: [N NOM SG PROPER (1)]
  recreate: [V INF SVO SV (2)]
  recreating:
    recreate: [PCP1 SVO SV (2)]
  recruit: [V INF SVO SV (2)]
  recruited:
    recruit: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  recruiting: [N NOM SG (4)]
  recruitment: [N NOM SG (2)]
  recruits:
    recruit: [N NOM PL (1)]
  rectangle: [N NOM SG (1)]
  rectified:
    rectify: [PCP2 SVO (1)]
  red: [A ABS (12), ADV (2)]
  redefine: [V INF SVO (1)]
  redeploying:
    redeploy: [PCP1 SVO (1)]
  rediculous:
    ridiculous: [A ABS (4)]
  redirect: [V INF SVO (1)]
  redlined:
    redline: [PCP2 SVO (1)]
    redlined: [A ABS (1)]
  reduce: [V INF SVO SV (7)]
  reduced:
    reduce: [PCP2 SVO SV (5)]
  reduces:
    reduce: [V PRES SG3 VFIN SVO SV (1)]
  reducing:
    reduce: [PCP1 SVO SV (1)]
  reduction: [N NOM SG (2)]
  redvepco.doc: [N NOM SG (1)]
  redwings:
    redwing: [N NOM PL (1)]
  reef: [N NOM SG (2)]
  reeks:
    reek: [V PRES SG3 VFIN SVO SV (1)]
  reestablish: [V INF SVO (1)]
  reestablished:
    reestablish: [PCP2 SVO (1)]
  refer: [V INF SVO SV (6), V PRES -SG3 VFIN SVO SV (6), V IMP VFIN SVO SV (1)]
  reference: [N NOM SG (8), V INF SVO (5), V PRES -SG3 VFIN SVO (2)]
  referenced:
    reference: [PCP2 SVO (5)]
  references:
    reference: [N NOM PL (2)]
  referral: [N NOM SG (2)]
  referrals:
    referral: [N NOM PL (1)]
  referred:
    refer: [PCP2 SVO SV (7), V PAST VFIN SVO SV (1)]
  referring:
    refer: [PCP1 SVO SV (4)]
  refers:
    refer: [V PRES SG3 VFIN SVO SV (7)]
  reffered:
    refer: [V PAST VFIN SVO SV (1)]
  refine: [V INF SVO (1)]
  refineries:
    refinery: [N NOM PL (1)]
  refinery: [N NOM SG (1)]
  reflect: [V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (2)]
  reflecting:
    reflect: [PCP1 SVO SV (3)]
  reflection: [N NOM SG (2)]
  reflective: [A ABS (1)]
  reflector: [N NOM SG (1)]
  reflects:
    reflect: [V PRES SG3 VFIN SVO SV (6)]
  refold: [V PRES -SG3 VFIN SVO SV (1)]
  reformer: [N NOM SG (1)]
  refreshing:
    refresh: [PCP1 SVO SV (1)]
  refreshment: [N NOM SG (1)]
  refrigerator: [N NOM SG (2)]
  refugee: [N NOM SG (1)]
  refund: [N NOM SG (4), V INF SVOO SVO (1)]
  refunds:
    refund: [N NOM PL (3)]
  refurb: [N NOM SG (1)]
  refuse: [V PRES -SG3 VFIN SVOO SVO (3), V INF SVOO SVO (1)]
  refused:
    refuse: [V PAST VFIN SVOO SVO (17)]
  refuses:
    refuse: [V PRES SG3 VFIN SVOO SVO (2)]
  refusing:
    refuse: [PCP1 SVOO SVO (3)]
  refute: [V INF SVO (1)]
  regading:
    regade: [PCP1 SVO SV (1)]
  regain: [V INF SVO (1)]
  regard: [N NOM SG (10), V INF SVOC/A SVO (1), V PRES -SG3 VFIN SVOC/A SVO (1)]
  regarded:
    regard: [PCP2 SVOC/A SVO (1)]
  regarding:
    regard: [PCP1 SVOC/A SVO (32)]
  regardless: [ADV (5)]
  regards:
    regards: [N NOM PL (39)]
    regard: [V PRES SG3 VFIN SVOC/A SVO (1)]
  regenerate: [V INF SVO SV (1)]
  regime: [N NOM SG (14)]
  regimen: [N NOM SG (1)]
  regimes:
    regime: [N NOM PL (2)]
  region: [N NOM SG (29)]
  regional: [A ABS (12)]
  regions:
    region: [N NOM PL (5)]
  register: [V INF SVO SV (4)]
  registered:
    register: [PCP2 SVO SV (6), V PAST VFIN SVO SV (1)]
  registrar: [N NOM SG (1)]
  registration: [N NOM SG (5)]
  regret: [V INF SVO (5)]
  regreted:
    regret: [V PAST VFIN SVO SV (1)]
  regrets:
    regret: [N NOM PL (1)]
  regrettable: [A ABS (2)]
  regretted:
    regret: [PCP2 SVO (1)]
  regroup: [V INF SVO SV (1)]
  regular: [A ABS (11), N NOM SG (1)]
  regularity: [N NOM SG (1)]
  regularly: [ADV (6)]
  regulars:
    regular: [N NOM PL (1)]
  regulate: [V INF SVO SV (1)]
  regulated:
    regulate: [PCP2 SVO SV (2)]
    regulated: [A ABS (1)]
  regulation: [N NOM SG (4)]
  regulations:
    regulation: [N NOM PL (4)]
  regulators:
    regulator: [N NOM PL (1)]
  regulatory: [A ABS (3)]
  rehabilitate: [V INF SVO (1)]
  rehearing: [N NOM SG (1)]
  reigning:
    reign: [PCP1 SV (1)]
  reigon:
    region: [N NOM SG (1)]
  reimbursable: [A ABS (2)]
  reimbursed:
    reimburse: [PCP2 SVOO SVO (2), V PAST VFIN SVOO SVO (1)]
  rein: [N NOM SG (2)]
  reinforcing:
    reinforce: [PCP1 SVO (1)]
  reins:
    rein: [N NOM PL (4)]
  reintroduced:
    reintroduce: [PCP2 SVO (2)]
  reintroduction: [N NOM SG (4)]
  reiterate: [V INF SVO (1)]
  reiteration: [N NOM SG (1)]
  rejected:
    reject: [V PAST VFIN SVO SV (2)]
  rejection: [N NOM SG (3)]
  rejuvenate: [V INF SVO SV (1)]
  rejuvenating: [A ABS (1)]
  rekindle: [V INF SVO (1)]
  relapse: [N NOM SG (1)]
  relate: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  related:
    related: [A ABS (20)]
    relate: [PCP2 SVO SV (3)]
  relates:
    relate: [V PRES SG3 VFIN SVO SV (2)]
  relating:
    relate: [PCP1 SVO SV (4)]
  relation: [N NOM SG (3)]
  relations:
    relation: [N NOM PL (5)]
  relationship: [N NOM SG (7)]
  relationships:
    relationship: [N NOM PL (4)]
  relative: [N NOM SG (2), ADV (1)]
  relatively: [ADV (6)]
  relatives:
    relative: [N NOM PL (3)]
  relax: [V INF SVO SV (3), V IMP VFIN SVO SV (1)]
  relaxation: [N NOM SG (1)]
  relaxed: [A ABS (8)]
  relaxes:
    relax: [V PRES SG3 VFIN SVO SV (1)]
  relaxing:
    relax: [PCP1 SVO SV (2)]
    relaxing: [A ABS (1)]
  relay: [V INF SVO (1)]
  release: [N NOM SG (7), V INF SVO (4)]
  released:
    release: [PCP2 SVO (14), V PAST VFIN SVO (5)]
  releases:
    release: [V PRES SG3 VFIN SVO (1)]
  releasing:
    release: [PCP1 SVO (3)]
  relentless: [A ABS (1)]
  relevant: [A ABS (5)]
  reliability: [N NOM SG (2)]
  reliable: [A ABS (13)]
  reliance: [N NOM SG (1)]
  relief: [N NOM SG (5)]
  relieved: [A ABS (1)]
  religion: [N NOM SG (6)]
  religions:
    religion: [N NOM PL (4)]
  religious: [A ABS (22)]
  religiously: [ADV (1)]
  relocating:
    relocate: [PCP1 SVO SV (1)]
  reluctant: [A ABS (1)]
  reluctantly: [ADV (1)]
  rely: [V INF SV (1)]
  relying:
    rely: [PCP1 SV (3)]
  remain: [V INF SVC/A SV (9), V PRES -SG3 VFIN SVC/A SV (8), V IMP VFIN SVC/A SV (1)]
  remainder: [N NOM SG (3)]
  remained:
    remain: [V PAST VFIN SVC/A SV (4), PCP2 SVC/A SV (1)]
  remaining:
    remain: [PCP1 SVC/A SV (3)]
    remaining: [A ABS (1)]
  remains:
    remain: [V PRES SG3 VFIN SVC/A SV (8)]
    remains: [N NOM PL (2)]
  remark: [N NOM SG (1)]
  remarkably: [ADV (1)]
  remarks:
    remark: [N NOM PL (3)]
  remedies:
    remedy: [N NOM PL (2)]
  remember: [V INF SVO SV (25), V IMP VFIN SVO SV (13), V PRES -SG3 VFIN SVO SV (4)]
  remembered:
    remember: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  remembers:
    remember: [V PRES SG3 VFIN SVO SV (3)]
  remind: [V INF SVO (2), V IMP VFIN SVO (1)]
  reminded:
    remind: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  reminder: [N NOM SG (6)]
  reminding:
    remind: [PCP1 SVO (1)]
  reminds:
    remind: [V PRES SG3 VFIN SVO (1)]
  remission: [N NOM SG (1)]
  remnant: [N NOM SG (1)]
  remnants:
    remnant: [N NOM PL (1)]
  remodel: [N NOM SG (1)]
  remodeled:
    remodel: [PCP2 SVO (1)]
  remodeling: [N NOM SG (1)]
  remote: [A ABS (4)]
  removal: [N NOM SG (3)]
  remove: [V INF SVO (7), V IMP VFIN SVO (1)]
  removed:
    remove: [PCP2 SVO (8), V PAST VFIN SVO (1)]
  removes:
    remove: [V PRES SG3 VFIN SVO (2)]
  removing:
    remove: [PCP1 SVO (2)]
  renaissance: [N NOM SG PROPER (2)]
  renal: [A ABS (1)]
  render: [V INF SVOC/A SVO SV (1)]
  rendered:
    render: [PCP2 SVOC/A SVO SV (1), V PAST VFIN SVOC/A SVO SV (1)]
  renegade: [A ABS (2)]
  reneged:
    renege: [V PAST VFIN SVO SV (1)]
  renegotiation: [N NOM SG (1)]
  renewable: [A ABS (1)]
  renewal: [N NOM SG (1)]
  renewed:
    renew: [PCP2 SVO (3), V PAST VFIN SVO (2)]
  renigged:
    renege: [V PAST VFIN SVO SV (1)]
  renovation: [N NOM SG (2)]
  renowned: [A ABS (2)]
  rent: [V INF SVOO SVO (3), N NOM SG (1), V IMP VFIN SVOO SVO (1), V PRES -SG3 VFIN SVOO SVO (1)]
  rental: [A ABS (2), N NOM SG (1)]
  rented:
    rent: [V PAST VFIN SVOO SVO (2)]
  renting:
    rent: [PCP1 SVOO SVO (1)]
  reopen: [V INF SVO (2)]
  reopened:
    reopen: [V PAST VFIN SVO (1)]
  reopening: [N NOM SG (1)]
  reorg: [N NOM SG (1)]
  rep: [N NOM SG (5)]
  rep.: [N NOM SG PROPER (1)]
  repair: [N NOM SG (14), V INF SVO (1)]
  repaired:
    repair: [PCP2 SVO (3)]
  repairs:
    repair: [N NOM PL (3)]
  repeal: [V INF SVO (1)]
  repeat: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2), A ABS (1), V IMP VFIN SVO SV (1)]
  repeatable: [A ABS (1)]
  repeated:
    repeat: [PCP2 SVO SV (4)]
  repeatedly: [ADV (8)]
  repeating:
    repeat: [PCP1 SVO SV (2)]
  repent: [V INF SVO SV (1)]
  repercussions:
    repercussion: [N NOM PL (2)]
  repition: [N NOM SG (1)]
  replace: [V INF SVO (11), V IMP VFIN SVO (1)]
  replaced:
    replace: [PCP2 SVO (3), V PAST VFIN SVO (2)]
  replacement: [N NOM SG (7)]
  replacing:
    replace: [PCP1 SVO (2)]
  replica: [N NOM SG (1)]
  replied:
    reply: [V PAST VFIN SVO SV (3)]
  replies:
    reply: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  reply: [N NOM SG (8), V IMP VFIN SVO SV (2), V INF SVO SV (1)]
  repoire:
    rapport: [N NOM SG (1)]
  report: [N NOM SG (46), V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (1)]
  reported:
    report: [V PAST VFIN SVO SV (10), PCP2 SVO SV (8)]
  reportedly: [ADV (10)]
  reporter: [N NOM SG (7)]
  reporters:
    reporter: [N NOM PL (3)]
  reporting:
    report: [PCP1 SVO SV (6)]
    reporting: [N NOM SG (1)]
  reports:
    report: [N NOM PL (25), V PRES SG3 VFIN SVO SV (4)]
  represent: [V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (2)]
  representation: [N NOM SG (2)]
  representative: [N NOM SG (6), A ABS (2)]
  representatives:
    representative: [N NOM PL (2)]
  represented:
    represent: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  representing:
    represent: [PCP1 SVO SV (3)]
  represents:
    represent: [V PRES SG3 VFIN SVO SV (4)]
  repressed:
    repress: [PCP2 SVO (2)]
    repressed: [A ABS (1)]
  reprioritised:
    reprioritise: [PCP2 SVO SV (1)]
  reprisal: [N NOM SG (1)]
  reprisals:
    reprisal: [N NOM PL (1)]
  reproduce: [V INF SVO SV (1)]
  reproduced:
    reproduce: [PCP2 SVO SV (1)]
  reproductive: [A ABS (1)]
  reps:
    rep: [N NOM PL (1)]
  reptile: [N NOM SG (4)]
  reptiles:
    reptile: [N NOM PL (2)]
  republic: [N NOM SG PROPER (2), N NOM SG (1)]
  republican:
    Republican: [N NOM SG PROPER (1)]
  republics:
    republic: [N NOM PL (1)]
  repulsive: [A ABS (2)]
  reputable: [A ABS (2)]
  reputation: [N NOM SG (6)]
  request: [N NOM SG (30), V INF SVO (5), V PRES -SG3 VFIN SVO (2), V IMP VFIN SVO (1)]
  requested:
    request: [PCP2 SVO (11), V PAST VFIN SVO (8)]
  requesting:
    request: [PCP1 SVO (1)]
  requests:
    request: [N NOM PL (11)]
  require: [V PRES -SG3 VFIN SVO (8), V INF SVO (6)]
  required:
    require: [PCP2 SVO (13), V PAST VFIN SVO (1)]
  requirement: [N NOM SG (7)]
  requirements:
    requirement: [N NOM PL (15)]
  requires:
    require: [V PRES SG3 VFIN SVO (1)]
  requiring:
    require: [PCP1 SVO (6)]
  reschedule: [V INF SVO (1)]
  rescheduled:
    reschedule: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  rescheduling:
    reschedule: [PCP1 SVO (1)]
  rescoped:
    rescop: [PCP2 SVO SV (1)]
  rescue: [N NOM SG (6), V INF SVO (1)]
  rescuers:
    rescuer: [N NOM PL (1)]
  research: [N NOM SG (16), V IMP VFIN SVO (1), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  researchers:
    researcher: [N NOM PL (3)]
  researching:
    research: [PCP1 SVO (3)]
  resell: [V INF SVO (1)]
  resemblance: [N NOM SG (1)]
  reservation: [N NOM SG (5)]
  reservations:
    reservation: [N NOM PL (2)]
  reserve: [N NOM SG (2), V INF SVOO SVO (1)]
  reserved:
    reserve: [PCP2 SVOO SVO (3)]
  reserves:
    reserve: [N NOM PL (11), V PRES SG3 VFIN SVOO SVO (3)]
  reservoir: [N NOM SG (1)]
  reside: [V PRES -SG3 VFIN SVO SV (1)]
  residence: [N NOM SG (2)]
  residences:
    residence: [N NOM PL (1)]
  residency: [N NOM SG (1)]
  resident: [N NOM SG (2)]
  residents:
    resident: [N NOM PL (2)]
  residing:
    reside: [PCP1 SVO SV (1)]
  residual: [A ABS (1)]
  resigned:
    resign: [PCP2 SVO SV (1)]
  resistance: [N NOM SG (1)]
  resisted:
    resist: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  resolution: [N NOM SG (2)]
  resolutions:
    resolution: [N NOM PL (3)]
  resolve: [V INF SVO (1)]
  resolved:
    resolve: [PCP2 SVO (5)]
  resond:
    respond: [V PRES -SG3 VFIN SVO SV (1)]
  resort: [N NOM SG (2), V IMP VFIN SVO (1), V INF SVO (1)]
  resorted:
    resort: [PCP2 SVO (1)]
  resorts:
    resort: [N NOM PL (1)]
  resounding: [A ABS (1)]
  resource: [N NOM SG (2)]
  resources:
    resource: [N NOM PL (7)]
  respect: [N NOM SG (7), V PRES -SG3 VFIN SVO (1)]
  respectable: [A ABS (1)]
  respected: [A ABS (1)]
  respectful: [A ABS (2)]
  respectfully: [ADV (4)]
  respecting:
    respect: [PCP1 SVO (2)]
  respective: [A ABS (2)]
  respectively: [ADV (2)]
  respects:
    respect: [N NOM PL (1)]
    respects: [N NOM PL (1)]
  respond: [V IMP VFIN SVO SV (11), V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (2)]
  responded:
    respond: [PCP2 SVO SV (2), V PAST VFIN SVO SV (2)]
  respondents:
    respondent: [N NOM PL (1)]
  responding:
    respond: [PCP1 SVO SV (2)]
  responds:
    respond: [V PRES SG3 VFIN SVO SV (1)]
  response: [N NOM SG (34)]
  responses:
    response: [N NOM PL (10)]
  responsibilities:
    responsibility: [N NOM PL (7)]
  responsibility: [N NOM SG (9)]
  responsible: [A ABS (15)]
  responsive: [A ABS (1)]
  responsiveness: [N NOM SG (1)]
  rest: [N NOM SG (22), A ABS (1), V IMP VFIN SVC/A SVO SV (1), V INF SVC/A SVO SV (1)]
  restaurant: [N NOM SG (42)]
  restaurants:
    restaurant: [N NOM PL (12)]
  rested:
    rest: [V PAST VFIN SVC/A SVO SV (1)]
  restful: [A ABS (1)]
  restfully: [ADV (1)]
  resting:
    rest: [PCP1 SVC/A SVO SV (2)]
  restore: [V INF SVO SV (1)]
  restored:
    restore: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  restrain: [V INF SVO (1)]
  restrained:
    restrain: [PCP2 SVO (1)]
  restrict: [V INF SVO (1)]
  restricted:
    restrict: [PCP2 SVO (1)]
  restrictions:
    restriction: [N NOM PL (5)]
  rests:
    rest: [V PRES SG3 VFIN SVC/A SVO SV (1)]
  resturant:
    restaurant: [N NOM SG (2)]
  resubstantiation: [N NOM SG (1)]
  result: [N NOM SG (22), V INF SVO SV (1)]
  resulted:
    result: [PCP2 SVO SV (4), V PAST VFIN SVO SV (1)]
  resulting:
    result: [PCP1 SVO SV (5)]
  results:
    result: [N NOM PL (16)]
  resume: [N NOM SG (8)]
  resumes:
    resume: [N NOM PL (1)]
  resupply: [N NOM SG (1)]
  resurrect: [V INF SVO SV (1)]
  retail: [N NOM SG (3)]
  retailers:
    retailer: [N NOM PL (1)]
  retain: [V INF SVO (1)]
  retake: [V INF SVO (2)]
  retaking:
    retake: [PCP1 SVO (1)]
  retaliate: [V INF SVO SV (2)]
  retaliation: [N NOM SG (2)]
  retardation: [N NOM SG (1)]
  retarded: [A ABS (2)]
  retention: [N NOM SG (1)]
  retired:
    retire: [PCP2 SVO SV (3), V PAST VFIN SVO SV (2)]
    retired: [A ABS (1)]
  retirement: [N NOM SG (2)]
  retiring:
    retire: [PCP1 SVO SV (1)]
  retracted:
    retract: [PCP2 SVO SV (1)]
  retreat: [N NOM SG (1), V INF SVO SV (1)]
  retreats:
    retreat: [N NOM PL (1)]
  retrial: [N NOM SG (1)]
  retrieve: [V INF SVO SV (2)]
  retrieved:
    retrieve: [PCP2 SVO SV (1)]
  retrofitting:
    retrofit: [PCP1 SVO SV (1)]
  retrospect: [N NOM SG (1)]
  return: [N NOM SG (22), V INF SVOO SVO SV (21), V PRES -SG3 VFIN SVOO SVO SV (4), V IMP VFIN SVOO SVO SV (2)]
  returned:
    return: [V PAST VFIN SVOO SVO SV (9), PCP2 SVOO SVO SV (7)]
  returnees:
    returnee: [N NOM PL (1)]
  returning:
    return: [PCP1 SVOO SVO SV (9)]
  returns:
    return: [N NOM PL (2), V PRES SG3 VFIN SVOO SVO SV (2)]
  revalue: [V INF SVO SV (2)]
  revealed:
    reveal: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  revealing: [A ABS (1)]
  revenge: [N NOM SG (1)]
  revenue: [N NOM SG (3)]
  revenues:
    revenue: [N NOM PL (4)]
  reversal: [N NOM SG (3)]
  reversed:
    reverse: [PCP2 SVO SV (1)]
  review: [N NOM SG (33), V INF SVO (16), V IMP VFIN SVO (8), V PRES -SG3 VFIN SVO (2)]
  reviewed:
    review: [PCP2 SVO (3)]
  reviewer: [N NOM SG (3)]
  reviewers:
    reviewer: [N NOM PL (4)]
  reviewing:
    review: [PCP1 SVO (6)]
  reviews:
    review: [N NOM PL (28)]
  revise: [V INF SVO SV (2)]
  revised:
    revise: [PCP2 SVO SV (10)]
  revising:
    revise: [PCP1 SVO SV (1)]
  revision: [N NOM SG (6)]
  revisions:
    revision: [N NOM PL (5)]
  revive: [V INF SVO SV (1)]
  revived:
    revive: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  revocation: [N NOM SG (1)]
  revoke: [V INF SVO SV (1)]
  revolt: [N NOM SG (1)]
  revolted:
    revolt: [PCP2 SVO SV (1)]
  revolution: [N NOM SG (2)]
  revolutionary: [A ABS (3)]
  revolutions:
    revolution: [N NOM PL (1)]
  revolves:
    revolve: [V PRES SG3 VFIN SVO SV (1)]
  reward: [N NOM SG (3), V INF SVO (2)]
  rewards:
    reward: [N NOM PL (4)]
  rewind: [V INF SVO SV (1)]
  reworded:
    reword: [PCP2 SVO (1)]
  rhythm: [N NOM SG (1)]
  rhythmically: [ADV (2)]
  ribbon: [N NOM SG (1)]
  ribbons:
    ribbon: [N NOM PL (1)]
  rice: [N NOM SG (4)]
  rich: [A ABS (7)]
  richard: [N NOM SG PROPER (1)]
  richest:
    rich: [A SUP (2)]
  rid: [A ABS (4)]
  ridden:
    ride: [PCP2 SVO SV (1)]
  riddled: [A ABS (1)]
  ride: [N NOM SG (8), V PRES -SG3 VFIN SVO SV (3), V INF SVO SV (2), V IMP VFIN SVO SV (1)]
  rideable: [A ABS (1)]
  rider: [N NOM SG (2)]
  riders:
    rider: [N NOM PL (1)]
  rides:
    ride: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  ridiculed:
    ridicule: [PCP2 SVO (1)]
  ridiculing:
    ridicule: [PCP1 SVO (1)]
  ridiculized:
    ridicule: [V PAST VFIN SVO SV (1)]
  ridiculous: [A ABS (4)]
  riding:
    riding: [N NOM SG (7)]
    ride: [PCP1 SVO SV (3)]
  rifles:
    rifle: [N NOM PL (2)]
  rift: [N NOM SG (1)]
  rigged:
    rig: [V PAST VFIN SVO (2)]
  righ...@sonic.net: [N NOM SG PROPER (1)]
  right: [ADV (57), A ABS (45), N NOM SG (21), INTERJ (4)]
  righteousness: [N NOM SG (1)]
  righter: [N NOM SG PROPER (1)]
  rights:
    right: [N NOM PL (21)]
  rigorous: [A ABS (1)]
  riiight:
    right: [INTERJ (1)]
  ring: [N NOM SG (4), V INF SVC/A SVO SV (1)]
  ringleader: [N NOM SG (1)]
  rinsed:
    rinse: [PCP2 SVO SV (3)]
  rip: [N NOM SG (1)]
  ripped:
    rip: [PCP2 SVO SV (3), V PAST VFIN SVO SV (3)]
  ripping:
    rip: [PCP1 SVO SV (1)]
  rise: [N NOM SG (3), V INF SV (2), V IMP VFIN SV (1)]
  rises:
    rise: [N NOM PL (1)]
  rising:
    rise: [PCP1 SV (1)]
  risk: [N NOM SG (22), V INF SVO (3), V PRES -SG3 VFIN SVO (1)]
  risked:
    risk: [V PAST VFIN SVO (1)]
  risking:
    risk: [PCP1 SVO (1)]
  risks:
    risk: [N NOM PL (4), V PRES SG3 VFIN SVO (1)]
  riso: [N NOM SG (1)]
  risotto: [N NOM SG (1)]
  rivalry: [N NOM SG (2)]
  river: [N NOM SG (4)]
  roaches:
    roach: [N NOM PL (2)]
  road: [N NOM SG (17)]
  roadside: [N NOM SG (3)]
  roaming:
    roam: [PCP1 SVO SV (1)]
  roast: [A ABS (1)]
  roasted:
    roast: [PCP2 SVO SV (1)]
  robbed:
    rob: [PCP2 SVO (1)]
  robber: [N NOM SG (1)]
  robe: [N NOM SG (1)]
  robots:
    robot: [N NOM PL (1)]
  robust: [A ABS (2)]
  rock: [N NOM SG (5)]
  rocked:
    rock: [V PAST VFIN SVO SV (1)]
  rocket: [N NOM SG (3)]
  rocks:
    rock: [N NOM PL (3)]
  rode:
    ride: [V PAST VFIN SVO SV (1)]
    road: [N NOM SG (1)]
  rodents:
    rodent: [N NOM PL (3)]
  rogue: [N NOM SG (1)]
  role: [N NOM SG (11)]
  roles:
    role: [N NOM PL (2)]
  roll: [N NOM SG (5), V INF SVC/A SVO SV (3)]
  rollbacks:
    rollback: [N NOM PL (2)]
  rolled:
    roll: [PCP2 SVC/A SVO SV (1)]
  rolling:
    roll: [PCP1 SVC/A SVO SV (2)]
  rolls:
    roll: [N NOM PL (4), V PRES SG3 VFIN SVC/A SVO SV (1)]
  rom:
    ROM: [N NOM SG (2)]
  romaine: [N NOM SG (1)]
  romance: [N NOM SG (2)]
  romantic: [A ABS (3)]
  romatic:
    romantic: [A ABS (1)]
  roms:
    ROM: [N NOM PL (2)]
  ron.com: [N NOM SG PROPER (1)]
  roof: [N NOM SG (5)]
  roofing: [N NOM SG (1)]
  roofs:
    roof: [N NOM PL (1)]
  room: [N NOM SG (78)]
  roomful: [N NOM SG (1)]
  rooms:
    room: [N NOM PL (16)]
  roosters:
    rooster: [N NOM PL (2)]
  root: [N NOM SG (3), V INF SVO SV (1)]
  rooting:
    root: [PCP1 SVO SV (1)]
  roots:
    root: [N NOM PL (1)]
  rosario.gonzales@compaq.com: [N NOM SG PROPER (1)]
  rose:
    rise: [V PAST VFIN SV (2)]
    rose: [N NOM SG (1)]
  rosette: [N NOM SG (1)]
  rosy: [A ABS (1)]
  rot: [N NOM SG (1), V PRES -SG3 VFIN SVO SV (1)]
  rotation: [N NOM SG (2)]
  rotorua: [N NOM SG PROPER (1)]
  rotten: [A ABS (1)]
  rough: [A ABS (5), ADV (1)]
  roughhouse: [N NOM SG (1)]
  roughly: [ADV (4)]
  round: [N NOM SG (4), ADV (3), A ABS (2), PREP (2)]
  rounds:
    round: [N NOM PL (4)]
  roundtable: [N NOM SG (1)]
  route: [N NOM SG (7)]
  routes:
    route: [N NOM PL (2)]
  routine: [A ABS (3), N NOM SG (2)]
  routinely: [ADV (2)]
  row: [N NOM SG (1)]
  rows:
    row: [N NOM PL (1)]
  royal:
    Royal: [N NOM SG PROPER (1)]
  royally: [ADV (1)]
  rrly:
    rarely: [ADV (1)]
  rsjacobs@Encoreacq.com: [N NOM SG PROPER (1)]
  rssc.com: [N NOM SG PROPER (1)]
  rub: [V INF SVO SV (2)]
  rubber: [N NOM SG (1)]
  rubbing:
    rub: [PCP1 SVO SV (1)]
  rubbish: [N NOM SG (1)]
  rubble: [N NOM SG (1)]
  rude: [A ABS (23)]
  rudely: [ADV (2)]
  rudeness: [N NOM SG (4)]
  rudest:
    rude: [A SUP (1)]
  rug: [N NOM SG (1)]
  ruin: [V INF SVO SV (2)]
  ruined:
    ruin: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  ruining:
    ruin: [PCP1 SVO SV (1)]
  ruins:
    ruin: [V PRES SG3 VFIN SVO SV (1)]
  rule: [N NOM SG (8), V PRES -SG3 VFIN SVOC/A SVO SV (3), V INF SVOC/A SVO SV (2)]
  ruler: [N NOM SG (1)]
  rulers:
    ruler: [N NOM PL (3)]
  rules:
    rule: [N NOM PL (17)]
  ruling:
    rule: [PCP1 SVOC/A SVO SV (2)]
    ruling: [N NOM SG (2)]
  ruminate: [V INF SV (1)]
  rumor: [N NOM SG (3)]
  rumored:
    rumor: [PCP2 SVO SV (1)]
  rumors:
    rumor: [N NOM PL (2)]
  rumours:
    rumour: [N NOM PL (1)]
  run: [V INF SVC/A SVO SV (19), PCP2 SVC/A SVO SV (11), N NOM SG (10), V PRES -SG3 VFIN SVC/A SVO SV (5), V IMP VFIN SVC/A SVO SV (2)]
  runaround: [N NOM SG (1)]
  runflat: [N NOM SG (1)]
  runflats:
    runflat: [N NOM PL (1)]
  runner: [N NOM SG (1)]
  runners:
    runner: [N NOM PL (1)]
  running:
    run: [PCP1 SVC/A SVO SV (24)]
    running: [N NOM SG (2)]
  runs:
    run: [V PRES SG3 VFIN SVC/A SVO SV (4)]
  rural: [A ABS (4)]
  rush: [V INF SVO SV (3), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  rushed:
    rush: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  rusted:
    rust: [PCP2 SVO SV (1)]
  ruthless: [A ABS (1)]
  ruts:
    rut: [N NOM PL (1)]
  rvs:
    rv: [N NOM PL (1)]
  s:
    - '''s': [GENMARK (71)]
    - be: [V PRES SG3 VFIN AUX (69)]
    - we: [PRON PERS ACC PL1 (5)]
    - be: [V PRES SG3 VFIN SV (3)]
  s...@sonic.net: [N NOM SG PROPER (1)]
  saaaaaam:
    Sam: [N NOM SG PROPER (1)]
  saber: [N NOM SG (1)]
  sabotaging:
    sabotage: [PCP1 SVO (1)]
  saboteurs:
    saboteur: [N NOM PL (1)]
  sacking: [N NOM SG (1)]
  sacred: [A ABS (1)]
  sacrifice: [N NOM SG (1)]
  sacrificed:
    sacrifice: [V PAST VFIN SVO (1)]
  sacristy: [N NOM SG (1)]
  sad: [A ABS (3)]
  saddened:
    sadden: [PCP2 SVO SV (1)]
  saddle: [N NOM SG (3), V INF SVO (1)]
  sadistic: [A ABS (1)]
  saem_aero: [N NOM SG PROPER (1)]
  safe: [A ABS (21)]
  safeguard: [N NOM SG (1)]
  safer:
    safe: [A CMP (7)]
  safest:
    safe: [A SUP (1)]
  safety: [N NOM SG (8)]
  saga: [N NOM SG (1)]
  said:
    say: [V PAST VFIN SVO SV (207), PCP2 SVO SV (26)]
  sail: [V INF SVO SV (4)]
  sailed:
    sail: [V PAST VFIN SVO SV (1)]
  sailing:
    sail: [PCP1 SVO SV (1)]
    sailing: [N NOM SG (1)]
  sailors:
    sailor: [N NOM PL (1)]
  saithe: [N NOM SG (1)]
  sake: [N NOM SG (10)]
  salad: [N NOM SG (6)]
  salads:
    salad: [N NOM PL (3)]
  salary: [N NOM SG (3)]
  salatim: [N NOM PL (1)]
  sale: [N NOM SG (5), V INF SVO SV (2)]
  sales:
    sale: [N NOM PL (17)]
    sales: [N NOM SG (2)]
  salesman: [N NOM SG (3)]
  salespeople: [N NOM SG (1)]
  salesperson: [N NOM SG (2)]
  salmon: [N NOM SG (1)]
  salon: [N NOM SG (13), N NOM SG PROPER (1)]
  salons:
    salon: [N NOM PL (1)]
  salsa: [N NOM SG (6)]
  salt: [N NOM SG (2)]
  saltimboca:
    saltimbocca: [N NOM SG (1)]
  salty: [A ABS (1)]
  salute: [V INF SVO SV (1)]
  salvage: [N NOM SG (1)]
  same: [A ABS (136)]
  sample: [N NOM SG (4)]
  sampler: [N NOM SG (2)]
  sampling: [N NOM SG (3)]
  sanctioned:
    sanction: [PCP2 SVO SV (1)]
  sanctions:
    sanction: [N NOM PL (2)]
  sanctuary: [N NOM SG (2)]
  sand: [N NOM SG (2)]
  sandbags:
    sandbag: [N NOM PL (1)]
  sanded:
    sand: [PCP2 SVO (1)]
  sandwich: [N NOM SG (5), V PRES -SG3 VFIN SVO (1)]
  sandwiches:
    sandwich: [N NOM PL (4)]
  saplings:
    sapling: [N NOM PL (2)]
  sapped:
    sap: [PCP2 SVO (1)]
  sarcastically: [ADV (1)]
  sashimi: [N NOM SG (2)]
  sat:
    sit: [V PAST VFIN SVO SV (6)]
  satanic: [A ABS (2)]
  satanism:
    Satanism: [N NOM SG PROPER (7)]
  satay: [N NOM SG (1)]
  sate: [V INF SVO SV (1)]
  satellite: [N NOM SG (2)]
  satisfaction: [N NOM SG (3)]
  satisfactory: [A ABS (5)]
  satisfied: [A ABS (7)]
  satisfy: [V INF SVO (5)]
  sauce: [N NOM SG (4)]
  sauces:
    sauce: [N NOM PL (1)]
  save: [V INF SVOO SVO SV (15), V IMP VFIN SVOO SVO SV (5), V PRES -SG3 VFIN SVOO SVO SV (2)]
  saved:
    save: [PCP2 SVOO SVO SV (3), V PAST VFIN SVOO SVO SV (2)]
  saving:
    save: [PCP1 SVOO SVO SV (7)]
  savings: [N NOM PL (2)]
  saviour: [N NOM SG (2)]
  saw:
    see: [V PAST VFIN SVO SV (25)]
    saw: [N NOM SG (1)]
  saws:
    saw: [N NOM PL (1)]
  saxon:
    Saxon: [A ABS (1)]
  saxons:
    Saxon: [N NOM PL PROPER (1)]
  say: [V INF SVO SV (74), V PRES -SG3 VFIN SVO SV (48), V IMP VFIN SVO SV (6)]
  saying:
    say: [PCP1 SVO SV (30)]
    saying: [N NOM SG (1)]
  says:
    say: [V PRES SG3 VFIN SVO SV (60)]
  scale: [N NOM SG (2)]
  scallop: [N NOM SG (1)]
  scallops:
    scallop: [N NOM PL (1)]
  scam: [N NOM SG (3)]
  scammer: [N NOM SG (2)]
  scammers:
    scammer: [N NOM PL (2)]
  scandal: [N NOM SG (1)]
  scandals:
    scandal: [N NOM PL (1)]
  scanning:
    scan: [PCP1 SVO SV (1)]
    scanning: [N NOM SG (1)]
  scare: [V INF SVO (3), N NOM SG (1)]
  scared:
    scared: [A ABS (6)]
    scare: [V PAST VFIN SVO (1)]
  scaring:
    scare: [PCP1 SVO (2)]
  scary: [A ABS (5)]
  scattered:
    scatter: [PCP2 SVO SV (1)]
  scenario: [N NOM SG (6)]
  scenarios:
    scenario: [N NOM PL (1)]
  scene: [N NOM SG (3)]
  scenery: [N NOM SG (1)]
  scenes:
    scene: [N NOM PL (2)]
  scent: [N NOM SG (3)]
  scented:
    scent: [PCP2 SVO (1)]
  schedule: [N NOM SG (10), V INF SVO (2), V IMP VFIN SVO (1)]
  scheduled:
    schedule: [PCP2 SVO (15), N NOM SG (1)]
  scheduler: [N NOM SG (1)]
  schedulers:
    scheduler: [N NOM PL (1)]
  scheduling:
    schedule: [PCP1 SVO (1)]
    scheduling: [N NOM SG (1)]
  scheme: [N NOM SG (1)]
  schemes:
    scheme: [N NOM PL (1)]
  schizophrenic: [A ABS (3)]
  scholar: [N NOM SG (1)]
  scholars:
    scholar: [N NOM PL (1)]
  scholarship: [N NOM SG (4)]
  school: [N NOM SG (40)]
  schooling: [N NOM SG (2)]
  schools:
    school: [N NOM PL (5)]
  schtick: [N NOM SG (1)]
  sci: [N NOM SG (1)]
  science: [N NOM SG (4), N NOM SG PROPER (1)]
  sciencem...@upi.com: [N NOM SG PROPER (2)]
  scientific: [A ABS (3)]
  scientist: [N NOM SG (2)]
  scientists:
    scientist: [N NOM PL (3)]
  scissors: [N NOM PL (1)]
  scoff: [V INF SVO SV (1)]
  scold: [V IMP VFIN SVO SV (1)]
  scoop: [N NOM SG (2)]
  scooping:
    scoop: [PCP1 SVO (1)]
    scooping: [N NOM SG (1)]
  scope: [N NOM SG (1)]
  score: [N NOM SG (6), V PRES -SG3 VFIN SVC/A SVO SV (2), V INF SVC/A SVO SV (1)]
  scored:
    score: [V PAST VFIN SVC/A SVO SV (1)]
  scoring: [N NOM SG (1)]
  scorn: [N NOM SG (1)]
  scoured:
    scour: [V PAST VFIN SVO (1)]
  scramble: [N NOM SG (1)]
  scrap: [N NOM SG (2)]
  scrape: [V INF SVO SV (1)]
  scraped:
    scrape: [PCP2 SVO SV (1)]
  scraps:
    scrap: [N NOM PL (1)]
  scratch: [V INF SVO SV (1)]
  scratched:
    scratch: [PCP2 SVO SV (1)]
  scratches:
    scratch: [N NOM PL (1)]
  scratching:
    scratch: [PCP1 SVO SV (1)]
    scratching: [N NOM SG (1)]
  scratchy: [A ABS (1)]
  scream: [V INF SV (1)]
  screamed:
    scream: [V PAST VFIN SV (1)]
  screaming:
    scream: [PCP1 SV (2)]
  screams:
    scream: [N NOM PL (1)]
  screem: [V INF SVO SV (1)]
  screen: [N NOM SG (14)]
  screened:
    screen: [PCP2 SVO (2)]
  screening:
    screen: [PCP1 SVO (1)]
  screw: [N NOM SG (2), V PRES -SG3 VFIN SVO SV (1)]
  screwed:
    screw: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  screws:
    screw: [N NOM PL (4)]
  scriptural: [A ABS (1)]
  scroll: [V IMP VFIN SV (1), V PRES -SG3 VFIN SV (1)]
  scrub: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  scruff: [N NOM SG (1)]
  scrummy: [A ABS PROPER (1)]
  scrumptious: [A ABS (1)]
  scrutiny: [N NOM SG (2)]
  sculpted:
    sculpt: [PCP2 SVO SV (1)]
  sculpting: [N NOM SG (1)]
  sculpture: [N NOM SG (2)]
  sea: [N NOM SG (17)]
  seafood: [N NOM SG (1)]
  seal: [N NOM SG (2), V IMP VFIN SVO SV (1)]
  sealed:
    seal: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  seals:
    seal: [N NOM PL (1)]
  seamstresses:
    seamstress: [N NOM PL (1)]
  search: [N NOM SG (13), V INF SVO (4), V IMP VFIN SVO (1), V PRES -SG3 VFIN SVO (1)]
  searches:
    search: [N NOM PL (1)]
  searching:
    search: [PCP1 SVO (4)]
    searching: [N NOM SG (1)]
  seared:
    sear: [PCP2 SVO SV (1)]
  seas: [N NOM SG (1)]
  season: [N NOM SG (12)]
  seasonal: [A ABS (1)]
  seasoned:
    season: [PCP2 SVO (1)]
    seasoned: [A ABS (1)]
  seasons:
    season: [N NOM PL (2)]
  seat: [N NOM SG (4), V INF SVO (1)]
  seated:
    seat: [PCP2 SVO (2)]
  seating: [N NOM SG (2)]
  seats:
    seat: [N NOM PL (6)]
  secession: [N NOM SG (1)]
  secessionist: [A ABS (1), N NOM SG (1)]
  secessionists:
    secessionist: [N NOM PL (1)]
  secluded: [A ABS (1)]
  seclusion: [N NOM SG (1)]
  second: [A ABS (41), ADV (7), N NOM SG (1)]
  secondary: [A ABS (2)]
  secondly: [ADV (3)]
  seconds:
    second: [N NOM PL (4)]
  secret: [A ABS (3), N NOM SG (1)]
  secretaries:
    secretary: [N NOM PL (2)]
  secretary: [N NOM SG (2)]
  secretions:
    secretion: [N NOM PL (1)]
  secretive: [A ABS (3)]
  secretly: [ADV (2)]
  sect: [N NOM SG (4)]
  sectarian: [A ABS (2)]
  section: [N NOM SG (4)]
  sections:
    section: [N NOM PL (4)]
  sector: [N NOM SG (5)]
  secular: [A ABS (2)]
  secure: [V INF SVO (6), A ABS (4)]
  secured:
    secure: [V PAST VFIN SVO (1)]
  securely: [ADV (1)]
  security: [N NOM SG (42)]
  see: [V INF SVO SV (136), V IMP VFIN SVO SV (35), V PRES -SG3 VFIN SVO SV (31)]
  seed: [N NOM SG (3)]
  seeing:
    see: [PCP1 SVO SV (24)]
  seek: [V INF SVO SV (8), V PRES -SG3 VFIN SVO SV (2)]
  seeker: [N NOM SG (1)]
  seekers:
    seeker: [N NOM PL (1)]
  seeking:
    seek: [PCP1 SVO SV (10)]
  seeks:
    seek: [V PRES SG3 VFIN SVO SV (1)]
  seem: [V PRES -SG3 VFIN SVC/A SV (13), V INF SVC/A SV (11)]
  seemed:
    seem: [V PAST VFIN SVC/A SV (13), PCP2 SVC/A SV (1)]
  seemingly: [ADV (1)]
  seems:
    seem: [V PRES SG3 VFIN SVC/A SV (34)]
  seen:
    see: [PCP2 SVO SV (35)]
  sees:
    see: [V PRES SG3 VFIN SVO SV (4)]
  seething:
    seethe: [PCP1 SV (1)]
  segment: [N NOM SG (1)]
  segments:
    segment: [N NOM PL (1)]
  seize: [V INF SVO (1)]
  seized:
    seize: [PCP2 SVO (3), V PAST VFIN SVO (2)]
  seizure: [N NOM SG (1)]
  seizures:
    seizure: [N NOM PL (2)]
  seldom: [ADV (3)]
  select: [V IMP VFIN SVO (7), V INF SVO (2), A ABS (1)]
  selected:
    select: [V PAST VFIN SVO (1)]
  selecting:
    select: [PCP1 SVO (1)]
  selection: [N NOM SG (9)]
  selections:
    selection: [N NOM PL (2)]
  selective: [A ABS (1)]
  self: [N NOM SG (13)]
  sell: [V INF SVOO SVO SV (11), V IMP VFIN SVOO SVO SV (2), V PRES -SG3 VFIN SVOO SVO SV (2)]
  selling:
    sell: [PCP1 SVOO SVO SV (6)]
  semester: [N NOM SG (1)]
  semi: [ADV AFFIX (1)]
  semi-automatic: [A ABS (2)]
  semi-sketchiness: [N NOM SG (1)]
  semiautomatic: [A ABS (1)]
  semicolon: [N NOM SG (1)]
  semifreddo: [N NOM SG (1)]
  seminal: [A ABS (1)]
  senate: [N NOM SG (1)]
  senator: [N NOM SG PROPER (1)]
  senatorial: [A ABS (1)]
  send: [V INF SVOO SVO SV (38), V IMP VFIN SVOO SVO SV (17), V PRES -SG3 VFIN SVOO SVO SV (3)]
  sender: [N NOM SG (5)]
  sending:
    send: [PCP1 SVOO SVO SV (16)]
  sends:
    send: [V PRES SG3 VFIN SVOO SVO SV (3)]
  senior: [A ABS (12)]
  sensational: [A ABS (1)]
  sensations:
    sensation: [N NOM PL (1)]
  sense: [N NOM SG (19), V INF SVO (1)]
  sensed:
    sense: [V PAST VFIN SVO (1)]
  senseless: [A ABS (2)]
  sensing:
    sense: [PCP1 SVO (1)]
  sensitive: [A ABS (2)]
  sensitivity: [N NOM SG (2)]
  sensor: [N NOM SG (3)]
  sensors:
    sensor: [N NOM PL (1)]
  sensory: [A ABS (1)]
  sent:
    send: [PCP2 SVOO SVO SV (38), V PAST VFIN SVOO SVO SV (28)]
  sentence: [N NOM SG (4)]
  sentences:
    sentence: [N NOM PL (1)]
  sentencing: [N NOM SG (1)]
  sentiment: [N NOM SG (2)]
  sentiments:
    sentiment: [N NOM PL (1)]
  separate: [A ABS (14), V INF SVO SV (3), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  separated:
    separate: [PCP2 SVO SV (3), V PAST VFIN SVO SV (2)]
  separately: [ADV (3)]
  separating:
    separate: [PCP1 SVO SV (1)]
  separation: [N NOM SG (2)]
  separatists:
    separatist: [N NOM PL (1)]
  seperate: [A ABS (3)]
  seperates:
    separate: [V PRES SG3 VFIN SVO SV (1)]
  sercvice:
    service: [N NOM SG (1)]
  serenely: [ADV (1)]
  sergeant: [N NOM SG (1)]
  series:
    series: [N NOM SG (9)]
    Series: [N NOM SG PROPER (1)]
  serious: [A ABS (18)]
  seriously: [ADV (14)]
  seriousness: [N NOM SG (1)]
  serivce:
    service: [N NOM SG (1)]
  serpent: [N NOM SG (1)]
  servant: [N NOM SG (2)]
  serve: [V INF SVO SV (9), V PRES -SG3 VFIN SVO SV (4)]
  served:
    serve: [PCP2 SVO SV (10), V PAST VFIN SVO SV (7)]
  server: [N NOM SG (9)]
  servers:
    server: [N NOM PL (1)]
  serves:
    serve: [V PRES SG3 VFIN SVO SV (3)]
  service: [N NOM SG (163)]
  services:
    service: [N NOM PL (34)]
  serving:
    serve: [PCP1 SVO SV (9)]
    serving: [N NOM SG (3)]
  sesame: [N NOM SG (1)]
  session: [N NOM SG (7)]
  sessions:
    session: [N NOM PL (2)]
  set: [PCP2 SVOC/A SVO SV (19), A ABS (11), V INF SVOC/A SVO SV (11), N NOM SG (8), V IMP VFIN SVOC/A SVO SV (3), V PAST VFIN SVOC/A SVO SV (1), V PRES -SG3 VFIN SVOC/A SVO SV (1)]
  setback: [N NOM SG (2)]
  setoff: [N NOM SG (2)]
  sets:
    set: [V PRES SG3 VFIN SVOC/A SVO SV (3), N NOM PL (2)]
  setting:
    set: [PCP1 SVOC/A SVO SV (5)]
    setting: [N NOM SG (1)]
  settings:
    setting: [N NOM PL (1)]
  settle: [V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (1)]
  settled:
    settle: [PCP2 SVO SV (6), V PAST VFIN SVO SV (2)]
    settled: [A ABS (1)]
  settlement: [N NOM SG (14)]
  settlements:
    settlement: [N NOM PL (1)]
  setup: [N NOM SG (1)]
  setups:
    setup: [N NOM PL (1)]
  seven: [NUM CARD (8)]
  seventeen: [NUM CARD (1)]
  several: [A ABS QUANT (49)]
  severe: [A ABS (10)]
  severely: [ADV (1)]
  severly: [A ABS (1)]
  sewage: [N NOM SG (1)]
  sex: [N NOM SG (3)]
  sexing:
    sex: [PCP1 SVO (1)]
  sexual: [A ABS (7)]
  sexually: [ADV (1)]
  sez:
    say: [V INF SVO SV (1)]
  sh*t:
    shit: [N NOM SG (1)]
  shackled:
    shackle: [PCP2 SVO (1)]
  shade: [N NOM SG (2)]
  shadow: [N NOM SG (2), V INF SVO (1)]
  shady: [A ABS (1)]
  shaft: [N NOM SG (1)]
  shake: [V INF SVO SV (1)]
  shaken:
    shake: [PCP2 SVO SV (1)]
  shaky: [A ABS (1)]
  shall: [V AUXMOD VFIN AUX (29)]
  shallac:
    shellac: [N NOM SG (1)]
  shallow: [A ABS (1)]
  sham: [N NOM SG (1)]
  shame: [N NOM SG (4)]
  shameful: [A ABS (1)]
  shampoo: [N NOM SG (1)]
  shanks:
    shank: [N NOM PL (1)]
  shape: [N NOM SG (6), V INF SVO (1)]
  shaped:
    shape: [PCP2 SVO (1)]
    shaped: [A ABS (1)]
  shapes:
    shape: [V PRES SG3 VFIN SVO (1)]
  share: [V INF SVO SV (4), N NOM SG (1), V IMP VFIN SVO SV (1)]
  shared:
    share: [PCP2 SVO SV (5)]
  shares:
    share: [N NOM PL (3)]
  sharing:
    share: [PCP1 SVO SV (3)]
  shark: [N NOM SG (1)]
  sharp: [A ABS (2), ADV (1)]
  sharpest:
    sharp: [A SUP (1)]
  shatter: [V INF SVO SV (1)]
  shattered: [A ABS (1)]
  shave: [N NOM SG (1)]
  she: [PRON PERS FEM NOM SG3 (266)]
  shed: [V INF SVO SV (3), N NOM SG (1)]
  shedding:
    shed: [PCP1 SVO SV (1)]
    shedding: [N NOM SG (1)]
  sheds:
    shed: [N NOM PL (3)]
  sheep: [N NOM PL (2)]
  sheer: [A ABS (1)]
  sheesh: [INTERJ (1)]
  sheet: [N NOM SG (13)]
  sheeting:
    sheet: [PCP1 SVO SV (1)]
  sheets:
    sheet: [N NOM PL (1)]
  sheik: [N NOM SG (4)]
  sheisters:
    shyster: [N NOM PL (1)]
  shelf: [N NOM SG (1)]
  shell: [N NOM SG (2), V INF SVO SV (2)]
  shelter: [N NOM SG (4)]
  sheltered:
    shelter: [PCP2 SVO (1)]
  shelters:
    shelter: [N NOM PL (1), V PRES SG3 VFIN SVO (1)]
  shelves:
    shelf: [N NOM PL (2)]
  sheriff: [N NOM SG (2)]
  shields:
    shield: [N NOM PL (1)]
  shift: [N NOM SG (1), V INF SVO SV (1)]
  shifting:
    shift: [PCP1 SVO SV (1)]
    shifting: [N NOM SG (1)]
  shine: [N NOM SG (2)]
  shinning:
    shin: [PCP1 SV (1)]
  ship: [N NOM SG (13), V INF SVO SV (1)]
  shipment: [N NOM SG (3)]
  shipped:
    ship: [PCP2 SVO SV (4), V PAST VFIN SVO SV (1)]
  shippers:
    shipper: [N NOM PL (2)]
  shipping: [N NOM SG (2)]
  ships:
    ship: [N NOM PL (12)]
  shipyard: [N NOM SG (1)]
  shirt: [N NOM SG (2)]
  shirtsleeves:
    shirtsleeve: [N NOM PL (1)]
  shit: [N NOM SG (3)]
  shitty: [A ABS (1)]
  shock: [N NOM SG (1)]
  shocked: [A ABS (5)]
  shocking: [A ABS (1)]
  shoddy: [A ABS (1)]
  shoe: [N NOM SG (5)]
  shoes:
    shoe: [N NOM PL (2), V PRES SG3 VFIN SVO (1)]
  sholder: [N NOM SG (1)]
  shoot: [V INF SVO SV (5), N NOM SG (1)]
  shooting:
    shoot: [PCP1 SVO SV (6)]
    shooting: [N NOM SG (1)]
  shoots:
    shoot: [V PRES SG3 VFIN SVO SV (1)]
  shop: [N NOM SG (18), V IMP VFIN SVO SV (2), V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  shopped:
    shop: [V PAST VFIN SVO SV (1)]
  shoppers:
    shopper: [N NOM PL (1)]
  shopping:
    shopping: [N NOM SG (6)]
    shop: [PCP1 SVO SV (2)]
  shops:
    shop: [N NOM PL (9)]
  shore: [N NOM SG (1)]
  shores:
    shore: [N NOM PL (1)]
  short: [A ABS (29), ADV (1)]
  shortages:
    shortage: [N NOM PL (1)]
  shorten: [V INF SVO SV (1)]
  shortly: [ADV (5)]
  shot:
    shot: [N NOM SG (8)]
    shoot: [PCP2 SVO SV (2)]
  shotgun: [N NOM SG (1)]
  shots:
    shot: [N NOM PL (4)]
  should: [V AUXMOD VFIN AUX (236)]
  shoulder: [N NOM SG (5), V INF SVO (1)]
  shout: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  shovel: [N NOM SG (1)]
  show: [V INF SVOO SVO SV (29), N NOM SG (12), V PRES -SG3 VFIN SVOO SVO SV (8), V IMP VFIN SVOO SVO SV (1)]
  showcase: [V PRES -SG3 VFIN SVO SV (1)]
  showdown: [N NOM SG (1)]
  showed:
    show: [V PAST VFIN SVOO SVO SV (14)]
  shower: [N NOM SG (10), V INF SVO SV (1)]
  showing:
    show: [PCP1 SVOO SVO SV (16)]
  shown:
    show: [PCP2 SVOO SVO SV (6)]
  showroom: [N NOM SG (2)]
  shows:
    show: [N NOM PL (12), V PRES SG3 VFIN SVOO SVO SV (11)]
  shrapnel: [N NOM SG (2)]
  shredded:
    shred: [PCP2 SVO SV (1)]
  shreds:
    shred: [N NOM PL (1)]
  shrewd: [A ABS (1)]
  shrewdness: [N NOM SG (1)]
  shrill: [A ABS (1)]
  shrimp: [N NOM SG (2)]
  shrines:
    shrine: [N NOM PL (1)]
  shrink: [N NOM SG (1), V INF SVO SV (1)]
  shrubs:
    shrub: [N NOM PL (1)]
  shrug: [N NOM SG (1)]
  shucks: [INTERJ (1)]
  shunted:
    shunt: [PCP2 SVO (1)]
  shura: [N NOM SG (1)]
  shut: [A ABS (2), PCP2 SVO SV (2), V IMP VFIN SVO SV (1), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  shuttle: [N NOM SG (6)]
  shuttles:
    shuttle: [N NOM PL (1)]
  shy: [A ABS (1)]
  sick: [A ABS (11)]
  sickest:
    sick: [A SUP (1)]
  sickness: [N NOM SG (2)]
  side: [N NOM SG (29), A ABS (1), V INF SV (1)]
  sided: [A ABS (1)]
  sidelines:
    sideline: [N NOM PL (1)]
  sidenote: [N NOM SG (1)]
  sides:
    side: [N NOM PL (10)]
  siege: [N NOM SG (2)]
  sieze:
    seize: [V INF SVO SV (1)]
  sigh: [INTERJ (2)]
  sight: [N NOM SG (5), A ABS (1)]
  sights:
    sight: [N NOM PL (4)]
  sign: [V INF SVO SV (12), N NOM SG (11), V IMP VFIN SVO SV (2)]
  signage: [N NOM SG (1)]
  signal: [N NOM SG (2), V INF SVO SV (1)]
  signaling:
    signal: [PCP1 SVO SV (1)]
  signals:
    signal: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  signatories:
    signatory: [N NOM PL (1)]
  signature: [N NOM SG (8)]
  signatures:
    signature: [N NOM PL (1)]
  signed:
    sign: [PCP2 SVO SV (20), V PAST VFIN SVO SV (5)]
  signers:
    signer: [N NOM PL (1)]
  significant: [A ABS (19)]
  significantly: [ADV (7)]
  signing:
    signing: [N NOM SG (5)]
    sign: [PCP1 SVO SV (4)]
  signoff: [N NOM SG (7)]
  signs:
    sign: [N NOM PL (13), V PRES SG3 VFIN SVO SV (1)]
  silent: [A ABS (4)]
  silently: [ADV (1)]
  silk: [N NOM SG (2), A ABS (1)]
  silkie: [N NOM SG (3)]
  silkies:
    silky: [N NOM PL (2)]
  silver: [A ABS (2), N NOM SG (2)]
  silverware: [N NOM SG (1)]
  similar: [A ABS (14)]
  similarities:
    similarity: [N NOM PL (1)]
  similarly: [ADV (1)]
  simple: [A ABS (19)]
  simpler:
    simple: [A CMP (1)]
  simplifications:
    simplification: [N NOM PL (1)]
  simplistically: [ADV (1)]
  simply: [ADV (28)]
  simulation: [N NOM SG (2)]
  simultaneous: [A ABS (1)]
  simultaneously: [ADV (6)]
  since: [CS (86), PREP (34), ADV (5)]
  sincerely: [ADV (6)]
  single: [A ABS (20), N NOM SG (1), V INF SV (1), V PRES -SG3 VFIN SV (1)]
  singles:
    single: [N NOM PL (2)]
  sings:
    sing: [V PRES SG3 VFIN SVOO SVO SV (1)]
  singular: [A ABS (1)]
  sink: [V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (3), N NOM SG (2)]
  sinking:
    sink: [PCP1 SVO SV (3)]
    sinking: [N NOM SG (3)]
  sinks:
    sink: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  sinnel: [N NOM SG (1)]
  siphoned:
    siphon: [PCP2 SVO (1)]
  sirloin: [N NOM SG (1)]
  sister: [N NOM SG (5)]
  sisters:
    sister: [N NOM PL (1)]
  sit: [V INF SVO SV (10), V PRES -SG3 VFIN SVO SV (5), V IMP VFIN SVO SV (2), N NOM SG (1)]
  sitcom: [N NOM SG (1)]
  site: [N NOM SG (30)]
  sites:
    site: [N NOM PL (11)]
  sitting:
    sit: [PCP1 SVO SV (12)]
    sitting: [N NOM SG (1), N NOM SG PROPER (1)]
  situated:
    situate: [PCP2 SVO (1)]
  situation: [N NOM SG (31)]
  situations:
    situation: [N NOM PL (3)]
  six: [NUM CARD (27)]
  sixteen: [NUM CARD (2)]
  sixth: [A ABS ORD (1), N NOM SG (1)]
  sixty: [NUM CARD (1)]
  size: [N NOM SG (16)]
  sized:
    size: [PCP2 SVO (1)]
  sizes:
    size: [N NOM PL (1)]
  sizing:
    size: [PCP1 SVO (1)]
  skater: [N NOM SG (1)]
  skeptical: [A ABS (1)]
  sketch: [V IMP VFIN SVO (1)]
  sketchy: [A ABS (2)]
  ski: [V PRES -SG3 VFIN SVO SV (1)]
  skies:
    sky: [N NOM PL (2)]
  skiing:
    ski: [PCP1 SVO SV (1)]
  skill: [N NOM SG (5)]
  skilled:
    skilled: [A ABS (5)]
    skill: [PCP2 SVO SV (1)]
  skills:
    skill: [N NOM PL (12)]
  skimmer: [N NOM SG (3)]
  skin: [N NOM SG (6)]
  skinned: [A ABS (1)]
  skip: [V IMP VFIN SVO SV (2), V INF SVO SV (1)]
  skipping:
    skip: [PCP1 SVO SV (2)]
  skittish: [A ABS (1)]
  skull: [N NOM SG (1)]
  skush@swbell.net: [N NOM SG PROPER (1)]
  sky: [N NOM SG (4)]
  skylight: [N NOM SG (2)]
  skyrocketing:
    skyrocket: [PCP1 SV (2)]
  slack: [V INF SVO SV (2)]
  slacked:
    slack: [V PAST VFIN SVO SV (1)]
  slammed:
    slam: [V PAST VFIN SVO SV (1)]
  slang: [N NOM SG (2)]
  slant: [A ABS (1)]
  slanted: [A ABS (1)]
  slapped:
    slap: [V PAST VFIN SVO (1)]
  slats:
    slat: [N NOM PL (1)]
  slaughter: [V IMP VFIN SVO (1)]
  slavery: [N NOM SG (1)]
  slaves:
    slave: [N NOM PL (2)]
  sleep: [N NOM SG (8), V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (3)]
  sleepers:
    sleeper: [N NOM PL (1)]
  sleeping:
    sleeping: [N NOM SG (2)]
    sleep: [PCP1 SVO SV (1)]
  sleeps:
    sleep: [V PRES SG3 VFIN SVO SV (1)]
  sleeve: [N NOM SG (1)]
  sleeves:
    sleeve: [N NOM PL (1)]
  slept:
    sleep: [V PAST VFIN SVO SV (3)]
  slice: [N NOM SG (8)]
  sliced:
    slice: [PCP2 SVO SV (1)]
  slices:
    slice: [N NOM PL (1)]
  slick: [A ABS (2)]
  slide: [N NOM SG (1), V PRES -SG3 VFIN SVO SV (1)]
  slides:
    slide: [N NOM PL (1)]
  sliding:
    slide: [PCP1 SVO SV (1)]
  slight: [A ABS (6)]
  slightly: [ADV (10)]
  slimy: [A ABS (1)]
  slip: [N NOM SG (2)]
  slipped:
    slip: [PCP2 SVOO SVO SV (1)]
  slit: [V PAST VFIN SVO SV (1)]
  slithers:
    slither: [V PRES SG3 VFIN SV (1)]
  sliver: [N NOM SG (1)]
  slots:
    slot: [N NOM PL (1)]
  slow: [A ABS (7), V INF SVO SV (3), ADV (1)]
  slowed: [A ABS (1)]
  slower:
    slow: [ADV CMP (1)]
  slowest:
    slow: [A SUP (2)]
  slowly: [ADV (4)]
  slum: [N NOM SG (1)]
  sluts:
    slut: [N NOM PL (1)]
  smack: [ADV (1)]
  smacks:
    smack: [V PRES SG3 VFIN SVO SV (1)]
  smail: [N NOM SG (1)]
  small: [A ABS (65)]
  smaller:
    small: [A CMP (13)]
  smallest:
    small: [A SUP (3)]
  smart: [A ABS (8), N NOM SG PROPER (1)]
  smarter:
    smart: [A CMP (1)]
  smartest:
    smart: [A SUP (1)]
  smashed: [A ABS (1)]
  smell: [V INF SVC/A SVO SV (2), V PRES -SG3 VFIN SVC/A SVO SV (1)]
  smelling:
    smell: [PCP1 SVC/A SVO SV (1)]
  smells:
    smell: [V PRES SG3 VFIN SVC/A SVO SV (2), N NOM PL (1)]
  smile: [V INF SVO SV (3), N NOM SG (1)]
  smiling:
    smile: [PCP1 SVO SV (1)]
  smirk: [N NOM SG (2)]
  smoke: [N NOM SG (3), V INF SVO SV (2)]
  smoked:
    smoke: [V PAST VFIN SVO SV (1)]
  smoker: [N NOM SG (1)]
  smokers:
    smoker: [N NOM PL (2)]
  smoking:
    smoking: [N NOM SG (2)]
    smoke: [PCP1 SVO SV (1)]
  smooth: [A ABS (6), V INF SVO (1)]
  smoother:
    smooth: [A CMP (1)]
  smoothly: [ADV (3)]
  smorgasbord: [N NOM SG (1)]
  smug: [A ABS (1)]
  smuggle: [V INF SVO SV (1)]
  smuggled:
    smuggle: [PCP2 SVO SV (2)]
  smuggling:
    smuggling: [N NOM SG (3)]
    smuggle: [PCP1 SVO SV (1)]
  snack: [N NOM SG (3)]
  snacks:
    snack: [N NOM PL (2)]
  snaffle: [N NOM SG (1)]
  snails:
    snail: [N NOM PL (1)]
  snake:
    snake: [N NOM SG (23)]
    Snake: [N NOM SG PROPER (1)]
  snakes:
    snake: [N NOM PL (12)]
  snap: [N NOM SG (1)]
  sneak: [V INF SV (1)]
  sneaks:
    sneak: [V PRES SG3 VFIN SV (1)]
  sniffed:
    sniff: [V PAST VFIN SVO SV (1)]
  sniffing:
    sniff: [PCP1 SVO SV (1)]
  snipers:
    sniper: [N NOM PL (1)]
  snooty: [A ABS (1)]
  snorkeling: [N NOM SG (1)]
  snow: [N NOM SG (2)]
  snowboard: [N NOM SG (1)]
  snows:
    snow: [N NOM PL (1)]
  snowstorm: [N NOM SG (1)]
  snub: [N NOM SG (1)]
  so: [ADV (459), CS (69)]
  soaked:
    soak: [PCP2 SVO SV (1)]
  soaking:
    soak: [PCP1 SVO SV (1)]
    soaking: [A ABS (1), N NOM SG (1)]
  soap: [N NOM SG (1)]
  soaring:
    soar: [PCP1 SV (1)]
  sobriquet: [N NOM SG (1)]
  soccer: [N NOM SG (1)]
  sociable: [A ABS (1)]
  social: [A ABS (20)]
  socialism: [N NOM SG (1)]
  socialization: [N NOM SG (1)]
  socially: [ADV (1)]
  societal: [A ABS (1)]
  society: [N NOM SG (15)]
  socio-political: [A ABS (1)]
  soda: [N NOM SG (3)]
  sodium: [N NOM SG (1)]
  sofa: [N NOM SG (1)]
  soft: [A ABS (8)]
  soften: [V INF SVO SV (1)]
  softener: [N NOM SG (1)]
  software: [N NOM SG (6)]
  soil: [N NOM SG (7)]
  solar: [A ABS (2)]
  sold:
    sell: [PCP2 SVOO SVO SV (4), V PAST VFIN SVOO SVO SV (4)]
  soldier: [N NOM SG (3)]
  soldiers:
    soldier: [N NOM PL (16)]
  sole: [A ABS (3)]
  solely: [ADV (3)]
  solemnity: [N NOM SG (1)]
  solicit: [V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  solicitous: [A ABS (1)]
  solid: [A ABS (4)]
  solidarity: [N NOM SG (1)]
  solo: [A ABS (1)]
  solution: [N NOM SG (19)]
  solutions:
    solution: [N NOM PL (3)]
  solve: [V INF SVO SV (3)]
  solved:
    solve: [PCP2 SVO SV (3)]
  solving: [N NOM SG (1)]
  some: [DET CENTRAL QUANT (348), ADV (2)]
  somebody: [PRON INDEF SG (7)]
  someday: [N NOM SG (1)]
  somehow: [ADV (8)]
  someone: [PRON INDEF SG (65)]
  someplace: [ADV (2)]
  somethin:
    something: [PRON INDEF SG (1)]
  something: [PRON INDEF SG (89)]
  sometime: [ADV (7)]
  sometimes: [ADV (26)]
  somewhat: [ADV (11)]
  somewhere: [ADV (17)]
  sommelier: [N NOM SG (1)]
  son: [N NOM SG (17)]
  song: [N NOM SG (9)]
  songs:
    song: [N NOM PL (3)]
  sonic: [N NOM SG PROPER (2)]
  sonny: [N NOM SG (1)]
  sons:
    son: [N NOM PL (4)]
  sonus: [N NOM SG (1)]
  sony:
    Sony: [N NOM SG PROPER (2)]
  soo:
    so: [ADV (1)]
  soon: [ADV (50)]
  sooner:
    soon: [ADV CMP (4)]
  sooo:
    so: [ADV (1)]
  soothing: [A ABS (2)]
  sophisticated: [A ABS (1)]
  sophomore: [N NOM SG (1)]
  sorry: [A ABS (25), INTERJ (7)]
  sort: [N NOM SG (18), V INF SVO (1)]
  sorted:
    sort: [V PAST VFIN SVO (1)]
  sorts:
    sort: [N NOM PL (3)]
  sought:
    seek: [PCP2 SVO SV (4), V PAST VFIN SVO SV (4)]
  soul: [N NOM SG (2)]
  souls:
    soul: [N NOM PL (3)]
  sound: [N NOM SG (8), V INF SVC/A SVO SV (7), V PRES -SG3 VFIN SVC/A SVO SV (2)]
  sounded:
    sound: [V PAST VFIN SVC/A SVO SV (3), PCP2 SVC/A SVO SV (1)]
  sounds:
    sound: [V PRES SG3 VFIN SVC/A SVO SV (12), N NOM PL (3)]
  soup: [N NOM SG (2)]
  soups:
    soup: [N NOM PL (2)]
  sour: [A ABS (2), V INF SVO SV (1)]
  source: [N NOM SG (19)]
  sourced:
    source: [PCP2 SVO SV (1)]
  sources:
    source: [N NOM PL (11)]
  sourcing: [N NOM SG (1)]
  south: [N NOM SG (9), ADV (5), N NOM SG PROPER (1)]
  southeast:
    southeast: [N NOM SG (2)]
    Southeast: [N NOM SG PROPER (1)]
  southeastern: [A ABS (1)]
  southern: [A ABS (6)]
  southwest: [N NOM SG PROPER (2)]
  southwestern: [A ABS (2)]
  souvenirs:
    souvenir: [N NOM PL (1)]
  sovereignty: [N NOM SG (4)]
  sow: [V INF SVO SV (1)]
  sown:
    sow: [PCP2 SVO SV (1)]
  sox:
    Sox: [N NOM SG PROPER (1)]
  sp: [N NOM SG (1)]
  spa: [N NOM SG (4)]
  space: [N NOM SG (46)]
  spacecraft: [N NOM SG (4)]
  spacefaring: [A ABS (1)]
  spaceflight: [N NOM SG (1)]
  spaces:
    space: [N NOM PL (2)]
  spacewalks:
    spacewalk: [N NOM PL (1)]
  spacious: [A ABS (3)]
  spaciously: [ADV (1)]
  spadework: [N NOM SG (1)]
  span: [V INF SVO (1)]
  spanned:
    span: [V PAST VFIN SVO (1)]
  spare: [A ABS (1), N NOM SG (1)]
  spartan: [A ABS (1)]
  spatial: [A ABS (1)]
  spawn: [V INF SVO SV (3), V IMP VFIN SVO SV (1)]
  spawning:
    spawn: [PCP1 SVO SV (2)]
    spawning: [N NOM SG (1)]
  spay: [N NOM SG (2)]
  spayed:
    spay: [PCP2 SVO (3)]
  speadsheet: [N NOM SG (1)]
  speak: [V INF SVO SV (13), V PRES -SG3 VFIN SVO SV (4), N NOM SG (1), V IMP VFIN SVO SV (1)]
  speaker: [N NOM SG (3)]
  speakers:
    speaker: [N NOM PL (2)]
  speaking:
    speak: [PCP1 SVO SV (7)]
  speaks:
    speak: [V PRES SG3 VFIN SVO SV (2)]
  special: [A ABS (29), N NOM SG (1)]
  specialist: [N NOM SG (3), A ABS (1)]
  specialists:
    specialist: [N NOM PL (3)]
  specials:
    special: [N NOM PL (3)]
  species: [N NOM PL (18), N NOM SG (4)]
  specific: [A ABS (17)]
  specifically: [ADV (8)]
  specifications:
    specification: [N NOM PL (2)]
  specifics: [N NOM PL (2)]
  specified:
    specify: [PCP2 SVO SV (1)]
  specify: [V IMP VFIN SVO SV (2)]
  spectacular: [A ABS (3)]
  speech: [N NOM SG (5)]
  speeches:
    speech: [N NOM PL (1)]
  speed: [N NOM SG (9), V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  speeding:
    speed: [PCP1 SVO SV (1)]
  spel: [V INF SVO SV (1)]
  spell: [V INF SVO SV (2)]
  spelling: [N NOM SG (4)]
  spend: [V INF SVO SV (13), V PRES -SG3 VFIN SVO SV (3), V IMP VFIN SVO SV (2)]
  spending:
    spend: [PCP1 SVO SV (5)]
    spending: [N NOM SG (5)]
  spends:
    spend: [V PRES SG3 VFIN SVO SV (1)]
  spent:
    spend: [V PAST VFIN SVO SV (17), PCP2 SVO SV (11)]
  spheres:
    sphere: [N NOM PL (1)]
  spice: [N NOM SG (2), V PRES -SG3 VFIN SVO (1)]
  spices:
    spice: [N NOM PL (1)]
  spicy: [A ABS (4)]
  spiel: [N NOM SG (1)]
  spies:
    spy: [N NOM PL (1)]
  spike: [V INF SVO SV (1)]
  spikes:
    spike: [N NOM PL (4)]
  spill: [V PRES -SG3 VFIN SVO SV (1)]
  spills:
    spill: [V PRES SG3 VFIN SVO SV (1)]
  spin: [N NOM SG (3)]
  spinach: [N NOM SG (1)]
  spinal: [A ABS (3)]
  spine: [N NOM SG (3)]
  spines:
    spine: [N NOM PL (1)]
  spirit: [N NOM SG (5)]
  spirits:
    spirit: [N NOM PL (1)]
  spiritual: [A ABS (8)]
  spirituality: [N NOM SG (1)]
  spite: [N NOM SG (5)]
  spitting: [ADV (1)]
  splash: [N NOM SG (1)]
  split: [PCP2 SVO SV (2), V INF SVO SV (2), N NOM SG (1), V PAST VFIN SVO SV (1)]
  splitter: [N NOM SG (1)]
  splitting:
    split: [PCP1 SVO SV (1)]
  spoil: [V PRES -SG3 VFIN SVO SV (1)]
  spoilage: [N NOM SG (1)]
  spoiled: [A ABS (1)]
  spoilt:
    spoil: [PCP2 SVO SV (1)]
  spoke:
    speak: [V PAST VFIN SVO SV (14)]
  spoken:
    speak: [PCP2 SVO SV (5)]
  spokesman: [N NOM SG (11)]
  spokesperson: [N NOM SG (1)]
  sponge: [N NOM SG (1)]
  spongy: [A ABS (1)]
  sponoring:
    sponor: [PCP1 SVO SV (1)]
  sponsered:
    sponser: [PCP2 SVO SV (1)]
  sponsored:
    sponsor: [PCP2 SVO (4)]
  sponsoring:
    sponsor: [PCP1 SVO (1)]
  sponsors:
    sponsor: [V PRES SG3 VFIN SVO (1)]
  sponsorship: [N NOM SG (2)]
  spooky: [A ABS (1)]
  spoon: [N NOM SG (3)]
  sporadic: [A ABS (1)]
  sporadically: [ADV (1)]
  spore: [N NOM SG (4)]
  spores:
    spore: [N NOM PL (1)]
  sports:
    sport: [N NOM PL (4)]
  spot: [N NOM SG (11), A ABS (1), ADV (1), V INF SVO SV (1)]
  spotlight: [N NOM SG (1)]
  spots:
    spot: [N NOM PL (5)]
  spotted:
    spot: [PCP2 SVO SV (3)]
  spouses:
    spouse: [N NOM PL (1)]
  spouting:
    spout: [PCP1 SV (1)]
  sprang:
    spring: [V PAST VFIN SVO SV (1)]
  spray: [N NOM SG (6), V INF SVO SV (2)]
  spraying: [N NOM SG (1)]
  spread: [V INF SVO SV (4), N NOM SG (3), PCP2 SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  spreading:
    spread: [PCP1 SVO SV (2)]
  spreadsheet: [N NOM SG (5)]
  spree: [N NOM SG (1)]
  spring: [N NOM SG (10)]
  springer: [N NOM SG PROPER (1)]
  springs:
    spring: [N NOM PL (3)]
  spruce: [A ABS (1)]
  spur: [N NOM SG (1)]
  spurs:
    spur: [N NOM PL (2)]
  spurt: [N NOM SG (1)]
  spy: [N NOM SG (1)]
  spying: [N NOM SG (1)]
  sq: [A ABS (1)]
  squadrons:
    squadron: [N NOM PL (3)]
  square: [A ABS (1), N NOM SG (1)]
  squarely: [ADV (1)]
  squares:
    square: [N NOM PL (1)]
  squeaks:
    squeak: [N NOM PL (1)]
  squeaky: [A ABS (1)]
  squeeze: [V INF SVO SV (2)]
  squeezed:
    squeeze: [V PAST VFIN SVO SV (1)]
  squirelled:
    squirrel: [PCP2 SVO SV (1)]
  squirm: [V INF SV (1)]
  stabbed:
    stab: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  stabilise: [V INF SVO SV (1)]
  stability: [N NOM SG (9)]
  stabilization: [N NOM SG (3)]
  stable: [A ABS (3), N NOM SG (2)]
  stables:
    stable: [N NOM PL (1)]
  stacked:
    stack: [PCP2 SVO (1)]
  stadium: [N NOM SG (3)]
  stadiums:
    stadium: [N NOM PL (1)]
  staff: [N NOM SG (65), N NOM PL (13)]
  staffed:
    staff: [PCP2 SVO (2)]
  staffs:
    staff: [N NOM PL (2)]
  stage: [N NOM SG (5), V INF SVO (1)]
  stages:
    stage: [N NOM PL (4)]
  stain: [N NOM SG (2)]
  stairs:
    stair: [N NOM PL (3)]
  stakes:
    stake: [N NOM PL (1)]
  stalemated:
    stalemate: [PCP2 SVO (1)]
  stall: [N NOM SG (1)]
  stalls:
    stall: [N NOM PL (4)]
  stamina: [N NOM SG (1)]
  stamp: [N NOM SG (1), V PRES -SG3 VFIN SVO SV (1)]
  stamped:
    stamp: [PCP2 SVO SV (1)]
  stamps:
    stamp: [N NOM PL (1)]
  stand: [V INF SVC/A SVO SV (11), N NOM SG (2), V IMP VFIN SVC/A SVO SV (1), V PRES -SG3 VFIN SVC/A SVO SV (1)]
  standard: [A ABS (8), N NOM SG (6)]
  standards:
    standard: [N NOM PL (15)]
  standing:
    stand: [PCP1 SVC/A SVO SV (7)]
    standing: [N NOM SG (3)]
  standings:
    standing: [N NOM PL (1)]
  standpoint: [N NOM SG (1)]
  stands:
    stand: [V PRES SG3 VFIN SVC/A SVO SV (8)]
  staple: [N NOM SG (2)]
  staples:
    staple: [N NOM PL (1)]
  star: [N NOM SG (11)]
  stardom: [N NOM SG (1)]
  stare: [N NOM SG (1), V INF SV (1)]
  stars:
    star: [N NOM PL (7)]
  start: [V INF SVO SV (28), N NOM SG (13), V PRES -SG3 VFIN SVO SV (10), V IMP VFIN SVO SV (5)]
  started:
    start: [V PAST VFIN SVO SV (29), PCP2 SVO SV (8)]
  starter: [N NOM SG (1)]
  starters:
    starter: [N NOM PL (2)]
  starting:
    start: [PCP1 SVO SV (15)]
    starting: [N NOM SG (3)]
  startling: [A ABS (1)]
  starts:
    start: [V PRES SG3 VFIN SVO SV (4), N NOM PL (1)]
  starvation: [N NOM SG (1)]
  starve: [V INF SVO SV (1)]
  starving:
    starve: [PCP1 SVO SV (2)]
  state: [N NOM SG (49), V INF SVO (3), V PRES -SG3 VFIN SVO (1)]
  stated:
    state: [V PAST VFIN SVO (13), PCP2 SVO (4)]
  stategy: [N NOM SG (1)]
  statement: [N NOM SG (14)]
  statements:
    statement: [N NOM PL (12)]
  states:
    state: [N NOM PL (10), V PRES SG3 VFIN SVO (5)]
    states: [N NOM SG PROPER (4)]
  statewide: [A ABS (1)]
  static: [N NOM SG (1)]
  stating:
    state: [PCP1 SVO (2)]
  station: [N NOM SG (18)]
  stationery: [N NOM SG (1)]
  stations:
    station: [N NOM PL (1)]
  statue: [N NOM SG (2)]
  stature: [N NOM SG (1)]
  status: [N NOM SG (13)]
  stay: [V INF SVC/A SV (29), V IMP VFIN SVC/A SV (9), N NOM SG (7), V PRES -SG3 VFIN SVC/A SV (3)]
  stayed:
    stay: [PCP2 SVC/A SV (9), V PAST VFIN SVC/A SV (5)]
  staying:
    stay: [PCP1 SVC/A SV (5)]
  stays:
    stay: [N NOM PL (1), V PRES SG3 VFIN SVC/A SV (1)]
  steadily: [ADV (1)]
  steady: [A ABS (2)]
  steak: [N NOM SG (5)]
  steaks:
    steak: [N NOM PL (1)]
  steal: [V INF SVO SV (1)]
  stealing:
    steal: [PCP1 SVO SV (1)]
  steam: [N NOM SG (2)]
  steamed:
    steam: [PCP2 SVO SV (1)]
  steel: [N NOM SG (3)]
  steep: [V PRES -SG3 VFIN SVO (1)]
  steer: [N NOM SG (1)]
  steering: [N NOM SG (1)]
  steers:
    steer: [N NOM PL (1)]
  stellar: [A ABS (1)]
  stem: [V INF SVO (1)]
  stemmed:
    stem: [PCP2 SVO (1)]
  stenosis: [N NOM SG (1)]
  step: [N NOM SG (9), V INF SVC/A SVO SV (4), V PRES -SG3 VFIN SVC/A SVO SV (1)]
  stepped:
    step: [PCP2 SVC/A SVO SV (3), V PAST VFIN SVC/A SVO SV (2)]
  stepping:
    step: [PCP1 SVC/A SVO SV (3)]
  steps:
    step: [N NOM PL (14)]
  stereo: [N NOM SG (1)]
  sterile: [A ABS (1)]
  sternly: [ADV (1)]
  stick: [V INF SVO SV (3), N NOM SG (1), V PRES -SG3 VFIN SVO SV (1)]
  sticker: [N NOM SG (2)]
  sticks:
    stick: [V PRES SG3 VFIN SVO SV (2), N NOM PL (1)]
  stifle: [V INF SVO SV (1)]
  stifled:
    stifle: [PCP2 SVO SV (1)]
  stil: [ADV (1)]
  still: [ADV (140)]
  stilted: [A ABS (1)]
  stimulating:
    stimulate: [PCP1 SVO SV (1)]
  stink: [V INF SV (1)]
  stint: [N NOM SG (1)]
  stipend: [N NOM SG (1)]
  stipes:
    stipe: [N NOM PL (1)]
  stir: [V INF SVO SV (1)]
  stirrups:
    stirrup: [N NOM PL (1)]
  stock: [N NOM SG (18), V PRES -SG3 VFIN SVO SV (1)]
  stockholders:
    stockholder: [N NOM PL (1)]
  stockpiles:
    stockpile: [N NOM PL (1)]
  stocks:
    stock: [N NOM PL (1)]
  stole:
    steal: [V PAST VFIN SVO SV (1)]
  stolen:
    steal: [PCP2 SVO SV (3)]
  stomach: [N NOM SG (3)]
  stone: [N NOM SG (3)]
  stones:
    stone: [N NOM PL (1)]
  stony: [A ABS (1)]
  stood:
    stand: [V PAST VFIN SVC/A SVO SV (4)]
  stooge: [N NOM SG (1)]
  stooges:
    stooge: [N NOM PL (1)]
  stop: [V INF SVO SV (23), N NOM SG (6), V IMP VFIN SVO SV (4), V PRES -SG3 VFIN SVO SV (4)]
  stopped:
    stop: [V PAST VFIN SVO SV (9), PCP2 SVO SV (5)]
  stopping:
    stop: [PCP1 SVO SV (1)]
  stops:
    stop: [N NOM PL (2), V PRES SG3 VFIN SVO SV (1)]
  storage: [N NOM SG (6)]
  store: [N NOM SG (43)]
  stored:
    store: [PCP2 SVO (2)]
  storefront: [N NOM SG (1)]
  stores:
    store: [N NOM PL (8)]
  stories:
    story: [N NOM PL (13)]
  storing:
    store: [PCP1 SVO (2)]
  storm: [N NOM SG (6), V INF SVO SV (1)]
  story: [N NOM SG (16)]
  stove: [N NOM SG (2)]
  stowed:
    stow: [PCP2 SVO (1)]
  straight: [ADV (4), A ABS (3)]
  straightened:
    straighten: [PCP2 SVO SV (2)]
  straightforward: [A ABS (1)]
  strain: [N NOM SG (12), V INF SVO SV (1)]
  stranded:
    strand: [PCP2 SVO (1)]
  strange: [A ABS (3)]
  stranger: [N NOM SG (3)]
  strangled:
    strangle: [PCP2 SVO SV (1)]
  strategic: [A ABS (2)]
  strategies:
    strategy: [N NOM PL (4)]
  strategy: [N NOM SG (11)]
  streak: [N NOM SG (2)]
  streaks:
    streak: [N NOM PL (1)]
  stream: [N NOM SG (5)]
  streamed:
    stream: [PCP2 SVO SV (1)]
  streams:
    stream: [N NOM PL (2)]
  streamside: [A ABS (2), N NOM SG (1)]
  street: [N NOM SG (17), N NOM SG PROPER (1)]
  streets:
    street: [N NOM PL (4)]
  strength: [N NOM SG (6)]
  strengthen: [V INF SVO SV (9)]
  strengthened:
    strengthen: [PCP2 SVO SV (2)]
  strenuous: [A ABS (1)]
  stress: [N NOM SG (2), V INF SVO (1)]
  stressed:
    stress: [PCP2 SVO (2), V PAST VFIN SVO (1)]
  stressful: [A ABS (2)]
  stretch: [N NOM SG (3), V IMP VFIN SVO SV (1)]
  stretched:
    stretch: [PCP2 SVO SV (1)]
  stretching:
    stretch: [PCP1 SVO SV (1)]
  stricken: [A ABS (1)]
  strict: [A ABS (2)]
  strictly: [ADV (3)]
  stride: [N NOM SG (1)]
  strife: [N NOM SG (2)]
  strike: [N NOM SG (3), V INF SVOC/A SVO SV (2)]
  striking:
    strike: [PCP1 SVOC/A SVO SV (1)]
  strikingly: [ADV (1)]
  stringing:
    string: [PCP1 SVO SV (2)]
  strings:
    string: [N NOM PL (1)]
  strip: [V INF SVO SV (1)]
  stripes:
    stripe: [N NOM PL (2)]
  strippers:
    stripper: [N NOM PL (2)]
  strips:
    strip: [V PRES SG3 VFIN SVO SV (1)]
  strobe: [N NOM SG (1)]
  stroke: [N NOM SG (1)]
  strong: [A ABS (30)]
  stronger:
    strong: [A CMP (3)]
  strongest:
    strong: [A SUP (4)]
  stronghold: [N NOM SG (1)]
  strongly: [ADV (5)]
  struck:
    strike: [PCP2 SVOC/A SVO SV (3), V PAST VFIN SVOC/A SVO SV (1)]
  structure: [N NOM SG (8), V INF SVO (1)]
  structured:
    structure: [PCP2 SVO (1)]
  structuring: [N NOM SG (2)]
  struggle: [N NOM SG (4)]
  struggling:
    struggle: [PCP1 SVO SV (2)]
  strut: [V INF SV (1)]
  stub: [N NOM SG (1)]
  stuck:
    stuck: [A ABS (5)]
    stick: [PCP2 SVO SV (4), V PAST VFIN SVO SV (1)]
  student: [N NOM SG (12)]
  students:
    student: [N NOM PL (11)]
  studied:
    study: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  studies:
    study: [N NOM PL (7), V PRES SG3 VFIN SVO SV (1)]
  studio: [N NOM SG (5)]
  studios:
    studio: [N NOM PL (2)]
  study: [N NOM SG (5), V INF SVO SV (3), V PRES -SG3 VFIN SVO SV (1)]
  studying:
    study: [PCP1 SVO SV (6)]
  stuff: [N NOM SG (20)]
  stuffs:
    stuff: [N NOM PL (1)]
  stumble: [V INF SV (1)]
  stumping:
    stump: [PCP1 SVO SV (1)]
  stunk:
    stink: [PCP2 SV (2)]
  stunning:
    stun: [PCP1 SVO (1)]
  stupid: [A ABS (8)]
  stupidity: [N NOM SG (1)]
  sturdy: [N NOM SG (1)]
  stuttering:
    stutter: [PCP1 SVO SV (1)]
  style: [N NOM SG (13), V INF SVO (2)]
  styled:
    style: [V PAST VFIN SVO (1)]
  stylist: [N NOM SG (2)]
  stylists:
    stylist: [N NOM PL (1)]
  styrofoam: [N NOM SG (1)]
  sub: [ADV (1)]
  sub-cultures:
    sub-culture: [N NOM PL (1)]
  sub-division: [N NOM SG (1)]
  sub-par: [A ABS (1)]
  subcontinent: [N NOM SG (2)]
  subdue: [V INF SVO (1)]
  subduing:
    subdue: [PCP1 SVO (1)]
  subject: [N NOM SG (24), A ABS (9)]
  subjected:
    subject: [PCP2 SVO (1)]
  submarine: [N NOM SG (3)]
  submarines:
    submarine: [N NOM PL (3)]
  submerged:
    submerge: [PCP2 SVO SV (2)]
  submission: [N NOM SG (1)]
  submit: [V IMP VFIN SVO SV (2), V INF SVO SV (1)]
  submits:
    submit: [V PRES SG3 VFIN SVO SV (2)]
  submitted:
    submit: [PCP2 SVO SV (3), V PAST VFIN SVO SV (1)]
  subpar: [A ABS (1)]
  subparagraph: [N NOM SG (1)]
  subpoenas:
    subpoena: [N NOM PL (3)]
  subscribe: [V INF SVO SV (1)]
  subsequent: [A ABS (5)]
  subsequently: [ADV (2)]
  subsides:
    subside: [V PRES SG3 VFIN SVO SV (1)]
  subsidiary: [N NOM SG (1)]
  subsidies:
    subsidy: [N NOM PL (1)]
  substance: [N NOM SG (2)]
  substances:
    substance: [N NOM PL (2)]
  substantial: [A ABS (5)]
  substantially: [ADV (5)]
  substantiating:
    substantiate: [PCP1 SVO (1)]
  substantiation: [N NOM SG (4)]
  substantive: [A ABS (4)]
  substituted:
    substitute: [PCP2 SVO SV (1)]
  substrate: [N NOM SG (1)]
  subsume: [V INF SVO (1)]
  subterfuge: [N NOM SG (1)]
  subtle: [A ABS (3)]
  suburbs:
    suburb: [N NOM PL (2)]
  subway: [N NOM SG (1)]
  succeed: [V INF SVO SV (2)]
  succeeded:
    succeed: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  succeeding:
    succeed: [PCP1 SVO SV (1)]
  success: [N NOM SG (7)]
  successful: [A ABS (11)]
  successfully: [ADV (4)]
  successors:
    successor: [N NOM PL (1)]
  succinctly: [ADV (1)]
  succint: [A ABS (1)]
  succintly: [ADV (1)]
  succulent: [A ABS (1)]
  succumbed:
    succumb: [V PAST VFIN SV (1)]
  succumbing:
    succumb: [PCP1 SV (1)]
  such: [A ABS (70), DET PRE (24)]
  suck: [V PRES -SG3 VFIN SVO SV (2), V INF SVO SV (1)]
  sucked:
    suck: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  sucks:
    suck: [V PRES SG3 VFIN SVO SV (2)]
  sudden: [A ABS (2), ADV (2)]
  suddenly: [ADV (3)]
  sued:
    sue: [V PAST VFIN SVO SV (1)]
  suffer: [V INF SVO SV (6), V PRES -SG3 VFIN SVO SV (4)]
  suffered:
    suffer: [PCP2 SVO SV (3)]
  suffering:
    suffer: [PCP1 SVO SV (3)]
    suffering: [N NOM SG (1)]
  suffers:
    suffer: [V PRES SG3 VFIN SVO SV (1)]
  sufficient: [A ABS (2)]
  sufficiently: [ADV (2)]
  suffix: [N NOM SG (2)]
  suffocate: [V INF SVO SV (1)]
  sugar: [N NOM SG (1)]
  suggest: [V INF SVO SV (13), V PRES -SG3 VFIN SVO SV (7)]
  suggested:
    suggest: [PCP2 SVO SV (3), V PAST VFIN SVO SV (3)]
  suggesting:
    suggest: [PCP1 SVO SV (6)]
  suggestion: [N NOM SG (9)]
  suggestions:
    suggestion: [N NOM PL (14)]
  suggests:
    suggest: [V PRES SG3 VFIN SVO SV (4)]
  suicide: [N NOM SG (28)]
  suit: [N NOM SG (6), V INF SVO (2)]
  suitable: [A ABS (3)]
  suitcase: [N NOM SG (1)]
  suitcases:
    suitcase: [N NOM PL (2)]
  suite: [N NOM SG (4)]
  suites:
    suite: [N NOM PL (1)]
  sulfur: [N NOM SG (1)]
  sum: [N NOM SG (4), V INF SVO (1)]
  summaries:
    summary: [N NOM PL (1)]
  summarily: [ADV (1)]
  summarised:
    summarise: [PCP2 SVO SV (1)]
  summarized:
    summarize: [V PAST VFIN SVO SV (1)]
  summary: [N NOM SG (6)]
  summer: [N NOM SG (21)]
  sumo: [N NOM SG (1)]
  sump: [N NOM SG (7)]
  sums:
    sum: [N NOM PL (1)]
  sun: [N NOM SG (12)]
  sunday:
    Sunday: [N NOM SG PROPER (4)]
  sunglasses: [N NOM SG (1)]
  sunlight: [N NOM SG (1)]
  sunny: [A ABS (3)]
  sunroom: [N NOM SG (1)]
  super: [ADV (9)]
  superb: [A ABS (4)]
  superbly: [ADV (1)]
  supercuts: [N NOM SG PROPER (1)]
  superficial: [A ABS (1)]
  superintendant:
    superintendent: [N NOM SG (1)]
  superior: [A ABS (3)]
  superiority: [N NOM SG (1)]
  superiors:
    superior: [N NOM PL (1)]
  supermarkets:
    supermarket: [N NOM PL (1)]
  superpower: [N NOM SG (1)]
  supersonic: [A ABS (1)]
  supervised:
    supervise: [V PAST VFIN SVO (1)]
  supervisor: [N NOM SG (2)]
  supplement: [N NOM SG (1), V INF SVO SV (1)]
  supplied:
    supply: [PCP2 SVO (3)]
  supplier: [N NOM SG (4)]
  suppliers:
    supplier: [N NOM PL (1)]
  supplies:
    supplies: [N NOM PL (7)]
    supply: [V PRES SG3 VFIN SVO (2)]
  supply: [N NOM SG (2), V INF SVO (1)]
  support: [N NOM SG (24), V INF SVO SV (9), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  supported:
    support: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  supporter: [N NOM SG (4)]
  supporters:
    supporter: [N NOM PL (9)]
  supporting:
    support: [PCP1 SVO SV (8)]
  supportive: [A ABS (1)]
  supports:
    support: [V PRES SG3 VFIN SVO SV (3)]
  suppose: [V PRES -SG3 VFIN SVO (3), V IMP VFIN SVO (2), V INF SVO (1)]
  supposed:
    suppose: [PCP2 SVO (18)]
  supposedly: [ADV (4)]
  supposition: [N NOM SG (1)]
  suppressed:
    suppress: [PCP2 SVO (2)]
  supremacy: [N NOM SG (1)]
  supreme: [A ABS (3)]
  sure: [A ABS (111), ADV (5), INTERJ (3)]
  surely: [ADV (2)]
  surest:
    sure: [A SUP (1)]
  surface: [N NOM SG (7)]
  surfaced:
    surface: [V PAST VFIN SVO SV (1)]
  surge: [N NOM SG (3)]
  surgeon: [N NOM SG (6)]
  surgeons:
    surgeon: [N NOM PL (4)]
  surgery: [N NOM SG (17)]
  surgical: [A ABS (2)]
  surgically: [ADV (1)]
  surley:
    surly: [A ABS (1)]
  surounded:
    surround: [V PAST VFIN SVO SV (1)]
  surpassed:
    surpass: [V PAST VFIN SVO SV (1)]
  surpassing:
    surpass: [PCP1 SVO SV (1)]
  surplus: [N NOM SG (3)]
  surpluses:
    surplus: [N NOM PL (1)]
  surprise: [N NOM SG (6), V INF SVO (1)]
  surprised:
    surprised: [A ABS (7)]
    surprise: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  surprises:
    surprise: [N NOM PL (2)]
  surprising: [A ABS (2)]
  surprisingly: [ADV (5)]
  surrender: [N NOM SG (2), V INF SVO SV (2), V IMP VFIN SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  surrounded:
    surround: [PCP2 SVO (9)]
  surrounding:
    surround: [PCP1 SVO (11)]
  surroundings: [N NOM PL (2)]
  surrounds:
    surround: [V PRES SG3 VFIN SVO (2)]
  surveillance: [N NOM SG (4)]
  survey: [N NOM SG (2)]
  surveyed:
    survey: [PCP2 SVO (1)]
  surveys:
    survey: [N NOM PL (1)]
  survival: [N NOM SG (1)]
  survive: [V INF SVO SV (2)]
  survived:
    survive: [V PAST VFIN SVO SV (5)]
  survivors:
    survivor: [N NOM PL (2)]
  sus:
    suspect: [A ABS (1)]
  sushi: [N NOM SG (3)]
  suspect: [V PRES -SG3 VFIN SVO (4), N NOM SG (3), A ABS (1)]
  suspected:
    suspect: [PCP2 SVO (7)]
  suspects:
    suspect: [V PRES SG3 VFIN SVO (1)]
  suspended:
    suspend: [V PAST VFIN SVO (1)]
  suspension: [N NOM SG (1)]
  suspicion: [N NOM SG (4)]
  suspicious: [A ABS (3)]
  sussex: [N NOM SG (5)]
  sussexs:
    sussex: [N NOM PL (1)]
  sustain: [V INF SVO (1)]
  svce:
    service: [N NOM SG (1)]
  swallowing:
    swallow: [PCP1 SVO (1)]
  swallows:
    swallow: [N NOM PL (1)]
  swap: [N NOM SG (4)]
  swaps:
    swap: [N NOM PL (1)]
  swear: [V PRES -SG3 VFIN SVO SV (1)]
  sweared:
    swear: [V PAST VFIN SVO SV (1)]
  swearing:
    swear: [PCP1 SVO SV (1)]
  sweat: [N NOM SG (1), V INF SV (1)]
  sweeper: [N NOM SG (1)]
  sweeping: [A ABS (1)]
  sweet: [A ABS (12)]
  sweets:
    sweet: [N NOM PL (1)]
  sweety: [N NOM SG (1)]
  swell: [A ABS (1)]
  swept:
    sweep: [V PAST VFIN SVOC/A SVO SV (1)]
  swiffer: [N NOM SG PROPER (1)]
  swiftly: [ADV (1)]
  swim: [V PRES -SG3 VFIN SVO SV (1)]
  swing: [N NOM SG (3)]
  swirls:
    swirl: [V PRES SG3 VFIN SVO SV (1)]
  switch: [N NOM SG (3), V INF SVO SV (1), V PRES -SG3 VFIN SVO SV (1)]
  switched:
    switch: [V PAST VFIN SVO SV (3), PCP2 SVO SV (1)]
  switching:
    switch: [PCP1 SVO SV (1)]
  swivels:
    swivel: [V PRES SG3 VFIN SVO SV (1)]
  sworn:
    swear: [PCP2 SVO SV (2)]
  swung:
    swing: [PCP2 SVO SV (1)]
  symbol: [N NOM SG (1)]
  symbolic: [A ABS (1)]
  symbolism: [N NOM SG (2)]
  symbolizes:
    symbolize: [V PRES SG3 VFIN SVO SV (2)]
  symbols:
    symbol: [N NOM PL (1)]
  sympathetic: [A ABS (1)]
  sympathize: [V PRES -SG3 VFIN SVO SV (2)]
  sympathizer: [N NOM SG (1)]
  sympathizers:
    sympathizer: [N NOM PL (3)]
  sympathy: [N NOM SG (5)]
  symptoms:
    symptom: [N NOM PL (3)]
  synch: [N NOM SG (1)]
  synthesis: [N NOM SG (1)]
  synthetic: [A ABS (1)]
  system: [N NOM SG (47)]
  systems:
    system: [N NOM PL (11)]
  t:
    truthout: [N NOM SG (1)]
  t...@sonic.net: [N NOM SG PROPER (1)]
  ta:
    to: [INFMARK (3)]
    of: [PREP (1)]
  ta': [INTERJ (2)]
  table: [N NOM SG (14)]
  tables:
    table: [N NOM PL (3)]
  tablet: [N NOM SG (1)]
  tablets:
    tablet: [N NOM PL (2)]
  tabs: [N NOM SG (2)]
  tackling:
    tackle: [PCP1 SVO (1)]
  tacos:
    taco: [N NOM PL (2)]
  tactic: [N NOM SG (3)]
  tactical: [A ABS (2)]
  tactics:
    tactic: [N NOM PL (3)]
  tag: [N NOM SG (2)]
  tail: [N NOM SG (5)]
  tailor: [V INF SVO SV (1)]
  tails:
    tail: [N NOM PL (1)]
  take: [V INF SVOO SVO SV (130), V IMP VFIN SVOO SVO SV (40), V PRES -SG3 VFIN SVOO SVO SV (19), N NOM SG (6)]
  taken:
    take: [PCP2 SVOO SVO SV (33)]
  takeover: [N NOM SG (1)]
  takes:
    take: [V PRES SG3 VFIN SVOO SVO SV (24)]
  taking:
    take: [PCP1 SVOO SVO SV (51)]
    taking: [N NOM SG (2)]
  tale: [N NOM SG (1)]
  talent: [N NOM SG (3)]
  talented: [A ABS (4)]
  tales:
    tale: [N NOM PL (1)]
  talk: [V INF SVO SV (37), V PRES -SG3 VFIN SVO SV (6), N NOM SG (5), V IMP VFIN SVO SV (5)]
  talked:
    talk: [PCP2 SVO SV (6), V PAST VFIN SVO SV (6)]
  talkie: [N NOM SG (1)]
  talking:
    talk: [PCP1 SVO SV (24)]
    talking: [N NOM SG (4)]
  talks:
    talk: [N NOM PL (6), V PRES SG3 VFIN SVO SV (1)]
  talkshow: [N NOM SG (1)]
  tall: [A ABS (2)]
  taller:
    tall: [A CMP (2)]
  tame: [V INF SVO (4), A ABS (2)]
  tamed:
    tame: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  tandem: [N NOM SG (2)]
  tangible: [A ABS (1)]
  tank: [N NOM SG (38)]
  tanker: [N NOM SG (1)]
  tankers:
    tanker: [N NOM PL (2)]
  tankmates:
    tankmate: [N NOM PL (1)]
  tanks:
    tank: [N NOM PL (4)]
  tap: [N NOM SG (3)]
  tape: [N NOM SG (2)]
  target: [N NOM SG (5)]
  targeted:
    target: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  targeting:
    target: [PCP1 SVO (1)]
  targets:
    target: [N NOM PL (10)]
  targetting:
    target: [PCP1 SVO SV (1)]
  tariff: [N NOM SG (4)]
  task: [N NOM SG (12)]
  tasking: [N NOM SG (1)]
  tasks:
    task: [N NOM PL (1)]
  taste: [N NOM SG (8), V INF SVC/A SVO SV (3), V PRES -SG3 VFIN SVC/A SVO SV (2)]
  tasted:
    taste: [V PAST VFIN SVC/A SVO SV (5), PCP2 SVC/A SVO SV (2)]
  tasteful: [A ABS (1)]
  tasteless: [A ABS (2)]
  tastes:
    taste: [V PRES SG3 VFIN SVC/A SVO SV (1)]
  tasting:
    tasting: [N NOM SG (2)]
    taste: [PCP1 SVC/A SVO SV (1)]
  tastings:
    tasting: [N NOM PL (2)]
  tasty: [A ABS (3)]
  tattoo: [N NOM SG (4)]
  tattoos:
    tattoo: [N NOM PL (1)]
  taught:
    teach: [PCP2 SVOO SVO SV (4), V PAST VFIN SVOO SVO SV (1)]
  tavern: [N NOM SG (1)]
  tax: [N NOM SG (24)]
  taxed:
    tax: [PCP2 SVO (1)]
  taxes:
    tax: [N NOM PL (7)]
  taxi: [N NOM SG (5), V INF SV (1)]
  taxpayers:
    taxpayer: [N NOM PL (1)]
  tea: [N NOM SG (4)]
  teach: [V INF SVOO SVO SV (1)]
  teacher: [N NOM SG (11)]
  teachers:
    teacher: [N NOM PL (2)]
  teaches:
    teach: [V PRES SG3 VFIN SVOO SVO SV (1)]
  teaching:
    teach: [PCP1 SVOO SVO SV (1)]
    teaching: [N NOM SG (1)]
  team: [N NOM SG (31)]
  teams:
    team: [N NOM PL (5)]
  tear: [V INF SVO SV (1)]
  tearful: [A ABS (1)]
  tearing:
    tear: [PCP1 SVO SV (1)]
  tech: [N NOM SG (1)]
  technical: [A ABS (7)]
  technically: [ADV (3)]
  technician: [N NOM SG (3)]
  technique: [N NOM SG (3)]
  techniques:
    technique: [N NOM PL (3)]
  technological: [A ABS (3)]
  technologies:
    technology: [N NOM PL (3)]
  technology: [N NOM SG (10)]
  tee: [A ABS (1)]
  teen: [A ABS (1), N NOM SG (1)]
  teenage: [A ABS (1)]
  teenager: [N NOM SG (1)]
  teens:
    teen: [N NOM PL (1)]
  tees:
    tee: [N NOM PL (1)]
  teeth:
    tooth: [N NOM PL (6)]
  teething:
    teethe: [PCP1 SV (3)]
  teh:
    the: [DET CENTRAL ART (2)]
  tel: [N NOM SG (1)]
  tele: [N NOM SG (1)]
  telegraphic: [A ABS (1)]
  telephone: [N NOM SG (2)]
  telephony: [N NOM SG (2)]
  television: [N NOM SG (3)]
  tell: [V INF SVOO SVO SV (48), V PRES -SG3 VFIN SVOO SVO SV (9), V IMP VFIN SVOO SVO SV (3)]
  telling:
    tell: [PCP1 SVOO SVO SV (15)]
  tells:
    tell: [V PRES SG3 VFIN SVOO SVO SV (4)]
  temp: [N NOM SG (2)]
  temper: [N NOM SG (2)]
  temperance: [N NOM SG (1)]
  temperature: [N NOM SG (9)]
  temperatures:
    temperature: [N NOM PL (2)]
  temperment:
    temperament: [N NOM SG (1)]
  tempers:
    temper: [N NOM PL (1)]
  temple: [N NOM SG (1)]
  temples:
    temple: [N NOM PL (3)]
  temporarily: [ADV (1)]
  temporary: [A ABS (4)]
  tempura: [N NOM SG (3)]
  ten: [NUM CARD (11)]
  tenants:
    tenant: [N NOM PL (1)]
  tend: [V PRES -SG3 VFIN SVO (5), V INF SVO (2)]
  tended:
    tend: [PCP2 SVO (2)]
  tendencies:
    tendency: [N NOM PL (1)]
  tending:
    tend: [PCP1 SVO (1)]
  tends:
    tend: [V PRES SG3 VFIN SVO (1)]
  tennis: [N NOM SG (1)]
  tens:
    ten: [N NOM PL (7)]
  tension: [N NOM SG (3)]
  tensions:
    tension: [N NOM PL (5)]
  tent: [N NOM SG (6)]
  tentative: [A ABS (1)]
  tenth: [N NOM SG (1)]
  term: [N NOM SG (23)]
  terminate: [V INF SVO SV (1)]
  terminated:
    terminate: [PCP2 SVO SV (1)]
  termination: [N NOM SG (2)]
  terms:
    term: [N NOM PL (8)]
  terrible: [A ABS (14)]
  terribly: [ADV (1)]
  terrifying: [A ABS (1)]
  territorial: [A ABS (3)]
  territories:
    territory: [N NOM PL (3)]
  territory: [N NOM SG (21)]
  terror: [N NOM SG (18)]
  terrorism: [N NOM SG (14)]
  terrorist: [A ABS (11), N NOM SG (8)]
  terrorists:
    terrorist: [N NOM PL (11)]
  test: [N NOM SG (34), V INF SVC/A SVO (4), V IMP VFIN SVC/A SVO (1)]
  testament: [N NOM SG (1)]
  tested:
    test: [PCP2 SVC/A SVO (2), V PAST VFIN SVC/A SVO (2)]
  testified:
    testify: [V PAST VFIN SVO SV (2)]
  testify: [V INF SVO SV (2)]
  testimony: [N NOM SG (6)]
  testing:
    - testing: [N NOM SG (3)]
    - test: [PCP1 SVC/A SVO (2)]
    - testing: [N NOM SG PROPER (2)]
  testosterone: [N NOM SG (1)]
  tests:
    test: [N NOM PL (7)]
  text: [N NOM SG (11), V INF SVO SV (2)]
  texting: [N NOM SG (1)]
  texts:
    text: [N NOM PL (3)]
  texture: [N NOM SG (1)]
  thailand:
    Thailand: [N NOM SG PROPER (1)]
  thaks:
    thanks: [N NOM SG (1)]
  than: [PREP (156), CS (41)]
  thank: [V PRES -SG3 VFIN SVO (61), V INF SVO (7)]
  thanked:
    thank: [V PAST VFIN SVO (1)]
  thankful: [A ABS (2)]
  thankfully: [ADV (2)]
  thanks: [N NOM SG (189)]
  thanx:
    thanks: [N NOM SG (3)]
  that: [CS (992), PRON REL (554), PRON DEM SG (286), DET CENTRAL DEM SG (175), ADV (13)]
  thawed:
    thaw: [PCP2 SVO SV (3), V PAST VFIN SVO SV (1)]
    thawed: [N NOM SG (1)]
  the: [DET CENTRAL ART (8901)]
  theater: [N NOM SG (3)]
  theaters:
    theater: [N NOM PL (1)]
  theatre: [N NOM SG (2)]
  theatres:
    theatre: [N NOM PL (1)]
  theeth:
    tooth: [N NOM SG (1)]
  theft: [N NOM SG (1)]
  their: [PRON PERS GEN PL3 (408)]
  theirs:
    their: [PRON PERS GEN PL3 INDEP (1)]
  them:
    they: [PRON PERS ACC PL3 (345)]
  thematically: [ADV (1)]
  theme: [N NOM SG (2)]
  themselves: [PRON REFL PL3 (25)]
  then: [ADV DEM (220)]
  theocratic: [A ABS (1)]
  theological: [A ABS (1)]
  theories:
    theory: [N NOM PL (1)]
  theory: [N NOM SG (13)]
  theraphy:
    therapy: [N NOM SG (1)]
  therapies:
    therapy: [N NOM PL (1)]
  therapist: [N NOM SG (3)]
  therapy: [N NOM SG (2)]
  there: [PRON EXIST (349), ADV DEM (198)]
  thereafter: [ADV (2)]
  thereby: [ADV (3)]
  therefore: [ADV (14)]
  thermal: [A ABS (1)]
  thermometer: [N NOM SG (2)]
  these:
    this: [DET CENTRAL DEM PL (168), PRON DEM PL (29)]
  thesis: [N NOM SG (1)]
  they: [PRON PERS NOM PL3 (1072)]
  thick: [A ABS (1)]
  thicker:
    thick: [A CMP (1)]
  thickness: [N NOM SG (1)]
  thief: [N NOM SG (2)]
  thievery: [N NOM SG (1)]
  thieves:
    thief: [N NOM PL (2)]
  thigh: [N NOM SG (1)]
  thin: [A ABS (3)]
  thing: [N NOM SG (80)]
  things:
    thing: [N NOM PL (83)]
  think: [V PRES -SG3 VFIN SVOC/A SVO SV (107), V INF SVOC/A SVO SV (60), V IMP VFIN SVOC/A SVO SV (7), N NOM SG (2)]
  thinking:
    think: [PCP1 SVOC/A SVO SV (21)]
    thinking: [N NOM SG (3)]
  thinks:
    think: [V PRES SG3 VFIN SVOC/A SVO SV (9)]
  thinnest:
    thin: [A SUP (1)]
  thinset: [N NOM SG (1)]
  third: [A ABS ORD (18), ADV (2), N NOM SG (1)]
  thirdly: [ADV (1)]
  thirds:
    third: [N NOM PL (1)]
  thirst: [N NOM SG (1)]
  thirty: [NUM CARD (3)]
  this: [DET CENTRAL DEM SG (695), PRON DEM SG (422), ADV (5)]
  tho:
    though: [CS (1)]
  thorny: [A ABS (1)]
  thorough: [A ABS (4)]
  thoroughly: [ADV (2)]
  those:
    that: [DET CENTRAL DEM PL (66), PRON DEM PL (56)]
  though: [CS (39), ADV (33)]
  thought:
    think: [V PAST VFIN SVOC/A SVO SV (41), PCP2 SVOC/A SVO SV (8)]
    thought: [N NOM SG (6)]
  thoughts:
    thought: [N NOM PL (11)]
  thouhgt:
    think: [V PRES -SG3 VFIN SVO SV (1)]
  thousand: [NUM CARD (2)]
  thousands:
    thousand: [N NOM PL (18)]
  thrashed:
    thrash: [PCP2 SVO SV (1)]
  thread: [N NOM SG (3)]
  threat: [N NOM SG (25)]
  threaten: [V INF SVO SV (1)]
  threatened:
    threaten: [V PAST VFIN SVO SV (3), PCP2 SVO SV (2)]
    threatened: [N NOM SG (1)]
  threatening:
    threaten: [PCP1 SVO SV (1)]
  threatens:
    threaten: [V PRES SG3 VFIN SVO SV (2)]
  threats:
    threat: [N NOM PL (5)]
  three: [NUM CARD (62)]
  threshold: [N NOM SG (2)]
  thresholds:
    threshold: [N NOM PL (1)]
  threw:
    throw: [V PAST VFIN SVOO SVO SV (6)]
  thrifty: [A ABS (1)]
  thrilled: [A ABS (1)]
  thrive: [V INF SV (2), V PRES -SG3 VFIN SV (1)]
  throat: [N NOM SG (3)]
  throats:
    throat: [N NOM PL (1)]
  through: [PREP (97), PTCL (6), ADV (5)]
  throughout: [PREP (11)]
  throw: [V INF SVOO SVO SV (9), V PRES -SG3 VFIN SVOO SVO SV (2), V IMP VFIN SVOO SVO SV (1)]
  throwing:
    throw: [PCP1 SVOO SVO SV (2)]
  thrown:
    throw: [PCP2 SVOO SVO SV (2)]
  throws:
    throw: [V PRES SG3 VFIN SVOO SVO SV (1)]
  thru:
    through: [PREP (5)]
  thugs:
    thug: [N NOM PL (1)]
  thumbs:
    thumb: [N NOM PL (1)]
  thumpstar: [N NOM SG PROPER (1)]
  thursday:
    Thursday: [N NOM SG PROPER (3)]
  thus: [ADV (12)]
  thwarted:
    thwart: [PCP2 SVO (2)]
  thx: [N NOM SG (1)]
  thy: [PRON PERS GEN SG2/PL2 (3)]
  thyroid: [N NOM SG (2)]
  tick: [V IMP VFIN SVO SV (1)]
  ticket: [N NOM SG (6)]
  tickets:
    ticket: [N NOM PL (8)]
  ticks:
    tick: [V PRES SG3 VFIN SVO SV (1)]
  tidbit: [N NOM SG (1)]
  tide: [N NOM SG (2)]
  tie: [N NOM SG (1)]
  tied:
    tie: [PCP2 SVO SV (4)]
  ties:
    tie: [N NOM PL (3)]
  tight: [A ABS (5), ADV (1)]
  tighten: [V IMP VFIN SVO SV (2), V INF SVO SV (2)]
  tighter:
    tight: [A CMP (1)]
  til:
    till: [CS (1), PREP (1)]
  tile: [N NOM SG (6)]
  till: [CS (4), PREP (2), V PRES -SG3 VFIN SVO SV (1)]
  tilt: [ADV (1)]
  timber: [N NOM SG (1)]
  time: [N NOM SG (387)]
  timeframe: [N NOM SG (1)]
  timeframes:
    timeframe: [N NOM PL (1)]
  timely: [A ABS (6)]
  timer: [N NOM SG (1)]
  times:
    time: [N NOM PL (64)]
  timetable: [N NOM SG (2)]
  timing: [N NOM SG (6)]
  timings:
    timing: [N NOM PL (1)]
  tin: [N NOM SG (2)]
  tints:
    tint: [N NOM PL (1), N NOM PL PROPER (1)]
  tiny: [A ABS (4)]
  tip: [N NOM SG (5)]
  tips:
    tip: [N NOM PL (4)]
  tire: [N NOM SG (15)]
  tired: [A ABS (4)]
  tires:
    tire: [N NOM PL (8)]
  tissues:
    tissue: [N NOM PL (1)]
  titer: [N NOM SG (1)]
  title: [N NOM SG (6)]
  titled:
    title: [PCP2 SVO (4)]
  titles:
    title: [N NOM PL (4)]
  titts:
    tit: [N NOM PL (1)]
  tks: [N NOM SG (2)]
  to: [INFMARK (3247), PREP (1795), PREP CLAUSAL (55)]
  to's:
    to: [N NOM PL (1)]
  toast: [N NOM SG (1)]
  toda:
    today: [N NOM SG (1)]
  today: [N NOM SG (67)]
  toddler: [N NOM SG (1)]
  toe: [N NOM SG (3)]
  toenail: [N NOM SG (2)]
  toes:
    toe: [N NOM PL (8)]
  tofu: [N NOM SG (1)]
  together: [ADV (40), PTCL (2)]
  toilet: [N NOM SG (1)]
  toilets:
    toilet: [N NOM PL (1)]
  told:
    tell: [V PAST VFIN SVOO SVO SV (77), PCP2 SVOO SVO SV (34)]
  tolerable: [A ABS (3)]
  tolerant: [A ABS (1)]
  tolerate: [V PRES -SG3 VFIN SVO (2), V INF SVO (1)]
  tolerating:
    tolerate: [PCP1 SVO (1)]
  toll: [N NOM SG (5)]
  tolls:
    toll: [N NOM PL (1)]
  tomatos:
    tomato: [N NOM PL (1)]
  tommorow: [N NOM SG (2)]
  tomorrow: [N NOM SG (29)]
  ton: [N NOM SG (4)]
  toned:
    tone: [PCP2 SVO (1)]
  tongue: [N NOM SG (1)]
  tongues:
    tongue: [N NOM PL (2)]
  tonight: [N NOM SG (11)]
  tonnage: [N NOM SG (2)]
  tonne: [N NOM SG (1)]
  tonnes:
    tonne: [N NOM PL (2)]
  tons:
    ton: [N NOM PL (5)]
  too: [ADV (114)]
  took:
    take: [V PAST VFIN SVOO SVO SV (91)]
  tool: [N NOM SG (11)]
  tooling: [N NOM SG (1)]
  tools:
    tool: [N NOM PL (3)]
  toothache: [N NOM SG (1)]
  top: [N NOM SG (22), A ABS (20), V INF SVO SV (1)]
  topic: [N NOM SG (4), N NOM SG PROPER (1)]
  topics:
    topic: [N NOM PL (1)]
  topline: [N NOM SG (1)]
  topple: [V INF SVO SV (1)]
  torch: [N NOM SG (2)]
  tormented:
    torment: [PCP2 SVO (1)]
  torn:
    tear: [PCP2 SVO SV (1)]
  torrance:
    Torrance: [N NOM SG PROPER (1)]
  tortilla: [N NOM SG (1)]
  torture: [N NOM SG (1)]
  torturing:
    torture: [PCP1 SVO (1)]
  toss: [V PRES -SG3 VFIN SVO SV (1)]
  tossed:
    toss: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
  tosses:
    toss: [V PRES SG3 VFIN SVO SV (1)]
  total: [A ABS (19), N NOM SG (6)]
  totaling:
    total: [PCP1 SVO (1)]
  totalitarian: [A ABS (1)]
  totalling:
    total: [PCP1 SVO (1)]
  totally: [ADV (10)]
  totes:
    tote: [N NOM PL (2)]
  touch: [N NOM SG (9), V INF SVO SV (7)]
  touched:
    touch: [PCP2 SVO SV (1)]
  touching:
    touch: [PCP1 SVO SV (2)]
  tough: [A ABS (7)]
  tour: [N NOM SG (13), V INF SVO SV (1)]
  toured:
    tour: [PCP2 SVO SV (1)]
  tourism: [N NOM SG (3)]
  tourist: [N NOM SG (11)]
  tourists:
    tourist: [N NOM PL (8)]
  touristy: [A ABS (1)]
  tournament: [N NOM SG (2)]
  tours:
    tour: [N NOM PL (7)]
  touting:
    tout: [PCP1 SVOC/A SVO SV (1)]
  touts:
    tout: [V PRES SG3 VFIN SVOC/A SVO SV (1)]
  tow: [N NOM SG (2)]
  toward: [PREP (15), PREP CLAUSAL (1)]
  towards: [PREP (8), PREP CLAUSAL (1)]
  towed:
    tow: [PCP2 SVO (3), V PAST VFIN SVO (3)]
  towel: [N NOM SG (1)]
  towels:
    towel: [N NOM PL (2)]
  tower: [N NOM SG (1)]
  towing: [N NOM SG (2)]
  town: [N NOM SG (43)]
  townhouse: [N NOM SG (1)]
  towns:
    town: [N NOM PL (8)]
  township: [N NOM SG (1)]
  toxic: [A ABS (6)]
  toxins:
    toxin: [N NOM PL (1)]
  toy: [N NOM SG (2)]
  toying:
    toy: [PCP1 SVO SV (1)]
  toys:
    toy: [N NOM PL (7)]
  traceable: [A ABS (1)]
  traced:
    trace: [PCP2 SVO SV (2)]
  traces:
    trace: [N NOM PL (1)]
  track: [N NOM SG (6), V INF SVO SV (4), V PRES -SG3 VFIN SVO SV (1)]
  tracked:
    track: [PCP2 SVO SV (2), V PAST VFIN SVO SV (2)]
  tracking:
    tracking: [N NOM SG (2)]
    track: [PCP1 SVO SV (1)]
  tracks:
    track: [N NOM PL (2)]
  tract: [N NOM SG (2)]
  tractor: [N NOM SG (2)]
  trade: [N NOM SG (8), V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (1)]
  trademark: [N NOM SG (1)]
  trademarked:
    trademark: [PCP2 SVO (1)]
  trademarking: [N NOM SG (1)]
  trademarks:
    trademark: [V PRES SG3 VFIN SVO (1)]
  trader: [N NOM SG (6)]
  traders:
    trader: [N NOM PL (8)]
  trades:
    trade: [N NOM PL (2), V PRES SG3 VFIN SVO SV (1)]
  trading:
    trading: [N NOM SG (15)]
    trade: [PCP1 SVO SV (4)]
  tradition: [N NOM SG (2)]
  traditional: [A ABS (2)]
  traditionally: [ADV (2)]
  traditions:
    tradition: [N NOM PL (2)]
  traffic: [N NOM SG (9)]
  traffickers:
    trafficker: [N NOM PL (1)]
  trafficking: [N NOM SG (2)]
  tragedy: [N NOM SG (2)]
  tragic: [A ABS (2)]
  trail: [N NOM SG (7)]
  trailer: [N NOM SG (2)]
  trailers:
    trailer: [N NOM PL (2)]
  trailor: [N NOM SG (1)]
  train: [N NOM SG (12), V INF SVO SV (7), V IMP VFIN SVO SV (2)]
  trainable: [A ABS (1)]
  trained:
    train: [PCP2 SVO SV (12), V PAST VFIN SVO SV (3)]
    trained: [A ABS (2)]
  trainer: [N NOM SG (3)]
  trainers:
    trainer: [N NOM PL (2)]
  training:
    training: [N NOM SG (17)]
    train: [PCP1 SVO SV (3)]
  trains:
    train: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  traitors:
    traitor: [N NOM PL (1)]
  traitress: [N NOM SG (1)]
  transact: [V INF SV (1)]
  transaction: [N NOM SG (12)]
  transactional: [A ABS (1)]
  transactions:
    transaction: [N NOM PL (12)]
  transcend: [V INF SVO (1)]
  transcendence: [N NOM SG (1)]
  transcendent: [A ABS (1)]
  transcripts:
    transcript: [N NOM PL (1)]
  transfer: [N NOM SG (6), V INF SVO SV (2), V PRES -SG3 VFIN SVO SV (1)]
  transferability: [N NOM SG (1)]
  transferable: [A ABS (1)]
  transferred:
    transfer: [PCP2 SVO SV (2), V PAST VFIN SVO SV (1)]
  transferring:
    transfer: [PCP1 SVO SV (1)]
  transfers:
    transfer: [N NOM PL (2)]
  transformation: [N NOM SG (1)]
  transit: [N NOM SG (1)]
  transition: [N NOM SG (3)]
  transitional: [A ABS (1)]
  translate: [V INF SVO SV (2)]
  translated:
    translate: [PCP2 SVO SV (2)]
  translates:
    translate: [V PRES SG3 VFIN SVO SV (1)]
  translation: [N NOM SG (1)]
  transmission: [N NOM SG (4)]
  transmit: [V IMP VFIN SVO (3)]
  transmitted:
    transmit: [PCP2 SVO (6)]
  transparent: [A ABS (1)]
  transpired:
    transpire: [V PAST VFIN SVO SV (1)]
  transport: [N NOM SG (3), V INF SVO (3)]
  transportation: [N NOM SG (11)]
  transported:
    transport: [PCP2 SVO (5)]
  transports:
    transport: [V PRES SG3 VFIN SVO (1)]
  trap: [N NOM SG (3)]
  trapped:
    trap: [PCP2 SVO (3)]
  trash: [N NOM SG (5), V INF SVO (1)]
  trashy: [A ABS (1)]
  trauma: [N NOM SG (3)]
  traumas:
    trauma: [N NOM PL (1)]
  travel: [N NOM SG (10), V INF SVO SV (5), V PRES -SG3 VFIN SVO SV (2)]
  traveled:
    travel: [V PAST VFIN SVO SV (4), PCP2 SVO SV (3)]
  traveler: [N NOM SG (4)]
  travelers:
    traveler: [N NOM PL (1)]
  travelguides:
    travelguide: [N NOM PL (1)]
  traveling:
    travel: [PCP1 SVO SV (8)]
    traveling: [N NOM SG (1)]
  travelled:
    travel: [V PAST VFIN SVO SV (2)]
  travellers:
    traveller: [N NOM PL (2)]
  travelling:
    travel: [PCP1 SVO SV (7)]
    travelling: [N NOM SG (3)]
  travels:
    travel: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  tray: [N NOM SG (1)]
  treat: [N NOM SG (6), V INF SVOC/A SVO SV (6), V PRES -SG3 VFIN SVOC/A SVO SV (4), V IMP VFIN SVOC/A SVO SV (2), A ABS (1)]
  treated:
    treat: [PCP2 SVOC/A SVO SV (19), V PAST VFIN SVOC/A SVO SV (4)]
    treated: [A ABS (1)]
  treating:
    treat: [PCP1 SVOC/A SVO SV (3)]
  treatment: [N NOM SG (22)]
  treatments:
    treatment: [N NOM PL (12)]
  treats:
    treat: [N NOM PL (3), V PRES SG3 VFIN SVOC/A SVO SV (1)]
  treaty: [N NOM SG (3)]
  tree: [N NOM SG (1)]
  trees:
    tree: [N NOM PL (4)]
  tremendous: [A ABS (3)]
  trend: [N NOM SG (2)]
  trends:
    trend: [N NOM PL (2)]
  tress: [N NOM SG (1)]
  triage: [N NOM SG (1)]
  trial: [N NOM SG (9)]
  tribal: [A ABS (2)]
  tribe: [N NOM SG (6)]
  tribes:
    tribe: [N NOM PL (1)]
  tributaries:
    tributary: [N NOM PL (1)]
  trick: [N NOM SG (2)]
  trickle: [N NOM SG (2)]
  tricks:
    trick: [N NOM PL (3)]
  tricky: [A ABS (3)]
  tried:
    try: [V PAST VFIN SVO SV (24), PCP2 SVO SV (17)]
  tries:
    try: [N NOM PL (1), V PRES SG3 VFIN SVO SV (1)]
  trifurcation: [N NOM SG (1)]
  trigger: [V INF SVO (3)]
  triggered:
    trigger: [PCP2 SVO (2)]
  trillion: [NUM CARD (7)]
  trillions:
    trillion: [N NOM PL (1)]
  trimmers:
    trimmer: [N NOM PL (1)]
  trios:
    trio: [N NOM PL (2)]
  trip: [N NOM SG (31)]
  tripadvisor: [N NOM SG PROPER (1)]
  tripartite: [A ABS (2)]
  triplets:
    triplet: [N NOM PL (1)]
  tripped:
    trip: [V PAST VFIN SVO SV (2)]
  trips:
    trip: [N NOM PL (3)]
  trivial: [A ABS (1)]
  triviality: [N NOM SG (1)]
  troops: [N NOM PL (15)]
  tropical: [A ABS (3)]
  trot: [N NOM SG (5), V INF SVO SV (3)]
  trotters:
    trotter: [N NOM PL (2)]
  trotting:
    trot: [PCP1 SVO SV (1)]
  trouble: [N NOM SG (15)]
  troubled: [A ABS (2)]
  troubles:
    trouble: [N NOM PL (2)]
  troublesome: [A ABS (1)]
  troubling: [A ABS (1)]
  trousers: [N NOM PL (1)]
  truck: [N NOM SG (12)]
  true: [A ABS (24)]
  truely:
    truly: [ADV (2)]
  truly: [ADV (10)]
  trust: [V INF SVO SV (8), V PRES -SG3 VFIN SVO SV (8), N NOM SG (7), V IMP VFIN SVO SV (5)]
  trusted:
    trust: [V PAST VFIN SVO SV (2), PCP2 SVO SV (1)]
  trustee: [N NOM SG (1)]
  trusty: [A ABS (2)]
  truth: [N NOM SG (12)]
  truths:
    truth: [N NOM PL (1)]
  try: [V INF SVO SV (51), V IMP VFIN SVO SV (29), V PRES -SG3 VFIN SVO SV (3), N NOM SG (2)]
  tryed:
    trye: [PCP2 SVO SV (1)]
  trying:
    try: [PCP1 SVO SV (62)]
    trying: [A ABS (1)]
  tsar: [N NOM SG (1)]
  tsunami: [N NOM SG (2)]
  tub: [N NOM SG (1)]
  tube: [N NOM SG (2)]
  tug: [N NOM SG (2)]
  tumor: [N NOM SG (3)]
  tuna: [N NOM SG (3)]
  tundra: [N NOM SG (1)]
  tuned:
    tune: [PCP2 SVO (1)]
  tuning: [N NOM SG (1)]
  tupperwear:
    tupperware: [N NOM SG (2)]
  turkey: [N NOM SG (2)]
  turkistan: [N NOM SG (1)]
  turmoil: [N NOM SG (1)]
  turn: [V INF SVC/A SVO SV (13), V PRES -SG3 VFIN SVC/A SVO SV (7), V IMP VFIN SVC/A SVO SV (6), N NOM SG (2)]
  turned:
    turn: [V PAST VFIN SVC/A SVO SV (17), PCP2 SVC/A SVO SV (1)]
  turning:
    turn: [PCP1 SVC/A SVO SV (3)]
  turnover: [N NOM SG (1)]
  turns:
    turn: [V PRES SG3 VFIN SVC/A SVO SV (3), N NOM PL (2)]
  tussock: [N NOM SG (1)]
  tutorial: [N NOM SG (2)]
  tv:
    tv: [N NOM SG (8)]
    TV: [N NOM SG PROPER (1)]
  tweezers:
    tweezer: [N NOM PL (1)]
  twelve: [NUM CARD (1)]
  twenty: [NUM CARD (5)]
  twice: [ADV (21)]
  twilight: [N NOM SG (1)]
  twin: [N NOM SG (2)]
  twinkies:
    twinky: [N NOM PL (1)]
  twisted:
    twist: [PCP2 SVO SV (1), V PAST VFIN SVO SV (1)]
    twisted: [A ABS (1)]
  twists:
    twist: [N NOM PL (1)]
  two: [NUM CARD (171)]
  ty: [INTERJ (1)]
  type: [N NOM SG (25), V PRES -SG3 VFIN SVO SV (2)]
  types:
    type: [N NOM PL (9)]
  typical: [A ABS (6)]
  typically: [ADV (7)]
  typo: [N NOM SG (1)]
  typos:
    typo: [N NOM PL (1)]
  tyrants:
    tyrant: [N NOM PL (1)]
  u:
    you: [PRON PERS NOM SG2/PL2 (6)]
  u.k: [N NOM SG PROPER (1)]
  ufc: [N NOM SG PROPER (1)]
  ugh: [INTERJ (2)]
  ugly: [A ABS (2)]
  uh: [INTERJ (1)]
  uhh:
    uh: [INTERJ (1)]
  uin: [N NOM SG (1)]
  uk: [N NOM SG PROPER (1)]
  ul: [N NOM SG PROPER (1)]
  ulterior: [A ABS (2)]
  ultimate: [A ABS (4)]
  ultimately: [ADV (4)]
  ultra: [ADV (1)]
  umbilical: [A ABS (1)]
  umbrella: [N NOM SG (1)]
  umm: [INTERJ (1)]
  un-ruly:
    unruly: [A ABS (1)]
  unable: [A ABS (11)]
  unacceptable: [A ABS (2)]
  unaffected: [A ABS (1)]
  unanimously: [ADV (2)]
  unapologetic: [A ABS (1)]
  unarguable: [ADV (1)]
  unavoidable: [A ABS (1)]
  unaware: [A ABS (2)]
  unbearable: [A ABS (1)]
  unbeatable: [A ABS (2)]
  unbelievable: [A ABS (4)]
  unbelievably: [ADV (1)]
  uncertain: [A ABS (2)]
  uncertainty: [N NOM SG (2)]
  uncle: [N NOM SG (2)]
  unclear: [A ABS (1)]
  uncommitted: [A ABS (1)]
  uncommon: [A ABS (2)]
  unconcious:
    unconscious: [A ABS (1)]
  unconnected: [A ABS (2)]
  unconsumables:
    unconsumable: [N NOM PL (1)]
  uncontaminated: [A ABS (1)]
  uncover: [V INF SVO (1)]
  uncovered:
    uncover: [PCP2 SVO (1)]
  uncut: [A ABS (2)]
  undecided: [A ABS (2)]
  undeclared: [A ABS (1)]
  undeniable: [A ABS (1)]
  under: [PREP (82)]
  underage: [A ABS (2)]
  undercurrents:
    undercurrent: [N NOM PL (1)]
  underestimate: [V PRES -SG3 VFIN SVO (1)]
  undergraduate: [A ABS (2), N NOM SG (1)]
  underground: [A ABS (3), ADV (1), N NOM SG (1)]
  underlying: [A ABS (1)]
  undermine: [V INF SVO (1)]
  undermines:
    undermine: [V PRES SG3 VFIN SVO (1)]
  undermining:
    undermine: [PCP1 SVO (3)]
  underneath: [ADV (2)]
  underpinned:
    underpin: [PCP2 SVO (1)]
  underscore: [V INF SVO (1)]
  undersized: [A ABS (1)]
  understaffing: [N NOM SG (1)]
  understand: [V INF SVO SV (31), V PRES -SG3 VFIN SVO SV (20)]
  understandable: [A ABS (2)]
  understandably: [ADV (2)]
  understanding: [N NOM SG (11), A ABS (2)]
  understands:
    understand: [V PRES SG3 VFIN SVO SV (5)]
  understood:
    understand: [PCP2 SVO SV (3), V PAST VFIN SVO SV (1)]
  undertake: [V INF SVO (3)]
  undertaken:
    undertake: [PCP2 SVO (1)]
  undervalued:
    undervalue: [PCP2 SVO SV (1)]
  underway: [A ABS (1)]
  underwrite: [V INF SVO (1)]
  undesirable: [A ABS (1)]
  undisputed: [A ABS (1)]
  undocking: [N NOM SG (1)]
  undoubtedly: [ADV (1)]
  uneasiness: [N NOM SG (1)]
  uneasy: [A ABS (1)]
  unemployable: [A ABS (1)]
  unemployed: [A ABS (4)]
  unemployent: [N NOM SG (1)]
  unequipped: [A ABS (1)]
  uneven: [A ABS (3)]
  unexercised: [A ABS (1)]
  unexpected: [A ABS (3)]
  unexpectedly: [ADV (1)]
  unexplored: [A ABS (1)]
  unfair: [A ABS (2)]
  unfavourable: [A ABS (1)]
  unforgivable: [A ABS (1)]
  unfortunalty:
    unfortunately: [ADV (1)]
  unfortunate: [A ABS (2)]
  unfortunately: [ADV (16)]
  unfreeze: [V INF SVO SV (1)]
  unfriendly: [A ABS (1)]
  unhappy: [A ABS (3)]
  unhealthy: [A ABS (1)]
  unheard: [A ABS (1)]
  unheeded: [A ABS (1)]
  uni: [N NOM SG (2)]
  uniform: [N NOM SG (3), A ABS (1)]
  uniforms:
    uniform: [N NOM PL (4)]
  unify: [V INF SVO SV (1)]
  unilevel: [N NOM SG (1)]
  uninspired: [A ABS (1)]
  uninsured: [A ABS (1)]
  uninteresting: [A ABS (1)]
  uninterrupted: [A ABS (1)]
  unique: [A ABS (9)]
  uniquely: [ADV (3)]
  unit: [N NOM SG (17)]
  united: [A ABS (4)]
  units:
    unit: [N NOM PL (5)]
  unity: [N NOM SG (5)]
  universal: [A ABS (4)]
  universally: [ADV (1)]
  universe: [N NOM SG (1)]
  universities:
    university: [N NOM PL (1)]
  university: [N NOM SG (5)]
  unknowledgeable: [A ABS (1)]
  unknown: [A ABS (5)]
  unlawful: [A ABS (1)]
  unless: [CS (31)]
  unlike: [PREP (3)]
  unlikely: [A ABS (4)]
  unlimited: [A ABS (6)]
  unloading:
    unload: [PCP1 SVO (2)]
    unloading: [N NOM SG (1)]
  unmanned: [A ABS (1)]
  unmistakable: [A ABS (1)]
  unmolested: [A ABS (1)]
  unnamed: [A ABS (3)]
  unneccesary:
    unnecessary: [A ABS (1)]
  unnecessary: [A ABS (3)]
  uno: [N NOM SG (1)]
  unofficial: [A ABS (1)]
  unorganized: [A ABS (1)]
  unpaid: [A ABS (1)]
  unpalatable: [A ABS (1)]
  unparalleled: [A ABS (1)]
  unpleasant: [A ABS (1)]
  unpleasantly: [ADV (1)]
  unpopular: [A ABS (4)]
  unprecedented: [A ABS (2)]
  unpredictable: [A ABS (2)]
  unpretentious: [A ABS (1)]
  unpriced: [A ABS (1)]
  unprocessed: [A ABS (1)]
  unprofessional: [A ABS (1)]
  unprofessionalism: [N NOM SG (1)]
  unquestionably: [ADV (1)]
  unravelling:
    unravel: [PCP1 SVO SV (1)]
  unreachable: [A ABS (1)]
  unrealistic: [A ABS (1)]
  unreliable: [A ABS (1)]
  unreported:
    unreport: [PCP2 SVO SV (2)]
  unresolved: [A ABS (1)]
  unresponsive: [A ABS (1)]
  unrestrained: [A ABS (1)]
  unruly: [A ABS (1)]
  unscreened: [A ABS (1)]
  unset: [A ABS (1)]
  unsociable: [A ABS (1)]
  unspeakably: [ADV (1)]
  unspecified: [A ABS (1)]
  unspoken: [A ABS (1)]
  unstable: [A ABS (1)]
  unsteady: [A ABS (1)]
  unsuccessful: [A ABS (1)]
  unsure: [A ABS (4)]
  untalented: [A ABS (3)]
  unthinkable: [A ABS (2)]
  until: [CS (37), PREP (28)]
  unto: [PREP (1)]
  untouchable: [A ABS (1)]
  untouched: [A ABS (1)]
  untrained: [A ABS (1)]
  untreated: [A ABS (1)]
  unturned: [A ABS (1)]
  unusual: [A ABS (7)]
  unwanted: [A ABS (1)]
  unweaponized: [A ABS (1)]
  unwillingness: [N NOM SG (2)]
  unwittingly: [ADV (1)]
  unzipped:
    unzip: [V PAST VFIN SVO (1)]
  up: [PTCL (278), ADV (63), PREP (26), N NOM SG (19)]
  upbringing: [N NOM SG (1)]
  upcoming: [A ABS (3)]
  update: [N NOM SG (11), V INF SVO (2), V IMP VFIN SVO (1)]
  updated:
    update: [PCP2 SVO (6)]
    updated: [A ABS (2)]
  updates:
    update: [N NOM PL (5)]
  updating:
    update: [PCP1 SVO (1)]
  updo: [N NOM SG (1)]
  upgrade: [N NOM SG (3)]
  upheaval: [N NOM SG (2)]
  upholstered:
    upholster: [PCP2 SVO (1)]
  upland: [N NOM SG (1)]
  uploaded:
    upload: [PCP2 SVO SV (1)]
  upon: [PREP (30), PREP CLAUSAL (5)]
  upper: [A ABS (3)]
  uppercasing: [N NOM SG (1)]
  upraised:
    upraise: [PCP2 SVO (1)]
  uprising: [N NOM SG (1)]
  ups:
    up: [N NOM PL (4)]
  upscale: [A ABS (4)]
  upset: [A ABS (2)]
  upsetting: [A ABS (1)]
  upstairs: [ADV (2), A ABS (1)]
  ur:
    your: [PRON PERS GEN SG2/PL2 (4)]
  urban: [A ABS (5)]
  urethra: [N NOM SG (1)]
  urge: [N NOM SG (1), V INF SVO (1), V PRES -SG3 VFIN SVO (1)]
  urged:
    urge: [V PAST VFIN SVO (3), PCP2 SVO (1)]
  urgent: [A ABS (1)]
  urgently: [ADV (1)]
  urging: [N NOM SG (1)]
  urinals:
    urinal: [N NOM PL (2)]
  urinary: [A ABS (1)]
  urination: [N NOM SG (1)]
  urine: [N NOM SG (5)]
  url: [N NOM SG (1)]
  us:
    we: [PRON PERS ACC PL1 (167)]
  usage: [N NOM SG (3)]
  usally:
    usually: [ADV (1)]
  use: [V INF SVO (83), V PRES -SG3 VFIN SVO (30), N NOM SG (20), V IMP VFIN SVO (7)]
  useability: [N NOM SG (1)]
  used:
    use: [PCP2 SVO (61), V PAST VFIN SVO (37)]
    used: [A ABS (5)]
  useful: [A ABS (8)]
  useless: [A ABS (3)]
  user: [N NOM SG (3)]
  users:
    user: [N NOM PL (6)]
  uses:
    use: [V PRES SG3 VFIN SVO (5)]
  using:
    use: [PCP1 SVO (51)]
  usual: [A ABS (11)]
  usually: [ADV (34)]
  utensils:
    utensil: [N NOM PL (2)]
  uterine: [N NOM SG (1)]
  utilising:
    utilise: [PCP1 SVO (1)]
  utilitarianism: [N NOM SG (1)]
  utilities:
    utility: [N NOM PL (4)]
  utility: [N NOM SG (4)]
  utilize: [V INF SVO (1)]
  utter: [A ABS (1)]
  utterly: [ADV (2)]
  v: [N NOM SG (1)]
  vacancy: [N NOM SG (1)]
  vacated:
    vacate: [V PAST VFIN SVO SV (1)]
  vacation: [N NOM SG (14)]
  vacationed:
    vacation: [PCP2 SV (1)]
  vacations:
    vacation: [N NOM PL (1)]
  vaccines:
    vaccine: [N NOM PL (1)]
  vacuous: [A ABS (1)]
  vacuum: [N NOM SG (1)]
  vague: [A ABS (1)]
  vain: [A ABS (2)]
  valet: [N NOM SG (1)]
  valiant: [A ABS (1)]
  valid: [A ABS (4)]
  validate: [V INF SVO (1)]
  validity: [N NOM SG (1)]
  valley: [N NOM SG (7)]
  valuable: [A ABS (3)]
  valuation: [N NOM SG (3)]
  value: [N NOM SG (24), V INF SVO (3)]
  valued:
    value: [V PAST VFIN SVO (2)]
  values:
    value: [N NOM PL (13), V PRES SG3 VFIN SVO (1)]
  valuing:
    value: [PCP1 SVO (3)]
  valve: [N NOM SG (1)]
  van: [N NOM SG (1)]
  vanguard: [N NOM SG PROPER (1)]
  vanilla: [A ABS (1), N NOM SG (1)]
  vanish: [V INF SV (2)]
  vanished:
    vanish: [PCP2 SV (1)]
  vapor: [N NOM SG (1)]
  varied: [A ABS (1)]
  varietal: [N NOM SG (1)]
  varieties:
    variety: [N NOM PL (1)]
  variety: [N NOM SG (11)]
  various: [A ABS (14)]
  vary: [V INF SVO SV (2)]
  vast: [A ABS (9)]
  vastly: [ADV (1)]
  vastness: [N NOM SG (1)]
  vaulted:
    vault: [V PAST VFIN SVO SV (1)]
  vaunted: [A ABS (2)]
  ve:
    have: [V PRES -SG3 VFIN AUX (7)]
  vegan: [A ABS (2)]
  vegetable: [N NOM SG (3)]
  vegetables:
    vegetable: [N NOM PL (1)]
  vegetarian: [A ABS (2), N NOM SG (1)]
  vegetarians:
    vegetarian: [N NOM PL (1)]
  veggie: [N NOM SG (1)]
  veggies:
    veggy: [N NOM PL (4)]
  vehemently: [ADV (1)]
  vehicle: [N NOM SG (7)]
  vehicles:
    vehicle: [N NOM PL (5)]
  veils:
    veil: [N NOM PL (1)]
  vendor: [N NOM SG (1)]
  vendors:
    vendor: [N NOM PL (8)]
  vengeance: [N NOM SG (1)]
  vent: [N NOM SG (2)]
  vented:
    vent: [V PAST VFIN SVO (1)]
  ventilated:
    ventilate: [PCP2 SVO (1)]
  ventilation: [N NOM SG (1)]
  ventilator: [N NOM SG (2)]
  venture: [N NOM SG (6), V INF SVO SV (3)]
  venue: [N NOM SG (1)]
  venues:
    venue: [N NOM PL (1)]
  verde: [N NOM SG (1)]
  verdict: [N NOM SG (2)]
  verified:
    verify: [PCP2 SVO (1), V PAST VFIN SVO (1)]
  verifies:
    verify: [V PRES SG3 VFIN SVO (1)]
  verify: [V IMP VFIN SVO (2), V INF SVO (2)]
  veritable: [A ABS (1)]
  versa: [ADV (2)]
  version: [N NOM SG (23)]
  versions:
    version: [N NOM PL (3)]
  versus: [PREP (2)]
  very: [ADV (313), A ABS (5)]
  vessel: [N NOM SG (1)]
  vessels:
    vessel: [N NOM PL (1)]
  vested: [A ABS (1)]
  vests:
    vest: [N NOM PL (3)]
  vet: [N NOM SG (33)]
  veteran: [N NOM SG (2)]
  veterans:
    veteran: [N NOM PL (2), N NOM PL PROPER (2)]
  veterinarian: [N NOM SG (1)]
  veto: [V INF SVO (2), N NOM SG (1)]
  vets:
    vet: [N NOM PL (4)]
  via: [PREP (16)]
  viability: [N NOM SG (2)]
  viable: [A ABS (4)]
  vial: [N NOM SG (2)]
  vibe: [N NOM SG (1)]
  vice: [ADV (1), N NOM SG (1)]
  vice-president: [N NOM SG (1)]
  vicious: [A ABS (1)]
  victim: [N NOM SG (4)]
  victims:
    victim: [N NOM PL (4)]
  victory: [N NOM SG (6)]
  video: [N NOM SG (13)]
  videoconference: [N NOM SG (1)]
  videos:
    video: [N NOM PL (4)]
  videotape: [N NOM SG (1)]
  view: [N NOM SG (14), V INF SVOC/A SVO (3), V PRES -SG3 VFIN SVOC/A SVO (2)]
  viewers:
    viewer: [N NOM PL (1)]
  viewing:
    view: [PCP1 SVOC/A SVO (1)]
  viewpoints:
    viewpoint: [N NOM PL (3)]
  views:
    view: [N NOM PL (7)]
    views: [N NOM SG (1)]
  vigilant: [A ABS (1)]
  vigorously: [ADV (2)]
  village: [N NOM SG (1)]
  vintage: [N NOM SG (1)]
  vintaged:
    vintage: [PCP2 SVO SV (1)]
  violate: [V INF SVO (1)]
  violation: [N NOM SG (2)]
  violations:
    violation: [N NOM PL (1)]
  violence: [N NOM SG (7)]
  violent: [A ABS (5)]
  virginia:
    Virginia: [N NOM SG PROPER (1)]
  virile: [A ABS (1)]
  virility: [N NOM SG (2)]
  virtual: [A ABS (2)]
  virtually: [ADV (7)]
  virtuoso: [A ABS (1)]
  virulent: [A ABS (1)]
  virus: [N NOM SG (2)]
  visa: [N NOM SG (16)]
  visas:
    visa: [N NOM PL (2)]
  visibility: [N NOM SG (1)]
  visible: [A ABS (6)]
  vision: [N NOM SG (2)]
  visit: [V INF SVO SV (25), N NOM SG (16), V IMP VFIN SVO SV (4), V PRES -SG3 VFIN SVO SV (2)]
  visited:
    visit: [V PAST VFIN SVO SV (14), PCP2 SVO SV (3)]
  visiting:
    visit: [PCP1 SVO SV (8)]
  visitor: [N NOM SG (2)]
  visitors:
    visitor: [N NOM PL (7)]
  visits:
    visit: [N NOM PL (7), V PRES SG3 VFIN SVO SV (1)]
  visual: [A ABS (3)]
  visualisations:
    visualisation: [N NOM PL (2)]
  visualizations:
    visualization: [N NOM PL (2)]
  visualize: [V IMP VFIN SVO SV (2)]
  vital: [A ABS (6)]
  vitamins:
    vitamin: [N NOM PL (1)]
  vivid: [A ABS (1)]
  vocals:
    vocal: [N NOM PL (2)]
  voice: [N NOM SG (7), N NOM SG PROPER (1), V INF SVO (1)]
  voiced:
    voice: [PCP2 SVO (1)]
  voicemail: [N NOM SG (4)]
  voices:
    voice: [N NOM PL (1)]
  voicing:
    voice: [PCP1 SVO (1)]
  void: [N NOM SG (2), A ABS (1)]
  voided:
    void: [V PAST VFIN SVO (1)]
  volatilities:
    volatility: [N NOM PL (3)]
  vols:
    vol: [N NOM PL (1)]
  volume: [N NOM SG (3)]
  volumes:
    volume: [N NOM PL (4)]
  voluntarily: [ADV (1)]
  volunteer: [N NOM SG (1), V INF SVO SV (1)]
  volunteered:
    volunteer: [PCP2 SVO SV (1)]
  volunteering: [N NOM SG (1)]
  volunteers:
    volunteer: [N NOM PL (1)]
  vomit: [V INF SV (3)]
  vomited:
    vomit: [V PAST VFIN SV (1)]
  vomiting:
    vomit: [PCP1 SV (5)]
    vomiting: [N NOM SG (1)]
  vote: [N NOM SG (5), V INF SVO SV (5)]
  voted:
    vote: [V PAST VFIN SVO SV (7)]
  voters:
    voter: [N NOM PL (3)]
  votes:
    vote: [N NOM PL (4)]
  voting: [N NOM SG (4)]
  vowed:
    vow: [PCP2 SVO (1)]
  vs:
    versus: [PREP (2)]
  vs.: [PREP (19)]
  vulnerability: [N NOM SG (2)]
  vulnerable: [A ABS (4)]
  w:
    with: [PREP (4)]
  w/:
    with: [PREP (1)]
  w/o:
    without: [PREP (1)]
  wa: [N NOM SG (1)]
  waaaaaaaaaaaaay:
    way: [ADV (1)]
  wading: [N NOM SG (1)]
  waffle: [N NOM SG (1)]
  wager: [N NOM SG (2)]
  wagging:
    wag: [PCP1 SVO SV (1)]
  wagin:
    wag: [PCP1 SVO SV (1)]
  wagon: [N NOM SG (2)]
  waht:
    what: [PRON WH (1)]
  waist: [N NOM SG (2)]
  wait: [V INF SVO SV (27), N NOM SG (9), V IMP VFIN SVO SV (5), V PRES -SG3 VFIN SVO SV (4)]
  waited:
    wait: [V PAST VFIN SVO SV (11), PCP2 SVO SV (2)]
  waiter: [N NOM SG (5)]
  waiters:
    waiter: [N NOM PL (1)]
  waiting:
    wait: [PCP1 SVO SV (17)]
    waiting: [N NOM SG (3)]
  waitress: [N NOM SG (3)]
  waitresses:
    waitress: [N NOM PL (1)]
  waitstaff: [N NOM SG (1)]
  waiver: [N NOM SG (1)]
  wake: [N NOM SG (3), V INF SVO SV (1)]
  waked:
    wake: [PCP2 SVO SV (1)]
  wakes:
    wake: [V PRES SG3 VFIN SVO SV (2), N NOM PL (1)]
  wal: [N NOM SG PROPER (1)]
  walk: [V INF SVO SV (20), V IMP VFIN SVO SV (7), N NOM SG (6), V PRES -SG3 VFIN SVO SV (1)]
  walked:
    walk: [V PAST VFIN SVO SV (13)]
  walkie: [N NOM SG (1)]
  walkin:
    walk: [PCP1 SVO SV (1)]
  walking:
    walk: [PCP1 SVO SV (8)]
    walking: [N NOM SG (2)]
  walks:
    walk: [V PRES SG3 VFIN SVO SV (3)]
  walkway: [N NOM SG (1)]
  wall: [N NOM SG (10)]
  wallet: [N NOM SG (2)]
  walls:
    wall: [N NOM PL (3)]
  walnut: [N NOM SG (2), N NOM SG PROPER (1)]
  wan:
    want: [V PRES -SG3 VFIN SVO (4), V INF SVO (1)]
  wander: [V INF SVO SV (2)]
  wandering:
    wander: [PCP1 SVO SV (1)]
  wang: [N NOM SG (3)]
  wangs:
    wang: [N NOM PL (3)]
  waning:
    wane: [PCP1 SV (1)]
  want: [V PRES -SG3 VFIN SVO (115), V INF SVO (94)]
  wanted:
    want: [V PAST VFIN SVO (57), PCP2 SVO (2)]
  wanting:
    want: [PCP1 SVO (8)]
  wantons:
    wanton: [N NOM PL (1)]
  wants:
    want: [V PRES SG3 VFIN SVO (23)]
  war: [N NOM SG (51)]
  ward: [N NOM SG (1), V INF SVO (1)]
  warehouse: [N NOM SG (4)]
  warfare: [N NOM SG (5)]
  warlord: [N NOM SG (2)]
  warlords:
    warlord: [N NOM PL (1)]
  warm: [A ABS (19), N NOM SG (1), V INF SVO SV (1)]
  warmed:
    warm: [PCP2 SVO SV (1)]
  warmer:
    warm: [A CMP (4)]
  warming:
    warming: [N NOM SG (14)]
    warm: [PCP1 SVO SV (4)]
  warmly: [ADV (2)]
  warmonger: [N NOM SG (1)]
  warms:
    warm: [V PRES SG3 VFIN SVO SV (1)]
  warmth: [N NOM SG (5)]
  warn: [V INF SVO SV (5)]
  warned:
    warn: [PCP2 SVO SV (5), V PAST VFIN SVO SV (4)]
  warning: [N NOM SG (5)]
  warrant: [V INF SVO (3)]
  warranties:
    warranty: [N NOM PL (1)]
  warrants:
    warrant: [V PRES SG3 VFIN SVO (1)]
  warranty: [N NOM SG (4)]
  warrenty:
    warranty: [N NOM SG (1)]
  warrior: [N NOM SG (1)]
  wars:
    war: [N NOM PL (3)]
  wary: [A ABS (3)]
  was:
    be: [V PAST VFIN AUX (1193), V PAST VFIN SV (42)]
  wash: [V PRES -SG3 VFIN SVC/A SVO SV (3), V INF SVC/A SVO SV (2)]
  washed:
    wash: [PCP2 SVC/A SVO SV (1)]
  washer: [N NOM SG (1)]
  washes:
    wash: [N NOM PL (1)]
  washing:
    wash: [PCP1 SVC/A SVO SV (1)]
  wasp: [N NOM SG (2)]
  waste: [N NOM SG (8), V INF SVO SV (6), V IMP VFIN SVO SV (5)]
  wasted:
    waste: [PCP2 SVO SV (3)]
  wastes:
    waste: [N NOM PL (1)]
  wasting:
    waste: [PCP1 SVO SV (1)]
  watch: [V IMP VFIN SVO SV (7), V INF SVO SV (7), V PRES -SG3 VFIN SVO SV (4), N NOM SG (1)]
  watched:
    watch: [V PAST VFIN SVO SV (6), PCP2 SVO SV (1)]
  watchers:
    watcher: [N NOM PL (1)]
  watchful: [A ABS (1)]
  watching:
    watch: [PCP1 SVO SV (11)]
  water: [N NOM SG (73)]
  waterfalls:
    waterfall: [N NOM PL (1)]
  waterfront: [N NOM SG (1)]
  watering:
    water: [PCP1 SVO SV (1)]
  waterproof: [A ABS (2)]
  waters:
    water: [N NOM PL (6)]
  watery: [A ABS (1)]
  watt: [N NOM SG (1)]
  wave: [N NOM SG (6), V PRES -SG3 VFIN SVO SV (1)]
  wavy: [A ABS (2)]
  wax: [N NOM SG (1)]
  way: [N NOM SG (186), ADV (12)]
  ways:
    way: [N NOM PL (12)]
  we: [PRON PERS NOM PL1 (896)]
  weak: [A ABS (3)]
  weaken: [V INF SVO SV (1)]
  weakened:
    weaken: [PCP2 SVO SV (2)]
  weakening:
    weaken: [PCP1 SVO SV (2)]
  weakest:
    weak: [A SUP (1)]
  wealth: [N NOM SG (8)]
  wealthy: [A ABS (1)]
  weapon: [N NOM SG (13)]
  weaponize: [V INF SVO (3)]
  weapons:
    weapon: [N NOM PL (35)]
  wear: [V INF SVO SV (6)]
  wearies:
    weary: [V PRES SG3 VFIN SVO SV (1)]
  wearing:
    wear: [PCP1 SVO SV (5)]
  wears:
    wear: [V PRES SG3 VFIN SVO SV (1)]
  weather: [N NOM SG (14), V INF SVO SV (1)]
  web: [N NOM SG (15)]
  webpage: [N NOM SG (2)]
  website: [N NOM SG (27)]
  websites:
    website: [N NOM PL (4)]
  wed: [V INF SVO SV (1)]
  wedding: [N NOM SG (15)]
  wedges:
    wedge: [N NOM PL (1)]
  wee: [A ABS (1)]
  week: [N NOM SG (90)]
  weekday: [N NOM SG (1)]
  weekend: [N NOM SG (29)]
  weekends:
    weekend: [N NOM PL (5)]
  weekly: [A ABS (11), ADV (1)]
  weeks:
    week: [N NOM PL (42)]
  weighed:
    weigh: [PCP2 SVO SV (1)]
  weight: [N NOM SG (13)]
  weights:
    weight: [N NOM PL (1)]
  weird: [A ABS (2)]
  weirder:
    weird: [A CMP (1)]
  weirdness: [N NOM SG (1)]
  welch: [N NOM SG PROPER (1)]
  welcome: [A ABS (4), INTERJ (1)]
  welcomed:
    welcome: [PCP2 SVO (3), V PAST VFIN SVO (1)]
  welcoming: [A ABS (4)]
  welfare: [N NOM SG (4)]
  well: [ADV (160), INTERJ (37), A ABS (7), N NOM SG (2)]
  went:
    go: [V PAST VFIN SVC/A SV (82)]
  were:
    be: [V PAST VFIN AUX (361), V PAST VFIN SV (31)]
  werewolf:
    Werewolf: [N NOM SG PROPER (1)]
  west:
    - west: [ADV (5), A ABS (2)]
    - West: [N NOM SG PROPER (1)]
    - west: [N NOM SG (1)]
  western: [A ABS (6)]
  wet: [A ABS (4), V INF SVO (1)]
  wetter:
    wet: [A CMP (1)]
  whack: [V INF SVO (1)]
  what: [PRON WH (370), DET WH (56)]
  whatever: [PRON WH (16), DET WH (5)]
  whatnot: [N NOM SG (1)]
  whatsoever: [ADV (2)]
  wheat: [N NOM SG (1)]
  wheel: [N NOM SG (12)]
  wheeler: [N NOM SG (1)]
  wheels:
    wheel: [N NOM PL (3)]
  when: [ADV WH (386)]
  whenever: [ADV WH (12)]
  where: [ADV WH (107)]
  where-ever:
    wherever: [ADV (1)]
  whereabouts: [N NOM PL (3)]
  whereas: [CS (3), ADV (1)]
  wherein: [ADV WH (1)]
  wherever: [ADV WH (2)]
  whether: [CS (45)]
  which: [PRON WH (321), DET WH (21)]
  while: [CS (91), N NOM SG (17)]
  whilst: [CS (3)]
  whim: [N NOM SG (2)]
  whir: [V INF SV (1)]
  whistle: [V INF SVO SV (1)]
  whistleblowing: [N NOM SG (1)]
  white: [A ABS (15), N NOM SG (1)]
  whiteboard: [N NOM SG (1)]
  whitehouse.gov: [N NOM SG PROPER (1)]
  whiting: [N NOM SG (1)]
  whitish: [A ABS (1)]
  who: [PRON WH (345)]
  whoever: [PRON WH (1)]
  whole: [A ABS (45), ADV (1)]
  wholeheartedly: [ADV (1)]
  wholesale: [A ABS (2)]
  wholesome: [A ABS (1)]
  wholly: [ADV (2)]
  whom: [PRON WH ACC (15)]
  whomever: [PRON WH ACC (1)]
  whoooooo:
    who: [PRON WH (1)]
  whoopsie: [N NOM SG (1)]
  whose: [PRON WH GEN (13)]
  why: [ADV WH (57)]
  wide: [A ABS (6), ADV (2)]
  widely: [ADV (4)]
  wider:
    wide: [A CMP (3)]
  widespread: [A ABS (1)]
  widest:
    wide: [A SUP (1)]
  width: [N NOM SG (4)]
  wield: [V INF SVO (1)]
  wielding:
    wield: [PCP1 SVO (2)]
  wields:
    wield: [V PRES SG3 VFIN SVO (1)]
  wierd:
    weird: [A ABS (1)]
  wife: [N NOM SG (30)]
  wight: [N NOM SG (1)]
  wii: [N NOM SG PROPER (1)]
  wikipedia: [N NOM SG PROPER (1)]
  wild: [A ABS (3), N NOM SG (3)]
  wildflowers:
    wildflower: [N NOM PL (1)]
  wildland: [N NOM SG (1)]
  wildlife: [N NOM SG (2)]
  wildly: [ADV (1)]
  wile: [N NOM SG (1)]
  will: [V AUXMOD VFIN AUX (830), N NOM SG (3)]
  willing: [A ABS (25)]
  willingly: [ADV (3)]
  willingness: [N NOM SG (2)]
  willow: [N NOM SG (3)]
  willows:
    willow: [N NOM PL (1)]
  win: [V INF SVOO SVO SV (10), V PRES -SG3 VFIN SVOO SVO SV (1)]
  wind: [N NOM SG (2), V INF SVO SV (1)]
  windfall: [N NOM SG (1)]
  windier:
    windy: [A CMP (1)]
  winding:
    wind: [PCP1 SVO SV (1)]
  window: [N NOM SG (13)]
  windows:
    window: [N NOM PL (9)]
  winds:
    wind: [V PRES SG3 VFIN SVO SV (1)]
  windsheild:
    windshield: [N NOM SG (1)]
  wine: [N NOM SG (13)]
  wines:
    wine: [N NOM PL (2)]
  wing: [N NOM SG (4)]
  winger: [N NOM SG (1)]
  winging:
    wing: [PCP1 SV (1)]
  wings:
    wing: [N NOM PL (2)]
  winner: [N NOM SG (3)]
  winning:
    win: [PCP1 SVOO SVO SV (4)]
  wins:
    win: [V PRES SG3 VFIN SVOO SVO SV (2)]
  winter: [N NOM SG (13), N NOM SG PROPER (1)]
  wintering:
    winter: [PCP1 SV (1)]
  winters:
    winter: [N NOM PL (1)]
  wire: [N NOM SG (5)]
  wireless: [A ABS (1)]
  wires:
    wire: [N NOM PL (2)]
  wiring: [N NOM SG (1)]
  wisconsin:
    Wisconsin: [N NOM SG PROPER (1)]
  wisdom: [N NOM SG (2)]
  wise: [A ABS (4), ADV (1)]
  wiser:
    wise: [A CMP (1)]
  wish: [V PRES -SG3 VFIN SVOO SVO (13), V INF SVOO SVO (2), N NOM SG (1)]
  wished:
    wish: [V PAST VFIN SVOO SVO (1)]
  wishes:
    wish: [N NOM PL (2)]
  wishing:
    wish: [PCP1 SVOO SVO (1)]
  wit: [N NOM SG (1)]
  with: [PREP (1118), PREP CLAUSAL (85)]
  withdraw: [V INF SVO SV (3)]
  withdrawal: [N NOM SG (1)]
  withdrawing:
    withdraw: [PCP1 SVO SV (1)]
  withdrawn:
    withdraw: [PCP2 SVO SV (2)]
  withdrew:
    withdraw: [V PAST VFIN SVO SV (2)]
  withhold: [V INF SVO (1)]
  within: [PREP (52)]
  without: [PREP (46), PREP CLAUSAL (19)]
  withstanding:
    withstand: [PCP1 SVO (1)]
  witness: [N NOM SG (1)]
  witnesses:
    witness: [N NOM PL (2)]
  wives:
    wife: [N NOM PL (4)]
  wo:
    will: [V AUXMOD VFIN AUX (48)]
  wobblers:
    wobbler: [N NOM PL (3)]
  wodges:
    wodge: [N NOM PL (1)]
  woke:
    wake: [V PAST VFIN SVO SV (1)]
  woken:
    wake: [PCP2 SVO SV (1)]
  wolf: [N NOM SG (16)]
  wolves:
    wolf: [N NOM PL (18)]
  woman: [N NOM SG (15)]
  womanish: [A ABS (1)]
  women:
    woman: [N NOM PL (19)]
  won:
    win: [V PAST VFIN SVOO SVO SV (4)]
  wonder: [V PRES -SG3 VFIN SVO SV (8), V INF SVO SV (3), N NOM SG (1), N NOM SG PROPER (1)]
  wonderful: [A ABS (35)]
  wonderfully: [ADV (2)]
  wondering:
    wonder: [PCP1 SVO SV (11)]
  wonders:
    wonder: [N NOM PL (2)]
  wood: [N NOM SG (12)]
  woodpeckers:
    woodpecker: [N NOM PL (1)]
  wool: [N NOM SG (1)]
  woollies:
    woolly: [N NOM PL (1)]
  word: [N NOM SG (35)]
  wording: [N NOM SG (4)]
  words:
    word: [N NOM PL (15)]
  wordy: [A ABS (2)]
  wore:
    wear: [V PAST VFIN SVO SV (1)]
  worht:
    worth: [A ABS (1)]
  work: [N NOM SG (110), V INF SVC/A SVO SV (86), V PRES -SG3 VFIN SVC/A SVO SV (22), V IMP VFIN SVC/A SVO SV (2)]
  workable: [A ABS (1)]
  worked:
    work: [V PAST VFIN SVC/A SVO SV (18), PCP2 SVC/A SVO SV (13)]
  worker: [N NOM SG (3)]
  workers:
    worker: [N NOM PL (12)]
  workforce: [N NOM SG (5)]
  working:
    work: [PCP1 SVC/A SVO SV (60)]
    working: [N NOM SG (4)]
  workmanship: [N NOM SG (3)]
  workpapers:
    workpaper: [N NOM PL (1)]
  workplace: [N NOM SG (1)]
  works:
    work: [V PRES SG3 VFIN SVC/A SVO SV (20), N NOM PL (8)]
  worksheet: [N NOM SG (2)]
  workshop: [N NOM SG (1)]
  workshops:
    workshop: [N NOM PL (2)]
  world: [N NOM SG (112)]
  worldly: [A ABS (1)]
  worldwide: [ADV (5), A ABS (2)]
  worms:
    worm: [N NOM PL (9)]
  worn:
    wear: [PCP2 SVO SV (1)]
    worn: [A ABS (1)]
  worried: [A ABS (7)]
  worries:
    worry: [N NOM PL (4)]
  worry: [V INF SVO SV (7), V IMP VFIN SVO SV (5), N NOM SG (2)]
  worrying:
    worry: [PCP1 SVO SV (1)]
  worse:
    bad: [A CMP (12)]
    badly: [ADV CMP (2)]
  worsening:
    worsen: [PCP1 SVO SV (1)]
  worship: [N NOM SG (2)]
  worshiped:
    worship: [PCP2 SVO SV (1)]
  worshippers:
    worshipper: [N NOM PL (1)]
  worst:
    bad: [A SUP (23)]
    badly: [ADV SUP (2)]
  worth: [A ABS (26), N NOM SG (2)]
  worthless: [A ABS (1)]
  worthwhile: [A ABS (3)]
  worthy: [A ABS (1)]
  woud:
    would: [V AUXMOD VFIN AUX (2)]
  would: [V AUXMOD VFIN AUX (591)]
  wound: [N NOM SG (1)]
  wounded: [A ABS (3)]
  wounds:
    wound: [N NOM PL (3)]
  wow: [INTERJ (7)]
  wrap: [V INF SVO (3)]
  wrapped:
    wrap: [PCP2 SVO (1)]
  wrapping:
    wrap: [PCP1 SVO (1)]
    wrapping: [N NOM SG (1)]
  wrath: [N NOM SG (1)]
  wreathed:
    wreathe: [PCP2 SVO SV (1)]
  wreck: [N NOM SG (1)]
  wrinkles:
    wrinkle: [N NOM PL (2)]
  write: [V INF SVOO SVO SV (7), V IMP VFIN SVOO SVO SV (1), V PRES -SG3 VFIN SVOO SVO SV (1)]
  writer: [N NOM SG (2)]
  writes:
    write: [V PRES SG3 VFIN SVOO SVO SV (3)]
  writing:
    write: [PCP1 SVOO SVO SV (8)]
    writing: [N NOM SG (5)]
  writings:
    writing: [N NOM PL (1)]
  written:
    write: [PCP2 SVOO SVO SV (18)]
  wrong: [A ABS (30), ADV (4), N NOM SG (1)]
  wrote:
    write: [V PAST VFIN SVOO SVO SV (10)]
  www.caem.org: [N NOM SG PROPER (1)]
  www.designofashion.com: [N NOM SG PROPER (1)]
  www.juancole.com: [N NOM SG PROPER (1)]
  www.kaffeeeis.co.nz: [N NOM SG PROPER (1)]
  www.norcalfightingalliance.com: [N NOM SG PROPER (1)]
  www.veraakulov.com: [N NOM SG PROPER (1)]
  www.weathereffects.com: [N NOM SG PROPER (2)]
  x: [N NOM SG (5), SYM (5)]
  x.x: [SYM ORNAMENT (1)]
  xferring:
    transfer: [PCP1 SVO SV (2)]
  xray: [N NOM SG (1)]
  y:
    why: [ADV (1)]
  ya:
    ya: [INTERJ (1)]
    you: [PRON PERS ACC SG2/PL2 (1)]
  yahoos:
    yahoo: [N NOM PL (1)]
  yam: [N NOM SG (1)]
  yamwhatiyam: [N NOM SG PROPER (1)]
  yards:
    yard: [N NOM PL (1)]
  yarn: [N NOM SG (1)]
  ye: [PRON PERS NOM SG2/PL2 (2)]
  yea: [INTERJ (3)]
  yeaa: [INTERJ (1)]
  yeah: [INTERJ (6)]
  year: [N NOM SG (168)]
  yearly: [A ABS (4), ADV (1)]
  years:
    year: [N NOM PL (148)]
  yell: [V IMP VFIN SV (1)]
  yelled:
    yell: [PCP2 SV (2), V PAST VFIN SV (1)]
  yelling:
    yell: [PCP1 SV (2)]
    yelling: [N NOM SG (1)]
  yellow: [A ABS (6)]
  yelped:
    yelp: [PCP2 SV (1)]
  yep: [INTERJ (2)]
  yes: [INTERJ (61)]
  yesterday: [N NOM SG (25)]
  yet: [ADV (40), CC (17)]
  yheggy: [N NOM SG PROPER (3)]
  yield: [V INF SVOO SVO SV (1)]
  yielded:
    yield: [PCP2 SVOO SVO SV (1)]
  yikes: [INTERJ (1)]
  'ymsgr:sendIM?mayursha&__Hi+Mayur...': [N NOM SG PROPER (1)]
  yo: [INTERJ (1)]
  yoga: [N NOM SG (7)]
  yoke: [N NOM SG (1)]
  yorkedness:
    Yorkedness: [N NOM SG (1)]
  yorkshire:
    Yorkshire: [N NOM SG PROPER (2)]
  you: [PRON PERS NOM SG2/PL2 (1648), PRON PERS ACC SG2/PL2 (450)]
  young: [A ABS (36), N NOM SG (1)]
  younger:
    young: [A CMP (3)]
  youngest:
    young: [A SUP (4)]
  youngsteers:
    youngster: [N NOM PL (1)]
  youngster: [N NOM SG (1)]
  youngsters:
    youngster: [N NOM PL (1)]
  your: [PRON PERS GEN SG2/PL2 (661)]
  yours:
    your: [PRON PERS GEN SG2/PL2 INDEP (4)]
  yourself: [PRON REFL SG2/PL2 SG (32)]
  yourselves: [PRON REFL SG2/PL2 PL (2)]
  youth: [N NOM SG (4)]
  youthful: [A ABS (1)]
  youths:
    youth: [N NOM PL (1)]
  youtube: [N NOM SG PROPER (2)]
  yr: [N NOM SG (2)]
  yrs:
    yr: [N NOM PL (2)]
  yrs.:
    year: [N NOM SG (1)]
  yummy: [A ABS (1), N NOM SG PROPER (1)]
  yuor:
    your: [PRON PERS GEN SG2/PL2 (1)]
  zealot: [N NOM SG (1)]
  zebra: [N NOM SG (1)]
  zero: [NUM CARD (1)]
  zeros:
    zero: [N NOM PL (1)]
  zinc: [N NOM SG (3)]
  zipped: [A ABS (1)]
  zone: [N NOM SG (2), N NOM SG PROPER (1)]
  zoo: [N NOM SG (3)]
  zoom: [N NOM SG (2), V PRES -SG3 VFIN SV (1)]
  '{': [PUNCT BRACKET OPEN (2)]
  '|': [PUNCT ORNAMENT (21)]
  '|--------+----------------------->': [PUNCT ORNAMENT (2)]
  '}': [PUNCT BRACKET CLOSE (1)]
  ~: [PUNCT ORNAMENT (3), SYM (2)]
  £: [SYM CURRENCY (1)]
  ·: [PUNCT ORNAMENT (6)]
  –:
    '-': [PUNCT COMMA (7), PUNCT COLON (3)]
  —:
    '-': [PUNCT COMMA (8), PUNCT COLON (1)]
  ‘:
    '''': [PUNCT QUOTE OPEN (2)]
  ‘’:
    '''''': [PUNCT QUOTE OPEN (11)]
  ’:
    '''s': [GENMARK (3)]
    '''': [PUNCT QUOTE CLOSE (2)]
  ’m:
    be: [V PRES SG1 VFIN AUX (1)]
  ’s:
    '''s': [GENMARK (27)]
    be: [V PRES SG3 VFIN AUX (10), V PRES SG3 VFIN SV (2)]
    we: [PRON PERS ACC PL1 (1)]
  ’ve:
    have: [V PRES -SG3 VFIN AUX (1)]
  ’’:
    '''''': [PUNCT QUOTE CLOSE (12)]
  “:
    '"': [PUNCT QUOTE OPEN (30)]
  ”:
    '"': [PUNCT QUOTE CLOSE (30)]
  …: [PUNCT FINAL (5)]
  ….:
    ..: [PUNCT FINAL (2)]
