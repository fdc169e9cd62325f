// A worker. It is sent the program, and then one request at a time. Progress goes back as bare text.

/** @param {MessageEvent<WebAssembly.Module | { name: string, request: string }>} event */
onmessage = ({ data }) => {
  if ("request" in data) postMessage({ answer: wasm_bindgen.serve(data.name, data.request) });
  else wasm_bindgen.initSync({ module: data });
};

onmessageerror = () => {
  throw new Error("the program did not reach its worker");
};
