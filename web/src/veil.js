// What covers the game while it loads, and when it cannot go on.

const veil = /** @type {HTMLElement} */ (document.getElementById("veil"));
const [bar] = veil.getElementsByTagName("progress");
const [message] = veil.getElementsByTagName("p");
const [button] = veil.getElementsByTagName("button");

button.onclick = () => location.reload();

/** @param {number} bytes */
export function showProgress(bytes) {
  bar.value = bytes;
}

/** @param {string} words */
export function say(words) {
  message.textContent = words;
}

export function lift() {
  veil.hidden = true;
}

/**
 * @param {string} words
 * @param {string} wayOn The face of the button that loads the page again.
 */
export function lower(words, wayOn) {
  say(words);
  button.textContent = wayOn;
  [veil.hidden, bar.hidden, button.hidden] = [false, true, false];
}
