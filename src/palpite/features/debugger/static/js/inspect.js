// Finding, changing and watching a place, and the list of breakpoints and watchpoints.

import { onSubmit, onTap } from "#web/js/action.js";
import { element, find, findAll, showChildren, text } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { Refusal } from "#web/js/refusal.js";
import { hasPoint, setPoint, watchName, whyItNeverFires } from "./breakpoints.js";
import { tell } from "./connection.js";
import { changed, MEMORY_SIZE, on, program, project, view } from "./model.js";
import { classes, onPick, read, showInMemory, showVariable } from "./panes.js";
import { revealAddress, showLine } from "./program.js";
import { evaluate, hex, nameOf, numeral } from "./values.js";

/** @type {HTMLDialogElement} */
let dialog;
/** @type {HTMLInputElement} */
let valueField;
/** @type {HTMLInputElement} */
let placeField;
/** @type {{register?: number, address: number, size: number}} */
let picked = { address: 0, size: 1 };

/** @param {HTMLElement} root */
export function mount(root) {
  placeField = find("#find input", root);
  mountValues(root);
  mountFinder(root);
  mountPoints(root);
  onPick(find(".memory", root), "radix", ({ radix }) => {
    project.radix = Number(radix);
    changed("choices");
  });
  on("draw", () => {
    for (const button of findAll("[data-radix]", root)) {
      button.setAttribute("aria-pressed", String(Number(button.dataset.radix) === project.radix));
    }
  });
}

/** @param {HTMLElement} root */
function mountValues(root) {
  dialog = find("#value", root);
  valueField = find("input", dialog);
  onPick(find(".registers", root), "register", (data) => {
    const register = Number(data.register);
    picked = { register, address: 0, size: 2 };
    offerChange(`R${register}`, view.now?.registers[register] ?? 0);
  });
  for (const pane of findAll("#devices, #variables, #stack, #memory", root)) {
    onPick(pane, "size", (data) => {
      const [address, size] = [Number(data.address), Math.min(Number(data.size), 2)];
      picked = { address, size };
      if (pane.id === "variables") showInMemory(address);
      if (Number(data.size) > 2) placeField.value = nameOf(address);
      else offerChange(`${numeral(address)} ${nameOf(address)}`, read(address, size));
    });
  }
  valueField.addEventListener("input", showReading);
  onSubmit(find("#change", root), () => change(evaluate(valueField.value)));
  onTap(root, "#watch-value", () => {
    setPoint("watched", watchName(picked.address));
    dialog.close();
  });
}

/** @param {HTMLElement} root */
function mountFinder(root) {
  onSubmit(
    find("#find", root),
    (_fields, action) => {
      const address = evaluate(placeField.value);
      if (!(address >= 0 && address < MEMORY_SIZE)) throw new Refusal(text("unknownPlace"));
      visit(address, action);
    },
    (reason) => {
      placeField.setCustomValidity(reason);
      if (reason) placeField.reportValidity();
    },
  );
}

/** @param {HTMLElement} root */
function mountPoints(root) {
  onTap(root, "#points .remove", ({ dataset: { list, point } }) => {
    if (list === "watched") setPoint(list, String(point), false);
    else setPoint(list === "lines" ? list : "addresses", Number(point), false);
  });
  onTap(root, "#points button:not(.remove)", ({ dataset: { list, point } }) => {
    if (list === "watched") visit(evaluate(String(point)) || 0, "");
    else if (list === "lines") showLine(Number(point));
    else revealAddress(Number(point));
  });
  on("draw", () => {
    showChildren(find("#points", root), [
      ...project.lines.map((line) => chip("lines", line, text("line", { line }))),
      ...project.addresses.map((at) => chip("addresses", at, nameOf(at) || numeral(at))),
      ...project.watched.map((name) => chip("watched", name, name)),
    ]);
  });
}

/**
 * @param {string} name
 * @param {number} value
 */
function offerChange(name, value) {
  find("#value-name").textContent = name;
  find(".problem", dialog).replaceChildren();
  find("#watch-value").hidden = "register" in picked;
  const isWatched = hasPoint("watched", watchName(picked.address));
  find("#watch-value").setAttribute("aria-pressed", String(isWatched));
  valueField.value = project.radix === 16 ? `h${hex(value, picked.size)}` : String(value);
  showReading();
  dialog.showModal();
  screenChanged();
  valueField.select();
}

/** Leaves no doubt about the radix. */
function showReading() {
  const value = evaluate(valueField.value);
  const word = value & (256 ** picked.size - 1);
  find("#reading").textContent = fits(value) ? `= ${value} = h${hex(word, picked.size)}` : " ";
}

/** @param {number} value */
function fits(value) {
  const limit = 256 ** picked.size;
  return value >= -limit / 2 && value < limit;
}

/** @param {number} value */
function change(value) {
  const { register, address, size } = picked;
  if (!fits(value)) throw new Refusal(text("badValue"));
  const word = value & (256 ** size - 1);
  const next = (address + 1) % MEMORY_SIZE;
  const memory = size === 1 ? { [address]: word } : { [address]: word >> 8, [next]: word & 0xff };
  const edit = register === undefined ? { memory } : { registers: { [register]: word } };
  tell({ type: "edit", ...edit });
  dialog.close();
}

/**
 * @param {number} address
 * @param {string} action
 */
function visit(address, action) {
  const { isCode, line } = program.byAddress.get(address) ?? {};
  if (action === "watch") setPoint("watched", watchName(address), true);
  if (action === "break" && isCode && line) setPoint("lines", line, true);
  else if (action === "break") setPoint("addresses", address, true);
  showInMemory(address);
  showVariable(address);
  revealAddress(address);
}

/**
 * @param {PointList} list
 * @param {Point} point
 * @param {string} name
 */
function chip(list, point, name) {
  const data = { type: "button", "data-list": list, "data-point": String(point) };
  const removal = { class: "remove", "aria-label": text("remove", { name }) };
  const title = whyItNeverFires(list, point);
  return element(
    "span",
    { ...classes({ chip: true, [list]: true, idle: title }), title },
    element("button", data, name),
    element("button", { ...data, ...removal }),
  );
}
