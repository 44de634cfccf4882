/** What stands beside a calculator's title: Start over, and Share or, in an embed, the way to the full app. */

import { fitted } from "../forms/values.js";
import { h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { lazily } from "../shared/lazily.js";
import { memoryOf } from "../shared/memory.js";
import { address, embedded } from "../shared/site.js";
import { iconButton, link } from "../shared/widgets.js";
import { blank, fingerprint, linkForOthers } from "./links.js";
import { ownRulings } from "./state.js";

/**
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 * @param {() => string} name What exported files are called.
 * @param {Pick<Awaited<ReturnType<typeof import("./extras.js").createExtras>>, "panel" | "complete">} extras
 */
export function createTools(page, session, name, { panel, complete }) {
  /** @type {Question | undefined} An embed starts over from its preset. */
  let preset;
  /** The rulings that the user has switched belong to the game, and stay. */
  const start = () =>
    preset ?? { ...blank(), rulings: fitted(page.form.rulings, ownRulings(memoryOf(page.game.key))) };
  const reset = iconButton("again", _("Start over"), async () => {
    const { id } = session.question;
    const first = id ? await (await panel)?.started({ ...start(), id }) : start();
    if (first) session.ask(first, "reset");
  });
  const share = iconButton("share", _("Share"), async () => {
    const { question, reply } = session;
    if (reply?.answer)
      (await lazily(import("../share/panel.js")))?.shareAnswer(
        page,
        question,
        reply.answer,
        name(),
        (await complete(question)).inputs,
      );
  });
  const full = link(
    page.route,
    { class: "button quiet", "aria-label": _("Open in Farstride") },
    "Farstride",
    icon("open"),
  );
  // A sandbox may forbid new tabs without telling anyone, so there the address is also shown.
  const written = h("input", {
    type: "text",
    class: "text",
    readonly: true,
    hidden: true,
    "aria-label": _("Address of the full app"),
  });
  full.addEventListener("click", () => {
    if (globalThis.origin !== "null") return;
    Object.assign(written, { hidden: false, value: full.href }).select();
  });

  return {
    written,
    element: h("div", { class: "tools" }, reset, embedded ? full : share),
    async show() {
      const { question, reply } = session;
      if (embedded) preset ??= question;
      reset.setAttribute(
        "aria-disabled",
        String(fingerprint(question, page.form) === fingerprint(start(), page.form)),
      );
      share.disabled = !reply?.answer;
      if (!embedded) return;
      const href = await linkForOthers(address(page.route), question, page);
      if (href && question === session.question) full.href = href;
    },
  };
}
