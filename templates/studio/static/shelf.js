// Narrows the shelf. Python has listed, on each game, the choices that it fits.
import * as address from "./address.js";
import { main, valuesOf } from "./screen.js";

/** @param {HTMLFormElement} form */
function narrow(form) {
  const wanted = [...valuesOf(form)].filter(([, value]) => value).map((pair) => pair.join("="));
  const games = /** @type {HTMLElement[]} */ ([...main.querySelectorAll("[data-fits]")]);
  for (const game of games)
    game.hidden = !wanted.every((each) => game.dataset.fits?.split(" ").includes(each));
  const count = games.filter((game) => !game.hidden).length;
  const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  output.value = output.dataset.words?.replace("{count}", String(count)) ?? "";
  address.hold(wanted.join("&"));
  address.publish();
}

document.addEventListener("shown", () => {
  const form = main.querySelector("#narrow");
  if (!(form instanceof HTMLFormElement)) return;
  const values = new URLSearchParams(address.fragment());
  for (const select of form.querySelectorAll("select")) select.value = values.get(select.name) ?? "";
  form.oninput = () => narrow(form);
  narrow(form);
});
