/**
 * The table shows a position, and knows what lies where. It decides nothing. Its elements always
 * stand for the position last shown; animation only makes them seem to arrive later.
 *
 * @import { Card, Position } from "../rules/types.js"
 * @import { Box, Layout } from "./layout.js"
 * @import { Motion } from "./motion.js"
 */
import { byId } from "../lib/dom.js";
import { hiddenIn } from "../rules/position.js";
import { onSettingsChanged, settings } from "../store/settings.js";
import { CardView } from "./card-view.js";
import { layOut } from "./layout.js";
import { animate } from "./motion.js";
import { PileView } from "./pile-view.js";
import { choosePlan } from "./plan.js";

const windowSize = () => `${innerWidth} by ${innerHeight}`;

class Table {
  element = byId("table");
  /** @type {Position} */
  position = /** @type {any} */ (null);
  /** @type {Layout} */
  layout = { compact: false, size: 0, boxes: {} };
  /** @type {Map<Card, CardView>} */
  cards = new Map();
  /** @type {Map<string, PileView>} */
  piles = new Map();
  /** While a game is being watched, the cards cannot be moved. */
  watching = false;
  /** Milliseconds from the last showing until its last card lands. */
  settlesIn = 0;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {Map<string, Element[]>} */
  #marks = new Map();
  /** How each pile was last shown. Most moves change two. @type {Map<string, string>} */
  #looks = new Map();
  #room = this.#measure();
  #window = windowSize();
  /** @type {import("./plan.js").Plan | null} */
  #plan = null;

  constructor() {
    const redraw = () => this.position && this.show(this.position, null);
    onSettingsChanged(redraw);
    new ResizeObserver(() => {
      const room = this.#measure();
      if (room.width === this.#room.width && room.height === this.#room.height) return;
      // A panel that opens makes the cards smaller, but leaves the piles in their order.
      if (this.#window !== windowSize()) this.#plan = null;
      [this.#room, this.#window] = [room, windowSize()];
      redraw();
    }).observe(this.element);
  }

  /** Called after each showing, which ends whatever the player had in hand. @param {() => void} listener */
  onShow(listener) {
    this.#listeners.add(listener);
  }

  /**
   * @param {Position} position
   * @param {Motion | null} motion With null, the cards jump.
   */
  show(position, motion = {}) {
    if (position.rules !== this.position?.rules) this.#clear();
    this.position = position;
    this.#plan ??= choosePlan(position.rules, this.#room);
    this.layout = layOut(position, this.#plan, this.#room, {
      leftHanded: settings.hand === "left",
      largeIndices: settings.indices === "large",
    });
    const changed = Object.entries(this.layout.boxes).filter(
      ([name, box]) =>
        this.#look(name, box) !== this.#looks.get(name) || motion?.dealing || this.#holds(name),
    );
    const moved = this.#findMoved(changed, motion);
    for (const [name, box] of changed) this.#showPile(name, box);
    for (const { view, place, box, depth } of moved) view.put(place, box, depth);
    const { width, height } = this.#room;
    const deck = this.layout.boxes.stock ?? { x: width / 2, y: height, size: this.layout.size };
    this.settlesIn = motion ? animate(moved, motion, deck) : 0;
    for (const listener of this.#listeners) listener();
  }

  /** Bottom card first. @param {string} name */
  cardsOf(name) {
    return name === "stock" ? [...this.position.stock].reverse() : this.position.piles[name];
  }

  /**
   * Give a class to these cards and piles, and to no others.
   * @param {string} mark
   * @param {Iterable<string>} names Cards, or names of piles.
   */
  mark(mark, names) {
    const elements = [...names].flatMap(
      (n) => (this.cards.get(n) ?? this.piles.get(n))?.element ?? [],
    );
    for (const old of this.#marks.get(mark) ?? []) old.classList.remove(mark);
    for (const element of elements) element.classList.add(mark);
    this.#marks.set(mark, elements);
  }

  #measure() {
    return { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  #clear() {
    for (const pile of this.piles.values()) pile.element.remove();
    this.piles.clear();
    this.cards.clear();
    this.#looks.clear();
    this.#plan = null;
  }

  /** All that decides how a pile is shown. @param {string} name @param {Box} box */
  #look(name, box) {
    const { position, layout } = this;
    const counts = [hiddenIn(position, name), position.redeals, position.pulls];
    return JSON.stringify([this.cardsOf(name), box, layout.compact, counts]);
  }

  /** Whether a card of this pile is being dragged. @param {string} name */
  #holds(name) {
    return Boolean(this.piles.get(name)?.element.querySelector(".held"));
  }

  /**
   * All reading of the page happens here, before any writing.
   * @param {[string, Box][]} piles
   * @param {Motion | null} motion
   */
  #findMoved(piles, motion) {
    return piles.flatMap(([name, box]) =>
      this.cardsOf(name).flatMap((card, depth) => {
        const view = this.cards.get(card) ?? new CardView(card);
        this.cards.set(card, view);
        const place = { x: box.spots[depth].x, y: box.spots[depth].y, size: box.size };
        const stays = view.element.parentElement === this.piles.get(name)?.element;
        const still = stays && view.isAt(place, box, depth) && !motion?.dealing;
        const flies = !stays || view.aloft;
        return still
          ? []
          : { view, from: view.seenIn(this.element), place, box, depth, name, flies };
      }),
    );
  }

  /** @param {string} name @param {Box} box */
  #showPile(name, box) {
    const { position, layout } = this;
    const hidden = name === "stock" ? Infinity : hiddenIn(position, name);
    const cards = this.cardsOf(name).map((card, depth) => {
      const view = /** @type {CardView} */ (this.cards.get(card));
      const strip = box.spots[depth].strip / box.size;
      view.dress({
        faceUp: depth >= hidden,
        compact: layout.compact,
        column: box.fan === "down",
        strip,
      });
      return view.element;
    });
    const pile = this.piles.get(name) ?? new PileView(name, position.rules);
    if (!this.piles.has(name)) this.element.append(pile.element);
    this.piles.set(name, pile);
    pile.show(position, box, cards);
    this.#looks.set(name, this.#look(name, box));
  }
}

export const table = new Table();
