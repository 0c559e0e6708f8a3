// What any page needs of the server.

import { request } from "#web/js/api.js";
import { dataIn } from "#web/js/dom.js";

/** @type {PageBackend} */
export const page = {
  address: (name) => `/${name}`,
  publicAddress: (name) => `${location.origin}/${name}`,
  keepSetting: (name, value) => request("PATCH", "/me/settings", { [name]: value }),
  firstToday: () => dataIn("#today"),
  today: () => request("GET", "/me/today"),
  firstDue: () => dataIn("#due-count"),
  due: async () => (await request("GET", "/me/due")).count,
};
