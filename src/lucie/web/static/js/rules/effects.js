/** What a move does to a position. @import { Move, Position } from "./types.js" */
import { copyNamer } from "./cards.js";
import { fault } from "./legality.js";
import { parseMove } from "./moves.js";
import { cardsIn, carried, pileNames } from "./position.js";

/** The position after a legal move. @param {Position} position @param {Move} move */
export function applyMove(position, move) {
  if (move.kind === "redeal") return refill(redeal(position));
  const after = refill(move.kind === "draw" ? draw(position) : carryCards(position, move));
  const emptied = position.rules.redraw && position.piles.w.length && !after.piles.w.length;
  return emptied ? draw(after) : after;
}

/**
 * The start and the position after each move. Throws at a move that is not allowed.
 * @param {Position} start
 * @param {string[]} moves
 */
export function replay(start, moves) {
  const positions = [start];
  for (const [n, text] of moves.entries()) {
    const move = parseMove(text);
    const broken = fault(positions[n], move);
    if (broken) {
      throw new Error(`Move ${n + 1} (${text}) is not allowed. ${start.rules.sentences[broken]}`);
    }
    positions.push(applyMove(positions[n], move));
  }
  return positions;
}

/** @param {Position} position @param {Move} move @returns {Position} */
function carryCards(position, move) {
  const cards = carried(position, move);
  const left = position.piles[move.source].filter((card) => !cards.includes(card));
  const built = [...position.piles[move.target], ...cards];
  const turnsUp = position.faceDown[move.source] === left.length && left.length > 0;
  return {
    ...position,
    piles: { ...position.piles, [move.source]: left, [move.target]: built },
    faceDown: turnsUp
      ? { ...position.faceDown, [move.source]: left.length - 1 }
      : position.faceDown,
    pulls: position.pulls - (move.buried ? 1 : 0),
  };
}

/** @param {Position} position @returns {Position} */
function draw(position) {
  const [piles, stock] = [{ ...position.piles }, [...position.stock]];
  for (const name of position.rules.has_waste ? ["w"] : pileNames(position, "t")) {
    piles[name] = [...piles[name], ...stock.splice(0, position.rules.draw)];
  }
  return { ...position, piles, stock };
}

/** @param {Position} position @returns {Position} */
function redeal(position) {
  const { rules } = position;
  const [piles, redeals] = [{ ...position.piles }, position.redeals - 1];
  if (rules.has_stock) return { ...position, piles: { ...piles, w: [] }, stock: piles.w, redeals };
  // An order counts copies among the cards that are left, not among those first dealt.
  const named = copyNamer();
  const left = new Map(cardsIn(position, "t").map((card) => [named(card), card]));
  const order = position.orders[rules.redeals - position.redeals];
  const cards = order.flatMap((name) => left.get(name) ?? []);
  const size = Math.max(...rules.piles.map(([, dealt]) => dealt));
  for (const name of pileNames(position, "t")) piles[name] = cards.splice(0, size);
  return { ...position, piles, redeals };
}

/** @param {Position} position @returns {Position} */
function refill(position) {
  const { refill: from } = position.rules;
  const space = from !== "none" && pileNames(position, "t").find((n) => !position.piles[n].length);
  if (!space) return position;
  const drawn = from === "waste" && !position.piles.w.length ? draw(position) : position;
  const piles = { ...drawn.piles };
  let { stock } = drawn;
  if (from === "waste") [piles[space], piles.w] = [piles.w.slice(-1), piles.w.slice(0, -1)];
  else [piles[space], stock] = [stock.slice(0, 1), stock.slice(1)];
  return piles[space].length ? refill({ ...drawn, piles, stock }) : position;
}
