// Joins the game to the page: what it can ask for, and what it is told.

import { askForFrame, download, runFrameNow, start, stop } from "./bridge.js";
import { keepAwake, measureInsets } from "./device.js";
import { Fields } from "./fields.js";
import { Speaker } from "./speaker.js";
import { makePicker, readFile, saveFile, shareLink, takeLink } from "./transfer.js";
import { Vault } from "./vault.js";
import * as veil from "./veil.js";

/** What `News` in src/app/host/mod.rs reads. */
const noNews = () => ({
  isLeaving: false,
  confirmations: /** @type {string[]} */ ([]),
  problems: /** @type {string[]} */ ([]),
  fileName: /** @type {string | null} */ (null),
});

let news = noNews();
/** Most frames have none, and are spared the cost of telling it. */
let hasNews = true;
/** @type {Uint8Array | undefined} */
let chosenFile;
let hasNewVersion = false;
let hasAskedToPersist = false;

const speaker = new Speaker(askForFrame);
const fields = new Fields(wake);
const picker = makePicker(takeFile);
// Copies of the game under different paths of one site keep their files apart.
const vault = new Vault(`touchline ${new URL(".", location.href).pathname}`, {
  waiting: () => veil.say("Waiting for another tab that has Touchline open. Close it to play here."),
  wanted: leave,
  lost: () => halt("Touchline has moved to another tab, and everything here went with it.", "Play here"),
  failed: (error) => complain(explainStorage(error)),
  recovered: () => confirm("There is room again, and everything is saved"),
});

/** @type {Record<string, import("./bridge.js").Service>} */
const services = {
  read: ([path, limit]) => vault.read(path)?.subarray(0, limit),
  write(path, bytes) {
    vault.change(path, bytes);
    // Not before there is something to keep, because Firefox asks the user.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
  },
  remove: (path) => vault.change(path, undefined),
  list: (folder) => vault.list(folder),

  samplesWanted: () => speaker.samplesWanted() || undefined,
  play: (_, bytes) => speaker.play(new Float32Array(bytes.buffer)),

  news() {
    if (!hasNews) return undefined;
    const told = { ...news, insets: measureInsets(), link: takeLink() };
    [news, hasNews] = [noNews(), false];
    return told;
  },
  outlook([game, shown]) {
    keepAwake(game.isWatched && !document.hidden);
    speaker.followGame(game);
    fields.show(shown);
    if (hasNewVersion && game.isAtTitle) takeUpNewVersion();
  },
  takeTyped: (name) => fields.takeTyped(name),
  option: (name) => new URLSearchParams(location.search).get(name) ?? undefined,
  complain,
  probe: (_, bytes) => void (window.touchlineProbe = new TextDecoder().decode(bytes)),

  chooseFile: () => picker.click(),
  takeFile() {
    const bytes = chosenFile;
    chosenFile = undefined;
    return bytes;
  },
  download: saveFile,
  share([title, ending]) {
    shareLink(title, ending).then((isCopied) => isCopied && confirm("The link is copied"));
  },
};

function wake() {
  hasNews = true;
  askForFrame();
}

/** @param {string} words */
function confirm(words) {
  news.confirmations.push(words);
  wake();
}

/** @param {string} words */
function complain(words) {
  news.problems.push(words);
  wake();
}

/** @param {unknown} error */
function explainStorage(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "This browser's storage is full. What was saved is safe, and what is new is held until " +
        "this tab closes. Delete a replay to make room, or export what you want to keep."
    : "This browser does not let Touchline store anything. You can play, but what is new " +
        "lasts only until this tab closes, so export what you want to keep.";
}

/** @param {File} file */
async function takeFile(file) {
  try {
    chosenFile = await readFile(file);
    news.fileName = file.name;
    wake();
  } catch {
    complain(`Nothing was imported: ${file.name} cannot be read.`);
  }
}

/** Has the game pause and save, now, since a hidden page gets no more frames. */
function leave() {
  news.isLeaving = hasNews = true;
  runFrameNow();
}

/**
 * @param {string} words
 * @param {string} wayOn
 */
function halt(words, wayOn) {
  stop();
  keepAwake(false);
  veil.lower(words, wayOn);
}

async function takeUpNewVersion() {
  hasNewVersion = false;
  if (await vault.isSaved()) location.reload();
}

function followVisibility() {
  speaker.followPage(!document.hidden);
  if (document.hidden) {
    leave();
    vault.letGo();
  } else {
    vault.takeBack();
    wake();
    navigator.serviceWorker?.getRegistration().then((worker) => worker?.update()).catch(() => {});
  }
}

function listen() {
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => vault.isHoldingChanges && event.preventDefault());
  addEventListener("hashchange", wake);
  addEventListener("resize", wake);
  // Turning a phone right over moves its notch without changing its size.
  screen.orientation?.addEventListener("change", wake);
  for (const gesture of ["touchend", "mouseup", "keydown"]) {
    canvas.addEventListener(gesture, () => speaker.unlock());
  }
  // Safari opens a file picker or a share sheet only while the tap is being handled.
  canvas.addEventListener("touchend", runFrameNow);
  canvas.addEventListener("touchstart", () => canvas.focus(), { passive: true });
  window.ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) takeFile(event.dataTransfer.files[0]);
  };
  canvas.addEventListener("webglcontextlost", () => {
    leave();
    halt("The browser has taken back its graphics memory. Any match can be resumed.", "Go on");
  });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      halt("Touchline has stopped because of a bug. What it had saved is safe.", "Start again");
    }
  });
}

/** After loading, so that the worker finds every file in the browser's own cache. */
async function install() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => (hasNewVersion = true);
  else serviceWorker.oncontrollerchange = install;
  await serviceWorker.register("sw.js");
}

try {
  if (!document.createElement("canvas").getContext("webgl")) throw new Error("this browser has no WebGL");
  const [module] = await Promise.all([download(veil.showProgress), vault.open()]);
  await start(module, services);
  listen();
  runFrameNow();
  veil.lift();
  // Without HTTPS there is no worker, and the game is played online.
  install().catch(() => {});
} catch (error) {
  veil.lower(`Touchline could not start: ${error instanceof Error ? error.message : error}.`, "Try again");
}
