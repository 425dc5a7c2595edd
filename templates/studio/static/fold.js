// Shows one folding step: as its diagram, as frames that Python drew, or as a solid to turn.
import { ARROWS } from "./keys.js";

const FRAME_MILLISECONDS = 60;
const PAUSE = 1200;
const INK = "#23262d";
/** @typedef {[number, number, number]} Point */
/** @typedef {{corners: Point[], front: string, back: string, letter: string}} Tile */

/** @param {HTMLElement} main */
export function animateFold(main) {
  const buttons = /** @type {HTMLElement[]} */ ([...main.querySelectorAll("[data-view]")]);
  const frames = /** @type {HTMLElement[]} */ ([...main.querySelectorAll("#frames > *")]);
  const scrub = /** @type {HTMLInputElement | null} */ (main.querySelector("#scrub"));
  const canvas = main.querySelector("canvas");
  const paint = canvas && turnable(canvas);
  let timer = 0;

  /** @param {string | undefined} view */
  function choose(view) {
    clearTimeout(timer);
    for (const button of buttons) button.ariaPressed = String(button.dataset.view === view);
    for (const each of main.querySelectorAll(".stage > *")) each.toggleAttribute("hidden", each.id !== view);
    if (view === "solid") paint?.();
  }

  /** @param {number} index */
  function showFrame(index) {
    choose("frames");
    for (const frame of frames) frame.hidden = frame !== frames[index];
    if (scrub) scrub.valueAsNumber = index;
  }

  /** Unasked, it goes back to the diagram, which is what to fold from. @param {number} index */
  function play(index, isUnasked = false) {
    if (!frames[0]?.isConnected) return;
    showFrame(index);
    if (index + 1 < frames.length) timer = setTimeout(() => play(index + 1, isUnasked), FRAME_MILLISECONDS);
    else if (isUnasked) timer = setTimeout(() => choose("diagram"), PAUSE);
  }

  for (const button of buttons) {
    button.onclick = () => (button.dataset.view === "frames" ? play(0) : choose(button.dataset.view));
  }
  if (scrub) scrub.oninput = () => showFrame(scrub.valueAsNumber);
  if (!matchMedia("(prefers-reduced-motion)").matches) timer = setTimeout(() => play(0, true), PAUSE);
}

/** Of a tile, which is where the cube has an edge.
 * @param {DOMPoint} a @param {DOMPoint} b @param {DOMPoint} c */
function longSide(a, b, c) {
  /** @param {DOMPoint} from @param {DOMPoint} to */
  const side = (from, to) => ({ from, to, length: Math.hypot(to.x - from.x, to.y - from.y, to.z - from.z) });
  const sides = [side(a, b), side(b, c), side(c, a)];
  const { from, to } = sides.reduce((longest, each) => (each.length > longest.length ? each : longest));
  return new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`);
}

/** Lets a canvas's tiles be turned by dragging or by the arrow keys, and gives the function that paints them.
 * @param {HTMLCanvasElement} canvas */
function turnable(canvas) {
  /** @type {Tile[]} */
  const tiles = JSON.parse(canvas.dataset.tiles ?? "[]");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const reach = Math.max(...tiles.flatMap((tile) => tile.corners.map((corner) => Math.hypot(...corner))));
  let turn = new DOMMatrix();

  function paint() {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const scale = Math.min(canvas.width, canvas.height) / 2 / reach;
    const view = new DOMMatrix()
      .translate(canvas.width / 2, canvas.height / 2)
      .scale(scale, -scale, scale)
      .multiply(turn);
    const placed = tiles.map((tile) => {
      const points = tile.corners.map(([x, y, z]) => view.transformPoint({ x, y, z }));
      const [a, b, c] = /** @type {[DOMPoint, DOMPoint, DOMPoint]} */ (points);
      return { tile, a, b, c, depth: a.z + b.z + c.z };
    });
    Object.assign(pen, { font: `${scale / 5}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    for (const { tile, a, b, c } of placed.sort((one, other) => one.depth - other.depth)) {
      const [u, v] = [b, c].map((end) => new DOMPoint(end.x - a.x, end.y - a.y, end.z - a.z));
      if (!u || !v) continue;
      const normal = { x: u.y * v.z - u.z * v.y, y: u.z * v.x - u.x * v.z, z: u.x * v.y - u.y * v.x };
      const shape = new Path2D(`M${a.x} ${a.y}L${b.x} ${b.y}L${c.x} ${c.y}Z`);
      const light =
        Math.abs(0.3 * normal.x - 0.55 * normal.y + 0.78 * normal.z) /
        Math.hypot(normal.x, normal.y, normal.z);
      const colour = `color-mix(in srgb, ${normal.z < 0 ? tile.front : tile.back} ${72 + 25 * light}%, ${INK})`;
      Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineJoin: "round", lineCap: "round" });
      pen.fill(shape);
      pen.lineWidth = 0.6 * devicePixelRatio;
      pen.stroke(shape);
      pen.lineWidth = 2.2 * devicePixelRatio;
      pen.stroke(longSide(a, b, c));
    }
    for (const { tile, a, b, c } of placed) {
      const isFacing = (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);
      if (!tile.letter || !isFacing) continue;
      const at = /** @type {const} */ ([(a.x + b.x + c.x) / 3, (a.y + b.y + c.y) / 3]);
      Object.assign(pen, { fillStyle: INK, strokeStyle: "#fff", lineWidth: scale / 25 });
      pen.strokeText(tile.letter, ...at);
      pen.fillText(tile.letter, ...at);
    }
  }

  /** @param {number} across @param {number} down In degrees. */
  function rotate(across, down) {
    turn = new DOMMatrix().rotate(down, across, 0).multiply(turn);
    paint();
  }

  let last = { x: 0, y: 0 };
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = event;
  };
  canvas.onpointermove = (event) => {
    if (!canvas.hasPointerCapture(event.pointerId)) return;
    rotate((event.x - last.x) / 2, (event.y - last.y) / 2);
    last = event;
  };
  canvas.onkeydown = (event) => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    rotate(15 * direction[0], 15 * direction[1]);
  };
  return paint;
}
