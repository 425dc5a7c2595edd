// Keyboard shortcuts, and arrow keys to move among the places on a board.
import "./close-up.js";

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The nearest of a button's fellows in a direction. Straying to one side counts double.
 * @param {Element} from @param {[number, number]} direction */
function neighbour(from, [across, down]) {
  const start = centre(from);
  const scored = [...(from.parentElement?.querySelectorAll("button") ?? [])].map((button) => {
    const [x, y] = [centre(button).x - start.x, centre(button).y - start.y];
    const ahead = x * across + y * down;
    return { button, ahead, cost: ahead + 2 * Math.abs(x * down + y * across) };
  });
  return scored.filter(({ ahead }) => ahead > 1).sort((one, other) => one.cost - other.cost)[0]?.button;
}

let lastPlace = { x: 0, y: 0 };
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches("[data-tap]")) lastPlace = centre(target);
});

/** Where the focus goes when what had it is gone: the choice nearest to the last one. */
export function nearestChoice() {
  const distance = (/** @type {Element} */ choice) =>
    Math.hypot(centre(choice).x - lastPlace.x, centre(choice).y - lastPlace.y);
  return [...document.querySelectorAll("[data-next]")].sort(
    (one, other) => distance(one) - distance(other),
  )[0];
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    target.matches("input, textarea, select, pre, canvas")
  )
    return;
  const direction = ARROWS[event.key];
  const shortcut = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (direction && target.matches(".board button, .tray button")) neighbour(target, direction)?.focus();
  else if (shortcut instanceof HTMLElement) shortcut.click();
  else return;
  event.preventDefault();
});
