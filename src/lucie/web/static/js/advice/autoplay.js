/** Moves that the table makes by itself. @import { Card, Move, Position } from "../rules/types.js" */
import { buildsOn } from "../rules/building.js";
import { DECK, faceOf } from "../rules/cards.js";
import { applyMove } from "../rules/effects.js";
import { movesOf } from "../rules/legality.js";
import { cardsIn, carried, isWon, placesCards } from "../rules/position.js";

/**
 * The moves to the foundations that follow by themselves. Where such moves alone win the game,
 * they are all made, whatever the setting.
 * @param {Position} position
 * @param {string} setting `off`, `safe` or `always`
 * @param {Set<Card>} held Cards that the player has taken back, and so wants on the table.
 */
export function automaticMoves(position, setting, held) {
  const finish = sendHome(position, () => true);
  if (isWon(finish.end)) return finish.moves;
  if (setting === "off") return [];
  const wanted = sendHome(
    position,
    (at, move) => !held.has(carried(at, move)[0]) && (setting === "always" || isSafe(at, move)),
  );
  const rest = sendHome(wanted.end, () => true);
  return isWon(rest.end) ? [...wanted.moves, ...rest.moves] : wanted.moves;
}

/**
 * Whether a move to a foundation cannot cost the win of this round, or of the deal where there
 * is no shuffle to come.
 * @param {Position} position
 * @param {Move} move
 */
export function isSafe(position, move) {
  const { rules, piles } = position;
  const fromWaste = move.source === "w";
  // These change which cards come into play next.
  if (fromWaste && rules.draw > 1 && (position.redeals || rules.redraw)) return false;
  if (rules.refill !== "none" && (fromWaste || piles[move.source].length === 1)) return false;
  // Here the choice of foundation matters: the twin may be needed on this one.
  if (rules.decks > 1 && new Set(rules.foundations.map(([rank]) => rank)).size > 1) return false;
  // With one deck built in suit, whatever could lie on this card can follow it home instead.
  const inSuit = rules.build_by === "suit" && rules.foundation_by === "suit";
  if (rules.decks === 1 && inSuit && !rules.wrap) return true;
  // Otherwise nothing that it could carry may be left in play, either twin.
  const home = cardsIn(position, "f").map(faceOf);
  return riders(position, carried(position, move)[0]).every(
    (rider) => home.filter((card) => card === rider).length === rules.decks,
  );
}

/** Every card that could be built on this one, or on one of those.
 * @param {Position} position @param {Card} card */
function riders({ rules }, card) {
  const movable = DECK.filter(
    (other) => !(placesCards(rules) && rules.foundations.includes(other)),
  );
  const found = new Set([faceOf(card)]);
  for (const under of found) {
    for (const other of movable) if (buildsOn(rules, other, under)) found.add(other);
  }
  return [...found].slice(1);
}

/**
 * Play cards home for as long as `allowed` finds one, the lowest foundation first.
 * @param {Position} start
 * @param {(position: Position, move: Move) => boolean} allowed
 */
function sendHome(start, allowed) {
  /** @type {Move[]} */
  const moves = [];
  for (let end = start; ; ) {
    const [move] = Object.keys(end.piles)
      .filter((source) => source[0] !== "f")
      .flatMap((source) => movesOf(end, { source, count: 1, buried: 0 }))
      .filter((option) => option.target[0] === "f" && allowed(end, option))
      .sort((a, b) => end.piles[a.target].length - end.piles[b.target].length);
    if (!move) return { moves, end };
    moves.push(move);
    end = applyMove(end, move);
  }
}
