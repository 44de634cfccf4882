/**
 * <farstride-calculator calculator="li.travel" inputs="mode=horse&mountain=true"></farstride-calculator>
 *
 * A Farstride calculator in a frame that sizes itself. Optional: `theme` (light or dark), `lang`, and `state`
 * (what follows `#z=` in a link: long inputs and a saved answer).
 */
(() => {
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement) || customElements.get("farstride-calculator")) return;
  const root = new URL(".", script.src);
  const TALLEST = 20_000;

  class FarstrideCalculator extends HTMLElement {
    static observedAttributes = ["calculator", "inputs", "state", "theme", "lang"];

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

    #draw() {
      const id = this.getAttribute("calculator")?.trim() ?? "";
      if (!/^[a-z]+[./][a-z_]+$/.test(id)) {
        this.#frame = undefined;
        return this.#shadow.replaceChildren('Farstride: give a calculator, such as calculator="li.travel".');
      }
      const url = new URL(`${id.replace(".", "/")}/`, root);
      url.search = this.getAttribute("inputs") ?? "";
      url.searchParams.set("embed", "1");
      for (const name of ["theme", "lang"]) {
        const value = this.getAttribute(name);
        if (value) url.searchParams.set(name, value);
      }
      if (this.getAttribute("state")) url.hash = `z=${this.getAttribute("state")}`;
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
