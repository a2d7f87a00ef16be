export default {
  "learn.rules": "Regles i peces",
  "learn.hint": "Pista",
};
