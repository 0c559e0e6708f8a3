// The games that run on the device. The site has a page for each one that has a file here.

import { forca } from "./forca.js";
import { hardword } from "./hardword.js";

/** @type {Record<string, Rules>} */
export const RULES = { forca, hardword };
