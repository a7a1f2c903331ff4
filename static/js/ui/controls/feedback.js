/** Sound and vibration. The sounds are synthesised, so there is nothing to download. */

/** @import { App } from "../board/context.js" */
import { action } from "../shared/dom.js";

/** @typedef {"select" | "move" | "refusal" | "win"} Cue */

/** @type {Record<Cue, number[]>} */
const VIBRATIONS_MS = { select: [6], move: [12], refusal: [18, 50, 18], win: [20, 90, 20, 90, 40] };
const WIN_NOTES_HZ = [392, 440, 523.25, 659.25, 783.99];

/** @type {Record<Cue, (audio: AudioContext) => void>} */
const SOUNDS = {
  select: (audio) => rustle(audio, 3200, 0.1),
  move: (audio) => rustle(audio, 1300, 0.45),
  refusal: (audio) => pluck(audio, 147, 0, 0.16),
  win: (audio) => WIN_NOTES_HZ.forEach((pitch, index) => pluck(audio, pitch, index * 0.16, 1.4)),
};

/** @type {AudioContext | undefined} */
let context;

/** @param {App} app */
export function wireFeedback({ game, view, player: { settings } }) {
  /** @param {Cue} cue */
  function vibrate(cue) {
    if (settings.isOn("vibration")) navigator.vibrate?.(VIBRATIONS_MS[cue]);
  }

  /** @param {Cue} cue */
  function sound(cue) {
    if (!settings.isOn("sound") || !window.AudioContext) return;
    context ??= new AudioContext();
    context.resume();
    SOUNDS[cue](context);
  }

  /** @param {Cue} cue */
  function give(cue) {
    sound(cue);
    vibrate(cue);
  }

  game.on("select", ({ refusal }) => {
    if (refusal || game.selected) give(refusal ? "refusal" : "select");
  });
  view.on("shown", (change) => {
    if (change && change.cause !== "catch-up") give(game.session.isWon ? "win" : "move");
  });
  // A click reaches the window last, so the switch has been flipped by then.
  addEventListener("click", (event) => {
    if (event.composedPath().includes(action("sound"))) sound("move");
    if (event.composedPath().includes(action("vibration"))) vibrate("move");
  });
}

/**
 * Paper on felt: a breath of noise.
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} volume
 */
function rustle(audio, frequency, volume) {
  const length = Math.floor(audio.sampleRate * 0.07);
  const buffer = new AudioBuffer({ length, sampleRate: audio.sampleRate });
  const noise = Float32Array.from(
    { length },
    (_, at) => (Math.random() * 2 - 1) * (1 - at / length) ** 4 * volume,
  );
  buffer.copyToChannel(noise, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))
    .connect(audio.destination);
  source.start();
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} delay
 * @param {number} seconds
 */
function pluck(audio, frequency, delay, seconds) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  const string = new OscillatorNode(audio, { type: "triangle", frequency });
  string.connect(envelope).connect(audio.destination);
  string.start(start);
  string.stop(start + seconds);
}
