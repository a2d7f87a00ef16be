export default {
  "rules.title": "{game}の遊び方",
  "rules.tabs": "ルールの項目",
  "rules.tab.play": "遊び方",
  "rules.tab.yaku": "役",
  "rules.tab.cards": "札",
  "rules.tab.modes": "モード",
  "rules.tab.tiles": "牌",
  "rules.tab.options": "設定",
  "rules.version": "ルールの種類",
  "rules.preset": "「{preset}」をもとにした設定です。ほかのページもこの設定に合わせてあります。",
  "rules.changed": "変更あり",
  "rules.usual": "標準どおり",
  "rules.koikoi.aim": "目的",
  "rules.koikoi.aim.yaku": "同じ月の札を合わせて取り、得点になる組み合わせ「役」を作ります。",
  "rules.koikoi.aim.match": "{count}回戦の合計が多いほうの勝ちです。同点なら両者の勝ちです。",
  "rules.koikoi.aim.stake":
    "持ち点は{stake}文で、負けた側が勝った側に払います。どちらかが0文以下になるとそこで終了です。",
  "rules.koikoi.deal": "配り方",
  "rules.koikoi.deal.cards":
    "手札は8枚ずつ、場札も8枚です。場に同じ月が4枚出たら配り直します。親が先手です。",
  "rules.koikoi.deal.next-stays":
    "最初の親は、札を引いて月の早いほうです。以後は勝った人が親になり、勝者がいなければ親は続投です。",
  "rules.koikoi.deal.next-passes":
    "最初の親は、札を引いて月の早いほうです。以後は勝った人が親になり、勝者がいなければ親は交代します。",
  "rules.koikoi.deal.lucky-win":
    "配られた手札が手四かくっつきなら、その場で{lucky}文の上がりです。両者なら配り直します。",
  "rules.koikoi.deal.lucky-redeal": "手札に同じ月が4枚あるときも配り直します。",
  "rules.koikoi.turn": "手番",
  "rules.koikoi.turn.play": "手札を1枚出します。場に同じ月の札があれば2枚とも取り、なければ場に残します。",
  "rules.koikoi.turn.matches": "合う札が2枚なら1枚を選び、3枚なら4枚すべてを取ります。",
  "rules.koikoi.turn.pile": "次に山札を1枚めくり、同じように場と合わせます。",
  "rules.koikoi.in-hand": "手札",
  "rules.koikoi.on-field": "同じ月の場札",
  "rules.koikoi.call": "勝負か、こいこいか",
  "rules.koikoi.call.choice":
    "役の文数が増えたら、「勝負」で得点するか、「こいこい」で続けるかを選びます。手札がなければ自動的に勝負です。",
  "rules.koikoi.call.once":
    "こいこいは1回戦につき1度だけです。その後は、先に文数を増やしたほうの上がりです。",
  "rules.koikoi.call.unlimited": "どちらも、文数が増えるたびに何度でもこいこいできます。",
  "rules.koikoi.call.out-caller":
    "手札が尽きたら、こいこいした人がその時点の役で得点します。こいこいがなければ流局です。",
  "rules.koikoi.call.out-nobody": "手札が尽きたら、どちらも得点しません。",
  "rules.koikoi.call.out-dealer": "手札が尽きたら親の勝ちで、{dealer}文を得ます。倍にはなりません。",
  "rules.koikoi.score": "得点",
  "rules.koikoi.score.winner": "役が得点になるのは、上がった人だけです。",
  "rules.koikoi.score.seven": "役の合計が7文以上なら倍になります。",
  "rules.koikoi.score.after-call": "相手のこいこいの後に上がると倍になります。",
  "rules.koikoi.score.both": "両方が重なると4倍です。",
  "rules.koikoi.score.bonus":
    "自分のこいこいが3回までなら、その回数を加算します。4回なら2倍、5回なら3倍と増えていきます。",
  "rules.koikoi.stacking-category":
    "光・タネ・短冊は、それぞれいちばん高い役だけを数えます。それらとほかの役は合計します。",
  "rules.koikoi.stacking-all": "できた役はすべて合計します。光の役は枚数で決まるため、同時には1つだけです。",
  "rules.koikoi.extra": "同じ種類の札が1枚増えるごとに1文加算。",
  "rules.koikoi.after-call": "こいこいの後は{count}文。",
  "rules.koikoi.round-month": "その回の月だけが対象です（1回戦は1月）。",
  "rules.koikoi.cards": "札は月（草花）で合わせ、種類で役を作ります。",
  "rules.yanamaki.aim": "目的",
  "rules.yanamaki.aim.five":
    "手牌15枚から始め、出したり引いたりして、同じ文化のキナコ4枚と黒牌1枚のちょうど5枚を目指します。",
  "rules.yanamaki.aim.call": "その5枚で手番を迎えたら、「ヤナ・マキ」を宣言して勝ちです。",
  "rules.yanamaki.aim.limit":
    "各自{count}手番で決着しなければ、距離（足りない枚数＋余分な枚数）が最小の人の勝ちです。",
  "rules.yanamaki.wilds": "秘蔵の牌とワイルド",
  "rules.yanamaki.wilds.treasured":
    "ある文化のキナコが2種類以上あり、ほかのどの文化より多いとき、その各1枚は「秘蔵の牌」です。1枚だけの黒牌も同じです。秘蔵の牌は出せません。それ以外のキナコはワイルドです。",
  "rules.yanamaki.wilds.spare-wild": "2枚目の黒牌もワイルドです。",
  "rules.yanamaki.wilds.spare-stuck": "2枚目の黒牌は出せません。奪われるのを待つしかありません。",
  "rules.yanamaki.treasured": "秘蔵の牌",
  "rules.yanamaki.wild": "ワイルド",
  "rules.yanamaki.top": "場の牌",
  "rules.yanamaki.wild-as": "{rung}の代わり",
  "rules.yanamaki.run": "続けて出す",
  "rules.yanamaki.run.turn": "手番では、続けて出す・モードを変える・1枚引く、のどれかを行います。",
  "rules.yanamaki.run.rungs": "場の牌の隣の段から始め、同じ向きに1段ずつ、好きなところまで出します。",
  "rules.yanamaki.run.wilds":
    "通常の牌はその数字の段に、ワイルドはどの段にも出せます。ワイルドは単独でも2枚連続でも出せません。",
  "rules.yanamaki.change": "モードを変える",
  "rules.yanamaki.change.how":
    "ワイルドに続けて通常の牌を1枚出し、その数字を含む別のモードを宣言します。次はその数字から続きます。",
  "rules.yanamaki.draw": "1枚引く",
  "rules.yanamaki.draw.how":
    "隣の段に合う通常の牌がなければ、好きなスカンガから1枚引いて手番を終えられます。ワイルドを使う義務はありません。",
  "rules.yanamaki.after": "出した後",
  "rules.yanamaki.after.refill":
    "出した枚数だけ引くか、1枚も引かないかを選びます。スカンガが尽きたら場の牌で補充します。",
  "rules.yanamaki.after.steal-must":
    "その後、左の人から見ずに1枚奪います。ヤナ・マキがそろっているときは奪いません。",
  "rules.yanamaki.after.steal-may":
    "その後、望むなら左の人から見ずに1枚奪えます。ヤナ・マキがそろっているときは奪えません。",
  "rules.yanamaki.after.guard-all": "秘蔵の牌は、すぐ持ち主に戻ります。",
  "rules.yanamaki.after.guard-kkinacos": "秘蔵のキナコはすぐ持ち主に戻りますが、黒牌は戻りません。",
  "rules.yanamaki.after.guard-none": "秘蔵の牌も含め、どの牌も奪われます。",
  "rules.yanamaki.modes":
    "モードは使える数字を決めるもので、最初は親が宣言します。点線の段はワイルドでしか埋められません。階段の端と端はつながりません。",
  "rules.yanamaki.tiles":
    "牌は全部で140枚です。7・13・14・15はキナコで、文化が意味を持ちます。ほかの数字は通常の牌で、文化は関係ありません。",
  "rules.yanamaki.copies": "各{count}枚",
};
