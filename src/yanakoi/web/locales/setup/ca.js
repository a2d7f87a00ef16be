export default {
  "setup.title": "Nova partida de {game}",
  "setup.start": "Comença",
  "setup.players": "Jugadors",
  "setup.rules": "Regles",
  "setup.options": "Regles de la casa",
  "setup.name": "Nom",
  "setup.bot": "Bot: {level}",
  "setup.seat.me": "Algú en aquest dispositiu",
  "setup.seat.open": "Un amic en línia",
  "setup.about.me": "El dispositiu es va passant. Les mans es tapen entre torns.",
  "setup.about.open": "Rebràs un enllaç per compartir.",
  "setup.about.easy": "Per a una primera partida. Se li escapen coses, com a qui comença.",
  "setup.about.medium": "Un jugador aficionat i assenyat.",
  "setup.about.hard": "Planifica i rarament falla.",
  "setup.about.expert": "El més fort. Com tots els bots, no veu res d’amagat.",
  "setup.about.net": "Va aprendre jugant contra si mateix i juga per instint.",
  "setup.about.greedy": "Sempre va pel guany immediat.",
  "setup.about.random": "Fa qualsevol jugada legal.",
  "setup.rounds": { one: "{count} ronda", other: "{count} rondes" },
  "setup.turns": "uns {count} torns per jugador",
  "setup.koikoi.standard": "Els yaku bàsics i un cant de koi-koi per ronda. El millor per començar.",
  "setup.koikoi.extended":
    "Afegeix el sake sota la lluna i les flors i els mesos complets: els yaku arriben abans.",
  "setup.koikoi.japanese":
    "Un estil molt estès: tots els yaku se sumen, es canta sense límit i les mans de sort guanyen.",
  "setup.koikoi.koikoi-ai": "Tots dos comencen amb 30 punts i paga qui perd. Cada cant afegeix una prima.",
  "setup.yanamaki.standard":
    "Sempre robes després de posar, i ningú no et pot prendre les fitxes atresorades.",
  "setup.yanamaki.quick": "Robar és opcional, i les mans minven abans.",
  "setup.yanamaki.literal":
    "El més fidel a les regles escrites: es pot robar qualsevol fitxa, i gairebé sempre decideix el límit de torns.",
  "setup.conflict.exhausted":
    "Amb cants sense límit poden haver cantat tots dos, així que «qui ha cantat» no pot puntuar quan s’acaben les mans.",
  "setup.conflict.double":
    "KoiKoi-AI paga la seva pròpia prima per cantar i no es pot combinar amb els dobles.",
  "setup.differences": "Regles canviades",
  "setup.differences.rule": "Regla",
  "setup.differences.here": "En aquesta taula",
  "setup.after-call": "{worth}, o {count} després de cantar",
};
