# Only slots that are read by asking use this file: a trained reader learns modality from its examples.
# Words that mark how something is said, by how far they reach: their own clause; onward to the next "but" or the
# like; the whole sentence; or a story, which runs on through the paragraph until a `resumes` word.
modalities:
  denied:
    clause: [not, "no", never, neither, nor, cannot, isn't, aren't, wasn't, weren't, didn't, doesn't, hasn't, hadn't]
  legend:
    clause: [legendary, mythical, mythology]
    story: [
      legend, legends, myth, myths, folklore, folk tale, lore, story goes, the tale,
      a tale, story has it, story tells, story says, a local story, tradition has it, tradition holds, tradition says,
      tradition tells, tradition credits, tradition ascribes, tradition attributes, tradition relates,
      tradition held, tradition makes,
      according to tradition, according to local tradition, oral tradition, by tradition,
    ]
  planned:
    clause: [
      will be, is to be, are to be, was to be, were to be, was to have, would have, due to be, due to begin,
      due to start, yet to, should be, needs to be, ought to be,
    ]
    onward: [
      plan to, plans to, plans for, planned, plans call*, propos*, intend*, scheduled, expected to, hopes to, hope to,
      aims to, envisag*, slated,
    ]
  reported:
    clause: [
      probably, possibly, perhaps, likely, presumably, apparently, reportedly, reputedly, supposedly, allegedly,
      traditionally, may have,
      might have, must have, could have, may be, may date, might be,
    ]
    onward: [
      is said, are said, was said, said to, believed, believe, believes, thought to, is thought, reputed, supposed to,
      assumed, presumed, seems, seem, appears to, appear to, appears that, suggest*, argue*, claim*, conjectur*,
      speculat*, say, says, said that, maintains that, holds that, held to, reported to, reports that, is stated,
      dates it, dates the, attributes, ascribes, attributed to, ascribed to, estimated,
      think, thinks, thought that, writes that, wrote that, considered to, whether,
    ]
    sentence: [according to, in the view of, in the opinion of]

resumes: [today, now, in fact, however, historians, present, currently, inscription*, excavation*, archaeolog*]
