export default {
  "hint.close": "Close the hint",
  "hint.wait": "Ask again when it is your move.",
  "hint.thinking": "Thinking…",
  "hint.slow": "Getting ready. The first hint can take a minute.",
  "hint.chance": "{chance} to win",
  "hint.said": "Hint: {move}, {chance}. {why}",
};
