import { byId } from "../lib/dom.js";
import { game } from "../play/game.js";
import { isStarted } from "../play/play.js";
import { session } from "../play/session.js";
import { changeSettings, settings } from "../store/settings.js";
import { table } from "../table/table.js";
import { run } from "../ui/commands.js";
import { say } from "../ui/notice.js";

/** Once for each family, to a player who has not begun and came by no link. */
export function offerLesson() {
  const family = game.rules.has_stock ? "stockLesson" : "fanLesson";
  const idle =
    session.play && !isStarted(session.play) && !table.watching && !byId("notice").hasChildNodes();
  if (!game.core || settings[family] === "seen" || !idle || location.search) return;
  changeSettings({ [family]: "seen" });
  say("New to this game?", { actions: { "A short lesson": () => run("lesson") } });
}
