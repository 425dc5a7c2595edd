// Reaches the app: on the local server, or on a static site in a worker.

const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));
const isStatic = "bytes" in loading.dataset;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<never>} */
let failure;

/** Starts Python, if it runs here and has not started. */
export function wake() {
  if (!isStatic || worker) return;
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker = started;
  bar.max = Number(loading.dataset.bytes);
  loading.hidden = false;
  failure = new Promise((_, reject) => {
    const fail = () => {
      loading.hidden = true;
      worker = undefined;
      started.terminate();
      reject(new Error("printkit could not be loaded. Check your connection, and try again."));
    };
    started.onerror = fail;
    started.onmessage = ({ data }) => {
      if (data === "failed") fail();
      else if (data === "ready") loading.hidden = true;
      else if (data < bar.max) bar.value = data;
      else bar.removeAttribute("value");
    };
  });
}

/** @param {string} path @param {Request} request @returns {Promise<Response>} */
async function askWorker(path, request) {
  const message = { path, type: request.headers.get("Content-Type"), body: await request.arrayBuffer() };
  const { port1, port2 } = new MessageChannel();
  wake();
  worker?.postMessage(message, [port2]);
  const { data } = await Promise.race([failure, new Promise((resolve) => (port1.onmessage = resolve))]);
  return new Response(data.body, data);
}

/** The app's answer; or an error that holds its explanation.
 * @param {string} path @param {URLSearchParams | FormData} body */
export async function ask(path, body) {
  const request = new Request(path, { method: "POST", body });
  const response = isStatic
    ? await askWorker(path, request)
    : await fetch(request).catch(() => new Response("The studio has stopped. Start it again with: printkit studio", { status: 503 }));
  if (!response.ok) throw new Error(await response.text());
  return response;
}
