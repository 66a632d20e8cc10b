/** Questions to the server's solver and coach. @import { GameRecord } from "../rules/types.js" */
import { ApiError, api } from "../lib/api.js";
import { session } from "../play/session.js";

const RETRIES = 3;
const RETRY_MS = 2000;

/** A signal that is aborted when the player moves on, which cancels the search on the server. */
export function untilNextChange() {
  const controller = new AbortController();
  const stop = session.onChange(() => {
    stop();
    controller.abort();
  });
  return controller.signal;
}

/**
 * Ask about a record, and again after a pause if the pool is full.
 * @param {string} route
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function ask(route, record, signal, retries = RETRIES) {
  try {
    return await api(route, { body: record, signal });
  } catch (error) {
    if (!retries || !(error instanceof ApiError && error.code === "busy")) throw error;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    return ask(route, record, signal, retries - 1);
  }
}
