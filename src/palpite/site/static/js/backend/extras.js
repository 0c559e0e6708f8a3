// What only the site adds to the pages that the server has too.

export { mount as mountListExtras } from "./list-reader.js";
export { mount as mountActivityExtras } from "./offline-page.js";
export { mount as mountStatsExtras } from "./transfer.js";

export function mountGameExtras() {}
