/**
 * Keeps this device's plays in step with the player's others. Each side takes the other's copies
 * in under the same rule, so neither needs to remember what the other had.
 *
 * @import { Play } from "../play/play.js"
 * @typedef {{secret: string, cursor?: string}} Ledger How far this player's changes have been read.
 */
import { ApiError } from "../lib/api.js";
import { faultOf } from "../play/checks.js";
import { changeValue, readValue } from "../store/database.js";
import { storePlays } from "../store/plays.js";
import { markAllUnsent, markSent, readUnsent } from "../store/unsent.js";
import { call, identity } from "./identity.js";

const KEY = "sync";
const BATCH_PLAYS = 50;
const BATCH_CHARACTERS = 300_000;
const BAD_PLAY = ["bad-request", "bad-json", "too-deep", "too-large"];

/** @type {Set<(plays: Play[]) => void>} */
const listeners = new Set();

/** Hear of the plays that another device began, or moved in. @param {(plays: Play[]) => void} listener */
export const onArrival = (listener) => listeners.add(listener);

/** Exchange plays until both sides have them all, if the player has chosen to. */
export async function sync() {
  const ledger = await readLedger();
  // Making a code sends no plays. They go once another device has used it.
  if (!ledger || (!ledger.cursor && (await call("me")).devices < 2)) return;
  if (!ledger.cursor) await markAllUnsent();
  for (let [more, most] = [true, BATCH_PLAYS]; ; ) {
    const plays = firstBatch(await readUnsent(most));
    if (!more && !plays.length) return;
    try {
      more = await exchange(ledger, plays);
    } catch (error) {
      // One play that the server cannot take must not hold up the rest.
      if (!(error instanceof ApiError && BAD_PLAY.includes(error.code) && plays.length))
        throw error;
      if (plays.length === 1) await markSent(plays, { refused: true });
      most = Math.floor(plays.length / 2) || BATCH_PLAYS;
    }
  }
}

/** @returns {Promise<Ledger | undefined>} */
export async function readLedger() {
  const { secret, syncing } = (await identity()) ?? {};
  if (!secret || !syncing) return;
  const ledger = await readValue(KEY);
  return ledger?.secret === secret ? ledger : { secret };
}

/** @param {Play[]} plays */
function firstBatch(plays) {
  let characters = 0;
  return plays.filter((play, n) => {
    characters += JSON.stringify(play).length;
    return n === 0 || characters < BATCH_CHARACTERS;
  });
}

/**
 * One request, and all that follows from its answer.
 * @param {Ledger} ledger @param {Play[]} sent @returns {Promise<boolean>} Whether more is to come.
 */
async function exchange(ledger, sent) {
  const changes = sent.map((play) => ({ play }));
  const answer = await call("sync", { body: { cursor: ledger.cursor, changes } });
  if (answer.restarted) await markAllUnsent();
  await markSent(sent);
  /** @type {Play[]} */
  const copies = answer.changed.map((/** @type {{play: Play}} */ { play }) => play);
  const sound = copies.filter((play) => !faultOf(play));
  const stored = sound.length ? await storePlays(sound, { sent: true }) : [];
  ledger.cursor = answer.cursor;
  await changeValue(KEY, () => ledger);
  const arrived = stored.filter(({ news }) => news !== "known").map(({ play }) => play);
  if (arrived.length) for (const listener of listeners) listener(arrived);
  return answer.more;
}
