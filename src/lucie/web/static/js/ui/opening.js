/**
 * Which play comes onto the table: the one a link asks for, the one in progress, or a new one.
 * @import { Play } from "../play/play.js"
 * @import { Deal, GameRecord } from "../rules/types.js"
 */
import { api } from "../lib/api.js";
import { game } from "../play/game.js";
import { readLink } from "../play/links.js";
import { dealtPlay, isStarted, newPlay } from "../play/play.js";
import { session } from "../play/session.js";
import { findPlay, readPlay } from "../store/plays.js";
import { settings } from "../store/settings.js";
import { takeDeal } from "../store/supply.js";
import { reportError, say } from "./notice.js";

/** A store that is denied has no plays. @param {(play: Play) => boolean} wanted */
const find = (wanted) => findPlay(game.slug, wanted).catch(() => undefined);

/** @returns {Promise<string | null>} The command that the link asks for next, if any. */
export async function openPage() {
  try {
    const link = readLink(game.slug);
    if (link) return await followLink(link);
  } catch (error) {
    forgetLink();
    await resume().catch(() => {});
    reportError(error);
    return null;
  }
  await resume().catch(reportError);
  return null;
}

/** A deal of the kind that the player last chose. */
export const nextDeal = () => takeDeal(game.slug, game.graded ? settings.deals : "random");

/** Start a deal in place of the game on the table, which one tap brings back. @param {Deal} deal */
export function openDeal(deal) {
  openInstead(dealtPlay(game.slug, deal));
}

/** @param {Play} play */
export function openInstead(play) {
  const left = session.play;
  forgetLink();
  session.replaceWith(play);
  if (left && !left.outcome && isStarted(left)) offerReturn(left, "A new deal.");
}

/** Go on with a stored play. The one on the table stays in progress. @param {Play} play */
export function takeUp(play) {
  forgetLink();
  session.open(play);
}

async function resume() {
  if (session.play) return;
  const saved = await find((play) => !play.outcome);
  session.open(saved ?? dealtPlay(game.slug, await nextDeal()));
}

/** @param {NonNullable<ReturnType<typeof readLink>>} link */
async function followLink({ record: asked, ask }) {
  const plain = !asked.ruleset && !asked.position && !asked.moves.length;
  const known = plain && (await find((play) => isSameDeal(play.record, asked)));
  /** @type {{record: GameRecord, deal: Deal}} */
  const { record, deal } = known
    ? {
        record: { format: 1, game: game.slug, deal: known.deal.number, moves: [] },
        deal: known.deal,
      }
    : await api("records", { body: asked });
  if (location.hash) forgetLink();
  if (record.moves.length && !ask) {
    await resume();
    (await import("./viewer.js")).watchPlay(newPlay(record, deal), "A shared game");
    return null;
  }
  const current = await find((play) => !play.outcome);
  const same = await find((play) => !play.outcome && isSameDeal(play.record, record));
  const practice = record.moves.length > 0;
  session.open(same && !practice ? same : { ...newPlay(record, deal), practice });
  if (current && current.id !== session.play.id && isStarted(current)) {
    offerReturn(current, "Your game in progress is kept.");
  }
  return ask === "hint" || ask === "solve" ? ask : null;
}

/** @param {Partial<Record<keyof GameRecord, unknown>>[]} records */
function isSameDeal(...records) {
  const [one, other] = records.map((r) => JSON.stringify([r.deal, r.position, r.ruleset]));
  return one === other;
}

/** @param {Play} play @param {string} text */
function offerReturn(play, text) {
  const back = async () => takeUp((await readPlay(play.id).catch(() => undefined)) ?? play);
  say(text, { actions: { "Back to my last game": back }, stay: false });
}

/** From here on a reload resumes the game on the table, not the link's. */
function forgetLink() {
  history.replaceState(null, "", location.pathname);
}
