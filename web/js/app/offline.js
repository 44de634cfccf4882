/** The page's side of working offline: registers the service worker, and offers each new release. */

import { keepSnapshot } from "../python/snapshot-maker.js";
import { fill, h } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { icon } from "../shared/icons.js";
import { recall, remember } from "../shared/memory.js";
import { root, site } from "../shared/site.js";
import { dismiss, toast } from "../shared/toasts.js";
import { button, iconButton } from "../shared/widgets.js";
import { offlineNote } from "./shell.js";

const script = `${root}sw.js`;

export async function keepOffline() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register(script);
  } catch {
    // Without a connection that fails even where an earlier visit succeeded.
    registration = await earlierRegistration();
  }
  if (!registration) return fill(offlineNote, _("Not available offline here"));
  watch(registration);
}

async function earlierRegistration() {
  try {
    const found = await navigator.serviceWorker.getRegistration(root);
    return found?.scope === root ? found : undefined;
  } catch {
    return undefined;
  }
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const look = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
    if (active && waiting) offer(waiting);
    if (active?.state === "activated") confirm(active);
    else
      fill(
        offlineNote,
        installing || waiting || active ? _("Saving for offline use…") : _("Not saved for offline use yet"),
      );
  };
  const check = () => {
    if (document.hidden) return;
    // A first install that failed leaves no registration to update.
    const fresh =
      registration.active || registration.installing
        ? registration.update()
        : navigator.serviceWorker.register(script).then((next) => next === registration || watch(next));
    fresh.catch(() => {});
  };
  registration.addEventListener("updatefound", look);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  navigator.serviceWorker.oncontrollerchange = follow;
  look();
}

/**
 * @param {ServiceWorker} worker
 * @param {"identify" | "complete"} message
 * @returns {Promise<{id: string, whole: boolean}>}
 */
function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}

/** @param {ServiceWorker} active */
async function confirm(active) {
  const { whole } = await ask(active, "complete");
  if (!whole) return fill(offlineNote, _("Not saved for offline use yet"));
  fill(offlineNote, icon("check"), _("Ready offline"));
  if (!recall("told offline")) toast("offline", [icon("check"), _("Works with no signal now")], 3);
  remember("told offline", true);
  keepSnapshot().catch(console.warn);
}

/** @param {ServiceWorker} waiting */
function offer(waiting) {
  toast("update", [
    h("span", {}, _("A new version is ready.")),
    button(_("Update"), () => waiting.postMessage("take over")),
    iconButton("close", _("Later"), () => dismiss("update")),
  ]);
}

/** Another release has taken over, here or in another tab. This page's own files are gone, so it reloads. */
async function follow() {
  const { controller } = navigator.serviceWorker;
  if (controller?.scriptURL !== script) return;
  dismiss("update");
  if (site.app !== `app/${(await ask(controller, "identify")).id}/`) location.reload();
}
