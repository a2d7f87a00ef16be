/** This browser's player: asking for it, and making one from a name. The key is a cookie that no script can read. */

import { api } from "../core/api.js";
import { h, link } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { showRoute } from "../core/router.js";
import { newKey } from "../core/tables.js";
import { nameField } from "../online/common.js";
import { codeField, form, note, prepare, showPage } from "./common.js";
import { watchNews } from "./news.js";

/** @import { Me, OwnProfile } from "yanakoi/api" */
/** @import { Page } from "../core/types.js" */

/**
 * Also loads the club's words.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Me>}
 */
export async function whoAmI(signal) {
  const [answer] = await Promise.all([api("GET", "/me", { signal }), prepare()]);
  return answer;
}

/**
 * Posts something that gives this browser a player, and brings their games here.
 * @param {string} path
 * @param {unknown} body
 * @param {string} key the same for a repeat
 */
export async function signIn(path, body, key) {
  const answer = await api("POST", path, { body, key });
  await watchNews().catch(() => {}); // it tries again by itself
  return answer;
}

/**
 * @param {boolean} membersOnly
 * @param {string} label of its button
 * @param {() => unknown} then
 * @param {string} [code] the membership code, if a link has brought it
 */
export function newPlayerForm(membersOnly, label, then, code) {
  const [name, membership, key] = [nameField(), codeField(t("club.membership"), code), newKey()];
  const make = async () => {
    await signIn(
      "/players",
      { name: name.take(), ...(membersOnly && { invite: membership.input.value }) },
      key,
    );
    await then();
  };
  const fields = [name.element, membersOnly && membership.element, note(t("club.newPlayer.about"))];
  const recover = link(t("club.havePlayer"), "#/recover", { kind: "quiet", icon: "user" });
  return h("div", { class: "panel stack" }, form(fields, label, make), h("div", null, recover));
}

/**
 * This browser's player. Without one it asks for a name, and the page is then drawn again.
 * @param {Page} page
 * @param {string} title the key of the page's title
 * @returns {Promise<OwnProfile | null>}
 */
export async function needPlayer({ root, signal }, title) {
  const { me, members_only } = await whoAmI(signal);
  if (!me) showPage(root, t(title), newPlayerForm(members_only, t("club.continue"), showRoute));
  return me;
}
