/* MediaWiki:Gadget-Farstride.js: turns each {{Farstride}} on a page into a live calculator. */
/* It is ES5, which is all that the gadget validator of older wikis accepts. */
(function () {
  /* The only site that is ever loaded. Nothing that an editor writes can change it. */
  var SITE = "https://example.org/farstride/";
  var loaded = false;

  /** @param {HTMLElement} placeholder */
  function replace(placeholder) {
    var calculator = document.createElement("farstride-calculator");
    ["calculator", "inputs", "state", "theme", "lang", "pack"].forEach(function (name) {
      var value = placeholder.getAttribute("data-" + name);
      if (value) calculator.setAttribute(name, value);
    });
    /* The template's plain link shows until the element is defined, and stays if it never is. */
    while (placeholder.firstChild) calculator.appendChild(placeholder.firstChild);
    placeholder.replaceWith(calculator);
    if (!loaded) mw.loader.load(SITE + "embed.js");
    loaded = true;
  }

  mw.hook("wikipage.content").add(function (content) {
    content.find("div.farstride").get().forEach(replace);
  });
})();
