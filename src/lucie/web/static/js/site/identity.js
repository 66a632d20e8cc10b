/**
 * This device's secret. There is none, and the server knows nothing of the player, until they
 * use something that needs one.
 *
 * @typedef {object} Identity
 * @property {string} secret
 * @property {boolean} [syncing] The player chose to share their plays between devices.
 */
import { ApiError, api, request } from "../lib/api.js";
import { changeValue, readValue } from "../store/database.js";

const KEY = "identity";
const PASSING = ["offline", "unavailable", "too-many", "too-slow", "server-error"];

/** A browser that denies storage has none. @returns {Promise<Identity | undefined>} */
export const identity = () => readValue(KEY).catch(() => undefined);

/** Whether trying again later may work. @param {unknown} error */
export const isPassing = (error) => error instanceof ApiError && PASSING.includes(error.code);

/** @param {unknown} error */
const isErased = (error) => error instanceof ApiError && error.code === "unknown-player";

export const forget = () => changeValue(KEY, () => undefined);

export const startSyncing = () => changeValue(KEY, (old) => old && { ...old, syncing: true });

/**
 * Call the API with the secret, if there is one. A secret that the server does not know was
 * erased from another device, and is forgotten here too.
 * @param {Parameters<typeof request>} args
 * @returns {Promise<any>} The JSON, or null where there is no content.
 */
export async function call(...[path, options]) {
  const { secret } = (await identity()) ?? {};
  const headers = secret ? { Authorization: `Bearer ${secret}` } : undefined;
  try {
    const response = await request(path, { ...options, headers });
    return response.status === 204 ? null : await response.json();
  } catch (error) {
    if (isErased(error))
      await changeValue(KEY, (old) => (old?.secret === secret ? undefined : old));
    throw error;
  }
}

/** As `call`, becoming a player first if need be. @param {Parameters<typeof request>} args */
export async function callAsPlayer(...args) {
  if (await identity()) {
    try {
      return await call(...args);
    } catch (error) {
      if (!isErased(error)) throw error;
    }
  }
  await readValue(KEY); // Make no player whose secret could not be kept.
  const { secret } = await api("players", { method: "POST" });
  await changeValue(KEY, (old) => old ?? { secret });
  return call(...args);
}
