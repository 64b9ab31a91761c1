// What miniquad's gl.js and sapp_jsutils.js leave in the global scope.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...values: number[]) => unknown> };
declare const plugins: unknown[];
declare const js_objects: Record<number, Uint8Array<ArrayBuffer> & { details: string }>;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports | undefined;
declare function register_plugins(plugins: unknown[]): void;
declare function js_object(value: unknown): number;
declare function UTF8ToString(pointer: number, length: number): string;

// Ours, with `?probe` in the address.
declare var touchlineProbe: string | undefined;
