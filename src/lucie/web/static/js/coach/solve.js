/** "Can this be won?", and what follows from the answer.
 * @import { Session } from "../scenes/session.js" */
import { counted } from "../lib/format.js";
import { parseMove } from "../rules/moves.js";
import { newDeal } from "../scenes/opening.js";
import { stage } from "../scenes/stage.js";
import { describeMove } from "../table/names.js";
import { say } from "../ui/notice.js";
import { ask } from "./ask.js";

/** @param {Session} session */
export async function askSolver(session) {
  if (session.play.outcome === "won") return say("This game is won.");
  const { record } = session.play;
  const signal = stage.untilNextChange();
  say("Looking for a way to win…", { stay: true });
  const { verdict, moves, cause, needs_hidden } = await ask("solve", record, signal);
  if (verdict === "unknown")
    return say(`Not known: no win was found, and none is ruled out. ${cause}`, { stay: true });
  session.noteHelp("solves");
  if (verdict === "winnable") return tellWinnable(session, moves, needs_hidden);
  if (!record.moves.length) return tellNever(session);
  const lost = "No: this position cannot be won.";
  say(`${lost} Looking back…`, { stay: true });
  const last = await ask("last-winnable", record, signal).catch(() => signal.throwIfAborted());
  if (last?.opening === "lost") return tellNever(session);
  if (typeof last?.move_count === "number")
    return tellNoLonger(session, last.move_count, last.later_lost);
  const text = `${lost} Whether it ever could be is not known.${guesses(session)}`;
  say(text, { actions: { Undo: () => session.undo() } });
}

/** Whether the solver can prove, quickly, that the position on the table is lost.
 * @param {Session} session */
export async function isLost({ play }) {
  const asked = ask("solve?seconds=1", play.record, stage.untilNextChange(), 0);
  return (await asked.catch(() => null))?.verdict === "lost";
}

/** @param {Session} session @param {string} what */
const assumes = ({ play }, what) => play.record.assumed?.some((made) => made === what);

/** What a verdict on a typed layout rests on that the player did not type.
 * @param {Session} session @param {boolean} [usesShuffles] */
function guesses(session, usesShuffles = true) {
  if (assumes(session, "hidden-cards"))
    return " That is for our guess at the cards you could not see; your own table may differ.";
  const shuffled = usesShuffles && assumes(session, "shuffles");
  return shuffled ? " That is for our shuffles; yours will fall differently." : "";
}

/** @param {Session} session @param {string[]} line @param {boolean} needsHidden */
function tellWinnable(session, line, needsHidden) {
  const { rules } = session.position;
  const unseen =
    rules.has_stock || rules.face_down
      ? "cards that you cannot see"
      : "how the redeal will fall, which you cannot see";
  const seen = assumes(session, "last-round")
    ? "Yes: this can be won without a redeal."
    : "Yes: this can be won, with only the cards that you see.";
  const text = needsHidden ? `Yes, but the win found depends on ${unseen}.` : seen;
  const show = () => stage.go({ kind: "solution", play: session.play, line });
  say(text + guesses(session, needsHidden), { actions: { "Show me": show } });
}

/** @param {Session} session */
function tellNever(session) {
  if (!session.play.record.position) {
    const text = "No: this deal never could be won, however it was played.";
    return say(text, { actions: { "New deal": () => newDeal() } });
  }
  const text = assumes(session, "last-round")
    ? "No: this round cannot be won. A redeal may still save it."
    : "No: the layout as you typed it cannot be won.";
  say(text + guesses(session), { stay: true });
}

/** @param {Session} session @param {number} count @param {boolean} certain That nothing later can be won. */
function tellNoLonger(session, count, certain) {
  const { moves } = session.play.record;
  const move = describeMove(session.positions[count], parseMove(moves[count]), "brief");
  const text = certain
    ? `No longer. It was lost at move ${count + 1}: ${move}.`
    : `No longer. It could still be won ${counted(moves.length - count, "move")} ago, and perhaps later.`;
  const back = () => {
    session.follow(moves.slice(0, count));
    return askSolver(session);
  };
  // Such a move may have been sound: only the review judges by what the player could see.
  const { stock, redeals, rules } = session.positions[count];
  const caveat =
    stock.length || redeals || rules.face_down ? " That is with every hidden card known." : "";
  say(text + (guesses(session) || caveat), {
    actions: { "Back to the last winnable position": back },
  });
}
