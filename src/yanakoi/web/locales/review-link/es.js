export default {
  "review.link": "Analizar",
};
