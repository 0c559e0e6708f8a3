// The page at /sala: a student's way in, and a teacher's new room.

import { request } from "../lib/api.js";
import { element, find, findAll, onSubmit, text } from "../lib/dom.js";
import { addLines, sendList } from "../lists/input.js";
import { rememberedRooms, rememberRoom } from "./memory.js";

/** @type {HTMLFormElement} */
const form = find("#create");
/** @type {HTMLSelectElement} */
const topic = find("#add-topic");

onSubmit(find("#enter"), async (fields) => {
  location.assign(`/sala/${encodeURIComponent(String(fields.get("code")).trim().toUpperCase())}`);
});

topic.addEventListener("change", async () => {
  const chosen = topic.value;
  topic.value = "";
  /** @type {Entry[]} */
  const entries = await request(`/glossary/sample?topic=${chosen}`);
  addLines(entries.map(({ word, hint }) => [word, hint ?? ""]));
});

form.addEventListener("change", () => {
  for (const warning of findAll("#homework")) warning.hidden = !new FormData(form).get("closes_at");
});

onSubmit(form, async (fields) => {
  // The room gets the words as the preview shows them, whatever file or columns they came from.
  const { count, entries } = await sendList("/lists/preview");
  if (count > entries.length)
    throw new Error(text("tooManyWords", { count, limit: entries.length }));
  const closing = String(fields.get("closes_at"));
  const room = await request("/rooms", {
    ...Object.fromEntries(fields),
    words: JSON.stringify(entries.map(({ word, hint, topic }) => ({ word, hint: hint ?? topic }))),
    show_hints: fields.has("show_hints"),
    recall: fields.has("recall"),
    closes_at: closing ? new Date(closing).toISOString() : null,
  });
  rememberRoom(room.code, { title: String(fields.get("title")), link: room.teacher_url });
  location.assign(`/sala/${room.code}/${closing ? "professor" : "projetor"}`);
});

for (const [code, { title, link }] of Object.entries(rememberedRooms())) {
  const forget = element("button", { class: "button", type: "button" }, text("forget"));
  const line = element(
    "li",
    { class: "toolbar" },
    element("a", { href: link }, `${code} ${title}`),
    element("a", { class: "button", href: `/sala/${code}/copiar` }, text("reuse")),
    forget,
  );
  forget.addEventListener("click", () => {
    rememberRoom(code);
    line.remove();
  });
  find("#remembered ul").prepend(line);
  find("#remembered").hidden = false;
}
