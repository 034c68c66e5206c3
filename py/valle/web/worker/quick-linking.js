// Emscripten's linker tells constants from variables by catching an error for each exported symbol.
// Under a deep Python stack, collecting those errors' traces is a large part of each import.
Error.stackTraceLimit = 0;
