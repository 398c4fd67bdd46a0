ordinal:
  {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth, 11: eleventh,
   12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth,
   19: nineteenth, 20: twentieth, 21: twenty(-| )first}
ordinal_ending: st, nd, rd, th
century: century, c(.|), cent(.|), cen(.|), cy(.|)
centuries: centuries, cc., cents(.|)
millennium: millenni(um|a), milleni(um|a), mill.
decade_ending: s, 's
years: years, yrs(.|), yr
tens:
  {20: twenties, 30: thirties, 40: forties, 50: fifties, 60: sixties, 70: seventies, 80: eighties, 90: nineties}
part:
  beginning: (very|) (beginning|start|starting), dawn, outset, very early, (first|opening|earliest|early) (few|) years
  early: earl(y|ier) (in|part|decades|), first (part|decades|few decades), opening decades
  middle: mid, middle (part|years|decades|)
  late: late (in|), later (part|years|decades|), latter (part|years|decades|), (last|closing|final) (part|decades|few decades)
  end: (very|) end, close, very late, (last|closing|final) (few|) years
  turn: turn
fraction: {2: half, 3: third, 4: quarter, 5: two decades, 10: decade}
last: last, late, latter, later, final, closing
season: spring, summer, autumn, fall, winter, Christmas, Easter
month: >-
  january, february, March, april, May, june, july, august, september, october, november, december,
  (Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Sept|Oct|Nov|Dec)(.|)
era:
  CE: Common Era
era_before:
  CE: ad
era_after:
  CE: after Christ, Christian era, (our|present) era
  BCE: before (Christ|the (common|christian) era|our era)
  BP: before (the|) present
  ago: ago
  Julian: old style, O.S.
era_word: era, calendar, reckoning
era_hint: calendar, radiocarbon, (Nepal|Nepali|Nepalese|Newar|Newari|Hindu|Islamic|Buddhist) (year|era), (V|B)ikram(a|) (year|calendar)
about: about, around, approx(.|imately|), abt(.|), roughly, toward(s|), (on|in) or (about|around), some time around
about_after: approx(.|imately|), or so, or thereabouts, roughly
unsure: probably, prob., possibly, poss., perhaps, presumably, likely, uncertain, doubtful, said to be
before: >-
  before, bef(.|), prior to, earlier than, no(t|) later than, not after, (on|in) or before, at the latest (in|by|),
  (older than|antedat(es|ing)|pre(-|)dat(es|ing))
after: >-
  after, aft(.|), later than, no(t|) earlier than, not before, (on|in) or after, at the earliest (in|), subsequent to,
  post(-|)dat(es|ing)
or_earlier: (or|and) (even|somewhat|slightly|a little|perhaps|possibly|) (earlier|before), at the (very|) latest
or_later: >-
  (or|and) (even|somewhat|slightly|a little|perhaps|possibly|soon|shortly|) (later|after|afterwards|thereafter),
  on, onward(s|), -?, at the (very|) earliest, (-|to|to the|until the|and the) present (day|), to date, (-|/) (unknown|open)
until: by, until, till, up to, up until, down to, (well|) into, to, as (early|far back) as
since: since, from, as of
between: between, betw(.|), bet., btw(.|)
to: to, -to-, - to, until, till, through, thru, up to, through to, down to, into
and: and, &, but, and (throughout|during|in)
or: or, or (in|from|to)
that_is: (corresponding|equivalent) to, that is
article: the, the year(s|), year, that, the same
of: of, -
in: >-
  in, on, of, from, since, by, until, till, and, to, year, years, dated, during, built, founded, erected, completed, died,
  born, reigned, active, shortly, soon, just
measure: >-
  feet, foot, met(er|re)(s|), kilomet(er|re)s, mile(s|), yard(s|), inch(es|), years, -year, yrs, days, -day, ton(s|), tonnes, steps,
  people, persons, rupees, pounds, dollars, yen, koku, square (m|f|k|y)(eters|etres|eet|iles|ilometres|ilometers|ards|),
  cubic, men, women, ropani, muri, inhabitants, households, hectares, acres, dating, dates, sample(s|), ages, results,
  analysis, method
numbered: number, room, page(s|), lot, plate, route, class, item, box, folio

harmless: >-
  in, on, at, during, of, year, date, dates, dating, a, an, the, this, its, his, her, their, both, is, are, was, were, has, as,
  and, but, probably, possibly, perhaps, presumably, likely, said to be, partly, mainly, mostly, largely, originally, again,
  throughout, only, for, with, under, est.
participle: (re|)built, made, cast, born, begun, lost, stolen, burnt, struck, written, given
from: from
not: not, cannot, never, hardly, 't
dating: dat(e|es|ed|ing|able|eable), attributed, assigned, ascribed, belong(s|ed|ing|), trace(d|s|able|), correspond(s|ed|ing|), back
stretch: years, decade(s|), months, days, eve, part
shifts_before: >-
  (latest|earliest|least|already|or) (in|on), or, nearly, almost, near, least, latest, earliest, beyond, past,
  (century|centuries|side|ahead|advance|short|upwards) (of|from),
  (V|B)ikram(a|), Nepal(i|ese|), Newar(i|), Bengali, Buddhist, Hindu, Jewish, Hebrew, Persian, Ethiopian, Coptic
shifts_after: >-
  or, nor, until, till, onward(s|), forward(s|), plus, minus, give or, ago, approx(.|imately), circa, roughly, (un|)calibrated,
  radiocarbon, year(s|), if not, (old|new) style, at (the|) (very|) (latest|earliest|least|most),
  and (the|) (following|subsequent|next|later) (year|years|decade|decades|century|centuries), and (beyond|following|since),
  (and|but) (possibly|perhaps|probably|maybe|not much|no) (earlier|later),
  to (the|) (present|date|today|now|early|mid|late|end), (before|after) (the|) (present|Christ|Hijra),
  Nepal(i|ese), Newar(i|), Bengali, Buddhist, Hindu, Jewish, Hebrew, Persian, Ethiopian, Coptic
shifts_if_last: on, about, earlier, later, thereafter, afterwards, beyond, following, after, before, since
