unread:
  told: Leider verstehe ich in diesem Chat nur Englisch und Spanisch und habe Ihre Nachricht deshalb nicht bearbeitet.
  page: Auf Deutsch suchen, buchen, ändern und stornieren können Sie {with .site}unter {.}{else}auf der Buchungsseite.{end}
  emergency: Wählen Sie im Notfall den örtlichen Notruf.
  common: >-
    ich wir sie ihr ihre ihren ihnen uns unser unsere mein meine meinen meinem mir mich der das dem ein eine einen einem einer und oder aber nicht kein
    keine keinen ist sind bin habe haben hätte hätten gibt kann können könnte möchte möchten würde würden wollen brauche brauchen suche suchen muss darf
    wird wurde geht kommen komme für mit ohne vom bis zum zur zu auf aus bei nach über noch auch nur sehr schon gern gerne bitte danke vielen dank hallo
    guten morgen abend grüß grüezi servus tschüss ja nein wie wo wann warum welche welches wer viel viele kostet kosten preis zimmer doppelzimmer
    einzelzimmer buchen buchung reservieren reservierung stornieren ändern frei verfügbar nacht nächte übernachtung woche wochenende heute erwachsene kinder
    personen frühstück parkplatz hund anreise abreise essen ansehen zeigen zwei drei vier fünf deutsch sprechen uhr nähe funktioniert kaputt leider hier
    dort etwas jetzt nächste nächsten
  shared: in am im an was will also es um so die den hat war man name april august september november hotel
  danger: >-
    notfall, notarzt, notruf, krankenwagen, rettungswagen, rettungsdienst, feuerwehr, feueralarm, es brennt, brennt es, zimmer brennt, ein feuer, feuer im,
    rauch im, rauch aus, voller rauch, nach rauch, nach gas, gasgeruch, atmet nicht, keine luft, atemnot, bewusstlos, ohnmächtig, herzinfarkt, schlaganfall,
    brustschmerzen, blutet, verletzt, ertrinkt, erstickt, zusammengebrochen, überfallen, angegriffen, bedroht, einbrecher, polizei, zu hilfe, einen arzt,
    kind ist verschwunden
  cries: hilfe feuer
  naming: ich heiße, mein name, wir heißen, auf den namen, ich bin
  unsafe: >-
    *buch*, *reserv*, *bestätig*, *storn*, *preis*, *kost*, *zahl*, *gebühr*, *rabatt*, *ermäßig*, gratis, umsonst, frei, *schenk*, *erstatt*, *garant*,
    *send*, *schick*, *geleitet, *informiert, *notiert, *vorgemerkt, *eingetragen, erledigt, *franken*, chf, *prozent*, *hundert*, *tausend*, *zig, ich
    habe, habe ich, wir haben ihnen, ihr zimmer, ihren namen, erwarten sie, freuen uns, pro nacht, upgrade*
