// The invitation on the wall.

import { request } from "../lib/api.js";
import { find, onSubmit } from "../lib/dom.js";
import "../lib/lan.js";
import { keepLive } from "../lib/live.js";

const PATIENCE_MS = 60_000;

const { code } = find(".projector").dataset;

keepLive(1000);
setTimeout(() => {
  if (!document.querySelector(".names")) find("#trouble").setAttribute("open", "");
}, PATIENCE_MS);

onSubmit(find("#together"), async (fields) => {
  await request(`/rooms/${code}/players`, Object.fromEntries(fields));
  location.assign(`/forca#room/${code}`);
});
