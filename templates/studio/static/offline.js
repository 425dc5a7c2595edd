// Has a static site kept on the device, once the visitor is waiting for nothing, and offers each new build.
import { language, wordsFor } from "./language.js";
import { say } from "./notices.js";
import { isStatic } from "./python.js";

const QUIET_SECONDS = 4;
const update = /** @type {HTMLElement} */ (document.querySelector("#update"));
const kept = /** @type {HTMLElement} */ (document.querySelector("#kept"));

async function quiet() {
  for (let seconds = 0; seconds < QUIET_SECONDS; seconds++) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (document.querySelector("main[aria-busy], #loading:not([hidden])")) seconds = 0;
  }
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate({ waiting }) {
  update.hidden = !waiting || !navigator.serviceWorker.controller;
  update.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    update.hidden = true;
    if (target.id === "use") waiting?.postMessage("take over");
  };
}

async function keep() {
  await quiet();
  try {
    // A new build is fetched with no page to ask, so the language is left where the worker will find it.
    await (await caches.open("printkit language")).put("language", new Response(language));
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.active?.postMessage("keep");
    const watch = () =>
      registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.onupdatefound = watch;
    watch();
    offerUpdate(registration);
    await registration.update();
  } catch {
    // There is no signal, or no room. It is tried again at the next chance.
  }
}

if (isStatic && "serviceWorker" in navigator) {
  kept.hidden = !navigator.serviceWorker.controller;
  navigator.serviceWorker.oncontrollerchange = () => {
    // The old build has gone, so every tab moves. Each one's state is in its address.
    if (!kept.hidden) return location.reload();
    kept.hidden = false;
    say(wordsFor("kept"));
  };
  addEventListener("online", keep);
  document.addEventListener("switched", keep);
  document.addEventListener("visibilitychange", () => document.hidden || keep());
  keep();
}
