// Runs before the first paint: puts on the player's theme, and sends the front page on to the
// last game played.
try {
  const { dataset } = document.documentElement;
  dataset.theme = JSON.parse(localStorage.getItem("lucie.settings") ?? "{}").theme ?? "felt";
  const last = JSON.parse(localStorage.getItem("lucie.game") ?? "null");
  if (dataset.home && last && last !== dataset.home && !location.search && !location.hash) {
    dataset.leaving = "";
    location.replace(encodeURIComponent(last));
  }
} catch {
  // Storage is denied, so the defaults stand.
}
