// Bundles the pages into the gateway's package: node build.mjs [FOLDER]

import { createHash } from "node:crypto";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addingImports, inSmallChunks, withImports } from "./tools/chunks.mjs";
import { readFolder, writeFolder } from "./tools/folders.mjs";
import { licencesOf } from "./tools/licences.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2] ?? join(here, "../gateway/yatzy_gateway/web"));
const [START, MAIN] = ["src/start.ts", "src/main.tsx"];
const FIRST_PAGE = [START, MAIN, "src/pages/front/front-page.tsx"];
/** The first page fetches some of these too. */
const GAMES_WORDS = /^src\/games\/[^/]+\/(words|title-texts)\.ts$/;
const SMALL_CHUNK_BYTES = 3000;

const options = {
  absWorkingDir: here,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome100", "firefox100", "safari15.4"],
  loader: { ".png": "dataurl", ".svg": "dataurl" },
  write: false,
};
const site = {
  ...options,
  entryPoints: [START],
  outdir: folder,
  splitting: true,
  format: "esm",
  define: { IS_WATCHED: String(Boolean(process.env.YATZY_WATCH_PAGES)) },
  metafile: true,
};
const { metafile, outputFiles } = await build(site);

const outputOf = ({ outputs }, source) =>
  Object.keys(outputs).find((path) => outputs[path].entryPoint === source);

/** The same scripts, with one chunk for all that every page needs, and one for the small modules
 * that later pages share. The styles are not taken from here, as their order would change. */
function inFewerChunks() {
  const words = Object.keys(metafile.inputs).filter((path) => GAMES_WORDS.test(path));
  const first = withImports(metafile.inputs, [...FIRST_PAGE, ...words]);
  const small = inSmallChunks(metafile, SMALL_CHUNK_BYTES, first);
  const always = withImports(metafile.inputs, [START, MAIN]);
  const importsOf = (entry) => {
    // What is added gets no imports of its own kind, since a cycle could run a module too early.
    if (always.has(entry)) return [];
    if (small.includes(entry)) return [MAIN];
    const needed = withImports(metafile.inputs, [entry]);
    return small.some((path) => needed.has(path)) ? [MAIN, ...small] : [MAIN];
  };
  return build({ ...site, plugins: [addingImports(metafile, importsOf)] });
}

/** A part of site.css, in the same order, so that nothing changes when the whole arrives. */
async function firstPageStyles() {
  const needed = withImports(metafile.inputs, FIRST_PAGE);
  const all = Object.keys(
    metafile.outputs[metafile.outputs[outputOf(metafile, START)].cssBundle].inputs,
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
const scripts = await inFewerChunks();
for (const { path, contents } of scripts.outputFiles) {
  if (path.endsWith(".js")) files.set(basename(path), contents);
}
// The entry's style sheet holds those of all pages.
files.set("site.css", outputFiles.find(({ path }) => basename(path) === "start.css").contents);
files.set("first.css", await firstPageStyles());
files.set("service-worker.js", await serviceWorker());

// The browser would else find them one by one.
const main = outputOf(scripts.metafile, MAIN);
const preloads = [...withImports(scripts.metafile.outputs, [main])].map(
  (path) => `<link rel="modulepreload" href="{{static}}/${basename(path)}">`,
);
const document = String(files.get("index.html"));
files.set("index.html", document.replace("{{preloads}}", preloads.join("\n    ")));
files.set("licences.txt", await licencesOf(Object.keys(metafile.inputs), here));
await writeFolder(folder, files);
