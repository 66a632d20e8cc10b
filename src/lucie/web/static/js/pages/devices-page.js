/** The page that joins devices, and that hands over or erases what the server holds. */
import { messageOf } from "../lib/api.js";
import { button, byId, h } from "../lib/dom.js";
import { downloadJson } from "../lib/download.js";
import { counted } from "../lib/format.js";
import { linkTo } from "../play/links.js";
import { deliver, onDelivery } from "../site/courier.js";
import {
  call,
  callAsPlayer,
  erase,
  forget,
  identity,
  isErasing,
  isPassing,
  PARTED,
  startSyncing,
  takePartedNews,
} from "../site/identity.js";
import { clearOutbox, readOutbox } from "../site/outbox.js";
import { readLedger } from "../site/sync.js";
import { playsInProgress } from "../store/plays.js";
import { countSent } from "../store/unsent.js";
import { closeDialogs, openDialog } from "../ui/dialog.js";
import { copyButton, reporting, stateLine } from "../ui/forms.js";

const GAMES_OFFERED = 3;
const WATCH_MS = 2000;
const NOTHING_HELD = "The server holds nothing about you.";
const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

const state = byId("devices-state");
const dataState = byId("data-state");
let devices = 1;
let forgotten = false;
let erasing = false;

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
  forgotten = !sharing && ((await takePartedNews()) || forgotten);
  if (erasing && !(await isErasing())) {
    erasing = false;
    dataState.textContent = `Erased. ${NOTHING_HELD}`;
  }
  offerGames(sharing ? await playsInProgress(GAMES_OFFERED) : []);
  if (!sharing) {
    state.textContent = forgotten ? PARTED : "Your games stay in this browser.";
  } else if (error) {
    const calm = "The server cannot be reached. Your games are safe here, and will catch up later.";
    state.textContent = isPassing(error) ? calm : messageOf(error);
  } else {
    const { sent, refused } = await countSent();
    const left = refused ? ` The server could not take ${counted(refused, "game")}.` : "";
    state.textContent = `${counted(sent, "game")} in step.${left}`;
  }
}

/** @param {import("../play/play.js").Play[]} plays */
function offerGames(plays) {
  const names = JSON.parse(String(byId("game-names").textContent));
  const items = plays.map(({ record }) => {
    const link = h(
      "a",
      { href: linkTo({ ...record, moves: [] }) },
      `Go on with ${names[record.game]}`,
    );
    return h("li", {}, link, `, ${counted(record.moves.length, "move")} in`);
  });
  const list = byId("in-progress");
  // Rebuilt only on a change, or each round would take the focus away.
  if (list.innerHTML !== h("ul", {}, ...items).innerHTML) list.replaceChildren(...items);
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
  const dialog = openDialog(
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
  // The code stays in the address until then, so that a reload does not lose it.
  dialog.addEventListener("close", () => history.replaceState(null, "", location.pathname));
}

async function download() {
  if (!(await identity())) return NOTHING_HELD;
  downloadJson("lucie-server-data.json", await call("me/data"));
  return "Downloaded.";
}

/** @param {{title: string, warning: string, verb: string}} question @param {() => Promise<string>} act */
function confirm({ title, warning, verb }, act) {
  const agree = reporting(dataState, async () => {
    closeDialogs();
    const done = await act();
    await show();
    return done;
  });
  const choices = [button("Cancel", closeDialogs), button(verb, agree, "primary")];
  openDialog(title, h("p", {}, warning), h("div", { class: "actions" }, ...choices));
}

/** A message that has yet to be sent goes too, or it would undo the erasure. */
async function askToErase() {
  if (!(await identity()) && !(await readOutbox().catch(() => [])).length) return NOTHING_HELD;
  const warning =
    "Your name, rankings, messages and the server’s copy of your games go for good, and your " +
    "devices are parted. Each keeps the games that it has.";
  confirm({ title: "Erase your data?", warning, verb: "Erase" }, async () => {
    await clearOutbox();
    await erase();
    await deliver();
    erasing = await isErasing();
    return erasing
      ? "Your data will be erased as soon as this browser reaches the server."
      : `Erased. ${NOTHING_HELD}`;
  });
}

function askToPart() {
  const warning = "It keeps the games that it has, but stops sharing them. The others stay joined.";
  confirm({ title: "Part this device?", warning, verb: "Part it" }, async () => {
    await call("me/device", { method: "DELETE" });
    await forget();
    return "This device is on its own again.";
  });
}

function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("join");
  if (code) askToJoin(code);
}

byId("invite").onclick = () => reporting(state, invite)();
byId("enter-code").onclick = () => askToJoin("");
byId("download").onclick = reporting(dataState, download);
byId("erase").onclick = reporting(dataState, askToErase);
byId("leave").onclick = askToPart;
addEventListener("hashchange", followLink);
onDelivery(show);
followLink();
