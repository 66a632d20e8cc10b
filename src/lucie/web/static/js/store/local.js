/** localStorage, for what must be read or written at once. Full or denied, it just forgets. */

/** @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key @returns {any} */
export const recall = (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));

/** @param {string} key @param {unknown} value */
export const remember = (key, value) =>
  attempt(() => localStorage.setItem(key, JSON.stringify(value)));

/** @param {string} key */
export const forget = (key) => attempt(() => localStorage.removeItem(key));

/** @param {string} prefix */
export const keysFrom = (prefix) =>
  attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
