import { startConnected } from "../app/connect.js";
import { tellIfMember, wireJoining } from "../ui/circles/entering.js";

startConnected((connection) => {
  wireJoining(connection);
  if (connection.player.identity.key) tellIfMember(connection.server);
});
