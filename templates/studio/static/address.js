// A screen's whole state is its address's fragment. Browsers limit how often a page may change its address,
// so the newest state is held here, and in the tab's storage for a reload, until the address catches up.

const RETRY_PAUSE = 1000;
let newest = new URL(location.href);
let retry = 0;

/** Storage may be full or forbidden, and the studio works without it.
 * @param {"localStorage" | "sessionStorage"} storage @param {string} [value] */
function stored(storage, value) {
  try {
    if (value !== undefined) window[storage].setItem(newest.pathname, value);
    return window[storage].getItem(newest.pathname);
  } catch {
    return null;
  }
}

export const link = () => newest.href;
export const fragment = () => newest.hash.slice(1);

/** Takes the browser's address as the newest. */
export function adopt() {
  clearTimeout(retry);
  newest = new URL(location.href);
  hold(newest.hash);
}

/** Cheap enough for every key. @param {unknown} state */
export function hold(state) {
  newest.hash = String(state);
  stored("sessionStorage", newest.hash);
}

/** Brings the browser's address up to date, now or as soon as it allows. */
export function publish() {
  clearTimeout(retry);
  if (location.href === newest.href) return;
  try {
    history.replaceState(history.state, "", newest);
  } catch {
    // Safari throws where others ignore the call.
  }
  if (location.href !== newest.href) retry = setTimeout(publish, RETRY_PAUSE);
}

/** Offers this state on a later visit to the page, as the last log or the last game. */
export const remember = () => stored("localStorage", newest.hash);
export const remembered = () => stored("localStorage") ?? "";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const held = arrival?.type === "reload" ? stored("sessionStorage") : null;
hold(held ?? newest.hash);
publish();
