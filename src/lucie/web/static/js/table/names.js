/** The table in words, for a screen reader. @import { Move, Position } from "../rules/types.js" */
import { counted } from "../lib/format.js";
import { cardName } from "../rules/cards.js";
import { carried, hiddenIn } from "../rules/position.js";

/** @type {Record<string, string>} */
const KINDS = { t: "pile", f: "foundation", c: "cell", w: "waste" };

/** `pile 3`. @param {string} name */
export const pileName = (name) => `${KINDS[name[0]]} ${name.slice(1)}`.trim();

/** A pile's name and what it holds, top card first. @param {Position} position @param {string} name */
export function describePile(position, name) {
  if (name === "stock") return describeStock(position);
  const pile = position.piles[name];
  const hidden = hiddenIn(position, name);
  const spread = name[0] === "t";
  const cards = (spread ? pile.slice(hidden) : pile.slice(-1)).map(cardName).reverse();
  if (hidden) cards.push(`${hidden} face down`);
  if (name === "w" && pile.length > 1) cards.push(`${pile.length - 1} more`);
  return `${pileName(name)}: ${cards.join(", on ") || "empty"}`;
}

/**
 * @param {Position} position The position before the move.
 * @param {Move} move
 * @param {"full" | "brief"} [style] Brief is for the eye, which has no use for piles' numbers.
 */
export function describeMove(position, move, style = "full") {
  if (move.kind !== "carry") return move.kind === "draw" ? "Draw from the stock" : "Redeal";
  const [card] = carried(position, move);
  const under = position.piles[move.target].at(-1);
  const run = move.count > 1 ? ` and ${move.count - 1} more` : "";
  if (style === "brief") {
    const place = move.target[0] === "t" ? "a space" : `a ${KINDS[move.target[0]]}`;
    return `${cardName(card)}${run} ${under && move.target[0] === "t" ? `onto the ${cardName(under)}` : `to ${place}`}`;
  }
  const onto = under && move.target[0] === "t" ? `, on the ${cardName(under)}` : "";
  return `${cardName(card)}${run} from ${pileName(move.source)} to ${pileName(move.target)}${onto}`;
}

/** @param {Position} position */
function describeStock({ rules, stock, redeals }) {
  if (!rules.has_stock) return `Redeal: ${redeals} left`;
  const passes = rules.redeals ? `, ${counted(redeals, "redeal")} left` : "";
  return `Stock: ${counted(stock.length, "card")}${passes}`;
}
