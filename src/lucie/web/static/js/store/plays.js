/** The player's plays: the authority for them. @import { Play } from "../play/play.js" */
import { copyOf, covers, isNewer } from "../play/play.js";
import { result, transact } from "./database.js";

const channel = new BroadcastChannel("lucie-plays");
/** @type {Set<(play: Play) => void>} */
const listeners = new Set();
channel.onmessage = ({ data }) => notify(data);

/** Hear of every play that is stored: by this tab, by another, or by an import.
 * @param {(play: Play) => void} listener */
export function onPlayStored(listener) {
  listeners.add(listener);
}

/** @param {string} id @returns {Promise<Play | undefined>} */
export const readPlay = (id) => transact("plays", "readonly", (store) => result(store.get(id)));

/** Oldest first, for one game. @param {string} [game] @returns {Promise<Play[]>} */
export const readPlays = (game) =>
  transact("plays", "readonly", (store) =>
    result(game ? store.index("game").getAll(ofGame(game)) : store.getAll()),
  );

/**
 * The most recently played of a game's plays that passes a test.
 * @param {string} game
 * @param {(play: Play) => boolean} wanted
 * @returns {Promise<Play | undefined>}
 */
export const findPlay = (game, wanted) =>
  transact("plays", "readonly", async (store) => {
    const request = store.index("game").openCursor(ofGame(game), "prev");
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      if (wanted(cursor.value)) return cursor.value;
      cursor.continue();
    }
  });

/**
 * Store a play's next revision. The write does not wait for the read, so that it survives a page
 * that closes at once. If another tab had got there first, its version is kept as a copy.
 * @param {Play} play
 */
export async function savePlay(play) {
  /** @type {Play | undefined} */
  const replaced = await transact("plays", "readwrite", (store) => {
    const old = result(store.get(play.id));
    store.put(play);
    store.transaction.commit();
    return old;
  });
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
