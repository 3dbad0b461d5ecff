# Lo que escriben los huéspedes en español. en.yaml explica la notación.
cues:
  danger: fuego, incendio, llamas del/en/de, en/y/hay llamas, hay/sale/saliendo/entra/entrando/mucho/lleno/llena/llenando/echando .. humo, humo en/por,
    huele/olor .. gas/quemado, fuga/escape de gas, chispas, se esta quemando, ardiendo, no respira, no puede/puedo respirar, cuesta respirar, inconsciente,
    no reacciona/despierta, desmay*, desplom*, infarto, ataque al/de corazon/asma/epilepsia, dolor/duele .. pecho, convuls*, ahogando*, se ahoga, atragant*,
    asfixi*, sangrando, sangra, mucha sangre, ambulancia, emergencia, auxilio, socorro, reaccion alergica, anafila*, hinchando/cerrando .. garganta/cara,
    electrocut*, descarga electrica, intruso, forzar/forzando .. puerta, intentando/intenta/quiere .. entrar/meterse .. cuarto/habitacion,
    con un/una cuchillo/arma/pistola/navaja, amenazando*, agredi*, golpeando a, llamen .. policia, golpeo/golpe/abrio/pego .. cabeza,
    cayo/caido .. escalera*/balcon/levantar*/mueve, se trago, atrapad*/encerrad* .. ascensor/elevador,
    no encuentro/encontramos a mi/nuestro/nuestra hijo/hija/nino/nina, hijo/hija/nino/nina .. desaparec*, explosion, mucha fiebre, N de fiebre,
    fiebre .. alta/altisima, morado/morada/azul .. labios, labios .. morados/azules, poniendo morado/morada/azul,
    rompio/roto/fracturo .. brazo/pierna/tobillo/cadera, corto/cortado .. profundo/mucho, quemo/quemado .. mano/brazo/cara, no responde $, ataque, no se mueve,
    perdio el conocimiento, se quema, prendio, corriente .. llev*, nos/me sigue/siguen/persigue, se metio .. cuarto/habitacion, pico .. hinch*,
    techo .. cayo/derrumb*, medico urgente/ya, rompio aguas, de parto, alarma de incendio*/humo .. sonando, llamen .. medico, se hundio, se esta muriendo,
    no contesta/responde y, agarra*/aprieta/oprime/opresion .. pecho, cara .. torcida/caida, fondo de la piscina/alberca, no para de sangrar, brecha,
    bebio/tomo/tomado/bebido .. lejia/cloro/pastillas, suicid*, pegando/pega a su/una, disparos, balazos, agua .. enchufe/cables, monoxido, le falta el aire,
    falta el aire, sin sentido/conocimiento, no vuelve en si, ictus, derrame, no puedo despertar*, no se puede levantar, no puede levantarse/moverse,
    serpiente, vibora, pistola, arma de fuego, machete, armado, no abre los ojos, sin pulso, temblor fuerte
  harmless: fuegos artificiales, salida/salidas/numero/contacto/telefono de emergencia, ningun/ninguna/sin queja/quejas/problema, no me quejo, no hay problema/prisa,
    no pasa nada, libre de humo, casi me da un infarto, casi me desmayo, de infarto, no veo/vemos la hora, perdon/disculpe .. molestia/molestar, no me importa,
    nada mal, muertos/muerta/muerto de envidia/ganas/risa, no se si, ni idea, no me lo creo, no se preocupe, no te preocupes, nunca he/hemos estado/ido/visto,
    sin prisa, menos mal, pistola de agua, armado el/la/un
  supposing: en caso, y si, que pasa si, si hay/hubiera/hubiese/algo/se, por si
  person: hablar/hablo/comunicarme/comunicar/comunique*/comunica*/contactar/tratar/platicar/tratarlo/hablarlo/verlo con .. @anyone,
    pasame/paseme/pasenme/pasarme/pasas/pasa/pasan/ponme/pongame/ponerme con, quiero/necesito/exijo .. gerente/agente/asesor/encargado/responsable/supervisor,
    persona real/humana, persona/alguien de verdad/carne, humano, humana, operador, operadora, atencion/servicio al cliente,
    me/nos llame/llamen/llamara/atienda/contacte/contacten, llamenme, llameme, llamarme, pueden llamar, alguien .. hablar/atender*, hay alguien ahi/real,
    no/con/de un/una/el/este bot/robot/maquina, ^ agente/gerente/asesor/recepcion/persona $, ^ agente/gerente/asesor/recepcion por favor,
    manden/mandar/envien/enviar/suba/venga/subir .. alguien/mantenimiento/seguridad, alguien .. suba/venga/subir/venir, alguien del hotel,
    alguien de recepcion, me pueden/puede/podrian/podria llamar/marcar/contactar, me marquen, marquenme, puede/podria alguien,
    alguien .. ayud*/revis*/mirar/llamar, con quien .. hablar/hablo, ser humano, un encargado/responsable, necesito ayuda, ayudennos,
    ponerse/pongan en contacto, quiero una persona, hablar/comunicarme/platicar con, persona/alguien .. .. hablar, alguien .. lee/leyendo/ahi,
    quien .. a cargo, atiende/atienda .. persona/alguien, alguien del personal/equipo, ^ con el/la/un/una/su @anyone $,
    ^ con el/la/un/una/su @anyone porfa/por/ya, ^ con @anyone $, ^ con @anyone porfa/por/ya, ^ el/la/un/una @anyone porfa/por/ya, que me atienda,
    su/tu jefe/superior, hoja de reclamaciones, que se ponga, me comunica/comunicas/comunican, avisen/avise/avisar a .. @staff, quien manda, de carne y hueso,
    que una persona, una persona me/que/por, persona .. explique/ayude/atienda, alguien que me, alguien .. despierto/disponible/conectado, con una persona
  anyone: persona, alguien, ustedes, dueno/duena, el hotel, @staff, quien, senorita, caballero, administracion, direccion, propietari*
  contacting: me/nos atendiera/atendiese/atienda/llamara/llamase/telefonee, ponga/pongan/ponerme/pusiera en contacto, tratar de palabra, por telefono con,
    derive*, transfier*, transferir*, hagan/haga llegar
  staff: agente, asesor/asesora, gerente, gerencia, representante, encargad*, responsable, recepcion, recepcionista, director/directora, supervisor*, personal,
    emplead*, camarer*, meser*, limpieza, mantenimiento, seguridad, portero, botones, senor/senora/chico/chica/senorita de/del, trabajador*, camarista*,
    mucama*, recamarera*, conserje, el/la del bar/desayuno/spa/parking, el/la de recepcion/seguridad
  complaint: queja, quejas, quejarme, reclam*, inaceptable, inadmisible, verguenza, vergonzoso, pesim*, indignad*, indignante, estafa*, fraude, engan*, tomadura de pelo, abuso, es un robo, constancia, denuncia*,
    me/nos cobraron/cargaron, han cobrado/cargado, cobro/cargo doble/duplicado/indebido, dos cargos/cobros, cobrado .. veces, cargo .. no reconozco, quiero/exijo/esperando .. reembolso/devolucion, devuelvan, no .. devuelto/devolvieron/reembolsado,
    groser*, maleducad*, mala educacion/atencion/experiencia, mal servicio/trato, falta de respeto, hablo/trato/trataron/hablaron/contesto/atendieron .. mal/fatal, nos/me grito,
    nadie .. contest*/respond*/ayud*/vino/viene/venido/atiend*/atend*/coge/llam*/subi*/solucion*/caso/limpi*/dice, no/ni/nunca .. contestan/contestaron/responden/respondieron/respondido/contestado/cogen/atienden, sin respuesta,
    no/nunca .. llego/llegado/llega/recibi/recibido .. confirmacion/correo/factura/reembolso, sigo/seguimos esperando, llevo/llevamos .. esperando, me colgaron, no podemos/puedo entrar, quedamos/quede fuera/afuera,
    robaron, robado, chinches, cucaracha*, objetos perdidos, harto/harta/hartos, no hay/sale/tenemos agua/luz, sin agua/luz, se fue la luz, arregl* $, arreglen, arreglar el/la, prometieron, no es lo/la que reserv*/pag*,
    deje/dejamos/olvide/olvidamos/olvido/perdi/perdimos/perdio/dejo/quedo .. @belonging, deje/dejamos/olvide/olvidamos/olvidado .. habitacion/cuarto/hotel/caja/armario, dijeron/dieron/salia/aparecia .. otro/distinto precio,
    precio .. distinto/cambio/subio, discrimin*, acoso, entro/entraron sin, intoxica*,
    no aparece/viene/hay/habia nadie, nadie .. disculp*/aparec*/hace/sabe/abre, nunca llego/vino/aparecio, tirados, plantados, borde, prepotente, descortes, insult*, de malas, malos modos, publicidad enganosa, mintieron, nada que ver con, no se parece, solucion*, reportar, compensacion, cancelaron mi/la/nuestra, no aparece/encuentran mi/la reserva, no me llega, buzon de voz, comunica $, no hay derecho, que falta de, burla, desastre, cobraron, cobrado de mas
  belonging: pasaporte*, cartera, billetera, bolso, movil, celular, cargador, portatil, anillo, reloj, pendientes, aretes, collar, chaqueta, chamarra, abrigo, gafas, lentes, llaves, llave, mochila, peluche, maleta
  fixture: ducha, regadera, inodoro, vater, retrete, wc, taza, bano, lavabo, lavamanos, grifo, desague, banera, tina, cisterna, agua caliente, aire,
    el clima de/no, calefaccion, radiador, ventilador, tele, television, mando, control, luz, luces, lampara, bombilla, foco, enchufe*, nevera, refri*,
    frigobar, caja fuerte, llave, tarjeta, cerradura, chapa, puerta, ventana*, cortina*, persiana*, techo, alfombra, moqueta, pared, paredes, suelo, sabana*,
    colchon, almohada*, toalla*, la cama, ascensor, elevador, pasillo, la/mi/nuestra habitacion, el/mi/nuestro/del cuarto, en la N, al lado, de arriba/abajo,
    vecinos, jabon, papel, basura, alarma, factura, su/la web/pagina, pago, enlace, confirmacion, cafetera, secador*, cuna, armario, closet, cajon, sofa,
    silla, espejo, edredon, manta*, cobija*, tuberia, microondas, estufa, detector, vasos, minisplit, boiler, calentador, excusado, escusado, lavabo, baldosa*,
    azulejo*, barandilla, barandal, manilla, picaporte, pomo, rejilla, mesilla, cabecero, el balcon, la terraza, chimenea, cocinita, platos, interruptor,
    cable*, escalera*, mampara, otros/unos huespedes/clientes, aqui dentro, la comida/leche, el cafe, tumbona*, cargador, los de la, piso de, wifi, internet,
    correo
  fault: roto/rota/rotos/rotas, rompio, averiad*, estropead*, descompuest*, descompuso, suci*, asco, asqueros*, mancha*, huele/huelen, olor, apesta*, moho,
    humedad, gote*, fuga, inund*, atasc*, tapad*, tapo, atorad*, trabad*, ruido*, escandalo, fieston, gritos, gritando, golpes, musica, ladra*, obras, helad*,
    fria/frio, congel*, horno, hormigas, bichos, insectos, raton*, rata/ratas, pelos, falta/faltan, desaparec*, error, falla*, fallo, rechaz*, rayad*, rayaron,
    danad*, cae, corta, dejo de, terrible, horrible, fatal, decepcion*, molest*, enfadad*, enojad*, picaduras, mojad*, equivocad*, mal, resbal*, parpadea*,
    lento/lenta/lentisimo, borracho*, fumando, tabaco, pegajos*, polvo, cloaca, caneria, usad*, arana*, mosquitos, pulgas, incomod*, hundid*, floj*, suelt*,
    peligros*, hirviendo, demasiado, calor, fiesta, portazos, zumb*, pita, pitando, charco, empapad*, presion, bloquead*, bloqueo, colgo, negaron, cancelad*,
    equivoc*, problema, esperando, perdid*, frustra*, vomit*, lastim*, caducad*, crud*, ocupad*, miedo, infernal, insoportable, chorrea*,
    quedado .. dentro/fuera, se sale, se apaga, se va, se traba, mas caro/barato/alto, sangre, cancelan, cerrad*, pillad*, colgad*, cuelga, borra*, reinicia*,
    bucle, cargando, subido, subio, duplicad*, de mas, grua, abollad*, golpead*, oxid*, mugre*, cochin*, guarr*, turbia, verde, marron, amarill*, negro/negra,
    excrementos, gusano*, moscas, piojos, alacran*, raro/rara, extrano, chirri*, cruj*, taladr*, martill*, retumb*, sofocante, asando, asamos, oscuras,
    podrid*, agrio/agria, quemad*, pelad*, colgando, cayendo, se cayo, chorro, rebosa*, desbord*, despiertos, despert*, fundid*, defectuos*, incorrect*,
    olvidaron, olvidado, agresiv*, pelea*, discut*, colillas, marihuana, porro*, diminut*, apenas, tarda*, retraso, tibia, cristal*, vidrio*, jaleo, bulla,
    barullo, relajo, peste, hedor, tiembla, vibra*, ignor*, caido/caida, rayon, raspon, aranazo, tiritando, de otro/otra senor/senora/persona/huesped, ajen*,
    invalido, fregad*, malogr*, chueco
  negation: no, nunca, nadie, nada, ni, ningun*, sin, tampoco
  failing: no .. funciona*/sirve/sirven/abre/cierra/enfria/calienta/enciende/prende/jala/traga/conecta/carga/anda/baja, no va, no .. dormir/ojo/duermen,
    no .. limpiado/limpiaron/cambiado/trajeron/traido/lista/hecho/hicieron, no hay/tenemos/dejaron/queda, sin limpiar/hacer, seguimos/estamos sin,
    no .. sale/llega/va/pasa/deja/para/apaga/sube/lee/reconoce, se acabo, no puedo/podemos,
    no .. entiende/entiendes/responde/acepta/aparece/coincide/cuadra/avanza/calienta/desagua/corre, no hace nada, no .. dormido/dormimos/dormi/pegado,
    no .. arreglado/arreglaron/repuesto/vaciado/venido/vinieron/subido/mandado, no esta/estaba/estan limpi*/list*, ni una/un, ni caso, y nada $, sin noticias
  lasting: desde ayer/anoche/hace/las/que, toda la noche/manana/tarde, todo el dia, todavia, aun, sigue/siguen/seguimos, otra vez, N veces, hace .. hora/horas, ahora mismo, anoche, esta manana
  exasperated: joder, por dios, madre mia, en serio, de verdad, urge*, ya mismo, cuanto antes, ayuda, segunda/tercera/cuarta vez, todo el rato, cada vez que,
    no hay manera/forma, vaya, menudo/menuda, gracias por nada, no para/paran de, sin parar, ya esta bien, no puede ser, encima, caray, hostia, ya van
  reaching: escribi, escrito, llame, llamado, llamando, mande, envie, pedi, pedimos, pedido, intente, intentando, correos, mensajes, avise, avisamos
  elsewhere: en casa, mi/nuestra casa/oficina, mi/nuestro piso/departamento/depa/apartamento/trabajo/jefe/edificio, el trabajo, la oficina,
    otro/otros hotel/hoteles/sitio/lugar, hace anos, de pequeno/pequena/nino/nina, la/mi aerolinea/casera/escuela/empresa/autopista/carretera/comunidad,
    el/mi casero/dentista/mecanico/taller/fontanero/plomero/colegio/cole/curro/jefe/vuelo/pueblo/barrio/partido, mi jefa/cocina/lavadora, de casa, trafico,
    la/una pelicula/serie/novela, en el avion/tren/metro, mudarnos, yo trabajaba/trabajo/trabaje, el/un huracan/terremoto/confinamiento, la pandemia
  pleasant: encant*, genial, bonit*, precios*, lind*, perfect*, maravill*, ilusion, ganas, excelente, jaja*, jeje*, feliz, felices, ojala, gusta*, emocionad*,
    disfrut*, por fin, que bien, ^ bien, ^ listo, sorpresa, yupi, risas, envidia, chul*, guay, padrisim*, chevere, hermos*, divin*, content*, regalo,
    estupend*, fenomenal, alegria, alegr*, gracias, agradec*, felicit*, saludar, carino, luna de miel, aniversario
  grounds: agua, piscina, alberca, desayuno, coche, carro, maleta*, cama/camas, pago, tarjeta, enlace, playa, clima, aqui, ustedes, os, habitacion, cuarto,
    hotel, parking, aparcamiento, estacionamiento, auto, spa, bar, jardin, equipaje, comida, vista/vistas, estancia, entrada, wifi, internet, dinero, dolares,
    valija*, pileta, pieza, recamara
  thisHotel: su/este/vuestro hotel/personal/web/pagina/chat, ustedes, vosotros, os/les mande/escribi/llame/envie/pedi/avise/pague,
    os/les he/hemos mandado/escrito/llamado/enviado/pedido
  ourChat: este/el bot/chat/robot/sistema/boton/formulario/asistente/enlace/cacharro, esta/la pagina/web/maquina/pantalla/app, precio, total,
    no me/nos entiendes/entiende/entienden/escuchas/escucha/haces/deja, no entiendes/entiende, te/le/les .. dicho/dije/repito, repetir*, repitiendo, esto no
  longAgo: ano/verano pasado, hace .. anos/meses, de pequeno/pequena/nino/nina, una vez, en/del 199*
  joking: jaja*, jeje*, es broma
  future: va/van/vamos a, seguro que, ojala, espero, siempre, suele/suelo/solemos

  soon: hoy, manana, esta noche
  changes: cambia, cambiar, cambie, cambiame, cambialo, cambiala, ^ mejor, en vez/lugar, mover, mueve, retrasa*, atrasa*, alarga*, ampliar, anade, anadir, anada, agrega, agregar, agregue, quita, quitar, quite, que sean, me quedo con, tambien viene/vienen, viene tambien, se suma/suman/une/apunta, ya no viene/vienen, seremos
  thirdParty: mi/mis/un/una/unos/unas/nuestro/nuestra/nuestros herman*/prim*/amig*/companer*/padres/papas/madre/padre/mama/papa/tia/tio/tios/vecin*/jefe/jefa/abuel*/suegr*/cunad*/sobrin*
  having: tiene, tienen, tengo, tenemos
  protest: por que .. @negation/@fault/todavia, como es posible/que, que pasa/paso con, en serio, donde esta mi reembolso/dinero/confirmacion, hasta cuando .. esperar, cuanto mas,
    que esta pasando, que ha pasado
  thereIs: hay, tiene, que
  contrast: pero .. @negation, en vez/lugar de, se supone/suponia, deberia, aunque, a pesar
  but: pero, sin embargo, lamentablemente, por desgracia, lastima, solo que, resulta que
  turns: aqui, ahora, ayuda
  inTheHouse: habitacion/cuarto N, estamos/estoy en la N, alojados/alojado/alojada/hospedados/hospedado/hospedada, ultima/anterior/pasada estancia/estadia/visita, estancia/estadia anterior/pasada, nos dieron/pusieron/asignaron/toco, al salir, hicimos/hice el check, de al lado, nuestra planta, vestibulo, pasillo
  dealings: mi/nuestra tarjeta/factura/reserva/reservacion/confirmacion, mi reembolso/deposito/banco, estado de cuenta, extracto, un cargo/cobro, se cobro,
    pagamos/pague por, pedimos, hice/hicimos una/la reserva/reservacion, la/su pagina/web/app, por telefono, el chofer/conductor, nos han,
    me atendieron/trataron/dijeron/contestaron/cambiaron/asignaron/prometieron/confirmaron/cancelaron/dejaron,
    me/nos cancelan/cobran/cambian/dicen/tienen/atienden, el precio era/estaba, un correo diciendo, vez pasada .. aqui/hotel/ustedes/alojamos,
    otra/ultima vez .. aqui/hotel/ustedes/alojamos/hospedamos, cargo/cobro/cargos/cobros de/en, me/nos habeis, el reembolso, la devolucion,
    correo de confirmacion, me han cobrado/dado/puesto/cambiado/quitado/mandado,
    nos dieron/pusieron/dijeron/cobraron/cambiaron/dejaron/trataron/atendieron/prometieron/asignaron/mandaron/cancelaron/quitaron/hicieron/negaron/metieron/sirvieron/perdieron/tuvieron/sacaron/echaron,
    me/nos la/lo/las/los devolvieron/entregaron/dieron/perdieron/rompieron, pague, pagamos, me llego/llegaron, en custodia/consigna
  shortChanged: pagamos/pague/reservamos/reserve/pedimos/pedi/contratamos .. .. y/pero .. dieron/dan/vemos/tenemos/toco/pusieron/trajeron/da/hay/resulta,
    no es lo que, en las fotos .. .. pero
  if: si, y
  because: porque, ya que, es que
  remedy: pueden/puede/podrian/podria/podeis .. revisar/mirar/mandar/enviar/ayudar*/decirles/cambiarnos/subir/venir, hacer algo, cambiar/cambiarnos de habitacion/cuarto
  ownTalk: hablar/hablo/hablarlo/platicar/verlo con mi/mis/ella/el $, hablar/hablo/hablarlo/platicar con mi/mis/los
  aggrieved: disgustad*, molesto/molesta/molestos, enfadad*, enojad*, cabread*, decepcionad*, descontent*, inconforme, insatisfech*, ofendid*, frustrad*,
    furios*, me/nos deben, sin avisar, injusto, lamentable, inutil, incompeten*, cansado/cansada de esperar/llamar/repetir, no me parece bien/normal/justo,
    no es normal/justo/serio, el trato, timo, mierda, porqueria, basura $, pesadilla, no se entera, no te enteras, absurdo, ridiculo, de broma, un chiste,
    sinverguenza*, ladrones, tramposo*, trampa, nunca mas, no vuelvo/volvemos/volveremos, perder el tiempo, perdida de tiempo, humill*, impresentable*,
    chapuza, esperaba mas, no sirve/sirves para nada, tomando el pelo, poca seriedad, poco serio/profesional, racista*, cutre, de pena, deja mucho que desear,
    intolerable, increible que, me canse, hasta las narices, protesta, no me parece .. bien/correcto/normal/aceptable/serio, malestar, desagrad*, disgusto,
    defraudad*, sospechos*, haciendose pasar, dice ser de, plata/dinero/lana de vuelta, devolucion, burl*, se rio/rieron de, mentira, mentiros*,
    falso/falsas/falsa, dejen de, no se vale, que bronca, un asco, pesimo, malisim*, no es la misma, una falta
  symptom: dolor, duele, mareado/mareada, vomitando, fiebre, sudando, temblando, hinchad*, herido/herida, en el suelo/piso, se cayo, ha caido, resbalo, sangre, palido/palida, pico, mordio, respirar, ronchas
  grave: mucho, muchisimo, muy mal/fuerte, grave, ayuda, rapido, urgente, pecho, cabeza, brazo, corazon, garganta, no .. mover*/habla/responde/para
  vital: cara, labios, lengua, garganta, pecho, respirar, respiracion, boca, al hablar, pulso
  givingOut: hinch*, inflam*, torcid*, torcio, morad*, azul*, dormid*, cuesta, dificultad, presion, espuma, cerrando, paraliz*, traba*
  helpless: hijo, hija, nino, nina, nieto, nieta, bebe, peque, pequeno/pequena, alzheimer
  vanished: no lo/la/le encuentro/encontramos/veo/vemos, no aparece, ha desaparecido, desaparecio, se ha perdido, se perdio, perdido/perdimos de vista,
    buscado por todas
  violence: pegue/pega/pegando/pegan, golpes, golpea*, pelea, peleando, cuchillo, maltrat*
  outcry: mujer/nino/alguien/chica .. gritando/grita/llorando/pidiendo, pidiendo/pide ayuda/auxilio, gritos de
  only: solo, solamente, nada mas
  aging: tiene, anos, cumplio
  nights: noche, noches, adultos
  bringing: llevo, llevamos, con, viajo, viajamos
  naming: nombre, me llamo, soy, apellido*
  otherCode: codigo de/del .. puerta/wifi/vestimenta/acceso/error, codigo postal
  asks: ^ a/hasta/desde que/cuanto/cuando, ^ se puede/pueden/admiten/permiten/permite/paga, ^ me puede/puedes/pueden/podria, que hora,
    quisiera/queria/quiero/gustaria saber, es posible, cuanto cuesta/cobran/sale, ^ cuentan con, se puede/pueden, hay que, hace falta, esta incluido/incluida,
    es gratis, sabe/sabes/saben si,
    ^ cual/cuales/cuanto/cuanta/cuantos/cuantas/puedo/podemos/aceptan/admiten/incluye/prestan/cobran/ofrecen/sirven/permiten/alquilan/teneis/disponen/manejan/venden/habra,
    ^ dime/digame/diganme/recomiendame/recomiendeme/recomiendenme/indiqueme/sugiereme, que horas, me recomienda/recomiendas/recomiendan/recomendais,
    me preguntaba, donde puedo/podemos/hay/queda/se, como llego/se/puedo/podemos, ^ en que piso/planta,
    ^ dais/dejais/vendeis/alquilais/aceptais/admitis/prestais/cobrais/haceis/servis/poneis,
    encantaria/interesa/interesaria/necesito/necesitaria/deseo/queriamos/quisieramos saber, queria/quisiera/queriamos preguntar*/consultar*,
    decirme/indicarme/confirmarme si/que/cual/cuando/donde/cuanto/como, ^ me regala/da/das/pasa/pasas/facilita/comparte
  mayAsk: ^ cuando/donde/como/hay/tiene/tienen/tienes/quien/algun/alguna/dan/hacen/ponen, ^ que tal,
    ^ que tipo/tan/precio/incluye/hay/horario/horarios/se/formas/metodos/tarjetas/opciones/servicios/habitacion/habitaciones/dias/distancia/puedo/podemos/tiene/tienen/pasa/documentos/diferencia
  tells: ^ que bien/bonito/ganas/ilusion/emocion/rico/lindo/bueno/suerte/caro/pena/nervios/curioso/casualidad/sea/sean, ^ como siempre/si/no/dice/somos/te/le,
    ^ cuando era/eramos/fuimos/estuvimos, ^ tiene/tienen N, ^ hay que ver, ^ como pasa/cambia/vuela/crecen/me/nos, ^ cuanto me/tiempo sin,
    ^ quien me/lo/diria/pudiera, ^ hay dias/gente, ^ cuando nos/me/yo/mi/lo/le/se
  narrator: yo, mi, mis, me, nos, nuestro/nuestra/nuestros/nuestras, soy, somos, estoy, estamos, tengo, tenemos, vamos, voy
  refersBack: eso, algo, alguien, problema, puede/pueden/puedo/podra/podria, ella, ellos, opcion*, le, les, lo
  leadIn: y, pero, hola, oye, oiga, disculpe, disculpa, perdon, buenas, buenas tardes/noches, buenos dias, una pregunta/duda, por cierto, ah
  courtesy: perdon/perdone/perdonen/perdona/disculpe/disculpen/disculpa/siento/lamento .. molest*, no le/les molesto, si no es .. molestia,
    si es/son/fuera tan amable/amables, seria/serian tan amable/amables, tan amable/amables de,
    sabria/sabrian/podria/podrian decirme/indicarme/explicar*/confirmar*/informar*, indicarme, decirme, explicar*, preguntar*, preguntaba, consultar*,
    por pura curiosidad, por casualidad, con todos mis respetos, estimado*/estimada* senor*, le/les ruego, agradeceria, conoce/conocen, de antemano,
    de verdad $
  tag: ^ verdad/sabe/sabes/eh $, a que si $, se/te lo puede/puedes creer, se/te imagina/imaginas, no cree/crees $, sabe/sabes que $, por donde iba,
    quien lo diria
  wish: cambia, cambiar, cambie, cambio, cambiame, cambialo, cambiala, mejor, en vez/lugar, en realidad, al final, mover, mueve, retrasa*, atrasa*, adelanta*, alarga*, ampliar, anad*, agreg*, quita*, quite, cancela, pon, ponme, ponga, que sea/sean,
    prefiero, preferimos, quiero, queremos, quisiera, necesito, necesitamos, me quedo, reserva, reservar, tambien viene/vienen, viene tambien, se suma/suman/une/apunta, no viene/vienen, seremos, llevamos, ^ con/sin
  adds: anad*, agreg*, incluir, quita*, quite, poner*
  mayWe: puedo, podemos, podria, podriamos, puede ser, se puede, es posible, puede/puedes/pueden cambiar/anadir/agregar/quitar/poner/mover
  whatIf: y si, que tal, ^ y
  joins: ^ y/tambien/ademas/mas, ^ ah/oh/ay y/tambien, tambien, olvidaba
  story: ano/verano/mes pasado, semana pasada, hace N/un/una/anos, la otra/ultima vez, fuimos, fui, fue, estuvo, estuve, estuvimos, estuvieron, era, eramos, tuvimos, dijo, dice, cumple*, aniversario, alergi*, miedo, odia/odio,
    siempre, nunca, jaja*, jeje*, vive/viven, algun dia, proxima vez, ojala, igual, @elsewhere,
    faltan/quedan N, contando los dias, llevamos/llevo N anos/meses
  averse: alergi*, miedo, odia/odio, se queda, en casa
  lodging: reserva, reservar, reservacion, reservame, hospedarme/hospedarnos/alojarme/alojarnos, disponibilidad, disponible/disponibles, una habitacion,
    un cuarto, habitacion/habitaciones/cuarto/sitio/lugar para/libre/libres, busco habitacion/hotel/alojamiento, tienen/hay algo,
    libre el/del/este/esta/para/hoy/manana
  booking: reserva, reservar, reservacion, reservame, hospedarme/hospedarnos/alojarme/alojarnos, disponibilidad, una habitacion, un cuarto,
    busco habitacion/hotel/alojamiento, planeando/organizando un/una viaje/estancia/escapada
  hasBooked: tengo/tenemos/hice/hicimos/con una/la reserva/reservacion, tengo/tenemos reserva/reservacion, mi/nuestra reserva/reservacion, antes de reservar,
    hay que reservar, falta/necesario reservar, si reservo
  roomWith: habitacion/habitaciones/cuarto/una/alguna con, tienen/hay algo
  otherBooking: una mesa, reservar mesa, un taxi/tour/masaje/coche
  plain: yo, mi, mis, me, nos, nosotros, nuestro/nuestra/nuestros, el, la, los, las, lo, le, un, una, unos, unas, y, e, o, pero, de, del, al, a, en, con, sin, para, por, que, es, son, soy, somos, sera, seran, seria, seriamos, sea, ser,
    si, no, ya, ah, ay, uy, perdon, perdona, disculpe, espera, hola, buenas, buenos, favor, porfa, gracias, vale, bueno, pues, solo, sola, solamente, tambien, ademas, entonces, hay, tiene, tienen, tengo, tenemos, queria, gustaria,
    voy, vamos, va, van, viene, vienen, iremos, ir, venir, llevar, llevo, traer, llego, llegamos, llegar, llegada, llegando, entrada, entrar, entramos, salgo, salimos, salir, salida, irnos, quedarnos, quedarme, quedamos, hasta, desde, entre,
    este, esta, ese, esa, proximo/proxima, siguiente, hoy, manana, pasado manana, finde, fin, antes, despues, mas, menos, otro/otra/otros/otras, cada, todos, ano, anos, anitos, mes, meses, edad, edades, habitacion, habitaciones, cuarto, cuartos,
    familia, grupo, fecha, fechas, opcion, numero, paquete, cual, ver, dame, ellos, se, cama, camas, nochebuena, nochevieja, navidad, mayor, pequeno/pequena, dolares, soles, maximo, hacer, algo, olvidaba, datos, ultima, primera, segunda
  need: necesito, necesitamos, busco, buscamos, buscando, quiero, queremos, hambre, antoja, apetece, gustaria, quisiera, quisieramos, encantaria,
    planeando/organizando un/una
  favour: por favor, porfa, podrian/pueden/podria/puede/podeis poner*/dejar*/preparar*/dar*/traer*/subir*, necesito, necesitamos, necesitaremos, quisiera, quisieramos, queremos, quiero, gustaria, si es posible, si se puede, pongan, preferimos, prefiero
  asksFavour: podrian/pueden/podria/puede/podeis/podriais poner*/dejar*/preparar*/dar*/traer*/subir*/anadir/agregar/anotar,
    me/nos ponen/preparan/dejan/traen/dan, puedo/podemos/podria/podriamos pedir/tener/solicitar
  please: por favor, porfa
  requestable: cuna, trona, almohada*, manta*, cobija*, toalla*, flores, rosas, tarta, pastel, torta, cava, champan, vino, globos, sorpresa, decora*, planta baja, piso bajo, lejos del/de, contiguas, juntas, cerca del ascensor/elevador,
    alergi*, gluten, vegan*, vegetarian*, plumas, despierten, salida tardia, plancha, hervidor, albornoz, nevera
  announces: llegaremos/llegare/llegamos/llego/llegar .. tarde/medianoche/madrugada/@clock, ^ llegada tardia/tarde
  clock: las N, mediodia, medianoche
  companion: esposa, esposo, marido, mujer, hijo, hija, perro, perra, gato, gata, amigo, amiga, madre, padre, se llama
  oldest: mayor, grande
  youngest: menor, pequeno, pequena, peque, chico, chica
  notAge: no N, en vez/lugar de N
  notName: llegada, tarde, tardia, suena, genial, estupendo, excelente, encanta, bonito, caro, interesante

  restart: empezar/empecemos/comenzar de nuevo, volver a empezar, reiniciar
  resume: continuar, continuemos, seguir, sigamos, resumen, ^ otra vez, intentar/intentarlo .. vez/nuevo, reintentar
  another: otra/nueva reserva, otra habitacion, hacer una reserva, reservar otra
  giveUp: olvidalo, olvidelo, dejalo, dejelo, no quiero reservar
  cancel: cancelar, cancela, cancele, cancelala, anular, anula
  cancelTalk: si, politica, gratis, no
  alter: cambiar, cambia, modificar, mover, ampliar, consultar, ver mi/nuestra
  ownBooking: mi/nuestra reserva/reservacion
  askHotel: preguntar/pregunta/pregunte/preguntale/preguntele al hotel, preguntales, pregunteles, preguntalo
  other: cambiar, cambio, cambia, otra, otras, otro, otros, mal, incorrecto, corregir
  datesPart: fecha, fechas, dias
  partyPart: personas, huespedes, adultos, ninos
  roomPart: habitacion, habitaciones, cuarto, opcion, opciones
  emailPart: correo
  phonePart: telefono, celular, movil
  namePart: nombre, apellido, apellidos
  detailsPart: datos
  skip: no se, no lo se, no recuerdo, prefiero no
  thanks: gracias
  bye: adios, chao, chau, hasta luego, eso es todo, ^ nada mas $, nos vemos, hasta pronto
  hello: hola, buenas, buenos dias, saludos
  help: ayuda, ayudarme
  later: pensarlo, lo pienso, a pensar, ^ luego/espera/espere/quizas $, ^ mas tarde, un momento, ^ tal vez $, confirmo/decido/aviso/digo .. manana/luego/tarde, manana/luego .. confirmo/decido/aviso/digo, lo consulto
  why: por/para que, no quiero/tengo
  inEnglish: en ingles
  inSpanish: espanol, castellano
  code: codigo, cupon
  promoCode: codigo/codigos promocional/promocionales, codigo de descuento/promocion, que codigos, cupon, tengo un codigo
  notCode: gracias, manana

  pickFilling: la, el, opcion, numero, por, favor, porfa, quiero, queremos, prefiero, me, quedo, con, gracias, si, mejor, dame, esa, vale
  option: opcion
  firstOption: opcion/numero uno
  lastOption: ultima, ultimo
  anyRoom: cualquiera, la que sea, me da igual, da lo mismo
  allRooms: todas, mas/otras opciones/habitaciones, que mas, ninguna
  cheap: barata, barato, baratas, economica, economico, muy/demasiado caro/cara
  cheapest: mas barata/barato/economica
  some: algo, una mas, otra
  roomList: habitaciones, cuartos, tipos de habitacion, opciones, precios, tarifas
  price: cuanto cuesta/sale/es/vale/seria/cuestan/esta, precio, tarifa, costo
  perNight: por/cada noche
  biggest: mas grande/amplia/espaciosa
  priciest: mas cara, la mejor
  counting: quiero, queremos, necesito, necesitamos, reservar, mejor
  compare: diferencia, diferencias, cual .. recomiendas/recomienda
  place1: primera, primero, 1ra, uno
  place2: segunda, segundo, 2da, dos
  place3: tercera, tercero, 3ra, tres
  place4: cuarta, cuatro
  place5: quinta, cinco
  place6: sexta, seis

  article: el, la, los, las
  of: de, del
  property: piso, planta
  roomMeasure: que piso/planta, cuantos metros, metros cuadrados, cuanto mide, que tamano, tan/de grande
  beds: que/cuantas/como .. camas/cama, tipo de cama/camas, camas .. repartidas/distribuidas, cuantas personas caben/entran/pueden,
    cuantos caben/cabemos/entran, para cuantas personas es, capacidad
  where: donde, buen/bueno/buena, algun/un sitio/lugar
  seeks: hay, habra, algun/alguna, abierto/abierta/abre, comprar, conoce*, sugier*, un/una, direccion, telefono
  inHouse: tienen, teneis, habitacion, habitaciones, cuarto, hotel, ustedes, en el alojamiento, su, sus, vuestro/vuestra, ofrecen, sirven, disponen, cuentan
  includes: incluye, incluido, incluida, viene con, consiste, que trae/lleva, en que consiste
  cancelling: cancelacion, cancelar, cancelo, cancelamos, anular, reembolso, reembolsable, no me presento, no presentarse
  nonRefundable: no reembolsable
  paying: pagar, pago, paga, deposito, anticipo, adelantado, tarjeta
  taxes: impuesto, impuestos, iva, igv, tasa
  currency: que moneda, precio/precios .. en dolares/pesos/euros, son dolares/pesos/euros
  children: ninos, nino, bebe, bebes
  childTerms: pagan, paga, gratis, cobran, admiten, aceptan, descuento
  offers: descuento, descuentos, ofertas, promociones
  extras: suplementos, otros cargos, cargos adicionales/ocultos/extra
  checking: hora/horario .. entrada/salida/entrar/ingreso/llegar/salir/irnos, dejar/desocupar/entregan/dan la/el habitacion/cuarto
  address: su/vuestra direccion, la direccion $, direccion del hotel, ubicacion, ubicados, ubicado, donde estan $, donde queda/esta el hotel, ^ direccion $,
    direccion postal/exacta/completa, domicilio del hotel
  contact: su telefono/correo, telefono del hotel, contactarlos, llamarlos, numero/telefono de recepcion/contacto, vuestro telefono/correo,
    correo/email/numero del hotel
  bot: quien eres, eres real
  aboutHotel: sobre el hotel, como es el hotel, cuantas habitaciones tiene/tienen/hay, cuantos cuartos tiene/tienen/hay, tipo de hotel
  amenities: servicios, instalaciones, comodidades
  web: clima, temperatura, restaurantes cerca, donde comer, atracciones, lugares para visitar, que hacer, eventos, festivales, transporte, como llegar/llego, aeropuerto, vuelo, vuelos, noticias, actualidad
  near: cerca, cercana/cercano/cercanas/cercanos, por la zona, por aqui/ahi, alrededores, en el pueblo/centro, donde cenar/comer/desayunar/comprar/compro,
    recomiend*, de guardia, cerquita, por esa/esta zona, por alla, a la vuelta
  nearUs: cerca de ustedes/vosotros/aqui/ahi
  and: y
  chatter: yo, mi, mis, me, nos, te, su, sus, nuestro/nuestra/nuestros/nuestras, el, la, los, las, lo, le, les, un, una, unos, unas, y, e, o, pero, de, del,
    al, en, con, sin, para, por, que, es, son, soy, somos, esta, estan, este, ese, esa, eso, ser, seria, si, ya, se, hay, tiene, tienen, tienes, teneis, tengo,
    tenemos, tener, cuenta/cuentan, dispone/disponen, puedo, puede, pueden, podemos, podria*, posible, quiero, quisiera, queria, saber, necesito, hace falta,
    cual, cuales, cuando, donde, como, cuanto/cuanta/cuantos, algun/alguna/alguno/algo/alguien, hasta, desde, antes, despues, durante, mientras, hora, horas,
    horario*, abre/abren/abierto/abierta, cierra/cierran, empieza, termina, acaba, sirve/sirven, acepta*, admite*, permit*, presta*, ofrece*, dan, ponen,
    cobra*, cuesta*, vale, sale, precio, costo, coste, gratis, gratuit*, incluid*, incluye*, aparte, adicional, llevar*, llevo, traer, ir, voy, vamos, usar,
    dejar, guardar*, guardan, hacer, llegar, llegada, manana, mananas, tarde, hoy, fin/fines, habitacion, habitaciones, cuarto, cuartos, huespedes, opcion*,
    hola, buenas, buenos, tardes, disculpe, perdon, oye, oiga, favor, gracias, pregunta, duda, tambien, solo, muy, mas, mucho, todo, toda, todos, mio, mia,
    propio, ahi, alli, aqui, queda, lejos, ustedes, pedir, comida, comer, servicio, zona, problema, pequeno/pequena, ano, anos, tomar*, noche, noches,
    temprano, pronto, aproximadamente, normalmente, siempre, todavia, aun, cada, otro/otra, ambos, suficiente, apto/apta/aptos, funciona, llega, politica,
    normas, reservar, reserva, solicitar, comprar, encontrar, ver, dormir, caminando, andando, pie, distancia, minutos, fuera, dentro, venir, viajar, viajamos,
    viene, pagar, paga, hacen, manejan, haber, habra, tendran, tendrian, estar, estara, estamos, estoy, sera, acceso, plaza/plazas, espacio, sitio, lugar, dia,
    dias, amable, decir*, indicar*, favor, pena, molestia, disculpa, hacia, sobre, cerca, quedan, tarda, cuantas, tipo, cosa, cosas, suplemento, cargo, extra,
    disponible*, permitido, prohibido, obligatorio, necesario, a, no, alquila*, llevamos, llevan, meter, poner, lado, parte, traemos, traigo, hago, hacemos,
    debo, debemos, toca, sale, saldria, costaria, porfa, d, ultimo, primer, primero, mismo/misma, va, van, cualquier, persona, personas, pasada, usted,
    vosotros, sabe, saben, sabes, dime, digame, curiosidad, mas o menos, exactamente, acaso, tendra, habria, podra, podre, podremos, puedan, sea, sean, estos,
    estas, esto, ella, ellos, ni, nada, asi, bien, entonces, pues, ademas, necesitamos, queremos, quisieramos, gustaria, podeis, haceis, sirven, da, dais,
    dejan, deja, usarla, usarlo, llevarlo, llevarla, traerlo, traerla, pagarlo, existe, cobrais, viajo, tiempo, diario, semana, abrir*, cerrar, empiezan,
    terminan, conseguir, propia, propias, propios, todas, alojamiento, estancia, dejais, prestais, suelto, suelta, separado, entre, sabria, serian, lleva, ve,
    ven, dura, consiste, entrar, aplica, porcentaje, algun, suele, suelen, respecto, acerca, consulta, mantienen, pieza, recamara, hotel, coma, cobra

things:
  breakfast: desayuno, desayunos, desayunar
  vegan: vegan*
  vegetarian: vegetarian*
  gluten: celiac*, tacc
  nuts: frutos secos, nueces, cacahuate*, cacahuete*, mani
  allergy: alergia*, alergic*
  dairy: lactosa, lacteos
  halal: halal
  late arrival: llegar tarde, llegar/llegamos/llego/llegaremos .. tarde/medianoche/madrugada/noche, de madrugada,
    llegar/llegamos/llego .. .. de la manana/noche
  reception: recepcion, 24 horas
  early check-in: entrar/llegar/entrada .. antes/temprano/anticipada, check in .. antes/temprano/anticipado, entrar a las
  late check-out: salir/salida/irnos .. tarde/tardia, check out .. tarde/tardio, dejar .. mas tarde
  luggage: equipaje, maletas, maleta, valijas, consigna
  cot: cuna, cunas
  high chair: trona, tronas, periquera, silla alta
  extra bed: cama supletoria/extra/adicional/plegable, supletoria, otra cama, cama mas, catre
  parking: aparcamiento, estacionamiento, aparcar, estacionar*, cochera, parqueo, parqueadero, garaje, dejar el coche/carro/auto
  charger: cargador, cargadores, cargar .. coche/carro/auto, coche/carro/auto/coches/autos/vehiculo electrico/electricos, punto/puntos de carga/recarga
  directions: como llegar/llego/llegamos, como se llega, en coche/carro/auto desde, por donde se va/llega
  airport: aeropuerto
  station: estacion de tren/trenes, estacion, tren
  shuttle: traslado, traslados, recoger*, recogen, transporte al/del/desde,
    ir/venir a buscar*, buscarnos, pasar/pasan por nosotros
  taxi: taxi
  bus: autobus, camion, colectivo, guagua
  cash: efectivo, metalico, billetes
  amex: amex
  credit card: tarjeta de credito/debito, tarjeta, tarjetas
  checks: cheques personales, cheque, cheques
  deposit: deposito, anticipo, adelanto, por adelantado, senal, fianza
  wallet: bizum, mercado pago, yape
  other card: diners
  instalments: plazos, cuotas, meses sin intereses
  foreign money: libras
  invoice: factura, facturan, facturar
  insurance: seguro de
  dog: perro, perros, perra, perrit*, cachorro
  cat: gato, gatos, gata, gatit*
  pet: mascota, mascotas, animales
  service animal: perro guia, perro/animal de servicio/asistencia
  other animal: conejo, loro, huron
  wheelchair: silla de ruedas, accesible, adaptada, movilidad reducida, barras de apoyo, a ras de
  elevator: ascensor, elevador, escaleras
  hoist: grua
  pool: piscina, alberca, pileta, nadar, banar*
  heated: climatizada, calefaccionada, caliente, templada, temperada
  lifeguard: socorrista*, salvavidas, guardavidas
  outdoors: aire libre, exterior, techada
  beach: playa
  towels: toallas, toalla
  loungers: tumbonas, camastros, hamacas, reposeras
  umbrella: sombrilla*
  wifi: wifi
  spa: spa
  massage: masaje, masajes
  sauna: sauna
  hot tub: hidromasaje, yacusi
  gym: gimnasio, entrenar, pesas, hacer ejercicio
  restaurant: restaurante
  room service: servicio de/a/al habitaciones/cuarto/habitacion, servicio a la habitacion, comida/cena .. habitacion/cuarto
  dinner: cena, cenas, cenar
  lunch: almuerzo, almorzar
  bar: copa, copas, cerveza, trago*
  laundry: lavanderia, lavadora*, lavar .. ropa, tintoreria
  iron: plancha, planchas, planchar
  smoke: fumar .. balcon/terraza, fumar, fumadores, cigarr*, vapear
  balcony: balcon, balcones
  sea view: vista/vistas al/del mar, ve/ver/da el/al mar
  air conditioning: aire acondicionado, tiene/tienen/hay aire $, el aire
  kitchen: cocina, cocinita, cocineta
  fridge: nevera, refrigerador, refri, heladera, frigorifico
  microwave: microondas
  oven: horno, fogones, cocinar
  dishes: platos, vajilla
  kettle: hervidor, pava, tetera
  hair dryer: secador/secadora de pelo/cabello, secador
  safe: caja fuerte, caja de seguridad
  toiletries: champu, jabon, albornoz, albornoces, batas
  bicycle: bici, bicis, bicicleta*
  water sports: buceo, tablas
  childcare: ninera*, guarderia, canguro
  playground: tobogan*, parque/juegos infantil/infantiles, sala de juegos
  streaming: canales
  television: tele, televisor, television
  meeting: sala de reuniones, impresora, boda/bodas
  password: clave, contrasena
  speed: velocidad, rapido, megas
  depth: profund*, honda/hondo, cubre
  size: tamano, altura, metros, mide/miden, peso, limite, kilos
  large vehicle: autocaravana, caravana, furgoneta, remolque, moto, casa rodante
  security: camara*, vigilancia, vigilado, seguridad
  covered: cubierto, techado, subterraneo, sombra
  chemistry: salada, cloro
  degrees: grados
  age limit: edad minima, edad para, menor de edad
  sea life: medusas, tiburones, sargazo, zancudos
  building: reformado, construido, insonoriz*
  languages spoken: hablan/habla .. espanol/ingles/frances
  menu: bufe, bufet, carta
  children's pool: piscina/alberca infantil, piscina/alberca para/de .. ninos, chapoteadero
  kids' club: club infantil, miniclub, club de/para ninos

errands:
  bank: cambiar/cambio .. dinero/euros/pesos/dolares/divisas/moneda, casa de cambio
  atm: sacar/retirar .. dinero/efectivo/plata
  pharmacy: protector/crema solar, bloqueador, medicina*, medicamento*, ibuprofeno, paracetamol, tiritas, curitas
  bar: musica en directo/vivo, jazz, cocteles
  mexican restaurant: taquito*, tacos
  grocery store: panales, leche
  gas station: gasolina, repostar, nafta, bencin*, combustible

spellings: {q: que, k: que, ke: que, x: por, xq: porque, pq: porque, xfa: porfa, porfi: porfa, porfis: porfa, pa: para, dsd: desde, tb: tambien, tmb: tambien, hab: habitacion,
  habita: habitacion, pisci: piscina, asta: hasta, kiero: quiero, dnd: donde, cdo: cuando, cnd: cuando, uds: ustedes, ud: usted, bn: bien}
