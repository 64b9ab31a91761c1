// Plays the game's own mix. Each frame tops up a short queue of samples.

const RATE = 48000;
/** WebAudio works in blocks of this many, and a join inside one would click. */
const BLOCK = 128;
/** Each chunk has a cost of its own, so not every frame should make one. */
const LEAST_CHUNK = 10 * BLOCK;
/** Any nearer to now, and a chunk might be late. */
const MARGIN = 4 * BLOCK;
/** Seconds of sound in hand. More outlasts a slow frame, and less keeps a kick with its picture. */
const [LEAST_AHEAD, MOST_AHEAD] = [0.1, 0.5];

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** The sample at which the queue ends. */
  #end = 0;
  #askedAt = 0;
  /** The longest recent time between two frames. */
  #gap = 0;
  #isGameAsleep = false;
  #isMuted = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reminder;
  #askForFrame;

  /** @param {() => void} askForFrame */
  constructor(askForFrame) {
    this.#askForFrame = askForFrame;
  }

  /** A browser allows this only during a tap or the press of a key. */
  unlock() {
    this.#context ??= new AudioContext({ sampleRate: RATE });
    if (this.#context.state !== "running") this.#context.resume().then(this.#askForFrame, () => {});
  }

  /** @param {boolean} isVisible */
  followPage(isVisible) {
    if (!isVisible) this.#context?.suspend();
    else if (this.#context) this.unlock();
  }

  /** @param {{ isAsleep: boolean, isMuted: boolean }} game */
  followGame({ isAsleep, isMuted }) {
    const now = performance.now() / 1000;
    if (!this.#isGameAsleep) this.#gap = Math.max(now - this.#askedAt, this.#gap * 0.95);
    [this.#askedAt, this.#isGameAsleep, this.#isMuted] = [now, isAsleep, isMuted];
    if (this.#reminder) clearTimeout(this.#reminder);
    this.#reminder = undefined;
    // The crowd murmurs on while the picture is still.
    if (isAsleep && !isMuted && this.#context?.state === "running") {
      this.#reminder = setTimeout(this.#askForFrame, MOST_AHEAD * 500);
    }
  }

  samplesWanted() {
    if (this.#context?.state !== "running" || (this.#isGameAsleep && this.#isMuted)) return 0;
    const now = Math.ceil((this.#context.currentTime * RATE) / BLOCK) * BLOCK;
    if (this.#end < now + MARGIN) this.#end = now + 2 * MARGIN;
    const ahead = this.#isGameAsleep ? MOST_AHEAD : Math.min(LEAST_AHEAD + 2 * this.#gap, MOST_AHEAD);
    const wanted = Math.floor((now + ahead * RATE - this.#end) / BLOCK) * BLOCK;
    return wanted < LEAST_CHUNK ? 0 : wanted;
  }

  /** @param {Float32Array} values Left and right by turns. */
  play(values) {
    if (!this.#context) return;
    const buffer = this.#context.createBuffer(2, values.length / 2, RATE);
    for (const ear of [0, 1]) {
      const samples = buffer.getChannelData(ear);
      for (let index = 0; index < samples.length; index++) samples[index] = values[2 * index + ear];
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#end / RATE);
    this.#end += buffer.length;
  }
}
