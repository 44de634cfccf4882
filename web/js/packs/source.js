/** A pack's text, with its faulty lines marked and what is wrong with them below it. */

import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { lazily } from "../shared/lazily.js";
import { button, notice } from "../shared/widgets.js";

/** @param {ReturnType<typeof import("./open-pack.js").openPack>} pack */
export function createSource(pack) {
  const editor = h("textarea", {
    name: "pack",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": _("The pack, in YAML"),
  });
  editor.addEventListener("input", () => pack.type(editor.value));
  /** Lies under the editor with the same text, which gives that its height and its marks. */
  const backing = h("div", { "aria-hidden": "true" });
  const box = h("div", { class: "source" }, backing, editor);
  const slips = h("div", { class: "notices" });
  const guide = async () => (await lazily(import("./guide.js")))?.showGuide();
  /** @type {string | undefined} */
  let told;

  function show() {
    const { text, fault, checked, waiting, goodText, on } = pack.state;
    if (editor.value !== text.replaceAll("\r\n", "\n")) editor.value = text;
    const found = fault ? [fault] : (checked?.warnings ?? []);
    const tone = fault ? "bad" : "warn";
    editor.setAttribute("aria-invalid", String(Boolean(fault)));
    fill(backing, marked(editor.value, new Set(found.map(({ line }) => line)), tone));
    slips.inert = waiting; // a repair is of the text as it was
    const key = JSON.stringify([found, on]);
    if (key === told) return;
    told = key;
    fill(
      slips,
      found.map(({ message, line, repaired }) => {
        const actions = h(
          "div",
          { class: "actions" },
          repaired && button(_("Fix it"), () => pack.write(repaired), { kind: "primary", "data-once": true }),
          line && button(_("Show me"), () => select(line)),
          button(_("Guide"), guide, { kind: "quiet", icon: "book" }),
        );
        return notice(message, actions, tone);
      }),
      fault && goodText !== undefined && wayBack(on),
    );
  }

  /** @param {boolean} on */
  const wayBack = (on) =>
    h(
      "div",
      { class: "way-back" },
      h(
        "p",
        { class: "help" },
        on ? _("The last good version stays in force.") : _("The last good version is kept."),
      ),
      button(_("Go back to it"), () => pack.write(pack.state.goodText ?? ""), {
        kind: "quiet",
        icon: "undo",
        "data-once": true,
      }),
    );

  /** @param {number} line */
  function select(line) {
    element.dispatchEvent(new Event("wanted"));
    const lines = editor.value.split("\n");
    const from = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
    editor.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    editor.focus({ preventScroll: true });
    const mark = backing.querySelector(`[data-line="${line}"]`);
    if (mark instanceof HTMLElement) box.scrollTop = mark.offsetTop - box.clientHeight / 3;
    box.scrollIntoView({ block: "nearest" });
  }

  const help = h(
    "div",
    { class: "way-back" },
    h("p", { class: "help" }, _("A line that starts with # changes nothing.")),
    button(_("Guide"), guide, { kind: "quiet", icon: "book" }),
  );
  const element = h("div", { class: "card stack pack-text" }, help, box);
  return { element, slips, show };
}

/** @type {(text: string, lines: Set<number | null | undefined>, tone: string) => (string | HTMLElement)[]} */
function marked(text, lines, tone) {
  /** @type {(string | HTMLElement)[]} */
  const parts = [];
  let plain = "";
  text.split("\n").forEach((line, at) => {
    if (!lines.has(at + 1)) plain += `${line}\n`;
    else {
      parts.push(plain, h("mark", { "data-line": at + 1, "data-tone": tone }, `${line}\n`));
      plain = "";
    }
  });
  return [...parts, plain];
}
