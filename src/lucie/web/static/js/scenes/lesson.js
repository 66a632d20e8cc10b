/**
 * A first game in a few steps, played on the real table with a deal that is never stored.
 *
 * @import { Move, Position, Rules } from "../rules/types.js"
 * @import { Entry } from "./entries.js"
 * @import { Scene } from "./stage.js"
 * @typedef {{text: string, wanted?: (move: Move) => boolean}} Step
 */
import { button, h } from "../lib/dom.js";
import { game } from "../play/game.js";
import { dealtPlay } from "../play/play.js";
import { legalMoves } from "../rules/legality.js";
import { opening } from "../rules/position.js";
import { takeDeal } from "../store/supply.js";
import { pointAt } from "../table/pointing.js";
import { attempt } from "../ui/notice.js";
import { openPanel } from "../ui/panel.js";
import { Session } from "./session.js";
import { stage } from "./stage.js";

const DEALS_TRIED = 8;

/** @param {Rules} rules @returns {Step[]} */
function stepsFor({ sentences: rule, has_stock }) {
  /** @type {Step} */
  const home = {
    text: `${rule["foundation-build"]} Fill them all to win. Tap the marked card to send it there.`,
    wanted: ({ source, target }) => source[0] === "t" && target[0] === "f",
  };
  /** @type {Step} */
  const build = {
    text: `${rule.build} Drag the marked card to the lit pile, and see what it uncovers.`,
    wanted: ({ source, target }) => source[0] === "t" && target[0] === "t",
  };
  /** @type {Step[]} */
  const stock = [
    { text: `${rule.run} ${rule.space} Empty piles are how this game is won, so clear one early.` },
    {
      text: "When the table offers nothing good, tap the stock. There is one pass, and only the waste’s top card plays.",
      wanted: ({ kind }) => kind === "draw",
    },
  ];
  /** @type {Step[]} */
  const fans = [
    { text: `${rule.run} ${rule.space} So before you build, look at what you will cover.` },
    {
      text: "When no good move is left, redeal: the fans are shuffled, and the foundations stay. Try it now.",
      wanted: ({ kind }) => kind === "redeal",
    },
  ];
  const help =
    "Hold a card, or hover over it, to find its neighbours in suit. Undo is free, and Hint gives its reasons. Enjoy!";
  return [home, build, ...(has_stock ? stock : fans), { text: help }];
}

/** @param {Step} step @param {Position} position */
const exampleOf = ({ wanted }, position) => legalMoves(position).find((move) => wanted?.(move));

/** A deal in which the first steps can be shown. @param {Step[]} steps */
async function teachingDeal(steps) {
  for (let tries = 1; ; tries++) {
    const deal = await takeDeal(game.slug, "random");
    const start = opening(game.rules, deal);
    if (tries === DEALS_TRIED || steps.every((step) => !step.wanted || exampleOf(step, start)))
      return deal;
  }
}

/** @returns {Promise<Entry>} */
export async function newLesson() {
  const deal = await teachingDeal(stepsFor(game.rules));
  return { kind: "lesson", play: { ...dealtPlay(game.slug, deal), practice: true } };
}

/** @param {Entry} entry @returns {Promise<Scene>} */
export async function openLesson({ play, at = 0 }) {
  const session = new Session(play, (state, moved) => moved && stage.amend({ play: state }));
  return {
    session,
    get play() {
      return session.play;
    },
    get position() {
      return session.position;
    },
    enter: (leaving) => teach(session, at, leaving),
  };
}

/** @param {Session} session @param {number} at @param {AbortSignal} leaving */
function teach(session, at, leaving) {
  const steps = stepsFor(game.rules);
  const text = h("p", { class: "caption", role: "status" });
  const finish = () => attempt(() => stage.leave());
  const next = button("Next", () => show(at + 1), "primary");
  const skip = button("Skip the lesson", finish);
  openPanel("Lesson", leaving, text, h("div", { class: "actions" }, next, skip));

  /** @param {number} step */
  function show(step) {
    if (step === steps.length) return finish();
    if (step !== at) stage.amend({ at: step });
    at = step;
    text.textContent = `${at + 1} of ${steps.length}. ${steps[at].text}`;
    const example = exampleOf(steps[at], session.position);
    next.hidden = Boolean(example);
    next.textContent = at + 1 < steps.length ? "Next" : "Play";
    pointAt(example ?? null);
  }

  stage.onChange(({ cause, moves }) => {
    show(at + Number(cause === "move" && Boolean(steps[at].wanted?.(moves[0]))));
  }, leaving);
  show(at);
}
