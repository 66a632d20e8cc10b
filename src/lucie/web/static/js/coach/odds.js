/** The odds meter, and the guard that watches it. @import { Position } from "../rules/types.js" */
import { byId, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { session } from "../play/session.js";
import { onSettingsChanged, settings } from "../store/settings.js";
import { say } from "../ui/notice.js";
import { ask, untilNextChange } from "./ask.js";

/** The guard speaks when a move gives away this much of the odds, and this share of them. */
const ALARM = { loss: 0.05, share: 0.35 };

/** @typedef {{odds: number, after_redeal: number | null}} Odds */
/** @type {WeakMap<Position, Odds>} */
const known = new WeakMap();
const meter = byId("odds");

export function watchOdds() {
  session.onChange(update);
  onSettingsChanged(() => update());
  update();
}

/** The chances after a redeal, if the meter is on and has them. */
export function oddsAfterRedeal() {
  return settings.odds === "on" ? (known.get(session.position)?.after_redeal ?? null) : null;
}

/** @param {import("../play/session.js").Change} [change] */
async function update(change) {
  meter.hidden = settings.odds === "off";
  if (!session.play || (meter.hidden && settings.guard === "off")) return;
  const { position } = session;
  const signal = untilNextChange();
  meter.ariaBusy = "true";
  /** @type {Odds | null} */
  const now =
    known.get(position) ?? (await ask("odds", session.play.record, signal, 1).catch(() => null));
  if (signal.aborted) return;
  meter.ariaBusy = "false";
  if (!now) return meter.replaceChildren("No odds offline");
  known.set(position, now);
  if (!meter.hidden) show(now);
  if (change?.cause === "move" && settings.guard === "on") guard(change, now);
}

/** @param {Odds} odds */
function show({ odds, after_redeal }) {
  if (!session.play.hints && session.play.record.moves.length) session.noteHelp("hints");
  const redeal =
    after_redeal === null || session.position.rules.has_stock
      ? ""
      : ` · redeal ${percent(after_redeal)}`;
  meter.replaceChildren(
    `Odds ${percent(odds)}${redeal}`,
    h("meter", { value: odds, "aria-label": "Odds" }),
  );
}

/**
 * Only the choice is judged, never the luck: a redeal by what it promised, and a move that turns
 * up a card not at all.
 * @param {import("../play/session.js").Change} change
 * @param {Odds} now
 */
function guard({ path: [from], moves: [move] }, now) {
  const before = known.get(from);
  const { stock, faceDown } = session.position;
  const revealed = stock.length !== from.stock.length || faceDown !== from.faceDown;
  const after = move.kind === "redeal" ? before?.after_redeal : revealed ? null : now.odds;
  if (!before || typeof after !== "number") return;
  if (before.odds - after < Math.max(ALARM.loss, ALARM.share * before.odds)) return;
  session.noteHelp("hints");
  say(`That move took the odds from ${percent(before.odds)} to ${percent(after)}.`, {
    actions: { Undo: () => session.undo() },
  });
}
