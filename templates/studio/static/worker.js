// Runs the app in Pyodide. The first message names its bundle; each of the rest is a request, with a port.

const LONGEST_FETCH = 120_000;
const home = new URL("../python/", import.meta.url).href;
let loaded = 0;
let isCutOff = false;

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage("failed");
}

// Pyodide reports neither its progress nor a file that fails it, so watch whatever it fetches.
const plainFetch = self.fetch;
self.fetch = async (...request) => {
  try {
    const response = await plainFetch(...request);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    if (!response.url.startsWith(home)) return response;
    const write = (/** @type {Uint8Array} */ chunk) => {
      loaded += chunk.length;
      postMessage(loaded);
    };
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
    return response;
  } catch (error) {
    fail(error);
    throw error;
  }
};
const plainInstantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const headers = { "Content-Type": "application/wasm" }; // Whatever the host calls it.
  const typed = Promise.resolve(source).then((response) => new Response(response.body, { headers }));
  const made = plainInstantiate(typed, imports);
  made.catch(fail);
  return made;
};

/** Python waits for this in the middle of an import, so it cannot be asynchronous. @param {string} name */
function fetchBundle(name) {
  const request = new XMLHttpRequest();
  request.open("GET", home + name, false);
  request.responseType = "arraybuffer";
  request.timeout = LONGEST_FETCH;
  postMessage("fetching");
  try {
    request.send();
    if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
    return new Uint8Array(request.response);
  } catch (error) {
    isCutOff = true;
    throw error;
  } finally {
    postMessage("fetched");
  }
}

async function standardLibrary() {
  const { body } = await fetch(`${home}stdlib.zip.gzipped`);
  return URL.createObjectURL(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob());
}

/** @param {string} bundle */
async function start(bundle) {
  const packed = fetch(home + bundle).then((response) => response.arrayBuffer());
  const { loadPyodide } = /** @type {typeof import("pyodide")} */ (await import(`${home}pyodide.mjs`));
  // The language chooses between A4 and Letter, as it does for the command.
  const env = { LC_PAPER: navigator.language.replace("-", "_") };
  const stdLibURL = await standardLibrary();
  const pyodide = await loadPyodide({ indexURL: home, packageBaseUrl: home, stdLibURL, env });
  URL.revokeObjectURL(stdLibURL);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const archive = pyodide.pyimport("lzma").decompress(pyodide.toPy(new Uint8Array(await packed)));
  pyodide.unpackArchive(archive.toJs(), "zip", { extractDir });
  archive.destroy();
  pyodide
    .pyimport("on_demand")
    .install(extractDir, (/** @type {string} */ name) => pyodide.toPy(fetchBundle(name)));
  const { answer } = pyodide.pyimport("printkit.studio.worker");

  // A Python that has crashed, or was left with half an import, is not asked again.
  self.onmessage = ({ data, ports: [port] }) => {
    try {
      const reply = answer(data.path, data.type, pyodide.toPy(new Uint8Array(data.body)));
      const [status, headers, body] = reply.toJs();
      reply.destroy();
      port?.postMessage(isCutOff ? "failed" : { status, headers, body });
    } catch (error) {
      console.error(error);
      port?.postMessage("failed");
    }
  };
  postMessage("ready");
}

self.onmessage = ({ data }) => start(data).catch(fail);
