/** A ruling on the reference page. One that can be switched has its switch, which holds for the whole game. */

import { markedField } from "../calculator/rulings.js";
import { ownRulings, withOwn } from "../calculator/state.js";
import { createFields } from "../forms/fields.js";
import { effective, fitted, withoutDefaults } from "../forms/values.js";
import { askPython } from "../python/client.js";
import { fill, h } from "../shared/dom.js";
import { _, about, lang } from "../shared/i18n.js";
import { changeMemory, memoryOf } from "../shared/memory.js";
import { withFigures } from "./figures.js";

/**
 * @param {ReferenceRuling} ruling
 * @param {ReferencePage} page
 */
export function rulingBlock({ name, text, figures, field, options }, { game, pack }) {
  /** @type {(kind: string, text: string) => import("../shared/dom.js").Child[]} */
  const lead = (kind, text) => [h("strong", { class: "label" }, kind), " ", text];
  if (!field)
    return h("div", { class: "ruling" }, h("p", {}, lead(_("Ruling"), ""), withFigures(text, figures, name)));
  const [words, chosen] = [h("p"), h("p", { role: "status" })];
  const control = createFields([markedField(field)], change, { prefix: "ruling." });
  const element = h("div", { class: "ruling stack" }, words, control.element, chosen);
  const own = () => fitted([field], ownRulings(memoryOf(game.key)));
  let turn = 0;

  /** @type {(given: Values, problems?: Problem[]) => void} */
  const show = (given, problems) => {
    const value = effective([field], own())[name];
    const switched = name in withoutDefaults([field], own());
    const kind = switched ? _("Switched ruling") : _("Ruling you can switch");
    element.toggleAttribute("data-switched", switched);
    fill(
      words,
      lead(
        kind,
        text.replace("{number}", () => value),
      ),
    );
    const option = options.find(({ key }) => key === value);
    fill(chosen, option && about(_("In force on this device"), option.text));
    control.show(given, problems);
  };

  /** @param {Values} given */
  const keep = (given) =>
    changeMemory(game.key, (memory) =>
      withOwn(memory, { [`ruling.${name}`]: withoutDefaults([field], given)[name] ?? null }),
    );

  /** @param {Values} given */
  async function change(given) {
    keep(String(given[name]).trim() ? given : {});
    show(given);
    if (options.length === 0) await check(given);
  }

  /** @param {Values} rulings Only Python can tell whether a typed number will do, and any calculator checks it. */
  async function check(rulings) {
    turn += 1;
    const mine = turn;
    /** @type {AnswerRequest} */
    const request = { calculator: game.entries.find(({ id }) => id)?.id ?? "", rulings, lang, pack };
    const { errors = [] } = await askPython("answer", game.key, request, () => mine === turn);
    const problems = errors.map((one) => ({ ...one, field: one.field.replace("rulings.", "ruling.") }));
    if (mine !== turn) return;
    if (problems.length > 0) keep({});
    show(rulings, problems);
  }

  show(own());
  if (options.length === 0 && name in own()) check(own());
  return element;
}
