// Bundles the pages into the gateway's package: node build.mjs [FOLDER]

import { createHash } from "node:crypto";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { readFolder, writeFolder } from "./tools/folders.mjs";
import { licencesOf } from "./tools/licences.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2] ?? join(here, "../gateway/yatzy_gateway/web"));
const FIRST_PAGE = ["src/start.ts", "src/main.tsx", "src/pages/front/front-page.tsx"];

const options = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome100", "firefox100", "safari15.4"],
  loader: { ".png": "dataurl", ".svg": "dataurl" },
  write: false,
};
const { metafile, outputFiles } = await build({
  ...options,
  entryPoints: ["src/start.ts"],
  outdir: folder,
  splitting: true,
  format: "esm",
  define: { IS_WATCHED: String(Boolean(process.env.YATZY_WATCH_PAGES)) },
  metafile: true,
});

/** These files of the sources or of the bundle, and all that they import at once. */
function withImports(graph, paths) {
  const found = new Set(paths);
  for (const path of found) {
    for (const each of graph[path].imports) {
      if (each.kind === "import-statement" && !each.external) found.add(each.path);
    }
  }
  return found;
}

const outputOf = (source) =>
  Object.keys(metafile.outputs).find((path) => metafile.outputs[path].entryPoint === source);

/** A part of site.css, in the same order, so that nothing changes when the whole arrives. */
async function firstPageStyles() {
  const needed = withImports(metafile.inputs, FIRST_PAGE);
  const all = Object.keys(
    metafile.outputs[metafile.outputs[outputOf("src/start.ts")].cssBundle].inputs,
  );
  const lines = all.filter((path) => needed.has(path)).map((path) => `@import "./${path}";`);
  const stdin = { contents: lines.join(""), resolveDir: here, loader: "css" };
  return (await build({ ...options, stdin })).outputFiles[0].contents;
}

/** One document, since it is shown when nothing can be fetched. */
async function offlinePage() {
  const entryPoints = ["src/pages/offline/offline-page.tsx"];
  const bundled = await build({ ...options, entryPoints, outdir: folder });
  const [script, styles] = [".js", ".css"].map(
    (ending) => bundled.outputFiles.find(({ path }) => path.endsWith(ending)).text,
  );
  const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return {
    html:
      '<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">' +
      '<meta name="color-scheme" content="light dark">' +
      `<style>${styles}</style><body><script>${script}</script>`,
    policy:
      `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}; ` +
      "img-src 'self' data:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'",
  };
}

async function serviceWorker() {
  const define = { OFFLINE_PAGE: JSON.stringify(await offlinePage()) };
  const entryPoints = ["src/pages/offline/service-worker.ts"];
  const bundled = await build({ ...options, entryPoints, define });
  return bundled.outputFiles[0].contents;
}

const files = await readFolder(join(here, "public"));
for (const { path, contents } of outputFiles) {
  // The entry's style sheet holds those of all pages.
  if (basename(path) === "start.css") files.set("site.css", contents);
  else if (path.endsWith(".js")) files.set(basename(path), contents);
}
files.set("first.css", await firstPageStyles());
files.set("service-worker.js", await serviceWorker());

// The browser would else find them one by one.
const preloads = [...withImports(metafile.outputs, [outputOf("src/main.tsx")])].map(
  (path) => `<link rel="modulepreload" href="{{static}}/${basename(path)}">`,
);
const document = String(files.get("index.html"));
files.set("index.html", document.replace("{{preloads}}", preloads.join("\n    ")));
files.set("licences.txt", await licencesOf(Object.keys(metafile.inputs), here));
await writeFolder(folder, files);
