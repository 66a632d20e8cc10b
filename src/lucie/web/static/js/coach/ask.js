/** Questions to the server's solver and coach. @import { GameRecord } from "../rules/types.js" */
import { ApiError, api } from "../lib/api.js";

const RETRIES = 3;
const RETRY_MS = 2000;

/**
 * Ask about a record, and again after a pause if the pool is full.
 * @param {string} route
 * @param {GameRecord} record
 * @param {AbortSignal} signal Aborting it cancels the search on the server.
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

/** What lets the coach find its last plan again. One from another game does no harm. */
let plan = 0;

/** @param {"hint" | "odds"} route @param {GameRecord} record @param {AbortSignal} signal @param {number} retries */
export async function askCoach(route, record, signal, retries) {
  const answer = await ask(`${route}?plan=${plan}`, record, signal, retries);
  plan = answer.plan ?? 0;
  return answer;
}
