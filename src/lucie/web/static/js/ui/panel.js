/** The strip beside the table, for whatever goes on while the cards stay in view. */
import { byId } from "../lib/dom.js";
import { focusTable } from "./notice.js";

const panel = byId("panel");

/** @param {string} label @param {AbortSignal} until @param {(Node | string)[]} content */
export function openPanel(label, until, ...content) {
  until.addEventListener("abort", () => {
    panel.hidden = true;
    focusTable();
  });
  panel.setAttribute("aria-label", label);
  panel.replaceChildren(...content);
  panel.hidden = false;
}
