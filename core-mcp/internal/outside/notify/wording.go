package notify

var headings = map[Topic]phrase{
	confirmed:     {"Your booking is confirmed", "Su reserva está confirmada"},
	askToConfirm:  {"Please confirm your booking", "Confirme su reserva"},
	askToPay:      {"Please pay to complete your booking", "Pague para completar su reserva"},
	askToPayAgain: {"A new payment link for your booking", "Un nuevo enlace de pago para su reserva"},
	changed:       {"Your booking has been changed", "Su reserva ha sido modificada"},
	cancelled:     {"Your booking is cancelled", "Su reserva está cancelada"},
	roomCancelled: {"One of your rooms is cancelled", "Una de sus habitaciones está cancelada"},
	scheduled:     {"Your booking is scheduled", "Su reserva está programada"},
	holdExpired:   {"Your hold has expired", "Su reserva provisional ha caducado"},
	waitExpired:   {"Your scheduled booking has expired", "Su reserva programada ha caducado"},
	refunded:      {"Your refund is on its way", "Su reembolso está en camino"},
}

var hotelHeadings = map[Topic]phrase{
	confirmed:     {"New booking", "Nueva reserva"},
	changed:       {"Booking changed", "Reserva modificada"},
	cancelled:     {"Booking cancelled", "Reserva cancelada"},
	roomCancelled: {"Room cancelled", "Habitación cancelada"},
}

var (
	sayHello            = phrase{"Hello %s,", "Hola, %s:"}
	sayConfirmed        = phrase{"We look forward to welcoming you at %s.", "Le esperamos en %s."}
	sayMadeFromSchedule = phrase{"Good news: the stay that you scheduled became available.", "Buenas noticias: la estancia que programó ya está disponible."}
	sayHeld             = phrase{"Your booking is not final yet. We are holding it for you until %s.", "Su reserva aún no es definitiva. Se la guardamos hasta el %s."}
	sayConfirmOnPage    = phrase{
		"Open the link below and press the button on that page. If you did not ask for this booking, do nothing: it ends by itself.",
		"Abra el enlace y pulse el botón de esa página. Si usted no pidió esta reserva, no haga nada: caducará sola.",
	}
	sayPayToConfirm = phrase{"Paying %s completes it.", "Se completa con el pago de %s."}
	sayNewLink      = phrase{"The payment did not go through, or its link ran out. Here is a new one.", "El pago no se completó o su enlace caducó. Aquí tiene uno nuevo."}
	sayChanged      = phrase{"This is how your booking now stands.", "Así queda su reserva."}
	sayFree         = phrase{"The cancellation is free of charge.", "La cancelación es gratuita."}
	sayFee          = phrase{"The cancellation fee is %s.", "El cargo por cancelación es de %s."}
	sayWillRefund   = phrase{"We will refund %s the way you paid.", "Le reembolsaremos %s por el mismo medio de pago."}
	sayRefunded     = phrase{
		"We have refunded %s the way you paid. It can take 5 to 10 working days to show.",
		"Le hemos reembolsado %s por el mismo medio de pago. Puede tardar de 5 a 10 días hábiles en aparecer.",
	}
	sayScheduled = phrase{
		"Nothing is booked yet. We will book this stay as soon as it is available for at most %s, and write to you. We keep trying until %s.",
		"Aún no hay nada reservado. Reservaremos esta estancia en cuanto esté disponible por un máximo de %s, y le escribiremos. Lo intentaremos hasta el %s.",
	}
	sayHoldExpired = phrase{
		"The booking was not completed in time, so nothing is booked. You are welcome to book again.",
		"La reserva no se completó a tiempo, así que no hay nada reservado. Puede volver a reservar cuando quiera.",
	}
	sayLatePayment = phrase{
		"If your payment is still on its way, you get the room when it arrives, or all your money back if the room has gone.",
		"Si su pago aún está en curso, tendrá la habitación cuando llegue, o todo su dinero si ya no está libre.",
	}
	sayPaidTooLate = phrase{
		"Your payment arrived after the hold had ended, and the room was no longer available. We are sorry: nothing is booked.",
		"Su pago llegó cuando la reserva provisional ya había caducado y la habitación ya no estaba disponible. Lo sentimos: no hay nada reservado.",
	}
	sayWaitExpired = phrase{
		"The stay did not become available at your price in time. Nothing was booked, and nothing is owed.",
		"La estancia no estuvo disponible a tiempo por su precio. No se reservó nada y no debe nada.",
	}
	sayOutdated = phrase{"The booking has changed since this was written; the mail with the latest date counts.", "La reserva ha cambiado desde que se escribió esto; vale el correo de fecha más reciente."}

	headFormer = phrase{"Your booking has a new email address", "Su reserva tiene una nueva dirección de correo"}
	sayFormer  = phrase{
		"The email address of booking %s at %s was changed. Mail about it now goes to the new address, and the links sent to this one no longer work.",
		"Se ha cambiado la dirección de correo de la reserva %s en %s. Los correos irán a la nueva dirección, y los enlaces enviados a esta ya no funcionan.",
	}
	sayNotYou = phrase{"If you did not ask for this, please contact the hotel at once.", "Si usted no lo pidió, contacte con el hotel cuanto antes."}

	sayPay              = phrase{"Pay %s", "Pagar %s"}
	sayReviewAndConfirm = phrase{"Review and confirm", "Revisar y confirmar"}
	sayManage           = phrase{"Manage your booking", "Gestionar su reserva"}
	sayView             = phrase{"View your booking", "Ver su reserva"}

	sayFrom    = phrase{"%s, from %s", "%s, desde las %s"}
	sayBy      = phrase{"%s, by %s", "%s, hasta las %s"}
	sayInstant = phrase{"%s, %s hotel time", "%s, %s (hora del hotel)"}

	termsNonRefundable = phrase{"Non-refundable: cancelling costs the full %s.", "No reembolsable: cancelar cuesta el total, %s."}
	termsFree          = phrase{"Free.", "Gratuita."}
	termsFreeUntil     = phrase{"Free until %s; after that %s.", "Gratuita hasta el %s; después, %s."}
	termsFee           = phrase{"Cancelling costs %s.", "Cancelar cuesta %s."}
)

var (
	labelNumber       = phrase{"Booking number", "Número de reserva"}
	labelGuest        = phrase{"Guest", "Huésped"}
	labelEmail        = phrase{"Email", "Correo"}
	labelPhone        = phrase{"Phone", "Teléfono"}
	labelRequests     = phrase{"Special requests", "Peticiones especiales"}
	labelTotal        = phrase{"Total with all taxes", "Total con impuestos"}
	labelFormerTotal  = phrase{"Total before", "Total anterior"}
	labelFormerDates  = phrase{"Dates before", "Fechas anteriores"}
	labelPaid         = phrase{"Paid", "Pagado"}
	labelBalance      = phrase{"To pay at the hotel", "A pagar en el hotel"}
	labelCeiling      = phrase{"At most", "Como máximo"}
	labelNotBefore    = phrase{"Not before", "No antes del"}
	labelFee          = phrase{"Cancellation fee", "Cargo por cancelación"}
	labelRefund       = phrase{"Refund", "Reembolso"}
	labelCheckIn      = phrase{"Check-in", "Entrada"}
	labelCheckOut     = phrase{"Check-out", "Salida"}
	labelRoomNumber   = phrase{"Room number", "Número de habitación"}
	labelGuests       = phrase{"Guests", "Huéspedes"}
	labelPackage      = phrase{"Package", "Paquete"}
	labelIncludes     = phrase{"Includes", "Incluye"}
	labelPrice        = phrase{"Price with all taxes", "Precio con impuestos"}
	labelCancellation = phrase{"Cancellation", "Cancelación"}

	wordCancelled           = phrase{"cancelled", "cancelada"}
	wordIncluded            = phrase{"included", "incluido"}
	wordAdult, wordAdults   = phrase{"adult", "adulto"}, phrase{"adults", "adultos"}
	wordChild, wordChildren = phrase{"child", "niño"}, phrase{"children", "niños"}
	wordNight, wordNights   = phrase{"night", "noche"}, phrase{"nights", "noches"}
)
