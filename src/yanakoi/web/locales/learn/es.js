export default {
  "learn.rules": "Reglas y piezas",
  "learn.hint": "Pista",
};
