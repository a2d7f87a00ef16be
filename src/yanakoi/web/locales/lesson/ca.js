export default {
  "lesson.title": "Lliçó",
  "lesson.count": "{number}/{total}",
  "lesson.next": "Segueix",
  "lesson.back": "Pas anterior",
  "lesson.your-move": "Et toca",
  "lesson.begin": "Hola! Aquesta primera partida és guiada i dura uns minuts.",
  "lesson.good": "Bé. Mira què passa.",
  "lesson.watch": "Ara juga {name}.",
  "lesson.free": "La partida ha sortit de la lliçó. Continua com vulguis.",
  "lesson.ended": "La lliçó s’ha acabat. La pots repetir des de l’inici.",
  "lesson.real": "Juga",
  "lesson.koikoi.goal":
    "Amb les cartes de la mà captures cartes de la taula. Certs grups de captures, els yaku, donen punts.",
  "lesson.koikoi.months":
    "La baralla té dotze mesos de quatre cartes, cada mes amb la seva planta. Aquestes dues mostren el pi de gener.",
  "lesson.koikoi.capture": "Una carta en captura una altra del mateix mes. Juga la grua per endur-te el pi.",
  "lesson.koikoi.pile":
    "Després de jugar, gires una carta de la pila, que captura igual o es queda. La teva s’ha endut un crisantem.",
  "lesson.koikoi.kinds":
    "Les captures s’ordenen per tipus: llums, animals, cintes i simples. La grua és una de les cinc llums.",
  "lesson.koikoi.two": "A la taula hi ha dues cartes de cirerer, i tu en tens una altra. Juga-la.",
  "lesson.koikoi.choose": "Si casa amb dues, en tries una. Agafa la cortina: és una altra llum.",
  "lesson.koikoi.yaku":
    "Tres llums són un yaku, i ja en tens dues. Aquí veus quant falta a cadascú per a cada yaku.",
  "lesson.koikoi.threat":
    "Compte: el rival té el senglar i les papallones. Amb el cérvol faria un yaku: agafa’l amb el teu auró.",
  "lesson.koikoi.discard":
    "Ara no casa res, així que una carta es quedarà a la taula. Cedeix una glicina simple i guarda les llums.",
  "lesson.koikoi.third": "Ha sortit un miscant. Captura’l amb la lluna, la teva tercera llum.",
  "lesson.koikoi.stop": "Un yaku! Et pots plantar: la ronda s’acaba i només puntues tu, 6 punts.",
  "lesson.koikoi.risk":
    "O canta koi-koi, «vinga!», i prova de sumar més. Si el rival fa abans un yaku, cobra el doble i tu res.",
  "lesson.koikoi.call":
    "El teu fènix, la quarta llum, té parella a la taula. Val la pena el risc: canta koi-koi!",
  "lesson.koikoi.fourth":
    "Juga el fènix. Quatre llums valen 10, i a partir de 7 es dobla. Després de cantar, sumar punts acaba la ronda.",
  "lesson.koikoi.done":
    "Has guanyat! Una partida de debò suma diverses rondes. El llibre mostra totes les cartes i els yaku.",
  "lesson.yanamaki.goal":
    "Guanyes amb cinc fitxes justes: els quatre kkinacos d’una cultura i una negra. Es comença amb 15; avui, amb menys.",
  "lesson.yanamaki.kkinacos":
    "Els kkinacos són el 7, 13, 14 i 15. En tens tres de Wari. Estan atresorats: no els pots posar mai.",
  "lesson.yanamaki.mode":
    "Un 8 obre la taula. Com que reparteixes, anomenes el mode, que diu quins números són en joc. Tria Parells.",
  "lesson.yanamaki.ladder":
    "El mode és una escala. Deixes fitxes al graó del costat de l’últim: des d’aquest 8, un 6 o un 10.",
  "lesson.yanamaki.draw":
    "No en tens cap, així que agafa una fitxa d’una sucanga, un dels quatre suports. Així s’acaba el torn.",
  "lesson.yanamaki.run":
    "T’ha sortit un 6. Posa’l per començar una sèrie cap avall. La cultura d’una fitxa simple tant és.",
  "lesson.yanamaki.wild":
    "No tens cap 4, però un kkinaco de fora de la col·lecció és comodí i val a tot graó. Posa el Nazca 14.",
  "lesson.yanamaki.follow":
    "Una sèrie no canvia de sentit. Un comodí no va mai sol ni al costat d’un altre. Continua amb el 2.",
  "lesson.yanamaki.refill":
    "Ara agafa tantes fitxes com n’has posat, o cap. Et falten el Wari 14 i una negra: agafa’n tres.",
  "lesson.yanamaki.steal":
    "Després de posar fitxes també en robes una, a cegues, a qui tens a l’esquerra. Recorda què canvia de mans!",
  "lesson.yanamaki.shed": "Quina sort: tens les cinc peces! Però són set fitxes, així que en sobren dues.",
  "lesson.yanamaki.change":
    "No tens cap sèrie, però un comodí i qualsevol fitxa simple poden canviar el mode. Gasta el Moche 13.",
  "lesson.yanamaki.name":
    "Ara posa la fitxa que has robat i anomena un mode nou que en contingui el número. Qualsevol va bé.",
  "lesson.yanamaki.keep":
    "Cinc justes: un yana maki! No agafis res. Tampoc no robes, però has d’esperar un torn per cantar-lo.",
  "lesson.yanamaki.guard": "El rival t’ha robat, però una fitxa atresorada sempre torna a l’instant.",
  "lesson.yanamaki.call": "Comences el torn amb les cinc. Canta «yana maki» i guanya!",
  "lesson.yanamaki.done":
    "Has guanyat! En una partida de debò, agafa fitxes mentre et faltin peces i després desfés-te de la resta.",
};
