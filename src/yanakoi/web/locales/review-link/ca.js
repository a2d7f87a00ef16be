export default {
  "review.link": "Analitza",
};
