// Without this script the page still works, as a list of every position.
const scenes = [...document.querySelectorAll("figure")];
const panels = [...document.querySelectorAll("details")];
const slider = /** @type {HTMLInputElement} */ (document.querySelector("input"));
/** @type {Record<string, () => number>} */
const targets = {
  first: () => 0,
  back: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => scenes.length - 1,
};

/** @param {number} wanted */
function show(wanted) {
  const isOpen = panels.some((panel) => panel.open && !panel.closest(".elsewhere"));
  slider.valueAsNumber = wanted;
  const index = slider.valueAsNumber;
  for (const scene of scenes) scene.classList.toggle("elsewhere", scene !== scenes[index]);
  panels[index]?.toggleAttribute("open", isOpen);
  slider.ariaValueText = scenes[index]?.querySelector("strong")?.textContent ?? "";
  for (const [name, target] of Object.entries(targets)) {
    document
      .getElementById(name)
      ?.setAttribute("aria-disabled", String(target() === index || !scenes[target()]));
  }
  history.replaceState(null, "", `#${scenes[index]?.dataset.step}`);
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
addEventListener("hashchange", followAddress);
document.querySelector("nav")?.removeAttribute("hidden");
followAddress();
