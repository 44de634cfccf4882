/** What kind of browser this is, where that changes what happens to the user's saves and files. */

/** Only Apple's WebKit has this property. It is true in an app on the Home Screen or in the Dock. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

/** Safari, and any browser on an iPhone or iPad. */
export const isApple = standalone !== undefined || navigator.vendor.startsWith("Apple");
/** Installed from one of those. Its storage is apart from the browser's. */
export const isAppleApp = standalone === true;
/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos = isApple && navigator.maxTouchPoints > 0;
