/** What a game's plays add up to. @import { Play } from "./play.js" */
import { isHelped, isStandard } from "./play.js";

/** The plays that count, in the order they ended: of each deal, the first to finish.
 * @param {Play[]} plays */
export function results(plays) {
  const dealt = new Set();
  return plays
    .filter((play) => play.outcome && !play.practice && isStandard(play))
    .sort((a, b) => Number(a.finished) - Number(b.finished))
    .filter(({ record }) => !dealt.has(record.deal) && dealt.add(record.deal));
}

/** @param {Play[]} plays */
export function statistics(plays) {
  const ended = results(plays);
  const wins = ended.filter((play) => play.outcome === "won");
  let [streak, bestStreak] = [0, 0];
  for (const { outcome } of ended) {
    streak = outcome === "won" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: ended.length,
    won: wins.length,
    streak,
    bestStreak,
    unaided: bests(wins.filter((play) => !isHelped(play))),
    helped: bests(wins.filter(isHelped)),
  };
}

/** @param {Play[]} wins */
function bests(wins) {
  return {
    wins: wins.length,
    time: wins.reduce((best, play) => Math.min(best, play.active), Infinity),
    moves: wins.reduce((best, play) => Math.min(best, play.record.moves.length), Infinity),
  };
}
