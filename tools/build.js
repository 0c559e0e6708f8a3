// Builds what the browser gets, into src/palpite/built. `make build` and pip both run it.

import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import project from "../package.json" with { type: "json" };

const OUT = "src/palpite/built";
const STATIC = "src/palpite/**/static/**";

const OPTIONS = {
  bundle: true,
  minify: true,
  charset: "utf8",
  // "ios_saf >= 15.4" becomes "ios15.4".
  target: project.browserslist.map((oldest) => oldest.replace("_saf", "").replace(" >= ", "")),
  entryNames: "[name]",
  loader: { ".png": "copy", ".svg": "copy" },
  metafile: true,
};

// A condition chooses the folder that `#backend` stands for, in the `imports` of package.json.
const BUILDS = [
  { outdir: "css", entryPoints: [`${STATIC}/*.page.css`] },
  { outdir: "img", entryPoints: [`${STATIC}/*.png`, `${STATIC}/*.svg`] },
  { outdir: "js/server", entryPoints: [`${STATIC}/*.page.js`] },
  { outdir: "js/device", entryPoints: [`${STATIC}/*.page.js`], conditions: ["device"] },
  { outdir: "js/file", entryPoints: [`${STATIC}/activity.page.js`], conditions: ["file"] },
  // The site's workers. Python adds a call to `palpite.mount`, with their settings.
  {
    outdir: "js/device",
    entryPoints: ["#backend/offline.js", "#backend/python.js"],
    conditions: ["device"],
    globalName: "palpite",
  },
];

/** The name, version and licence of each npm package that one of these source files is from. */
function licencesOf(sources) {
  const folders = sources.map((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} would be bundled, but has no licence file.`);
    return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
  });
}

rmSync(OUT, { recursive: true, force: true });
const allSources = [];
for (const build of BUILDS) {
  const options = { ...OPTIONS, ...build, outdir: join(OUT, build.outdir) };
  // esbuild prints its own errors.
  const { metafile } = await esbuild.build(options).catch(() => process.exit(1));
  for (const [path, { inputs }] of Object.entries(metafile.outputs)) {
    const sources = Object.keys(inputs);
    // A script may travel alone, as in an activity's file, so it carries its libraries' licences.
    for (const licence of licencesOf(sources)) appendFileSync(path, `/*! ${licence}*/\n`);
    allSources.push(...sources);
  }
}
writeFileSync(join(OUT, "licences.txt"), licencesOf(allSources).join("\n\n"));
await esbuild.stop();
