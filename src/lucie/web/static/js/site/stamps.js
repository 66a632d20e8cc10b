import { result, transact } from "../store/database.js";

/**
 * When each play was last saved, by id. It reads only an index, so a long history costs little.
 * @returns {Promise<Map<string, number>>}
 */
export const readStamps = () =>
  transact("plays", "readonly", async (store) => {
    const stamps = new Map();
    const request = store.index("game").openKeyCursor();
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      stamps.set(cursor.primaryKey, /** @type {[string, number]} */ (cursor.key)[1]);
      cursor.continue();
    }
    return stamps;
  });
