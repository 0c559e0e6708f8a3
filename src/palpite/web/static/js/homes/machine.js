// The site's build takes this part from ./device/ instead. See types.d.ts.

import { machine as fromThisHome } from "./server/machine.js";

export const machine = fromThisHome;
