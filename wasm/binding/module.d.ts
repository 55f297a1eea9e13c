/** What Emscripten generates from chainlab.h. Pointers are offsets into HEAPU8. */
declare module "*.mjs" {
  interface CoreModule {
    HEAPU8: Uint8Array;
    addFunction(callback: (a: number, b: number, c: number) => void, signature: string): number;
    _malloc(bytes: number): number;
    _free(pointer: number): void;
    _chainlab_open(): number;
    _chainlab_set_progress_callback(session: number, callback: number, data: number): void;
    _chainlab_call(session: number, name: number, request: number, length: number): number;
    _chainlab_get_response(session: number): number;
    _chainlab_get_response_length(session: number): number;
  }
  export default function createModule(options?: { wasmBinary?: Uint8Array }): Promise<CoreModule>;
}
