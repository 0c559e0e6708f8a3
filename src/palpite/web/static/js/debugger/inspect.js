// Finding, changing and watching a place, and the list of breakpoints and watchpoints.

import { element, find, findAll, onSubmit, text } from "../lib/dom.js";
import { revealAddress, showLine } from "./code.js";
import { tell } from "./link.js";
import { read, showInMemory } from "./machine.js";
import {
  changed,
  evaluate,
  hex,
  MEMORY_SIZE,
  nameOf,
  numeral,
  on,
  program,
  project,
  toggle,
  view,
} from "./model.js";
import { onPick, showChildren } from "./rows.js";

/** @type {HTMLDialogElement} */
const dialog = find("#value");
/** @type {HTMLInputElement} */
const valueField = find("input", dialog);
/** @type {HTMLInputElement} */
const placeField = find("#find input");
/** @type {{register?: number, address: number, size: number}} */
let picked = { address: 0, size: 1 };

onPick(find(".registers"), "register", (data) => {
  const register = Number(data.register);
  picked = { register, address: 0, size: 2 };
  offerChange(`R${register}`, view.now?.registers[register] ?? 0);
});
for (const pane of findAll("#devices, #variables, #stack, #memory")) {
  onPick(pane, "size", (data) => {
    const [address, size] = [Number(data.address), Math.min(Number(data.size), 2)];
    picked = { address, size };
    if (pane.id === "variables") showInMemory(address);
    if (Number(data.size) > 2) placeField.value = nameOf(address);
    else offerChange(`${numeral(address)} ${nameOf(address)}`, read(address, size));
  });
}
onSubmit(find("#change"), async () => change(evaluate(valueField.value)));
find("#watch-value").addEventListener("click", () => {
  toggle(project.watched, watchName(picked.address));
  dialog.close();
});

placeField.addEventListener("input", () => placeField.setCustomValidity(""));
find("#find").addEventListener("submit", (event) => {
  event.preventDefault();
  const address = evaluate(placeField.value);
  if (address >= 0 && address < MEMORY_SIZE) {
    visit(address, event.submitter?.getAttribute("value"));
  } else {
    placeField.setCustomValidity(text("unknownPlace"));
    placeField.reportValidity();
  }
});

onPick(find("#points"), "point", ({ list, point, removes }) => {
  if (list === "watched") {
    if (removes) toggle(project.watched, String(point));
    else showInMemory(evaluate(String(point)) || 0);
  } else if (removes) toggle(list === "lines" ? project.lines : project.addresses, Number(point));
  else (list === "lines" ? showLine : revealAddress)(Number(point));
});
onPick(find(".memory"), "radix", ({ radix }) => {
  project.radix = Number(radix);
  changed();
});

on("draw", () => {
  for (const button of findAll("[data-radix]")) {
    button.ariaPressed = String(Number(button.dataset.radix) === project.radix);
  }
  showChildren(find("#points"), [
    ...project.lines.map((line) => chip("lines", line, text("line", { line }))),
    ...project.addresses.map((at) => chip("addresses", at, nameOf(at) || numeral(at))),
    ...project.watched.map((name) => chip("watched", name, name)),
  ]);
});

/**
 * @param {string} name
 * @param {number} value
 */
function offerChange(name, value) {
  find("#value-name").textContent = name;
  find(".problem", dialog).replaceChildren();
  find("#watch-value").hidden = "register" in picked;
  find("#watch-value").ariaPressed = String(project.watched.includes(watchName(picked.address)));
  valueField.value = project.radix === 16 ? `h${hex(value, picked.size)}` : String(value);
  dialog.showModal();
  valueField.select();
}

/** @param {number} value */
function change(value) {
  const { register, address, size } = picked;
  const limit = 256 ** size;
  if (!(value >= -limit / 2 && value < limit)) throw new Error(text("badValue"));
  const word = value & (limit - 1);
  const next = (address + 1) % MEMORY_SIZE;
  const memory = size === 1 ? { [address]: word } : { [address]: word >> 8, [next]: word & 0xff };
  tell({
    type: "edit",
    ...(register === undefined ? { memory } : { registers: { [register]: word } }),
  });
  dialog.close();
}

/**
 * @param {number} address
 * @param {string | null | undefined} action
 */
function visit(address, action) {
  const [, , isCode, line] = program.byAddress.get(address) ?? [];
  if (action === "watch") toggle(project.watched, watchName(address));
  if (action === "break" && isCode && line) toggle(project.lines, line);
  else if (action === "break") toggle(project.addresses, address);
  showInMemory(address);
  revealAddress(address);
}

/** @param {number} address */
function watchName(address) {
  return nameOf(address) || `h${hex(address)}`;
}

/**
 * @param {"lines" | "addresses" | "watched"} list
 * @param {number | string} point
 * @param {string} name
 */
function chip(list, point, name) {
  const data = { type: "button", "data-list": list, "data-point": String(point) };
  const removal = {
    class: "remove",
    "data-removes": "yes",
    "aria-label": text("remove", { name }),
  };
  return element(
    "span",
    { class: `chip ${list}` },
    element("button", data, name),
    element("button", { ...data, ...removal }),
  );
}
