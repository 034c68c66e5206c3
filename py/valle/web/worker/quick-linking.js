// Two costs of Emscripten's linker, which runs for each compiled module that Python imports.

// It tells constants from variables by catching an error for each exported symbol. Under a deep
// Python stack, collecting those errors' traces is slow.
Error.stackTraceLimit = 0;

/** It also goes through all its symbols for unresolved ones. Inherited ones are found but not listed. */
export function setResolvedSymbolsAside(symbols) {
  const resolved = Object.create(null);
  Object.setPrototypeOf(symbols, resolved);
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parameters) {
      super(...parameters);
      for (const [name, address] of Object.entries(symbols)) {
        if (address.value === -1) continue;
        resolved[name] = address;
        delete symbols[name];
      }
    }
  };
}
