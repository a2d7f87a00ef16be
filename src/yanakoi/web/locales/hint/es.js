export default {
  "hint.close": "Cerrar la pista",
  "hint.wait": "Pídela cuando te toque jugar.",
  "hint.thinking": "Pensando…",
  "hint.slow": "Preparándose. La primera pista puede tardar un minuto.",
  "hint.chance": "{chance} de ganar",
  "hint.said": "Pista: {move}, {chance}. {why}",
};
