// esbuild makes a chunk for each set of entry points that share a module, however small it is, and
// has no option to join chunks. Modules that the same entry points import do land together.

import { readFile } from "node:fs/promises";
import { extname, relative, resolve } from "node:path";

/** These files of the sources or of the bundle, and all that they import at once. */
export function withImports(graph, paths) {
  const found = new Set(paths);
  for (const path of found) {
    for (const each of graph[path].imports) {
      if (each.kind === "import-statement" && !each.external) found.add(each.path);
    }
  }
  return found;
}

/** The scripts in shared chunks under `bytes` that need only each other and the `given` sources. */
export function inSmallChunks({ inputs, outputs }, bytes, given) {
  const small = new Set(
    Object.values(outputs)
      .filter((output) => !output.entryPoint && output.bytes < bytes)
      .flatMap((output) => Object.keys(output.inputs)),
  );
  const needsNoMore = (path) =>
    [...withImports(inputs, [path])].every((it) => isStyles(it) || small.has(it) || given.has(it));
  return [...small].filter((path) => !isStyles(path) && !given.has(path) && needsNoMore(path));
}

const isStyles = (path) => path.endsWith(".css");

/** A plug-in that ends each entry point with imports of the sources that `importsOf` gives it. */
export function addingImports({ outputs }, importsOf) {
  const entries = new Set(Object.values(outputs).map((output) => output.entryPoint));
  return {
    name: "adding-imports",
    setup({ onLoad, initialOptions: { absWorkingDir } }) {
      onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        const source = relative(absWorkingDir, path).replaceAll("\\", "/");
        if (!entries.has(source)) return undefined;
        const lines = importsOf(source).map(
          (added) => `import ${JSON.stringify(resolve(absWorkingDir, added))};`,
        );
        const contents = [await readFile(path, "utf8"), ...lines].join("\n");
        return { contents, loader: extname(path).slice(1) };
      });
    },
  };
}
