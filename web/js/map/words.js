/** Menus that match a map's words to the game's terrains. */

import { createFields } from "../forms/fields.js";
import { _ } from "../shared/i18n.js";

const MOST_WORDS = 200;

/**
 * The words of a map that the game has no terrain for, and those that the user has matched.
 * @param {MapReply} reply
 * @param {(words: Values) => void} match
 */
export function wordMenus({ about, terrain_words }, match) {
  const options = [{ key: "", label: _("Choose a terrain"), icon: "warning" }, ...about.terrains];
  const words = [...new Set([...about.unknown, ...Object.keys(terrain_words)])].sort().slice(0, MOST_WORDS);
  /** @type {Field[]} */
  const fields = words.map((word, at) => ({
    name: String(at),
    kind: "choice",
    label: word,
    default: "",
    options: Object.hasOwn(terrain_words, word) ? about.terrains : options,
  }));
  const prefix = "terrain_words.";
  const form = createFields(
    fields,
    (given, name) => {
      const at = Number(name.slice(prefix.length));
      if (given[at]) match({ [String(words[at])]: given[at] });
    },
    { prefix, compact: true },
  );
  form.show(
    Object.fromEntries(
      words.map((word, at) => [at, Object.hasOwn(terrain_words, word) ? terrain_words[word] : ""]),
    ),
  );
  return form.element;
}
