// Bundles the client into flat files in $OUT_DIR. All have content-hashed names but those that are
// found by address: index.html, the service worker, the manifests and build.txt.
// With $RULES_DIR, where the rules are as WebAssembly, it is the solo site, whose links are all relative.
// With $SOLO_ADDRESS, a server's title screen leads there.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outDir = resolve(root, process.env.OUT_DIR || "dist");
const HASH = /-[A-Z0-9]{8}(?=\.(js|css|svg|png|wasm|woff2)$)/;
const rulesDir = process.env.RULES_DIR;
const { entry, top, FIRST_LOAD_BYTES } = rulesDir
  ? { entry: "src/solo.tsx", top: "./", FIRST_LOAD_BYTES: 900_000 }
  : { entry: "src/main.tsx", top: "/", FIRST_LOAD_BYTES: 400_000 };
const source = (path) => readFile(join(root, "src", path), "utf8");

async function bundle(options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    outdir: outDir,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome108", "firefox121", "safari16", "ios16"],
    write: false,
    ...options,
  });
  return outputFiles.map((file) => [basename(file.path), file.contents]);
}

/**
 * Has every lazily loaded file depend on the page's entry and on play.tsx. Then the title screen is one chunk and
 * the game another; otherwise esbuild cuts them into a chunk for each set of lazy files that share some part.
 */
const sharedChunks = {
  name: "shared-chunks",
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: relative(root, join(resolveDir, path)), namespace: "lazy" } : null,
    );
    plugin.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./${entry}"; import "./src/shell/play.tsx"; export * from "./${path}";`,
      resolveDir: root,
    }));
  },
};

const rules = rulesDir
  ? await bundle({
      entryPoints: [{ in: "src/device/solo/worker/main.ts", out: "rules" }],
      entryNames: "[name]-[hash]",
      assetNames: "[name]-[hash]",
      alias: { "solo-rules": resolve(rulesDir) },
      loader: { ".wasm": "file" },
    })
  : [];

const files = new Map(
  await bundle({
    entryPoints: [{ in: entry, out: "game" }, "src/icon.svg", "src/device/install/*.png"],
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy", ".png": "copy" },
    chunkNames: "[name]-[hash]",
    format: "esm",
    splitting: true,
    plugins: [sharedChunks],
    define: { RULES_WORKER: JSON.stringify(rules.find(([name]) => name.endsWith(".js"))?.[0] ?? "") },
  }),
);
for (const file of rules) files.set(...file);
// The page's own sheet has the styles of the lazy files too.
for (const name of files.keys()) if (name.endsWith(".css") && !name.startsWith("game-")) files.delete(name);
const hashed = [...files.keys()].sort();

const plainOf = (name) => name.replace(HASH, "");
const nameOf = (plain) => hashed.find((name) => plainOf(name) === plain);
function chunksOf(plain) {
  const script = Buffer.from(files.get(nameOf(plain))).toString();
  return hashed.filter((name) => plainOf(name) === "chunk.js" && script.includes(name));
}
const [title] = chunksOf("game.js");
const chunks = {
  "title-chunk.js": title,
  "play-chunk.js": chunksOf("play.js").find((name) => name !== title),
};

/** Turns each "/game.js" into "/game-HASH.js". */
function linked(text) {
  const named = text.replace(/"\/([\w-]+\.(?:js|css|svg|png))"/g, (_, plain) => {
    const name = chunks[plain] ?? nameOf(plain);
    if (!name) throw new Error(`The page asks for ${plain}, which the bundle lacks`);
    return `"/${name}"`;
  });
  return named.replaceAll('"/', `"${top}`);
}

// With no server, there is no session to ask for while the script loads.
const markup = (await source("index.html")).replace(/.*as="fetch".*\n/, rulesDir ? "" : "$&");
const page = linked(markup).replace("SOLO", process.env.SOLO_ADDRESS ?? "");
const id = createHash("sha256").update(page).update(hashed.join()).digest("hex").slice(0, 16);
files.set("index.html", page.replace('content="BUILD"', `content="${id}"`));
files.set("build.txt", id);
if (rulesDir) files.set("notice.txt", await readFile(join(root, "../NOTICE.md")));

const atOnce = hashed.filter((name) => page.includes(name) || /^rules-|\.woff2$/.test(name));
const firstLoad = atOnce.reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0);
if (firstLoad > FIRST_LOAD_BYTES) {
  throw new Error(`The first load is ${firstLoad} bytes, over ${FIRST_LOAD_BYTES}: load more with \`lazy\``);
}

const { languages, ...manifest } = JSON.parse(linked(await source("device/install/manifest.json")));
// An id would be read against the host's top, and so be the same for every folder.
if (rulesDir) Object.assign(manifest, { id: undefined, start_url: "index.html" });
for (const [lang, words] of Object.entries(languages)) {
  files.set(`${lang}.webmanifest`, JSON.stringify({ ...manifest, lang, ...words }));
}

// The system keeps the home screen's icons itself.
const shell = hashed.filter((name) => !name.endsWith(".png"));
const [worker] = await bundle({
  entryPoints: ["src/device/install/worker/worker.ts"],
  define: {
    BUILD: JSON.stringify(id),
    NAMES: JSON.stringify(shell),
    ICON: JSON.stringify(hashed.find((name) => name.startsWith("icon-192"))),
  },
});
files.set(...worker);

await mkdir(outDir, { recursive: true });
for (const name of await readdir(outDir)) {
  if (HASH.test(name) && !files.has(name)) await rm(join(outDir, name));
}
for (const [name, contents] of files) await writeFile(join(outDir, name), contents);
