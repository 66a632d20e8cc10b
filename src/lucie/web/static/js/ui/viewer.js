/**
 * Watch a line of play on the table, with pause and step. The game in progress is untouched
 * until the player takes the line up.
 *
 * @import { Play } from "../play/play.js"
 * @import { Position } from "../rules/types.js"
 *
 * @typedef {object} Showing
 * @property {string} title
 * @property {Position} start
 * @property {string[]} moves
 * @property {(count: number) => void} takeUp Play on from after this many moves.
 * @property {string} [takeUpLabel]
 * @property {(count: number, viewer: Viewer) => string} [comment] Says more than the move's name.
 * @property {Node} [extra] Stands above the controls.
 */
import { button, h, setText } from "../lib/dom.js";
import { game } from "../play/game.js";
import { lineOf, practiceOf } from "../play/play.js";
import { session } from "../play/session.js";
import { replay } from "../rules/effects.js";
import { parseMove } from "../rules/moves.js";
import { opening } from "../rules/position.js";
import { glideTime, motionAlong } from "../table/motion.js";
import { describeMove } from "../table/names.js";
import { table } from "../table/table.js";
import { hush } from "./notice.js";
import { takeUp } from "./opening.js";
import { clearOutcome, showOutcome } from "./outcome.js";
import { openPanel } from "./panel.js";

const PAUSE_MS = 450;

export class Viewer {
  /** How many of the moves have been shown. */
  at = 0;
  #panel;
  #timer = 0;
  #caption = h("p", { class: "caption", role: "status" });
  #toggle = button("Play", () => (this.#timer ? this.pause() : this.play()));
  #slider = h("input", { type: "range", value: 0, "aria-label": "Move" });

  /** @param {Showing} showing */
  constructor(showing) {
    this.showing = showing;
    this.positions = replay(showing.start, showing.moves);
    this.#panel = openPanel(showing.title, ...this.#controls());
    /** Aborted when the viewer closes. */
    this.signal = this.#panel.signal;
    hush();
    clearOutcome();
    setWatching(true);
    const stopListening = session.onChange(() => this.#panel.abort());
    this.signal.addEventListener("abort", () => {
      stopListening();
      this.pause();
      setWatching(false);
    });
    addEventListener("keydown", (event) => this.#onKey(event), {
      signal: this.signal,
      capture: true,
    });
    table.show(showing.start, null);
    this.go(0);
    this.#toggle.focus({ preventScroll: true });
  }

  /** Stop, and show the table after this many moves. @param {number} count */
  go(count) {
    this.pause();
    this.#show(Math.max(0, Math.min(count, this.showing.moves.length)));
  }

  play() {
    if (this.at === this.showing.moves.length) this.go(0);
    this.#toggle.textContent = "Pause";
    this.#timer = setInterval(() => {
      this.#show(this.at + 1);
      if (this.at === this.showing.moves.length) this.pause();
    }, PAUSE_MS + glideTime());
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#toggle.textContent = "Play";
  }

  /** Go back to the game in progress. */
  close() {
    this.#panel.abort();
    if (!session.play) return;
    table.show(session.position, null);
    showOutcome();
  }

  /** @param {number} count */
  #show(count) {
    const { title, moves, comment } = this.showing;
    const [from, to] = [this.positions[this.at], this.positions[count]];
    this.at = count;
    table.show(to, motionAlong([from, to]));
    this.#slider.value = `${count}`;
    const last = count ? describeMove(this.positions[count - 1], parseMove(moves[count - 1])) : "";
    const plain = last
      ? `${count} of ${moves.length}. ${last}.`
      : `${title}: ${moves.length} moves.`;
    setText(this.#caption, comment?.(count, this) ?? plain);
  }

  #controls() {
    const { moves, extra, takeUpLabel = "Play from here" } = this.showing;
    const step = (
      /** @type {string} */ label,
      /** @type {string} */ sign,
      /** @type {number} */ by,
    ) =>
      h(
        "button",
        { class: "button", "aria-label": label, onclick: () => this.go(this.at + by) },
        sign,
      );
    this.#slider.max = `${moves.length}`;
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    const take = () => {
      this.close();
      this.showing.takeUp(this.at);
    };
    const controls = [
      step("Step back", "‹", -1),
      this.#toggle,
      step("Step forward", "›", 1),
      this.#slider,
    ];
    return [
      this.#caption,
      extra ?? "",
      h("div", { class: "actions" }, ...controls, button(takeUpLabel, take, "primary")),
      h(
        "button",
        { class: "close", "aria-label": "Back to my game", onclick: () => this.close() },
        "×",
      ),
    ];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (/** @type {Element} */ (event.target).closest("dialog, [data-pile]")) return;
    if (event.key === "Escape") this.close();
    else if (event.key === "ArrowLeft") this.go(this.at - 1);
    else if (event.key === "ArrowRight") this.go(this.at + 1);
    else return;
    event.preventDefault();
  }
}

/** @param {boolean} watching */
function setWatching(watching) {
  table.watching = watching;
  table.element.parentElement?.classList.toggle("watching", watching);
}

/**
 * Replay a whole play. Taking up one's own unfinished game goes on with it; taking up a won or
 * shared one is practice.
 * @param {Play} play
 * @param {string} title
 * @param {Partial<Showing>} [more]
 */
export function watchPlay(play, title, more = {}) {
  const own = play.revision > 0 && play.outcome !== "won";
  return new Viewer({
    title,
    start: opening(game.rules, play.deal),
    moves: play.record.moves,
    takeUp(count) {
      const latest = play.id === session.play?.id ? session.play : play;
      const line = lineOf(latest);
      const undos = latest.undos + Number(count < latest.record.moves.length);
      const record = { ...latest.record, moves: line.slice(0, count) };
      takeUp({ ...(own ? latest : practiceOf(latest)), record, redo: line.slice(count), undos });
    },
    ...more,
  });
}
