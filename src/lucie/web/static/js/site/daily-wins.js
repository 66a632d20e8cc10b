/** Sending wins of daily deals to be ranked. */
import { ApiError } from "../lib/api.js";
import { DAY_MS, dayOf, isSecondTry } from "../play/daily.js";
import { changeValue, readValue } from "../store/database.js";
import { dailyPlays, playsOfDeal } from "../store/plays.js";
import { call, identity, isPassing } from "./identity.js";

const KEY = "daily-wins-sent";

/** Send each win that is recent enough to be ranked, and that the server has not yet answered. */
export async function sendWins() {
  if (!(await identity())) return;
  const recent = await dailyPlays(dayOf(Date.now() - 2 * DAY_MS));
  const wins = recent.filter(({ outcome }) => outcome === "won");
  /** @type {string[]} */
  const sent = (await readValue(KEY)) ?? [];
  for (const play of wins.toSorted((a, b) => Number(a.finished) - Number(b.finished))) {
    const { id, record, hints, solves } = play;
    if (sent.includes(id)) continue;
    const undos = play.undos + Number(isSecondTry(play, await playsOfDeal(record)));
    const body = { record, undos, hints, solves };
    await call(`daily/${record.game}/${play.daily}/win`, { body }).catch((error) => {
      if (isPassing(error) || !(error instanceof ApiError)) throw error;
    });
    sent.push(id);
    await changeValue(KEY, () => sent.filter((known) => wins.some((win) => win.id === known)));
  }
}
