/**
 * Keeps this device's plays in step with the player's others. The server does the merging.
 *
 * @import { Play } from "../play/play.js"
 *
 * @typedef {object} Mark A play as it was when last exchanged.
 * @property {string} [version] The server's name for it.
 * @property {string} [progress] Left out, the play is to be sent whether it has changed or not.
 * @property {number} [updated]
 * @property {boolean} [refused]
 *
 * @typedef {object} Ledger
 * @property {string} secret Whose ledger this is.
 * @property {string} [cursor]
 * @property {Map<string, Mark>} marks
 *
 * @typedef {{version: string, play: Play}} Versioned
 */
import { ApiError } from "../lib/api.js";
import { isStarted } from "../play/play.js";
import { faultOf } from "../store/backup.js";
import { changeValue, readValue } from "../store/database.js";
import { mergePlays, readPlay } from "../store/plays.js";
import { call, identity } from "./identity.js";
import { readStamps } from "./stamps.js";

const KEY = "sync";
const BATCH_PLAYS = 50;
const BATCH_CHARACTERS = 300_000;
const BAD_PLAY = ["bad-request", "bad-json", "too-deep", "too-large"];

/** What the table may want to hear of. */
export const news = {
  /** The play `id` went another way elsewhere; this device's way is now `own`.
   * @type {(id: string, own: Play) => void} */
  onFork: () => {},
  /** @type {(plays: Play[]) => void} */
  onArrival: () => {},
};

/** Exchange plays until both sides have them all, if the player has chosen to. */
export async function sync() {
  const ledger = await readLedger();
  // Making a code sends no plays. They go once another device has used it.
  if (!ledger || (!ledger.cursor && (await call("me")).devices < 2)) return;
  let unsent = await findUnsent(ledger);
  let batchSize = BATCH_PLAYS;
  for (let more = true; more || unsent.length; ) {
    const plays = firstBatch(unsent, batchSize);
    try {
      const answer = await exchange(ledger, plays);
      more = answer.more;
      unsent = answer.restarted ? await findUnsent(ledger) : unsent.slice(plays.length);
    } catch (error) {
      // One play that the server cannot take must not hold up the rest.
      if (!(error instanceof ApiError && BAD_PLAY.includes(error.code) && plays.length))
        throw error;
      if (plays.length === 1) {
        const [play] = plays;
        ledger.marks.set(play.id, { ...markOf(play, baseOf(ledger, play)), refused: true });
        unsent = unsent.slice(1);
      }
      batchSize = plays.length === 1 ? BATCH_PLAYS : Math.floor(plays.length / 2);
    }
    await changeValue(KEY, () => ledger);
  }
}

/** @returns {Promise<Ledger | undefined>} */
export async function readLedger() {
  const { secret, syncing } = (await identity()) ?? {};
  if (!secret || !syncing) return;
  const ledger = await readValue(KEY);
  return ledger?.secret === secret ? ledger : { secret, marks: new Map() };
}

/**
 * What a player did in a play. Merely opening it changes its times, and must not count as a
 * change: that would make a second game of one that had moved on elsewhere.
 * @param {Play} play
 */
const progressOf = ({ record: { moves }, redo, undos, hints, solves, outcome }) =>
  [moves.length, moves.at(-1), redo.length, undos, hints, solves, outcome].join();

/** @param {Play} play @param {string} [version] @returns {Mark} */
const markOf = (play, version) => ({ version, progress: progressOf(play), updated: play.updated });

/** @param {Ledger} ledger @param {Play} play */
const baseOf = (ledger, play) => ledger.marks.get(play.id)?.version;

/** @param {Ledger} ledger @param {Play} play */
const isUnsent = (ledger, play) =>
  isStarted(play) && ledger.marks.get(play.id)?.progress !== progressOf(play);

/** Newest first, so that the game in hand crosses before the history. @param {Ledger} ledger */
async function findUnsent(ledger) {
  const touched = [...(await readStamps())]
    .filter(([id, updated]) => ledger.marks.get(id)?.updated !== updated)
    .sort((a, b) => b[1] - a[1]);
  const plays = await Promise.all(touched.map(([id]) => readPlay(id)));
  return plays.flatMap((play) => (play && isUnsent(ledger, play) ? [play] : []));
}

/** @param {Play[]} plays @param {number} most */
function firstBatch(plays, most) {
  let characters = 0;
  return plays.slice(0, most).filter((play, n) => {
    characters += JSON.stringify(play).length;
    return n === 0 || characters < BATCH_CHARACTERS;
  });
}

/** One request, and all that follows from its answer. @param {Ledger} ledger @param {Play[]} sent */
async function exchange(ledger, sent) {
  const changes = sent.map((play) => ({ play, base: baseOf(ledger, play) }));
  const answer = await call("sync", { body: { cursor: ledger.cursor, changes } });
  if (answer.restarted) {
    for (const [id, { version }] of ledger.marks) ledger.marks.set(id, { version });
  }
  const saved = new Map(Object.entries(answer.saved));
  for (const { play, base } of changes) {
    ledger.marks.set(play.id, markOf(play, saved.get(play.id) ?? base));
  }
  /** @type {Versioned[]} */
  const changed = answer.changed.filter((/** @type {Versioned} */ { play }) => !faultOf(play));
  const forks = new Map(Object.entries(answer.forked).map(([id, fork]) => [fork, id]));
  // A fork goes first, so that the table can move to it before the old id takes other moves.
  const own = changed.filter(({ play }) => forks.has(play.id));
  for (const play of await take(ledger, own)) news.onFork(String(forks.get(play.id)), play);
  const others = changed.filter(({ play }) => !forks.has(play.id));
  const arrived = await take(ledger, others);
  if (arrived.length) news.onArrival(arrived);
  ledger.cursor = answer.cursor;
  return answer;
}

/**
 * Store plays from the server, except over changes that it has not seen: the next exchange will
 * merge those.
 * @param {Ledger} ledger
 * @param {Versioned[]} offered
 * @returns {Promise<Play[]>} Those that were news.
 */
async function take(ledger, offered) {
  const known = await Promise.all(offered.map(({ play }) => readPlay(play.id)));
  const taken = offered.flatMap(({ version, play }, n) => {
    const local = known[n];
    const same = local && progressOf(local) === progressOf(play);
    const agree = same && local.record.moves.join() === play.record.moves.join();
    if (local && !agree && isUnsent(ledger, local)) return [];
    ledger.marks.set(play.id, markOf(play, version));
    if (agree && local.updated >= play.updated) return [];
    return [{ ...play, revision: Math.max(play.revision, local ? local.revision + 1 : 0) }];
  });
  if (taken.length) await mergePlays(taken);
  return taken;
}
