/** Whether the browser has promised to keep this site's storage. */

/** A browser that can't say has promised nothing. */
export const isLasting = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** Firefox puts the question to the user, so this may take any time to settle. */
export const askToKeep = async () => navigator.storage?.persist?.().catch(() => false);
