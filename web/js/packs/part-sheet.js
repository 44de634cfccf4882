/** The form for one part of a pack, in a sheet. Python describes it, and puts what is entered into the pack's text. */

import { askPython } from "../python/client.js";
import { h } from "../shared/dom.js";
import { guard } from "../shared/guard.js";
import { _, lang } from "../shared/i18n.js";
import { askForm } from "../shared/sheet-form.js";
import { toast } from "../shared/toasts.js";
import { button } from "../shared/widgets.js";

/**
 * @typedef {object} Target
 * @property {string} game
 * @property {() => Promise<{pack: string | null, errors?: undefined} | Refusal>} read The text as it is just now.
 * @property {(edited: Required<Omit<Edited, "form">>) => unknown} write
 * @property {AbortSignal} signal Aborted once its page is left.
 */

/** @type {Promise<unknown> | undefined} Taps that come while Python is starting must not open a sheet each. */
let opening;

/** @type {(target: Target, action: EditRequest["action"], path: string, values?: Values) => Promise<OrRefusal<Edited>>} */
async function ask({ game, read }, action, path, values) {
  const source = await read();
  return source.errors
    ? source
    : askPython("edit", game, { game, pack: source.pack, action, path, values, lang });
}

/** @type {(target: Target, action: "save" | "remove", path: string, values?: Values) => Promise<OrRefusal<Edited>>} */
async function edit(target, action, path, values) {
  const reply = await guard(ask(target, action, path, values));
  const { pack, game = "", name = "" } = reply;
  if (pack) await target.write({ pack, game, name });
  return reply;
}

/** @type {(target: Target, path: string) => Promise<void>} */
export async function removePart(target, path) {
  const { errors } = await edit(target, "remove", path);
  if (errors) toast("pack", [errors[0]?.message], 8);
}

/** @type {(target: Target, path: string) => Promise<void>} */
export async function editPart(target, path) {
  const mine = guard(ask(target, "open", path));
  opening = mine;
  const { form, errors } = await mine;
  if (opening !== mine || target.signal.aborted || document.querySelector("dialog[open]")) return;
  if (!form) return toast("pack", [errors?.[0]?.message], 8);
  const { title, fields, about, links, removal } = form;
  askForm({ title, fields, values: {} }, (values) => edit(target, "save", path, values), {
    action: path === "new" ? _("Start") : /[+*]$/.test(path) ? _("Add") : _("Save"),
    lead: about && h("p", { class: "help" }, about),
    others: ({ leave, submit }) =>
      [
        links.map((link) => {
          const follow = () => leave() && editPart(target, link.path);
          return button(link.label, follow, { kind: "onward", icon: "next" });
        }),
        removal && button(removal, () => submit(() => edit(target, "remove", path)), { icon: "undo" }),
      ].flat(),
  });
}
