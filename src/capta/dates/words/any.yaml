about: "c(.|), ca(.|), cca(.|), circa, cir., circ., ~, ≈, ±, +/-"
about_after: "c., ca(.|), circa, ~"
before: "[-, <, <=, ≤, ../, .., ante, ante quem, terminus ante quem, t.a.q(.|), TAQ, pre(-|)"
after: ">, >=, ≥, post(-|), post quem, terminus post quem, t.p.q(.|), TPQ"
or_later: "/.., +, ff(.|), sqq(.|), et seq(.|)"
to: "-, --, ÷, .., ~, →"
that_is: "=, ~, i.e(.|)"
century_before: "saec(.|), saecul(um|o|i)"
in: "©, anno, anno domini, ao(.|), †, b., d., r., fl."
part:
  beginning: "ineunte, inc., in."
  middle: "med."
  end: "exeunte, ex."
measure: "%, °, x, ×, m, m2, cm, mm, km, km2, kg, g, ha, ft, sq, masl, €, $, £"
numbered: >-
  p(p|g|)(.|), pag(.|), no(s|)(.|), nr(.|), n°, n., #, §, vol(.|), fig(s|)(.|), inv(.|), ms(s|)(.|), fol(.|), f°, col., cat.,
  x, ×, rs(.|), $, £, €, ¥, isbn, tel(.|)

era:
  CE: "CE, C.E(.|), AD, A.D(.|), a.d., cal(.|) (AD|CE|A.D.), anno domini"
  BCE: "BC, BCE, B.C(.|), B.C.E(.|), cal(.|) (BC|BCE|B.C.)"
  NS: "NS, N.S(.|), ne. saṃ(.|), Nepal Sam(b|v)at \\(NS\\)"
  VS: "VS, BS, (V|B).S(.|), (v|b).s., (v|b)i. saṃ(.|), [Vikram(a|)], (V|B)ikrami, (V|B)ikram Sam(b|v)at \\((V|B)S\\)"
  Śaka: "ŚS, S(h|)aka"
  Lakṣmaṇa: "LS, la(.|) saṃ(.|)"
  AH: "AH, A.H(.|), Hijr(i|a|ah)"
  saṃvat: "sa(m|n|mm)(b|v|bv|vv)a(t|d)(a|sara|sare|), saṃ., SAṂ, era year"
  unknown: "BE, AUC, A.U.C., E.C., (B|V)aṅgābda"
era_name:
  NS: "(śrī|) (nepāl|nepāla|nepālika|naipālika|naipāla), newar(i|)"
  VS: "(śrī|) (v|b)(i|ai)kram(a|īya|)"
  Śaka: "(śrī|) s(h|)ak(a|)"
  Licchavi: "li(c|ch|)ch(h|)avi"
  Aṃśuvarman: "aṃs(h|)uvarma(n|), mānadeva"
  Lakṣmaṇa: "laks(h|)maṇa (sena|)"
era_count: "sa(m|n|mm)(b|v|bv|vv)a(t|d)(a|sara|sare|), era, a(b|v)d(a|aḥ|e), varṣe, vatsare"
era_before:
  Śaka: "(śrī|śālivāhanīya|) s(h|)āke"
era_after:
  BCE: "bc, bce, b.c(.|), b.c.e(.|)"
  cal BP: "cal(.|) (yr|yrs|years|) (BP|B.P.)"
  BP: "BP, B.P(.|), bp, (uncal(.|)|14C|radiocarbon) (yr|yrs|years|) (BP|B.P.)"
era_word: "Sam(b|v)at, sam(b|v)at, Era"
era_hint: "sa(m|n)(b|v)at, Sam., (N|V|B)(.|)S, S(h|)aka, Hijr(i|a|ah)"
sal: "(kā|) sāl(a|)"
indian_month: >-
  (v|b)ai(s|sh)ā(kh|ṣ)(a|), j(y|ai|e|ye)(e|)s(h|)ṭh(a|), jeṭh(a|), ās(h|)ā(ḍh|ḍ|ḍha|ḍa|r), s(h|)rā(v|w)aṇ(a|), sāun,
  bhādra(pada|), bhadau, ās(h|)(v|w)in(a|), asoj(a|), kār(t|tt)ik(a|), mārga(s(h|)ir(a|ṣa|sha|)|), ma(m|n|ng)sir(a|),
  p(a|o)us(h|)(a|), māgh(a|), (ph|f)ā(l|)gun(a|), c(h|)ait(ra|)
day: "miti, (s(h|)ukla|kṛ(i|)s(h|)ṇa)( pakṣ(a|e)|), (v|b)adi, s(h|)udi, gate, roj(a|)"
