import { startConnected } from "../app/connect.js";
import { wireDeletingEverything } from "../ui/me/deleting.js";

startConnected(wireDeletingEverything);
