export default {
  "lesson.title": "Lesson",
  "lesson.count": "{number}/{total}",
  "lesson.next": "Next",
  "lesson.back": "Previous step",
  "lesson.your-move": "Your move",
  "lesson.begin": "Welcome! This first game is guided, and takes a few minutes.",
  "lesson.good": "Good. Watch what happens.",
  "lesson.watch": "Now it is {name}’s turn.",
  "lesson.free": "The game has left the lesson’s path. Play on as you like.",
  "lesson.ended": "The lesson has ended. You can start it again from the home page.",
  "lesson.real": "Play now",
  "lesson.koikoi.goal":
    "You use the cards in your hand to capture cards from the field. Sets of captured cards, called yaku, score points.",
  "lesson.koikoi.months":
    "The deck is twelve months of four cards, and each month has its own plant. These two both show January’s pine.",
  "lesson.koikoi.capture": "A card captures a card of its own month. Play the crane to take the pine.",
  "lesson.koikoi.pile":
    "After playing, you turn a card from the pile. It captures in the same way, or stays. Yours took a chrysanthemum.",
  "lesson.koikoi.kinds":
    "Captures are sorted by kind: lights, animals, ribbons and plains. Your crane is one of only five lights.",
  "lesson.koikoi.two": "Two cherry cards lie on the field, and you hold a third. Play it.",
  "lesson.koikoi.choose": "With two matches, you choose one. Take the curtain: it is another light.",
  "lesson.koikoi.yaku":
    "Three lights are a yaku, and you have two. Here you see how near both players are to each yaku.",
  "lesson.koikoi.threat":
    "Careful: your opponent has the boar and the butterflies. The deer would make a yaku, so take it with your maple.",
  "lesson.koikoi.discard":
    "Nothing matches now, so a card must stay on the field. Give up a plain wisteria, and keep your lights.",
  "lesson.koikoi.third": "Pampas grass has turned up. Capture it with the moon, your third light.",
  "lesson.koikoi.stop": "A yaku! You may stop: the round ends, and you alone score, 6 points.",
  "lesson.koikoi.risk":
    "Or call koi-koi, “come on”, to play for more. If your opponent then makes a yaku first, they score double and you nothing.",
  "lesson.koikoi.call":
    "Your phoenix, a fourth light, has a match on the field. That is worth the risk: call koi-koi!",
  "lesson.koikoi.fourth":
    "Play the phoenix. Four lights are worth 10, and 7 or more is doubled. After a call, new points end the round.",
  "lesson.koikoi.done": "You won! A real match adds up several rounds. The book shows every card and yaku.",
  "lesson.yanamaki.goal":
    "To win, hold exactly five tiles: the four kkinacos of one culture and a black tile. Games start with 15; this one is shorter.",
  "lesson.yanamaki.kkinacos":
    "Kkinacos are the 7, 13, 14 and 15. You have three of Wari. They are treasured: you can never lay them.",
  "lesson.yanamaki.mode":
    "An 8 opens the table. As dealer you name the mode, which says what numbers are in play. Choose Even.",
  "lesson.yanamaki.ladder":
    "The mode is a ladder. You shed tiles on the rung next to the last one laid: from this 8, a 6 or a 10.",
  "lesson.yanamaki.draw":
    "You have neither, so draw one tile from a sucanga, one of the four racks. That ends your turn.",
  "lesson.yanamaki.run":
    "You drew a 6. Lay it to start a run down the ladder. A plain tile’s culture never matters.",
  "lesson.yanamaki.wild":
    "You have no 4. But a kkinaco outside your set is wild, and fills any rung. Lay the Nazca 14 as a 4.",
  "lesson.yanamaki.follow":
    "A run keeps its direction. A wild never goes alone, or beside another wild. Go on with your 2.",
  "lesson.yanamaki.refill":
    "Now draw as many tiles as you laid, or none. You still need the Wari 14 and a black tile, so draw three.",
  "lesson.yanamaki.steal":
    "After laying tiles you also steal one, blind, from the player on your left. Remember what changes hands!",
  "lesson.yanamaki.shed": "What luck: you have all five pieces! But you hold seven tiles, so two must go.",
  "lesson.yanamaki.change":
    "No run is open to you, but a wild and any plain tile can change the mode. Spend the Moche 13.",
  "lesson.yanamaki.name":
    "Now lay the tile that you stole, and name a new mode that holds its number. Any will do.",
  "lesson.yanamaki.keep":
    "Exactly five: a yana maki! Draw nothing. You steal nothing either, but must wait a turn to call it.",
  "lesson.yanamaki.guard": "Your opponent stole from you, but a treasured tile always comes straight back.",
  "lesson.yanamaki.call": "You start your turn with the five. Call “yana maki”, and win!",
  "lesson.yanamaki.done":
    "You won! In a real game, draw while you lack pieces, then shed the rest. The book has all the rules.",
};
