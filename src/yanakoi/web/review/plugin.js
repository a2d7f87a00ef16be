/** Leads from a finished table to its review. */

import { loadWords, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";

/** @import { Table } from "../core/types.js" */

/** @param {Table} table */
export default async function addReview(table) {
  await loadWords("review-link");
  const action = { label: t("review.link"), icon: "chart", onClick: () => navigate(`/review/${table.id}`) };
  table.addGameOverAction(action);
  const item = table.addMenuItem(action);
  const update = () => {
    item.hidden = !table.state.view || !["over", "abandoned"].includes(table.facts.status);
  };
  update();
  table.on("state", update);
}
