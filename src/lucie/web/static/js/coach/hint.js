/** The coach's move and its reason, or a simple stand-in when the coach cannot be reached.
 * @import { Session } from "../scenes/session.js" */
import { localHint } from "../advice/local-hint.js";
import { isOffline } from "../lib/api.js";
import { parseMove } from "../rules/moves.js";
import { stage } from "../scenes/stage.js";
import { describeMove } from "../table/names.js";
import { pointAt, pointedMove } from "../table/pointing.js";
import { announce, say } from "../ui/notice.js";
import { askCoach } from "./ask.js";

/** Longer than this, and the coach is still starting up, or the network is too slow to be of use. */
const PATIENCE_MS = 1700;
const NOTICEABLE_MS = 400;

/** Show a hint; asked again, play it. @param {Session} session */
export async function hint(session) {
  const shown = pointedMove();
  if (shown) return session.move(shown);
  if (session.play.outcome === "won") return say("This game is won.");
  const { move, reason } = await advice(session, stage.untilNextChange());
  session.noteHelp("hints");
  pointAt(move);
  if (!move) {
    const solve = async () => (await import("./solve.js")).askSolver(session);
    return say(reason, { actions: { Undo: () => session.undo(), "Can this be won?": solve } });
  }
  say(reason, { stay: true });
  announce(`Hint: ${describeMove(session.position, move)}. Ask again to play it.`);
}

/** @param {Session} session @param {AbortSignal} movedOn */
async function advice(session, movedOn) {
  const asking = new AbortController();
  movedOn.addEventListener("abort", () => asking.abort());
  const timers = [
    setTimeout(
      () => movedOn.aborted || say("The coach is thinking…", { stay: true }),
      NOTICEABLE_MS,
    ),
    setTimeout(() => asking.abort(), PATIENCE_MS),
  ];
  try {
    const { move, reason } = await askCoach("hint", session.play.record, asking.signal, 0);
    return { move: move && parseMove(move), reason };
  } catch (error) {
    movedOn.throwIfAborted();
    const { move, reason } = localHint(session.positions);
    const why = isOffline(error) ? "offline" : "the coach is busy";
    return { move, reason: `A simple hint (${why}): ${reason}` };
  } finally {
    timers.forEach(clearTimeout);
  }
}
