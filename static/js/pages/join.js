import { startConnected } from "../app/connect.js";
import { tellIfMember, wireJoining } from "../ui/circles/entering.js";
import { wirePasting } from "../ui/live/paste.js";

startConnected((connection) => {
  wireJoining(connection);
  wirePasting();
  if (connection.player.identity.key) tellIfMember(connection.server);
});
