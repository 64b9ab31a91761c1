// Measures the download, the frames and the football's speed beside the native program's:
//
//     cargo build --release && scripts/build-web && node web/test/frames.js
//
// Times are the CPU time of the page's thread, for all that a frame runs: football, sound, layout,
// the probe and calls to WebGL. The triangles are not drawn, since that is a phone's GPU's work, and
// in software it would leave a few frames a second.
//
// Chromium slows itself by spinning for a share of the wall clock, so on a busy computer it slows by
// more than it is asked. The times at full speed are the check on that.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Tab, launch, newPhone, skipDrawing } from "./phone.js";
import { Site } from "./serve.js";
import { kickOff, nativeProgram, untilInstalled } from "./steps.js";

const [FRAMES, MATCHES] = [400, 50];
const [site, browser] = [await new Site().start(), await launch()];
const phone = await newPhone(browser);
await skipDrawing(phone);
const tab = await Tab.open(phone, `${site.url}?probe&seed=1`);

/**
 * The milliseconds of each frame meanwhile, from the least.
 * @param {() => Promise<unknown>} meanwhile
 */
async function timeFrames(meanwhile) {
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await meanwhile();
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  return frames.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b);
}

/** @param {string} scene */
async function measure(scene) {
  for (const rate of [4, 1]) {
    await tab.tools.send("Emulation.setCPUThrottlingRate", { rate });
    const count = async () => Number(await tab.read("frames"));
    const last = (await count()) + FRAMES;
    const times = await timeFrames(() => tab.until("the frames", async () => (await count()) >= last));
    const [median, most, worst] = [0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))].toFixed(2));
    console.log(`${scene}, slowed ${rate} times: median ${median} ms, 95% under ${most} ms, worst ${worst} ms`);
  }
}

/** The CPU milliseconds that the native program takes over the same practice. */
function timeNativePractice() {
  const home = mkdtempSync(join(tmpdir(), "touchline-"));
  const timed = `TIMEFORMAT=%U; { time "$0" train ember-city --matches ${MATCHES} --threads 1 &>/dev/null; } 2>&1`;
  const env = { ...process.env, TOUCHLINE_HOME: home };
  const seconds = Number(execFileSync("bash", ["-c", timed, nativeProgram("release")], { env }));
  rmSync(home, { recursive: true });
  return 1000 * seconds;
}

await untilInstalled(tab);
console.log(`The first visit: ${site.sent} bytes`);

await kickOff(tab);
await measure("A match");
await tab.tap("Bench");
await measure("With the bench open");
await tab.tap("Advice", "Pause");
await measure("Paused, waiting for advice");
await tab.tap("Advice", "Play", "Speed", "16×");
await measure("At 16 times the speed");

await tab.reload();
await tab.tap("Settings", "The assistant looks ahead", "Back", "New match", "Kick off", "Speed", "1×");
await tab.read("clock", /[1-9]/);
await measure("A match with no looking ahead");

await tab.reload();
await tab.tap("Practice", String(MATCHES));
const times = await timeFrames(async () => {
  await tab.tap("Start practice");
  await tab.read("trained", String(MATCHES));
});
const [here, native] = [times.reduce((sum, time) => sum + time), timeNativePractice()];
const [each, nativeEach] = [here, native].map((time) => (time / MATCHES).toFixed(0));
console.log(`Practice: ${each} ms a match and ${nativeEach} ms natively, or ${(native / here).toFixed(2)} of its speed`);

await browser.close();
site.stop();
