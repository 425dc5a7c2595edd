// Without this script the page still works, as a list of every position.
const scenes = [...document.querySelectorAll("figure")];
const slider = document.querySelector("input");
const targets = {
  first: () => 0,
  back: () => slider.valueAsNumber - 1,
  next: () => slider.valueAsNumber + 1,
  last: () => scenes.length - 1,
};
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };

function show(wanted) {
  slider.value = wanted;
  const index = slider.valueAsNumber;
  scenes.forEach((scene, each) => (scene.hidden = each !== index));
  slider.setAttribute("aria-valuetext", scenes[index].querySelector("strong").textContent);
  for (const [name, target] of Object.entries(targets)) {
    const isIdle = target() === index || !scenes[target()];
    document.getElementById(name).setAttribute("aria-disabled", isIdle);
  }
}

for (const [name, target] of Object.entries(targets)) {
  document.getElementById(name).addEventListener("click", () => show(target()));
}
slider.addEventListener("input", () => show(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  if (keys[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    show(targets[keys[event.key]]());
  }
});
document.querySelector("nav").hidden = false;
show(slider.valueAsNumber);
