/** What a game's page says of daily deals, and of games from the player's other devices. */
import { counted } from "../lib/format.js";
import { game } from "../play/game.js";
import { isStarted } from "../play/play.js";
import { session } from "../play/session.js";
import { readPlay } from "../store/plays.js";
import { say } from "../ui/notice.js";
import { takeUp } from "../ui/opening.js";
import { dailyPage, dayName } from "./daily-results.js";
import { news } from "./sync.js";

export const record = () => session.play?.record;

if (session.play?.daily && !isStarted(session.play)) {
  say(`The daily deal of ${dayName(session.play.daily)}. It can be won.`);
}

session.onChange(({ cause }) => {
  const { daily, outcome } = session.play;
  if (!daily || outcome !== "won" || cause === "open") return;
  const see = () => location.assign(dailyPage(game.slug, daily));
  say("You have won the daily deal.", { actions: { "Ranking and streak": see } });
});

news.onFork = (id, own) => {
  if (session.play?.id !== id) return;
  // If the player has moved since, the next exchange brings the fork up to date.
  if (session.play.record.moves.join() === own.record.moves.join()) takeUp(own);
  say("This game went another way on your other device. Both are kept in your history.");
};

news.onArrival = (plays) => {
  const [latest] = plays
    .filter((play) => play.record.game === game.slug && !play.outcome)
    .sort((a, b) => b.updated - a.updated);
  if (!latest || latest.id === session.play?.id) return;
  if (session.play && isStarted(session.play) && session.play.outcome !== "won") return;
  const moves = counted(latest.record.moves.length, "move");
  say(`You have a game from another device, ${moves} in.`, {
    actions: { "Go on with it": async () => takeUp((await readPlay(latest.id)) ?? latest) },
  });
};
