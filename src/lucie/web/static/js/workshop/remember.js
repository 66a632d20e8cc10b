/** Keep a page's inputs with its entry in the browser's history, so that Back finds them again. */

const RETRY_MS = 1000;
let retry = 0;

/** Safari refuses after 100 calls in a short while, as in fast typing. The latest then waits.
 * @param {unknown} state @param {string} [address] */
export function remember(state, address) {
  clearTimeout(retry);
  try {
    history.replaceState(state, "", address);
  } catch {
    retry = setTimeout(remember, RETRY_MS, state, address);
  }
}
