/** For a page with no script of its own. */

import { startConnected } from "../app/connect.js";

startConnected();
