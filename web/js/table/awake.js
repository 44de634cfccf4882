/** Keeps the screen on, where the browser allows it. Gives the function that lets it sleep again. */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  // The lock is dropped whenever the page is hidden. Safari grants one only after a tap.
  const hold = async () => {
    const held = await lock;
    if (!document.hidden && (!held || held.released))
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  const events = ["visibilitychange", "click"];
  for (const type of events) document.addEventListener(type, hold);
  hold();
  return async () => {
    for (const type of events) document.removeEventListener(type, hold);
    (await lock)?.release();
  };
}
