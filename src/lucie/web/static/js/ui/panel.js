/** The strip beside the table, for whatever goes on while the cards stay in view. */
import { byId } from "../lib/dom.js";
import { focusTable } from "./notice.js";

const panel = byId("panel");
/** @type {AbortController | undefined} */
let open;

/**
 * Fill the panel, closing what was in it.
 * @param {string} label
 * @param {(Node | string)[]} content
 * @returns {AbortController} Aborting it closes the panel, and closing the panel aborts it.
 */
export function openPanel(label, ...content) {
  open?.abort();
  open = new AbortController();
  open.signal.addEventListener("abort", () => {
    panel.hidden = true;
    focusTable();
  });
  panel.ariaLabel = label;
  panel.replaceChildren(...content);
  panel.hidden = false;
  return open;
}
