/** The parts of a game's page that the first move can do without. */
import { blockedCards } from "./advice/blocked.js";
import { offerLesson } from "./coach/lesson-offer.js";
import { watchOdds } from "./coach/odds.js";
import { session } from "./play/session.js";
import { settings } from "./store/settings.js";
import { sound } from "./table/sound.js";
import { table } from "./table/table.js";
import { showOutcome } from "./ui/outcome.js";

export { run } from "./ui/commands.js";

function shadeBlocked() {
  table.mark("blocked", settings.blocked === "on" ? blockedCards(table.position) : []);
}

table.onShow(shadeBlocked);
session.onChange(({ moves: [move] }) => {
  sound(!move || move.kind === "redeal" ? "deal" : move.target[0] === "f" ? "home" : "place");
  showOutcome();
});
if (session.play) shadeBlocked();
if (session.play && !table.watching) showOutcome();
watchOdds();
offerLesson();
