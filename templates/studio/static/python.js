// Reaches the app: on the local server, or on a static site in a worker.
import { wordsFor } from "./language.js";

const LONGEST_WAIT = { server: 1500, worker: 8000 };
const LONGEST_SILENCE = 90_000;
const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));
export const isStatic = "bytes" in loading.dataset;
const unreachable = () => new Error(wordsFor(isStatic ? "offline" : "stopped"));

/** @typedef {{worker: Worker, ready: Promise<unknown>, idle: Promise<unknown>}} Python */
/** @type {Python | undefined} */
let current;
/** @type {Promise<unknown>} */
let serverIdle = Promise.resolve();

/** @param {number} milliseconds */
const late = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, "late"));

/** @returns {Python} */
function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(loading.dataset.bundle);
  bar.max = Number(loading.dataset.bytes);
  bar.value = 0;
  loading.hidden = false;
  let silence = 0;
  const started = new Promise((resolve, reject) => {
    silence = setTimeout(reject, LONGEST_SILENCE);
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(reject, LONGEST_SILENCE);
      if (data === "failed") reject();
      else if (data === "ready") resolve(data);
      else if (data < bar.max) bar.value = data;
      else bar.removeAttribute("value");
    };
  });
  const ready = started
    .catch(() => {
      current = undefined;
      worker.terminate();
      throw unreachable();
    })
    .finally(() => {
      clearTimeout(silence);
      loading.hidden = true;
      bar.removeAttribute("value");
      worker.onmessage = ({ data }) => loading.toggleAttribute("hidden", data !== "fetching");
    });
  return { worker, ready, idle: ready.catch(() => {}) };
}

/** Starts Python, if it runs here and has not started, and waits for it. */
export async function wake() {
  if (!isStatic) return;
  current ??= start();
  await current.ready;
}

/** One that is busy for too long is left to finish, and another takes its place.
 * @param {AbortSignal} [signal] @returns {Promise<Python>} */
async function freePython(signal) {
  current ??= start();
  const python = current;
  await python.ready;
  const outcome = await Promise.race([python.idle, late(LONGEST_WAIT.worker)]);
  signal?.throwIfAborted();
  if (outcome === "late" && current === python) {
    python.idle.then(() => python.worker.terminate());
    current = undefined;
  }
  return current === python ? python : freePython(signal);
}

/** @param {string} path @param {Request} request @param {AbortSignal} [signal] */
async function askWorker(path, request, signal) {
  const message = { path, type: request.headers.get("Content-Type"), body: await request.arrayBuffer() };
  const python = await freePython(signal);
  const { port1, port2 } = new MessageChannel();
  /** @type {Promise<MessageEvent>} */
  const reply = new Promise((resolve) => port1.addEventListener("message", resolve));
  port1.start();
  python.worker.postMessage(message, [port2]);
  python.idle = reply;
  const { data } = await reply;
  if (data !== "failed") return new Response(data.body, data);
  if (current === python) current = undefined;
  python.worker.terminate();
  loading.hidden = true;
  throw unreachable();
}

/** Each key that is typed must not start a slow job of its own.
 * @param {Request} request @param {AbortSignal} [signal] */
async function askServer(request, signal) {
  if (!signal) return reach(request);
  await Promise.race([serverIdle, late(LONGEST_WAIT.server)]);
  signal.throwIfAborted();
  const response = reach(request);
  serverIdle = response.catch(() => {});
  return response;
}

/** @param {RequestInfo} request */
async function reach(request) {
  try {
    return await fetch(request);
  } catch {
    throw unreachable();
  }
}

/** A ready-made page or file. @param {string} path */
export async function get(path) {
  const response = await reach(path);
  if (!response.ok) throw unreachable();
  return response;
}

/** The app's answer; or an error that holds its explanation. Once the signal is aborted, nothing is sent.
 * @param {string} path @param {URLSearchParams | FormData} body @param {AbortSignal} [signal] */
export async function ask(path, body, signal) {
  const request = new Request(path, { method: "POST", body });
  const response = await (isStatic ? askWorker(path, request, signal) : askServer(request, signal));
  if (!response.ok) throw new Error(await response.text());
  return response;
}
