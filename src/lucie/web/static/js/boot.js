// Runs before the first paint: puts on the player's theme, sends the front page on to the last
// game played, and on a first visit asks for a deal while the modules load.
try {
  const { dataset } = document.documentElement;
  dataset.theme = JSON.parse(localStorage.getItem("lucie.settings") ?? "{}").theme ?? "felt";
  const last = JSON.parse(localStorage.getItem("lucie.game") ?? "null");
  if ("home" in dataset && last && last !== dataset.game && !location.search && !location.hash) {
    dataset.leaving = "";
    location.replace(encodeURIComponent(last));
  } else if (dataset.game && !last && !location.search && !location.hash) {
    const href = `api/v1/games/${dataset.game}/deals?kind=random`;
    const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
} catch {
  // Storage is denied, so the defaults stand.
}
