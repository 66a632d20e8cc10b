/**
 * A play wraps a record with all that undo must not restore.
 *
 * @import { Deal, GameRecord } from "../rules/types.js"
 *
 * @typedef {object} Play
 * @property {1} format
 * @property {string} id
 * @property {GameRecord} record
 * @property {Deal} deal
 * @property {string[]} redo The moves undone, next first.
 * @property {number[]} auto Which of the moves, and of the redo tail after them, were automatic.
 * @property {number} started Like `updated` and `finished`, milliseconds since 1970.
 * @property {number} updated
 * @property {number | null} finished
 * @property {number} active Milliseconds spent at the table.
 * @property {number} undos
 * @property {number} hints
 * @property {number} solves
 * @property {"won" | "abandoned" | null} outcome A won play never changes again.
 * @property {number} revision Goes up by one with each save.
 * @property {boolean} [practice] Taken up from a won or shared game, so left out of statistics.
 * @property {string} [daily] The UTC day whose deal this is.
 */

/** @param {GameRecord} record @param {Deal} deal @returns {Play} */
export function newPlay(record, deal) {
  const now = Date.now();
  return {
    format: 1,
    id: newId(),
    record,
    deal,
    redo: [],
    auto: [],
    started: now,
    updated: now,
    finished: null,
    active: 0,
    undos: 0,
    hints: 0,
    solves: 0,
    outcome: null,
    revision: 0,
  };
}

/** @param {string} game @param {Deal} deal */
export const dealtPlay = (game, deal) =>
  newPlay({ format: 1, game, deal: deal.number, moves: [] }, deal);

/** @param {Play} play @returns {Play} */
export const copyOf = (play) => ({ ...play, id: newId(), revision: 1 });

/** The same game, to try other moves in. @param {Play} play @returns {Play} */
export function practiceOf({ record, deal, redo, auto }) {
  return { ...newPlay(record, deal), redo, auto, practice: true };
}

/** @param {Play} play */
export const isHelped = (play) => play.undos + play.hints + play.solves > 0;

/** Every move of the play, the undone ones too. @param {Play} play */
export const lineOf = (play) => [...play.record.moves, ...play.redo];

/** @param {Play} play */
export const isStarted = (play) => lineOf(play).length > 0;

/** Whether nothing is lost if `play` replaces `other`. @param {Play} play @param {Play} other */
export function covers(play, other) {
  const line = lineOf(play);
  if (other.outcome === "won" && play.outcome !== "won") return false;
  return other.record.moves.every((move, n) => move === line[n]);
}

/** Which of two versions of one play stands. @param {Play} play @param {Play} other */
export function isNewer(play, other) {
  const won = Number(play.outcome === "won") - Number(other.outcome === "won");
  return (won || play.revision - other.revision || play.updated - other.updated) > 0;
}

/** Not randomUUID: a site on plain HTTP does not have it. */
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
