// Starts the program, tells it the news, and carries out its orders.

import { download, forgetLink, linkTo, listenForFiles, pickFiles, withClipboard } from "./files.js";
import { listen, showField } from "./input.js";
import { paint } from "./screen.js";
import { connect, hangUp, send } from "./sockets.js";
import { openSpeaker, play } from "./speaker.js";
import { hold, openStorage, store, stored } from "./storage.js";
import { askWorker, endWorker, startWorker } from "./workers.js";

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** @type {WebAssembly.Module} */
let compiled;
/** There is none before the start, or after a fault. @type {wasm_bindgen.Program | undefined} */
let program;
let crash = "";
let alarm = 0;
let isFrameDue = false;
/** An order can bring news at once, which waits for the rest of the orders. @type {[News, Event?][]} */
const inbox = [];

function time() {
  return { now: performance.now(), date: Date.now(), zone: -Math.round(new Date().getTimezoneOffset()) };
}

/** A panic leaves the program in no state to go on. @template T @param {(it: wasm_bindgen.Program) => T} use */
function run(use) {
  try {
    return program && use(program);
  } catch (error) {
    program = undefined;
    if (crash) notice.textContent = crash;
    reportError(error);
  }
}

function drawFrame() {
  isFrameDue = false;
  run((it) => {
    const area = /** @type {Area} */ ([...(it.paint() ?? [])]);
    if (area.length) paint(area, it.pixels(...area));
  });
}

/** @param {boolean} on */
async function setFullScreen(on) {
  try {
    if (on !== !!document.fullscreenElement) {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    }
  } catch {
    tell({ kind: "full-screen", on: !on });
  }
}

/** @param {Order} order @param {Event} [event] */
function carryOut(order, event) {
  switch (order.kind) {
    case "consume": return event?.preventDefault();
    case "store": return store(order.files, tell);
    case "hold": return hold(order.folders);
    case "start-worker": return startWorker(order.worker, compiled, tell);
    case "ask": return askWorker(order.worker, order.name, order.request);
    case "end-worker": return endWorker(order.worker);
    case "connect": return connect(order.link, order.url, tell);
    case "send": return send(order.link, order.text);
    case "hang-up": return hangUp(order.link);
    case "sound": return play((rate) => run((it) => it.samples(rate)) ?? new Float32Array());
    case "copy": return withClipboard(tell, (it) => it.writeText(order.text));
    case "copy-link": return withClipboard(tell, (it) => it.writeText(linkTo(order.text)));
    case "ask-for-paste": return withClipboard(tell, async (it) => tell({ kind: "paste", text: await it.readText() }));
    case "pick-files": return pickFiles();
    case "download": return run((it) => download(order.name, it.file(order.path)));
    case "full-screen": return setFullScreen(order.on);
    case "field": return showField(order.area);
    case "forget-link": return forgetLink();
    case "unsaved": return (onbeforeunload = order.on ? (leaving) => leaving.preventDefault() : null);
    case "close": return stored().then(() => close());
    case "words":
      ({ language: document.documentElement.lang, title: document.title, crash } = order);
      return document.getElementById("turn")?.replaceChildren(order.turn);
    case "wake":
      clearTimeout(alarm);
      return (alarm = setTimeout(tell, Math.ceil(order.after), { kind: "tick" }));
  }
}

/** @type {Tell} */
function tell(news, event) {
  if (inbox.push([news, event]) > 1) return;
  for (const [next, cause] of inbox) {
    /** @type {Order[]} */
    const orders = JSON.parse(run((it) => it.hear(JSON.stringify(time()), JSON.stringify(next, wellFormed))) ?? "[]");
    for (const order of orders) {
      try {
        carryOut(order, cause);
      } catch (error) {
        // A machine with no sound, say, must still get the rest.
        reportError(error);
      }
    }
  }
  inbox.length = 0;
  if (!isFrameDue) requestAnimationFrame(drawFrame);
  isFrameDue = true;
}

/** Pasted text may hold half a character, which is not JSON. @param {string} _ @param {unknown} value */
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

/** Each character holds seven bits, the lowest first. @param {string} text */
function unpack(text) {
  const bytes = new Uint8Array(Math.floor((7 * text.length) / 8));
  for (let from = 0, to = 0, bits = 0, count = 0; from < text.length; from++) {
    bits |= (text.charCodeAt(from) & 0x7f) << count;
    count += 7;
    if (count >= 8) {
      bytes[to++] = bits;
      bits >>= 8;
      count -= 8;
    }
  }
  return bytes;
}

async function compile() {
  // The program comes after this script, so that the storage opens while it is being read.
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const packed = /** @type {HTMLElement} */ (document.getElementById("program"));
  const { body } = new Response(unpack(packed.textContent ?? ""));
  packed.remove();
  const headers = { "Content-Type": "application/wasm" };
  compiled = await WebAssembly.compileStreaming(new Response(body?.pipeThrough(new DecompressionStream("deflate")), { headers }));
  await wasm_bindgen({ module_or_path: compiled });
}

/** From a web host, the page can be installed and then works offline. */
function offerToInstall() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  addEventListener("appinstalled", () => navigator.storage.persist());
}

const compiling = compile();
openStorage(tell, async (files, taken) => {
  await compiling;
  program = new wasm_bindgen.Program(JSON.stringify({
    time: time(),
    seed: new URLSearchParams(location.search).get("seed") ?? `${crypto.getRandomValues(new BigUint64Array(1))[0]}`,
    languages: navigator.languages,
    cores: navigator.hardwareConcurrency ?? 2,
    touch: matchMedia("(pointer: coarse)").matches,
    files,
    taken,
    address: location.protocol.startsWith("http") ? new URL(".", location.href).href : "",
  }));
  notice.replaceChildren();
  listen(tell);
  listenForFiles(program, tell);
  tell({ kind: "tick" });
  drawFrame();
  performance.mark("first frame");
  setTimeout(openSpeaker, 200);
  if (location.protocol.startsWith("http")) offerToInstall();
});
// A page that comes back from the browser's history has missed what other tabs wrote.
addEventListener("pageshow", (event) => event.persisted && location.reload());
