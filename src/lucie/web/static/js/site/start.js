/** What the site adds to every page: the feedback form, and traffic with the server. */
import { byId, h } from "../lib/dom.js";
import { startCourier } from "./courier.js";
import { askForFeedback } from "./feedback.js";

const href = new URL("../../css/site/forms.css", import.meta.url).href;
if (![...document.styleSheets].some((sheet) => sheet.href === href)) {
  document.head.append(h("link", { rel: "stylesheet", href }));
}
const table = document.getElementById("game") ? await import("./at-the-table.js") : undefined;
byId("feedback").addEventListener("click", () => askForFeedback(table?.record()));
startCourier();
