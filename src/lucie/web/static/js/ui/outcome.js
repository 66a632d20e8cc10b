/** The end of a game: a win, or a dead end that is certain. */
import { isDeadEnd, looksStuck } from "../advice/progress.js";
import { button, byId, h } from "../lib/dom.js";
import { counted, duration } from "../lib/format.js";
import { game } from "../play/game.js";
import { session } from "../play/session.js";
import { readPlays } from "../store/plays.js";
import { statistics } from "../store/statistics.js";
import { celebrate } from "../table/celebration.js";
import { sound } from "../table/sound.js";
import { table } from "../table/table.js";
import { run } from "./commands.js";
import { announce, say } from "./notice.js";

const panel = byId("win");
let timer = 0;

/** Speak up once the cards in the air have landed. */
export function showOutcome() {
  clearOutcome();
  if (session.play.outcome === "won") timer = setTimeout(showWin, table.settlesIn);
  else if (looksStuck(session.position)) timer = setTimeout(checkDeadEnd, table.settlesIn);
}

export function clearOutcome() {
  clearTimeout(timer);
  panel.hidden = true;
}

async function checkDeadEnd() {
  const { position } = session;
  const certain = isDeadEnd(position) || (await (await import("../coach/solve.js")).isLost());
  if (!certain || position !== table.position) return;
  say("This is a dead end: no way to win is left.", {
    actions: {
      Undo: () => run("undo"),
      Restart: () => run("restart"),
      "New deal": () => run("new"),
      Review: () => run("review"),
    },
  });
}

async function showWin() {
  const { record, active, practice } = session.play;
  const summary = `${counted(record.moves.length, "move")} in ${duration(active)}`;
  const tally = h("p", { class: "quiet" }, practice ? "A practice game." : "\u00a0");
  const next = button("New deal", () => run("new"), "primary");
  const others = [button("Review", () => run("review")), button("Share", () => run("share"))];
  panel.replaceChildren(
    h("h2", {}, "You won!"),
    h("p", {}, summary),
    tally,
    h("div", { class: "actions" }, next, ...others),
  );
  panel.hidden = false;
  announce(`You won! ${summary}.`);
  sound("win");
  celebrate();
  const { won, played, streak } = statistics(await readPlays(game.slug).catch(() => []));
  if (won && !practice) {
    tally.textContent = `${won} won of ${played}${streak > 1 ? `, ${streak} in a row` : ""}`;
  }
}
