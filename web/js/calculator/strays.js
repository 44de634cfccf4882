/** Problems that have no control to stand at, such as a misspelt name in a link. Each offers a way out. */

import { STOPPED } from "../python/client.js";
import { _, about } from "../shared/i18n.js";
import { button, notice } from "../shared/widgets.js";

/**
 * @param {Problem} problem
 * @param {Question} question
 * @param {(question: Question) => void} ask
 */
export function strayNotice({ field, message }, question, ask) {
  if (field === STOPPED)
    return notice(
      message,
      button(_("Try again"), () => ask({ ...question })),
    );
  const drop = () => {
    const next = structuredClone(question);
    const [head = "", ...rest] = field.split(".");
    if (field === "seed") next.seed = undefined;
    else if (Object.hasOwn(next.inputs, field)) delete next.inputs[field];
    else if (head === "dice" || head === "rulings") delete next[head][rest.join(".")];
    else if (rest.length > 1) delete next.inputs[head]?.[String(rest[0])]?.[rest.slice(1).join(".")];
    else if (Array.isArray(next.inputs[head])) next.inputs[head].splice(Number(rest[0]), 1);
    ask(next);
  };
  return notice(
    field === "#z" ? message : about(field.slice(0, 60), message),
    button(_("Leave it out"), drop),
    "bad",
  );
}

/**
 * Names the first field that has a problem, as a way to it: it may be far down the form.
 * @param {HTMLElement} form
 * @param {Problem[]} strays The problems with no control.
 */
export function toProblem(form, strays) {
  const field = form.querySelector(".field > .problem")?.parentElement;
  if (strays[0]?.field === STOPPED) return _("Stopped");
  if (!field)
    return strays.length > 0 ? _("Part of the link is not understood.") : _("See the note under the map.");
  const label = field.querySelector(".label, .chip")?.textContent ?? "";
  const go = () => {
    field.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null} */ (field.querySelector("input, select, textarea"))?.focus({
      preventScroll: true,
    });
  };
  return button(_("Check: {label}", { label }), go, { icon: "warning", kind: "quiet" });
}
