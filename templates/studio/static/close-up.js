// Keeps the play in view. A crowded board is shown close up and follows it; a button shows the whole board.

let followed = "";
let wasTapped = false;

/** Brings a hint, or the last step, to the middle if it is not well in view. @param {boolean} always */
function follow(always) {
  const focus = document.querySelector(".crowded .hinted") ?? document.querySelector("#focus");
  const pane = focus?.closest(".window");
  const place = focus?.getAttribute("style") ?? "";
  if (focus && pane && (always || place !== followed || !(pane.scrollLeft || pane.scrollTop))) {
    const spot = focus.getBoundingClientRect();
    const frame = pane.getBoundingClientRect();
    const across = spot.x + spot.width / 2 - frame.x - frame.width / 2;
    const down = spot.y + spot.height / 2 - frame.y - frame.height / 2;
    const isAstray = Math.abs(across) > frame.width * 0.4 || Math.abs(down) > frame.height * 0.4;
    if (always || isAstray || !followed) pane.scrollBy(across, down);
  }
  followed = place;
}

document.addEventListener("shown", () => {
  const fits = (document.querySelector(".arena")?.clientHeight ?? Infinity) <= innerHeight;
  if (wasTapped && fits) scrollTo(0, 0);
  wasTapped = false;
  follow(false);
  document.querySelector("#panel [role=alert] p")?.scrollIntoView({ block: "nearest" });
});
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  wasTapped = Boolean(target.closest(".arena button:not([hidden])"));
  if (!target.closest("#zoom")) return;
  document.documentElement.classList.toggle("whole-board");
  follow(true);
});
