// Measures the CPU time of the game's frames: node web/test/frames.js [SLOWDOWN]
//
// It counts all that a frame runs: football, sound, layout and calls to WebGL. The triangles are not
// drawn, since that is a phone's GPU's work, and in software it would leave a few frames a second.
// Chromium slows itself by the wall clock, so on a busy computer it slows by more than it is asked.

import { setTimeout as sleep } from "node:timers/promises";
import { UPRIGHT, launch, skipDrawing } from "./phone.js";
import { Site } from "./serve.js";

const [SLOWDOWN, SECONDS] = [Number(process.argv[2] ?? 4), 12];
const [site, browser] = [await new Site().start(), await launch()];
const page = await browser.newPage({ viewport: UPRIGHT, isMobile: true, hasTouch: true });
const tools = await page.context().newCDPSession(page);
await skipDrawing(page.context());
await page.goto(`${site.url}?seed=1`);
await page.locator("#veil").waitFor({ state: "hidden" });

/**
 * By keys, because finding buttons takes the probe, which has a cost of its own.
 * @param {string} scene
 * @param {string[]} keys
 */
async function measure(scene, keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => sleep(1500));
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await sleep(SECONDS * 1000);
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const times = frames.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b);
  const [median, most, worst] = [0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(1));
  console.log(`${scene}: ${times.length} frames, median ${median} ms, 95% under ${most} ms, worst ${worst} ms`);
}

await measure("A match", ["Enter", "Enter", "Space", "1", "1", "1"]);
await measure("With the bench open", ["b"]);
await measure("At 16 times the speed", ["b", "5"]);
await browser.close();
site.stop();
