// The home page.

import { startPage } from "../lib/page.js";
import { mount as mountToday } from "./today.js";

startPage(mountToday);
