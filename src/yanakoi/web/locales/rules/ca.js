export default {
  "rules.title": "Com es juga a {game}",
  "rules.tabs": "Part de les regles",
  "rules.tab.play": "Joc",
  "rules.tab.yaku": "Yaku",
  "rules.tab.cards": "Cartes",
  "rules.tab.modes": "Modes",
  "rules.tab.tiles": "Fitxes",
  "rules.tab.options": "Opcions",
  "rules.version": "Reglament",
  "rules.preset": "Aquestes opcions parteixen del reglament «{preset}». Les altres pàgines les segueixen.",
  "rules.changed": "Regla de la casa",
  "rules.usual": "Els habituals",
  "rules.koikoi.aim": "L’objectiu",
  "rules.koikoi.aim.yaku": "Captura cartes casant-ne els mesos i reuneix els grups que puntuen, els yaku.",
  "rules.koikoi.aim.match": {
    one: "La partida dura {count} ronda. Guanya el total més alt; si hi ha empat, es comparteix.",
    other: "La partida dura {count} rondes. Guanya el total més alt; si hi ha empat, es comparteix.",
  },
  "rules.koikoi.aim.stake":
    "Es comença amb {stake} punts, i qui perd la ronda paga a qui la guanya. La partida s’acaba abans si un total baixa a 0 o menys.",
  "rules.koikoi.deal": "El repartiment",
  "rules.koikoi.deal.cards":
    "Cadascú rep vuit cartes, i vuit més van de cara amunt a la taula. Si a la taula n’hi ha quatre d’un mes, es torna a repartir. Comença qui reparteix.",
  "rules.koikoi.deal.next-stays":
    "Reparteix primer qui talla el mes més primerenc. Després reparteix qui guanya la ronda; si ningú no guanya, repeteix la mateixa persona.",
  "rules.koikoi.deal.next-passes":
    "Reparteix primer qui talla el mes més primerenc. Després reparteix qui guanya la ronda; si ningú no guanya, reparteix l’altra persona.",
  "rules.koikoi.deal.lucky-win":
    "Una mà amb quatre cartes d’un mes, o quatre parelles, guanya a l’instant {lucky} punts. Si passa a totes dues, es torna a repartir.",
  "rules.koikoi.deal.lucky-redeal": "També es torna a repartir si una mà en té quatre d’un mes.",
  "rules.koikoi.turn": "El teu torn",
  "rules.koikoi.turn.play":
    "Juga una carta de la mà. Si a la taula n’hi ha una altra del seu mes, les captures totes dues. Si no, es queda a la taula.",
  "rules.koikoi.turn.matches": "Si casa amb dues, en tries una. Si casa amb tres, les captures totes quatre.",
  "rules.koikoi.turn.pile": "Després gira la primera carta de la pila, que es juga igual.",
  "rules.koikoi.in-hand": "La teva carta",
  "rules.koikoi.on-field": "Mateix mes",
  "rules.koikoi.call": "Plantar-se o koi-koi",
  "rules.koikoi.call.choice":
    "Si el torn t’ha apujat els punts de yaku, planta’t i anota’ls, o canta koi-koi i continua per fer-ne més. Sense cartes a la mà, et plantes.",
  "rules.koikoi.call.once":
    "Només es canta un cop per ronda. Després, la guanya qui abans apugi els seus punts.",
  "rules.koikoi.call.unlimited": "Qualsevol pot tornar a cantar cada cop que li pugin els punts.",
  "rules.koikoi.call.out-caller":
    "Si s’acaben les mans, qui ha cantat anota el que tenia en cantar. Si ningú no ha cantat, ningú no puntua.",
  "rules.koikoi.call.out-nobody": "Si s’acaben les mans, ningú no puntua.",
  "rules.koikoi.call.out-dealer":
    "Si s’acaben les mans, qui reparteix guanya la ronda i anota {dealer}, sense doblar.",
  "rules.koikoi.score": "La puntuació",
  "rules.koikoi.score.winner": "Només qui guanya la ronda anota els seus yaku.",
  "rules.koikoi.score.seven": "Si els yaku sumen 7 punts o més, es doblen.",
  "rules.koikoi.score.after-call": "Guanyar després que canti el rival val el doble.",
  "rules.koikoi.score.both": "Totes dues coses juntes multipliquen per quatre.",
  "rules.koikoi.score.bonus":
    "Un, dos o tres cants propis sumen els mateixos punts. Quatre cants doblen els punts, cinc els tripliquen, i així successivament.",
  "rules.koikoi.stacking-category":
    "De les llums, dels animals i de les cintes només puntua el teu millor yaku. Aquests i els altres se sumen.",
  "rules.koikoi.stacking-all":
    "Puntuen tots els yaku que tinguis, i se sumen. Les llums van per nombre exacte, així que només compta un yaku de llums.",
  "rules.koikoi.extra": "Un punt més per cada altra carta del seu tipus.",
  "rules.koikoi.after-call": "Val {count} si ja has cantat.",
  "rules.koikoi.round-month": "Només compta el mes de la ronda: gener a la primera.",
  "rules.koikoi.cards": "Les cartes casen per mes, que es veu en la planta. Puntuen per tipus.",
  "rules.yanamaki.aim": "L’objectiu",
  "rules.yanamaki.aim.five":
    "Es comença amb 15 fitxes. Deixa’n i agafa’n fins a tenir-ne cinc de justes: els quatre kkinacos d’una cultura i una fitxa negra.",
  "rules.yanamaki.aim.call": "Si comences un torn amb aquestes cinc, cantes «yana maki» i guanyes.",
  "rules.yanamaki.aim.limit": {
    one: "Després de {count} torn per persona guanya la distància més petita: les peces que et falten més les fitxes que et sobren.",
    other:
      "Després de {count} torns per persona guanya la distància més petita: les peces que et falten més les fitxes que et sobren.",
  },
  "rules.yanamaki.wilds": "Tresors i comodins",
  "rules.yanamaki.wilds.treasured":
    "Si tens dos o més kkinacos diferents d’una cultura, i més que de cap altra, un de cada queda atresorat. També la teva única fitxa negra. Les fitxes atresorades no es posen mai. Els altres kkinacos són comodins.",
  "rules.yanamaki.wilds.spare-wild": "Una segona fitxa negra també és comodí.",
  "rules.yanamaki.wilds.spare-stuck":
    "Una segona fitxa negra no es pot posar: només un robatori te n’allibera.",
  "rules.yanamaki.treasured": "Atresorades",
  "rules.yanamaki.wild": "Comodí",
  "rules.yanamaki.top": "A dalt",
  "rules.yanamaki.wild-as": "Com a {rung}",
  "rules.yanamaki.run": "Posar una sèrie",
  "rules.yanamaki.run.turn": "Al teu torn poses una sèrie, canvies el mode o agafes una fitxa.",
  "rules.yanamaki.run.rungs":
    "Una sèrie comença en un graó del costat de l’última fitxa i continua en un sol sentit, graó a graó, fins on vulguis.",
  "rules.yanamaki.run.wilds":
    "Una fitxa simple ocupa el seu número, i un comodí qualsevol graó. Un comodí no va mai sol, ni al costat d’un altre.",
  "rules.yanamaki.change": "O canviar el mode",
  "rules.yanamaki.change.how":
    "Posa un comodí i després qualsevol fitxa simple, i anomena un altre mode que en contingui el número. El joc continua des d’aquest número.",
  "rules.yanamaki.draw": "O agafar una fitxa",
  "rules.yanamaki.draw.how":
    "Si cap fitxa simple teva no encaixa al costat de l’última, en pots agafar una de qualsevol sucanga. Així s’acaba el torn. No has de gastar mai un comodí per força.",
  "rules.yanamaki.after": "Després de posar",
  "rules.yanamaki.after.refill":
    "Agafa tantes fitxes com n’has posat, o cap. Quan s’esgoten les sucangues, s’omplen amb les fitxes de la taula.",
  "rules.yanamaki.after.steal-must":
    "Després robes una fitxa, a cegues, a qui tens a l’esquerra, tret que ja tinguis un yana maki.",
  "rules.yanamaki.after.steal-may":
    "Després pots robar una fitxa, a cegues, a qui tens a l’esquerra, tret que ja tinguis un yana maki.",
  "rules.yanamaki.after.guard-all": "Una fitxa atresorada torna a l’instant al seu amo.",
  "rules.yanamaki.after.guard-kkinacos":
    "Un kkinaco atresorat torna a l’instant al seu amo, però una fitxa negra no.",
  "rules.yanamaki.after.guard-none": "Es pot robar qualsevol fitxa, fins i tot una d’atresorada.",
  "rules.yanamaki.modes":
    "El mode diu quins números són en joc; el primer l’anomena qui reparteix. Només un comodí pot ocupar un graó discontinu. L’escala no fa la volta.",
  "rules.yanamaki.tiles":
    "Hi ha 140 fitxes. El 7, 13, 14 i 15 són kkinacos, i la seva cultura compta. Els altres números són simples, i la cultura tant és.",
  "rules.yanamaki.copies": "{count} de cada",
};
