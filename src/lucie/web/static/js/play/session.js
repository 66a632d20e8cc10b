/**
 * The play on the table. Only this module changes it, and it saves every change at once.
 *
 * @import { Move, Position } from "../rules/types.js"
 * @import { Play } from "./play.js"
 *
 * @typedef {object} Change
 * @property {"open" | "move" | "undo" | "redo" | "elsewhere"} cause
 * @property {Position[]} path The positions passed through, from the one before to the present.
 * @property {Move[]} moves The moves made, or undone, in the order they were first played.
 */
import { automaticMoves } from "../advice/autoplay.js";
import { applyMove, replay } from "../rules/effects.js";
import { moveText, parseMove } from "../rules/moves.js";
import { carried, isWon, opening } from "../rules/position.js";
import { deletePlay, onPlayStored, readPlay, savePlay } from "../store/plays.js";
import { settings } from "../store/settings.js";
import { Clock } from "./clock.js";
import { game } from "./game.js";
import { isNewer, isStarted, lineOf, practiceOf } from "./play.js";

/** The longest record that the server reads. */
const MAX_MOVES = 10_000;

class Session {
  /** @type {Play} */
  play = /** @type {any} */ (null);
  /** The opening, then the position after each move. @type {Position[]} */
  positions = [];
  clock = new Clock();
  /** Called when a save fails. Play goes on. */
  onSaveFailed = () => {};
  /** Called when a legal move cannot be made. @type {(why: string) => void} */
  onRefused = () => {};
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();

  constructor() {
    onPlayStored((play) => this.#keepUp(play));
    document.addEventListener("visibilitychange", () => this.#onVisibility());
  }

  get position() {
    return this.positions[this.positions.length - 1];
  }

  /** @param {(change: Change) => void} listener @returns {() => void} Stops listening. */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Put a play on the table. The one that was there stays saved as it is. Throws, and changes
   * nothing, if the play's moves do not replay.
   * @param {Play} play
   */
  open(play) {
    const previous = this.play && { ...this.play, active: this.clock.elapsed };
    this.#load(play);
    if (previous && previous.id !== play.id) this.#putAway(previous);
    if (play.outcome !== "won") this.#save(this.#outcome());
    this.#emit({ cause: "open", path: [this.position], moves: [] });
  }

  /** Give the present play up, if it was started, and open another. @param {Play} play */
  replaceWith(play) {
    if (this.play && !this.play.outcome && isStarted(this.play)) {
      this.#save({ outcome: "abandoned", finished: Date.now() });
    }
    this.open(play);
  }

  /** Make a legal move, and the automatic ones that follow it. @param {Move} move */
  move(move) {
    const { record, auto } = this.play;
    const made = record.moves.length;
    const after = applyMove(this.position, move);
    const setting = move.source[0] === "f" ? "off" : settings.autoplay;
    const moves = [move, ...automaticMoves(after, setting, this.#takenBack())];
    if (made + moves.length > MAX_MOVES) {
      return this.onRefused(
        `A game can have at most ${MAX_MOVES} moves. Undo, or start a new one.`,
      );
    }
    this.#advance("move", moves, {
      redo: [],
      auto: [...auto.filter((n) => n < made), ...moves.slice(1).map((_, n) => made + 1 + n)],
    });
  }

  /** Make these moves, and no others. @param {Move[]} moves */
  follow(moves) {
    const made = this.play.record.moves.length;
    this.#advance("move", moves, { redo: [], auto: this.play.auto.filter((n) => n < made) });
  }

  /** Take back the player's last move, with the automatic ones that followed it. */
  undo() {
    this.rewind(this.#beforeLastMove());
  }

  /** Send the cards last moved to another pile instead. This is no undo. @param {Move} move */
  replaceLastMove(move) {
    const count = this.#beforeLastMove();
    const { record } = this.play;
    this.positions = this.positions.slice(0, count + 1);
    this.play = { ...this.play, record: { ...record, moves: record.moves.slice(0, count) } };
    this.move(move);
  }

  #beforeLastMove() {
    let count = this.play.record.moves.length - 1;
    while (this.play.auto.includes(count)) count--;
    return count;
  }

  /** Undo until `count` moves are left. After a win, play goes on in a practice copy.
   * @param {number} count */
  rewind(count) {
    if (count < 0 || count >= this.play.record.moves.length) return;
    if (this.play.outcome === "won") this.#load(practiceOf(this.play));
    const { record, undos } = this.play;
    const path = this.positions.slice(count).reverse();
    this.positions = this.positions.slice(0, count + 1);
    this.#save({
      record: { ...record, moves: record.moves.slice(0, count) },
      redo: lineOf(this.play).slice(count),
      undos: undos + 1,
      ...this.#outcome(),
    });
    this.#emit({ cause: "undo", path, moves: record.moves.slice(count).map(parseMove) });
  }

  redo() {
    const { record, redo, auto } = this.play;
    if (!redo.length) return;
    let count = 1;
    while (auto.includes(record.moves.length + count)) count++;
    this.#advance("redo", redo.slice(0, count).map(parseMove), { redo: redo.slice(count) });
  }

  /** Count help that the player has had. @param {"hints" | "solves"} kind */
  noteHelp(kind) {
    if (!this.play.outcome) this.#save({ [kind]: this.play[kind] + 1 });
  }

  /** @param {"move" | "redo"} cause @param {Move[]} moves @param {Partial<Play>} changes */
  #advance(cause, moves, changes) {
    const { record } = this.play;
    const path = replay(this.position, moves.map(moveText));
    this.positions = [...this.positions, ...path.slice(1)];
    this.clock.set(this.clock.elapsed, !isWon(this.position));
    this.#save({
      ...changes,
      record: { ...record, moves: [...record.moves, ...moves.map(moveText)] },
      ...this.#outcome(),
    });
    this.#emit({ cause, path, moves });
  }

  /** @returns {Pick<Play, "outcome" | "finished">} */
  #outcome() {
    const won = isWon(this.position);
    return { outcome: won ? "won" : null, finished: won ? Date.now() : null };
  }

  /** The cards taken back from a foundation since the last redeal. */
  #takenBack() {
    const { moves } = this.play.record;
    const round = moves.lastIndexOf("redeal");
    return new Set(
      moves.flatMap((text, n) =>
        n > round && text[0] === "f" ? carried(this.positions[n], parseMove(text)) : [],
      ),
    );
  }

  /** @param {Play} play */
  #load(play) {
    const positions = replay(opening(game.rules, play.deal), lineOf(play));
    this.positions = positions.slice(0, play.record.moves.length + 1);
    this.play = play;
    this.clock.set(play.active, isStarted(play) && play.outcome !== "won");
  }

  /** A deal that was only looked at leaves no trace. @param {Play} play */
  #putAway(play) {
    if (play.outcome) return;
    const looked = !isStarted(play) && !play.daily;
    const stored = looked
      ? deletePlay(play.id)
      : savePlay({ ...play, revision: play.revision + 1 });
    stored.catch(this.onSaveFailed);
  }

  /** @param {Partial<Play>} changes */
  #save(changes) {
    const revision = this.play.revision + 1;
    const updated = Date.now();
    this.play = { ...this.play, active: this.clock.elapsed, ...changes, updated, revision };
    savePlay(this.play).catch(this.onSaveFailed);
  }

  /** Keep in step with another tab or device that has the same play open. @param {Play} [play] */
  #keepUp(play) {
    if (!play || play.id !== this.play?.id || !isNewer(play, this.play)) return;
    const moved = play.record.moves.join() !== this.play.record.moves.join();
    const { position, positions } = this;
    this.#load(play);
    if (moved) this.#emit({ cause: "elsewhere", path: [position, this.position], moves: [] });
    else this.positions = positions;
  }

  /** Leaving, save the clock. Returning, catch up: a frozen tab hears no news. */
  #onVisibility() {
    if (!this.play || this.play.outcome) return;
    if (!document.hidden)
      readPlay(this.play.id).then((play) => this.#keepUp(play), this.onSaveFailed);
    else if (isStarted(this.play)) this.#save({});
  }

  /** @param {Change} change */
  #emit(change) {
    for (const listener of [...this.#listeners]) listener(change);
  }
}

export const session = new Session();
