/** Words the server's refusal of a set of rules. */

import { ApiError } from "../core/api.js";
import { has, t } from "../core/i18n.js";
import { optionName } from "../core/names.js";

/** @import { Description } from "../core/types.js" */

/**
 * The option at fault and why, or null for any other error. It needs the words of "setup".
 * @param {Description} description
 * @param {unknown} error
 * @returns {{ option: string, text: string } | null}
 */
export function clash(description, error) {
  if (!(error instanceof ApiError && error.code === "invalid-rules")) return null;
  // A refusal begins with the name of the option at fault.
  const option = error.message.match(/^\w+/)?.[0] ?? "";
  if (!Object.hasOwn(description.options, option)) return null;
  const conflict = `setup.conflict.${option.split("_")[0]}`;
  const key = has(conflict) && !error.message.includes(" must be ") ? conflict : "setup.refused";
  // The sentence may name any other option.
  const names = Object.fromEntries(Object.keys(description.options).map((each) => [each, optionName(each)]));
  return { option, text: t(key, { ...names, option: names[option] }) };
}
