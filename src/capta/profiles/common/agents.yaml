# The words that catalogues put around the names of people and firms, in English, French, German, Spanish and Italian,
# one language to a line. Case, accents and punctuation do not count. docs/mapping.md says how they are used.

qualifiers:
  attributed: [
    attributed, attrib, attr, att, ascribed, attribution,
    attribué, attribuée, attribués, attribuées,
    zugeschrieben, zugeschr, Zuschreibung,
    atribuido, atribuida, atribuidos, atribuidas, atrib, atribución,
    attribuito, attribuita, attribuiti, attribuite, attribuzione,
  ]
  workshop: [
    workshop, studio, office, assistant, assistants,
    atelier,
    Werkstatt,
    taller, obrador,
    bottega, aiuti,
  ]
  circle: [
    circle,
    cercle, entourage,
    Umkreis, Umfeld, Kreis,
    círculo, entorno,
    cerchia, ambito,
  ]
  follower: [
    follower, followers,
    suiveur, suiveurs,
    Nachfolger, Nachfolge,
    seguidor, seguidores,
    seguace, seguaci,
  ]
  after: [
    after, copy after, copy, copied after, copied from,
    d'après, copie d'après, copie,
    nach, Kopie nach, Kopie,
    según, copia según, copia,
    copia da, derivazione da,
  ]
  formerly: [
    formerly attributed, formerly attrib, formerly ascribed, formerly given, previously attributed, once attributed,
    former attribution, previous attribution, old attribution,
    anciennement attribué, anciennement attribuée, autrefois attribué, autrefois attribuée, ancienne attribution,
    früher zugeschrieben, ehemals zugeschrieben, frühere Zuschreibung, ehemalige Zuschreibung, alte Zuschreibung,
    antes atribuido, antes atribuida, anteriormente atribuido, anteriormente atribuida, antigua atribución,
    già attribuito, già attribuita, precedentemente attribuito, precedentemente attribuita, vecchia attribuzione,
  ]

# These mean something else than any qualifier does. They get the nearest one, and the cell is doubted.
near_qualifiers:
  circle: [school, associate, école, Schule, escuela, scuola]
  follower: [
    manner, in the manner, style, in the style, imitator, pupil, student, imitation, pastiche, forgery, fake, inspired,
    manière, à la manière, dans le goût, dans le style, genre, imitateur, élève, contrefaçon,
    Art, in der Art, Stil, im Stil, Nachahmer, Schüler, Nachahmung, Fälschung,
    manera, a la manera, estilo, imitador, discípulo, imitación, falsificación,
    maniera, alla maniera, stile, modi, imitatore, allievo, imitazione, falsificazione,
  ]
  after: [replica, reproduction, facsimile, cast from, cast of, réplique, Replik, reproducción, riproduzione]
  formerly: [
    formerly, formerly as, previously, wrongly attributed, falsely attributed,
    anciennement, autrefois, früher, ehemals, antes, anteriormente, già,
  ]

# These also stand in names, as in "Studio Azzurro". They qualify a name only with a link word or punctuation between.
also_in_names: [
  workshop, studio, office, assistant, assistants, circle, school, style, manner, associate, student, copy, att, by,
  atelier, cercle, entourage, école, genre, copie,
  Kreis, Schule, Schüler, Art, Stil,
  taller, obrador, círculo, entorno, escuela, estilo, copia, antes,
  bottega, cerchia, ambito, scuola, stile, modi, già,
]

roles:
  architect: [
    architect, architects, architecte, architectes, maître d'œuvre, Architekt, Architektin, Architekten,
    arquitecto, arquitecta, arquitectos, architetto, architetta, architetti,
  ]
  patron: [
    patron, patrons, patroness, commissioned by, commanditaire, maître d'ouvrage, maître de l'ouvrage, mécène,
    Bauherr, Bauherrin, Auftraggeber, Auftraggeberin, promotor, promotora, comitente, mecenas, committente, mecenate,
  ]
  builder: [
    builder, builders, master builder, contractor, contractors, entrepreneur, constructeur, Baumeister, Bauunternehmer,
    constructor, maestro de obras, costruttore, capomastro,
  ]
  artist: [
    artist, artists, painter, painters, sculptor, sculptors, painted by, drawn by, engraved by, etched by, carved by,
    sculpted by, artiste, peintre, sculpteur, peint par, gravé par, sculpté par,
    Künstler, Künstlerin, Maler, Malerin, Bildhauer, Bildhauerin, gemalt von, gestochen von,
    artista, pintor, pintora, escultor, escultora, pintado por, grabado por,
    pittore, pittrice, scultore, scultrice, dipinto da, inciso da,
  ]
  dealer: [
    dealer, dealers, art dealer, art dealers, auctioneer, auctioneers, auction house,
    marchand d'art, marchand de tableaux, galeriste, maison de ventes, Kunsthändler, Kunsthändlerin, Auktionshaus,
    marchante, galerista, casa de subastas, mercante d'arte, gallerista, casa d'aste,
  ]

hedges: [
  probably, possibly, perhaps, presumably, said to be, uncertain, doubtful,
  probablement, probablement par, peut-être, peut-être par, présumé,
  vermutlich, wahrscheinlich, wohl, möglicherweise, vielleicht,
  probablemente, probablemente por, posiblemente, posiblemente por, quizá, quizás,
  probabilmente, forse,
]
# These say only that the name is the maker's.
making: [
  by, made by, built by, created by, designed by, manufactured by, produced by, executed by,
  fait par, réalisé par, construit par, conçu par, fabriqué par,
  hergestellt von, gefertigt von, gebaut von, erbaut von, entworfen von,
  hecho por, realizado por, construido por, diseñado por, fabricado por,
  fatto da, realizzato da, costruito da, progettato da, eseguito da,
]

# These may stand before a qualifier, and the links between it and the name.
articles: [
  by, a, an, the, by a, by an, by the, from the, his, her, unknown, anonymous, unidentified,
  par, un, l, le, la, son, von, aus der, aus dem, seine, por, el, su, di, sua,
]
links: [of, to, by, de, d, du, des, à, au, von, der, del, al, di, della, dell, dello, dei, ad]

conjunctions: [and, et, und, u., y, e, ed]
companions: [with, avec, mit, con]
alternatives: [or, ou, oder, o, oppure]
# "Adam Pryor after Rubens" names two makers.
copying: [after, d'après, d’après, nach, según]
# "Bronze cast after Rodin" names only one.
works: [
  a, an, later, modern, cast, casting, print, painting, drawing, engraving, etching, lithograph, mezzotint, aquatint,
  woodcut, photograph, sculpture, bust, model, sketch, study, miniature, tapestry, reproduction, replica, copy, version,
  bronze, plaster, marble, oil, watercolour, watercolor, made, engraved, etched, painted, drawn, printed, modelled,
  moulage, fonte, estampe, gravure, lithographie, peinture, dessin, tapisserie, réplique, copie, gravé,
  Abguss, Gipsabguss, Nachguss, Druck, Stich, Kupferstich, Radierung, Gemälde, Zeichnung, Reproduktion, Replik, Kopie,
  vaciado, estampa, grabado, litografía, pintura, dibujo, reproducción, copia,
]

# These words in small letters belong to a name.
particles: [
  of, the, de, d, du, des, la, le, l, les, von, van, der, den, ter, ten, zu, vom, del, los, las, el, y, i, di, da, dal,
  della, dell, dello, degli, dei, il, lo, do, dos, das, al, bin, ibn, ben, af, t,
]
# These end a person's name, even after a comma or in brackets.
endings: [
  Jr, Jnr, Junior, Sr, Snr, Senior, the Elder, the Younger, I, II, III, IV, Sir, Dame, RA, Esq,
  père, fils, l'Ancien, l'Aîné, le Jeune, le Vieux, der Ältere, der Jüngere, d. Ä., d. J.,
  el Viejo, el Joven, el Mozo, il Vecchio, il Giovane,
]
# These ordinary words may begin a person's name.
titles: [
  King, Queen, Emperor, Empress, Prince, Princess, Duke, Duchess, Earl, Count, Countess, Baron, Lord, Lady, Sultan, Pope,
  Cardinal, Archbishop, Bishop, Abbot, Saint, Captain, Colonel, General, Professor, Master,
]
# These end the name of a firm: "Harker and Sons" is one name.
firm_endings: [
  Son, Sons, his Sons, Daughter, Daughters, Brothers, Bros, Co, Company, Co Ltd, Sons Ltd, Son Ltd, Partners, Associates,
  Ltd, Limited, Inc, LLP, LLC, Cie, Fils, Frères, Associés, Sohn, Söhne, Partner, GmbH, Hijo, Hijos, Hermanos, Cía,
  Asociados, Figlio, Figli, Associati,
]
# A name with one of these is a body's, and may have a comma or an "and" of its own.
bodies: [
  academy, architects, association, authority, board, church, college, commission, committee, company, corporation,
  council, department, factory, foundation, foundry, gallery, government, guild, institute, library, manufactory,
  ministry, museum, museums, office, pottery, press, railway, society, studios, trust, university, works,
  académie, architectes, architecture, associés, compagnie, département, manufacture, ministère, musée, société, université,
  Akademie, Amt, Architekten, Gesellschaft, Manufaktur, Ministerium, Stiftung, Universität, Verein,
  academia, arquitectos, compañía, fábrica, fundación, ministerio, museo, sociedad, universidad,
  accademia, architetti, fondazione, manifattura, ministero, società, università,
]

# These go with a person's years, as in "active c. 1640". The first may also go with a place: "born Germany".
birth_and_death: [
  born, died, baptised, baptized, active, né, née, mort, morte, actif, geb, geboren, gest, gestorben, tätig,
  nacido, nacida, muerto, muerta, activo, activa, nato, nata, morto, morta, attivo, attiva,
]
life: [
  b, d, bapt, act, fl, flourished, c, ca, circa, about, before, after, or, to, in, by, from, and, early, mid, late,
  century, centuries, bc, bce, ad, ce, founded, established, est,
  vers, avant, après, en, à, siècle,
  um, vor, nach, Jh, Jahrhundert,
  n, m, h, hacia, siglo, s,
  notizie, secolo, sec,
]
nationalities: [
  American, Argentine, Australian, Austrian, Belgian, Bohemian, Brazilian, British, Canadian, Catalan, Chinese, Czech,
  Danish, Dutch, Egyptian, English, Finnish, Flemish, Florentine, French, German, Greek, Hungarian, Indian, Iranian,
  Irish, Italian, Japanese, Korean, Mexican, Nepalese, Nepali, Netherlandish, South Netherlandish, North Netherlandish,
  Norwegian, Persian, Polish, Portuguese, Russian, Scottish, Spanish, Swedish, Swiss, Tibetan, Turkish, Venetian, Welsh,
  allemand, allemande, américain, américaine, anglais, anglaise, belge, britannique, espagnol, espagnole, flamand,
  flamande, français, française, hollandais, hollandaise, italien, italienne, néerlandais, néerlandaise, suisse,
  amerikanisch, britisch, deutsch, englisch, flämisch, französisch, italienisch, niederländisch, österreichisch,
  schweizerisch, spanisch,
  alemán, alemana, español, española, estadounidense, flamenco, francés, francesa, holandés, inglés, inglesa, italiano,
  italiana, mexicano, mexicana,
  fiammingo, francese, inglese, olandese, spagnolo, spagnola, tedesco, tedesca,
]

# Only a forename shows whether a comma parts two people, or one person's surname from the rest.
forenames: [
  Aaron, Abraham, Adam, Agnes, Alan, Albert, Alexander, Alfred, Alice, Allan, Amelia, Amy, Andrew, Andy, Angelica, Ann,
  Anna, Anne, Annie, Anthony, Archibald, Arnold, Arthur, Aubrey, Augustus, Barbara, Basil, Beatrice, Ben, Benjamin,
  Bernard, Brian, Bridget, Caroline, Catherine, Cecil, Charles, Charlotte, Christian, Christina, Christopher, Clara,
  Colin, Cornelius, Daniel, David, Denis, Dennis, Diana, Donald, Dora, Dorothea, Dorothy, Douglas, Duncan, Edgar, Edith,
  Edmund, Edward, Edwin, Eileen, Eleanor, Eliza, Elizabeth, Ellen, Emily, Emma, Eric, Ernest, Ethel, Eva, Evelyn,
  Frances, Francis, Frank, Frederic, Frederick, Geoffrey, George, Georgia, Gerald, Gertrude, Gilbert, Giles, Gordon,
  Grace, Graham, Gregory, Guy, Gwen, Hannah, Harold, Harriet, Harry, Helen, Henry, Herbert, Horace, Howard, Hubert,
  Hugh, Humphrey, Ian, Ida, Inigo, Isaac, Isabel, Isabella, Jack, Jacob, James, Jane, Janet, Jasper, Jeremy, Joan, John,
  Jonathan, Joseph, Joshua, Josiah, Judith, Julia, Julian, Kate, Katherine, Keith, Kenneth, Laura, Laurence, Lawrence,
  Leonard, Leslie, Lewis, Louisa, Lucas, Lucy, Luke, Margaret, Marian, Marion, Mark, Martha, Martin, Mary, Matthew,
  Michael, Nancy, Nathan, Nathaniel, Nicholas, Norman, Oliver, Oscar, Owen, Patricia, Patrick, Paul, Percy, Peter,
  Philip, Rachel, Ralph, Ray, Raymond, Rebecca, Reginald, Richard, Robert, Robin, Roger, Ronald, Rose, Roy, Ruth, Samuel,
  Sarah, Sidney, Simon, Sophia, Stanley, Stephen, Stuart, Susan, Sydney, Theodore, Thomas, Timothy, Tom, Vanessa,
  Victor, Vincent, Virginia, Walter, Wilfred, William, Winifred,
  Achille, Adolphe, Adrien, Alain, Alexandre, Alexis, Alphonse, André, Antoine, Armand, Auguste, Augustin, Berthe,
  Camille, Claire, Claude, Clément, Dominique, Edmond, Édouard, Élisabeth, Émile, Étienne, Eugène, Félix, Fernand,
  François, Françoise, Gabriel, Gaspard, Gaston, Georges, Gérard, Germain, Guillaume, Gustave, Hector, Hélène, Henri,
  Hippolyte, Honoré, Hyacinthe, Jacques, Jean, Jeanne, Jules, Julien, Laurent, Léon, Léopold, Louis, Louise, Luc,
  Lucien, Madeleine, Marc, Marcel, Marguerite, Marie, Mathieu, Maurice, Michel, Nicolas, Noël, Odilon, Olivier, Pascal,
  Philippe, Pierre, Raoul, René, Sébastien, Sophie, Suzanne, Théophile, Urbain, Yves,
  Adolf, Adolph, Adriaen, Aelbert, Albrecht, Alois, Andreas, Anton, August, Balthasar, Bernhard, Bruno, Carl, Caspar,
  Christoph, Claes, Conrad, Cornelis, Dirck, Dirk, Eduard, Egon, Emil, Erich, Ernst, Erwin, Ferdinand, Frans, Franz,
  Friedrich, Fritz, Georg, Gerhard, Gerrit, Gottfried, Gustav, Hans, Heinrich, Heinz, Helmut, Hendrick, Hendrik,
  Hermann, Hieronymus, Hugo, Jakob, Jan, Joachim, Johan, Johann, Johanna, Johannes, Joos, Jörg, Josef, Julius, Jürgen,
  Karel, Karl, Käthe, Klaus, Konrad, Kurt, Leo, Lorenz, Ludwig, Lukas, Maarten, Matthäus, Matthias, Max, Maximilian,
  Moritz, Nicolaes, Nikolaus, Oskar, Otto, Paula, Philipp, Piet, Pieter, Rembrandt, Rogier, Rudolf, Salomon, Stefan,
  Theodor, Ulrich, Werner, Wilhelm, Willem, Wolfgang,
  Agustín, Alberto, Alejandro, Alfonso, Alonso, Álvaro, Ana, Andrés, Ángel, Antoni, Antonio, Bartolomé, Carlos, Carmen,
  Cristóbal, Diego, Domingo, Eduardo, Emilio, Enrique, Esteban, Eugenio, Federico, Felipe, Fernando, Francisco, Frida,
  Gaspar, Gonzalo, Gregorio, Guillermo, Ignacio, Jaime, Javier, Jerónimo, Joaquín, Jorge, José, Josep, Juan, Julio,
  Luis, Luisa, Manuel, María, Mariano, Mateo, Miguel, Pablo, Pedro, Rafael, Ramón, Ricardo, Rodrigo, Rosa, Salvador,
  Santiago, Sebastián, Teresa, Tomás, Ventura, Vicente,
  Agnolo, Agostino, Aldo, Alessandro, Ambrogio, Amedeo, Andrea, Angelo, Annibale, Artemisia, Baldassare, Bartolomeo,
  Benedetto, Bernardino, Bernardo, Carlo, Cesare, Cosimo, Domenico, Donato, Enrico, Ettore, Filippo, Francesco,
  Gaetano, Giacomo, Giambattista, Gian, Gino, Giorgio, Giovan, Giovanni, Girolamo, Giuliano, Giulio, Giuseppe, Guido,
  Jacopo, Leonardo, Lorenzo, Luca, Ludovico, Luigi, Marco, Mario, Matteo, Michelangelo, Michele, Niccolò, Nicola,
  Orazio, Paolo, Piero, Pietro, Raffaello, Renzo, Roberto, Salvator, Sandro, Sebastiano, Simone, Stefano, Tiziano,
  Tommaso, Umberto, Vincenzo, Vittorio,
]
