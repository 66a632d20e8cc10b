/** Everything the player has, as one file. @import { Play } from "../play/play.js" */
import { messageOf } from "../lib/api.js";
import { gameIn } from "../play/game.js";
import { lineOf } from "../play/play.js";
import { DECK } from "../rules/cards.js";
import { replay } from "../rules/effects.js";
import { parseMove } from "../rules/moves.js";
import { isWon, opening } from "../rules/position.js";
import { mergePlays, readPlays } from "./plays.js";
import { changeSettings, settings } from "./settings.js";

const FORMAT = 1;
const MAX_MEGABYTES = 100;

export async function exportAll() {
  return { format: FORMAT, kind: "lucie-history", settings, plays: await readPlays() };
}

/**
 * Check a file whole, and only then take it in.
 * @param {File} file
 * @returns {Promise<number>} How many plays were new.
 */
export async function importAll(file) {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`The file is over ${MAX_MEGABYTES} MB.`);
  const data = await new Response(file).json().catch(() => {
    throw new Error("The file is not JSON in UTF-8, as an export is.");
  });
  if (data?.format > FORMAT) throw new Error(`The file is in a newer format, ${data.format}.`);
  if (!Array.isArray(data?.plays)) throw new Error("The file is not an export of Lucie's history.");
  for (const [n, play] of data.plays.entries()) {
    const field = faultOf(play);
    if (field) throw new Error(`Game ${n + 1} in the file has a bad "${field}".`);
  }
  await replayAll(data.plays);
  const added = await mergePlays(data.plays);
  changeSettings(data.settings ?? {});
  return added;
}

/** @param {Play[]} plays */
async function replayAll(plays) {
  /** @type {Record<string, import("../rules/types.js").Rules>} */
  const rules = {};
  for (const [n, play] of plays.entries()) {
    const { game, moves } = play.record;
    try {
      rules[game] ??= await rulesOf(game);
      const end = replay(opening(rules[game], play.deal), lineOf(play))[moves.length];
      if (isWon(end) !== (play.outcome === "won")) throw new Error("Its outcome is not its end.");
    } catch (error) {
      throw new Error(`Game ${n + 1} in the file does not replay. ${messageOf(error)}`);
    }
  }
}

/** From the game's own page, which is there offline too. @param {string} game */
async function rulesOf(game) {
  const html = await (await fetch(encodeURIComponent(game))).text();
  const found = gameIn(new DOMParser().parseFromString(html, "text/html"));
  if (!found) throw new Error(`There is no game called "${game.slice(0, 40)}".`);
  return found.rules;
}

/** The first field that keeps a value from being a play, if any. @param {unknown} play */
export const faultOf = (play) => Object.keys(CHECKS).find((field) => !passes(CHECKS[field], play));

/** @param {(play: Play) => unknown} check @param {any} play */
function passes(check, play) {
  try {
    return check(play);
  } catch {
    return false;
  }
}

const isCount = (/** @type {unknown} */ n) => Number.isSafeInteger(n) && Number(n) >= 0;
const COUNTS = /** @type {const} */ (["started", "updated", "active", "undos", "hints", "solves"]);

/** @type {Record<string, (play: Play) => unknown>} */
const CHECKS = {
  format: (play) => play.format === FORMAT,
  id: ({ id }) => typeof id === "string" && id,
  record: ({ record }) => typeof record.game === "string" && /^\d+$/.test(record.deal),
  moves: ({ record, redo }) => [...record.moves, ...redo].every(parseMove),
  auto: ({ auto }) => auto.every(isCount),
  deal: ({ deal: { position, orders } }) => {
    const { tableau, stock, waste } = position;
    const cards = [...tableau.flat(), ...stock, ...waste];
    return orders.every(Array.isArray) && cards.every((card) => DECK.includes(card));
  },
  outcome: ({ outcome, finished }) =>
    outcome === null || (["won", "abandoned"].includes(outcome) && isCount(finished)),
  revision: ({ revision }) => isCount(revision),
  ...Object.fromEntries(COUNTS.map((name) => [name, (/** @type {Play} */ p) => isCount(p[name])])),
};
