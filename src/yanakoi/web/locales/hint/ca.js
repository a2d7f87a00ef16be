export default {
  "hint.close": "Tanca la pista",
  "hint.wait": "Demana-la quan et toqui jugar.",
  "hint.thinking": "Pensant…",
  "hint.slow": "S’està preparant. La primera pista pot trigar un minut.",
  "hint.chance": "{chance} de guanyar",
  "hint.said": "Pista: {move}, {chance}. {why}",
};
