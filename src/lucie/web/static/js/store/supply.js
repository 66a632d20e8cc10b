/** Unplayed deals, kept so that a new game never waits. @import { Deal } from "../rules/types.js" */
import { ApiError, api, isOffline } from "../lib/api.js";
import { changeValue, readValue } from "./database.js";

const GRADES = ["easy", "medium", "hard"];
const LEAST_KEPT = 20;
const KEPT = { random: 22, graded: 7 };

/** @param {string} game @param {string} kind */
const keyOf = (game, kind) => `deals/${game}/${kind}`;

/**
 * A deal from the supply, or from the server if the supply has none.
 * @param {string} game
 * @param {string} wanted `random`, `winnable`, or a grade
 * @returns {Promise<Deal>}
 */
export async function takeDeal(game, wanted) {
  const turn = Math.floor(Math.random() * GRADES.length);
  const kinds =
    wanted === "winnable" ? [...GRADES.slice(turn), ...GRADES.slice(0, turn)] : [wanted];
  for (const kind of kinds) {
    const deal = await takeKept(game, kind).catch(() => undefined);
    if (!deal) continue;
    topUp(game, kind).catch(() => {});
    return deal;
  }
  const [deal] = await api(`games/${game}/deals?kind=${kinds[0]}`).catch((error) => {
    if (!isOffline(error)) throw error;
    throw new ApiError("offline", `No ${wanted} deal is left to play offline. Connect for more.`);
  });
  if (!deal) throw new Error(`This game has no ${wanted} deals.`);
  return deal;
}

/** Lay in deals of every game, unless each has enough. */
export async function stockUp() {
  /** @type {{slug: string}[]} */
  const games = await api("games");
  const kept = await Promise.all(games.map(({ slug }) => readValue(keyOf(slug, "random"))));
  if (kept.every((deals) => deals?.length >= LEAST_KEPT)) return;
  /** @type {Record<string, Record<string, Deal[]>>} */
  const supply = await api("supply");
  await Promise.all(
    Object.entries(supply).flatMap(([game, kinds]) =>
      Object.entries(kinds).map(([kind, deals]) => keep(game, kind, deals)),
    ),
  );
}

/** @param {string} game @param {string} kind */
async function takeKept(game, kind) {
  /** @type {Deal | undefined} */
  let deal;
  await changeValue(keyOf(game, kind), (deals = []) => {
    deal = deals.shift();
    return deals;
  });
  return deal;
}

/** @param {string} kind */
const quota = (kind) => (kind === "random" ? KEPT.random : KEPT.graded);

/** @param {string} game @param {string} kind */
async function topUp(game, kind) {
  const count = quota(kind) - (await readValue(keyOf(game, kind))).length;
  if (count > 0)
    await keep(game, kind, await api(`games/${game}/deals?kind=${kind}&count=${count}`));
}

/** @param {string} game @param {string} kind @param {Deal[]} fresh */
function keep(game, kind, fresh) {
  return changeValue(keyOf(game, kind), (deals = []) => {
    const byNumber = new Map([...deals, ...fresh].map((deal) => [deal.number, deal]));
    return [...byNumber.values()].slice(0, quota(kind));
  });
}
