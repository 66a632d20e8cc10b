/** A game's statistics and past plays. @import { Play } from "../play/play.js" */
import { button, h } from "../lib/dom.js";
import { counted, duration, percent } from "../lib/format.js";
import { game } from "../play/game.js";
import { isHelped, isStarted } from "../play/play.js";
import { readPlays } from "../store/plays.js";
import { results, statistics } from "../store/statistics.js";
import { chart } from "./chart.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { reportError } from "./notice.js";
import { takeUp } from "./opening.js";
import { transfer } from "./transfer.js";
import { watchPlay } from "./viewer.js";

const PAGE = 10;
/** The chart shows the share won among this many latest games. */
const WINDOW = 20;
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {string} [news] What an import has just done. */
export async function showHistory(news = "") {
  const plays = await readPlays(game.slug).catch(() => []);
  openDialog(
    `Your ${game.name}`,
    ...summary(plays),
    ...trend(results(plays)),
    ...pastGames(plays.filter(isStarted).reverse()),
    ...transfer(news, showHistory),
  );
}

/** @param {Play[]} plays */
function summary(plays) {
  const { played, won, streak, bestStreak, unaided, helped } = statistics(plays);
  const rate = played ? percent(won / played) : "–";
  const figures = {
    Played: played,
    Won: won,
    "Win rate": rate,
    Streak: streak,
    "Best streak": bestStreak,
  };
  const bests = Object.entries({ Unaided: unaided, "With undo or hints": helped }).map(
    ([kind, best]) => {
      const cells = [best.wins, ...(best.wins ? [duration(best.time), best.moves] : ["–", "–"])];
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, kind),
        ...cells.map((cell) => h("td", {}, `${cell}`)),
      );
    },
  );
  const heads = ["Kind", "Wins", "Best time", "Fewest moves"].map((head) =>
    h("th", { scope: "col" }, head),
  );
  return [
    h(
      "dl",
      { class: "figures" },
      ...Object.entries(figures).map(([name, n]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, `${n}`)),
      ),
    ),
    h("table", { class: "plays" }, h("tr", {}, ...heads), ...bests),
  ];
}

/** @param {Play[]} ended */
function trend(ended) {
  if (ended.length < 2) return [];
  const shares = ended.map((_, n) => {
    const latest = ended.slice(Math.max(0, n + 1 - WINDOW), n + 1);
    return latest.filter((play) => play.outcome === "won").length / latest.length;
  });
  const label = `Share won of the latest ${WINDOW} games, over time`;
  const ends = [ended[0], ended[ended.length - 1]].map((play) => day.format(Number(play.finished)));
  return [
    h("h3", {}, "Win rate over time"),
    chart(`${label}: now ${percent(shares[shares.length - 1])}`, shares),
    h("p", { class: "axis" }, ...ends.map((text) => h("span", {}, text))),
  ];
}

/** @param {Play[]} plays */
function pastGames(plays) {
  if (!plays.length) return [h("p", { class: "quiet" }, "Your games will be listed here.")];
  const list = h("table", { class: "plays", "aria-label": "Your games" });
  const showMore = () => {
    list.append(...plays.slice(list.rows.length, list.rows.length + PAGE).map(row));
    more.hidden = list.rows.length === plays.length;
  };
  const more = button("Show more", showMore);
  showMore();
  return [h("h3", {}, "Your games"), list, more];
}

/** @param {Play} play */
function row(play) {
  const action = (/** @type {string} */ label, /** @type {(play: Play) => unknown} */ act) =>
    button(label, async () => {
      closeDialogs();
      try {
        await act(play);
      } catch (error) {
        reportError(error);
      }
    });
  const outcome = {
    won: isHelped(play) ? "Won with help" : "Won",
    abandoned: "Not won",
    open: "In progress",
  };
  const facts = [
    day.format(play.updated),
    counted(play.record.moves.length, "move"),
    duration(play.active),
  ];
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      `${outcome[play.outcome ?? "open"]}${play.practice ? " (practice)" : ""}`,
      h("div", { class: "quiet" }, facts.join(" · ")),
    ),
    h(
      "td",
      {},
      play.outcome
        ? action("Replay", () => watchPlay(play, `Deal ${play.record.deal}`))
        : action("Resume", takeUp),
      action("Review", async () => (await import("../coach/review.js")).review(play)),
    ),
  );
}
