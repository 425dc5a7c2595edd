// Without this script the page still works, as a list of every step.
const scenes = [...document.querySelectorAll("figure")];
const packed = Uint8Array.from(atob(document.getElementById("deltas")?.textContent ?? ""), (char) =>
  char.charCodeAt(0),
);
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
/** @type {(string | [number, number])[][]} Each position, as new text and stretches of the one before. */
const deltas = await new Response(unpacked).json();
const slider = /** @type {HTMLInputElement} */ (document.querySelector("input"));
/** @type {Record<string, () => number>} */
const targets = {
  first: () => 0,
  back: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => scenes.length - 1,
};

/** @type {string[]} */
const positions = [];

/** @param {number} index */
function draw(index) {
  for (const delta of deltas.slice(positions.length, index + 1)) {
    const before = positions.at(-1) ?? "";
    positions.push(delta.map((part) => (typeof part === "string" ? part : before.slice(...part))).join(""));
  }
  const place = scenes[index]?.querySelector(".position:empty");
  if (place) place.innerHTML = positions[index] ?? "";
}

/** @param {number} wanted */
function show(wanted) {
  const isOpen = document.querySelector("figure:not(.elsewhere) details[open]") !== null;
  slider.valueAsNumber = wanted;
  const index = slider.valueAsNumber;
  for (const scene of scenes) scene.classList.toggle("elsewhere", scene !== scenes[index]);
  draw(index);
  scenes[index]?.querySelector("details")?.toggleAttribute("open", isOpen);
  slider.ariaValueText = scenes[index]?.querySelector("strong")?.textContent ?? "";
  for (const [name, target] of Object.entries(targets)) {
    document
      .getElementById(name)
      ?.setAttribute("aria-disabled", String(target() === index || !scenes[target()]));
  }
  try {
    history.replaceState(null, "", `#${scenes[index]?.dataset.step}`);
  } catch {
    // Safari refuses after 100 quick changes, as from a dragged slider. The next one catches up.
  }
}

function followAddress() {
  const index = scenes.findIndex((scene) => `#${scene.dataset.step}` === location.hash);
  show(index < 0 ? slider.valueAsNumber : index);
}

for (const [name, target] of Object.entries(targets)) {
  document.getElementById(name)?.addEventListener("click", () => show(target()));
}
slider.addEventListener("input", () => show(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  const isScrolling = event.target instanceof HTMLPreElement;
  if (button instanceof HTMLElement && !(isScrolling || event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    button.click();
  }
});
addEventListener("beforeprint", () => {
  for (const index of scenes.keys()) draw(index);
});
addEventListener("hashchange", followAddress);
document.querySelector("nav")?.removeAttribute("hidden");
followAddress();
