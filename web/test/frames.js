// Measures the CPU time of the game's frames, with Chromium slowed four times: node test/frames.js
// It counts all that a frame runs: football, sound, layout and calls to WebGL, but not the drawing.

import { setTimeout as sleep } from "node:timers/promises";
import { Tab, launch, newPhone } from "./phone.js";
import { Site } from "./serve.js";

const [SLOWDOWN, SECONDS] = [4, 15];
const [site, browser] = [await new Site().start(), await launch()];
const tab = await Tab.open(await newPhone(browser), `${site.url}?probe&seed=1`);

/** @param {string} scene */
async function measure(scene) {
  await tab.tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await sleep(SECONDS * 1000);
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await tab.tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const times = frames.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b);
  const [median, most, worst] = [0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(1));
  console.log(`${scene}: ${times.length} frames, median ${median} ms, 95% under ${most} ms, worst ${worst} ms`);
}

await tab.tap("New match", "Kick off", "Skip");
await measure("A match");
await tab.tap("Bench");
await measure("With the bench open");
await browser.close();
site.stop();
