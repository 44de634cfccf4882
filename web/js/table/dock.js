/** Under the thumb: what just happened, and the roll that the chosen figure faces. */

import { h } from "../shared/dom.js";
import { facePad, newSeed } from "../shared/faces.js";
import { _ } from "../shared/i18n.js";
import { button } from "../shared/widgets.js";

/**
 * @param {TableView} view
 * @param {TableFigure} figure
 * @param {string | undefined} picked The test that the players chose, if not the likeliest.
 * @param {(test: string) => void} pick
 * @param {Do} act
 */
export function rollFor({ sides }, figure, picked, pick, act) {
  const faced = figure.tests.find(({ test }) => test === picked) ?? figure.tests[0];
  if (!faced) return [];
  const { test, target, allowed, idle, prompt } = faced;
  const command = { type: "test", figure: figure.number, test };
  const tabs = figure.tests.map((one) =>
    button(one.label, () => pick(one.test), {
      "aria-pressed": String(one === faced),
      "data-focus": `test-${one.test}`,
    }),
  );
  const pad =
    target !== null && facePad(prompt, sides, (face) => act({ ...command, dice: { [test]: face } }));
  const faces = pad ? [...pad.querySelectorAll(".face")] : [];
  for (const face of faces.slice(0, Math.max(target ?? 0, 0))) face.classList.add("passes");
  const go = target === null ? (allowed ? _("Go ahead") : _("Try anyway")) : _("Roll");
  const facts = figure.facts.map(({ name, label, exact, text, tone }) =>
    h(
      "li",
      { "data-tone": tone },
      `${label} `,
      h("strong", { "data-value": name, "data-exact": exact }, text),
    ),
  );
  return [
    h("ul", { class: "facts" }, h("li", {}, h("strong", {}, figure.name)), facts),
    pad || h("p", { class: "prompt" }, prompt),
    (!idle || tabs.length > 1) &&
      h(
        "div",
        { class: "dock-row" },
        tabs,
        !idle &&
          button(go, () => act({ ...command, seed: newSeed() }), { kind: "primary", "data-focus": "roll" }),
      ),
  ];
}
