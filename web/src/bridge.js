// Loads the game and answers its calls. `src/page.rs` is the other end.

/**
 * It answers with bytes, with a value that goes as JSON, or not at all.
 * @typedef {(details: any, body: Uint8Array<ArrayBuffer>) => unknown} Service
 */

/** How sapp_jsutils numbers `undefined`. */
const NO_ANSWER = -2;
const encoder = new TextEncoder();

let isRunning = false;

/**
 * @param {(bytes: number) => void} showProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function download(showProgress) {
  const response = await fetch(new URL("touchline.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      showProgress((received += chunk.length));
      onward.enqueue(chunk);
    },
  });
  // Some hosts give a module the wrong type, so ours is put in its place.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * @param {WebAssembly.Module} module
 * @param {Record<string, Service>} services
 */
export async function start(module, services) {
  register_plugins(plugins);
  const { env } = importObject;
  env.js_field = (id, name, length) => {
    const question = js_objects[id];
    const answer = services[UTF8ToString(name, length)](JSON.parse(question.details), question);
    if (answer === undefined) return NO_ANSWER;
    return js_object(answer instanceof Uint8Array ? answer : encoder.encode(JSON.stringify(answer)));
  };
  // egui can open links, but the game has none.
  env.quad_url_link_open = () => {};
  // miniquad's would show the canvas alone, without the text fields. An iPhone has no full screen.
  env.sapp_set_fullscreen = (isWanted) => {
    const change = isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(() => {});
  };
  const instance = await WebAssembly.instantiate(module, importObject);
  const game = /** @type {GameExports} */ (/** @type {unknown} */ ({ ...instance.exports }));
  const { frame } = game;
  game.frame = () => {
    if (!isRunning) return;
    // A frame that throws leaves the game in no state for another.
    isRunning = false;
    frame();
    isRunning = true;
  };
  wasm_memory = game.memory;
  wasm_exports = game;
  game.main();
  isRunning = true;
}

/** For what cannot wait, and what a browser allows only during a tap. */
export function runFrameNow() {
  wasm_exports?.frame();
}

export function askForFrame() {
  if (isRunning) importObject.env.sapp_schedule_update();
}

export function stop() {
  isRunning = false;
}
