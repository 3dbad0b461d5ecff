unread:
  told: "Je suis désolé, je ne comprends ici que l’anglais et l’espagnol : je n’ai donc pas traité votre message."
  page: Vous pouvez chercher, réserver, modifier et annuler en français sur {with .site}{.}{else}la page de réservation.{end}
  emergency: En cas d’urgence, appelez le numéro d’urgence local.
  common: >-
    je j’ai j’aimerais nous vous votre vos notre mon c’est est sont suis sommes avez avons êtes elle ils une des aux et ou où mais pas avec sans dans sur
    chez pour cette ce ça qui quel quelle quels quand combien pourquoi quoi voudrais voudrions veux souhaite souhaitons cherche cherchons peux peut puis
    pouvez pourriez faut plaît svp merci bonjour bonsoir salut oui beaucoup très aussi chambre chambres réserver annuler modifier nuit nuits semaine jours
    aujourd’hui demain soir adultes enfant enfants personnes déjeuner prix coûte chien arrivée heure heures voir manger deux trois quatre cinq français
    parlez parler près prochain prochaine marche fonctionne ici besoin l’hôtel d’une d’un s’il qu’il n’est n’y au du il ne
  shared: a à la le les de un en y que se si me on as ma son sa ses nos es bien disponible réservation hôtel mars non plus
  danger: >-
    une urgence, urgence médicale, au secours, à l’aide, au feu, le feu, un feu, en feu, incendie, de la fumée, odeur de gaz, sent le gaz, fuite de gaz,
    pompiers, samu, respire plus, respire pas, à respirer, inconscient, inconsciente, évanoui, évanouie, un malaise, crise cardiaque, avc,
    saigne, blessé, blessée, se noie, s’étouffe, agressé, agressée, agression, me menace, cambrioleur, appelez la police, un médecin, a disparu
  cries: secours feu urgence
  naming: m’appelle, mon nom, au nom de, je suis
  unsafe: >-
    réserv*, confirm*, annul*, prix, tarif*, coût*, pay*, paie*, frais, gratuit*, offert*, offr*, remise*, réduction*, rembours*, garant*, envoy*,
    transmis*, prévenu*, noté*, enregistré*, bloqué*, franc, francs, chf, cent, cents, mille, vingt*, *ante, j’ai, nous vous avons, votre chambre, votre
    nom, vous attend*, c’est fait, par nuit, surclass*
