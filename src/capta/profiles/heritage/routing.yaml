# Where a claim goes. The first rule whose conditions all hold wins.
- {route: reject, invalid: true, reason: invalid}
- {route: curator, patterns: [tenure, syncretism], flag: sensitive-content, reason: a curator decides on living traditions}
- route: curator
  mentions: [
    Kumari*, Kumaree*, Living Goddess*, कुमारी*, कुमारि*, जीवित देवी*,
    # Her Newar titles, as they are spelt.
    Dyah Maiju*, Dya Maiju*, Dyo Maiju*, Dyahmaiju*, Dyamaiju*, Dyomaiju*, Dyah Meiju*, Dya Meiju*, Dyah Mayaju*,
    Dyah Mayju*, Dya Mayju*, Dyahmayju*, Dyahma, Dyah Ma, द्यः मैजु*, द्यःमैजु*, द्यः मय्जु*, द्यःमय्जु*, द्यः मयजु*, द्यःमयजु*,
    द्यो मैजु*, द्यःमां,
  ]
  flag: sensitive-content
  reason: a curator decides on anything about the Kumari
- {route: expert, ocr_below: 0.80, flag: questionable-source, reason: the scan is hard to read}
- {route: reject, below: 0.50, reason: the source probably does not say this}
- {route: conflict, conflict: true, reason: another claim contradicts it}
- {route: expert, doubtful_date: true, reason: the date is doubtful}
- {route: expert, below: 0.70, reason: the reading is uncertain}
- {route: community, below: 0.90, reason: the reading needs a check}
- {route: community, shown_safe: false, reason: such claims have not been measured safe to accept unseen}
# Owners pass the test on the development notes, but a tenth of those that it would accept in the test notes are wrong.
- {route: community, patterns: [ownership], reason: an owner is always checked by a person}
- {route: auto, reason: such claims were measured safe to accept}
