// Files and links, on their way in and out.

/** One past the largest file that the game reads, which is enough for it to refuse a larger. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** @param {File} file */
export async function readFile(file) {
  return new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
}

/** @param {(file: File) => void} take */
export function makePicker(take) {
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.onchange = () => {
    if (picker.files?.length) take(picker.files[0]);
    // So that the same file can be chosen again.
    picker.value = "";
  };
  return document.body.appendChild(picker);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Resolves to whether it went to the clipboard, which the user cannot see.
 * @param {string} title
 * @param {string} ending
 */
export async function shareLink(title, ending) {
  const url = location.origin + location.pathname + ending;
  try {
    if (navigator.share) await navigator.share({ title, url });
    else await navigator.clipboard.writeText(url);
    return !navigator.share;
  } catch (error) {
    // Both need HTTPS, and either can be forbidden.
    if (!(error instanceof DOMException && error.name === "AbortError")) prompt("Copy this link", url);
    return false;
  }
}

/** Takes a team's link out of the address, so that a reload does not offer it again. */
export function takeLink() {
  const { hash, pathname, search } = location;
  if (!hash.startsWith("#team")) return null;
  history.replaceState(null, "", pathname + search);
  return hash;
}
