/** What the site adds to a game's page. It is loaded last of all. */
import { stage } from "../scenes/stage.js";
import { startSite } from "../site/start.js";
import { keepHistory } from "./keeping.js";
import { tellNews } from "./news.js";

tellNews();
keepHistory();
startSite(() => stage.scene?.play.record);
