// The long work that a desktop gives to threads.

import { SHORT, onPhone } from "./rig.js";
import { skipToResult } from "./steps.js";

onPhone("a season is coached with the assistant's forecast, and outlives a reload", async ({ open }) => {
  const tab = await open(SHORT);
  await tab.tap("Seasons", "New season", "Club 1", "Club 2", "Club 3", "Club 4", "Make the draw");
  await tab.tap("Coach it", "Advice");
  await tab.read("home-chance", /%/);
  await skipToResult(tab);
  await tab.tap("Continue");
  await tab.read("results", "1");
  await tab.reload();
  await tab.tap("Seasons", "Open 0", "Simulate");
  await tab.read("champions");
  await tab.tap("Matches", "Result 1", "Watch");
  await tab.read("screen", "replay");
});

onPhone("a team is edited, judged and saved", async ({ open }) => {
  const tab = await open(SHORT);
  await tab.tap("Workshop", "Edit meridian", "3-1", "Did it help?");
  await tab.read("played", /\d\d/);
  await tab.tap("Stop");
  await tab.read("verdict");
  await tab.tap("Done", "Save");
  await tab.read("unsaved", "false");
  await tab.reload();
  await tab.tap("Workshop", "Edit meridian");
  await tab.read("formation", "3-1");
});
