/** The sounds themselves, made of filtered noise and decaying tones. At full volume none reaches half of full scale. */

/**
 * @typedef {(output: AudioNode, start: number) => void} Voice
 * @typedef {{peak: number, rise?: number, fall: number}} Envelope The times are in seconds.
 */

/** A sound has died away at this share of its peak. */
const SILENT = 0.003;
/** The notes D, E, G, A, B and D in hertz: the yo scale of Japanese folk songs. */
const YO_SCALE = [293.66, 329.63, 392, 440, 493.88, 587.33];

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} last The source, or the filter that it feeds.
 * @param {AudioNode} output
 * @param {number} start
 * @param {Envelope} envelope
 */
function play(source, last, output, start, { peak, rise = 0.003, fall }) {
  const level = new GainNode(output.context, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + rise);
  level.gain.exponentialRampToValueAtTime(peak * SILENT, start + rise + fall);
  last.connect(level).connect(output);
  source.start(start);
  source.stop(start + rise + fall);
}

/** @type {(output: AudioNode, start: number, tone: Envelope & {pitch: number, to?: number}) => void} */
function tone(output, start, { pitch, to = pitch, ...envelope }) {
  const source = new OscillatorNode(output.context);
  source.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + envelope.fall);
  play(source, source, output, start, envelope);
}

/** @type {AudioBuffer | undefined} */
let whiteNoise;

/** @type {(output: AudioNode, start: number, noise: Envelope & {pitch: number, to?: number, Q?: number}) => void} */
function noise(output, start, { pitch, to = pitch, Q = 0.8, ...envelope }) {
  const { context } = output;
  if (!whiteNoise) {
    whiteNoise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    whiteNoise.getChannelData(0).set(new Float32Array(context.sampleRate).map(() => 2 * Math.random() - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise, loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q });
  band.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + envelope.fall);
  play(source, source.connect(band), output, start, envelope);
}

/**
 * A plucked string: its higher harmonics are weaker and die sooner.
 * @type {(output: AudioNode, start: number, pitch: number, fall: number) => void}
 */
function pluck(output, start, pitch, fall) {
  for (const n of [1, 2, 3, 4, 5]) tone(output, start, { pitch: n * pitch, peak: 0.12 / n, fall: fall / Math.sqrt(n) });
}

/**
 * A small bowl bell, whose overtones are not harmonics.
 * @type {(output: AudioNode, start: number, pitch: number, peak: number) => void}
 */
function strike(output, start, pitch, peak) {
  for (const ratio of [1, 2.76, 5.4]) {
    tone(output, start, { pitch: ratio * pitch, peak: peak / ratio ** 1.5, fall: 1.3 / Math.sqrt(ratio) });
  }
}

/** @satisfies {Record<string, Voice>} */
export const VOICES = {
  card(output, start) {
    noise(output, start, { pitch: 2600, to: 1400, peak: 0.12, rise: 0.04, fall: 0.08 });
    noise(output, start + 0.04, { pitch: 900, peak: 0.4, fall: 0.07 });
    tone(output, start + 0.04, { pitch: 220, to: 130, peak: 0.1, fall: 0.08 });
  },
  flip(output, start) {
    noise(output, start, { pitch: 1200, to: 4200, peak: 0.16, rise: 0.07, fall: 0.1 });
    noise(output, start + 0.12, { pitch: 1500, peak: 0.3, fall: 0.05 });
  },
  axe(output, start) {
    for (const blow of [start, start + 0.24]) {
      noise(output, blow, { pitch: 2200, Q: 1.5, peak: 0.35, rise: 0.001, fall: 0.04 });
      tone(output, blow, { pitch: 520, to: 430, peak: 0.14, rise: 0.001, fall: 0.1 });
      tone(output, blow, { pitch: 190, to: 140, peak: 0.12, fall: 0.16 });
    }
  },
  rain(output, start) {
    noise(output, start, { pitch: 4200, Q: 0.5, peak: 0.06, rise: 0.35, fall: 1.5 });
    for (let drop = 0; drop < 22; drop++) {
      const pitch = 1400 + 1800 * Math.random();
      tone(output, start + 1.1 * Math.random(), { pitch, to: 1.4 * pitch, peak: 0.025, rise: 0.001, fall: 0.03 });
    }
  },
  flood(output, start) {
    noise(output, start, { pitch: 300, to: 700, peak: 0.42, rise: 0.5, fall: 1.5 });
    noise(output, start + 0.25, { pitch: 2000, to: 800, peak: 0.09, rise: 0.4, fall: 1.3 });
  },
  slide(output, start) {
    noise(output, start, { pitch: 320, to: 110, peak: 0.7, rise: 0.12, fall: 1.1 });
    for (const stone of [0.1, 0.22, 0.29, 0.45, 0.62]) {
      noise(output, start + stone, { pitch: 900 - 700 * stone, Q: 3, peak: 0.45, fall: 0.07 });
    }
  },
  tick(output, start) {
    tone(output, start, { pitch: 1050, to: 950, peak: 0.1, rise: 0.001, fall: 0.05 });
  },
  bell(output, start) {
    strike(output, start, 2 * YO_SCALE[3], 0.11);
  },
  turn(output, start) {
    strike(output, start, 2 * YO_SCALE[2], 0.18);
    strike(output, start + 0.18, 2 * YO_SCALE[5], 0.18);
  },
  victory(output, start) {
    for (const [index, note] of [0, 2, 3, 4].entries()) pluck(output, start + 0.13 * index, YO_SCALE[note], 0.9);
    pluck(output, start + 0.6, YO_SCALE[5], 1.8);
    pluck(output, start + 0.63, YO_SCALE[0], 1.8);
  },
};
