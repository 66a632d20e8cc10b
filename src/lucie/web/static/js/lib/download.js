import { h } from "./dom.js";

/** Hand the player a JSON file. @param {string} name @param {unknown} data */
export function downloadJson(name, data) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
