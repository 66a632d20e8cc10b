/** What a deal not yet begun may offer: the way back to the last game, or a lesson. */
import { game } from "../play/game.js";
import { isStarted } from "../play/play.js";
import { takeUp } from "../scenes/opening.js";
import { stage } from "../scenes/stage.js";
import { playInProgress, readPlay } from "../store/plays.js";
import { changeSettings, settings } from "../store/settings.js";
import { isQuiet, say, stand } from "../ui/notice.js";
import { run } from "./commands.js";

/** It stands until the new deal is begun. */
export async function offerWayBack() {
  const { scene, entry } = stage;
  if (entry?.kind !== "game" || !scene || isStarted(scene.play) || entry.ask) return;
  const { replaces } = entry;
  const changed = stage.untilNextChange();
  const found = replaces ? readPlay(replaces.id) : playInProgress(game.slug);
  const left = (await found.catch(() => undefined)) ?? replaces;
  if (!left || left.outcome || changed.aborted || stage.session?.isLost) return;
  const text = replaces ? "A new deal." : "Your game is kept.";
  stand(text, { "Back to my last game": () => takeUp(left) }, { closable: true });
}

/** Once for each family, to a player who has not begun and came by no link. */
export function offerLesson() {
  const { scene, entry } = stage;
  const family = game.rules.has_stock ? "stockLesson" : "fanLesson";
  const idle = entry?.kind === "game" && scene && !isStarted(scene.play) && isQuiet();
  if (!game.core || settings[family] === "seen" || !idle || location.search) return;
  changeSettings({ [family]: "seen" });
  say("New to this game?", { actions: { "A short lesson": () => run("lesson") } });
}
