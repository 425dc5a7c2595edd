// Sends forms to Python and shows the HTML that comes back. A screen's whole state is its address's fragment.
import { animateFold } from "./fold.js";
import { nearestChoice } from "./keys.js";
import { morph } from "./morph.js";
import { ask, wake } from "./python.js";

const TYPING_PAUSE = 120;
const LONGEST_WAIT = 1500;
const COMPUTER_PAUSE = 500;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const toast = /** @type {HTMLElement} */ (document.querySelector("#toast"));
let page = location.pathname;
let visit = 0;
let queue = Promise.resolve();
let typing = 0;
let asked = 0;
/** @type {HTMLFormElement | undefined} One that has been changed since Python last answered. */
let unanswered;

/** Requests run in order, so that quick taps all count. Those from a page that has been left are dropped.
 * @param {(isCurrent: () => boolean) => Promise<void>} work */
function enqueue(work) {
  const mine = visit;
  const isCurrent = () => mine === visit;
  main.ariaBusy = "true";
  const turn = queue.then(async () => {
    if (isCurrent()) await work(isCurrent).catch((error) => say(error.message));
    if (queue === turn) main.ariaBusy = null;
  });
  queue = turn;
}

/** @param {string} text */
function say(text) {
  toast.textContent = text;
  setTimeout(() => toast.textContent === text && toast.replaceChildren(), 3000 + 60 * text.length);
}

/** @param {string} html */
const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {URLSearchParams | FormData} values @param {() => boolean} isCurrent @param {boolean} isTyping */
async function render(values, isCurrent, isTyping = false) {
  const mine = ++asked;
  const typed = typing;
  const response = await ask(`screens/${main.dataset.screen}`, values);
  const fresh = /** @type {HTMLElement} */ (parse(await response.text()).querySelector("#screen"));
  if (!isCurrent() || mine !== asked) return;
  const focused = document.activeElement;
  if (main.querySelector("form")?.id !== fresh.querySelector("form")?.id) scrollTo(0, 0);
  const isOutrun = typed !== typing;
  morph(/** @type {Element} */ (main.querySelector("#screen")), fresh, isTyping || isOutrun);
  main.classList.remove("stale");
  document.title = `${main.querySelector("h1")?.textContent} · printkit`;
  if (!isOutrun) keep(fresh.dataset.address, "keep" in fresh.dataset);
  if (focused && (!focused.isConnected || focused.matches("main, :disabled"))) {
    const twin = document.getElementById(focused.id);
    const heir = twin?.matches(":enabled") ? twin : (nearestChoice() ?? main);
    /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  }
  settle();
}

/** @param {unknown} address @param {boolean} isOffered Whether to offer to come back to it. */
function keep(address, isOffered) {
  unanswered = undefined;
  history.replaceState(null, "", `${page}#${address}`);
  if (isOffered) remembered(location.hash);
}

/** What was typed must outlive the page, however slow Python is. */
function keepUnanswered() {
  if (unanswered?.isConnected) keep(valuesOf(unanswered), "keep" in unanswered.dataset);
}

/** This page's last address, if the browser lets us keep one. @param {string} [address] */
function remembered(address) {
  try {
    if (address) localStorage.setItem(page, address);
    return localStorage.getItem(page) ?? "";
  } catch {
    return "";
  }
}

/** What every fresh screen needs. */
function settle() {
  const due = main.querySelector("[data-due]");
  if (due instanceof HTMLElement) setTimeout(() => due.isConnected && due.click(), COMPUTER_PAUSE);
  const resume = main.querySelector("[data-resume]");
  if (resume instanceof HTMLAnchorElement) {
    resume.hash = remembered();
    resume.hidden = !resume.hash;
  }
  narrowShelf();
}

/** Pages are swapped in place, so that a Python that has started stays started. */
async function open() {
  const mine = ++visit;
  const focused = document.activeElement?.id ?? "";
  const scroll = history.state?.scroll;
  unanswered = undefined;
  queue = Promise.resolve();
  main.ariaBusy = "true";
  if (page !== location.pathname || (main.dataset.screen && !location.hash)) {
    const fresh = parse(await (await fetch(location.pathname)).text());
    if (mine !== visit) return;
    page = location.pathname;
    document.title = fresh.title;
    morph(
      /** @type {Element} */ (document.querySelector("nav")),
      /** @type {Element} */ (fresh.querySelector("nav")),
    );
    const content = /** @type {HTMLElement} */ (fresh.querySelector("main"));
    main.dataset.screen = content.dataset.screen;
    main.replaceChildren(...content.childNodes);
  }
  main.ariaBusy = null;
  (document.getElementById(focused) ?? main).focus({ preventScroll: true });
  scrollTo(0, 0);
  start();
  if (scroll) enqueue(async () => scrollTo(0, scroll));
}

function start() {
  const values = new URLSearchParams(location.hash.slice(1));
  const isStale = Boolean(main.dataset.screen && values.size);
  main.classList.toggle("stale", isStale);
  if (main.dataset.screen) wake();
  if (isStale) return enqueue((isCurrent) => render(values, isCurrent));
  for (const select of main.querySelectorAll("select"))
    select.value = values.get(select.name) ?? select.value;
  main.querySelector(".target")?.classList.remove("target");
  const target = document.getElementById(location.hash.slice(1));
  target?.classList.add("target");
  target?.scrollIntoView();
  animateFold(main);
  settle();
}

/** @param {string} address */
function go(address) {
  keepUnanswered();
  history.replaceState({ scroll: scrollY }, "");
  history.pushState(null, "", address);
  open().catch(() => location.reload());
}

/** @param {HTMLFormElement} form @param {HTMLButtonElement} [button] */
function valuesOf(form, button) {
  const typed = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const values = new URLSearchParams(/** @type {string[][]} */ (typed));
  if (button?.name) values.set(button.name, button.value);
  return values;
}

/** Python has listed, on each game, the choices that it fits. */
function narrowShelf() {
  const form = main.querySelector("#narrow");
  if (!(form instanceof HTMLFormElement)) return;
  const wanted = [...valuesOf(form)].filter(([, value]) => value).map((pair) => pair.join("="));
  const games = /** @type {HTMLElement[]} */ ([...main.querySelectorAll("[data-fits]")]);
  for (const game of games)
    game.hidden = !wanted.every((each) => game.dataset.fits?.split(" ").includes(each));
  const count = games.filter((game) => !game.hidden).length;
  /** @type {HTMLOutputElement} */ (form.querySelector("output")).value = `${count} of ${games.length} games`;
  history.replaceState(null, "", wanted.length ? `#${wanted.join("&")}` : page);
}

/** A download waits for no other request, and none waits for it.
 * @param {HTMLButtonElement} button @param {URLSearchParams} values */
async function download(button, values) {
  say("Making your file…");
  const response = await ask(`files/${button.dataset.file}`, values);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("Content-Disposition")?.split("filename=")[1] ?? "";
  link.click();
  say(`${link.download} is in your downloads.`);
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {HTMLFormElement} form @param {Iterable<File>} files */
function upload(form, files) {
  const values = new FormData();
  for (const [name, value] of valuesOf(form)) values.append(name, value);
  for (const file of files) values.append("files", file);
  enqueue((isCurrent) => render(values, isCurrent));
}

/** @param {string} text */
async function copyText(text) {
  await navigator.clipboard.writeText(text);
  say("Copied.");
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement)) return;
  if (button.dataset.file)
    return download(button, valuesOf(form, button)).catch((error) => say(error.message));
  if (button.dataset.page) return go(`${button.dataset.page}#${valuesOf(form, button)}`);
  const id = button.id;
  enqueue(async (isCurrent) => {
    const now = document.getElementById(id);
    if (now instanceof HTMLButtonElement && now.form && !now.disabled)
      await render(valuesOf(now.form, now), isCurrent);
  });
});

document.addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  const form = field.form;
  if (form?.id === "narrow") narrowShelf();
  if (!form?.hasAttribute("data-live")) return;
  if (field.files) {
    upload(form, [...field.files]);
    field.value = "";
    return;
  }
  clearTimeout(typing);
  unanswered = form;
  main.ariaBusy = "true";
  const mine = setTimeout(() => {
    setTimeout(() => typing === mine && keepUnanswered(), LONGEST_WAIT);
    // What was typed replaces what was asked before, so a slow answer to that is not waited for.
    queue = Promise.race([queue, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
    enqueue(async (isCurrent) => {
      if (typing === mine && form.isConnected) await render(valuesOf(form), isCurrent, true);
    });
  }, TYPING_PAUSE);
  typing = mine;
});

document.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const copy = target.closest("[data-copy]")?.getAttribute("data-copy");
  if (typeof copy === "string") {
    const text = copy || location.href;
    copyText(text).catch(() => prompt("Copy this:", text));
  }
  const chip = target.closest("[data-fills]");
  const field = chip?.closest(".field")?.querySelector("input");
  if (chip && field) {
    field.value = chip.getAttribute("data-fills") ?? "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const sought = document.getElementById(target.closest("[data-reveal]")?.getAttribute("data-reveal") ?? "");
  sought?.scrollIntoView({ block: sought.matches("mark") ? "center" : "start" });
  sought?.focus({ preventScroll: true });
  const link = target.closest("a");
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (isPlain && link?.origin === location.origin && link.pathname.endsWith(".html")) {
    event.preventDefault();
    go(link.href);
  }
});

for (const type of /** @type {const} */ (["dragover", "drop"])) {
  document.addEventListener(type, (event) => {
    const form = /** @type {HTMLInputElement | null} */ (main.querySelector("[type=file]"))?.form;
    if (!form || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") upload(form, event.dataTransfer.files);
  });
}

addEventListener("popstate", () => open().catch(() => location.reload()));
start();
