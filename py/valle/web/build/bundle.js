// Bundles the scripts, styles and fonts under names that carry their content's hash.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { nodeModules, reply, request, require } from "./io.js";

const web = fileURLToPath(new URL("..", import.meta.url));

// PyScript's editor, terminal and the like are never loaded here.
const withoutPyScriptPlugins = {
  name: "without-pyscript-plugins",
  setup(build) {
    build.onLoad({ filter: /@pyscript.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(
        /import\("\.\/[^"]+"\)/g,
        "Promise.resolve({ notOnDOM() {} })",
      ),
    }));
  },
};

const shared = {
  bundle: true,
  minify: true,
  metafile: true,
  // The oldest browsers that page/early.js lets through.
  target: ["chrome110", "firefox115", "safari16.4"],
  outdir: request.folder,
  entryNames: "[name]-[hash]",
  nodePaths: [nodeModules],
  alias: { "@pyscript/core": join(nodeModules, "@pyscript/core/dist/core.js") },
  loader: { ".woff2": "file" },
  // Every browser that can show the site takes the woff2 that is listed before these.
  external: ["*.woff", "*.ttf"],
  logLevel: "error",
  plugins: [withoutPyScriptPlugins],
};

const builds = await Promise.all(
  [
    { entryPoints: [join(web, "page/boot.js")], format: "esm", splitting: true },
    { entryPoints: [join(web, "worker/interpreter.js")], format: "esm" },
    { entryPoints: [join(web, "page/early.js")], target: "es2015" },
    {
      entryPoints: [join(web, "offline/service-worker.js")],
      define: { "process.env.NODE_ENV": '"production"' },
    },
    { entryPoints: [request.stylesheet] },
  ].map((options) => require("esbuild").build({ ...shared, ...options })),
);

const outputs = builds.flatMap(({ metafile }) => Object.entries(metafile.outputs));
reply(
  Object.fromEntries(
    outputs
      .filter(([, { entryPoint }]) => entryPoint)
      .map(([path, { entryPoint }]) => [basename(entryPoint), basename(path)]),
  ),
);
