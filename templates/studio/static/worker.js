// Runs the app in Pyodide, and answers each request on the port that came with it.

const home = new URL("../python/", import.meta.url).href;
let loaded = 0;

// Pyodide reports no progress of its own, so count the bytes of whatever it fetches.
const plainFetch = self.fetch;
self.fetch = async (...request) => {
  const response = await plainFetch(...request);
  const write = (/** @type {Uint8Array} */ chunk) => {
    loaded += chunk.length;
    postMessage(loaded);
  };
  response.clone().body?.pipeTo(new WritableStream({ write }));
  return response;
};

async function start() {
  const packages = fetch(`${home}packages.zip`).then((response) => response.arrayBuffer());
  const { loadPyodide } = /** @type {typeof import("pyodide")} */ (await import(`${home}pyodide.mjs`));
  // The language chooses between A4 and Letter, as it does for the command.
  const env = { LC_PAPER: navigator.language.replace("-", "_") };
  const pyodide = await loadPyodide({ indexURL: home, packageBaseUrl: home, env });
  pyodide.unpackArchive(await packages, "zip", {
    extractDir: pyodide.runPython("import site; site.getsitepackages()[0]"),
  });
  pyodide.pyimport("printkit.studio.worker");
  return pyodide;
}

const started = start();
started.then(
  () => postMessage("ready"),
  (error) => {
    console.error(error);
    postMessage("failed");
  },
);

self.onmessage = async ({ data, ports: [port] }) => {
  const pyodide = await started;
  const { answer } = pyodide.pyimport("printkit.studio.worker");
  const reply = answer(data.path, data.type, pyodide.toPy(new Uint8Array(data.body)));
  const [status, headers, body] = reply.toJs();
  reply.destroy();
  port?.postMessage({ status, headers, body });
};
