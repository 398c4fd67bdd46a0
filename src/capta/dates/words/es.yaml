ordinal:
  {1: primer(o|a|), 2: segund(o|a), 3: tercer(o|a|), 4: cuart(o|a), 5: quint(o|a), 6: sext(o|a), 7: séptim(o|a),
   8: octav(o|a), 9: noven(o|a), 10: "décim(o|a), diez", 11: "undécimo, once", 12: "duodécimo, doce",
   13: "decimotercer(o|), trece", 14: "decimocuarto, catorce", 15: "decimoquinto, quince",
   16: "decimosexto, dieciséis, diez y seis", 17: "decimoséptimo, diecisiete, diez y siete",
   18: "decimoctavo, dieciocho, diez y ocho", 19: "decimonoveno, diecinueve, diez y nueve", 20: "vigésimo, veinte",
   21: veintiuno}
ordinal_ending: (.|)(o|a|er), °
century: siglo, centuria
century_before: siglo(s|), s(.|), ss(.|), s.s.
millennium: milenio(s|)
millennium_before: milenio(s|)
decade_before: década(s|) (de|de los|de los años|del|), decenio (de|del)
years: años
years_before: años
tens:
  20: (años|década de los) veinte
  30: (años|década de los) treinta
  40: (años|década de los) cuarenta
  50: (años|década de los) cincuenta
  60: (años|década de los) sesenta
  70: (años|década de los) setenta
  80: (años|década de los) ochenta
  90: (años|década de los) noventa
part:
  beginning: principio(s|), comienzo(s|), inicio(s|), albores, comenzar, primeros (años|días|), pp(s|ios).
  early: primeras décadas, primeros decenios, primera parte
  middle: mediado(s|), mitad, mediar, años centrales, décadas centrales
  late: últimas décadas, últimos decenios, última parte, avanzado
  end: final(es|), fin(es|), finalizar, cerrarse, terminar, postrimerías, últimos (años|días|), ff.
  turn: a caballo (entre|de), (tránsito|transición|paso|cambio) (entre|del|de|al)
fraction: {2: mitad, 3: tercio, 4: cuarto, 10: "década, decenio"}
last: últim(o|a)
season: primavera, verano, otoño, invierno
month: enero, febrero, marzo, abril, mayo, junio, julio, agosto, se(p|)tiembre, octubre, noviembre, diciembre
era_after:
  CE: >-
    (d.|d. de|d. d.) (C|J.C|JC)(.|), dC, d.c(.|), D.C., después de (Cristo|Jesucristo|J.C.), nuestra era, era (cristiana|común), e. c.,
    d. n. e(.|), n. e.
  BCE: >-
    (a.|a. de|a de|a. d.) (C|J.C|JC)(.|), aC, a.c(.|), A.C., antes de (Cristo|Jesucristo|J.C.|nuestra era|la era (cristiana|común)),
    a. e. c(.|), a. n. e(.|)
  BP: antes del presente
  ago: atrás
  AH: hégira
era_before:
  ago: (hace|remonta(n|) a) (unos|más de|casi|cerca de|aproximadamente|)
  Spanish: (la|en) era (de|)
era_hint: calendario, hégira, era hispánica
about: hacia, h., aprox(.|imadamente|), (en torno|entorno) (a|al), alrededor (de|del), cerca (de|del), por los años (de|), sobre el año
about_after: aprox(.|imadamente|), más o menos
unsure: probablemente, posiblemente, quizá(s|), tal vez
before: antes (de|del), anterior(es|) (a|al), con anterioridad (a|al), no después (de|del), a más tardar (en|)
after: después (de|del), posterior(es|) (a|al), con posterioridad (a|al), no antes (de|del), tras
or_earlier: o (poco|algo|) (antes|anterior)
or_later: >-
  o (poco|algo|) (después|posterior), y (siguientes|posteriores), en adelante,
  (hasta|a) (hoy|nuestros días|la actualidad|el presente)
until: hasta
since: desde, a partir (de|del|)
between: entre
to: a, al, hasta
and: y, e, y (del|de|en|a|al|a lo largo del|durante)
or: o, u, o (del|de|en|a|al)
that_is: es decir
article: este, ese, aquel, dicho, (el|) (mismo|referido|citado|pasado), el, la, los, las, el año (de|), año (de|)
of: de, del, de la, de los, el
in: poco, en, de, del, el, año, años, desde, hasta, y, a
measure: >-
  metros, kilómetros, hectáreas, años, habitantes, vecinos, almas, personas, reales, ducados, pesetas, maravedí(s|es),
  maravedises, toneladas, pies, varas
numbered: página, número, núm.

harmless: los, las, sus, es, tras, mientras, además, pues, más, dos, tres, les
stretch: década(s|), decenio(s|), días, tiempos, vísperas, parte
not: "no"
shifts_before: >-
  (antes|después|partir) (de|del|), bien (entrado|andado|avanzado) (ya|), entrado, pasado,
  al menos (en|del|), o (en|del|de|), hacia, entre
shifts_after: hasta, antes de (Cristo|nuestra), después de Cristo, aproximadamente, al menos, años, de la era
