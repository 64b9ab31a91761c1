import assert from "node:assert/strict";
import { SHORT, onPhone } from "./rig.js";
import { kickOff, skipToResult, untilInstalled } from "./steps.js";

onPhone("going to the background pauses, and a killed tab resumes from there", async ({ open }) => {
  const tab = await open();
  await kickOff(tab);
  await tab.setHidden(true);
  await tab.read("asleep", "true");
  const tick = await tab.read("tick");
  await tab.untilSaved();
  await Promise.all([tab.page.waitForEvent("crash"), void tab.tools.send("Page.crash").catch(() => {})]);

  const next = await open();
  await next.tap("Resume");
  await next.read("tick", tick);
});

onPhone("a second tab takes over the first one's match, and can give it back", async ({ open }) => {
  const first = await open();
  await kickOff(first);
  const tick = Number(await first.read("tick"));
  const second = await open();
  await first.page.getByText("moved to another tab").waitFor();
  await second.tap("Resume");
  assert.ok(Number(await second.read("tick")) >= tick);

  await second.setHidden(true);
  await first.page.getByRole("button", { name: "Play here" }).tap();
  await first.read("Resume");
  await second.setHidden(false);
  await second.page.getByText("moved to another tab").waitFor();
});

onPhone("full storage is reported, and what did not fit is saved once there is room", async ({ site, open }) => {
  const tab = await open();
  const { origin } = new URL(site.url);
  await untilInstalled(tab);
  const { usage } = await tab.tools.send("Storage.getUsageAndQuota", { origin });
  await tab.tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 300_000 });
  await tab.tap("New match", "Kick off");
  await skipToResult(tab);
  await tab.tap("Save replay");
  await tab.read("notice 0", /storage is full/);

  await tab.tap("Dismiss 0", "New match", "Back", "Replays");
  assert.ok((await tab.download("Export 0")).buffer.length > 300_000);
  await tab.tools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.tap("Back", "Settings", "The teams walk out");
  await tab.read("notice 0", /everything is saved/);
  await tab.reload();
  await tab.tap("Replays", "Open 0");
  await tab.read("screen", "replay");
});

onPhone("blocked storage is reported, and the game can still be played", async ({ phone, open }) => {
  await phone.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await open(SHORT);
  await tab.read("notice 0", /does not let Touchline store anything/);
  await tab.tap("Dismiss 0", "New match", "Kick off");
  await skipToResult(tab);
  await tab.tap("Save replay", "New match", "Back", "Replays");
  const replay = await tab.download("Export 0");
  await tab.upload("Import", { ...replay, name: "renamed.bin" });
  await tab.read("saved", "2");
});

onPhone("a new release waits for the title, and then works offline", async ({ site, phone, open }) => {
  const tab = await open();
  const release = () => tab.page.evaluate(() => document.scripts[0].src).catch(() => "");
  await untilInstalled(tab);
  await kickOff(tab);
  site.releaseAs = "second";
  const takeOver = tab.page.evaluate(
    () => new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true))),
  );
  await tab.setHidden(true);
  await tab.setHidden(false);
  await takeOver;
  site.stop();
  await phone.setOffline(true);
  await tab.tap("Menu");
  assert.doesNotMatch(await release(), /second/);

  await Promise.all([tab.page.waitForEvent("load"), tab.tap("Finish it later")]);
  assert.match(await release(), /second/);
  await tab.tap("Resume");
  await tab.read("screen", "match");
});
