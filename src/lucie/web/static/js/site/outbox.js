/**
 * Messages to the owner. One that cannot be sent now waits in the browser.
 *
 * @import { GameRecord } from "../rules/types.js"
 * @typedef {{id: string, message: string, reply_to: string, page: string, record?: GameRecord}} Message
 */
import { ApiError, request } from "../lib/api.js";
import { changeValue, readValue } from "../store/database.js";
import { callAsPlayer, isPassing } from "./identity.js";

const KEY = "outbox";

/** Throws if the message was neither sent nor kept. @param {Message} message */
export async function post(message) {
  try {
    await deliver(message);
    return "sent";
  } catch (error) {
    if (!isPassing(error)) throw error;
    await changeValue(KEY, (waiting = []) => [...waiting, message]);
    return "waiting";
  }
}

export async function emptyOutbox() {
  for (const message of (await readValue(KEY)) ?? []) {
    await deliver(message).catch((error) => {
      if (isPassing(error) || !message.record) throw error;
      return deliver({ ...message, record: undefined }); // Nobody is here to ask; save the words.
    });
    await changeValue(KEY, (/** @type {Message[]} */ all) =>
      all.filter((m) => m.id !== message.id),
    );
  }
}

/** Sent as the player, it can be erased by them. Without storage there is no player.
 * @param {Message} body */
const deliver = (body) =>
  callAsPlayer("feedback", { body }).catch((error) => {
    if (error instanceof ApiError) throw error;
    return request("feedback", { body });
  });
