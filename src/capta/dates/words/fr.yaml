ordinal:
  {1: premi(er|ère), 2: "deuxième, second(e|)", 3: troisième, 4: quatrième, 5: cinquième, 6: sixième, 7: septième,
   8: huitième, 9: neuvième, 10: dixième, 11: onzième, 12: douzième, 13: treizième, 14: quatorzième, 15: quinzième,
   16: seizième, 17: dix-septième, 18: dix-huitième, 19: dix-neuvième, 20: vingtième, 21: vingt(-| )et(-| )unième}
ordinal_ending: e, er, re, ère, ème, ième, me, nd, nde, °, (^|)è
century: siècle, s(.|)
centuries: siècles, ss.
millennium: millénaire(s|)
decade_before: années, décennie
years: ans, années
tens:
  20: années vingt
  30: années trente
  40: années quarante
  50: années cinquante
  60: années soixante
part:
  beginning: (tout|) début(s|), déb(.|), commencement, aube, orée, (toutes|) premières années
  early: premières décennies, première partie
  middle: milieu, moitié, mi, mil.
  late: dernières décennies, (seconde|deuxième|dernière) partie
  end: (toute|extrême|) fin, (toutes|) dernières années
  turn: limite, tournant, charnière, tournant entre, charnière entre
fraction: {2: "moitié(e|), moit(.|)", 3: tiers, 4: quart, 10: décennie}
last: derni(er|ère)
season: printemps, été, automne, hiver
month: >-
  janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre,
  (janv|févr|avr|juil|sept|oct|nov|déc).
era_after:
  CE: (ap(r|)(.|)|après) (J(.|)(-| )C(.|)|Jésus(-| )Christ), notre ère, ère (chrétienne|commune), EC, de n.è.
  BCE: >-
    (av(.|)|avt(.|)|avant) (J(.|)(-| )C(.|)|Jésus(-| )Christ|notre ère|n.è.|l'ère (chrétienne|commune)), AEC
  BP: avant (le|) présent
  AH: hégire
era_before:
  ago: (il y a|vieux de|vieille(s|) de|remont(e|ent|ant) (à|jusqu'à)) (environ|plus de|près de|quelque|)
era_hint: calendrier, hégire
about: vers, v., environ, env., autour (de|du|des), aux (environs|alentours) (de|du|des)
about_after: environ, env(.|)
unsure: probablement, peut-être, sans doute, vraisemblablement, incertain(e|)
before: avant, av., antérieur(e|s|es|ement|) (à|au|aux), au plus tard (en|au|), pas après
after: après, apr., ap., postérieur(e|s|es|ement|) (à|au|aux), au plus tôt (en|au|), pas avant
or_earlier: au plus tard, ou (peu|) (avant|plus tôt)
or_later: au plus tôt, ou (peu|) (après|plus tard), (à|jusqu'à) (nos jours|aujourd'hui), et (suiv.|suivantes)
until: jusqu'(en|à|au|aux), jusque (dans|)
since: depuis, dès (le|la|les|l'), à partir (de|du|des|d'), à compter (de|du)
between: entre
to: à, au, aux, jusqu'(en|à|au|aux), jusque (dans|)
and: et, et (du|au|de|des|aux|en|dans|au cours du|durant|pendant)
or: ou, ou (du|au|de|des|aux|en|dans|au cours du|vers), voire (du|au|de|)
that_is: soit
article: ce, ce même, même, le, la, les, l', l'an, l'année
of: de, du, des, d', de la, de l', -
in: peu, en, de, du, des, depuis, an, année(s|), et, à, jusqu'en, daté(e|)
measure: >-
  mètres, kilomètres, hectares, ans, années, habitants, personnes, francs, livres, florins, tonnes, pieds, toises
numbered: page, numéro, parcelle(s|), cote

harmless: dans, sous, mais, puis, lors, alors, très, ils, ces, ses, pas, plus, sans, jours
stretch: ans, années, décennie(s|), jours, veille, lendemain, partie
not: pas, jamais, guère
shifts_if_last: avant, après
shifts_before: >-
  (siècle|siècles|près) (de|du|des|d'),
  au moins (en|au|du|de|), ou (en|au|du|de|), précédant, suivant, avant, après, vers, environ, entre
shifts_after: av(.|), apr(.|), avant (J|notre|l'ère), après J, environ, jusqu', au moins, au plus, ans
