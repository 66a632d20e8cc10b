/** Any page but a game's. */
import "./store/settings.js";
import { startSite } from "./site/start.js";

startSite();
