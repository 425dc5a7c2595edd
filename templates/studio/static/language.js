// Choose and Fold are in the visitor's language: that of the link, else the last one chosen, else the browser's.

const CODES = document.documentElement.dataset.languages?.split(" ") ?? [];
const IN_ENGLISH = /\/(?:(index|fold|fold-\d+|game-[\w-]+)(?:\.html)?)?$/;
const KEY = "printkit language";

/** Storage may be forbidden. @param {string} [code] */
function stored(code) {
  try {
    if (code) localStorage.setItem(KEY, code);
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const ofPage = () => document.documentElement.lang.slice(0, 2);
const liked = [ofPage().replace("en", ""), stored(), ...navigator.languages.map((tag) => tag.split("-")[0])];
export let language = liked.find((code) => code && CODES.includes(code)) ?? "en";
/** By the switch. It counts only once its page has come, since that may fail offline. */
let chosen = "";

/** Where a link leads. Only the switch's links have a language of their own. @param {HTMLAnchorElement} link */
export function destination(link) {
  chosen = link.hreflang;
  const isNewJob = link.pathname.endsWith("/print.html") && /^#job=(?!.*&lang=)/.test(link.hash);
  return isNewJob && language !== "en" ? `${link.href}&lang=${language}` : link.href;
}

/** Moves an English address to the visitor's language, and says whether it did. */
export function follow() {
  const code = chosen || language;
  const match = location.pathname.match(IN_ENGLISH);
  if (!match || code === "en") return false;
  history.replaceState(history.state, "", `${match[1] ?? "index"}.${code}.html${location.hash}`);
  return true;
}

/** Gives all that surrounds the screen the words of a new page. @param {Document} fresh */
export function reword(fresh) {
  document.documentElement.lang = fresh.documentElement.lang;
  const words = fresh.querySelectorAll("[data-says-for]");
  for (const [index, each] of document.querySelectorAll("[data-says-for]").entries())
    each.textContent = words[index]?.textContent ?? "";
  if (!chosen) return;
  language = chosen;
  chosen = "";
  stored(language);
  document.dispatchEvent(new Event("switched"));
}

/** What the page says for some occasion, in its own language. @param {string} occasion */
export const wordsFor = (occasion) =>
  document.querySelector(`[data-says-for=${occasion}]`)?.textContent ?? "";
