# Mail that tells the hotel of trouble. The checklist shows some of it too.
notice:
  copiesSubject: Einige Buchungen und Änderungen werden Ihnen nicht gemailt
  copies: "Von einer Stelle kommen ungewöhnlich viele Buchungen, Änderungen oder Stornierungen. Bis zu einer Stunde lang erhalten Sie nicht zu jeder eine E-Mail.\n\nAlle sind gültig. Bitte sehen Sie sich die neuesten Buchungen jetzt und in einer Stunde in der Rezeption an. Die erste ausgelassene E-Mail betrifft {.number}.\n"
  smsSubject: Einige SMS wurden nicht gesendet
  sms: "An einem Tag wurden ungewöhnlich viele SMS angefordert. Zum Schutz Ihrer Rechnung und der Empfänger werden einige ausgelassen.\n\nBuchungen und E-Mails an Gäste laufen wie gewohnt. Die erste ausgelassene SMS betrifft {.number}.\n"
  ownSystem: Hotelsoftware
  feed: "{.name} ({with .room}Zimmer {.}{else}Kategorie {.kind}{end})"
  pushRefusedSubject: Die Hotelsoftware hat eine Buchung abgelehnt
  pushed: "{.event} zur Buchung {.number}"
  pushRefused: Die Hotelsoftware hat {.what} {.times}-mal abgelehnt ({.why}). Tragen Sie es dort von Hand ein.
  pushWaitsSubject: Buchungen erreichen die Hotelsoftware nicht
  pushWaits: "Die Hotelsoftware hat {.what} nicht angenommen: {.why}. Diese und spätere Buchungen warten und werden der Reihe nach gesendet, sobald sie antwortet."
  rivals: "{.rival} und {.channel} haben {.stay} je einen Gast in Zimmer {.room}, und hier ist nur dieses eine Zimmer gesperrt. Geben Sie einem der Gäste dort ein anderes Zimmer, oder sperren Sie hier eines für ihn."
  overlap: "{.channel} führt {.stay} zwei Aufenthalte zugleich in Zimmer {.room}, und hier ist nur dieses eine Zimmer gesperrt. Geben Sie einem der Gäste dort ein anderes Zimmer, oder sperren Sie hier eines für ihn. Umfasst der Kalender mehrere Zimmer, verwenden Sie für jedes einen eigenen."
  overlapSubject: "Aufenthalte überschneiden sich: {.channel}"
  unreadSubject: "Nicht abrufbar: {.source}"
  unread: "{.source}: Der Abruf ist fehlgeschlagen, und nichts wurde freigegeben: {.why}. Bis er wieder gelingt, sperren neue Buchungen von dort hier keine Nächte."
  clashSubject: Zimmer {.room} ist doppelt gebucht
  echo: Zimmer {.room} ist bei {.channel} {.stay} geschlossen, wohl wegen unserer eigenen Buchung {list .numbers}.
  clash: Zimmer {.room} ist bei {.channel} {.stay} belegt, und auch durch unsere Buchung {list .numbers}. Dieser Gast ließ sich in kein gleiches Zimmer verlegen. Verlegen Sie einen der beiden Gäste, oder stornieren Sie eine der Buchungen.
  kindEcho: "{.kind} ist bei {.channel} {.stay} geschlossen, wohl weil unser eigener Kalender die Kategorie als ausgebucht meldet."
  taken: "{.channel} hat {.stay} ein Zimmer der Kategorie {.kind} belegt{with .number} (Buchung {.}){end}"
  split: "{.taken}. Jede Nacht ist dafür gesperrt, aber kein Zimmer ist in allen frei; der Gast müsste also umziehen. Lösen oder verlegen Sie eine Buchung, die im Weg ist."
  overbooked: "{.taken}, aber {list .lacks} sind alle diese Zimmer belegt. Verlegen Sie einen eigenen Gast in eine andere Kategorie, heben Sie eine Sperre auf, oder ändern Sie den Aufenthalt bei {.channel}. Er erhält die Nächte, sobald sie frei sind."
  overbookedSubject: "{.kind} ist überbucht"
  moreOverbooked: "Weitere: {.more}. Die Rezeption zeigt die nächsten."
  noLinkSubject: Kein Zahlungslink für Buchung {.number}
  noLink: "Der Gast der Buchung {.number} {if .held}kann nicht zahlen. Die Buchung verfällt, wenn Sie sie nicht selbst bestätigen{else}konnte nicht zahlen, und die Buchung ist verfallen{end}.\n\n{.why}\n"
  unexpectedSubject: Unerwartete Zahlung für Buchung {.number}
  unexpected: "Stripe meldet für Buchung {.number} eine Zahlung ({.payment}), die nicht den verlangten {.amount} entspricht. Sie wurde nicht angerechnet. Bitte prüfen Sie sie im Stripe-Dashboard.\n"
  refundNotedSubject: Ihre Erstattung zu Buchung {.number} ist vermerkt
  refundNoted: "Im Stripe-Dashboard wurden {.amount} erstattet. Eine Erstattung ändert weder Preis noch Gebühr, daher zeigt Buchung {.number} nun, dass der Gast {.balance} schuldet.\n\nSoll er weniger zahlen, ändern Sie den Preis oder erlassen Sie die Gebühr. Tragen Sie diese Erstattung nicht in der Rezeption ein: Sie ist schon verbucht.\n"
  refundWaitsSubject: Die Erstattung zu Buchung {.number} steht noch aus
  refundWaits: "Dem Gast der Buchung {.number} stehen {.amount} zu, aber {.why}.\n\nÖffnen Sie die Zahlung {.payment} im Stripe-Dashboard. Zahlen Sie nicht von Hand, solange sie dort wartet.\n"
  notChargedSubject: Die Gebühr zu Buchung {.number} wurde nicht abgebucht
  notCharged: "Die Karte der Buchung {.number} ließ sich nicht mit {.amount} belasten: {.why}.\n\nDie Gebühr ist weiter offen, und die Buchung steht auf der Liste der Rezeption, bis sie bezahlt ist.\n"
  refundByHandSubject: Bitte erstatten Sie Buchung {.number} selbst
  refundByHand: "Dem Gast der Buchung {.number} stehen {.amount} zu, die sich nicht zurücksenden ließen.\n\n{.why}\n\nZahlen Sie den Betrag anders zurück und tragen Sie das in der Rezeption als Erstattung ein. Eine Erstattung im Stripe-Dashboard wird von selbst vermerkt.\n"
  refundFailedSubject: Eine Erstattung zu Buchung {.number} ist fehlgeschlagen
  refundFailed: "{.amount} ließen sich dem Gast der Buchung {.number} nicht zurücksenden und gelten wieder als bezahlt.\n\n{.why}\n"
  subject: "{with .number}Buchung {.}{else}Sperre {.block}{end}"
  refusesSubject: Der Channel Manager lehnt {.subject} ab
  refuses: "Der Channel Manager lehnt {.subject} in der jetzigen Form ab: {.reply}."
  unsent: "Noch nicht an den Channel Manager gesendet{with .why} ({.}){end}: {join .subjects}{with .more} und {.} weitere{end}."
  fixThere: Die Portale zeigen für diese Nächte vielleicht eine falsche Zahl freier Zimmer. Beheben Sie dort die Ursache, etwa eine Kategorie, die es nicht mehr gibt. Es wird mindestens stündlich neu versucht.
  onceItAnswers: "Sie gehen von selbst hinaus, sobald er antwortet. Bis dahin wissen die Portale nichts davon: Dauert es an, schließen Sie dort die letzten freien Zimmer."
  whileItRuns: Sie gehen von selbst hinaus, solange der Server läuft, so schnell es das Abrufkontingent des Kontos erlaubt.
  unsentSubject: Buchungen erreichen den Channel Manager nicht
  noneConfirmed: Solange wird keine neue Buchung bestätigt.
  stillConfirmed: Neue Buchungen werden wie von Ihnen gewählt weiter bestätigt; ein Zimmer kann also doppelt verkauft werden.
  rejectedSubject: Der Channel Manager hat einen Gast abgewiesen
  rejected: "Der Channel Manager hat Buchung {.number} oder eine Änderung daran abgelehnt, obwohl er das Zimmer nicht als belegt zeigt: {.reply}. Dieser Gast wurde abgewiesen, und anderen kann es ebenso gehen. Suchen Sie dort die Ursache, etwa einen Mindestaufenthalt oder eine Kategorie, die es nicht mehr gibt."
  stale: "Hier fehlen vielleicht Buchungen aus {.manager}: {.why}. Prüfen Sie, ob der Server des Hotels läuft."
  moreAlike: "{.trouble} Weitere dieser Art ({.more}) erscheinen, sobald diese erledigt sind."
  everyMinute: Es wird jede Minute neu versucht. Sehen Sie bis dahin dort nach neuen Buchungen.
  newCode: Erstellen Sie in {.manager} einen neuen Einladungscode und geben Sie ihn in den Einstellungen unter Channel Manager ein.
  moreCredits: "Das geht binnen 5 Minuten vorbei. Kommt es öfter vor, verbraucht eine andere App die Credits des Kontos: Bitten Sie {.manager} um mehr."
  outOfStep: "{.manager} ist nicht abgeglichen: {.why}. Neue Buchungen von dort fehlen hier vielleicht; die zuletzt gemeldeten behalten ihre Zimmer. {.advice}"
  outOfStepSubject: "{.manager} ist nicht abrufbar"
  lastPrices: Verkauft wird zu den zuletzt abgerufenen Preisen.
  unpriced: "Bis dahin nicht buchbar: {.kinds}."
  oldPrices: "Die Preise aus {.manager} sind hier nicht aktuell: {.why}. {.effect} Bleibt es dabei, wählen Sie in den Einstellungen unter Channel Manager Ihre eigenen Preise."
  doubted: "Die Buchungsliste von {.manager} wirkt falsch: {.why}. Sehen Sie in {.manager} nach. Stimmt die Liste, führen Sie `gauvendi-core sync --confirm-empty beds24` aus."
  doubtedSubject: Die Buchungsliste von {.manager} wirkt falsch
  place: "{with .kind}{.}{else}Kategorie {.type}{end}, {.stay}"
  altered: "{with .number}Buchung {.}{else}Sperre {.block}{end} ({.place}) wurde in {.manager} geändert, wo sie die Nummer {.theirs} hat: {.why}. Dort freigegebene Nächte können doppelt verkauft werden. {if .number}Der Gast weiß nichts davon. Machen Sie es dort rückgängig und ändern oder stornieren Sie hier.{else}Machen Sie es dort rückgängig und ändern Sie die Sperre hier, oder heben Sie sie hier auf.{end}"
  alteredSubject: Eine Ihrer Buchungen oder Sperren wurde in {.manager} geändert
  stray: Nummer {.theirs} in {.manager} ({.stay}) trägt unser Kennzeichen, aber hier gehört keine Buchung oder Sperre dazu. Sie wurde dort kopiert oder reaktiviert, oder hier wurde eine Sicherung eingespielt. Ihre Nächte sind gesperrt. Stornieren Sie sie dort und legen Sie eine neue Buchung an, falls der Gast kommt.
  unstored: "Nummer {.theirs} in {.manager} ({.stay}) ließ sich so nicht speichern: {.why} Korrigieren Sie sie dort, oder sperren Sie hier ein Zimmer dafür."
  currency: "{.manager} hat eine andere Währung: {.why}. Beträge werden nicht umgerechnet, daher sind die Preise der Buchungen auf der anderen Seite falsch. Verwenden Sie eine einzige Währung."
  unmapped: "Die Kategorie {.type} ({.name}) in {.manager} ist nicht zugeordnet, ihre Buchungen belegen hier also kein Zimmer: {.why}. Verkaufen Sie diese Zimmer hier, ordnen Sie sie in den Einstellungen zu; sonst nennen Sie sie in der Hoteldatei unter channelManager > notSoldHere."
  countsApart: "{.manager} hat bei {.kind} (dort Kategorie {.type}) eine andere Zimmerzahl: {.why}. Sind es dort mehr, können die Portale Sie überbuchen; sind es weniger, sind Ihre letzten Zimmer hier nicht buchbar. Gleichen Sie beide an."
  typeGone: "{.manager} hat keine Kategorie {.type}, die {.kind} zugeordnet ist; diese ist daher nicht buchbar. Korrigieren Sie das in den Einstellungen unter Channel Manager."
  bypassed: "{.manager} erfährt nichts von den Nächten, die {.channel} hier belegt; seine Portale können sie erneut verkaufen, und ein Aufenthalt, den beide führen, belegt zwei Zimmer. {.advice}"
  connectFeed: Verbinden Sie diesen Kanal oder seinen Kalender mit {.manager}, und entfernen Sie ihn hier aus den Kalendern.
  enterThere: Lassen Sie sie diese Aufenthalte in {.manager} eintragen und aus dem hier gemeldeten Bestand weglassen.
