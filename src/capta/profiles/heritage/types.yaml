# Types of document. One that shows the words of no other is of the first type.
article: {}

inscription:
  named: [inscription, copper plate, copperplate, stele, foundation stone, epitaph]
  signs: [
    hail, om, svasti, salutation*, homage to, obeisance, may it be, let it be, may he, may they, may the, may this,
    may all, may god, whoever, whosoever, he who, illustrious, victorious reign, auspicious*, merit, fortnight,
    this stone, this pillar, this image, this charter, this bell, here lies, pray for, in the name of god, glory of god,
    in memory of, engraved by, written by, thrice venerable, be it known,
  ]

chronicle:
  named: [chronicle*, annals, vamsavali]
  signs: [
    in this year, in that year, in the same year, the same year, that same year, in the year, in his reign,
    in his time, in his days, in those days, reigned, ruled for, after him, his son, succeeded him, was succeeded,
    there was a great, came to pass, thereafter, anno,
  ]

survey report:
  named: [survey, inventory, assessment, inspection, field report, excavation report, site report, condition]
  signs: [
    condition, recommend*, inspect*, surveyed, observed, measures, measuring, measured, dimensions, crack*, damp*,
    decay*, elevation, trench*, layer*, sherd*, coordinates, priority, urgent*, monitor*, north side, south side,
    east side, west side, mm, cm, should be,
  ]

oral history:
  named: [interview*, oral history, transcript, recollection*, testimony, memories]
  signs: [
    interviewer, i was, i am, i have, i had, i think, i remember, i saw, i went, my father, my mother,
    my grandfather, my grandmother, we used to, we were, we had, we went, told me, told us, you know, you see, our,
    "i'm", "didn't", "don't",
  ]

gazette:
  named: [gazette, notification, notice, decree, ordinance, proclamation]
  signs: [
    hereby, whereas, in exercise of, powers conferred, pursuant to, pursuance, sub section, under section, of the act,
    the said, schedule, shall, by order, come into force, comes into force, objection*, ministry of, aforesaid,
  ]
