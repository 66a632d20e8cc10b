/** A game's page: the table first, and then everything that can wait. */
import { game } from "./play/game.js";
import { rememberLastGame } from "./store/settings.js";
import { listenToKeys } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { listenToButtons, run } from "./ui/commands.js";
import { startDisplay } from "./ui/display.js";
import { openPage } from "./ui/opening.js";

async function open() {
  const command = await openPage();
  if (command) run(command);
}

if (!("leaving" in document.documentElement.dataset)) {
  rememberLastGame(game.slug);
  startDisplay();
  listenToButtons();
  listenToKeys(run);
  listenToPointer({ stock: () => run("stock"), waste: () => run("waste") });
  addEventListener("hashchange", () => location.hash.includes("=") && open());
  await open();
  await Promise.all([import("./page.js"), import("./coach/start.js")]);
}
