// Reaches the app: on the local server, or on a static site in a worker.

const LONGEST_WAIT = 8000;
const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));
const isStatic = "bytes" in loading.dataset;
/** @typedef {{worker: Worker, ready: Promise<unknown>, idle: Promise<unknown>}} Python */
/** @type {Python | undefined} */
let current;

/** @returns {Python} */
function start() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  bar.max = Number(loading.dataset.bytes);
  loading.hidden = false;
  const started = new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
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
      throw new Error("printkit could not be loaded. Check your connection, and try again.");
    })
    .finally(() => loading.toggleAttribute("hidden", true));
  return { worker, ready, idle: ready.catch(() => {}) };
}

/** Starts Python, if it runs here and has not started. */
export function wake() {
  if (isStatic) current ??= start();
}

/** One that is busy for too long is left to finish, and another takes its place. @returns {Promise<Python>} */
async function freePython() {
  current ??= start();
  const python = current;
  await python.ready;
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT, "late"));
  if ((await Promise.race([python.idle, late])) === "late" && current === python) {
    python.idle.then(() => python.worker.terminate());
    current = undefined;
  }
  return current === python ? python : freePython();
}

/** @param {string} path @param {Request} request */
async function askWorker(path, request) {
  const message = { path, type: request.headers.get("Content-Type"), body: await request.arrayBuffer() };
  const python = await freePython();
  const { port1, port2 } = new MessageChannel();
  /** @type {Promise<MessageEvent>} */
  const reply = new Promise((resolve) => port1.addEventListener("message", resolve));
  port1.start();
  python.worker.postMessage(message, [port2]);
  python.idle = reply;
  const { data } = await reply;
  return new Response(data.body, data);
}

/** @param {Request} request */
async function askServer(request) {
  try {
    return await fetch(request);
  } catch {
    throw new Error("The studio has stopped. Start it again with: printkit studio");
  }
}

/** The app's answer; or an error that holds its explanation.
 * @param {string} path @param {URLSearchParams | FormData} body */
export async function ask(path, body) {
  const request = new Request(path, { method: "POST", body });
  const response = await (isStatic ? askWorker(path, request) : askServer(request));
  if (!response.ok) throw new Error(await response.text());
  return response;
}
