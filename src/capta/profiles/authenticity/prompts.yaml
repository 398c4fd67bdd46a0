# For LLM engines. docs/profiles.md explains the keys.

slots:
  opinion.verdict: the holder's verdict on it; "neutral" for one who only dates or attributes it
  opinion.certainty: how sure the holder is, where the words show it
  opinion.part: the part of it that the verdict is on, if not the whole
  opinion.when: when the holder gave this view
  opinion.where: where the holder gave this view
  opinion.work: the title of the work in which the holder gave it
  opinion.responds_to: whom the holder answers
  opinion.creator: who made it, in the holder's view
  opinion.date: when it was made, in the holder's view
  opinion.place: where it was made, in the holder's view
  opinion.intention: why it was made, in the holder's view
  evidence.feature: the feature of the item that is assessed
  evidence.criterion: what it is judged for
  evidence.polarity: whether that speaks for the item's authenticity (positive) or against it (negative)
  evidence.certainty: how sure the holder is of this evidence, where the words show it

examples:
  - text: >-
      The Tiara of Saitaphernes purports to have been made in Olbia. In 1896 Adolf Furtwängler called it a forgery, as
      it mixes the styles of several ages.
    notes:
      items: Olbia is only what the tiara alleges.
      holders: One scholar judges it.
      opinions: 1896 is the year of his view, not of the tiara.
      evidence: He argues from its style.
    events:
      - subject: Tiara of Saitaphernes
        claims:
          - {slot: item.title, quote: The Tiara of Saitaphernes, value: Tiara of Saitaphernes, modality: alleged}
          - {slot: item.place, quote: purports to have been made in Olbia, value: Olbia, kind: Place, modality: alleged}
      - subject: Tiara of Saitaphernes
        holder: Adolf Furtwängler
        claims:
          - {slot: opinion.verdict, quote: called it a forgery, value: forgery}
          - {slot: opinion.when, quote: In 1896 Adolf Furtwängler, value: "1896"}
      - subject: Tiara of Saitaphernes
        holder: Adolf Furtwängler
        claims:
          - {slot: evidence.feature, quote: mixes the styles, value: metre and style}
          - {slot: evidence.criterion, quote: mixes the styles, value: consistency}
          - {slot: evidence.polarity, quote: mixes the styles, value: negative}
  - section: Praeneste fibula
    text: >-
      Wolfgang Helbig presented the brooch in 1887. Margherita Guarducci held its inscription a hoax by Francesco
      Martinetti, since nobody could show where it was found.
    notes:
      items: The brooch is the Praeneste fibula. Its maker is only one person's view.
      holders: Helbig and Martinetti are named, but give no view.
      opinions: She judges the inscription alone, and names a forger.
      evidence: Its provenance is missing.
    events:
      - subject: Praeneste fibula
        claims: [{slot: item.type, quote: presented the brooch, value: PhysicalObject, modality: alleged}]
      - subject: Praeneste fibula
        holder: Margherita Guarducci
        claims:
          - {slot: opinion.verdict, quote: held its inscription a hoax, value: forgery}
          - {slot: opinion.part, quote: held its inscription a hoax, value: inscription}
          - {slot: opinion.creator, quote: a hoax by Francesco Martinetti, value: Francesco Martinetti, kind: Person}
      - subject: Praeneste fibula
        holder: Margherita Guarducci
        claims:
          - {slot: evidence.feature, quote: where it was found, value: document provenance}
          - {slot: evidence.criterion, quote: where it was found, value: presence}
          - {slot: evidence.polarity, quote: where it was found, value: negative}
  - text: The Phaistos Disc was made on Crete. Most archaeologists accept it as genuine.
    notes:
      items: The source itself states the place.
      holders: The view is nobody's by name.
      opinions: An unnamed majority accepts it.
      evidence: No grounds are given.
    events:
      - subject: Phaistos Disc
        claims:
          - {slot: item.title, quote: The Phaistos Disc, value: Phaistos Disc, modality: alleged}
          - {slot: item.place, quote: was made on Crete, value: Crete, kind: Place}
      - subject: Phaistos Disc
        holder: ""
        claims: [{slot: opinion.verdict, quote: accept it as genuine, value: authentic}]
