import { useTransport } from "./core/api.js";
import { loadStyles } from "./core/dom.js";
import { addGame, gameFile } from "./core/games.js";
import { startGestures } from "./core/gesture.js";
import { loadWords, useLanguage } from "./core/i18n.js";
import { showRoute, startRouter } from "./core/router.js";
import { applyLook, onSettings, settings } from "./core/settings.js";
import { GAMES } from "./games/index.js";
import { ROUTES } from "./routes.js";
import { http } from "./transport/http.js";

useTransport(http);
GAMES.forEach(addGame);
applyLook();
startGestures();
const words = useLanguage(settings.language).then(() => Promise.all(["core", "names"].map(loadWords)));
await Promise.all([words, ...GAMES.map(({ name }) => loadStyles(gameFile(name, "game.css")))]);

onSettings(async (changed) => {
  if (changed.language === undefined) return;
  await useLanguage(settings.language);
  showRoute();
});
startRouter([...ROUTES, ...GAMES.flatMap((game) => game.routes ?? [])]);
