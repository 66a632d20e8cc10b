/** What the buttons and keys do. All but the commands of play itself load when first used. */
import { findProgress, usefulMoves } from "../advice/progress.js";
import { oddsAfterRedeal } from "../coach/odds.js";
import { button, byId, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { session } from "../play/session.js";
import { fault } from "../rules/legality.js";
import { DRAW, REDEAL } from "../rules/moves.js";
import { table } from "../table/table.js";
import { closeDialogs, openDialog, showDialog } from "./dialog.js";
import { reportError, say } from "./notice.js";
import { nextDeal, openDeal } from "./opening.js";

/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  undo: () => session.undo(),
  redo: () => session.redo(),
  restart: () => session.rewind(0),
  new: newDeal,
  standard: async () => openDeal(await nextDeal()),
  stock: tapStock,
  menu: () => showDialog(/** @type {HTMLDialogElement} */ (byId("menu"))),
  keys: () => showDialog(/** @type {HTMLDialogElement} */ (byId("keys"))),
  feedback: () => byId("feedback").click(),
  deals: async () => (await import("./deals-dialog.js")).chooseDeal(),
  share: async () => (await import("./share-dialog.js")).share(session.play.record),
  settings: async () => (await import("./settings-dialog.js")).showSettings(),
  history: async () => (await import("./history-dialog.js")).showHistory(),
  moves: async () => (await import("./lists.js")).listMoves(),
  waste: async () => (await import("./lists.js")).listWaste(),
  rules: async () => (await import("./lists.js")).showRules(),
  hint: async () => (await import("../coach/hint.js")).hint(),
  solve: async () => (await import("../coach/solve.js")).askSolver(),
  review: async () => (await import("../coach/review.js")).review(session.play),
  lesson: async () => (await import("../coach/lesson.js")).teach(),
};
const NEED_NO_PLAY = ["new", "menu", "keys", "deals", "settings", "history", "feedback"];
const NOT_WHILE_WATCHING = ["undo", "redo", "stock", "hint", "solve", "moves"];

let running = 0;

/** @param {string} name */
export async function run(name) {
  if (!session.play && !NEED_NO_PLAY.includes(name)) return;
  if (table.watching && NOT_WHILE_WATCHING.includes(name)) return;
  closeDialogs();
  countRunning(1);
  try {
    await COMMANDS[name]();
  } catch (error) {
    reportError(error);
  } finally {
    countRunning(-1);
  }
}

/** The cursor shows while a command waits for its module or for the server. @param {number} change */
function countRunning(change) {
  running += change;
  byId("tools").classList.toggle("busy", running > 0);
}

async function newDeal() {
  const house = session.play?.deal.rules && session.play.record.ruleset;
  if (house) return (await import("./deals-dialog.js")).dealHouseRules(house);
  openDeal(await nextDeal());
}

function tapStock() {
  const { position } = session;
  const move =
    position.stock.length || (position.rules.has_stock && !position.redeals) ? DRAW : REDEAL;
  const broken = fault(position, move);
  if (broken) return say(position.rules.sentences[broken]);
  const shuffles = move === REDEAL && !position.rules.has_stock;
  if (!shuffles || !(usefulMoves(position).length || findProgress(position).line)) {
    return session.move(move);
  }
  const odds = oddsAfterRedeal();
  const redeal = () => {
    closeDialogs();
    if (session.position === position) session.move(REDEAL);
  };
  openDialog(
    "Redeal now?",
    h("p", {}, "You still have a move on the table."),
    odds !== null && h("p", {}, `After a redeal now, your odds would be ${percent(odds)}.`),
    h(
      "div",
      { class: "actions" },
      button("Redeal", redeal, "primary"),
      button("Keep playing", closeDialogs),
    ),
  );
}
