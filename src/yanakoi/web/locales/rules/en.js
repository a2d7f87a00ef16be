export default {
  "rules.title": "How to play {game}",
  "rules.tabs": "Part of the rules",
  "rules.tab.play": "Play",
  "rules.tab.yaku": "Yaku",
  "rules.tab.cards": "Cards",
  "rules.tab.modes": "Modes",
  "rules.tab.tiles": "Tiles",
  "rules.tab.options": "Options",
  "rules.version": "Rule set",
  "rules.preset": "These options start from the “{preset}” rule set. The other pages follow them.",
  "rules.changed": "House rule",
  "rules.usual": "As usual",
  "rules.koikoi.aim": "The aim",
  "rules.koikoi.aim.yaku":
    "Capture cards by matching their months, and collect the scoring sets called yaku.",
  "rules.koikoi.aim.match": {
    one: "The match lasts {count} round. The higher total wins, and equal totals share the win.",
    other: "The match lasts {count} rounds. The higher total wins, and equal totals share the win.",
  },
  "rules.koikoi.aim.stake":
    "Both start with {stake} points, and a round’s loser pays its winner. The match ends early if a total falls to 0 or less.",
  "rules.koikoi.deal": "The deal",
  "rules.koikoi.deal.cards":
    "Each player gets eight cards, and eight go face up on the field. Four of a month on the field mean a new deal. The dealer plays first.",
  "rules.koikoi.deal.next-stays":
    "Whoever cuts the earlier month deals first. After that a round’s winner deals; without a winner, the dealer stays.",
  "rules.koikoi.deal.next-passes":
    "Whoever cuts the earlier month deals first. After that a round’s winner deals; without a winner, the deal passes.",
  "rules.koikoi.deal.lucky-win":
    "A hand dealt four of a month, or four pairs, wins the round at once for {lucky} points. If both are, they are dealt again.",
  "rules.koikoi.deal.lucky-redeal": "Four of a month in a hand also mean a new deal.",
  "rules.koikoi.turn": "Your turn",
  "rules.koikoi.turn.play":
    "Play a card from your hand. If the field has a card of its month, you capture both. If not, it stays on the field.",
  "rules.koikoi.turn.matches":
    "If it matches two, you choose one. If it matches three, you capture all four.",
  "rules.koikoi.turn.pile": "Then turn the top card of the pile, which lands in the same way.",
  "rules.koikoi.in-hand": "Your card",
  "rules.koikoi.on-field": "Same month",
  "rules.koikoi.call": "Stop, or koi-koi",
  "rules.koikoi.call.choice":
    "If your turn has raised your yaku points, stop and score them, or call koi-koi and play on for more. With no card left in hand, you stop.",
  "rules.koikoi.call.once":
    "A round has one call at most. After it, the round goes to whoever next raises their points.",
  "rules.koikoi.call.unlimited": "Either player may call again each time their points rise.",
  "rules.koikoi.call.out-caller":
    "If the hands run out, a player who called scores what they held at the call. Without a call, nobody scores.",
  "rules.koikoi.call.out-nobody": "If the hands run out, nobody scores.",
  "rules.koikoi.call.out-dealer":
    "If the hands run out, the dealer wins the round and scores {dealer}, never doubled.",
  "rules.koikoi.score": "Scoring",
  "rules.koikoi.score.winner": "Only the round’s winner scores their yaku.",
  "rules.koikoi.score.seven": "Yaku worth 7 points or more in all are doubled.",
  "rules.koikoi.score.after-call": "A win after your opponent’s call is doubled.",
  "rules.koikoi.score.both": "Both together pay four times.",
  "rules.koikoi.score.bonus":
    "One, two or three calls of your own add as many points. Four calls double your points, five triple them, and so on.",
  "rules.koikoi.stacking-category":
    "Of the lights, of the animals and of the ribbons, only your best yaku scores. Those and any others add up.",
  "rules.koikoi.stacking-all":
    "Every yaku that you hold scores, and they add up. The lights go by exact count, so you hold one of those at most.",
  "rules.koikoi.extra": "A point more for each further card of its kind.",
  "rules.koikoi.after-call": "Worth {count} once you have called.",
  "rules.koikoi.round-month": "Only the round’s own month counts: January in round 1.",
  "rules.koikoi.cards": "Cards match by month, which the plant shows. They score by kind.",
  "rules.yanamaki.aim": "The aim",
  "rules.yanamaki.aim.five":
    "Everyone starts with 15 tiles. Shed and draw until you hold exactly five: the four kkinacos of one culture, and a black tile.",
  "rules.yanamaki.aim.call": "Start a turn with those five, and you call “yana maki” and win.",
  "rules.yanamaki.aim.limit": {
    one: "After {count} turn each, the smallest distance wins: the pieces you lack, plus the tiles you have to spare.",
    other:
      "After {count} turns each, the smallest distance wins: the pieces you lack, plus the tiles you have to spare.",
  },
  "rules.yanamaki.wilds": "Treasures and wilds",
  "rules.yanamaki.wilds.treasured":
    "Once you have two or more different kkinacos of one culture, and more than of any other, one of each is treasured. So is your only black tile. Treasured tiles can never be laid. Every other kkinaco is wild.",
  "rules.yanamaki.wilds.spare-wild": "A second black tile is wild too.",
  "rules.yanamaki.wilds.spare-stuck": "A second black tile cannot be laid: only a steal can rid you of it.",
  "rules.yanamaki.treasured": "Treasured",
  "rules.yanamaki.wild": "Wild",
  "rules.yanamaki.top": "On top",
  "rules.yanamaki.wild-as": "As {rung}",
  "rules.yanamaki.run": "Lay a run",
  "rules.yanamaki.run.turn": "On your turn you lay a run, change the mode, or draw one tile.",
  "rules.yanamaki.run.rungs":
    "A run starts on a rung next to the top tile, and goes on in one direction, a rung at a time, for as long as you like.",
  "rules.yanamaki.run.wilds":
    "A plain tile fills its own number, and a wild any rung. A wild never goes alone, and two are never neighbours.",
  "rules.yanamaki.change": "Or change the mode",
  "rules.yanamaki.change.how":
    "Lay a wild, then any plain tile, and name a different mode that holds its number. Play goes on from that number.",
  "rules.yanamaki.draw": "Or draw one tile",
  "rules.yanamaki.draw.how":
    "If no plain tile of yours fits next to the top, you may draw one from any sucanga. That ends your turn. You never have to spend a wild.",
  "rules.yanamaki.after": "After laying",
  "rules.yanamaki.after.refill":
    "Draw as many tiles as you laid, or none. When the sucangas run out, the table’s tiles refill them.",
  "rules.yanamaki.after.steal-must":
    "Then you steal one tile, blind, from the player on your left, unless you now hold a yana maki.",
  "rules.yanamaki.after.steal-may":
    "Then you may steal one tile, blind, from the player on your left, unless you now hold a yana maki.",
  "rules.yanamaki.after.guard-all": "A treasured tile goes straight back to its owner.",
  "rules.yanamaki.after.guard-kkinacos":
    "A treasured kkinaco goes straight back to its owner, but a black tile does not.",
  "rules.yanamaki.after.guard-none": "Any tile can be stolen, even a treasured one.",
  "rules.yanamaki.modes":
    "The mode says which numbers are in play, and the dealer names the first. Only a wild can fill a dashed rung. A ladder does not wrap round.",
  "rules.yanamaki.tiles":
    "There are 140 tiles. The 7, 13, 14 and 15 are kkinacos, whose culture counts. The other numbers are plain, and their culture never matters.",
  "rules.yanamaki.copies": "{count} of each",
};
