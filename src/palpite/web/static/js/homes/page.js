// The site's build takes this part from ./device/ instead. See types.d.ts.

import { page as fromThisHome } from "./server/page.js";

export const page = fromThisHome;
