// The workers, as the page sees them.

/** @type {Map<number, Worker>} */
const workers = new Map();
const workerParts = ["bindings", "worker"].map((id) => `${document.getElementById(id)?.textContent}\n`);
const workerScript = URL.createObjectURL(new Blob(workerParts, { type: "text/javascript" }));

/** @param {number} id @param {WebAssembly.Module} module @param {Tell} tell */
export function startWorker(id, module, tell) {
  const fail = () => tell({ kind: "worker-failed", worker: id });
  try {
    const worker = new Worker(workerScript);
    workers.set(id, worker);
    worker.onerror = worker.onmessageerror = fail;
    worker.onmessage = ({ data }) => {
      const done = typeof data !== "string";
      tell({ kind: "answer", worker: id, text: done ? data.answer : data, done });
    };
    worker.postMessage(module);
  } catch {
    queueMicrotask(fail);
  }
}

/** @param {number} id @param {string} name @param {string} request */
export function askWorker(id, name, request) {
  workers.get(id)?.postMessage({ name, request });
}

/** @param {number} id */
export function endWorker(id) {
  workers.get(id)?.terminate();
  workers.delete(id);
}
