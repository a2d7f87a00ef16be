export default {
  "rules.title": "Cómo se juega a {game}",
  "rules.tabs": "Parte de las reglas",
  "rules.tab.play": "Juego",
  "rules.tab.yaku": "Yaku",
  "rules.tab.cards": "Cartas",
  "rules.tab.modes": "Modos",
  "rules.tab.tiles": "Fichas",
  "rules.tab.options": "Opciones",
  "rules.version": "Reglamento",
  "rules.preset": "Estas opciones parten del reglamento «{preset}». Las demás páginas las siguen.",
  "rules.changed": "Regla de la casa",
  "rules.usual": "Los habituales",
  "rules.koikoi.aim": "El objetivo",
  "rules.koikoi.aim.yaku": "Captura cartas casando sus meses y reúne los grupos que puntúan, los yaku.",
  "rules.koikoi.aim.match": {
    one: "La partida dura {count} ronda. Gana el total más alto; si hay empate, se comparte.",
    other: "La partida dura {count} rondas. Gana el total más alto; si hay empate, se comparte.",
  },
  "rules.koikoi.aim.stake":
    "Se empieza con {stake} puntos, y quien pierde la ronda paga a quien la gana. La partida acaba antes si un total baja a 0 o menos.",
  "rules.koikoi.deal": "El reparto",
  "rules.koikoi.deal.cards":
    "Cada cual recibe ocho cartas, y otras ocho van boca arriba a la mesa. Si en la mesa hay cuatro de un mes, se reparte de nuevo. Empieza quien reparte.",
  "rules.koikoi.deal.next-stays":
    "Reparte primero quien corta el mes más temprano. Después reparte quien gana la ronda; si nadie gana, repite la misma persona.",
  "rules.koikoi.deal.next-passes":
    "Reparte primero quien corta el mes más temprano. Después reparte quien gana la ronda; si nadie gana, reparte la otra persona.",
  "rules.koikoi.deal.lucky-win":
    "Una mano con cuatro cartas de un mes, o cuatro parejas, gana al instante {lucky} puntos. Si les pasa a ambas, se reparte de nuevo.",
  "rules.koikoi.deal.lucky-redeal": "También se reparte de nuevo si una mano tiene cuatro de un mes.",
  "rules.koikoi.turn": "Tu turno",
  "rules.koikoi.turn.play":
    "Juega una carta de tu mano. Si en la mesa hay otra de su mes, capturas las dos. Si no, se queda en la mesa.",
  "rules.koikoi.turn.matches": "Si casa con dos, eliges una. Si casa con tres, capturas las cuatro.",
  "rules.koikoi.turn.pile": "Después descubre la primera carta del mazo, que se juega igual.",
  "rules.koikoi.in-hand": "Tu carta",
  "rules.koikoi.on-field": "Mismo mes",
  "rules.koikoi.call": "Plantarse o koi-koi",
  "rules.koikoi.call.choice":
    "Si tu turno ha subido tus puntos de yaku, plántate y anótalos, o canta koi-koi y sigue a por más. Sin cartas en la mano, te plantas.",
  "rules.koikoi.call.once": "Solo se canta una vez por ronda. Después, la gana quien antes suba sus puntos.",
  "rules.koikoi.call.unlimited": "Cualquiera puede volver a cantar cada vez que suban sus puntos.",
  "rules.koikoi.call.out-caller":
    "Si se acaban las manos, quien cantó anota lo que tenía al cantar. Si nadie cantó, nadie puntúa.",
  "rules.koikoi.call.out-nobody": "Si se acaban las manos, nadie puntúa.",
  "rules.koikoi.call.out-dealer":
    "Si se acaban las manos, quien reparte gana la ronda y anota {dealer}, sin doblar.",
  "rules.koikoi.score": "La puntuación",
  "rules.koikoi.score.winner": "Solo quien gana la ronda anota sus yaku.",
  "rules.koikoi.score.seven": "Si los yaku suman 7 puntos o más, se doblan.",
  "rules.koikoi.score.after-call": "Ganar después de que cante tu rival vale el doble.",
  "rules.koikoi.score.both": "Las dos cosas juntas multiplican por cuatro.",
  "rules.koikoi.score.bonus":
    "Uno, dos o tres cantos propios suman otros tantos puntos. Cuatro cantos doblan tus puntos, cinco los triplican, y así sucesivamente.",
  "rules.koikoi.stacking-category":
    "De las luces, de los animales y de las cintas solo puntúa tu mejor yaku. Esos y los demás se suman.",
  "rules.koikoi.stacking-all":
    "Puntúan todos los yaku que tengas, y se suman. Las luces van por número exacto, así que solo cuenta un yaku de luces.",
  "rules.koikoi.extra": "Un punto más por cada otra carta de su tipo.",
  "rules.koikoi.after-call": "Vale {count} si ya has cantado.",
  "rules.koikoi.round-month": "Solo cuenta el mes de la ronda: enero en la primera.",
  "rules.koikoi.cards": "Las cartas casan por mes, que se ve en la planta. Puntúan por tipo.",
  "rules.yanamaki.aim": "El objetivo",
  "rules.yanamaki.aim.five":
    "Se empieza con 15 fichas. Suelta y toma hasta tener cinco justas: los cuatro kkinacos de una cultura y una ficha negra.",
  "rules.yanamaki.aim.call": "Si empiezas un turno con esas cinco, cantas «yana maki» y ganas.",
  "rules.yanamaki.aim.limit": {
    one: "Tras {count} turno por persona gana la menor distancia: las piezas que te faltan más las fichas que te sobran.",
    other:
      "Tras {count} turnos por persona gana la menor distancia: las piezas que te faltan más las fichas que te sobran.",
  },
  "rules.yanamaki.wilds": "Tesoros y comodines",
  "rules.yanamaki.wilds.treasured":
    "Si tienes dos o más kkinacos distintos de una cultura, y más que de ninguna otra, uno de cada queda atesorado. También tu única ficha negra. Las fichas atesoradas nunca se ponen. Los demás kkinacos son comodines.",
  "rules.yanamaki.wilds.spare-wild": "Una segunda ficha negra también es comodín.",
  "rules.yanamaki.wilds.spare-stuck":
    "Una segunda ficha negra no se puede poner: solo un robo te libra de ella.",
  "rules.yanamaki.treasured": "Atesoradas",
  "rules.yanamaki.wild": "Comodín",
  "rules.yanamaki.top": "Arriba",
  "rules.yanamaki.wild-as": "Como {rung}",
  "rules.yanamaki.run": "Poner una serie",
  "rules.yanamaki.run.turn": "En tu turno pones una serie, cambias el modo o tomas una ficha.",
  "rules.yanamaki.run.rungs":
    "Una serie empieza en un peldaño contiguo a la última ficha y sigue en un solo sentido, peldaño a peldaño, hasta donde quieras.",
  "rules.yanamaki.run.wilds":
    "Una ficha simple ocupa su número, y un comodín cualquier peldaño. Un comodín nunca va solo, ni junto a otro.",
  "rules.yanamaki.change": "O cambiar el modo",
  "rules.yanamaki.change.how":
    "Pon un comodín y luego cualquier ficha simple, y nombra otro modo que contenga su número. El juego sigue desde ese número.",
  "rules.yanamaki.draw": "O tomar una ficha",
  "rules.yanamaki.draw.how":
    "Si ninguna ficha simple tuya encaja junto a la última, puedes tomar una de cualquier sucanga. Así acaba tu turno. Nunca tienes que gastar un comodín.",
  "rules.yanamaki.after": "Después de poner",
  "rules.yanamaki.after.refill":
    "Toma tantas fichas como pusiste, o ninguna. Cuando se agotan las sucangas, se rellenan con las fichas de la mesa.",
  "rules.yanamaki.after.steal-must":
    "Luego robas una ficha, a ciegas, a quien está a tu izquierda, salvo que ya tengas un yana maki.",
  "rules.yanamaki.after.steal-may":
    "Luego puedes robar una ficha, a ciegas, a quien está a tu izquierda, salvo que ya tengas un yana maki.",
  "rules.yanamaki.after.guard-all": "Una ficha atesorada vuelve al instante a su dueño.",
  "rules.yanamaki.after.guard-kkinacos":
    "Un kkinaco atesorado vuelve al instante a su dueño, pero una ficha negra no.",
  "rules.yanamaki.after.guard-none": "Se puede robar cualquier ficha, incluso una atesorada.",
  "rules.yanamaki.modes":
    "El modo dice qué números están en juego; el primero lo nombra quien reparte. Solo un comodín ocupa un peldaño discontinuo. La escalera no da la vuelta.",
  "rules.yanamaki.tiles":
    "Hay 140 fichas. El 7, 13, 14 y 15 son kkinacos, y su cultura cuenta. Los demás números son simples, y su cultura da igual.",
  "rules.yanamaki.copies": "{count} de cada",
};
