/** Keeps the address in step with the question, so that a link reproduces it and Back undoes a change. */

import { address, embedded } from "../site.js";
import { linkTo } from "./links.js";

/**
 * @param {CalculatorPage} page
 * @param {() => unknown} state What each history entry holds besides.
 */
export function createHistory(page, state) {
  let lastSource = "";
  let turn = 0;
  let stepOwed = false;
  let retry = 0;

  /** @param {Question} question */
  async function write(question) {
    turn += 1;
    const mine = turn;
    const href = await linkTo(address(page.route), question, page);
    if (mine !== turn) return;
    try {
      history[stepOwed && href !== location.href ? "pushState" : "replaceState"](state(), "", href);
      stepOwed = false;
    } catch {
      // Safari refuses more than a hundred changes in a short while.
      retry = window.setTimeout(() => mine === turn && write(question), 1000);
    }
  }

  return {
    /**
     * @param {Question} question
     * @param {string} [source] What changed it. A run of typing in one control is one step; none is no step.
     */
    record(question, source) {
      if (embedded) return; // its steps would land in the host page's history
      stepOwed ||= source !== undefined && (source !== lastSource || !isTyped(source));
      lastSource = source ?? lastSource;
      write(question);
    },
    /** The address has moved on by itself: drop what was about to be written. */
    forget() {
      turn += 1;
      lastSource = "";
      stepOwed = false;
      clearTimeout(retry);
    },
  };
}

/** @param {string} name */
function isTyped(name) {
  return document.getElementsByName(name)[0]?.matches("input[type=text]");
}
