/** Carries to the server whatever waits for it, and tries again until it gets through. */
import { onPlaysStored } from "../store/plays.js";
import { sendWins } from "./daily-wins.js";
import { sendErasures } from "./identity.js";
import { emptyOutbox } from "./outbox.js";
import { sync } from "./sync.js";

const AFTER_MOVE_MS = 3_000;
const FIRST_RETRY_MS = 5_000;
const ROUND_MS = 60_000;

/** @type {Set<(error: unknown) => void>} */
const listeners = new Set();
let last = Promise.resolve();
let failures = 0;
let timer = 0;
let due = Infinity;

/** Hear of the end of each round, and of what stopped it. @param {(error: unknown) => void} listener */
export const onDelivery = (listener) => listeners.add(listener);

export function startCourier() {
  onPlaysStored((stored) => {
    deliverWithin(stored.some(({ play }) => play.outcome === "won") ? 0 : AFTER_MOVE_MS);
  });
  addEventListener("online", () => deliverWithin(0));
  document.addEventListener("visibilitychange", () => deliver());
  deliver();
}

/** One round, after any that is under way. It never rejects. */
export function deliver() {
  last = last.then(async () => {
    clearTimeout(timer);
    due = Infinity;
    // Tabs take turns where they can. A page on plain HTTP has no locks, and repeats do no harm.
    const [error] = await (navigator.locks?.request("lucie-courier", round) ?? round());
    const wait = error ? Math.min(FIRST_RETRY_MS * 2 ** failures, ROUND_MS) : ROUND_MS;
    failures = error ? failures + 1 : 0;
    if (error || !document.hidden) deliverWithin(wait);
    for (const listener of listeners) listener(error);
  });
  return last;
}

/** A win goes first, since the server's clock runs until it arrives. */
async function round() {
  /** @type {unknown[]} */
  const errors = [];
  for (const job of [sendWins, sendErasures, emptyOutbox, sync])
    await job().catch((e) => errors.push(e));
  return errors;
}

/** @param {number} milliseconds */
function deliverWithin(milliseconds) {
  if (performance.now() + milliseconds >= due) return;
  due = performance.now() + milliseconds;
  clearTimeout(timer);
  timer = setTimeout(deliver, milliseconds);
}
