export default {
  "reason.only-move": "Es la única jugada posible.",
  "reason.completes": {
    one: "Completa «{yaku}», que vale {points} punto.",
    other: "Completa «{yaku}», que vale {points} puntos.",
  },
  "reason.raises": "Sube «{yaku}» a {points} puntos.",
  "reason.denies": "Se lleva «{card}», con la que tu rival puntuaría «{yaku}».",
  "reason.one-away": {
    one: "Te deja a una carta de «{yaku}»: queda {count} que sirve.",
    other: "Te deja a una carta de «{yaku}»: quedan {count} que sirven.",
  },
  "reason.blocks": "Deja «{yaku}» fuera del alcance de tu rival.",
  "reason.advances": "Te da {have} de las {need} cartas de «{yaku}».",
  "reason.sweeps": "Captura las cuatro cartas del mes ({month}).",
  "reason.contested": {
    one: "Asegura «{card}», que {count} carta oculta también podría llevarse.",
    other: "Asegura «{card}», que {count} cartas ocultas también podrían llevarse.",
  },
  "reason.captures": "Captura {cards} con «{card}».",
  "reason.can-wait":
    "No hay cartas ocultas de ese mes ({month}), así que tu rival no podía quitarte esta captura.",
  "reason.safe-discard":
    "Es un descarte seguro: no hay cartas ocultas de ese mes ({month}), y tu rival no puede llevársela.",
  "reason.keeps-partner": "Conservas «{card}», que puede capturarla más tarde.",
  "reason.saves-capture":
    "«{card}» puede esperar en la mesa: ninguna carta oculta puede llevársela, y tú sí.",
  "reason.no-match": "Ninguna carta de tu mano casa con la mesa.",
  "reason.cheap-discard": "Solo cede una carta simple.",
  "reason.discards": "Deja «{card}» en la mesa y conserva el resto de tu mano.",
  "reason.exposes": "Expone «{card}», con la que tu rival puntuaría «{yaku}».",
  "reason.leaves-threat": "Deja en la mesa «{card}», con la que tu rival puntuaría «{yaku}».",
  "reason.offers": {
    one: "Expone «{card}», que {count} carta oculta podría llevarse.",
    other: "Expone «{card}», que {count} cartas ocultas podrían llevarse.",
  },
  "reason.passes-up": "Deja pasar «{card}», que podías capturar y que una carta oculta puede llevarse.",
  "reason.stop-wins": "Plantarte gana la partida, {mine} a {theirs}.",
  "reason.stop-loses": "Plantarte pierde la partida, {mine} a {theirs}.",
  "reason.stop-ties": "Plantarte solo empata la partida, {mine} a {theirs}.",
  "reason.stop-pays": {
    one: "Plantarte da {points} punto seguro.",
    other: "Plantarte da {points} puntos seguros.",
  },
  "reason.stop-leads": {
    one: "Plantarte te deja por delante, {mine} a {theirs}, a falta de {count} ronda.",
    other: "Plantarte te deja por delante, {mine} a {theirs}, a falta de {count} rondas.",
  },
  "reason.stop-trails": {
    one: "Plantarte te deja por detrás, {mine} a {theirs}, a falta de {count} ronda.",
    other: "Plantarte te deja por detrás, {mine} a {theirs}, a falta de {count} rondas.",
  },
  "reason.sure-out":
    "Capturar «{match}» con «{card}» subiría tus puntos, y ninguna carta oculta puede llevársela.",
  "reason.out-in-hand": "Capturar «{match}» con «{card}» subiría tus puntos, si sigue en la mesa.",
  "reason.no-threat": "Ninguna captura basta por sí sola para subir los puntos de tu rival.",
  "reason.outs": {
    one: "Queda {count} carta sin capturar que subiría tus puntos.",
    other: "Quedan {count} cartas sin capturar, y cualquiera de ellas subiría tus puntos.",
  },
  "reason.reach-seven": "Una carta más puede llevarte a 7 puntos o más, que se doblan.",
  "reason.call-keeps": {
    one: "Tras cantar, aún anotas {points} punto si se acaban las manos.",
    other: "Tras cantar, aún anotas {points} puntos si se acaban las manos.",
  },
  "reason.plays-on": {
    one: "Te queda {count} carta por jugar.",
    other: "Te quedan {count} cartas por jugar.",
  },
  "reason.threat": "Tu rival está a una carta de puntuar «{yaku}».",
  "reason.no-outs": "Ninguna carta basta por sí sola para subir tus puntos.",
  "reason.call-doubles": "Si cantas y gana tu rival, cobra el doble.",
  "reason.calls": "Tienes un yana maki: al cantarlo ganas la partida.",
  "reason.finishes": "Puede dejarte justo con las cinco fichas de un yana maki.",
  "reason.run": "Con ella, la serie de este turno puede llegar a {count} fichas.",
  "reason.no-run": "No tienes serie, y un cambio pone igualmente dos fichas.",
  "reason.followers": {
    one: "Conservas {count} ficha simple para los demás peldaños de «{mode}».",
    other: "Conservas {count} fichas simples para los demás peldaños de «{mode}».",
  },
  "reason.no-followers": "No te queda ninguna ficha simple para los demás peldaños de «{mode}».",
  "reason.sets-mode": "Abre «{mode}» desde el {top}.",
  "reason.next-lacks":
    "Deja arriba el {top}, y el juego ha demostrado que quien te sigue no tiene ningún {numbers}.",
  "reason.next-few": {
    one: "Deja arriba el {top}, para el que quien te sigue tiene como mucho {count} ficha simple.",
    other: "Deja arriba el {top}, para el que quien te sigue tiene como mucho {count} fichas simples.",
  },
  "reason.next-holds": "Deja arriba el {top}, y se sabe que quien te sigue tiene {tile}, que encaja.",
  "reason.second-copy": "Tienes otra ficha igual ({tile}), así que esta sobra.",
  "reason.outside-set": "{tile} no forma parte de tu mejor colección.",
  "reason.shrinks-set": "Cede {tile}, aunque no tienes ninguna colección mayor que la de {culture}.",
  "reason.bridges": "El comodín hace de {number}, para el que no tienes ficha simple.",
  "reason.keeps-wilds": "No gasta ningún comodín.",
  "reason.can-shed": "Si luego no tomas fichas, puede dejar tu distancia en {distance} antes del robo.",
  "reason.stops-short": {
    one: "Otra jugada podría poner {count} ficha más este turno.",
    other: "Otra jugada podría poner {count} fichas más este turno.",
  },
  "reason.must-draw": "No puedes poner ninguna ficha, así que debes tomar una.",
  "reason.looks-for": {
    one: "Hay {count} ficha oculta que sumaría una pieza a tus cinco.",
    other: "Hay {count} fichas ocultas, y cualquiera de ellas sumaría una pieza a tus cinco.",
  },
  "reason.cycles": {
    one: "Toma {count} ficha nueva a cambio de lo que pusiste.",
    other: "Toma {count} fichas nuevas a cambio de las que pusiste.",
  },
  "reason.needs-none": "Ya tienes las cinco piezas: cada ficha nueva es una más de la que deshacerte.",
  "reason.victim-holds": "Se sabe que quien está a tu izquierda tiene {tile}, que necesitas.",
  "reason.lacks-pieces": {
    one: "Aún te falta {count} de las cinco piezas, y solo llegan con fichas nuevas.",
    other: "Aún te faltan {count} de las cinco piezas, y solo llegan con fichas nuevas.",
  },
  "reason.robs": {
    one: "Elige a ciegas en una mano de {count} ficha.",
    other: "Elige a ciegas en una mano de {count} fichas.",
  },
  "reason.holds-five": "Conserva tu yana maki, para cantarlo en tu próximo turno.",
  "reason.limit-near": {
    one: "Te queda {count} turno, contando este; luego gana la menor distancia.",
    other: "Te quedan {count} turnos, contando este; luego gana la menor distancia.",
  },
  "reason.takes-none": "No toma ninguna ficha, y por ahora tu distancia sigue en {distance}.",
  "reason.taking": "{text} (Elige «{take}».)",
  "reason.quoted": "«{name}»",
};
