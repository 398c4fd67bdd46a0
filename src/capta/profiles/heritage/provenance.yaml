# How claims form a chain of owners. docs/provenance.md explains the rules, and these keys.

owner: ownership.owner
start: ownership.from
end: ownership.until
method: ownership.method
place: ownership.place
made: construction.date
keeper: custody.keeper

inherited: [descent]

unnamed: [
  unknown, unidentified, anonymous, private collect*, private owner*, art market, collection particulière,
  collection privée, Privatbesitz, Privatsammlung, Kunsthandel, colección particular, colección privada,
  collezione privata,
]
institutions: [
  museum*, musée, museo, institute, university, library, national gallery, national trust, bibliothèque, Bibliothek,
  biblioteca, Kunsthalle, pinacoteca, संग्रहालय, सङ्ग्रहालय,
]
bounds: [by, at least, at the latest, already, still, spätestens, mindestens, au moins, dès, al menos, almeno, entro]
until: [until, till, bis, jusqu, hasta, fino]
givers: [from, gift of, bequest of, sold by, given by, bequeathed by, auprès de]
takers: [by, to]
pronouns: [whom, him, her, them, there]
returns: [back, again, reacquir*, repurchas*, returned, restitu*, recovered, zurück*, rachet*]

rdf: >
  <event> crm:P23_transferred_title_from <giver> ; h:ownerRole <role> .
  <earlier> crm:P182_ends_before_or_with_the_start_of <event> .
