// Files, the clipboard and links.

const picker = /** @type {HTMLInputElement} */ (document.querySelector("input"));

/** @param {wasm_bindgen.Program} program @param {Tell} tell */
export function listenForFiles(program, tell) {
  /** @param {File[]} files */
  const receive = async (files) => {
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    const reads = bytes > wasm_bindgen.most_bytes() ? [Promise.reject()] : files.map((file) => file.arrayBuffer());
    const contents = await Promise.all(reads).catch(() => null);
    contents?.forEach((content, index) => program.add_file(files[index].name, new Uint8Array(content)));
    tell(contents ? { kind: "files" } : { kind: "file-unread", name: files[0].name, bytes });
  };
  picker.onchange = () => {
    receive([...(picker.files ?? [])]);
    // The same file may be picked again.
    picker.value = "";
  };
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    event.preventDefault();
    const text = data?.getData("text") ?? "";
    if (data?.files.length && !(text && event.type === "paste")) receive([...data.files]);
    else tell({ kind: "paste", text });
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));

  const followLink = () => {
    // This decoder takes `+` for a space, and refuses nothing.
    const text = new URLSearchParams(`=${location.hash.slice(1).replaceAll("&", "%26")}`).get("");
    if (text) tell({ kind: "link", text });
  };
  addEventListener("hashchange", followLink);
  followLink();
}

export function pickFiles() {
  picker.click();
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  // With no type, some browsers would add an extension of their own.
  const blob = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Tell} tell @param {(clipboard: Clipboard) => Promise<void>} use */
export async function withClipboard(tell, use) {
  try {
    await use(navigator.clipboard);
  } catch {
    tell({ kind: "clipboard-refused" });
  }
}

/** @param {string} text */
export function linkTo(text) {
  const fragment = encodeURIComponent(text).replaceAll("%20", "+").replaceAll("%3D", "=");
  return `${location.href.split(/[?#]/)[0]}#${fragment}`;
}

export function forgetLink() {
  history.replaceState(null, "", location.href.split("#")[0]);
}
