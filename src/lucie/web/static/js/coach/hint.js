/** The coach's move and its reason, or a simple stand-in when the coach cannot be reached. */
import { localHint } from "../advice/local-hint.js";
import { isOffline } from "../lib/api.js";
import { session } from "../play/session.js";
import { parseMove } from "../rules/moves.js";
import { describeMove } from "../table/names.js";
import { run } from "../ui/commands.js";
import { announce, say } from "../ui/notice.js";
import { ask, untilNextChange } from "./ask.js";
import { pointAt, pointedMove } from "./pointing.js";

/** Longer than this, and the coach is still starting up, or the network is too slow to be of use. */
const PATIENCE_MS = 8000;
const NOTICEABLE_MS = 400;

/** Show a hint; asked again, play it. */
export async function hint() {
  const shown = pointedMove();
  if (shown) return session.move(shown);
  if (session.play.outcome === "won") return say("This game is won.");
  const { move, reason } = await advice(untilNextChange());
  session.noteHelp("hints");
  pointAt(move);
  if (!move) {
    return say(reason, {
      actions: { Undo: () => run("undo"), "Can this be won?": () => run("solve") },
    });
  }
  say(reason, { stay: true });
  announce(`Hint: ${describeMove(session.position, move)}. Ask again to play it.`);
}

/** @param {AbortSignal} movedOn */
async function advice(movedOn) {
  const waiting = setTimeout(
    () => movedOn.aborted || say("The coach is thinking…", { stay: true }),
    NOTICEABLE_MS,
  );
  try {
    const signal = AbortSignal.any([movedOn, AbortSignal.timeout(PATIENCE_MS)]);
    const { move, reason } = await ask("hint", session.play.record, signal, 1);
    return { move: move && parseMove(move), reason };
  } catch (error) {
    movedOn.throwIfAborted();
    const { move, reason } = localHint(session.positions);
    const why = isOffline(error) ? "offline" : "the coach is busy";
    return { move, reason: `A simple hint (${why}): ${reason}` };
  } finally {
    clearTimeout(waiting);
  }
}
