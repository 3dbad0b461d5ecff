// The desk's words for the steps from the demo to one's own hotel.
import type en from "../en/guide";

export default {
  title: "Einrichtung",
  intro: "Vom Namen Ihres Hotels bis zur ersten Buchung, Schritt für Schritt.",
  stepOf: (step, steps) => `Schritt ${step} von ${steps}`,
  steps: {
    hotel: {
      name: "Ihr Hotel",
      title: "Erzählen Sie uns von Ihrem Hotel",
      intro: "Gäste sehen dies auf Ihrer Buchungsseite und in ihren E-Mails. Sie können alles später ändern.",
    },
    rooms: {
      name: "Zimmer",
      title: "Welche Zimmer haben Sie?",
      intro:
        "Geben Sie jede Zimmerkategorie einmal mit ihrem üblichen Preis ein. Ab diesem Schritt ist Ihr eigenes Hotel gespeichert, und die Demo entfällt.",
    },
    prices: {
      name: "Preise",
      title: "Ändern sich Ihre Preise mit der Saison?",
      intro:
        "Fügen Sie Ihre Saisonzeiten hinzu, falls Sie welche haben, und Ihre Steuern. Außerhalb einer Saison kostet ein Zimmer den üblichen Preis.",
    },
    terms: {
      name: "Bedingungen",
      title: "Anzahlung und Stornierung",
      intro:
        "Gäste lesen dies vor der Buchung, und jede Buchung behält die Bedingungen, zu denen sie vorgenommen wurde.",
    },
    bookings: {
      name: "Bisherige Buchungen",
      title: "Übernehmen Sie Ihre bestehenden Buchungen",
      intro:
        "So werden diese Nächte nicht noch einmal verkauft. Sind es nur wenige, fahren Sie fort und geben Sie sie danach an der Rezeption ein.",
    },
    mail: {
      name: "E-Mail",
      title: "Bestätigungen von Ihrer eigenen Adresse senden",
      intro: "Ohne E-Mail erhalten Gäste keine Bestätigung, und Sie erfahren nichts von neuen Buchungen.",
    },
    trial: {
      name: "Testbuchung",
      title: "Buchen Sie ein Zimmer wie Ihre Gäste",
      intro: "Es ist eine echte Buchung. Stornieren Sie sie, wenn Sie genug gesehen haben.",
    },
    checklist: {
      name: "Checkliste",
      title: "Bereit für Gäste?",
      intro: "Diese Liste finden Sie jederzeit in den Einstellungen wieder.",
    },
  },
  goOn: "Weiter",
  goOnWithout: "Ohne diese Datei weiter",
  goOnUnsaved: "Ohne Speichern weiter",
  notSavedYet: "Ihre Eingaben sind noch nicht gespeichert. Speichern Sie sie mit der Schaltfläche unter den Feldern.",
  saveAndGoOn: "Speichern und weiter",
  back: "Zurück",
  lookAround: "Erst die Demo ansehen",
  later: "Später abschließen",
  finish: "Abschließen",
  needsStripe:
    "Ihre Bedingungen verlangen von Gästen eine Karte, daher brauchen Sie auch Ihre Webadresse und ein Stripe-Konto.",
  trial: {
    how: "So geht es",
    steps: [
      "Öffnen Sie Ihre Buchungsseite und suchen Sie nach einem Termin.",
      "Buchen Sie ein Zimmer mit Ihrer eigenen E-Mail-Adresse. Entspricht der Gesamtpreis dem, was Sie berechnen würden?",
      "Lesen Sie die E-Mail und öffnen Sie den Link, falls Sie darum gebeten werden.",
      "Kommen Sie hierher zurück und öffnen Sie die Buchung, um sie wie Ihre Rezeption zu sehen. Dort können Sie eine Anzahlung erfassen oder stornieren.",
    ],
    open: "Meine Buchungsseite öffnen",
    arrived: "Auf Ihrer Seite gebucht",
    none: "Noch nichts. Ihre Buchung erscheint hier.",
    show: (number) => `${number} öffnen`,
  },
  isDemo: "Dies ist ein Demo-Hotel zum Ausprobieren.",
  start: "Eigenes Hotel einrichten",
  unfinished: "Die Einrichtung ist noch nicht abgeschlossen.",
  resume: (step) => `Weiter mit: ${step}`,
} satisfies typeof en;
