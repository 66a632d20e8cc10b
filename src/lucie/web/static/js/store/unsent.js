/** Which plays the server lacks, so that a sync costs only what changed.
 * @import { Play } from "../play/play.js" */
import { keysDown, result, transact } from "./database.js";

/** The last played first, so that the game in hand crosses before the history.
 * @param {number} count @returns {Promise<Play[]>} */
export const readUnsent = (count) =>
  transact(["plays", "notes"], "readonly", async (plays, notes) => {
    const found = [];
    for await (const id of keysDown(notes.index("unsent"), null)) {
      if (found.push(result(plays.get(id))) === count) break;
    }
    return Promise.all(found);
  });

/** A play that has changed since it was read stays unsent.
 * @param {Play[]} plays @param {{refused?: boolean}} [answer] */
export const markSent = (plays, { refused = false } = {}) =>
  transact(["notes"], "readwrite", async (notes) => {
    for (const { id, revision } of plays) {
      const { unsent, ...note } = await result(notes.get(id));
      if (note.revision === revision) notes.put(refused ? { ...note, refused: unsent } : note);
    }
  });

/** For a server that has none of them, or no longer has all. Finished plays go last. */
export const markAllUnsent = () =>
  transact(["notes"], "readwrite", async (notes) => {
    for (const { refused: _, ...note } of await result(notes.getAll())) {
      if (!("unsent" in note)) notes.put({ ...note, unsent: note.open?.[1] ?? 0 });
    }
  });

export const countSent = () =>
  transact(["notes"], "readonly", async (notes) => {
    const counts = [notes, notes.index("unsent"), notes.index("refused")].map((s) => s.count());
    const [all, unsent, refused] = await Promise.all(counts.map(result));
    return { sent: all - unsent - refused, refused };
  });
