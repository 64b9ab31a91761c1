// Ways through the game that several tests take.

import { fileURLToPath } from "node:url";

/** @typedef {import("./phone.js").Tab} Tab */

/**
 * From the title to a match whose clock is running.
 * @param {Tab} tab
 */
export async function kickOff(tab) {
  await tab.tap("New match", "Kick off");
  await tab.read("screen", "match");
  // The walk-out may have ended by itself.
  if ((await tab.notes()).Skip) await tab.tap("Skip");
  await tab.read("clock", /[1-9]/);
}

/** @param {Tab} tab */
export async function skipToResult(tab) {
  await tab.tap("Menu", "Skip to result");
  // Until the question is up, "Skip" may be the walk-out's button.
  await tab.until("the question", async () => {
    const notes = await tab.notes();
    return notes.Close && !notes["Skip to result"];
  });
  await tab.tap("Skip");
  await tab.read("screen", "report");
}

/** @param {Tab} tab */
export function untilInstalled(tab) {
  return tab.until("the service worker", () => tab.page.evaluate(() => !!navigator.serviceWorker.controller));
}

/**
 * The program to hold the page against, unless `TOUCHLINE` names another.
 * @param {"debug" | "release"} profile
 */
export function nativeProgram(profile) {
  return process.env.TOUCHLINE ?? fileURLToPath(new URL(`../../target/${profile}/touchline`, import.meta.url));
}
