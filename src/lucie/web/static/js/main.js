/** A game's page. What a move needs is loaded first, and everything else once the cards are out. */
import { game } from "./play/game.js";
import { rememberLastGame } from "./store/settings.js";
import { listenToKeys } from "./table/keyboard.js";
import { listenToPointer } from "./table/pointer.js";
import { startDisplay } from "./ui/display.js";
import { openPage } from "./ui/opening.js";

function start() {
  rememberLastGame(game.slug);
  startDisplay();
  const opened = openPage();
  const rest = opened.then(() => import("./rest.js"));
  const run = async (/** @type {string | null | undefined} */ command) => {
    if (command) (await rest).run(command);
  };
  listenToKeys(run);
  listenToPointer({ stock: () => run("stock"), waste: () => run("waste") });
  addEventListener("click", ({ target }) => {
    run(/** @type {Element} */ (target).closest("[data-command]")?.getAttribute("data-command"));
  });
  addEventListener("hashchange", () => location.hash.includes("=") && openPage().then(run));
  opened.then(run);
  rest.then(() => import("./page.js"));
}

if (!("leaving" in document.documentElement.dataset)) start();
