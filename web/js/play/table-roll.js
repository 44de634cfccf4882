/** Asks the table how a roll of its own has gone, such as a save, and sends the command again with the answer. */

import { createFields } from "../forms/fields.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { button, notice } from "../shared/widgets.js";

/**
 * @param {import("./prompts.js").Act} act
 * @param {Values} command
 * @param {PlayAsk} ask
 * @param {(sent: Values, reply: Played) => void} answered
 */
export function askTable(act, command, { name, title, text, before, choices, form }, answered) {
  let given = form?.values ?? {};
  let sending = false;
  const problems = h("div", { class: "notices" });
  const confirm = button(_("Go on"), () => send(given), { kind: "primary", hidden: choices.length > 0 });
  const buttons = h(
    "div",
    { class: "actions" },
    choices.map(({ label, icon, primary, command: { answer } }) =>
      button(label, () => send(answer), { icon, kind: primary ? "primary" : "" }),
    ),
  );
  const fields =
    form &&
    createFields(form.fields, (next) => {
      given = next;
      fields?.show(given);
      const filled = Object.values(given).some(Boolean);
      confirm.hidden = choices.length > 0 && !filled;
      for (const one of buttons.querySelectorAll("button")) one.disabled = filled;
    });

  /** @param {unknown} answer */
  async function send(answer) {
    if (sending) return;
    sending = true;
    const sent = { ...command, answers: { ...command.answers, [name]: answer } };
    const reply = await act(sent);
    sending = false;
    if (reply.errors) return fill(problems, notice(reply.errors[0]?.message ?? "", null, "bad"));
    close();
    answered(sent, reply);
  }

  fields?.show(given);
  const body = h(
    "div",
    { class: "stack table-roll" },
    before.length > 0 &&
      h(
        "ul",
        { class: "so-far" },
        before.map((line) => h("li", {}, line)),
      ),
    h("p", { class: "needed" }, text),
    choices.length > 0 && buttons,
    fields?.element,
    problems,
    confirm,
  );
  const close = openSheet(title, body);
  body.closest("dialog")?.setAttribute("data-stays", "");
}
