/** The page that joins devices, and that hands over or erases what the server holds. */
import { messageOf } from "../lib/api.js";
import { button, byId, h } from "../lib/dom.js";
import { downloadJson } from "../lib/download.js";
import { counted } from "../lib/format.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { deliver, onDelivery } from "./courier.js";
import { copyButton, reporting, stateLine } from "./forms.js";
import { call, callAsPlayer, forget, identity, isPassing, startSyncing } from "./identity.js";
import { readLedger } from "./sync.js";

const WATCH_MS = 2000;
const NOTHING_HELD = "The server holds nothing about you.";
const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

const state = byId("devices-state");
const dataState = byId("data-state");
let devices = 1;

/** @param {unknown} [error] What stopped the last exchange. */
async function show(error) {
  const known = await identity();
  const me = known && (await call("me").catch(() => undefined));
  const ledger = known && (await readLedger());
  devices = ledger ? (me?.devices ?? devices) : 1;
  const sharing = ledger && (ledger.cursor || devices > 1);
  const parted = me ? "No other device is joined" : "Waiting for the server";
  const alone = sharing ? parted : "Only on this device";
  byId("devices-title").textContent = devices > 1 ? `${devices} devices joined` : alone;
  byId("leave").hidden = devices < 2;
  if (!sharing) {
    state.textContent = "Your games stay in this browser.";
  } else if (error) {
    const calm = "The server cannot be reached. Your games are safe here, and will catch up later.";
    state.textContent = isPassing(error) ? calm : messageOf(error);
  } else {
    const refused = [...ledger.marks.values()].filter((mark) => mark.refused).length;
    const left = refused ? ` The server could not take ${counted(refused, "game")}.` : "";
    state.textContent = `${counted(ledger.marks.size - refused, "game")} in step.${left}`;
  }
}

async function invite() {
  const { code, url, qr, seconds } = await callAsPlayer("me/invitation", { method: "POST" });
  await startSyncing();
  const before = (await call("me")).devices;
  const link = h("input", { readonly: true, value: url, "aria-label": "The link" });
  const local = LOOPBACK.test(new URL(url).hostname);
  const content = h(
    "div",
    { class: "stacked" },
    h("p", {}, "On the other device, scan this, open the link, or type the code on this page."),
    h("img", { class: "qr-code", src: qr, alt: "A QR code of the link" }),
    h("p", { class: "join-code" }, code),
    h("div", { class: "joined-field" }, link, copyButton(link)),
    h("p", { class: "note" }, `It works once, for ${seconds / 60} minutes. Keep it to yourself.`),
    local && h("p", { class: "note" }, "This address works only on this computer."),
  );
  const dialog = openDialog("Add a device", content);
  const end = Date.now() + seconds * 1000;
  while (dialog.open && Date.now() < end) {
    await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
    if ((await call("me").catch(() => undefined))?.devices > before) {
      dialog.close();
      await deliver();
    }
  }
  content.replaceChildren(h("p", {}, "This code has run out. Close this and make another."));
}

/** It always asks first: a stranger's link would hand them the player's games. @param {string} code */
function askToJoin(code) {
  const attributes = { id: "code", class: "join-code", value: code, maxlength: 200 };
  const field = h("input", {
    ...attributes,
    required: true,
    autocomplete: "off",
    spellcheck: "false",
  });
  const said = stateLine();
  const join = reporting(said, async () => {
    await callAsPlayer("me/join", { body: { code: field.value.replace(/.*join=/, "") } });
    await startSyncing();
    closeDialogs();
    state.textContent = "Joined. Bringing your games together…";
    await deliver();
  });
  openDialog(
    "Join your other device",
    h(
      "form",
      { class: "stacked", onsubmit: join },
      h("p", {}, "The two will share all their games. Use only a code that you made yourself."),
      h("label", { for: field.id }, "The code from “Add a device”"),
      field,
      said,
      h("div", { class: "actions" }, h("button", { class: "button primary" }, "Join")),
    ),
  );
}

async function download() {
  if (!(await identity())) return NOTHING_HELD;
  downloadJson("lucie-server-data.json", await call("me/data"));
  return "Downloaded.";
}

/**
 * Ask, and then end this device's secret.
 * @param {{title: string, warning: string, verb: string, path: string, done: string}} ending
 */
async function confirmEnding({ title, warning, verb, path, done }) {
  if (!(await identity())) return NOTHING_HELD;
  const end = reporting(dataState, async () => {
    closeDialogs();
    await call(path, { method: "DELETE" });
    await forget();
    await show();
    return done;
  });
  const choices = [button("Cancel", closeDialogs), button(verb, end, "primary")];
  openDialog(title, h("p", {}, warning), h("div", { class: "actions" }, ...choices));
}

function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("join");
  if (!code) return;
  history.replaceState(null, "", location.pathname);
  askToJoin(code);
}

byId("invite").onclick = () => reporting(state, invite)();
byId("enter-code").onclick = () => askToJoin("");
byId("download").onclick = reporting(dataState, download);
byId("erase").onclick = reporting(dataState, () =>
  confirmEnding({
    title: "Erase your data?",
    warning:
      "Your name, rankings, messages and the server’s copy of your games go for good, and your " +
      "devices are parted. Each keeps the games that it has.",
    verb: "Erase",
    path: "me",
    done: `Erased. ${NOTHING_HELD}`,
  }),
);
byId("leave").onclick = reporting(dataState, () =>
  confirmEnding({
    title: "Part this device?",
    warning: "It keeps the games that it has, but stops sharing them. The others stay joined.",
    verb: "Part it",
    path: "me/device",
    done: "This device is on its own again.",
  }),
);
addEventListener("hashchange", followLink);
onDelivery(show);
followLink();
