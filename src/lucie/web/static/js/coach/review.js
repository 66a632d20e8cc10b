/**
 * Go through a game: its odds move by move, its mistakes, and its luck.
 *
 * @import { Play } from "../play/play.js"
 * @import { Viewer } from "../ui/viewer.js"
 *
 * @typedef {object} Reviewed
 * @property {string} move
 * @property {number} odds_before
 * @property {number} odds
 * @property {string} grade
 * @property {string | null} better
 * @property {string} reason
 * @property {number} luck
 */
import { messageOf } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { counted, percent } from "../lib/format.js";
import { session } from "../play/session.js";
import { parseMove } from "../rules/moves.js";
import { describeMove } from "../table/names.js";
import { chart } from "../ui/chart.js";
import { say } from "../ui/notice.js";
import { watchPlay } from "../ui/viewer.js";
import { ask } from "./ask.js";
import { pointAt } from "./pointing.js";

/** A swing of the odds that is worth calling luck. */
const NOTABLE_LUCK = 0.05;
const FAULTS = ["inaccuracy", "mistake", "blunder"];

/** @param {Play} play */
export async function review(play) {
  const total = play.record.moves.length;
  if (!total) return say("There are no moves to review yet.");
  /** @type {Reviewed[]} */
  const reviewed = [];
  const progress = h("progress", { max: total, value: 0, "aria-label": "Moves reviewed" });
  const extra = h("div", { class: "review" }, progress);
  const viewer = watchPlay(play, "Review", {
    extra,
    takeUpLabel: "Try again from here",
    comment: (count, shown) => comment(shown, reviewed, count, extra),
  });
  viewer.signal.addEventListener("abort", () => pointAt(null));
  try {
    while (reviewed.length < total) {
      const { moves } = await ask(`review?start=${reviewed.length}`, play.record, viewer.signal);
      progress.value = reviewed.push(...moves);
    }
  } catch (error) {
    return extra.replaceChildren(h("p", { class: "error" }, messageOf(error)));
  }
  if (play.id === session.play?.id) session.noteHelp("hints");
  showGraph(viewer, reviewed, extra);
}

/** @param {Viewer} viewer @param {Reviewed[]} reviewed @param {HTMLElement} extra */
function showGraph(viewer, reviewed, extra) {
  const odds = [reviewed[0].odds_before, ...reviewed.map((move) => move.odds)];
  const faults = reviewed.flatMap(({ grade }, at) => (FAULTS.includes(grade) ? at : []));
  const lucky = reviewed.flatMap(({ luck }, n) => (Math.abs(luck) >= NOTABLE_LUCK ? n + 1 : []));
  const graph = chart("The odds, move by move", odds, [
    ...lucky.map((at) => ({ at, style: "luck" })),
    ...faults.map((at) => ({ at, style: "mistake" })),
  ]);
  graph.onclick = ({ clientX }) => {
    const { x, width } = graph.getBoundingClientRect();
    viewer.go(Math.round(((clientX - x) / width) * reviewed.length));
  };
  const next = () => viewer.go(faults.find((at) => at > viewer.at) ?? faults[0]);
  const legend = h(
    "p",
    { class: "quiet" },
    h("span", { class: "error" }, `● ${counted(faults.length, "mistake")}`),
    "  ○ luck",
  );
  extra.replaceChildren(
    graph,
    h("div", { class: "tally" }, legend, faults.length > 0 && button("Next mistake", next)),
  );
  const cost = (/** @type {number} */ at) =>
    reviewed[at].odds_before - reviewed[at].odds + reviewed[at].luck;
  viewer.go(faults.toSorted((a, b) => cost(b) - cost(a))[0] ?? 0);
}

/**
 * A mistake is shown on the table as it stood before it, with the better move marked.
 * @param {Viewer} viewer
 * @param {Reviewed[]} reviewed
 * @param {number} count
 * @param {HTMLElement} extra
 */
function comment({ positions }, reviewed, count, extra) {
  const [last, next] = [reviewed[count - 1], reviewed[count]];
  if (!last && !next) return "The coach is going through the game…";
  extra.style.setProperty("--at", `${(100 * count) / (positions.length - 1)}%`);
  const words = (/** @type {string} */ move, at = count) =>
    describeMove(positions[at], parseMove(move), "brief");
  if (next && FAULTS.includes(next.grade)) {
    pointAt(next.better ? parseMove(next.better) : null);
    const fall = `${percent(next.odds_before)} to ${percent(Math.max(0, next.odds - next.luck))}`;
    const better = next.better ? ` Better: ${words(next.better)}. ${next.reason}` : "";
    return `Move ${count + 1}, ${next.grade} (${fall}): ${words(next.move)}.${better}`;
  }
  if (!last) return `At the start, the odds were ${percent(next.odds_before)}.`;
  const swing = Math.abs(last.luck) >= NOTABLE_LUCK;
  const luck = swing
    ? ` ${last.luck > 0 ? "Good" : "Bad"} luck, from ${percent(last.odds - last.luck)}.`
    : "";
  return `Move ${count}: ${words(last.move, count - 1)}. Odds ${percent(last.odds)}.${luck}`;
}
