/** The editor for house rules, or a game of one's own. What is typed is saved, and the last good text is in force. */

import { visit } from "../app/router.js";
import { writeLink } from "../calculator/links.js";
import { ownPack, setOwnPack } from "../packs/choice.js";
import { createTrial } from "../packs/trial.js";
import { askPython } from "../python/client.js";
import { fresh } from "../saves/format.js";
import { createKeeper, refusal } from "../saves/keeper.js";
import { load } from "../saves/store.js";
import { publicAddress } from "../share/addresses.js";
import { fill, h } from "../shared/dom.js";
import { figureTable } from "../shared/figures.js";
import { download, readText } from "../shared/files.js";
import { _, lang } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily } from "../shared/lazily.js";
import { recall, remember } from "../shared/memory.js";
import { address } from "../shared/site.js";
import { button, link, notice } from "../shared/widgets.js";

const PAUSE_MS = 300;
/** Far more than Python takes, so that it is Python that names the limit. */
const MOST_BYTES = 400_000;

/**
 * @param {PackPage} page
 * @returns {Promise<View>}
 */
export async function mount(page) {
  const query = new URLSearchParams(location.search);
  let game = page.game.key;
  const guest = page.guest && page.guest !== ownPack(game)?.text ? page.guest : undefined;
  const id =
    query.get("id") ??
    (guest || query.has("new") ? undefined : (ownPack(game)?.id ?? recall(`edited:${game}`)));
  const { saved, fault, record } = id ? await load(id) : {};
  const start = saved?.kind === "pack" ? saved : undefined;
  /** @type {ReturnType<typeof createKeeper> | undefined} */
  let keeper;
  /** @type {{text: string, name: string, warnings: Problem[]} | undefined} */
  let good;
  /** A change puts the pack in force, unless it is someone else's, or the user has switched it off. */
  let wanted = !guest && (!start || ownPack(game)?.id === start.id);
  let [turn, timer, left] = [0, 0, false];

  const first =
    start?.body.text ??
    guest ??
    (query.has("new") ? page.template : (ownPack(game)?.text ?? page.pack ?? page.template));
  const props = { name: "pack", class: "source", wrap: "off", spellcheck: "false", autocapitalize: "off" };
  const editor = h("textarea", { ...props, "aria-label": _("The pack, in YAML"), oninput: typed }, first);
  const picker = h("input", { type: "file", hidden: true, onchange: open });
  const [status, troubles] = [h("div", { class: "notices" }), h("div", { class: "notices" })];
  const [effect, changes, trial] = [h("div", { class: "card stack", hidden: true }), h("div"), createTrial()];
  fill(effect, h("h2", {}, _("Its effect")), changes, trial.element);
  if (fault && query.has("id")) troubles.append(refusal(fault, record));
  if (start) attach(start);

  /** @param {Saved} document */
  function attach(document) {
    const changed = () => {
      editor.value = keeper?.saved.body.text;
      check(false);
    };
    keeper = createKeeper(document, { changed, moved: mark });
    troubles.append(keeper.trouble);
  }

  /** @param {Partial<Saved>} [more] */
  function save(more) {
    if (!keeper) attach(fresh({ kind: "pack", game, name: good?.name ?? page.title, body: {} }));
    keeper?.save({ body: { text: editor.value }, ...more });
    if (more) remember(`edited:${game}`, keeper?.saved.id);
    mark();
  }

  function mark() {
    if (!left) history.replaceState(null, "", address(`${page.route}?id=${keeper?.saved.id}`));
  }

  function typed() {
    save();
    clearTimeout(timer);
    timer = window.setTimeout(() => check(true), PAUSE_MS);
    element.dataset.state = "waiting";
  }

  /** @param {boolean} edited */
  async function check(edited) {
    turn += 1;
    const [mine, text] = [turn, editor.value];
    const checked = await askPython("pack", game, { pack: text, lang }, () => mine === turn);
    if (mine !== turn) return;
    const [problem] = checked.errors ?? [];
    // What was typed while Python worked has yet to be checked, and `leave` must know.
    if (editor.value === text) element.dataset.state = problem ? "invalid" : "current";
    editor.setAttribute("aria-invalid", String(Boolean(problem)));
    if (checked.errors) return showStatus(problem);
    if (keeper && good && checked.game !== game) {
      // A pack for another game has been pasted over this one, which is kept as it was.
      keeper.save({ body: { text: good.text } });
      keeper = undefined;
    }
    [good, game] = [{ text, name: checked.name, warnings: checked.warnings }, checked.game];
    // A reload may have come between the last change and its check.
    const unchecked = keeper && (keeper.saved.game !== game || (wanted && ownPack(game)?.text !== text));
    if (edited || unchecked) save({ name: checked.name, game });
    if ((edited || unchecked) && wanted) use(true);
    showStatus();
    effect.hidden = false;
    fill(
      changes,
      checked.changes?.rows.length
        ? figureTable({ ...checked.changes, kind: "table", name: "changes" }, () => {})
        : null,
    );
    trial.show(checked, text);
  }

  /** @param {boolean} on */
  function use(on) {
    wanted = on;
    if (on && !keeper) save();
    setOwnPack(game, on && good && keeper ? { id: keeper.saved.id, text: good.text } : null);
  }

  /** @param {Problem} [problem] */
  function showStatus(problem) {
    const own = ownPack(game);
    const on = Boolean(own && (own.id === keeper?.saved.id || own.text === good?.text));
    const toggle = () => {
      use(!on);
      showStatus(problem);
    };
    const name = good?.name ?? keeper?.saved.name ?? "";
    const off =
      !own && good?.text === page.built
        ? _("“{name}” comes with this site.", { name })
        : _("“{name}” is off.", { name });
    const words = !on
      ? off
      : problem
        ? _("The last good version stays in force.")
        : _("“{name}” is on.", { name });
    fill(
      status,
      (problem ? [problem] : (good?.warnings ?? [])).map(({ message, line }) =>
        notice(message, line && button(_("Show me"), () => select(line)), problem ? "bad" : "warn"),
      ),
      (on || (good && !problem)) &&
        h(
          "div",
          { class: "house-bar", role: "status", "data-pack": on && name },
          icon(on ? "check" : "pen"),
          h("p", {}, on && !problem ? link(`${game}/`, {}, words) : words),
          (on || good?.text !== page.built || own) &&
            button(on ? _("Switch off") : _("Switch on"), toggle, {
              kind: on ? "quiet" : "primary",
              "data-focus": "use",
            }),
        ),
    );
  }

  /** @param {number} line */
  function select(line) {
    const lines = editor.value.split("\n");
    const from = lines.slice(0, line - 1).join("\n").length + Number(line > 1);
    editor.focus();
    editor.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    editor.scrollTop = (editor.scrollHeight * (line - 4)) / lines.length;
  }

  async function open() {
    const [file] = picker.files ?? [];
    const text = file && (await readText(file.slice(0, MOST_BYTES)).catch(() => undefined));
    picker.value = "";
    if (text === undefined)
      return fill(status, notice(_("This file is not text in UTF-8 or UTF-16."), null, "bad"));
    // It becomes a save of its own, so the pack that was open is kept.
    [keeper, good, wanted, editor.value] = [undefined, undefined, true, text];
    typed();
  }

  async function share() {
    const panel = await lazily(import("../share/panel.js"));
    if (good && panel)
      panel.shareAddress(
        await writeLink(publicAddress(`${game}/${game === "dozen" ? "move" : "travel"}/`), [
          ["pack", good.text],
        ]),
      );
  }

  const actions = h(
    "div",
    { class: "chips even keeping" },
    button(_("Open a file"), () => picker.click(), { icon: "open" }),
    button(_("New pack"), () => visit(address(`${page.route}?new=1`), "tap"), { icon: "plus" }),
    link("saved/", { class: "button" }, icon("folder"), _("Saves")),
    button(_("Download"), () => download(good?.name ?? page.title, "yaml", editor.value), {
      icon: "download",
    }),
    button(_("Share"), share, { icon: "share" }),
    picker,
  );
  const lead =
    game === "custom"
      ? _("Describe your game's travel in a few tables. It gets a calculator, journeys and routes.")
      : _("Change any figure, add rows and conditions, and set rulings. Every page of this game follows.");
  const element = h(
    "div",
    { "data-state": "waiting" },
    h("div", { class: "page-head" }, h("h1", {}, page.title)),
    troubles,
    h(
      "div",
      { class: "pack-editor" },
      h("div", { class: "card stack" }, h("p", { class: "help" }, lead), status, editor, actions),
      effect,
    ),
  );
  fill(status, h("p", { class: "help", role: "status" }, _("Checking the pack…")));
  check(false);
  return {
    element,
    keepsState: true,
    restore: () => visit(location.href, "address"),
    async leave() {
      left = true;
      clearTimeout(timer);
      // The next page must find the last change in force.
      if (element.dataset.state === "waiting" && keeper) await check(true);
    },
  };
}
