ordinal:
  {1: erste(n|r|s|m|), 2: zweite(n|r|s|m|), 3: dritte(n|r|s|m|), 4: vierte(n|r|s|m|), 5: fünfte(n|s|), 6: sechste(n|s|),
   7: sieb(en|)te(n|s|), 8: achte(n|s|), 9: neunte(n|s|), 10: zehnte(n|s|), 11: elfte(n|s|), 12: zwölfte(n|s|),
   13: dreizehnte(n|s|), 14: vierzehnte(n|s|), 15: fünfzehnte(n|s|), 16: sechzehnte(n|s|), 17: siebzehnte(n|s|),
   18: achtzehnte(n|s|), 19: neunzehnte(n|s|), 20: zwanzigste(n|s|), 21: einundzwanzigste(n|s|)}
ordinal_ending: ., te(n|s|)
century: jahrhundert(s|es|), jh(s|d|ds|dt|dts|)(.|), jahrh(.|), jh.s, jahrhdt(.|)
centuries: jahrhunderte(n|), jhh(.|)
millennium: jahrtausend(s|e|), jt(s|sd|)(.|)
decade_ending: (-|)er (-|)(jahre|jahren|j.|)
years: jahre(n|)
tens: {20: zwanziger (jahre(n|)|), 30: dreißiger (jahre(n|)|), 40: vierziger (jahre(n|)|), 50: fünfziger (jahre(n|)|),
       60: sechziger (jahre(n|)|), 70: siebziger (jahre(n|)|), 80: achtziger (jahre(n|)|), 90: neunziger (jahre(n|)|)}
part:
  beginning: anfang(s|e|), anf(.|), A., beginn, beginnende(n|s|m|), ersten jahre(n|)
  early: früh(e|en|es|em|er|), fr., ersten jahrzehnte(n|)
  middle: mitte, M., Mi., mittlere(n|s|m|)
  late: spät(e|en|es|em|er|eren|), sp., vorgerückte(n|s|m|), letzten jahrzehnte(n|)
  end: ende(s|), E., ausgang, ausgehende(n|s|m|), endende(n|s|), letzten jahre(n|)
  turn: wende, wende (vom|zum), jahrhundertwende (vom|zum|), übergang (vom|zum)
fraction: {2: "hälfte, H(.|), Hä(.|)", 3: "drittel(s|), Dr(.|), D.", 4: "viertel(s|), V(.|), Vi(.|)", 10: jahrzehnt(s|)}
last: letzte(n|r|s|m|), l.
season: frühjahr(s|), frühling, sommer(s|), herbst(es|), winter(s|)
month: >-
  januar, jänner, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember,
  (Jan|Feb|Febr|Apr|Aug|Sep|Sept|Okt|Nov|Dez).
era_after:
  CE: n(.|ach) chr(.|istus|isti geburt|), n. C., (n.|) u. Z(.|), unserer zeitrechnung, n. d. Z.
  BCE: v(.|or) chr(.|istus|isti geburt|), v. C., v. u. Z(.|), vor unserer zeitrechnung, v. d. Z., vor der (zeitenwende|zeitwende|zeitrechnung)
  BP: vor heute
  AH: d. H., (nach|) (der|) Hidschra
era_before:
  ago: vor (etwa|rund|über|ca.|mehr als|)
era_hint: kalender(s|), zeitrechnung
about: um, gegen, etwa, etwa um, ungefähr, zirka, um das jahr, in etwa
about_after: herum, etwa
unsure: wohl, vermutlich, verm., wahrscheinlich, vielleicht, möglicherweise, angeblich, evtl., unsicher
before: vor, spätestens (im|in|um|), nicht nach, nicht später als, früher als, älter als
after: nach, frühestens (im|in|um|), nicht vor, nicht früher als, später als
or_earlier: (oder|und|u.) (etwas|kurz|wenig|) (früher|davor|älter|vorher)
or_later: (oder|und|u.) (etwas|kurz|wenig|bald|) (später|danach|jünger), bis heute, bis (zur|in die) gegenwart
until: bis, bis (zum|zur|zu|ins|in|um|etwa|gegen)
since: seit, ab
between: zwischen, zw.
to: bis, bis (zum|zur|zu|ins|in), zum
and: und, u., (und|u.) (im|in)
or: oder, od., bzw., oder (im|in)
that_is: d. h.
article: dieses, jenes, desselben, der, die, das, dem, den, des, (dem|das|des|den) jahr(e|es|en|), jahr(e|)
of: des, der, d.
in: >-
  im, in, von, vom, jahr(e|en|es|), seit, ab, bis, und, wurde(n|), gegr., gegründet, erb., erbaut, bez., gew., geweiht, bereits,
  kurz, bald, dat., schon, erst, erstmals
measure: >-
  meter(n|), kilometer(n|), hektar, quadratmeter(n|), jahre(n|), einwohner(n|), menschen, personen, mann, gulden, taler(n|),
  reichstaler(n|), mark, euro, tonnen, fuß, besucher(n|), plätze(n|), sitzplätze(n|), stück, morgen, pfund
numbered: nummer, seite, S., abb., taf.

harmless: beg., erb., gew., ern., erw., f., z. T., vgl., v., als, aus, das, des, was, bis, es, dies, ebenfalls, teils, jeweils, mehrmals, abermals, nochmals, mittels, damals, bereits, erstmals
stretch: jahre(n|), jahrzehnt(e|en|s|), tage(n|), vorabend, teil
not: nicht, nie, kaum, keinesfalls
shifts_before: >-
  mindestens (im|seit|), oder (im|in|), spätestens, frühestens, zwischen, gegen, nach
shifts_after: bis, v. C, n. C, vor Chr, nach Chr, jahre(n|), spätestens, frühestens
