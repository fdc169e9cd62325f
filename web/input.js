// The mouse, fingers, keys and input methods.

import { place, view } from "./screen.js";

/** The width of a fingertip, and how far the wheel turns for a notch, in the page's pixels. */
const [FINGERTIP, NOTCH] = [44, 50];
/** A keyboard on a screen tells of Backspace only by what it erases, so there is always this. */
const PADDING = " ".repeat(8);

const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
let typed = PADDING;

function clearField() {
  field.value = typed = PADDING;
  field.setSelectionRange(PADDING.length, PADDING.length);
}

/** It lies unseen on the game's own field, so that an input method's window opens there. @param {Area | null} area */
export function showField(area) {
  field.hidden = !area;
  if (!area) return field.blur();
  place(field, area);
  clearField();
  field.focus();
}

/** @param {Tell} tell */
function listenToPointers(tell) {
  /** @param {MouseEvent | Touch} event */
  const at = ({ pageX, pageY }) => ({
    x: Math.floor((pageX - view.left) / view.scale),
    y: Math.floor((pageY - view.top) / view.scale),
  });
  /** @param {Phase} phase */
  const mouse = (phase) => (/** @type {MouseEvent} */ event) => {
    // The buttons for Back and Forward are the browser's.
    if (event.button > 2) return;
    // A press would take the focus from the field.
    if (phase === "down" && document.hasFocus() && !field.hidden) event.preventDefault();
    tell({ kind: "mouse", phase, button: event.button, ...at(event) });
    if (phase === "up" && !field.hidden) field.focus();
  };
  addEventListener("mousedown", mouse("down"));
  addEventListener("mousemove", mouse("move"));
  addEventListener("mouseup", mouse("up"));
  document.documentElement.addEventListener("mouseleave", (event) => event.buttons || mouse("cancel")(event));
  addEventListener("contextmenu", (event) => event.preventDefault());

  /** The one that landed last, since a thumb may be resting on the edge. @type {number | undefined} */
  let finger;
  /** @param {Phase} phase */
  const touch = (phase) => (/** @type {TouchEvent} */ event) => {
    // No mouse events then follow.
    if (event.cancelable) event.preventDefault();
    if (phase === "down") {
      if (finger !== undefined) tell({ kind: "touch", phase: "cancel", tip: 0, x: 0, y: 0 });
      finger = event.changedTouches[0].identifier;
    }
    const own = [...event.changedTouches].find((it) => it.identifier === finger);
    if (!own) return;
    if (phase === "up" || phase === "cancel") finger = undefined;
    tell({ kind: "touch", phase, tip: Math.round(FINGERTIP / view.scale), ...at(own) });
    // The keyboard may have been put away since the last tap.
    if (phase === "up" && !field.hidden) (field.blur(), field.focus());
  };
  addEventListener("touchstart", touch("down"), { passive: false });
  addEventListener("touchmove", touch("move"), { passive: false });
  addEventListener("touchend", touch("up"));
  addEventListener("touchcancel", touch("cancel"));

  let turned = 0;
  addEventListener("wheel", (event) => {
    // With Ctrl it zooms. A wheel's notch is one event of any size, and a touchpad sends many small ones.
    turned += event.ctrlKey ? 0 : Math.max(-1, Math.min(event.deltaY / NOTCH, 1));
    const notches = Math.trunc(turned);
    turned -= notches;
    if (notches) tell({ kind: "wheel", notches });
  });
}

/** @param {Tell} tell */
function listenToKeys(tell) {
  addEventListener("keydown", (event) => {
    // 229 is a key that an input method has taken.
    if (event.isComposing || event.keyCode === 229 || !event.key) return;
    const { key, code, altKey: alt, shiftKey: shift, repeat } = event;
    tell({ kind: "key", key, code, ctrl: event.ctrlKey || event.metaKey, alt, shift, repeat }, event);
  });
  field.addEventListener("input", (event) => {
    const [before, after] = [[...typed], [...field.value]];
    const differs = before.findIndex((letter, index) => letter !== after[index]);
    const kept = differs < 0 ? before.length : differs;
    typed = field.value;
    tell({ kind: "typed", erased: before.length - kept, text: after.slice(kept).join("") });
    if (!(/** @type {InputEvent} */ (event).isComposing)) clearField();
  });
}

/** @param {Tell} tell */
export function listen(tell) {
  listenToPointers(tell);
  listenToKeys(tell);
  for (const name of ["blur", "pagehide"]) addEventListener(name, () => tell({ kind: "blur" }));
  document.addEventListener("visibilitychange", () => tell({ kind: document.hidden ? "blur" : "tick" }));
  document.addEventListener("fullscreenchange", () => tell({ kind: "full-screen", on: !!document.fullscreenElement }));
}
