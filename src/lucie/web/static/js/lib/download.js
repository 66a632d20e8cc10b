import { h } from "./dom.js";

/** Safari on a phone reads the file only once the player has agreed to save it. */
const KEPT_MS = 600_000;

/** Hand the player a JSON file. @param {string} name @param {unknown} data */
export function downloadJson(name, data) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
