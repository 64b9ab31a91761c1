import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { onPhone } from "./rig.js";
import { kickOff } from "./steps.js";

const NAME = "<img src=x onerror=alert(1)>";
const sample = await readFile(new URL("../../tests/data/harbour-lions.yaml", import.meta.url), "utf8");
const team = { name: "mine.yaml", buffer: Buffer.from(sample.replace(/^name:.*/m, `name: "${NAME}"`)) };

onPhone("a team goes by file and by link, and its name stays text", async ({ phone, open }) => {
  await phone.grantPermissions(["clipboard-read", "clipboard-write"]);
  let tab = await open();
  await tab.tap("Clubs");
  await tab.upload("Import", team);
  await tab.tap("Add");
  await tab.read("clubs", "7");
  assert.deepEqual(await tab.download("Export 6"), { ...team, name: "img-src-x-onerror-alert-1.yaml" });
  await tab.tap("Share 6");
  await tab.read("notice 0", "The link is copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.tap("Dismiss 0", "Remove 6", "Remove 6");
  await tab.read("clubs", "6");

  await tab.page.getByLabel("Paste a team's link").tap();
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "INPUT");
  await tab.page.keyboard.insertText(link);
  await tab.tap("Open");
  await tab.read("club", NAME);
  await tab.tap("No thanks");
  await tab.read("clubs", "6");
  await tab.page.close();

  tab = await open(new URL(link).hash);
  await tab.read("club", NAME);
  await tab.tap("Add");
  await tab.reload();
  await tab.tap("New match", "Previous home club");
  await tab.read("club", NAME);
  await tab.tap("Back");
  await kickOff(tab);
  assert.equal(await tab.page.locator("img").count(), 0);
});

onPhone("a damaged link and a file with a mistake are explained", async ({ open }) => {
  const tab = await open("#team=1.eNpLTc");
  await tab.read("notice 0", /This team link is damaged or cut short/);
  await tab.tap("Dismiss 0", "Clubs");
  await tab.upload("Import", { name: "mine.yaml", buffer: Buffer.from(`${sample}\ntactcs: {}`) });
  await tab.read("notice 0", /Nothing was imported: mine.yaml:\d+.*tactcs/s);
  await tab.read("clubs", "6");
});
