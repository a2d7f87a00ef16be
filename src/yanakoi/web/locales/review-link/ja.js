export default {
  "review.link": "振り返る",
};
