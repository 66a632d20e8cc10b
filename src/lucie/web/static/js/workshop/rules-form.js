/**
 * The house-rules form as values, and as a ruleset. Each control is named after its ruleset field,
 * except that `piles` is spread over four, and `foundations` holds one deck's worth.
 * @typedef {Record<string, string>} Values
 * @typedef {Record<string, any>} Ruleset
 */
import { byId } from "../lib/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("rules"));
export const controls = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
const NEED_STOCK = ["draw_to", "refill"];
const NEED_WASTE = ["draw", "redraw"];
const DECK_SIZE = 52;
const MOST_PILES = 40;
const BOTH_WAYS = "A A K K";

/** @param {Element} control @returns {control is HTMLInputElement} */
const isTick = (control) => control.getAttribute("type") === "checkbox";

/** @param {object} values @returns {Values} */
const asText = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));

/** @param {Ruleset} ruleset @returns {Values} */
export function valuesOf(ruleset) {
  const [[piles, depth], [extra_piles, extra_depth] = [0, 0]] = ruleset.piles;
  const foundations = [0, 1, 2, 3].map((n) => ruleset.foundations[n * ruleset.decks]).join(" ");
  return asText({ ...ruleset, piles, depth, extra_piles, extra_depth, foundations });
}

/** @returns {Values} */
export const readForm = () =>
  Object.fromEntries(controls.map((c) => [c.name, isTick(c) ? String(c.checked) : c.value]));

/** @param {Values} values */
export function fillForm(values) {
  for (const control of controls) {
    if (isTick(control)) control.checked = values[control.name] === "true";
    else control.value = values[control.name];
  }
}

/** The cards that the deal does not put on the foundations. @param {Values} values */
const cardsToDeal = ({ decks, foundations }) =>
  Number(decks) * (DECK_SIZE - foundations.split(" ").filter((start) => start.length > 1).length);

/** @param {Values} values */
function stockSize(values) {
  const { piles, depth, extra_piles, extra_depth } = values;
  const dealt = Number(piles) * Number(depth) + Number(extra_piles) * Number(extra_depth);
  return cardsToDeal(values) - dealt;
}

/**
 * What a new choice of foundations brings with it. A suit that builds both ways needs its decks in
 * pairs, and a game that dealt every card to the piles goes on doing so.
 * @param {Values} values @param {Values} before @returns {Values}
 */
export function fitToFoundations(values, before) {
  const lacking = values.foundations === BOTH_WAYS ? Number(values.decks) % 2 : 0;
  const fitted = { ...values, decks: String(Number(values.decks) + lacking) };
  if (stockSize(before) !== 0 || stockSize(fitted) === 0) return fitted;
  const cards = cardsToDeal(fitted);
  const depth = Math.max(Number(values.depth), Math.ceil(cards / MOST_PILES));
  const rest = cards % depth;
  const piles = {
    piles: Math.floor(cards / depth),
    depth,
    extra_piles: rest && 1,
    extra_depth: rest,
  };
  return { ...fitted, ...asText(piles) };
}

/** The form's ruleset. Controls that mean nothing under it are hidden, and left at their defaults. */
export function formRuleset() {
  const { depth, extra_piles, extra_depth, ...values } = readForm();
  const decks = Math.min(Math.max(Math.trunc(Number(values.decks)), 0), 4);
  const foundations = values.foundations.split(" ").flatMap((start) => Array(decks).fill(start));
  const piles = [[Number(values.piles), Number(depth)]];
  if (Number(extra_piles)) piles.push([Number(extra_piles), Number(extra_depth)]);
  const hasStock = stockSize(readForm()) > 0;
  const idle = [
    ...(hasStock ? [] : NEED_STOCK),
    ...(hasStock && values.draw_to === "waste" ? [] : NEED_WASTE),
  ];
  /** @type {Ruleset} */
  const ruleset = {};
  for (const control of controls) {
    const { name, type, value } = control;
    /** @type {HTMLElement} */ (control.closest("label")).hidden = idle.includes(name);
    if (name in values && !idle.includes(name)) {
      // A blank number is sent as it is, to be refused: it must not pass for 0.
      const typed = type === "number" && value ? Number(value) : value;
      ruleset[name] = isTick(control) ? control.checked : typed;
    }
  }
  return { ...ruleset, piles, foundations };
}

/** Mark the controls that differ from `base`, and give back their values. @param {Values} base */
export function markChanges(base) {
  const changed = Object.entries(readForm()).filter(([name, value]) => value !== base[name]);
  for (const control of controls) {
    const differs = changed.some(([name]) => name === control.name);
    control.closest("label")?.classList.toggle("changed", differs);
  }
  return changed;
}
