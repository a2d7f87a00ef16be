export default {
  "lesson.title": "Lección",
  "lesson.count": "{number}/{total}",
  "lesson.next": "Seguir",
  "lesson.back": "Paso anterior",
  "lesson.your-move": "Te toca",
  "lesson.begin": "¡Hola! Esta primera partida es guiada y dura unos minutos.",
  "lesson.good": "Bien. Mira lo que pasa.",
  "lesson.watch": "Ahora juega {name}.",
  "lesson.free": "La partida se ha salido de la lección. Sigue como quieras.",
  "lesson.ended": "La lección ha terminado. Puedes repetirla desde el inicio.",
  "lesson.real": "Jugar",
  "lesson.koikoi.goal":
    "Con las cartas de tu mano capturas cartas de la mesa. Ciertos grupos de capturas, los yaku, dan puntos.",
  "lesson.koikoi.months":
    "La baraja tiene doce meses de cuatro cartas, cada mes con su planta. Estas dos muestran el pino de enero.",
  "lesson.koikoi.capture": "Una carta captura otra de su mismo mes. Juega la grulla para llevarte el pino.",
  "lesson.koikoi.pile":
    "Tras jugar, descubres una carta del mazo, que captura igual o se queda. La tuya se llevó un crisantemo.",
  "lesson.koikoi.kinds":
    "Las capturas se ordenan por tipo: luces, animales, cintas y simples. Tu grulla es una de las cinco luces.",
  "lesson.koikoi.two": "En la mesa hay dos cartas de cerezo, y tú tienes otra. Juégala.",
  "lesson.koikoi.choose": "Si casa con dos, eliges una. Toma la cortina: es otra luz.",
  "lesson.koikoi.yaku":
    "Tres luces son un yaku, y ya tienes dos. Aquí ves cuánto le falta a cada cual para cada yaku.",
  "lesson.koikoi.threat":
    "Cuidado: tu rival tiene el jabalí y las mariposas. Con el ciervo haría un yaku: llévatelo con tu arce.",
  "lesson.koikoi.discard":
    "Ahora nada casa, así que una carta se quedará en la mesa. Cede una glicina simple y guarda tus luces.",
  "lesson.koikoi.third": "Ha salido un miscanto. Captúralo con la luna, tu tercera luz.",
  "lesson.koikoi.stop": "¡Un yaku! Puedes plantarte: la ronda acaba y solo puntúas tú, 6 puntos.",
  "lesson.koikoi.risk":
    "O canta koi-koi, «¡venga!», e intenta sumar más. Si tu rival hace antes un yaku, cobra el doble y tú nada.",
  "lesson.koikoi.call": "Tu fénix, la cuarta luz, tiene pareja en la mesa. Merece el riesgo: ¡canta koi-koi!",
  "lesson.koikoi.fourth":
    "Juega el fénix. Cuatro luces valen 10, y desde 7 se dobla. Tras cantar, sumar puntos acaba la ronda.",
  "lesson.koikoi.done":
    "¡Has ganado! Una partida real suma varias rondas. El libro muestra todas las cartas y los yaku.",
  "lesson.yanamaki.goal":
    "Ganas con cinco fichas justas: los cuatro kkinacos de una cultura y una negra. Se empieza con 15; hoy, con menos.",
  "lesson.yanamaki.kkinacos":
    "Los kkinacos son el 7, 13, 14 y 15. Tienes tres de Wari. Están atesorados: nunca puedes ponerlos.",
  "lesson.yanamaki.mode":
    "Un 8 abre la mesa. Como repartes tú, nombras el modo, que dice qué números están en juego. Elige Pares.",
  "lesson.yanamaki.ladder":
    "El modo es una escalera. Sueltas fichas en el peldaño contiguo al último: desde este 8, un 6 o un 10.",
  "lesson.yanamaki.draw":
    "No tienes ninguno, así que toma una ficha de una sucanga, uno de los cuatro soportes. Así acaba tu turno.",
  "lesson.yanamaki.run":
    "Te ha salido un 6. Ponlo para empezar una serie hacia abajo. La cultura de una ficha simple da igual.",
  "lesson.yanamaki.wild":
    "No tienes un 4, pero un kkinaco ajeno a tu colección es comodín y vale en todo peldaño. Pon el Nazca 14.",
  "lesson.yanamaki.follow":
    "Una serie no cambia de sentido. Un comodín nunca va solo ni junto a otro. Sigue con tu 2.",
  "lesson.yanamaki.refill":
    "Ahora toma tantas fichas como pusiste, o ninguna. Te faltan el Wari 14 y una negra: toma tres.",
  "lesson.yanamaki.steal":
    "Tras poner fichas también robas una, a ciegas, a quien está a tu izquierda. ¡Recuerda qué cambia de manos!",
  "lesson.yanamaki.shed": "¡Qué suerte: tienes las cinco piezas! Pero son siete fichas, así que sobran dos.",
  "lesson.yanamaki.change":
    "No tienes serie, pero un comodín y cualquier ficha simple pueden cambiar el modo. Gasta el Moche 13.",
  "lesson.yanamaki.name":
    "Ahora pon la ficha que robaste y nombra un modo nuevo que contenga su número. Vale cualquiera.",
  "lesson.yanamaki.keep":
    "Cinco justas: ¡un yana maki! No tomes nada. Tampoco robas, pero debes esperar un turno para cantarlo.",
  "lesson.yanamaki.guard": "Tu rival te ha robado, pero una ficha atesorada siempre vuelve al instante.",
  "lesson.yanamaki.call": "Empiezas el turno con las cinco. ¡Canta «yana maki» y gana!",
  "lesson.yanamaki.done":
    "¡Has ganado! En una partida real, toma fichas mientras te falten piezas y suelta luego el resto.",
};
