export default {
  "learn.rules": "ルールと札・牌",
  "learn.hint": "ヒント",
};
