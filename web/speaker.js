// Sound. The device is awake only while there is some to play.

/** A wireless speaker plays late, so the device is kept for so many milliseconds more. */
const GRACE = 800;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBufferSourceNode | undefined} */
let playing;
let nap = 0;

/** To open the device holds the page up, so it is best done before anything is played. */
export function openSpeaker() {
  audio ??= new AudioContext();
  if (!playing) audio.suspend();
}

/**
 * Cuts short whatever is playing, as the PC speaker did.
 * @param {(rate: number) => Float32Array} wave
 */
export function play(wave) {
  audio ??= new AudioContext();
  const samples = wave(audio.sampleRate);
  if (!samples.length) return;
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.getChannelData(0).set(samples);
  playing?.stop();
  playing = new AudioBufferSourceNode(audio, { buffer });
  playing.connect(audio.destination);
  playing.start();
  audio.resume().catch(() => {});
  clearTimeout(nap);
  nap = setTimeout(() => audio?.suspend(), 1000 * buffer.duration + GRACE);
}
