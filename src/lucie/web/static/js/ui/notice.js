/** Messages over the table, and messages for a screen reader alone. */
import { messageOf } from "../lib/api.js";
import { button, byId, h } from "../lib/dom.js";

const READING_MS = 3000;
const MS_PER_LETTER = 35;

const notice = byId("notice");
let timer = 0;

/**
 * Show a message in place of the last. One with actions stays until it is answered or the player
 * moves on.
 * @param {string} text
 * @param {{actions?: Record<string, () => unknown>, stay?: boolean}} [options]
 */
export function say(text, { actions = {}, stay = Object.keys(actions).length > 0 } = {}) {
  hush();
  const buttons = Object.entries(actions).map(([label, act]) =>
    button(label, () => {
      hush();
      act();
    }),
  );
  const close = h("button", { class: "close", "aria-label": "Dismiss", onclick: hush }, "×");
  const controls = buttons.length > 0 && h("div", { class: "actions" }, ...buttons);
  notice.append(
    h(
      "div",
      { class: stay ? "bubble lasting" : "bubble" },
      h("p", {}, text),
      controls,
      stay && close,
    ),
  );
  if (!stay) timer = setTimeout(hush, READING_MS + text.length * MS_PER_LETTER);
}

export function hush() {
  clearTimeout(timer);
  const hadFocus = notice.contains(document.activeElement);
  notice.replaceChildren();
  if (hadFocus) focusTable();
}

export function focusTable() {
  /** @type {HTMLElement | null} */
  const pile = document.querySelector('[data-pile][tabindex="0"]');
  pile?.focus({ preventScroll: true });
}

/** @param {string} text */
export function announce(text) {
  byId("speech").replaceChildren(h("span", {}, text));
}

/** Tell the player why something could not be done. @param {unknown} error */
export function reportError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  say(messageOf(error), { stay: true });
}
