// The screen: its notch, and keeping it on.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted) {
    // It is refused to save a low battery, and then the screen dims as usual.
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** Top, right, bottom and left. */
export function measureInsets() {
  const style = getComputedStyle(/** @type {Element} */ (document.getElementById("insets")));
  return [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(parseFloat);
}
