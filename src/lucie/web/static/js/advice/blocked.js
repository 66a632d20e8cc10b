/** Cards that cannot come free in this round. @import { Card, Position } from "../rules/types.js" */
import { buildsOn, fillsSpace, foundationRank, suitsAgree } from "../rules/building.js";
import { faceOf, rankOf } from "../rules/cards.js";
import { cardsIn, pileNames } from "../rules/position.js";

/**
 * Assume the best: that moving a card never covers anything, and that a pile stays as a landing
 * place. A card that is not uncovered even then certainly cannot be.
 * @param {Position} position
 * @returns {Set<Card>}
 */
export function blockedCards(position) {
  const { rules } = position;
  if (!rules.safety?.finds_deadlocks || (position.pulls && !position.redeals)) return new Set();

  const piles = pileNames(position, "t").map((name) => [...position.piles[name]]);
  const home = new Set(cardsIn(position, "f"));
  const free = new Set([...home, ...piles.flatMap((pile) => pile.slice(-1))]);
  const canLeave = (/** @type {Card} */ card) =>
    home.has(card) || fillsSpace(rules, card) || [...free].some((to) => buildsOn(rules, card, to));

  for (let known = -1; known < free.size + home.size; ) {
    known = free.size + home.size;
    for (const card of free) if (canGoHome(position, card, home)) home.add(card);
    for (const pile of piles) {
      while (pile.length > 1 && canLeave(pile[pile.length - 1])) {
        pile.pop();
        free.add(pile[pile.length - 1]);
      }
    }
  }
  return new Set(piles.flatMap((pile) => pile.slice(0, -1)));
}

/** @param {Position} position @param {Card} card @param {Set<Card>} home */
function canGoHome({ rules }, card, home) {
  return rules.foundations.some((start) => {
    if (start === card[0] || start === faceOf(card)) return true;
    if (start[1] && rules.foundation_by === "suit" && start[1] !== card[1]) return false;
    const ranks = Array.from({ length: 13 }, (_, height) => foundationRank(rankOf(start), height));
    const below = ranks[ranks.indexOf(rankOf(card)) - 1];
    return [...home].some(
      (to) => rankOf(to) === below && suitsAgree(rules.foundation_by, card, to),
    );
  });
}
