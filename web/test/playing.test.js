import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { SIDEWAYS, UPRIGHT } from "./phone.js";
import { SHORT, onPhone } from "./rig.js";
import { kickOff, nativeProgram, skipToResult, untilInstalled } from "./steps.js";

onPhone("a match is coached by taps, outlives a reload, and starts again offline", async ({ site, phone, open }) => {
  const tab = await open(SHORT);
  await untilInstalled(tab);
  console.log(`The first visit took ${site.sent} bytes.`);
  assert.ok(site.sent < 2_500_000);
  assert.deepEqual(await tab.seen(), { samples: 0, loudest: 0, wakeLocks: 0, askedToPersist: false, transactions: 0 });

  await kickOff(tab);
  await tab.until("a second of sound", async () => (await tab.seen()).samples > 48_000);
  const { loudest, wakeLocks, askedToPersist } = await tab.seen();
  assert.ok(loudest > 0.01 && loudest <= 1, `the loudest sample is ${loudest}`);
  assert.deepEqual([wakeLocks, askedToPersist], [1, true]);

  await tab.tap("Pause", "Bench");
  const off = (await tab.read("on-pitch")).split(" ")[2];
  const [on] = (await tab.read("on-bench")).split(" ");
  await tab.tap(`Player ${off}`, `Player ${on}`, "Make changes");
  await tab.read("substitutions", "1");
  await tab.until("the screen to be let go", async () => (await tab.seen()).wakeLocks === 0);

  await tab.turn(SIDEWAYS);
  await tab.tap("Play");
  const [five, before] = [await tab.read("on-pitch"), Number(await tab.read("tick"))];
  assert.equal(five.split(" ")[2], on);
  await tab.reload();
  await tab.tap("Resume");
  assert.ok(Number(await tab.read("tick")) >= before);
  await tab.read("on-pitch", five);

  await tab.tap("Speed", "16×", "Play");
  await tab.read("screen", "review");
  await tab.tap("Second half");
  await tab.read("screen", "report");
  await tab.tap("Save replay");

  site.stop();
  await tab.tools.send("Network.clearBrowserCache");
  await phone.setOffline(true);
  await tab.turn(UPRIGHT);
  await tab.reload();
  await tab.tap("Replays");
  await tab.read("saved", "1");
  await tab.tap("Back");
  await kickOff(tab);
}, { draws: true });

for (const [rules, button] of [["arena", "Arena"], ["fira", "FIRA robots"]]) {
  onPhone(`a seed gives the same ${rules} match as the native program`, async ({ open }) => {
    const tab = await open();
    await tab.tap("New match", button, "Coach home", "Kick off");
    await skipToResult(tab);
    const fixture = ["ember-city", "thunder-vale", "--rules", rules, "--seed", "1"];
    const report = execFileSync(nativeProgram("debug"), ["sim", ...fixture, "--json"]);
    assert.equal(await tab.read("hash"), JSON.parse(String(report)).hash);
  });
}

onPhone("two fingers zoom, a list stays put under a new finger, and a swipe moves no slider", async ({ open }) => {
  const tab = await open();
  await tab.turn(SIDEWAYS);
  await tab.tap("Clubs");
  const place = await tab.placeOf("Share 4");
  await tab.stroke([[{ x: 300, y: 370 }], [{ x: 300, y: 370 }]]);
  await tab.stroke([[{ x: 300, y: 150 }], [{ x: 300, y: 150 }]]);
  await tab.read("asleep", "true");
  assert.deepEqual(await tab.placeOf("Share 4"), place);

  await tab.tap("Back", "Settings");
  const ball = await tab.placeOf("Ball");
  await tab.stroke([0, 20, 40, 60].map((up) => [{ x: ball.x, y: ball.y - up }]));
  await tab.read("asleep", "true");
  const scrolled = await tab.placeOf("Ball");
  assert.ok(scrolled.y < ball.y - 30);
  await tab.read("Ball level", "100");
  await tab.stroke([40, 20, 0].map((right) => [{ x: scrolled.x + right, y: scrolled.y }]));
  await tab.read("Ball level", /^(49|50|51)$/);

  await tab.tap("Back");
  await kickOff(tab);
  const [{ x, y }, zoom] = [await tab.placeOf("Pitch"), Number(await tab.read("zoom"))];
  await tab.stroke([30, 30, 45, 60].map((gap) => [-gap, gap].map((side) => ({ x: x + side, y }))));
  await tab.until("the zoom", async () => Number(await tab.read("zoom")) > 1.5 * zoom);
});

onPhone("a dense screen gets every pixel, and no button is under its notch", async ({ open }) => {
  const tab = await open();
  await kickOff(tab);
  await tab.tap("Pause");
  const phones = [
    { size: SIDEWAYS, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
    { size: UPRIGHT, insets: { top: 59, right: 0, bottom: 34, left: 0 } },
  ];
  for (const { size, insets } of phones) {
    await tab.tools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await tab.turn(size);
    await tab.read("size", `${3 * size.width} ${3 * size.height}`);
    await tab.read("asleep", "true");
    for (const button of ["Menu", "Play", "Speed", "Bench"]) {
      const { x, y } = await tab.placeOf(button);
      const room = [y - insets.top, size.width - insets.right - x, size.height - insets.bottom - y, x - insets.left];
      assert.ok(Math.min(...room) >= 22, `the middle of ${button} is ${room} from the edges`);
    }
  }
}, { pixelRatio: 3 });

onPhone("training goes on between frames, and its experience can be exported", async ({ open }) => {
  const tab = await open();
  await tab.tap("Practice", "Start practice");
  await tab.read("trained", /[1-9]/);
  assert.equal((await tab.seen()).wakeLocks, 1);
  await tab.tap("Back");
  await tab.read("screen", "title");
  await tab.reload();
  await tab.tap("Squad");
  const matches = await tab.read("experience", /[1-9]/);
  await tab.stroke([700, 500, 300, 100].map((y) => [{ x: 200, y }]));
  await tab.read("asleep", "true");
  const file = await tab.download("Export");
  assert.equal(file.name, "ember-city-experience.json");
  await tab.tap("Reset", "Reset");
  await tab.read("experience", "0");
  await tab.tap("Import");
  await tab.upload("Choose a file", file);
  await tab.tap("Exports 0", "Exports 0");
  await tab.read("experience", matches);
});
