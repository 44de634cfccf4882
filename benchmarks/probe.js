// Runs in each measured page before its own scripts, and takes the times there.

const WATCHED = ["[data-state=current]", "[data-bare]", ".stage canvas[data-view]"];
const moments = new Map();
for (const selector of WATCHED) {
  const painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve([performance.now(), Date.now()])));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  moments.set(selector, painted);
}

function appModule(name) {
  const site = JSON.parse(document.getElementById("site").textContent);
  return import(`${location.origin}/${site.app}${globalThis.BUNDLES[`js/${name}`]}`);
}

const frame = () => new Promise(requestAnimationFrame);

/** The milliseconds from an action until its result is drawn. */
async function until(done, action) {
  const start = performance.now();
  action();
  while (!done()) await frame();
  await new Promise((resolve) => setTimeout(resolve)); // that frame has been drawn
  return performance.now() - start;
}

function pointer(canvas, type, [clientX, clientY]) {
  canvas.setPointerCapture = () => {};
  canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1 }));
}

const tapAt = (canvas, at) => ["pointerdown", "pointerup"].map((type) => pointer(canvas, type, at));

function pick(file) {
  const [picker, files] = [document.querySelector("input[type=file]"), new DataTransfer()];
  files.items.add(file);
  picker.files = files.files;
  picker.dispatchEvent(new Event("change"));
}

/** Drags the map about at each of seven zooms. Gives the length of each frame. */
async function panAndZoom(canvas) {
  const box = canvas.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const moments = [await frame()];
  for (let zooms = 0; zooms < 7; zooms += 1) {
    pointer(canvas, "pointerdown", [x, y]);
    for (let step = 0; step < 40; step += 1) {
      pointer(canvas, "pointermove", [x + 150 * Math.sin(step / 6), y + 100 * Math.sin(step / 4)]);
      moments.push(await frame());
    }
    pointer(canvas, "pointerup", [x, y]);
    document.querySelector("[aria-label='Zoom in']").click();
  }
  return moments.slice(1).map((moment, at) => moment - moments[at]);
}

globalThis.probe = {
  painted: (selector) => moments.get(selector),

  /** The milliseconds that each call takes, from the page to Python and back. */
  async calls(operation, game, payloads) {
    const { askPython } = await appModule("python/client.js");
    const times = [];
    for (const payload of payloads) {
      const start = performance.now();
      const reply = await askPython(operation, game, payload);
      times.push(performance.now() - start);
      if (reply.errors) throw new Error(JSON.stringify(reply.errors));
    }
    return times;
  },

  /** For each new number typed in a control, the longest frame until its answer is drawn. */
  async keystrokes(name, rounds) {
    const [control] = document.getElementsByName(name);
    const pauses = [];
    for (let round = 0; round < rounds; round += 1) {
      const moments = [performance.now()];
      control.value = 30 + round;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      for (let drawn = 0; drawn < 2; drawn += Number(Boolean(document.querySelector(WATCHED[0])))) {
        await frame();
        moments.push(performance.now());
      }
      pauses.push(Math.max(...moments.slice(1).map((moment, at) => moment - moments[at])));
    }
    return pauses;
  },

  /** Saves a log, and gives the route that opens it. */
  async save(events, game, kind) {
    const [{ fresh, routeOf }, { createKeeper }] = await Promise.all(
      ["saves/format.js", "saves/keeper.js"].map(appModule),
    );
    const log = JSON.parse(events);
    const saved = fresh({ kind, game, name: "Long", body: { log, cursor: log.length } });
    await createKeeper(saved).save({});
    return routeOf(saved);
  },

  /** From storage to the drawn board, and from a tap to the next day saved and drawn. A map must be drawn too. */
  async expedition(events, rounds, game = "bx", kind = "expedition") {
    const [{ visit }, { askPython }] = await Promise.all(
      ["app/router.js", "python/client.js"].map(appModule),
    );
    const route = await globalThis.probe.save(events, game, kind);
    const onMap = kind === "hexcrawl";
    const day = () =>
      ((!onMap || document.querySelector("canvas[data-view]")) &&
        document.querySelector(".expedition .play")?.textContent) ||
      undefined;
    const usual = game === "bx" ? "[data-focus=forage]" : "[data-focus=rest]";
    const next = () => document.querySelector(onMap ? ".toolbar-row .primary" : usual);
    const timed = (action) =>
      new Promise((resolve) => {
        const [before, start] = [day(), performance.now()];
        const observer = new MutationObserver(() => {
          if (!day() || day() === before) return;
          observer.disconnect();
          document.body.offsetHeight; // lays the page out
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-view"] });
        action();
      });
    const [opening, adding] = [[], []];
    for (let round = 0; round < rounds; round += 1) {
      await visit(`${location.origin}/about/`, "tap");
      await askPython("play", game, { game, kind, token: "", log: [], cursor: 0, command: {} }); // so that it forgets the log
      opening.push(await timed(() => visit(`${location.origin}/${route}`, "tap")));
      await new Promise((resolve) => setTimeout(resolve, 400)); // the map's tiles are drawn
      const step = timed(() => next().click());
      // A party that gets lost is asked for its heading.
      const asked = setInterval(() => document.querySelector("dialog[open] .primary")?.click(), 5);
      adding.push(await step);
      clearInterval(asked);
    }
    return [opening, adding];
  },

  /** Opens a square map's file, taps far corners, then pans and zooms. Gives the times, and the longest frame. */
  async map(text, side, rounds) {
    const view = document.querySelector(".map-view");
    const canvas = view.firstChild;
    const spot = (x, y) => {
      const [box, [left, top, scale]] = [canvas.getBoundingClientRect(), canvas.dataset.view.split(" ")];
      const down = Math.sqrt(3) * (y + (x % 2 ? 0 : 0.5));
      return [
        box.x + box.width / 2 + (1.5 * x - left) * scale,
        box.y + box.height / 2 + (down - top) * scale,
      ];
    };
    const tap = (x, y) => tapAt(canvas, spot(x, y));
    const current = () => document.querySelector("[data-state=current]");
    const frames = [];
    (async () => {
      for (let last = await frame(); ; last += frames.at(-1)) frames.push((await frame()) - last);
    })();

    const opening = await until(
      () => current() && location.search.includes("id="),
      () => pick(new File([text], "large.txt")),
    );
    await until(current, () => tap(1, 1));
    const tapping = [];
    for (let round = 0; round < rounds; round += 1) {
      const before = view.dataset.path;
      const drawn = () => view.dataset.path && view.dataset.path !== before;
      tapping.push(await until(drawn, () => tap(side, side - (round % 2))));
    }
    return [opening, tapping, await panAndZoom(canvas), Math.max(...frames)];
  },

  /** Traces a picture into a map. Gives the times to open it, to find its grid, and to match its hexes at first. */
  async trace(base64, marks, examples) {
    const find = (selector, text = "") =>
      [...document.querySelectorAll(`.tracer ${selector}`)].find((one) => one.textContent.startsWith(text));
    const canvas = () => find("canvas[data-view]");
    const tap = ([x, y]) => {
      const [a, b, c, d, e, f] = canvas().dataset.backdrop.split(" ").map(Number);
      const [box, [left, top, scale]] = [canvas().getBoundingClientRect(), canvas().dataset.view.split(" ")];
      tapAt(canvas(), [
        box.x + box.width / 2 + (a * x + c * y + e - left) * scale,
        box.y + box.height / 2 + (b * x + d * y + f - top) * scale,
      ]);
    };
    const ready = (label) => () => !find("button", label).disabled;
    const file = new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "large.jpg");
    const times = [await until(canvas, () => pick(file))];
    times.push(await until(ready("Next"), () => marks.map(tap)));
    const start = performance.now();
    find("button", "Next").click();
    for (const [terrain, at] of Object.entries(examples)) {
      await frame().then(frame);
      find(".chip", terrain).click();
      await until(
        () => find(".chip", terrain).querySelector(".count").textContent,
        () => tap(at),
      );
      times[2] ??= performance.now() - start;
    }
    await until(ready("Finish"), () => find("button", "Next").click());
    const drawn = () =>
      document.querySelector("main [data-backdrop]") && document.querySelector("[data-state=current]");
    await until(
      () => !canvas() && drawn(),
      () => find("button", "Finish").click(),
    );
    return times;
  },

  pan: () => panAndZoom(document.querySelector(".map-view canvas")),

  heap: async () => (await appModule("python/client.js")).askPython("heap", "bx", null),

  /** The same for a statement in bare Pyodide. */
  async bare(statements) {
    const times = [];
    for (const statement of statements) {
      const start = performance.now();
      await globalThis.runBare(statement);
      times.push(performance.now() - start);
    }
    return times;
  },
};
