// The picture, as large as the window allows and sharp at any size.

const [WIDTH, HEIGHT] = [640, 480];
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const unscaled = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const fixedScale = Math.min(Math.max(Number(new URLSearchParams(location.search).get("scale")) || 0, 0), 8);

/** Where the picture lies in the page, and how many of the page's pixels one of its own takes. */
export const view = { left: 0, top: 0, scale: 1 };

/** @param {HTMLCanvasElement} of */
function pen(of) {
  return /** @type {CanvasRenderingContext2D} */ (of.getContext("2d", { alpha: false }));
}

/** @param {Area} area */
function enlarge([x, y, width, height]) {
  const times = canvas.width / WIDTH;
  pen(canvas).imageSmoothingEnabled = false;
  pen(canvas).drawImage(unscaled, x, y, width, height, x * times, y * times, width * times, height * times);
}

/** @param {Area} area @param {Uint8Array} pixels */
export function paint(area, pixels) {
  const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (pixels.buffer));
  pen(unscaled).putImageData(new ImageData(bytes, area[2]), area[0], area[1]);
  enlarge(area);
}

/** @param {HTMLElement} element @param {Area} area */
export function place(element, [x, y, width, height]) {
  const { left, top, scale } = view;
  const edges = { left: left + x * scale, top: top + y * scale, width: width * scale, height: height * scale };
  Object.entries(edges).forEach(([edge, length]) => element.style.setProperty(edge, `${length}px`));
}

/** Each pixel is enlarged a whole number of times. The browser blends only the rest of the way. */
function fit() {
  const ratio = devicePixelRatio;
  const { width, height } = document.documentElement.getBoundingClientRect();
  const exact = ratio * (fixedScale || Math.min(width / WIDTH, height / HEIGHT));
  const dots = Math.abs(exact - Math.round(exact)) * WIDTH < 2 ? Math.max(Math.round(exact), 1) : exact;
  /** @param {number} room @param {number} length */
  const margin = (room, length) => (fixedScale ? 0 : Math.round((room * ratio - length * dots) / 2) / ratio);
  Object.assign(view, { left: margin(width, WIDTH), top: margin(height, HEIGHT), scale: dots / ratio });
  const times = Math.min(Math.ceil(dots), 6);
  Object.assign(canvas, { width: times * WIDTH, height: times * HEIGHT });
  canvas.style.imageRendering = Number.isInteger(dots) ? "pixelated" : "auto";
  place(canvas, [0, 0, WIDTH, HEIGHT]);
  enlarge([0, 0, WIDTH, HEIGHT]);
}

/** A move to another monitor changes the ratio, and may not change the size. */
function followRatio() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
}

followRatio();
addEventListener("resize", fit);
