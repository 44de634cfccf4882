/** What stands beside a calculator's title: Start over, and Share or, in an embed, the way to the full app. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { lazily } from "../lazily.js";
import { address, embedded } from "../site.js";
import { iconButton, link } from "../widgets.js";
import { blank, fingerprint, parameters, writeLink } from "./links.js";

/**
 * @param {CalculatorPage} page
 * @param {ReturnType<typeof import("./session.js").createSession>} session
 */
export function createTools(page, session) {
  /** @type {Question | undefined} */
  let start = embedded ? undefined : blank();
  const reset = iconButton("undo", _("Start over"), () => start && session.ask(start, "reset"));
  const share = iconButton("share", _("Share"), async () => {
    const { question, reply } = session;
    if (reply?.answer) (await lazily(import("../share/panel.js")))?.shareAnswer(page, question, reply.answer);
  });
  const full = link(
    page.route,
    { class: "button quiet", "aria-label": _("Open in Farstride") },
    "Farstride",
    icon("open"),
  );

  return {
    element: h("div", { class: "tools" }, reset, embedded ? full : share),
    async show() {
      const { question, reply } = session;
      start ??= question; // an embed starts over from its preset
      reset.disabled = fingerprint(question, page.form) === fingerprint(start, page.form);
      share.disabled = !reply?.answer;
      if (!embedded) return;
      const href = await writeLink(address(page.route), parameters(question, page.form));
      if (question === session.question) full.href = href;
    },
  };
}
