/**
 * A page that closes may take its last transactions with it, and a database may fail, so each save
 * is first written where that takes no time.
 *
 * @import { Play } from "../play/play.js"
 * @typedef {{key: string, play: Play}} Unsaved
 */
import { forget, keysFrom, recall, remember } from "./local.js";

const PREFIX = "lucie.unsaved.";
/** Two tabs may be saving two ways of one play. */
const TAB = Math.random().toString(36).slice(2);

/** @param {Play} play @returns {Unsaved} */
export function keep(play) {
  const key = `${PREFIX}${play.id}.${TAB}`;
  remember(key, play);
  return { key, play };
}

/** Unless a later state has taken its place. @param {Unsaved} saved */
export function drop({ key, play }) {
  if (JSON.stringify(recall(key)) === JSON.stringify(play)) forget(key);
}

/** @returns {Unsaved[]} */
export const all = () =>
  keysFrom(PREFIX)
    .map((key) => ({ key, play: recall(key) }))
    .filter(({ play }) => play);
