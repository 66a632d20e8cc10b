/**
 * When and how fast cards glide. One path serves moves, undo, deals and redeals.
 *
 * @import { Card, Position } from "../rules/types.js"
 * @import { CardView, Place } from "./card-view.js"
 *
 * @typedef {object} Motion
 * @property {Map<Card, number>} [turns] The order in which cards set off. Others go at once.
 * @property {"deal" | "redeal"} [dealing] Cards come from the stock, or by way of it.
 */

/** @type {Record<string, number>} */
const GLIDE_MS = { none: 0, fast: 110, normal: 220, slow: 440 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} speed */
export const glideTime = (speed) => (reducedMotion.matches ? 0 : GLIDE_MS[speed]);

/** The motion that shows a game passing through these positions. @param {Position[]} path @returns {Motion} */
export function motionAlong(path) {
  const [first, last] = [path[0], path[path.length - 1]];
  if (first.redeals !== last.redeals && !first.rules.has_stock) return { dealing: "redeal" };
  const turns = new Map();
  for (const [turn, { piles }] of path.slice(1).entries()) {
    for (const [name, pile] of Object.entries(piles)) {
      for (const card of pile.slice(path[turn].piles[name].length)) turns.set(card, turn);
    }
  }
  return { turns };
}

/**
 * @param {{view: CardView, from: Place | null, depth: number, name: string, flies: boolean}[]} moved
 * @param {Motion} motion
 * @param {Place} deck Where cards are dealt from.
 * @param {number} glide Milliseconds that one card takes.
 * @returns {number} Milliseconds until the last card lands.
 */
export function animate(moved, { turns = new Map(), dealing }, deck, glide) {
  if (!glide) return 0;
  const dealt = dealing ? moved.filter(({ name }) => name[0] === "t") : [];
  dealt.sort((a, b) => a.depth - b.depth);
  const order = dealing ? new Map(dealt.map(({ view }, n) => [view.card, n])) : turns;
  const last = Math.max(0, ...order.values());
  const stagger = glide * Math.min(0.5, (dealing ? 2 : 8) / (last || 1));
  for (const { view, from, flies } of dealing ? dealt : moved) {
    const route = [dealing !== "deal" && from, dealing && deck].flatMap((place) => place || []);
    if (!route.length) continue;
    const turn = order.get(view.card) ?? 0;
    // Cards that leave first lay on top, so they fly highest.
    const layer = dealing || flies ? last - turn + 1 : 0;
    view.glideFrom(route, { duration: glide * route.length, delay: turn * stagger, layer });
  }
  return last * stagger + glide;
}
