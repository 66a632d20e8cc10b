/** Where a tapped card should go. @import { Lift, Move, Position } from "../rules/types.js" */
import { isRun } from "../rules/building.js";
import { movesOf } from "../rules/legality.js";
import { carried } from "../rules/position.js";

/**
 * The moves of these cards, best first. Equals go round from left to right, so that tapping a
 * card again tries its next place.
 * @param {Position} position
 * @param {Lift} lift
 */
export function rankedMoves(position, lift) {
  const names = Object.keys(position.piles);
  const from = names.indexOf(lift.source);
  const distance = (/** @type {Move} */ { target }) =>
    (names.indexOf(target) - (target[0] === "t" ? from : 0) + names.length) % names.length;
  return movesOf(position, lift).sort(
    (a, b) => merit(position, b) - merit(position, a) || distance(a) - distance(b),
  );
}

/** A move that leaves the table as it was, but for the names of two piles.
 * @param {Position} position @param {Move} move */
export function changesNothing({ piles, rules }, { source, target, count }) {
  if (source[0] !== target[0]) return false;
  if (source[0] !== "f") return !piles[target].length && piles[source].length === count;
  const [from, to] = [piles[source], piles[target]];
  if (!to.length) return from.length === 1;
  return rules.foundation_by === "suit" && from[0][0] === to[0][0];
}

/** @param {Position} position @param {Move} move */
function merit(position, move) {
  const pile = position.piles[move.target];
  if (changesNothing(position, move)) return 0;
  if (move.target[0] === "f") return 6;
  if (move.target[0] === "c") return 1;
  if (!pile.length) return 2;
  const sameSuit = carried(position, move)[0][1] === pile[pile.length - 1][1];
  const buriesNothing = isRun(position.rules, pile);
  return 3 + Number(sameSuit) + Number(buriesNothing);
}
