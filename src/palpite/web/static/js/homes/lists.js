// The site's build takes this part from ./device/ instead. See types.d.ts.

import { lists as fromThisHome } from "./server/lists.js";

export const lists = fromThisHome;
