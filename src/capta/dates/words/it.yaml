ordinal:
  {1: prim(o|a), 2: second(o|a), 3: terz(o|a), 4: quart(o|a), 5: quinto, 6: sesto, 7: settimo, 8: ottavo, 9: nono,
   10: decimo, 11: "undicesimo, undecimo", 12: "dodicesimo, duodecimo", 13: "tredicesimo, decimoterzo",
   14: "quattordicesimo, decimoquarto", 15: "quindicesimo, decimoquinto", 16: "sedicesimo, decimosesto",
   17: "diciassettesimo, decimosettimo", 18: "diciottesimo, decimottavo", 19: "diciannovesimo, decimonono",
   20: ventesimo, 21: ventunesimo}
ordinal_ending: °, o, a, ^
century: secolo, sec(.|)
centuries: secoli, secc(.|)
century_before: secol(o|i), sec(c|)(.|)
millennium: millenni(o|)
named_century:
  13: "D(ue|uge)(c|)ento, duecentesc(o|a|hi|he), '200"
  14: "Trecento, trecentesc(o|a|hi|he), '300"
  15: "Quattrocento, quattrocentesc(o|a|hi|he), '400"
  16: "Cinquecento, cinquecentesc(o|a|hi|he), '500"
  17: "Seicento, se(i|)centesc(o|a|hi|he), '600"
  18: "Settecento, settecentesc(o|a|hi|he), '700"
  19: "Ottocento, ottocentesc(o|a|hi|he), '800"
  20: "Novecento, novecentesc(o|a|hi|he), '900"
years: anni
years_before: anni
tens:
  10: anni dieci
  20: anni venti
  30: anni trenta
  40: anni quaranta
  50: anni cinquanta
  60: anni sessanta
  70: anni settanta
  80: anni ottanta
  90: anni novanta
part:
  beginning: inizi(o|), principi(o|), primordi, albori, cominciare, primi(ssimi|) (anni|)
  early: primo, primi decenni, prima parte
  middle: metà, mezzo
  late: tardo, ultimi decenni, ultima parte
  end: fine, finire, scorcio, cadere, ultimi (anni|)
  turn: a cavallo (tra|fra|del|dei)
fraction: {2: metà, 3: "terzo, trentennio", 4: "quarto, venticinquennio", 5: ventennio, 10: decennio}
last: ultim(o|a)
season: primavera, estate, autunno, inverno
month: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre
era_after:
  CE: d. C(.|), dC, d.c(.|), dopo Cristo, e.v(.|), era (volgare|cristiana), nostra era
  BCE: (a.|av.) (G.|) C(.|r.|), aC, a.c(.|), (avanti|prima di) Cristo, a.e.v(.|), avanti l'era volgare
  ago: fa
  AH: egira
era_hint: calendario, egira
about: verso (il|l'|la|gli|i), (intorno|attorno) (al|all'|alla|agli|a), circa (nel|il), all'incirca (nel|)
about_after: all'incirca
unsure: probabilmente, forse, presumibilmente
before: prima (del|dell'|della|di), anterior(e|i|mente) (al|all'|alla|a), non oltre, non dopo, entro, avanti (il|l')
after: dopo, posterior(e|i|mente) (al|all'|alla|a), non prima (del|dell'|della)
or_earlier: o (poco|) prima
or_later: o (poco|) dopo, in poi, e seguenti, (a|ad|fino a|fino ad) oggi
until: (fino|sino) (al|all'|alla|agli|ai|a)
since: (fin|fino|sin|sino|a partire|) (dal|dall'|dalla|dagli|dai)
between: tra, fra
to: al, all', alla, agli, ai, a, (fino|sino) (al|all'|alla|agli|ai|a)
and: e, ed, e (del|nel|dell'|nell'|al|della)
or: o, o (del|nel|dell'|nell'|al|della|agli|ai|dei)
that_is: cioè
article: quel, questo, (lo|) stesso, medesimo, il, lo, la, l', i, gli, (l'|)anno
of: del, dell', della, dello, dei, degli, di
in: poco, nel, nell', del, dell', dal, dall', al, all', il, l', anno, anni, e
measure: metri, chilometri, ettari, anni, abitanti, persone, fiorini, scudi, lire, ducati, libbre, palmi, piedi
numbered: pagina, numero, tav.

stretch: anni, decenni, giorni, tempi, vigilia, parte
not: non
shifts_before: >-
  prima (del|dell'|della|di),
  almeno (al|nel|dal|), o (al|nel|del|), (precedent|successiv|seguent)(e|i|o) (al|), oltre, verso, dopo, circa, entro, tra, fra
shifts_after: fino, sino, avanti Cristo, dopo Cristo, circa, almeno, anni
