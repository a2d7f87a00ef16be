import { useTransport } from "./core/api.js";
import { startGestures } from "./core/gesture.js";
import { loadWords, useLanguage } from "./core/i18n.js";
import { showRoute, startRouter } from "./core/router.js";
import { applyLook, onSettings, settings } from "./core/settings.js";
import { ROUTES } from "./routes.js";
import { http } from "./transport/http.js";

useTransport(http);
applyLook();
startGestures();
await useLanguage(settings.language);
await Promise.all(["core", "names"].map(loadWords));

onSettings(async (changed) => {
  if (changed.language === undefined) return;
  await useLanguage(settings.language);
  showRoute();
});
startRouter(ROUTES);
