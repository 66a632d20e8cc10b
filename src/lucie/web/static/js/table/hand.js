/**
 * What the player means by a tap, a lift or a drop, whether it comes by pointer or by key.
 *
 * @import { Lift, Move } from "../rules/types.js"
 * @import { Hit } from "./geometry.js"
 */
import { rankedMoves } from "../advice/best-place.js";
import { session } from "../play/session.js";
import { cardName, rankOf } from "../rules/cards.js";
import { fault, liftingFault } from "../rules/legality.js";
import { carry } from "../rules/moves.js";
import { carried, hiddenIn } from "../rules/position.js";
import { say } from "../ui/notice.js";
import { table } from "./table.js";

/** A second tap this soon, on the pile that the first sent a card to, only agrees with it. */
const AGREEING_MS = 450;
const REDIRECTING_MS = 2500;

/** The cards lifted and their moves, best first. @type {{lift: Lift, moves: Move[]} | null} */
export let inHand = null;
/** The last tap, while a tap on another of its places may still redirect it.
 * @type {{moves: Move[], time: number} | null} */
let lastTap = null;

table.onShow(() => {
  lastTap = null;
  putDown();
});

/** What would be picked up at this card. @param {Hit} hit @returns {Lift} */
export function liftAt({ name, depth }) {
  const { position } = table;
  const run = { source: name, count: position.piles[name].length - depth, buried: 0 };
  const pull = { source: name, count: 1, buried: depth + 1 };
  return liftingFault(position, run) && !liftingFault(position, pull) ? pull : run;
}

/** Lift cards and light the piles that take them, if they can be lifted. @param {Lift} lift */
export function pickUp(lift) {
  if (table.watching || liftingFault(table.position, lift)) return false;
  inHand = { lift, moves: rankedMoves(table.position, lift) };
  table.mark("lifted", carried(table.position, lift));
  table.mark(
    "takes",
    inHand.moves.map(({ target }) => target),
  );
  return true;
}

export function putDown() {
  inHand = null;
  for (const mark of ["lifted", "takes", "kin"]) table.mark(mark, []);
}

/** Play the cards in hand to a pile, or say why not. @param {string} target */
export function drop(target) {
  if (!inHand) return;
  const { lift, moves } = inHand;
  // Any foundation stands for the one that takes the card.
  const move =
    moves.find((option) => option.target === target) ??
    moves.find(({ target: to }) => to[0] === "f" && target[0] === "f" && lift.source[0] !== "f");
  if (move && target !== lift.source) return session.move(move);
  table.show(table.position);
  if (target !== lift.source && target !== "stock") refuse(carry(lift, target));
}

/** Send a card to its best place; or, with cards in hand, put them here. @param {Hit} hit */
export function tap(hit) {
  if (table.watching) return cannotMove(hit);
  const lift = liftAt(hit);
  const moves = hit.depth < 0 ? [] : rankedMoves(table.position, lift);
  if (inHand) {
    const meantAsTarget = inHand.moves.some(({ target }) => target === hit.name);
    if (meantAsTarget || hit.name === inHand.lift.source || !moves.length) return drop(hit.name);
  }
  if (followsLastTap(hit, moves)) return;
  putDown();
  if (hit.depth < 0) return;
  // Taking a card back, or spending a pull, is never done by one slip of the finger.
  if (moves.length && (hit.name[0] === "f" || lift.buried)) return void pickUp(lift);
  if (!moves.length) return cannotMove(hit);
  session.move(moves[0]);
  lastTap = { moves, time: performance.now() };
}

/** Mark the next higher and lower cards of this card's suit. @param {Hit | null} hit */
export function showKin(hit) {
  const { position } = table;
  const visible = (/** @type {string} */ name) =>
    position.piles[name].slice(hiddenIn(position, name));
  const card = hit && position.piles[hit.name]?.[hit.depth];
  if (!card || !visible(hit.name).includes(card)) return table.mark("kin", []);
  const steps = position.rules.wrap ? [1, 12] : [1];
  const kin = Object.keys(position.piles)
    .flatMap(visible)
    .filter(
      (other) => other[1] === card[1] && steps.includes(Math.abs(rankOf(other) - rankOf(card))),
    );
  table.mark("kin", kin);
}

/**
 * Tap-tap: the first tap has already sent the card to its best place, so a tap on one of its
 * other places, where that can mean nothing else, sends it there instead.
 * @param {Hit} hit
 * @param {Move[]} ownMoves
 */
function followsLastTap(hit, ownMoves) {
  if (!lastTap || session.play.outcome) return false;
  const { moves, time } = lastTap;
  const move = moves.find(({ target }) => target === hit.name);
  lastTap = null;
  if (move === moves[0]) return performance.now() - time < AGREEING_MS;
  const soon = performance.now() - time < REDIRECTING_MS;
  const onTop = hit.depth === table.position.piles[hit.name].length - 1;
  if (!move || !soon || !onTop || ownMoves.length) return false;
  session.replaceLastMove(move);
  return true;
}

/** Say why this card stays where it is. @param {Hit} hit */
export function cannotMove(hit) {
  if (table.watching) return say("You are watching a game. Take it up to move its cards.");
  const { position } = table;
  const lift = liftAt(hit);
  const broken = liftingFault(position, lift);
  showKin(hit);
  if (broken) return say(position.rules.sentences[broken]);
  const [top, ...beneath] = position.piles[hit.name].toReversed().map(cardName);
  if (
    position.rules.squared &&
    hit.name[0] === "t" &&
    beneath.length &&
    !position.rules.face_down
  ) {
    return say(`The ${top} has nowhere to go. Beneath it: ${beneath.join(", ")}.`);
  }
  say(`The ${cardName(carried(position, lift)[0])} has nowhere to go.`);
}

/** @param {Move} move */
function refuse(move) {
  const { position } = table;
  const broken = fault(position, move) ?? "";
  const under = position.piles[move.target].at(-1);
  const misfit = broken.endsWith("build") && under;
  const cards = misfit
    ? `The ${cardName(carried(position, move)[0])} cannot go on the ${cardName(under)}. `
    : "";
  say(cards + position.rules.sentences[broken]);
}
