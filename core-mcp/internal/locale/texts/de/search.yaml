search:
  notOnOffer: Für diese Daten wird kein Zimmer{.filters} angeboten.
  noSuchRoom: "{with .filters}Das Hotel hat kein Zimmer{.}, auch nicht an anderen Tagen.{else}Das Hotel bietet zurzeit keine Zimmer an.{end}"
  overBudget: Für höchstens {.limit} gibt es kein Angebot. Der niedrigste Gesamtpreis für diese Daten beträgt {.lowest} mit allen Steuern.
  onlyFree: Das gilt für {.room}; die anderen Zimmer sind ausgebucht.
  tooFewLeft: "Es sind {with .rooms}keine {.}{else}nicht genug{end} Zimmer{.filters} mehr frei. Gesucht: {.party}."
  soldOut: "Alle passenden Zimmer{.filters} sind ausgebucht. Gesucht: {.party}."
  groupTooLarge: "Die Zimmer sind zu klein oder zu wenige: Das Hotel hat keine {with .rooms}{.} {end}Zimmer{.filters} für Ihre Gruppe{if .divided} in dieser Aufteilung{else} mit je einem Erwachsenen{end}. Gesucht: {.party}."
  notForParty: "Kein Zimmer{.filters} passt zu dieser Belegung: {.party}."
  tooSmall: "Alle Zimmer{.filters} sind für diese Belegung zu klein: {.party}.{with .largest} Im größten {if eq . 1}schläft eine Person{else}schlafen {.} Personen{end}.{end}{if .alone} Für ein zweites Zimmer wäre ein weiterer Erwachsener nötig.{end}"
  filters: "{with .with}mit {.}{end}{if and .with .without} und {end}{with .without}ohne {.}{end}"
  partOfWindow: Verglichen wurden nur Anreisen vor dem {.day}, da die Aufteilung dieser Zimmer lange dauert.
  noneInWindow: "In diesem Zeitraum können wir keinen Aufenthalt anbieten. {if .dated}Geprüft: {.dates}. {end}{.why}"
  combinations: In diesen Zimmerkombinationen haben alle Platz.
  noRooms: Für die gewählten Daten ist kein Zimmer buchbar.
  noExactMatch: Kein Zimmer passt genau. Diese kommen Ihren Wünschen am nächsten.
  stale: Sie sehen die letzten Ergebnisse. Die Verfügbarkeit kann sich geändert haben.
  unknown: "In diesem Hotel unbekannt und daher nicht berücksichtigt: {.list}."
  everyStayHas: "Zu jedem Aufenthalt gehört: {.list}."
  unavoidable: "Was zu jedem Aufenthalt gehört, lässt sich nicht ausschließen: {.list}."
  assumedAge: Für ein Kind ohne Altersangabe gilt der Preis für {.age} Jahre. Mit dem Alter der Kinder kann der Preis sinken.
  assumedAdult: Für ein Kind ohne Altersangabe gilt der Preis für {.age} Jahre; es zählt hier damit als Erwachsener. Mit dem Alter der Kinder kann der Preis sinken.
