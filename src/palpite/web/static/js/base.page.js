// A page with no script of its own.

import { startPage } from "./page.js";

startPage();
