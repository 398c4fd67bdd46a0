# Where a claim goes. The first rule whose conditions all hold wins.
- {route: reject, invalid: true, reason: invalid}
- {route: expert, ocr_below: 0.80, flag: questionable-source, reason: the scan is hard to read}
- {route: reject, below: 0.30, asked: false, reason: the source probably does not say this}
# A slot that no reader has learnt needs examples, so more of its unlikely claims are reviewed.
- {route: reject, below: 0.15, reason: the source probably does not say this}
- {route: conflict, conflict: true, reason: another claim contradicts it}
- {route: expert, doubtful_date: true, reason: the date is doubtful}
- {route: expert, below: 0.70, reason: the reading is uncertain}
- {route: community, below: 0.90, reason: the reading needs a check}
- {route: community, shown_safe: false, reason: such claims have not been measured safe to accept unseen}
- {route: auto, reason: such claims were measured safe to accept}
