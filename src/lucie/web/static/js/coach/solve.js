/** "Can this be won?", and what follows from the answer. */
import { counted } from "../lib/format.js";
import { session } from "../play/session.js";
import { parseMove } from "../rules/moves.js";
import { describeMove } from "../table/names.js";
import { run } from "../ui/commands.js";
import { say } from "../ui/notice.js";
import { Viewer } from "../ui/viewer.js";
import { ask, untilNextChange } from "./ask.js";

export async function askSolver() {
  if (session.play.outcome === "won") return say("This game is won.");
  const { record } = session.play;
  const signal = untilNextChange();
  say("Looking for a way to win…", { stay: true });
  const { verdict, moves, cause, needs_hidden } = await ask("solve", record, signal);
  if (verdict === "unknown")
    return say(`Not known: no win was found, and none is ruled out. ${cause}`, { stay: true });
  session.noteHelp("solves");
  if (verdict === "winnable") return tellWinnable(moves, needs_hidden);
  if (!record.moves.length) return tellNever();
  const lost = "No: this position cannot be won.";
  say(`${lost} Looking back…`, { stay: true });
  const last = await ask("last-winnable", record, signal).catch(() => signal.throwIfAborted());
  if (last?.opening === "lost") tellNever();
  else if (typeof last?.move_count === "number") tellNoLonger(last.move_count, last.later_lost);
  else
    say(`${lost} Whether it ever could be is not known.`, { actions: { Undo: () => run("undo") } });
}

/** Whether the solver can prove, quickly, that the position on the table is lost. */
export async function isLost() {
  const answer = await ask("solve?seconds=1", session.play.record, untilNextChange(), 0).catch(
    () => null,
  );
  return answer?.verdict === "lost";
}

/** @param {string[]} moves @param {boolean} needsHidden */
function tellWinnable(moves, needsHidden) {
  const { rules } = session.position;
  const unseen =
    rules.has_stock || rules.face_down
      ? "cards that you cannot see"
      : "how the redeal will fall, which you cannot see";
  const text = needsHidden
    ? `Yes, but the win found depends on ${unseen}.`
    : "Yes: this can be won, with only the cards that you see.";
  say(text, { actions: { "Show me": () => showLine(moves) } });
}

function tellNever() {
  say("No: this deal never could be won, however it was played.", {
    actions: { "New deal": () => run("new") },
  });
}

/** @param {number} count @param {boolean} certain That nothing later can be won. */
function tellNoLonger(count, certain) {
  const { moves } = session.play.record;
  const move = describeMove(session.positions[count], parseMove(moves[count]), "brief");
  const text = certain
    ? `No longer. It was lost at move ${count + 1}: ${move}.`
    : `No longer. It could still be won ${counted(moves.length - count, "move")} ago, and perhaps later.`;
  const back = () => {
    session.rewind(count);
    run("solve");
  };
  // Such a move may have been sound: only the review judges by what the player could see.
  const { stock, redeals, rules } = session.positions[count];
  const caveat =
    stock.length || redeals || rules.face_down ? " That is with every hidden card known." : "";
  say(text + caveat, { actions: { "Back to the last winnable position": back } });
}

/** @param {string[]} moves */
function showLine(moves) {
  const takeUp = (/** @type {number} */ count) =>
    count && session.follow(moves.slice(0, count).map(parseMove));
  new Viewer({ title: "A way to win", start: session.position, moves, takeUp }).play();
}
