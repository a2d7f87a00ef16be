export default {
  "hint.close": "ヒントを閉じる",
  "hint.wait": "自分の番になったら、もう一度押してください。",
  "hint.thinking": "考え中…",
  "hint.slow": "準備中です。最初のヒントは1分ほどかかることがあります。",
  "hint.chance": "勝率 {chance}",
  "hint.said": "ヒント：{move}、{chance}。{why}",
};
