// Chromium as a phone, worked by touch. It finds buttons through the game's probe.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: 844, height: 390 };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** `CHROMIUM` names the program, if it is not `chromium` on the path. */
export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  // WebGL is drawn in software, and sound needs a tap as it does on a phone.
  const args = ["--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"];
  return chromium.launch({ executablePath, args });
}

/**
 * One with empty storage.
 * @param {import("playwright-core").Browser} browser
 */
export async function newPhone(browser, deviceScaleFactor = 1) {
  const device = await browser.newContext({ viewport: UPRIGHT, deviceScaleFactor, isMobile: true, hasTouch: true });
  device.setDefaultTimeout(PATIENCE_MS);
  await device.addInitScript(watchDevice);
  return device;
}

/**
 * Has WebGL draw no triangles. In software they take ten times as long as all the rest.
 * @param {import("playwright-core").BrowserContext} phone
 */
export function skipDrawing(phone) {
  return phone.addInitScript(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    /** @this {WebGLRenderingContext} @param {string} name */
    function withoutTriangles(name) {
      const extension = Reflect.apply(getExtension, this, [name]);
      if (name !== "ANGLE_instanced_arrays") return extension;
      const draw = extension.drawElementsInstancedANGLE.bind(extension);
      /** @param {number[]} values */
      extension.drawElementsInstancedANGLE = (...[mode, , ...rest]) => draw(mode, 0, ...rest);
      return extension;
    }
    Object.assign(WebGLRenderingContext.prototype, { getExtension: withoutTriangles });
  });
}

/** Runs in the page, and notes what a headless browser cannot show: sound, a screen kept on, and saving. */
function watchDevice() {
  const seen = { samples: 0, loudest: 0, wakeLocks: 0, askedToPersist: false, transactions: 0 };
  Object.assign(window, { seen });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
    this.onended = () => {
      seen.samples += samples.length;
      seen.loudest = samples.reduce((most, sample) => Math.max(most, sample), seen.loudest);
    };
    start.call(this, when);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    const begun = transaction.apply(this, details);
    seen.transactions++;
    for (const ending of ["complete", "abort"]) begun.addEventListener(ending, () => seen.transactions--);
    return begun;
  };
  const request = async () => (seen.wakeLocks++, { release: () => seen.wakeLocks-- });
  Object.assign(navigator.wakeLock ?? {}, { request });
  Object.assign(navigator.storage ?? {}, { persist: async () => (seen.askedToPersist = true) });
}

/**
 * @typedef {object} Seen
 * @property {number} samples Of sound that has been played.
 * @property {number} loudest
 * @property {number} wakeLocks Those now held.
 * @property {boolean} askedToPersist
 * @property {number} transactions Those under way.
 */

export class Tab {
  /** @type {string[]} Errors in the console, dialogs, and targets too small for a finger. */
  faults = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} tools
   */
  constructor(page, tools) {
    this.page = page;
    this.tools = tools;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("dialog", (dialog) => {
      this.faults.push(`dialog: ${dialog.message()}`);
      dialog.dismiss();
    });
  }

  /**
   * @param {import("playwright-core").BrowserContext} phone
   * @param {string} url
   */
  static async open(phone, url) {
    const page = await phone.newPage();
    const tab = new Tab(page, await phone.newCDPSession(page));
    await page.goto(url);
    await tab.read("screen");
    return tab;
  }

  /** @returns {Promise<Record<string, string>>} */
  async notes() {
    const text = await this.#evaluate("window.touchlineProbe").catch(() => "");
    const notes = Object.fromEntries(String(text).split("\n").map((line) => line.split("\t")));
    if (notes["too-small"]) this.faults.push(`too small: ${notes["too-small"]}`);
    return notes;
  }

  /** @returns {Promise<Seen>} */
  seen() {
    return this.#evaluate("window.seen");
  }

  /**
   * Playwright's own would count as a tap, and so unlock the sound.
   * @param {string} expression
   */
  async #evaluate(expression) {
    return (await this.tools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  }

  /**
   * @template T
   * @param {string} what
   * @param {() => Promise<T>} look
   */
  async until(what, look) {
    for (const limit = Date.now() + PATIENCE_MS; Date.now() < limit; await sleep(50)) {
      const found = await look();
      if (found) return found;
    }
    throw new Error(`waited in vain for ${what}: ${JSON.stringify([await this.notes(), this.faults])}`);
  }

  /**
   * Waits for a note, and for it to be as wanted.
   * @param {string} name
   * @param {string | RegExp} wanted
   */
  async read(name, wanted = /./) {
    return this.until(`${name} to be ${wanted}`, async () => {
      const value = (await this.notes())[name];
      return value !== undefined && (typeof wanted === "string" ? value === wanted : wanted.test(value)) ? value : "";
    });
  }

  /** @param {string} name */
  async placeOf(name) {
    const pixels = (await this.read(name, /^\d+ \d+$/)).split(" ").map(Number);
    const ratio = await this.#evaluate("devicePixelRatio");
    return { x: pixels[0] / ratio, y: pixels[1] / ratio };
  }

  /** @param {string[]} names */
  async tap(...names) {
    for (const name of names) {
      const { x, y } = await this.placeOf(name);
      const before = await this.read("clicks");
      await this.page.touchscreen.tap(x, y);
      await this.#untilLifted(`the tap on ${name}`, before);
    }
  }

  /** @param {{ x: number, y: number }[][]} steps Where the fingers are, from landing to lifting. */
  async stroke(steps) {
    const before = await this.read("clicks");
    for (const [index, touchPoints] of steps.entries()) {
      await this.tools.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await this.tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.#untilLifted("the stroke", before);
  }

  /**
   * From then on, the notes show what the finger did.
   * @param {string} what
   * @param {string} before The count of clicks before it landed.
   */
  #untilLifted(what, before) {
    return this.until(what, async () => (await this.notes()).clicks !== before);
  }

  untilSaved() {
    return this.until("the saving to end", async () => (await this.seen()).transactions === 0);
  }

  /** @param {{ width: number, height: number }} size */
  async turn(size) {
    await this.page.setViewportSize(size);
    const ratio = await this.#evaluate("devicePixelRatio");
    await this.read("size", `${size.width * ratio} ${size.height * ratio}`);
  }

  async reload() {
    await this.untilSaved();
    await this.page.reload();
    await this.read("screen");
  }

  /**
   * A headless page is never really hidden.
   * @param {boolean} hidden
   */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /**
   * @param {string} button
   * @param {{ name: string, buffer: Buffer }} file
   */
  async upload(button, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(button)]);
    await picker.setFiles({ ...file, mimeType: "application/octet-stream" });
  }

  /** @param {string} button */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return { name: download.suggestedFilename(), buffer: await readFile(await download.path()) };
  }
}
