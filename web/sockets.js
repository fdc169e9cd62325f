// The WebSockets that lead to rooms.

/** Each with what waits for it to open. @type {Map<number, { socket: WebSocket, unsent: string[] }>} */
const sockets = new Map();

/** @param {number} link @param {string} url @param {Tell} tell */
export function connect(link, url, tell) {
  try {
    const socket = new WebSocket(url);
    /** @type {string[]} */
    const unsent = [];
    socket.onopen = () => unsent.splice(0).forEach((text) => socket.send(text));
    socket.onmessage = ({ data }) => tell({ kind: "heard", link, text: `${data}` });
    socket.onclose = () => tell({ kind: "down", link, barred: false });
    sockets.set(link, { socket, unsent });
  } catch (error) {
    tell({ kind: "down", link, barred: /** @type {Error} */ (error).name === "SecurityError" });
  }
}

/** @param {number} link @param {string} text */
export function send(link, text) {
  const { socket, unsent } = sockets.get(link) ?? {};
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  else unsent?.push(text);
}

/** @param {number} link */
export function hangUp(link) {
  sockets.get(link)?.socket.close();
  sockets.delete(link);
}
