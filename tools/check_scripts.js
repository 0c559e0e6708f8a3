// Names each browser feature that a script uses and the oldest supported browsers lack.
// It goes by names alone, against MDN's tables.

import { globSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios" };
const OLDEST = require("../package.json").browserslist.map((line) => line.split(" >= "));

function isSupported(feature) {
  return OLDEST.every(([browser, oldest]) => {
    const histories = [feature.__compat.support[MDN_NAMES[browser] ?? browser]].flat();
    return histories.some(({ version_added, flags, prefix }) => {
      const since = Number.parseFloat(String(version_added).replace("≤", ""));
      return since <= Number(oldest) && !flags && !prefix;
    });
  });
}

/** Whether each global, `Class.staticMember` and `.member` is supported, by any class that has it. */
function supportByName() {
  const support = new Map();
  const note = (name, feature) => support.set(name, support.get(name) || isSupported(feature));
  const { builtins } = javascript;
  for (const [owner, feature] of Object.entries({ ...api, ...builtins, ...builtins.Intl })) {
    if (!feature.__compat) continue; // A group, such as the typed arrays.
    note(owner, feature);
    for (const [key, member] of Object.entries(feature)) {
      if (!member.__compat) continue;
      const name = key.replace("_static", "");
      note(`${owner}.${name}`, member);
      note(`.${name}`, member);
    }
  }
  return support;
}

const support = supportByName();
const paths = globSync("src/**/static/**/*.js");
const sources = paths.map((path) => readFileSync(path, "utf8"));
const DEFINITION = /^\s*(?:export |async )*(?:function |class |const )?(\w+)(?:\(.*\) \{| [={])/gm;
const ours = new Set([...sources.join("\n").matchAll(DEFINITION)].map(([, name]) => name));
// CodeMirror's and the Python program's, which share their names with new features.
ours.add("dispatch").add("range").add("take");
// Class.member, any other .method(, and a global that is called.
const USE = /\b[A-Z]\w+\.\w+|\.\w+(?=\()|(?<![.\w])\w+(?=\()/g;

for (const [index, path] of paths.entries()) {
  for (const [name] of sources[index].matchAll(USE)) {
    if (support.get(name) === false && !ours.has(name.replace(/^\./, ""))) {
      console.error(`${path}: ${name} is too new for the oldest supported browsers`);
      process.exitCode = 1;
    }
  }
}
