# Each term with its other wordings, by which it is known in gold and in an LLM's replies.

types:
  iris: {Text: "dcmitype:Text", PhysicalObject: "dcmitype:PhysicalObject", Collection: "dcmitype:Collection"}
  terms:
    Text: [
      document, charter, bull, decree, edict, diploma, privilege, deed, grant, donation, writ, treaty, ordinance, code,
      oath, testament, will, letter, epistle, telegram, memorandum, memo, report, protocol, speech, pamphlet, manifesto,
      manuscript, codex, papyrus, scroll, fragment, book, chronicle, history, historia, annals, gospel, sutra, prophecy,
      poem, epic, ballad, song, play, novel, memoir, autobiography, diary, journal, treatise, account, genealogy, work,
    ]
    PhysicalObject: [
      stone, runestone, stele, slab, tablet, plate, inscription, coin, medal, seal, ring, relic, shroud, ossuary, statue,
      statuette, figurine, bust, mask, crown, tiara, sword, bowl, vase, disc, brooch, skull, painting, portrait, map, artefact,
      artifact,
    ]
    Collection: [
      collection, series, set of, corpus, archive, cartulary, anthology, compilation, correspondence, letters, papers,
      documents, manuscripts, charters, diaries, memoirs, poems, tablets, plates, stones, scrolls, decretals, protocols,
    ]

verdicts:
  type: au:Verdict
  iris:
    authentic: sebi:Authentic
    forgery: sebi:Forgery
    formal forgery: au:FormalForgery
    content forgery: au:ContentForgery
    suspected forgery: sebi:SuspectedForgery
    neutral: au:Unjudged
  told:
    authentic: held it authentic
    forgery: held it a forgery
    formal forgery: held it forged in form, but true in content
    content forgery: held its content false
    suspected forgery: doubted it
    neutral: gave no verdict
  terms:
    authentic: [authenticity, authenticat*, genuine*, real, defend*, defence, defense, vouch*, upheld, uphold*, accept*, champion*, fooled, duped, deceived, taken in, as fact]
    forgery: [
      forg*, fake*, hoax*, fraud*, spurious*, counterfeit*, fabricat*, falsif*, apocryphal, pseudepigraph*, bogus,
      inauthentic*, imposture, invention, invented, fiction*, fictitious, concoct*, imitation, pastiche, sham, debunk*,
      expos*, denounc*, unmask*, anachron*, myth, legend, plagiar*,
      not genuine, not authentic, against its authenticity, against the authenticity, against their authenticity,
    ]
    formal forgery: [in form, formal*, its form, outward*, substance, lost original, genuine grant, true content]
    content forgery: [content*, untrue, lies, lying, false claims, false statements, false information, mendacious]
    suspected forgery: [suspect*, suspici*, doubt*, question*, sceptic*, skeptic*, dubious, reservations, misgivings]
    neutral: [
      undecided, inconclusive, open question, non committal, noncommittal, agnostic, declined to, reserved judg*,
      date, dates, dated, dating, assign*, places it, placed it, postulat*, theory, hypothesis,
    ]

certainties:
  type: au:Certainty
  iris: {high: "au:high", medium: "au:medium", low: "au:low"}
  terms:
    high: [
      certain*, undoubted*, doubtless, no doubt, beyond doubt, without doubt, beyond question, unquestionabl*, clear*,
      obvious*, conclusive*, definit*, prove*, proof, demonstrated, impossib*, convinced, indisputabl*, unmistakabl*,
    ]
    medium: [probabl*, likely, unlikely, presumably, seem*, appear*, apparently, inclined, plausibl*]
    low: [possibl*, perhaps, may, might, could be, tentativ*, conceivabl*, cautious*, speculat*, conjectur*]

features:
  type: sebi:Feature
  iris:
    content: sebi:content
    chronology and dating: sebi:chronology_and_dating
    language: au:language
    metre and style: sebi:metre_and_style
    orthography: sebi:orthography
    interpolations: sebi:interpolations
    inter-punctuation: sebi:inter_punctuation
    format (spacing, signs): sebi:format_spacing_signs
    illustration or other graphical device: sebi:illustration
    handwriting: sebi:handwriting
    ink: sebi:ink
    material support: sebi:material_support
    sigillum or seal: sebi:sigillum_or_seal
    authentication marks: sebi:authentication_marks
    legal formulas: sebi:legal_formulas
    indentation: sebi:indentation
    document provenance: sebi:document_provenance
    historical context: sebi:historical_context
    list of witnesses: sebi:list_of_witnesses
    original document: sebi:original_document
    style: au:style
    technique: au:technique
    material: au:material
    scientific tests: au:scientificTests
    documents: au:documents
  terms:
    content: [
      contents, error*, mistake*, inaccura*, contradict*, discrepanc*, inconsisten*, detail*, facts, factual, passage*,
      mention*, refers, reference*, describ*, borrow*, plagiar*, copied from, lifted, ideas, doctrine*, narrative, story,
    ]
    chronology and dating: [
      chronolog*, date, dates, dated, dating, anachron*, indiction, regnal, calendar, already dead, had died, years after,
      years before, years later, not yet, radiocarbon,
    ]
    language: [
      linguistic*, philolog*, vocabulary, word, words, wording, term, terms, terminology, expression*, phrase*, idiom*,
      gramma*, syntax, dialect*, loanword*, usage, latin, greek, hebrew, arabic, sanskrit,
    ]
    metre and style: [style*, stylistic*, stylometr*, metre*, meter, metrical, prosody, rhyme*, rhythm*, prose, verse, tone, diction]
    orthography: [orthograph*, spelling*, spelt, spelled, misspel*, alphabet, diacritic*]
    interpolations: [interpolat*, insert*, later addition*, added later, tamper*, altered, alteration*, erasure*]
    inter-punctuation: [punctuat*, comma, commas, semicolon*, word divi*, quotation marks]
    format (spacing, signs): [format, formatting, layout, spacing, margin, margins, typeface*, font, fonts, typewriter*, letterhead]
    illustration or other graphical device: [illustrat*, illuminat*, miniature*, drawing*, image, images, picture*, photograph*, decorat*, iconograph*]
    handwriting: [handwrit*, hand, hands, script, palaeograph*, paleograph*, letter forms, letterforms, lettering, calligraph*, strokes]
    ink: [inks, pigment*, dye, dyes]
    material support: [paper, parchment, vellum, papyrus, watermark*, binding, patina*, alloy, metal, clay, fibres, fibers, weathering]
    sigillum or seal: [seal, seals, sealed, sigill*, bulla, wax]
    authentication marks: [signature*, monogram*, stamp, stamps, postmark*, countersign*, notarial, subscription*]
    legal formulas: [formula*, legal, clause*, chancery, titulature, diplomatic]
    indentation: [indent*]
    document provenance: [provenance, ownership, owner*, custody, acquired, discovery, findspot, origin, origins, source, surfaced, transmission]
    historical context: [context, historical*, circumstances, politic*, institution*, custom*, period, contemporary, at the time]
    list of witnesses: [witness*, signator*, attest*, testimon*, silent, silence, no mention, no record*, corroborat*, other sources]
    original document: [original, originals, autograph, archetype, exemplar, never produced, never seen, copy, copies]
    style: [manner, composition]
    technique: [brushwork, underdrawing, casting, tool marks]
    material: [canvas, panel, marble]
    scientific tests: [x ray*, thermoluminescence, dendrochronolog*]
    documents: [contract, inventory]

criteria:
  type: sebi:Evaluation
  iris:
    consistency: sebi:consistency
    presence: sebi:presence
    completeness: sebi:completeness
    reliability: sebi:reliability
    veridicality: sebi:veridicality
  terms:
    consistency: [
      consistent*, inconsisten*, anachron*, match*, agree*, fit, fits, contradict*, typical, atypical, differ*, resembl*,
      unlike, similar*, dissimilar, conform*, too, could not, cannot, modern, later,
    ]
    presence: [
      present, absen*, lack*, missing, without, bears, bore, carries, has no, had no, contains no, there is no, there are no,
      no trace, no record*, no mention, silent, nowhere, exist*, surviv*, omit*,
    ]
    completeness: [complete, incomplete, intact, gap, gaps, lacuna*, fragmentary, breaks off, unbroken, truncated]
    reliability: [reliab*, unreliab*, trust*, untrustworthy, credib*, dubious, suspicious, reputation, verif*, unverif*]
    veridicality: ["true", truth*, untrue, "false", accura*, inaccura*, error*, erroneous, wrong*, correct*, incorrect*, mistake*, invented]

polarities:
  type: au:Polarity
  iris: {positive: "au:positive", negative: "au:negative", neutral: "au:neutral"}
  numbers: {positive: 1, negative: 0}  # SEBI's scores; it has none for neutral
  terms:
    positive: [consistent*, match*, agree*, fit, fits, typical, accura*, correct*, confirm*, reliable, intact, complete, bears, contains]
    negative: [
      inconsisten*, anachron*, contradict*, atypical, differ*, unlike, dissimilar, absen*, lack*, missing, without, silent,
      nowhere, omit*, incomplete, unreliab*, untrue, "false", inaccura*, error*, wrong*, incorrect*, mistake*, too, poor*,
    ]
    neutral: [inconclusive, either way, proves nothing, neither]
