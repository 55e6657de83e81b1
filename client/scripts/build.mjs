// Bundles the client into flat files in $OUT_DIR. All have content-hashed names but those that are
// found by address: index.html, the service worker, the manifests and build.txt.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outDir = resolve(root, process.env.OUT_DIR || "dist");
const HASH = /-[A-Z0-9]{8}(?=\.(js|css|svg|png|woff2)$)/;
const FIRST_LOAD_BYTES = 400_000;
const source = (path) => readFile(join(root, "src", path), "utf8");

async function bundle(options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    outdir: outDir,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome105", "firefox121", "safari16", "ios16"],
    write: false,
    ...options,
  });
  return outputFiles.map((file) => [basename(file.path), file.contents]);
}

/**
 * Has every lazily loaded file depend on the page's entry. Then all that the page needs at once is one
 * chunk; otherwise esbuild cuts it into a chunk for each set of lazy files that share some of it.
 */
const oneSharedChunk = {
  name: "one-shared-chunk",
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(root, join(resolveDir, path)), namespace: "lazy" } : null,
    );
    plugin.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/main.tsx"; export * from "./${path}";`,
      resolveDir: root,
    }));
  },
};

const files = new Map(
  await bundle({
    entryPoints: [{ in: "src/main.tsx", out: "game" }, "src/icon.svg", "src/device/install/*.png"],
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy", ".png": "copy" },
    chunkNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    plugins: [oneSharedChunk],
  }),
);
// The page's own sheet has the styles of the lazy files too.
for (const name of files.keys()) if (name.endsWith(".css") && !name.startsWith("game-")) files.delete(name);
const hashed = [...files.keys()].sort();

/** Turns each "/game.js" into "/game-HASH.js". */
function linked(text) {
  return text.replace(/"\/([\w-]+\.(?:js|css|svg|png))"/g, (_, plain) => {
    const name = hashed.find((each) => each.replace(HASH, "") === plain);
    if (!name) throw new Error(`The page asks for ${plain}, which the bundle lacks`);
    return `"/${name}"`;
  });
}

const page = linked(await source("index.html"));
const id = createHash("sha256").update(page).update(hashed.join()).digest("hex").slice(0, 16);
files.set("index.html", page.replace('content="BUILD"', `content="${id}"`));
files.set("build.txt", id);

const atOnce = hashed.filter((name) => page.includes(name) || name.endsWith(".woff2"));
const firstLoad = atOnce.reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0);
if (firstLoad > FIRST_LOAD_BYTES) {
  throw new Error(`The first load is ${firstLoad} bytes, over ${FIRST_LOAD_BYTES}: load more with \`lazy\``);
}

const { languages, ...manifest } = JSON.parse(linked(await source("device/install/manifest.json")));
for (const [lang, words] of Object.entries(languages)) {
  files.set(`${lang}.webmanifest`, JSON.stringify({ ...manifest, lang, ...words }));
}

// The system keeps the home screen's icons itself.
const shell = hashed.filter((name) => !name.endsWith(".png")).map((name) => `/${name}`);
const [worker] = await bundle({
  entryPoints: ["src/device/install/worker/worker.ts"],
  define: { BUILD: JSON.stringify(id), FILES: JSON.stringify(shell) },
});
files.set(...worker);

await mkdir(outDir, { recursive: true });
for (const name of await readdir(outDir)) {
  if (HASH.test(name) && !files.has(name)) await rm(join(outDir, name));
}
for (const [name, contents] of files) await writeFile(join(outDir, name), contents);
