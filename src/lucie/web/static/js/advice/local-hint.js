/** The hint that stands in for the coach offline. @import { Move, Position } from "../rules/types.js" */
import { cardName } from "../rules/cards.js";
import { applyMove } from "../rules/effects.js";
import { fault } from "../rules/legality.js";
import { DRAW, REDEAL } from "../rules/moves.js";
import { cardsIn, carried } from "../rules/position.js";
import { findProgress, keyOf, usefulMoves } from "./progress.js";

/**
 * @param {Position[]} positions The game so far: a hint never leads back to one of them.
 * @returns {{move: Move | null, reason: string}}
 */
export function localHint(positions) {
  const position = positions[positions.length - 1];
  const seen = new Set(positions.map(keyOf));
  const { line } = findProgress(position, seen);
  if (line) return { move: line[0], reason: purposeOf(position, line) };

  const build = usefulMoves(position).find(
    (move) =>
      (position.piles[move.target].length > 0 || move.source === "w") &&
      !seen.has(keyOf(applyMove(position, move))),
  );
  if (build) {
    const [card] = carried(position, build);
    return { move: build, reason: `Move the ${cardName(card)}, to get at what it covers.` };
  }
  if (!fault(position, DRAW)) return { move: DRAW, reason: "Draw from the stock." };
  if (!fault(position, REDEAL)) return { move: REDEAL, reason: "Redeal." };
  return { move: null, reason: "No helpful move was found." };
}

/** @param {Position} position @param {Move[]} line */
function purposeOf(position, line) {
  const last = line[line.length - 1];
  const before = line.slice(0, -1).reduce(applyMove, position);
  const when = line.length > 1 ? ` in ${line.length} moves` : "";
  if (cardsIn(applyMove(before, last), "f").length <= cardsIn(position, "f").length) {
    return `Brings a new card into view${when}.`;
  }
  return `Sends the ${cardName(carried(before, last)[0])} home${when}.`;
}
