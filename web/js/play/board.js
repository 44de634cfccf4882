/** An expedition in play: where things stand, what to do today, and the journal. */

import { figure } from "../calculator/answer.js";
import { createFields } from "../forms/fields.js";
import { fill, h } from "../shared/dom.js";
import { newSeed } from "../shared/faces.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { recall, remember } from "../shared/memory.js";
import { steadier } from "../shared/steady.js";
import { toast } from "../shared/toasts.js";
import { button, notice } from "../shared/widgets.js";
import { createJournal, exportJournal, journalTitle } from "./journal.js";
import { createNewsWatch } from "./news.js";
import { onChange } from "./on-change.js";
import { carryOut } from "./prompts.js";
import { createStanding } from "./standing.js";
import { undoRedo } from "./undo.js";

/** @typedef {import("../forms/fields.js").Fields} Fields */

/**
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {() => string} name
 * @param {(play: Play, parts: {headline: HTMLElement, news: HTMLElement, cards: HTMLElement[]}) =>
 *   ReturnType<typeof import("../campaign/stage.js").createStage>} [createStage] Lays it out around its map, if it has one.
 */
export function createBoard(session, name, createStage) {
  const headline = h("div", { class: "headline", role: "status" });
  const news = h("div", { class: "now" });
  const head = h("div", { class: "table-head" });
  const choices = h("div", { class: "choices" });
  const controls = h("div", { class: "card stack steady today" });
  const standing = createStanding(actionButton, (number) =>
    session.act({ type: "timer_ended", number }).then(show),
  );
  const drawChoices = onChange((/** @type {PlayAction[]} */ actions) =>
    fill(choices, actions.map(actionButton)),
  );
  const journal = createJournal(
    button(_("Earlier days"), () => session.showEarlier().then(show), { kind: "dashed" }),
  );
  const journalCard = h(
    "div",
    { class: "card stack journal-card" },
    h(
      "div",
      { class: "table-head" },
      h("h2", {}, _("Journal")),
      h("div", { class: "tools" }, exporter("md", "Markdown"), exporter("csv", "CSV")),
    ),
    journal.element,
  );
  const play = { session, name, show, send, actionButton };
  const stage = createStage?.(play, { headline, news, cards: [controls, standing.element, journalCard] });
  const column = (/** @type {HTMLElement[]} */ ...parts) => h("div", { class: "play-main" }, parts);
  const element =
    stage?.element ??
    h("div", { class: "play" }, column(headline, news, controls), column(standing.element, journalCard));
  const steadily = steadier(element, news);
  const watchNews = createNewsWatch(headline, news);
  /** @type {Values | undefined} */
  let course;
  let courseFrom = "";
  /** The forms stay in the page from day to day, for as long as their fields are the same. */
  /** @type {{shape: string, course?: Fields, dice?: Fields} | undefined} */
  let forms;

  /** @param {Played} reply */
  function show(reply) {
    const [problem] = reply.errors ?? [];
    if (problem) toast("refused", [problem.message], 6);
    else {
      const board = /** @type {Board} */ (reply);
      steadily(() => draw(board));
      watchNews(board.view.day, Boolean(reply.events));
    }
  }

  /** @param {Board} board */
  function draw(board) {
    const { view } = board;
    const day = { name: "day", label: "", exact: String(view.day), text: view.title };
    const status = view.status && h("span", { class: "standing", "data-tone": view.tone }, view.status);
    const latest = board.journal.find(({ title }) => title);
    const [first = latest?.text, ...more] = latest?.lines ?? [];
    const { controls: offered } = view;
    const responses = offered?.responses ?? [];
    const newest = board.journal.find(({ title, response }) => title || response);
    const sky = view.campaign?.party ? [view.campaign.party, ...view.today] : view.today;
    headline.dataset.tone = latest?.tone ?? "";
    fill(
      headline,
      h("div", { class: "figure" }, figure(day), status),
      first && h("p", { class: "latest" }, first),
    );
    fill(
      news,
      responses.length > 0 && h("div", { class: "responses" }, responses.map(actionButton)),
      newest?.response && h("p", { class: "happening" }, newest.text),
      sky.length > 0 &&
        h(
          "p",
          { class: "sky" },
          sky.map((part) => h("span", {}, part)),
        ),
      more.map((line) => h("p", { class: "happening", "data-tone": latest?.tone }, line)),
      first !== latest?.text && h("p", { class: "day-so-far" }, icon(latest?.icon), latest?.text),
      offered?.lost && lostNotice(offered.lost),
      stage?.news(view),
      view.warnings.map(({ text }) => notice(text)),
    );
    standing.show(view);
    controls.hidden = !offered;
    if (offered) today(board, offered);
    else {
      fill(controls);
      forms = undefined;
    }
    journal.show(board);
    stage?.show(board);
  }

  /** @param {NonNullable<PlayControls["lost"]>} lost What the referee must decide, and the players must not see. */
  function lostNotice({ text, headings, actions }) {
    return notice(
      text,
      h("div", { class: headings.length > 0 && "headings" }, [...headings, ...actions].map(actionButton)),
    );
  }

  /** @type {(board: Board, offered: PlayControls) => void} */
  function today(board, offered) {
    const { view } = board;
    fill(head, h("h2", {}, offered.heading), !stage && undoRedo(board, session, show));
    const underTheMap = [offered.onward, ...(offered.at_hand ?? [])].map((action) => action?.label);
    drawChoices(offered.actions.filter(({ label }) => !underTheMap.includes(label)));
    // What the referee has set for today stands until a day is played or undone.
    const stored = JSON.stringify([view.day, offered.course?.values]);
    if (stored !== courseFrom) [course, courseFrom] = [offered.course?.values, stored];
    const shape = JSON.stringify([offered.course?.fields, offered.dice]);
    if (forms?.shape !== shape) {
      forms = {
        shape,
        course: offered.course
          ? createFields(offered.course.fields, setCourse, { compact: true })
          : undefined,
        dice: offered.dice ? ownDiceSwitch() : undefined,
      };
      fill(controls, head, choices, forms.course?.element, forms.dice?.element);
    }
    forms.course?.show(course ?? {});
    forms.dice?.show({ own_dice: recall("table dice") === true });
  }

  /** @param {Values} next */
  function setCourse(next) {
    course = next;
    forms?.course?.show(next);
  }

  function ownDiceSwitch() {
    /** @type {Field} */
    const field = {
      name: "own_dice",
      kind: "flag",
      label: _("Roll real dice"),
      icon: "die",
      default: false,
    };
    return createFields([field], ({ own_dice }) => remember("table dice", own_dice));
  }

  /** @param {Values} command */
  function send(command, rollsItself = false) {
    const seed = rollsItself || !recall("table dice") ? newSeed() : undefined;
    carryOut(session.act, { ...command, course, seed }, show);
  }

  /** @param {PlayAction} action */
  function actionButton({ label, icon, command, primary, time, rolls_itself }) {
    const props = {
      icon,
      kind: primary ? "primary" : "",
      "data-focus": `${command.type}${command.direction ?? ""}`,
    };
    const element = button(label, () => send(command, rolls_itself), props);
    if (time) element.append(" ", h("small", {}, time));
    return element;
  }

  /**
   * @param {"md" | "csv"} ending
   * @param {string} format
   */
  function exporter(ending, format) {
    const give = async () =>
      exportJournal(
        journalTitle(name(), session.options.audience),
        (await session.inFull()).journal ?? [],
        ending,
      );
    return button(format, give, {
      icon: "download",
      kind: "quiet",
      "aria-label": _("Export the journal as {format}", { format }),
    });
  }

  return { element, show };
}
