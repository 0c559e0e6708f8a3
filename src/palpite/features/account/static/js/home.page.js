// The home page.

import { mount as mountToday } from "#play/js/today.js";
import { startPage } from "#web/js/page.js";

startPage(mountToday);
