/**
 * <farstride-calculator calculator="li.travel" inputs="mode=horse&mountain=true"></farstride-calculator>
 *
 * A Farstride calculator in a frame that sizes itself. Optional: `theme` (light or dark), `lang`, `state` (what
 * follows `#z=` in a link: long inputs and a saved answer), and `pack` (the id of an element that holds house rules).
 */
(() => {
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement) || customElements.get("farstride-calculator")) return;
  const root = new URL(".", script.src);
  const TALLEST = 20_000;

  class FarstrideCalculator extends HTMLElement {
    static observedAttributes = ["calculator", "inputs", "state", "theme", "lang", "pack"];

    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    #shadow = this.attachShadow({ mode: "open" });

    /** @param {MessageEvent} event */
    #resize = ({ source, data }) => {
      if (!this.#frame || source !== this.#frame.contentWindow || data?.farstride !== "height") return;
      if (data.height > 0) this.#frame.style.height = `${Math.min(data.height, TALLEST)}px`;
    };

    connectedCallback() {
      addEventListener("message", this.#resize);
      this.#draw();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#resize);
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#draw();
    }

    /** @param {string} message For the page's author. */
    #refuse(message) {
      this.#frame = undefined;
      this.#shadow.replaceChildren(`Farstride: ${message}`);
    }

    #draw() {
      const id = this.getAttribute("calculator")?.trim() ?? "";
      if (!/^[a-z]+[./][a-z_]+$/.test(id))
        return this.#refuse('give a calculator, such as calculator="li.travel".');
      const url = new URL(`${id.replace(".", "/")}/`, root);
      url.search = this.getAttribute("inputs") ?? "";
      url.searchParams.set("embed", "1");
      for (const name of ["theme", "lang"]) {
        const value = this.getAttribute(name);
        if (value) url.searchParams.set(name, value);
      }
      const hash = new URLSearchParams();
      const [state, pack] = [this.getAttribute("state"), this.getAttribute("pack")?.replace(/^#/, "")];
      if (state) hash.set("z", state);
      if (pack) {
        // It may be further down, or not read to its end yet.
        if (document.readyState === "loading")
          return document.addEventListener("DOMContentLoaded", () => this.#draw(), { once: true });
        const text = document.getElementById(pack)?.textContent;
        if (!text) return this.#refuse(`this page has no house rules with the id "${pack}".`);
        hash.set("pack", text);
      }
      url.hash = hash.toString();
      if (this.#frame?.src === url.href) return;
      // A new frame each time: navigating the old one would add to the host's history.
      this.#frame = Object.assign(document.createElement("iframe"), {
        loading: "lazy",
        title: `Farstride: ${id}`,
        src: url.href,
      });
      this.#frame.style.cssText = "display:block;width:100%;height:560px;border:0;border-radius:14px";
      this.#shadow.replaceChildren(this.#frame);
    }
  }

  customElements.define("farstride-calculator", FarstrideCalculator);
})();
