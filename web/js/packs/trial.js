/** One question, answered by the book and under a pack, side by side. */

import { phrase } from "../calculator/charts.js";
import { createFields } from "../forms/fields.js";
import { askPython } from "../python/client.js";
import { fill, h } from "../shared/dom.js";
import { _, lang } from "../shared/i18n.js";

export function createTrial() {
  const [menu, result, form] = [h("div"), h("div", { class: "scroller", role: "status" }), h("div")];
  /** @type {{calculator: string, inputs: Values}} */
  let question;
  /** Once the user has chosen a question, a change to the pack leaves it be. */
  let chosen = false;
  let turn = 0;

  const title = h("h2");
  const element = h("div", { class: "card stack pack-trial", hidden: true }, title, result, menu, form);

  /** @type {(checked: Checked, pack: string) => Promise<void>} */
  async function tryOut(checked, pack) {
    turn += 1;
    const mine = turn;
    const trials = await askPython("trial", checked.game, { pack, lang }, () => mine === turn);
    if (mine !== turn || trials.errors) return;
    element.hidden = !(trials.differs || chosen || checked.game === "custom");
    fill(title, checked.game === "custom" ? _("Try your rules") : _("Before and after"));
    if (!element.hidden) show({ ...checked, ...trials }, pack);
  }

  /** @type {(checked: Checked & Trials, pack: string) => void} */
  function show(checked, pack) {
    const { forms, game } = checked;
    if (!chosen || !forms.some(({ id }) => id === question.calculator)) question = checked.trial;
    const options = forms.map(({ id, title, icon }) => ({ key: id, label: title, icon }));
    /** @type {Field} */
    const field = { name: "calculator", kind: "choice", label: _("Calculator"), default: "", options };
    const picker = createFields(
      [{ ...field, fixed: forms.length === 1 }],
      ({ calculator }) => {
        [question, chosen] = [{ calculator, inputs: {} }, true];
        show(checked, pack);
      },
      { compact: true },
    );
    const fields = createFields(
      forms.find(({ id }) => id === question.calculator)?.inputs ?? [],
      (inputs) => {
        [question, chosen] = [{ ...question, inputs }, true];
        ask();
      },
      { compact: true },
    );

    async function ask() {
      turn += 1;
      const mine = turn;
      fields.show(question.inputs);
      const [ours, theirs] = await Promise.all(
        [pack, ...(game === "custom" ? [] : [null])].map((pack) =>
          askPython("answer", game, { ...question, lang, pack }, () => mine === turn),
        ),
      );
      if (mine !== turn) return;
      fields.show(question.inputs, ours?.errors);
      fill(result, ours?.answer && comparison(ours.answer, theirs, checked.name));
    }

    picker.show(question);
    fill(menu, picker.element);
    fill(form, fields.element);
    ask();
  }

  return { element, tryOut };
}

/** @param {Shown | undefined} value */
const inFull = (value) => (value ? [phrase(value), value.aside].filter(Boolean).join(", ") : "–");

/** @type {(ours: Answer, theirs: Reply | undefined, name: string) => HTMLElement} Of the values that differ. */
function comparison(ours, theirs, name) {
  const rows = ours.display.values.flatMap((value) => {
    const before = inFull(theirs?.answer?.display.values.find((one) => one.name === value.name));
    const after = inFull(value);
    if (before === after) return [];
    const exact = value.exact !== undefined && { "data-value": value.name, "data-exact": value.exact };
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, value.label),
      theirs && h("td", {}, before),
      h("td", { class: theirs && "changed", ...exact }, after),
    );
  });
  if (rows.length === 0)
    return h("p", { class: "help" }, _("This question gets the same answer as by the book."));
  const head = [_("The book"), name].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table",
    { "data-table": "trial" },
    theirs && h("thead", {}, h("tr", {}, h("td"), head)),
    h("tbody", {}, rows),
  );
}
