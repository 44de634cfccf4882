/** A stand-in for the little that the page's modules read from the browser as they load. It can draw nothing. */

const SITE = {
  root: "../../",
  app: "app/1/",
  url: null,
  saves: {
    pack: { bx: "bx/pack/" },
    expedition: { bx: "bx/expedition/" },
  },
};

const element = () => ({
  setAttribute() {},
  hasAttribute: () => false,
  contains: () => false,
  replaceChildren() {},
});

/**
 * Imports a module of `web/js/` as if on https://example.org/club/bx/travel/. The first call in a file sets the language.
 * @param {string} path
 */
export function importOnPage(path, lang = "en") {
  navigator.vendor ??= "";
  if (!globalThis.document)
    Object.assign(globalThis, {
      location: new URL("https://example.org/club/bx/travel/"),
      document: {
        documentElement: { ...element(), lang },
        body: element(),
        getElementById: () => ({ textContent: JSON.stringify(SITE) }),
        querySelector: () => null,
        createElement: element,
        addEventListener() {},
      },
      addEventListener() {},
      matchMedia: () => ({ matches: false }),
      HTMLElement: class {},
      MutationObserver: class {
        observe() {}
      },
    });
  return import(`../../web/js/${path}`);
}
