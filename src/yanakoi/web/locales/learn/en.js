export default {
  "learn.rules": "Rules and pieces",
  "learn.hint": "Hint",
};
