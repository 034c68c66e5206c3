// What every build script shares: one JSON value in, one out, and npm packages from the cache.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

export const nodeModules = process.argv[2];
export const require = createRequire(`${nodeModules}/`);
export const request = await json(process.stdin);

export function reply(value) {
  process.stdout.write(JSON.stringify(value), () => process.exit(0));
}

// Node would print the failing line, which in a minified library is the whole file.
process.on("uncaughtException", (error) => {
  console.error(error.stack ?? error);
  process.exit(1);
});
