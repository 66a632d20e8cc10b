/** Keep the page in step with the session: the table, the counters, and what is said. */

import { byId, setText } from "../lib/dom.js";
import { counted, duration } from "../lib/format.js";
import { session } from "../play/session.js";
import { cardName } from "../rules/cards.js";
import { motionAlong } from "../table/motion.js";
import { describeMove } from "../table/names.js";
import { table } from "../table/table.js";
import { announce, hush, say } from "./notice.js";

/** @import { Change } from "../play/session.js" */

export function startDisplay() {
  session.onChange(onChange);
  session.onSaveFailed = () => {
    byId("warning").hidden = false;
  };
  session.onRefused = (why) => {
    table.show(session.position);
    say(why);
  };
  table.onShow(showWasteButton);
  setInterval(showClock, 250);
}

/** @param {Change} change */
function onChange(change) {
  hush();
  table.show(session.position, motionOf(change));
  showCounters();
  announce(narrate(change));
}

/** @param {Change} change @returns {import("../table/motion.js").Motion | null} */
function motionOf({ cause, path }) {
  if (cause !== "open") return motionAlong(path);
  return session.play.record.moves.length ? null : { dealing: "deal" };
}

function showCounters() {
  const { record, redo, deal, practice, daily } = session.play;
  const tags = [deal.rules && "house rules", practice && "practice", daily && "daily", deal.grade];
  setText(byId("deal"), [`Deal ${record.deal}`, ...tags.filter(Boolean)].join(" · "));
  setText(byId("moves"), counted(record.moves.length, "move"));
  byId("undo-button").ariaDisabled = `${!record.moves.length}`;
  byId("redo-button").ariaDisabled = `${!redo.length}`;
  byId("house-note").hidden = !deal.rules;
  showClock();
}

function showClock() {
  setText(byId("clock"), duration(session.clock.elapsed));
}

function showWasteButton() {
  const waste = table.layout.boxes.w;
  const look = byId("look");
  look.hidden = !waste || waste.spots.length < 2;
  if (look.hidden) return;
  setText(look, `See all ${waste.spots.length}`);
  look.style.translate = `${waste.x}px calc(${waste.y + waste.height}px - 100%)`;
}

/** @param {Change} change */
function narrate({ cause, path, moves }) {
  if (cause === "open") return `Deal ${session.play.record.deal}.`;
  if (cause === "elsewhere") return "This game went on in another window.";
  const before = cause === "undo" ? session.position : path[0];
  const more = moves.length > 1 ? `, and ${counted(moves.length - 1, "more move")}` : "";
  const told = `${describeMove(before, moves[0])}${more}.`;
  if (cause === "undo") return `Undone: ${told}`;
  const pile = session.position.piles[moves[0].kind === "draw" ? "w" : moves[0].source];
  return pile?.length ? `${told} Now on top: ${cardName(pile[pile.length - 1])}.` : told;
}
