// Bundles the client into flat files in $OUT_DIR: index.html, and the rest under content-hashed names.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const outDir = resolve(root, process.env.OUT_DIR || "dist");
const HASHED_NAME = /-[A-Z0-9]{8}\.(js|css|svg|woff2)$/;

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { game: "src/main.tsx", icon: "src/icon.svg" },
  outdir: outDir,
  entryNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "copy" },
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome105", "firefox110", "safari16"],
  write: false,
});

const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
const template = await readFile(join(root, "src/index.html"), "utf8");
const page = template.replace(/"\/(game|icon)\.(js|css|svg)"/g, (_, stem, extension) => {
  const name = [...files.keys()].find((each) => each.startsWith(`${stem}-`) && each.endsWith(extension));
  if (!name) throw new Error(`index.html asks for ${stem}.${extension}, which the bundle lacks`);
  return `"/${name}"`;
});
files.set("index.html", page);

await mkdir(outDir, { recursive: true });
for (const name of await readdir(outDir)) {
  if (HASHED_NAME.test(name) && !files.has(name)) await rm(join(outDir, name));
}
for (const [name, contents] of files) await writeFile(join(outDir, name), contents);
