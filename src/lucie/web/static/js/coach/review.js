/**
 * Go through a game: its odds move by move, its mistakes, and its luck.
 *
 * @import { Entry } from "../scenes/entries.js"
 * @import { Viewer } from "../scenes/viewer.js"
 *
 * @typedef {object} Reviewed
 * @property {string} move
 * @property {number | null} odds_before Like `odds`, null where house rules have none.
 * @property {number | null} odds
 * @property {string} grade
 * @property {string | null} better
 * @property {string} reason
 * @property {number} luck
 */
import { messageOf } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { counted, percent } from "../lib/format.js";
import { parseMove } from "../rules/moves.js";
import { noteHelpIn, openReplay } from "../scenes/replay.js";
import { stage } from "../scenes/stage.js";
import { describeMove } from "../table/names.js";
import { pointAt } from "../table/pointing.js";
import { chart } from "../ui/chart.js";
import { ask } from "./ask.js";

/** A swing of the odds that is worth calling luck. */
const NOTABLE_LUCK = 0.05;
const NO_ODDS =
  "Under house rules the coach has no odds, so it grades only the moves that it is sure of.";
const FAULTS = ["inaccuracy", "mistake", "blunder"];

/** @param {Entry} entry */
export function openReview(entry) {
  /** @type {Reviewed[]} */
  const reviewed = [];
  const extra = h("div", { class: "review" });
  return openReplay(entry, {
    title: "Review",
    extra,
    takeUpLabel: "Try again from here",
    comment: (count, shown) => comment(shown, reviewed, count, extra),
    async onEnter(viewer, leaving) {
      leaving.addEventListener("abort", () => pointAt(null));
      try {
        await fetchReview(viewer, reviewed, extra, leaving);
      } catch (error) {
        return extra.replaceChildren(h("p", { class: "error" }, messageOf(error)));
      }
      const worst = showFindings(viewer, reviewed, extra);
      viewer.go(stage.entry?.at ?? worst);
    },
  });
}

/** @param {Viewer} viewer @param {Reviewed[]} reviewed @param {HTMLElement} extra @param {AbortSignal} leaving */
async function fetchReview({ play }, reviewed, extra, leaving) {
  const total = play.record.moves.length;
  const progress = h("progress", { max: total, value: 0, "aria-label": "Moves reviewed" });
  extra.append(progress);
  while (reviewed.length < total) {
    const { moves } = await ask(`review?start=${reviewed.length}`, play.record, leaving);
    if (!reviewed.length) await noteHelpIn(play).catch(() => {});
    progress.value = reviewed.push(...moves);
  }
}

/**
 * @param {Viewer} viewer @param {Reviewed[]} reviewed @param {HTMLElement} extra
 * @returns {number} How many moves come before the worst.
 */
function showFindings(viewer, reviewed, extra) {
  const faults = reviewed.flatMap(({ grade }, at) => (FAULTS.includes(grade) ? at : []));
  const next = () => viewer.go(faults.find((at) => at > viewer.at) ?? faults[0]);
  const graph = graphOf(viewer, reviewed, faults);
  const legend = h(
    "p",
    { class: "quiet" },
    h("span", { class: "error" }, `● ${counted(faults.length, "mistake")}`),
    graph && "  ○ luck",
  );
  extra.replaceChildren(
    graph ?? h("p", { class: "quiet" }, NO_ODDS),
    h("div", { class: "tally" }, legend, faults.length > 0 && button("Next mistake", next)),
  );
  const cost = (/** @type {number} */ at) =>
    Number(reviewed[at].odds_before) - Number(reviewed[at].odds) + reviewed[at].luck;
  return faults.toSorted((a, b) => cost(b) - cost(a))[0] ?? 0;
}

/** @param {Viewer} viewer @param {Reviewed[]} reviewed @param {number[]} faults */
function graphOf(viewer, reviewed, faults) {
  const odds = [reviewed[0].odds_before, ...reviewed.map((move) => move.odds)];
  if (!odds.every((share) => share !== null)) return null;
  const lucky = reviewed.flatMap(({ luck }, n) => (Math.abs(luck) >= NOTABLE_LUCK ? n + 1 : []));
  const graph = chart("The odds, move by move", odds, [
    ...lucky.map((at) => ({ at, style: "luck" })),
    ...faults.map((at) => ({ at, style: "mistake" })),
  ]);
  graph.onclick = ({ clientX }) => {
    const { x, width } = graph.getBoundingClientRect();
    viewer.go(Math.round(((clientX - x) / width) * reviewed.length));
  };
  return graph;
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
    const { odds_before: before, odds, luck } = next;
    const known = before !== null && odds !== null;
    const fall = known ? ` (${percent(before)} to ${percent(Math.max(0, odds - luck))})` : "";
    const better = next.better ? ` Better: ${words(next.better)}. ${next.reason}` : "";
    return `Move ${count + 1}, ${next.grade}${fall}: ${words(next.move)}.${better}`;
  }
  if (!last) {
    const odds = next.odds_before;
    return odds === null ? "The start." : `At the start, the odds were ${percent(odds)}.`;
  }
  const made = `Move ${count}: ${words(last.move, count - 1)}.`;
  if (last.odds === null) return made;
  const swing = Math.abs(last.luck) >= NOTABLE_LUCK;
  const luck = swing
    ? ` ${last.luck > 0 ? "Good" : "Bad"} luck, from ${percent(last.odds - last.luck)}.`
    : "";
  return `${made} Odds ${percent(last.odds)}.${luck}`;
}
