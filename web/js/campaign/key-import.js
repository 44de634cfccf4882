/** Brings a key in from files or a pasted text. It says what that would do before it does it. */

import { createFields } from "../forms/fields.js";
import { fill, h } from "../shared/dom.js";
import { base64Of } from "../shared/files.js";
import { _ } from "../shared/i18n.js";
import { openSheet } from "../shared/sheet.js";
import { toast } from "../shared/toasts.js";
import { button, disclosure, notice } from "../shared/widgets.js";

/** One byte more than Python takes is enough for it to refuse the files. */
const MOST_BYTES = 10_000_001;
/** In ms: how long typing must pause before the text is read. */
const PAUSE = 300;

/** What was pasted and not imported, in case the sheet was closed by mistake. */
let draft = "";

/** @param {Play} play */
export function openImport({ session, show }) {
  /** @type {{name: string, base64: string}[]} */
  let files = [];
  let unlabelled = "";
  let [turn, timer] = [0, 0];
  const pasted = h("textarea", {
    rows: 5,
    "aria-label": _("Or paste it here"),
    placeholder: _("Or paste it here"),
    oninput: typed,
  });
  const chooser = h("input", { type: "file", multiple: true, hidden: true, onchange: chosen });
  const [names, report] = [h("p", { class: "help" }), h("div", { class: "stack", role: "status" })];
  const confirm = button(_("Import"), bringIn, { kind: "primary", disabled: true });
  const layers = createFields([layerField()], (values) => {
    unlabelled = values.unlabelled;
    preview();
  });
  let replace = false;
  const replacing = createFields([replaceField()], (values) => {
    replace = Boolean(values.replace);
  });
  replacing.show({ replace });
  const command = () => ({ type: "import_key", text: pasted.value, files, unlabelled, replace });

  function typed() {
    draft = pasted.value;
    [turn, confirm.disabled] = [turn + 1, true];
    clearTimeout(timer);
    timer = setTimeout(preview, PAUSE);
  }

  async function chosen() {
    const all = [...(chooser.files ?? [])];
    [files, confirm.disabled] = [[], true];
    let room = MOST_BYTES;
    for (const file of all) {
      if (room > 0) files.push({ name: file.name, base64: await base64Of(file.slice(0, MOST_BYTES)) });
      room -= file.size;
    }
    fill(
      names,
      all
        .slice(0, 3)
        .map(({ name }) => name)
        .join(", "),
      all.length > 3 && ` … (${all.length})`,
    );
    chooser.value = ""; // so that the same file can be chosen again, once it is mended
    preview();
  }

  async function preview() {
    turn += 1;
    const mine = turn;
    confirm.disabled = true;
    if (files.length === 0 && !pasted.value.trim()) return fill(report);
    const { errors, key_report: found } = await session.lookUp(command());
    if (mine !== turn) return;
    if (!found) return fill(report, notice(errors?.[0]?.message ?? "", null, "bad"));
    confirm.disabled = found.empty;
    layers.show({ unlabelled: found.unlabelled });
    const list = h(
      "ul",
      { class: "unplaced" },
      found.unplaced.map((text) => h("li", {}, text)),
    );
    const landmarks = h(
      "ul",
      { class: "unplaced" },
      found.public.map(({ hex, name, glimpse }) =>
        h("li", {}, h("strong", {}, `${hex} ${name}`), " ", glimpse),
      ),
    );
    fill(
      report,
      h("strong", {}, found.summary),
      found.remarks.map((text) => h("p", { class: "help" }, text)),
      found.again && [h("p", {}, found.again), replacing.element],
      found.unlabelled && layers.element,
      found.unplaced.length > 0 && disclosure(_("What can't be placed"), { open: true }, list),
      found.public.length > 0 &&
        disclosure(
          _("Check the first landmarks: players will read them"),
          { open: Boolean(found.unlabelled) },
          landmarks,
        ),
    );
  }

  async function bringIn() {
    confirm.disabled = true;
    const reply = await session.act({ ...command(), confirmed: true });
    if (reply.errors) return preview();
    draft = "";
    close();
    show(reply);
    toast(
      "key",
      [
        reply.events
          ? _("The key is imported. Undo takes it out again.")
          : _("The key has all of that already."),
      ],
      5,
    );
  }

  const close = openSheet(
    _("Import a key"),
    h(
      "p",
      { class: "help" },
      _(
        "It may be a table with the columns Hex, Name, Landmark, Hidden, Secret and Region, a Markdown text with a heading or paragraph for each hex, or a note for each hex.",
      ),
    ),
    button(_("Choose files"), () => chooser.click(), { icon: "folder" }),
    chooser,
    names,
    pasted,
    report,
    h("div", { class: "sheet-foot" }, confirm),
  );
  pasted.closest("dialog")?.setAttribute("data-stays", "");
  pasted.value = draft;
  preview();
}

/** @returns {Field} */
function replaceField() {
  const help = _("Otherwise they get the new name, landmark and region, and keep their other lines.");
  return {
    name: "replace",
    kind: "flag",
    label: _("Replace their entries"),
    icon: "again",
    default: false,
    help,
  };
}

/** @returns {Field} */
function layerField() {
  const labels = { landmark: _("Landmark"), hidden: _("Hidden"), secret: _("Secret") };
  const options = Object.entries(labels).map(([key, label]) => ({ key, label, icon: null }));
  return { name: "unlabelled", kind: "choice", label: _("Text with no label"), default: "secret", options };
}
