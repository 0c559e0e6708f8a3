// The site's build takes this part from ./device/ instead. See types.d.ts.

import { profile as fromThisHome } from "./server/profile.js";

export const profile = fromThisHome;
