// Keeps a screen true to its input. It is current, old while any input is unanswered, or failed.
// Input is dropped only once its answer is on screen, so trying again is simply going on.
import * as address from "./address.js";
import { nearestChoice } from "./keys.js";
import { morph } from "./morph.js";
import { clearFailure, showFailure } from "./notices.js";
import { ask } from "./python.js";

const TYPING_PAUSE = 120;
const COMPUTER_PAUSE = 500;
export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** All that the screen does not show yet, in the order in which it is asked.
 * @typedef {{opened?: URLSearchParams, edited?: HTMLFormElement, files: File[], taps: string[]}} Unanswered */
/** @type {Unanswered} */
let unanswered = { files: [], taps: [] };
let attempt = new AbortController();
let typing = 0;

/** @param {"current" | "old" | "failed"} state */
export function setState(state) {
  main.dataset.state = state;
  if (state === "old") main.setAttribute("aria-busy", "true");
  else main.removeAttribute("aria-busy");
  if (state !== "failed") clearFailure();
}

/** No answer to what was asked so far will be shown. */
function supersede() {
  clearTimeout(typing);
  attempt.abort();
  attempt = new AbortController();
  setState("old");
  return attempt.signal;
}

/** Forgets this page's input. The signal that it gives lasts until there is more. */
export function leave() {
  unanswered = { files: [], taps: [] };
  return supersede();
}

/** Shows the state in an address. @param {URLSearchParams} values */
export function restore(values) {
  unanswered.opened = values;
  const form = main.querySelector("form");
  main.classList.toggle("stale", !(form && fill(form, values)));
  catchUp();
}

/** What was typed comes back at once, if the blank form has room for all of it.
 * @param {HTMLFormElement} form @param {URLSearchParams} values */
function fill(form, values) {
  const names = [...values.keys()];
  const fields = names.map((name) => form.elements.namedItem(name));
  const isBlank = form.querySelector("textarea")?.value === "";
  if (!isBlank || new Set(names).size < names.length || fields.includes(null)) return false;
  for (const [name, value] of values) Object.assign(form.elements.namedItem(name) ?? {}, { value });
  return true;
}

/** @param {HTMLFormElement} form */
export function edit(form) {
  supersede();
  unanswered = { edited: form, files: unanswered.files, taps: [] };
  address.hold(valuesOf(form));
  if (form.matches("[data-keep]") && form.querySelector("textarea")?.value.trim()) address.remember();
  typing = setTimeout(catchUp, TYPING_PAUSE);
}

/** @param {Iterable<File>} files */
export function addFiles(files) {
  unanswered.files.push(...files);
  catchUp();
}

/** Quick taps all count, in order, so long as each one's button is still there when its turn comes.
 * @param {HTMLButtonElement} button */
export function tap(button) {
  if (main.dataset.state === "failed") unanswered.taps = [];
  if (unanswered.taps.at(-1) === button.id && !button.closest("[data-repeats]")) return;
  unanswered.taps.push(button.id);
  if (main.dataset.state !== "old") catchUp();
}

async function catchUp() {
  const signal = supersede();
  address.publish();
  try {
    while (await answerNext(signal));
    setState("current");
  } catch (error) {
    if (signal.aborted) return;
    setState("failed");
    showFailure(error, catchUp);
  }
}

/** Whether there was anything to answer. @param {AbortSignal} signal */
async function answerNext(signal) {
  signal.throwIfAborted();
  const { opened, edited, files, taps } = unanswered;
  const form = edited ?? main.querySelector("form");
  if (opened) {
    await show(opened, signal, "opened");
    unanswered.opened = undefined;
  } else if (form && files.length) {
    const values = new FormData();
    for (const [name, value] of valuesOf(form)) values.append(name, value);
    for (const file of files) values.append("files", file);
    await show(values, signal, "changed");
    unanswered = { files: [], taps };
  } else if (edited) {
    await show(valuesOf(edited), signal, "typed");
    unanswered.edited = undefined;
  } else if (taps.length) {
    const button = document.getElementById(taps[0] ?? "");
    if (button instanceof HTMLButtonElement && button.form && !button.disabled)
      await show(valuesOf(button.form, button), signal, "changed");
    taps.shift();
  } else return false;
  return true;
}

/** @param {URLSearchParams | FormData} values @param {AbortSignal} signal
 * @param {"opened" | "typed" | "changed"} cause */
async function show(values, signal, cause) {
  const html = await (await ask(`screens/${main.dataset.screen}`, values, signal)).text();
  signal.throwIfAborted();
  const fresh = /** @type {HTMLElement} */ (parse(html).querySelector("#screen"));
  const focused = document.activeElement;
  if (main.querySelector("form")?.id !== fresh.querySelector("form")?.id) scrollTo(0, 0);
  morph(/** @type {Element} */ (main.querySelector("#screen")), fresh, cause === "typed");
  main.classList.remove("stale");
  document.title = `${main.querySelector("h1")?.textContent} · printkit`;
  address.hold(fresh.dataset.address);
  address.publish();
  // To look at a link is not to give up one's own last log or game.
  if ("keep" in fresh.dataset && cause !== "opened") address.remember();
  if (focused && (!focused.isConnected || focused.matches("main, :disabled"))) {
    const twin = document.getElementById(focused.id);
    const heir = twin?.matches(":enabled") ? twin : (nearestChoice() ?? main);
    /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  }
  settle();
}

/** What every fresh screen needs. */
export function settle() {
  const due = main.querySelector("[data-due]");
  if (due instanceof HTMLElement) setTimeout(() => due.isConnected && due.click(), COMPUTER_PAUSE);
  const resume = main.querySelector("[data-resume]");
  if (resume instanceof HTMLAnchorElement) {
    resume.hash = address.remembered();
    resume.hidden = !resume.hash;
  }
  main.dispatchEvent(new Event("shown", { bubbles: true }));
}

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {HTMLFormElement} form @param {HTMLButtonElement} [button] */
export function valuesOf(form, button) {
  const typed = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  const values = new URLSearchParams(/** @type {string[][]} */ (typed));
  if (button?.name) values.set(button.name, button.value);
  return values;
}

// A file that Python has yet to read is the one input that no address holds.
addEventListener("beforeunload", (event) => unanswered.files.length && event.preventDefault());
