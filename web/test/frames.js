// Measures the download, the frames and the football's speed: node web/test/frames.js
//
// Times are the CPU time of the page's thread, for all that a frame runs: football, sound, layout,
// the probe and calls to WebGL. The triangles are not drawn, since that is a phone's GPU's work, and
// in software it would leave a few frames a second.
//
// Chromium slows itself by spinning for a share of the wall clock, so on a busy computer it slows by
// more than it is asked. The times at full speed are the check on that.

import { Tab, launch, newPhone, skipDrawing } from "./phone.js";
import { Site } from "./serve.js";
import { kickOff, untilInstalled } from "./steps.js";

const [FRAMES, MATCHES] = [400, 20];
const [site, browser] = [await new Site().start(), await launch()];
const phone = await newPhone(browser);
await skipDrawing(phone);
const tab = await Tab.open(phone, `${site.url}?probe&seed=1`);

/**
 * The milliseconds of each frame, from the least, until a note has risen by so much.
 * @param {string} note
 * @param {number} rise
 */
async function timeFrames(note, rise) {
  const count = async () => Number(await tab.read(note));
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  const first = await count();
  await tab.until(`${rise} more ${note}`, async () => (await count()) >= first + rise);
  const risen = (await count()) - first;
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  return { risen, times: frames.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b) };
}

/** @param {string} scene */
async function measure(scene) {
  for (const rate of [4, 1]) {
    await tab.tools.send("Emulation.setCPUThrottlingRate", { rate });
    const { times } = await timeFrames("frames", FRAMES);
    const [median, most, worst] = [0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(2));
    console.log(`${scene}, slowed ${rate} times: median ${median} ms, 95% under ${most} ms, worst ${worst} ms`);
  }
}

await untilInstalled(tab);
console.log(`The first visit: ${site.sent} bytes`);

await kickOff(tab);
await measure("A match");
await tab.tap("Bench");
await measure("With the bench open");
await tab.tap("Bench", "Speed", "16×");
await measure("At 16 times the speed");

await tab.reload();
await tab.tap("Training", "Start training");
await tab.read("trained", /[2-9]/);
const { risen, times } = await timeFrames("trained", MATCHES);
console.log(`Training: ${(times.reduce((sum, time) => sum + time) / risen).toFixed(0)} ms a match`);

await browser.close();
site.stop();
