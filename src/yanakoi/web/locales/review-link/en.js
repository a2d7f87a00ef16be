export default {
  "review.link": "Review",
};
