package spreadsheet

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// stays gives each booking of a table in a line.
func stays(t *testing.T, text string, options Options) (string, error) {
	list, err := readStaysWith(t, text, options)
	if err != nil {
		return "", err
	}
	return strings.Join(mapped(list.listed, func(l *listedBooking) string {
		line := fmt.Sprintf("%s %s %s", strings.Split(l.Reference, "-")[0], l.Guest.Name(), l.Status)
		for _, room := range l.Rooms {
			line += fmt.Sprintf(" [%s%s %s %d+%d %d]", room.Kind.ID, room.Number, room.Stay, room.Party.Adults, room.Party.Children, orZero(room.AgreedTotal))
		}
		return line
	}), "\n"), nil
}

func TestBookingComInEachLanguage(t *testing.T) {
	const rows = `
41;Ruiz, Ana;;2027-03-10;2027-03-12;2026-12-01 10:15:00;ok;2;4;3;1;7;400.01 EUR;15;60.0015 EUR;;Quiet, please;Individual, Suite familiar;2;
42;Li, Bo;Bo Li;2027-03-10;2027-03-12;2026-12-01 10:15:00;cancelled_by_guest;1;2;2;0;;90 EUR;15;;;;Doble;2;2026-12-02`
	for _, header := range []string{
		"Book number;Booked by;Guest name(s);Check-in;Check-out;Booked on;Status;Rooms;People;Adults;Children;Children's age(s);Price;Commission %;" +
			"Commission amount;Payment status;Remarks;Unit type;Duration (nights);Cancellation date",
		"Número de reserva;Reservado por;Nombre del cliente (o clientes);Entrada;Salida;Fecha de reserva;Estado;Habitaciones;Personas;Adultos;Niños;" +
			"Edades de los niños:;Precio;Comisión %;Importe de la comisión;Estado del pago;Comentarios;Tipo de unidad;Duración (noches);Fecha de cancelación",
		"Buchungsnummer;Gebucht von;Gästename(n);Anreise;Abreise;Gebucht am;Status;Zimmer;Personen;Erwachsene;Kinder;Alter der Kinder;Preis;Kommission %;" +
			"Kommissionsbetrag;Zahlungsstatus;Bemerkungen;Art der Wohneinheit;Aufenthaltsdauer (Nächte);Stornierungsdatum",
		"Numéro de réservation;Réservé par;Nom du/des client(s);Arrivée;Départ;Réservé le;Statut;Hébergements;Personnes;Adultes;Enfants;Âge des enfants;" +
			"Tarif;% de commission;Montant de la commission;Statut du paiement;Remarques;Type d'hébergement;Durée (nuits);Date d'annulation",
		"N° di prenotazione;Prenotato da;Nome ospite(i);Arrivo;Partenza;Data di prenotazione;Stato;Camere;Persone;Adulti;Bambini;Età dei bambini;Prezzo;" +
			"Commissione %;Importo commissione;Stato del pagamento;Commenti;Tipologia di unità;Durata (notti);Data di cancellazione",
	} {
		got, err := stays(t, header+rows, Options{})
		require.NoError(t, err, header)
		assert.Equal(t, "41 Ana Ruiz confirmed [single 2027-03-10 to 2027-03-12 1+0 20001] [family 2027-03-10 to 2027-03-12 2+1 20000]\n"+
			"42 Bo Li cancelled [double 2027-03-10 to 2027-03-12 2+0 9000]", got, header)
		list, _ := readStays(t, header+rows)
		first := list.listed[0]
		assert.Equal(t, []any{"Booking.com", "Quiet, please", []int{7}}, []any{first.Channel, first.Guest.SpecialRequests, first.Rooms[1].Party.ChildAges})
	}
}

func TestAirbnbInEachLanguage(t *testing.T) {
	for header, statuses := range map[string][]any{
		"Confirmation code;Status;Guest name;Contact;# of adults;# of children;# of infants;Start date;End date;# of nights;Booked;Listing;Earnings": {
			"Arriving in 3 days", "Canceled by Airbnb"},
		"Código de confirmación;Estado;Nombre del huésped;Contacto;N.º de adultos;N.º de niños;N.º de bebés;Fecha de inicio;Fecha de finalización;" +
			"N.º de noches;Reservada;Anuncio;Ingresos": {"Estadía en curso", "Cancelación por parte del viajero"},
		"Bestätigungs-Code;Status;Name des Gastes;Kontakt;Anzahl der Erwachsenen;Anzahl der Kinder;Anzahl der Kleinkinder;Startdatum;Enddatum;" +
			"Anzahl der Nächte;Gebucht;Inserat;Einkünfte": {"Früherer Gast", "Vom Gast storniert"},
		"Code de confirmation;Statut;Nom du voyageur;Contact;# des adultes;# des enfants;# des bébés;Date de début;Date de fin;# des nuits;Réservée;" +
			"Annonce;Revenus": {"Ancien voyageur", "Annulée par le voyageur"},
		"Codice di conferma;Stato;Nome dell'ospite;Contatti;N. di adulti;N. di bambini;N. di neonati;Data di inizio;Data di fine;N. di notti;Prenotata;" +
			"Annuncio;Guadagni": {"Ospite precedente", "Cancellata dall'ospite"},
	} {
		// Only the number of nights shows that the day comes first.
		text := header + fmt.Sprintf("\nHM1;%s;Ana;+34 600 000 001;2;0;1;3/4/2027;6/4/2027;3;2026-12-01;By the sea;1.020,50 €"+
			"\nHM2;%s;Bo;;1;0;0;4/4/2027;5/4/2027;1;2026-12-01;By the sea;0,00 €", statuses...)
		_, err := stays(t, text, Options{})
		assert.ErrorContains(t, err, `add --room "NAME=ROOM"`)
		got, err := stays(t, text, Options{Rooms: []string{"By the sea=21"}})
		require.NoError(t, err, header)
		assert.Equal(t, "HM1 Ana confirmed [family21 2027-04-03 to 2027-04-06 2+1 102050]\nHM2 Bo cancelled [family21 2027-04-04 to 2027-04-05 1+0 0]", got)
		list, _ := readStaysWith(t, text, Options{})
		assert.Equal(t, []string{"Airbnb", "+34 600 000 001"}, []string{list.listed[0].Channel, list.listed[0].Guest.Phone})
	}
}

const twoNights = " 2027-04-01 to 2027-04-03 "

func TestOtherSystemsAndOwnSheets(t *testing.T) {
	for text, want := range map[string]string{
		"Id,Type,Source,SourceText,Name,DateArrival,DateDeparture,Nights,HouseName,InternalCode,House_Id,RoomTypes,People,DateCreated,TotalAmount," +
			"Currency,Status,Email,Phone,CountryName\nB7,Booking,Manual,,Ana,2027-04-01,2027-04-03,2,Posada,P1,40412,Doble,2,2026-12-01,200,EUR,Booked,,,Spain": "" +
			"B7 Ana confirmed [double" + twoNights + "2+0 20000]",
		"Name,Email,Reservation Number,Third Party Confirmation Number,Adults,Children,Room Number,Accommodation Total,Amount Paid,Check in Date," +
			"Check out Date,Nights,Room Type,Grand Total,Deposit,Products,Balance Due,Status,Guest Status,Cancellation Date,Cancellation fee,Canceled By\n" +
			`Ana,n/a,77,4001,3,0,"12, N/A",280.00,0,04/01/2027,04/03/2027,2,"Individual, Doble",300.00,50,20.00,300.00,Confirmed,Not Checked In,n/a,n/a,n/a`: "" +
			"77 Ana confirmed [double12" + twoNights + "2+0 15000] [single" + twoNights + "1+0 15000]",
		"Ref,Roomid,Room,Unit,First Night,Last Night,First Name,Name\n9,5001,Doble,1,1 Apr 2027,2 Apr 2027,Ana,Ruiz": "" +
			"9 Ana Ruiz confirmed [double" + twoNights + "1+0 0]",

		"HouseName,RoomTypes,From,To,Name\nPosada,Doble,2027-04-01,2027-04-03,Al\nSuite familiar,,2027-04-01,2027-04-03,Bo": "" +
			"ROW Al confirmed [double" + twoNights + "1+0 0]\nROW Bo confirmed [family" + twoNights + "1+0 0]",
		"Book number,Booked by,Unit type,From,To,Price\n4,Al,Doble,2027-04-01,2027-04-03,208.845 EUR":   "4 Al confirmed [double" + twoNights + "1+0 20885]",
		"Listing,From,To,Guest,Status,Earnings\nDoble,2027-04-01,2027-04-03,Al,Canceled by you,-€50.00": "ROW Al cancelled [double" + twoNights + "1+0 0]",
		"Zimmer,Von,Bis,Gast,Preis,Betrag\n11,2027-04-01,2027-04-03,Al,110,220":                         "ROW Al confirmed [double11" + twoNights + "1+0 22000]",
		"Zimmer,Von,Bis": "",
		"Rm,F. entrada,Nts,Guest,Ages\n21,2027-04-01,2,Al,4 and 7 years": "ROW Al confirmed [family21" + twoNights + "1+2 0]",

		"Zimmer;Von;Bis;Name;Vorname;Preis pro Nacht\n1;1. April 2027;3. April 2027;Muster;Eva;80,-": "ROW Eva Muster confirmed [single1" + twoNights + "1+0 16000]",
		"Chambre;Du;Au;Nuits;Nom;État\n11;1er avril 2027;2 avril 2027;2;Roux;Annulé":                 "ROW Roux cancelled [double11" + twoNights + "1+0 0]",
		"Camere;Dal;Al;Ospite;Ospiti;Totale\n11+12;1 aprile 2027;3 aprile 2027;Neri;4;300": "ROW Neri confirmed [double11" + twoNights + "2+0 15000] " +
			"[double12" + twoNights + "2+0 15000]",
		"Type,From,To,Guest,Cancelled on\n2 x Doble,2027-04-01,2027-04-03,Al,2027-01-01": "" +
			"ROW Al cancelled [double" + twoNights + "1+0 0] [double" + twoNights + "1+0 0]",
		"Rooms,From,To,Guest\n12,2027-04-01,2027-04-03,Al":           "ROW Al confirmed [double12" + twoNights + "1+0 0]",
		"Zimmer,Typ,Von,Bis,Gast\n12,Doble,2027-04-01,2027-04-03,Al": "ROW Al confirmed [double12" + twoNights + "1+0 0]",
	} {
		got, err := stays(t, text, Options{})
		require.NoError(t, err, text)
		assert.Equal(t, want, got)
	}
}

func TestDoubtsAreAskedAndEachAnswerIsTaken(t *testing.T) {
	for text, heading := range map[string]string{
		"Rooms,Arrival,Departure\n2,2027-04-01,2027-04-03":                                   "Rooms",
		"Zimmer,Typ,Anreise,Abreise\n2,Individual,2027-04-01,2027-04-03":                     "Zimmer",
		"Zimmer,Von,Bis\n1,2027-04-01,2027-04-03\n1,2027-05-01,2027-05-03":                   "Zimmer",
		"Room,First night,To\n11,2027-04-01,2027-04-03":                                      "To",
		"Zimmer,Von,Bis,Personen\n2,2027-04-01,2027-04-03,4":                                 "Zimmer",
		"Typ,Anzahl,Von,Bis\nDoble,2,2027-04-01,2027-04-03":                                  "Anzahl",
		stayWith("Second room", "12"):                                                        "Second room",
		stayWith("No show", "yes"):                                                           "No show",
		stayWith("Amount,Price", "100,330"):                                                  "Price",
		"Book number,Booked by,Unit type,Pokoje,From,To\n4,Al,Doble,2,2027-04-01,2027-04-03": "Pokoje",
		stayWith("Active", "no"):                                                             "Active",
		stayWith("Stan", "cancelled"):                                                        "Stan",
		stayWith("Status rezerwacji", "anulowana"):                                           "Status rezerwacji",
		stayWith("Status,Guest status", "ok,no show"):                                        "Guest status",
		stayWith("Was cancelled", "x"):                                                       "Was cancelled",
		stayWith("Voucher no", "17"):                                                         "Voucher no",
		stayWith("Numer", "AB-10234"):                                                        "Numer",
		stayWith("Kwota", "330"):                                                             "Kwota",
		stayWith("Rate", "90"):                                                               "Rate",
		stayWith("Total,Wpłata", "200,50.00"):                                                "Wpłata",
		stayWith("Total,Prix par personne", "200,50"):                                        "Prix par personne",
		stayWith("Price (net),Price (gross)", "200,220"):                                     "Price (gross)",
	} {
		list, err := readStays(t, text)
		var asked []string
		for _, d := range list.Decisions() {
			if d.Basis != Unsettled {
				continue
			}
			asked = append(asked, d.Heading)
			for _, field := range d.Choices {
				assert.ErrorContains(t, err, `--column "`+heading+"="+field+`"`)
				answered, _ := readStaysWith(t, text, Options{Columns: []string{heading + "=" + field}})
				assert.Equal(t, Decision{Column: d.Column, Heading: heading, Field: field, Basis: ByOption, Examples: d.Examples},
					answered.Decisions()[d.Column])
			}
		}
		assert.Equal(t, []string{heading}, asked, text)
	}
	_, err := readStays(t, stayWith("Nr.,Passport no,Zip code,Commission,Payment status,Booked on,Total", "1,X1234567,28001,15.50,paid,2027-01-01,90"))
	assert.NoError(t, err)
	for header, cells := range map[string]string{"Status,Room status": "ok,clean", "Confirmed": "yes", "Rate,Total": "45,90", "Notes": "dinner cancelled"} {
		_, err = readStays(t, stayWith(header, cells))
		assert.NoError(t, err, header)
	}
	for heading, cell := range map[string]string{"Notiz": "storniert", "Paid": "cancelled", "Guest": "Al Li (CANCELLED)"} {
		_, err = readStays(t, stayWith(heading, cell))
		assert.ErrorContains(t, err, "says that this stay is cancelled")
	}
	_, err = readStays(t, stayWith("Confirmed", "no"))
	assert.NotContains(t, err.Error(), "Confirmed=cancelled", "that would turn its meaning round")
}

func TestColumnsAreToldByHeadingOrLetter(t *testing.T) {
	const text = "Nasze rezerwacje\nPokój,Od,Ostatnia noc,Gość,Price\n11,2027-04-01,2027-04-02,Ola,5"
	got, err := stays(t, text, Options{Columns: []string{"pokoj=room", "B=check-in", "Ostatnia noc=last night", "D=guest", "Price=ignore"}})
	require.NoError(t, err)
	assert.Equal(t, "ROW Ola confirmed [double11"+twoNights+"1+0 0]", got)

	_, err = stays(t, stayWith("x", "y"), Options{Columns: []string{"Sum=total"}})
	assert.ErrorContains(t, err, `--column names "Sum"`)
	for pair, want := range map[string]string{"Price": "is not of the form", "Price=colour": `has no field "colour"`, "Price=rooms": `has no field "rooms"`} {
		_, err := ReadBookings(strings.NewReader(text), inn(t), Options{Columns: []string{pair}})
		assert.ErrorContains(t, err, want)
	}
}

func TestAReferenceIsTheSameInAnyNumberFormat(t *testing.T) {
	for _, text := range []string{"4000000002", `"4,000,000,002"`, "4.000.000.002", "4\u00a0000\u00a0000\u00a0002", "4.000000002E+09"} {
		list, err := readStays(t, stayWith("Book number", text))
		require.NoError(t, err)
		assert.Equal(t, "4000000002", list.listed[0].Reference, text)
	}
}

func TestTheAmountPaid(t *testing.T) {
	for text, want := range map[string]hotel.Money{
		stayWith("Preis,Anzahlung", "330,100"):                             10000,
		stayWith("Total,Amount Paid,Deposit", "330,0,100"):                 0,
		stayWith("Total,Pagado,Señal", "330,sí,100"):                       33000,
		stayWith("Total,Pagado,Señal", "330,no,100"):                       10000,
		stayWith("Total,Paid", "330,1"):                                    33000,
		stayWith("Total,Paid", "330,1.0"):                                  33000,
		stayWith("Total,Paid", "330,1.00"):                                 100,
		stayWith("Total,Paid", "330,1\n12,2027-04-01,2027-04-03,330,10"):   100,
		stayWith("Total,Deposit %", "330,30"):                              0,
		stayWith("Total,Deposit (30%)", "330,99"):                          9900,
		stayWith("Preis,Anzahlung,Anzahlung erhalten", "330,100,nein"):     0,
		stayWith("Preis,Anzahlung,Anzahlung erhalten", "330,100,5.1.2027"): 10000,
		stayWith("Total,Deposit,Deposit paid", "330,100,40"):               4000,
		stayWith("Montant,Arrhes versées", "330,99"):                       9900,
		stayWith("Ref,Paid", "A,50\n12,2027-04-01,2027-04-03,A,20"):        7000,
	} {
		list, err := readStays(t, text)
		require.NoError(t, err, text)
		assert.Equal(t, want, list.listed[0].Paid, text)
	}
	for _, cells := range []string{",yes,", "330,cash,", "330,2027-01-05,", "330,,card"} {
		list, err := readStays(t, stayWith("Total,Paid,Deposit", cells))
		require.NoError(t, err, cells)
		assert.Zero(t, list.listed[0].Paid, cells)
		assert.Contains(t, locale.English.WordAll(list.notes), "No payment was entered where the table does not say how much was paid: row 2.", cells)
	}
	_, err := readStays(t, stayWith("Total,Paid", "330,100 cash"))
	assert.ErrorContains(t, err, "is not an amount")
}

func TestStatusWordsCanBeTold(t *testing.T) {
	text := stayWith("Status", "Przyjęta\n12,2027-04-01,2027-04-03,0")
	_, err := stays(t, text, Options{})
	assert.ErrorContains(t, err, "--status")
	list, err := readStaysWith(t, text, Options{Statuses: []string{"przyjeta=confirmed", "0=cancelled"}})
	require.NoError(t, err)
	assert.Equal(t, []string{"confirmed", "cancelled"}, mapped(list.listed, func(l *listedBooking) string { return string(l.Status) }))
}

func TestALedgersOtherRowsArePassedOver(t *testing.T) {
	list, err := readStays(t, `Zimmer;Anreise;Abreise;Gast;Preis;Bemerkung
März 2027
11;14.03.2027;17.03.2027;Total GmbH;330,00;zahlt ungern
;Summe März 2027;;;330,00

04/2027
ZIMMER;ANREISE;ABREISE;GAST;PREIS;BEMERKUNG
12;14.04.2027;17.04.2027;Gast;45000;
;;;;45000;
Gesamt;;;;45330;`)
	require.NoError(t, err)
	require.Len(t, list.listed, 2)
	assert.Equal(t, []string{
		"Passed over 2 rows with a title or a remark: rows 2, 6.", "Passed over 3 rows with sums: rows 4, 9, 10.",
		"Passed over 1 row with the headings again: row 7.",
	}, locale.English.WordAll(list.notes))
	assert.Equal(t, []string{"zahlt ungern", ""}, []string{list.listed[0].Note, list.listed[0].Guest.SpecialRequests}, "an owner's remark is not for the guest")
}
