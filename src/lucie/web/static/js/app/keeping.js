/** Keeping the browser from clearing the history, and saying so where it may do it anyway. */
import { h } from "../lib/dom.js";
import { isStarted } from "../play/play.js";
import { stage } from "../scenes/stage.js";
import { recall, remember } from "../store/local.js";
import { onPlaysStored } from "../store/plays.js";
import { openDialog } from "../ui/dialog.js";
import { say } from "../ui/notice.js";

/** Absent until a game is finished, then `due` until the player has been told, then `told`. */
const KEY = "lucie.keeping";
/** Every browser on an iPhone is Safari inside. An app on the Home Screen is spared. */
export const mayBeCleared =
  navigator.vendor === "Apple Computer, Inc." && !matchMedia("(display-mode: standalone)").matches;

export function keepHistory() {
  onPlaysStored((stored) => {
    if (recall(KEY) || !stored.some(({ play }) => play.outcome)) return;
    remember(KEY, "due");
    // Firefox asks the player, so this waits until there is something to keep.
    navigator.storage?.persist?.().catch(() => {});
  });
  stage.onChange(({ cause }) => cause === "open" && adviseOnce());
  adviseOnce();
}

/** Between games, when it interrupts nothing. */
function adviseOnce() {
  const { entry, scene } = stage;
  if (!mayBeCleared || recall(KEY) !== "due") return;
  if (entry?.kind !== "game" || !scene || isStarted(scene.play)) return;
  remember(KEY, "told");
  const text = "Safari may clear your games after a week away.";
  say(text, { actions: { "How to keep them": showAdvice } });
}

export function showAdvice() {
  const devices = h("a", { href: "devices" }, "Devices");
  openDialog(
    "Keep your games",
    h(
      "p",
      {},
      "Safari clears what a site has stored once you have browsed for seven days without using it. It spares an installed app.",
    ),
    h(
      "ol",
      {},
      h("li", {}, "Choose Share, then “Add to Home Screen”, or on a Mac “Add to Dock”."),
      h("li", {}, "The app starts empty. Here, open ", devices, " and choose “Add a device”."),
      h(
        "li",
        {},
        "In the app, open Devices and type the code. To scan it would join Safari instead.",
      ),
    ),
    h("p", {}, "Or use Export and Import, under Statistics. An export is also a backup."),
  );
}
