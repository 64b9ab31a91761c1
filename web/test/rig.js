// What every test needs: a browser, and for each test a site and a phone of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, launch, newPhone, skipDrawing } from "./phone.js";
import { Site } from "./serve.js";

/** Halves of twenty seconds. */
export const SHORT = "&rules=laws: {half: 20}";

const browser = await launch();
after(() => browser.close());

/**
 * @typedef {object} Rig
 * @property {Site} site
 * @property {import("playwright-core").BrowserContext} phone
 * @property {(ending?: string) => Promise<Tab>} open Opens the game in a new tab.
 */

/**
 * It also fails on any of a tab's `faults`.
 * @param {string} name
 * @param {(rig: Rig) => Promise<void>} body
 */
export function onPhone(name, body, { draws = false, pixelRatio = 1 } = {}) {
  test(name, async (context) => {
    const [site, phone] = [await new Site().start(), await newPhone(browser, pixelRatio)];
    context.after(() => phone.close().finally(() => site.stop()));
    if (!draws) await skipDrawing(phone);
    /** @type {Tab[]} */
    const tabs = [];
    const open = async (ending = "") => {
      tabs.unshift(await Tab.open(phone, `${site.url}?probe&seed=1${ending}`));
      return tabs[0];
    };
    await body({ site, phone, open });
    assert.deepEqual([...new Set(tabs.flatMap((tab) => tab.faults))], []);
  });
}
