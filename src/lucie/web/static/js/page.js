/** What every page does once it is ready: the site's features, and getting ready for offline play. */
import "./store/settings.js";
import { stockUp } from "./store/supply.js";

/** The first deal's pictures have the network to themselves for this long. */
const QUIET_MS = 3000;

async function prepareForOffline() {
  await stockUp().catch(() => {});
  await navigator.serviceWorker?.register("sw.js").catch(() => {});
}

setTimeout(prepareForOffline, QUIET_MS);
addEventListener("online", prepareForOffline);
await import("./site/start.js");
