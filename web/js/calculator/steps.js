/** Keeps the address in step with the question, so that a link reproduces it and Back undoes a change. */

import { address, embedded } from "../shared/site.js";
import { linkTo } from "./links.js";

/**
 * @param {CalculatorPage} page
 * @param {AbortSignal} signal Once the page is left, the address is another's.
 */
export function createSteps(page, signal) {
  let lastSource = "";
  let turn = 0;
  let stepOwed = false;
  let written = Promise.resolve();

  /** @type {(question: Question, entry: Entry, mine: number) => Promise<void>} */
  async function write(question, entry, mine) {
    const href = await linkTo(address(page.route), question, page);
    if (!href || mine !== turn || signal.aborted) return;
    try {
      history[stepOwed && href !== location.href ? "pushState" : "replaceState"](entry, "", href);
      stepOwed = false;
    } catch {
      // Safari refuses more than a hundred changes in a short while.
      setTimeout(() => write(question, entry, mine), 1000);
    }
  }

  return {
    /**
     * @param {Question} question
     * @param {Entry} entry
     * @param {string} [source] What changed it. A run of typing in one control is one step; none is no step.
     */
    record(question, entry, source) {
      if (embedded) return; // its steps would land in the host page's history
      stepOwed ||= source !== undefined && (source !== lastSource || !isTyped(source));
      lastSource = source ?? lastSource;
      turn += 1;
      written = write(question, entry, turn);
    },
    /** Waits for the last question to be in the address, even one that is recorded meanwhile. */
    async written() {
      for (let awaited; awaited !== written; await awaited) awaited = written;
    },
    /** The address has moved on by itself: drop what was about to be written. */
    forget() {
      turn += 1;
      lastSource = "";
      stepOwed = false;
    },
  };
}

/** @param {string} name */
function isTyped(name) {
  return document.getElementsByName(name)[0]?.matches("input[type=text], textarea");
}
