# Words that deny or hedge a value that follows them: in their clause, or onward to the next "but" or the like.
modalities:
  denied:
    clause: [
      not, never, neither, nor, cannot, isn't, wasn't, couldn't, didn't, rather than, instead of, reject*, denie*, deny*,
      dismiss*, refut*, rule out, rules out, ruled out, disprove*, impossible, unlikely, too late for, too early for,
      against the, against its, against their, question the, questions the, questioned, doubt*, disput*, challeng*, contest*,
    ]
  reported:
    clause: [probabl*, possibl*, perhaps, likely, apparently, may, might]
    onward: [
      appear*, seem*, believ*, think*, thought, consider*, regard*, suggest*, argu*, contend*, maintain*, hold, holds, held,
      conclud*, propos*, suspect*, claim*, say, says, said, according to, theor*, hypothes*, view, opinion, scholars,
    ]
