# What cataloguers type in a cell instead of a value, in English, French, German, Spanish and Italian, one language to a
# line. Case, accents and punctuation do not count. docs/mapping.md says how they are used.

# These count among other words too, as in "Unknown Flemish artist".
unknown: [
  unknown, not known, unidentified, not identified, unrecorded, not recorded, unattributed, anon, anonymous,
  inconnu, inconnue, anonyme, non identifié, non identifiée,
  unbekannt, unbekannter, unbekannte, nicht bekannt, anonym, anonymer,
  desconocido, desconocida, anónimo, anónima, no identificado,
  ignoto, ignota, sconosciuto, sconosciuta, non identificato,
  अज्ञात,
]

# These count only as the whole value.
no_value: [
  various, various artists, various makers, various places, various locations, various dates, several, multiple, misc,
  miscellaneous, other, others, missing, blank, illegible, unsigned, unmarked, unnamed, unprovenanced, no provenance,
  unlocated, not located, unspecified, not specified, not stated, not given, not found, undetermined, not determined,
  unassigned, unk, tba, pending, to be confirmed, to be determined, no information, no maker, no name, no place, no date,
  divers, diverses, plusieurs, autre, autres, manquant, néant, aucun, indéterminé, indéterminée, non renseigné,
  non précisé, non attribué, non localisé, sans objet, sans lieu, sans date, sans nom,
  diverse, verschiedene, mehrere, sonstige, fehlt, keine, keine Angabe, keine Angaben, ohne Angabe, unbestimmt,
  nicht ermittelt, entfällt, ohne Ort, ohne Jahr, ohne Datum, undatiert,
  varios, varias, varios autores, VV. AA., otros, falta, ninguno, no consta, se desconoce, indeterminado, sin datos,
  sin determinar, sin identificar, sin atribuir, sin procedencia, sin autor, sin lugar, sin fecha,
  vari, varie, diversi, autori vari, AA. VV., altri, mancante, nessuno, non noto, non indicato, non specificato,
  non rilevato, non determinato, senza autore, senza luogo, senza data,
]

# Case counts in these, since "S. N." may be somebody's initials.
abbreviations: [s.d., s.f., s.l., s.n., k.A., o.A., o.D., o.J., o.O., N.N.]

# These are the whole value, and say that it stands somewhere else.
dittos: [
  do, id, ib, same, the same, above, as before, as previous,
  même, le même, la même,
  dto, ebd, ders, dies, derselbe, dieselbe, desgl, wie vor, s.o., s.u.,
  igual, mismo, el mismo, la misma, lo mismo,
  stesso, lo stesso, la stessa, uguale, c.s.,
]

# These say the same, and may have further words after them.
pointers: [
  ditto, idem, ibid, ibidem, see, cf, refer to, same as, the same as, same artist, same maker, same place, as above,
  as below,
  dito, voir, comme ci-dessus, comme ci-dessous, ci-dessus, même que, même auteur, même lieu,
  siehe, vgl, ebenda, desgleichen, wie oben, wie unten,
  véase, véanse, ver nota, ver notas, ver arriba, ver ficha, ver observaciones, como arriba, igual que,
  vedi, vedere, cfr, come sopra, come sotto,
]
