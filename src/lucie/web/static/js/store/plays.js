/** The player's plays: the authority for them. @import { Play } from "../play/play.js" */
import { copyOf, covers, isNewer } from "../play/play.js";
import { result, transact } from "./database.js";
import { forget, keysFrom, recall, remember } from "./local.js";

const channel = new BroadcastChannel("lucie-plays");
/** @type {Set<(play: Play) => void>} */
const listeners = new Set();
channel.onmessage = ({ data }) => notify(data);

/** A page that closes may take its last transactions with it, so each save is noted here first. */
const UNSAVED = "lucie.unsaved.";
const recovered = recover().catch(() => {});

async function recover() {
  const plays = keysFrom(UNSAVED).flatMap((key) => recall(key) ?? []);
  if (plays.length) await mergePlays(plays);
  plays.forEach(noteSaved);
}

/** @param {Play} play */
function noteSaved({ id, revision }) {
  if (recall(UNSAVED + id)?.revision === revision) forget(UNSAVED + id);
}

/** @template T @param {(store: IDBObjectStore) => Promise<T>} work */
const read = (work) => recovered.then(() => transact("plays", "readonly", work));

/** Hear of every play that is stored: by this tab, by another, or by an import.
 * @param {(play: Play) => void} listener */
export function onPlayStored(listener) {
  listeners.add(listener);
}

/** @param {string} id @returns {Promise<Play | undefined>} */
export const readPlay = (id) => read((store) => result(store.get(id)));

/** Oldest first, for one game. @param {string} [game] @returns {Promise<Play[]>} */
export const readPlays = (game) =>
  read((store) => result(game ? store.index("game").getAll(ofGame(game)) : store.getAll()));

/**
 * The most recently played of a game's plays that passes a test.
 * @param {string} game
 * @param {(play: Play) => boolean} wanted
 * @returns {Promise<Play | undefined>}
 */
export const findPlay = (game, wanted) =>
  read(async (store) => {
    const request = store.index("game").openCursor(ofGame(game), "prev");
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      if (wanted(cursor.value)) return cursor.value;
      cursor.continue();
    }
  });

/**
 * Store a play's next revision. If another tab had got there first, its version is kept as a copy.
 * @param {Play} play
 */
export async function savePlay(play) {
  remember(UNSAVED + play.id, play);
  /** @type {Play | undefined} */
  const replaced = await transact("plays", "readwrite", (store) => {
    const old = result(store.get(play.id));
    store.put(play);
    store.transaction.commit();
    return old;
  });
  noteSaved(play);
  announce(play);
  if (replaced && replaced.revision >= play.revision && !covers(play, replaced)) {
    await mergePlays([copyOf(replaced)]);
  }
}

/**
 * Take in plays from a file or another device, all or none. A play that is known already is
 * replaced only by a newer version of itself.
 * @param {Play[]} plays
 * @returns {Promise<number>} How many were new or newer.
 */
export async function mergePlays(plays) {
  const taken = await transact("plays", "readwrite", async (store) => {
    const newer = [];
    for (const play of plays) {
      const known = await result(store.get(play.id));
      if (known && !isNewer(play, known)) continue;
      store.put(play);
      newer.push(play);
    }
    return newer;
  });
  taken.forEach(announce);
  return taken.length;
}

/** @param {string} id */
export const deletePlay = (id) => transact("plays", "readwrite", (s) => result(s.delete(id)));

/** @param {string} game */
const ofGame = (game) => IDBKeyRange.bound([game, -Infinity], [game, Infinity]);

/** @param {Play} play */
function announce(play) {
  channel.postMessage(play);
  notify(play);
}

/** @param {Play} play */
function notify(play) {
  for (const listener of listeners) listener(play);
}
