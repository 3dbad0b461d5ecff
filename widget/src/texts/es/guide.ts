// The desk's words for the steps from the demo to one's own hotel.
import type en from "../en/guide";

export default {
  title: "Guía de puesta en marcha",
  intro: "Del nombre de su hotel a la primera reserva, paso a paso.",
  stepOf: (step, steps) => `Paso ${step} de ${steps}`,
  steps: {
    hotel: {
      name: "Su hotel",
      title: "Háblenos de su hotel",
      intro: "Los huéspedes lo ven en su página de reservas y en sus correos. Podrá cambiarlo todo más adelante.",
    },
    rooms: {
      name: "Habitaciones",
      title: "¿Qué habitaciones tiene?",
      intro:
        "Escriba cada tipo de habitación una vez, con su precio habitual. Desde este paso queda guardado su hotel, y desaparece el de demostración.",
    },
    prices: {
      name: "Precios",
      title: "¿Cambian sus precios según la temporada?",
      intro:
        "Añada sus temporadas, si las tiene, y sus impuestos. Fuera de ellas, la habitación cuesta su precio habitual.",
    },
    terms: {
      name: "Condiciones",
      title: "Anticipo y cancelación",
      intro: "Los huéspedes lo leen antes de reservar, y cada reserva conserva las condiciones con que se hizo.",
    },
    bookings: {
      name: "Reservas actuales",
      title: "Importe las reservas que ya tiene",
      intro: "Para que esas noches no se vendan otra vez. Si son pocas, continúe y anótelas después en recepción.",
    },
    mail: {
      name: "Correo",
      title: "Envíe las confirmaciones desde su dirección",
      intro: "Sin correo, los huéspedes no reciben confirmación y usted no recibe aviso de las reservas nuevas.",
    },
    trial: {
      name: "Reserva de prueba",
      title: "Reserve como lo harán sus huéspedes",
      intro: "Es una reserva de verdad, así que cancélela cuando haya terminado.",
    },
    checklist: {
      name: "Comprobación",
      title: "¿Listo para recibir huéspedes?",
      intro: "Puede volver a esta lista desde Ajustes cuando quiera.",
    },
  },
  goOn: "Continuar",
  goOnWithout: "Continuar sin este archivo",
  goOnUnsaved: "Continuar sin guardar",
  notSavedYet: "Lo que ha escrito aún no está guardado. Guárdelo con el botón que hay bajo sus campos.",
  saveAndGoOn: "Guardar y continuar",
  back: "Atrás",
  lookAround: "Ver antes la demostración",
  later: "Terminar más tarde",
  finish: "Terminar",
  needsStripe: "Sus condiciones piden una tarjeta, así que necesita también su dirección web y una cuenta de Stripe.",
  trial: {
    how: "Qué hacer",
    steps: [
      "Abra su página de reservas y busque unas fechas.",
      "Reserve una habitación con su propio correo. ¿Es el total que usted cobraría?",
      "Lea el correo, y siga su enlace si se lo pide.",
      "Vuelva aquí y abra la reserva para verla como en recepción. Allí puede anotar un anticipo, o cancelarla.",
    ],
    open: "Abrir mi página de reservas",
    arrived: "Reservado en su página",
    none: "Aún nada. Su reserva aparecerá aquí.",
    show: (number) => `Abrir ${number}`,
  },
  isDemo: "Este es un hotel de demostración, para hacer pruebas.",
  start: "Configure su propio hotel",
  unfinished: "No ha terminado la puesta en marcha.",
  resume: (step) => `Seguir con: ${step}`,
} satisfies typeof en;
