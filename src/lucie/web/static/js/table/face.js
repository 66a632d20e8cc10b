/** A card's face, drawn 100 wide and 140 high. @import { Card } from "../rules/types.js" */
import { svg } from "../lib/dom.js";
import { faceOf, rankOf } from "../rules/cards.js";

const [LEFT, MIDDLE, RIGHT] = [33, 50, 67];
const pair = (/** @type {number} */ y) => [LEFT, RIGHT].map((x) => [x, y]);
const single = (/** @type {number[]} */ ...ys) => ys.map((y) => [MIDDLE, y]);
const CORNERS = [...pair(35), ...pair(105)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT = [...CORNERS, ...pair(58.3), ...pair(81.7)];
/** The centres of the pips, for the Two to the Ten. */
const PIPS = [
  single(35, 105),
  single(35, 70, 105),
  CORNERS,
  [...CORNERS, ...single(70)],
  SIX,
  [...SIX, ...single(52.5)],
  [...SIX, ...single(52.5, 87.5)],
  [...EIGHT, ...single(70)],
  [...EIGHT, ...single(46.6, 93.4)],
];
/** The courts whose picture leaves room for the pip on the right. */
const PIP_ON_RIGHT = ["JC", "JD", "JH", "QC", "QD", "QS"];

/**
 * @param {Card} card
 * @param {boolean} compact For small cards: a large index, and one pip or half a picture.
 */
export function drawFace(card, compact) {
  const face = svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" });
  face.append(svg("g", { class: "body" }, ...(compact ? compactBody(card) : fullBody(card))));
  face.append(svg("g", { class: "index" }, ...index(card)));
  if (!compact) {
    face.append(
      svg("g", { transform: "rotate(180 50 70) scale(.68)" }, rank(card), pip(card, 17, 44, 21)),
    );
  }
  return face;
}

/** The style sheet shows the suit beside the rank in a column, and below it in a fan.
 * @param {Card} card */
function index(card) {
  const [beside, below] = [pip(card, 45, 16.5, 23), pip(card, 17, 44, 21)];
  beside.classList.add("beside");
  below.classList.add("below");
  return [rank(card), beside, below];
}

/** @param {Card} card */
const rank = (card) => svg("use", { href: `#rank-${card[0]}` });

/** @param {Card} card @param {number} x @param {number} y @param {number} size @param {boolean} [upsideDown] */
function pip(card, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100})`;
  return svg("use", { href: `#suit-${card[1]}`, transform });
}

/** @param {Card} card */
function fullBody(card) {
  const value = rankOf(card);
  if (value === 1) return [pip(card, 50, 70, 48)];
  if (value <= 10) return PIPS[value - 2].map(([x, y]) => pip(card, x, y, 18.5, y > 70));
  const frame = { x: 21, y: 23, width: 58, height: 94 };
  const x = PIP_ON_RIGHT.includes(faceOf(card)) ? 72 : 28;
  return [
    picture(card, frame),
    svg("rect", { class: "frame", ...frame }),
    pip(card, x, 31.5, 12),
    pip(card, 100 - x, 108.5, 12, true),
  ];
}

/** @param {Card} card */
function compactBody(card) {
  if (rankOf(card) <= 10) return [pip(card, 50, 94, 62)];
  const window = svg("svg", { x: 5, y: 45, width: 90, height: 90 });
  window.append(picture(card, { width: 90, height: 142 }));
  return [window];
}

/** @param {Card} card @param {object} place */
function picture(card, place) {
  const href = new URL(`../../courts/${faceOf(card)}.svg`, import.meta.url);
  return svg("image", { href, preserveAspectRatio: "none", ...place });
}
