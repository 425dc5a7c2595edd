// Turns what the visitor does into input for a screen, a download or another page.
import "./double-taps.js";
import "./offline.js";
import "./preview.js";
import "./shelf.js";
import * as address from "./address.js";
import { mirror } from "./editor.js";
import { animateFold } from "./fold.js";
import { destination, follow, reword, wordsFor } from "./language.js";
import { morph } from "./morph.js";
import { say, showFailure } from "./notices.js";
import { ask, get, wake } from "./python.js";
import { addFiles, edit, leave, main, parse, restore, setState, settle, tap, valuesOf } from "./screen.js";

let page = location.pathname;

/** Pages are swapped in place, so that a Python that has started stays started. */
async function open() {
  const signal = leave();
  const focused = document.activeElement?.id ?? "";
  follow();
  address.adopt();
  document.querySelector("dialog")?.close();
  try {
    if (page !== location.pathname || (main.dataset.screen && !location.hash)) {
      const html = await (await get(location.pathname)).text();
      signal.throwIfAborted();
      swap(parse(html));
    }
  } catch (error) {
    if (signal.aborted) return;
    main.classList.add("stale");
    setState("failed");
    return showFailure(error, open);
  }
  (document.getElementById(focused) ?? main).focus({ preventScroll: true });
  scrollTo(0, 0);
  main.addEventListener("shown", scrollAsBefore, { once: true });
  start();
}

function scrollAsBefore() {
  if (history.state?.scroll) scrollTo(0, history.state.scroll);
}

/** @param {Document} fresh */
function swap(fresh) {
  page = location.pathname;
  document.title = fresh.title;
  reword(fresh);
  morph(
    /** @type {Element} */ (document.querySelector("nav")),
    /** @type {Element} */ (fresh.querySelector("nav")),
  );
  const content = /** @type {HTMLElement} */ (fresh.querySelector("main"));
  main.dataset.screen = content.dataset.screen;
  main.replaceChildren(...content.childNodes);
}

function start() {
  if (main.dataset.screen && address.fragment()) {
    restore(new URLSearchParams(address.fragment()));
    main.querySelectorAll("textarea").forEach(mirror);
    return;
  }
  main.classList.remove("stale");
  setState("current");
  main.querySelector(".target")?.classList.remove("target");
  const target = document.getElementById(address.fragment());
  target?.classList.add("target");
  target?.scrollIntoView();
  animateFold(main);
  settle();
  if (main.dataset.screen) wakeEarly();
}

/** Python loads while the visitor reads. If it cannot, that is said before anything is asked of it. */
function wakeEarly() {
  wake().catch((error) => main.dataset.state === "current" && showFailure(error, wakeEarly));
}

/** @param {string} href */
function go(href) {
  try {
    history.replaceState({ scroll: scrollY }, "", address.link());
    history.pushState(null, "", href);
  } catch {
    return location.assign(href);
  }
  open();
}

/** A download waits for no other request, and none waits for it.
 * @param {() => Promise<Response>} fetchFile */
async function download(fetchFile) {
  say(wordsFor("making"));
  try {
    const response = await fetchFile();
    const named = response.headers.get("Content-Disposition")?.split("filename=")[1];
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = named ?? response.url.split("/").at(-1) ?? "";
    link.click();
    const notices = decodeURIComponent(response.headers.get("Printkit-Notices") ?? "");
    say(`${wordsFor("saved").replace("{file}", link.download)} ${notices}`);
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    // A screen that has failed keeps its own way to try again.
    if (main.dataset.state !== "failed") showFailure(error, () => download(fetchFile));
    else say("The file could not be made.");
  }
}

/** @param {string} text */
async function copy(text, news = "Copied.") {
  try {
    await navigator.clipboard.writeText(text);
    say(news);
  } catch {
    prompt("Copy this:", text);
  }
}

document.addEventListener("submit", (event) => {
  if (!main.contains(/** @type {Node} */ (event.target))) return;
  event.preventDefault();
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement)) return;
  const values = valuesOf(/** @type {HTMLFormElement} */ (event.target), button);
  if (button.dataset.file) download(() => ask(`files/${button.dataset.file}`, values));
  else if (button.dataset.page) go(`${button.dataset.page}#${values}`);
  else tap(button);
});

document.addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (target instanceof HTMLTextAreaElement) mirror(target);
  if (field.files) {
    addFiles([...field.files]);
    field.value = "";
  } else if (field.form?.hasAttribute("data-live")) edit(field.form);
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const copier = target.closest("[data-copy]");
  if (copier instanceof HTMLElement) copy(copier.dataset.copy || address.link(), copier.dataset.says);
  const chip = target.closest("[data-fills]");
  const field = chip?.closest(".field")?.querySelector("input");
  if (chip && field) {
    field.value = chip.getAttribute("data-fills") ?? "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const sought = document.getElementById(target.closest("[data-reveal]")?.getAttribute("data-reveal") ?? "");
  sought?.scrollIntoView({ block: sought.matches("mark") ? "center" : "start" });
  sought?.focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!isPlain || link?.origin !== location.origin) return;
  if (link.matches(".rules .number")) copy(link.href, "The link to this rule is copied.");
  // A browser's own downloads may pass the offline copy by.
  if (link.hasAttribute("download")) download(() => get(link.href));
  else if (link.pathname.endsWith(".html")) go(destination(link));
  else return;
  event.preventDefault();
});

for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!main.querySelector("[type=file]") || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") addFiles([...event.dataTransfer.files]);
  });
}

addEventListener("popstate", open);
document.querySelector("#unstarted")?.remove();
if (follow()) open();
else start();
