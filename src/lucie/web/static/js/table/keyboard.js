/** Play by keys: type a card to play it, or walk the piles with the arrows. */
import { rankedMoves } from "../advice/best-place.js";
import { session } from "../play/session.js";
import { cardName, faceOf, RANKS } from "../rules/cards.js";
import { liftingFault } from "../rules/legality.js";
import { carried, hiddenIn } from "../rules/position.js";
import { announce, say } from "../ui/notice.js";
import { drop, inHand, liftAt, pickUp, putDown, showKin } from "./hand.js";
import { cancel } from "./pointer.js";
import { table } from "./table.js";

/** @type {Record<string, string>} */
const COMMANDS = {
  d: "stock",
  u: "undo",
  z: "undo",
  y: "redo",
  r: "redo",
  n: "new",
  h: "hint",
  s: "solve",
  m: "moves",
  w: "waste",
  "?": "keys",
};
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The rank typed, while its suit is awaited. */
let rank = "";

/** @param {(command: string) => void} run */
export function listenToKeys(run) {
  table.onShow(forgetRank);
  table.element.addEventListener("focusin", ({ target }) => {
    if (!(/** @type {HTMLElement} */ (target).dataset.pile)) return;
    for (const { element } of table.piles.values()) element.tabIndex = element === target ? 0 : -1;
  });
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (!table.position || event.altKey || event.defaultPrevented) return;
    if (target.closest("dialog, input:not([type=range]), select, textarea")) return;
    if (onKey(event, target.dataset.pile, run)) event.preventDefault();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {string | undefined} pile The pile that has the focus.
 * @param {(command: string) => void} run
 * @returns {boolean} Whether the key was ours.
 */
function onKey({ key, ctrlKey, metaKey, shiftKey }, pile, run) {
  const letter = key.toLowerCase();
  const typedRank = key.toUpperCase().replace(/^[01]$/, "T");
  if (ctrlKey || metaKey) {
    if (letter !== "z" && letter !== "y") return false;
    run(letter === "y" || shiftKey ? "redo" : "undo");
  } else if (rank && [..."cdhs"].includes(letter)) playTyped(rank + key.toUpperCase(), shiftKey);
  else if ([...RANKS].includes(typedRank)) awaitSuit(typedRank);
  else if (key === "Escape") {
    cancel();
    putDown();
    forgetRank();
  } else if (letter in COMMANDS) run(COMMANDS[letter]);
  else if (pile && key in ARROWS) (inHand ? adjust : walk)(pile, ARROWS[key]);
  else if (pile && (key === "Enter" || key === " ")) press(pile, key === " ", run);
  else return false;
  return true;
}

function forgetRank() {
  rank = "";
  table.mark("typed", []);
}

/** @param {(card: string) => boolean} wanted */
function findCards(wanted) {
  const { position } = table;
  return Object.entries(position.piles).flatMap(([name, pile]) =>
    pile.flatMap((card, depth) =>
      depth >= hiddenIn(position, name) && wanted(card) ? { name, depth, card } : [],
    ),
  );
}

/** @param {string} typed */
function awaitSuit(typed) {
  rank = typed;
  table.mark(
    "typed",
    findCards((card) => card[0] === typed).map(({ card }) => card),
  );
}

/** Of twins, the one with the better move plays. @param {string} face @param {boolean} choose */
function playTyped(face, choose) {
  forgetRank();
  const options = findCards((card) => faceOf(card) === face)
    .filter(({ name }) => choose || name[0] !== "f")
    .flatMap((hit) => rankedMoves(table.position, liftAt(hit)).slice(0, 1));
  const move = options.find(({ target }) => target[0] === "f") ?? options[0];
  if (!move || table.watching) return say(`The ${cardName(face)} cannot move now.`);
  if (choose || move.buried) lift(move);
  else session.move(move);
}

/** @param {import("../rules/types.js").Lift} cards */
function lift(cards) {
  if (!pickUp(cards) || !inHand) return;
  const name = cardName(carried(table.position, cards)[0]);
  const run = cards.count > 1 ? ` and ${cards.count - 1} more` : "";
  announce(`Lifted the ${name}${run}. Places for it: ${inHand.moves.length}.`);
  focus(inHand.moves[0]?.target ?? cards.source);
}

/** @param {string} name @param {boolean} lifting @param {(command: string) => void} run */
function press(name, lifting, run) {
  if (name === "stock") return run("stock");
  if (inHand) return drop(name);
  const top = { source: name, count: 1, buried: 0 };
  const broken = liftingFault(table.position, top);
  if (broken) return say(table.position.rules.sentences[broken]);
  const [best] = rankedMoves(table.position, top);
  if (lifting || !best || table.watching) lift(top);
  else session.move(best);
}

/**
 * With cards in hand, left and right go through their places; up and down lift more or fewer.
 * @param {string} name
 * @param {[number, number]} direction
 */
function adjust(name, [across, down]) {
  if (!inHand) return;
  const { lift: cards, moves } = inHand;
  if (down) {
    const height = table.cardsOf(cards.source).length;
    const depth = (cards.buried ? cards.buried - 1 : height - cards.count) + down;
    if (depth >= 0 && depth < height) lift(liftAt({ name: cards.source, depth }));
  } else if (moves.length) {
    const at = moves.findIndex(({ target }) => target === name);
    focus(moves[(at + across + moves.length) % moves.length].target);
  }
}

/** Go to the nearest pile in a direction. @param {string} name @param {[number, number]} direction */
function walk(name, [across, down]) {
  const { boxes, size } = table.layout;
  const steps = Object.entries(boxes).flatMap(([other, box]) => {
    const [x, y] = [box.x - boxes[name].x, box.y - boxes[name].y];
    const [ahead, aside] = [x * across + y * down, Math.abs(x * down + y * across)];
    return ahead > size / 2 ? { other, cost: ahead + aside * (across ? 8 : 1.5) } : [];
  });
  if (!steps.length) return;
  const { other } = steps.reduce((best, step) => (step.cost < best.cost ? step : best));
  focus(other);
  showKin({ name: other, depth: table.cardsOf(other).length - 1 });
}

/** @param {string} name */
const focus = (name) => table.piles.get(name)?.element.focus({ preventScroll: true });
