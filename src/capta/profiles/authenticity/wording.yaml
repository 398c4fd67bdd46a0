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

# Each list is a signal, which is weighed for each slot by where it stands: before a value, after it, or in its sentence.
signals:
  negation: [not, "no", never, neither, nor, cannot, nothing, none, against, without, hardly, isn't, wasn't, didn't]
  arguing: [
    argu*, conclud*, conclusion, contend*, maintain*, assert*, insist*, believ*, belief, consider*, regard*, thought, think*,
    held, holds, judg*, deem*, pronounc*, declar*, suggest*, propos*, hypothes*, theor*, view*, opinion, according to,
    called, calls, describ*, identif*, show*, demonstrat*, prove*, determin*, dismiss*, accept*, treat*,
    defend*, vouch*, uphold*, upheld, champion*, doubts, doubted, question*, suspects, suspected, expos*, denounc*, debunk*,
    reject*, disput*, confirm*, attributes, dates, assigns, places, establish*, discovered that, found that,
  ]
  saying: [said, says, stat*, note, notes, noted, noting, observ*, point*, remark*, comment*, report*, added, adds, explain*, told, found that, wrote that, writes]
  examining: [examin*, analy*, study, studied, studies, investigat*, test*, inspect*, compar*, research*]
  agreeing: [agree*, concur*, follow*, support*, endors*, echo*, confirm*, similar*, same, likewise, also, shared]
  opposing: [
    against, disagree*, repl*, respon*, answer*, rebut*, refut*, counter*, contest*, challeng*, disput*, reject*, object*,
    criticis*, criticiz*, attack*, correct*, contrary, denie*, deny*,
  ]
  because: [because, since, grounds, basis, based on, evidence, citing, given, due to, owing to, therefore, pointing, reason*]
  expert: [
    historian*, scholar*, professor, dr, expert*, specialist*, researcher*, critic, critics, philologist*, linguist*,
    palaeographer*, paleographer*, archaeologist*, archeologist*, humanist*, theologian*, journalist*, biographer*, examiner*,
    scientist*, chemist*, librarian*, archivist*, curator*, such as, including,
  ]
  ruler: [king, queen, emperor, empress, pope, duke, prince, sultan, caliph, tsar, bishop, abbot, saint, st, apostle, prophet, reign*]
  unnamed: [most, many, some, generally, widely, universally, consensus, majority, others, now, today]
  alleging: [
    purport*, supposed*, alleged*, ostensibl*, claim*, profess*, pretend*, present*, attribut*, ascrib*, said to, name of,
    reputed*, passed off, traditional*, pseudonym*, bears the, signed, dated,
  ]
  actually: [actually, in fact, in reality, really, real, "true", but, however, instead, revealed, turned out]
  forging: [forg*, fake*, fabricat*, concoct*, invent*, hoax*, fraud*, counterfeit*, perpetrat*, confess*, admit*]
  genuine: [authentic*, genuine*]
  doubting: [doubt*, suspect*, suspici*, question*, sceptic*, skeptic*]
  making: [writ*, wrote, author*, compos*, compil*, issu*, dictat*, draft*, drawn up, penned, made, creat*, produc*, carved, work of, granted]
  dating: [date, dates, dating, placed, places, assign*, origin*]
  finding: [found, discover*, surfac*, unearth*, came to light, appear*, acquir*, bought, purchas*, sold, sale, own*, kept, preserv*, housed, donat*]
  publishing: [publi*, print*, edit*, translat*, reprint*, article, book, paper, monograph, essay, review, lecture, conference]
  addressed: [addressed, sent to, dedicat*, recipient]
  living: [born, died, death, lived, son, daughter, father, wife, friend]
  limiting: [only, except, apart from, alone, rest, whereas, while]
  alias: [known as, also called, also, titled, entitled, called, or]
