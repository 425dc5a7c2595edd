// The second half of a double tap would land on whatever the first half brought there, so it is absorbed.
// Only controls inside `data-repeats`, such as Next, take both.

const MILLISECONDS = 400;
const PIXELS = 20;
let isTouch = false;
let last = { time: -Infinity, x: 0, y: 0, repeats: false };

/** Phones do not all count taps as a mouse counts clicks. @param {MouseEvent} event */
function isSecond({ detail, timeStamp, x, y }) {
  const isNear = timeStamp - last.time < MILLISECONDS && Math.hypot(x - last.x, y - last.y) < PIXELS;
  return detail > 1 || (isTouch && isNear);
}

/** @param {MouseEvent} event */
function absorb(event) {
  const control = /** @type {Element} */ (event.target).closest("button, a");
  const isByKeyOrScript = event.detail === 0;
  if (!control || isByKeyOrScript) return;
  const repeats = Boolean(control.closest("[data-repeats]"));
  if (isSecond(event) && !(repeats && last.repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = { time: event.timeStamp, x: event.x, y: event.y, repeats };
}

addEventListener("pointerdown", (event) => {
  isTouch = event.pointerType !== "mouse";
});
addEventListener("click", absorb, { capture: true });
